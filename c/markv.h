/* markv.h: a decoder of markv streams and packs, in one header of C99 that is also C++.
 * SPDX-License-Identifier: Apache-2.0
 *
 * In one source file, define MARKV_IMPLEMENTATION before including it. Then, checking each status:
 *
 *     markv_model_workspace(file, file_size, &workspace_size);
 *     markv_model_load(file, file_size, malloc(workspace_size), workspace_size, &model);
 *
 *     markv_stream_sizes(model, stream, stream_size, &sizes);
 *     markv_stream_decode(model, stream, stream_size, out, sizes.output, scratch, sizes.scratch);
 *
 *     markv_pack_open(&pack, bytes, size);
 *     markv_pack_find(&pack, "sky.frag.spv", &entry);
 *     markv_entry_sizes(model, &entry, &sizes);
 *     markv_entry_decode(model, &entry, out, sizes.output, scratch, sizes.scratch);
 *
 * Define MARKV_NO_MARKOV or MARKV_NO_QUICK there too, to leave out a coding that you do not use, and
 * MARKV_NO_OVERLAYS to leave out markv_pack_open_over.
 *
 * Nothing is allocated, there is no global state, and buffers may have any alignment. Threads can share a
 * model and a pack; each needs its own scratch. docs/c.md is the manual, and docs/format.md the format.
 *
 * `make c/markv.h` joins this header from the files of c/src. Make any change there.
 */
/* ======== api.h ======== */

/* All that a program calls. The caller owns every buffer, so a model, a stream and an entry each have two calls:
 * one gives the sizes, and one does the work. A pack and an entry show their private fields only so that they can
 * be declared on the stack. */

#ifndef MARKV_H
#define MARKV_H

#include <stddef.h>
#include <stdint.h>

/* For a shared library, define MARKV_SHARED wherever this is included, and MARKV_BUILDING too in the library itself. */
#ifndef MARKV_API
#if defined(MARKV_SHARED) && defined(_WIN32) && defined(MARKV_BUILDING)
#define MARKV_API __declspec(dllexport)
#elif defined(MARKV_SHARED) && defined(_WIN32)
#define MARKV_API __declspec(dllimport)
#elif defined(MARKV_SHARED) && defined(__GNUC__)
#define MARKV_API __attribute__((visibility("default")))
#else
#define MARKV_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum markv_status {
    MARKV_OK,
    MARKV_WRONG_MAGIC,  /* not the kind of file that the function reads */
    MARKV_CORRUPT,      /* damaged or cut short */
    MARKV_TOO_NEW,      /* in a later version of the format */
    MARKV_TOO_LARGE,    /* over the format's limit, or more than size_t can count */
    MARKV_WRONG_MODEL,  /* made with another model */
    MARKV_SHORT_BUFFER, /* the workspace, the output or the scratch is too small */
    MARKV_NO_ENTRY,     /* the pack has no such entry, or no more */
    MARKV_LEFT_OUT,     /* a model of a coding that this build leaves out */
    MARKV_WRONG_BASE,   /* an overlay that is not on the packs that it was made over, or a whole pack that is on any */
    /* The entry is Zstandard data that has another as its dictionary. Only a libmarkv context with a function for that reads it. */
    MARKV_NEEDS_DICTIONARY,
    MARKV_NO_MEMORY,    /* only from libmarkv: an allocation failed */
    MARKV_NEEDS_ZSTD    /* only from libmarkv: the entry is Zstandard data, and the context has no function for that */
} markv_status;

/* Returns a static string that describes a status. */
MARKV_API const char *markv_message(markv_status status);

/* ---- Models ---- */

typedef struct markv_model markv_model;

/* Gives the size of the workspace that loading a model's file takes. */
MARKV_API markv_status markv_model_workspace(const void *file, size_t file_size, size_t *workspace_size);

/* Checks a model's file and loads it. The model lives in the workspace, which must not move; the file can go. */
MARKV_API markv_status markv_model_load(const void *file, size_t file_size, void *workspace, size_t workspace_size,
                                        const markv_model **model);

/* Returns the id by which streams and packs name the model. */
MARKV_API uint32_t markv_model_id(const markv_model *model);

/* ---- Streams ---- */

/* The bytes that decoding takes. A small input can ask for gigabytes: hold these to your own limit. */
typedef struct markv_sizes {
    size_t output;  /* exactly what is written */
    size_t scratch; /* need not be cleared, before or between calls */
    int is_zstd;    /* only in a pack: the output is Zstandard data, for the caller to decompress */
} markv_sizes;

/* Checks a stream's checksum and its model, and gives the sizes of the buffers that decoding it takes. */
MARKV_API markv_status markv_stream_sizes(const markv_model *model, const void *stream, size_t stream_size, markv_sizes *sizes);

/* Writes the module to out, which must not overlap the other buffers. On error, out is untouched. */
MARKV_API markv_status markv_stream_decode(const markv_model *model, const void *stream, size_t stream_size, void *out,
                                           size_t out_size, void *scratch, size_t scratch_size);

/* ---- Packs ---- */

typedef struct markv_bytes {
    const uint8_t *data;
    size_t size;
} markv_bytes;

/* The types that start with mkv_, and the fields of those types, are private. Large arrays come last in a type, since
 * a field near its start takes less code to reach. */
typedef struct mkv_crc {
    uint32_t table[8][256];
} mkv_crc;

typedef struct mkv_bits {
    const uint8_t *data;
    size_t size;
    uint64_t position;
    uint64_t ahead; /* at least 19 of the next bits, once any have been read */
} mkv_bits;

typedef struct mkv_parts {
    uint32_t version, kind;
    uint32_t block_bits; /* a block has two to the power of this many entries */
    uint32_t depth;      /* of the longest chain */
    markv_bytes header, alphabet, directory, blocks, data, model, marks;
    mkv_crc crc;
} mkv_parts;

/* Where an overlay stands in its stack. For a whole pack it is all zero. */
typedef struct mkv_place {
    const struct markv_pack *below;
    uint64_t below_id;    /* of the whole stack below */
    uint32_t first;       /* the rows of that stack, after which this pack's are numbered */
    uint32_t footing;     /* how many of them its links may name */
    const uint8_t *marks; /* those of the first overlay */
} mkv_place;

typedef struct markv_pack {
    uint32_t entry_count; /* for an overlay, only its own rows, removals included: list a stack to count its entries */
    uint32_t model_id;    /* of the model that its modules need */
    mkv_place place;
    mkv_parts parts;
} markv_pack;

typedef struct mkv_row {
    uint32_t form, is_base, size, link;
    markv_bytes attributes, body; /* without their seals */
} mkv_row;

typedef struct mkv_block {
    const markv_pack *pack;
    uint32_t next, end; /* the numbers of the entry whose row comes next, and of the first after the block */
    mkv_bits names, rows;
    markv_bytes records;
} mkv_block;

typedef struct mkv_cursor {
    mkv_block block;
    const markv_pack *top; /* of the stack; the block may be of a pack below */
    uint32_t name_size, text_size;
    mkv_row row;
    uint8_t text[4096]; /* a ring that holds the last names read */
} mkv_cursor;

/* An entry refers to its markv_pack, which must stay where it is. */
typedef struct markv_entry {
    mkv_cursor cursor;
    size_t size; /* of the file that was packed */
    char name[4096];
} markv_entry;

typedef struct markv_attribute {
    markv_bytes key, value;
} markv_attribute;

/* Reads a pack's header. The bytes must outlive the pack; other parts are checked as they are read.
 * An overlay gives MARKV_WRONG_BASE. */
MARKV_API markv_status markv_pack_open(markv_pack *pack, const void *bytes, size_t size);

/* Opens an overlay on top of `below`, which is a whole pack or another overlay. The calls that follow then see the
 * whole stack as one pack. `below` is not changed and can still be read by itself, but must stay where it is. */
MARKV_API markv_status markv_pack_open_over(markv_pack *pack, const markv_pack *below, const void *bytes, size_t size);

/* Gives the file of the model that the pack holds, or no bytes if it holds none. */
MARKV_API markv_status markv_pack_model(const markv_pack *pack, markv_bytes *file);

/* Gives the entry with a name, or MARKV_NO_ENTRY. Letter case counts. */
MARKV_API markv_status markv_pack_find(const markv_pack *pack, const char *name, markv_entry *entry);

/* List the entries in order of name, until MARKV_NO_ENTRY. After any status but MARKV_OK, there is no entry. */
MARKV_API markv_status markv_pack_first(const markv_pack *pack, markv_entry *entry);
MARKV_API markv_status markv_pack_next(markv_entry *entry);

/* Checks an entry's attributes and gives their list. markv_attribute_next takes one off it, or returns 0. */
MARKV_API markv_status markv_entry_attributes(const markv_entry *entry, markv_bytes *list);
MARKV_API int markv_attribute_next(markv_bytes *list, markv_attribute *attribute);

/* As for a stream. The model may be NULL for an entry that is not SPIR-V. */
MARKV_API markv_status markv_entry_sizes(const markv_model *model, const markv_entry *entry, markv_sizes *sizes);
MARKV_API markv_status markv_entry_decode(const markv_model *model, const markv_entry *entry, void *out, size_t out_size,
                                          void *scratch, size_t scratch_size);

#ifdef __cplusplus
}
#endif
#endif /* MARKV_H */

#if defined(MARKV_IMPLEMENTATION) && !defined(MKV_IMPLEMENTED)
#define MKV_IMPLEMENTED

/* Each part below uses only those before it. "Format:" names sections of docs/format.md.
 * A function that returns int returns 0 to reject its input, unless it is named as a question. */

#include <string.h>

#if defined(MARKV_NO_MARKOV) && defined(MARKV_NO_QUICK)
#error "markv.h needs one of its two codings"
#endif

#ifdef MARKV_NO_OVERLAYS
#define MKV_OVERLAYS 0
#else
#define MKV_OVERLAYS 1
#endif

/* ---- What every coding and every kind of file shares ---- */

/* ======== common/compiler.h ======== */

/* Hints to the compiler, and the two macros by which an error returns. Decoding is fast only if its common path is
 * one function and its rare paths are out of the way, so functions say which they are: MKV_INLINE or MKV_OUTLINE.
 *
 * A build for size leaves MKV_INLINE to the compiler, and corrects it where it judges badly: a helper that is marked
 * MKV_ONE_COPY is always called, and an MKV_TINY one, which is shorter than a call, never is. MKV_OUTLINE still holds,
 * since one huge function spends bytes on long jumps and spills, but MKV_APART_FOR_SPEED, which is otherwise the same,
 * does not. */

/* A shortcut, which only does faster what the code beside it does, asks this first. */
#if defined(__OPTIMIZE_SIZE__)
#define MKV_FOR_SPEED 0
#else
#define MKV_FOR_SPEED 1
#endif

#if defined(__GNUC__) && MKV_FOR_SPEED
#define MKV_INLINE static inline __attribute__((always_inline))
#define MKV_OUTLINE static __attribute__((noinline))
#define MKV_ONE_COPY
#define MKV_PREFETCH(address) __builtin_prefetch((const void *)(address))
#define MKV_RARELY(condition) __builtin_expect(!!(condition), 0)
#elif defined(__GNUC__)
#define MKV_INLINE static __attribute__((unused))
#define MKV_OUTLINE static __attribute__((noinline))
#define MKV_ONE_COPY __attribute__((noinline))
#define MKV_PREFETCH(address) ((void)sizeof(address))
#define MKV_RARELY(condition) (condition)
#elif defined(_MSC_VER)
#define MKV_INLINE static __forceinline
#define MKV_OUTLINE static __declspec(noinline)
#define MKV_ONE_COPY
#define MKV_PREFETCH(address) ((void)sizeof(address))
#define MKV_RARELY(condition) (condition)
#else
#define MKV_INLINE static inline
#define MKV_OUTLINE static
#define MKV_ONE_COPY
#define MKV_PREFETCH(address) ((void)sizeof(address))
#define MKV_RARELY(condition) (condition)
#endif

#if defined(__GNUC__)
#define MKV_TINY static inline __attribute__((always_inline))
#else
#define MKV_TINY MKV_INLINE
#endif

#if MKV_FOR_SPEED
#define MKV_APART_FOR_SPEED MKV_OUTLINE
#else
#define MKV_APART_FOR_SPEED MKV_INLINE
#endif

#if !MKV_FOR_SPEED
#define MKV_UNROLLED
#elif defined(__clang__)
#define MKV_UNROLLED _Pragma("clang loop unroll_count(4)")
#elif defined(__GNUC__) && __GNUC__ >= 8
#define MKV_UNROLLED _Pragma("GCC unroll 4")
#else
#define MKV_UNROLLED
#endif

/* Between these is code that loads a model, reads an index or sets up a module's decoding. In a build for size, clang is
 * told to give up all speed there, as gcc does by itself. */
#if defined(__clang__) && __clang_major__ >= 10 && !MKV_FOR_SPEED
#define MKV_SMALLEST_BEGIN _Pragma("clang attribute push(__attribute__((minsize)), apply_to = function)")
#define MKV_SMALLEST_END _Pragma("clang attribute pop")
#else
#define MKV_SMALLEST_BEGIN
#define MKV_SMALLEST_END
#endif

/* The first is for a function that returns int, and the second for one that returns a status. */
#define MKV_REQUIRE(condition) do { if (MKV_RARELY(!(condition))) return 0; } while (0)
#define MKV_TRY(call) do { markv_status status_ = (call); if (status_ != MARKV_OK) return status_; } while (0)

/* Two hooks for tests: one lets a fuzzer past the checksums, and one shows a sanitizer where each array ends. */
#ifndef MKV_CHECKSUMS
#define MKV_CHECKSUMS 1
#endif
#ifndef MKV_FENCE
#define MKV_FENCE(array, size, gap) ((void)0)
#endif

/* ======== common/status.h ======== */

/* The words of each status, and the rule for a version number, which streams, models and packs share. */

const char *markv_message(markv_status status) {
    static const char messages[][40] = {
        "no error",                               /* MARKV_OK */
        "not the expected kind of markv file",    /* MARKV_WRONG_MAGIC */
        "damaged or cut short",                   /* MARKV_CORRUPT */
        "in a newer version of the format",       /* MARKV_TOO_NEW */
        "too large",                              /* MARKV_TOO_LARGE */
        "made with another model",                /* MARKV_WRONG_MODEL */
        "a buffer is too small",                  /* MARKV_SHORT_BUFFER */
        "no such entry",                          /* MARKV_NO_ENTRY */
        "of a coding that this build leaves out", /* MARKV_LEFT_OUT */
        "not on the packs that it was made over", /* MARKV_WRONG_BASE */
        "needs Zstandard with a dictionary",      /* MARKV_NEEDS_DICTIONARY */
#ifdef MKV_LIBRARY
        "out of memory",                          /* MARKV_NO_MEMORY */
        "needs a Zstandard decoder",              /* MARKV_NEEDS_ZSTD */
#endif
    };
    return (size_t)status < sizeof messages / sizeof *messages ? messages[status] : "unknown status";
}

enum { MKV_MAGIC_SIZE = 4, MKV_LATEST_VERSION = 2 };

static markv_status mkv_version(uint32_t version) {
    if (version == 0) return MARKV_CORRUPT;
    return version <= MKV_LATEST_VERSION ? MARKV_OK : MARKV_TOO_NEW;
}

/* Checks the magic and the version with which a model or a pack starts. */
static markv_status mkv_check_start(markv_bytes file, const char *magic) {
    if (file.size < MKV_MAGIC_SIZE || memcmp(file.data, magic, MKV_MAGIC_SIZE) != 0) return MARKV_WRONG_MAGIC;
    if (file.size == MKV_MAGIC_SIZE) return MARKV_CORRUPT;
    return mkv_version(file.data[MKV_MAGIC_SIZE]);
}

/* ======== common/bytes.h ======== */

/* Numbers and runs of bytes. Numbers are put together a byte at a time, so that neither alignment nor the machine's
 * byte order matters; compilers make one load of it. Files are taken apart with mkv_cut, which checks the bounds.
 *
 * Format: Conventions. */

MKV_INLINE uint32_t mkv_min(uint32_t a, uint32_t b) { return a < b ? a : b; }

/* Turns 0, 1, 2, 3... into 0, -1, 1, -2... */
MKV_INLINE uint32_t mkv_signed(uint32_t v) { return (v >> 1) ^ (0u - (v & 1)); }

/* Returns how many bits it takes to write v. */
MKV_INLINE uint32_t mkv_len(uint64_t v) {
#if defined(__GNUC__)
    return v ? 64 - (uint32_t)__builtin_clzll(v) : 0;
#else
    uint32_t n = 0;
    for (uint32_t step = 32; step; step /= 2) {
        if (!(v >> step)) continue;
        v >>= step;
        n += step;
    }
    return n + (uint32_t)v;
#endif
}

/* Returns the place of the lowest bit of v, which is not 0. */
MKV_INLINE uint32_t mkv_lowest_bit(uint64_t v) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(v);
#else
    return mkv_len(v & (0 - v)) - 1;
#endif
}

MKV_TINY uint32_t mkv_u32(const uint8_t *p) {
    return (uint32_t)p[0] | (uint32_t)p[1] << 8 | (uint32_t)p[2] << 16 | (uint32_t)p[3] << 24;
}

MKV_INLINE uint64_t mkv_u64(const uint8_t *p) { return mkv_u32(p) | (uint64_t)mkv_u32(p + 4) << 32; }

MKV_TINY uint64_t mkv_big_u64(const uint8_t *p) {
    return (uint64_t)p[0] << 56 | (uint64_t)p[1] << 48 | (uint64_t)p[2] << 40 | (uint64_t)p[3] << 32 |
           (uint64_t)p[4] << 24 | (uint64_t)p[5] << 16 | (uint64_t)p[6] << 8 | p[7];
}

MKV_INLINE uint32_t mkv_swap(uint32_t v) { return v << 24 | (v & 0xFF00) << 8 | (v >> 8 & 0xFF00) | v >> 24; }

MKV_TINY void mkv_put_u32(uint8_t *p, uint32_t v) {
    const uint8_t bytes[4] = {(uint8_t)v, (uint8_t)(v >> 8), (uint8_t)(v >> 16), (uint8_t)(v >> 24)};
    memcpy(p, bytes, 4);
}

static markv_bytes mkv_bytes(const void *data, size_t size) {
    markv_bytes bytes = {(const uint8_t *)data, size};
    return bytes;
}

/* Moves the first `size` bytes of `rest` to `part`. */
static int mkv_cut(markv_bytes *rest, uint64_t size, markv_bytes *part) {
    MKV_REQUIRE(size <= rest->size);
    *part = mkv_bytes(rest->data, (size_t)size);
    *rest = mkv_bytes(rest->data + part->size, rest->size - part->size);
    return 1;
}

enum { MKV_LONGEST_VARINT = 5 };

/* Takes a varint off `rest`: seven bits to a byte, with the top bit set on all but the last. */
MKV_ONE_COPY static int mkv_varint(markv_bytes *rest, uint32_t most_bytes, uint64_t *value) {
    markv_bytes byte;
    *value = 0;
    for (uint32_t i = 0; i < most_bytes && mkv_cut(rest, 1, &byte); i++) {
        *value |= (uint64_t)(*byte.data & 0x7F) << 7 * i;
        if (*byte.data < 0x80) return 1;
    }
    return 0;
}

/* ======== common/checksum.h ======== */

/* CRC-32, which seals each part of a file. Its tables are built in a model or a pack, so that they are neither
 * global state nor 8 KB more of the program.
 *
 * Format: Conventions. */

#define MKV_CRC_POLYNOMIAL 0xEDB88320u /* IEEE 802.3, with its bits reversed */
#define MKV_CRC_START 0xFFFFFFFFu

enum { MKV_SEAL = 4 }; /* the bytes of a checksum */

/* Table k gives the CRC of a byte that k zeros follow, so that eight bytes go in one step. */
static void mkv_crc_init(mkv_crc *crc) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t sum = byte;
        for (int bit = 0; bit < 8; bit++) sum = (sum >> 1) ^ (MKV_CRC_POLYNOMIAL & (0u - (sum & 1)));
        crc->table[0][byte] = sum;
    }
    for (int k = 1; MKV_FOR_SPEED && k < 8; k++)
        for (int byte = 0; byte < 256; byte++)
            crc->table[k][byte] = (crc->table[k - 1][byte] >> 8) ^ crc->table[0][crc->table[k - 1][byte] & 255];
}

MKV_TINY uint32_t mkv_crc_step(const mkv_crc *crc, uint32_t sum, uint8_t byte) {
    return (sum >> 8) ^ crc->table[0][(sum ^ byte) & 255];
}

/* Checks the checksum that follows `size` bytes. */
MKV_ONE_COPY static int mkv_sealed(const mkv_crc *crc, const uint8_t *p, size_t size) {
    const uint32_t(*t)[256] = crc->table;
    uint32_t sum = MKV_CRC_START;
    if (!MKV_CHECKSUMS) return 1;
    for (; MKV_FOR_SPEED && size >= 8; p += 8, size -= 8) {
        sum ^= mkv_u32(p);
        sum = t[3][p[4]] ^ t[2][p[5]] ^ t[1][p[6]] ^ t[0][p[7]] ^
              t[7][sum & 255] ^ t[6][sum >> 8 & 255] ^ t[5][sum >> 16 & 255] ^ t[4][sum >> 24];
    }
    for (; size; p++, size--) sum = mkv_crc_step(crc, sum, *p);
    return ~sum == mkv_u32(p);
}

/* ======== common/bits.h ======== */

/* Reading a bit section, most significant bit first. Reading never fails: past the end there are zeros, and
 * mkv_bits_ended tells afterwards whether the section was used up exactly. That keeps checks out of the loops.
 *
 * Format: Conventions. */

static mkv_bits mkv_bits_of(markv_bytes bytes) {
    mkv_bits bits = {bytes.data, bytes.size, 0, 0};
    return bits;
}

/* Returns the eight bytes from `at`, where fewer are left. */
MKV_APART_FOR_SPEED uint64_t mkv_last_bytes(const mkv_bits *bits, uint64_t at) {
    uint64_t window = 0;
    for (uint64_t i = at; i < at + 8; i++) window = window << 8 | (i < bits->size ? bits->data[i] : 0u);
    return window;
}

/* Returns at least the next 57 bits, from the top down. */
MKV_ONE_COPY MKV_INLINE uint64_t mkv_peek(const mkv_bits *bits) {
    uint64_t at = bits->position / 8;
    uint64_t window = MKV_RARELY(at + 8 > bits->size) ? mkv_last_bytes(bits, at) : mkv_big_u64(bits->data + at);
    return window << (bits->position & 7);
}

/* It shifts twice because `count` may be 0, and C has no shift by 64. */
MKV_INLINE uint32_t mkv_top_bits(uint64_t window, uint32_t count) { return (uint32_t)(window >> 1 >> (63 - count)); }

/* Returns the zeros that start a window, up to 63: more than any code may have, and it takes no branch. */
MKV_TINY uint32_t mkv_leading_zeros(uint64_t window) { return 64 - mkv_len(window | 1); }

/* Passes over at most 38 bits of a window, which leaves at least 19 of its 57 ahead. */
MKV_INLINE void mkv_pass(mkv_bits *bits, uint64_t window, uint32_t count) {
    bits->position += count;
    bits->ahead = window << count;
}

MKV_ONE_COPY static uint32_t mkv_read(mkv_bits *bits, uint32_t count) {
    uint64_t window = mkv_peek(bits);
    mkv_pass(bits, window, count);
    return mkv_top_bits(window, count);
}

static uint64_t mkv_bytes_read(const mkv_bits *bits) { return (bits->position + 7) / 8; }

/* Is nothing left but fewer than eight zero bits? */
MKV_ONE_COPY static int mkv_bits_ended(const mkv_bits *bits) { return mkv_bytes_read(bits) == bits->size && !mkv_peek(bits); }

/* ======== common/arena.h ======== */

/* An arena divides the caller's buffer. With no buffer it gives NULL and only counts, so the code that uses memory
 * is also the code that measures it. Counts have 64 bits, which no input can overflow. */

typedef struct mkv_arena {
    uint8_t *start;
    uint64_t used;
} mkv_arena;

enum {
    MKV_ALIGNMENT = 64, /* a cache line */
    MKV_FENCE_SIZE = 8  /* the least gap after an array of the scratch */
};

static mkv_arena mkv_arena_in(void *buffer) {
    mkv_arena arena = {(uint8_t *)buffer, 0};
    if (buffer) arena.start += (0 - (uintptr_t)buffer) % MKV_ALIGNMENT;
    return arena;
}

/* Allots bytes that are aligned for any type here. */
MKV_ONE_COPY static void *mkv_allot(mkv_arena *arena, uint64_t size) {
    uint8_t *part = arena->start ? arena->start + arena->used : NULL;
    arena->used += (size + 7) / 8 * 8;
    return part;
}

/* Allots an array of the scratch, on cache lines of its own. */
MKV_ONE_COPY static void *mkv_allot_lines(mkv_arena *arena, uint64_t size) {
    uint64_t whole = (size + MKV_FENCE_SIZE + MKV_ALIGNMENT - 1) / MKV_ALIGNMENT * MKV_ALIGNMENT;
    void *array = mkv_allot(arena, whole);
    MKV_FENCE(array, size, whole - size);
    return array;
}

/* Gives the size of a buffer that holds `used` bytes, wherever it starts. */
static markv_status mkv_buffer_size(uint64_t used, size_t *size) {
    *size = (size_t)(used + MKV_ALIGNMENT);
    return *size == used + MKV_ALIGNMENT ? MARKV_OK : MARKV_TOO_LARGE;
}

/* ======== common/taken.h ======== */

/* The numbers that have been given out, which predictions step over: a bit for each, modulo the set's size.
 *
 * Format: The body: Numbering; Numbers. */

enum { MKV_FREE_REACH = 256 }; /* how far a free number is looked for */

typedef struct mkv_taken_set {
    uint64_t *words;
    uint32_t mask;
} mkv_taken_set;

MKV_INLINE uint64_t *mkv_word_of(mkv_taken_set taken, uint32_t number) { return &taken.words[number / 64 & taken.mask]; }

MKV_INLINE int mkv_is_taken(mkv_taken_set taken, uint32_t number) { return *mkv_word_of(taken, number) >> number % 64 & 1; }

MKV_INLINE void mkv_set_taken(mkv_taken_set taken, uint32_t number) { *mkv_word_of(taken, number) |= (uint64_t)1 << number % 64; }

/* Returns the first free number from this one up, or the one past its reach. */
MKV_ONE_COPY MKV_INLINE uint32_t mkv_first_free(mkv_taken_set taken, uint32_t first) {
    uint32_t passed = 0;
    do {
        uint32_t at = first + passed;
        uint64_t open = ~*mkv_word_of(taken, at) >> at % 64;
        if (!MKV_RARELY(!open)) return first + mkv_min(passed + mkv_lowest_bit(open), MKV_FREE_REACH);
        passed += 64 - at % 64;
    } while (passed < MKV_FREE_REACH);
    return first + MKV_FREE_REACH;
}

/* Returns the free number that lies below this one and `skip` other free ones, or the last within reach. */
MKV_INLINE uint32_t mkv_free_below(mkv_taken_set taken, uint32_t number, uint32_t skip) {
    for (uint32_t left = MKV_FREE_REACH; left; left--) {
        number--;
        if (!mkv_is_taken(taken, number) && !skip--) break;
    }
    return number;
}

/* ======== common/form.h ======== */

/* A form is the byte that says how to decode a body. Format 1 has methods instead, which are read as the forms that
 * they amount to.
 *
 * Format: Forms. */

enum { MKV_STORED, MKV_MARKOV, MKV_QUICK, MKV_ZSTD, MKV_DUPLICATE }; /* the codings */
enum { MKV_OWN_NUMBERING, MKV_CANONICAL };
enum { MKV_NO_BASE, MKV_MODEL_BASE, MKV_ENTRY_BASE, MKV_LOWER_BASE };

#define MKV_FORM(coding, base) ((uint32_t)(coding) << 5 | (uint32_t)(base))
#define MKV_REMOVAL MKV_FORM(MKV_DUPLICATE, MKV_NO_BASE)

MKV_INLINE uint32_t mkv_coding_of(uint32_t form) { return form >> 5; }
MKV_INLINE uint32_t mkv_numbering_of(uint32_t form) { return form >> 3 & 3; }
MKV_INLINE uint32_t mkv_base_of(uint32_t form) { return form & 7; }

/* Is the body decoded with a model? */
MKV_INLINE int mkv_is_coded(uint32_t form) { return mkv_coding_of(form) == MKV_MARKOV || mkv_coding_of(form) == MKV_QUICK; }

/* Is the base an entry, of the same pack or of one below? */
MKV_INLINE int mkv_names_entry(uint32_t form) { return mkv_base_of(form) == MKV_ENTRY_BASE || mkv_base_of(form) == MKV_LOWER_BASE; }

/* Does a known form make an entry the duplicate of another? */
MKV_INLINE int mkv_is_duplicate(uint32_t form) {
    return form == MKV_FORM(MKV_DUPLICATE, MKV_ENTRY_BASE) || form == MKV_FORM(MKV_DUPLICATE, MKV_LOWER_BASE);
}

/* Can a pack's row have that form? Any other is too new. */
static int mkv_is_known(uint32_t form) {
    enum { /* sets of the form's low five bits, which are its numbering and its base */
        ALONE = 1 << MKV_NO_BASE,
        ON_ENTRY = 1 << MKV_ENTRY_BASE | 1 << MKV_LOWER_BASE,
        ON_ANY = ALONE | ON_ENTRY | 1 << MKV_MODEL_BASE,
        CODED = ON_ANY | ON_ANY << (MKV_CANONICAL << 3)
    };
    static const uint16_t by_coding[8] = {ALONE, CODED, CODED, ALONE | ON_ENTRY, ALONE | ON_ENTRY, 0, 0, 0};
    return (uint32_t)by_coding[mkv_coding_of(form) % 8] >> form % 32 & 1;
}

/* ======== common/chain.h ======== */

/* Bodies and chains: what a stream or a pack hands to a coding. A body is the coded bytes of a module. It may be
 * coded against a base, which has a body and perhaps a base of its own; together they are a chain.
 *
 * Format: The body; Reading an entry. */

#define MKV_SPIRV_MAGIC 0x07230203u
#define MKV_SWAPPED_SPIRV_MAGIC 0x03022307u
#define MKV_LARGEST_SIZE (1u << 30) /* of a module or an entry */

enum {
    MKV_MODULE_HEADER_WORDS = 5, /* magic, version, generator, bound and schema */
    MKV_BOUND_WORD = 3,
    MKV_MODULE_HEADER_SIZE = 4 * MKV_MODULE_HEADER_WORDS
};

enum {
    MKV_MOST_DEPTH = 64,                   /* bases that are entries of a pack */
    MKV_LONGEST_CHAIN = MKV_MOST_DEPTH + 2 /* with the wanted module, and a base in the model */
};

typedef struct mkv_body {
    markv_bytes bytes;
    uint32_t size; /* of the module */
    uint32_t form;
} mkv_body;

/* The body that is wanted, then that of its base, and so on. The last may be one of the model's, which is decoded
 * in the scratch like any other, so that the model never changes. */
typedef struct mkv_chain {
    uint32_t count;
    int is_raw;        /* the first item is no module, and any others are its dictionaries */
    int is_zstd;       /* and it is Zstandard data */
    uint64_t areas[2]; /* once measured: the sizes of the two parts of the scratch in which modules take turns */
    mkv_body bodies[MKV_LONGEST_CHAIN];
} mkv_chain;

static int mkv_is_stored(const mkv_body *body) { return mkv_coding_of(body->form) == MKV_STORED; }

static int mkv_is_canonical(const mkv_body *body) { return mkv_numbering_of(body->form) == MKV_CANONICAL; }

/* Format 1 tells a stored module by its length. */
static mkv_body mkv_body_of(markv_bytes bytes, uint32_t size, uint32_t form, uint32_t version) {
    mkv_body body = {bytes, size, version == 1 && bytes.size == size ? (uint32_t)MKV_STORED : form};
#ifdef MKV_LIBRARY /* only it looks at the form of what is no module */
    if (!mkv_is_coded(form)) body.form = form;
#endif
    return body;
}

/* Completes a module whose instructions have been written up to `end`: its header after the magic, the bytes after its
 * last whole word, and its byte order. */
static void mkv_finish_module(uint8_t *out, uint8_t *end, const uint32_t *header, const uint8_t *tail, uint32_t size,
                              uint32_t big_endian) {
    mkv_put_u32(out, MKV_SPIRV_MAGIC);
    for (int i = 1; i < MKV_MODULE_HEADER_WORDS; i++) mkv_put_u32(out + 4 * i, header[i]);
    for (uint32_t i = 0; i < size % 4; i++) end[i] = tail[i];
    for (; big_endian && out < end; out += 4) mkv_put_u32(out, mkv_swap(mkv_u32(out)));
}

/* ---- Canonical numbering, which every coding shares ---- */

/* ======== canonical/clues.h ======== */

/* Canonical numbering works out again the ids that spirv-remap and spirv-opt --canonicalize-ids give, which are hashes
 * of the module itself. It needs no model, so every coding shares it. It starts with clues: what went into those hashes
 * and is gone. They are all that has to be read of a module that serves as a base.
 *
 * Format: Canonical numbering, Clues. */

enum { MKV_OLD_IDS, MKV_STRIPPED, MKV_CLUE_LISTS };

typedef struct mkv_clues {
    uint32_t *lists[MKV_CLUE_LISTS];
    uint32_t counts[MKV_CLUE_LISTS]; /* 0 if the module was numbered otherwise */
} mkv_clues;

enum { MKV_FIRST_TYPE = 8, MKV_FIRST_NAMED = 3019, MKV_FIRST_RESULT = 6203 }; /* of the tools' three ranges */
enum { MKV_STRIPPED_BITS = 11, MKV_SHORT_STRIPPED = 912 };                    /* the others take one more bit */
enum { MKV_CLUE_COUNT_ORDER = 2, MKV_OLD_ID_ORDER = 3, MKV_SKIP_ORDER = 1 };

static void mkv_allot_clues(mkv_arena *arena, mkv_clues *clues, uint64_t most) {
    for (int i = 0; i < MKV_CLUE_LISTS; i++) {
        clues->lists[i] = (uint32_t *)mkv_allot_lines(arena, most * 4);
        clues->counts[i] = 0;
    }
}

/* Reads an Exp-Golomb code that can say any 32 bits. */
static int mkv_read_wide(mkv_bits *bits, uint32_t order, uint32_t *number) {
    uint32_t width = mkv_leading_zeros(mkv_peek(bits)) + order;
    MKV_REQUIRE(width <= 32);
    bits->position += width - order + 1;
    *number = (uint32_t)((uint64_t)1 << width) + mkv_read(bits, width) - (1u << order);
    return 1;
}

/* Adds a signed such code to a number. */
MKV_ONE_COPY static int mkv_add_signed(mkv_bits *bits, uint32_t order, uint32_t *number) {
    uint32_t code;
    MKV_REQUIRE(mkv_read_wide(bits, order, &code));
    *number += mkv_signed(code);
    return 1;
}

/* Each clue is the base's next, another of the base's, or spelt out. A list has at most `most`. */
static int mkv_read_clues(mkv_bits *bits, mkv_clues *clues, const mkv_clues *base, uint32_t most) {
    for (int kind = 0; kind < MKV_CLUE_LISTS; kind++) {
        uint32_t known = base ? base->counts[kind] : 0;
        uint32_t next = 0;
        uint32_t clue = 0;
        MKV_REQUIRE(mkv_read_wide(bits, MKV_CLUE_COUNT_ORDER, &clues->counts[kind]) && clues->counts[kind] <= most);
        for (uint32_t i = 0; i < clues->counts[kind]; i++) {
            uint32_t is_next = known && mkv_read(bits, 1);
            if (is_next || (known && mkv_read(bits, 1))) {
                MKV_REQUIRE((is_next || mkv_add_signed(bits, MKV_SKIP_ORDER, &next)) && next < known);
                clue = base->lists[kind][next++];
            } else if (kind == MKV_OLD_IDS) {
                MKV_REQUIRE(mkv_add_signed(bits, MKV_OLD_ID_ORDER, &clue));
            } else {
                clue = mkv_read(bits, MKV_STRIPPED_BITS);
                if (clue >= MKV_SHORT_STRIPPED) clue = 2 * clue + mkv_read(bits, 1) - MKV_SHORT_STRIPPED;
                clue += MKV_FIRST_NAMED;
            }
            clues->lists[kind][i] = clue;
        }
    }
    return 1;
}

/* ======== canonical/homes.h ======== */

/* The hashes from which the tools take their numbers: of a name, of a type or a constant, and of the opcodes around an
 * instruction. A coding shows its program through a view, in which ids are dense and a string is one word.
 *
 * Format: Homes. */

#define MKV_UNHASHED 0xFFFFD8F0u /* the hash of whatever the tools have no formula for */
#define MKV_TYPE_HOMES 3011u
#define MKV_NAME_HOMES 3011u
#define MKV_RESULT_HOMES 19071u
#define MKV_OPCODE_FACTOR 19u
#define MKV_WINDOW_FACTOR 30103u

enum { /* the opcodes that the tools tell apart */
    MKV_OP_NAME = 5, MKV_OP_LINE = 8, MKV_OP_EXT_INST = 12,
    MKV_OP_TYPE_VOID = 19, MKV_OP_TYPE_BOOL, MKV_OP_TYPE_INT, MKV_OP_TYPE_FLOAT, MKV_OP_TYPE_VECTOR, MKV_OP_TYPE_MATRIX,
    MKV_OP_TYPE_IMAGE, MKV_OP_TYPE_SAMPLER, MKV_OP_TYPE_SAMPLED_IMAGE, MKV_OP_TYPE_ARRAY, MKV_OP_TYPE_RUNTIME_ARRAY,
    MKV_OP_TYPE_STRUCT, MKV_OP_TYPE_POINTER = 32, MKV_OP_TYPE_FUNCTION, MKV_OP_TYPE_EVENT, MKV_OP_TYPE_PIPE = 38,
    MKV_OP_CONSTANT_TRUE = 41, MKV_OP_CONSTANT_FALSE, MKV_OP_CONSTANT, MKV_OP_CONSTANT_COMPOSITE, MKV_OP_CONSTANT_NULL = 46,
    MKV_OP_FUNCTION = 54, MKV_OP_FUNCTION_PARAMETER, MKV_OP_FUNCTION_END, MKV_OP_VARIABLE = 59,
    MKV_OP_NO_LINE = 317, MKV_OP_TYPE_RAY_QUERY = 4472, MKV_OP_TYPE_ACCELERATION_STRUCTURE = 5341
};

/* The marks at which a window stops. */
#define MKV_START_MARK (MKV_OPCODE_FACTOR * MKV_OP_FUNCTION)
#define MKV_END_MARK (MKV_OPCODE_FACTOR * MKV_OP_FUNCTION_END)

typedef struct mkv_facts {
    uint32_t at; /* the address of the instruction that defines it, or 0 */
    uint32_t hash, old_id, number;
    uint16_t slot;
    uint8_t named, has_old_id;
} mkv_facts;

/* An instruction's address, and what it adds to a window. */
typedef struct mkv_mark {
    uint32_t at, value;
} mkv_mark;

enum { MKV_CANONICAL_TAKEN = 512 }; /* words of 64 bits */

typedef struct mkv_view {
    /* The coding fills these in, and the address of each definition in the facts. */
    const uint32_t *words; /* by address, from 1. Word 0 is 0 */
    const uint32_t *starts, *order; /* of instructions; and the ids to number */
    uint32_t main_end, end, instruction_count, id_count;

    mkv_facts *facts;
    uint32_t id_end;
    mkv_mark *marks;
    uint32_t *rest; /* the ids that wait for the lowest numbers */
    uint64_t *taken;
    uint32_t highest;
    uint64_t slots_seen[MKV_NAME_HOMES / 64 + 1];
} mkv_view;

static void mkv_allot_view(mkv_arena *arena, mkv_view *v, uint64_t ids, uint64_t instructions) {
    v->facts = (mkv_facts *)mkv_allot_lines(arena, ids * sizeof(mkv_facts));
    v->marks = (mkv_mark *)mkv_allot_lines(arena, (instructions + 3) * sizeof(mkv_mark));
    v->rest = (uint32_t *)mkv_allot_lines(arena, ids * 4);
    v->taken = (uint64_t *)mkv_allot_lines(arena, MKV_CANONICAL_TAKEN * 8);
}

MKV_ONE_COPY static void mkv_start_view(mkv_view *v, uint32_t id_end) {
    const mkv_facts blank = {0, MKV_UNHASHED, 0, 0, 0, 0, 0};
    v->id_end = id_end;
    for (uint32_t x = 0; x < id_end; x++) v->facts[x] = blank;
    memset(v->slots_seen, 0, sizeof v->slots_seen);
}

/* It takes any word for an id. Id 0 stands in for those that do not exist. */
MKV_ONE_COPY MKV_INLINE mkv_facts *mkv_facts_of(const mkv_view *v, uint32_t word) {
    return &v->facts[word < v->id_end ? word : 0];
}

/* Is told each string that is at position 2 of the instruction at an address, from the last to the first. Of ids with
 * one name, the tools hash only the last. */
MKV_ONE_COPY static void mkv_note_name(mkv_view *v, uint32_t at, const uint8_t *text, size_t size) {
    uint32_t hash = 1911;
    if ((v->words[at] & 0xFFFF) != MKV_OP_NAME) return;
    for (size_t i = 0; i + 1 < size; i++) hash = hash * 1009 + text[i] - (text[i] & 0x80u) * 2; /* bytes are signed */
    mkv_facts *target = mkv_facts_of(v, v->words[at + 1]);
    uint32_t slot = hash % MKV_NAME_HOMES;
    target->slot = (uint16_t)slot;
    target->named = !(v->slots_seen[slot / 64] >> slot % 64 & 1);
    v->slots_seen[slot / 64] |= (uint64_t)1 << slot % 64;
}

enum { MKV_HASHED_WORDS = 8 }; /* the most that a formula names by position */

/* Gives the first words of the instruction at an address, with 0 for those that it lacks, and returns its length. */
MKV_ONE_COPY MKV_INLINE uint32_t mkv_first_words(const mkv_view *v, uint32_t at, uint32_t *w) {
    uint32_t length = mkv_min(v->words[at] >> 16, v->end - at);
    for (uint32_t p = 0; p < MKV_HASHED_WORDS; p++) w[p] = p < length ? v->words[at + p] : 0;
    return length;
}

/* Gives the hash of a type or a constant. Is the instruction one? */
static int mkv_type_hash(const mkv_view *v, uint32_t at, uint32_t *hash) {
    uint32_t w[MKV_HASHED_WORDS];
    uint32_t length = mkv_first_words(v, at, w);
    uint32_t opcode = w[0] & 0xFFFF;
    uint32_t of_type = mkv_facts_of(v, w[1])->hash;
    uint32_t of_element = mkv_facts_of(v, w[2])->hash;
    uint32_t listed = length; /* from this position on, each operand counts times its position */
    switch (opcode) {
    case MKV_OP_TYPE_VOID: *hash = 0; break;
    case MKV_OP_TYPE_BOOL: *hash = 1; break;
    case MKV_OP_TYPE_INT: *hash = 3 + w[3]; break;
    case MKV_OP_TYPE_FLOAT: *hash = 5; break;
    case MKV_OP_TYPE_VECTOR: *hash = 6 + of_element * (w[3] - 1); break;
    case MKV_OP_TYPE_MATRIX: *hash = 30 + of_element * (w[3] - 1); break;
    case MKV_OP_TYPE_IMAGE: *hash = 120 + of_element + w[3] + 128 * w[4] + 64 * w[5] + 32 * w[6] + 16 * w[7]; break;
    case MKV_OP_TYPE_SAMPLER: *hash = 500; break;
    case MKV_OP_TYPE_SAMPLED_IMAGE: *hash = 502; break;
    case MKV_OP_TYPE_ARRAY: *hash = 501 + of_element * mkv_facts_of(v, w[3])->old_id; break;
    case MKV_OP_TYPE_RUNTIME_ARRAY: *hash = 5000 + of_element; break;
    case MKV_OP_TYPE_STRUCT: *hash = 10000; listed = 2; break;
    case MKV_OP_TYPE_POINTER: *hash = 100000 + mkv_facts_of(v, w[3])->hash; break;
    case MKV_OP_TYPE_FUNCTION: *hash = 200000; listed = 2; break;
    case MKV_OP_CONSTANT_TRUE: *hash = 300007; break;
    case MKV_OP_CONSTANT_FALSE: *hash = 300008; break;
    case MKV_OP_TYPE_RAY_QUERY: *hash = 300009; break;
    case MKV_OP_TYPE_ACCELERATION_STRUCTURE: *hash = 300010; break;
    case MKV_OP_CONSTANT_COMPOSITE: *hash = 300011 + of_type; listed = 3; break;
    case MKV_OP_CONSTANT: *hash = 400011 + of_type; listed = 3; break;
    case MKV_OP_CONSTANT_NULL: *hash = 500009 + of_type; break;
    default:
        *hash = MKV_UNHASHED;
        if (opcode < MKV_OP_TYPE_EVENT || opcode > MKV_OP_TYPE_PIPE) return 0;
        *hash = 300000 + opcode - MKV_OP_TYPE_EVENT;
    }
    for (uint32_t p = listed; p < length; p++) {
        uint32_t word = v->words[at + p];
        *hash += p * (opcode == MKV_OP_CONSTANT ? word : mkv_facts_of(v, word)->hash);
    }
    return 1;
}

/* Lists the marks, between two that stop a window. spirv-opt holds a line as part of the next instruction. */
static void mkv_mark_instructions(mkv_view *v, uint32_t old_tool) {
    const mkv_mark first = {0, MKV_START_MARK};
    const mkv_mark last = {v->end, MKV_END_MARK};
    mkv_mark *mark = v->marks;
    *mark++ = first;
    for (uint32_t i = 0; i < v->instruction_count; i++) {
        uint32_t at = v->starts[i];
        uint32_t end = i + 1 < v->instruction_count ? v->starts[i + 1] : v->end;
        uint32_t opcode = v->words[at] & 0xFFFF;
        uint32_t is_extended = (opcode == MKV_OP_EXT_INST) & (end - at > 4); /* too irregular for a branch */
        mark->at = at;
        mark->value = MKV_OPCODE_FACTOR * opcode + v->words[(at + 4) & (0u - is_extended)];
        mark += old_tool | ((opcode != MKV_OP_LINE) & (opcode != MKV_OP_NO_LINE));
    }
    mark[0] = mark[1] = last; /* a search looks one further than it goes */
}

/* For a function's own id, only spirv-remap looks back into what comes before it. */
MKV_INLINE uint32_t mkv_window_hash(const mkv_mark *own, uint32_t old_id, uint32_t old_tool) {
    const uint32_t f = MKV_WINDOW_FACTOR;
    uint32_t hash = 17 * old_id;
    if (MKV_FOR_SPEED &&
        !MKV_RARELY(own->value == MKV_START_MARK || own[-1].value == MKV_START_MARK || own[-2].value == MKV_START_MARK ||
                    own->value == MKV_END_MARK || own[1].value == MKV_END_MARK || own[2].value == MKV_END_MARK)) {
        /* The same as below for a whole window, in products that do not wait for each other. */
        return hash * (f * f * f * f * f) + own[-1].value * (f * f * f * f) + own[-2].value * (f * f * f) +
               own->value * (f * f) + own[1].value * f + own[2].value;
    }
    if ((old_tool || own->value != MKV_START_MARK) && own[-1].value != MKV_START_MARK) {
        hash = hash * f + own[-1].value;
        if (own[-2].value != MKV_START_MARK) hash = hash * f + own[-2].value;
    }
    for (int i = 0; i < 3 && own[i].value != MKV_END_MARK; i++) hash = hash * f + own[i].value;
    return hash;
}

/* ======== canonical/numbers.h ======== */

/* Giving the numbers. Each id is predicted to take its number from one source, and the body has only the exceptions.
 * The tools number types, names and results apart, but those have ranges of their own, so one pass in order of
 * definition meets the same collisions. Only the rest has to wait, since it fills the gaps between the types.
 *
 * Format: Taken numbers; Giving numbers. */

enum { MKV_FROM_HASH, MKV_FROM_CLUE, MKV_FROM_REST, MKV_FROM_NAME, MKV_FROM_NEAR, MKV_FROM_BITS, MKV_FROM_LEAP };

enum { /* the places; those from the third on have habits */
    MKV_AT_TYPE, MKV_AT_RESULT, MKV_AT_FUNCTION, MKV_AT_PARAMETER, MKV_AT_LOCAL, MKV_AT_GLOBAL, MKV_AT_OTHER, MKV_PLACES
};

enum { MKV_SOURCE_BITS = 3, MKV_TYPE_BITS = 12, MKV_NUMBER_BITS = 15, MKV_CANONICAL_REACH = 64 /* words */ };
enum { MKV_RUN_ORDER = 3, MKV_NEAR_ORDER = 1, MKV_LEAP_ORDER = 2, MKV_REST_RUN_ORDER = 1, MKV_REST_ORDER = 2 };

/* With no free number within reach, the range has most likely filled up and overflowed. */
MKV_ONE_COPY MKV_INLINE uint32_t mkv_free_from(const mkv_view *v, uint32_t number) {
    uint64_t from = UINT64_MAX << number % 64;
    for (uint32_t word = number / 64; word < mkv_min(number / 64 + MKV_CANONICAL_REACH, MKV_CANONICAL_TAKEN); word++) {
        uint64_t open = ~v->taken[word] & from;
        if (open) return 64 * word + mkv_lowest_bit(open);
        from = UINT64_MAX;
    }
    return v->highest + 1;
}

MKV_ONE_COPY MKV_INLINE void mkv_take_number(mkv_view *v, mkv_facts *id, uint32_t number) {
    id->number = number;
    if (number / 64 < MKV_CANONICAL_TAKEN) v->taken[number / 64] |= (uint64_t)1 << number % 64;
    if (number > v->highest) v->highest = number;
}

MKV_ONE_COPY static int mkv_take_clue(mkv_clues *left, int kind, uint32_t *clue) {
    MKV_REQUIRE(left->counts[kind]);
    left->counts[kind]--;
    *clue = *left->lists[kind]++;
    return 1;
}

/* What the pass over the ids keeps. */
typedef struct mkv_walk {
    mkv_clues left;
    const mkv_mark *mark;
    uint32_t old_tool, in_function, function_id, last_leap;
    uint32_t rest_count, main_rest; /* how many ids wait, and how many of them are of the main part */
    uint8_t habits[MKV_PLACES];
} mkv_walk;

/* Returns the first mark at or after an address. It is mostly one or two on, which takes no branch to find. */
MKV_INLINE const mkv_mark *mkv_mark_at(const mkv_mark *mark, uint32_t at) {
    if (MKV_FOR_SPEED) mark += (mark[0].at < at) + (mark[1].at < at);
    while (MKV_RARELY(mark->at < at)) mark++;
    return mark;
}

/* Gives an id's place and its home. */
MKV_INLINE int mkv_find_home(mkv_view *v, mkv_walk *w, mkv_facts *id, uint32_t *place, uint32_t *home) {
    uint32_t header = v->words[id->at];
    uint32_t opcode = header >> 16 ? header & 0xFFFF : 0;
    if (opcode == MKV_OP_FUNCTION) {
        w->in_function = 1;
        MKV_REQUIRE(mkv_take_clue(&w->left, MKV_OLD_IDS, &w->function_id));
    } else if (opcode == MKV_OP_TYPE_ARRAY) {
        uint32_t words[MKV_HASHED_WORDS];
        mkv_first_words(v, id->at, words);
        mkv_facts *length = mkv_facts_of(v, words[3]);
        MKV_REQUIRE(length->has_old_id || mkv_take_clue(&w->left, MKV_OLD_IDS, &length->old_id));
        length->has_old_id = 1;
    }
    if (w->in_function && id->at && id->at < v->main_end) {
        w->mark = mkv_mark_at(w->mark, id->at);
        *home = MKV_FIRST_RESULT + mkv_window_hash(w->mark, w->function_id, w->old_tool) % MKV_RESULT_HOMES;
        *place = opcode == MKV_OP_FUNCTION             ? MKV_AT_FUNCTION
                 : opcode == MKV_OP_FUNCTION_PARAMETER ? MKV_AT_PARAMETER
                 : opcode == MKV_OP_VARIABLE           ? MKV_AT_LOCAL
                                                       : MKV_AT_RESULT;
    } else {
        uint32_t hash;
        *place = mkv_type_hash(v, id->at, &hash) ? MKV_AT_TYPE : opcode == MKV_OP_VARIABLE ? MKV_AT_GLOBAL : MKV_AT_OTHER;
        *home = MKV_FIRST_TYPE + hash % MKV_TYPE_HOMES;
        id->hash = hash;
    }
    return 1;
}

/* Gives an id its number from its predicted source, or for an exception from the one that the body names. */
MKV_INLINE int mkv_number_id(mkv_view *v, mkv_walk *w, mkv_bits *bits, uint32_t x, int is_exception) {
    mkv_facts *id = &v->facts[x];
    uint32_t place, home;
    MKV_REQUIRE(mkv_find_home(v, w, id, &place, &home));
    uint32_t predicted = id->named && place != MKV_AT_TYPE ? (uint32_t)MKV_FROM_NAME : w->habits[place];
    uint32_t source = predicted;
    if (MKV_RARELY(is_exception)) {
        source = mkv_read(bits, MKV_SOURCE_BITS);
        if (place >= MKV_AT_FUNCTION && source <= MKV_FROM_REST) w->habits[place] = (uint8_t)source;
    }
    if ((source == MKV_FROM_NEAR ? predicted : source) == MKV_FROM_NAME) home = MKV_FIRST_NAMED + id->slot;
    uint32_t number = mkv_free_from(v, home);
    if (source == MKV_FROM_REST) {
        v->rest[w->rest_count++] = x;
        w->main_rest += id->at && id->at < v->main_end;
        return 1;
    }
    if (source == MKV_FROM_CLUE) {
        MKV_REQUIRE(mkv_take_clue(&w->left, MKV_STRIPPED, &number));
    } else if (source == MKV_FROM_NEAR) {
        MKV_REQUIRE(mkv_add_signed(bits, MKV_NEAR_ORDER, &number));
    } else if (source == MKV_FROM_BITS) {
        number = mkv_read(bits, place == MKV_AT_TYPE ? MKV_TYPE_BITS : MKV_NUMBER_BITS);
    } else if (source > MKV_FROM_BITS) {
        MKV_REQUIRE(source == MKV_FROM_LEAP && mkv_add_signed(bits, MKV_LEAP_ORDER, &w->last_leap));
        number = w->last_leap;
    }
    mkv_take_number(v, id, number);
    return 1;
}

/* A run is one more than the ids before the next exception, or 0 if there is none. Passes one id of it. */
MKV_INLINE int mkv_pass_id(mkv_bits *bits, uint32_t order, uint32_t *run) {
    if (MKV_RARELY(*run == 1)) return mkv_read_wide(bits, order, run);
    *run -= *run != 0;
    return 1;
}

/* Numbers ids from the i-th on for as long as they are plain results in a function with their predicted numbers, as
 * most are, and returns how many. It does just what mkv_number_id would, with less to ask. */
MKV_OUTLINE uint32_t mkv_number_results(mkv_view *v, mkv_walk *w, uint32_t first, uint32_t end) {
    const uint32_t function_id = w->function_id;
    const uint32_t main_end = v->main_end;
    const mkv_mark *mark = w->mark;
    uint64_t *taken = v->taken;
    uint32_t highest = v->highest;
    uint32_t i = first;
    for (; i < end; i++) {
        mkv_facts *id = &v->facts[v->order[i]];
        if (id->at - 1 >= main_end - 1 || id->named) break; /* an address of 0 wraps, and so stops it too */
        uint32_t opcode = v->words[id->at] & 0xFFFF;
        int is_function_or_parameter = opcode - MKV_OP_FUNCTION < 2;
        if (is_function_or_parameter || opcode == MKV_OP_VARIABLE || opcode == MKV_OP_TYPE_ARRAY) break;
        mark = mkv_mark_at(mark, id->at);
        uint32_t number = MKV_FIRST_RESULT + mkv_window_hash(mark, function_id, w->old_tool) % MKV_RESULT_HOMES;
        uint64_t open = ~taken[number / 64] >> number % 64;
        if (!open) break;
        number += mkv_lowest_bit(open);
        taken[number / 64] |= (uint64_t)1 << number % 64;
        highest = number > highest ? number : highest;
        id->number = number;
    }
    w->mark = mark;
    v->highest = highest;
    return i - first;
}

/* Numbers the ids that have waited. Each is predicted to have the first free number above the one before. */
static int mkv_number_rest(mkv_view *v, const mkv_walk *w, mkv_bits *bits) {
    uint32_t number = 0;
    uint32_t run;
    MKV_REQUIRE(mkv_read_wide(bits, MKV_REST_RUN_ORDER, &run));
    for (uint32_t i = 0; i < w->rest_count; i++) { /* those of the main part come last */
        number = mkv_free_from(v, number + 1);
        MKV_REQUIRE(run != 1 || mkv_add_signed(bits, MKV_REST_ORDER, &number));
        MKV_REQUIRE(mkv_pass_id(bits, MKV_REST_RUN_ORDER, &run));
        mkv_take_number(v, &v->facts[v->rest[(i + w->main_rest) % w->rest_count]], number);
    }
    return !run;
}

/* Reads all that follows the clues. It leaves each id's number in its facts. */
MKV_OUTLINE int mkv_read_canonical(mkv_view *v, mkv_bits *bits, const mkv_clues *clues, uint32_t *bound) {
    uint8_t habit = clues->counts[MKV_STRIPPED] ? MKV_FROM_CLUE : MKV_FROM_HASH;
    uint8_t of_globals = clues->counts[MKV_STRIPPED] ? MKV_FROM_CLUE : MKV_FROM_REST;
    uint32_t old_tool = mkv_read(bits, 1);
    mkv_walk w = {*clues, v->marks + 1, old_tool, 0, 0, 0, 0, 0,
                  {MKV_FROM_HASH, MKV_FROM_HASH, habit, habit, habit, of_globals, MKV_FROM_REST}};
    mkv_mark_instructions(v, old_tool);
    memset(v->taken, 0, MKV_CANONICAL_TAKEN * sizeof(uint64_t));
    v->highest = 0;

    uint32_t run;
    MKV_REQUIRE(mkv_read_wide(bits, MKV_RUN_ORDER, &run));
    for (uint32_t i = 0; i < v->id_count; i++) {
        if (MKV_FOR_SPEED && w.in_function) {
            uint32_t done = mkv_number_results(v, &w, i, i + mkv_min(run - 1, v->id_count - i));
            run -= run ? done : 0;
            i += done;
            if (i == v->id_count) break;
        }
        MKV_REQUIRE(mkv_number_id(v, &w, bits, v->order[i], run == 1));
        MKV_REQUIRE(mkv_pass_id(bits, MKV_RUN_ORDER, &run));
    }
    MKV_REQUIRE(!run && !w.left.counts[MKV_OLD_IDS] && !w.left.counts[MKV_STRIPPED] && mkv_number_rest(v, &w, bits));
    *bound = v->highest + 1;
    return mkv_add_signed(bits, 0, bound);
}

/* ---- A model's form in memory, and what loading one of either coding takes ---- */

#ifndef MARKV_NO_MARKOV
/* ======== markov/model/model.h ======== */

/* A model as it lies in its workspace. Its tables are prefix codes over five alphabets; its shapes are common
 * instructions; and it says a little of each opcode. Loading lays these out for the decoder's sake, and after that
 * nothing changes them, so threads can share a model.
 *
 * Format: The model file. */

/* The roots: the tables that all others descend from, each with its alphabet. */
enum { MKV_SHAPES, MKV_OPERANDS, MKV_NUMBERS, MKV_TEXTS, MKV_MOVES, MKV_ROOTS };

enum { /* the fixed tables, or the first of each set of them */
    MKV_AT_START = 5, MKV_AFTER_BREAK, MKV_AFTER_BASE_COPY, MKV_AFTER_ODDITY,
    MKV_HEADER_WORD = 9,
    MKV_PLAIN_TYPE = 12, MKV_PLAIN_RESULT, MKV_PLAIN_OPERAND,
    MKV_PATCH_LITERAL = 15, MKV_PATCH_RESULT, MKV_PATCH_OTHER,
    MKV_PATCH_ID = 18,
    MKV_PLAIN_OPCODE = 32, MKV_PLAIN_COUNT, MKV_BOUND_EXCESS,
    MKV_COPY_SOURCE = 35,
    MKV_COPY_RUN = 41,
    MKV_MATCH_SOURCE = 47,
    MKV_NUMBER_RUN = 50,
    MKV_NUMBER_MOVE = 100,
    MKV_TEXT_AFTER = 225,
    MKV_FIXED_TABLES = 353
};

enum { /* the kinds of symbols */
    MKV_LITERAL, MKV_DECIMAL, MKV_OFFSET, MKV_TEXT, /* operands that are not ids */
    MKV_NEW, MKV_FORWARD, MKV_RANK, MKV_FRESH, MKV_NEAR, MKV_BACK, MKV_SIBLING, MKV_INFERRED, MKV_DESCRIPTOR, /* ids */
    MKV_NUMBER,
    MKV_MATCH, MKV_COUNTER, MKV_WORD,                      /* pieces of text */
    MKV_GAP, MKV_HOLE, MKV_JUMP, MKV_SHIFTED, MKV_ABSOLUTE /* moves */
};

/* In each alphabet, values of up to this many bits have a symbol each. */
enum { MKV_OPERAND_DIRECT = 3, MKV_NUMBER_DIRECT = 6, MKV_TEXT_DIRECT = 4, MKV_MOVE_DIRECT = 3 };

/* The bits of a float. */
#define MKV_FLOAT_SIGN 31u
#define MKV_FLOAT_FRACTION 23u
#define MKV_FLOAT_BIAS 127u

enum { /* the alphabet of shapes */
    MKV_PLAIN = 1, MKV_LOOSE_WORD, MKV_BREAK, MKV_COPY_BACK, MKV_COPY_ONWARD, MKV_COPY_FROM_BASE, MKV_FIRST_SHAPE
};

enum { /* the classes, and the lists that follow theirs */
    MKV_VALUE, MKV_LABEL, MKV_FUNCTION, MKV_GLOBAL, MKV_LOCAL, MKV_PARAMETER, MKV_INTEGER, MKV_CONSTANT, MKV_TYPE,
    MKV_POINTER, MKV_STRUCT, MKV_IMPORT, MKV_STRING, MKV_NOTE, MKV_CLASSES, MKV_NO_CLASS = MKV_CLASSES,
    MKV_USED_VALUES = 14, MKV_PENDING_VALUES, MKV_PENDING_LABELS,
    MKV_NO_LIST, /* takes the ids that have descriptors, and is never read */
    MKV_LISTS
};

enum { MKV_NO_SCOPE, MKV_FUNCTION_SCOPE, MKV_NAMES_SCOPE, MKV_DECORATIONS_SCOPE };

enum { /* the rules by which a result's type is inferred */
    MKV_NO_RULE,
    MKV_AS_FIRST, MKV_AS_SECOND, MKV_AS_THIRD, /* the type of that argument */
    MKV_AS_LOAD, MKV_AS_EXTRACT, MKV_AS_ACCESS, MKV_AS_POINTER_ACCESS, MKV_AS_FUNCTION, MKV_AS_PARAMETER,
    MKV_RULES
};

/* A code is decoded by lookups: arrays of 16-bit slots that the next bits index. They are kept small, since
 * every slot is as likely as any other, and a miss in the cache costs more than a second lookup. A slot is
 *
 *     symbol << 4 | length                     for a code word that ends here, or
 *     link << 8 | length << 4 | MKV_LINK       for a longer one or an escape. The links are before the slots.
 *
 * An mkv_lookup is the slots' offset in the model, in words, times 64, plus the shift that leaves the index. */
typedef uint32_t mkv_lookup;

#define MKV_SLOT_FIELD 4u /* the bits of a slot's length */
#define MKV_SLOT_MASK 15u
#define MKV_LINK 15u        /* in place of a length, which is at most MKV_INDEX_BITS */
#define MKV_INDEX_BITS 8u   /* the most that one lookup takes */
#define MKV_LOOKUP_SHIFT 6u /* the bits of an mkv_lookup's shift */
#define MKV_LOOKUP_MASK 63u

typedef struct mkv_symbol {
    uint32_t value;   /* Least, until its extra bits are added. For a Word, its offset in the vocabulary. */
    uint8_t extra;    /* how many bits follow it */
    uint8_t kind;
    uint8_t list;     /* for a Word, its length */
    uint8_t position; /* only in a step of a shape */
} mkv_symbol;

/* A step with this for `extra` has a table, whose lookup is its `value`. */
enum { MKV_FROM_TABLE = 255 };

enum { MKV_TYPED_RESULT = 2 }; /* the position of a result that comes after its type */

typedef struct mkv_traits {
    uint8_t result;     /* its position, or 0 */
    uint8_t selector;   /* the position of a literal that decides what follows, or 0 */
    uint8_t rule;
    uint8_t scope;
    uint8_t classes[2]; /* of the result: before the first function, and from there on */
} mkv_traits;

typedef struct mkv_opcode {
    uint16_t opcode;
    mkv_traits traits;
    uint16_t after_copy, mask, text, name; /* tables */
} mkv_opcode;

enum { MKV_TAG_MAPPED_BIT = 6, MKV_TAG_ID_BIT = 7 }; /* the first marks all that a copy cannot take as it is */

enum { /* what a word of a program is */
    MKV_TAG_LITERAL, /* or a header */
    MKV_TAG_LOOSE,
    MKV_TAG_TEXT = 1 << MKV_TAG_MAPPED_BIT,
    MKV_TAG_KNOWN = 1 << MKV_TAG_ID_BIT | 1 << MKV_TAG_MAPPED_BIT,
    MKV_TAG_NEW,
    MKV_TAG_FORWARD /* plus the class */
};

enum {
    MKV_TEMPLATE = 4,         /* the words that a shape has ready */
    MKV_NEAR_STEPS = 4,       /* the steps that fit in a shape */
    MKV_MOST_STEPS = 15,
    MKV_DIRECT_OPCODES = 512, /* those below are found with no search */
    MKV_MOST_DESCRIPTORS = 1023,
    MKV_LONGEST_WORD = 64
};

#define MKV_BUCKET_SHIFT 22u /* leaves the top bits of a hash */
#define MKV_BUCKETS (1u << (32 - MKV_BUCKET_SHIFT))

/* A shape is compiled into one cache line. Its header and first literals go in a template, a New result takes no
 * step, and the steps that remain are in the order of reading. A shape with a Count has a header of no length,
 * the Count for its next word, and its steps as in the file. */
typedef struct mkv_shape {
    uint32_t words[MKV_TEMPLATE];
    mkv_lookup next;    /* the table of the shape after it */
    uint32_t far_steps; /* if there are too many to be near, their offset in the model */
    mkv_traits traits;
    uint8_t step_count;
    uint8_t new_result; /* its position; if there is none, the length, where a write does no harm */
    mkv_symbol near_steps[MKV_NEAR_STEPS];
} mkv_shape;

#endif
#ifndef MARKV_NO_QUICK
/* ======== quick/model.h ======== */

/* A model of the quick coding as it lies in its workspace. Cache decides the speed, so every code is one flat lookup
 * of 16-bit cells, and what the next lookup waits on is kept apart from what it does not.
 *
 * Format: The quick model; Steps. */

/* A step makes one word: word = register[read] + value, and then register[write] = word. From the low bits up it holds
 * the value in 32, and read, write and the tag in 8 each. The top byte is not part of it, and may hold anything. */
typedef uint64_t mkv_step;

enum { MKV_READ_AT = 32, MKV_WRITE_AT = 40, MKV_TAG_AT = 48, MKV_EXTRA_AT = 56 };

enum { /* the bits of a step's tag */
    MKV_STEP_MOVE = 0x07,
    MKV_STEP_SPECIAL = 0x40, /* a string, or with the next a definition */
    MKV_STEP_ID = 0x80,
    MKV_STEP_DEFINITION = MKV_STEP_SPECIAL | MKV_STEP_ID
};

MKV_INLINE uint8_t mkv_write_of(mkv_step s) { return (uint8_t)(s >> MKV_WRITE_AT); }
MKV_INLINE uint8_t mkv_tag_of(mkv_step s) { return (uint8_t)(s >> MKV_TAG_AT); }
/* The same fields, each by a load of its own, which spares the hottest loop its shifts. The test is a constant. */
MKV_INLINE size_t mkv_offset_of(uint32_t bit, size_t size) {
    const uint16_t one = 1;
    return *(const uint8_t *)&one ? bit / 8 : sizeof(mkv_step) - size - bit / 8;
}

MKV_INLINE uint8_t mkv_byte_of(const mkv_step *s, uint32_t bit) { return ((const uint8_t *)s)[mkv_offset_of(bit, 1)]; }

MKV_INLINE uint32_t mkv_value_of(const mkv_step *s) {
    uint32_t value;
    memcpy(&value, (const uint8_t *)s + mkv_offset_of(0, sizeof value), sizeof value);
    return value;
}

/* Makes a step give this word, by reading register 0, which an encoder leaves at zero. */
MKV_INLINE void mkv_make_constant(mkv_step *s, uint32_t word) {
    ((uint8_t *)s)[mkv_offset_of(MKV_READ_AT, 1)] = 0;
    memcpy((uint8_t *)s + mkv_offset_of(0, sizeof word), &word, sizeof word);
}

/* Returns all ones for a step whose word is a name, and otherwise 0. */
MKV_INLINE uint32_t mkv_id_mask(const mkv_step *s) {
    return ((const int8_t *)s)[mkv_offset_of(MKV_TAG_AT, 1)] < 0 ? UINT32_MAX : 0;
}

MKV_INLINE int mkv_is_definition(mkv_step s) { return mkv_tag_of(s) >= MKV_STEP_DEFINITION; }

enum {
    MKV_REGISTERS = 256,
    MKV_REGISTER_CLASSES = 32, /* in each group of registers: zeros, starts, last definitions, last uses */
    MKV_ID_CLASSES = 16,
    MKV_FIRST_NAME = 256, /* those below it are fixed by the model */
    MKV_SHAPE_STEPS = 8,
    MKV_QUICK_WORD = 32 /* the bytes of the longest word */
};

enum { MKV_QUICK_SHAPES, MKV_QUICK_TEXT, MKV_QUICK_STEPS, MKV_QUICK_ROOTS = 5 }; /* the last three are all of steps */

enum { /* the kinds of copy, whose symbols come before the shapes' */
    MKV_COPY_FAR, MKV_COPY_AGAIN, MKV_COPY_BASE_ONWARD, MKV_COPY_BASE_ABREAST, MKV_QUICK_COPY_KINDS,
    MKV_FIRST_QUICK_SHAPE = 1 + 2 * MKV_QUICK_COPY_KINDS
};

enum { /* the kinds of piece that are not words, and the alphabet of text */
    MKV_PIECE_MATCH, MKV_PIECE_PREFIX, MKV_PIECE_STRINGS, MKV_PIECE_ONWARD, MKV_PIECE_COUNTER, MKV_PIECE_KINDS,
    MKV_END_OF_TEXT = 1,
    MKV_FIRST_PIECE = 2,
    MKV_PIECE_DIRECT = 4, /* values of up to this many bits have a symbol each */
    MKV_PIECE_SYMBOLS = 44,
    MKV_FIRST_QUICK_WORD = MKV_FIRST_PIECE + MKV_PIECE_KINDS * MKV_PIECE_SYMBOLS
};

enum { /* the contexts, or the first of each set of them */
    MKV_AT_FIRST_SHAPE = 0,
    MKV_AFTER_QUICK_COPY = 1,
    MKV_AT_FIRST_PIECE = 5,
    MKV_PATCH_OF = 6,
    MKV_PATCH_OF_MOVE = 38,
    MKV_FRAME_WORD = 39, /* version, generator and schema */
    MKV_FRAME_EXCESS = 42,
    MKV_COPY_LENGTH = 43,
    MKV_COPY_PLACE = 51,
    MKV_PATCH_GAP = 55,
    MKV_PIECE_SOURCE = 59,
    MKV_CONTEXTS = 63
};

/* A table is known by where its cells start, above the shift that leaves their index of a 64-bit window. A cell is a
 * symbol above the length of its code word. The two cells before them hold the parent, or 0 for a root. */
typedef uint32_t mkv_cells_at;

enum { MKV_CELL_SHIFT_BITS = 6, MKV_CELL_LENGTH_BITS = 4, MKV_CELL_LENGTH = 15, MKV_PARENT_CELLS = 2 };

typedef struct mkv_quick_shape {
    mkv_cells_at next;
    uint16_t steps, opens; /* how many */
} mkv_quick_shape;

/* An open step is its table, above its position in the shape. */
enum { MKV_POSITION_BITS = 3 };

typedef struct mkv_opens {
    uint32_t of[MKV_SHAPE_STEPS];
} mkv_opens;

typedef struct mkv_template {
    mkv_step steps[MKV_SHAPE_STEPS];
} mkv_template;

typedef struct mkv_text_word {
    mkv_cells_at next;
    uint16_t at; /* in the vocabulary, in units of two bytes */
    uint8_t length;
    uint8_t ends; /* 1 if it ends a string */
} mkv_text_word;

typedef struct mkv_quick_model {
    const uint16_t *cells;
    mkv_step *symbols; /* with the number of extra bits in the top byte */
    mkv_quick_shape *shapes; /* these three by symbol */
    mkv_template *templates;
    mkv_opens *opens;
    mkv_text_word *words;
    uint8_t *vocabulary; /* with room to read the longest word from any */
    mkv_cells_at contexts[MKV_CONTEXTS];
} mkv_quick_model;

#endif
/* ======== model/model.h ======== */

/* A loaded model. It is of one coding, whose tables lie after it in its workspace. Nothing changes it once it is
 * loaded, so threads can share it. */

struct markv_model {
    uint32_t id, coding, base_count;
    mkv_body *bases;
    mkv_crc crc;
#ifndef MARKV_NO_QUICK
    mkv_quick_model quick;
#endif
#ifndef MARKV_NO_MARKOV
    uint32_t opcode_count, descriptor_count;
    mkv_lookup *tables;
    mkv_symbol *alphabets[MKV_ROOTS]; /* but for that of shapes */
    mkv_shape *shapes;                /* by symbol */
    mkv_opcode *opcodes;
    uint32_t *descriptors; /* their hashes, in order */
    uint8_t *vocabulary;   /* the single bytes, the words, and room to read MKV_LONGEST_WORD from any */
    mkv_opcode unlisted, direct[MKV_DIRECT_OPCODES];
    uint16_t first_descriptor[MKV_BUCKETS];
#endif
};

uint32_t markv_model_id(const markv_model *model) { return model->id; }

MKV_SMALLEST_BEGIN
/* ======== model/loader.h ======== */

/* The state of loading a model, and the format's limits on one. The file is read twice by the same code: to
 * measure, when the model and every array are NULL, and then to load. Rules that need what was read before are
 * checked only the second time.
 *
 * Format: The model file: Sections. */

#define MKV_LARGEST_MODEL (1u << 26) /* the bytes of its file, and of all its bases once decoded */
#define MKV_MOST_TABLES 16384u
#define MKV_MOST_CODE_ENTRIES (1u << 20) /* in all tables together */
#define MKV_MOST_OPCODES 4096u
#define MKV_MOST_CASES 16384u /* of all opcodes together */
#define MKV_MOST_COMMON_VALUES 1023u
#define MKV_MOST_SHAPES 4089u
#define MKV_BYTE_WORDS 256u /* the vocabulary starts with each byte alone */
#define MKV_MOST_WORDS 3500u
#define MKV_MOST_BASES 1023u

#define MKV_SYMBOL_BITS 12u
#define MKV_MOST_SYMBOLS (1u << MKV_SYMBOL_BITS) /* in an alphabet */

typedef struct mkv_table {
    uint32_t *escape; /* the link to its parent, if it has one */
    uint16_t parent, root, last_symbol;
} mkv_table;

typedef struct mkv_loader {
    mkv_bits bits;
    mkv_arena arena;
    markv_model *model;
    uint32_t table_count, entry_count, case_count;
#ifndef MARKV_NO_MARKOV
    mkv_table *tables;
    uint32_t symbol_counts[MKV_ROOTS];
#endif
} mkv_loader;

/* Reads the count with which each section starts. */
MKV_ONE_COPY static uint32_t mkv_read_count(mkv_loader *l) { return mkv_read(&l->bits, 16); }

/* ======== model/sections.h ======== */

/* The parts of a model's file that both codings have: prefix codes, the layouts of opcodes, and bases.
 *
 * Format: The model file: Sections. */

#define MKV_LENGTH_BITS 4u /* of a code word's length */
#define MKV_LONGEST_CODE 15u
#define MKV_MOST_PARENTS 4 /* from a table to its root */

/* A code's entries in the order of their code words, each with its length above its symbol. */
typedef struct mkv_code {
    uint16_t entries[MKV_MOST_SYMBOLS];
    uint32_t count;
    uint32_t next; /* the first entry that is in no lookup yet */
    uint32_t last_symbol;
    uint32_t *escape; /* the link that its escape is to have */
} mkv_code;

/* Returns how much of all possible bits starts with a word of some length, counted in the longest words. */
static uint32_t mkv_space(uint32_t length) { return 1u << (MKV_LONGEST_CODE - length); }

static uint32_t mkv_entry_length(const mkv_code *code, uint32_t i) {
    return (uint32_t)code->entries[i] >> MKV_SYMBOL_BITS;
}

/* The file has the entries in order of symbol. A first pass counts each length, and a second sorts by length. */
static int mkv_read_code(mkv_loader *l, mkv_code *code) {
    uint32_t count = mkv_read(&l->bits, MKV_SYMBOL_BITS) + 1;
    uint32_t entry_bits = mkv_read(&l->bits, 4) + MKV_LENGTH_BITS; /* a gap and a length */
    code->count = count;
    mkv_bits again = l->bits;
    l->entry_count += count;
    MKV_REQUIRE(l->entry_count <= MKV_MOST_CODE_ENTRIES);

    uint32_t starts[MKV_LONGEST_CODE + 2] = {0};
    uint32_t space = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t length = mkv_read(&l->bits, entry_bits) % (1u << MKV_LENGTH_BITS);
        starts[length + 1]++;
        space += mkv_space(length);
    }
    MKV_REQUIRE(space == mkv_space(0));
    for (uint32_t length = 1; length <= MKV_LONGEST_CODE; length++) starts[length] += starts[length - 1];

    uint32_t symbol = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t entry = mkv_read(&again, entry_bits);
        uint32_t length = entry % (1u << MKV_LENGTH_BITS);
        symbol += entry >> MKV_LENGTH_BITS;
        MKV_REQUIRE(symbol < MKV_MOST_SYMBOLS);
        code->entries[starts[length]++] = (uint16_t)(length << MKV_SYMBOL_BITS | symbol);
        symbol++;
    }
    code->last_symbol = symbol - 1;
    return 1;
}

static uint32_t mkv_read_index(mkv_loader *l) { return mkv_read(&l->bits, mkv_len(l->table_count - 1)); }

/* Layouts and cases are for encoders: they are checked and passed over. */
#define MKV_FEWEST_ROLES 2u /* in a layout */
#define MKV_ROLES 13u

static int mkv_skip_layout(mkv_loader *l) {
    uint32_t count = mkv_read(&l->bits, 5) + MKV_FEWEST_ROLES;
    while (count--) MKV_REQUIRE(mkv_read(&l->bits, 4) < MKV_ROLES);
    return 1;
}

static int mkv_pass_layouts(mkv_loader *l, uint32_t selector) {
    MKV_REQUIRE(mkv_skip_layout(l));
    uint32_t cases = selector ? mkv_read_count(l) : 0;
    l->case_count += cases;
    MKV_REQUIRE(l->case_count <= MKV_MOST_CASES);
    for (; cases; cases--) {
        l->bits.position += 32; /* the selector's value */
        MKV_REQUIRE(mkv_skip_layout(l));
    }
    return 1;
}

#define MKV_BASE_ITEM 8u /* the bytes that give a base's size and the length of its body */

/* Reads the last section, and copies all that follows it into the workspace, so that the file is not needed afterwards.
 * That is `words_size` bytes of words and then the bodies of the bases. The copy has room for `before` and `after`
 * bytes around it, and is given in `copy`. */
MKV_ONE_COPY static int mkv_read_bases(mkv_loader *l, uint32_t words_size, uint32_t before, uint32_t after, uint8_t **copy) {
    uint32_t count = mkv_read_count(l);
    MKV_REQUIRE(count <= MKV_MOST_BASES);
    markv_bytes rest = mkv_bytes(l->bits.data, l->bits.size);
    markv_bytes part;
    MKV_REQUIRE(mkv_cut(&rest, mkv_bytes_read(&l->bits) + MKV_BASE_ITEM * count, &part));
    mkv_body *bases = (mkv_body *)mkv_allot(&l->arena, count * sizeof(mkv_body));
    *copy = (uint8_t *)mkv_allot(&l->arena, before + (uint64_t)rest.size + after);
    if (l->model) {
        rest.data = (const uint8_t *)memcpy(*copy + before, rest.data, rest.size);
        l->model->bases = bases;
        l->model->base_count = count;
    }
    MKV_REQUIRE(mkv_cut(&rest, words_size, &part));
    uint64_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        mkv_body base;
        base.size = mkv_read(&l->bits, 32);
        total += base.size;
        MKV_REQUIRE(mkv_cut(&rest, mkv_read(&l->bits, 32), &base.bytes));
        if (!l->model) continue;
        base.form = MKV_FORM(l->model->coding, MKV_NO_BASE);
        bases[i] = base;
    }
    return total <= MKV_LARGEST_MODEL && !rest.size;
}

MKV_SMALLEST_END

/* ---- The Markov coding. Only model/load.h and coding.h call it. ---- */

#ifndef MARKV_NO_MARKOV
/* ======== markov/model/symbols.h ======== */

/* Reading a symbol from a table, which is most of what decoding does. A long code word and an escape to the table's
 * parent are both a link to another lookup, so one loop serves for both. model.h shows what is in a slot.
 *
 * Format: The model file: Sections, Alphabets. */

MKV_INLINE uint32_t mkv_slot(const markv_model *m, mkv_lookup lookup, uint64_t window) {
    const uint16_t *halves = (const uint16_t *)(const void *)m;
    size_t first = (size_t)(lookup >> MKV_LOOKUP_SHIFT) * 2;
    return halves[first + (window >> (lookup & MKV_LOOKUP_MASK))];
}

/* Reads code words until one is no escape, and returns its symbol. At least 49 bits are then ahead.
 * The lookup goes by the bits ahead, so that it does not wait for the peek. */
MKV_INLINE uint32_t mkv_read_word(const markv_model *m, mkv_bits *bits, mkv_lookup lookup) {
    for (;;) {
        uint32_t slot = mkv_slot(m, lookup, bits->ahead);
        uint64_t window = mkv_peek(bits);
        if (!MKV_RARELY((slot & MKV_SLOT_MASK) == MKV_LINK)) {
            mkv_pass(bits, window, slot & MKV_SLOT_MASK);
            return slot >> MKV_SLOT_FIELD;
        }
        mkv_pass(bits, window, slot >> MKV_SLOT_FIELD & MKV_SLOT_MASK);
        uint32_t link = slot >> 2 * MKV_SLOT_FIELD;
        lookup = ((const mkv_lookup *)(const void *)m)[(lookup >> MKV_LOOKUP_SHIFT) - 1 - link];
    }
}

/* Reads a symbol, and adds its extra bits, at most 30, to its value. */
MKV_INLINE mkv_symbol mkv_read_value(const markv_model *m, mkv_bits *bits, uint32_t root, mkv_lookup lookup) {
    mkv_symbol symbol = m->alphabets[root][mkv_read_word(m, bits, lookup)];
    symbol.value += mkv_top_bits(bits->ahead, symbol.extra);
    mkv_pass(bits, bits->ahead, symbol.extra);
    return symbol;
}

/* An instruction's first word has its length above its opcode. */
MKV_INLINE uint32_t mkv_header(uint32_t length, uint32_t opcode) { return length << 16 | opcode; }
MKV_INLINE uint32_t mkv_length(uint32_t header) { return header >> 16; }
MKV_INLINE uint32_t mkv_opcode_in(uint32_t header) { return header & 0xFFFF; }

MKV_OUTLINE const mkv_opcode *mkv_search_opcode(const markv_model *m, uint32_t opcode) {
    uint32_t low = 0;
    uint32_t high = m->opcode_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (m->opcodes[middle].opcode == opcode) return &m->opcodes[middle];
        if (m->opcodes[middle].opcode < opcode) low = middle + 1;
        else high = middle;
    }
    return &m->unlisted;
}

MKV_INLINE const mkv_opcode *mkv_opcode_of(const markv_model *m, uint32_t header) {
    uint32_t opcode = mkv_opcode_in(header);
    return MKV_RARELY(opcode >= MKV_DIRECT_OPCODES) ? mkv_search_opcode(m, opcode) : &m->direct[opcode];
}

/* Returns the position of the operand that is read i-th, counting from 1. A result's type is read last, so that
 * it can be inferred from the others. */
MKV_INLINE uint32_t mkv_position(const mkv_traits *op, uint32_t i, uint32_t operands) {
    if (op->result != MKV_TYPED_RESULT) return i;
    return i < operands ? i + 1 : 1;
}

/* ======== markov/model/alphabets.h ======== */

/* The alphabets, which the format fixes and a model only adds to. Most symbols come in ranges: each small value has
 * its own, and larger ones share a symbol and are told apart by extra bits.
 *
 * Format: The model file: Alphabets. */

/* An alphabet grows at the end of the arena, so nothing else may be allotted until it is complete. */
static void mkv_add_symbol(mkv_loader *l, uint32_t root, uint32_t kind, uint32_t list, uint32_t value, uint32_t extra) {
    mkv_symbol symbol = {value, (uint8_t)extra, (uint8_t)kind, (uint8_t)list, 0};
    mkv_symbol *place = (mkv_symbol *)mkv_allot(&l->arena, sizeof symbol);
    if (place) *place = symbol;
    if (place && l->symbol_counts[root] == 0) l->model->alphabets[root] = place;
    l->symbol_counts[root]++;
}

typedef struct mkv_range {
    uint8_t kind;
    uint8_t lists; /* it is repeated for each */
    uint8_t width; /* the bits of its largest value */
} mkv_range;

/* The first range of an alphabet is a stand-in for the escape, and the last has no lists. */
#define MKV_ESCAPE_RANGE {0, 1, 0}
#define MKV_END_OF_RANGES {0, 0, 0}

static void mkv_add_ranges(mkv_loader *l, uint32_t root, uint32_t direct, const mkv_range *range) {
    for (; range->lists; range++) {
        for (uint32_t list = 0; list < range->lists; list++) {
            for (uint32_t v = 0; v < 1u << mkv_min(range->width, direct); v++)
                mkv_add_symbol(l, root, range->kind, list, v, 0);
            for (uint32_t t = direct; t < range->width; t++) {
                mkv_add_symbol(l, root, range->kind, list, 1u << t, t - 1);
                mkv_add_symbol(l, root, range->kind, list, 3u << (t - 1), t - 1);
            }
        }
    }
}

#define MKV_NEGATIVE_WIDTHS 24u
#define MKV_LEAST_EXPONENT 96u /* of a float with a symbol for its sign and exponent */
#define MKV_EXPONENTS 64u

/* Adds the literals that would take many bits as unsigned numbers: small negative ones, and floats. */
static void mkv_add_high_literals(mkv_loader *l) {
    for (uint32_t w = 0; w < MKV_NEGATIVE_WIDTHS; w++)
        mkv_add_symbol(l, MKV_OPERANDS, MKV_LITERAL, 0, UINT32_MAX << w, w ? w - 1 : 0);
    for (uint32_t sign = 0; sign <= 1; sign++) {
        for (uint32_t i = 0; i < MKV_EXPONENTS; i++) {
            uint32_t least = sign << MKV_FLOAT_SIGN | (MKV_LEAST_EXPONENT + i) << MKV_FLOAT_FRACTION;
            mkv_add_symbol(l, MKV_OPERANDS, MKV_LITERAL, 0, least, MKV_FLOAT_FRACTION);
        }
    }
}

/* The model's common values follow. */
static void mkv_start_operands(mkv_loader *l, uint32_t descriptor_count) {
    static const mkv_range literals[] = {MKV_ESCAPE_RANGE, {MKV_LITERAL, 1, 32}, MKV_END_OF_RANGES};
    static const mkv_range others[] = {
        {MKV_DECIMAL, 9, 20},
        {MKV_OFFSET, 3, 16},
        {MKV_TEXT, 1, 0},
        {MKV_NEW, 1, 0},
        {MKV_FORWARD, MKV_CLASSES, 0},
        {MKV_RANK, MKV_NO_LIST, 8}, /* every list before that one */
        {MKV_FRESH, MKV_CLASSES, 4},
        {MKV_NEAR, MKV_CLASSES, 10},
        {MKV_BACK, 1, 29},
        {MKV_SIBLING, 3, 8},
        {MKV_INFERRED, 1, 0},
        MKV_END_OF_RANGES};
    mkv_add_ranges(l, MKV_OPERANDS, MKV_OPERAND_DIRECT, literals);
    mkv_add_high_literals(l);
    mkv_add_ranges(l, MKV_OPERANDS, MKV_OPERAND_DIRECT, others);
    for (uint32_t i = 0; i < descriptor_count; i++) mkv_add_symbol(l, MKV_OPERANDS, MKV_DESCRIPTOR, 0, i, 0);
}

/* The words of the vocabulary follow. */
static void mkv_start_other_alphabets(mkv_loader *l) {
    static const mkv_range numbers[] = {MKV_ESCAPE_RANGE, {MKV_NUMBER, 1, 32}, MKV_END_OF_RANGES};
    static const mkv_range moves[] = {
        MKV_ESCAPE_RANGE,
        {MKV_GAP, 8, 10},
        {MKV_HOLE, 2, 3},
        {MKV_JUMP, 2, 20},
        {MKV_SHIFTED, 2, 10},
        {MKV_ABSOLUTE, 2, 32},
        MKV_END_OF_RANGES};
    static const mkv_range texts[] = {MKV_ESCAPE_RANGE, {MKV_MATCH, 3, 18}, {MKV_COUNTER, 1, 6}, MKV_END_OF_RANGES};
    mkv_add_ranges(l, MKV_NUMBERS, MKV_NUMBER_DIRECT, numbers);
    mkv_add_ranges(l, MKV_MOVES, MKV_MOVE_DIRECT, moves);
    mkv_add_ranges(l, MKV_TEXTS, MKV_TEXT_DIRECT, texts);
    for (uint32_t byte = 0; byte < MKV_BYTE_WORDS; byte++) mkv_add_symbol(l, MKV_TEXTS, MKV_WORD, 1, byte, 0);
}

/* ======== markov/model/tables.h ======== */

/* Loading the tables. The file gives each a parent, and the lengths of a canonical prefix code, from which its
 * lookups are built. An escape leads to the parent, which may come later in the file, so escapes are filled in
 * last.
 *
 * Format: The model file: Sections, Fixed tables. */

/* Returns how many bits index the lookup for the next entries that share their first `depth` bits. That gives at
 * most four slots for each of them, so memory is linear in the file. */
static uint32_t mkv_index_bits(const mkv_code *code, uint32_t depth) {
    uint32_t count = 0;
    uint32_t longest = 0;
    for (uint32_t space = 0; space < mkv_space(depth); count++) {
        longest = mkv_entry_length(code, code->next + count);
        space += mkv_space(longest);
    }
    if (count == 1) return 1; /* C has no shift by 64 */
    return mkv_min(mkv_min(longest - depth, mkv_len(count) + 1), MKV_INDEX_BITS);
}

/* Builds that lookup, after those that it links to. The link of an escape is left as 0. */
static mkv_lookup mkv_build_lookup(mkv_loader *l, mkv_code *code, uint32_t depth) {
    uint16_t slots[1 << MKV_INDEX_BITS];
    mkv_lookup links[1 << MKV_INDEX_BITS];
    uint32_t link_count = 0;
    uint32_t index_bits = mkv_index_bits(code, depth);
    uint32_t slot_count = 1u << index_bits;
    for (uint32_t i = 0; i < slot_count;) {
        uint32_t length = mkv_entry_length(code, code->next) - depth;
        uint32_t symbol = 0;
        mkv_lookup link = 0;
        if (length > index_bits) {
            length = index_bits;
            link = mkv_build_lookup(l, code, depth + length);
        } else {
            symbol = code->entries[code->next++] % MKV_MOST_SYMBOLS;
        }
        uint32_t slot = symbol << MKV_SLOT_FIELD | length;
        if (symbol == 0) {
            slot = link_count << 2 * MKV_SLOT_FIELD | length << MKV_SLOT_FIELD | MKV_LINK;
            links[link_count++] = link;
        }
        for (uint32_t end = i + (slot_count >> length); i < end; i++) slots[i] = (uint16_t)slot;
    }

    uint32_t offset = (uint32_t)(l->arena.used / sizeof(mkv_lookup)) + link_count;
    mkv_lookup *place = (mkv_lookup *)mkv_allot(&l->arena, link_count * sizeof *links + slot_count * sizeof *slots);
    if (place) {
        for (; link_count--; place++) {
            *place = links[link_count];
            if (*place == 0) code->escape = place;
        }
        memcpy(place, slots, slot_count * sizeof *slots);
    }
    return offset << MKV_LOOKUP_SHIFT | (64 - index_bits);
}

static int mkv_is_under(const mkv_loader *l, uint32_t table, uint32_t root) {
    return table < l->table_count && (!l->model || l->tables[table].root == root);
}

static uint32_t mkv_fixed_root(uint32_t table) {
    if (table < MKV_ROOTS) return table;
    if (table < MKV_HEADER_WORD) return MKV_SHAPES;
    if (table < MKV_PLAIN_OPCODE) return MKV_OPERANDS;
    if (table < MKV_NUMBER_MOVE) return MKV_NUMBERS;
    if (table < MKV_TEXT_AFTER) return MKV_MOVES;
    return MKV_TEXTS;
}

/* Finds each table's root, and gives a table with no code the lookup of the one that it stands for. */
static int mkv_root_tables(mkv_loader *l) {
    mkv_lookup *lookups = l->model->tables;
    for (uint32_t i = 0; i < l->table_count; i++) {
        uint32_t root = i;
        for (int step = 0; step < MKV_MOST_PARENTS; step++) {
            root = l->tables[root].parent;
            if (!lookups[i]) lookups[i] = lookups[root];
        }
        MKV_REQUIRE(root < MKV_ROOTS && (i >= MKV_FIXED_TABLES || root == mkv_fixed_root(i)));
        l->tables[i].root = (uint16_t)root;
    }
    return 1;
}

static int mkv_read_tables(mkv_loader *l) {
    mkv_code code;
    l->table_count = mkv_read_count(l);
    MKV_REQUIRE(l->table_count >= MKV_FIXED_TABLES && l->table_count <= MKV_MOST_TABLES);
    mkv_lookup *lookups = (mkv_lookup *)mkv_allot(&l->arena, l->table_count * sizeof(mkv_lookup));
    l->tables = (mkv_table *)mkv_allot(&l->arena, l->table_count * sizeof(mkv_table));
    for (uint32_t i = 0; i < l->table_count; i++) {
        uint32_t parent = mkv_read_index(l);
        uint32_t has_code = mkv_read(&l->bits, 1);
        MKV_REQUIRE(i < MKV_ROOTS ? parent == i && has_code : parent < l->table_count);
        code.next = 0;
        code.last_symbol = 0;
        code.escape = NULL;
        MKV_REQUIRE(!has_code || mkv_read_code(l, &code));
        mkv_lookup lookup = has_code ? mkv_build_lookup(l, &code, 0) : 0;
        mkv_table table = {code.escape, (uint16_t)parent, 0, (uint16_t)code.last_symbol};
        if (!l->model) continue;
        lookups[i] = lookup;
        l->tables[i] = table;
    }
    if (!l->model) return 1;
    l->model->tables = lookups;
    return mkv_root_tables(l);
}

/* Once the alphabets are known, checks each table's symbols and points its escape at its parent. */
static int mkv_finish_tables(mkv_loader *l) {
    for (uint32_t i = 0; i < l->table_count; i++) {
        const mkv_table *table = &l->tables[i];
        MKV_REQUIRE(table->last_symbol < l->symbol_counts[table->root]);
        MKV_REQUIRE(i >= MKV_ROOTS || !table->escape);
        if (table->escape) *table->escape = l->model->tables[table->parent];
    }
    return 1;
}

/* ======== markov/model/opcodes.h ======== */

/* Loading what the model says of each opcode. This is all that the decoder knows of SPIR-V's grammar, so a new
 * version of SPIR-V needs no new decoder. Layouts and cases are for encoders: they are checked and passed over.
 *
 * Format: The model file: Sections. */

static int mkv_read_table_under(mkv_loader *l, uint32_t root, uint16_t *table) {
    *table = (uint16_t)mkv_read_index(l);
    return mkv_is_under(l, *table, root);
}

static int mkv_read_opcode(mkv_loader *l, mkv_opcode *op) {
    mkv_traits *t = &op->traits;
    op->opcode = (uint16_t)mkv_read(&l->bits, 16);
    t->result = (uint8_t)mkv_read(&l->bits, 2);
    t->selector = (uint8_t)mkv_read(&l->bits, 3);
    t->classes[0] = (uint8_t)mkv_read(&l->bits, 4);
    t->classes[1] = (uint8_t)mkv_read(&l->bits, 4);
    t->rule = (uint8_t)mkv_read(&l->bits, 4);
    t->scope = (uint8_t)mkv_read(&l->bits, 2);
    MKV_REQUIRE(t->result <= MKV_TYPED_RESULT);
    MKV_REQUIRE(!t->selector || t->selector > t->result);
    MKV_REQUIRE(t->classes[0] < MKV_CLASSES && t->classes[1] < MKV_CLASSES);
    MKV_REQUIRE(t->rule < MKV_RULES);

    uint32_t has_tables = mkv_read(&l->bits, 1);
    if (has_tables) {
        MKV_REQUIRE(mkv_read_table_under(l, MKV_SHAPES, &op->after_copy));
        MKV_REQUIRE(mkv_read_table_under(l, MKV_NUMBERS, &op->mask));
        MKV_REQUIRE(mkv_read_table_under(l, MKV_TEXTS, &op->text));
        MKV_REQUIRE(mkv_read_table_under(l, MKV_TEXTS, &op->name));
    }
    return mkv_pass_layouts(l, t->selector);
}

static int mkv_read_opcodes(mkv_loader *l) {
    static const mkv_opcode unlisted = {0, {0, 0, 0, 0, {0, 0}}, MKV_AFTER_ODDITY, MKV_NUMBERS, MKV_TEXTS, MKV_TEXTS};
    markv_model *m = l->model;
    uint32_t count = mkv_read_count(l);
    MKV_REQUIRE(count <= MKV_MOST_OPCODES);
    mkv_opcode *opcodes = (mkv_opcode *)mkv_allot(&l->arena, count * sizeof(mkv_opcode));
    for (uint32_t i = 0; i < count; i++) {
        mkv_opcode op = unlisted;
        MKV_REQUIRE(mkv_read_opcode(l, &op));
        if (!m) continue;
        MKV_REQUIRE(!i || op.opcode > opcodes[i - 1].opcode);
        opcodes[i] = op;
    }
    if (!m) return 1;
    m->opcodes = opcodes;
    m->opcode_count = count;
    m->unlisted = unlisted;
    for (uint32_t i = 0; i < MKV_DIRECT_OPCODES; i++) m->direct[i] = *mkv_search_opcode(m, i);
    return 1;
}

/* ======== markov/model/shapes.h ======== */

/* Loading the shapes. A shape is a common instruction: an opcode, and for each operand a step, which is either one
 * symbol or a table to read one from. Whatever is the same each time is worked out here, and not while decoding.
 *
 * Format: The model file: Sections. */

/* Moves what it can of the operands into the shape, and leaves the rest in `steps`, in the order of reading. */
static void mkv_compile_shape(mkv_shape *shape, const mkv_symbol *operands, uint32_t count, mkv_symbol *steps) {
    shape->words[0] = mkv_header(count + 1, shape->words[0]);
    shape->new_result = (uint8_t)(count + 1);
    for (uint32_t i = 1; i <= count; i++) {
        uint32_t p = mkv_position(&shape->traits, i, count);
        mkv_symbol step = operands[p - 1];
        step.position = (uint8_t)p;
        if (step.kind == MKV_LITERAL && !step.extra && p < MKV_TEMPLATE) shape->words[p] = step.value;
        else if (step.kind == MKV_NEW && p == shape->traits.result) shape->new_result = (uint8_t)p;
        else steps[shape->step_count++] = step;
    }
}

static uint32_t mkv_read_optional_index(mkv_loader *l) { return mkv_read(&l->bits, 1) ? mkv_read_index(l) : 0; }

/* `shape` is NULL while measuring. */
static int mkv_read_shape(mkv_loader *l, mkv_shape *shape) {
    const markv_model *m = l->model;
    mkv_symbol operands[MKV_MOST_STEPS];
    uint32_t opcode = mkv_read(&l->bits, 16);
    uint32_t next = mkv_read_index(l);
    uint32_t step_count = mkv_read(&l->bits, 4);
    uint32_t count_table = mkv_read_optional_index(l);
    MKV_REQUIRE(mkv_is_under(l, next, MKV_SHAPES));
    MKV_REQUIRE(!count_table || (mkv_is_under(l, count_table, MKV_NUMBERS) && step_count >= 2));
    for (uint32_t i = 0; i < step_count; i++) {
        uint32_t symbol = mkv_read(&l->bits, MKV_SYMBOL_BITS);
        uint32_t table = mkv_read_optional_index(l);
        MKV_REQUIRE(symbol < l->symbol_counts[MKV_OPERANDS]);
        MKV_REQUIRE(table ? mkv_is_under(l, table, MKV_OPERANDS) : symbol && !count_table);
        if (!m) continue;
        mkv_symbol from_table = {m->tables[table], MKV_FROM_TABLE, MKV_LITERAL, 0, 0};
        operands[i] = table ? from_table : m->alphabets[MKV_OPERANDS][symbol];
    }
    uint32_t far_count = step_count > MKV_NEAR_STEPS ? step_count : 0;
    mkv_symbol *steps = (mkv_symbol *)mkv_allot(&l->arena, far_count * sizeof *steps);
    if (!m) return 1;

    mkv_symbol compiled[MKV_MOST_STEPS];
    memset(shape, 0, sizeof *shape);
    shape->words[0] = opcode;
    shape->words[1] = count_table;
    shape->next = m->tables[next];
    shape->traits = mkv_opcode_of(m, opcode)->traits;
    if (count_table) shape->step_count = (uint8_t)step_count;
    else mkv_compile_shape(shape, operands, step_count, compiled);
    if (shape->step_count <= MKV_NEAR_STEPS) steps = shape->near_steps;
    memcpy(steps, count_table ? operands : compiled, shape->step_count * sizeof *steps);
    shape->far_steps = (uint32_t)((const uint8_t *)steps - (const uint8_t *)m);
    return 1;
}

static int mkv_read_shapes(mkv_loader *l) {
    uint32_t count = mkv_read_count(l);
    MKV_REQUIRE(count <= MKV_MOST_SHAPES);
    l->symbol_counts[MKV_SHAPES] = MKV_FIRST_SHAPE + count;
    mkv_allot(&l->arena, (0 - l->arena.used) % MKV_ALIGNMENT); /* so that each shape is on one cache line */
    mkv_shape *shapes = (mkv_shape *)mkv_allot(&l->arena, (MKV_FIRST_SHAPE + count) * sizeof(mkv_shape));
    if (l->model) l->model->shapes = shapes;
    for (uint32_t i = 0; i < count; i++) MKV_REQUIRE(mkv_read_shape(l, shapes ? &shapes[MKV_FIRST_SHAPE + i] : NULL));
    return 1;
}

/* ======== markov/model/load.h ======== */

/* Loading a Markov model from end to end, with its smaller sections: descriptors, common values and words.
 *
 * Format: The model file: Sections. */

#define MKV_LAST_OFFSET_LIST 2u

static int mkv_read_descriptors(mkv_loader *l) {
    uint32_t count = mkv_read_count(l);
    MKV_REQUIRE(count <= MKV_MOST_DESCRIPTORS);
    uint32_t *hashes = (uint32_t *)mkv_allot(&l->arena, (count + 1) * sizeof(uint32_t));
    mkv_start_operands(l, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t hash = mkv_read(&l->bits, 32);
        if (!l->model) continue;
        MKV_REQUIRE(!i || hash > hashes[i - 1]);
        hashes[i] = hash;
    }
    if (!l->model) return 1;
    hashes[count] = UINT32_MAX; /* ends every search */
    l->model->descriptors = hashes;
    l->model->descriptor_count = count;
    uint32_t first = 0;
    for (uint32_t bucket = 0; bucket < MKV_BUCKETS; bucket++) {
        while (hashes[first] >> MKV_BUCKET_SHIFT < bucket) first++;
        l->model->first_descriptor[bucket] = (uint16_t)first;
    }
    return 1;
}

static int mkv_read_common_values(mkv_loader *l) {
    uint32_t count = mkv_read_count(l);
    MKV_REQUIRE(count <= MKV_MOST_COMMON_VALUES);
    while (count--) {
        uint32_t kind = mkv_read(&l->bits, 1) ? MKV_OFFSET : MKV_LITERAL;
        uint32_t list = mkv_read(&l->bits, 2);
        MKV_REQUIRE(list <= MKV_LAST_OFFSET_LIST);
        mkv_add_symbol(l, MKV_OPERANDS, kind, list, mkv_read(&l->bits, 32), 0);
    }
    return 1;
}

/* Reads the last two sections, and the bytes that they describe. */
static int mkv_read_words_and_bases(mkv_loader *l) {
    uint32_t word_count = mkv_read_count(l);
    uint32_t words_size = 0;
    MKV_REQUIRE(word_count <= MKV_MOST_WORDS);
    mkv_start_other_alphabets(l);
    while (word_count--) {
        uint32_t length = mkv_read(&l->bits, 6);
        MKV_REQUIRE(length);
        mkv_add_symbol(l, MKV_TEXTS, MKV_WORD, length, MKV_BYTE_WORDS + words_size, 0);
        words_size += length;
    }

    uint8_t *vocabulary;
    MKV_REQUIRE(mkv_read_bases(l, words_size, MKV_BYTE_WORDS, MKV_LONGEST_WORD, &vocabulary));
    if (!l->model) return 1;
    for (uint32_t byte = 0; byte < MKV_BYTE_WORDS; byte++) vocabulary[byte] = (uint8_t)byte;
    l->model->vocabulary = vocabulary;
    return 1;
}

static int mkv_read_markov_sections(mkv_loader *l) {
    MKV_REQUIRE(mkv_read_tables(l));
    MKV_REQUIRE(mkv_read_opcodes(l));
    MKV_REQUIRE(mkv_read_descriptors(l));
    MKV_REQUIRE(mkv_read_common_values(l));
    MKV_REQUIRE(mkv_read_shapes(l));
    MKV_REQUIRE(mkv_read_words_and_bases(l));
    return !l->model || mkv_finish_tables(l);
}

/* ======== markov/program.h ======== */

/* What the decoder works on. A body decodes to a program, which is the module in a form that is easier to predict:
 * ids are dense and count from 14, a string is one word, and the preamble comes after the main part. Each word has
 * a tag. The frame, at the start of a body, bounds every array, so all are allotted before the first instruction.
 *
 * Format: The body: Frame, State. */

enum { MKV_MAIN_PHASE = 1, MKV_PREAMBLE_PHASE, MKV_NAMES_PHASE, MKV_DECORATIONS_PHASE };

#define MKV_FIRST_ID 14u    /* each lower number starts the roster of a class */
#define MKV_LIST_LIMIT 255u /* the most ids on a list */
#define MKV_SHORT_MOVE 8u   /* up to this rank, taking an id off a list moves a fixed number of others */
#define MKV_KEYS 256u       /* of earlier instructions */
#define MKV_POINTERS 2048u  /* the slots for pointer types */
#define MKV_SHIFTS 1024u    /* the slots for shifts of the numbering */
#define MKV_SHARES 16u      /* the frame counts instructions and ids in sixteenths of the words */

/* Words, tags and text are written in blocks of a fixed size, which may run this many items past their ends. */
enum { MKV_SLACK = 64 };

#define MKV_IN_BASE 0x80000000u

typedef struct mkv_id {
    uint32_t at;     /* the address of the instruction that defines it, or 0 */
    uint32_t inner;  /* its type, or what it points to */
    uint32_t next;   /* in its class's roster */
    uint32_t map;    /* the id that it stands for when its program is the source of a copy */
    uint32_t origin; /* with MKV_IN_BASE if it is there; 0 if the numbering will not follow it */
    uint32_t hash;   /* of its descriptor */
    uint16_t class_;
    uint16_t used;   /* the phase in which it was last used */
    uint16_t list;   /* where using it pushes it: MKV_NO_LIST if and only if it has a descriptor */
    uint16_t padding;
} mkv_id;

typedef struct mkv_string {
    uint32_t start;   /* in the text; it ends where the next starts */
    uint32_t address; /* of its instruction */
} mkv_string;

/* What decoding a body leaves, for the output or to be a base. */
typedef struct mkv_program {
    uint32_t *words;
    uint8_t *tags;
    uint32_t *starts; /* the address of each instruction */
    mkv_id *ids;
    uint32_t *order;   /* of definition, and later of numbering */
    uint32_t *changes; /* by id: the id ^ its number */
    uint32_t *strides; /* by id: its number less the one given before */
    mkv_string *strings;
    uint8_t *text;
    uint64_t *taken; /* a bit for each number that has been given */
    mkv_clues clues; /* these two only with canonical numbering */
    mkv_view view;
    size_t word_end, instruction_count, id_end, string_count;
    uint32_t place;       /* the instruction that a copy from it takes next */
    uint32_t origin_mask; /* what an origin keeps of one of its ids and MKV_IN_BASE */
} mkv_program;

/* The front of a list is its last id, just before `end`. */
typedef struct mkv_list {
    uint32_t *start, *end;
} mkv_list;

typedef struct mkv_frame {
    uint32_t big_endian, is_canonical;
    uint32_t follow_own; /* whether the numbering follows origins in this program too */
    uint32_t words;      /* after the module's header */
    size_t most_instructions, most_ids;
} mkv_frame;

typedef struct mkv_shift {
    uint32_t block, shift;
} mkv_shift;

enum { MKV_VERSION_WORD, MKV_GENERATOR_WORD, MKV_SCHEMA_WORD, MKV_CODED_HEADER_WORDS };

typedef struct mkv_decoder {
    const markv_model *model;
    mkv_bits bits;
    mkv_program own, base;
    mkv_frame frame;
    uint32_t header_words[MKV_CODED_HEADER_WORDS];
    uint32_t bound;
    uint8_t tail[3]; /* the bytes after the last whole word */
    int has_base;
    size_t in_function; /* 0 or 1 */
    uint16_t phase;
    size_t word_limit; /* where the program has to end, given its strings so far */
    size_t above;      /* the address of the last finished instruction */
    size_t defined;    /* how many ids are in the order of definition */
    size_t settled;    /* how many of those are settled */
    size_t copy_end;   /* the address after the last copy */

    size_t break_address, break_defined, break_strings; /* where the main part ends */

    size_t text_size, text_limit;
    size_t counter_end; /* the zero of the last string that ends with a digit, or 0 */
    uint32_t distance;  /* of the last match */

    uint32_t void_type;
    mkv_id blank_id; /* what each id starts as */
    uint32_t cursors[MKV_CLASSES];
    uint32_t roster_ends[MKV_CLASSES];
    mkv_list lists[MKV_LISTS];
    uint32_t listed[MKV_LISTS][MKV_LIST_LIMIT + MKV_SHORT_MOVE + 1]; /* the room of each list */
    uint32_t earlier[MKV_KEYS];                                      /* by key: an instruction's address */
    uint32_t described[MKV_MOST_DESCRIPTORS];                        /* by descriptor: the id that has it */
    uint32_t pointers[MKV_POINTERS];                                 /* by mkv_pointer_slot: a pointer type */
    mkv_shift shifts[MKV_SHIFTS];
} mkv_decoder;

MKV_INLINE mkv_symbol mkv_next_symbol(mkv_decoder *d, uint32_t root, uint32_t table) {
    return mkv_read_value(d->model, &d->bits, root, d->model->tables[table]);
}

MKV_OUTLINE uint32_t mkv_next_number(mkv_decoder *d, uint32_t table) {
    uint32_t symbol = mkv_read_word(d->model, &d->bits, d->model->tables[table]);
    if (symbol <= 1u << MKV_NUMBER_DIRECT) return symbol - 1; /* as most are, which spares a look at the alphabet */
    mkv_symbol range = d->model->alphabets[MKV_NUMBERS][symbol];
    return range.value + mkv_read(&d->bits, range.extra);
}

static mkv_frame mkv_read_frame(mkv_bits *bits, const mkv_body *body) {
    mkv_frame frame;
    frame.is_canonical = (uint32_t)mkv_is_canonical(body);
    frame.words = body->size / 4 - MKV_MODULE_HEADER_WORDS;
    frame.big_endian = mkv_read(bits, 1);
    frame.follow_own = mkv_read(bits, 1);
    uint32_t share = frame.words / MKV_SHARES + 1;
    frame.most_instructions = mkv_min(share * (mkv_read(bits, 4) + 1), frame.words);
    frame.most_ids = mkv_min(share * (mkv_read(bits, 4) + 1), frame.words);
    return frame;
}

enum { MKV_LEAST_TAKEN_WORDS = 512, MKV_IDS_TO_A_TAKEN_WORD = 16 };

/* Returns the size of the bitmap of taken numbers, in words of 64 bits: a power of two. */
static uint32_t mkv_taken_words(uint64_t id_end) {
    uint32_t words = 1u << mkv_len(id_end / MKV_IDS_TO_A_TAKEN_WORD);
    return words > MKV_LEAST_TAKEN_WORDS ? words : (uint32_t)MKV_LEAST_TAKEN_WORDS;
}

/* `base_text` is at least the size of the base's own strings. The last instruction and id may be one too many. */
static void mkv_allot_program(mkv_arena *arena, mkv_program *p, const mkv_frame *frame, uint64_t base_text) {
    uint64_t words = frame->words;
    uint64_t ids = (uint64_t)frame->most_ids + MKV_FIRST_ID;
    p->words = (uint32_t *)mkv_allot_lines(arena, (words + MKV_SLACK) * 4);
    p->tags = (uint8_t *)mkv_allot_lines(arena, words + MKV_SLACK);
    p->starts = (uint32_t *)mkv_allot_lines(arena, (uint64_t)frame->most_instructions * 4);
    p->ids = (mkv_id *)mkv_allot_lines(arena, (ids + 1) * sizeof(mkv_id));
    p->order = (uint32_t *)mkv_allot_lines(arena, ids * 4);
    p->changes = (uint32_t *)mkv_allot_lines(arena, ids * 4);
    p->strides = (uint32_t *)mkv_allot_lines(arena, ids * 4);
    p->strings = (mkv_string *)mkv_allot_lines(arena, (words + 1) * sizeof(mkv_string));
    p->text = (uint8_t *)mkv_allot_lines(arena, base_text + words * 4 + MKV_SLACK);
    p->taken = (uint64_t *)mkv_allot_lines(arena, (uint64_t)mkv_taken_words(ids) * 8);
    memset(&p->clues, 0, sizeof p->clues);
    if (!frame->is_canonical) return;
    mkv_allot_clues(arena, &p->clues, frame->most_ids);
    mkv_allot_view(arena, &p->view, ids, frame->most_instructions);
}

/* ======== markov/state.h ======== */

/* What the decoder remembers of ids, so that an operand can name one cheaply. A class's roster has its ids in
 * order, and finds those that have not been used yet. The move-to-front lists find those that were used lately.
 * Phases and scopes forget what is no longer likely.
 *
 * Format: The body: State. */

MKV_INLINE void mkv_init_id(mkv_decoder *d, size_t x) {
    d->own.ids[x] = d->blank_id;
    d->own.ids[x].map = (uint32_t)x;
}

/* Returns the next id, or 0 if the frame allows no more. */
MKV_INLINE uint32_t mkv_new_id(mkv_decoder *d) {
    uint32_t x = (uint32_t)d->own.id_end;
    MKV_REQUIRE(x - MKV_FIRST_ID < d->frame.most_ids);
    mkv_init_id(d, x);
    d->own.id_end = x + 1;
    return x;
}

MKV_INLINE int mkv_exists(const mkv_decoder *d, uint32_t x) { return x >= MKV_FIRST_ID && x < d->own.id_end; }

/* Gives an id a class, and puts it at the end of that class's roster. */
MKV_INLINE void mkv_link(mkv_decoder *d, uint32_t x, uint32_t class_) {
    d->own.ids[x].class_ = (uint16_t)class_;
    d->own.ids[x].list = (uint16_t)class_;
    d->own.ids[d->roster_ends[class_]].next = x;
    d->roster_ends[class_] = x;
}

MKV_INLINE size_t mkv_list_size(const mkv_list *list) { return (size_t)(list->end - list->start); }

MKV_INLINE void mkv_empty(mkv_list *list) { list->end = list->start; }

#define MKV_FORGOTTEN 128u /* how many ids a full list drops */

MKV_OUTLINE void mkv_forget_oldest(mkv_list *list) {
    memcpy(list->start, list->start + MKV_FORGOTTEN, (MKV_LIST_LIMIT - MKV_FORGOTTEN) * sizeof(uint32_t));
    list->end -= MKV_FORGOTTEN;
}

MKV_INLINE void mkv_push(mkv_list *list, uint32_t x) {
    if (MKV_RARELY(list->end == list->start + MKV_LIST_LIMIT)) mkv_forget_oldest(list);
    *list->end++ = x;
}

/* Takes off the id at a rank of at most MKV_SHORT_MOVE. A move of fixed size needs no loop. */
MKV_INLINE uint32_t mkv_take_near(mkv_list *list, size_t rank) {
    uint32_t *slot = --list->end - rank;
    uint32_t x = *slot;
    memmove(slot, slot + 1, MKV_SHORT_MOVE / 2 * sizeof x);
    memmove(slot + MKV_SHORT_MOVE / 2, slot + MKV_SHORT_MOVE / 2 + 1, MKV_SHORT_MOVE / 2 * sizeof x);
    return x;
}

MKV_INLINE uint32_t mkv_take(mkv_list *list, size_t rank) {
    if (rank <= MKV_SHORT_MOVE) return mkv_take_near(list, rank);
    uint32_t *slot = --list->end - rank;
    uint32_t x = *slot;
    memmove(slot, slot + 1, rank * sizeof x);
    return x;
}

MKV_INLINE void mkv_use(mkv_decoder *d, uint32_t x) {
    d->own.ids[x].used = d->phase;
    mkv_push(&d->lists[d->own.ids[x].list], x);
}

MKV_INLINE void mkv_touch(mkv_decoder *d, uint32_t x) {
    if (MKV_RARELY(d->own.ids[x].used != d->phase)) mkv_use(d, x);
}

/* Returns the next id, to be defined later, or 0. */
static uint32_t mkv_forward_id(mkv_decoder *d, uint32_t class_) {
    uint32_t x = mkv_new_id(d);
    MKV_REQUIRE(x);
    mkv_id *id = &d->own.ids[x];
    if (class_ == MKV_VALUE) {
        id->class_ = MKV_VALUE;
        id->list = MKV_PENDING_VALUES;
    } else {
        mkv_link(d, x, class_);
    }
    if (class_ == MKV_LABEL) id->list = MKV_PENDING_LABELS;
    mkv_use(d, x);
    return x;
}

static void mkv_enter_phase(mkv_decoder *d, uint32_t phase) {
    d->phase = (uint16_t)phase;
    for (uint32_t i = 0; i < MKV_LISTS; i++) {
        d->lists[i].start = d->listed[i];
        mkv_empty(&d->lists[i]);
    }
    for (uint32_t i = 0; i < MKV_CLASSES; i++) d->cursors[i] = i;
}

MKV_INLINE void mkv_forget_class(mkv_decoder *d, uint32_t class_) {
    mkv_empty(&d->lists[class_]);
    d->cursors[class_] = d->roster_ends[class_];
}

MKV_OUTLINE void mkv_enter_function(mkv_decoder *d) {
    d->in_function = 1;
    d->settled = d->defined;
    mkv_empty(&d->lists[MKV_VALUE]);
    mkv_empty(&d->lists[MKV_USED_VALUES]);
    mkv_empty(&d->lists[MKV_PENDING_VALUES]);
    mkv_empty(&d->lists[MKV_PENDING_LABELS]);
    mkv_forget_class(d, MKV_LABEL);
    mkv_forget_class(d, MKV_LOCAL);
    mkv_forget_class(d, MKV_PARAMETER);
}

MKV_INLINE void mkv_apply_scope(mkv_decoder *d, uint32_t scope) {
    if (scope == MKV_NO_SCOPE) return;
    if (d->phase == MKV_MAIN_PHASE) {
        if (scope == MKV_FUNCTION_SCOPE) mkv_enter_function(d);
    } else if (scope != MKV_FUNCTION_SCOPE) {
        uint32_t phase = scope - MKV_NAMES_SCOPE + MKV_NAMES_PHASE; /* or that of decorations */
        if (d->phase != phase) mkv_enter_phase(d, phase);
    }
}

/* Returns the word at position p of the instruction at an address, or 0 if it has none.
 * The program's word 0 is 0, so that address 0 is an instruction of no length. */
MKV_INLINE uint32_t mkv_word(const mkv_decoder *d, size_t address, uint32_t p) {
    return p < mkv_length(d->own.words[address]) ? d->own.words[address + p] : 0;
}

/* Does the same, but returns 0 for a word that is not an id. */
MKV_INLINE uint32_t mkv_id_at(const mkv_decoder *d, size_t address, uint32_t p) {
    int is_id = p < mkv_length(d->own.words[address]) && d->own.tags[address + p] >= MKV_TAG_KNOWN;
    return is_id ? d->own.words[address + p] : 0;
}

/* These spread the instructions of one opcode over the keys, by their selector. */
#define MKV_SELECTOR_OFFSET 128u
#define MKV_SELECTOR_FACTOR 37u

/* Returns where `earlier` keeps instructions like this one, as far as it is known before position p. */
MKV_INLINE uint32_t mkv_key(const uint32_t *instruction, const mkv_traits *op, uint32_t p) {
    uint32_t key = instruction[0];
    if (op->selector && op->selector < p) key += MKV_SELECTOR_OFFSET + MKV_SELECTOR_FACTOR * instruction[op->selector];
    return key % MKV_KEYS;
}

/* ======== markov/inference.h ======== */

/* Inferring a result's type from the other operands, so that it takes no bits. The model gives each opcode a rule.
 * A rule that does not fit a module meets id 0, whose fields are all 0, so no step needs a check.
 *
 * Format: The body: Inference. */

enum { /* positions in SPIR-V's instructions */
    MKV_FIRST_ARGUMENT_AT = 3, /* after a result's type and id */
    MKV_FIRST_INDEX_AT = 4,    /* of OpCompositeExtract and OpAccessChain */
    MKV_FIRST_MEMBER_AT = 2,   /* of a struct; the element of another composite type */
    MKV_STORAGE_AT = 2,        /* of OpTypePointer */
    MKV_POINTEE_AT = 3,        /* of OpTypePointer */
    MKV_CONSTANT_AT = 3,       /* of OpConstant */
    MKV_SIGNATURE_AT = 4,      /* the OpTypeFunction of an OpFunction */
    MKV_RETURN_TYPE_AT = 2,    /* of OpTypeFunction */
    MKV_PARAMETERS_AT = 3      /* of OpTypeFunction */
};

#define MKV_FUNCTION_LENGTH 5u  /* of OpFunction */
#define MKV_PARAMETER_LENGTH 3u /* of OpFunctionParameter */
#define MKV_NO_MEMBER 65536u    /* past the end of any instruction, yet too small to wrap around */
#define MKV_STORAGE_FACTOR 173u /* spreads the pointers to one type over the slots */

MKV_INLINE uint32_t *mkv_pointer_slot(mkv_decoder *d, uint32_t storage, uint32_t type) {
    return &d->pointers[(type + MKV_STORAGE_FACTOR * storage) % MKV_POINTERS];
}

MKV_INLINE uint32_t mkv_member(const mkv_decoder *d, uint32_t type, uint32_t index) {
    const mkv_id *t = &d->own.ids[type];
    uint32_t member = t->class_ == MKV_STRUCT ? mkv_min(index, MKV_NO_MEMBER) : 0;
    return mkv_id_at(d, t->at, MKV_FIRST_MEMBER_AT + member);
}

/* Returns the id at position p of the instruction at an address. */
MKV_INLINE const mkv_id *mkv_operand_id(const mkv_decoder *d, size_t address, uint32_t p) {
    return &d->own.ids[mkv_id_at(d, address, p)];
}

/* The rules that take more than the type of the first argument, which is given. */
MKV_OUTLINE uint32_t mkv_infer_rarer(mkv_decoder *d, uint32_t rule, size_t address, uint32_t type) {
    uint32_t length = mkv_length(d->own.words[address]);
    switch (rule) {
    case MKV_AS_SECOND:
    case MKV_AS_THIRD:
        return mkv_operand_id(d, address, MKV_FIRST_ARGUMENT_AT + (rule - MKV_AS_FIRST))->inner;
    case MKV_AS_EXTRACT:
        for (uint32_t p = MKV_FIRST_INDEX_AT; p < length; p++) type = mkv_member(d, type, d->own.words[address + p]);
        return type;
    case MKV_AS_ACCESS:
    case MKV_AS_POINTER_ACCESS: { /* whose first index keeps the type */
        const mkv_id *pointer = &d->own.ids[type];
        uint32_t pointee = pointer->inner;
        for (uint32_t p = MKV_FIRST_INDEX_AT + (rule - MKV_AS_ACCESS); p < length; p++) {
            uint32_t index = mkv_word(d, mkv_operand_id(d, address, p)->at, MKV_CONSTANT_AT);
            pointee = mkv_member(d, pointee, index);
        }
        if (pointee == pointer->inner) return type;
        return *mkv_pointer_slot(d, mkv_word(d, pointer->at, MKV_STORAGE_AT), pointee);
    }
    case MKV_AS_FUNCTION:
        return mkv_id_at(d, mkv_operand_id(d, address, MKV_SIGNATURE_AT)->at, MKV_RETURN_TYPE_AT);
    case MKV_AS_PARAMETER: {
        uint32_t function = d->earlier[MKV_OP_FUNCTION];
        uint32_t parameter = ((uint32_t)address - function - MKV_FUNCTION_LENGTH) / MKV_PARAMETER_LENGTH;
        return mkv_id_at(d, mkv_operand_id(d, function, MKV_SIGNATURE_AT)->at, MKV_PARAMETERS_AT + parameter);
    }
    default:
        return 0;
    }
}

/* Returns the type of the instruction at an address, or 0. The two commonest rules share one branch. */
MKV_INLINE uint32_t mkv_infer(mkv_decoder *d, uint32_t rule, size_t address) {
    uint32_t type = mkv_operand_id(d, address, MKV_FIRST_ARGUMENT_AT)->inner;
    uint32_t pointee = d->own.ids[type].inner;
    if (rule != MKV_AS_FIRST && rule != MKV_AS_LOAD) return mkv_infer_rarer(d, rule, address, type);
    return rule == MKV_AS_FIRST ? type : pointee;
}

/* ======== markov/finish.h ======== */

/* Beginning and finishing an instruction, whether it is read or copied. Finishing learns from it: its result gets a
 * class and a type, and a type or a constant that the model knows gets a descriptor, by which operands can name it.
 *
 * Format: The body: Finishing an instruction. */

#define MKV_LONGEST_DESCRIBED 10u /* in words */
#define MKV_HASH_FACTOR 0x9E3779B1u
#define MKV_HASH_SHIFT 15
#define MKV_PENDING_SEARCH 16u /* how far down its list a forward id is looked for */

/* Remembers the void type and the pointer types. */
static void mkv_note(mkv_decoder *d, uint32_t x) {
    mkv_id *id = &d->own.ids[x];
    uint32_t opcode = mkv_opcode_in(d->own.words[id->at]);
    if (opcode == MKV_OP_TYPE_VOID) d->void_type = x;
    if (opcode == MKV_OP_TYPE_POINTER) {
        id->inner = mkv_id_at(d, id->at, MKV_POINTEE_AT);
        *mkv_pointer_slot(d, mkv_word(d, id->at, MKV_STORAGE_AT), id->inner) = x;
    }
}

/* Hashes what an id is, whatever its number, and gives it the model's descriptor with that hash, if any. */
static void mkv_describe(mkv_decoder *d, uint32_t x, uint32_t result) {
    const markv_model *m = d->model;
    mkv_id *id = &d->own.ids[x];
    uint32_t length = mkv_length(d->own.words[id->at]);
    if (length > MKV_LONGEST_DESCRIBED) return;
    uint32_t hash = 0;
    for (uint32_t p = 0; p < length; p++) {
        uint32_t word = d->own.words[id->at + p];
        if (p == result) continue;
        if (d->own.tags[id->at + p] >= MKV_TAG_KNOWN) {
            if (d->own.ids[word].list != MKV_NO_LIST) return;
            word = d->own.ids[word].hash;
        }
        hash = (hash ^ word) * MKV_HASH_FACTOR;
        hash ^= hash >> MKV_HASH_SHIFT;
    }
    uint32_t i = m->first_descriptor[hash >> MKV_BUCKET_SHIFT];
    while (m->descriptors[i] < hash) i++;
    if (m->descriptors[i] != hash || i == m->descriptor_count || d->described[i]) return;
    d->described[i] = x;
    id->hash = hash;
    id->list = MKV_NO_LIST;
}

static void mkv_define_forward(mkv_decoder *d, uint32_t x) {
    mkv_id *id = &d->own.ids[x];
    if (id->class_ != MKV_VALUE && id->class_ != MKV_LABEL) {
        mkv_note(d, x);
        return;
    }
    mkv_list *pending = &d->lists[id->list];
    for (uint32_t rank = 0; rank < MKV_PENDING_SEARCH && rank < mkv_list_size(pending); rank++) {
        if (*(pending->end - 1 - rank) != x) continue;
        mkv_take(pending, rank);
        break;
    }
    id->list = id->class_ == MKV_VALUE ? MKV_USED_VALUES : MKV_LABEL;
    mkv_use(d, x);
}

/* Defines any id but a Value that is not forward. */
MKV_OUTLINE void mkv_define_other(mkv_decoder *d, uint32_t x, uint32_t class_, uint32_t result) {
    const mkv_id *id = &d->own.ids[x];
    if (id->class_ != MKV_NO_CLASS) {
        mkv_define_forward(d, x);
        return;
    }
    if (class_ == MKV_VALUE) class_ = MKV_NOTE;
    if (class_ == MKV_CONSTANT && mkv_opcode_in(d->own.words[d->own.ids[id->inner].at]) == MKV_OP_TYPE_INT)
        class_ = MKV_INTEGER;
    mkv_link(d, x, class_);
    if (class_ == MKV_LABEL) mkv_use(d, x);
    if (class_ == MKV_TYPE || class_ == MKV_POINTER) mkv_note(d, x);
    if (class_ >= MKV_INTEGER && class_ <= MKV_POINTER) mkv_describe(d, x, result);
}

MKV_INLINE void mkv_finish(mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t length, int in_copy) {
    const uint32_t *words = d->own.words + address;
    const uint8_t *tags = d->own.tags + address;
    uint32_t result = op->result;
    d->above = address;
    d->earlier[mkv_key(words, op, length)] = (uint32_t)address;
    if (MKV_RARELY(result >= length) || tags[result] < MKV_TAG_KNOWN) return; /* with no Result, the header's tag */

    uint32_t x = words[result];
    uint32_t class_ = op->classes[d->in_function];
    mkv_id *id = &d->own.ids[x];
    if (MKV_RARELY(id->at)) return;
    id->at = (uint32_t)address;
    uint32_t has_type = (uint32_t)(result >> 1 & tags[1] >> MKV_TAG_ID_BIT); /* Result is 2, and word 1 is an id */
    id->inner = words[1] & (0u - has_type);
    d->own.order[d->defined++] = x;
    if (class_ != MKV_VALUE || id->class_ != MKV_NO_CLASS || id->inner == d->void_type) {
        mkv_define_other(d, x, class_, result);
        return;
    }
    id->class_ = MKV_VALUE;
    if (!in_copy) mkv_push(&d->lists[MKV_VALUE], x);
}

/* Adds an instruction at own.word_end, whose words are yet to be written. */
MKV_INLINE int mkv_begin(mkv_decoder *d, size_t length) {
    size_t address = d->own.word_end;
    MKV_REQUIRE(address + length <= d->word_limit && d->own.instruction_count < d->frame.most_instructions);
    d->own.word_end = address + length;
    d->own.starts[d->own.instruction_count++] = (uint32_t)address;
    return 1;
}

/* A loose word is one that belongs to no instruction. */
static int mkv_add_loose_word(mkv_decoder *d, uint32_t word) {
    size_t address = d->own.word_end;
    MKV_REQUIRE(mkv_begin(d, 1));
    d->own.words[address] = word;
    d->own.tags[address] = MKV_TAG_LOOSE;
    return 1;
}

/* ======== markov/strings.h ======== */

/* Strings. They are kept end to end in a text, after those of the base. Each is a run of pieces: a word of the
 * model's vocabulary, a match of earlier text, or a counter, which goes on from the last string that ends in
 * digits.
 *
 * Format: The body: Strings. */

#define MKV_TEXT_BLOCK 16u
#define MKV_COUNTER_LIMIT 1000000000u /* a counter takes at most nine digits */
#define MKV_LAST_CONTEXT 127u         /* any higher byte shares this one's Text_After */

enum { MKV_BY_DISTANCE, MKV_BY_STRING, MKV_BY_CHANGE }; /* how a match says where it starts */

MKV_INLINE int mkv_is_digit(uint8_t byte) { return byte >= '0' && byte <= '9'; }

/* Copies whole blocks, so perhaps too much. `to` is in another array, or at least a block after `from`. */
MKV_INLINE void mkv_copy_blocks(uint8_t *to, const uint8_t *from, size_t size) {
    size_t i = 0;
    do {
        memmove(to + i, from + i, MKV_TEXT_BLOCK);
        i += MKV_TEXT_BLOCK;
    } while (i < size);
}

/* Ends the string that runs from the end of the last to `end`, and makes it operand p. */
MKV_INLINE int mkv_end_string(mkv_decoder *d, size_t end, size_t address, uint32_t p) {
    mkv_program *own = &d->own;
    size_t size = end - d->text_size;
    size_t further = (size - 1) / 4; /* the words that it has in the module, beyond its one here */
    MKV_REQUIRE(further <= d->word_limit - own->word_end);
    d->word_limit -= further;
    if (size > 1 && mkv_is_digit(own->text[end - 2])) d->counter_end = end - 1;
    d->text_size = end;
    own->words[address + p] = (uint32_t)own->string_count;
    own->tags[address + p] = MKV_TAG_TEXT;
    own->strings[own->string_count++].address = (uint32_t)address;
    own->strings[own->string_count].start = (uint32_t)end;
    return 1;
}

/* This and the next append at `end`, and return how many bytes, or 0. */
static size_t mkv_append_counter(mkv_decoder *d, size_t end, uint32_t value) {
    uint8_t *text = d->own.text;
    size_t at = d->counter_end;
    for (uint32_t unit = 1; unit < MKV_COUNTER_LIMIT && at && mkv_is_digit(text[at - 1]); unit *= 10)
        value += unit * (uint32_t)(text[--at] - '0');
    size_t digits = 1;
    for (uint32_t rest = value; rest >= 10; rest /= 10) digits++;
    MKV_REQUIRE(digits < d->text_limit - end);
    text[end + digits] = 0;
    for (size_t i = digits; i--; value /= 10) text[end + i] = (uint8_t)('0' + value % 10);
    return digits + 1;
}

static size_t mkv_append_match(mkv_decoder *d, size_t end, uint32_t list, size_t length) {
    const mkv_program *own = &d->own;
    const mkv_program *base = &d->base;
    uint32_t s = mkv_next_number(d, MKV_MATCH_SOURCE + list);
    if (list == MKV_BY_DISTANCE) {
        d->distance = s + 1;
    } else if (list == MKV_BY_CHANGE) {
        d->distance += mkv_signed(s);
    } else if (s < own->string_count) {
        d->distance = (uint32_t)end - own->strings[own->string_count - 1 - s].start;
    } else {
        size_t back = s - own->string_count;
        MKV_REQUIRE(d->has_base && back < base->string_count);
        d->distance = (uint32_t)end - (base->strings[base->string_count - 1 - back].start - base->strings[0].start);
    }
    MKV_REQUIRE(d->distance && d->distance <= end);
    uint8_t *to = own->text + end;
    const uint8_t *from = to - d->distance;
    if (length == 0) { /* up to the end of the string there */
        const uint8_t *zero = (const uint8_t *)memchr(from, 0, d->distance);
        MKV_REQUIRE(zero);
        length = (size_t)(zero - from) + 1;
    }
    MKV_REQUIRE(length <= d->text_limit - end);
    if (d->distance >= MKV_TEXT_BLOCK || d->distance >= length) mkv_copy_blocks(to, from, length);
    else for (size_t i = 0; i < length; i++) to[i] = from[i];
    return length;
}

/* Returns the table of a string's first piece. A name goes by the opcode that defines what it names. */
MKV_INLINE uint32_t mkv_first_text_table(const mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t p) {
    int is_name = p == 2 && op->scope == MKV_NAMES_SCOPE && !op->result;
    if (is_name) return mkv_opcode_of(d->model, d->own.words[mkv_operand_id(d, address, 1)->at])->name;
    return mkv_opcode_of(d->model, d->own.words[address])->text;
}

MKV_OUTLINE int mkv_read_string(mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t p) {
    const markv_model *m = d->model;
    uint8_t *text = d->own.text;
    size_t end = d->text_size;
    uint32_t table = mkv_first_text_table(d, op, address, p);
    uint32_t last; /* byte so far */
    do {
        mkv_symbol piece = mkv_next_symbol(d, MKV_TEXTS, table);
        size_t length = piece.list;
        if (piece.kind == MKV_WORD) {
            MKV_REQUIRE(length <= d->text_limit - end);
            mkv_copy_blocks(text + end, m->vocabulary + piece.value, length);
            last = m->vocabulary[piece.value + length - 1];
        } else {
            length = piece.kind == MKV_MATCH ? mkv_append_match(d, end, piece.list, piece.value)
                                             : mkv_append_counter(d, end, piece.value);
            MKV_REQUIRE(length);
            last = text[end + length - 1];
        }
        end += length;
        table = MKV_TEXT_AFTER + mkv_min(last, MKV_LAST_CONTEXT);
    } while (last);
    return mkv_end_string(d, end, address, p);
}

/* ======== markov/operands.h ======== */

/* Turning a symbol into an operand. Its kind says how: a literal is given outright or against an earlier word, and
 * an id is new, or is found by a list, a roster, its distance from another, inference or a descriptor.
 *
 * Format: The body: Operands. */

#define MKV_FRESH_SEARCH 48 /* how far along a roster a Fresh operand looks */

enum { MKV_TO_ABOVE, MKV_TO_EARLIER, MKV_TO_PREDICTED }; /* what an Offset or a Sibling is relative to */

/* Returns the float nearest to (v / 2 + 1) / 10^places, negated if v is odd. Integers make it the same everywhere. */
static uint32_t mkv_decimal(uint32_t v, uint32_t places) {
    static const uint32_t powers[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};
    uint64_t digits = (v >> 1) + 1;
    uint32_t shift = 63 - mkv_len(digits);
    uint64_t quotient = (digits << shift) / powers[places];
    uint32_t width = mkv_len(quotient);
    /* Take the leading one, the fraction and one bit more, and round that bit away. */
    uint32_t mantissa = ((uint32_t)(quotient >> (width - (MKV_FLOAT_FRACTION + 2))) + 1) >> 1;
    /* The exponent is one short, since the mantissa's leading one is added to it. */
    uint32_t exponent = (width - 1 - shift) + MKV_FLOAT_BIAS - 1;
    return v << MKV_FLOAT_SIGN | ((exponent << MKV_FLOAT_FRACTION) + mantissa);
}

/* Returns the id of a Fresh operand, or 0. */
MKV_INLINE uint32_t mkv_fresh_id(const mkv_decoder *d, uint32_t class_, uint32_t skip) {
    const mkv_id *ids = d->own.ids;
    uint32_t x = d->cursors[class_];
    for (int left = MKV_FRESH_SEARCH; left; left--) {
        x = ids[x].next;
        if (x == 0) break;
        if (ids[x].used == d->phase) continue;
        if (skip == 0) return x;
        skip--;
    }
    return 0;
}

/* `predicted` is NULL except in a patch. */
MKV_INLINE uint32_t mkv_reference(const mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t p, uint32_t list,
                                  const uint32_t *predicted) {
    if (list == MKV_TO_PREDICTED) return predicted ? *predicted : 0;
    size_t other = list == MKV_TO_ABOVE ? d->above : d->earlier[mkv_key(d->own.words + address, op, p)];
    return mkv_word(d, other, p);
}

/* Takes the id at a rank of a list, and pushes it again. An unused Value becomes a used one. This is the commonest
 * kind of operand, so it has no branch for that: id 0 takes the needless write. */
MKV_INLINE uint32_t mkv_ranked_id(mkv_decoder *d, uint32_t list, uint32_t rank) {
    uint32_t x = mkv_take(&d->lists[list], rank);
    uint32_t was_unused = list == MKV_VALUE;
    d->own.ids[x & (0u - was_unused)].used = d->phase;
    mkv_push(&d->lists[list + was_unused * MKV_USED_VALUES], x);
    return x;
}

/* Writes operand p of the instruction at an address. The symbol's value has its extra bits added. */
MKV_INLINE int mkv_operand(mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t p, mkv_symbol symbol,
                           const uint32_t *predicted) {
    uint32_t v = symbol.value;
    uint32_t list = symbol.list;
    uint32_t tag = MKV_TAG_KNOWN;
    uint32_t x;
    if (symbol.kind == MKV_RANK) { /* tested apart, since a branch is predicted better than the switch's jump */
        MKV_REQUIRE(v < mkv_list_size(&d->lists[list]));
        x = mkv_ranked_id(d, list, v);
    } else switch (symbol.kind) {
    case MKV_LITERAL:
        x = v;
        tag = MKV_TAG_LITERAL;
        break;
    case MKV_DECIMAL:
        x = mkv_decimal(v, list);
        tag = MKV_TAG_LITERAL;
        break;
    case MKV_OFFSET:
        x = mkv_reference(d, op, address, p, list, predicted) + mkv_signed(v);
        tag = MKV_TAG_LITERAL;
        break;
    case MKV_TEXT:
        return p >= op->result && mkv_read_string(d, op, address, p);
    case MKV_NEW:
        x = mkv_new_id(d);
        MKV_REQUIRE(x);
        tag = MKV_TAG_NEW;
        break;
    case MKV_FORWARD:
        x = mkv_forward_id(d, list);
        MKV_REQUIRE(x);
        tag = MKV_TAG_FORWARD + list;
        break;
    case MKV_FRESH:
        x = mkv_fresh_id(d, list, v);
        MKV_REQUIRE(x);
        d->cursors[list] = x;
        mkv_use(d, x);
        break;
    case MKV_NEAR:
        x = d->cursors[list] + mkv_signed(v);
        MKV_REQUIRE(mkv_exists(d, x));
        if (d->own.ids[x].used != d->phase) d->cursors[list] = x;
        mkv_use(d, x);
        break;
    case MKV_BACK:
        x = (uint32_t)d->own.id_end - 1 - v;
        MKV_REQUIRE(mkv_exists(d, x));
        mkv_use(d, x);
        break;
    case MKV_SIBLING:
        x = mkv_reference(d, op, address, p, list, predicted) + mkv_signed(v);
        MKV_REQUIRE(mkv_exists(d, x));
        mkv_touch(d, x);
        break;
    case MKV_INFERRED:
        MKV_REQUIRE(p == 1 && op->result == MKV_TYPED_RESULT && !predicted);
        x = mkv_infer(d, op->rule, address);
        MKV_REQUIRE(x);
        mkv_touch(d, x);
        break;
    default: /* MKV_DESCRIPTOR: it is on no list, so touching it is just this */
        x = d->described[v];
        MKV_REQUIRE(x);
        d->own.ids[x].used = d->phase;
    }
    d->own.words[address + p] = x;
    d->own.tags[address + p] = (uint8_t)tag;
    return 1;
}

MKV_OUTLINE int mkv_read_operand(mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t p, mkv_lookup lookup,
                                 const uint32_t *predicted) {
    return mkv_operand(d, op, address, p, mkv_read_value(d->model, &d->bits, MKV_OPERANDS, lookup), predicted);
}

/* ======== markov/copies.h ======== */

/* Copies repeat a run of instructions from earlier in this program, or from the base. Ids go through a map from the
 * source's to this program's, so code that differs only in its ids costs nothing. An instruction that differs in a
 * few operands is repeated with patches.
 *
 * Format: The body: Copies. */

#define MKV_MOST_SETTLED 12u
#define MKV_SHORT_INSTRUCTION 8u /* in words, whose tags fit in 64 bits */
#define MKV_EACH_BYTE 0x0101010101010101u

enum { MKV_GO_BACK, MKV_GO_ONWARD, MKV_GO_TO_BASE, MKV_COPY_KINDS }; /* in the order of their symbols */

/* A copy puts no Value on a list. This catches up with the last few, before an operand can ask for them. */
MKV_INLINE void mkv_settle(mkv_decoder *d) {
    size_t first = d->defined - d->settled > MKV_MOST_SETTLED ? d->defined - MKV_MOST_SETTLED : d->settled;
    for (size_t i = first; i < d->defined; i++) {
        uint32_t x = d->own.order[i];
        const mkv_id *id = &d->own.ids[x];
        mkv_push(&d->lists[id->class_ != MKV_VALUE ? MKV_NO_LIST : id->used ? MKV_USED_VALUES : MKV_VALUE], x);
    }
    d->settled = d->defined;
}

MKV_OUTLINE int mkv_copy_string(mkv_decoder *d, const mkv_program *source, uint32_t index, size_t address, uint32_t p) {
    const mkv_string *string = &source->strings[index];
    size_t size = string[1].start - string->start;
    MKV_REQUIRE(size <= d->text_limit - d->text_size);
    mkv_copy_blocks(d->own.text + d->text_size, source->text + string->start, size);
    return mkv_end_string(d, d->text_size + size, address, p);
}

/* Reads operand p in place of that of the source's instruction at `from`. */
MKV_OUTLINE int mkv_patch(mkv_decoder *d, const mkv_program *source, const mkv_traits *op, size_t from, size_t address,
                          uint32_t p) {
    uint32_t word = source->words[from + p];
    uint32_t tag = source->tags[from + p];
    uint32_t predicted = word;
    if (tag >= MKV_TAG_KNOWN) {
        predicted = source->ids[word].map;
        mkv_settle(d);
    }
    uint32_t table = MKV_PATCH_OTHER;
    if (p == op->result) table = MKV_PATCH_RESULT;
    else if (tag == MKV_TAG_LITERAL) table = MKV_PATCH_LITERAL;
    else if (tag == MKV_TAG_KNOWN && d->own.ids[predicted].class_ != MKV_NO_CLASS)
        table = (uint32_t)MKV_PATCH_ID + d->own.ids[predicted].class_;
    MKV_REQUIRE(mkv_read_operand(d, op, address, p, d->model->tables[table], &predicted));
    if (tag >= MKV_TAG_KNOWN && d->own.tags[address + p] >= MKV_TAG_KNOWN)
        source->ids[word].map = d->own.words[address + p];
    return 1;
}

/* Copies operand p, with a tag of MKV_TAG_TEXT or above, to an instruction that has the source's word and tag there. */
MKV_INLINE int mkv_map_operand(mkv_decoder *d, const mkv_program *source, uint32_t *word, uint32_t tag,
                               size_t address, size_t p) {
    mkv_id *ids = d->own.ids;
    uint32_t x;
    if (tag == MKV_TAG_KNOWN) {
        x = source->ids[*word].map;
        MKV_REQUIRE(x);
        /* A Value, whose class is 0, goes on no list. The product makes one rare branch of two that are not. */
        if (MKV_RARELY((uint32_t)(ids[x].used ^ d->phase) * ids[x].class_ != 0)) mkv_use(d, x);
        ids[x].used = d->phase;
    } else if (MKV_RARELY(tag == MKV_TAG_TEXT)) {
        return mkv_copy_string(d, source, *word, address, (uint32_t)p);
    } else {
        x = MKV_RARELY(tag != MKV_TAG_NEW) ? mkv_forward_id(d, tag - MKV_TAG_FORWARD) : mkv_new_id(d);
        MKV_REQUIRE(x);
        source->ids[*word].map = x;
        ids[x].origin = (*word | MKV_IN_BASE) & source->origin_mask;
    }
    *word = x;
    return 1;
}

/* Repeats the source's instruction at `from`. With patches, a mask has a bit for each operand to be read. */
MKV_OUTLINE int mkv_repeat(mkv_decoder *d, const mkv_program *source, size_t from, int patched) {
    uint32_t header = source->words[from];
    uint32_t length = mkv_length(header);
    if (source->tags[from] == MKV_TAG_LOOSE) return !patched && mkv_add_loose_word(d, header);
    const mkv_opcode *opcode = mkv_opcode_of(d->model, header);
    size_t address = d->own.word_end;
    MKV_REQUIRE(mkv_begin(d, length));
    uint32_t *words = d->own.words + address;
    uint8_t *tags = d->own.tags + address;
    words[0] = header;
    tags[0] = MKV_TAG_LITERAL;
    mkv_apply_scope(d, opcode->traits.scope);
    uint32_t mask = 0;
    if (patched) {
        mask = mkv_next_number(d, opcode->mask);
        MKV_REQUIRE(mkv_len(mask) < length);
    }
    for (uint32_t p = 1; p < length; p++, mask >>= 1) {
        words[p] = source->words[from + p];
        tags[p] = source->tags[from + p];
        if (mask & 1) MKV_REQUIRE(mkv_patch(d, source, &opcode->traits, from, address, p));
        else if (tags[p] >= MKV_TAG_TEXT) MKV_REQUIRE(mkv_map_operand(d, source, words + p, tags[p], address, p));
    }
    mkv_finish(d, &opcode->traits, address, length, 1);
    return 1;
}

/* Does the same with no patches. A short instruction is moved as a block, and its tags, as one
 * number, show which words to go back to. */
MKV_INLINE int mkv_repeat_quickly(mkv_decoder *d, const mkv_program *source, size_t from) {
    uint32_t header = source->words[from];
    uint32_t length = mkv_length(header);
    uint64_t tags = mkv_u64(source->tags + from);
    if (MKV_RARELY(length > MKV_SHORT_INSTRUCTION || (uint8_t)tags == MKV_TAG_LOOSE))
        return mkv_repeat(d, source, from, 0);
    const mkv_traits *op = &mkv_opcode_of(d->model, header)->traits;
    size_t address = d->own.word_end;
    MKV_REQUIRE(mkv_begin(d, length));
    uint32_t *words = d->own.words + address;
    uint32_t block[MKV_SHORT_INSTRUCTION]; /* since the source may overlap */
    memcpy(block, source->words + from, sizeof block);
    memcpy(words, block, sizeof block);
    memmove(d->own.tags + address, source->tags + from, MKV_SHORT_INSTRUCTION);
    mkv_apply_scope(d, op->scope);
    uint64_t in_instruction = (MKV_EACH_BYTE << MKV_TAG_MAPPED_BIT) >> (64 - 8 * length);
    for (uint64_t left = tags & in_instruction; left; left &= left - 1) {
        size_t p = mkv_lowest_bit(left) / 8;
        MKV_REQUIRE(mkv_map_operand(d, source, words + p, (uint8_t)(tags >> 8 * p), address, p));
    }
    mkv_finish(d, op, address, length, 1);
    return 1;
}

/* Reads a copy: where it starts, and then runs of instructions, with a patched one between each and the next. */
MKV_OUTLINE int mkv_copy(mkv_decoder *d, uint32_t kind) {
    mkv_program *source = kind == MKV_GO_TO_BASE ? &d->base : &d->own;
    size_t start = d->own.word_end;
    MKV_REQUIRE(kind != MKV_GO_TO_BASE || d->has_base);
    d->settled = d->defined;

    uint32_t follows_copy = start == d->copy_end;
    uint32_t s = mkv_next_number(d, MKV_COPY_SOURCE + kind + follows_copy * MKV_COPY_KINDS);
    source->place = kind == MKV_GO_BACK ? (uint32_t)d->own.instruction_count - 1 - s : source->place + mkv_signed(s);

    for (uint32_t table = MKV_COPY_RUN + kind;; table = MKV_COPY_RUN + kind + MKV_COPY_KINDS) {
        uint32_t run = mkv_next_number(d, table); /* twice its length, plus 1 if a patched instruction follows */
        for (uint32_t left = run / 2; left; left--) {
            MKV_REQUIRE(source->place < source->instruction_count);
            MKV_REQUIRE(mkv_repeat_quickly(d, source, source->starts[source->place++]));
        }
        if (run % 2 == 0) break;
        MKV_REQUIRE(source->place < source->instruction_count);
        MKV_REQUIRE(mkv_repeat(d, source, source->starts[source->place++], 1));
    }
    mkv_settle(d);
    d->copy_end = d->own.word_end;
    return d->copy_end != start;
}

/* ======== markov/instructions.h ======== */

/* The main loop. Each symbol is a shape, which is an opcode with its likely operands, or else a plain instruction,
 * a loose word, a copy, or the break between the main part and the preamble. What was read chooses the table of the
 * next symbol; that is the Markov model.
 *
 * Format: The body: Instructions. */

MKV_INLINE const mkv_symbol *mkv_steps(const mkv_decoder *d, const mkv_shape *shape) {
    if (!MKV_RARELY(shape->step_count > MKV_NEAR_STEPS)) return shape->near_steps;
    return (const mkv_symbol *)(const void *)((const uint8_t *)d->model + shape->far_steps);
}

/* Reads an instruction of a shape with no Count, as most are. */
MKV_INLINE int mkv_read_shaped(mkv_decoder *d, const mkv_shape *shape) {
    mkv_program *own = &d->own;
    size_t address = own->word_end;
    size_t length = mkv_length(shape->words[0]);
    size_t result = own->id_end;
    size_t new_result = shape->new_result;
    uint32_t *words = own->words + address;
    uint8_t *tags = own->tags + address;
    MKV_REQUIRE(mkv_begin(d, length));

    /* To save a branch, the next id is always made, and only kept if the shape has a New result. */
    own->id_end = result + (new_result < length);
    MKV_REQUIRE(own->id_end - MKV_FIRST_ID <= d->frame.most_ids);
    mkv_init_id(d, result);
    memcpy(words, shape->words, sizeof shape->words);
    memset(tags, MKV_TAG_LITERAL, MKV_TEMPLATE);
    words[new_result] = (uint32_t)result;
    tags[new_result] = MKV_TAG_NEW;

    mkv_apply_scope(d, shape->traits.scope);
    const mkv_symbol *step = mkv_steps(d, shape);
    for (const mkv_symbol *end = step + shape->step_count; step < end; step++) {
        mkv_symbol symbol = *step;
        if (symbol.extra) {
            if (symbol.extra == MKV_FROM_TABLE) symbol = mkv_read_value(d->model, &d->bits, MKV_OPERANDS, symbol.value);
            else symbol.value += mkv_read(&d->bits, symbol.extra);
        }
        MKV_REQUIRE(mkv_operand(d, &shape->traits, address, step->position, symbol, NULL));
    }
    mkv_finish(d, &shape->traits, address, (uint32_t)length, 0);
    return 1;
}

/* Past the last step, the last two take turns. */
static mkv_lookup mkv_counted_lookup(const mkv_decoder *d, const mkv_shape *shape, uint32_t p) {
    uint32_t last = shape->step_count;
    return mkv_steps(d, shape)[(p <= last ? p : last - (p - last) % 2) - 1].value;
}

static mkv_lookup mkv_plain_lookup(const mkv_decoder *d, const mkv_traits *op, uint32_t p) {
    return d->model->tables[p < op->result ? MKV_PLAIN_TYPE : p == op->result ? MKV_PLAIN_RESULT : MKV_PLAIN_OPERAND];
}

/* Reads an instruction of a shape with a Count, or with no shape, a plain one. */
MKV_OUTLINE int mkv_read_counted(mkv_decoder *d, const mkv_shape *shape) {
    uint32_t opcode = shape ? shape->words[0] : mkv_next_number(d, MKV_PLAIN_OPCODE);
    uint32_t count = mkv_next_number(d, shape ? shape->words[1] : (uint32_t)MKV_PLAIN_COUNT);
    MKV_REQUIRE(opcode <= UINT16_MAX && count < UINT16_MAX);
    const mkv_traits *op = &mkv_opcode_of(d->model, opcode)->traits;
    size_t address = d->own.word_end;
    MKV_REQUIRE(mkv_begin(d, count + 1));
    d->own.words[address] = mkv_header(count + 1, opcode);
    d->own.tags[address] = MKV_TAG_LITERAL;
    mkv_apply_scope(d, op->scope);
    for (uint32_t i = 1; i <= count; i++) {
        uint32_t p = mkv_position(op, i, count);
        mkv_lookup lookup = shape ? mkv_counted_lookup(d, shape, p) : mkv_plain_lookup(d, op, p);
        MKV_REQUIRE(mkv_read_operand(d, op, address, p, lookup, NULL));
    }
    mkv_finish(d, op, address, count + 1, 0);
    return 1;
}

static void mkv_mark_break(mkv_decoder *d) {
    d->break_address = d->own.word_end;
    d->break_defined = d->defined;
    d->break_strings = d->own.string_count;
}

/* Acts on a symbol that is not a shape. Returns the lookup of the next table, or 0. */
static mkv_lookup mkv_read_unshaped(mkv_decoder *d, uint32_t kind) {
    const mkv_lookup *tables = d->model->tables;
    switch (kind) {
    case MKV_PLAIN:
        MKV_REQUIRE(mkv_read_counted(d, NULL));
        return tables[MKV_AFTER_ODDITY];
    case MKV_LOOSE_WORD:
        MKV_REQUIRE(mkv_add_loose_word(d, mkv_read(&d->bits, 32)));
        return tables[MKV_AFTER_ODDITY];
    case MKV_BREAK:
        MKV_REQUIRE(d->phase == MKV_MAIN_PHASE);
        mkv_mark_break(d);
        mkv_enter_phase(d, MKV_PREAMBLE_PHASE);
        return tables[MKV_AFTER_BREAK];
    default:
        MKV_REQUIRE(mkv_copy(d, kind - MKV_COPY_BACK));
        if (kind == MKV_COPY_FROM_BASE) return tables[MKV_AFTER_BASE_COPY];
        return tables[mkv_opcode_of(d->model, d->own.words[d->above])->after_copy];
    }
}

MKV_OUTLINE int mkv_read_instructions(mkv_decoder *d) {
    const markv_model *m = d->model;
    mkv_lookup lookup = m->tables[MKV_AT_START];
    while (d->own.word_end < d->word_limit) {
        uint32_t symbol = mkv_read_word(m, &d->bits, lookup);
        if (symbol >= MKV_FIRST_SHAPE) {
            const mkv_shape *shape = &m->shapes[symbol];
            /* If the operands take no bits, as is usual, this is the next shape. If not, it may be no shape at all. */
            size_t guess = mkv_slot(m, shape->next, d->bits.ahead) >> MKV_SLOT_FIELD;
            MKV_PREFETCH((uintptr_t)m->shapes + guess * sizeof *shape);
            if (MKV_RARELY(mkv_length(shape->words[0]) == 0)) MKV_REQUIRE(mkv_read_counted(d, shape));
            else MKV_REQUIRE(mkv_read_shaped(d, shape));
            lookup = shape->next;
        } else {
            lookup = mkv_read_unshaped(d, symbol);
            MKV_REQUIRE(lookup);
        }
    }
    if (d->phase == MKV_MAIN_PHASE) mkv_mark_break(d);
    return 1;
}

/* ======== markov/numbering.h ======== */

/* Giving each id the number that it had in the module. Compilers count upward, so an id is predicted to take the
 * next free number; an id that was copied is predicted to do as its origin did. The body has only the exceptions,
 * called moves, and how many ids lie between them.
 *
 * Format: The body: Numbering. */

#define MKV_RUNS 4u
#define MKV_SHIFT_BLOCK 8u   /* how many original numbers share a shift */
#define MKV_SHORT_STRIDE 8u  /* up to this, an id keeps its origin's stride; past it, its origin's shifted number */

enum { MKV_AFTER_GAP, MKV_AFTER_OTHER_RUN, MKV_AFTER_LEAP, MKV_AFTER_SHIFTED, MKV_AFTER_ABSOLUTE, MKV_HISTORIES };
enum { MKV_VALUE_GROUP, MKV_LABEL_GROUP, MKV_LOCAL_GROUP, MKV_FUNCTION_GROUP, MKV_OTHER_GROUP, MKV_GROUPS };

typedef struct mkv_numbering {
    mkv_taken_set taken;
    uint32_t runs[MKV_RUNS]; /* the last number given, and where the runs before it stopped */
    uint32_t highest;
    uint32_t history; /* what the last move was */
    uint32_t shift;   /* the last that was learnt */
} mkv_numbering;

/* What an id's origin was given; both are 0 if it has none. */
typedef struct mkv_original {
    uint32_t number, stride;
} mkv_original;

/* Returns the first number from this one up that is not taken, which is mostly this one. */
MKV_INLINE uint32_t mkv_free(const mkv_numbering *n, uint32_t number) {
    return mkv_is_taken(n->taken, number) ? mkv_first_free(n->taken, number) : number;
}

/* Shifts an original number as those near it were shifted. Blocks count from 1, so that 0 is an empty slot. */
MKV_INLINE uint32_t mkv_shifted(const mkv_decoder *d, const mkv_numbering *n, uint32_t number) {
    static const uint32_t nearby[] = {1, 0, 2, 0u - 1}; /* its own block, then by distance */
    for (size_t i = 0; i < sizeof nearby / sizeof *nearby; i++) {
        uint32_t block = number / MKV_SHIFT_BLOCK + nearby[i];
        if (block && d->shifts[block % MKV_SHIFTS].block == block) return number + d->shifts[block % MKV_SHIFTS].shift;
    }
    return number + n->shift;
}

MKV_INLINE mkv_original mkv_original_of(const mkv_decoder *d, uint32_t x) {
    uint32_t origin = d->own.ids[x].origin & ~MKV_IN_BASE;
    const mkv_program *source = d->own.ids[x].origin & MKV_IN_BASE ? &d->base : &d->own;
    mkv_original original = {source->changes[origin] ^ origin, source->strides[origin]};
    return original;
}

MKV_INLINE uint32_t mkv_group(const mkv_decoder *d, uint32_t x) {
    static const uint8_t groups[MKV_CLASSES + 1] = {
        MKV_VALUE_GROUP, MKV_LABEL_GROUP, MKV_FUNCTION_GROUP,                /* Value, Label, Function */
        MKV_OTHER_GROUP, MKV_LOCAL_GROUP, MKV_FUNCTION_GROUP,                /* Global, Local, Parameter */
        MKV_OTHER_GROUP, MKV_OTHER_GROUP, MKV_OTHER_GROUP, MKV_OTHER_GROUP,  /* Integer, Constant, Type, Pointer */
        MKV_OTHER_GROUP, MKV_OTHER_GROUP, MKV_OTHER_GROUP,                   /* Struct, Import, String */
        MKV_VALUE_GROUP, MKV_VALUE_GROUP                                     /* Note, none */
    };
    return groups[d->own.ids[x].class_];
}

MKV_INLINE void mkv_learn_shift(mkv_decoder *d, mkv_numbering *n, mkv_original original, uint32_t number) {
    mkv_shift shift = {original.number / MKV_SHIFT_BLOCK + 1, number - original.number};
    n->shift = shift.shift;
    d->shifts[shift.block % MKV_SHIFTS] = shift;
}

MKV_INLINE void mkv_give(mkv_decoder *d, mkv_numbering *n, uint32_t x, uint32_t number) {
    d->own.changes[x] = number ^ x;
    d->own.strides[x] = number - n->runs[0];
    mkv_set_taken(n->taken, number);
    n->runs[0] = number;
    if (number > n->highest) n->highest = number;
}

MKV_INLINE void mkv_give_predicted(mkv_decoder *d, mkv_numbering *n, uint32_t x) {
    mkv_original original = mkv_original_of(d, x);
    uint32_t step = original.stride + !original.stride; /* at least 1 */
    uint32_t number = original.stride > MKV_SHORT_STRIDE ? mkv_shifted(d, n, original.number)
                                                         : mkv_free(n, n->runs[0] + step);
    if (original.stride) mkv_learn_shift(d, n, original, number);
    mkv_give(d, n, x, number);
}

MKV_INLINE void mkv_give_moved(mkv_decoder *d, mkv_numbering *n, uint32_t x, mkv_symbol move) {
    mkv_original original = mkv_original_of(d, x);
    uint32_t number = move.value;
    uint32_t run = MKV_RUNS - 1; /* the one that it takes up again, or else the oldest, which is dropped */
    switch (move.kind) {
    case MKV_GAP:
        run = move.list / 2u;
        number += mkv_free(n, n->runs[run] + 1);
        n->history = run ? MKV_AFTER_OTHER_RUN : MKV_AFTER_GAP;
        break;
    case MKV_HOLE:
        number = mkv_free_below(n->taken, n->runs[0], number);
        n->history = MKV_AFTER_LEAP;
        break;
    case MKV_JUMP:
        number = n->runs[0] + mkv_signed(number);
        n->history = MKV_AFTER_LEAP;
        break;
    case MKV_SHIFTED:
        number = mkv_shifted(d, n, original.number) + mkv_signed(number);
        n->history = MKV_AFTER_SHIFTED;
        break;
    default: /* MKV_ABSOLUTE */
        n->history = MKV_AFTER_ABSOLUTE;
    }
    /* The runs before that one move back a place, with no branch. */
    n->runs[3] = n->runs[3 - (run >= 3)];
    n->runs[2] = n->runs[2 - (run >= 2)];
    n->runs[1] = n->runs[1 - (run >= 1)];
    if (original.stride && move.kind != MKV_ABSOLUTE) mkv_learn_shift(d, n, original, number);
    mkv_give(d, n, x, number);
}

/* Turns the order of definition into the numbering order: the preamble's ids, those never defined, and then the
 * main part's. The changes, not yet known, lend their room. */
static void mkv_order_ids(mkv_decoder *d) {
    mkv_program *own = &d->own;
    size_t before = d->break_defined;
    size_t count = d->defined - before;
    if (before == own->id_end - MKV_FIRST_ID) return;
    memcpy(own->changes, own->order, before * sizeof(uint32_t));
    memmove(own->order, own->order + before, count * sizeof(uint32_t));
    for (uint32_t x = MKV_FIRST_ID; before + count < own->id_end - MKV_FIRST_ID; x++)
        if (!own->ids[x].at) own->order[count++] = x;
    memcpy(own->order + count, own->changes, before * sizeof(uint32_t));
}

/* Clears only as much as the numbering can look at. */
MKV_INLINE void mkv_start_numbering(mkv_decoder *d, mkv_numbering *n, int has_originals) {
    enum { BLOCKS_NEAR_ZERO = 3 }; /* with no originals, only blocks -1 to 2 are looked for */
    mkv_program *own = &d->own;
    own->changes[0] = 0;
    own->strides[0] = 0;
    if (d->frame.follow_own) { /* an origin may not have its number yet */
        for (size_t x = 0; x < own->id_end; x++) {
            own->changes[x] = (uint32_t)x;
            own->strides[x] = 0;
        }
    }
    memset(n->taken.words, 0, ((size_t)n->taken.mask + 1) * sizeof(uint64_t));
    memset(d->shifts, 0, has_originals ? sizeof d->shifts : BLOCKS_NEAR_ZERO * sizeof(mkv_shift));
    d->shifts[MKV_SHIFTS - 1].block = 0;
}

MKV_OUTLINE int mkv_read_numbers(mkv_decoder *d) {
    mkv_program *own = &d->own;
    mkv_numbering n = {{own->taken, mkv_taken_words(own->id_end) - 1}, {0, 0, 0, 0}, 0, MKV_AFTER_GAP, 0};
    const uint32_t *next = own->order;
    const uint32_t *end = next + (own->id_end - MKV_FIRST_ID);
    uint32_t group = MKV_VALUE_GROUP; /* of the last id */
    uint32_t run_tables = MKV_NUMBER_RUN;
    if (d->has_base) run_tables += (uint32_t)MKV_HISTORIES * MKV_GROUPS;
    int has_originals = d->has_base || d->frame.follow_own;
    mkv_order_ids(d);
    mkv_start_numbering(d, &n, has_originals);
    for (;;) {
        /* One more than the ids that are as predicted, or 0 if all the rest are. */
        uint32_t run = mkv_next_number(d, run_tables + n.history * MKV_GROUPS + group);
        MKV_REQUIRE(run <= (size_t)(end - next));
        const uint32_t *stop = run ? next + (run - 1) : end;
        if (has_originals) for (; next < stop; next++) mkv_give_predicted(d, &n, *next);
        else for (; next < stop; next++) mkv_give(d, &n, *next, mkv_free(&n, n.runs[0] + 1));
        if (!run) break;
        if (run > 1) group = mkv_group(d, next[-1]);

        mkv_symbol move;
        do {
            MKV_REQUIRE(next < end);
            uint32_t x = *next++;
            uint32_t own_group = mkv_group(d, x);
            uint32_t context = (n.history * MKV_GROUPS + group) * MKV_GROUPS + own_group;
            move = mkv_next_symbol(d, MKV_MOVES, MKV_NUMBER_MOVE + context);
            mkv_give_moved(d, &n, x, move);
            group = own_group;
        } while (move.list % 2); /* an odd list says that the next id moves too */
    }
    d->bound = n.highest + 1 + mkv_signed(mkv_next_number(d, MKV_BOUND_EXCESS));
    return 1;
}

/* ======== markov/canonical.h ======== */

/* Handing a finished program to canonical numbering, in place of the coding's own.
 *
 * Format: Canonical numbering. */

/* Is a string at position 2 of its instruction? */
static int mkv_is_second(const mkv_program *p, size_t i) {
    uint32_t at = p->strings[i].address;
    size_t before = p->tags[at + 1] == MKV_TAG_TEXT; /* strings of the same instruction */
    if (mkv_length(p->words[at]) < 3 || p->tags[at + 2] != MKV_TAG_TEXT || i < before) return 0;
    return p->strings[i - before].address == at && (i == before || p->strings[i - before - 1].address != at);
}

MKV_OUTLINE int mkv_number_canonically(mkv_decoder *d) {
    mkv_program *own = &d->own;
    mkv_view *v = &own->view;
    uint32_t count = (uint32_t)d->defined;
    mkv_start_view(v, (uint32_t)own->id_end);
    for (uint32_t x = MKV_FIRST_ID; x < own->id_end; x++) {
        v->facts[x].at = own->ids[x].at;
        if (!own->ids[x].at) own->order[count++] = x;
    }
    v->words = own->words;
    v->starts = own->starts;
    v->order = own->order;
    v->main_end = (uint32_t)d->break_address;
    v->end = (uint32_t)own->word_end;
    v->instruction_count = (uint32_t)own->instruction_count;
    v->id_count = count;
    for (size_t i = own->string_count; i--;) {
        const mkv_string *s = &own->strings[i];
        if (mkv_is_second(own, i)) mkv_note_name(v, s->address, own->text + s->start, s[1].start - s->start);
    }
    MKV_REQUIRE(mkv_read_clues(&d->bits, &own->clues, d->has_base ? &d->base.clues : NULL, count));
    MKV_REQUIRE(mkv_read_canonical(v, &d->bits, &own->clues, &d->bound));

    /* The numbering order is the same, but with the main part's ids last. */
    uint32_t previous = 0;
    own->changes[0] = 0;
    own->strides[0] = 0;
    for (size_t i = 0, next = d->break_defined; i < count; i++, next++) {
        uint32_t x = own->order[next < count ? next : next - count];
        own->changes[x] = v->facts[x].number ^ x;
        own->strides[x] = v->facts[x].number - previous;
        previous = v->facts[x].number;
    }
    return 1;
}

/* ======== markov/output.h ======== */

/* Writing a program out as its module: ids become their numbers, strings their bytes, and the preamble goes back
 * before the main part. Nothing here can fail, so the caller's buffer is written only once the body is known to be
 * sound.
 *
 * Format: The body: Output. */

/* Any word but an id takes the change of id 0, which is none. That needs no branch. */
MKV_INLINE uint32_t mkv_final_word(uint32_t word, uint8_t tag, const uint32_t *changes) {
    int8_t sign; /* the top bit of a tag marks an id */
    memcpy(&sign, &tag, 1);
    return word ^ changes[word & (sign < 0 ? UINT32_MAX : 0)];
}

/* Writes the words from one address to another, none of them a string. */
MKV_INLINE uint8_t *mkv_write_words(const mkv_program *p, size_t from, size_t to, uint8_t *out) {
    const uint32_t *words = p->words;
    const uint32_t *changes = p->changes;
    const uint8_t *tags = p->tags;
    size_t i = from;
    for (; i + 4 <= to; i += 4, out += 16) {
        mkv_put_u32(out, mkv_final_word(words[i], tags[i], changes));
        mkv_put_u32(out + 4, mkv_final_word(words[i + 1], tags[i + 1], changes));
        mkv_put_u32(out + 8, mkv_final_word(words[i + 2], tags[i + 2], changes));
        mkv_put_u32(out + 12, mkv_final_word(words[i + 3], tags[i + 3], changes));
    }
    for (; i < to; i++, out += 4) mkv_put_u32(out, mkv_final_word(words[i], tags[i], changes));
    return out;
}

/* Writes the instructions from one address to another, which hold the strings from `string` to `string_end`. */
static uint8_t *mkv_write_part(const mkv_program *p, size_t from, size_t to, size_t string, size_t string_end,
                               uint8_t *out) {
    while (string < string_end) {
        size_t address = p->strings[string].address;
        uint8_t *header = out + 4 * (address - from);
        do { /* each string of this instruction, which grows by the string's further words */
            size_t at = address < from ? from : address + 1;
            size_t size = p->strings[string + 1].start - p->strings[string].start;
            size_t further = (size - 1) / 4;
            while (p->tags[at] != MKV_TAG_TEXT) at++;
            out = mkv_write_words(p, from, at, out);
            mkv_put_u32(out + 4 * further, 0);
            memcpy(out, p->text + p->strings[string].start, size);
            mkv_put_u32(header, mkv_u32(header) + mkv_header((uint32_t)further, 0));
            out += 4 * further + 4;
            from = at + 1;
        } while (++string < string_end && p->strings[string].address == address);
    }
    return mkv_write_words(p, from, to, out);
}

static void mkv_write_module(const mkv_decoder *d, uint32_t size, uint8_t *out) {
    const mkv_program *own = &d->own;
    const uint32_t header[MKV_MODULE_HEADER_WORDS] = {
        MKV_SPIRV_MAGIC, d->header_words[MKV_VERSION_WORD], d->header_words[MKV_GENERATOR_WORD], d->bound,
        d->header_words[MKV_SCHEMA_WORD]};
    uint8_t *end = out + MKV_MODULE_HEADER_SIZE;
    end = mkv_write_part(own, d->break_address, own->word_end, d->break_strings, own->string_count, end);
    end = mkv_write_part(own, 1, d->break_address, 0, d->break_strings, end);
    mkv_finish_module(out, end, header, d->tail, size, d->frame.big_endian);
}

/* ======== markov/decode.h ======== */

/* The Markov coding from end to end. A body is its frame, its instructions and its numbering. A chain is decoded
 * from its far end, and only a module and its base are needed at once, so programs take turns in two areas of the
 * scratch. mkv_markov_measure and mkv_markov_decode are all that the rest of the decoder calls.
 *
 * Format: The body. */

/* Readies the program just decoded to be the base of the next. */
static void mkv_become_base(mkv_decoder *d) {
    d->base = d->own;
    d->base.place = 0;
    d->base.origin_mask = UINT32_MAX;
    d->has_base = 1;
    for (size_t x = 0; x < d->base.id_end; x++) d->base.ids[x].map = 0;
}

/* Starts an empty program in an area. Its text starts with the base's own strings. */
static void mkv_start_program(mkv_decoder *d, mkv_arena area) {
    mkv_program *own = &d->own;
    const mkv_program *base = &d->base;
    d->text_size = d->has_base ? base->strings[base->string_count].start - base->strings[0].start : 0;
    d->text_limit = d->text_size + (size_t)d->frame.words * 4;
    mkv_allot_program(&area, own, &d->frame, d->text_size);
    if (d->has_base) memcpy(own->text, base->text + base->strings[0].start, d->text_size);
    own->strings[0].start = (uint32_t)d->text_size;
    own->words[0] = 0;
    own->tags[0] = MKV_TAG_LITERAL;
    own->word_end = 1;
    own->id_end = MKV_FIRST_ID;
    own->instruction_count = 0;
    own->string_count = 0;
    own->place = 0;
    own->origin_mask = d->frame.follow_own ? ~MKV_IN_BASE : 0;
}

static void mkv_reset_state(mkv_decoder *d) {
    memset(&d->blank_id, 0, sizeof d->blank_id);
    d->blank_id.class_ = MKV_NO_CLASS;
    d->blank_id.list = MKV_USED_VALUES;
    for (uint32_t x = 0; x < MKV_FIRST_ID; x++) {
        mkv_init_id(d, x);
        d->roster_ends[x] = x;
    }
    d->word_limit = 1 + (size_t)d->frame.words;
    d->above = 0;
    d->defined = 0;
    d->settled = 0;
    d->copy_end = 0;
    d->counter_end = 0;
    d->distance = 0;
    d->in_function = 0;
    d->void_type = UINT32_MAX; /* none, not even id 0 */
    memset(d->earlier, 0, sizeof d->earlier);
    memset(d->described, 0, d->model->descriptor_count * sizeof(uint32_t));
    memset(d->pointers, 0, sizeof d->pointers);
    mkv_enter_phase(d, MKV_MAIN_PHASE);
}

static int mkv_read_body(mkv_decoder *d, const mkv_body *body, mkv_arena area) {
    d->bits = mkv_bits_of(body->bytes);
    d->frame = mkv_read_frame(&d->bits, body);
    for (uint32_t i = 0; i < MKV_CODED_HEADER_WORDS; i++)
        d->header_words[i] = mkv_next_symbol(d, MKV_OPERANDS, MKV_HEADER_WORD + i).value;
    for (uint32_t i = 0; i < body->size % 4; i++) d->tail[i] = (uint8_t)mkv_read(&d->bits, 8);
    mkv_start_program(d, area);
    mkv_reset_state(d);
    MKV_REQUIRE(mkv_read_instructions(d));
    MKV_REQUIRE(d->frame.is_canonical ? mkv_number_canonically(d) : mkv_read_numbers(d));
    return mkv_bits_ended(&d->bits);
}

/* Sets a chain's areas, and returns the bytes of scratch that it takes. */
static uint64_t mkv_markov_measure(mkv_chain *chain) {
    uint64_t base_text = 0;
    chain->areas[0] = 0;
    chain->areas[1] = 0;
    for (uint32_t i = chain->count; i--;) {
        const mkv_body *body = &chain->bodies[i];
        if (mkv_is_stored(body)) continue;
        mkv_bits bits = mkv_bits_of(body->bytes);
        mkv_frame frame = mkv_read_frame(&bits, body);
        mkv_arena area = mkv_arena_in(NULL);
        mkv_program program;
        mkv_allot_program(&area, &program, &frame, base_text);
        if (area.used > chain->areas[i % 2]) chain->areas[i % 2] = area.used;
        base_text = (uint64_t)frame.words * 4;
    }
    mkv_arena whole = mkv_arena_in(NULL);
    mkv_allot_lines(&whole, sizeof(mkv_decoder));
    return whole.used + chain->areas[0] + chain->areas[1];
}

/* Decodes a chain that has been measured, and writes the wanted module unless that is stored. */
static int mkv_markov_decode(const markv_model *m, const mkv_chain *chain, void *scratch, uint8_t *out) {
    const mkv_body *wanted = &chain->bodies[0];
    mkv_arena whole = mkv_arena_in(scratch);
    mkv_decoder *d = (mkv_decoder *)mkv_allot_lines(&whole, sizeof(mkv_decoder));
    mkv_arena areas[2] = {whole, whole};
    areas[1].used += chain->areas[0];
    d->model = m;
    d->has_base = 0;
    for (uint32_t i = chain->count - 1; i > 0; i--) {
        MKV_REQUIRE(mkv_read_body(d, &chain->bodies[i], areas[i % 2]));
        mkv_become_base(d);
    }
    if (mkv_is_stored(wanted)) return 1;
    MKV_REQUIRE(mkv_read_body(d, wanted, areas[0]));
    mkv_write_module(d, wanted->size, out);
    return 1;
}

#endif
/* ---- The quick coding, likewise ---- */

#ifndef MARKV_NO_QUICK
MKV_SMALLEST_BEGIN
/* ======== quick/load.h ======== */

/* Loading a quick model. Every index in its file names something that came before, so each is checked on the spot.
 *
 * Format: The quick model. */

#define MKV_QUICK_CODE_BITS 13u       /* of the longest code word */
#define MKV_MOST_CELLS (1u << 22)     /* of all lookups together */
#define MKV_STEP_HEAD_BITS 24u        /* read, write and the tag */
#define MKV_VALUE_WIDTH_BITS 5u

typedef struct mkv_quick_table {
    mkv_cells_at cells;
    uint16_t last_symbol;
    uint8_t root, depth;
} mkv_quick_table;

/* The tables and the model are NULL while it only measures. */
typedef struct mkv_quick_loader {
    mkv_loader *file;
    mkv_quick_model *model;
    mkv_quick_table *tables;
    uint32_t cell_count;
    uint32_t symbol_counts[MKV_QUICK_STEPS + 1];
} mkv_quick_loader;

MKV_ONE_COPY static uint32_t mkv_field(mkv_quick_loader *l, uint32_t width) { return mkv_read(&l->file->bits, width); }

/* Reads a code, and fills in its cells after those of the tables before it. */
MKV_ONE_COPY static int mkv_read_cells(mkv_quick_loader *l, mkv_cells_at parent, mkv_quick_table *table) {
    mkv_code code;
    MKV_REQUIRE(mkv_read_code(l->file, &code));
    uint32_t width = mkv_entry_length(&code, code.count - 1);
    width += !width; /* C has no shift by 64 */
    l->cell_count += 1u << width;
    MKV_REQUIRE(width <= MKV_QUICK_CODE_BITS && l->cell_count <= MKV_MOST_CELLS);
    uint16_t *cells = (uint16_t *)mkv_allot(&l->file->arena, (MKV_PARENT_CELLS + (1u << width)) * sizeof *cells);
    if (!cells) return 1;
    if (!l->model->cells) l->model->cells = cells;
    memcpy(cells, &parent, sizeof parent);
    cells += MKV_PARENT_CELLS;
    table->cells = (uint32_t)(cells - l->model->cells) << MKV_CELL_SHIFT_BITS | (64 - width);
    table->last_symbol = (uint16_t)code.last_symbol;
    for (uint32_t i = 0; i < code.count; i++) {
        uint32_t length = mkv_entry_length(&code, i);
        uint32_t symbol = code.entries[i] % MKV_MOST_SYMBOLS;
        MKV_REQUIRE(symbol || parent || table->root == MKV_QUICK_STEPS); /* which alone can spell a symbol out */
        for (uint32_t n = 1u << (width - length); n; n--) *cells++ = (uint16_t)(symbol << MKV_CELL_LENGTH_BITS | length);
    }
    return 1;
}

static int mkv_read_quick_tables(mkv_quick_loader *l) {
    uint32_t count = l->file->table_count = mkv_read_count(l->file);
    MKV_REQUIRE(count >= MKV_QUICK_ROOTS && count <= MKV_MOST_TABLES);
    l->tables = (mkv_quick_table *)mkv_allot(&l->file->arena, count * sizeof(mkv_quick_table));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t parent = mkv_read_index(l->file);
        mkv_quick_table table = {0, 0, (uint8_t)mkv_min(i, MKV_QUICK_STEPS), 0};
        MKV_REQUIRE(i < MKV_QUICK_ROOTS ? parent == i : parent < i);
        if (l->tables && i >= MKV_QUICK_ROOTS) {
            table = l->tables[parent];
            MKV_REQUIRE(table.depth++ < MKV_MOST_PARENTS);
        }
        MKV_REQUIRE(mkv_read_cells(l, table.cells, &table));
        if (l->tables) l->tables[i] = table;
    }
    return 1;
}

/* Reads the index of a table that has the alphabet of a root. */
static int mkv_read_cells_under(mkv_quick_loader *l, uint32_t root, mkv_cells_at *cells) {
    uint32_t index = mkv_read_index(l->file);
    MKV_REQUIRE(index < l->file->table_count && (!l->tables || l->tables[index].root == root));
    *cells = l->tables ? l->tables[index].cells : 0;
    return 1;
}

static int mkv_read_contexts(mkv_quick_loader *l) {
    for (uint32_t i = 0; i < MKV_CONTEXTS; i++) {
        uint32_t root = i < MKV_AT_FIRST_PIECE ? MKV_QUICK_SHAPES : i < MKV_PATCH_OF ? MKV_QUICK_TEXT : MKV_QUICK_STEPS;
        mkv_cells_at cells;
        MKV_REQUIRE(mkv_read_cells_under(l, root, &cells));
        if (l->model) l->model->contexts[i] = cells;
    }
    return 1;
}

/* Reads a step, whose registers and tag may be those of another. */
static mkv_step mkv_read_like(mkv_quick_loader *l, mkv_step like) {
    uint64_t head = mkv_field(l, 1) ? mkv_field(l, MKV_STEP_HEAD_BITS) : like >> MKV_READ_AT;
    return head << MKV_READ_AT | mkv_signed(mkv_field(l, 1 + mkv_field(l, MKV_VALUE_WIDTH_BITS)));
}

static int mkv_read_quick_symbols(mkv_quick_loader *l) {
    uint32_t end = l->symbol_counts[MKV_QUICK_STEPS] = 1 + mkv_read_count(l->file);
    MKV_REQUIRE(end <= MKV_MOST_SYMBOLS);
    mkv_step *symbols = (mkv_step *)mkv_allot(&l->file->arena, end * sizeof(mkv_step));
    mkv_step least = 0;
    for (uint32_t i = 1; i < end; i++) {
        least = mkv_read_like(l, least);
        uint64_t extra = mkv_field(l, 6);
        MKV_REQUIRE(extra <= 32 && (uint32_t)least + ((uint64_t)1 << extra) <= (uint64_t)1 << 32); /* it never carries */
        if (symbols) symbols[i] = least | extra << MKV_EXTRA_AT;
    }
    if (l->model) l->model->symbols = symbols;
    return 1;
}

static int mkv_read_quick_shapes(mkv_quick_loader *l) {
    mkv_arena *arena = &l->file->arena;
    uint32_t end = l->symbol_counts[MKV_QUICK_SHAPES] = MKV_FIRST_QUICK_SHAPE + mkv_read_count(l->file);
    MKV_REQUIRE(end <= MKV_MOST_SYMBOLS);
    mkv_allot(arena, (0 - arena->used) % MKV_ALIGNMENT); /* so that a template is one cache line */
    mkv_template *templates = (mkv_template *)mkv_allot(arena, end * sizeof(mkv_template));
    mkv_opens *all_opens = (mkv_opens *)mkv_allot(arena, end * sizeof(mkv_opens));
    mkv_quick_shape *shapes = (mkv_quick_shape *)mkv_allot(arena, end * sizeof(mkv_quick_shape));
    mkv_template fixed = {{0}}; /* each step is given as like the one in its place in the shape before */
    for (uint32_t i = MKV_FIRST_QUICK_SHAPE; i < end; i++) {
        mkv_quick_shape shape = {0, 0, 0};
        mkv_opens opens = {{0}};
        MKV_REQUIRE(mkv_read_cells_under(l, MKV_QUICK_SHAPES, &shape.next));
        if (mkv_field(l, 1)) mkv_field(l, 32); /* its key, for encoders */
        shape.steps = (uint16_t)(1 + mkv_field(l, 3));
        for (uint32_t position = 0; position < shape.steps; position++) {
            mkv_cells_at table;
            if (mkv_field(l, 1)) fixed.steps[position] = mkv_read_like(l, fixed.steps[position]);
            if (!mkv_field(l, 1)) continue;
            MKV_REQUIRE(mkv_read_cells_under(l, MKV_QUICK_STEPS, &table));
            opens.of[shape.opens++] = table << MKV_POSITION_BITS | position;
        }
        if (!l->model) continue;
        shapes[i] = shape;
        templates[i] = fixed;
        all_opens[i] = opens;
    }
    if (!l->model) return 1;
    l->model->shapes = shapes;
    l->model->templates = templates;
    l->model->opens = all_opens;
    return 1;
}

static int mkv_read_quick_words(mkv_quick_loader *l) {
    mkv_arena *arena = &l->file->arena;
    uint32_t count = MKV_BYTE_WORDS + mkv_read_count(l->file);
    MKV_REQUIRE(count <= MKV_BYTE_WORDS + MKV_MOST_WORDS);
    l->symbol_counts[MKV_QUICK_TEXT] = MKV_FIRST_QUICK_WORD + count;
    mkv_text_word *words = (mkv_text_word *)mkv_allot(arena, count * sizeof(mkv_text_word));
    uint8_t *vocabulary = (uint8_t *)mkv_allot(arena, 0); /* it is allotted when its size is known */
    uint32_t size = 0;
    for (uint32_t i = 0; i < count; i++) {
        mkv_text_word word = {0, (uint16_t)(size / 2), 1, 0};
        MKV_REQUIRE(mkv_read_cells_under(l, MKV_QUICK_TEXT, &word.next));
        if (i >= MKV_BYTE_WORDS) word.length = (uint8_t)(1 + mkv_field(l, 5));
        for (uint32_t j = 0; j < word.length; j++) {
            uint8_t byte = (uint8_t)(i < MKV_BYTE_WORDS ? i : mkv_field(l, 8));
            if (vocabulary) vocabulary[size + j] = byte;
            word.ends = byte == 0;
        }
        size += word.length + word.length % 2u;
        if (words) words[i] = word;
    }
    mkv_allot(arena, size + MKV_QUICK_WORD);
    if (!l->model) return 1;
    l->model->words = words;
    l->model->vocabulary = vocabulary;
    return 1;
}

/* Checks what only encoders use: the descriptors of the fixed names, and the opcodes. */
static int mkv_pass_hints(mkv_quick_loader *l) {
    for (uint32_t names = mkv_field(l, 8); names; names--) mkv_field(l, 32);
    uint32_t count = mkv_read_count(l->file);
    MKV_REQUIRE(count <= MKV_MOST_OPCODES);
    for (uint32_t least = 0; count; count--) {
        uint32_t opcode = mkv_field(l, 16);
        MKV_REQUIRE(opcode >= least);
        least = opcode + 1;
        uint32_t selector = mkv_field(l, 2 + 3 + 8) >> 8 & 7; /* between its result and its classes */
        MKV_REQUIRE(mkv_pass_layouts(l->file, selector));
    }
    return 1;
}

static int mkv_read_quick_sections(mkv_loader *file) {
    mkv_quick_loader l = {file, file->model ? &file->model->quick : NULL, NULL, 0, {0}};
    if (l.model) l.model->cells = NULL;
    MKV_REQUIRE(mkv_read_quick_tables(&l) && mkv_read_contexts(&l) && mkv_read_quick_symbols(&l));
    MKV_REQUIRE(mkv_read_quick_shapes(&l) && mkv_read_quick_words(&l) && mkv_pass_hints(&l));
    for (uint32_t i = 0; l.tables && i < file->table_count; i++)
        MKV_REQUIRE(l.tables[i].last_symbol < l.symbol_counts[l.tables[i].root]);
    uint8_t *bodies;
    return mkv_read_bases(file, 0, 0, 0, &bodies);
}

MKV_SMALLEST_END

/* ======== quick/read.h ======== */

/* The state of decoding, and reading symbols. A body has two sections of bits: one from its start, and one from its
 * end for the open steps. Both are read from padded copies, so a read needs no check of its own: each loop stops once a
 * section is past the body's end, and no turn of a loop reads further than the padding.
 *
 * Format: The quick body. */

enum {
    MKV_BODY_PADDING = 128, /* bytes. One turn reads at most four steps, of at most 126 bits each */
    MKV_SHAPE_BATCH = 256   /* shapes that are read before their open steps must be */
};

typedef struct mkv_section {
    const uint8_t *bytes;
    uint64_t at; /* in bits */
} mkv_section;

/* What reading a body leaves. It is all that a base needs. */
typedef struct mkv_step_list {
    mkv_step *steps; /* with room for a template past their end */
    uint8_t *text;
    uint32_t *strings; /* where each starts, and where the last ends */
    uint32_t count, string_count;
    uint32_t first_string; /* those before it are its own base's */
    mkv_clues clues;
} mkv_step_list;

typedef struct mkv_quick_decoder {
    const mkv_quick_model *model;
    mkv_section forward, backward;
    uint64_t end; /* the body's bits */
    mkv_step_list own;

    uint32_t *places;  /* first of the copies, each with its length and its symbol; then of definitions and strings */
    uint32_t *offsets; /* by name: its number less itself */
    uint64_t *taken;
    uint32_t name_mask;

    mkv_step_list base;
    uint32_t header[MKV_MODULE_HEADER_WORDS];
    uint32_t big_endian, excess;
    uint8_t tail[4];

    /* The open steps that wait to be read: what the shapes say of each, and where its shape starts. */
    uint32_t opens[(MKV_SHAPE_BATCH + 1) * MKV_SHAPE_STEPS];
    uint32_t open_places[(MKV_SHAPE_BATCH + 1) * MKV_SHAPE_STEPS];
    uint32_t registers[MKV_REGISTERS];
} mkv_quick_decoder;

/* Returns at least the next 57 bits, from the top down. */
MKV_INLINE uint64_t mkv_window(mkv_section in) { return mkv_big_u64(in.bytes + in.at / 8) << in.at % 8; }

MKV_ONE_COPY MKV_INLINE uint32_t mkv_take_bits(mkv_section *in, uint32_t count) {
    uint32_t value = mkv_top_bits(mkv_window(*in), count);
    in->at += count;
    return value;
}

MKV_INLINE uint32_t mkv_cell(const uint16_t *cells, mkv_cells_at table, uint64_t window) {
    return (cells + (table >> MKV_CELL_SHIFT_BITS))[window >> table % 64];
}

MKV_INLINE mkv_cells_at mkv_parent(const uint16_t *cells, mkv_cells_at table) {
    mkv_cells_at parent;
    memcpy(&parent, cells + (table >> MKV_CELL_SHIFT_BITS) - MKV_PARENT_CELLS, sizeof parent);
    return parent;
}

/* A step that is spelt out, and where it ends. The section is passed by value so that it can stay in registers. */
typedef struct mkv_spelt {
    mkv_step step;
    uint64_t at;
} mkv_spelt;

MKV_APART_FOR_SPEED mkv_spelt mkv_read_spelt(mkv_section in) {
    mkv_spelt spelt;
    spelt.step = (mkv_step)mkv_take_bits(&in, MKV_STEP_HEAD_BITS) << MKV_READ_AT;
    uint32_t width = 1 + mkv_take_bits(&in, MKV_VALUE_WIDTH_BITS);
    spelt.step |= mkv_signed(mkv_take_bits(&in, width));
    spelt.at = in.at;
    return spelt;
}

/* Reads a symbol, from a table or the ancestor that its escapes lead to, and adds its extra bits. */
MKV_INLINE mkv_step mkv_next_step(const uint16_t *cells, const mkv_step *symbols, mkv_section *in, mkv_cells_at table) {
    uint64_t window = mkv_window(*in);
    uint32_t cell = mkv_cell(cells, table, window);
    while (MKV_RARELY(cell <= MKV_CELL_LENGTH)) {
        in->at += cell;
        table = mkv_parent(cells, table);
        if (MKV_RARELY(!table)) {
            mkv_spelt spelt = mkv_read_spelt(*in);
            in->at = spelt.at;
            return spelt.step;
        }
        window = mkv_window(*in);
        cell = mkv_cell(cells, table, window);
    }
    mkv_step symbol = symbols[cell >> MKV_CELL_LENGTH_BITS];
    uint32_t extra = (uint32_t)(symbol >> MKV_EXTRA_AT);
    in->at += (cell & MKV_CELL_LENGTH) + extra;
    return symbol + mkv_top_bits(window << (cell & MKV_CELL_LENGTH), extra);
}

MKV_ONE_COPY MKV_INLINE mkv_step mkv_step_in(const mkv_quick_model *m, mkv_section *in, uint32_t context) {
    return mkv_next_step(m->cells, m->symbols, in, m->contexts[context]);
}

/* Reads the value of a step from the forward section, where speed does not matter. */
MKV_OUTLINE uint32_t mkv_quick_number(mkv_quick_decoder *d, uint32_t context) {
    return (uint32_t)mkv_step_in(d->model, &d->forward, context);
}

/* ======== quick/text.h ======== */

/* The text: all of a module's strings, end to end, each with its zero byte. It is a run of pieces. Most are a byte or a
 * word of the model's, which is one copy of a fixed size and names the table for the next.
 *
 * Format: Text. */

enum { MKV_PIECE_BLOCK = 16, MKV_COUNTER_MOST_DIGITS = 9 };

/* What the pieces that are not words go by. */
typedef struct mkv_text {
    uint8_t *bytes;
    uint32_t *strings;
    size_t size, count;      /* of bytes, and of finished strings */
    size_t room, most;       /* the same, at most */
    uint32_t onward;         /* the string after the last that was repeated whole */
    uint32_t counter;
    size_t counted;          /* the strings that the counter has been looked for in */
} mkv_text;

/* Appends earlier text. It may write up to a block too much, which the text has room for. */
MKV_INLINE void mkv_repeat_text(mkv_text *t, size_t distance, size_t length) {
    uint8_t *to = t->bytes + t->size;
    const uint8_t *end = to + length;
    t->size += length;
    if (!MKV_FOR_SPEED || MKV_RARELY(distance < MKV_PIECE_BLOCK && distance < length)) {
        for (; to < end; to++) *to = *(to - distance);
        return;
    }
    do {
        uint8_t block[MKV_PIECE_BLOCK];
        memcpy(block, to - distance, sizeof block);
        memcpy(to, block, sizeof block);
    } while ((to += MKV_PIECE_BLOCK) < end);
}

/* A length of 0 stands for all up to the next zero byte. */
MKV_INLINE int mkv_append_earlier(mkv_text *t, size_t distance, size_t length) {
    MKV_REQUIRE(distance - 1 < t->size);
    if (!length) {
        const uint8_t *from = t->bytes + t->size - distance;
        const uint8_t *zero = (const uint8_t *)memchr(from, 0, distance);
        MKV_REQUIRE(zero);
        length = (size_t)(zero - from) + 1;
    }
    MKV_REQUIRE(length <= t->room - t->size);
    const uint8_t *last = t->bytes + t->size - distance + length - 1; /* not where it goes, which would wait on the copy */
    mkv_repeat_text(t, distance, length);
    t->strings[t->count + 1] = (uint32_t)t->size;
    t->count += !*last;
    return 1;
}

MKV_INLINE int mkv_append_strings(mkv_text *t, uint32_t first, uint32_t count) {
    MKV_REQUIRE(count && (uint64_t)first + count <= t->count && count <= t->most - t->count);
    uint32_t *strings = t->strings;
    uint32_t distance = (uint32_t)t->size - strings[first];
    uint32_t length = strings[first + count] - strings[first];
    MKV_REQUIRE(length <= t->room - t->size);
    mkv_repeat_text(t, distance, length);
    for (size_t i = 1; i <= count; i++) strings[t->count + i] = strings[first + i] + distance;
    t->count += count;
    t->onward = first + count;
    return 1;
}

/* Ends a string with the last number that ended one, plus a rise. The number is looked for only now, so that other
 * strings pay nothing for it. */
MKV_INLINE void mkv_append_count(mkv_text *t, uint32_t rise) {
    for (size_t i = t->count; i > t->counted; i--) {
        size_t end = t->strings[i] - 1;
        size_t start = end;
        while (start && end - start < MKV_COUNTER_MOST_DIGITS && (uint8_t)(t->bytes[start - 1] - '0') < 10) start--;
        if (start == end) continue;
        for (t->counter = 0; start < end; start++) t->counter = 10 * t->counter + (uint32_t)(t->bytes[start] - '0');
        break;
    }
    t->counted = t->count;
    uint32_t number = t->counter + rise;
    t->size++; /* room is made for each digit, and they are then written from the last */
    for (uint32_t rest = number / 10; rest; rest /= 10) t->size++;
    uint8_t *digit = t->bytes + t->size++;
    *digit = 0;
    do *--digit = (uint8_t)('0' + number % 10);
    while (number /= 10);
    t->strings[++t->count] = (uint32_t)t->size;
}

/* Appends a piece that is not a word, given its symbol's place among those of such pieces. */
MKV_INLINE int mkv_append_piece(const mkv_quick_model *m, mkv_section *in, mkv_text *t, uint32_t index) {
    uint32_t kind = index / MKV_PIECE_SYMBOLS;
    uint32_t value = index % MKV_PIECE_SYMBOLS;
    if (MKV_RARELY(value >= 1u << MKV_PIECE_DIRECT)) { /* each further bit has two symbols */
        uint32_t extra = MKV_PIECE_DIRECT - 1 + (value - (1u << MKV_PIECE_DIRECT)) / 2;
        value = ((2 + value % 2) << extra) + mkv_take_bits(in, extra);
    }
    if (kind == MKV_PIECE_COUNTER) {
        mkv_append_count(t, value);
        return 1;
    }
    uint32_t source = (uint32_t)mkv_step_in(m, in, MKV_PIECE_SOURCE + kind);
    uint32_t back = (uint32_t)t->count - 1 - source;
    if (kind >= MKV_PIECE_STRINGS) return mkv_append_strings(t, kind == MKV_PIECE_STRINGS ? back : t->onward + source, value);
    if (kind == MKV_PIECE_PREFIX) {
        MKV_REQUIRE(source < t->count);
        source = (uint32_t)t->size - t->strings[back];
    }
    return mkv_append_earlier(t, source, value);
}

/* Starts the text with the base's own strings. */
static mkv_text mkv_start_text(mkv_step_list *own, const mkv_step_list *base, size_t words) {
    mkv_text t = {own->text, own->strings, 0, 0, 0, 0, 0, 0, 0};
    t.strings[0] = 0;
    if (base->steps) {
        const uint32_t *strings = base->strings + base->first_string;
        t.count = base->string_count - base->first_string;
        t.size = strings[t.count] - strings[0];
        memcpy(t.bytes, base->text + strings[0], t.size);
        for (size_t i = 1; i <= t.count; i++) t.strings[i] = strings[i] - strings[0];
    }
    own->first_string = (uint32_t)t.count;
    t.counted = t.count;
    t.room = t.size + 4 * words;
    t.most = t.count + words;
    return t;
}

/* Reads the text of a module that has so many words after its header, and works out how many steps that leaves. */
MKV_OUTLINE int mkv_read_text(mkv_quick_decoder *d, size_t words) {
    const mkv_quick_model *m = d->model;
    const uint16_t *cells = m->cells;
    const mkv_text_word *dictionary = m->words;
    const uint8_t *vocabulary = m->vocabulary;
    mkv_section in = d->forward;
    mkv_text t = mkv_start_text(&d->own, &d->base, words);
    for (mkv_cells_at table = m->contexts[MKV_AT_FIRST_PIECE];;) {
        MKV_REQUIRE(in.at <= d->end && t.size <= t.room && t.count <= t.most);
        uint32_t cell = mkv_cell(cells, table, mkv_window(in));
        uint32_t symbol = cell >> MKV_CELL_LENGTH_BITS;
        in.at += cell & MKV_CELL_LENGTH;
        if (!MKV_RARELY(symbol < MKV_FIRST_QUICK_WORD)) {
            const mkv_text_word *word = &dictionary[symbol - MKV_FIRST_QUICK_WORD];
            table = word->next;
            size_t at = t.size;
            t.size += word->length;
            t.strings[t.count + 1] = (uint32_t)t.size;
            t.count += word->ends;
            memcpy(t.bytes + at, vocabulary + 2 * (size_t)word->at, MKV_QUICK_WORD);
        } else if (!symbol) {
            table = mkv_parent(cells, table);
        } else if (symbol == MKV_END_OF_TEXT) {
            break;
        } else {
            MKV_REQUIRE(mkv_append_piece(m, &in, &t, symbol - MKV_FIRST_PIECE));
            table = dictionary[t.bytes[t.size - 1]].next;
        }
    }
    MKV_REQUIRE(t.strings[t.count] == t.size);
    for (size_t i = d->own.first_string; i < t.count; i++) words -= (t.strings[i + 1] - t.strings[i] - 1) / 4;
    d->own.count = (uint32_t)words;
    d->own.string_count = (uint32_t)t.count;
    d->forward = in;
    return 1;
}

/* ======== quick/steps.h ======== */

/* Reading the steps. A shape is laid down with copies of a fixed size, whatever its length, and its open steps join a
 * queue. They are read a little later from the other section, so that neither run of lookups waits for the other.
 * Copies leave gaps, which are filled once all the open steps are known.
 *
 * Format: Shapes and copies. */

enum {
    MKV_OPEN_LAG = 8,      /* open steps that wait, so that the branch on whether there is one is foreseeable */
    MKV_OPEN_BLOCK = 4,    /* that are queued at one stroke. Few shapes have more */
    MKV_COPY_FIELDS = 3,   /* its place, length and symbol */
    MKV_STEP_BLOCK = 4     /* that are copied at one stroke */
};

MKV_ONE_COPY MKV_INLINE void mkv_queue_opens(mkv_quick_decoder *d, size_t queued, const uint32_t *opens, uint32_t at) {
    const uint32_t places[MKV_OPEN_BLOCK] = {at, at, at, at};
    memcpy(d->opens + queued, opens, sizeof places);
    memcpy(d->open_places + queued, places, sizeof places);
}

MKV_INLINE void mkv_read_open(mkv_quick_decoder *d, const uint16_t *cells, const mkv_step *symbols, mkv_step *steps,
                              mkv_section *in, size_t i) {
    uint32_t open = d->opens[i];
    steps[d->open_places[i] + open % MKV_SHAPE_STEPS] |= mkv_next_step(cells, symbols, in, open >> MKV_POSITION_BITS);
}

/* Reads the shapes and their open steps, and gives the end of the list of copies. */
MKV_OUTLINE int mkv_lay_shapes(mkv_quick_decoder *d, uint32_t **copies_end) {
    const mkv_quick_model *m = d->model;
    const uint16_t *cells = m->cells;
    const mkv_step *symbols = m->symbols;
    mkv_step *steps = d->own.steps;
    mkv_section forward = d->forward;
    mkv_section backward = d->backward;
    mkv_cells_at table = m->contexts[MKV_AT_FIRST_SHAPE];
    size_t at = 0;
    *copies_end = d->places;
    while (at < d->own.count) {
        /* The steps of a batch, and so its open ones, are few enough for the queue. */
        size_t stop = mkv_min((uint32_t)at + (uint32_t)MKV_SHAPE_BATCH * MKV_SHAPE_STEPS, d->own.count);
        size_t queued = 0;
        size_t done = 0;
        while (at < stop) {
            MKV_REQUIRE(forward.at <= d->end);
            uint32_t cell = mkv_cell(cells, table, mkv_window(forward));
            size_t symbol = cell >> MKV_CELL_LENGTH_BITS;
            forward.at += cell & MKV_CELL_LENGTH;
            if (MKV_RARELY(symbol < MKV_FIRST_QUICK_SHAPE)) {
                if (!symbol) {
                    table = mkv_parent(cells, table);
                    continue;
                }
                uint32_t length = (uint32_t)mkv_step_in(m, &forward, MKV_COPY_LENGTH + (uint32_t)symbol - 1);
                MKV_REQUIRE(length - 1 < d->own.count - at);
                const uint32_t copy[MKV_COPY_FIELDS] = {(uint32_t)at, length, (uint32_t)symbol - 1};
                memcpy(*copies_end, copy, sizeof copy);
                *copies_end += MKV_COPY_FIELDS;
                at += length;
                table = m->contexts[MKV_AFTER_QUICK_COPY + (symbol - 1) / 2];
                continue;
            }
            const mkv_quick_shape *shape = &m->shapes[symbol];
            const uint32_t *opens = m->opens[symbol].of;
            size_t open_count = shape->opens;
            size_t next = at + shape->steps;
            table = shape->next;
            memcpy(steps + at, &m->templates[symbol], sizeof(mkv_template));
            MKV_PREFETCH(cells + (opens[0] >> MKV_POSITION_BITS >> MKV_CELL_SHIFT_BITS));
            mkv_queue_opens(d, queued, opens, (uint32_t)at);
            if (MKV_RARELY(open_count > MKV_OPEN_BLOCK))
                mkv_queue_opens(d, queued + MKV_OPEN_BLOCK, opens + MKV_OPEN_BLOCK, (uint32_t)at);
            queued += open_count;
            at = next;
            if (MKV_FOR_SPEED && queued - done > MKV_OPEN_LAG) {
                MKV_REQUIRE(backward.at <= d->end);
                mkv_read_open(d, cells, symbols, steps, &backward, done++);
            }
        }
        for (; done < queued; done++) {
            MKV_REQUIRE(backward.at <= d->end);
            mkv_read_open(d, cells, symbols, steps, &backward, done);
        }
    }
    d->forward = forward;
    d->backward = backward;
    return at == d->own.count;
}

MKV_INLINE void mkv_copy_block(mkv_step *to, const mkv_step *from) {
    mkv_step block[MKV_STEP_BLOCK];
    memcpy(block, from, sizeof block);
    memcpy(to, block, sizeof block);
}

/* Fills a gap exactly, since the steps after it are in place. The source may overlap it from `distance` before. */
MKV_INLINE void mkv_fill_gap(mkv_step *to, const mkv_step *from, size_t length, size_t distance) {
    if (!MKV_FOR_SPEED || MKV_RARELY(length < MKV_STEP_BLOCK || distance < MKV_STEP_BLOCK)) {
        for (size_t i = 0; i < length; i++) to[i] = from[i];
    } else if (distance >= length) {
        memcpy(to, from, length * sizeof *to);
    } else {
        for (size_t i = 0; i + MKV_STEP_BLOCK < length; i += MKV_STEP_BLOCK) mkv_copy_block(to + i, from + i);
        mkv_copy_block(to + length - MKV_STEP_BLOCK, from + length - MKV_STEP_BLOCK);
    }
}

/* Reads how many steps to pass before each patch. The last such number is given as its complement. A patch leaves a
 * definition its name and class. */
MKV_INLINE int mkv_read_patches(const mkv_quick_decoder *d, mkv_section *in, uint32_t kind, mkv_step *step, size_t left) {
    const mkv_step of_definition = (mkv_step)(MKV_STEP_DEFINITION << 16 | 0xFFFF) << MKV_READ_AT;
    const mkv_quick_model *m = d->model;
    uint32_t first = MKV_PATCH_GAP + kind / MKV_COPY_BASE_ONWARD * 2;
    for (uint32_t context = first;; context = first + 1) {
        uint32_t passed = (uint32_t)mkv_step_in(m, in, context);
        uint32_t last = 0u - (passed >> 31);
        passed ^= last;
        MKV_REQUIRE(passed < left && in->at <= d->end);
        step += passed;
        left -= passed + 1;
        int defines = mkv_is_definition(*step);
        uint32_t of = defines ? (uint32_t)MKV_PATCH_OF_MOVE : MKV_PATCH_OF + mkv_write_of(*step) % (uint32_t)MKV_REGISTER_CLASSES;
        *step = (defines ? *step & of_definition : 0) | mkv_step_in(m, in, of);
        step++;
        if (last) return 1;
    }
}

MKV_OUTLINE int mkv_read_quick_copies(mkv_quick_decoder *d, const uint32_t *end) {
    mkv_section in = d->forward;
    uint32_t distance = 0;
    uint32_t base_end = 0; /* where the last copy from the base ended, there and here */
    uint32_t own_end = 0;
    for (const uint32_t *copy = d->places; copy < end; copy += MKV_COPY_FIELDS) {
        uint32_t at = copy[0];
        uint32_t length = copy[1];
        uint32_t kind = copy[2] / 2;
        mkv_step *gap = d->own.steps + at;
        MKV_REQUIRE(in.at <= d->end);
        uint32_t place = (uint32_t)mkv_step_in(d->model, &in, MKV_COPY_PLACE + kind);
        if (kind < MKV_COPY_BASE_ONWARD) {
            distance = place + (kind == MKV_COPY_AGAIN ? distance : 0);
            MKV_REQUIRE(distance - 1 < at);
            mkv_fill_gap(gap, gap - distance, length, distance);
        } else {
            uint32_t from = base_end + place + (kind == MKV_COPY_BASE_ABREAST ? at - own_end : 0);
            MKV_REQUIRE((uint64_t)from + length <= d->base.count);
            memcpy(gap, d->base.steps + from, length * sizeof *gap);
            base_end = from + length;
            own_end = at + length;
        }
        if (copy[2] % 2) MKV_REQUIRE(mkv_read_patches(d, &in, kind, gap, length));
    }
    d->forward = in;
    return 1;
}

/* ======== quick/numbering.h ======== */

/* Naming and numbering the definitions. One pass finds them and the strings. They are counted by class, which gives
 * the start registers, and each then becomes a plain step for its name. Its move says where its number lies from those
 * before: nearly always at the next free one.
 *
 * Format: Names; Numbers. */

enum { MKV_QUICK_RUNS = 4, MKV_MOVE_HOLE = 5 };
enum { MKV_LEAST_QUICK_TAKEN = 512, MKV_NAMES_TO_A_TAKEN_WORD = 8 };

/* Returns the size of the table of names for so many definitions: a power of two, so that a mask bounds it. */
static uint32_t mkv_name_space(uint32_t definitions) { return 1u << mkv_len(MKV_FIRST_NAME + definitions - 1); }

static uint32_t mkv_quick_taken_words(uint32_t names) {
    uint32_t words = names / MKV_NAMES_TO_A_TAKEN_WORD;
    return words > MKV_LEAST_QUICK_TAKEN ? words : (uint32_t)MKV_LEAST_QUICK_TAKEN;
}

/* Lists the definitions and the strings, and returns the end of the list. They are too irregular for a branch. */
MKV_OUTLINE uint32_t *mkv_find_specials(const mkv_step *steps, uint32_t count, uint32_t *list) {
    size_t found = 0;
    MKV_UNROLLED
    for (uint32_t i = 0; i < count; i++) {
        list[found] = i;
        found += steps[i] >> (MKV_TAG_AT + 6) & 1;
    }
    return list + found;
}

/* Sets the registers as they are before the first step, and returns how many definitions there are. */
MKV_APART_FOR_SPEED uint32_t mkv_start_registers(mkv_quick_decoder *d, const uint32_t *end) {
    const mkv_step *steps = d->own.steps;
    uint32_t counts[MKV_ID_CLASSES] = {0};
    uint32_t definitions = 0;
    MKV_UNROLLED
    for (const uint32_t *at = d->places; at < end; at++) {
        const mkv_step *step = steps + *at;
        if (!mkv_id_mask(step)) continue;
        definitions++;
        counts[mkv_byte_of(step, MKV_WRITE_AT) % MKV_ID_CLASSES] += !mkv_byte_of(step, MKV_READ_AT);
    }
    uint32_t before = MKV_FIRST_NAME - 1;
    memset(d->registers, 0, sizeof d->registers);
    for (uint32_t c = 0; c < MKV_ID_CLASSES; c++) {
        for (uint32_t group = 1; group < 4; group++) d->registers[group * MKV_REGISTER_CLASSES + c] = before;
        before += counts[c];
    }
    return definitions;
}

/* Returns the number that a move leads to. It keeps the run that it leaves, so that a later one can come back
 * to it; a new run takes the oldest's place. runs[0] is the last number. */
MKV_INLINE uint32_t mkv_move(mkv_taken_set taken, uint32_t *runs, uint32_t move, uint32_t value) {
    uint32_t number = runs[0] + value;
    if (move < MKV_QUICK_RUNS) number = mkv_first_free(taken, runs[move] + 1) + value;
    else if (move == MKV_MOVE_HOLE) number = mkv_free_below(taken, runs[0], value);
    runs[3] = runs[3 - (move >= 3)];
    runs[2] = runs[2 - (move >= 2)];
    if (move) runs[1] = runs[0];
    return number;
}

/* Makes a definition a plain step for its name, and returns that name. `names` has the last of each class. */
MKV_INLINE uint32_t mkv_name(mkv_step *step, uint32_t *names) {
    uint32_t fixed = mkv_byte_of(step, MKV_READ_AT);
    uint32_t next = names[mkv_byte_of(step, MKV_WRITE_AT) % MKV_ID_CLASSES] += !fixed;
    uint32_t name = fixed ? fixed : next;
    mkv_make_constant(step, name);
    return name;
}

/* Names the definitions, and leaves only the strings listed. It numbers them too, or else lists their places apart for
 * canonical numbering. */
MKV_ONE_COPY MKV_INLINE int mkv_pass_definitions(mkv_quick_decoder *d, const uint32_t *end, int numbers, uint32_t *unnumbered) {
    mkv_taken_set taken = {d->taken, mkv_quick_taken_words(d->name_mask + 1) - 1};
    mkv_step *steps = d->own.steps;
    uint32_t *offsets = d->offsets;
    uint32_t *strings = d->places;
    uint32_t names[MKV_ID_CLASSES];
    uint32_t runs[MKV_QUICK_RUNS] = {0};
    uint32_t number = 0;
    uint32_t highest = 0;
    memcpy(names, d->registers + MKV_REGISTER_CLASSES, sizeof names);
    if (numbers) memset(taken.words, 0, (taken.mask + (size_t)1) * sizeof(uint64_t));
    for (const uint32_t *place = d->places; place < end; place++) {
        uint32_t at = *place;
        uint32_t tag = mkv_byte_of(&steps[at], MKV_TAG_AT);
        uint32_t value = mkv_value_of(&steps[at]);
        if (!(tag & MKV_STEP_ID)) {
            MKV_REQUIRE(value <= at);
            *strings++ = at;
            continue;
        }
        uint32_t name = mkv_name(&steps[at], names);
        if (!numbers) {
            *unnumbered++ = at;
            continue;
        }
        uint32_t move = tag & MKV_STEP_MOVE;
        if (!MKV_FOR_SPEED || MKV_RARELY(move)) {
            runs[0] = number;
            number = mkv_move(taken, runs, move, value);
        } else {
            number++;
            if (MKV_RARELY(mkv_is_taken(taken, number))) number = mkv_first_free(taken, number);
            number += value;
        }
        mkv_set_taken(taken, number);
        highest = number > highest ? number : highest;
        offsets[name] = number - name;
    }
    d->header[MKV_BOUND_WORD] = highest + 1 + d->excess;
    return 1;
}

/* The same twice, so that a build for speed has a loop for each case, and a build for size one for both. */
MKV_APART_FOR_SPEED int mkv_number_definitions(mkv_quick_decoder *d, const uint32_t *end) {
    return mkv_pass_definitions(d, end, 1, NULL);
}

MKV_APART_FOR_SPEED int mkv_name_definitions(mkv_quick_decoder *d, const uint32_t *end, uint32_t *definitions) {
    return mkv_pass_definitions(d, end, 0, definitions);
}

/* ======== quick/canonical.h ======== */

/* Showing canonical numbering a module whose steps have been run once for names alone, since its hashes are of the
 * words that they make. Instructions are told by their headers, whatever the steps were cut into.
 *
 * Format: Canonical numbering in the quick coding. */

typedef struct mkv_named {
    mkv_view view;
    uint32_t *words, *starts, *order;
    uint32_t *string_starts; /* by string: the address of its instruction */
} mkv_named;

static void mkv_allot_named(mkv_arena *arena, mkv_named *n, uint64_t words) {
    n->words = (uint32_t *)mkv_allot_lines(arena, (words + 1) * 4);
    n->starts = (uint32_t *)mkv_allot_lines(arena, (words + 2) * 4);
    n->order = (uint32_t *)mkv_allot_lines(arena, (words + 1) * 4);
    n->string_starts = (uint32_t *)mkv_allot_lines(arena, (words + 1) * 4);
    mkv_allot_view(arena, &n->view, MKV_FIRST_NAME + words, words);
}

/* Makes the words, and lists the instructions. */
MKV_ONE_COPY static void mkv_run_for_names(const mkv_quick_decoder *d, mkv_named *n) {
    uint32_t registers[MKV_REGISTERS];
    const mkv_step *steps = d->own.steps;
    uint32_t *words = n->words;
    uint32_t end = d->own.count + 1;
    memcpy(registers, d->registers, sizeof d->registers);
    words[0] = 0;
    size_t at = 1;
    for (size_t i = 0, count = d->own.string_count - d->own.first_string; i <= count; i++) {
        size_t stop = i < count ? d->places[i] + 1 : end;
        MKV_UNROLLED
        for (; at < stop; at++) {
            const mkv_step *step = steps + at - 1;
            uint32_t word = registers[mkv_byte_of(step, MKV_READ_AT)] + mkv_value_of(step);
            registers[mkv_byte_of(step, MKV_WRITE_AT)] = word;
            words[at] = word;
        }
        if (i == count) break;
        words[at] = (uint32_t)steps[at - 1];
        at++;
    }
    uint32_t *start = n->starts;
    for (at = 1; at < end; at += words[at] >> 16 ? words[at] >> 16 : 1) *start++ = (uint32_t)at;
    start[0] = start[1] = end;
    n->view.words = words;
    n->view.starts = n->starts;
    n->view.instruction_count = (uint32_t)(start - n->starts);
    n->view.main_end = n->view.end = end;
}

/* Returns the address of the instruction that has a step, looking from an earlier one's on. */
MKV_INLINE uint32_t mkv_instruction_with(const uint32_t **start, uint32_t step) {
    /* It is mostly one or two on, which takes no branch to find. */
    if (MKV_FOR_SPEED) *start += ((*start)[1] <= step + 1) + ((*start)[2] <= step + 1);
    while (MKV_RARELY((*start)[1] <= step + 1)) ++*start;
    return **start;
}

/* Gives each name its offset by canonical numbering. `order` has the places of the definitions to begin with, and their
 * names afterwards. */
MKV_OUTLINE int mkv_number_names(mkv_quick_decoder *d, mkv_named *n, mkv_bits *bits, uint32_t definitions) {
    mkv_view *v = &n->view;
    const uint32_t *strings = d->own.strings + d->own.first_string;
    size_t string_count = d->own.string_count - d->own.first_string;
    mkv_run_for_names(d, n);
    mkv_start_view(v, MKV_FIRST_NAME + definitions);

    const uint32_t *start = n->starts;
    v->order = n->order;
    v->id_count = 0;
    for (uint32_t i = 0, before = 0; i < definitions; i++) {
        uint32_t name = (uint32_t)d->own.steps[n->order[i]]; /* not its word, which a forged register 0 would change */
        uint32_t at = mkv_instruction_with(&start, n->order[i]);
        MKV_REQUIRE(at != before); /* or one long instruction would be hashed again and again */
        before = at;
        if (v->facts[name].at) continue; /* a fixed name that is defined twice */
        v->facts[name].at = at;
        n->order[v->id_count++] = name;
    }
    start = n->starts;
    for (size_t i = 0; i < string_count; i++) n->string_starts[i] = mkv_instruction_with(&start, d->places[i]);
    for (size_t i = string_count; i--;)
        if (d->places[i] + 1 == n->string_starts[i] + 2)
            mkv_note_name(v, n->string_starts[i], d->own.text + strings[i], strings[i + 1] - strings[i]);

    MKV_REQUIRE(mkv_read_canonical(v, bits, &d->own.clues, &d->header[MKV_BOUND_WORD]));
    for (uint32_t i = 0; i < v->id_count; i++) d->offsets[n->order[i]] = v->facts[n->order[i]].number - n->order[i];
    return 1;
}

/* ======== quick/output.h ======== */

/* Running the steps into the caller's buffer, with the strings in their places. Nothing here can fail, so that buffer
 * is written only once the body is known to be sound.
 *
 * Format: Running the steps. */

/* Writes the words of steps that are not strings. One lookup turns a name into its number, with no branch: any other
 * word looks up name 0, which has no offset, and the mask keeps a forged name within the table. */
MKV_ONE_COPY MKV_INLINE uint8_t *mkv_run(mkv_quick_decoder *d, const mkv_step *step, const mkv_step *end, uint8_t *out) {
    const uint32_t *offsets = d->offsets;
    uint32_t mask = d->name_mask;
    MKV_UNROLLED
    for (; step < end; step++, out += 4) {
        uint32_t word = d->registers[mkv_byte_of(step, MKV_READ_AT)] + mkv_value_of(step);
        uint32_t if_name = mkv_id_mask(step);
        d->registers[mkv_byte_of(step, MKV_WRITE_AT)] = word;
        mkv_put_u32(out, word + offsets[word & mask & if_name]);
    }
    return out;
}

/* Writes a string, padded with zeros. Where there is room it copies whole blocks, and later words cover the excess. */
MKV_INLINE uint8_t *mkv_write_string(const uint8_t *text, size_t size, uint8_t *out, const uint8_t *out_end) {
    size_t padded = (size + 3) / 4 * 4;
    if (!MKV_FOR_SPEED || MKV_RARELY(size > MKV_QUICK_WORD || (size_t)(out_end - out) < MKV_QUICK_WORD + 4)) {
        mkv_put_u32(out + padded - 4, 0);
        memcpy(out, text, size);
    } else {
        memcpy(out, text, MKV_QUICK_WORD);
        mkv_put_u32(out + size, 0);
    }
    return out + padded;
}

MKV_APART_FOR_SPEED void mkv_write_steps(mkv_quick_decoder *d, uint32_t size, uint8_t *out) {
    mkv_step *steps = d->own.steps;
    const uint32_t *strings = d->own.strings + d->own.first_string;
    size_t count = d->own.string_count - d->own.first_string;
    for (size_t i = 0; i < count; i++) { /* each lengthens its header by its further words */
        mkv_step *header = steps + d->places[i] - (uint32_t)steps[d->places[i]];
        uint32_t value = (uint32_t)*header + ((strings[i + 1] - strings[i] - 1) / 4 << 16);
        *header = *header >> 32 << 32 | value;
    }

    uint8_t *end = out + MKV_MODULE_HEADER_SIZE;
    const mkv_step *next = steps;
    for (size_t i = 0; i < count; i++) {
        const mkv_step *string = steps + d->places[i];
        for (; MKV_FOR_SPEED && next < string; next++) end = mkv_run(d, next, next + 1, end); /* too few to unroll */
        end = mkv_run(d, next, string, end);
        end = mkv_write_string(d->own.text + strings[i], strings[i + 1] - strings[i], end, out + size);
        next = string + 1;
    }
    end = mkv_run(d, next, steps + d->own.count, end);
    mkv_finish_module(out, end, d->header, d->tail, size, d->big_endian);
}

MKV_SMALLEST_BEGIN
/* ======== quick/decode.h ======== */

/* The quick coding from end to end. A chain is read from its far end, and its bodies take turns in two areas of the
 * scratch. Only the wanted one is numbered and run. mkv_quick_measure and mkv_quick_decode are all that the rest of
 * the decoder calls.
 *
 * Format: The quick body. */

static uint32_t mkv_words_of(const mkv_body *body) { return body->size / 4 - MKV_MODULE_HEADER_WORDS; }

/* Allots what reading body i of a chain leaves. Its text starts with its base's. */
static void mkv_allot_steps(mkv_arena *arena, mkv_step_list *own, const mkv_chain *chain, uint32_t i) {
    uint64_t words = mkv_words_of(&chain->bodies[i]);
    uint64_t with_base = words + (i + 1 < chain->count ? mkv_words_of(&chain->bodies[i + 1]) : 0);
    own->steps = (mkv_step *)mkv_allot_lines(arena, (words + MKV_SHAPE_STEPS) * sizeof(mkv_step));
    own->text = (uint8_t *)mkv_allot_lines(arena, with_base * 4 + MKV_QUICK_WORD);
    own->strings = (uint32_t *)mkv_allot_lines(arena, (with_base + 2) * 4);
    mkv_allot_clues(arena, &own->clues, mkv_is_canonical(&chain->bodies[i]) ? words : 0);
}

/* The parts of the scratch that every body of a chain uses in turn, or only the wanted one. */
typedef struct mkv_quick_scratch {
    mkv_quick_decoder *decoder;
    uint8_t *sections;
    uint32_t *places, *offsets;
    uint64_t *taken;
    mkv_named named;
} mkv_quick_scratch;

static void mkv_allot_quick(mkv_arena *arena, mkv_quick_scratch *s, const mkv_chain *chain) {
    const mkv_body *wanted = &chain->bodies[0];
    uint32_t words = mkv_is_stored(wanted) ? 0 : mkv_words_of(wanted);
    uint64_t most_bytes = 0;
    uint64_t most_words = 0;
    for (const mkv_body *body = wanted + mkv_is_stored(wanted); body < wanted + chain->count; body++) {
        if (body->bytes.size > most_bytes) most_bytes = body->bytes.size;
        if (mkv_words_of(body) > most_words) most_words = mkv_words_of(body);
    }
    s->decoder = (mkv_quick_decoder *)mkv_allot_lines(arena, sizeof(mkv_quick_decoder));
    s->sections = (uint8_t *)mkv_allot_lines(arena, 2 * (most_bytes + MKV_BODY_PADDING));
    s->places = (uint32_t *)mkv_allot_lines(arena, (most_words + 1) * MKV_COPY_FIELDS * 4);
    s->offsets = (uint32_t *)mkv_allot_lines(arena, (uint64_t)mkv_name_space(words) * 4);
    s->taken = (uint64_t *)mkv_allot_lines(arena, (uint64_t)mkv_quick_taken_words(mkv_name_space(words)) * 8);
    if (mkv_is_canonical(wanted)) mkv_allot_named(arena, &s->named, words);
}

/* Makes a padded copy of the body for each section, the second in reverse. */
static void mkv_start_sections(mkv_quick_decoder *d, markv_bytes body, uint8_t *forward) {
    uint8_t *backward = forward + body.size + MKV_BODY_PADDING;
    size_t i = 0;
    memcpy(forward, body.data, body.size);
    for (; MKV_FOR_SPEED && i + 4 <= body.size; i += 4)
        mkv_put_u32(backward + i, mkv_swap(mkv_u32(body.data + body.size - 4 - i)));
    for (; i < body.size; i++) backward[i] = body.data[body.size - 1 - i];
    memset(forward + body.size, 0, MKV_BODY_PADDING);
    memset(backward + body.size, 0, MKV_BODY_PADDING);
    d->forward.bytes = forward;
    d->backward.bytes = backward;
    d->forward.at = 0;
    d->backward.at = 0;
    d->end = 8 * (uint64_t)body.size;
}

static void mkv_read_quick_frame(mkv_quick_decoder *d, const mkv_body *body) {
    d->big_endian = mkv_take_bits(&d->forward, 1);
    d->header[1] = mkv_quick_number(d, MKV_FRAME_WORD);
    d->header[2] = mkv_quick_number(d, MKV_FRAME_WORD + 1);
    d->header[4] = mkv_quick_number(d, MKV_FRAME_WORD + 2);
    d->excess = mkv_is_canonical(body) ? 0 : mkv_quick_number(d, MKV_FRAME_EXCESS);
    for (uint32_t i = 0; i < body->size % 4; i++) d->tail[i] = (uint8_t)mkv_take_bits(&d->forward, 8);
}

/* Reads a body as far as a base needs, and gives the rest of its forward section. */
static int mkv_read_steps(mkv_quick_decoder *d, const mkv_body *body, uint8_t *sections, mkv_bits *rest) {
    uint32_t *copies_end;
    mkv_start_sections(d, body->bytes, sections);
    mkv_read_quick_frame(d, body);
    MKV_REQUIRE(mkv_read_text(d, mkv_words_of(body)));
    MKV_REQUIRE(mkv_lay_shapes(d, &copies_end) && mkv_read_quick_copies(d, copies_end));
    *rest = mkv_bits_of(body->bytes);
    rest->position = d->forward.at;
    MKV_REQUIRE(!mkv_is_canonical(body) || mkv_read_clues(rest, &d->own.clues, &d->base.clues, d->own.count));
    return rest->position <= d->end && d->backward.at <= d->end;
}

/* Do the two sections fill the body, each with fewer than eight zero bits to spare? */
static int mkv_sections_ended(mkv_quick_decoder *d, mkv_bits *forward) {
    if (mkv_read(forward, (uint32_t)(0 - forward->position) % 8)) return 0;
    if (mkv_take_bits(&d->backward, (uint32_t)(0 - d->backward.at) % 8)) return 0;
    return forward->position + d->backward.at == d->end;
}

/* Names and numbers the definitions of the body that has been read, and checks what is left to check. */
static int mkv_number_steps(mkv_quick_decoder *d, const mkv_body *body, mkv_named *named, mkv_bits *rest) {
    const uint32_t *end = mkv_find_specials(d->own.steps, d->own.count, d->places);
    uint32_t definitions = mkv_start_registers(d, end);
    MKV_REQUIRE((size_t)(end - d->places) - definitions == d->own.string_count - d->own.first_string);
    d->name_mask = mkv_name_space(definitions) - 1;
    memset(d->offsets, 0, (d->name_mask + (size_t)1) * 4);
    if (mkv_is_canonical(body)) {
        MKV_REQUIRE(mkv_name_definitions(d, end, named->order) && mkv_number_names(d, named, rest, definitions));
    } else {
        MKV_REQUIRE(mkv_number_definitions(d, end));
    }
    return mkv_sections_ended(d, rest);
}

/* Sets a chain's areas, and returns the bytes of scratch that it takes. */
static uint64_t mkv_quick_measure(mkv_chain *chain) {
    mkv_arena whole = mkv_arena_in(NULL);
    mkv_quick_scratch scratch;
    mkv_allot_quick(&whole, &scratch, chain);
    chain->areas[0] = 0;
    chain->areas[1] = 0;
    for (uint32_t i = (uint32_t)mkv_is_stored(&chain->bodies[0]); i < chain->count; i++) {
        mkv_arena area = mkv_arena_in(NULL);
        mkv_step_list steps;
        mkv_allot_steps(&area, &steps, chain, i);
        if (area.used > chain->areas[i % 2]) chain->areas[i % 2] = area.used;
    }
    return whole.used + chain->areas[0] + chain->areas[1];
}

/* Returns the scratch's decoder, which has read nothing yet. */
MKV_TINY mkv_quick_decoder *mkv_start_quick(const markv_model *m, const mkv_quick_scratch *scratch) {
    mkv_quick_decoder *d = scratch->decoder;
    d->model = &m->quick;
    d->places = scratch->places;
    d->offsets = scratch->offsets;
    d->taken = scratch->taken;
    memset(&d->own, 0, sizeof d->own);
    return d;
}

/* Decodes a chain that has been measured, and writes the wanted module unless that is stored. */
static int mkv_quick_decode(const markv_model *m, const mkv_chain *chain, void *memory, uint8_t *out) {
    const mkv_body *wanted = &chain->bodies[0];
    mkv_arena whole = mkv_arena_in(memory);
    mkv_quick_scratch scratch;
    mkv_allot_quick(&whole, &scratch, chain);
    mkv_quick_decoder *d = mkv_start_quick(m, &scratch);

    mkv_bits rest;
    for (uint32_t i = chain->count; i--;) {
        if (mkv_is_stored(&chain->bodies[i])) return 1;
        mkv_arena area = whole;
        area.used += i % 2 ? chain->areas[0] : 0;
        d->base = d->own;
        mkv_allot_steps(&area, &d->own, chain, i);
        MKV_REQUIRE(mkv_read_steps(d, &chain->bodies[i], scratch.sections, &rest));
    }
    MKV_REQUIRE(mkv_number_steps(d, wanted, &scratch.named, &rest));
    mkv_write_steps(d, wanted->size, out);
    return 1;
}

MKV_SMALLEST_END
#endif
/* ---- From a file to its bodies, and from those to a coding ---- */

MKV_SMALLEST_BEGIN
/* ======== model/load.h ======== */

/* Loading a model's file, whose version says which coding it is for.
 *
 * Format: The model file. */

#define MKV_MODEL_MAGIC "\xB5MVM"
#define MKV_SECTIONS_AT 5u /* after the magic and the version */

typedef int mkv_sections_reader(mkv_loader *l);

static mkv_sections_reader *mkv_reader_of(uint32_t coding) {
#ifndef MARKV_NO_MARKOV
    if (coding == MKV_MARKOV) return mkv_read_markov_sections;
#endif
#ifndef MARKV_NO_QUICK
    if (coding == MKV_QUICK) return mkv_read_quick_sections;
#endif
    return NULL;
}

/* With no workspace, it only measures. */
static markv_status mkv_read_model(mkv_loader *l, const uint8_t *file, size_t size, void *workspace) {
    MKV_TRY(mkv_check_start(mkv_bytes(file, size), MKV_MODEL_MAGIC));
    uint32_t coding = file[MKV_MAGIC_SIZE] == 1 ? MKV_MARKOV : MKV_QUICK;
    mkv_sections_reader *read_sections = mkv_reader_of(coding);
    if (!read_sections) return MARKV_LEFT_OUT;
    if (size < MKV_SECTIONS_AT + MKV_SEAL || size > MKV_LARGEST_MODEL) return MARKV_CORRUPT;
    markv_bytes sealed = mkv_bytes(file + MKV_SECTIONS_AT, size - MKV_SECTIONS_AT - MKV_SEAL);
    memset(l, 0, sizeof *l);
    l->bits = mkv_bits_of(sealed);
    l->arena = mkv_arena_in(workspace);
    l->model = (markv_model *)mkv_allot(&l->arena, sizeof(markv_model));
    if (l->model) {
        l->model->id = mkv_u32(file + size - MKV_SEAL);
        l->model->coding = coding;
        mkv_crc_init(&l->model->crc);
        if (!mkv_sealed(&l->model->crc, sealed.data, sealed.size)) return MARKV_CORRUPT;
    }
    return read_sections(l) ? MARKV_OK : MARKV_CORRUPT;
}

markv_status markv_model_workspace(const void *file, size_t file_size, size_t *workspace_size) {
    mkv_loader l;
    MKV_TRY(mkv_read_model(&l, (const uint8_t *)file, file_size, NULL));
    return mkv_buffer_size(l.arena.used, workspace_size);
}

markv_status markv_model_load(const void *file, size_t file_size, void *workspace, size_t workspace_size,
                              const markv_model **model) {
    mkv_loader l;
    size_t needed;
    *model = NULL;
    MKV_TRY(markv_model_workspace(file, file_size, &needed));
    if (!workspace || workspace_size < needed) return MARKV_SHORT_BUFFER;
    MKV_TRY(mkv_read_model(&l, (const uint8_t *)file, file_size, workspace));
    *model = l.model;
    return MARKV_OK;
}

/* ======== coding.h ======== */

/* What is done with a chain: the wanted body is copied if it is stored, and otherwise goes to its coding. The
 * checks that hold for every coding are made here, and streams and packs reach a coding only through this file.
 *
 * Format: The body. */

MKV_ONE_COPY static int mkv_add_model_base(mkv_chain *chain, const markv_model *m, uint64_t index) {
    MKV_REQUIRE(index < m->base_count);
    chain->bodies[chain->count++] = m->bases[index];
    return 1;
}

static int mkv_has_spirv_magic(markv_bytes module) {
    uint32_t magic = module.size >= 4 ? mkv_u32(module.data) : 0;
    return magic == MKV_SPIRV_MAGIC || magic == MKV_SWAPPED_SPIRV_MAGIC;
}

/* Checks the sizes of a chain's bodies. Only the wanted one may be stored. */
static int mkv_check_bodies(const markv_model *m, const mkv_chain *chain) {
    for (uint32_t i = 0; i < chain->count; i++) {
        const mkv_body *body = &chain->bodies[i];
        if (i == 0 && mkv_is_stored(body)) MKV_REQUIRE(body->bytes.size == body->size && mkv_has_spirv_magic(body->bytes));
        else MKV_REQUIRE(body->bytes.size < body->size && body->size >= MKV_MODULE_HEADER_SIZE &&
                         mkv_coding_of(body->form) == m->coding);
    }
    return 1;
}

/* Has a chain anything to decode? The bases of a stored body are decoded too, to check them. */
static int mkv_has_coded_body(const mkv_chain *chain) {
    return !chain->is_raw && (chain->count > 1 || !mkv_is_stored(&chain->bodies[0]));
}

/* A model is of a coding that the build has, so with only one there is nothing to ask. */
#if defined(MARKV_NO_QUICK)
#define MKV_BY_CODING(m, markov, quick) ((void)(m), markov)
#elif defined(MARKV_NO_MARKOV)
#define MKV_BY_CODING(m, markov, quick) ((void)(m), quick)
#else
#define MKV_BY_CODING(m, markov, quick) ((m)->coding == MKV_QUICK ? quick : markov)
#endif

static uint64_t mkv_measure_coded(const markv_model *m, mkv_chain *chain) {
    return MKV_BY_CODING(m, mkv_markov_measure(chain), mkv_quick_measure(chain));
}

static int mkv_decode_coded(const markv_model *m, const mkv_chain *chain, void *scratch, uint8_t *out) {
    return MKV_BY_CODING(m, mkv_markov_decode(m, chain, scratch, out), mkv_quick_decode(m, chain, scratch, out));
}

static markv_status mkv_measure_chain(const markv_model *m, mkv_chain *chain, markv_sizes *sizes) {
    const mkv_body *wanted = &chain->bodies[0];
    sizes->output = chain->is_raw ? wanted->bytes.size : wanted->size;
    sizes->scratch = 0;
    sizes->is_zstd = chain->is_zstd;
    if (!chain->is_raw && !mkv_check_bodies(m, chain)) return MARKV_CORRUPT;
    if (!mkv_has_coded_body(chain)) return MARKV_OK;
    return mkv_buffer_size(mkv_measure_coded(m, chain), &sizes->scratch);
}

static markv_status mkv_decode_chain(const markv_model *m, mkv_chain *chain, void *out, size_t out_size, void *scratch,
                                     size_t scratch_size) {
    const mkv_body *wanted = &chain->bodies[0];
    markv_sizes sizes;
    MKV_TRY(mkv_measure_chain(m, chain, &sizes));
    if ((out ? out_size : 0) < sizes.output) return MARKV_SHORT_BUFFER;
    if ((scratch ? scratch_size : 0) < sizes.scratch) return MARKV_SHORT_BUFFER;
    if (mkv_has_coded_body(chain) && !mkv_decode_coded(m, chain, scratch, (uint8_t *)out)) return MARKV_CORRUPT;
    if (sizes.output && (chain->is_raw || mkv_is_stored(wanted))) memcpy(out, wanted->bytes.data, sizes.output);
    return MARKV_OK;
}

/* ======== stream.h ======== */

/* A stream is one body between a short header and a checksum. Opening it gives a chain of that body and, if it has
 * one, its base in the model.
 *
 * Format: The stream; The stream in format 2. */

#define MKV_STREAM_MAGIC "\xB5V"

enum { MKV_STREAM_VERSION_AT = 2 }; /* the high four bits; the method has the low four */
enum { MKV_MODEL_ID_SIZE = 4, MKV_LONGEST_BASE_VARINT = 2 };

/* Takes the start off a stream: all that can show it to be too new. The methods of format 1 are the kinds of base. */
static markv_status mkv_cut_form(markv_bytes *rest, uint32_t *version, uint32_t *form) {
    markv_bytes part;
    if (!mkv_cut(rest, MKV_STREAM_VERSION_AT, &part) || memcmp(part.data, MKV_STREAM_MAGIC, part.size) != 0)
        return MARKV_WRONG_MAGIC;
    if (!mkv_cut(rest, 1, &part)) return MARKV_CORRUPT;
    uint32_t method = *part.data & 15u;
    *version = (uint32_t)*part.data >> 4;
    *form = MKV_FORM(MKV_MARKOV, method);
    MKV_TRY(mkv_version(*version));
    if (*version == 1) return method <= MKV_MODEL_BASE ? MARKV_OK : MARKV_TOO_NEW;
    if (method) return MARKV_TOO_NEW;
    if (!mkv_cut(rest, 1, &part)) return MARKV_CORRUPT;
    *form = *part.data;
    int suits_stream = mkv_coding_of(*form) <= MKV_QUICK && mkv_base_of(*form) <= MKV_MODEL_BASE;
    return suits_stream && mkv_is_known(*form) ? MARKV_OK : MARKV_TOO_NEW;
}

static markv_status mkv_open_stream(const markv_model *m, const uint8_t *stream, size_t size, mkv_chain *chain) {
    markv_bytes rest = mkv_bytes(stream, size);
    markv_bytes model_id;
    uint32_t version, form;
    MKV_TRY(mkv_cut_form(&rest, &version, &form));
    if (!m) return MARKV_WRONG_MODEL;
    if (!mkv_cut(&rest, MKV_MODEL_ID_SIZE, &model_id) || rest.size < MKV_SEAL) return MARKV_CORRUPT;
    if (!mkv_sealed(&m->crc, stream, size - MKV_SEAL)) return MARKV_CORRUPT;
    rest.size -= MKV_SEAL;

    int has_base = mkv_base_of(form) == MKV_MODEL_BASE;
    uint64_t module_size;
    uint64_t base = 0;
    if (!mkv_varint(&rest, MKV_LONGEST_VARINT, &module_size)) return MARKV_CORRUPT;
    if (has_base && !mkv_varint(&rest, MKV_LONGEST_BASE_VARINT, &base)) return MARKV_CORRUPT;
    if (module_size > MKV_LARGEST_SIZE) return MARKV_TOO_LARGE;
    if (mkv_u32(model_id.data) != m->id) return MARKV_WRONG_MODEL;

    chain->bodies[0] = mkv_body_of(rest, (uint32_t)module_size, form, version);
    chain->count = 1;
    chain->is_raw = 0;
    chain->is_zstd = 0;
    if (has_base && !mkv_add_model_base(chain, m, base)) return MARKV_CORRUPT;
    return MARKV_OK;
}

markv_status markv_stream_sizes(const markv_model *model, const void *stream, size_t stream_size, markv_sizes *sizes) {
    mkv_chain chain;
    MKV_TRY(mkv_open_stream(model, (const uint8_t *)stream, stream_size, &chain));
    return mkv_measure_chain(model, &chain, sizes);
}

markv_status markv_stream_decode(const markv_model *model, const void *stream, size_t stream_size, void *out,
                                 size_t out_size, void *scratch, size_t scratch_size) {
    mkv_chain chain;
    MKV_TRY(mkv_open_stream(model, (const uint8_t *)stream, stream_size, &chain));
    return mkv_decode_chain(model, &chain, out, out_size, scratch, scratch_size);
}

/* ======== pack/header.h ======== */

/* Opening a pack finds where its parts lie, and checks only the header. Each other part has its own seal, checked
 * when it is read, so that opening is quick and damage to one part spares the rest.
 *
 * Format: The pack: Layout, Header, Model; The pack in format 2. */

#define MKV_PACK_MAGIC "\xB5MVP"
#define MKV_MOST_ENTRIES (1u << 26)
#define MKV_MOST_MARKS (1u << 19)

enum { /* where the header's fields are */
    MKV_PACK_DEPTH_AT = 5,
    MKV_PACK_MODEL_AT = 6,
    MKV_PACK_ENTRY_COUNT_AT = 10,
    MKV_PACK_MODEL_SIZE_AT = 14,
    MKV_PACK_INDEX_SIZE_AT = 18,
    MKV_PACK_DATA_SIZE_AT = 22,
    MKV_PACK_ALPHABET_SIZE_AT = 30,
    MKV_PACK_BLOCK_BITS_AT = 31, /* only in format 2, as are the rest */
    MKV_PACK_KIND_AT = 32,
    MKV_PACK_ID_AT = 33,
    MKV_PACK_BELOW_ID_AT = 41, /* only in an overlay, as is the next */
    MKV_PACK_MARK_COUNT_AT = 49,
    MKV_OVERLAY_ALPHABET_AT = 53
};

enum { MKV_WHOLE, MKV_UPDATE, MKV_ADDITION }; /* the kinds of pack */

enum {
    MKV_MOST_BLOCK_BITS = 7, /* which format 1 always has */
    MKV_DIRECTORY_SLOT = 4,  /* the bytes that say where a block ends */
    MKV_MARK_SIZE = 4
};

MKV_ONE_COPY static int mkv_is_intact(const markv_pack *pack, markv_bytes part) {
    return mkv_sealed(&pack->parts.crc, part.data, part.size);
}

MKV_ONE_COPY static uint32_t mkv_block_count(const markv_pack *pack) {
    return (pack->entry_count + (1u << pack->parts.block_bits) - 1) >> pack->parts.block_bits;
}

/* The alphabet starts where the first field that a header lacks would. */
static uint32_t mkv_alphabet_at(const mkv_parts *parts) {
    if (parts->version == 1) return MKV_PACK_BLOCK_BITS_AT;
    return parts->kind == MKV_WHOLE ? MKV_PACK_BELOW_ID_AT : MKV_OVERLAY_ALPHABET_AT;
}

static int mkv_read_pack_header(markv_pack *pack, markv_bytes rest) {
    mkv_parts *parts = &pack->parts;
    markv_bytes fixed, seal;
    MKV_REQUIRE(mkv_cut(&rest, mkv_alphabet_at(parts), &fixed));
    const uint8_t *header = fixed.data;
    MKV_REQUIRE(mkv_cut(&rest, header[MKV_PACK_ALPHABET_SIZE_AT], &parts->alphabet));
    MKV_REQUIRE(mkv_cut(&rest, MKV_SEAL, &seal));
    mkv_crc_init(&parts->crc);
    parts->header = mkv_bytes(header, fixed.size + parts->alphabet.size);
    MKV_REQUIRE(mkv_is_intact(pack, parts->header));

    parts->block_bits = parts->version > 1 ? header[MKV_PACK_BLOCK_BITS_AT] : (uint32_t)MKV_MOST_BLOCK_BITS;
    parts->depth = header[MKV_PACK_DEPTH_AT];
    pack->model_id = mkv_u32(header + MKV_PACK_MODEL_AT);
    pack->entry_count = mkv_u32(header + MKV_PACK_ENTRY_COUNT_AT);
    uint32_t model_size = mkv_u32(header + MKV_PACK_MODEL_SIZE_AT);
    uint32_t mark_count = parts->kind == MKV_WHOLE ? 0 : mkv_u32(header + MKV_PACK_MARK_COUNT_AT);
    MKV_REQUIRE(parts->depth <= MKV_MOST_DEPTH && parts->block_bits <= MKV_MOST_BLOCK_BITS);
    MKV_REQUIRE(pack->entry_count <= MKV_MOST_ENTRIES && mark_count <= MKV_MOST_MARKS);
    MKV_REQUIRE(model_size <= MKV_LARGEST_MODEL + MKV_SEAL);

    MKV_REQUIRE(mkv_cut(&rest, model_size, &parts->model));
    MKV_REQUIRE(mkv_cut(&rest, MKV_MARK_SIZE * mark_count, &parts->marks));
    MKV_REQUIRE(mkv_cut(&rest, MKV_DIRECTORY_SLOT * mkv_block_count(pack), &parts->directory));
    MKV_REQUIRE(mkv_cut(&rest, mkv_u32(header + MKV_PACK_INDEX_SIZE_AT), &parts->blocks));
    MKV_REQUIRE(mkv_cut(&rest, mkv_u64(header + MKV_PACK_DATA_SIZE_AT), &parts->data));
    return rest.size == 0;
}

/* Reads a pack of any kind, which stands on nothing so far. */
static markv_status mkv_read_pack(markv_pack *pack, const uint8_t *file, size_t size) {
    mkv_parts *parts = &pack->parts;
    memset(&pack->place, 0, sizeof pack->place);
    MKV_TRY(mkv_check_start(mkv_bytes(file, size), MKV_PACK_MAGIC));
    parts->version = file[MKV_MAGIC_SIZE];
    parts->kind = parts->version > 1 && size > MKV_PACK_KIND_AT ? file[MKV_PACK_KIND_AT] : (uint32_t)MKV_WHOLE;
    if (parts->kind > MKV_ADDITION) return MARKV_TOO_NEW;
    return mkv_read_pack_header(pack, mkv_bytes(file, size)) ? MARKV_OK : MARKV_CORRUPT;
}

/* A pack that was refused has no entries, and no version by which an overlay could go on it. */
static markv_status mkv_finish_opening(markv_pack *pack, markv_status status) {
    if (status == MARKV_OK) return status;
    pack->entry_count = 0;
    pack->parts.version = 0;
    return status;
}

markv_status markv_pack_open(markv_pack *pack, const void *bytes, size_t size) {
    markv_status status = mkv_read_pack(pack, (const uint8_t *)bytes, size);
    if (status == MARKV_OK && pack->parts.kind != MKV_WHOLE) status = MARKV_WRONG_BASE;
    return mkv_finish_opening(pack, status);
}

markv_status markv_pack_model(const markv_pack *pack, markv_bytes *file) {
    markv_bytes model = pack->parts.model;
    *file = mkv_bytes(NULL, 0);
    if (!model.size) return MARKV_OK;
    if (model.size < 2 * MKV_SEAL) return MARKV_CORRUPT;
    model.size -= MKV_SEAL;
    uint32_t id = mkv_u32(model.data + model.size - MKV_SEAL); /* a model's id is its own checksum */
    if (!mkv_is_intact(pack, model) || id != pack->model_id) return MARKV_CORRUPT;
    *file = model;
    return MARKV_OK;
}

/* ======== pack/rows.h ======== */

/* The index is in blocks, each with the names and the rows of up to 128 entries. A row says how an entry is kept, and how
 * long its records are. Rows differ in length, so a block is read from its start.
 *
 * Format: The pack: Directory, Block, Rows; The pack in format 2; Names in a stack. */

#define MKV_LARGEST_BLOCK (1u << 21)

enum { /* a block starts with First_Record, and then these */
    MKV_BLOCK_NAMES_SIZE_AT = 8,
    MKV_BLOCK_NAMES_AT = 12
};

enum { MKV_METHOD_BITS = 3, MKV_METHODS = 6, MKV_FORM_BITS = 8, MKV_FLAG_BITS = 2 }; /* with which a row starts */

/* The orders of the Exp-Golomb codes in a row. */
enum { MKV_SIZE_ORDER = 12, MKV_LINK_ORDER = 4, MKV_LENGTH_ORDER = 7, MKV_ATTRIBUTES_ORDER = 5 };

enum { MKV_WIDEST_NUMBER = 30 }; /* its zeros and its order together */

/* Reads an Exp-Golomb code. */
MKV_INLINE int mkv_read_number(mkv_bits *bits, uint32_t order, uint32_t *number) {
    enum { FEW_ZEROS = 24 }; /* with no more, the whole code is in one window */
    uint64_t window = mkv_peek(bits);
    uint32_t zeros = mkv_leading_zeros(window);
    MKV_REQUIRE(zeros + order <= MKV_WIDEST_NUMBER);
    bits->position += zeros;
    window = !MKV_FOR_SPEED || MKV_RARELY(zeros > FEW_ZEROS) ? mkv_peek(bits) : window << zeros;
    bits->position += zeros + order + 1;
    *number = (uint32_t)(window >> (63 - zeros - order)) - (1u << order);
    return mkv_bytes_read(bits) <= bits->size;
}

static uint32_t mkv_block_end(const mkv_parts *parts, size_t block) {
    return mkv_u32(parts->directory.data + MKV_DIRECTORY_SLOT * block);
}

/* Readies a block's first name, row and record, and checks its seal if asked to. */
MKV_TINY int mkv_start_block(mkv_block *b, const markv_pack *pack, uint32_t block, int checks_seal) {
    const mkv_parts *parts = &pack->parts;
    uint32_t start = block ? mkv_block_end(parts, block - 1) : 0;
    uint32_t end = mkv_block_end(parts, block);
    MKV_REQUIRE(start <= end && end <= parts->blocks.size);
    MKV_REQUIRE(end - start >= (uint32_t)MKV_BLOCK_NAMES_AT + MKV_SEAL && end - start <= MKV_LARGEST_BLOCK);
    markv_bytes rest = mkv_bytes(parts->blocks.data + start, end - start - MKV_SEAL);
    MKV_REQUIRE(!checks_seal || mkv_is_intact(pack, rest));

    markv_bytes fixed, names, earlier_records;
    MKV_REQUIRE(mkv_cut(&rest, MKV_BLOCK_NAMES_AT, &fixed));
    MKV_REQUIRE(mkv_cut(&rest, mkv_u32(fixed.data + MKV_BLOCK_NAMES_SIZE_AT), &names));
    b->pack = pack;
    b->next = block << parts->block_bits;
    b->end = mkv_min(b->next + (1u << parts->block_bits), pack->entry_count);
    b->names = mkv_bits_of(names);
    b->rows = mkv_bits_of(rest);
    b->records = parts->data;
    return mkv_cut(&b->records, mkv_u64(fixed.data), &earlier_records);
}

static int mkv_open_block(mkv_block *b, const markv_pack *pack, uint32_t block) { return mkv_start_block(b, pack, block, 1); }

MKV_ONE_COPY static int mkv_cut_record(mkv_block *b, uint32_t size, markv_bytes *record) {
    markv_bytes seal;
    return mkv_cut(&b->records, size, record) && mkv_cut(&b->records, MKV_SEAL, &seal);
}

MKV_INLINE int mkv_is_overlay(const markv_pack *pack) { return MKV_OVERLAYS && pack->place.below; }

/* Reads the next row. A link within the pack becomes an entry's number. A form that is too new has the same fields as any. */
static int mkv_read_row(mkv_block *b, mkv_row *row) {
    static const uint8_t forms[MKV_METHODS] = { /* by the methods of format 1 */
        MKV_FORM(MKV_MARKOV, MKV_NO_BASE), MKV_FORM(MKV_MARKOV, MKV_ENTRY_BASE), MKV_FORM(MKV_MARKOV, MKV_MODEL_BASE),
        MKV_FORM(MKV_DUPLICATE, MKV_ENTRY_BASE), MKV_FORM(MKV_STORED, MKV_NO_BASE), MKV_FORM(MKV_ZSTD, MKV_NO_BASE)};
    uint32_t number = b->next++;
    int has_method = b->pack->parts.version == 1;
    uint32_t head = mkv_read(&b->rows, (has_method ? (uint32_t)MKV_METHOD_BITS : (uint32_t)MKV_FORM_BITS) + MKV_FLAG_BITS);
    uint32_t form = head >> MKV_FLAG_BITS;
    uint32_t has_attributes = head & 1;
    if (has_method) {
        MKV_REQUIRE(form < MKV_METHODS);
        form = forms[form];
    }
    memset(row, 0, sizeof *row);
    row->form = form;
    row->is_base = head >> 1 & 1;
    MKV_REQUIRE(mkv_read_number(&b->rows, MKV_SIZE_ORDER, &row->size) && row->size <= MKV_LARGEST_SIZE);

    if (mkv_base_of(form) != MKV_NO_BASE) MKV_REQUIRE(mkv_read_number(&b->rows, MKV_LINK_ORDER, &row->link));
    if (mkv_base_of(form) == MKV_ENTRY_BASE) {
        uint32_t distance = row->link / 2 + 1;
        row->link = row->link % 2 ? number + distance : number - distance;
        MKV_REQUIRE(row->link < b->pack->entry_count);
    } else if (MKV_RARELY(mkv_base_of(form) == MKV_LOWER_BASE)) {
        MKV_REQUIRE(mkv_is_overlay(b->pack) || !mkv_is_known(form));
    }

    uint32_t coding = mkv_coding_of(form);
    uint32_t length = row->size;
    if (coding != MKV_DUPLICATE && coding != MKV_STORED) MKV_REQUIRE(mkv_read_number(&b->rows, MKV_LENGTH_ORDER, &length));
    MKV_REQUIRE(length <= row->size);
    if (MKV_RARELY(!mkv_is_coded(form) || length == row->size)) {
        MKV_REQUIRE(!row->is_base || !mkv_is_known(form));
        MKV_REQUIRE(form != MKV_REMOVAL || (mkv_is_overlay(b->pack) && !row->size && !has_attributes));
    }

    if (has_attributes) {
        uint32_t less_one;
        MKV_REQUIRE(mkv_read_number(&b->rows, MKV_ATTRIBUTES_ORDER, &less_one) && less_one < MKV_LARGEST_SIZE);
        MKV_REQUIRE(mkv_cut_record(b, less_one + 1, &row->attributes));
    }
    MKV_REQUIRE(coding == MKV_DUPLICATE || mkv_cut_record(b, length, &row->body));
    return b->next < b->end || mkv_bits_ended(&b->rows);
}

/* Gives the row of one entry of a block that has just been opened. Format 1 has all the others checked too. */
MKV_ONE_COPY static int mkv_pick_row(const mkv_block *opened, uint32_t number, mkv_row *row) {
    mkv_block block = *opened;
    mkv_row other;
    uint32_t end = block.pack->parts.version == 1 ? block.end : number + 1;
    while (block.next < end) MKV_REQUIRE(mkv_read_row(&block, block.next == number ? row : &other));
    return 1;
}

/* ======== pack/marks.h ======== */

/* A pack of format 1 has no id, and reading all of it would make opening slow. So the first overlay on it has a mark
 * for each of its blocks, which is compared whenever the block's rows are used.
 *
 * Format: Over a pack of format 1. */

/* Goes on with a checksum, over the seal that follows a part. */
MKV_ONE_COPY static uint32_t mkv_add_seal(const mkv_crc *crc, uint32_t sum, const uint8_t *seal) {
    for (int i = 0; i < MKV_SEAL; i++) sum = mkv_crc_step(crc, sum, seal[i]);
    return sum;
}

MKV_OUTLINE markv_status mkv_compare_mark(const uint8_t *marks, const mkv_block *opened) {
    mkv_block block = *opened;
    const mkv_crc *crc = &block.pack->parts.crc;
    uint32_t mark = mkv_u32(marks + MKV_MARK_SIZE * (block.next >> MKV_MOST_BLOCK_BITS));
    uint32_t sum = mkv_add_seal(crc, MKV_CRC_START, block.rows.data + block.rows.size);
    while (block.next < block.end) {
        mkv_row row;
        if (!mkv_read_row(&block, &row)) return MARKV_CORRUPT;
        if (row.attributes.data) sum = mkv_add_seal(crc, sum, row.attributes.data + row.attributes.size);
        if (row.body.data) sum = mkv_add_seal(crc, sum, row.body.data + row.body.size);
    }
    return ~sum == mark || !MKV_CHECKSUMS ? MARKV_OK : MARKV_WRONG_BASE;
}

/* Checks the mark of a block of which no row has been read, if the stack has one for it. */
MKV_INLINE markv_status mkv_check_mark(const markv_pack *top, const mkv_block *block) {
    if (!mkv_is_overlay(top) || block->pack->parts.version > 1) return MARKV_OK;
    return mkv_compare_mark(top->place.marks, block);
}

/* ======== pack/names.h ======== */

/* The names of a block. Each starts as part of the one before, and goes on with literal bytes and with matches of
 * earlier names. It is written over the one before in the entry, and compared with it on the way, so that names are
 * known to be in order with no second buffer.
 *
 * Format: The pack: Names. */

enum {
    MKV_WINDOW = 4096, /* how far back a match may start */
    MKV_SHORTEST_MATCH = 3
};

/* The orders of the Exp-Golomb codes in a name. */
enum { MKV_DROP_ORDER = 3, MKV_LITERALS_ORDER = 0, MKV_LETTER_ORDER = 3, MKV_MATCH_ORDER = 2, MKV_DISTANCE_ORDER = 6 };

/* Adds a byte to the text, and writes it over the previous name. `order` is how the two compare so far. */
MKV_ONE_COPY static int mkv_spell(markv_entry *entry, uint8_t byte, uint32_t previous_size, int *order) {
    mkv_cursor *c = &entry->cursor;
    MKV_REQUIRE(c->name_size < sizeof entry->name);
    if (!*order) *order = c->name_size > previous_size ? 1 : byte - (uint8_t)entry->name[c->name_size];
    entry->name[c->name_size++] = (char)byte;
    c->text[c->text_size++ % MKV_WINDOW] = byte;
    return 1;
}

enum { MKV_NAME_BLOCK = 32 };

/* Copies bytes in whole blocks, which may overlap their source. */
MKV_INLINE void mkv_copy_name_blocks(uint8_t *to, const uint8_t *from, uint32_t size) {
    uint32_t done = 0;
    do {
        uint8_t block[MKV_NAME_BLOCK];
        memcpy(block, from + done, sizeof block);
        memcpy(to + done, block, sizeof block);
    } while ((done += MKV_NAME_BLOCK) < size);
}

/* Does what mkv_read_name does, for a sound name that ends before the ring has turned. Such a name is built in the
 * text, in blocks, and then copied to the entry. For any other it returns 0, and the cursor is as it was. */
MKV_INLINE int mkv_read_early_name(markv_entry *entry) {
    mkv_cursor *c = &entry->cursor;
    const uint32_t room = (uint32_t)MKV_WINDOW - MKV_NAME_BLOCK;
    const markv_bytes alphabet = c->block.pack->parts.alphabet;
    const uint32_t start = c->text_size;
    mkv_bits bits = c->block.names;
    uint8_t *text = c->text;
    uint32_t drop;
    MKV_REQUIRE(start < room - mkv_min(c->name_size, room) && mkv_read_number(&bits, MKV_DROP_ORDER, &drop) && drop <= c->name_size);
    const uint32_t shared = c->name_size - drop;
    uint32_t end = start + shared;
    mkv_copy_name_blocks(text + start, (const uint8_t *)entry->name, shared);

    do {
        uint32_t literals, letter, length, distance;
        MKV_REQUIRE(mkv_read_number(&bits, MKV_LITERALS_ORDER, &literals) && literals < room - end);
        for (uint32_t i = 0; i < literals; i++) {
            MKV_REQUIRE(mkv_read_number(&bits, MKV_LETTER_ORDER, &letter) && letter < alphabet.size);
            text[end++] = alphabet.data[letter];
        }
        if (literals && text[end - 1] == 0) break;

        MKV_REQUIRE(mkv_read_number(&bits, MKV_MATCH_ORDER, &length) && mkv_read_number(&bits, MKV_DISTANCE_ORDER, &distance));
        length += MKV_SHORTEST_MATCH;
        distance += 1;
        MKV_REQUIRE(distance >= length && distance <= end && length < room - end);
        mkv_copy_name_blocks(text + end, text + end - distance, length);
        end += length;
    } while (text[end - 1] != 0);

    /* An encoder shares all that it can, so the first byte after that shows the order. */
    MKV_REQUIRE(start == 0 || text[start + shared] > (uint8_t)entry->name[shared]);
    mkv_copy_name_blocks((uint8_t *)entry->name, text + start, end - start);
    c->name_size = end - start - 1;
    c->text_size = end;
    c->block.names.position = bits.position;
    return 1;
}

/* Reads the name of the entry with a number, which must be the next name of its block. */
static int mkv_read_name(markv_entry *entry, uint32_t number) {
    mkv_cursor *c = &entry->cursor;
    mkv_bits *bits = &c->block.names;
    markv_bytes alphabet = c->block.pack->parts.alphabet;
    uint32_t previous_size = c->name_size;
    int order = c->text_size == 0; /* a block's first name has none to come after */

    if (MKV_FOR_SPEED && mkv_read_early_name(entry)) return number + 1 < c->block.end || mkv_bits_ended(bits);

    uint32_t drop;
    MKV_REQUIRE(mkv_read_number(bits, MKV_DROP_ORDER, &drop) && drop <= previous_size);
    c->name_size -= drop;
    for (uint32_t i = 0; i < c->name_size; i++) c->text[c->text_size++ % MKV_WINDOW] = (uint8_t)entry->name[i];

    do {
        uint32_t literals, letter;
        MKV_REQUIRE(mkv_read_number(bits, MKV_LITERALS_ORDER, &literals));
        for (uint32_t i = 0; i < literals; i++) {
            MKV_REQUIRE(mkv_read_number(bits, MKV_LETTER_ORDER, &letter) && letter < alphabet.size);
            MKV_REQUIRE(mkv_spell(entry, alphabet.data[letter], previous_size, &order));
        }
        if (literals && entry->name[c->name_size - 1] == 0) break;

        uint32_t length, distance;
        MKV_REQUIRE(mkv_read_number(bits, MKV_MATCH_ORDER, &length));
        MKV_REQUIRE(mkv_read_number(bits, MKV_DISTANCE_ORDER, &distance));
        length += MKV_SHORTEST_MATCH;
        distance += 1;
        MKV_REQUIRE(distance >= length && distance <= mkv_min(c->text_size, MKV_WINDOW));
        while (length--)
            MKV_REQUIRE(mkv_spell(entry, c->text[(c->text_size - distance) % MKV_WINDOW], previous_size, &order));
    } while (entry->name[c->name_size - 1] != 0);

    c->name_size--; /* its zero does not count */
    MKV_REQUIRE(order > 0);
    return number + 1 < c->block.end || mkv_bits_ended(bits);
}

static int mkv_is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/* As a path, would the name stay inside a folder on every system? */
static int mkv_is_safe_name(const char *name, uint32_t size) {
    if (size > 1 && mkv_is_letter(name[0]) && name[1] == ':') return 0;
    uint32_t start = 0; /* of the part since the last slash */
    for (uint32_t i = 0; i <= size; i++) {
        if (i < size && (!name[i] || name[i] == '\\')) return 0;
        if (i < size && name[i] != '/') continue;
        if (i - start <= 2 && memcmp(name + start, "..", i - start) == 0) return 0; /* empty, . or .. */
        start = i + 1;
    }
    return 1;
}

/* Compares the entry's name with another, by unsigned bytes. */
MKV_ONE_COPY static int mkv_compare_name(const markv_entry *entry, const char *name, size_t size) {
    size_t own_size = entry->cursor.name_size;
    int order = memcmp(entry->name, name, own_size < size ? own_size : size);
    return order ? order : (own_size > size) - (own_size < size);
}

/* ======== pack/index.h ======== */

/* Going through one pack's index, and searching it. An entry is also a cursor: it holds its place among its block's
 * names and rows, so that the next entry costs one more of each.
 *
 * Format: The pack: Block, Finding a name. */

/* Puts an entry before the first of a block. */
MKV_ONE_COPY static int mkv_enter_block(markv_entry *entry, const markv_pack *pack, uint32_t block) {
    entry->cursor.name_size = 0;
    entry->cursor.text_size = 0;
    return mkv_open_block(&entry->cursor.block, pack, block);
}

/* Reads the rows of an entry's block up to that of a number. Format 1 has them all checked first. */
static markv_status mkv_read_rows_through(mkv_cursor *c, uint32_t number) {
    if (c->block.pack->parts.version == 1 && c->block.next % (1u << MKV_MOST_BLOCK_BITS) == 0) {
        MKV_TRY(mkv_check_mark(c->top, &c->block));
        if (!mkv_pick_row(&c->block, number, &c->row)) return MARKV_CORRUPT;
    }
    while (c->block.next <= number)
        if (!mkv_read_row(&c->block, &c->row)) return MARKV_CORRUPT;
    return MARKV_OK;
}

/* Completes the entry with a number, whose name has just been read. */
static markv_status mkv_hand_out(markv_entry *entry, uint32_t number) {
    MKV_TRY(mkv_read_rows_through(&entry->cursor, number));
    entry->size = entry->cursor.row.size;
    return mkv_is_safe_name(entry->name, entry->cursor.name_size) ? MARKV_OK : MARKV_CORRUPT;
}

static markv_status mkv_next_in_pack(markv_entry *entry) {
    const mkv_block *b = &entry->cursor.block;
    if (b->next == b->pack->entry_count) return MARKV_NO_ENTRY;
    if (b->next == b->end && !mkv_enter_block(entry, b->pack, b->next >> b->pack->parts.block_bits)) return MARKV_CORRUPT;
    return mkv_read_name(entry, b->next) ? mkv_hand_out(entry, b->next) : MARKV_CORRUPT;
}

static int mkv_read_first_name(markv_entry *entry, const markv_pack *pack, uint32_t block) {
    return mkv_enter_block(entry, pack, block) && mkv_read_name(entry, entry->cursor.block.next);
}

/* Returns the last whole block that starts no later than a name, or else 0. A damaged block must not hide the
 * others, so the search asks the next whole one in its place. The entry only lends its room. */
static uint32_t mkv_block_for(const markv_pack *pack, const char *name, size_t size, markv_entry *entry) {
    uint32_t low = 0;
    uint32_t high = mkv_block_count(pack) - 1;
    while (low < high) {
        uint32_t middle = (low + high + 1) / 2;
        uint32_t probe = middle;
        while (probe <= high && !mkv_read_first_name(entry, pack, probe)) probe++;
        if (probe <= high && mkv_compare_name(entry, name, size) <= 0) low = probe;
        else high = middle - 1;
    }
    return low;
}

/* Does a block seem to start after a name? Its seal is not checked, and mostly a few of its first literals tell. */
static int mkv_seems_later(const markv_pack *pack, uint32_t block, const char *name, size_t size, markv_entry *entry) {
    markv_bytes alphabet = pack->parts.alphabet;
    mkv_block *b = &entry->cursor.block;
    uint32_t drop, literals, letter;
    MKV_REQUIRE(mkv_start_block(b, pack, block, 0));
    mkv_bits bits = b->names;
    MKV_REQUIRE(mkv_read_number(&bits, MKV_DROP_ORDER, &drop) && mkv_read_number(&bits, MKV_LITERALS_ORDER, &literals));
    for (size_t i = 0; i < literals && i < size; i++) {
        MKV_REQUIRE(mkv_read_number(&bits, MKV_LETTER_ORDER, &letter) && letter < alphabet.size);
        if (alphabet.data[letter] != (uint8_t)name[i]) return alphabet.data[letter] > (uint8_t)name[i];
    }
    entry->cursor.name_size = 0;
    entry->cursor.text_size = 0;
    return mkv_read_name(entry, b->next) && mkv_compare_name(entry, name, size) > 0;
}

/* Does what mkv_block_for does, if no block is damaged. */
static uint32_t mkv_guess_block(const markv_pack *pack, const char *name, size_t size, markv_entry *entry) {
    uint32_t low = 0;
    uint32_t high = mkv_block_count(pack) - 1;
    while (low < high) {
        uint32_t middle = (low + high + 1) / 2;
        if (mkv_seems_later(pack, middle, name, size, entry)) high = middle - 1;
        else low = middle;
    }
    return low;
}

/* Gives the first entry whose name is not before a name, from a block or at the start of the next. */
MKV_INLINE markv_status mkv_seek_from(const markv_pack *pack, uint32_t block, const char *name, size_t size, markv_entry *entry) {
    mkv_block *b = &entry->cursor.block;
    if (!mkv_enter_block(entry, pack, block)) return MARKV_CORRUPT;
    for (uint32_t number = b->next; number < b->end; number++) {
        if (!mkv_read_name(entry, number)) return MARKV_CORRUPT;
        if (mkv_compare_name(entry, name, size) >= 0) return mkv_hand_out(entry, number);
    }
    /* The name may be in the next block, if that is damaged. Then it must not be reported as absent. */
    b->next = b->end;
    return mkv_next_in_pack(entry);
}

/* Gives the first entry whose name is not before a name. A guess rests on the first names of its block and of the next.
 * Those blocks are checked as they are used, so a guess that damage has misled ends in a fault, and never in an answer. */
static markv_status mkv_seek(const markv_pack *pack, const char *name, size_t size, markv_entry *entry) {
    if (pack->entry_count == 0) return MARKV_NO_ENTRY;
    if (MKV_FOR_SPEED) {
        markv_status status = mkv_seek_from(pack, mkv_guess_block(pack, name, size, entry), name, size, entry);
        if (status != MARKV_CORRUPT) return status;
    }
    return mkv_seek_from(pack, mkv_block_for(pack, name, size, entry), name, size, entry);
}

#ifndef MARKV_NO_OVERLAYS
/* ======== pack/stack.h ======== */

/* Putting an overlay on other packs. Each pack points to the one below, so a stack takes no memory of its own and
 * the packs below never change. Only headers are read.
 *
 * Format: Stacking; Over a pack of format 1. */

enum { MKV_STACK_ID_FACTOR = 3 };

static uint64_t mkv_id_field(const markv_pack *pack, size_t at) { return mkv_u64(pack->parts.header.data + at); }

/* Has an overlay as many marks as it should, for a footing with this pack on top? */
MKV_TINY int mkv_has_marks_for(const markv_pack *overlay, const markv_pack *footing) {
    return overlay->parts.marks.size == (footing->parts.version == 1 ? MKV_MARK_SIZE * mkv_block_count(footing) : 0);
}

/* Gives the id of the stack below an overlay, and the marks that hold for it. The first overlay on a pack of format 1
 * says what both are. A whole pack's `below_id` is 0, so its id is its own. */
static int mkv_identify_below(const markv_pack *overlay, const markv_pack *below, mkv_place *place) {
    if (below->parts.version > 1) {
        place->below_id = MKV_STACK_ID_FACTOR * below->place.below_id + mkv_id_field(below, MKV_PACK_ID_AT);
        place->marks = below->place.marks;
        return 1;
    }
    uint32_t header_seal = mkv_u32(below->parts.header.data + below->parts.header.size);
    place->below_id = mkv_id_field(overlay, MKV_PACK_BELOW_ID_AT);
    place->marks = overlay->parts.marks.data;
    return (uint32_t)place->below_id == header_seal && mkv_has_marks_for(overlay, below);
}

/* Returns the top pack of an overlay's footing in a stack with that id, or NULL. */
static const markv_pack *mkv_find_footing(const markv_pack *overlay, const markv_pack *top, uint64_t id) {
    while (top && id != mkv_id_field(overlay, MKV_PACK_BELOW_ID_AT)) {
        id = top->place.below_id;
        top = overlay->parts.kind == MKV_ADDITION ? top->place.below : NULL;
    }
    return top;
}

static markv_status mkv_stand_on(markv_pack *pack, const markv_pack *below) {
    mkv_place *place = &pack->place;
    if (pack->parts.kind == MKV_WHOLE || !below->parts.version) return MARKV_WRONG_BASE;
    if (!mkv_identify_below(pack, below, place)) return MARKV_WRONG_BASE;
    const markv_pack *footing = mkv_find_footing(pack, below, place->below_id);
    if (!footing) return MARKV_WRONG_BASE;
    if (pack->model_id != below->model_id || pack->parts.model.size || !mkv_has_marks_for(pack, footing)) return MARKV_CORRUPT;

    place->first = below->place.first + below->entry_count;
    if (place->first + pack->entry_count > MKV_MOST_ENTRIES) return MARKV_TOO_LARGE;
    place->footing = footing->place.first + footing->entry_count;
    place->below = below;
    pack->parts.model = below->parts.model;
    return MARKV_OK;
}

markv_status markv_pack_open_over(markv_pack *pack, const markv_pack *below, const void *bytes, size_t size) {
    if (!below) return markv_pack_open(pack, bytes, size);
    for (const markv_pack *lower = below; lower; lower = lower->place.below)
        if (lower == pack) return MARKV_WRONG_BASE; /* it would be written over, and then stand on itself */
    markv_status status = mkv_read_pack(pack, (const uint8_t *)bytes, size);
    return mkv_finish_opening(pack, status == MARKV_OK ? mkv_stand_on(pack, below) : status);
}

#endif
/* ======== pack/lookup.h ======== */

/* Finding and listing the entries of a stack, of which a whole pack is the simplest. A name belongs to the highest
 * pack that has a row for it. Any fault ends the call, so an old entry never shows through a damaged block.
 *
 * Format: Finding a name; Names in a stack. */

MKV_INLINE int mkv_is_removed(const markv_entry *entry) { return MKV_OVERLAYS && entry->cursor.row.form == MKV_REMOVAL; }

MKV_TINY markv_status mkv_find(const markv_pack *pack, const char *name, markv_entry *entry) {
    size_t size = strlen(name);
    entry->cursor.top = pack;
    for (;; pack = pack->place.below) {
        markv_status status = mkv_seek(pack, name, size, entry);
        if (status != MARKV_OK && status != MARKV_NO_ENTRY) return status;
        if (status == MARKV_OK && mkv_compare_name(entry, name, size) == 0) return mkv_is_removed(entry) ? MARKV_NO_ENTRY : MARKV_OK;
        if (!mkv_is_overlay(pack)) return MARKV_NO_ENTRY;
    }
}

/* A search that fails stops at some other entry. That one loses its name, so that nobody takes it for the one sought. */
markv_status markv_pack_find(const markv_pack *pack, const char *name, markv_entry *entry) {
    markv_status status = mkv_find(pack, name, entry);
    if (status != MARKV_OK) {
        entry->name[0] = 0;
        entry->size = 0;
    }
    return status;
}

/* Does an entry come before another in a listing, or hide it? */
static int mkv_goes_first(const markv_entry *entry, const markv_entry *other) {
    int order = mkv_compare_name(entry, other->name, other->cursor.name_size);
    return order ? order < 0 : entry->cursor.block.pack->place.first > other->cursor.block.pack->place.first;
}

/* Moves to the next name that any pack has a row for. An entry has room for its place in only one pack, so the others
 * are searched. It is a function apart so that listing a whole pack does not take its 12 KB of the call stack. */
MKV_OUTLINE markv_status mkv_next_in_stack(markv_entry *entry) {
    const markv_pack *own = entry->cursor.block.pack;
    markv_entry rival;
    rival.cursor.top = entry->cursor.top;

    /* A name with its zero is the least that sorts after the name. Before the first entry there is no name. */
    char least[sizeof entry->name];
    size_t size = entry->cursor.name_size ? entry->cursor.name_size + 1 : 0;
    memcpy(least, entry->name, size);

    markv_status status = mkv_next_in_pack(entry);
    if (status != MARKV_OK && status != MARKV_NO_ENTRY) return status;
    if (status == MARKV_OK && mkv_compare_name(entry, least, size) < 0) return MARKV_CORRUPT; /* or it might never end */
    for (const markv_pack *pack = rival.cursor.top; pack; pack = pack->place.below) {
        markv_status found = pack == own ? MARKV_NO_ENTRY : mkv_seek(pack, least, size, &rival);
        if (found == MARKV_NO_ENTRY) continue;
        if (found != MARKV_OK) return found;
        if (status == MARKV_NO_ENTRY || mkv_goes_first(&rival, entry)) memcpy(entry, &rival, sizeof rival);
        status = MARKV_OK;
    }
    return status;
}

markv_status markv_pack_first(const markv_pack *pack, markv_entry *entry) {
    mkv_cursor *c = &entry->cursor;
    c->top = pack;
    c->name_size = 0;
    c->block.pack = pack;
    c->block.next = 0;
    c->block.end = 0;
    return markv_pack_next(entry);
}

markv_status markv_pack_next(markv_entry *entry) {
    if (!mkv_is_overlay(entry->cursor.top)) return mkv_next_in_pack(entry);
    do MKV_TRY(mkv_next_in_stack(entry));
    while (mkv_is_removed(entry));
    return MARKV_OK;
}

/* ======== pack/attributes.h ======== */

/* An entry's attributes are keys and values, read where they lie. The whole list is checked before it is handed
 * out, so that going through it cannot fail.
 *
 * Format: The pack: Attributes. */

/* Takes a key or a value, which follows its size, off `rest`. */
MKV_ONE_COPY static int mkv_cut_sized(markv_bytes *rest, markv_bytes *part) {
    uint64_t size;
    return mkv_varint(rest, MKV_LONGEST_VARINT, &size) && mkv_cut(rest, size, part);
}

int markv_attribute_next(markv_bytes *list, markv_attribute *attribute) {
    markv_bytes rest = *list;
    MKV_REQUIRE(mkv_cut_sized(&rest, &attribute->key) && mkv_cut_sized(&rest, &attribute->value));
    *list = rest;
    return 1;
}

markv_status markv_entry_attributes(const markv_entry *entry, markv_bytes *list) {
    markv_bytes rest = entry->cursor.row.attributes;
    markv_attribute attribute;
    *list = mkv_bytes(NULL, 0);
    if (rest.size && !mkv_is_intact(entry->cursor.block.pack, rest)) return MARKV_CORRUPT;
    while (rest.size)
        if (!markv_attribute_next(&rest, &attribute)) return MARKV_CORRUPT;
    *list = entry->cursor.row.attributes;
    return MARKV_OK;
}

/* ======== pack/entry.h ======== */

/* Reading an entry follows the links of rows to gather its chain, and checks the seal of each body. Rows give every
 * size, so the scratch is known before anything is decoded.
 *
 * Format: The pack: Reading an entry; Links to packs below; Dictionaries. */

/* Reads the row that a row of `*pack` links to, and moves to the pack that has it. */
static markv_status mkv_follow_link(const markv_entry *entry, const markv_pack **pack, mkv_row *row) {
    const mkv_block *own = &entry->cursor.block;
    uint32_t number = row->link;
    if (MKV_OVERLAYS && mkv_base_of(row->form) == MKV_LOWER_BASE) {
        if (number >= (*pack)->place.footing) return MARKV_CORRUPT;
        while (number < (*pack)->place.first) *pack = (*pack)->place.below;
        number -= (*pack)->place.first;
    }
    mkv_block block;
    uint32_t index = number >> (*pack)->parts.block_bits;
    int is_checked = MKV_FOR_SPEED && *pack == own->pack && index == (own->end - 1) >> own->pack->parts.block_bits;
    if (!(is_checked ? mkv_start_block(&block, *pack, index, 0) : mkv_open_block(&block, *pack, index))) return MARKV_CORRUPT;
    MKV_TRY(mkv_check_mark(entry->cursor.top, &block));
    return mkv_pick_row(&block, number, row) ? MARKV_OK : MARKV_CORRUPT;
}

/* May a row be the base of one with that form? A pack below could not know that it would be, so it need not say so.
 * Nor does a dictionary. */
static int mkv_may_be_base(const mkv_row *row, uint32_t of_form) {
    int is_dictionary = mkv_coding_of(of_form) == MKV_ZSTD;
    if (!is_dictionary && (!MKV_OVERLAYS || mkv_base_of(of_form) != MKV_LOWER_BASE)) return row->is_base != 0;
    if (!mkv_is_known(row->form)) return 1;
    if (mkv_is_coded(row->form)) return !is_dictionary && row->body.size < row->size;
    return is_dictionary && mkv_coding_of(row->form) != MKV_DUPLICATE;
}

/* Gathers an entry's chain, and decodes nothing. */
static markv_status mkv_open_entry(const markv_model *m, const markv_entry *entry, mkv_chain *chain) {
    const markv_pack *pack = entry->cursor.block.pack;
    mkv_row row = entry->cursor.row;
    if (mkv_is_duplicate(row.form)) {
        MKV_TRY(mkv_follow_link(entry, &pack, &row));
        if (mkv_coding_of(row.form) == MKV_DUPLICATE || row.size != entry->size) return MARKV_CORRUPT;
    }
    uint32_t depth = pack->parts.depth;
    chain->count = 0;
    chain->is_raw = !mkv_is_coded(row.form);
    chain->is_zstd = mkv_coding_of(row.form) == MKV_ZSTD;
    for (;;) {
        uint32_t form = row.form;
        if (!mkv_is_known(form)) return MARKV_TOO_NEW;
        if (!mkv_is_intact(pack, row.body)) return MARKV_CORRUPT;
        chain->bodies[chain->count++] = mkv_body_of(row.body, row.size, form, pack->parts.version);
        if (!mkv_names_entry(form)) break;
        if (chain->count > depth) return MARKV_CORRUPT; /* which also ends a cycle */
        MKV_TRY(mkv_follow_link(entry, &pack, &row));
        if (!mkv_may_be_base(&row, form)) return MARKV_CORRUPT;
    }
    if (chain->is_raw) return chain->count > 1 ? MARKV_NEEDS_DICTIONARY : MARKV_OK;
    if (!m || m->id != pack->model_id) return MARKV_WRONG_MODEL;
    if (mkv_base_of(row.form) == MKV_MODEL_BASE && !mkv_add_model_base(chain, m, row.link)) return MARKV_CORRUPT;
    return MARKV_OK;
}

markv_status markv_entry_sizes(const markv_model *model, const markv_entry *entry, markv_sizes *sizes) {
    mkv_chain chain;
    MKV_TRY(mkv_open_entry(model, entry, &chain));
    return mkv_measure_chain(model, &chain, sizes);
}

markv_status markv_entry_decode(const markv_model *model, const markv_entry *entry, void *out, size_t out_size,
                                void *scratch, size_t scratch_size) {
    mkv_chain chain;
    MKV_TRY(mkv_open_entry(model, entry, &chain));
    return mkv_decode_chain(model, &chain, out, out_size, scratch, scratch_size);
}

MKV_SMALLEST_END
#endif /* MARKV_IMPLEMENTATION */
