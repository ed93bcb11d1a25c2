//go:build ignore

/* libmarkv.c: all that libmarkv.h declares, with both built-in models. It needs only the C library.
 * SPDX-License-Identifier: Apache-2.0
 *
 * `make c/libmarkv.c` joins this file from the files of c/src. Make any change there.
 */
#include "libmarkv.h"

#include <stdlib.h>

#if defined(MARKV_NO_QUICK) && !defined(MARKV_NO_ENCODER)
#define MARKV_NO_ENCODER /* it writes the quick coding */
#endif

/* ---- The decoder, as markv.h has it ---- */

#define MKV_LIBRARY
#ifndef MARKV_IMPLEMENTATION
#define MARKV_IMPLEMENTATION
#endif
#ifndef MARKV_NO_ENCODER /* which wraps these two: see encoder/model/file.h */
#define markv_model_workspace mkv_decoder_workspace
#define markv_model_load mkv_decoder_load
static markv_status mkv_decoder_workspace(const void *, size_t, size_t *);
static markv_status mkv_decoder_load(const void *, size_t, void *, size_t, const markv_model **);
#endif
/* ======== all.h ======== */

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


/* ---- The context, which owns the memory that the decoder asks its caller for ---- */

/* ======== library/builtin.h ======== */

/* The files of the built-in models. They are lists of numbers because MSVC takes no string of over 65,535 bytes. */

#ifndef MARKV_NO_MARKOV
static const uint8_t mkv_markov_file[] = {
181,77,86,77,1,5,83,0,19,175,31,189,6,57,148,183,169,138,83,218,151,169,137,66,16,148,161,42,82,216,165,33,233,59,86,133,29,40,83,212,166,41,75,82,86,133,169,107,82,148,164,173,77,82,142,150,29,42,75,210,198,49,173,74,
216,245,181,236,73,222,135,165,232,74,88,133,61,137,82,148,164,169,75,122,148,183,169,107,99,86,181,61,108,82,214,165,61,106,83,210,181,189,75,91,212,183,173,76,122,92,149,37,106,82,212,149,41,74,82,148,181,45,73,74,144,165,169,107,
82,212,150,37,111,90,158,151,173,75,82,82,165,173,42,82,152,165,45,74,106,150,150,41,138,82,146,180,37,73,82,148,165,189,73,82,222,245,41,79,99,86,182,49,171,83,30,182,41,140,83,218,213,33,74,83,16,244,49,79,74,152,164,41,
74,83,84,166,37,106,90,216,165,177,107,91,24,181,41,235,105,212,116,33,41,82,146,116,165,41,82,148,150,165,75,74,144,132,29,9,99,210,164,165,136,82,140,181,45,73,90,146,132,165,72,74,150,132,61,235,106,152,148,173,74,82,84,148,
173,137,82,148,164,169,74,82,82,167,165,41,82,150,148,189,74,90,212,244,169,104,74,30,151,169,107,82,152,197,177,75,106,158,166,53,76,90,210,149,49,137,82,150,197,177,107,106,216,197,177,75,91,24,197,173,140,90,214,197,169,239,99,24,
182,49,107,83,86,149,173,140,107,10,166,49,140,91,30,197,57,203,90,158,149,37,234,106,212,180,165,110,82,148,165,61,105,98,150,165,41,78,81,212,149,41,74,82,144,148,169,74,82,82,149,57,137,83,86,182,41,234,98,214,231,53,207,91,
90,182,177,175,90,212,167,169,108,122,84,244,165,170,91,214,148,173,10,123,20,151,169,41,66,146,149,45,106,82,148,132,173,107,82,210,148,169,105,75,20,149,173,42,83,82,148,165,234,82,148,164,169,42,82,150,165,41,42,74,90,165,41,74,
91,212,182,177,139,82,148,197,61,201,90,158,165,189,74,83,214,214,189,203,90,212,148,177,42,75,18,213,41,107,82,82,245,165,236,90,218,197,169,235,82,156,181,185,74,122,146,167,41,105,83,150,198,189,205,107,92,197,49,173,107,24,199,45,
237,99,22,182,45,108,90,216,197,177,171,82,150,227,173,7,66,214,196,24,233,74,150,244,37,74,82,152,229,52,233,98,216,182,181,207,115,92,183,53,142,115,92,214,53,205,115,154,214,185,205,115,156,231,177,207,107,158,247,189,239,107,28,230,
53,207,107,90,214,61,207,107,156,231,53,238,99,94,247,177,237,107,90,231,189,238,123,90,192,3,131,225,169,206,131,161,42,123,222,247,173,141,99,88,198,49,107,115,90,230,189,207,123,158,231,189,239,123,220,247,189,239,115,220,247,185,239,123,
90,214,189,140,91,22,215,61,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,115,220,231,185,237,107,154,214,181,174,115,156,231,53,76,90,88,231,61,206,123,156,247,61,207,123,222,231,189,239,123,220,247,189,239,123,94,247,189,239,
123,220,247,189,207,123,222,247,61,238,123,222,231,57,172,99,92,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,215,57,175,107,220,247,189,239,123,222,247,61,239,123,222,247,189,239,123,222,247,189,239,123,222,246,189,
175,115,220,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,185,206,107,158,247,189,207,123,222,247,189,239,123,222,247,189,239,115,220,247,189,239,123,222,247,189,239,123,222,247,
189,239,115,158,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,185,239,123,222,247,61,239,115,222,247,189,239,123,156,231,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,154,
215,189,239,123,222,247,189,239,123,222,247,189,239,123,156,247,189,239,123,222,247,189,238,115,222,247,185,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,
222,247,189,239,123,222,247,189,207,123,222,247,189,239,123,222,245,189,47,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,78,83,214,246,189,239,123,156,247,61,173,123,222,231,61,207,107,222,247,189,239,123,152,215,61,143,
99,152,214,57,175,115,222,247,189,239,123,222,247,189,239,123,208,117,165,111,123,222,247,181,236,67,200,99,29,8,74,80,148,169,75,98,154,245,165,43,83,24,213,173,172,107,90,214,189,75,91,26,199,53,174,107,92,230,189,207,66,84,181,45,
109,98,156,167,189,239,123,210,148,165,74,82,212,165,49,108,99,88,244,165,75,99,30,214,61,239,123,222,247,188,233,82,148,165,169,41,74,148,181,181,239,66,84,165,173,139,82,214,182,49,139,107,210,181,177,141,91,88,198,49,140,115,26,245,
41,107,91,26,214,49,141,99,88,198,61,42,91,24,215,57,141,99,30,247,189,239,66,222,247,189,239,123,222,247,189,239,123,210,166,49,237,107,24,198,177,109,107,222,245,37,42,82,214,197,169,107,91,92,247,188,230,58,16,132,32,231,66,16,
132,37,79,98,216,214,189,238,115,158,247,189,239,123,214,166,49,173,107,88,215,61,239,123,222,247,189,239,123,222,247,189,174,99,156,247,185,239,66,218,215,57,174,107,78,149,45,108,107,154,211,173,140,99,26,230,52,233,90,216,198,181,174,42,
84,165,173,140,90,204,133,41,107,90,214,180,41,140,99,24,197,185,75,99,28,214,181,207,74,220,247,185,239,123,222,231,189,239,123,222,246,45,173,115,158,246,53,43,90,216,214,181,205,123,218,246,61,111,99,26,215,61,238,115,94,231,189,237,
123,158,231,189,174,115,90,231,61,207,107,22,183,189,239,123,222,247,189,207,107,154,230,189,206,115,158,167,169,234,122,150,181,177,173,115,218,247,189,239,122,222,199,181,237,99,28,214,181,175,123,154,215,61,234,122,158,215,177,142,123,222,247,189,
239,123,222,247,169,235,123,30,214,49,142,99,24,198,185,207,123,222,183,173,235,122,216,181,41,74,90,216,215,53,174,123,158,199,181,239,115,222,247,61,239,123,158,247,61,238,123,158,231,189,174,107,90,231,189,239,123,220,247,173,238,123,222,247,
189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,246,189,239,123,158,231,181,237,115,220,246,189,239,123,92,247,189,237,123,94,199,181,174,115,154,247,61,207,107,222,246,25,107,91,24,181,37,41,74,82,148,165,8,58,80,
132,33,74,74,80,131,165,79,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,75,222,247,189,239,123,222,247,189,239,123,212,164,45,42,82,210,148,169,42,74,148,167,173,75,91,88,213,45,75,90,210,165,48,235,107,28,197,189,202,89,
208,183,61,105,90,144,229,177,165,114,208,165,189,43,90,214,182,37,106,106,94,166,49,143,67,22,147,41,108,91,86,214,49,140,75,220,117,49,236,90,150,135,177,107,98,216,212,41,108,122,90,167,173,236,75,154,246,169,203,65,216,182,189,47,
115,22,167,161,140,58,214,213,173,72,82,146,165,173,105,90,148,165,45,74,82,84,165,41,74,91,22,181,173,108,99,22,198,177,140,99,26,214,177,172,107,90,150,181,205,115,154,230,177,206,115,28,228,185,174,114,216,247,189,205,115,154,231,53,
174,123,86,214,185,173,123,90,215,53,239,115,94,231,61,239,123,158,182,185,237,123,220,247,189,239,123,220,231,189,206,123,158,247,61,239,123,222,247,185,175,107,94,198,181,173,106,222,231,189,175,123,30,231,181,45,123,20,183,61,173,98,94,198,
53,140,90,150,247,177,77,123,222,247,189,239,123,222,247,185,207,123,222,247,189,239,123,222,247,189,239,123,94,247,189,238,123,220,231,189,239,123,222,247,189,207,123,222,230,189,239,123,222,247,189,239,107,218,247,185,205,115,156,247,189,239,123,156,
247,189,239,115,222,247,189,239,115,218,247,57,239,123,158,247,61,239,123,222,247,189,239,123,222,247,189,239,123,222,247,61,174,123,158,246,189,207,123,222,247,189,207,123,222,247,61,239,123,158,231,189,238,99,156,214,185,205,123,216,214,173,239,123,
220,247,189,224,10,14,99,65,16,132,33,74,82,152,198,49,206,99,156,231,58,16,132,33,8,66,16,116,161,8,74,82,148,165,41,74,82,148,165,73,74,82,148,165,41,82,148,99,156,231,66,18,149,169,40,82,214,182,177,140,115,158,231,57,
239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,224,15,41,99,87,188,231,49,206,132,33,8,74,82,116,169,108,115,92,231,189,239,123,222,247,189,239,123,222,247,189,231,123,214,181,45,107,90,214,181,177,106,107,88,246,177,175,123,222,
247,189,239,123,222,247,189,239,123,222,119,173,73,74,148,165,41,106,90,214,149,173,142,107,158,215,189,239,123,222,247,189,239,123,222,247,189,239,33,208,166,49,141,99,152,246,185,204,99,24,87,189,239,123,222,246,41,239,123,222,247,189,239,123,
222,247,189,239,123,222,118,173,111,98,222,116,53,75,73,210,132,33,8,74,82,132,177,106,98,218,245,41,75,74,84,181,53,105,82,150,166,169,41,82,150,182,53,79,83,76,244,161,40,74,82,164,173,73,82,86,149,164,233,74,148,148,41,173,
91,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,
239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,166,45,169,82,84,148,41,170,99,28,199,49,108,91,88,213,53,141,82,212,180,169,111,99,88,198,177,141,123,20,134,53,142,115,92,247,189,111,107,26,182,173,200,99,218,199,
177,106,98,218,245,177,142,123,24,197,49,45,114,218,231,189,43,82,218,181,173,75,99,86,197,177,139,98,88,198,181,172,106,218,247,177,43,107,88,214,177,204,99,92,199,53,141,99,90,214,165,172,91,24,215,53,173,107,156,212,177,172,99,88,
214,49,143,115,90,213,53,172,115,92,231,41,76,114,214,246,53,171,107,94,198,169,108,82,158,164,169,107,123,222,247,189,140,107,216,182,189,202,107,90,199,53,109,99,28,245,53,173,99,88,214,53,173,82,148,214,181,174,99,90,247,189,140,90,
210,183,49,172,99,222,197,169,106,98,148,197,173,175,90,148,213,169,107,107,24,198,173,141,99,30,245,177,142,98,220,213,185,140,107,30,230,177,141,106,152,247,177,207,123,222,247,61,207,123,152,199,61,143,115,24,198,53,139,115,22,183,181,143,
114,212,197,41,107,75,216,198,173,139,99,24,213,177,141,98,220,230,49,140,107,22,198,177,141,91,88,215,181,108,82,150,197,173,174,106,152,166,61,141,99,218,199,181,78,90,218,247,189,172,98,220,231,169,76,99,222,245,181,171,75,24,181,177,
108,99,22,247,41,108,90,218,197,169,43,83,86,215,49,173,123,86,214,53,239,82,222,182,49,109,106,218,198,181,239,123,222,247,61,238,123,156,231,181,175,107,212,245,49,45,106,214,214,181,106,107,24,181,53,141,107,154,181,177,110,99,88,199,
181,171,99,218,214,45,139,99,86,166,173,202,107,88,198,173,236,122,148,181,177,108,91,88,198,181,140,91,28,229,45,173,107,88,197,181,75,114,154,215,189,236,123,94,247,185,143,115,90,198,57,237,115,158,231,169,141,99,84,245,173,76,82,216,
215,49,140,91,20,180,57,111,107,88,231,49,45,98,218,182,57,235,123,152,198,177,172,107,94,246,189,108,114,216,197,177,138,115,90,151,45,234,83,26,181,177,175,107,94,199,173,172,91,86,247,49,172,90,158,246,49,109,123,86,213,165,111,115,
214,198,37,140,115,90,198,173,238,115,94,166,53,173,99,92,246,53,172,98,152,197,177,44,123,158,247,173,205,82,152,245,45,141,107,30,245,173,143,83,88,199,181,239,91,94,246,185,172,107,92,182,189,172,91,90,198,57,174,123,22,199,177,170,
115,22,198,45,140,107,214,230,41,109,107,84,183,189,236,123,28,214,61,239,123,218,182,181,110,90,222,230,61,172,107,222,167,181,105,99,26,214,57,143,107,28,198,61,172,123,90,228,173,207,123,148,198,49,111,115,84,199,181,207,123,26,230,169,
173,115,28,246,57,143,123,222,214,57,110,90,218,199,189,239,123,30,215,185,233,123,30,213,177,109,90,150,214,185,238,115,26,166,173,235,99,92,183,49,108,106,218,230,61,207,123,222,214,185,173,115,154,230,37,78,115,86,247,173,75,115,84,245,
49,143,99,24,214,61,171,99,26,214,181,109,106,218,166,185,171,114,218,214,181,237,115,92,198,49,141,123,158,215,169,78,91,218,198,177,76,99,158,246,189,239,107,222,231,189,108,99,94,247,61,239,123,158,247,189,141,123,90,231,177,108,91,214,
246,61,207,123,30,198,177,236,83,24,213,185,138,91,218,198,185,139,115,26,246,53,172,106,218,198,45,175,123,80,167,177,141,99,216,215,49,204,99,218,230,173,207,107,86,182,181,138,91,154,214,57,140,99,154,199,49,108,115,30,247,189,239,123,
216,246,173,109,91,24,165,53,142,83,84,197,53,111,115,24,198,181,140,83,88,213,61,141,90,210,198,177,172,106,216,215,61,141,122,216,215,177,139,91,214,247,181,204,107,216,167,61,140,107,24,197,49,169,99,24,213,57,142,123,156,229,181,171,
123,218,197,177,204,115,94,245,45,142,91,88,231,185,203,91,82,199,177,238,82,222,247,189,236,99,154,245,185,43,99,88,230,185,205,90,212,197,49,173,115,86,245,185,207,91,218,230,185,141,91,88,199,49,142,123,92,183,41,239,90,88,215,189,
238,98,154,230,189,108,83,94,214,185,141,99,218,231,53,175,115,94,215,57,205,115,154,167,185,138,99,158,166,189,141,107,94,214,189,172,123,214,231,189,207,99,158,182,49,143,107,26,181,177,111,90,216,166,49,79,107,218,199,61,236,90,222,198,
57,238,115,216,197,173,107,90,216,198,181,171,107,28,214,61,204,74,218,214,185,207,91,30,245,181,78,90,218,230,49,79,99,88,246,185,140,122,214,195,177,172,74,220,197,189,111,123,156,231,189,239,123,216,214,173,173,91,222,166,53,203,91,218,
215,185,173,90,222,198,181,142,99,156,197,185,234,107,92,215,45,172,123,28,197,45,233,91,92,230,61,235,99,220,167,57,44,99,144,214,53,238,123,158,182,169,110,90,220,247,173,140,83,24,229,169,140,123,222,245,185,141,107,154,183,189,76,123,
92,181,185,139,98,214,215,177,77,99,94,229,181,237,107,24,247,181,203,107,154,246,45,204,107,156,246,181,108,107,94,231,61,173,99,216,197,185,108,115,90,166,189,141,99,218,245,189,173,91,86,183,177,173,98,218,182,177,236,107,216,247,177,203,
106,148,247,181,139,123,28,231,53,171,83,30,230,53,237,115,158,181,177,206,99,90,245,177,175,90,152,197,45,236,107,24,198,173,96,18,56,99,130,152,231,66,16,116,165,41,82,212,181,173,106,82,136,83,161,8,73,208,132,33,41,74,18,132,
24,229,58,82,165,173,106,90,218,197,181,140,99,24,181,149,9,74,84,182,41,107,90,150,165,37,40,73,206,116,165,75,90,216,197,177,140,99,26,197,177,140,97,210,149,45,74,98,150,165,169,74,90,82,132,161,9,90,214,198,177,139,91,26,
198,53,172,115,24,198,33,75,90,212,182,45,107,90,150,165,37,73,74,16,101,37,75,90,216,83,24,200,82,82,247,189,239,123,222,247,185,171,98,216,182,53,141,106,216,181,169,42,91,222,247,189,239,123,222,247,189,239,123,222,247,189,234,90,
84,149,37,41,82,18,132,24,197,49,142,231,189,239,123,222,247,189,234,74,84,165,45,107,82,150,198,45,139,90,216,182,45,40,74,86,166,41,106,90,150,182,41,107,90,150,245,37,75,107,88,182,45,107,107,26,182,45,108,107,24,197,173,41,
82,90,231,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,106,90,212,198,37,41,83,22,165,37,42,82,86,148,157,77,41,74,68,61,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,239,123,222,247,189,
224,2,0,238,1,66,157,145,2,192,76,3,0,64,38,0,32,6,224,12,41,214,16,4,0,32,145,0,2,4,128,12,2,97,202,0,192,44,18,224,78,73,0,146,5,32,20,2,193,144,2,224,14,11,32,18,1,0,110,1,0,16,57,32,
82,3,32,82,5,32,18,3,0,146,23,0,176,3,2,18,11,0,48,5,0,16,1,1,80,11,32,80,1,0,18,3,38,112,21,32,112,49,35,80,111,33,82,27,0,16,15,0,144,1,64,112,1,0,18,2,224,144,1,32,18,15,3,144,
17,32,16,13,34,18,71,49,242,0,0,6,0,214,0,23,175,8,1,96,0,128,0,128,1,128,6,0,48,17,176,0,96,162,128,5,115,228,0,6,0,32,0,32,0,96,0,128,0,192,2,128,4,0,6,0,20,0,72,1,80,0,96,1,
192,12,0,64,68,0,192,206,128,4,214,152,0,128,2,0,9,0,32,0,144,6,128,9,0,36,8,112,2,64,10,0,232,1,160,37,192,9,0,32,0,160,2,64,27,0,40,0,144,2,140,69,0,36,0,144,30,0,9,2,36,216,160,134,
198,22,28,4,2,176,6,64,180,1,220,10,144,9,0,213,0,92,2,112,6,64,248,0,20,4,128,13,64,69,3,152,16,128,6,192,12,3,168,0,42,236,78,102,1,228,1,144,2,2,163,0,16,0,112,1,192,7,0,28,0,130,50,82,
249,0,32,3,3,74,0,12,0,64,0,192,2,0,12,0,64,2,0,8,0,32,210,144,6,215,149,8,92,32,160,1,128,24,0,96,1,80,2,64,6,0,32,0,96,2,0,7,0,44,0,144,6,128,155,254,148,0,128,2,64,8,0,104,
0,144,2,64,7,0,36,0,144,2,64,10,0,104,6,160,9,192,10,0,44,2,144,2,128,24,0,104,2,176,58,1,88,51,108,0,192,94,128,3,174,208,50,96,2,0,135,55,208,0,80,1,64,5,0,32,0,112,2,0,23,2,76,0,
32,1,0,5,0,20,0,112,2,0,7,0,24,0,113,217,0,12,17,40,0,42,232,128,245,0,24,0,112,2,0,8,0,96,0,128,1,192,8,0,32,25,112,2,64,10,3,224,18,129,174,129,5,5,236,37,128,18,65,103,0,28,0,160,
102,128,149,2,80,0,112,2,0,8,1,152,9,128,37,64,150,2,88,9,96,37,64,9,86,164,0,112,46,64,9,0,40,44,128,230,128,42,0,220,5,112,10,0,105,0,32,10,128,34,64,71,3,104,1,128,2,64,27,1,28,0,160,29,
192,41,0,224,4,128,34,0,58,0,172,3,176,3,4,122,0,14,202,48,1,0,5,0,24,0,96,1,128,6,0,28,0,80,1,64,6,0,28,0,112,2,0,9,0,108,235,128,1,192,7,0,28,0,112,1,192,8,0,28,0,96,1,64,
5,0,20,0,80,1,128,5,0,28,0,114,206,147,171,0,36,0,160,2,0,8,0,36,0,128,2,64,10,0,36,0,128,2,0,9,0,40,1,128,2,0,7,0,28,0,96,1,128,6,0,20,66,128,6,64,42,0,28,0,128,1,128,8,
0,28,0,96,1,192,7,0,32,0,144,49,198,217,0,48,26,160,0,171,213,7,152,0,64,1,0,5,0,16,0,112,6,0,8,0,92,1,132,5,0,4,0,28,1,144,2,65,102,0,24,151,116,209,128,22,0,20,0,64,1,64,4,0,
16,0,192,34,128,1,187,140,0,80,12,192,21,0,24,4,100,80,225,181,0,48,22,160,0,240,4,0,16,0,80,1,64,4,0,28,1,144,2,0,24,67,196,0,80,1,192,24,1,88,166,96,6,0,56,0,96,2,144,2,18,7,9,28,
0,192,174,128,3,196,144,0,64,1,0,5,0,20,0,96,1,128,6,0,20,0,96,1,64,7,0,28,0,112,1,192,9,0,33,1,32,1,128,10,1,104,180,96,6,0,26,0,104,244,80,1,128,7,6,100,36,112,1,128,7,0,32,0,
128,1,192,22,0,24,0,112,2,0,7,0,28,2,112,2,0,12,2,168,0,44,145,64,6,0,24,7,99,252,64,4,0,20,0,115,21,21,71,0,48,54,160,0,243,102,0,28,0,112,1,192,8,0,32,0,128,2,0,8,0,32,0,128,
2,0,8,0,32,244,32,1,192,9,0,36,0,144,2,76,248,0,100,6,144,2,128,9,0,100,2,164,1,192,56,0,84,10,112,29,192,20,1,156,1,80,29,0,7,1,32,2,96,21,192,22,2,16,4,160,25,128,37,1,88,4,160,10,
0,54,2,148,8,80,18,64,41,0,212,0,192,138,128,2,178,140,0,96,1,135,183,0,24,0,96,1,192,8,0,160,0,96,1,192,6,0,96,1,112,1,206,162,0,28,0,144,2,13,214,0,96,151,113,129,129,181,0,24,9,144,33,192,
134,2,16,11,128,46,2,150,1,92,5,112,3,1,218,0,11,90,64,1,192,7,0,32,4,112,1,128,6,0,24,0,112,5,192,7,0,28,19,115,53,23,6,32,80,7,80,42,0,38,3,80,1,80,9,129,24,0,12,4,112,13,1,52,
4,28,2,128,3,2,138,0,15,108,64,1,64,6,0,28,0,112,1,192,7,0,28,0,96,1,128,6,0,28,0,112,9,128,7,54,76,0,112,2,80,25,50,160,12,112,10,1,51,3,160,13,80,2,0,85,0,80,1,112,2,0,19,0,
160,3,112,45,0,9,1,36,15,144,6,64,55,2,32,0,192,30,128,2,223,152,8,64,5,13,97,0,25,91,80,233,0,8,0,128,12,3,168,0,46,209,0,5,0,16,0,80,1,128,5,0,144,1,64,1,0,5,47,72,0,112,1,211,
197,0,64,5,0,246,0,195,64,16,3,0,192,64,16,3,1,64,64,16,4,1,192,97,162,216,0,80,2,112,4,0,98,144,2,130,120,41,162,162,34,170,171,51,51,51,187,187,187,187,196,51,195,187,196,68,76,196,76,68,68,196,197,76,
205,76,212,205,77,74,170,179,196,76,205,85,85,0,40,13,40,12,4,19,10,4,192,192,64,168,84,42,6,3,1,192,193,96,184,32,14,7,3,130,1,6,128,192,162,238,7,0,80,42,18,10,116,165,107,90,214,214,181,175,123,94,247,198,
18,140,99,57,198,49,124,230,166,49,140,115,161,32,10,4,104,2,234,44,42,109,48,12,12,110,14,16,110,44,46,16,48,14,110,110,46,16,232,10,8,10,12,12,14,14,14,16,14,48,14,14,48,0,160,6,65,66,154,96,8,0,160,54,
97,8,148,8,16,32,96,161,130,134,12,28,48,144,226,4,9,16,32,72,145,38,93,90,18,0,160,42,160,64,136,80,8,4,2,129,64,160,112,40,24,12,21,3,129,194,225,128,56,32,48,24,219,128,40,24,152,82,65,130,4,10,12,40,
64,193,3,5,12,20,64,97,1,132,7,18,28,72,113,33,203,152,48,96,192,161,6,12,153,50,232,201,163,54,139,8,16,36,72,145,32,10,7,226,83,8,163,40,202,66,148,197,49,142,99,153,6,66,18,132,33,41,82,84,140,169,10,90,
149,165,33,106,222,148,181,37,42,82,22,149,41,106,50,82,0,128,8,0,160,140,128,114,160,128,160,160,192,160,192,160,192,192,192,224,160,224,192,224,224,224,224,225,0,225,3,0,224,224,193,1,0,225,0,225,1,1,1,0,225,1,33,1,
1,1,1,33,1,33,1,33,1,33,1,1,1,32,128,160,128,160,160,192,160,192,193,0,225,1,1,65,75,32,8,0,160,10,192,16,2,9,196,165,42,72,88,69,132,88,69,132,88,69,136,88,133,136,88,133,136,88,197,140,88,197,140,88,
192,8,0,128,8,0,128,8,89,5,144,89,5,144,89,5,148,89,69,148,89,69,148,89,133,152,89,133,152,89,133,156,89,197,156,89,197,156,0,128,8,0,128,8,0,128,8,0,128,8,0,128,8,90,5,164,90,133,172,90,5,160,90,69,
168,90,197,160,90,32,52,224,9,98,7,112,46,132,149,168,36,0,224,220,11,162,96,10,1,64,40,6,0,197,152,3,124,112,12,1,192,40,6,0,160,28,3,128,114,210,45,66,214,45,2,208,45,34,212,45,98,208,45,16,2,128,1,176,
32,114,45,34,212,45,98,208,45,130,216,45,162,220,45,130,216,45,130,218,45,194,216,45,130,216,45,162,220,45,130,216,45,130,218,45,194,216,45,130,216,45,162,220,45,128,8,0,130,222,46,2,226,0,128,8,45,226,224,46,32,8,0,130,
222,46,2,226,0,128,9,0,102,0,108,85,85,83,84,149,85,84,183,139,128,184,128,32,2,11,120,184,11,136,185,11,144,185,11,144,185,11,144,185,11,144,185,11,144,185,11,144,185,11,144,185,11,144,185,11,144,185,11,144,185,11,144,185,
11,144,185,0,32,2,0,32,185,128,32,2,0,32,2,11,152,2,0,32,2,0,32,185,128,32,2,0,32,2,11,152,2,0,32,2,0,32,185,128,32,1,128,24,1,128,24,1,128,24,1,128,24,1,128,24,1,128,24,1,128,24,1,128,
24,1,128,24,1,128,24,1,128,24,1,128,24,1,128,24,1,128,24,1,128,24,1,128,24,1,128,24,1,128,24,1,128,24,1,128,24,1,128,24,1,128,24,1,192,98,64,4,6,64,2,128,20,190,226,244,25,179,233,0,44,1,80,2,
236,94,204,196,38,15,160,5,72,108,103,85,99,0,80,164,223,54,1,168,5,7,140,0,192,12,0,197,208,93,5,208,93,5,208,93,5,208,93,5,208,93,0,12,0,192,12,0,192,12,0,192,12,93,69,212,93,69,212,93,69,212,93,69,
212,93,69,212,93,69,212,93,69,212,93,69,212,93,69,212,93,69,212,93,69,212,93,69,212,93,69,212,0,192,12,0,192,12,0,192,12,0,192,12,0,192,12,0,192,12,0,192,12,0,192,12,0,192,12,0,192,12,0,192,12,0,192,12,
0,192,12,0,192,12,0,192,12,0,192,12,0,192,12,0,192,12,0,192,10,4,168,6,10,36,6,6,8,8,10,10,10,12,12,12,14,14,14,46,16,16,18,18,16,18,16,16,20,18,18,18,18,18,52,18,20,180,116,85,240,0,160,82,
128,128,130,64,96,96,128,128,160,160,160,192,192,224,192,224,224,224,224,224,224,225,33,33,1,1,33,35,1,1,33,35,65,33,65,37,67,67,65,67,77,84,224,10,2,204,2,0,96,144,4,2,0,128,40,10,3,0,160,56,14,3,128,224,
56,14,11,129,0,64,50,4,129,20,56,2,128,104,140,145,33,10,67,20,199,57,238,0,160,68,160,48,32,72,6,3,2,1,0,160,80,48,24,12,7,3,129,193,1,128,64,32,16,8,4,2,65,32,144,72,36,18,9,4,130,67,32,144,
206,224,1,64,109,64,128,48,144,12,8,4,2,1,64,160,80,48,24,12,6,3,129,194,224,112,56,28,48,7,11,129,195,7,132,196,92,1,64,52,131,13,32,195,16,65,69,20,121,199,28,2,66,241,128,48,24,3,1,0,80,24,6,1,
128,112,24,7,1,192,128,32,9,2,64,160,40,10,2,128,192,44,12,2,0,48,16,5,1,64,80,24,6,1,64,96,24,6,1,192,128,32,9,2,0,144,36,10,2,67,160,40,11,2,193,176,40,11,2,192,176,44,11,2,192,192,48,105,
2,128,160,44,11,2,192,192,40,10,2,128,176,44,12,2,192,192,44,88,19,1,208,48,12,3,0,192,52,28,7,69,128,44,44,11,64,192,44,11,3,0,178,104,28,11,66,208,48,13,7,9,144,112,13,15,64,192,48,12,3,74,96,40,
43,3,0,192,52,6,2,2,144,44,11,2,202,208,52,11,7,0,192,44,12,3,97,192,44,11,2,193,176,45,153,2,64,160,44,11,7,1,176,112,28,3,66,193,169,91,2,128,192,44,11,3,0,192,44,12,2,192,192,112,12,3,0,176,
48,12,3,64,192,180,13,3,105,144,36,11,2,192,192,48,12,2,64,144,36,10,2,194,176,172,11,7,0,160,44,10,2,192,210,209,4,22,0,129,80,88,7,69,193,84,217,84,2,2,144,168,9,6,64,160,104,135,2,148,98,36,9,2,
128,162,97,87,2,66,161,168,162,2,0,144,36,58,1,0,80,16,7,1,192,112,32,8,74,162,128,32,7,2,1,128,40,9,2,128,149,100,9,82,158,144,100,9,250,64,128,32,8,2,0,128,32,8,2,64,162,209,1,105,0,24,21,192,
46,0,96,3,128,24,23,0,3,0,24,1,0,8,0,64,2,128,20,0,96,4,0,32,1,64,12,0,112,3,196,228,3,37,162,2,80,0,101,130,44,192,14,38,131,18,36,162,210,42,224,14,12,208,240,0,96,48,8,224,16,112,160,10,
50,192,18,16,44,1,0,224,40,46,85,1,64,80,20,4,135,38,192,16,4,1,0,64,18,12,128,96,48,14,4,1,0,72,20,5,1,32,80,18,5,1,96,216,228,2,128,224,64,16,4,1,64,80,18,5,1,64,208,22,5,1,64,80,
50,5,4,192,72,18,5,129,97,88,20,13,150,160,64,18,5,1,64,88,22,5,129,64,88,22,5,129,32,208,22,52,155,131,184,20,5,129,96,88,86,5,1,96,80,52,5,129,99,168,18,21,134,192,56,14,12,1,32,80,21,173,1,64,
80,20,5,1,64,80,20,5,47,34,216,22,29,133,138,90,22,5,243,32,72,20,13,1,64,72,84,5,1,96,80,20,5,5,64,80,22,13,5,101,178,2,206,0,68,56,7,0,224,88,90,128,64,10,1,64,40,6,0,160,20,2,128,96,
10,1,64,48,6,0,192,28,3,71,98,217,1,56,0,33,150,41,80,6,0,81,36,22,112,6,0,97,38,43,32,4,0,64,86,0,96,23,133,96,4,64,80,6,0,144,15,112,2,17,64,48,23,0,160,28,3,0,112,12,1,192,60,180,
42,64,24,11,146,96,9,0,248,0,38,246,0,80,6,0,114,133,20,16,5,0,112,167,197,112,102,0,80,5,1,112,7,0,144,29,128,2,1,80,6,3,129,3,0,64,6,0,96,7,0,112,7,0,80,6,0,112,7,0,144,9,8,65,
85,21,97,86,65,64,6,0,112,7,0,128,51,137,80,7,86,128,9,3,23,0,32,20,148,130,114,240,2,1,73,24,49,32,165,27,128,154,18,245,192,40,5,0,192,24,3,128,112,16,1,192,56,6,0,224,32,4,0,128,18,2,0,72,
41,4,160,16,3,0,64,16,1,128,64,7,0,224,28,4,0,128,82,2,1,184,9,37,34,96,2,64,26,0,10,192,64,16,1,0,20,17,114,144,1,193,150,64,2,0,64,19,21,20,5,3,186,23,64,5,192,12,0,96,3,0,24,0,
224,6,0,48,1,128,12,1,128,21,1,101,177,32,74,1,208,38,0,244,0,176,29,0,156,1,32,8,0,72,94,0,18,2,144,5,0,40,3,32,25,0,80,14,128,52,0,160,85,0,104,3,64,41,0,88,2,128,48,0,128,5,0,40,
1,32,27,0,216,14,64,54,8,128,21,0,168,3,96,91,0,64,2,64,54,0,160,53,1,28,1,64,10,0,216,10,192,20,0,112,4,0,36,1,96,104,0,216,2,192,52,0,128,4,0,40,5,64,90,0,72,2,128,18,1,158,178,2,
84,11,96,26,0,80,74,65,52,7,160,68,128,40,221,77,234,0,112,162,128,2,0,64,39,0,112,24,9,112,9,134,98,248,0,128,23,1,112,182,0,112,6,0,112,6,0,128,8,0,128,7,1,128,8,0,128,7,0,96,7,1,96,6,
0,96,6,0,112,9,0,128,10,0,144,69,1,96,40,0,128,40,0,112,9,1,112,8,0,128,9,0,128,24,2,128,7,1,144,7,151,160,25,8,162,119,22,112,120,1,145,9,12,134,9,0,144,8,2,144,8,14,129,8,21,144,153,0,
128,9,17,112,9,0,144,104,36,160,56,6,160,25,0,128,25,23,144,23,0,144,7,15,144,202,32,160,8,0,144,169,0,145,167,0,129,7,0,161,218,18,144,72,2,145,153,6,129,42,4,144,9,6,128,9,0,144,41,0,112,41,0,112,
10,22,166,25,21,144,24,5,128,119,0,144,186,4,162,90,34,144,9,62,144,58,53,144,9,7,144,24,2,160,105,25,144,152,108,145,73,14,144,26,0,132,105,8,145,105,20,144,25,36,145,9,9,145,40,35,128,89,6,144,138,35,146,138,
74,154,153,18,146,56,1,144,25,0,113,181,128,2,4,112,24,0,128,8,0,144,9,0,144,8,31,80,39,0,112,7,0,112,7,0,128,8,0,128,8,0,128,8,0,144,8,0,96,8,0,145,149,2,144,7,0,96,8,0,128,8,0,128,
8,0,128,8,0,128,9,0,144,8,0,144,10,45,83,251,0,144,121,23,144,8,0,144,9,1,144,9,1,144,11,0,144,25,0,144,10,0,128,25,0,128,8,0,144,8,0,160,9,220,200,234,20,160,251,12,179,10,7,178,10,37,144,220,
25,192,91,0,144,43,0,160,11,52,164,155,4,193,217,46,176,8,0,144,9,0,176,9,0,166,73,1,176,42,0,176,27,13,160,10,3,144,28,0,160,123,2,192,138,22,192,10,4,160,91,0,176,10,0,192,11,2,176,27,7,192,91,1,
192,12,6,144,26,2,128,59,2,144,236,1,176,12,5,128,9,1,160,12,0,160,8,0,192,12,2,192,27,9,176,59,0,160,187,0,160,60,6,192,42,3,176,27,0,176,10,2,160,25,2,176,42,2,192,27,1,144,10,12,160,28,1,192,
219,0,176,250,5,160,9,1,160,11,0,176,11,0,176,10,0,160,10,0,160,10,0,160,10,18,160,251,11,192,186,4,176,26,2,144,121,2,192,10,0,176,8,0,176,11,0,160,27,0,176,9,0,176,11,4,160,11,0,192,11,0,176,9,
0,160,12,0,160,11,0,160,11,0,160,10,3,176,43,3,176,59,6,176,10,1,112,122,1,177,43,0,160,27,1,112,28,0,144,8,1,144,11,0,128,9,0,160,9,0,160,8,0,128,11,1,176,24,0,160,11,3,160,9,4,160,25,0,
144,10,0,128,9,0,144,11,0,176,26,6,176,44,2,177,73,1,176,9,7,177,10,0,160,251,1,176,11,0,160,11,6,176,43,8,192,27,1,160,44,1,160,43,6,176,43,0,177,74,0,161,75,6,160,9,8,176,43,2,176,43,3,145,
27,5,176,71,1,192,10,0,144,10,2,144,25,0,160,10,0,128,9,0,176,10,0,144,11,0,144,10,0,160,12,1,176,11,1,160,11,0,176,60,1,80,10,1,160,10,1,160,59,2,176,11,1,176,90,0,176,75,1,160,43,5,144,26,
2,192,27,0,176,171,0,160,10,0,160,11,4,160,202,0,160,11,0,176,91,1,160,58,0,176,59,9,176,43,0,176,43,10,160,28,0,128,11,0,176,25,0,144,11,0,176,11,1,176,11,4,160,26,1,192,59,1,144,11,1,160,12,1,
176,59,3,176,11,1,176,76,0,160,11,1,128,28,5,144,123,6,176,12,6,176,9,16,176,11,16,160,44,0,192,11,0,128,11,0,176,43,0,176,42,7,176,23,0,176,10,1,160,59,0,160,139,24,176,25,0,96,11,27,160,9,0,160,
43,1,160,26,0,192,11,2,176,59,1,176,26,0,176,59,11,192,11,4,192,12,6,160,10,1,128,41,5,144,1,1,103,0,65,140,3,219,89,12,69,197,168,5,6,165,28,3,134,96,236,13,192,48,6,10,192,212,27,128,80,228,1,162,
168,2,128,145,131,38,16,147,38,141,27,183,20,157,183,135,45,252,186,112,228,0,64,45,0,213,97,192,140,192,129,69,21,69,197,21,128,4,0,208,13,78,68,200,187,64,78,128,4,187,216,0,96,1,128,5,0,16,0,96,1,192,6,0,
16,1,64,1,64,6,0,28,0,96,1,64,2,0,8,0,96,1,128,4,7,164,0,96,54,0,48,1,129,106,0,112,2,0,12,0,128,4,0,32,1,64,8,0,64,3,0,24,0,224,8,0,40,1,0,8,1,124,171,128,228,16,192,24,
1,56,18,2,18,4,139,196,23,136,1,136,162,49,128,8,5,160,34,198,184,16,56,154,184,200,80,41,8,81,118,134,220,128,8,7,32,40,1,64,14,4,144,0,113,52,128,224,253,64,122,8,192,9,192,16,0,128,132,129,39,37,32,151,
11,192,9,203,178,16,145,132,128,28,29,33,7,0,200,230,197,116,11,128,172,150,100,1,66,216,0,80,98,128,148,10,145,35,128,100,3,32,106,1,80,10,128,18,10,160,76,2,96,1,32,25,1,208,54,64,18,0,144,4,129,164,0,192,
121,7,72,26,128,116,10,80,45,0,104,1,64,138,2,64,6,128,50,1,128,28,128,232,1,32,9,0,72,2,64,18,32,160,4,138,32,21,0,105,1,80,26,129,244,0,160,12,128,164,1,32,9,3,176,1,129,202,0,80,157,0,232,13,
64,9,2,192,242,64,48,0,160,108,129,168,3,32,26,1,72,2,128,16,19,144,204,0,104,1,64,6,0,64,18,64,84,2,160,52,2,36,23,32,26,0,72,6,64,148,0,160,4,129,104,3,32,9,2,200,1,64,18,0,144,3,130,36,
3,0,25,0,72,2,64,18,0,144,37,1,96,11,64,72,0,56,34,64,148,0,128,5,1,92,35,34,153,1,72,30,64,22,8,144,4,128,36,1,32,250,1,64,5,128,20,6,160,4,128,32,2,160,25,5,200,22,64,16,2,160,93,5,
96,1,32,57,11,200,26,64,52,0,144,28,1,232,25,32,138,10,200,34,67,178,0,144,4,128,36,7,64,169,1,72,6,2,114,0,144,5,0,40,5,67,58,2,64,2,130,18,2,144,20,128,40,1,0,57,0,40,2,0,16,1,128,4,
128,32,23,32,88,1,64,0,128,42,128,152,129,91,168,4,6,93,160,49,32,1,0,48,49,195,200,107,97,99,128,24,34,236,199,38,70,110,47,78,36,130,252,25,224,0,194,39,17,177,149,132,198,0,61,140,28,96,0,192,120,0,16,8,
96,20,87,152,129,32,8,7,100,192,64,24,187,64,82,128,4,13,223,116,80,1,128,6,0,16,0,80,1,128,6,0,28,0,64,1,128,5,0,20,0,64,1,0,2,0,12,0,96,1,0,6,0,16,5,96,14,245,1,89,16,16,2,46,
208,4,160,0,238,225,30,80,0,64,48,128,4,30,96,0,128,212,1,128,28,141,128,28,1,193,160,2,64,92,5,128,32,5,192,100,2,0,28,2,0,24,1,192,160,2,0,16,2,0,78,121,139,40,162,128,28,6,0,164,2,128,36,14,
0,100,6,66,228,25,192,36,13,65,28,14,64,228,2,64,164,2,1,160,2,0,96,6,128,32,30,64,160,6,64,100,6,64,164,14,65,36,10,65,229,126,128,164,2,64,100,14,65,32,10,128,28,38,64,152,6,0,40,2,130,164,6,64,
32,14,0,40,14,64,36,74,64,32,42,65,164,26,0,32,34,1,36,2,64,28,34,64,32,2,128,228,2,0,32,2,64,32,1,194,92,2,0,24,1,129,164,6,0,96,1,193,100,1,194,32,2,0,92,50,8,36,10,0,224,14,66,232,
206,4,157,66,192,44,188,64,41,64,48,49,178,204,110,180,122,1,64,160,115,41,118,128,29,128,2,163,34,0,12,0,24,0,128,59,128,73,198,1,0,40,3,0,128,20,0,128,8,11,72,0,192,170,3,64,2,128,20,0,128,149,7,176,
161,128,108,0,80,1,0,16,2,96,4,0,72,1,173,112,0,128,19,138,164,0,246,136,47,16,11,80,16,140,36,84,26,141,78,119,99,170,20,42,22,46,208,44,160,0,141,248,1,160,19,112,65,229,7,13,32,87,145,26,13,40,17,220,
4,112,133,198,200,3,96,2,144,38,0,6,5,96,3,128,210,0,104,20,96,38,112,78,64,103,4,228,9,128,0,64,6,0,20,36,129,37,197,248,9,228,2,129,106,0,8,0,32,11,128,18,65,216,27,156,28,112,146,0,4,5,36,0,
96,87,1,144,1,0,6,0,48,163,1,92,0,226,213,174,176,41,192,74,1,80,4,0,20,2,192,37,1,64,5,196,200,0,32,18,192,24,175,49,130,128,35,78,3,0,167,160,2,0,32,24,224,11,26,129,80,40,1,133,64,152,26,193,
161,2,3,129,34,21,128,4,15,104,0,32,21,197,150,0,220,0,96,1,128,7,0,20,2,96,21,128,8,0,24,6,112,25,128,87,1,32,0,128,10,0,39,0,220,2,112,13,128,40,1,216,3,112,5,192,8,0,32,1,80,1,128,5,
0,28,0,80,2,0,71,0,92,8,96,9,192,6,0,88,0,96,1,64,38,0,24,0,96,1,192,150,1,88,0,96,5,64,6,0,156,18,128,41,192,6,0,28,3,112,49,192,38,1,96,5,137,126,0,4,11,28,1,133,139,46,5,192,
168,7,0,160,32,2,130,80,8,1,193,200,8,1,32,32,180,131,144,144,2,64,192,9,5,0,36,11,3,81,114,14,128,176,5,13,67,100,17,3,160,6,17,65,40,38,5,34,148,44,129,144,46,93,128,208,0,128,195,128,59,234,6,0,
176,6,6,192,76,1,128,33,236,21,192,56,103,16,230,96,42,0,82,14,5,194,40,56,30,162,84,42,155,128,1,5,138,0,16,5,112,233,194,7,0,84,0,80,10,0,10,1,28,0,112,1,128,5,0,20,0,96,2,64,24,0,32,0,
96,5,192,8,0,36,0,144,2,192,39,0,96,0,160,2,128,26,0,224,3,96,2,0,40,0,36,0,112,5,128,7,0,156,0,144,5,128,50,0,32,0,128,22,64,9,0,100,0,64,10,64,38,0,16,0,144,2,64,10,1,164,0,128,
22,0,24,0,168,2,112,2,0,7,0,40,2,128,18,64,24,0,36,3,112,6,0,26,0,92,2,128,1,128,41,0,36,1,144,2,64,120,0,88,3,96,5,128,10,0,92,1,112,45,192,9,2,156,1,144,14,166,138,3,108,0,64,149,
192,30,54,0,194,212,2,131,128,10,38,0,184,119,6,128,28,4,3,64,72,9,1,24,54,2,193,20,3,4,96,170,5,139,48,21,4,224,92,20,6,96,8,6,3,176,40,35,7,156,35,3,128,1,0,106,0,12,125,80,1,64,2,2,
148,20,27,209,75,180,0,240,0,10,55,12,0,4,0,12,0,64,26,128,2,28,212,12,64,5,64,4,6,198,244,66,237,0,28,0,1,142,65,0,16,23,112,7,133,128,184,151,4,160,24,3,0,113,238,25,67,184,193,16,224,20,3,129,
112,206,109,140,40,6,10,235,80,11,6,98,237,0,28,0,1,142,49,0,16,27,112,7,145,200,56,196,0,192,28,11,0,96,14,20,194,64,6,2,224,20,10,128,112,12,5,64,160,19,5,2,16,33,129,65,80,41,197,56,216,0,16,11,
160,0,196,5,19,68,3,80,1,64,36,2,12,7,80,77,192,101,176,88,0,112,1,2,167,0,129,92,12,91,128,14,10,2,201,70,1,1,144,26,0,144,18,5,192,64,6,3,0,24,20,0,96,42,14,66,144,9,8,193,36,3,128,64,
102,9,1,160,5,3,0,164,12,1,145,208,22,2,72,72,64,229,100,196,23,104,53,72,0,129,46,208,128,4,0,32,17,32,24,0,56,6,0,14,0,112,4,99,164,24,224,89,0,64,2,0,146,7,160,20,0,160,1,0,9,0,56,6,
1,114,0,128,4,0,100,22,224,232,3,176,46,67,144,0,128,51,132,32,3,0,72,0,72,18,129,108,0,112,139,128,32,1,32,88,0,56,26,1,144,10,160,44,129,32,3,32,24,1,176,18,0,178,0,144,11,128,92,0,160,71,1,192,
130,0,238,0,160,20,2,100,1,0,25,1,56,34,64,48,14,144,4,0,88,0,128,8,0,40,21,192,112,0,96,12,128,224,0,224,8,0,56,2,65,78,1,112,20,128,32,1,0,117,0,71,249,48,82,16,133,195,128,28,196,160,40,0,
64,1,192,16,2,96,1,7,250,0,16,5,96,2,67,246,6,24,1,80,5,128,7,0,36,1,112,2,64,72,0,28,0,112,1,128,6,0,28,0,144,6,0,6,0,156,0,128,1,192,10,0,92,1,112,14,64,24,0,28,0,144,9,192,
8,0,156,0,144,5,192,25,0,96,2,128,2,0,10,0,96,2,128,6,0,7,0,32,0,128,2,0,23,0,32,0,112,1,192,8,0,88,0,128,1,192,8,0,32,0,128,5,128,4,0,24,1,112,2,64,23,0,32,0,112,1,192,43,
0,92,0,144,5,128,24,0,32,0,144,5,128,6,0,24,2,80,1,64,6,0,28,1,112,1,192,23,0,28,1,112,1,192,6,0,92,1,128,2,64,7,0,28,1,96,1,192,25,0,28,0,128,6,0,8,2,40,5,128,2,128,41,0,
228,1,160,10,0,70,0,32,10,128,2,64,8,0,28,0,128,1,192,8,0,32,0,160,1,192,26,0,96,0,128,2,64,9,2,92,0,128,2,36,171,0,16,53,160,0,192,121,22,84,1,48,1,0,8,0,72,0,128,17,192,8,0,24,
1,112,1,192,8,0,160,2,144,25,128,231,0,36,1,128,6,64,23,0,224,2,128,10,64,89,0,220,1,112,22,0,8,0,88,0,80,1,64,24,0,164,1,112,14,64,38,0,84,1,144,17,192,72,2,224,8,112,2,0,134,0,96,18,
144,86,0,24,0,16,24,128,6,101,9,0,16,13,112,5,141,0,168,21,20,102,16,2,131,64,74,1,64,168,68,2,138,204,0,64,70,128,1,1,148,88,64,173,128,102,5,88,21,80,49,64,38,1,88,19,64,65,128,6,2,24,1,80,
5,64,148,163,212,0,64,69,192,16,101,232,206,148,43,1,97,102,17,65,40,4,18,162,80,1,128,64,106,25,69,51,133,0,16,136,160,1,0,86,0,32,0,160,230,128,119,5,216,1,112,2,0,10,0,48,0,112,22,0,7,0,32,0,
112,1,192,6,0,32,1,112,2,0,9,0,100,0,112,2,64,11,0,104,1,160,13,192,7,0,36,0,96,1,192,39,0,32,2,128,10,0,57,0,164,0,144,9,192,73,0,32,0,128,2,64,8,0,92,0,96,2,0,8,0,24,1,112,
5,192,26,0,40,1,112,1,128,8,0,88,0,144,5,192,10,0,24,0,128,38,128,8,0,28,1,96,1,128,6,0,36,1,96,1,128,6,0,24,0,160,1,128,7,0,88,0,112,2,192,6,0,28,0,96,2,128,7,0,40,0,112,1,
192,7,0,20,0,128,1,0,5,0,36,0,112,1,128,7,0,28,0,96,1,192,23,0,32,0,128,2,64,39,0,32,0,96,6,0,8,0,36,0,128,2,128,9,0,40,0,128,2,0,9,0,100,1,144,3,0,25,0,228,0,96,2,64,
10,2,224,0,112,6,64,9,0,32,0,176,14,64,25,0,36,0,169,206,75,196,0,200,52,161,12,0,65,46,128,3,1,88,0,96,2,69,150,0,92,0,96,38,0,9,0,100,0,112,1,192,25,0,100,1,128,2,0,8,4,224,13,144,
34,64,24,0,224,1,96,6,0,25,0,164,0,112,2,65,56,0,92,0,128,1,128,10,0,88,0,128,1,192,8,0,92,0,128,6,0,40,0,32,0,112,5,192,55,0,28,1,112,0,192,21,0,24,0,96,5,64,7,0,148,1,128,10,
0,5,0,24,3,96,1,0,41,0,20,0,80,1,128,23,0,36,0,128,10,0,68,0,24,12,128,1,192,40,1,230,96,160,82,0,4,4,28,0,134,75,168,57,196,186,166,88,196,88,2,128,81,12,9,136,176,6,0,161,205,74,128,8,
7,184,2,6,183,80,18,130,50,44,161,149,48,68,0,161,144,35,9,68,70,9,64,33,118,128,156,128,8,14,160,36,105,168,21,64,12,0,64,10,0,144,2,189,102,62,33,165,66,107,191,97,203,22,149,248,175,36,107,32,0,128,60,0,
12,42,8,40,122,3,176,251,13,33,49,0,8,1,208,0,96,25,162,69,17,137,118,129,37,0,4,3,184,1,0,4,0,16,0,72,8,224,218,0,112,1,64,4,224,3,128,46,1,40,86,195,172,3,242,0,206,94,224,12,19,50,37,200,
69,32,52,19,82,22,176,19,64,20,135,18,75,80,54,32,228,154,82,100,64,129,32,251,3,210,0,32,11,64,1,128,104,0,42,34,32,10,196,36,93,160,125,32,1,22,32,172,212,80,10,128,35,128,163,163,4,185,0,192,70,67,144,4,
149,12,38,92,52,227,55,9,200,58,64,112,61,128,164,0,228,23,2,8,111,168,97,192,174,7,145,180,129,88,63,35,135,11,72,22,1,14,11,160,4,7,92,43,0,8,1,64,146,65,48,34,160,84,1,216,13,32,6,4,184,170,2,48,
19,128,28,128,228,235,34,8,2,200,6,4,176,1,144,51,0,156,0,64,34,64,8,2,16,2,128,26,24,96,4,0,32,0,192,12,0,32,63,32,2,1,160,1,162,238,34,80,2,128,24,2,224,7,0,56,21,65,238,10,96,34,0,140,
0,192,55,2,64,29,192,206,8,128,11,31,24,32,224,198,61,40,113,195,14,98,96,129,128,24,2,192,2,16,208,0,96,106,1,0,12,0,224,18,69,33,146,34,226,240,2,192,16,1,33,18,1,32,14,1,0,16,1,0,48,7,32,84,
19,32,16,9,32,78,1,0,48,7,0,208,5,32,50,1,0,48,1,0,50,1,32,16,1,0,14,3,0,48,9,32,14,1,32,48,7,32,18,21,64,16,1,32,46,0,192,12,5,0,14,0,224,14,3,32,16,3,0,18,6,224,50,3,
32,18,1,0,16,2,224,14,3,32,14,1,32,46,17,0,16,9,0,16,1,64,48,1,32,18,5,0,48,5,0,112,0,128,14,1,33,46,2,160,10,2,160,16,0,160,16,0,224,46,0,192,44,0,192,14,0,224,14,0,192,14,0,224,
14,0,224,14,0,224,16,0,224,14,3,1,110,1,0,14,6,224,48,47,0,18,1,0,210,8,192,82,37,0,50,3,32,180,0,224,19,183,56,144,153,37,226,0,68,18,57,0,8,139,192,2,1,176,3,128,65,28,3,208,4,128,200,3,
128,80,29,1,72,5,0,64,20,128,96,5,128,88,4,128,72,6,104,208,12,144,208,3,0,48,3,0,56,4,0,64,4,0,72,3,128,72,4,128,64,4,0,80,13,0,64,5,129,208,5,128,56,4,0,176,4,128,80,60,1,40,5,128,
200,3,128,64,12,128,80,4,0,88,21,0,88,21,130,208,11,128,48,5,128,72,5,0,80,3,128,192,5,0,48,4,0,64,4,128,72,4,128,72,4,128,72,4,0,72,4,0,64,4,128,72,12,0,64,4,0,72,4,128,80,4,0,56,
12,0,64,5,128,88,5,0,200,5,0,88,4,0,72,4,128,202,214,0,64,4,0,72,10,128,72,4,0,200,20,0,72,4,128,72,5,0,192,4,128,208,4,130,80,13,128,80,4,128,80,12,128,40,4,128,64,5,128,64,92,0,208,6,
3,88,12,128,200,5,128,80,4,0,88,5,129,208,5,128,88,4,128,80,6,1,200,4,1,64,13,128,192,6,0,200,4,128,208,20,0,56,4,0,88,4,128,80,14,0,56,5,128,200,3,0,64,3,0,64,5,0,72,35,128,72,5,0,
48,69,0,80,5,128,56,5,0,192,3,0,64,20,128,88,11,128,56,5,0,64,12,128,200,5,0,64,2,128,208,37,0,208,19,129,72,4,128,64,4,128,72,5,128,208,5,128,88,6,0,88,3,128,56,3,0,80,5,1,88,14,0,72,
12,0,72,12,0,56,5,1,232,6,2,80,27,128,64,4,128,96,4,0,96,4,128,72,5,0,80,4,0,56,4,0,192,4,0,224,5,0,72,13,0,64,4,129,64,5,128,208,4,128,192,28,0,80,13,128,88,3,128,80,38,128,216,5,
128,104,93,11,56,60,9,56,46,0,96,22,5,224,109,135,88,13,2,88,110,128,97,120,128,42,1,32,130,81,130,154,128,8,61,64,1,129,160,3,0,57,28,0,48,100,128,208,124,103,192,19,144,200,2,128,48,3,0,56,3,128,64,3,
128,64,3,0,56,4,0,64,3,0,64,12,0,56,35,128,64,3,128,64,4,0,56,4,0,72,37,1,64,4,128,64,4,0,48,3,0,56,12,128,64,20,128,48,35,128,64,11,129,64,28,0,56,12,0,72,4,0,48,4,128,64,3,129,
72,4,0,72,12,0,64,4,128,56,5,0,64,4,0,64,4,128,192,12,128,80,4,0,200,4,0,200,4,1,72,12,131,64,13,62,208,68,128,64,4,0,48,3,130,217,124,128,72,76,0,72,4,0,56,4,135,81,36,153,81,108,128,184,
4,128,88,235,131,168,2,0,32,3,128,56,3,134,32,53,144,96,109,0,88,141,128,216,5,128,80,22,23,136,2,152,50,32,130,101,10,0,32,19,32,3,1,156,236,199,102,36,80,58,28,81,2,170,50,0,32,0,129,12,128,16,6,224,
8,0,68,220,64,50,10,160,36,0,36,0,224,9,0,64,40,128,8,17,128,5,2,40,2,160,7,3,80,26,2,180,3,131,85,7,92,18,224,8,0,208,214,21,22,0,160,5,0,224,5,101,226,2,40,8,134,10,68,12,74,12,68,18,
80,104,16,114,71,239,240,16,16,0,32,13,32,2,158,136,129,0,10,29,48,3,9,216,188,64,29,0,149,72,81,136,205,173,93,64,4,2,36,0,32,53,166,152,1,3,236,54,54,50,0,209,36,192,2,0,242,0,32,26,102,12,6,128,
146,67,32,240,218,40,0,32,49,0,6,6,164,173,228,228,10,38,64,6,0,128,174,8,192,12,34,96,8,18,230,76,3,10,240,122,228,140,6,192,10,3,46,50,113,16,236,93,160,35,64,0,134,108,3,184,0,193,43,0,78,85,56,0,
224,3,248,4,0,32,0,192,2,128,12,0,48,0,225,171,139,78,0,32,129,32,3,1,176,2,0,13,172,80,3,0,28,6,192,7,0,48,1,64,14,0,96,11,0,24,0,224,6,0,56,1,128,14,1,96,3,0,24,0,192,5,0,40,
1,128,12,0,96,3,128,28,1,0,7,0,56,1,192,14,2,128,2,0,24,0,224,23,0,48,1,128,12,0,112,3,128,28,0,160,6,0,56,1,64,10,4,128,4,0,28,1,0,56,0,64,1,64,16,11,112,19,0,30,177,36,137,56,
16,7,144,0,128,211,166,160,53,2,160,1,64,10,4,34,241,0,66,13,24,132,80,187,64,38,128,3,11,8,43,47,108,192,5,0,20,1,80,1,128,3,133,152,0,64,142,64,7,180,80,2,0,28,19,0,9,0,48,1,192,18,0,128,
20,129,224,1,32,6,0,56,2,64,142,0,128,140,0,28,5,0,9,0,48,1,128,106,1,128,4,0,32,1,0,8,0,8,1,64,12,0,112,3,128,20,0,64,14,64,5,198,16,209,129,12,0,65,202,0,12,13,64,28,177,192,28,2,
128,96,2,0,100,6,128,164,5,192,32,6,0,220,2,61,160,1,192,28,6,65,24,6,64,28,2,64,36,6,0,32,70,0,96,2,64,84,14,0,224,1,195,220,1,192,100,2,64,32,1,192,96,14,64,96,2,128,96,6,0,164,2,64,
164,2,0,164,10,64,164,6,25,216,9,128,24,5,192,152,25,128,20,2,1,92,18,64,104,1,192,100,25,192,20,1,64,224,30,2,96,6,66,224,2,65,20,2,131,28,1,192,32,2,64,152,38,64,220,2,64,36,1,194,36,2,65,20,
1,64,156,1,193,220,6,64,32,2,0,20,6,1,164,14,67,88,1,0,100,17,192,28,2,64,96,14,0,24,78,69,41,13,196,100,0,65,234,0,12,13,64,28,2,10,224,6,64,32,6,65,228,21,128,96,2,61,164,10,65,84,2,0,
96,6,64,92,2,68,28,2,64,76,2,64,36,1,0,228,2,0,92,2,0,20,2,67,160,2,0,100,2,64,164,2,64,40,10,0,32,6,64,100,2,64,32,10,0,32,10,64,104,18,64,164,10,25,36,6,0,92,2,0,28,18,64,100,
1,129,32,2,0,28,18,0,24,2,0,92,1,192,40,2,64,160,2,128,32,42,128,32,2,64,32,34,64,28,6,2,36,9,193,164,14,131,96,2,128,32,38,64,36,2,64,36,29,129,228,2,1,92,1,128,164,2,64,232,22,64,100,1,
132,24,2,0,28,30,0,28,25,64,28,1,64,84,2,0,96,2,66,220,18,140,232,158,0,24,1,192,32,6,67,92,0,65,142,0,8,13,64,28,190,64,32,26,64,36,2,64,39,250,72,96,9,194,160,122,66,32,2,64,96,26,0,164,
2,64,96,6,25,156,25,128,32,1,192,224,2,64,32,14,64,100,2,0,100,5,128,32,6,64,20,5,64,96,1,64,24,1,128,24,1,1,156,1,192,28,1,192,156,54,130,164,10,0,96,49,192,32,10,0,36,9,193,92,10,65,28,5,
192,228,45,128,32,1,192,96,2,0,156,9,192,88,1,128,32,1,128,24,1,192,156,2,0,24,5,128,36,1,192,156,10,0,96,6,2,92,1,192,32,114,1,36,6,66,104,6,0,24,13,192,36,6,0,32,22,14,68,2,40,0,16,13,
0,5,136,16,0,48,1,64,19,33,84,76,82,241,0,83,9,9,139,86,125,75,180,1,172,0,20,89,80,128,161,248,128,1,0,3,0,8,0,32,53,32,2,1,160,237,227,108,5,80,147,130,152,50,192,6,5,57,157,128,44,1,64,27,
1,20,56,160,20,0,32,5,192,76,4,64,163,158,152,96,227,165,0,32,1,0,4,2,36,0,52,116,12,24,181,0,200,14,85,18,38,17,74,160,2,1,18,0,58,58,191,220,6,160,5,0,8,0,128,14,5,96,1,1,25,0,21,29,
67,106,2,64,35,128,84,2,161,183,63,184,12,128,42,27,48,2,131,152,212,160,166,70,168,5,203,180,0,112,0,6,10,68,0,64,50,64,4,51,112,123,0,84,2,241,230,1,178,129,192,78,0,32,233,0,13,40,197,226,0,106,3,65,
92,254,32,2,1,50,0,32,26,208,208,60,160,101,78,168,12,131,164,0,81,42,128,8,2,200,0,168,230,30,69,65,7,72,0,128,2,1,18,0,48,27,9,154,130,253,66,0,32,1,128,46,12,16,1,0,74,0,18,84,16,16,128,3,
0,16,0,64,14,128,2,139,68,0,48,188,192,4,7,96,0,144,159,237,64,88,149,172,16,1,192,20,9,192,24,45,129,84,53,129,92,1,134,144,153,0,24,1,194,24,17,195,152,5,0,20,5,66,92,17,0,80,241,209,216,187,64,10,
192,1,84,193,0,4,0,32,59,0,4,104,225,175,248,218,202,0,160,12,6,224,12,2,225,46,26,160,172,10,195,108,6,164,40,0,161,12,12,193,202,2,128,12,2,225,44,8,96,10,0,168,234,16,192,2,3,178,0,32,26,128,24,72,
179,21,11,168,13,192,12,48,96,10,128,12,0,128,21,48,184,197,132,78,1,80,146,128,20,4,160,23,9,56,37,64,10,72,112,3,0,220,48,160,39,27,49,118,128,45,128,2,7,201,67,72,0,17,18,48,0,128,2,1,82,0,42,211,
20,12,0,96,2,0,170,241,64,138,10,65,219,13,16,187,64,30,192,0,130,195,6,232,0,86,114,160,0,82,36,96,1,11,180,0,108,0,13,76,16,1,0,106,0,8,41,48,116,162,68,43,140,1,48,13,0,4,19,32,0,128,212,1,
208,99,222,66,24,10,0,220,2,0,92,1,64,24,53,193,24,13,193,152,1,192,32,33,192,156,2,1,100,18,0,92,1,194,224,10,2,220,9,192,29,150,64,216,1,128,32,45,194,92,29,199,160,6,65,100,1,195,224,1,128,84,34,0,
20,2,0,28,2,0,164,65,128,32,6,1,212,1,128,24,1,209,156,5,192,32,1,192,28,1,192,160,65,128,156,21,64,32,70,70,84,29,128,24,1,132,216,1,211,36,10,11,196,0,200,52,161,12,0,64,150,0,8,13,128,20,177,192,
20,5,192,24,29,192,12,25,64,27,225,128,24,1,72,84,1,8,28,77,195,29,193,193,88,5,64,24,33,132,220,21,192,28,201,11,152,1,128,148,25,194,28,37,192,96,122,4,221,101,192,4,23,164,0,64,52,0,40,2,4,112,25,168,
84,130,160,3,0,86,2,48,33,128,110,0,144,19,128,28,13,0,8,2,200,26,64,112,1,144,44,0,28,0,224,9,0,48,2,128,14,0,112,12,128,36,11,32,9,0,184,1,128,48,102,128,11,128,36,37,0,249,0,64,22,3,80,2,
128,27,0,40,2,224,40,1,64,5,192,48,0,144,43,128,28,0,224,39,0,40,2,0,18,1,128,123,130,148,2,192,5,10,192,2,0,178,1,161,21,0,36,7,32,8,0,80,5,64,44,1,128,3,128,104,28,192,8,0,200,1,192,18,
2,128,3,0,36,86,224,120,0,40,1,192,42,0,130,5,23,136,3,24,72,69,72,134,70,24,187,64,38,192,0,131,37,5,42,0,84,0,52,74,32,0,128,1,143,2,128,5,0,16,141,128,2,3,64,6,0,130,185,0,96,22,0,96,
58,1,128,9,0,144,121,0,144,10,246,144,41,0,144,9,1,160,9,0,128,41,0,128,9,1,145,40,4,80,25,2,144,25,0,128,8,3,128,57,0,144,105,0,128,25,0,144,24,1,144,73,0,160,42,1,144,25,0,144,9,0,160,24,
3,144,25,3,144,25,0,144,24,100,128,41,0,144,42,1,128,8,1,144,40,0,112,25,0,144,71,3,144,54,11,128,7,0,144,7,0,112,7,0,96,8,8,129,41,0,144,89,5,144,90,6,128,10,6,144,88,1,112,8,0,96,7,0,
128,7,1,112,22,0,128,8,0,128,26,1,128,8,1,128,9,0,112,121,1,128,9,0,112,7,0,96,7,0,144,9,0,144,23,0,112,8,0,128,7,0,96,7,3,96,8,0,96,9,7,96,8,0,80,9,0,128,185,35,128,9,3,160,
154,4,163,70,1,144,248,4,162,241,0,51,7,5,147,50,237,0,107,0,2,1,16,0,28,164,32,0,169,21,134,171,0,8,22,200,0,128,104,0,82,20,70,84,8,192,198,1,184,1,129,10,1,96,20,1,24,4,224,37,3,176,5,192,
206,0,112,75,166,220,40,160,103,1,56,25,64,12,10,112,19,5,20,0,224,150,0,48,97,192,208,34,112,11,128,220,4,192,88,8,184,13,128,106,0,81,154,128,20,0,197,218,0,120,0,3,15,100,0,6,8,230,0,32,213,0,6,6,
128,12,88,192,8,2,224,10,0,224,18,5,0,18,1,32,16,3,0,16,2,224,79,241,0,48,1,32,50,1,32,48,0,224,114,0,224,80,35,0,46,1,0,42,8,224,82,0,224,112,22,224,12,9,0,178,13,32,48,21,0,208,205,32,
112,3,0,82,0,192,50,4,224,16,2,224,178,5,32,14,6,192,18,5,32,174,3,32,50,1,32,116,4,228,176,26,192,178,1,32,240,18,224,114,2,224,16,2,192,12,0,192,10,13,32,46,0,224,10,0,128,14,0,192,142,1,32,14,
0,224,16,0,224,18,6,192,14,1,1,16,0,224,16,1,0,18,5,32,114,8,196,112,1,32,212,137,33,176,94,32,6,96,224,178,102,93,160,11,96,0,64,34,0,3,171,106,198,72,0,40,0,129,132,0,16,26,128,57,35,140,71,235,
128,192,171,128,48,98,136,192,51,1,56,195,0,56,4,0,184,36,131,187,92,20,192,220,131,64,20,2,168,3,1,48,50,0,48,2,0,24,10,128,40,28,135,184,3,132,168,11,0,40,172,0,73,76,5,56,164,0,56,19,130,193,91,131,
185,120,128,25,131,132,197,153,118,128,29,128,2,229,226,0,12,0,24,0,132,20,0,24,26,128,57,101,1,72,2,128,184,20,129,200,51,128,56,5,123,80,3,128,64,3,128,64,4,128,200,44,1,200,45,2,200,44,2,48,36,128,200,4,
0,64,5,1,64,5,5,64,3,128,200,4,128,192,12,133,72,12,130,64,4,0,80,12,128,88,28,129,88,20,130,74,252,129,200,12,129,72,4,128,192,19,128,72,13,0,72,99,129,72,52,0,80,3,0,64,4,0,72,4,128,64,4,0,
80,13,0,64,196,128,64,12,129,200,148,128,56,99,0,56,2,128,32,4,0,200,11,0,168,3,0,56,3,0,56,27,0,40,3,0,72,3,128,64,4,131,72,11,128,48,3,128,64,3,128,48,4,0,56,3,128,48,3,128,64,4,128,32,
3,0,176,5,129,56,3,128,48,5,2,216,4,128,72,4,128,192,100,16,72,21,3,82,4,137,65,120,128,25,131,130,201,153,118,128,53,128,1,0,136,0,8,44,54,208,48,0,198,41,64,4,2,100,0,57,148,0,152,17,88,10,26,96,
19,7,148,62,103,148,0,16,76,128,2,3,80,6,46,112,8,0,80,71,4,112,8,4,112,7,0,159,104,5,144,87,16,128,87,1,112,36,4,112,24,1,112,55,4,112,104,0,113,136,1,134,248,1,112,56,4,112,8,4,96,185,0,128,
54,0,144,24,8,130,88,9,129,183,0,128,7,7,128,6,5,96,8,0,96,8,0,112,8,0,112,136,0,96,8,0,96,22,0,128,55,0,128,5,0,112,7,0,112,85,1,96,117,0,112,23,1,128,167,35,116,118,0,113,21,46,208,7,
176,0,65,117,5,10,72,145,0,8,20,88,86,170,124,96,1,0,218,0,8,3,48,1,99,132,8,212,12,96,13,128,180,7,216,1,64,1,1,83,10,140,9,96,1,5,56,0,48,54,1,114,184,3,112,9,1,144,25,4,144,25,0,143,
200,0,96,7,0,128,7,0,128,7,0,144,70,0,128,41,17,96,24,2,64,121,0,112,248,0,128,23,2,112,25,10,128,9,0,128,9,13,128,25,0,134,104,2,128,7,1,128,39,2,96,88,0,80,197,3,144,119,1,112,56,31,145,121,
12,128,6,0,96,3,0,144,22,1,128,24,0,96,5,0,96,7,3,64,7,2,112,24,9,112,7,1,128,152,1,112,214,0,80,22,0,128,8,11,102,198,0,129,8,47,16,4,48,144,130,33,102,0,32,69,32,2,1,168,1,128,14,45,
128,4,75,148,0,224,22,12,56,1,128,206,4,128,43,129,152,24,230,131,0,48,1,64,144,2,128,131,128,152,4,226,232,9,64,117,134,110,6,32,3,0,24,8,192,24,54,48,5,192,4,5,100,0,64,53,23,32,1,229,172,1,96,17,
129,24,2,128,22,7,184,1,65,104,3,96,34,0,16,0,231,116,14,168,1,135,78,29,80,1,0,233,0,16,13,0,43,57,64,57,128,24,2,129,181,12,40,9,129,42,160,48,11,40,24,2,96,2,4,50,0,49,164,0,16,10,64,4,
0,40,1,64,110,2,48,3,199,212,91,8,117,9,64,61,192,108,50,128,115,0,28,0,224,248,7,176,1,193,106,4,96,68,0,160,3,0,197,16,56,9,128,108,0,130,172,0,8,1,208,0,86,249,139,2,7,152,0,128,29,0,5,111,
152,176,32,65,128,8,17,72,0,64,104,0,97,203,73,216,26,224,56,79,176,5,192,144,85,112,51,0,96,0,224,7,9,57,45,192,10,0,128,19,0,88,29,0,55,1,48,14,1,14,2,113,90,129,220,0,128,5,0,64,17,64,112,6,
112,1,0,218,0,12,3,96,1,226,87,44,84,0,112,1,192,4,1,20,83,16,33,64,99,0,24,1,82,237,0,59,0,5,78,4,0,24,0,48,1,0,202,0,10,220,112,1,128,20,0,28,5,96,49,196,65,2,20,6,64,5,192,6,
0,24,0,64,38,128,3,0,210,211,96,21,128,19,22,4,8,80,25,0,5,0,148,0,64,30,128,2,182,148,4,48,1,65,197,14,136,15,32,1,64,4,0,168,0,43,132,133,97,0,16,6,160,0,173,100,1,204,0,65,96,128,131,1,
140,0,64,50,128,3,1,30,210,128,21,192,24,21,76,0,128,4,64,132,1,144,0,128,1,0,21,47,16,3,48,112,89,178,0,16,14,144,1,1,27,88,204,215,47,168,1,130,14,66,80,1,0,140,16,192,99,0,40,1,0,44,93,160,
9,96,0,66,193,128,180,154,100,0,16,0,64,22,128,2,182,204,89,32,8,128,244,0,80,0,64,38,128,3,0,214,28,82,217,64,86,0,80,21,97,8,64,132,1,140,0,64,22,128,2,135,144,24,64,1,9,212,24,68,0,64,58,64,
7,64,113,84,45,25,106,224,103,0,40,0,192,12,28,129,187,128,132,16,96,102,5,56,0,128,101,0,6,2,60,54,229,171,128,172,0,48,2,96,2,131,16,1,192,116,32,65,128,202,0,32,9,64,1,219,168,0,144,176,32,66,0,8,
2,80,0,86,226,0,70,14,160,116,32,2,3,82,0,32,26,140,154,94,161,7,16,176,1,64,10,1,96,19,33,24,126,193,54,0,40,1,64,10,1,96,3,4,216,0,224,198,50,48,9,0,8,0,48,3,6,16,0,64,42,64,3,171,
48,9,154,144,138,128,150,4,176,129,78,44,0,96,26,128,8,11,200,0,176,12,40,96,11,172,152,30,192,20,4,48,5,64,12,1,80,162,0,24,18,228,180,11,176,1,128,38,0,112,3,128,80,0,192,4,0,32,0,128,116,128,4,6,
128,5,161,176,153,66,10,28,102,26,128,216,20,128,198,67,176,13,64,38,24,96,1,0,202,0,8,3,57,117,130,20,6,148,99,48,1,0,36,0,24,2,64,0,192,5,12,212,0,64,114,64,4,3,91,123,141,220,2,235,4,1,24,13,
193,74,1,112,75,0,88,9,0,247,5,57,13,0,16,2,64,11,134,88,0,128,23,0,32,1,64,42,0,112,11,1,92,36,165,226,0,102,14,19,22,96,2,3,50,0,16,26,0,26,114,224,86,2,176,53,195,174,8,112,19,2,153,24,
192,247,0,177,85,76,14,0,96,3,128,152,10,161,133,9,56,117,64,232,0,80,3,0,8,35,72,0,128,104,0,96,3,142,162,68,224,249,1,192,86,0,18,10,144,28,0,160,5,32,120,0,192,6,76,18,5,144,12,0,92,31,32,38,
27,192,2,65,112,0,144,20,1,164,3,32,105,4,64,2,64,46,1,128,52,138,224,25,0,137,0,48,1,192,14,5,112,12,0,36,4,192,23,0,176,2,64,82,2,144,36,129,164,41,0,9,6,168,1,192,40,0,80,3,0,84,0,160,
24,1,176,8,192,236,0,80,3,0,28,3,32,71,0,16,5,160,1,52,1,2,72,0,48,1,64,5,0,16,8,160,1,64,54,209,8,0,16,5,64,5,0,16,0,96,5,0,4,48,96,0,192,212,1,128,32,146,65,172,6,128,220,3,
0,40,14,128,171,110,72,100,1,64,24,1,192,32,2,64,36,2,64,36,1,128,36,2,128,32,1,192,32,2,64,36,2,65,32,2,128,32,2,64,36,2,0,40,2,64,48,22,0,168,6,64,32,2,192,168,14,1,108,6,65,160,1,192,
40,2,64,36,2,128,32,2,64,36,14,128,40,2,64,40,2,64,36,2,64,36,2,192,36,2,128,36,10,64,40,2,64,40,2,0,44,2,128,36,6,64,36,2,192,40,2,0,96,26,87,108,14,65,236,2,129,104,34,192,40,7,0,100,
2,128,44,2,130,168,6,64,28,2,128,104,6,0,172,90,192,32,14,192,168,23,1,100,2,128,228,14,128,96,2,0,36,1,192,36,2,64,40,50,128,108,5,193,40,2,64,108,14,0,36,58,128,164,14,0,40,14,128,100,38,66,232,54,
128,92,6,128,108,7,0,100,2,128,32,6,128,44,6,192,48,2,128,172,2,64,232,22,128,48,10,64,108,10,130,168,1,192,32,2,193,112,21,128,24,1,192,24,1,192,88,1,128,28,1,192,32,1,192,40,1,128,24,13,193,216,0,192,
16,1,128,24,1,192,36,22,129,32,1,64,100,1,193,240,178,196,112,59,0,48,188,64,4,67,18,237,2,74,0,8,13,128,121,64,134,0,24,2,112,17,192,39,0,96,20,80,37,128,38,0,156,123,84,18,0,24,214,28,121,49,1,64,
5,0,24,0,96,1,192,6,0,24,0,96,1,69,214,0,16,0,80,1,192,4,0,20,103,112,102,17,200,75,28,0,64,26,128,3,70,26,34,16,0,128,4,0,20,0,98,241,0,17,12,64,4,1,232,0,48,13,64,7,68,218,34,32,
0,64,4,0,92,188,64,12,131,68,40,192,4,1,40,0,60,236,64,3,0,12,1,48,1,0,26,0,7,59,16,1,0,42,0,9,24,24,136,128,4,0,232,0,48,12,209,65,136,136,0,64,18,128,3,70,18,34,16,0,128,20,0,16,
1,160,0,98,225,0,16,1,160,0,117,241,46,208,4,160,0,172,131,153,204,142,43,72,128,4,0,168,0,37,64,100,34,0,16,6,144,1,79,136,26,96,52,10,32,104,195,38,0,32,5,0,5,104,33,68,0,32,11,32,2,178,166,204,
196,200,76,32,9,0,8,1,80,0,90,81,8,162,0,32,5,64,1,92,66,1,144,0,128,12,0,12,96,128,8,1,80,0,68,248,222,132,93,160,3,96,0,101,40,128,8,0,208,0,51,128,128,24,20,216,0,44,99,32,21,192,10,128,
6,0,138,0,148,0,192,2,80,4,160,2,0,4,0,23,0,108,0,32,3,176,1,112,0,224,17,64,2,0,5,0,78,0,84,2,192,1,112,0,160,6,0,28,0,6,0,8,2,20,0,56,5,112,8,128,14,64,26,128,6,1,16,0,
152,0,184,1,96,9,8,226,1,22,0,15,31,144,21,48,26,96,89,128,43,0,50,2,104,4,20,6,64,26,128,2,214,144,0,80,136,206,18,67,20,79,34,243,0,36,2,241,50,1,208,3,176,0,64,76,247,201,128,1,47,48,2,80,
21,201,34,0,96,245,96,0,192,1,128,4,0,8,0,20,0,32,0,80,0,160,2,0,44,0,7,0,14,0,36,0,72,0,144,1,0,2,0,4,0,7,0,14,0,160,3,208,0,144,15,96,2,244,19,0,7,0,14,0,24,0,56,0,
112,1,0,2,0,3,0,8,0,16,0,32,0,64,0,128,0,224,1,128,4,0,7,0,16,0,28,0,48,0,128,0,224,1,192,3,0,9,0,16,0,32,0,72,0,96,1,32,1,192,4,0,8,0,14,0,24,0,64,0,128,1,32,2,
128,4,128,7,0,16,0,40,0,72,0,144,1,0,1,192,5,0,9,0,16,0,36,0,48,0,144,0,224,2,64,4,128,9,0,18,0,32,0,80,0,144,1,0,2,128,5,0,10,0,48,0,36,0,200,0,160,5,32,10,64,5,0,121,
0,86,2,100,1,216,2,160,103,32,194,128,13,0,74,4,118,0,236,4,216,28,176,89,64,10,128,21,0,27,0,22,0,232,1,80,4,160,21,64,2,192,5,0,43,71,208,10,176,0,64,4,128,130,128,22,223,136,0,12,0,48,0,80,
0,161,65,0,1,163,232,1,88,0,32,6,90,184,75,228,1,164,0,65,17,0,24,45,0,12,1,93,251,23,200,2,40,14,34,4,89,9,11,228,3,164,0,96,55,0,192,52,128,6,0,64,1,128,12,18,153,216,1,64,17,192,10,2,
64,196,23,200,14,72,1,0,112,1,96,106,0,4,0,128,19,2,168,5,128,10,0,92,148,2,40,3,32,40,0,216,5,192,14,3,96,5,0,104,7,32,11,3,72,2,130,114,6,144,4,3,40,190,64,21,0,205,69,120,128,69,11,228,
2,228,0,96,54,0,184,44,192,40,2,16,66,128,83,72,161,166,3,56,1,139,228,0,212,4,51,201,148,75,228,0,84,3,129,47,144,8,80,24,220,15,65,1,128,192,130,96,41,124,128,42,128,178,64,32,24,16,104,95,32,10,160,44,
144,8,6,4,26,23,200,2,168,11,36,2,2,0,198,133,242,0,202,3,153,0,68,165,80,168,20,0,192,38,192,2,65,177,0,4,0,16,0,32,0,96,0,192,1,192,3,0,7,47,144,5,80,20,68,8,179,10,129,64,12,3,108,0,
28,159,32,2,160,5,128,10,128,3,0,8,0,16,0,24,0,64,0,160,1,64,3,0,5,0,48,23,176,0,150,241,128,3,0,5,0,12,0,24,0,48,0,96,0,224,1,0,2,128,4,0,8,0,12,0,32,0,64,0,128,1,64,2,
128,3,0,8,0,96,0,48,0,130,249,0,165,1,13,128,210,64,144,12,8,4,3,5,128,96,6,1,214,0,19,5,168,1,112,2,96,4,192,1,128,3,0,6,0,16,0,32,0,64,0,160,1,128,2,128,7,47,144,11,144,1,0,220,
32,96,20,0,32,25,64,10,1,32,9,230,220,16,160,118,1,208,75,176,0,112,33,64,4,0,26,0,82,0,148,0,48,0,128,1,32,2,64,123,0,6,0,14,0,28,0,64,0,112,1,0,1,128,3,0,89,0,82,0,32,0,32,0,
96,0,192,1,128,3,128,9,0,16,0,32,0,64,0,144,0,128,1,192,4,0,118,0,16,0,32,0,56,0,112,0,224,1,192,4,0,6,0,48,2,144,0,64,41,96,2,192,5,64,3,128,8,0,16,0,36,3,64,32,144,1,64,2,
64,4,128,8,0,16,0,32,0,64,0,112,1,0,2,0,13,1,137,16,104,0,92,0,208,142,80,116,161,45,64,210,128,23,48,16,2,80,19,11,34,3,96,17,96,0,163,168,128,5,0,8,70,212,0,168,2,80,0,160,1,64,116,0,
104,0,26,232,64,12,11,172,0,26,118,112,0,192,0,128,3,0,4,0,16,0,24,0,56,1,96,0,160,1,64,2,0,7,0,12,0,28,0,48,0,96,0,192,2,0,4,0,9,0,14,0,28,0,64,3,112,1,32,2,0,4,128,8,
0,19,100,20,0,64,0,112,0,192,1,0,3,0,23,0,14,0,24,0,48,0,112,5,0,6,0,4,0,6,0,46,3,160,9,64,1,89,8,108,136,0,96,90,24,104,17,72,0,134,102,11,96,3,65,152,12,225,37,2,24,25,192,16,
0,96,4,3,216,20,224,151,1,184,13,192,46,112,96,3,129,24,16,224,213,0,65,29,128,10,24,97,171,1,28,0,192,37,0,64,9,64,8,107,96,3,0,250,0,22,202,32,0,192,3,0,12,0,64,1,64,4,0,24,0,64,1,0,
5,0,28,0,128,2,64,9,75,144,5,160,0,236,161,0,12,0,64,0,192,4,1,144,3,176,0,120,184,66,169,128,66,1,208,46,160,0,172,130,0,144,0,64,5,205,186,0,104,7,80,1,0,5,0,24,0,112,1,192,8,0,32,0,
96,1,192,7,0,32,0,112,2,0,70,0,24,0,96,1,192,7,0,96,0,144,10,0,40,23,232,74,80,1,192,7,0,32,0,144,10,128,10,0,40,169,145,250,128,26,22,220,1,128,10,64,25,82,37,47,192,42,128,2,178,208,0,48,
0,128,4,61,212,0,80,13,0,68,0,84,0,84,125,0,139,0,4,1,19,87,160,0,64,24,160,12,128,17,129,133,0,70,143,160,41,96,0,192,11,0,34,213,74,0,24,0,40,2,48,0,128,6,0,3,0,21,0,172,0,80,0,168,
0,96,0,96,1,192,164,0,54,0,46,2,221,47,64,22,192,2,99,245,0,234,12,200,4,8,19,52,125,0,107,0,6,3,151,102,32,2,48,4,96,5,64,8,163,232,4,216,0,48,8,154,173,128,11,0,19,0,6,2,4,16,176,14,
112,12,224,58,0,116,0,21,142,102,64,128,6,3,160,43,96,0,128,11,0,5,0,141,169,216,0,168,0,64,5,32,13,64,10,0,5,0,44,0,24,0,144,0,112,6,192,34,0,12,0,121,1,208,2,204,0,185,134,128,140,128,10,194,
164,6,57,176,21,0,76,13,80,138,145,88,0,160,134,4,48,49,64,42,28,96,1,0,76,242,192,58,7,20,0,8,10,246,34,0,8,0,184,225,0,11,128,50,2,184,9,67,51,0,14,0,48,0,224,3,128,16,0,72,1,32,4,0,
16,0,56,0,224,4,1,48,0,56,7,0,20,10,42,4,176,38,160,4,0,18,28,176,0,224,4,17,146,10,192,3,32,13,15,242,3,208,197,0,12,128,80,11,200,18,192,3,0,178,0,72,5,64,43,128,12,3,184,7,0,12,128,204,
34,66,105,128,85,0,7,101,26,238,32,2,28,174,1,56,2,192,3,163,230,3,176,40,230,26,2,178,0,17,209,128,144,0,178,116,1,186,177,192,78,1,96,99,132,32,8,197,6,2,176,61,129,206,3,112,11,2,212,24,162,72,1,58,
105,128,85,0,7,101,8,4,224,3,143,46,64,48,18,227,113,29,78,117,56,66,137,126,1,20,0,29,150,39,234,128,110,0,48,10,163,106,157,174,132,145,134,128,140,128,4,6,162,229,3,168,1,96,76,76,116,34,128,28,20,194,198,35,
48,21,64,74,13,80,106,135,140,106,200,250,1,22,0,15,102,16,0,80,18,128,61,0,17,0,20,0,6,6,148,195,64,42,64,2,50,48,82,128,20,0,160,4,127,168,148,193,12,15,89,203,35,232,2,216,0,45,152,64,101,0,1,0,
35,0,40,143,160,15,96,0,128,42,0,3,216,166,2,144,7,144,5,64,8,136,250,0,118,0,11,87,152,26,16,54,105,166,0,116,0,21,144,39,249,216,6,153,160,3,64,0,216,226,143,160,19,96,0,128,11,107,243,1,104,0,24,0,
16,7,80,28,96,1,0,178,37,248,1,208,0,118,81,0,2,126,26,95,128,77,0,5,101,152,0,32,3,0,44,0,48,0,224,2,173,234,117,186,105,128,93,0,7,101,24,0,32,2,128,10,0,48,0,192,2,128,44,122,176,10,163,154,
0,232,14,80,0,32,2,88,238,54,168,43,34,171,0,50,7,184,0,160,2,0,10,0,56,0,224,4,0,16,0,56,3,37,250,128,16,0,75,49,33,132,0,18,12,24,22,224,68,131,236,5,176,21,41,234,0,116,0,29,148,39,233,208,
164,143,160,13,96,1,54,9,128,243,0,2,0,80,2,32,17,68,211,0,138,0,10,204,97,109,137,246,30,77,247,16,149,65,37,1,25,61,64,42,128,3,178,140,251,97,161,129,35,58,216,232,96,1,68,38,1,4,29,100,125,0,155,0,
4,0,203,94,160,1,48,0,128,48,192,19,0,53,0,8,9,89,31,64,50,192,1,0,35,213,138,0,212,6,160,15,64,0,96,8,192,26,2,133,0,10,0,20,0,42,122,128,69,0,4,1,48,6,182,24,128,108,115,33,24,176,234,9,
202,3,160,69,64,0,128,174,5,64,23,21,90,141,172,0,56,249,0,3,0,8,0,40,0,192,3,0,12,0,64,0,192,3,128,14,0,65,124,160,3,128,16,1,80,1,64,12,166,242,64,192,21,0,60,130,6,10,64,22,224,154,134,50,
4,200,14,128,9,3,138,62,128,29,128,3,0,36,0,7,166,154,62,128,16,138,65,71,208,8,176,0,96,16,128,1,0,2,229,238,0,92,0,48,0,64,0,160,58,3,52,0,38,0,224,4,0,18,0,64,0,192,4,0,106,0,178,28,
32,1,128,8,0,40,0,192,3,128,14,0,56,0,229,67,0,44,0,176,2,224,3,0,14,0,56,3,42,30,1,20,0,38,0,64,2,128,10,140,24,0,64,1,128,8,0,32,14,128,125,128,5,0,4,0,20,0,40,0,96,0,64,0,
192,1,242,245,0,14,0,24,0,32,0,112,1,0,98,0,3,128,232,3,88,0,56,32,32,0,128,2,0,5,0,12,0,24,7,64,6,128,1,174,133,39,64,18,192,2,65,161,0,4,0,12,0,32,14,128,157,0,9,128,192,3,0,3,
0,14,1,160,2,168,112,128,6,0,40,0,224,3,149,138,0,176,2,192,11,0,12,0,48,0,192,3,40,216,2,216,0,56,54,32,0,192,18,0,20,21,38,161,224,5,64,1,96,34,1,18,141,128,13,0,3,128,136,33,128,121,9,164,
97,134,24,130,8,32,162,138,48,227,152,216,3,200,0,128,172,6,48,202,11,200,6,192,2,181,168,14,128,45,0,11,119,16,0,128,1,128,11,131,10,62,128,93,128,3,0,38,0,140,10,174,152,80,12,192,8,192,10,0,54,0,8,0,
72,52,168,14,128,53,128,5,0,6,6,87,78,160,8,16,16,97,132,209,244,2,108,0,24,1,61,90,64,5,128,41,128,244,3,102,5,84,8,24,4,96,29,0,107,0,8,0,84,1,38,170,16,2,128,20,128,122,128,232,0,136,98,3,
160,21,96,1,0,10,0,3,0,4,0,12,0,168,8,93,62,128,28,193,90,1,68,4,48,1,32,113,49,208,6,96,20,85,153,1,32,9,163,72,145,244,9,172,0,16,4,64,0,128,1,0,154,233,87,0,10,0,16,3,64,3,80,30,
224,1,0,3,128,9,0,238,0,20,0,184,0,96,7,0,242,0,12,0,9,0,50,0,156,0,64,0,64,7,0,9,192,27,0,6,0,14,0,36,10,72,2,64,0,224,1,64,60,128,9,0,50,143,160,7,96,0,245,121,0,115,5,98,
3,160,5,96,0,181,185,2,177,50,112,10,112,5,140,192,40,6,20,128,8,42,150,99,198,21,64,34,62,128,25,7,8,97,25,56,1,184,2,228,96,13,104,128,232,3,88,0,56,152,103,145,1,1,128,34,1,228,7,144,7,64,18,192,
2,0,34,0,2,0,15,85,34,56,128,21,128,2,204,98,13,9,31,64,12,131,140,16,128,116,0,172,0,20,76,34,224,32,58,0,68,22,64,163,232,1,8,162,36,125,0,59,0,4,0,4,1,158,177,48,29,0,81,36,74,42,140,7,
64,12,12,76,128,116,0,128,132,128,116,0,128,132,128,116,0,132,81,16,14,128,45,128,3,0,2,0,12,0,32,1,61,134,128,58,0,118,0,14,222,136,189,32,26,96,58,0,148,0,30,180,96,1,228,98,21,154,56,128,85,128,3,197,
234,6,144,0,40,7,64,10,128,88,192,66,0,180,2,100,2,204,7,64,110,128,4,205,148,0,132,1,0,7,0,32,0,128,10,64,9,0,33,124,16,26,4,119,8,152,7,80,5,64,104,2,84,0,96,1,128,198,0,88,20,96,33,192,
184,2,156,8,80,45,12,220,0,224,0,166,68,76,193,141,28,64,50,192,2,99,56,2,104,2,140,8,16,1,96,10,160,57,64,1,0,55,1,106,3,12,0,192,14,128,101,0,9,173,48,34,160,137,128,14,0,40,0,224,3,0,14,1,
57,138,96,2,2,66,3,160,29,64,1,107,74,17,152,0,160,11,153,72,243,40,22,128,58,4,108,9,168,8,64,51,2,14,7,50,56,128,77,128,4,199,228,1,208,11,48,4,48,46,64,17,128,25,128,100,1,138,3,160,37,64,1,235,
144,1,208,25,32,130,25,170,0,72,1,64,139,43,136,64,160,14,64,84,130,8,0,192,42,96,65,128,202,6,42,185,128,77,0,5,173,32,0,128,130,2,104,0,41,148,96,2,2,68,0,42,56,128,61,128,4,199,230,1,208,13,168,23,
48,16,32,25,0,98,128,232,9,80,0,122,228,0,114,6,72,32,134,107,128,18,183,169,2,160,57,1,82,1,72,26,160,11,128,146,8,24,16,64,50,129,138,175,32,5,64,1,109,133,40,10,185,128,45,0,5,173,168,34,166,242,2,102,
174,8,14,128,125,0,9,173,64,37,0,130,25,174,184,17,2,64,58,129,78,1,56,26,160,186,1,6,3,40,24,160,114,171,152,3,80,0,123,98,0,8,111,24,0,128,2,45,194,175,32,13,64,1,107,74,9,40,32,70,106,62,70,37,
145,157,128,52,0,20,17,128,49,72,149,40,19,6,34,56,128,21,128,2,199,228,25,197,92,192,26,192,2,91,209,16,40,8,204,11,160,8,48,12,136,226,0,182,0,15,31,144,35,48,46,96,32,128,49,128,232,4,208,0,123,99,2,45,
31,25,2,96,57,131,102,0,168,42,128,65,2,24,4,160,27,16,16,32,24,33,33,53,175,49,159,128,155,128,44,108,41,64,56,6,2,128,24,11,1,128,72,1,1,24,88,20,224,156,107,2,99,204,49,167,16,14,128,253,0,7,173,40,
0,160,3,128,14,0,64,1,64,98,128,10,0,48,30,128,2,128,12,0,64,0,224,4,128,18,0,193,138,128,3,0,16,0,80,1,64,122,171,132,64,176,36,160,147,128,78,9,24,9,64,26,172,152,4,216,0,40,158,167,141,0,241,129,
130,1,232,0,208,2,32,21,80,32,134,126,2,206,0,175,152,55,0,128,152,60,0,80,12,1,3,176,198,0,228,28,67,0,96,12,1,128,48,117,4,227,93,148,46,35,63,0,151,0,89,24,67,11,101,40,5,64,48,116,60,180,196,207,
192,37,192,22,70,22,160,88,163,29,64,10,29,8,54,17,51,240,11,112,3,157,83,168,37,54,128,148,226,132,64,234,29,30,160,20,51,240,7,112,5,145,30,168,5,20,128,85,10,206,19,63,0,119,0,88,208,2,177,81,234,225,88,160,
241,71,16,21,176,0,152,198,0,105,128,115,1,76,0,152,4,64,4,48,2,192,6,64,3,128,89,1,110,0,8,2,64,3,48,12,192,6,0,82,0,168,0,172,0,157,104,192,18,192,2,100,114,6,70,1,80,1,137,159,128,131,128,45,
206,45,138,48,7,2,224,220,51,132,96,10,21,128,168,37,70,192,92,18,207,19,63,1,24,0,40,6,40,64,5,1,64,20,32,80,36,0,64,21,2,65,5,2,96,6,17,97,20,20,64,68,51,240,15,112,3,197,66,33,133,48,160,212,
10,158,80,42,9,0,40,181,10,199,156,91,149,67,63,0,151,0,61,73,147,1,80,46,37,78,24,22,32,201,92,0,192,26,128,3,223,196,0,32,1,0,5,0,24,0,99,63,1,199,0,88,77,75,22,96,168,1,129,56,21,6,198,152,
2,128,96,74,1,0,48,5,2,192,24,67,2,64,42,9,65,184,22,32,224,92,211,4,96,108,180,96,13,96,1,50,57,1,101,0,132,1,148,8,16,28,51,63,0,87,0,87,205,50,170,93,200,36,76,252,3,92,1,223,50,12,1,138,
178,7,12,64,16,3,95,65,202,5,128,184,82,51,240,6,112,7,124,147,162,130,0,155,140,73,153,248,6,56,2,190,115,148,1,128,68,138,65,76,56,7,32,131,140,67,0,53,163,0,91,0,9,145,208,25,32,0,64,16,64,76,76,252,
1,156,1,95,41,232,1,0,18,148,146,139,38,0,148,0,22,182,96,1,29,228,0,25,159,128,115,128,44,172,33,2,41,69,82,128,24,42,141,65,168,53,130,34,6,14,169,200,207,192,37,192,22,133,20,139,20,138,128,48,10,5,6,152,
34,51,240,33,112,4,21,173,176,21,0,160,148,50,129,96,10,1,1,40,53,20,225,216,19,2,96,110,13,193,48,85,2,224,28,115,0,65,168,9,1,184,22,2,198,28,3,2,118,14,5,204,252,1,224,0,168,208,85,64,24,73,1,16,
5,152,132,207,192,37,192,22,247,54,160,16,83,164,82,40,13,72,53,65,51,240,12,128,1,139,80,6,47,65,85,0,48,5,0,80,85,3,80,133,35,98,180,51,240,18,160,0,71,55,10,92,25,96,25,1,6,0,148,0,64,1,128,6,
1,24,14,96,21,129,199,0,220,0,64,1,194,99,153,221,31,64,50,192,2,128,20,0,8,0,215,84,32,149,96,0,160,4,192,1,128,18,0,8,1,12,2,49,159,128,93,0,2,47,160,94,192,163,0,46,3,168,14,160,58,128,10,15,
176,178,83,59,153,248,3,192,0,197,160,2,149,24,17,129,32,10,0,40,13,128,21,0,5,182,8,0,64,58,0,54,0,7,168,138,201,128,13,128,1,183,130,3,160,59,64,1,237,138,0,56,3,64,132,128,16,101,24,18,160,5,44,168,
64,168,18,160,92,1,170,0,184,1,0,3,0,12,2,64,2,224,35,128,198,4,32,4,192,9,128,108,3,64,6,224,82,1,10,3,160,65,64,1,235,80,8,168,0,224,4,0,50,0,80,7,70,220,128,136,0,56,1,0,4,128,18,1,
208,1,74,233,17,104,13,176,0,224,3,0,12,2,72,2,224,35,0,198,4,40,4,160,42,128,50,2,64,28,128,66,2,24,2,152,56,64,129,4,8,3,160,3,64,0,216,162,3,160,3,96,0,122,136,128,200,1,88,0,43,122,66,92,
64,100,0,236,0,28,76,50,224,66,92,77,36,7,92,1,5,123,170,13,2,176,7,4,160,208,171,131,98,200,9,128,48,7,0,128,216,35,128,96,72,2,0,176,22,38,128,16,3,6,112,107,17,195,48,184,52,144,25,112,5,133,128,176,
54,10,198,88,59,18,96,108,5,192,48,6,0,192,16,98,0,80,76,65,128,32,35,2,128,152,18,3,96,11,17,205,36,3,220,0,225,64,76,157,74,184,19,2,193,88,27,132,96,204,53,196,24,21,154,197,28,210,64,89,192,22,21,4,
195,24,2,152,112,208,109,69,49,133,14,193,12,11,3,96,102,9,64,48,228,2,193,76,211,134,128,174,3,32,13,96,1,34,97,151,1,14,108,8,24,9,40,2,37,243,0,59,0,7,19,4,242,24,32,35,73,0,151,0,57,216,233,36,
81,202,77,0,48,84,4,205,24,210,64,129,192,16,86,186,160,216,43,131,97,14,81,201,184,38,4,192,84,3,2,128,14,17,192,40,36,0,224,156,92,3,96,12,1,130,16,37,4,192,152,10,133,99,174,33,202,185,164,128,221,0,4,48,
160,4,224,99,0,12,1,184,28,160,43,0,110,10,48,28,224,18,128,16,11,40,6,192,17,0,74,1,48,2,192,51,128,104,12,40,0,192,3,131,236,2,176,5,19,163,154,72,7,208,0,35,35,4,10,10,56,22,192,42,129,236,11,40,
8,96,18,128,106,1,176,8,96,131,133,239,59,185,164,128,99,128,16,173,197,198,18,54,6,135,92,98,133,64,12,21,138,57,39,52,144,13,160,0,134,69,7,212,0,48,5,0,5,13,152,14,80,24,192,115,1,84,4,49,17,228,183,52,
144,1,128,1,132,19,73,0,136,0,26,149,2,80,149,19,80,69,14,32,148,22,84,113,0,43,0,5,145,200,25,137,164,129,91,128,32,173,109,192,176,7,22,224,24,2,130,112,12,1,192,184,7,0,228,216,4,129,130,14,40,192,56,103,
14,195,28,11,1,64,76,1,128,48,55,2,225,148,27,3,64,76,9,133,48,21,2,193,88,52,128,112,140,93,192,185,164,128,83,128,16,173,173,158,50,6,30,65,84,26,2,64,12,45,141,36,0,224,0,248,132,12,135,12,210,64,34,0,
10,29,64,16,25,80,212,65,64,72,4,132,208,210,64,41,192,23,151,34,200,21,19,2,97,230,1,128,48,17,50,232,250,15,22,0,8,3,168,5,144,2,224,2,0,4,0,7,0,14,1,36,1,200,2,160,1,32,2,64,109,0,73,0,
52,0,36,0,72,1,128,0,224,1,192,11,128,6,0,12,0,27,55,40,0,96,0,192,1,128,3,0,7,0,14,0,96,0,64,0,112,0,224,2,0,19,128,8,0,14,0,92,0,56,0,128,0,192,1,64,4,0,8,0,16,0,28,0,
192,1,128,1,32,10,0,4,0,9,0,16,0,28,0,192,0,128,3,0,10,0,4,0,24,0,10,0,32,3,64,4,144,0,224,22,64,4,128,6,0,50,2,232,0,168,0,80,0,160,1,192,19,128,9,0,210,0,36,0,56,0,144,129,
32,2,64,3,129,104,0,112,0,32,0,80,0,160,1,64,2,0,13,0,26,0,48,0,160,2,208,3,128,31,64,110,129,13,0,186,0,84,5,40,0,64,4,144,5,32,2,0,4,128,25,0,18,0,100,0,64,0,128,1,32,30,64,4,
0,88,0,16,0,93,132,193,46,192,2,0,116,213,8,0,16,0,40,0,96,0,192,1,64,3,0,22,0,12,0,24,0,48,0,96,0,192,1,128,3,0,6,0,12,0,28,0,48,0,112,0,224,1,192,3,0,7,0,14,0,28,0,56,
0,112,0,192,1,192,3,128,7,0,14,0,28,0,56,0,112,0,224,1,192,3,0,7,0,14,0,28,0,56,0,112,0,224,1,192,3,128,7,0,14,0,28,0,48,0,112,0,224,1,192,3,128,7,0,14,0,28,0,56,0,112,0,224,
1,192,3,128,7,0,12,0,28,0,56,0,112,0,224,1,192,3,128,8,0,14,0,32,210,64,14,0,15,64,197,132,24,152,76,4,44,0,8,1,64,24,192,1,0,3,0,4,211,234,6,152,3,176,0,96,16,160,5,64,91,0,69,0,
10,0,20,0,41,164,129,27,128,32,175,2,1,33,167,4,193,156,36,5,129,110,1,192,40,5,4,228,96,163,152,112,234,5,130,176,22,5,0,148,2,131,32,10,17,64,48,7,22,192,224,139,141,112,80,82,0,57,164,129,101,0,4,1,
200,2,224,3,139,76,0,184,1,0,92,0,14,0,56,15,0,3,131,210,3,200,1,0,83,128,82,6,56,22,224,27,128,12,7,176,9,0,2,128,100,1,40,0,160,10,128,16,4,64,4,192,2,0,10,0,48,2,192,19,0,80,4,72,
0,160,3,129,84,7,64,25,18,149,2,144,194,96,233,96,1,60,21,0,23,0,82,0,36,0,72,0,128,1,32,6,64,4,128,9,0,50,0,36,0,72,0,128,1,32,1,192,4,0,9,0,10,0,28,0,56,0,144,0,224,2,0,3,
128,25,0,12,0,32,0,64,0,144,1,32,2,64,4,128,23,0,12,0,32,0,168,0,128,1,32,2,128,3,128,6,0,8,0,28,0,56,1,112,0,224,2,0,4,0,24,0,18,0,32,0,184,0,80,0,224,2,0,3,0,5,0,44,
0,24,0,64,0,112,1,0,2,64,4,0,7,0,16,0,28,0,48,0,128,3,0,1,192,12,0,24,0,18,0,28,0,56,1,112,0,160,1,192,2,128,6,0,10,0,20,0,72,0,128,1,0,1,64,11,128,6,0,46,0,28,0,56,
0,128,0,192,2,64,4,128,9,0,18,0,28,0,64,0,96,1,0,2,64,3,128,8,0,16,0,36,0,64,22,144,1,32,6,0,4,0,6,0,82,0,37,132,192,58,192,1,0,20,0,104,0,12,11,48,0,93,32,160,9,64,34,128,
243,3,106,5,216,16,40,151,80,22,102,146,0,144,0,93,98,6,129,6,10,128,6,4,206,0,173,200,168,5,0,28,3,128,96,14,1,128,64,7,0,224,32,3,0,96,10,1,0,32,4,0,64,20,3,128,144,16,2,64,73,9,59,32,
100,12,128,128,14,2,0,48,6,0,192,20,3,128,131,73,1,55,0,65,91,91,9,86,140,121,2,48,164,2,160,212,25,130,48,12,5,5,32,101,4,195,24,107,139,112,3,1,120,0,93,178,1,80,3,0,144,3,0,96,3,0,96,4,
0,80,5,0,96,6,0,96,5,0,112,5,0,96,7,0,128,25,3,128,120,52,144,13,112,5,201,174,40,118,14,130,72,18,0,48,40,41,64,168,21,4,192,152,0,192,70,64,9,4,32,3,128,8,2,128,19,0,160,1,0,12,0,80,
3,0,32,1,0,38,2,56,5,192,46,0,115,73,0,72,0,46,115,0,64,81,22,70,7,0,59,0,7,140,76,16,16,40,19,73,0,184,0,38,22,135,48,20,0,64,4,1,32,196,0,80,5,0,97,21,1,208,81,112,5,9,75,65,
121,13,1,36,91,159,147,50,42,66,56,135,0,227,230,2,128,128,10,5,192,160,40,1,0,28,11,128,96,12,1,64,40,22,0,225,28,130,3,128,44,5,130,64,7,3,32,28,4,4,146,74,29,194,72,8,11,1,36,20,128,112,16,2,
0,192,73,6,160,100,140,1,128,80,10,0,64,9,1,0,32,12,0,112,14,1,128,56,54,27,4,32,28,0,128,16,2,0,58,56,7,0,32,4,41,134,174,26,23,204,0,172,0,22,71,16,102,76,106,0,176,0,72,66,0,114,234,0,
133,42,105,32,14,224,6,250,238,80,42,132,129,33,53,44,140,38,1,22,0,4,0,32,0,64,0,160,1,128,2,234,165,0,236,3,200,210,64,18,0,11,204,128,12,0,192,136,210,64,26,0,7,65,6,80,29,64,16,0,128,21,132,192,
14,192,1,0,1,225,38,62,140,7,64,94,192,1,0,2,8,40,12,208,0,48,0,80,0,128,1,193,243,128,7,4,42,24,212,0,40,0,96,90,192,1,128,3,130,215,0,45,140,212,0,56,1,112,100,224,49,141,36,1,32,0,188,140,
0,128,76,8,128,100,4,104,0,45,104,128,6,0,28,0,112,129,128,6,0,28,204,112,1,192,7,91,80,163,112,4,193,100,1,88,10,112,48,192,12,2,172,0,28,66,16,0,64,1,64,3,0,7,0,14,0,28,0,56,0,80,0,192,
58,5,148,0,22,108,160,11,0,14,0,56,0,224,4,0,14,0,48,0,160,3,0,12,0,56,1,0,4,0,104,0,56,3,32,36,156,232,4,160,0,224,36,152,142,87,152,1,64,21,0,50,0,64,1,0,4,0,16,2,64,2,227,76,
128,14,0,32,1,32,68,129,40,8,168,3,0,131,4,240,3,58,56,128,29,128,3,205,68,11,68,8,26,56,128,133,128,3,197,234,2,28,0,144,0,80,12,160,5,192,58,128,20,1,14,0,84,3,16,15,96,4,128,57,192,195,0,101,
71,16,19,176,0,120,225,192,2,0,2,0,10,1,148,0,184,6,128,4,128,33,192,11,0,98,1,112,0,216,1,40,1,80,24,192,97,192,50,128,39,100,144,6,160,0,247,229,0,22,61,50,176,194,209,4,16,7,64,222,128,2,205,152,
0,96,1,128,6,0,28,0,96,1,192,7,0,20,0,80,1,64,6,0,28,0,128,1,192,53,0,28,0,128,14,64,25,57,204,0,128,2,0,25,0,32,0,144,13,0,8,0,92,4,144,2,76,23,43,204,0,128,6,64,25,0,96,0,
128,1,192,8,0,32,1,128,2,0,7,0,32,0,113,30,66,55,4,216,0,128,65,192,23,4,28,4,144,165,217,60,0,172,0,22,99,16,44,72,226,1,118,0,19,28,48,0,48,0,32,1,64,67,128,148,2,38,2,224,1,192,4,80,
24,172,146,0,118,0,10,48,26,2,16,44,108,154,0,84,0,22,144,56,129,0,232,9,80,0,153,179,130,38,0,48,1,0,3,30,200,114,65,42,67,211,128,8,0,16,0,192,20,0,178,4,168,34,128,27,2,18,204,32,5,64,1,105,
2,119,147,36,128,21,128,2,183,164,41,69,147,64,34,128,5,210,12,249,21,233,7,195,0,24,18,64,69,1,70,100,144,2,176,0,86,244,133,224,178,72,1,216,0,59,122,66,4,66,1,163,136,2,88,0,60,116,64,1,0,146,1,17,
101,112,8,160,0,180,149,0,20,247,32,5,151,130,30,152,1,48,149,64,116,2,168,0,76,217,193,19,0,32,248,53,232,199,194,4,212,17,32,13,131,216,52,208,3,144,0,193,204,18,98,146,1,144,1,176,0,56,204,64,100,1,44,0,
29,189,33,18,64,204,128,65,128,232,9,216,0,48,0,32,0,192,19,0,6,29,140,0,24,8,48,85,138,168,160,13,65,122,130,183,1,44,31,224,19,56,5,112,38,224,77,192,35,2,24,0,152,26,32,58,1,22,0,12,7,168,0,64,
0,219,156,192,2,0,86,0,2,0,16,7,64,22,128,2,205,136,0,68,0,192,100,95,72,7,64,94,128,4,214,144,0,96,1,128,7,0,32,0,144,2,64,9,0,28,233,16,1,128,8,58,160,6,144,6,76,151,0,92,1,144,5,192,
8,0,32,1,114,60,128,116,0,236,0,16,1,48,0,61,112,192,12,3,40,0,59,184,128,2,0,12,0,64,1,128,5,0,24,0,96,1,0,6,0,24,1,96,29,1,42,0,14,190,32,188,192,4,0,24,0,80,1,192,24,0,32,0,
114,185,128,8,26,72,0,64,1,192,7,0,100,169,144,9,128,116,3,40,0,43,41,0,5,0,20,70,48,0,192,5,0,16,0,112,2,0,24,0,25,18,32,29,0,154,0,11,19,32,0,192,4,0,24,0,96,1,192,22,0,93,17,32,
29,0,202,0,10,203,81,32,128,5,0,20,0,96,1,128,6,0,20,0,80,1,144,117,2,72,7,64,26,128,1,197,80,1,80,5,64,4,0,17,18,35,99,0,136,0,47,151,35,32,19,0,32,84,2,96,215,1,83,99,1,55,0,88,
88,18,130,96,168,5,128,24,21,22,128,80,139,13,64,136,69,202,168,21,38,192,28,26,54,83,99,0,247,0,32,219,107,142,97,238,117,217,48,118,10,228,28,139,138,96,36,25,1,40,37,1,144,41,160,1,54,196,0,24,0,128,2,14,
99,0,8,0,64,1,0,5,0,20,0,112,1,192,6,0,36,239,128,6,0,25,0,92,0,112,1,192,7,0,32,2,145,128,192,137,0,32,0,112,2,0,7,0,36,64,112,5,128,24,0,32,0,128,2,0,8,0,28,0,144,2,71,89,
105,112,9,160,0,246,194,0,20,233,48,1,0,22,0,26,39,48,24,192,67,54,48,15,144,1,128,216,2,224,7,133,32,1,129,76,2,32,9,0,20,0,160,7,0,40,8,193,172,0,115,99,2,231,0,97,94,219,1,80,12,9,194,184,
8,0,192,24,3,128,64,78,2,1,65,87,4,226,156,34,128,96,8,1,128,40,117,0,224,32,36,0,112,176,1,192,48,230,0,96,24,19,0,112,144,5,194,32,23,6,224,216,28,16,114,72,65,64,177,177,128,108,0,16,43,80,48,115,
140,176,123,4,177,51,135,144,9,0,176,10,0,176,2,27,24,6,184,1,194,129,89,83,7,114,232,109,70,56,85,4,160,205,210,20,96,10,142,32,13,96,1,49,129,0,179,1,100,3,204,28,152,3,67,99,0,41,0,12,144,128,4,108,
96,20,224,11,26,106,89,200,5,0,16,84,2,192,204,82,0,99,99,1,151,0,89,13,51,128,115,46,5,192,40,3,0,160,16,11,144,129,166,17,64,168,6,2,192,152,4,1,112,16,17,129,48,21,15,3,216,216,192,57,192,16,101,184,
208,152,11,13,102,76,5,137,184,151,14,69,200,10,0,80,12,108,96,62,224,11,27,0,49,138,1,129,40,7,4,160,88,3,137,112,12,29,137,40,5,2,128,24,11,133,96,14,1,78,32,70,2,192,152,58,137,96,110,65,192,57,21,36,
198,198,1,16,0,64,108,4,148,44,4,204,168,50,32,12,0,134,198,1,48,0,64,201,196,162,138,0,161,42,14,99,36,0,128,6,108,96,13,0,3,86,161,108,224,192,8,2,96,36,210,224,9,96,0,162,185,128,36,61,8,6,4,216,
192,38,64,5,46,32,1,128,140,0,160,3,0,176,65,64,172,39,83,99,1,73,0,24,13,37,72,0,32,2,0,16,0,128,4,0,40,1,64,10,16,64,3,1,24,20,224,231,6,184,85,128,110,6,125,11,155,24,9,72,0,192,105,43,
80,1,0,20,0,96,3,0,48,1,0,12,16,80,3,128,20,10,161,119,0,56,49,194,172,10,99,99,0,201,0,16,13,101,106,0,64,1,0,16,0,96,5,0,32,1,66,10,0,96,35,27,24,7,200,0,192,105,42,80,2,128,16,0,
160,2,0,40,0,192,8,0,64,131,128,88,86,129,85,0,185,177,128,132,128,12,6,146,166,0,32,0,192,8,0,80,1,0,24,0,128,5,8,32,1,64,10,5,97,251,234,28,216,192,54,64,4,3,64,3,74,76,0,128,35,0,32,0,
192,10,0,80,138,129,24,78,162,5,0,48,11,160,0,246,210,0,8,0,64,1,0,4,0,16,0,96,1,0,5,0,28,4,115,99,0,217,0,24,13,37,106,0,48,1,128,16,0,128,5,0,16,1,66,10,5,97,234,130,217,28,64,10,
192,1,102,97,0,196,108,96,31,32,3,1,164,169,0,8,0,80,2,0,12,0,128,4,0,40,0,194,8,5,81,234,0,91,84,198,198,1,142,0,178,26,22,100,68,208,34,132,82,12,161,6,168,4,14,160,213,165,192,10,192,1,69,98,
44,194,108,96,26,224,4,59,92,69,106,85,138,160,6,30,162,88,27,7,106,106,0,192,33,177,128,197,0,4,50,40,62,224,51,128,10,18,160,22,128,3,129,76,1,176,0,192,115,0,140,1,48,2,192,211,0,110,4,160,22,160,18,0,
72,0,40,38,192,1,204,236,210,224,11,64,1,237,136,0,41,208,75,48,151,42,143,160,19,96,1,64,32,128,21,231,204,0,24,0,152,0,48,2,96,1,128,75,0,232,2,144,96,232,24,129,130,24,0,152,24,32,58,0,86,0,10,222,
136,234,35,103,3,73,0,16,13,192,48,43,96,3,67,24,11,32,18,1,56,10,128,16,32,96,3,132,100,3,0,103,0,56,2,0,238,14,144,11,128,216,192,192,7,0,56,10,1,176,14,64,4,0,32,1,32,8,11,168,5,64,14,0,
96,3,1,96,2,192,5,0,48,6,0,112,4,144,91,136,224,95,0,74,5,192,58,4,238,44,98,124,27,56,9,72,0,134,45,21,32,50,135,136,58,224,23,3,184,37,192,12,121,112,146,6,92,6,192,135,0,184,5,206,202,54,112,3,
0,154,0,23,1,32,0,128,2,0,16,0,64,1,64,6,0,20,0,99,103,0,201,0,13,1,0,12,0,96,3,1,208,52,113,53,4,160,141,3,138,13,112,83,128,24,7,208,0,120,161,128,6,0,24,0,128,2,0,8,0,24,0,128,
2,0,12,0,48,1,0,3,0,14,0,67,115,128,61,0,7,140,16,0,64,9,128,6,0,32,0,160,2,155,56,7,72,0,72,141,7,34,154,159,24,182,192,5,6,40,57,128,140,42,97,171,3,152,88,192,150,0,48,17,160,1,60,100,
0,12,0,64,1,0,4,0,16,0,64,1,64,3,0,16,0,64,1,64,5,0,20,0,80,1,128,6,54,112,9,144,0,140,86,42,64,100,35,48,41,141,72,0,100,163,37,149,39,64,26,192,2,193,193,0,4,0,12,0,40,0,80,2,
166,206,1,114,0,42,57,64,84,20,64,36,0,40,1,64,13,33,96,91,1,20,36,192,6,1,182,0,22,101,152,1,32,2,96,4,192,1,128,4,0,8,0,20,0,48,0,96,0,192,1,192,3,155,56,8,72,0,104,200,2,96,41,133,
144,6,194,182,67,176,149,128,140,47,96,234,128,20,30,162,165,10,186,121,192,116,7,232,0,43,45,0,5,0,28,50,48,1,128,6,0,24,0,96,65,192,8,3,92,0,48,1,64,7,60,212,0,112,29,192,150,0,16,0,96,1,138,249,
4,36,4,64,5,128,24,67,160,0,128,1,128,55,2,97,190,64,14,128,3,178,133,8,48,0,128,116,1,44,0,24,1,77,90,64,28,64,122,35,232,2,216,0,32,2,128,8,117,82,0,116,1,232,108,224,5,64,1,69,162,27,145,179,
128,68,128,4,82,97,197,135,160,1,64,40,0,50,138,175,212,217,192,18,64,3,88,64,18,52,72,0,102,214,2,178,0,32,26,93,216,6,160,5,1,160,0,192,142,3,80,59,128,220,8,192,37,1,179,89,128,76,99,113,163,9,148,0,
128,5,7,152,14,129,157,0,7,101,152,0,160,3,0,16,0,72,7,3,20,2,46,0,64,3,32,21,0,148,0,72,1,32,4,141,236,0,48,2,224,4,0,14,0,56,1,0,2,128,14,0,48,1,0,3,128,78,49,32,9,32,33,0,
16,0,193,187,32,60,128,16,131,200,8,224,2,128,208,0,56,15,0,170,128,48,0,160,28,224,35,131,144,2,192,12,224,91,27,88,4,200,0,103,204,64,48,2,1,16,62,211,230,26,48,157,2,6,109,96,17,64,1,0,106,0,56,136,
231,170,0,13,0,16,0,96,9,27,88,0,208,0,58,8,155,88,7,200,0,169,78,3,112,162,0,20,0,162,167,11,178,57,128,10,62,113,211,128,156,192,226,199,7,9,181,128,28,128,14,198,64,1,0,25,181,128,84,128,10,142,129,179,
0,24,1,4,203,137,81,217,13,152,2,193,21,54,176,42,144,1,128,212,0,224,8,18,59,185,64,72,33,112,1,0,16,0,160,5,0,48,1,128,12,0,112,2,128,92,0,224,5,1,176,89,192,12,0,80,3,133,96,0,192,23,0,64,
1,192,12,1,112,28,0,92,3,0,8,0,176,2,0,14,0,128,4,0,163,80,198,214,0,210,0,40,202,128,148,148,160,3,0,47,88,81,196,2,108,0,22,57,64,0,96,25,0,242,0,50,1,198,1,24,17,48,12,83,107,0,137,0,
12,100,132,234,2,96,35,0,80,6,161,101,237,161,181,128,60,128,4,6,164,85,122,168,177,149,77,41,32,1,183,56,3,208,0,120,145,0,4,0,24,0,96,2,0,10,1,41,181,128,92,128,8,6,147,166,4,152,233,128,236,3,48,2,
128,23,76,192,148,7,144,1,128,93,128,4,156,34,0,72,0,160,1,80,0,160,1,64,3,128,7,0,16,0,32,0,56,14,129,149,0,5,103,192,3,0,4,5,168,0,40,0,192,4,0,14,0,64,1,32,11,129,44,8,161,68,160,2,
0,14,0,176,6,192,3,128,16,0,56,144,160,4,1,10,0,48,0,224,4,0,16,0,64,1,32,3,128,16,0,57,100,160,11,0,48,0,184,0,224,4,128,82,108,56,0,224,4,8,110,0,24,1,0,3,128,48,0,192,2,232,250,0,
118,0,12,2,14,170,32,14,96,58,0,36,12,32,58,0,182,0,12,0,168,2,29,84,64,29,0,122,155,88,3,200,0,128,105,80,32,10,0,16,2,64,21,13,41,181,128,44,128,6,170,96,3,0,32,5,0,6,109,96,13,32,2,171,
32,1,0,10,2,64,200,128,20,218,192,14,64,3,89,48,225,114,77,194,64,10,128,1,178,137,99,36,125,0,18,6,16,29,0,106,0,11,199,33,112,128,37,0,84,183,48,21,0,116,1,104,0,44,72,192,3,0,8,1,50,192,192,116,
0,72,24,81,196,3,108,0,46,55,80,2,96,32,192,58,128,87,1,74,2,8,2,64,9,32,26,192,57,0,66,128,120,1,144,1,176,0,56,184,64,116,7,40,0,75,40,192,5,27,36,141,128,1,64,6,0,28,0,128,2,0,9,0,
36,0,112,2,0,7,0,36,0,128,2,70,65,55,41,33,112,6,0,133,3,96,10,112,33,64,228,3,104,14,80,3,0,27,0,3,14,5,208,64,22,192,1,227,146,2,4,11,144,15,144,11,71,65,0,107,0,9,141,208,0,160,8,48,
48,96,32,65,90,27,136,2,200,0,169,234,14,16,1,137,148,14,128,6,0,116,0,30,72,32,1,0,6,3,160,107,64,1,217,104,0,56,105,0,4,0,16,7,24,0,192,3,128,16,7,48,1,0,4,148,46,0,40,13,2,75,0,8,
0,40,0,224,4,0,50,0,64,4,96,3,0,50,3,32,0,228,219,128,42,0,176,2,160,2,128,12,0,56,0,224,4,128,16,0,72,1,64,59,128,50,0,200,35,0,53,25,82,0,64,131,0,43,0,16,0,48,1,32,3,128,14,3,
160,73,64,2,89,68,0,32,3,7,203,0,8,0,56,0,224,3,128,14,0,64,0,192,4,0,14,0,64,0,224,4,140,134,0,64,9,64,5,0,18,0,81,169,32,12,163,206,0,168,16,160,59,128,176,5,48,16,128,37,1,38,6,192,
28,160,67,186,40,2,88,0,28,132,128,97,0,65,130,178,116,80,2,176,0,89,8,129,128,128,232,5,208,0,118,82,159,138,56,19,252,192,11,1,6,12,32,16,192,113,3,136,10,51,168,128,77,0,5,101,160,106,64,1,128,8,0,40,
0,160,114,160,166,88,43,160,128,21,128,2,200,68,12,4,16,192,12,193,113,102,13,212,64,50,128,2,178,148,53,35,29,134,247,130,80,13,112,41,0,132,3,140,13,80,57,65,4,1,208,17,160,0,176,2,0,16,0,80,1,192,230,0,
28,180,80,41,196,99,7,80,150,112,5,192,7,89,148,16,96,101,3,70,1,208,13,160,0,252,117,0,20,0,81,184,157,23,11,24,1,80,33,0,118,4,28,8,32,56,193,198,4,48,1,48,52,65,12,0,76,12,16,25,0,27,0,3,
158,196,7,64,22,128,2,192,17,25,16,0,192,5,106,148,7,64,8,68,25,0,232,5,208,0,86,81,31,134,0,32,0,160,3,0,12,1,48,2,195,58,197,102,28,162,92,128,13,0,3,101,138,92,128,13,0,3,101,8,14,128,149,0,
5,101,24,106,192,3,0,16,7,168,34,96,2,128,14,0,58,14,100,219,5,104,0,152,2,192,11,161,176,0,49,34,192,58,1,20,0,29,148,99,90,32,41,0,24,32,128,201,6,136,2,25,192,128,44,128,12,6,186,225,0,16,113,0,
10,3,160,97,64,1,89,10,28,56,0,232,116,0,16,0,72,12,160,2,129,48,3,64,4,160,3,0,14,0,64,2,224,11,128,80,5,64,5,34,19,128,48,0,192,2,224,3,0,12,0,64,1,0,4,128,16,0,64,1,0,12,0,16,
0,64,1,41,12,0,16,0,192,3,0,12,0,16,0,56,35,0,3,128,8,0,32,0,160,201,59,232,3,88,0,24,52,96,37,0,75,5,178,1,44,0,84,224,64,30,64,7,203,97,17,128,80,0,160,51,1,8,45,142,4,3,164,0,
96,87,219,184,13,192,10,1,80,27,1,212,18,32,4,1,160,61,64,204,0,77,147,156,8,3,200,0,251,66,0,96,25,131,152,2,96,101,0,35,190,128,13,128,1,140,2,112,32,13,32,2,220,168,61,64,4,21,48,42,0,137,223,64,
10,128,2,178,9,81,19,129,0,57,0,24,12,246,194,0,39,125,0,187,0,5,35,16,0,152,1,48,2,100,193,128,2,0,6,0,8,0,80,0,32,0,83,129,1,41,0,16,13,119,8,0,48,59,0,24,0,128,22,0,40,21,64,8,
1,96,3,0,12,0,160,6,0,40,57,66,10,143,160,27,96,1,0,18,129,119,211,70,0,12,1,176,1,96,4,64,1,64,18,133,242,0,10,2,28,18,179,190,128,109,0,3,148,185,224,64,75,135,138,0,58,180,192,74,128,8,0,40,
0,192,3,0,12,0,56,14,128,37,128,4,0,37,179,12,1,136,1,67,129,0,217,0,16,21,183,38,2,96,10,128,204,0,192,19,2,32,5,64,10,5,96,105,131,213,223,64,66,192,1,195,130,0,8,0,20,0,32,0,64,0,192,1,
64,2,128,5,0,10,0,12,0,32,0,80,0,192,5,135,75,35,232,2,88,0,48,0,32,0,183,122,0,4,56,16,16,144,1,129,91,92,96,36,2,184,8,192,10,0,112,3,0,88,0,224,6,19,184,0,192,10,5,32,98,165,152,3,
216,0,36,236,54,225,0,42,0,53,0,42,0,84,0,40,14,129,29,128,4,0,42,0,20,0,56,0,32,65,41,64,128,12,0,22,0,44,0,164,0,192,1,112,1,0,34,97,10,0,55,0,106,0,228,5,192,3,128,23,2,53,198,18,
0,9,0,12,0,24,0,40,1,112,0,192,2,0,3,128,6,0,16,0,32,1,72,1,128,77,128,5,137,166,0,20,0,32,0,64,0,96,0,192,1,128,2,0,8,143,160,23,96,1,0,32,234,166,0,110,0,200,3,184,7,64,7,0,
45,128,90,0,151,1,48,142,32,9,96,0,242,50,1,97,0,4,10,81,223,64,46,192,1,197,98,0,4,0,16,0,40,0,80,0,163,173,64,2,145,68,0,10,10,80,224,64,98,64,4,5,125,114,128,208,6,160,6,0,184,5,192,12,
0,128,3,0,96,0,64,5,0,48,4,192,138,1,128,12,1,28,8,161,8,3,168,49,235,144,143,160,75,96,1,0,1,0,101,2,75,165,20,0,56,0,128,0,160,1,64,3,0,21,0,48,1,28,0,176,1,64,0,128,1,64,3,128,
136,0,48,0,80,0,48,75,128,5,0,26,0,3,128,87,1,138,0,20,0,48,0,80,1,0,2,0,4,0,6,0,12,0,156,5,59,190,128,101,128,4,136,70,0,12,0,48,0,96,0,160,5,192,3,128,4,0,10,57,156,0,56,196,
23,173,0,105,0,16,13,53,202,6,49,82,128,200,0,79,70,1,118,0,15,89,40,0,80,10,160,28,192,1,128,2,0,70,1,20,0,168,1,80,0,135,2,2,50,0,48,43,107,148,14,192,6,0,176,17,64,74,3,48,1,128,8,0,
128,4,1,40,1,129,74,16,112,51,189,184,9,200,1,0,175,174,96,67,128,92,3,0,7,2,48,12,192,2,1,64,27,0,20,1,0,86,0,48,9,2,14,6,96,3,35,232,1,144,112,132,27,209,128,61,128,3,0,38,0,213,56,16,
1,64,2,64,4,237,98,187,232,6,216,0,56,54,64,0,192,2,128,7,0,16,0,160,84,48,1,64,2,128,5,64,3,0,6,36,132,112,32,51,32,4,2,190,185,128,238,0,112,11,128,20,2,160,5,0,56,5,128,10,0,112,2,0,
80,4,224,178,0,32,0,192,8,1,112,59,129,220,12,224,4,6,59,224,128,20,128,11,184,32,2,124,16,2,144,1,119,4,0,72,250,0,130,72,136,100,122,48,10,176,0,96,8,128,2,0,5,0,12,0,29,55,152,1,32,2,128,5,
34,83,187,232,1,88,0,40,54,32,0,159,36,0,128,132,142,4,3,36,0,123,70,4,56,6,0,46,5,96,26,129,160,0,224,17,0,24,1,64,6,249,224,9,32,3,234,144,0,128,6,0,39,163,0,90,0,16,1,32,0,128,4,156,
136,1,55,207,1,169,0,32,21,245,140,0,112,2,1,148,0,160,5,0,168,1,192,46,0,96,2,128,24,0,192,3,0,176,4,192,12,0,112,3,128,212,0,96,4,2,48,53,65,232,143,160,4,4,36,239,160,9,64,1,96,104,139,136,
0,96,2,62,152,0,128,137,192,128,68,128,8,6,189,195,0,24,9,64,6,0,48,17,135,81,31,64,12,193,195,2,9,223,64,34,128,3,178,12,99,100,8,192,4,0,20,0,112,1,220,65,56,16,12,144,1,0,215,106,192,53,17,32,
1,0,8,0,64,1,128,12,0,160,19,0,51,241,128,20,128,11,196,32,2,122,48,3,160,0,192,2,0,14,118,19,129,0,217,0,16,13,128,13,179,48,34,131,16,42,128,4,1,40,1,0,6,1,64,2,135,145,223,64,22,128,2,192,
17,15,32,1,0,131,119,72,226,64,18,64,5,181,50,9,129,72,6,71,18,0,178,0,79,145,0,8,10,96,2,5,32,14,128,37,0,6,0,8,8,146,113,0,40,3,160,13,96,0,227,0,128,4,0,10,0,24,0,177,146,35,137,0,
25,0,15,228,78,36,1,164,0,123,84,0,40,81,68,166,7,16,1,128,232,4,88,0,48,8,128,9,117,106,0,66,0,42,0,80,0,16,0,51,137,0,137,0,30,213,70,196,0,48,27,1,204,0,64,38,1,161,196,128,44,128,15,104,
128,2,9,40,29,68,98,143,160,6,34,148,132,3,160,29,96,1,0,0,128,55,213,80,0,220,1,184,43,32,25,0,102,72,235,128,103,0,78,0,32,0,152,4,147,137,0,185,0,38,209,0,4,0,81,171,1,24,2,128,53,1,144,0,
192,10,4,67,137,1,73,0,30,245,128,76,0,112,3,0,24,1,0,37,0,40,9,0,200,0,64,2,129,84,1,0,54,11,168,12,192,8,0,48,33,156,72,5,72,0,182,196,6,48,92,1,160,16,225,51,1,176,1,64,6,9,67,137,
0,137,0,30,245,130,172,5,80,153,128,212,0,32,5,6,153,196,128,36,128,11,132,128,4,30,8,8,206,36,1,100,0,93,36,0,40,97,64,166,14,19,137,0,73,0,15,9,1,230,36,64,57,28,72,4,200,0,128,173,186,96,10,131,
212,0,192,102,14,32,32,64,72,113,32,25,32,3,2,182,185,64,8,28,64,3,1,88,48,128,69,3,176,0,128,4,1,68,125,0,251,0,6,4,212,0,48,24,96,0,160,1,64,2,231,226,0,100,4,212,24,176,3,64,18,128,9,128,
35,0,182,75,48,7,176,0,74,41,64,50,217,161,0,168,0,212,0,32,0,87,243,0,43,0,5,24,68,0,16,13,128,13,0,3,209,8,14,128,45,0,5,209,32,0,160,2,143,226,4,152,14,128,29,128,2,132,130,2,76,0,26,56,
128,29,128,3,205,70,11,68,8,16,12,128,21,128,2,137,132,146,196,7,64,16,16,76,144,7,64,16,12,196,204,6,64,14,192,1,68,195,73,98,4,12,7,64,102,128,3,178,136,0,48,1,64,5,0,28,0,96,1,192,22,60,212,0,
80,1,0,4,0,24,0,96,1,192,6,0,24,0,96,1,128,5,0,20,0,96,1,128,8,83,224,7,64,54,128,3,178,140,125,64,2,0,121,0,36,115,16,17,135,101,0,32,2,144,18,100,180,5,80,227,64,54,64,4,49,80,2,247,
72,26,128,22,2,40,41,140,198,11,80,250,0,16,230,196,246,75,144,5,160,0,236,178,0,4,0,64,1,64,85,1,144,4,176,0,113,49,15,9,3,65,2,200,3,160,10,192,24,4,8,128,161,47,104,3,32,5,96,0,177,112,129,2,
71,208,3,17,134,114,71,208,4,18,12,52,146,62,128,25,6,26,57,0,232,3,176,6,1,128,160,48,2,11,2,157,26,56,128,29,128,2,199,230,8,76,0,140,32,128,29,128,3,199,226,22,8,8,24,14,128,253,0,3,101,168,2,224,
12,0,18,0,64,0,224,12,0,114,0,72,1,35,107,15,168,0,168,7,32,11,128,80,0,67,245,0,3,128,14,0,48,0,192,2,128,10,0,32,0,129,179,5,172,12,192,22,162,12,194,40,2,80,0,94,49,15,102,251,152,74,64,50,
2,84,0,38,180,160,2,128,12,0,48,5,0,233,128,10,0,48,0,224,12,128,18,0,193,138,96,4,130,82,239,8,128,224,83,66,72,1,216,0,40,152,72,116,129,241,66,8,2,88,0,60,126,64,169,1,104,129,4,1,208,36,160,0,
172,164,0,16,0,80,1,128,6,0,28,0,112,5,192,8,0,32,0,128,10,64,9,0,36,237,96,17,192,5,0,28,0,112,1,192,7,27,213,139,96,1,192,5,0,20,0,80,1,0,4,0,16,54,96,181,64,105,3,24,5,128,45,97,
20,2,104,0,43,40,192,4,0,24,250,81,233,31,116,1,216,11,48,68,142,60,2,36,0,86,70,5,35,161,144,198,96,48,1,0,12,0,176,158,0,180,0,21,148,96,10,159,139,55,136,84,135,30,1,242,0,33,210,128,84,2,192,54,
0,152,9,121,44,27,114,75,3,204,16,192,101,16,144,105,78,15,8,32,5,96,0,179,9,0,17,56,240,10,144,0,140,84,0,161,20,236,32,4,192,10,40,64,11,14,208,186,208,138,1,116,0,29,148,64,10,128,8,0,160,2,128,10,
128,10,120,144,6,207,219,14,104,3,160,49,64,1,217,70,0,48,0,160,10,128,40,0,40,0,163,170,143,164,0,168,0,224,11,128,140,0,56,0,192,3,142,16,192,184,4,226,36,5,104,12,176,22,130,11,194,72,3,208,0,122,211,4,
104,102,144,0,208,155,0,34,11,48,14,128,69,0,7,101,32,4,103,193,0,74,60,43,238,128,25,4,41,12,96,9,64,1,217,66,131,160,6,147,25,28,120,1,80,0,81,41,0,2,151,32,9,64,1,89,198,0,16,2,64,1,165,200,
2,208,0,86,105,128,4,0,16,0,128,2,28,120,1,208,0,48,129,130,196,68,25,199,128,52,128,10,218,129,211,4,153,245,22,230,3,36,185,0,42,0,10,203,16,0,161,164,0,168,0,43,40,64,2,133,240,5,160,1,52,149,62,5,
247,32,113,64,131,134,48,3,160,0,244,147,62,10,29,24,69,0,74,0,15,198,23,248,196,99,11,76,16,192,8,130,199,35,145,2,105,0,16,166,1,179,18,144,36,129,164,3,32,41,5,64,26,64,50,3,128,4,8,32,0,192,137,5,
176,5,204,42,29,80,32,132,24,53,32,40,1,176,2,0,48,3,144,11,131,32,13,1,135,5,176,194,64,242,2,144,68,130,36,32,199,34,2,114,0,17,219,64,153,212,160,71,10,40,133,66,10,3,96,3,5,156,10,128,71,0,48,25,
131,234,35,96,113,128,216,134,232,250,1,40,2,103,142,14,12,10,10,10,6,7,16,32,6,35,136,196,114,32,19,32,3,176,24,213,83,8,2,17,84,10,88,54,96,71,33,64,14,128,32,25,17,145,200,128,52,128,11,64,200,133,3,152,
0,69,44,75,72,129,0,49,24,102,35,145,1,137,0,24,246,121,242,9,128,3,1,28,2,128,6,2,48,5,192,6,8,112,8,143,148,0,224,39,8,56,65,192,14,1,112,108,2,96,114,192,56,5,65,200,128,156,128,14,149,32,41,17,
74,177,128,46,2,32,1,0,12,4,224,227,0,56,1,128,138,78,144,124,3,96,8,192,88,36,193,200,128,13,0,3,26,9,200,128,13,0,3,26,137,200,128,61,0,4,1,156,38,192,35,3,34,0,32,172,193,83,28,136,5,72,0,128,
102,49,89,106,42,200,58,161,84,14,168,49,69,8,14,67,145,0,89,0,21,140,213,98,23,80,42,50,150,32,64,12,70,56,136,228,64,46,64,5,96,49,27,0,17,44,162,99,13,48,157,0,44,27,32,98,133,24,228,64,34,64,5,96,
65,27,0,17,122,132,37,0,184,5,195,34,114,32,11,32,2,194,32,0,210,202,135,17,2,196,8,3,88,0,32,6,32,1,0,2,0,4,0,11,169,212,228,64,42,64,3,96,81,169,128,21,72,100,164,7,176,57,0,44,28,97,147,68,
8,2,130,160,145,169,200,128,93,0,5,25,8,20,162,67,3,136,1,40,0,192,27,0,44,4,168,26,192,243,37,200,5,80,0,150,105,0,6,0,32,0,96,2,0,6,0,32,0,128,2,128,10,114,32,51,32,2,1,168,1,192,14,47,
96,43,128,26,184,192,134,70,32,8,193,74,1,49,75,132,156,54,192,213,0,168,13,0,10,1,80,83,130,212,0,224,199,19,180,64,128,24,136,82,16,14,128,101,0,3,101,160,2,160,2,128,42,0,169,230,128,115,63,76,28,152,6,128,
11,0,76,114,32,13,64,1,72,68,27,24,20,96,218,0,6,4,160,14,128,24,16,153,128,232,6,208,0,118,80,128,10,62,40,254,192,2,0,10,0,48,4,227,154,29,78,0,50,208,128,170,163,232,2,2,9,26,0,232,3,80,0,54,
89,172,109,5,32,74,160,25,9,44,3,160,8,8,36,104,3,32,15,64,2,107,72,0,49,224,32,2,158,204,147,32,92,64,58,1,20,0,29,148,128,0,128,4,43,176,0,206,155,0,142,141,56,14,128,29,0,7,101,8,0,82,185,165,
200,0,208,0,54,88,128,200,0,216,0,28,126,32,58,0,52,0,13,148,32,58,1,52,0,29,148,32,2,0,8,0,32,0,167,202,0,44,2,48,0,128,134,0,38,6,136,14,128,8,8,128,232,5,80,0,118,80,128,6,0,40,0,128,
3,0,172,122,40,2,160,18,128,106,3,160,9,64,2,89,70,0,34,236,79,184,128,232,1,88,0,32,4,90,184,65,12,0,140,20,34,32,50,0,86,0,10,38,17,242,16,29,0,58,0,10,202,20,36,192,3,1,208,3,160,0,172,161,
0,13,2,48,29,0,59,0,6,0,132,12,158,198,32,29,0,74,0,14,202,69,180,162,180,3,132,16,192,4,192,193,1,144,3,176,0,113,48,143,144,132,3,1,208,2,160,0,172,161,0,8,7,64,22,128,2,178,136,125,35,228,192,52,
1,16,16,192,8,130,196,32,29,0,74,0,18,202,16,0,192,2,22,80,7,64,46,128,2,178,136,0,35,245,128,69,0,20,0,80,9,128,21,0,26,51,96,61,0,116,0,104,0,27,40,64,116,0,172,0,16,0,30,180,64,50,0,212,
0,30,180,96,1,0,8,0,38,66,97,89,0,232,1,208,0,118,80,128,4,127,152,12,128,29,128,3,137,130,135,76,31,16,14,128,29,0,5,101,8,178,104,81,128,232,1,216,0,56,112,72,172,192,112,128,200,2,80,0,91,2,94,38,
20,8,90,128,58,0,84,0,21,148,32,1,0,200,2,208,0,90,242,128,11,115,136,68,96,130,0,232,0,208,0,54,80,163,136,1,216,0,60,208,96,108,64,153,0,200,1,88,0,45,8,32,76,128,116,4,40,0,59,44,128,3,0,16,
0,81,85,65,20,36,84,1,80,1,64,21,0,20,0,96,1,128,5,0,16,0,80,25,0,43,0,5,161,8,9,138,56,128,37,128,3,202,72,4,132,10,144,45,64,25,0,43,0,5,153,68,10,144,12,128,37,128,2,137,134,61,80,145,
8,21,64,29,0,74,0,10,202,16,0,207,196,0,80,6,64,18,128,3,214,146,214,64,216,65,178,1,208,1,160,0,108,161,1,144,6,160,0,182,194,1,144,0,48,1,64,5,55,200,6,64,10,128,2,219,4,233,36,113,0,219,0,7,
145,204,15,184,2,48,6,192,1,64,18,0,71,0,102,2,8,4,40,6,96,28,192,21,0,100,2,104,0,45,176,192,4,0,24,0,96,5,205,162,2,73,3,114,197,128,116,6,232,0,43,44,192,4,0,16,0,80,1,64,7,0,84,63,
64,1,192,6,0,28,0,112,1,192,6,0,28,10,98,141,128,21,0,152,0,80,1,64,6,0,24,2,96,5,196,212,52,156,7,64,62,128,2,178,204,0,48,1,128,6,0,16,85,98,128,192,5,0,20,2,96,1,0,6,0,16,1,80,
5,143,36,1,100,0,54,18,4,168,44,192,104,35,84,113,0,235,0,9,139,220,4,144,6,128,2,32,29,0,3,128,7,1,140,5,152,4,48,11,112,38,224,45,64,36,0,232,22,80,0,118,81,128,12,0,168,0,192,4,0,16,0,64,
0,224,36,128,16,0,72,153,32,122,128,14,0,64,1,0,4,0,50,69,48,0,160,3,0,10,0,56,0,192,3,0,10,0,48,0,160,2,128,12,0,56,0,227,25,0,16,1,200,8,198,84,1,50,126,64,1,1,27,129,10,3,192,191,
7,146,1,50,0,32,25,0,23,40,96,3,1,42,149,3,170,25,86,42,0,232,15,80,0,86,82,0,6,0,24,0,128,2,128,10,0,48,0,192,2,128,14,0,49,242,192,11,0,44,46,177,202,229,179,0,46,0,184,0,226,27,128,46,
0,176,40,224,75,2,46,0,56,24,192,179,6,140,121,32,9,64,1,76,104,111,24,0,128,0,128,216,2,80,0,126,200,128,6,0,24,0,103,158,1,210,0,17,211,201,136,26,128,118,0,40,29,192,138,141,112,3,128,88,44,161,87,64,
49,237,207,60,2,228,0,54,100,83,40,125,76,72,18,80,35,2,16,14,96,5,30,168,1,128,116,9,40,0,59,40,128,4,0,8,0,80,1,192,8,0,36,1,128,1,192,8,28,224,126,96,5,128,7,0,24,1,112,1,192,8,0,28,
0,112,1,128,7,0,32,109,99,174,64,8,0,36,0,146,98,68,120,0,40,0,128,154,128,150,2,24,17,67,207,0,122,0,8,3,32,1,34,4,5,208,0,80,0,134,197,60,240,2,160,0,128,50,161,4,6,64,6,192,0,226,225,60,
240,1,160,0,104,145,60,240,1,160,0,104,161,60,240,1,160,0,104,177,60,240,1,160,0,104,209,60,240,12,144,0,129,23,70,198,230,12,176,181,196,138,1,80,43,128,88,0,64,182,82,162,92,128,45,0,5,101,152,0,32,26,128,40,
1,169,231,128,188,128,8,6,130,228,2,61,149,143,10,22,80,11,3,84,26,227,165,4,152,21,128,108,1,96,74,0,20,18,160,6,8,160,29,128,236,108,80,11,0,232,10,208,0,86,89,0,76,60,177,14,224,3,0,10,0,184,218,96,
3,128,206,108,48,2,224,51,128,14,0,185,204,225,10,130,170,4,56,16,98,11,30,120,5,200,0,171,12,187,99,89,0,20,2,128,229,5,48,25,66,42,139,32,11,0,216,1,208,0,126,193,0,2,0,26,92,128,29,0,7,101,8,0,
64,1,128,232,7,208,0,86,81,11,76,8,57,34,128,3,0,46,1,56,2,192,3,140,202,107,64,10,233,25,1,8,31,64,14,128,117,0,5,227,144,0,96,2,0,8,0,48,0,192,10,128,40,0,48,0,128,3,11,109,32,56,114,224,
58,4,244,0,29,148,96,2,0,8,0,56,1,0,60,14,46,0,48,248,192,2,128,12,0,40,0,160,3,0,12,0,48,0,160,3,0,10,0,48,0,160,3,0,12,0,56,216,128,4,0,48,0,72,1,38,220,1,82,0,72,1,38,220,
4,236,3,72,19,0,67,2,38,123,32,21,32,2,29,16,17,64,11,219,67,82,4,84,32,129,163,0,41,233,0,116,3,232,0,59,45,0,2,0,16,0,64,1,64,7,0,24,118,96,1,143,130,58,217,5,64,101,192,87,0,156,7,64,
170,128,2,178,136,2,112,1,128,7,0,152,0,97,65,192,6,4,24,0,96,1,192,25,35,220,3,96,5,128,6,0,32,0,129,114,0,8,1,144,0,128,9,192,25,0,160,203,112,26,64,121,61,160,1,128,101,128,119,4,148,0,112,1,
128,197,0,96,20,80,82,0,166,2,28,11,80,29,1,74,0,10,203,48,1,64,6,0,28,0,80,1,0,5,0,20,0,85,144,217,103,17,156,1,96,89,193,164,3,152,1,80,81,130,133,2,208,249,64,30,64,3,97,65,195,29,156,2,
98,82,4,169,181,207,148,2,36,0,67,118,246,176,80,128,4,1,96,2,19,204,6,192,58,6,84,0,29,148,96,2,128,10,0,48,0,224,3,0,16,0,56,0,192,3,128,16,0,64,1,3,139,0,16,62,24,0,64,27,128,16,0,184,
2,224,3,128,14,0,184,0,224,4,13,106,0,64,1,0,4,0,50,0,72,1,32,4,155,82,0,200,7,32,12,0,114,0,73,53,1,227,0,46,2,192,9,33,28,2,76,4,48,41,1,171,203,72,13,208,0,86,90,0,10,0,40,0,
195,202,0,10,0,48,0,192,36,30,72,0,32,0,192,3,0,12,0,48,0,192,3,0,14,107,176,16,224,11,128,14,138,48,18,96,44,0,72,4,57,242,128,53,0,3,12,48,220,64,74,128,168,2,48,24,103,202,1,84,0,20,46,192,
43,8,44,18,40,2,128,1,1,202,2,160,24,192,1,31,40,2,208,0,81,242,9,170,15,8,18,97,186,159,40,1,80,0,84,113,3,162,124,160,7,64,1,71,198,39,152,60,39,202,0,212,0,20,128,162,90,0,40,15,136,0,128,2,
165,200,4,208,0,118,105,0,8,0,24,0,160,2,0,38,0,24,0,128,2,159,40,3,80,0,49,58,139,232,3,168,44,128,58,0,36,124,160,19,64,0,134,169,20,176,78,128,138,130,236,0,24,0,96,50,144,234,3,160,55,64,1,233,
10,0,57,240,64,2,128,14,113,56,5,0,3,128,48,0,49,62,193,234,0,14,0,56,6,160,10,128,12,0,56,0,192,3,128,48,16,48,17,0,74,0,168,1,24,40,167,202,0,212,0,13,12,160,42,128,138,10,24,0,160,105,0,232,
4,208,0,86,80,128,8,2,169,236,128,10,128,108,0,48,4,192,27,0,232,5,208,0,89,195,17,230,55,145,220,232,58,131,70,0,40,0,224,97,130,204,10,48,14,128,53,0,5,101,26,6,131,73,194,36,25,160,34,96,58,1,212,0,
21,148,64,2,128,42,3,184,230,192,67,142,134,0,40,0,128,34,128,236,53,152,2,231,99,128,232,9,80,0,122,66,128,14,62,48,0,96,9,128,40,0,56,0,224,2,128,106,0,184,218,96,3,128,47,4,48,34,65,11,131,238,3,160,
9,64,1,217,68,0,25,244,64,9,0,232,5,208,0,89,179,18,38,55,163,236,128,209,128,8,0,32,24,96,178,130,140,15,160,14,129,5,0,7,101,32,0,128,3,0,16,0,184,245,35,226,128,44,0,56,0,192,3,128,14,0,32,0,
160,2,0,14,0,64,0,192,3,13,164,112,72,3,0,36,0,110,1,65,185,0,59,132,48,5,184,18,128,66,1,12,126,96,11,64,1,71,40,38,144,14,129,161,128,36,3,160,37,64,1,248,202,0,24,0,160,2,128,12,0,40,0,192,
2,128,6,0,40,0,128,2,0,8,0,176,0,195,97,156,10,136,40,14,128,125,0,7,101,8,0,160,2,31,76,0,40,0,160,19,0,42,0,40,0,160,3,0,12,0,48,220,174,59,0,232,7,208,0,118,89,0,6,0,24,0,128,2,
128,10,0,48,0,128,3,31,106,0,176,0,192,3,13,200,117,176,14,128,29,0,5,101,10,238,103,105,128,232,2,80,0,118,81,0,2,1,33,246,128,58,0,148,0,21,148,32,1,159,168,0,160,14,128,165,0,7,101,16,0,128,2,128,
10,0,40,2,199,170,0,8,0,32,0,192,2,128,46,0,40,0,160,3,0,10,0,40,2,160,3,141,170,3,160,41,64,1,217,68,0,32,0,128,2,143,76,2,56,240,96,2,128,8,0,40,0,128,11,128,78,0,56,2,192,3,0,46,
54,32,1,7,28,0,232,0,208,0,54,88,128,232,1,80,0,86,80,160,164,3,160,7,64,1,89,98,130,24,6,96,58,0,84,0,21,148,40,57,0,232,0,208,0,54,80,128,232,12,208,0,86,81,128,10,125,168,0,192,3,0,76,0,
176,6,227,42,1,40,1,195,224,224,10,0,10,0,48,12,160,91,2,40,1,168,59,0,107,128,136,6,56,14,224,27,0,232,10,80,0,118,81,128,10,125,160,0,128,27,128,44,0,184,206,160,73,190,202,0,40,14,192,163,129,10,0,160,
2,96,114,133,74,4,168,10,224,58,1,52,0,13,150,64,2,159,40,0,176,4,160,35,0,108,0,176,214,136,226,1,54,0,19,28,152,8,64,62,192,4,64,113,130,85,0,44,0,148,5,168,12,128,21,128,2,137,132,130,4,7,64,54,
128,3,178,144,107,80,1,136,245,28,10,0,64,33,64,117,6,72,14,64,149,192,21,2,92,7,64,82,128,3,178,204,0,64,9,128,6,21,24,16,80,1,136,228,0,12,0,48,1,64,6,0,212,0,64,1,64,5,0,24,1,97,113,128,
101,1,208,6,160,0,172,161,0,12,252,64,45,104,214,12,152,7,64,30,128,3,205,217,0,72,1,66,131,0,68,14,48,217,128,100,0,172,0,20,76,36,16,32,58,1,116,0,29,148,32,1,128,42,1,177,232,160,10,128,204,0,40,0,
160,2,128,42,3,160,7,64,1,89,70,182,156,86,32,50,0,86,0,10,38,18,8,16,29,0,106,0,10,202,16,0,197,149,0,21,9,80,5,64,100,0,172,0,20,76,36,16,32,58,0,148,0,21,148,35,97,226,72,45,32,12,128,21,
128,2,137,132,130,4,7,64,14,128,3,178,136,0,16,4,192,116,0,168,0,43,40,122,130,1,208,32,160,0,236,163,0,20,1,96,13,64,6,0,20,81,112,1,192,245,0,24,1,112,5,200,231,0,156,0,96,5,128,21,0,24,90,112,
36,192,40,1,97,237,96,105,64,7,0,20,6,112,21,129,99,5,24,19,80,45,64,100,0,172,0,20,76,36,16,32,58,2,84,0,29,148,96,10,0,8,0,41,238,96,2,128,10,0,40,2,192,3,0,14,0,32,0,128,1,128,108,0,
56,0,175,202,128,200,1,88,0,40,152,72,32,64,116,3,232,0,43,40,133,167,0,24,0,80,5,192,197,62,88,7,48,1,64,7,55,221,28,64,97,0,164,13,20,7,64,22,128,2,178,196,0,67,228,192,21,0,20,6,64,6,192,0,
229,81,1,208,2,160,0,172,161,0,8,6,64,14,128,3,214,204,240,40,32,64,116,1,168,0,59,40,64,3,63,20,0,48,1,64,132,1,208,5,160,0,236,164,63,144,120,39,220,130,82,1,208,1,176,0,56,232,64,100,0,236,0,28,
76,32,0,104,28,64,116,3,104,0,59,40,128,22,22,152,1,112,121,0,6,33,88,114,35,177,208,163,4,212,17,65,5,128,116,0,232,0,43,44,79,179,0,13,46,64,10,128,2,178,132,0,32,29,0,170,0,14,202,33,249,79,131,0,
20,6,115,137,192,6,66,200,37,49,5,64,100,0,232,0,61,104,207,18,130,4,6,64,10,192,1,68,194,65,2,3,160,5,64,1,89,66,0,16,14,128,101,0,7,101,33,252,195,113,63,204,0,168,32,160,114,0,46,6,176,40,96,19,
129,196,3,160,17,64,1,89,102,125,16,0,96,2,0,6,0,48,0,160,75,0,232,1,80,0,86,80,160,100,3,160,11,64,1,122,11,56,160,26,160,40,132,230,3,160,31,64,1,89,70,55,185,24,128,19,13,164,0,51,166,225,75,0,
42,4,40,38,160,18,132,136,8,168,40,160,58,0,244,0,13,150,135,218,128,8,0,40,10,160,2,205,4,3,160,11,64,1,217,68,0,8,0,167,202,41,74,3,160,9,64,1,89,66,182,155,236,128,74,0,232,2,208,0,150,81,128,2,
125,16,0,160,34,128,232,1,208,0,86,80,159,135,113,24,14,128,205,0,7,101,24,214,128,3,0,14,0,41,236,224,57,0,10,0,56,0,192,36,26,78,1,192,1,7,155,0,44,0,64,12,224,3,132,38,8,40,118,160,74,128,140,1,
176,14,128,77,0,5,101,144,0,128,2,139,10,79,160,0,96,1,128,10,3,40,14,128,45,0,9,155,40,0,168,1,67,2,9,24,14,128,21,128,2,135,2,132,72,7,64,14,192,1,195,131,66,34,22,136,7,64,14,128,3,178,132,0,
32,220,192,116,0,236,0,28,56,52,0,32,64,128,116,0,108,0,14,100,16,29,0,58,0,14,202,45,184,70,19,1,208,1,160,0,108,177,1,208,1,176,0,56,228,64,116,0,108,0,14,100,16,3,0,234,0,22,220,64,0,128,1,0,
20,0,64,1,192,7,0,28,0,96,2,0,7,0,28,0,144,2,64,116,10,168,0,58,241,64,212,0,20,0,96,1,192,8,0,28,0,144,2,64,8,0,36,0,128,2,64,9,28,96,125,80,1,128,7,0,32,0,144,1,192,8,0,36,
0,112,2,0,8,0,160,0,112,6,0,58,25,221,137,145,6,0,23,10,88,3,128,133,193,122,7,164,16,16,18,0,5,162,176,9,160,0,172,161,0,16,0,64,9,143,149,0,24,0,96,21,128,5,67,144,5,160,0,178,130,0,80,0,
32,8,192,100,1,144,3,176,0,88,184,65,177,129,83,162,144,3,160,0,237,193,0,8,1,58,43,0,26,0,6,188,16,29,2,42,0,14,221,96,1,0,5,0,20,0,96,1,192,7,0,20,0,80,2,0,7,0,28,0,112,1,192,8,
0,28,253,131,22,0,6,0,20,0,84,78,64,8,0,28,0,96,1,192,5,0,20,0,64,1,0,3,0,12,0,81,30,104,220,0,168,0,42,244,146,193,162,144,3,160,0,237,225,0,72,0,58,43,0,218,0,10,188,32,56,192,5,0,
12,0,83,229,128,22,0,84,1,80,5,128,21,125,216,173,90,55,0,106,0,14,189,48,124,128,4,0,76,6,68,8,144,228,2,100,0,119,246,119,177,240,128,44,1,48,27,12,208,4,96,146,71,16,16,176,0,152,209,192,34,128,3,0,
108,0,144,15,48,3,32,28,96,17,64,227,0,22,0,106,1,156,2,160,4,96,0,116,86,0,244,0,29,120,32,105,128,8,0,160,0,187,250,139,233,70,224,7,64,1,215,162,15,144,0,96,58,2,180,0,37,122,192,241,128,8,0,16,
0,128,1,128,8,0,48,0,192,2,0,10,0,40,0,224,2,128,14,0,67,137,32,4,128,14,180,56,0,244,86,0,84,0,21,120,64,104,209,184,2,80,0,117,234,4,2,0,32,0,72,114,0,244,0,21,224,128,2,128,74,25,160,4,
64,17,0,200,3,160,121,64,1,215,136,6,160,0,128,3,0,12,0,56,0,224,4,0,16,0,64,3,3,11,130,42,0,64,1,0,4,143,76,0,48,2,224,3,0,14,0,56,0,224,2,128,12,0,56,0,224,3,0,14,0,48,0,224,
20,128,18,47,40,18,96,3,128,10,0,56,1,32,4,128,80,108,64,15,0,4,0,80,75,64,5,2,12,128,46,0,48,3,0,12,0,80,1,64,74,224,19,138,174,8,32,8,224,3,81,72,1,208,0,118,225,0,2,0,157,27,128,29,
0,7,94,144,62,104,96,209,184,2,80,0,150,233,0,2,0,152,0,136,114,1,52,0,28,108,128,43,8,108,48,40,108,160,106,129,34,0,32,32,96,6,1,52,0,39,176,96,1,0,4,0,24,0,96,2,128,14,0,48,0,244,110,0,
148,0,29,122,96,248,128,6,0,154,28,128,61,0,5,112,168,54,160,210,2,72,2,16,0,64,130,81,184,3,208,0,118,241,0,6,0,24,0,128,34,160,101,15,168,33,128,91,0,132,8,38,9,130,160,176,172,26,130,192,172,170,11,33,
200,6,200,0,192,106,0,80,3,80,92,96,233,102,8,56,49,77,110,153,16,33,130,20,0,136,250,0,32,34,135,224,63,32,3,3,72,193,220,80,1,80,139,128,12,0,160,6,0,40,1,64,10,0,96,2,1,36,22,96,4,0,48,13,
0,48,8,64,18,130,88,74,192,23,0,176,25,192,16,4,112,28,101,212,55,8,126,0,84,0,22,140,32,113,0,216,3,208,0,127,104,128,6,0,32,2,192,1,128,10,94,50,34,128,29,0,6,1,158,110,64,0,162,40,2,80,0,96,
26,0,9,155,136,0,84,82,1,212,0,45,188,64,1,128,10,0,24,0,128,2,128,6,0,32,0,128,2,128,10,0,56,0,192,3,162,40,2,208,0,96,26,128,11,155,136,0,64,10,0,24,4,208,0,159,104,128,6,0,32,0,128,3,
0,6,0,40,0,224,3,162,40,0,208,0,57,240,162,72,1,208,0,121,217,0,2,1,24,14,128,69,0,9,94,144,60,192,3,128,10,0,58,20,128,0,128,8,3,160,39,64,1,215,170,15,32,0,96,2,128,76,0,48,0,192,3,0,
12,0,48,0,192,11,32,6,0,16,0,128,3,128,12,1,169,120,224,58,3,20,0,21,150,128,11,31,72,0,48,0,128,2,128,12,0,40,0,160,2,128,12,0,48,0,128,2,0,10,0,48,0,227,89,128,14,0,56,8,199,35,156,110,
1,56,33,128,73,133,66,200,153,82,165,171,184,240,3,160,17,64,1,217,68,126,32,24,224,11,138,236,4,144,0,177,81,0,232,1,80,0,85,232,165,132,3,160,43,96,1,64,1,0,2,0,6,0,16,0,32,0,80,0,160,1,128,83,
233,197,0,12,0,24,0,48,0,112,0,224,2,0,4,1,87,3,78,0,220,21,56,14,128,21,0,5,94,138,88,64,58,0,54,0,7,117,136,14,128,13,0,3,93,8,14,128,21,128,2,137,162,1,136,7,64,6,192,0,242,161,1,208,
4,176,0,144,224,192,26,31,193,5,68,3,160,5,96,0,161,192,164,210,1,208,2,176,0,80,224,145,88,128,232,1,88,0,40,112,72,172,64,116,0,172,0,22,57,32,84,32,58,0,180,0,29,148,68,2,128,104,121,11,8,160,58,0,
180,0,30,0,64,0,128,42,0,170,40,128,58,0,116,0,22,36,72,137,21,68,3,160,5,96,0,161,193,36,209,3,103,0,0,0,0,128,0,0,0,193,220,73,119,47,5,216,187,1,84,0,8,0,2,0,136,0,6,0,1,37,228,188,
23,98,236,48,5,68,0,4,0,0,146,244,94,11,217,118,2,32,0,40,0,6,151,194,250,93,139,176,89,16,0,24,0,3,75,241,120,47,229,216,76,72,128,0,232,204,18,96,11,193,129,46,193,84,64,0,128,0,9,0,5,224,187,23,
97,40,128,0,5,0,0,73,130,47,6,12,187,1,16,0,45,23,98,76,33,120,48,165,216,42,136,0,25,77,3,38,24,195,151,99,16,69,90,5,80,3,147,163,142,68,80,168,1,209,199,34,48,149,64,14,142,57,17,194,160,7,71,28,
137,1,80,3,163,142,68,160,168,1,209,199,34,89,85,84,1,84,232,227,145,53,10,170,0,170,10,167,71,28,137,200,80,80,5,80,85,58,56,228,79,74,170,128,42,168,42,157,28,114,40,17,85,84,0,232,227,145,76,138,170,160,7,71,
28,138,131,85,80,3,163,142,69,82,42,128,42,157,28,114,43,37,85,64,21,84,21,78,142,57,21,206,170,160,10,160,7,71,28,139,9,85,80,5,80,5,83,163,142,69,145,168,2,169,209,199,34,208,148,21,78,142,57,23,66,10,167,71,
28,139,198,85,80,5,0,58,56,228,98,0,1,209,199,35,32,148,21,78,142,57,25,68,160,170,228,248,211,18,133,85,85,85,85,87,55,198,177,196,42,170,170,170,170,213,189,198,190,9,84,2,173,238,53,252,74,160,21,111,113,176,35,85,
80,10,183,184,216,49,170,168,5,91,220,108,32,149,64,42,222,227,97,134,170,160,29,226,31,115,99,0,80,14,241,15,185,193,42,128,119,136,125,206,133,64,59,196,62,231,130,160,29,226,31,116,1,80,14,241,15,186,18,170,168,2,175,120,
135,221,16,65,87,188,67,238,141,10,170,0,170,10,189,226,31,116,137,80,80,5,85,5,94,241,15,186,84,170,168,2,170,130,175,120,135,221,49,21,85,64,59,196,62,234,72,170,170,1,222,33,247,84,53,85,0,239,16,251,171,34,168,2,
175,120,135,221,98,85,84,1,85,65,87,188,67,238,180,234,170,0,170,1,222,33,247,92,149,85,0,85,0,85,239,16,251,175,26,128,42,247,136,125,216,9,65,87,188,67,238,204,32,171,222,33,247,104,101,85,0,80,14,241,15,187,128,0,
119,136,125,221,9,65,87,188,67,238,236,74,10,189,226,31,119,134,80,85,0,85,239,16,251,190,58,170,130,170,128,0,7,0,0,73,137,47,5,216,187,0,0,0,60,0,2,76,81,139,49,133,216,96,168,170,0,32,32,1,38,52,188,23,
98,236,22,0,0,11,0,0,0,37,2,168,0,0,1,48,21,64,0,0,9,192,170,0,0,39,156,5,80,0,1,60,240,42,128,0,9,232,1,84,0,0,79,68,10,160,0,2,122,160,85,0,0,19,238,2,168,0,0,188,96,21,64,0,
6,79,128,170,0,34,0,1,38,56,188,23,98,236,0,0,1,52,68,9,49,229,224,187,23,96,42,128,10,34,32,73,144,47,5,216,187,1,84,0,85,17,2,76,137,120,46,197,216,42,0,0,44,136,129,38,72,188,23,98,236,21,0,0,
23,68,64,147,38,94,11,177,118,18,168,0,0,194,34,4,153,66,240,93,139,176,149,64,0,6,81,16,36,202,151,130,236,101,132,170,0,0,52,136,129,38,92,188,23,99,48,5,80,1,180,68,9,51,37,224,187,25,160,42,128,14,34,32,
73,155,47,5,216,187,1,84,0,117,17,2,76,225,120,46,197,216,10,160,3,200,170,18,103,75,193,118,51,192,85,0,31,68,64,144,0,94,11,177,118,10,162,0,16,34,100,73,159,47,5,216,187,9,65,84,0,133,17,2,77,1,120,46,
197,216,10,160,4,72,136,18,0,11,193,118,46,192,85,0,35,68,64,128,42,128,18,34,32,64,21,64,9,81,16,32,10,160,4,200,136,16,21,0,0,39,4,64,147,66,94,11,177,118,13,128,0,20,193,220,73,162,47,5,216,187,1,84,
0,170,14,226,77,25,120,46,197,216,10,160,5,112,119,18,105,13,41,118,46,195,85,16,0,2,200,59,137,52,197,224,187,23,96,42,128,22,193,220,72,0,47,5,216,187,9,84,0,0,186,14,226,77,57,120,46,197,216,10,160,6,16,119,
18,0,11,193,118,46,192,85,0,49,131,184,144,0,94,11,177,118,2,168,1,148,29,196,154,130,240,93,141,72,149,64,0,12,224,238,36,0,23,130,236,93,128,170,0,105,55,113,38,168,188,23,98,236,53,80,85,0,3,0,0,0,79,18,
168,0,0,0,2,136,84,0,0,0,1,72,74,160,0,6,208,34,134,106,203,193,118,53,131,85,5,80,3,120,42,201,53,165,224,187,26,224,42,128,28,0,0,73,175,47,5,216,187,0,0,0,230,0,2,77,129,120,46,197,216,106,178,170,
0,119,3,65,38,196,217,23,98,236,53,80,85,0,60,128,0,144,0,94,11,177,118,2,168,1,236,0,16,155,51,104,93,139,176,213,84,0,0,248,0,2,77,169,182,46,197,216,74,160,0,7,224,0,18,109,203,193,118,46,194,85,0,0,
64,0,0,144,0,94,11,177,118,26,170,128,0,32,192,1,137,184,55,37,216,187,1,84,1,10,0,12,77,209,187,46,197,216,10,160,8,112,0,114,111,11,193,118,46,192,85,0,68,128,0,147,122,94,11,177,118,26,170,128,0,34,192,0,
64,21,64,17,160,0,228,223,23,130,236,111,192,170,0,142,32,1,231,4,225,28,50,236,38,1,16,2,0,0,0,0,176,0,0,0,0,13,129,84,0,0,0,152,0,0,0,0,4,224,0,0,0,0,40,0,0,0,0,1,72,80,0,0,
0,0,184,10,160,0,0,5,224,85,0,0,19,155,2,168,0,0,156,224,21,64,0,4,248,192,170,0,0,39,212,5,80,0,1,62,192,42,128,0,10,2,1,84,0,0,80,20,10,160,0,2,188,224,68,0,0,22,2,2,168,0,0,176,
24,17,0,0,5,129,0,136,0,0,45,124,0,0,0,1,107,240,0,0,0,11,97,1,16,0,0,91,40,8,128,0,2,227,64,85,0,0,23,27,2,168,0,0,190,0,0,0,0,6,9,0,0,0,0,48,88,16,68,0,0,24,46,0,
0,0,0,195,56,21,64,0,6,74,128,0,0,0,50,86,0,0,4,129,128,15,56,133,224,187,23,97,177,0,136,1,0,0,0,0,88,0,0,0,0,6,192,170,0,0,0,76,0,0,0,0,2,112,0,0,0,0,20,0,0,0,0,0,
164,40,0,0,0,0,92,5,80,0,0,2,240,42,128,0,9,205,129,84,0,0,78,112,10,160,0,2,124,96,85,0,0,19,234,2,168,0,0,159,96,21,64,0,5,1,0,170,0,0,40,10,5,80,0,1,94,112,34,0,0,11,1,1,
84,0,0,88,12,8,128,0,2,192,128,68,0,0,22,190,0,0,0,0,181,248,0,0,0,5,176,128,136,0,0,45,148,4,64,0,1,113,160,42,128,0,11,141,129,84,0,0,95,0,0,0,0,3,4,128,0,0,0,24,44,8,34,0,
0,12,23,0,0,0,0,97,156,10,160,0,3,37,64,0,0,0,25,43,0,0,2,74,51,4,156,82,240,93,139,176,21,64,18,128,0,36,0,23,130,236,93,128,170,0,150,0,1,1,85,0,4,216,0,9,0,5,224,187,23,96,42,128,
39,64,0,72,0,47,5,216,187,1,84,1,62,0,2,78,49,120,46,197,216,138,170,160,0,10,16,0,18,113,203,193,118,46,192,85,0,81,128,2,147,146,114,139,177,203,26,170,128,0,41,64,0,137,204,47,5,216,187,17,85,84,0,1,
78,0,2,78,105,120,46,197,216,10,160,10,144,0,18,0,11,193,118,46,192,85,0,86,128,0,147,156,94,11,177,118,2,168,2,188,0,4,156,242,240,93,142,129,85,85,65,84,1,98,0,2,78,137,210,46,197,216,170,170,160,170,0,179,
0,1,32,0,188,23,98,236,101,85,85,5,80,5,168,0,9,0,5,224,187,23,99,42,170,168,42,128,45,192,0,65,85,85,65,84,1,114,0,2,10,170,170,10,160,11,176,0,16,101,85,85,5,80,5,232,0,9,0,5,224,187,23,99,
42,170,168,42,128,47,192,0,73,211,47,5,216,187,21,85,84,21,64,24,32,0,36,0,23,130,236,93,140,170,170,160,170,0,195,0,1,6,85,85,80,85,0,98,128,0,147,168,94,11,177,118,42,170,168,42,128,49,128,0,73,213,47,5,
216,187,17,85,65,84,1,146,0,2,78,177,120,46,197,216,10,160,12,176,0,16,5,80,6,104,0,8,2,168,3,60,0,4,157,114,240,93,139,176,21,64,26,32,0,36,0,23,130,236,93,128,170,0,211,0,1,0,85,0,106,128,0,144,
0,94,11,177,118,2,168,3,92,0,4,1,84,1,182,0,2,64,1,120,46,197,216,10,160,13,208,0,18,0,11,193,118,46,192,85,0,111,128,0,147,176,94,11,177,217,2,168,3,132,0,4,157,162,240,93,139,176,21,64,28,96,0,36,
237,151,130,236,119,0,170,0,229,0,1,39,116,188,23,99,188,5,80,7,56,0,9,0,5,224,187,29,240,42,128,58,64,0,64,21,64,29,96,0,36,0,23,130,236,93,128,170,0,237,0,1,0,85,0,119,128,0,128,42,128,60,64,0,
72,0,47,5,216,187,1,84,1,230,0,2,79,1,120,46,197,216,10,160,15,80,0,18,0,11,193,118,46,192,85,0,123,128,0,129,170,168,0,3,228,0,4,158,19,196,93,139,176,21,64,31,160,0,36,0,23,130,236,93,128,170,0,255,
0,1,39,140,188,23,98,236,5,80,8,8,0,9,60,135,148,187,30,96,42,128,64,192,0,73,231,61,5,216,244,129,84,2,10,0,2,79,81,120,46,199,172,10,160,16,112,0,18,123,15,105,118,61,192,85,0,132,128,0,147,222,124,11,
177,241,2,168,4,44,0,4,159,35,230,93,143,160,21,64,33,160,0,36,250,151,130,236,93,128,170,1,15,0,1,32,0,188,23,98,236,5,80,8,136,0,9,62,197,224,187,31,112,42,128,68,192,0,73,248,47,5,216,187,1,84,2,42,
0,2,64,1,120,46,197,216,10,160,17,112,0,18,0,11,193,118,46,192,85,0,140,128,0,144,0,94,11,177,118,2,168,4,108,0,4,128,2,240,93,139,176,21,64,35,160,0,36,252,159,162,236,93,128,170,1,31,0,1,32,0,188,23,
98,236,5,80,9,8,0,9,63,101,224,187,23,96,42,128,72,192,0,137,252,47,5,216,187,1,84,2,74,0,2,79,233,120,46,197,216,10,160,18,112,0,16,5,80,9,72,0,9,63,197,224,187,23,96,42,128,74,192,0,64,21,64,37,
160,0,32,10,160,18,240,0,16,5,80,9,136,0,8,2,168,4,212,0,4,128,2,240,93,139,176,21,64,38,224,0,36,0,23,130,236,93,128,170,1,57,0,1,32,0,188,23,98,236,5,80,9,216,0,9,0,5,224,187,23,96,42,128,
79,64,0,64,21,64,39,224,0,32,10,160,20,16,0,16,5,80,10,24,0,8,2,168,5,20,0,4,1,84,2,142,0,2,0,170,1,73,0,1,32,0,188,23,98,236,5,80,10,88,0,9,0,5,224,187,23,96,42,128,83,64,0,72,
0,47,5,216,187,1,84,2,158,0,2,79,249,120,46,197,216,10,160,21,16,0,18,128,11,193,118,46,192,85,0,169,128,1,20,2,94,11,177,118,2,168,5,84,0,4,160,34,240,93,144,24,21,64,42,224,0,37,2,23,130,236,93,128,
170,1,89,0,1,40,20,188,23,98,236,5,80,10,216,0,9,64,197,224,187,23,96,42,128,87,64,0,74,7,47,5,216,187,1,84,2,190,0,2,80,65,120,46,197,216,10,160,22,16,0,18,130,80,81,118,46,192,85,0,177,128,0,148,
22,94,11,178,12,2,168,5,148,0,4,128,2,240,93,139,176,21,64,44,224,0,37,6,151,130,236,93,128,170,1,105,0,1,40,56,188,23,98,236,5,80,11,88,0,8,2,168,5,180,0,4,128,2,240,93,139,176,21,64,45,224,0,37,
7,151,130,236,93,128,170,1,113,0,1,40,64,188,23,98,236,5,80,11,152,0,9,0,5,224,187,23,96,42,128,93,64,0,74,17,47,5,216,187,1,84,2,238,0,2,64,1,120,46,197,216,10,160,23,144,0,18,132,139,193,118,46,192,
85,0,189,128,0,128,42,128,95,64,0,74,19,47,5,216,187,1,84,2,254,0,2,64,1,120,46,197,216,10,160,24,80,0,18,133,11,193,118,46,192,85,0,195,128,0,148,42,94,11,177,118,2,168,6,36,0,4,161,98,240,93,139,176,
21,64,49,96,0,37,11,151,130,236,93,128,170,1,141,0,1,40,96,188,23,98,236,5,80,12,120,0,9,67,40,104,187,23,96,42,128,100,64,0,72,0,47,5,216,187,1,84,3,38,0,2,64,1,120,46,197,216,10,160,25,80,0,16,
5,80,12,184,0,9,0,5,224,187,23,96,42,128,102,64,0,72,0,47,5,216,187,1,84,3,54,0,2,64,1,120,46,197,216,10,160,25,240,0,18,0,11,193,118,46,192,85,0,208,128,0,144,0,94,11,177,118,2,168,6,140,0,4,
128,2,240,93,139,176,21,64,52,160,0,32,10,160,26,112,0,16,5,80,13,72,0,8,2,168,6,172,0,4,1,84,3,90,0,2,0,170,1,175,0,1,0,85,0,218,0,0,144,0,94,11,177,118,0,0,6,216,0,4,128,2,240,93,
139,176,0,0,55,0,0,32,10,160,27,160,0,16,5,80,14,0,0,9,67,101,224,187,23,96,42,128,112,128,0,72,0,47,5,216,187,1,84,3,142,0,8,64,1,120,46,197,216,10,160,28,128,0,18,0,11,193,118,46,192,85,0,229,
128,2,16,0,94,11,177,118,2,168,7,52,0,16,128,2,240,93,139,176,21,64,57,224,0,128,10,160,29,16,0,66,0,11,193,118,46,192,85,0,233,128,2,16,0,94,11,177,118,2,168,7,84,0,16,128,2,240,93,139,176,21,64,58,
224,0,132,0,23,130,236,93,128,170,1,217,0,4,0,85,0,237,128,2,16,0,94,11,177,118,2,168,7,116,0,16,1,84,3,190,0,8,64,1,120,46,197,216,10,160,30,16,0,64,5,80,15,24,0,33,0,5,224,187,23,96,42,128,
121,64,1,0,21,64,61,96,0,37,14,23,130,236,93,132,171,14,1,236,0,1,40,116,188,23,98,236,39,112,0,15,112,0,9,67,197,224,187,23,96,184,0,7,194,4,68,161,244,64,93,145,8,21,64,62,64,0,37,17,34,50,236,93,
128,238,1,244,0,1,40,145,18,151,98,236,53,119,0,0,251,0,0,148,76,94,11,177,118,18,185,184,7,224,0,4,162,114,240,93,139,176,0,0,63,64,0,37,20,23,130,236,93,128,0,1,252,0,1,40,164,188,23,98,236,5,80,15,
240,0,9,69,69,224,187,23,96,0,0,128,0,0,72,0,47,5,216,187,5,64,0,64,64,0,36,0,23,130,236,93,130,160,0,32,112,0,16,5,80,16,64,0,8,2,168,8,44,0,4,1,84,4,26,0,2,0,170,2,15,0,1,32,
0,188,23,98,236,5,80,16,136,0,9,0,5,224,187,23,98,42,168,42,128,132,192,0,65,21,84,21,64,66,160,0,32,138,170,10,160,33,112,0,16,69,85,5,80,16,200,0,8,34,170,130,168,8,108,0,4,128,2,240,93,139,177,21,
84,21,64,67,160,0,32,138,170,10,160,33,240,0,16,69,85,5,80,17,40,0,8,2,168,8,156,0,4,1,84,4,82,0,2,0,170,2,43,0,1,0,85,1,22,128,0,128,42,128,139,192,0,64,21,64,70,0,0,32,10,160,35,32,
0,16,5,80,17,168,0,8,2,168,8,220,0,4,1,84,4,114,0,2,0,170,2,59,0,1,0,85,1,30,128,0,128,42,128,143,128,0,64,21,64,72,0,0,32,10,160,36,112,0,16,5,80,18,72,0,8,2,168,9,44,0,4,1,
84,4,154,0,2,0,170,2,79,0,1,0,85,1,40,128,0,128,42,128,148,128,0,64,21,64,74,128,0,32,10,160,37,112,0,16,5,80,18,200,0,8,2,168,9,104,0,4,1,84,4,184,0,2,0,170,2,95,0,1,0,85,1,48,
128,0,128,42,128,152,192,0,72,0,47,5,216,187,21,85,84,21,64,76,160,0,36,0,23,130,236,93,138,170,170,10,160,38,112,0,16,101,85,85,5,80,19,72,0,8,50,170,170,130,168,9,172,0,4,21,85,84,21,64,77,160,0,32,
170,170,160,170,2,111,0,1,6,85,85,80,85,1,56,128,0,131,42,170,168,42,128,156,192,0,74,43,47,5,216,187,21,85,84,21,64,78,160,0,32,202,170,170,10,160,39,112,0,16,101,85,85,5,80,19,200,0,9,0,5,224,187,23,
96,42,128,158,128,0,64,0,0,79,160,0,32,10,160,39,224,0,16,5,80,20,8,0,8,42,170,168,42,128,160,192,0,64,21,64,80,145,16,32,10,160,40,112,119,16,37,80,0,20,72,0,8,2,168,10,44,0,4,1,84,5,26,0,
2,0,170,2,142,136,129,0,85,1,72,128,0,128,42,128,164,128,0,64,21,64,82,128,0,37,22,23,132,90,93,128,136,2,150,32,1,32,0,188,23,98,236,38,5,80,0,0,20,193,0,9,0,5,224,187,23,97,48,42,128,0,0,166,
192,0,72,0,47,5,216,187,1,84,5,58,0,2,64,1,120,46,197,216,10,160,41,240,0,18,0,11,193,118,46,192,85,1,80,128,0,144,0,94,11,177,118,2,168,10,140,0,4,128,2,240,93,139,176,21,64,84,160,0,36,0,23,130,
236,93,128,170,2,167,0,1,32,0,188,23,98,236,5,80,21,72,0,8,2,168,10,172,0,4,1,84,5,90,0,2,64,1,120,46,197,216,138,170,10,160,42,240,0,16,5,80,21,136,0,8,2,168,10,204,0,4,128,2,240,93,139,176,
21,64,86,160,0,36,0,23,130,236,93,128,170,2,183,0,1,32,0,188,23,98,236,5,80,21,200,0,9,0,5,224,187,23,96,42,128,174,192,0,72,0,47,5,216,187,17,85,65,84,5,122,0,2,64,1,120,46,197,216,138,170,10,160,
43,240,0,18,0,11,193,118,46,196,85,80,85,1,96,128,0,130,42,168,42,128,176,192,0,65,21,84,21,64,88,160,0,36,0,23,130,236,93,136,170,160,170,2,199,0,1,4,85,80,85,1,100,128,0,130,42,168,42,128,178,192,0,72,
0,47,5,216,187,17,85,65,84,5,154,0,2,64,1,120,46,197,216,138,170,10,160,44,240,0,18,0,11,193,118,46,196,85,80,85,1,104,128,0,144,0,94,11,177,118,34,170,130,168,11,76,0,4,128,2,240,93,139,177,21,84,21,64,
90,160,0,32,138,170,10,160,45,112,0,16,69,85,5,80,22,200,0,8,34,170,130,168,11,108,0,4,1,84,5,186,0,2,0,170,3,33,0,1,32,0,188,23,98,236,5,80,25,24,0,8,2,168,12,148,0,4,128,2,240,93,139,176,
21,64,100,224,0,32,10,162,8,16,0,16,5,81,4,24,0,8,2,168,130,20,0,4,1,84,65,13,17,2,64,1,120,46,197,216,10,162,8,144,0,18,0,11,193,118,46,197,85,85,5,81,4,80,0,9,0,5,224,187,23,98,42,168,
42,136,35,64,0,72,0,47,5,216,187,1,84,65,86,0,2,64,1,120,46,197,216,74,160,2,10,192,0,18,0,11,193,118,46,194,84,85,16,87,128,0,144,0,94,11,177,118,2,168,130,196,0,4,128,2,240,93,139,176,21,68,22,64,
0,36,0,23,130,236,93,128,170,32,180,0,1,32,0,188,23,98,236,0,1,5,228,68,9,0,5,224,187,23,97,40,42,136,160,0,0,64,0,4,80,81,50,36,0,23,130,236,93,130,160,2,40,80,52,18,0,11,193,118,46,195,85,5,
81,20,56,0,9,69,197,224,187,23,96,42,136,162,64,0,64,21,68,81,96,0,32,10,162,40,208,0,16,5,81,20,120,0,8,2,168,138,68,0,4,1,84,69,38,0,2,8,170,170,0,34,148,0,1,0,85,17,75,128,0,128,42,136,
166,64,0,64,21,68,83,96,0,32,10,162,41,208,0,16,5,81,20,248,0,8,2,168,138,132,0,4,1,84,69,70,154,2,64,1,120,46,197,216,138,180,10,160,7,39,71,28,136,161,80,3,163,142,68,97,42,128,29,28,114,35,133,64,
14,142,57,18,2,160,7,71,28,137,65,80,3,163,142,68,178,170,168,2,169,209,199,34,106,21,84,1,84,21,78,142,57,19,144,160,160,10,160,170,116,113,200,158,149,85,0,85,80,85,58,56,228,80,34,170,168,1,209,199,34,153,21,85,
64,14,142,57,21,6,170,160,7,71,28,138,164,85,0,85,58,56,228,86,74,170,128,42,168,42,157,28,114,43,157,85,64,21,64,14,142,57,22,18,170,160,10,160,10,167,71,28,139,35,80,5,83,163,142,69,161,40,42,157,28,114,46,132,
21,78,142,57,23,140,170,160,10,0,116,113,200,196,0,3,163,142,70,65,40,42,157,28,114,50,137,65,85,201,241,166,37,10,170,170,170,170,174,111,141,99,136,85,85,85,85,85,171,123,141,124,18,168,5,91,220,107,248,149,64,42,222,227,
96,70,170,160,21,111,113,176,99,85,80,10,183,184,216,65,42,128,85,189,198,195,13,85,64,59,196,62,230,198,0,160,29,226,31,115,130,85,0,239,16,251,157,10,128,119,136,125,207,5,64,59,196,62,232,2,160,29,226,31,116,37,85,80,
5,94,241,15,186,32,130,175,120,135,221,26,21,84,1,84,21,123,196,62,233,18,160,160,10,170,10,189,226,31,116,169,85,80,5,85,5,94,241,15,186,98,42,170,128,119,136,125,212,145,85,84,3,188,67,238,168,106,170,1,222,33,247,86,
69,80,5,94,241,15,186,196,170,168,2,170,130,175,120,135,221,105,213,84,1,84,3,188,67,238,185,42,170,0,170,0,171,222,33,247,94,53,0,85,239,16,251,176,18,130,175,120,135,221,152,65,87,188,67,238,208,202,170,0,160,29,226,31,
119,0,0,239,16,251,186,18,130,175,120,135,221,216,148,21,123,196,62,239,12,160,170,0,171,222,33,247,124,117,85,5,85,0,17,82,128,0,132,170,170,170,170,168,0,138,232,0,4,162,242,240,93,139,176,21,68,87,128,0,36,0,23,130,
236,93,128,170,34,191,0,1,0,85,17,96,0,0,144,0,94,11,177,118,0,0,139,8,0,4,128,2,240,93,139,176,0,4,88,160,0,32,138,170,160,2,44,112,0,16,69,85,80,1,22,72,0,8,34,170,168,0,139,44,0,4,21,85,
85,64,4,89,160,0,32,170,170,170,0,34,207,0,1,5,85,85,80,1,22,132,68,8,2,168,139,76,0,4,21,85,85,64,4,90,128,0,32,138,170,160,2,45,112,0,16,85,85,85,0,17,108,128,0,128,42,136,182,193,220,64,21,68,
91,160,238,32,10,162,45,240,0,16,5,81,23,132,68,9,70,5,224,187,23,96,42,136,188,128,0,74,49,47,5,216,187,1,84,69,232,0,2,0,170,34,246,0,1,0,85,17,124,0,0,144,0,94,11,177,118,2,168,139,236,0,4,163,
34,240,93,139,176,21,68,95,224,0,37,25,151,130,236,93,128,170,35,1,0,1,32,0,188,23,98,236,5,81,24,24,0,8,2,168,140,20,0,4,1,84,70,14,0,2,0,170,35,35,0,1,0,85,17,148,128,0,128,42,136,202,192,0,
64,21,68,101,160,0,32,10,162,50,240,0,16,5,81,27,200,0,8,2,168,141,236,0,4,1,84,70,250,0,2,0,170,39,17,0,1,4,85,80,85,19,137,128,0,130,42,168,42,137,197,64,0,65,21,84,21,68,226,224,0,32,138,170,
10,162,113,144,0,16,69,85,5,81,56,216,0,8,34,170,130,168,156,116,0,4,17,85,65,84,78,62,0,2,8,170,160,170,39,39,0,1,0,85,19,148,128,0,128,42,137,224,64,0,64,21,68,244,160,0,32,10,162,122,96,0,16,5,
81,61,68,68,8,2,168,158,180,0,4,1,84,79,138,0,2,0,170,39,219,0,1,0,85,19,239,67,184,128,170,32,159,130,29,196,5,81,4,253,160,0,32,10,162,126,240,0,16,5,81,63,180,68,9,0,5,224,187,23,96,168,0,159,
252,0,4,128,2,240,93,139,176,21,69,0,64,0,32,10,162,128,208,0,16,5,81,64,113,128,8,10,128,0,10,128,0,0,13,129,84,0,0,0,164,40,0,0,0,0,92,5,80,0,0,2,240,42,128,0,9,205,129,84,0,0,78,112,
10,160,0,2,124,96,85,0,0,19,234,2,168,0,0,159,96,21,64,0,5,1,0,170,0,0,40,10,5,80,0,1,94,112,34,0,0,11,1,1,84,0,0,88,12,8,128,0,2,192,128,68,0,0,22,194,2,32,0,0,182,80,17,0,
0,5,198,128,170,0,0,46,54,5,80,0,1,130,192,130,32,0,0,195,56,21,69,2,96,238,37,26,23,130,236,93,128,170,40,55,7,113,2,85,0,20,28,131,184,129,42,128,10,19,64,0,64,21,69,9,224,0,32,10,162,144,32,0,
16,5,81,72,32,0,8,2,168,164,24,0,4,1,84,82,18,0,2,0,170,41,11,0,1,0,85,20,134,128,0,128,42,138,67,192,0,64,21,69,34,0,0,32,10,162,145,48,0,16,5,81,72,168,0,8,2,168,164,88,0,4,1,84,
82,48,0,2,64,1,120,46,197,216,10,162,145,160,0,16,5,81,72,224,0,8,2,168,164,120,0,4,1,84,82,64,0,2,64,1,120,46,197,216,10,162,146,48,0,16,5,81,73,32,0,8,2,168,164,156,0,4,1,84,82,82,0,2,
0,170,41,43,0,1,0,85,20,150,128,0,144,0,94,11,177,118,2,168,164,188,0,4,1,84,82,98,0,2,0,170,41,51,0,1,0,85,20,154,128,0,128,42,138,77,192,0,64,21,69,39,32,0,32,10,162,147,176,0,18,0,11,193,
118,46,192,85,20,158,128,0,128,42,138,79,128,0,72,0,47,5,216,187,1,84,82,128,0,2,0,170,41,66,136,129,32,0,188,23,98,236,5,81,74,56,0,8,58,170,170,168,42,138,84,34,32,64,21,69,42,96,0,33,138,170,170,170,
170,170,160,2,149,64,0,16,5,81,74,176,0,8,2,168,165,100,0,4,61,85,85,85,85,85,85,85,64,5,43,96,0,32,10,162,149,192,0,18,0,11,193,118,46,192,85,20,175,0,0,144,0,94,11,177,118,2,168,165,132,0,4,1,
84,82,204,0,2,0,170,41,105,0,1,0,85,20,181,128,0,128,42,138,91,64,0,65,21,85,64,5,45,192,0,32,106,170,0,41,112,0,1,0,85,20,185,0,0,128,42,138,93,0,0,64,21,69,46,224,0,32,10,162,151,144,0,16,
5,81,75,208,0,8,2,168,165,240,0,4,1,84,82,252,0,2,0,170,41,128,0,1,0,85,20,193,68,64,128,42,138,97,0,0,64,21,69,48,192,0,32,10,162,152,128,0,16,5,81,76,80,0,8,2,168,166,48,0,4,1,84,83,
28,0,2,0,170,41,145,0,1,0,85,20,201,0,0,128,42,138,101,64,0,64,21,69,50,224,0,32,10,162,153,144,0,16,5,81,76,216,0,8,2,168,166,116,0,4,1,84,83,62,0,2,0,170,41,161,0,1,0,85,20,209,128,0,
128,42,138,105,64,0,64,21,69,52,224,0,32,10,162,154,144,0,16,5,81,77,88,0,8,2,168,166,180,0,4,128,2,240,93,139,176,21,69,53,192,0,36,0,23,130,236,93,128,0,41,176,0,1,32,0,188,23,98,236,0,1,77,144,
0,9,0,5,224,187,23,96,42,138,109,0,0,64,21,69,54,192,0,32,10,162,155,144,0,16,5,81,77,212,68,9,70,165,224,187,35,96,42,138,112,0,0,72,0,47,5,216,187,1,84,83,134,0,2,0,170,41,197,0,1,0,85,20,
227,128,0,128,42,138,114,64,0,64,21,69,57,96,0,32,10,162,156,208,0,16,5,81,78,120,0,8,2,168,167,68,0,4,1,84,83,185,17,2,0,170,41,223,0,1,5,85,85,80,1,79,0,0,8,34,170,168,0,167,140,0,4,1,
84,83,202,0,2,0,170,41,232,0,1,0,0,20,245,0,0,128,0,10,123,64,0,65,21,84,21,69,61,224,0,32,170,170,170,0,41,240,0,1,3,85,80,1,79,152,0,8,2,168,167,210,34,4,1,84,83,237,17,2,0,170,41,249,
0,1,0,85,20,253,128,0,128,42,138,127,64,0,64,21,69,63,224,0,32,10,162,160,16,0,16,5,81,80,24,0,8,2,168,168,20,0,4,1,84,84,14,0,2,0,170,42,8,0,1,32,0,188,23,98,236,0,1,80,88,0,8,2,
168,168,52,0,4,1,84,84,34,0,2,0,170,42,29,0,1,0,85,21,15,128,0,128,42,138,136,64,0,64,21,69,68,96,0,32,10,162,162,80,0,16,5,81,81,56,0,8,2,168,168,164,0,4,1,84,84,84,0,2,0,0,42,45,
0,1,6,85,85,85,0,21,51,128,0,128,42,138,154,64,0,64,21,69,77,96,0,32,10,162,166,208,0,16,5,81,83,120,0,8,2,168,169,196,0,4,1,84,84,230,0,2,0,170,42,117,0,1,0,85,21,59,128,0,128,42,138,158,
64,0,64,21,69,79,96,0,32,10,162,167,208,0,16,5,81,83,248,0,8,2,168,174,28,0,4,128,2,240,93,139,176,21,69,113,32,0,32,10,162,184,176,0,16,5,81,92,104,0,9,0,5,224,187,23,96,42,138,227,192,0,74,55,
47,5,216,187,1,84,87,32,0,2,64,1,120,46,197,216,10,162,185,48,0,16,5,81,92,160,0,8,2,168,174,100,0,4,1,84,87,52,0,2,0,170,43,163,0,1,0,85,21,210,128,0,128,42,138,233,192,0,64,21,69,117,32,0,
32,10,162,186,176,0,16,5,81,93,104,0,8,2,168,174,188,0,4,1,84,87,98,0,2,0,170,43,179,0,1,0,85,21,218,128,0,128,42,138,237,192,0,64,21,69,119,32,0,32,10,162,187,176,0,16,5,81,93,232,0,8,2,168,
175,4,29,196,128,2,240,93,139,176,21,69,120,96,0,36,0,23,130,236,93,128,170,43,210,128,1,1,84,65,94,168,0,8,34,170,170,32,175,92,0,4,1,84,87,186,0,2,0,170,43,223,0,1,0,85,21,254,0,0,128,42,138,255,
192,0,64,21,69,128,4,0,36,0,23,130,236,93,132,192,136,0,0,44,2,48,1,3,98,4,64,0,1,100,56,0,8,2,168,178,34,34,4,1,84,89,21,17,2,0,170,44,140,136,129,0,85,22,71,68,64,128,42,139,36,34,32,64,
21,69,146,81,16,32,10,162,201,72,136,16,5,81,100,180,68,8,2,168,178,98,34,4,1,84,89,53,17,2,0,170,44,156,136,129,0,85,22,79,68,64,128,42,139,40,34,32,64,21,69,148,96,0,32,10,162,202,80,0,16,5,81,101,
56,0,8,2,168,178,164,0,4,1,84,89,86,0,2,0,170,44,173,0,1,0,85,22,87,128,0,128,42,139,44,64,0,64,21,69,150,96,0,32,10,162,203,80,0,16,5,81,101,184,0,8,2,168,178,228,0,4,1,84,89,118,0,2,
0,170,44,189,0,1,0,85,22,95,128,0,128,42,139,48,64,0,64,21,69,152,96,0,32,10,162,204,80,0,16,5,81,102,56,0,8,2,168,179,36,0,4,1,84,89,150,0,2,0,170,44,205,0,1,0,85,22,103,128,0,128,42,139,
52,64,0,64,21,69,154,96,0,32,10,162,205,80,0,16,5,81,102,184,0,8,2,168,179,100,0,4,1,84,89,182,0,2,0,170,44,221,0,1,0,85,22,111,128,0,128,42,139,56,64,0,64,21,69,156,96,0,32,10,162,206,80,0,
16,5,81,103,56,0,8,2,168,179,164,0,4,1,84,89,214,0,2,0,170,44,237,0,1,0,85,22,119,128,0,128,42,139,60,64,0,64,21,69,158,96,0,32,10,162,207,80,0,16,5,81,103,184,0,8,2,168,179,228,0,4,1,84,
89,246,0,2,0,170,44,253,0,1,0,85,22,127,128,0,128,42,139,64,64,0,64,21,69,160,96,0,32,10,162,208,80,0,16,5,81,104,56,0,8,2,168,180,36,0,4,1,84,90,22,0,2,0,170,45,13,0,1,0,85,22,135,128,
0,128,42,139,68,64,0,64,21,69,162,96,0,32,10,162,209,80,0,16,5,81,104,184,0,8,2,168,180,100,0,4,1,84,90,54,0,2,0,170,45,29,0,1,0,85,22,143,128,0,128,42,139,72,64,0,64,21,69,164,96,0,32,10,
162,210,80,0,16,5,81,105,56,0,8,2,168,180,164,0,4,1,84,90,86,0,2,0,170,45,45,0,1,0,85,22,151,128,0,128,42,139,76,64,0,64,21,69,166,96,0,32,10,162,211,80,0,16,5,81,105,184,0,8,2,168,180,228,
0,4,1,84,90,118,0,2,0,170,45,61,0,1,0,85,22,159,128,0,128,42,139,80,64,0,64,21,69,168,96,0,32,10,162,212,80,0,16,5,81,106,56,0,8,2,168,181,36,0,4,1,84,90,150,0,2,0,170,45,77,0,1,0,
85,22,167,128,0,128,42,139,84,64,0,64,21,69,170,96,0,32,10,162,213,80,0,16,5,81,106,184,0,8,2,168,181,100,0,4,1,84,90,182,0,2,0,170,45,93,0,1,0,85,22,175,128,0,128,42,139,88,64,0,64,21,69,172,
96,0,32,10,162,214,80,0,16,5,81,107,56,0,8,2,168,181,164,0,4,1,84,90,214,0,2,0,170,45,109,0,1,0,85,22,183,128,0,128,42,139,92,64,0,64,21,69,174,160,0,32,10,162,215,112,0,16,5,81,107,192,0,8,
2,168,182,132,0,4,13,85,64,5,180,96,0,32,106,170,0,45,165,0,1,3,85,80,1,109,56,0,8,26,170,128,11,107,64,0,65,85,84,20,0,91,94,0,2,10,170,160,160,2,219,16,0,16,85,85,5,0,22,217,128,0,130,170,
168,40,0,182,212,0,4,21,85,65,64,5,182,224,0,32,170,170,10,0,45,185,0,1,5,85,80,80,1,109,216,0,8,42,170,130,128,11,111,64,0,65,85,84,20,0,91,126,0,2,6,170,160,2,220,16,0,16,53,85,0,22,225,128,
0,129,170,168,0,183,20,0,4,21,85,65,64,5,184,224,0,32,106,170,0,45,201,0,1,3,85,80,1,110,88,0,8,26,170,128,11,115,64,0,64,213,84,0,91,158,0,2,6,170,160,2,221,16,0,16,53,85,0,22,233,128,0,129,
170,168,0,183,84,0,4,13,85,64,5,186,224,0,32,106,170,0,45,217,0,1,3,85,80,1,110,216,0,8,26,170,128,11,119,64,0,64,213,84,0,91,190,0,2,6,170,160,2,222,16,0,16,53,85,0,22,241,128,0,129,170,168,0,
183,148,0,4,13,85,64,5,188,224,0,32,106,170,0,45,233,0,1,3,85,80,1,111,88,0,8,26,170,128,11,123,64,0,64,213,84,0,91,222,0,2,10,170,160,160,2,223,16,0,16,85,85,5,0,22,249,128,0,130,170,168,40,0,
183,212,0,4,21,85,65,64,5,191,192,0,32,0,2,226,232,204,16,5,81,113,132,102,8,2,168,184,202,51,4,1,84,92,142,0,2,6,170,160,2,228,144,0,16,53,85,0,23,37,128,0,129,170,168,0,185,52,0,4,13,85,64,5,
201,224,0,32,106,170,0,46,81,0,1,3,85,80,1,114,152,0,8,26,170,128,11,149,64,0,64,213,84,0,92,174,0,2,6,170,160,2,229,144,0,16,53,85,0,23,45,128,0,129,170,168,0,185,116,0,4,1,84,92,202,0,2,0,
170,46,117,0,1,0,85,23,59,128,0,128,42,139,158,192,0,64,21,69,224,32,0,32,10,162,240,48,0,16,5,81,120,40,0,9,0,5,224,187,23,96,42,139,193,192,0,72,0,47,5,216,187,1,84,94,18,0,2,0,170,47,11,0,
1,0,85,23,134,128,0,128,42,139,195,192,0,72,0,47,5,216,187,1,84,94,34,0,2,64,1,120,46,197,216,10,162,241,48,0,16,5,81,120,168,0,8,2,168,188,92,0,4,1,84,94,50,0,2,0,170,47,27,0,1,0,85,23,
142,128,0,128,42,139,199,192,0,64,21,69,228,32,0,32,10,162,242,112,0,18,0,11,193,118,46,192,85,23,198,68,64,128,168,0,190,80,34,4,1,84,95,44,14,226,0,170,47,152,7,113,0,85,23,208,128,0,128,42,139,242,64,0,
64,21,69,249,96,0,32,10,162,255,192,0,16,5,81,127,240,0,8,2,168,192,12,0,4,1,84,96,78,0,2,6,170,160,3,2,128,0,16,5,81,129,88,0,8,2,168,192,176,0,4,1,84,96,221,17,2,0,170,48,154,0,1,2,
85,0,24,87,0,0,128,42,140,44,0,0,64,21,70,22,64,0,32,10,163,11,64,0,16,5,81,133,176,0,8,2,168,194,236,0,4,25,85,85,84,0,97,138,0,2,0,170,48,201,0,1,0,85,24,104,0,0,128,170,32,195,72,0,
4,17,65,81,84,97,168,0,2,2,160,3,13,112,119,16,37,80,1,134,200,59,136,18,168,0,195,108,29,196,9,84,0,97,186,0,2,0,170,50,3,0,1,4,85,80,85,25,2,128,0,130,42,168,42,140,129,192,0,65,21,84,21,70,
65,32,0,32,138,170,10,163,32,176,0,16,69,85,5,81,144,104,0,8,34,170,130,168,200,60,0,4,17,85,65,84,100,34,0,2,8,170,160,170,50,53,0,1,0,85,25,28,128,0,130,42,168,42,140,142,128,0,64,213,65,84,102,6,
0,2,0,170,51,5,0,1,0,85,25,131,128,0,128,42,141,130,64,0,64,21,70,193,96,0,32,10,163,96,208,0,16,5,80,8,0,6,40,142,240,41,87,233,128,64,76,192,16,69,181,240,16,80,69,31,32,125,193,93,16,163,215,205,
96,172,156,222,16,186,210,208,161,7,121,68,33,11,187,78,193,60,178,158,97,148,179,206,97,163,241,34,241,183,181,142,113,188,239,195,113,233,107,213,81,239,255,94,194,18,23,138,226,44,45,244,2,66,13,53,114,79,127,212,34,124,231,218,
162,222,67,69,163,17,167,72,243,42,223,226,147,69,22,194,195,97,84,74,35,151,50,14,195,176,161,207,227,213,25,104,196,12,184,254,100,82,184,66,100,129,203,216,164,148,224,255,244,172,215,227,52,210,161,42,132,243,184,148,212,251,113,235,
181,36,102,124,101,60,186,158,101,77,5,9,69,95,177,208,213,174,205,172,165,243,19,4,70,22,26,99,54,52,75,102,214,63,149,4,214,130,83,179,214,132,189,238,102,139,79,88,214,246,92,88,183,33,163,7,167,40,79,238,39,69,56,83,
183,76,124,208,119,84,106,143,199,85,162,30,215,100,96,33,23,119,82,148,199,126,20,211,55,180,191,142,103,207,175,109,167,210,130,178,55,211,47,231,8,12,148,255,40,14,245,10,248,42,214,204,168,72,162,128,40,77,14,108,216,86,65,233,
8,105,22,98,24,127,54,151,104,140,86,201,168,153,134,246,216,208,132,60,185,46,59,140,249,166,92,13,41,187,169,115,202,17,44,66,58,44,237,130,58,65,255,39,58,158,94,124,138,208,165,70,106,208,165,190,138,230,172,158,250,239,37,42,
170,247,24,248,75,6,14,60,139,6,127,174,91,24,22,178,59,115,172,218,139,143,67,235,43,146,13,123,219,164,81,76,107,206,235,191,235,236,199,71,76,15,185,88,44,30,33,195,28,52,226,13,124,199,150,35,12,211,237,19,109,18,192,60,
189,41,23,95,61,51,92,145,141,62,47,213,141,68,208,170,13,188,108,40,253,211,205,244,29,236,101,196,46,0,155,112,110,29,106,227,78,86,218,40,190,87,161,87,190,101,38,188,78,132,173,238,110,155,201,92,142,157,197,214,222,182,61,70,
174,183,230,76,238,199,209,164,14,221,75,236,46,237,3,216,190,244,91,78,222,247,39,24,47,129,214,222,191,208,242,219,47,247,24,246,128,25,0,0,0,0,16,0,0,0,2,64,0,0,0,80,0,0,0,11,0,0,0,1,128,0,0,0,
52,0,0,0,7,0,0,0,0,240,0,0,0,32,0,0,0,4,64,0,0,0,144,0,0,0,19,0,0,0,2,128,0,0,0,84,0,0,0,11,0,0,0,1,112,0,0,0,48,0,0,0,6,64,0,0,0,208,0,0,0,27,0,0,
0,3,128,0,0,0,116,0,0,0,15,0,0,0,1,240,0,0,0,64,0,0,0,8,64,0,0,1,16,0,0,0,35,0,0,0,4,128,0,0,0,148,0,0,0,19,0,0,0,2,112,0,0,0,80,0,0,0,10,64,0,0,1,80,
0,0,0,43,0,0,0,5,128,0,0,0,180,0,0,0,23,0,0,0,2,240,0,0,0,96,0,0,0,12,64,0,0,1,144,0,0,0,52,0,0,0,6,224,0,0,0,224,0,0,0,28,128,0,0,3,160,0,0,0,120,0,0,0,
15,64,0,0,1,240,0,0,0,63,0,0,0,8,0,0,0,1,4,0,0,0,33,0,0,0,4,48,0,0,0,136,0,0,0,17,64,0,0,2,48,0,0,0,71,0,0,0,9,0,0,0,1,60,0,0,0,40,0,0,0,5,48,0,
0,0,184,0,0,0,24,0,0,0,3,32,0,0,0,101,0,0,0,12,192,0,0,1,156,0,0,0,53,0,0,0,6,176,0,0,0,224,0,0,0,31,0,0,0,4,0,0,0,0,130,0,0,0,16,160,0,0,2,84,0,0,0,80,
0,0,0,10,16,0,0,1,78,0,0,0,42,64,0,0,5,80,0,0,0,171,0,0,0,21,128,0,0,2,184,0,0,0,92,0,0,0,11,176,0,0,1,128,0,0,0,50,192,0,0,7,248,0,0,1,0,0,0,0,33,0,0,0,
4,64,0,0,0,225,0,0,0,28,192,0,0,4,0,0,0,0,129,0,0,0,18,192,0,0,2,98,0,0,0,77,128,0,0,9,216,0,0,1,64,0,0,0,45,192,0,0,6,32,0,0,0,255,192,0,0,32,0,0,0,7,255,0,
0,1,128,0,0,0,63,252,0,0,8,163,0,0,1,20,128,0,0,34,150,0,0,4,84,64,0,0,138,224,0,0,17,96,0,0,2,46,160,0,0,69,216,0,0,8,188,0,0,1,23,144,0,0,34,254,0,0,5,0,128,0,0,160,
24,0,0,20,4,0,0,2,129,0,0,0,82,88,0,0,10,75,128,0,1,74,48,0,0,41,96,0,0,5,44,128,0,0,165,160,0,0,20,181,0,0,2,150,192,0,0,82,236,0,0,10,94,0,0,1,76,16,0,0,41,132,0,0,
5,48,192,0,0,166,32,0,0,20,197,0,0,2,152,192,0,0,83,28,0,0,10,100,0,0,1,76,144,0,0,41,148,0,0,5,50,192,0,0,166,96,0,0,20,205,0,0,2,153,192,0,0,83,60,0,0,10,104,0,0,1,77,16,
0,0,41,166,0,0,5,54,128,0,0,166,216,0,0,20,220,0,0,2,155,192,0,0,83,124,0,0,10,112,128,0,1,78,32,0,0,41,198,0,0,5,57,0,0,0,167,40,0,0,20,232,0,0,2,157,128,0,0,83,208,0,0,10,
122,128,0,1,81,160,0,0,43,128,0,0,5,112,64,0,0,176,32,0,0,23,206,0,0,4,0,0,0,1,255,252,0,0,127,255,128,0,16,0,0,0,2,0,4,0,0,64,64,0,0,8,24,0,0,1,4,0,0,0,32,160,0,0,
4,24,0,0,0,157,128,0,0,24,231,0,0,6,26,128,0,1,128,3,128,0,56,0,0,0,8,0,6,0,1,0,0,224,0,32,0,32,0,4,0,5,0,0,128,0,176,0,26,0,20,0,3,64,2,192,0,112,0,0,0,15,0,0,
0,2,160,0,0,0,101,152,52,0,13,128,0,0,2,128,0,0,0,86,0,44,0,63,192,63,192,7,255,255,248,1,1,1,1,0,96,96,96,96,16,16,16,16,7,135,135,135,129,0,0,0,0,32,32,32,32,8,0,0,0,1,1,1,
1,0,38,144,29,125,5,146,78,246,160,190,0,0,0,24,0,0,0,3,51,51,51,48,103,0,0,0,14,160,4,0,129,216,1,0,64,59,128,128,129,7,113,213,86,128,238,253,22,64,29,248,150,16,3,192,0,0,0,120,131,207,0,15,
27,188,215,193,228,162,96,104,60,170,170,171,7,154,248,171,192,244,0,0,0,30,138,168,141,131,210,90,238,96,122,110,78,38,15,81,37,33,129,234,102,102,104,61,97,71,174,7,174,184,82,0,245,216,186,44,30,192,0,0,3,216,10,223,
208,123,17,17,16,15,98,92,80,193,236,149,13,120,61,147,221,152,7,179,208,114,32,246,131,101,240,30,209,124,193,131,218,98,124,80,123,102,49,66,15,109,232,82,193,239,28,113,200,61,233,120,213,7,192,0,0,0,248,2,183,244,31,9,
36,146,131,225,153,153,160,124,65,178,248,15,136,190,96,193,241,30,184,88,62,42,170,171,7,203,54,122,0,250,0,0,0,31,76,139,67,131,234,47,152,48,125,69,243,8,15,170,170,170,193,245,153,153,152,62,192,0,0,7,217,153,153,128,
251,85,85,84,31,116,90,28,131,238,139,162,240,125,237,177,26,15,192,0,0,1,248,178,45,16,63,25,153,154,7,228,0,0,0,252,153,153,152,31,155,139,172,131,244,0,0,0,126,152,132,84,15,211,51,51,65,251,51,51,48,63,114,167,
111,7,238,102,102,96,253,219,98,52,31,189,85,85,131,247,215,10,64,126,255,124,238,15,225,194,143,65,253,132,41,112,63,192,0,0,7,249,33,250,0,255,36,63,104,31,228,135,237,131,254,0,0,0,127,205,65,60,16,0,81,235,130,0,
73,15,216,64,12,204,205,8,3,51,31,225,0,102,102,104,32,16,0,0,4,4,4,4,0,128,145,235,134,16,18,67,246,194,2,132,37,56,64,160,0,0,8,25,33,251,97,4,0,0,0,32,144,0,0,4,20,144,253,176,130,157,112,164,
16,83,245,142,66,12,0,0,0,65,150,202,192,8,57,0,0,1,8,0,0,0,33,41,247,65,4,40,0,0,0,133,56,238,152,16,178,0,0,2,22,64,0,104,67,127,0,0,8,112,0,0,1,15,106,99,216,33,238,91,18,132,61,223,
45,16,136,244,0,0,17,135,15,0,2,48,226,0,0,71,0,0,0,8,227,136,0,1,28,171,186,48,37,192,0,0,4,230,230,178,128,157,255,255,254,19,223,255,255,194,128,0,0,0,84,68,45,24,10,170,170,170,161,128,0,0,0,51,
63,157,230,135,0,0,0,0,250,101,172,32,31,165,93,135,131,251,255,255,248,127,128,0,0,15,255,255,255,226,0,0,0,0,66,245,229,53,137,0,0,0,1,60,110,243,98,39,141,222,110,69,0,0,0,0,163,65,49,108,21,85,85,85,
66,177,89,44,20,86,200,59,190,139,0,0,0,1,125,85,85,86,47,238,42,142,197,255,53,4,240,192,73,15,208,24,9,33,251,99,4,128,0,0,100,0,159,82,12,204,204,204,193,156,220,214,80,51,192,0,0,6,128,0,0,0,224,0,
0,0,30,0,0,0,3,195,195,195,192,127,128,127,128,15,247,255,255,241,255,254,0,1,64,0,0,2,40,0,0,0,85,0,0,0,14,160,0,0,2,20,0,0,0,98,128,0,0,13,80,0,0,1,202,0,0,0,65,64,0,0,10,40,
0,0,1,197,0,0,0,64,160,0,0,12,20,0,0,1,226,128,0,0,64,80,0,0,10,10,0,0,1,129,64,0,0,64,40,0,0,12,5,0,0,2,0,160,0,0,72,20,0,0,16,2,128,0,6,0,80,0,4,176,0,58,160,0,
18,238,70,50,163,146,188,0,0,151,114,0,5,29,21,224,0,4,187,144,0,40,232,0,32,52,0,13,29,144,0,206,28,0,3,47,36,0,48,0,81,224,0,26,61,32,3,0,82,143,192,0,203,201,0,6,144,0,6,143,192,0,203,201,
0,2,3,128,2,143,0,0,203,202,193,8,0,64,112,0,81,224,0,64,112,0,64,112,0,64,112,0,33,122,17,93,128,1,11,208,128,2,3,128,1,82,9,16,28,87,96,0,84,132,68,8,21,216,0,21,33,145,4,69,118,0,5,72,
132,65,177,93,128,1,82,41,16,148,87,96,0,84,140,68,47,21,216,0,21,35,145,24,69,118,0,5,73,4,72,177,93,128,1,82,73,24,52,87,96,0,84,148,70,15,21,216,0,21,37,145,132,69,118,0,5,73,132,97,49,93,128,1,
82,105,16,114,147,138,236,0,10,147,200,148,20,160,87,96,0,82,248,69,189,165,18,187,0,2,165,34,48,101,41,149,216,0,21,42,16,0,41,84,174,192,0,165,240,128,1,74,160,1,1,192,0,197,248,203,242,0,17,93,128,1,139,241,
151,228,74,226,187,0,3,23,227,0,4,7,0,4,7,0,4,7,0,3,165,98,21,224,174,192,0,230,0,136,234,43,176,0,57,128,32,0,82,184,0,82,192,0,64,0,49,209,137,220,0,52,124,0,16,0,12,116,98,120,165,144,1,163,
224,0,128,0,96,0,165,160,0,128,224,0,128,224,0,163,4,34,187,0,5,24,33,0,4,7,0,5,152,66,21,224,174,192,1,102,16,136,214,43,176,0,89,132,32,0,64,104,0,64,112,0,98,91,83,23,138,240,89,6,233,22,93,46,
128,6,37,181,49,120,175,7,34,110,145,101,128,3,18,218,128,2,151,138,240,114,38,233,0,5,48,0,6,24,101,0,5,47,21,224,178,0,5,76,37,150,0,12,48,202,98,241,94,14,68,0,84,196,89,96,0,195,12,160,0,166,50,188,
28,136,0,169,144,178,192,1,134,25,76,94,43,193,200,128,10,153,64,2,151,192,3,12,50,128,2,151,138,240,114,32,2,163,224,0,165,240,0,195,12,160,0,165,224,0,128,208,0,166,96,0,166,112,0,165,240,0,196,208,198,47,21,224,
228,77,132,44,186,93,0,10,106,0,12,77,108,98,241,94,14,68,218,2,203,49,216,0,49,53,176,0,41,120,175,7,34,109,1,101,128,2,155,0,3,19,91,0,2,151,138,240,114,38,208,0,5,54,128,5,54,0,6,38,230,49,120,175,
7,34,0,42,111,44,176,0,83,72,0,98,112,96,0,82,241,94,14,68,0,84,226,89,130,203,0,6,24,102,49,120,175,7,34,0,42,114,0,10,95,0,10,105,0,12,48,204,0,10,94,43,193,200,128,10,156,192,2,151,192,2,157,0,
3,12,51,0,2,151,138,240,0,20,234,0,84,236,0,20,238,0,20,210,0,24,97,152,0,20,188,0,16,26,0,20,204,0,20,206,0,20,190,0,20,210,0,24,97,156,197,226,188,28,137,181,128,1,79,0,1,79,32,1,79,96,1,134,
25,204,94,43,193,200,128,10,159,11,44,0,20,250,0,20,252,0,24,97,156,197,226,188,28,136,0,169,252,0,41,124,0,41,164,0,41,232,0,48,195,56,0,41,120,175,0,1,76,192,5,80,0,1,75,224,1,77,32,1,80,32,1,134,
25,192,1,75,192,1,1,160,1,76,192,1,76,224,1,75,224,1,77,32,1,79,64,1,134,26,32,132,0,41,120,0,32,52,0,41,152,0,41,156,0,41,124,0,41,164,0,41,232,0,42,8,0,56,196,144,0,64,4,0,14,49,36,0,
16,0,84,24,0,113,137,32,1,84,32,1,84,40,0,113,137,32,0,64,112,0,84,24,0,121,138,64,0,212,50,8,138,236,131,96,0,243,20,128,1,168,100,17,21,216,0,42,32,0,60,197,32,0,42,36,0,42,40,0,42,44,0,42,
28,0,60,197,40,0,106,25,4,69,118,65,186,140,65,176,0,121,138,80,0,212,50,8,138,236,131,117,24,0,21,28,0,30,98,148,0,21,18,0,21,20,0,21,22,0,21,30,0,21,32,0,30,98,150,164,64,2,162,64,2,162,128,2,
162,192,2,161,192,2,163,64,4,12,105,11,188,1,0,1,5,36,64,0,169,48,2,169,64,1,5,36,64,0,169,48,0,169,80,1,3,26,162,239,53,200,0,170,88,0,128,4,0,16,49,170,46,243,92,128,10,165,128,2,165,192,2,166,
0,4,20,146,128,2,164,192,2,165,64,2,166,64,2,165,192,2,166,0,4,20,145,212,208,0,84,152,0,84,168,0,84,200,0,138,155,16,1,0,4,76,112,128,14,167,0,4,76,112,128,2,3,128,4,204,120,138,240,0,38,99,196,0,
16,26,0,40,100,4,87,128,1,67,32,32,0,128,208,1,83,34,98,188,54,64,0,64,2,166,68,197,120,108,128,1,0,5,76,137,138,240,214,21,58,0,32,1,83,34,96,0,128,208,0,128,224,0,128,224,1,99,36,66,188,54,64,0,
88,201,16,175,0,1,83,192,2,198,72,128,1,1,160,1,83,192,2,230,76,197,120,91,224,1,128,5,204,153,138,240,183,192,4,0,11,169,243,21,225,111,128,10,0,23,50,102,43,195,36,0,14,168,0,5,213,9,138,240,207,128,4,0,
11,153,51,21,225,159,0,7,84,0,2,230,76,197,120,104,80,1,128,5,204,153,138,240,208,160,4,0,11,153,51,21,225,161,64,10,0,23,50,102,43,192,0,85,16,0,85,24,0,185,147,48,0,64,104,0,85,16,0,85,24,0,193,148,
49,94,25,0,0,160,1,131,40,98,188,51,37,82,0,29,82,128,12,25,67,21,224,0,42,152,0,42,156,0,96,202,24,0,32,52,0,42,152,0,42,156,0,100,202,192,175,13,10,0,32,0,128,4,0,32,2,170,128,1,170,144,1,147,
43,2,188,52,40,0,128,6,0,16,0,128,10,170,0,4,0,50,101,96,87,134,133,0,5,85,0,5,85,128,5,86,0,5,86,128,5,87,0,5,87,128,12,153,88,0,4,6,128,5,88,0,5,85,0,5,85,128,5,86,0,5,86,128,
5,87,0,5,87,128,12,153,85,130,16,0,128,208,0,171,0,0,170,160,0,170,176,0,170,192,1,163,46,32,0,128,208,1,179,50,66,188,45,240,0,108,204,144,175,0,1,86,32,3,102,100,128,1,1,160,1,86,32,3,134,108,197,120,
91,227,24,85,144,0,225,155,49,94,22,248,0,21,102,0,56,102,204,87,134,64,0,5,89,128,14,43,67,21,225,161,75,124,0,28,51,102,43,195,66,128,2,172,192,7,12,217,138,240,198,149,106,0,21,102,0,56,102,204,87,128,0,171,
96,0,171,48,1,195,54,96,0,128,208,0,171,96,0,171,48,1,211,56,66,188,45,240,0,116,206,16,175,12,248,0,29,51,132,43,192,0,85,184,0,233,156,32,0,64,104,0,85,184,0,241,157,33,94,22,248,0,60,103,72,87,134,64,
171,128,1,227,58,66,188,0,5,93,0,15,25,210,0,4,6,128,5,92,128,15,25,211,21,225,144,42,225,144,42,236,0,120,206,152,175,12,129,87,0,1,87,160,3,198,116,197,120,0,10,190,0,10,188,0,30,51,166,0,8,13,0,10,
185,0,10,188,0,30,51,168,43,195,32,85,192,0,85,224,0,85,248,0,241,157,65,94,0,2,176,0,2,176,64,2,175,192,7,140,234,0,2,3,64,2,174,64,2,175,0,2,175,192,7,150,18,138,240,200,6,64,171,176,0,171,246,64,
172,48,1,227,58,162,188,0,5,98,50,5,93,178,5,98,128,5,99,0,15,25,213,21,224,0,42,228,0,42,240,0,42,252,0,43,24,0,120,206,168,0,32,52,0,42,228,0,42,240,0,42,252,0,43,24,0,120,206,157,99,128,4,6,
128,5,92,128,5,94,0,15,128,2,0,4,6,128,4,7,0,16,44,131,21,224,0,75,124,0,32,51,230,43,192,0,128,2,178,128,8,22,89,138,240,0,69,190,0,16,44,195,21,224,0,140,128,0,32,89,166,43,192,1,25,144,0,64,
179,140,87,128,2,51,224,0,129,103,152,175,0,4,105,144,1,2,208,49,94,0,8,198,85,164,0,64,180,204,87,128,3,45,240,0,129,106,24,175,0,6,100,0,1,1,159,49,94,0,12,208,160,2,5,170,98,188,0,25,163,0,4,11,
88,197,120,0,49,191,214,184,1,2,216,49,94,0,12,201,21,178,0,64,182,140,87,128,4,45,240,0,129,109,152,175,0,8,100,0,1,2,220,49,94,0,16,204,128,2,5,186,98,188,0,33,146,43,120,0,129,111,152,175,0,8,0,10,
224,0,32,92,38,43,192,2,128,2,178,64,8,23,17,138,240,0,192,0,172,144,2,5,198,98,188,0,65,111,128,4,6,124,197,120,0,131,66,128,8,12,249,138,240,1,6,50,173,16,2,3,62,98,188,0,64,0,43,36,0,129,114,24,
175,13,98,91,224,1,1,159,49,94,26,196,198,85,162,0,64,103,204,87,134,177,0,5,100,128,16,46,83,21,225,173,11,124,0,32,92,198,43,195,90,25,2,180,64,8,12,249,138,240,214,128,0,172,144,2,5,206,98,188,0,61,116,49,
149,104,128,16,46,147,21,224,1,235,160,0,43,36,0,129,117,24,0,43,172,0,43,176,0,43,180,0,132,208,16,175,11,124,0,33,52,4,43,192,0,87,112,1,9,160,32,0,64,104,0,87,112,1,9,160,49,94,0,2,187,150,248,0,
66,104,12,87,128,0,174,224,0,174,240,2,19,64,96,0,128,208,0,174,224,0,174,240,2,19,64,117,224,0,16,26,0,21,220,0,21,222,0,68,0,4,0,16,26,0,78,104,72,0,21,226,0,21,228,0,82,104,136,0,21,230,0,16,
26,0,84,104,200,0,21,232,0,16,26,0,86,189,76,183,194,188,0,8,0,173,123,25,146,5,120,0,16,1,90,247,51,62,10,240,0,32,2,181,240,102,133,21,224,0,64,5,102,144,192,1,95,69,120,0,16,1,90,251,50,223,10,240,
0,64,2,181,248,102,72,21,224,0,128,5,107,244,204,248,43,192,1,0,10,205,33,153,32,87,128,3,0,21,175,227,51,224,175,0,6,0,43,52,134,0,10,249,43,192,1,128,10,205,33,153,32,87,128,4,0,21,154,67,51,224,175,0,
8,0,43,52,134,0,10,249,43,192,2,0,10,215,249,153,32,87,128,5,0,21,176,3,51,224,175,0,10,0,43,96,38,0,10,249,43,192,2,128,10,216,17,153,34,192,202,240,0,192,2,179,72,102,72,176,50,188,0,56,0,173,130,25,
161,69,120,13,176,1,89,164,48,0,87,201,94,3,108,0,86,193,76,208,162,188,6,232,0,173,131,25,146,5,120,39,144,1,91,7,51,36,88,25,94,26,192,0,86,105,12,201,22,6,87,134,184,0,21,154,67,52,40,175,15,130,0,43,
97,6,100,129,94,0,34,194,128,10,216,89,153,76,87,128,8,176,192,2,182,26,102,124,21,224,2,44,36,0,173,135,25,161,69,120,0,139,15,0,43,52,134,0,10,249,43,192,4,88,128,1,91,17,51,66,138,240,11,150,36,0,86,196,
204,208,162,188,6,229,138,0,21,177,83,52,40,175,2,11,98,192,5,108,92,204,101,99,5,120,39,122,89,0,43,99,38,104,81,94,0,2,198,128,10,205,33,128,2,198,202,240,0,22,56,0,86,105,12,0,21,242,0,16,26,0,22,52,
0,86,199,80,204,194,188,0,13,143,0,8,0,173,143,161,154,69,120,0,27,9,6,155,18,0,43,100,8,0,10,249,43,192,0,217,8,0,89,16,1,91,35,64,0,87,201,94,0,2,198,128,2,200,128,10,205,34,0,2,190,64,2,3,
64,2,198,128,2,200,128,10,205,35,193,8,0,87,200,0,64,104,0,88,208,0,89,16,0,64,112,0,64,112,0,64,112,1,97,166,64,0,89,33,94,17,14,201,64,2,201,128,11,13,50,25,174,201,202,240,198,22,80,198,22,82,0,88,
105,144,0,22,84,87,128,0,178,176,0,178,96,2,195,76,128,0,178,64,0,128,208,0,178,176,0,178,96,2,195,76,166,100,178,194,188,45,241,142,108,165,142,108,180,0,176,211,40,0,44,184,175,11,124,0,11,47,0,11,49,0,44,52,
202,0,11,50,43,194,33,217,40,0,89,152,0,89,128,1,97,166,83,50,10,240,198,22,80,199,54,82,199,54,90,0,88,105,148,0,22,104,87,134,48,178,134,57,178,150,57,178,208,2,195,76,160,0,178,66,188,49,133,148,0,5,147,0,
5,152,0,22,26,101,0,5,146,0,4,6,128,5,149,128,5,147,0,5,152,0,22,26,102,0,5,154,149,225,142,108,161,142,108,165,142,108,181,142,172,216,0,176,211,49,144,5,120,0,11,55,0,11,38,0,11,48,0,11,56,0,44,52,
204,0,11,36,43,192,0,89,88,0,89,48,0,89,128,0,89,192,1,97,166,96,0,89,32,0,64,104,0,89,88,0,89,48,0,89,128,0,89,192,1,99,57,72,33,0,11,36,0,8,13,0,11,43,0,11,38,0,45,0,10,0,11,58,
0,8,13,0,8,14,0,8,14,0,8,14,0,46,52,228,0,8,12,0,8,13,0,48,0,4,0,8,12,0,8,13,0,49,0,4,0,8,12,0,8,13,0,50,53,6,0,11,59,43,192,0,89,224,1,145,168,48,0,89,216,0,64,104,
0,89,224,1,145,168,104,33,0,11,59,0,8,13,0,11,60,0,8,14,0,8,14,0,8,14,0,51,0,10,0,8,12,0,8,13,0,8,14,0,8,14,0,8,14,0,52,53,79,103,160,1,1,128,1,1,160,1,103,192,1,103,224,1,
1,192,1,1,192,1,1,192,6,198,173,12,94,43,192,0,145,52,0,108,106,208,197,226,188,0,8,0,45,0,0,216,213,160,0,32,48,175,0,1,104,32,1,104,0,6,198,173,12,94,46,251,66,0,16,0,90,0,1,177,171,64,0,64,
96,0,64,104,0,90,8,0,90,0,1,185,173,35,23,138,240,0,110,107,72,0,16,24,0,16,26,0,112,107,192,0,114,108,16,0,16,24,87,128,0,180,51,19,0,28,155,4,0,4,6,21,224,0,45,12,0,45,16,0,228,216,32,0,
32,48,0,32,52,0,45,12,0,45,16,0,228,216,60,16,128,4,6,0,4,6,128,5,161,128,5,162,0,5,162,128,5,163,0,5,163,128,29,180,131,34,184,175,0,2,0,59,105,38,91,225,94,0,4,0,118,210,140,0,22,152,87,128,
1,0,29,180,211,34,184,175,0,4,0,59,105,198,91,225,94,0,8,0,118,211,204,198,98,188,0,16,0,237,168,25,152,5,120,0,32,1,217,177,51,24,218,137,94,0,8,0,118,212,140,0,22,150,87,128,2,0,29,181,51,34,184,175,
0,6,0,59,106,134,91,225,94,0,12,0,118,108,76,0,22,150,87,128,3,0,29,181,83,34,184,175,0,8,0,59,106,198,91,225,94,0,16,0,118,213,204,206,66,188,0,32,0,237,172,25,168,69,120,0,64,1,219,89,48,0,90,209,
94,0,16,0,118,214,204,109,162,188,0,64,0,237,174,25,21,197,120,0,128,1,219,93,51,37,10,240,1,0,3,182,188,102,112,21,224,2,0,7,109,124,204,234,43,192,4,0,14,219,1,154,32,87,128,8,0,29,182,19,27,117,177,21,
224,2,0,7,109,140,204,207,108,133,120,0,128,1,219,101,48,0,90,89,94,0,32,0,118,217,140,0,22,206,87,134,177,0,29,182,131,0,5,165,149,225,173,0,7,109,164,192,1,109,69,120,0,91,107,0,59,54,38,0,11,75,0,8,
13,0,11,108,0,59,54,47,109,160,1,105,96,1,1,160,1,109,128,1,109,192,1,1,192,1,1,192,1,1,192,7,128,1,64,1,1,128,1,1,160,1,1,192,1,1,192,1,1,192,7,166,204,204,94,43,193,101,128,15,77,153,152,188,
87,131,1,0,30,155,51,49,120,175,6,38,0,61,54,102,98,241,94,12,80,0,122,108,204,197,226,188,24,168,0,244,217,153,139,197,120,49,96,1,233,179,51,23,138,240,98,224,3,211,102,102,47,21,224,198,0,7,166,204,204,94,43,193,
141,128,15,77,153,152,188,87,131,37,0,30,182,243,49,120,175,8,54,0,61,110,6,98,241,94,16,112,0,122,108,204,197,226,188,33,120,0,244,217,153,139,197,120,48,43,113,0,61,110,70,98,241,94,12,102,221,0,15,91,169,152,188,87,
131,199,183,96,3,214,238,102,47,21,225,7,109,224,0,245,188,153,139,197,120,76,203,122,0,61,111,102,98,241,94,0,2,223,0,15,77,153,128,2,3,0,2,3,64,2,223,64,15,77,154,152,188,87,130,203,0,24,1,64,7,166,205,76,
94,43,193,101,128,12,214,0,3,211,102,160,0,128,194,188,22,88,0,192,1,111,192,7,166,205,76,94,43,193,137,128,12,0,160,3,211,102,160,0,128,194,188,24,152,0,192,1,111,192,7,166,205,76,94,43,193,138,0,12,0,86,254,0,
122,108,212,197,226,188,24,168,0,192,5,111,224,7,174,1,76,94,43,194,13,128,12,0,54,254,0,122,108,212,197,226,188,24,181,185,128,24,1,64,7,174,5,76,94,43,193,139,91,152,1,154,192,0,122,224,148,197,226,188,0,5,190,0,
24,0,173,252,0,244,217,168,0,32,48,0,32,52,0,45,240,0,32,56,0,45,248,0,244,217,188,16,128,4,6,0,4,6,128,5,190,0,4,7,0,5,191,0,4,7,0,4,7,0,31,27,82,22,88,178,192,7,206,12,133,150,0,11,
132,0,62,112,164,44,193,101,128,15,156,49,12,76,89,96,3,231,14,67,19,0,5,194,0,31,56,130,32,216,178,192,7,206,36,136,54,44,202,92,0,62,113,68,65,176,0,92,32,1,243,139,34,18,139,44,0,124,109,72,132,164,67,178,
80,3,231,24,68,37,49,173,198,128,31,27,82,33,40,0,46,16,0,249,199,17,9,133,150,0,62,113,228,49,75,144,44,176,1,241,181,33,138,92,128,0,92,32,1,243,145,34,102,91,209,101,128,15,141,169,19,138,228,139,44,0,124,109,
72,0,23,38,89,96,3,227,106,64,0,185,48,0,184,64,3,227,106,130,203,22,88,0,192,3,114,128,7,198,213,5,150,0,11,132,0,11,149,0,11,150,0,62,114,232,66,81,101,128,12,0,160,3,231,48,132,37,22,88,0,192,1,114,
192,7,206,101,8,74,66,240,1,128,10,229,0,15,156,210,16,148,0,23,8,0,23,42,0,23,44,0,124,109,80,98,119,32,89,96,3,0,21,202,0,31,27,84,0,5,201,128,5,205,128,29,206,0,21,202,0,31,27,84,0,5,201,128,
5,194,0,5,202,128,5,203,0,31,27,84,130,16,0,185,48,0,184,64,0,185,80,0,185,96,3,243,110,64,0,185,208,0,185,224,4,0,0,160,0,128,224,0,128,224,0,128,224,0,185,240,0,128,224,4,19,112,134,47,21,224,178,204,
113,116,0,8,38,225,0,1,116,37,120,44,176,0,93,16,2,9,184,67,23,138,240,96,36,57,0,32,155,132,49,120,175,6,2,99,139,160,0,65,55,8,0,11,161,43,193,128,128,2,232,128,16,77,194,24,188,87,131,2,49,197,208,0,
32,155,132,0,5,208,149,224,192,128,1,116,64,8,38,225,12,94,43,193,137,144,230,232,192,16,77,194,24,188,87,131,19,49,197,208,0,32,155,132,0,5,208,149,224,196,192,1,116,64,8,38,225,12,94,43,193,138,24,226,232,0,16,77,
194,0,2,232,74,240,98,128,0,186,32,4,19,112,134,47,21,224,242,12,117,116,128,8,38,225,0,1,116,37,120,60,128,0,93,16,2,9,184,67,23,138,240,131,100,57,0,32,155,132,49,120,175,8,54,103,64,2,9,184,67,23,138,240,
131,102,56,186,80,4,23,76,128,0,186,18,188,32,216,0,46,136,1,4,220,33,139,197,120,65,192,0,93,16,2,9,184,67,23,138,240,96,118,226,199,23,64,0,130,110,16,0,23,66,87,131,3,183,16,0,186,32,4,19,112,134,47,21,
224,197,109,205,142,46,128,1,4,220,32,0,46,132,175,6,43,110,96,1,116,64,8,38,225,12,94,43,193,146,221,59,28,93,0,2,9,184,67,23,138,240,153,150,244,0,23,68,0,130,110,16,197,226,188,0,5,212,49,197,208,0,32,155,
132,0,5,208,149,224,0,46,160,0,46,136,1,4,220,32,0,46,132,0,32,52,0,46,160,0,46,136,1,4,220,41,139,197,120,48,19,58,0,2,234,64,16,77,194,152,188,87,131,1,0,5,213,0,5,212,128,32,155,133,49,120,175,8,
54,103,64,0,93,72,2,9,184,80,0,93,9,94,16,108,0,23,68,0,23,82,0,130,110,20,197,226,188,24,21,184,177,197,208,0,5,212,128,32,155,133,0,5,208,149,224,192,173,196,0,46,136,0,46,164,1,4,220,41,139,197,120,0,
11,168,103,64,0,93,72,2,9,184,83,23,138,240,0,23,80,0,23,68,0,23,82,0,130,110,20,0,23,66,0,16,26,0,23,80,0,23,68,0,23,82,0,130,110,24,197,226,188,24,8,0,46,172,0,46,164,0,46,176,1,4,220,49,
139,197,120,0,11,173,100,59,174,0,11,169,0,11,172,0,65,55,12,0,11,161,0,8,13,0,11,168,0,11,162,0,11,169,0,11,172,0,65,55,9,117,224,1,116,32,1,1,160,1,118,0,1,116,64,8,70,233,12,94,43,192,0,93,
136,0,93,144,2,17,186,64,0,64,96,0,64,104,0,93,136,0,93,144,2,17,186,75,179,0,8,12,0,8,13,0,11,177,0,11,178,0,67,55,137,118,128,1,1,128,1,1,160,1,1,192,1,1,192,8,134,245,0,1,118,160,1,1,
160,1,118,192,1,118,224,8,198,249,12,94,43,194,23,128,2,238,0,17,141,242,24,188,87,130,203,187,146,203,187,160,4,99,124,134,47,21,224,0,46,236,0,46,224,1,24,223,32,0,32,48,0,32,52,0,46,236,0,46,224,1,24,223,
40,0,32,48,175,0,1,119,96,1,119,0,1,119,128,8,198,249,64,1,1,128,1,1,160,1,119,96,1,119,0,1,119,128,8,198,249,32,132,0,32,48,0,32,52,0,46,236,0,46,224,1,29,222,145,111,105,68,0,64,8,238,244,128,
1,119,224,2,0,71,120,4,70,16,1,128,17,222,9,23,228,0,96,4,119,132,69,249,0,32,1,29,225,16,0,47,12,1,0,8,239,16,139,242,107,224,2,59,196,32,0,94,43,95,0,17,222,49,18,44,230,64,4,119,140,64,0,188,
119,50,0,35,188,130,47,200,6,239,36,1,29,228,16,0,47,40,6,239,36,1,29,228,16,0,47,40,0,47,44,1,29,230,24,0,47,52,0,128,3,121,192,8,239,60,200,154,0,113,59,222,128,2,59,207,50,38,128,28,0,23,162,0,
142,243,204,137,215,164,0,224,2,189,48,4,119,158,100,78,189,32,7,0,5,232,128,35,188,243,49,189,234,0,56,1,111,76,1,29,231,152,0,47,84,1,192,1,122,32,8,239,88,200,54,107,51,98,0,17,222,177,144,108,214,96,1,189,
112,4,119,172,100,28,164,230,179,0,13,235,128,35,189,99,0,5,236,53,153,176,64,8,239,100,192,1,123,13,102,0,11,218,0,71,123,134,65,179,99,0,4,0,142,246,204,131,102,198,0,16,1,29,237,153,6,205,140,39,144,2,59,219,
50,13,155,24,0,119,186,0,142,246,204,131,102,198,0,5,239,0,35,189,179,0,5,239,182,48,0,64,8,239,108,192,1,123,237,140,0,11,222,0,71,124,38,65,179,100,128,4,0,142,248,140,131,102,201,0,21,241,128,35,190,3,32,217,
178,64,1,124,128,8,239,128,203,242,108,144,0,128,17,223,1,151,228,217,32,2,0,35,190,3,47,201,178,68,242,0,71,124,6,95,147,100,128,2,249,0,17,223,1,128,2,249,91,36,0,23,204,0,142,250,12,131,102,202,0,8,1,29,
243,153,6,205,148,0,11,233,0,71,125,70,95,147,101,0,4,0,142,249,204,191,38,202,0,5,244,128,35,190,115,38,101,189,54,80,0,111,172,1,29,243,152,0,47,177,178,128,1,125,160,8,239,184,200,94,108,224,1,95,120,2,59,238,
48,0,95,131,103,0,6,251,192,17,223,145,144,148,218,130,119,0,35,191,19,33,41,181,0,1,122,32,8,239,196,200,94,109,64,0,94,136,2,59,241,48,0,93,243,106,9,220,0,142,252,76,0,23,124,218,128,0,189,16,4,119,144,96,
0,188,160,0,188,176,0,191,48,4,119,232,128,0,191,86,209,21,216,0,64,8,239,209,0,1,126,173,162,43,176,1,0,17,222,66,0,2,242,128,2,242,192,2,252,192,2,3,128,17,222,66,65,8,0,94,80,0,94,88,0,95,152,0,
64,112,2,67,246,50,252,137,84,0,160,4,135,238,101,249,18,184,1,128,9,15,220,203,242,0,11,248,0,96,2,67,247,48,0,95,200,0,95,192,3,0,18,31,209,128,2,254,64,4,216,0,4,135,246,96,0,191,144,0,191,128,0,191,
192,4,135,250,133,249,18,168,2,4,238,0,72,127,168,95,145,42,128,32,215,0,4,135,252,133,249,18,185,172,192,5,127,224,9,15,249,11,242,0,11,248,107,48,0,96,0,2,67,254,64,0,95,200,0,95,195,89,128,3,0,0,18,32,
10,17,132,0,38,203,0,8,1,34,1,33,126,64,2,108,176,0,128,18,32,26,23,228,74,166,203,0,8,1,34,2,33,126,68,170,108,176,0,96,0,2,65,196,66,252,137,92,217,96,5,0,36,64,84,47,200,149,205,150,107,128,2,68,
6,66,252,137,92,217,102,228,0,36,28,68,47,200,149,205,150,130,144,2,68,7,66,252,137,92,217,104,44,0,36,64,132,47,200,149,205,150,131,0,2,68,9,66,252,137,92,217,104,54,0,36,28,68,47,200,149,205,150,0,28,10,0,72,
56,136,95,145,43,155,44,79,56,22,0,144,113,16,0,24,24,0,23,240,217,96,0,192,0,4,135,246,128,0,191,144,0,191,128,0,191,192,0,192,0,4,135,246,176,66,0,23,242,0,23,240,0,23,248,0,24,0,0,16,28,0,146,113,
68,0,24,26,0,148,0,10,8,64,3,3,128,3,3,192,19,64,2,0,2,3,0,2,3,64,2,3,128,2,3,128,19,128,2,128,2,3,0,2,3,64,2,3,128,2,3,128,2,3,128,19,206,51,25,175,4,10,240,89,99,199,0,8,
0,128,9,231,25,128,1,130,37,120,44,177,227,128,3,4,128,3,4,192,19,206,51,0,3,5,10,240,0,24,42,0,24,44,0,24,36,0,24,38,0,158,113,152,0,16,24,0,16,26,0,24,42,0,24,44,0,24,36,0,24,38,0,158,
113,156,204,130,188,22,88,241,192,2,0,32,1,128,19,224,187,153,144,87,130,204,193,131,199,0,8,0,128,6,0,79,56,206,0,12,25,43,192,0,96,168,0,96,176,0,96,144,0,96,152,0,96,208,2,121,198,112,0,64,96,0,64,104,
0,96,168,0,96,176,0,96,144,0,96,152,0,96,208,2,121,198,128,0,96,217,94,0,3,5,64,3,5,128,7,7,0,7,7,64,7,7,128,3,7,192,19,206,52,0,2,3,0,2,3,64,3,5,64,3,5,128,3,4,128,3,4,192,
3,6,128,3,7,192,19,206,52,65,8,0,64,96,0,64,104,0,96,168,0,96,176,0,96,144,0,96,152,0,96,208,0,96,248,2,129,199,67,32,97,9,94,11,44,0,24,70,0,160,113,208,211,34,188,22,96,178,192,10,7,29,0,1,
132,165,120,44,193,101,128,20,14,58,25,3,9,138,240,0,24,78,0,24,80,0,161,10,80,0,24,72,87,128,0,194,160,0,194,32,5,3,142,128,0,194,64,0,128,208,0,194,112,0,194,32,5,8,86,166,100,21,224,178,199,142,60,112,
2,129,199,83,49,97,97,94,11,52,89,130,203,0,40,28,117,0,6,18,21,224,179,69,152,44,176,2,132,45,83,32,97,1,94,11,50,151,0,3,11,128,3,11,192,20,14,58,128,3,12,10,240,0,24,78,0,24,68,0,24,94,0,160,
113,212,0,24,72,0,16,26,0,24,78,0,24,68,0,24,94,0,160,113,216,200,2,188,22,104,179,5,150,68,48,2,129,199,99,32,10,240,89,162,204,22,89,152,64,10,7,29,128,1,132,133,120,44,209,102,11,44,0,24,100,0,160,113,
216,0,24,72,87,130,206,22,104,179,5,150,0,80,134,108,100,1,94,11,46,151,11,47,13,11,47,13,75,56,0,161,13,152,0,24,72,87,130,203,165,194,203,195,66,203,195,80,0,195,16,5,8,110,192,0,194,66,188,22,94,28,22,94,
28,128,6,29,0,6,29,128,40,28,118,50,0,175,5,151,75,128,1,135,128,1,133,224,1,134,32,10,7,29,128,1,132,133,120,0,12,39,0,12,34,0,12,47,0,12,49,0,80,56,236,0,12,36,0,8,13,0,12,39,0,12,34,0,
12,47,0,12,49,0,80,56,233,135,160,1,132,128,1,1,160,1,132,224,1,132,64,10,48,249,12,94,43,193,101,128,4,0,163,15,208,197,226,188,22,88,0,177,4,1,70,33,33,139,197,120,44,192,0,128,20,78,66,0,2,3,10,240,
89,128,0,196,48,5,24,136,134,47,21,224,179,64,3,136,160,10,49,25,12,94,43,193,227,128,8,0,163,17,208,197,226,188,30,56,0,192,10,49,33,12,94,43,193,227,128,100,0,163,18,80,197,226,188,30,56,6,128,10,49,41,12,94,
43,193,227,128,7,16,0,20,98,90,24,188,87,131,200,0,16,1,70,38,33,139,197,120,60,128,0,226,104,2,140,78,67,23,138,240,121,32,2,0,40,196,244,49,120,175,7,146,0,48,2,140,80,67,23,138,240,121,32,1,197,16,5,24,
164,134,47,21,224,242,128,3,138,96,10,49,81,12,94,43,193,103,98,168,0,128,20,78,66,24,188,87,131,203,183,96,2,0,40,197,100,49,120,175,7,151,110,192,3,138,224,10,39,33,0,1,1,133,120,0,12,88,0,12,67,0,81,57,
8,0,8,12,0,8,13,0,12,88,0,12,67,0,81,139,47,4,32,1,1,128,1,1,160,1,139,0,1,136,96,1,139,64,1,1,192,1,1,192,10,71,49,76,94,43,193,101,128,3,22,192,7,23,0,20,142,98,128,2,3,10,240,0,
24,186,0,24,182,0,24,188,0,164,115,20,0,16,24,0,16,26,0,24,186,0,24,182,0,24,188,0,164,115,34,8,64,2,3,0,2,3,64,3,23,64,3,22,192,3,23,128,2,3,128,2,3,128,2,3,128,20,206,105,128,2,3,0,
2,3,64,2,3,128,21,0,1,128,2,3,0,2,3,64,2,3,128,21,142,114,0,3,23,202,240,0,24,192,0,24,194,0,172,115,144,0,24,190,0,16,26,0,24,192,0,24,194,0,174,115,208,200,2,188,22,94,49,22,88,1,92,231,
160,0,49,140,0,32,52,0,49,144,0,49,148,1,92,231,206,51,0,6,49,128,4,6,128,6,50,0,6,50,128,6,51,128,4,7,0,4,7,0,4,7,0,4,7,0,44,29,22,50,0,175,5,151,75,128,1,141,0,6,0,12,105,0,
88,58,44,0,8,12,0,8,13,0,8,14,0,12,104,0,12,106,0,12,105,0,88,58,51,4,32,1,1,128,1,1,160,1,1,192,1,141,0,1,141,64,1,141,32,1,1,192,1,1,192,1,1,192,11,32,1,64,1,1,128,1,1,160,
1,1,192,1,1,192,1,1,192,11,64,1,192,1,1,128,1,1,160,1,1,192,1,1,192,1,1,192,1,1,192,1,1,192,11,192,2,160,132,0,32,48,0,32,52,0,32,56,0,32,56,0,32,56,0,32,56,0,32,56,0,32,56,0,
32,56,0,32,56,1,124,233,206,53,128,6,54,0,4,6,128,6,54,128,6,55,0,6,55,128,6,56,0,4,7,0,4,7,0,4,7,0,48,0,10,130,16,0,128,192,0,128,208,0,128,224,0,128,224,0,128,224,0,128,224,0,128,224,
0,128,224,0,128,224,0,128,224,6,35,169,56,226,0,24,228,0,16,26,0,24,230,0,24,232,0,16,28,0,16,28,0,16,28,0,16,28,0,16,28,0,198,117,91,29,64,3,29,128,3,29,192,3,30,0,3,30,64,2,3,128,2,3,
128,25,14,177,128,3,30,128,2,3,64,3,30,192,25,206,186,0,3,31,0,2,3,64,3,31,64,3,31,128,26,0,1,128,2,3,0,2,3,64,2,3,128,26,128,1,128,2,3,0,2,3,64,2,3,128,27,64,1,128,3,31,192,2,
3,64,3,32,0,27,128,1,128,3,32,64,2,3,64,3,32,128,27,206,193,152,203,32,202,240,89,96,6,243,176,96,0,200,66,188,0,6,66,128,55,157,131,0,6,66,0,4,6,128,6,66,128,56,29,163,52,40,175,5,150,0,112,59,
70,0,12,134,43,193,101,128,28,14,209,128,3,33,138,240,0,16,28,0,224,118,140,0,25,12,0,16,26,0,16,28,0,226,118,204,202,121,14,87,130,203,0,56,157,179,0,6,68,21,224,0,32,56,1,196,237,152,0,50,32,0,32,52,
0,32,56,1,200,238,152,0,50,36,0,32,52,0,50,40,1,204,0,24,0,50,44,0,32,52,0,50,48,1,212,0,24,0,32,48,0,32,52,0,32,56,1,224,0,24,0,50,52,0,32,52,0,32,56,1,228,240,24,0,50,56,0,32,
52,0,32,56,1,232,0,24,0,32,48,0,32,52,0,32,56,1,240,240,153,146,5,120,44,176,3,225,225,51,62,10,240,89,96,7,195,194,102,64,200,242,188,22,88,1,240,240,152,0,50,64,175,5,150,0,124,60,38,100,140,143,43,192,
0,100,136,3,225,225,48,0,100,129,94,0,3,36,64,31,15,9,128,3,36,0,2,3,64,3,36,64,31,128,1,128,2,3,0,2,3,64,2,3,128,31,207,25,152,188,87,130,203,0,63,158,51,49,120,175,0,1,146,64,15,231,140,192,
1,1,128,1,1,160,1,146,64,16,7,145,12,94,43,193,101,139,46,151,0,32,36,154,24,188,87,130,203,49,134,74,0,64,30,68,49,120,175,5,150,0,12,149,0,128,60,136,98,241,94,11,48,89,96,8,9,44,134,47,21,224,241,237,
217,142,178,80,2,0,242,33,139,197,120,60,123,118,0,12,149,0,128,60,136,98,241,94,0,3,37,192,3,37,64,32,36,194,24,188,123,35,199,183,102,48,201,64,8,3,200,128,0,128,195,217,30,61,187,0,6,74,128,64,30,68,0,4,
6,30,200,0,50,92,0,50,84,2,0,242,32,0,32,48,0,50,100,0,50,92,0,50,84,2,6,77,33,139,197,120,44,177,101,128,32,100,218,24,188,87,130,203,34,29,146,128,64,158,116,49,120,175,5,150,0,12,156,0,129,60,232,98,
241,94,11,48,89,96,8,19,206,134,47,21,224,179,133,151,75,128,16,50,117,12,94,43,193,103,139,56,1,3,39,144,0,25,62,87,130,207,0,6,78,0,64,202,4,49,120,175,5,160,44,224,4,12,161,64,0,100,249,94,11,64,0,25,
56,1,3,40,144,197,226,188,22,136,179,128,16,50,141,12,94,43,193,105,11,56,1,3,41,16,197,226,188,22,110,82,128,6,78,0,64,202,100,49,120,175,7,143,110,192,1,147,128,16,39,157,0,1,147,229,120,0,12,167,0,12,156,0,
129,149,8,0,12,159,0,12,169,0,12,167,0,12,156,0,130,61,72,98,241,94,11,47,42,128,3,42,192,32,143,82,24,188,87,128,0,202,192,0,202,176,8,35,212,128,0,128,192,0,128,208,0,202,192,0,202,176,8,51,216,134,47,21,
224,178,192,1,149,160,16,103,177,12,94,43,193,102,11,44,1,6,123,16,197,226,188,51,8,178,192,16,114,185,0,1,1,133,120,102,16,0,101,104,4,25,236,67,23,138,240,120,246,236,0,25,90,1,6,123,16,197,226,188,0,6,87,150,
93,46,0,65,158,196,0,4,6,21,224,0,50,188,0,50,180,2,12,246,32,0,32,48,0,32,52,0,50,188,0,50,180,2,16,247,161,139,197,120,44,176,0,101,128,4,33,239,67,23,138,240,89,130,203,0,66,30,244,49,120,175,7,143,
110,192,1,150,0,16,135,189,12,94,43,192,0,101,136,0,101,128,4,33,239,64,0,64,96,0,64,104,0,101,136,0,101,128,4,44,178,67,23,138,240,89,98,203,0,66,203,52,49,120,175,5,150,60,144,4,41,242,67,23,138,240,89,100,
67,0,66,159,36,49,120,175,5,150,60,123,118,0,133,62,72,98,241,94,11,44,0,25,106,1,10,124,144,197,226,188,22,96,178,192,16,178,217,0,1,1,133,120,44,192,0,101,160,4,44,183,67,23,138,240,89,160,0,203,64,8,89,112,
134,47,21,224,180,192,1,150,128,16,178,229,12,94,43,193,233,128,3,45,0,33,101,210,24,188,87,131,212,0,6,90,0,66,203,180,49,120,175,5,157,151,135,144,0,133,62,72,98,241,94,11,59,47,11,46,151,0,33,101,234,0,2,3,
10,240,89,217,120,0,25,104,1,10,124,144,197,226,188,30,61,187,22,88,2,20,249,33,139,197,120,60,123,118,60,123,118,0,133,151,200,98,241,94,15,30,221,128,3,45,0,33,79,146,24,188,87,128,0,203,242,203,0,66,204,4,49,120,
175,0,1,151,224,1,150,128,16,167,201,0,1,1,128,1,1,160,1,151,224,1,150,128,16,199,213,0,1,1,128,1,1,160,1,152,32,1,152,64,16,224,1,0,1,1,128,1,1,160,1,1,192,1,152,96,17,7,217,12,94,43,193,102,
11,44,1,16,125,144,197,226,188,22,93,46,0,6,98,0,68,31,100,49,120,175,0,1,152,165,150,0,136,62,200,0,8,12,43,192,0,102,40,0,102,32,4,65,246,64,0,64,96,0,64,104,0,102,40,0,102,32,4,73,248,64,0,64,
96,0,64,104,0,102,48,0,102,56,4,80,0,64,0,64,96,0,64,104,0,64,112,0,64,112,4,88,0,64,0,64,96,0,64,104,0,64,112,0,64,112,4,96,0,64,0,64,96,0,64,104,0,64,112,0,64,112,4,104,0,64,0,64,
96,0,64,104,0,64,112,0,64,112,4,113,249,67,23,138,240,89,98,203,0,71,31,148,49,120,175,5,150,0,12,200,0,142,63,40,98,241,94,11,48,89,96,8,233,146,134,47,21,224,179,105,112,0,51,32,2,56,252,161,139,197,120,0,
12,202,44,186,92,0,142,63,40,0,8,12,43,192,0,102,80,0,102,64,4,113,249,64,0,64,96,0,64,104,0,102,80,0,102,64,4,120,0,64,0,64,96,0,64,104,0,64,112,0,64,112,4,129,251,67,23,138,240,89,98,203,0,72,
31,180,0,4,6,21,224,178,192,1,153,96,18,7,237,0,1,1,133,120,0,12,204,0,12,203,0,144,63,104,0,8,12,0,8,13,0,12,204,0,12,203,0,145,63,136,98,241,94,11,48,89,96,9,19,248,128,0,128,194,188,0,4,7,
0,6,102,128,72,159,196,0,4,6,0,4,6,128,4,7,0,6,102,128,73,31,212,0,4,6,0,4,6,128,6,103,0,6,103,128,74,31,228,52,40,175,5,152,44,176,4,161,254,67,66,138,240,0,25,160,0,25,162,1,40,127,144,0,
16,24,0,16,26,0,25,160,0,25,162,1,52,0,12,0,16,24,0,16,26,0,16,28,1,54,0,12,0,16,24,0,16,26,0,16,28,1,56,0,12,0,16,24,0,16,26,0,16,28,1,58,0,12,0,16,24,0,16,26,0,16,28,1,
72,0,16,0,16,24,0,16,26,0,16,28,0,16,28,1,74,0,16,0,16,24,0,16,26,0,16,28,0,16,28,1,76,0,16,0,16,24,0,16,26,0,25,164,0,25,166,1,78,127,208,0,16,24,0,16,26,0,25,168,0,25,170,1,
80,128,12,0,16,24,0,16,26,0,25,172,1,82,128,84,197,226,188,22,88,0,51,92,0,51,96,2,165,0,168,0,32,48,175,0,1,155,32,1,154,224,1,155,0,21,40,5,64,1,1,128,1,1,160,1,155,32,1,154,224,1,155,0,
21,72,9,12,172,43,193,101,152,235,54,128,42,144,18,0,3,54,202,240,89,96,0,205,192,10,164,4,134,86,21,224,0,51,116,0,51,112,2,169,1,32,0,51,108,0,32,52,0,51,116,0,51,112,2,173,2,33,149,133,120,0,12,222,
0,12,223,0,171,64,136,0,8,12,0,8,13,0,12,222,0,12,223,0,172,64,168,0,12,224,0,8,13,0,12,225,0,12,226,0,173,64,200,0,12,227,0,8,13,0,12,228,0,8,14,0,174,64,232,0,12,229,0,8,13,0,8,14,
0,12,230,0,175,65,8,0,12,231,0,8,13,0,12,232,0,12,233,0,176,65,40,101,97,94,11,44,0,25,212,1,96,130,80,0,25,214,87,130,204,22,93,46,0,88,32,148,0,6,117,149,224,0,51,176,0,51,168,2,193,4,160,0,
51,172,0,32,52,0,51,176,0,51,168,2,197,5,160,0,51,180,175,5,150,0,12,238,0,177,65,104,0,12,237,43,192,0,103,120,0,103,112,5,138,11,64,0,103,104,0,64,104,0,103,120,0,103,112,5,144,0,64,0,64,96,0,64,
104,0,64,112,0,64,112,5,154,13,64,0,103,128,0,64,104,0,103,136,0,64,112,5,162,14,64,0,103,144,0,64,104,0,103,152,0,103,160,5,176,0,64,0,64,96,0,64,104,0,64,112,0,64,112,5,186,15,64,0,64,96,0,64,
104,0,64,112,0,103,168,5,194,16,64,0,103,177,94,11,44,0,25,238,1,112,132,16,0,25,236,87,128,0,207,128,0,207,112,11,132,32,128,0,207,96,0,128,208,0,207,128,0,207,112,11,144,0,128,0,128,192,0,128,208,0,128,224,
0,128,224,11,164,34,134,86,21,224,178,243,228,0,51,232,2,233,8,160,0,51,236,0,32,52,0,32,56,0,51,232,2,236,0,32,0,32,48,0,32,52,0,32,56,0,32,56,2,241,9,32,0,32,48,0,32,52,0,32,56,0,32,56,
2,249,9,160,0,51,240,0,32,52,0,51,244,0,32,56,2,252,0,32,0,32,48,0,32,52,0,32,56,0,32,56,3,9,10,33,139,197,120,44,176,0,103,240,6,18,20,64,0,64,97,94,0,3,63,192,3,63,128,48,144,162,0,2,
3,0,2,3,64,3,63,192,3,63,128,48,208,170,0,2,3,0,2,3,64,3,64,0,3,64,64,49,16,178,24,188,87,130,203,0,6,129,0,98,33,100,0,4,6,21,224,0,52,12,0,52,8,3,17,11,32,0,32,48,0,32,52,0,
52,12,0,52,8,3,21,11,160,0,32,48,0,32,52,0,52,16,0,52,20,3,25,12,32,0,32,48,0,32,52,0,52,24,0,52,28,3,29,12,161,139,197,120,44,176,0,104,64,6,58,25,64,0,64,97,94,0,3,66,64,3,66,0,
49,208,202,0,2,3,0,2,3,64,3,66,64,3,66,0,50,0,1,128,2,3,0,2,3,64,2,3,128,50,64,3,0,2,3,0,2,3,64,2,3,128,2,3,128,2,3,128,2,3,128,50,192,2,128,2,3,0,2,3,64,2,3,128,
2,3,128,2,3,128,51,0,1,128,2,3,0,2,3,64,2,3,128,51,64,1,128,2,3,0,2,3,64,2,3,128,51,192,1,128,2,3,0,2,3,64,2,3,128,52,0,1,128,2,3,0,2,3,64,2,3,128,52,64,1,128,2,3,
0,2,3,64,2,3,128,54,128,0,0,54,192,0,0,56,16,217,153,44,201,96,0,208,160,14,4,54,96,0,208,176,0,208,192,0,208,160,14,16,0,64,0,128,224,0,128,224,14,48,0,160,0,128,192,0,128,208,0,128,224,0,128,224,
0,128,224,14,64,0,128,0,128,224,0,128,224,0,128,224,0,128,224,14,80,0,192,0,128,192,0,128,208,0,128,224,0,128,224,0,128,224,0,128,224,14,96,1,0,0,128,192,0,128,208,0,128,224,0,128,224,0,128,224,0,128,224,0,
128,224,0,128,224,14,128,0,160,0,128,192,0,128,208,0,128,224,0,128,224,0,128,224,14,144,0,160,0,128,192,0,128,208,0,128,224,0,128,224,0,128,224,14,160,0,192,0,128,192,0,128,208,0,208,208,0,208,224,0,208,240,0,209,
0,14,176,0,192,0,128,192,0,128,208,0,128,224,0,128,224,0,128,224,0,128,224,14,208,0,192,0,128,192,0,128,208,0,128,224,0,128,224,0,128,224,0,128,224,14,240,0,192,0,128,192,0,128,208,0,128,224,0,128,224,0,128,224,
0,128,224,15,16,0,192,0,128,192,0,128,208,0,209,16,0,209,32,0,209,48,0,128,224,15,84,56,198,47,21,224,178,197,187,162,128,1,162,165,189,162,128,30,168,113,140,94,43,193,102,82,225,110,232,160,0,104,177,111,104,160,7,173,
23,96,0,104,193,94,11,50,151,11,119,70,64,3,70,128,3,71,0,61,80,227,24,188,87,131,199,183,98,221,209,210,203,22,248,3,213,14,48,0,52,96,175,7,143,110,197,187,162,128,1,163,192,1,163,224,30,180,129,140,94,43,195,26,
233,9,110,138,244,125,96,15,84,56,198,47,21,225,141,116,132,183,128,1,164,64,1,164,96,30,168,113,128,1,163,5,120,99,93,33,0,13,36,0,13,37,0,13,38,0,245,164,236,98,241,94,0,3,74,11,119,74,74,244,0,26,84,1,
234,135,24,0,26,48,87,128,0,210,130,221,209,64,0,209,80,0,210,176,15,90,88,198,47,30,206,150,128,6,148,22,240,0,52,84,0,52,184,3,214,151,176,0,52,96,246,116,180,0,52,160,0,52,144,0,52,84,0,52,192,3,213,14,
48,0,52,96,0,32,52,0,52,160,0,52,144,0,52,84,0,52,108,3,214,153,54,152,128,6,140,0,4,6,128,6,148,0,6,146,0,6,138,128,6,141,128,123,33,211,21,240,175,128,3,166,96,30,200,116,197,124,62,192,0,128,61,144,
233,128,2,3,128,2,3,128,2,3,128,61,144,234,65,8,0,64,112,0,64,112,0,64,112,0,64,112,7,186,30,33,95,0,4,1,238,135,136,0,16,28,0,16,28,1,241,77,4,87,128,15,132,62,35,235,0,124,33,241,31,96,3,225,
15,136,251,64,31,20,212,76,25,74,96,31,8,124,64,1,166,192,31,40,136,69,124,0,249,68,66,62,176,7,205,55,17,246,0,62,105,192,143,180,1,242,136,132,91,218,114,1,243,78,132,125,218,118,1,243,79,4,193,212,166,1,242,136,
132,0,16,28,1,245,79,76,89,98,190,21,240,3,233,18,24,178,197,124,62,192,7,210,36,49,101,138,248,125,160,15,164,72,98,203,31,88,0,52,248,3,233,18,24,178,192,1,167,224,1,167,192,31,72,144,192,1,168,5,124,0,13,62,
0,250,68,134,0,13,64,0,13,63,0,13,62,0,250,68,139,4,32,1,168,0,1,167,224,1,167,192,1,1,192,1,1,192,31,104,153,53,4,0,53,8,0,53,12,0,53,16,0,53,20,3,241,19,128,3,245,20,0,3,249,20,136,178,
192,31,200,164,64,1,1,192,31,232,168,0,32,0,0,128,1,1,192,1,1,192,32,32,0,128,1,1,192,1,1,192,32,224,1,64,1,1,128,1,1,160,1,1,192,1,1,192,1,1,192,33,0,1,64,1,1,128,1,1,160,1,1,192,
1,1,192,1,1,192,33,160,1,64,1,1,128,1,1,160,1,1,192,1,1,192,1,1,192,38,32,2,96,132,0,32,48,0,32,52,0,32,56,0,32,56,0,32,56,0,32,56,0,32,56,0,32,56,0,32,56,4,200,0,76,16,128,4,
6,0,4,6,128,4,7,0,4,7,0,4,7,0,4,7,0,4,7,0,4,7,0,4,7,0,156,162,183,0,4,6,0,4,6,128,4,7,0,4,7,0,6,163,0,4,7,0,4,7,0,158,0,3,0,4,6,0,4,6,128,4,7,0,
165,34,193,0,6,163,128,165,128,5,0,4,7,0,4,7,0,4,7,0,4,7,0,4,7,0,166,0,3,0,6,164,0,6,164,128,4,7,0,166,128,3,0,4,6,0,4,6,128,4,7,0,167,0,4,0,4,6,0,4,6,128,4,7,
0,4,7,0,167,128,4,0,4,6,0,4,6,128,4,7,0,4,7,0,168,0,4,0,4,6,0,4,6,128,4,7,0,4,7,0,168,128,5,0,4,6,0,4,6,128,4,7,0,4,7,0,4,7,0,169,0,4,0,4,6,0,4,6,
128,4,7,0,4,7,0,169,128,4,0,4,6,0,4,6,128,4,7,0,4,7,0,171,0,5,0,4,6,0,4,6,128,4,7,0,4,7,0,4,7,0,172,128,5,0,4,6,0,4,6,128,4,7,0,4,7,0,4,7,0,173,0,5,
0,4,6,0,4,6,128,4,7,0,4,7,0,4,7,0,173,128,5,0,4,6,0,4,6,128,4,7,0,4,7,0,4,7,0,174,0,5,0,4,6,0,4,6,128,4,7,0,4,7,0,4,7,0,174,128,5,0,4,6,0,4,6,128,
4,7,0,4,7,0,4,7,0,175,0,5,0,4,6,0,4,6,128,4,7,0,4,7,0,4,7,0,175,128,5,0,4,6,0,4,6,128,4,7,0,4,7,0,4,7,0,177,0,5,0,4,6,0,4,6,128,4,7,0,4,7,0,4,
7,0,178,128,5,0,4,6,0,4,6,128,4,7,0,4,7,0,4,7,0,179,0,5,0,4,6,0,4,6,128,4,7,0,4,7,0,4,7,0,179,128,5,0,4,6,0,4,6,128,4,7,0,4,7,0,4,7,0,180,0,5,0,4,
6,0,4,6,128,4,7,0,4,7,0,4,7,0,180,128,5,0,4,6,0,4,6,128,4,7,0,4,7,0,4,7,0,200,0,3,0,4,6,0,4,6,128,4,7,0,201,0,4,0,4,6,0,4,6,128,4,7,0,4,7,8,33,128,
3,130,16,0,128,208,0,128,224,0,128,225,4,64,0,128,0,128,192,0,128,208,0,128,224,0,128,225,4,80,0,96,0,128,224,0,128,224,0,128,225,4,96,0,128,0,128,192,0,128,208,0,128,224,0,128,225,5,80,0,96,0,128,192,
0,128,208,0,128,225,5,96,0,128,0,128,224,0,128,224,0,128,224,0,128,225,5,112,0,64,0,128,192,0,128,209,5,128,0,96,0,128,192,0,128,208,0,128,225,5,144,0,64,0,128,224,0,128,225,5,160,0,1,5,224,0,128,0,
128,208,0,128,224,0,128,224,0,128,225,20,16,0,64,0,128,208,0,128,225,20,32,0,96,0,128,192,0,128,208,0,128,225,20,52,92,160,0,128,192,0,128,208,0,128,224,0,128,224,0,128,225,21,16,0,224,0,128,192,0,128,208,0,
128,224,0,128,224,0,128,224,0,128,224,0,128,225,21,212,95,96,0,128,224,0,212,160,0,212,176,0,212,192,0,212,208,0,212,224,0,128,224,0,128,224,0,128,224,0,212,240,0,213,1,21,224,0,64,0,128,224,0,128,225,22,0,0,
1,22,16,0,1,23,132,96,32,0,128,209,23,148,99,0,0,213,16,0,128,224,0,128,224,0,213,32,0,128,224,0,128,224,0,128,224,0,128,225,23,192,0,32,0,128,225,23,212,100,96,0,128,192,0,128,208,0,128,225,23,244,102,128,
0,128,192,0,128,208,0,128,224,0,128,225,24,0,0,160,0,128,192,0,128,208,0,128,224,0,128,224,0,128,225,63,176,0,64,0,128,208,0,128,225,63,240,0,96,0,128,192,0,128,208,0,128,225,64,148,104,96,0,128,192,0,128,208,
0,128,225,72,192,1,128,0,128,224,0,128,224,0,128,224,0,128,224,0,128,224,0,128,224,0,128,224,0,128,224,0,128,224,0,128,224,0,128,224,0,128,225,73,0,0,64,0,128,224,0,128,225,73,96,0,96,0,128,192,0,128,208,0,
128,225,73,208,0,96,0,128,192,0,128,208,0,128,225,73,240,0,80,66,0,16,28,0,16,28,41,66,0,4,0,16,26,41,92,0,10,8,64,2,3,128,2,3,133,43,192,1,0,2,3,128,2,3,133,53,128,2,0,2,3,0,2,3,
64,2,3,128,2,3,133,53,192,0,5,54,0,0,5,54,64,5,128,2,3,128,2,3,128,2,3,128,2,3,128,2,3,128,2,3,128,2,3,128,2,3,128,2,3,128,2,3,128,2,3,133,55,81,168,128,2,3,69,56,0,1,0,2,
3,128,2,3,133,65,0,0,5,112,192,2,0,2,3,0,2,3,64,2,3,128,2,3,133,113,128,2,0,2,3,0,2,3,64,2,3,128,2,3,133,113,209,185,128,2,3,0,2,3,64,2,3,133,114,0,1,0,2,3,128,2,3,133,
120,0,1,128,2,3,0,2,3,64,2,3,133,120,64,1,128,2,3,0,2,3,64,2,3,133,128,0,1,128,2,3,128,2,3,128,2,3,133,224,128,2,0,2,3,0,2,3,64,2,3,128,2,3,133,224,192,2,0,2,3,0,2,3,
64,2,3,128,2,3,133,225,192,2,0,2,3,0,2,3,64,2,3,128,2,3,133,226,0,2,0,2,3,0,2,3,64,2,3,128,2,3,133,228,192,3,0,2,3,0,2,3,64,2,3,128,2,3,128,2,3,128,2,3,129,237,2,12,
176,132,8,48,194,12,96,131,36,32,197,32,178,4,20,33,4,24,129,6,8,64,195,28,32,200,64,114,142,20,129,198,48,112,130,8,49,5,24,113,3,24,176,195,16,80,194,12,48,134,12,114,143,16,81,130,28,65,197,40,81,2,20,97,
81,8,32,130,12,32,131,8,48,130,8,48,196,16,32,194,12,48,131,8,48,194,12,32,194,12,32,194,12,32,197,44,32,130,12,48,131,8,48,131,8,48,131,8,48,131,8,48,195,12,32,195,8,49,66,12,48,194,12,48,194,8,32,194,
8,48,131,12,32,130,12,48,138,8,48,130,12,32,131,8,96,130,8,32,195,16,48,130,12,32,130,8,32,130,8,32,130,24,144,131,12,82,3,16,96,130,8,32,130,8,33,4,20,128,135,24,97,69,24,50,75,8,64,197,12,48,195,24,
49,67,16,97,199,8,32,132,24,114,202,68,49,132,8,81,135,28,144,196,12,114,137,40,113,70,28,81,130,16,32,130,16,80,133,40,81,130,16,66,74,20,129,4,20,32,194,16,64,216,12,112,131,8,49,196,8,66,133,24,64,130,44,208,
223,128,102,25,33,55,10,77,179,156,110,136,220,89,209,2,32,98,2,16,49,195,44,112,131,16,32,130,8,49,5,24,32,197,24,193,200,16,81,6,32,146,131,28,161,66,8,32,130,8,48,133,24,33,70,36,97,130,17,34,2,12,33,69,
12,66,197,16,130,80,32,145,135,12,113,3,16,81,138,16,113,2,8,33,6,24,97,6,12,33,76,96,97,202,12,32,131,24,113,134,28,177,131,16,97,194,8,97,199,32,65,195,32,50,67,8,81,8,36,176,132,24,129,12,56,176,130,12,
196,195,28,50,195,12,160,197,16,48,199,8,32,132,33,87,20,57,37,8,122,54,160,73,73,80,113,49,5,24,114,8,12,81,133,12,49,70,16,160,196,20,64,195,28,81,200,8,66,81,32,210,130,16,32,136,28,33,196,16,49,9,36,65,
200,24,161,66,36,162,5,12,66,139,8,32,196,8,114,2,8,130,67,8,65,4,24,115,73,16,82,10,32,80,133,20,98,66,8,32,194,40,215,66,28,176,130,24,41,231,8,32,130,9,67,226,106,20,155,117,176,133,32,192,132,32,128,134,
28,65,136,16,113,2,24,112,194,20,65,132,24,66,3,32,33,70,28,65,200,8,96,194,16,65,130,32,33,200,16,33,6,16,49,74,24,65,67,8,65,2,32,50,8,16,96,200,32,129,8,8,49,6,36,64,195,16,33,67,16,33,196,8,
112,131,12,32,195,8,64,132,96,112,195,8,49,6,20,48,131,16,32,198,28,49,5,24,33,200,48,65,2,12,65,68,12,65,139,16,32,194,12,32,195,20,98,9,44,162,138,40,33,4,8,49,5,20,97,137,40,83,8,16,48,130,8,32,
132,20,180,141,16,146,144,8,81,66,16,82,135,20,64,133,8,49,68,20,64,195,20,33,135,12,97,2,8,32,131,16,81,134,16,113,135,28,32,196,28,64,132,24,240,130,12,33,4,16,82,208,61,17,3,16,80,132,20,97,67,16,192,196,
20,81,6,32,146,4,20,65,133,12,145,6,8,48,131,20,64,132,16,97,7,8,32,130,12,112,134,8,65,73,8,48,131,20,129,71,24,81,132,12,33,136,52,65,4,32,162,198,49,49,73,12,64,133,12,96,196,65,3,209,60,48,196,12,
32,194,8,32,130,8,32,131,12,32,201,16,81,4,8,33,2,12,65,194,12,66,66,24,48,196,20,97,144,117,69,94,113,135,91,134,72,158,141,17,67,8,32,195,16,65,133,16,32,194,20,48,137,8,32,132,8,49,5,24,50,66,8,49,
67,12,80,132,24,81,134,24,82,130,16,50,9,32,148,71,32,114,2,16,131,69,24,99,133,16,32,134,8,49,67,8,32,208,64,115,84,89,164,80,20,244,85,97,19,77,48,195,206,29,36,143,60,134,21,24,113,137,16,80,200,32,80,130,
8,81,3,8,65,140,64,33,9,40,50,67,8,64,130,8,49,2,12,81,7,32,33,2,12,97,201,28,128,194,16,33,66,12,81,132,12,112,131,28,227,205,68,244,81,68,130,201,24,161,141,16,82,138,12,65,197,24,129,3,16,81,134,48,
243,74,36,225,135,32,192,196,16,97,10,24,208,201,24,225,204,88,80,196,16,32,130,8,49,6,12,64,194,12,32,132,20,33,66,12,100,21,8,80,130,8,144,198,28,32,131,52,65,68,16,33,70,44,146,71,52,65,70,68,32,194,16,64,
199,16,81,134,12,128,196,16,32,194,12,48,130,8,49,5,32,128,197,12,66,9,56,161,71,12,64,194,40,177,201,16,81,6,36,130,79,8,49,4,8,81,140,44,161,130,12,64,196,20,33,2,8,33,203,28,162,3,8,49,73,8,48,131,
16,161,4,20,48,197,8,48,133,24,112,131,24,96,131,36,32,194,8,128,131,24,192,134,8,32,199,8,32,132,16,114,2,24,32,195,8,32,195,32,112,196,16,32,198,16,33,3,12,66,15,65,2,208,72,228,146,72,147,73,48,161,198,44,
161,71,28,176,130,12,48,130,16,97,6,40,180,7,16,131,138,16,81,70,52,145,5,64,227,207,28,128,194,16,32,196,8,83,2,8,82,139,36,65,8,36,48,131,16,178,9,16,83,10,44,34,194,16,83,139,60,48,131,8,64,130,8,33,
8,36,112,198,24,65,131,12,177,130,8,65,5,24,49,12,16,65,204,24,32,196,16,33,8,8,32,131,20,146,144,12,64,130,12,32,131,8,33,196,8,96,134,32,209,206,60,195,80,44,227,141,72,224,131,16,81,134,20,97,2,12,81,131,
8,177,134,28,145,134,8,49,135,16,65,5,8,49,130,12,32,194,16,98,68,28,81,2,8,48,196,8,49,66,12,81,6,12,113,196,16,97,198,28,32,196,12,64,130,8,112,132,8,112,194,8,32,134,16,81,8,28,177,9,8,49,3,16,
49,5,40,165,19,16,49,9,36,81,7,52,144,131,16,98,194,16,177,5,16,65,70,20,80,196,8,82,195,16,65,134,8,65,76,52,162,67,32,241,4,16,80,131,8,80,133,8,49,69,57,69,24,89,100,205,36,33,3,16,160,133,12,32,
196,20,96,131,8,49,4,8,97,71,32,96,130,12,33,6,8,32,194,8,34,2,16,65,134,28,128,131,16,81,6,16,129,6,28,179,75,36,48,194,16,83,8,40,243,13,16,96,136,8,49,71,32,81,143,12,65,73,20,33,195,8,32,135,
8,32,130,12,32,192,0,0,10,10,10,32,32,10,118,111,105,100,32,109,97,105,110,40,32,32,32,32,32,32,32,40,32,42,32,32,43,32,32,45,32,61,32,32,61,32,48,41,32,32,123,32,123,32,35,118,101,114,115,105,111,110,32,40,
0,40,102,49,40,102,49,59,0,40,102,49,59,102,49,59,0,40,102,49,59,102,49,59,102,49,59,0,40,115,116,114,117,99,116,45,40,117,49,59,40,117,49,59,0,40,118,40,118,102,50,40,118,102,51,40,118,102,51,59,0,40,118,102,
51,59,118,102,51,40,118,102,52,40,118,102,52,59,0,41,32,41,32,123,10,41,44,32,41,59,10,41,59,10,32,32,32,32,42,44,42,44,0,42,44,100,111,117,98,108,101,42,44,100,111,117,98,108,101,42,44,100,111,117,98,108,101,42,
44,102,108,111,97,116,42,44,102,108,111,97,116,42,44,0,42,44,102,108,111,97,116,42,44,102,108,111,97,116,42,44,105,110,116,42,44,105,110,116,42,44,0,42,44,105,110,116,44,0,42,44,117,105,110,116,42,44,117,105,110,116,42,44,
117,105,110,116,42,44,117,105,110,116,44,44,0,44,32,44,44,44,44,0,44,44,44,0,44,44,44,44,0,44,102,108,111,97,116,44,102,108,111,97,116,44,44,105,110,116,45,102,49,45,102,49,45,102,49,45,102,49,45,102,49,49,59,118,
102,51,45,117,49,45,118,102,45,118,102,51,45,118,102,52,45,46,44,0,46,48,46,48,46,46,49,0,46,50,46,97,100,100,114,0,46,99,108,46,99,111,110,115,116,44,46,99,111,110,115,116,44,44,44,0,46,100,111,117,98,108,101,42,
44,100,111,117,98,108,101,46,101,110,100,46,101,110,100,0,46,102,108,111,97,116,46,105,46,105,109,97,103,101,0,46,105,110,116,46,108,111,99,97,108,95,46,108,111,111,112,46,108,111,111,112,101,120,105,116,0,46,110,111,116,0,46,112,
114,101,46,115,46,115,116,114,0,46,117,99,104,97,114,46,117,105,110,116,46,117,105,110,116,42,44,117,105,110,116,42,44,117,105,110,116,46,120,47,47,48,0,48,10,48,41,32,48,46,48,48,48,49,0,48,53,48,95,117,49,0,49,46,
49,48,49,48,0,49,48,48,49,48,48,0,49,48,50,0,49,49,49,49,0,49,50,49,50,0,49,50,56,49,51,49,51,0,49,52,49,52,0,49,52,48,49,53,49,53,0,49,54,49,54,0,49,55,49,55,0,49,56,49,56,0,49,57,
49,57,0,49,59,49,59,0,49,59,118,102,51,49,59,118,102,51,59,118,102,51,59,0,49,101,50,0,50,48,50,48,0,50,49,0,50,50,50,50,0,50,51,50,51,0,50,52,50,52,0,50,53,50,53,0,50,54,50,54,0,50,55,50,
55,0,50,56,50,56,0,50,57,50,57,0,50,59,0,50,95,105,50,100,95,51,0,51,48,0,51,49,0,51,50,51,50,0,51,50,95,116,109,51,51,51,51,0,51,52,0,51,53,0,51,54,51,54,0,51,55,0,51,56,0,51,57,52,
0,52,48,52,48,0,52,49,52,50,52,50,0,52,51,52,51,0,52,51,48,52,53,52,54,52,55,52,55,0,52,59,0,52,95,52,95,108,107,56,95,108,110,52,0,53,0,53,49,0,53,51,53,53,53,54,0,53,55,53,56,53,56,0,
53,57,53,95,102,51,50,0,54,0,54,48,54,51,54,52,54,52,0,54,52,95,54,52,95,116,54,55,0,54,56,55,0,55,48,0,55,50,55,55,55,56,55,57,56,0,57,0,57,57,58,32,58,58,59,0,59,10,59,10,32,32,32,32,
59,10,108,97,121,111,117,116,40,59,32,59,32,125,59,102,49,59,102,49,59,0,59,102,49,59,102,49,59,0,59,118,102,59,118,102,51,59,118,102,51,59,0,61,32,65,0,65,76,65,77,65,79,65,82,65,83,65,84,65,99,99,101,65,
100,100,0,65,100,100,114,101,65,100,100,114,101,115,115,0,65,108,65,108,98,101,100,111,0,65,108,108,111,99,0,65,108,112,104,97,0,65,110,103,108,101,65,114,114,97,121,65,114,114,97,121,0,65,116,116,65,116,116,114,105,98,117,116,
101,65,116,116,114,105,98,117,116,101,115,0,66,0,66,82,68,70,66,97,115,66,105,97,115,0,66,105,108,66,105,110,66,105,116,66,108,111,66,108,111,99,107,0,66,108,117,66,108,117,114,0,66,111,117,66,117,102,0,66,117,102,102,101,
114,66,117,102,102,101,114,0,66,117,102,102,101,114,46,67,0,67,65,67,76,67,97,108,108,67,97,109,101,114,97,67,97,109,101,114,97,0,67,97,109,101,114,97,68,97,116,97,0,67,97,109,101,114,97,80,114,111,112,67,97,109,101,114,
97,80,114,111,112,101,114,116,105,101,115,0,67,108,97,67,108,97,109,112,0,67,108,105,112,67,111,67,111,108,111,114,67,111,108,111,114,0,67,111,108,111,114,48,0,67,111,108,111,114,49,0,67,111,108,111,114,77,97,112,0,67,111,109,
67,111,109,112,67,111,110,67,111,110,102,105,103,0,67,111,110,102,105,103,66,117,102,0,67,111,110,115,116,97,110,116,115,67,111,110,115,116,97,110,116,115,0,67,111,110,115,116,115,0,67,111,111,114,100,67,111,111,114,100,0,67,111,111,
114,100,115,0,67,111,117,110,116,67,111,117,110,116,0,67,117,67,117,98,101,68,0,68,69,68,73,68,97,116,97,68,97,116,97,0,68,101,68,101,98,117,103,68,101,98,117,103,73,110,102,111,46,68,101,112,116,104,68,101,112,116,104,0,
68,105,68,105,109,0,68,105,114,0,68,105,114,101,99,116,105,111,110,68,105,114,101,99,116,105,111,110,0,68,105,115,116,0,68,105,115,116,97,110,99,101,68,105,118,0,68,114,97,119,68,117,109,109,121,69,0,69,65,82,69,76,69,88,
84,0,69,100,103,101,69,102,102,69,110,116,114,121,80,111,105,110,116,80,97,114,97,109,115,95,115,116,100,52,51,48,0,69,110,118,69,121,101,80,111,115,0,70,0,70,48,0,70,70,70,97,99,70,97,99,116,111,114,0,70,97,100,101,
70,114,70,114,97,103,70,114,97,103,67,111,108,111,114,0,70,114,97,109,101,70,114,97,109,101,0,70,114,111,110,71,0,71,71,71,71,88,40,102,49,59,102,49,59,0,71,76,83,76,46,115,116,100,46,52,53,48,0,71,76,95,71,76,
95,65,82,66,95,115,101,112,97,114,97,116,101,95,115,104,97,100,101,114,95,111,98,106,101,99,116,115,0,71,76,95,65,82,66,95,115,104,97,100,105,110,103,95,108,97,110,103,117,97,103,101,95,52,50,48,112,97,99,107,0,71,76,95,
69,88,84,71,76,95,69,88,84,95,98,117,102,102,101,114,95,114,101,102,101,114,101,110,99,101,0,71,76,95,69,88,84,95,98,117,102,102,101,114,95,114,101,102,101,114,101,110,99,101,50,0,71,76,95,69,88,84,95,100,71,76,95,69,
88,84,95,109,101,115,104,95,115,104,97,100,101,114,0,71,76,95,69,88,84,95,110,111,110,117,110,105,102,111,114,109,95,113,117,97,108,105,102,105,101,114,0,71,76,95,69,88,84,95,114,97,121,71,76,95,69,88,84,95,114,97,121,95,
116,114,97,99,105,110,103,0,71,76,95,69,88,84,95,115,99,97,108,97,114,95,98,108,111,99,107,95,108,97,121,111,117,116,0,71,76,95,69,88,84,95,115,104,97,100,101,114,95,71,76,95,69,88,84,95,115,104,97,100,101,114,95,49,
54,98,105,116,95,115,116,111,114,97,103,101,0,71,76,95,69,88,84,95,115,104,97,100,101,114,95,56,98,105,116,95,115,116,111,114,97,103,101,0,71,76,95,69,88,84,95,115,104,97,100,101,114,95,101,120,112,108,105,99,105,116,95,97,
114,105,116,104,109,101,116,105,99,95,116,121,112,101,115,95,71,76,95,71,79,79,71,76,69,95,99,112,112,95,115,116,121,108,101,95,108,105,110,101,95,100,105,114,101,99,116,105,118,101,0,71,76,95,71,79,79,71,76,69,95,105,110,99,
108,117,100,101,95,100,105,114,101,99,116,105,118,101,0,71,76,95,75,72,82,95,115,104,97,100,101,114,95,115,117,98,103,114,111,117,112,71,76,95,75,72,82,95,115,104,97,100,101,114,95,115,117,98,103,114,111,117,112,95,98,97,115,105,
99,0,71,79,79,71,71,95,71,101,111,109,101,116,114,121,71,108,111,98,97,108,71,114,97,100,105,101,110,116,72,0,72,97,108,102,72,101,97,72,101,105,103,104,116,0,72,105,116,72,105,116,80,97,121,108,111,97,100,0,72,111,114,105,
122,111,110,73,68,73,68,0,73,71,72,84,73,78,73,83,73,90,73,100,73,100,0,73,100,120,0,73,109,97,103,101,73,109,97,103,101,0,73,110,73,110,0,73,110,100,101,120,73,110,100,101,120,0,73,110,100,101,120,66,117,102,102,101,
114,0,73,110,100,105,99,101,115,73,110,100,105,99,101,115,0,73,110,102,111,73,110,102,111,0,73,110,112,117,73,110,112,117,116,0,73,110,115,116,97,110,99,101,73,110,115,116,97,110,99,101,0,73,110,116,101,110,115,105,116,121,0,73,
110,118,73,110,118,101,114,115,101,73,110,118,111,99,97,116,105,111,110,74,111,105,110,116,75,0,75,72,76,0,76,65,76,69,76,79,76,97,121,76,101,76,101,118,101,108,76,101,118,101,108,0,76,105,76,105,103,104,116,76,105,103,104,116,
0,76,105,103,104,116,86,101,99,0,76,105,109,105,116,0,76,105,110,101,97,114,76,111,76,111,97,100,76,111,99,97,108,73,110,118,111,99,97,116,105,111,110,73,100,0,76,111,100,66,105,97,115,0,77,0,77,65,88,77,97,77,97,105,
110,0,77,97,105,110,46,77,97,112,77,97,112,0,77,97,112,83,97,109,112,108,101,114,0,77,97,115,107,0,77,97,116,0,77,97,116,101,114,105,97,108,77,97,116,101,114,105,97,108,0,77,97,116,101,114,105,97,108,85,110,105,102,111,
114,109,0,77,97,116,114,105,99,101,115,77,97,116,114,105,99,101,115,0,77,97,116,114,105,120,77,97,116,114,105,120,0,77,97,120,77,101,109,111,114,121,0,77,101,115,104,77,111,100,77,111,100,0,77,111,100,101,108,77,111,100,101,108,
0,77,111,100,101,108,118,105,101,119,0,77,111,110,111,77,111,110,111,105,100,0,77,117,108,0,77,121,78,0,78,68,78,100,111,116,78,100,111,116,72,0,78,100,111,116,76,0,78,100,111,116,86,0,78,101,97,114,78,101,97,114,76,105,
78,101,103,78,111,78,111,100,101,0,78,111,110,83,101,109,97,110,116,105,99,46,78,111,110,83,101,109,97,110,116,105,99,46,68,101,98,117,103,80,114,105,110,116,102,0,78,111,114,109,97,108,78,111,114,109,97,108,0,78,111,114,109,97,
108,77,97,112,0,78,117,109,79,0,79,78,79,78,0,79,98,106,101,99,116,79,98,106,101,99,116,0,79,99,99,108,117,115,79,102,102,115,101,116,79,102,102,115,101,116,0,79,112,101,110,67,76,46,115,116,100,0,79,114,105,103,105,110,
79,117,116,79,117,116,0,79,117,116,112,117,116,79,117,116,112,117,116,0,80,0,80,97,80,97,114,97,109,115,80,97,114,97,109,115,0,80,97,114,97,109,115,95,80,97,114,116,105,99,108,101,80,97,115,115,80,97,116,116,101,114,110,80,
97,121,80,97,121,108,111,97,100,0,80,101,114,80,101,114,86,101,114,116,101,120,80,108,97,80,111,80,111,105,110,116,80,111,115,0,80,111,115,105,116,105,111,110,80,111,115,105,116,105,111,110,0,80,111,115,105,116,105,111,110,32,61,32,
80,114,80,114,111,106,80,114,111,106,101,99,80,114,111,112,101,114,116,105,80,117,115,104,80,117,115,104,67,111,110,115,116,97,110,116,80,117,115,104,67,111,110,115,116,97,110,116,115,0,80,117,115,104,67,111,110,115,116,115,0,82,0,82,
69,82,71,66,82,87,83,116,114,117,99,116,117,114,101,100,82,87,83,116,114,117,99,116,117,114,101,100,66,117,102,102,101,114,0,82,97,100,82,97,100,105,117,115,0,82,97,121,82,97,121,80,97,121,108,111,97,100,0,82,101,99,82,101,
102,82,101,102,108,101,99,116,105,111,110,82,101,115,82,101,115,117,108,82,103,98,0,82,111,116,82,111,117,82,111,117,103,104,110,101,83,0,83,66,83,72,83,80,86,95,83,80,86,95,69,88,84,95,83,80,86,95,69,88,84,95,100,101,
115,99,114,105,112,116,111,114,95,104,101,83,80,86,95,69,88,84,95,100,101,115,99,114,105,112,116,111,114,95,105,110,100,101,120,105,110,103,0,83,80,86,95,69,88,84,95,109,101,115,104,95,115,104,97,100,101,114,0,83,80,86,95,69,
88,84,95,115,104,97,100,101,114,83,80,86,95,73,78,84,69,76,95,111,112,116,110,111,110,101,0,83,80,86,95,73,78,84,69,76,95,115,117,98,103,114,111,117,112,115,0,83,80,86,95,75,72,82,95,83,80,86,95,75,72,82,95,102,
114,97,103,109,101,110,116,95,115,104,97,100,105,110,103,95,114,97,116,101,0,83,80,86,95,75,72,82,95,110,111,95,105,110,116,101,103,101,114,95,119,114,97,112,95,100,101,99,111,114,97,116,105,111,110,0,83,80,86,95,75,72,82,95,
110,111,110,95,115,101,109,97,110,116,105,99,95,105,110,102,111,0,83,80,86,95,75,72,82,95,112,104,121,115,105,99,97,108,95,115,116,111,114,97,103,101,95,98,117,102,102,101,114,0,83,80,86,95,75,72,82,95,114,97,121,95,113,117,
101,114,121,0,83,80,86,95,75,72,82,95,114,97,121,95,116,114,97,99,105,110,103,0,83,80,86,95,75,72,82,95,115,116,111,114,97,103,101,95,98,117,102,102,101,114,95,115,116,111,114,97,103,101,95,99,108,97,115,115,0,83,80,86,
95,75,72,82,95,117,110,116,121,112,101,100,95,83,80,86,95,75,72,82,95,118,117,108,107,97,110,95,109,101,109,111,114,121,95,109,111,100,101,108,0,83,80,86,95,78,86,95,114,97,121,95,116,114,97,99,105,110,103,0,83,83,65,79,
83,83,66,79,0,83,97,109,112,108,101,83,97,109,112,108,101,0,83,97,109,112,108,101,114,0,83,97,109,112,108,101,115,0,83,99,97,83,99,97,108,101,83,99,97,108,101,0,83,99,101,110,101,83,101,116,83,104,97,83,104,97,100,101,
83,104,97,100,111,119,83,104,97,114,83,104,97,114,112,110,101,115,115,0,83,105,103,83,105,122,101,83,105,122,101,0,83,111,117,114,83,112,97,83,112,101,83,112,101,99,117,108,97,83,112,104,101,114,83,112,104,101,114,101,0,83,113,117,
97,114,101,100,0,83,116,83,116,101,112,83,116,114,101,110,103,116,104,0,83,116,114,117,99,116,117,114,101,100,66,117,102,102,101,114,0,83,117,98,103,114,111,117,112,83,117,98,103,114,111,117,112,83,105,122,101,0,83,117,98,103,114,111,
117,112,115,0,84,0,84,66,78,0,84,69,84,79,84,97,110,103,101,110,116,0,84,97,114,103,101,116,0,84,101,84,101,114,114,97,105,110,84,101,115,115,84,101,115,116,84,101,120,84,101,120,0,84,101,120,67,111,111,114,100,0,84,101,
120,73,110,100,101,120,0,84,101,120,116,84,101,120,116,117,114,101,84,101,120,116,117,114,101,0,84,104,101,116,97,0,84,104,114,101,115,104,111,108,100,0,84,105,109,101,0,84,111,84,114,97,110,115,102,111,114,109,84,114,97,110,115,102,
111,114,109,0,84,114,105,97,110,103,108,101,84,121,112,101,0,85,66,79,85,66,79,0,85,66,79,80,97,114,97,109,115,0,85,66,79,95,115,116,100,49,52,48,0,85,77,85,86,85,86,0,85,86,87,0,85,110,85,110,105,102,111,114,
109,85,110,105,102,111,114,109,0,86,0,86,83,86,83,73,110,112,117,116,0,86,83,79,117,116,112,117,116,0,86,97,108,86,101,86,101,99,0,86,101,99,116,86,101,114,116,86,101,114,116,101,120,86,101,114,116,101,120,0,86,101,114,116,
101,120,66,117,102,102,101,114,0,86,101,114,116,105,99,101,115,0,86,105,101,119,86,105,101,119,0,86,105,101,119,80,114,111,106,86,105,101,119,80,114,111,106,101,99,86,105,101,119,86,101,99,0,86,105,115,105,98,87,0,87,101,105,103,
104,87,111,114,108,100,87,111,114,108,100,0,87,111,114,108,100,80,111,115,0,88,0,88,84,89,0,95,49,0,95,50,95,65,114,114,97,121,95,115,116,100,95,65,114,114,97,121,95,115,116,100,49,52,48,95,65,114,114,97,121,95,115,116,
100,49,52,48,95,118,101,99,116,111,114,60,102,108,111,97,116,44,52,62,95,67,95,67,79,85,78,84,0,95,67,111,110,115,116,97,110,116,115,0,95,71,95,76,95,76,73,71,72,84,95,77,95,77,97,116,114,105,120,83,116,111,114,97,
103,101,95,102,108,111,97,116,52,120,52,95,67,111,108,77,97,106,111,114,115,116,100,49,52,48,0,95,77,97,116,114,105,120,83,116,111,114,97,103,101,95,102,108,111,97,116,52,120,52,95,67,111,108,77,97,106,111,114,115,116,100,52,51,
48,0,95,80,95,83,95,85,95,90,95,95,95,95,99,108,97,110,103,95,111,99,108,95,107,101,114,110,95,105,109,112,95,95,115,112,105,114,118,95,66,117,105,108,116,73,110,95,95,115,112,105,114,118,95,66,117,105,108,116,73,110,71,108,
111,98,97,108,73,110,118,111,99,97,116,105,111,110,73,100,0,95,95,115,112,105,114,118,95,66,117,105,108,116,73,110,71,108,111,98,97,108,83,105,122,101,0,95,95,115,112,105,114,118,95,66,117,105,108,116,73,110,76,111,99,97,108,73,
110,118,111,99,97,116,105,111,110,73,100,0,95,95,115,112,105,114,118,95,66,117,105,108,116,73,110,78,117,109,95,95,115,112,105,114,118,95,66,117,105,108,116,73,110,87,111,114,107,103,114,111,117,112,73,100,0,95,95,115,112,105,114,118,
95,66,117,105,108,116,73,110,87,111,114,107,103,114,111,117,112,83,105,122,101,0,95,95,115,112,105,114,118,95,71,108,111,98,97,108,73,110,118,111,99,97,116,105,111,110,73,100,0,95,97,95,97,116,108,97,95,97,116,111,109,105,99,95,
95,97,116,116,114,105,98,117,116,101,115,0,95,98,95,98,97,115,95,98,117,102,102,101,114,0,95,98,117,102,102,101,114,95,95,99,95,99,111,108,111,114,95,99,111,108,111,114,0,95,99,111,110,95,99,111,110,115,116,95,99,111,110,115,
116,97,110,95,99,111,117,95,99,111,117,110,116,0,95,99,115,0,95,100,95,100,97,116,97,0,95,100,105,114,101,99,116,95,101,120,95,102,95,102,51,50,0,95,102,108,111,95,102,108,111,97,116,95,102,114,97,95,102,114,97,103,0,95,
102,114,111,95,102,117,110,99,116,105,111,95,104,101,95,104,101,105,103,104,116,0,95,105,95,105,51,50,0,95,105,110,100,101,120,95,105,110,100,101,120,0,95,105,110,116,95,107,101,114,110,101,108,95,107,101,114,110,101,108,0,95,108,95,
108,105,103,104,116,95,108,109,95,109,95,109,97,116,95,109,111,100,95,109,111,100,101,0,95,110,95,110,111,114,109,97,108,0,95,111,95,111,102,102,115,101,116,95,111,102,102,115,101,116,0,95,111,117,116,95,112,95,112,97,100,95,112,97,
100,48,0,95,112,97,114,95,112,111,95,112,111,115,0,95,112,111,115,105,116,105,111,110,0,95,112,114,105,110,116,95,112,114,111,95,112,116,114,0,95,113,117,95,114,95,114,101,115,95,114,111,119,95,115,95,115,97,109,112,108,101,114,95,
115,99,95,115,104,97,100,101,114,95,95,115,105,109,112,108,101,0,95,115,105,122,95,115,105,122,101,0,95,115,112,95,115,116,100,49,52,48,0,95,115,116,100,52,51,48,0,95,115,116,101,110,99,105,108,95,115,116,114,95,115,116,114,117,
99,116,95,95,116,95,116,0,95,116,101,120,95,116,101,120,116,117,95,116,101,120,116,117,114,101,0,95,116,105,108,95,116,109,95,116,111,95,116,114,97,95,117,95,117,105,110,116,95,117,110,95,117,118,0,95,118,95,118,97,108,117,101,0,
95,118,105,101,95,119,95,119,105,100,116,104,0,95,120,95,120,0,95,121,0,97,0,97,48,0,97,50,0,97,98,97,98,108,101,97,99,97,99,99,101,97,99,99,101,108,101,114,97,116,105,111,110,83,116,114,117,99,116,117,114,101,78,86,
0,97,99,99,117,109,117,108,97,99,101,97,99,107,97,100,97,100,100,97,100,100,0,97,100,100,49,51,0,97,100,100,114,0,97,100,101,97,103,97,103,101,97,103,101,0,97,108,97,108,0,97,108,98,101,100,111,97,108,98,101,100,111,0,
97,108,108,97,108,108,111,97,108,112,104,97,97,108,112,104,97,0,97,109,97,109,98,105,101,110,116,97,109,98,105,101,110,116,0,97,109,98,105,101,110,116,76,105,103,104,116,97,109,112,108,97,109,115,0,97,110,97,110,0,97,110,99,101,
97,110,99,101,0,97,110,100,0,97,110,103,97,110,103,101,97,110,103,108,101,0,97,110,110,111,95,97,108,108,111,99,0,97,110,116,105,97,111,97,111,0,97,112,97,112,0,97,114,97,114,0,97,114,103,97,114,103,115,0,97,114,114,97,
121,0,97,114,114,97,121,105,100,120,97,114,114,97,121,105,100,120,0,97,114,114,97,121,105,100,120,49,50,0,97,114,114,97,121,105,100,120,50,0,97,114,114,97,121,105,100,120,52,0,97,114,114,97,121,105,100,120,56,0,97,114,114,97,
121,105,100,120,57,0,97,115,97,115,99,97,97,115,116,0,97,116,97,116,101,97,116,101,0,97,116,101,115,0,97,116,105,111,110,97,116,105,111,110,0,97,116,111,109,105,99,97,116,111,109,105,99,95,105,110,97,116,111,109,105,99,95,105,
110,116,97,116,116,101,110,97,116,116,101,110,117,97,116,105,111,110,0,97,116,116,114,105,98,115,0,97,116,117,114,97,118,101,97,120,97,121,98,0,98,46,98,97,98,97,99,107,98,97,114,121,0,98,97,114,121,99,101,110,116,114,105,99,
98,97,114,121,99,101,110,116,114,105,99,67,111,111,114,100,115,0,98,97,114,121,99,101,110,116,114,105,99,115,0,98,97,115,101,98,97,115,101,67,111,108,111,114,98,97,115,101,67,111,108,111,114,0,98,97,115,101,67,111,108,111,114,70,
97,99,116,111,114,0,98,101,98,101,103,105,110,98,101,116,97,0,98,105,98,105,97,115,98,105,97,115,0,98,105,110,95,97,108,108,111,99,0,98,105,110,100,105,110,103,98,105,110,115,0,98,105,116,95,98,108,98,108,111,99,107,98,111,
98,111,0,98,111,100,121,0,98,111,111,108,98,111,111,108,0,98,111,117,110,98,111,120,98,114,100,98,114,105,103,104,98,117,98,117,102,102,101,114,98,117,102,102,101,114,0,98,117,103,98,117,116,105,111,110,98,121,116,101,99,0,99,46,
99,95,99,97,99,97,108,99,97,108,108,99,97,108,108,0,99,97,108,108,49,0,99,97,108,108,50,0,99,97,109,0,99,97,109,80,111,115,0,99,97,109,101,114,97,99,97,109,101,114,97,0,99,97,115,99,97,100,101,99,101,99,101,0,
99,101,110,116,99,101,110,116,101,114,0,99,101,115,0,99,104,99,104,97,114,99,104,108,105,99,107,99,104,108,105,99,107,40,102,49,59,118,102,51,59,0,99,105,99,107,99,107,0,99,108,99,108,101,97,99,108,105,101,99,108,105,112,99,
108,105,112,0,99,108,105,112,95,97,108,108,111,99,0,99,108,105,112,95,98,98,111,120,95,97,108,108,111,99,0,99,108,105,112,95,98,105,99,95,97,108,108,111,99,0,99,108,105,112,95,115,116,97,99,107,95,97,108,108,111,99,0,99,
108,117,115,99,109,112,99,109,112,0,99,109,112,52,0,99,111,99,111,108,0,99,111,108,111,114,99,111,108,111,114,0,99,111,108,117,109,99,111,109,99,111,109,112,99,111,109,112,117,116,101,77,97,105,110,0,99,111,110,99,111,110,100,99,
111,110,100,0,99,111,110,102,0,99,111,110,115,99,111,110,115,116,44,99,111,110,115,116,44,44,44,99,111,110,115,116,44,44,44,0,99,111,110,115,116,97,110,116,99,111,110,118,99,111,110,118,0,99,111,111,114,99,111,111,114,100,0,99,
111,112,121,95,99,111,115,99,111,115,84,104,101,116,97,0,99,111,117,110,99,111,117,110,116,0,99,115,99,115,0,99,116,99,116,32,99,116,101,100,0,99,116,105,111,99,117,99,117,98,101,99,117,108,97,99,117,108,97,116,101,99,117,108,
108,99,117,114,114,101,110,116,100,0,100,32,100,46,100,49,100,49,0,100,73,109,97,103,101,0,100,95,100,95,99,111,110,118,100,97,100,97,116,97,100,97,116,97,0,100,97,116,97,95,109,97,112,0,100,100,100,100,0,100,101,100,101,0,
100,101,98,117,103,100,101,99,111,114,97,116,101,100,101,108,116,97,100,101,108,116,97,84,0,100,101,110,111,109,0,100,101,112,116,104,100,101,112,116,104,0,100,101,115,0,100,102,0,100,105,100,105,102,102,117,115,100,105,102,102,117,115,101,
0,100,105,102,102,117,115,101,67,111,108,111,114,0,100,105,110,103,100,105,114,0,100,105,114,101,100,105,114,101,99,116,105,111,100,105,114,101,99,116,105,111,110,0,100,105,114,101,99,116,105,111,110,97,108,100,105,115,112,108,97,100,105,115,
112,108,97,99,101,109,101,110,116,100,105,115,112,108,97,99,101,109,101,110,116,70,97,99,116,111,114,0,100,105,115,116,0,100,105,115,116,97,110,99,101,0,100,105,118,100,105,118,0,100,111,100,111,110,101,0,100,111,116,100,111,117,98,108,
101,100,114,97,100,114,97,119,100,114,97,119,95,98,98,111,120,95,97,108,108,111,99,0,100,114,97,119,100,97,116,97,95,111,102,102,115,101,116,0,100,114,97,119,105,110,102,111,95,97,108,108,111,99,0,100,114,97,119,109,111,110,111,105,
100,95,97,108,108,111,99,0,100,114,97,119,116,97,103,95,111,102,102,115,101,116,0,100,115,0,100,115,116,100,115,116,0,100,120,0,100,121,100,121,0,101,0,101,46,101,48,101,67,101,83,101,95,101,97,101,99,101,99,0,101,99,116,101,
100,101,100,0,101,100,95,99,111,108,111,114,0,101,100,103,101,101,100,103,101,0,101,100,117,99,101,101,100,0,101,102,101,103,101,105,103,104,101,108,101,108,0,101,108,101,109,101,108,118,105,101,119,0,101,109,101,109,0,101,109,105,115,101,
109,105,115,115,105,111,110,0,101,110,101,110,97,98,108,101,101,110,100,101,110,116,101,110,116,0,101,110,116,114,121,101,110,116,114,121,0,101,110,116,114,121,45,101,110,116,114,121,80,111,105,110,116,80,97,114,97,109,95,101,110,116,114,121,
80,111,105,110,116,80,97,114,97,109,95,102,114,97,103,109,101,110,116,77,97,105,110,0,101,110,116,114,121,80,111,105,110,116,80,97,114,97,109,95,109,97,105,110,101,110,116,114,121,80,111,105,110,116,80,97,114,97,109,95,109,97,105,110,
46,101,110,116,114,121,80,111,105,110,116,80,97,114,97,109,95,109,97,105,110,46,76,105,103,104,116,86,101,99,0,101,110,116,114,121,80,111,105,110,116,80,97,114,97,109,95,109,97,105,110,46,78,111,114,109,97,108,0,101,110,116,114,121,
80,111,105,110,116,80,97,114,97,109,95,109,97,105,110,46,85,86,0,101,110,116,114,121,80,111,105,110,116,80,97,114,97,109,95,109,97,105,110,46,86,105,101,119,86,101,99,0,101,110,116,114,121,80,111,105,110,116,80,97,114,97,109,95,
118,101,114,116,101,120,77,97,105,110,46,101,110,116,114,121,80,111,105,110,116,80,97,114,97,109,95,118,101,114,116,101,120,77,97,105,110,46,67,111,108,111,114,0,101,110,116,114,121,80,111,105,110,116,80,97,114,97,109,95,118,101,114,116,
101,120,77,97,105,110,46,76,105,103,104,116,86,101,99,0,101,110,116,114,121,80,111,105,110,116,80,97,114,97,109,95,118,101,114,116,101,120,77,97,105,110,46,78,111,114,109,97,108,0,101,110,116,114,121,80,111,105,110,116,80,97,114,97,
109,95,118,101,114,116,101,120,77,97,105,110,46,85,86,0,101,110,116,114,121,80,111,105,110,116,80,97,114,97,109,95,118,101,114,116,101,120,77,97,105,110,46,86,105,101,119,86,101,99,0,101,110,116,114,121,80,111,105,110,116,80,97,114,
97,109,115,0,101,110,116,115,0,101,110,118,101,112,101,114,101,114,0,101,114,97,101,114,101,110,101,114,115,0,101,114,115,105,111,110,101,114,116,101,120,101,114,116,105,101,115,101,115,0,101,116,101,118,97,108,117,101,118,101,101,120,101,120,
112,111,115,117,114,101,0,102,0,102,49,102,51,102,51,50,0,102,97,102,97,99,102,97,99,101,102,97,108,115,101,102,97,108,115,101,0,102,97,114,102,97,114,80,108,97,110,101,0,102,101,102,102,102,102,0,102,105,101,108,100,102,105,108,
102,105,110,102,105,114,115,116,102,108,102,108,97,103,102,108,97,103,115,0,102,108,111,97,116,102,108,111,97,116,0,102,108,111,97,116,32,102,108,111,97,116,44,102,109,97,116,104,102,109,97,116,104,95,115,112,118,0,102,111,102,111,110,116,
102,111,114,102,111,114,46,98,111,100,121,102,111,114,46,98,111,100,121,0,102,111,114,46,99,111,110,100,102,111,114,46,99,111,110,100,0,102,111,114,46,99,111,110,100,46,99,108,101,97,110,117,112,0,102,111,114,46,101,110,100,102,111,114,
46,101,110,100,0,102,111,114,46,105,110,99,102,111,114,46,105,110,99,0,102,114,102,114,97,103,102,114,97,103,109,101,110,116,102,114,97,103,109,101,110,116,77,97,105,110,0,102,114,97,109,101,102,114,97,109,101,0,102,114,101,115,110,101,
102,114,117,115,116,117,109,80,108,97,110,101,115,0,102,115,105,110,95,102,117,108,108,103,0,103,95,103,97,109,109,97,0,103,101,103,101,0,103,101,109,109,95,103,101,116,103,104,103,108,103,108,95,103,108,95,67,108,105,112,68,105,115,116,
97,110,99,101,0,103,108,95,67,117,108,108,68,105,115,116,97,110,99,101,0,103,108,95,70,114,97,103,103,108,95,70,114,97,103,67,111,111,114,100,0,103,108,95,71,101,111,109,101,116,114,121,73,110,100,101,120,69,88,84,0,103,108,95,
71,108,111,98,97,108,73,110,118,111,99,97,116,105,111,110,73,68,0,103,108,95,73,110,115,116,97,110,99,101,67,117,115,116,111,109,73,110,100,101,120,69,88,84,0,103,108,95,73,110,115,116,97,110,99,101,73,110,100,101,120,0,103,108,
95,73,110,118,111,99,97,116,105,111,110,73,68,0,103,108,95,76,97,103,108,95,76,97,117,110,99,104,73,68,69,88,84,0,103,108,95,76,97,117,110,99,104,83,105,122,101,69,88,84,0,103,108,95,76,111,99,97,108,73,110,118,111,99,
97,116,105,111,110,73,68,0,103,108,95,76,111,99,97,108,73,110,118,111,99,97,116,105,111,110,73,110,100,101,120,0,103,108,95,78,117,109,87,111,114,107,71,114,111,117,112,115,0,103,108,95,80,101,114,86,101,114,116,101,120,0,103,108,
95,80,111,105,110,116,83,105,122,101,0,103,108,95,80,111,115,105,116,105,111,110,0,103,108,95,80,114,105,109,105,116,105,118,101,103,108,95,80,114,105,109,105,116,105,118,101,73,68,0,103,108,95,82,97,121,84,109,97,120,69,88,84,0,
103,108,95,84,101,115,115,103,108,95,84,101,115,115,76,101,118,101,108,73,110,110,101,114,0,103,108,95,84,101,115,115,76,101,118,101,108,79,117,116,101,114,0,103,108,95,86,101,114,116,101,120,73,110,100,101,120,0,103,108,95,87,111,114,
107,71,114,111,117,112,73,68,0,103,108,95,87,111,114,108,100,103,108,95,87,111,114,108,100,82,97,121,68,105,114,101,99,116,105,111,110,69,88,84,0,103,108,95,87,111,114,108,100,82,97,121,79,114,105,103,105,110,69,88,84,0,103,108,
95,105,110,0,103,108,95,111,117,116,0,103,108,111,98,97,108,103,108,111,98,97,108,95,120,0,103,108,115,108,103,108,115,108,47,103,114,97,103,114,97,100,105,101,110,116,103,114,97,118,105,116,121,0,103,114,111,117,112,104,0,104,95,104,
97,104,97,100,111,119,104,97,108,102,104,97,114,104,101,104,101,97,116,104,101,105,103,104,116,104,101,105,103,104,116,83,99,97,108,101,0,104,101,105,103,104,116,95,105,110,95,116,105,108,101,115,0,104,105,104,105,115,116,104,105,115,116,111,
103,114,97,109,104,105,115,116,111,103,114,97,109,0,104,105,116,104,105,116,86,97,108,117,101,0,104,111,108,105,0,105,49,59,0,105,97,105,98,105,99,105,99,0,105,99,101,115,105,100,105,100,0,105,100,116,104,0,105,100,120,0,105,100,
120,112,114,111,109,105,100,120,112,114,111,109,0,105,101,105,101,114,0,105,102,105,102,46,105,102,46,101,110,100,105,102,46,101,110,100,0,105,102,46,109,101,114,103,101,0,105,102,46,116,104,101,110,105,102,46,116,104,101,110,0,105,102,102,
105,103,105,103,104,116,105,108,105,108,116,101,114,105,109,105,109,0,105,109,97,103,101,105,109,97,103,101,0,105,109,101,0,105,109,103,105,109,105,116,105,118,101,105,110,105,110,0,105,110,46,118,97,114,46,105,110,46,118,97,114,46,67,79,
76,79,82,48,0,105,110,46,118,97,114,46,78,79,82,77,65,76,48,0,105,110,46,118,97,114,46,80,79,83,73,84,73,105,110,46,118,97,114,46,80,79,83,73,84,73,79,78,48,0,105,110,46,118,97,114,46,84,69,88,67,79,79,82,
68,105,110,46,118,97,114,46,84,69,88,67,79,79,82,68,48,0,105,110,46,118,97,114,46,84,69,88,67,79,79,82,68,49,0,105,110,46,118,97,114,46,84,69,88,67,79,79,82,68,50,0,105,110,67,111,108,111,114,0,105,110,76,105,
103,104,116,86,101,99,0,105,110,78,111,114,109,97,108,0,105,110,80,111,115,0,105,110,84,97,110,103,101,110,116,0,105,110,84,101,120,116,105,110,84,101,120,116,67,111,111,114,100,115,0,105,110,85,86,105,110,85,86,0,105,110,86,105,
101,119,86,101,99,0,105,110,95,110,111,114,109,97,108,0,105,110,99,105,110,99,0,105,110,99,108,117,100,101,105,110,100,101,120,105,110,100,101,120,0,105,110,100,105,99,101,115,0,105,110,102,111,105,110,103,105,110,103,0,105,110,112,117,
116,105,110,112,117,116,0,105,110,112,117,116,46,105,110,112,117,116,46,67,111,108,111,114,0,105,110,112,117,116,46,76,105,103,104,116,86,101,99,0,105,110,112,117,116,46,78,111,114,109,97,108,0,105,110,112,117,116,46,80,111,115,0,105,
110,112,117,116,46,85,86,0,105,110,112,117,116,46,86,105,101,119,86,101,99,0,105,110,112,117,116,95,105,110,115,101,114,116,0,105,110,115,116,97,110,99,101,105,110,115,116,97,110,99,101,80,111,115,0,105,110,116,105,110,116,0,105,110,
116,44,105,110,116,54,52,0,105,110,116,101,105,110,116,101,110,115,105,116,121,0,105,110,116,101,114,115,105,110,116,101,114,115,101,99,116,105,111,110,0,105,110,118,105,110,118,77,111,100,101,108,0,105,110,118,82,101,115,105,110,118,82,101,
115,111,108,117,116,105,111,110,0,105,110,118,101,114,115,101,105,110,118,101,114,115,101,77,111,100,101,108,105,110,118,101,114,115,101,86,105,101,119,80,114,111,106,101,99,116,105,111,110,0,105,110,118,111,99,105,111,110,105,111,110,0,105,111,
110,32,105,112,105,114,105,115,105,116,105,116,0,105,116,115,0,105,116,116,101,114,0,105,116,121,105,116,121,0,105,118,101,105,120,105,120,0,105,122,106,0,106,101,99,116,106,111,105,110,116,107,0,107,56,95,116,110,107,101,107,101,0,107,
101,114,110,101,108,107,101,114,110,101,108,95,97,114,103,95,116,121,112,101,46,107,101,114,110,101,108,95,97,114,103,95,116,121,112,101,95,113,117,97,108,46,108,0,108,80,111,115,0,108,83,108,95,108,97,108,97,110,100,46,108,104,115,46,
108,97,121,108,97,121,111,117,116,108,97,121,111,117,116,40,108,100,108,101,108,101,0,108,101,114,97,116,105,111,110,83,116,114,117,99,108,101,115,115,108,101,116,115,0,108,104,115,0,108,104,115,46,108,105,108,105,103,104,116,108,105,103,104,
116,0,108,105,103,104,116,67,111,108,111,114,0,108,105,103,104,116,68,105,114,0,108,105,103,104,116,80,111,115,0,108,105,103,104,116,115,0,108,105,110,97,108,103,58,58,103,101,109,109,95,108,105,110,101,108,105,110,101,0,108,105,110,101,
97,114,108,105,110,101,119,105,100,116,104,95,111,102,102,115,101,116,0,108,108,108,108,0,108,111,108,111,97,100,108,111,97,116,108,111,99,108,111,99,80,111,115,0,108,111,99,97,108,111,99,97,108,108,111,99,97,108,0,108,111,99,97,108,
95,108,111,100,108,111,100,66,105,97,115,0,108,111,103,108,111,110,103,108,111,111,112,108,115,108,115,0,108,117,108,117,109,108,117,114,109,0,109,95,109,97,109,97,0,109,97,105,110,109,97,105,110,0,109,97,105,110,95,102,115,0,109,97,
105,110,95,118,115,0,109,97,112,109,97,115,107,0,109,97,116,109,97,116,0,109,97,116,101,114,105,97,108,109,97,116,101,114,105,97,108,0,109,97,116,101,114,105,97,108,73,110,100,101,120,0,109,97,116,101,114,105,97,108,115,0,109,97,
116,114,105,109,97,116,114,105,120,0,109,97,120,109,97,120,0,109,98,105,109,101,109,101,109,95,101,114,114,111,114,0,109,101,109,95,111,102,102,115,101,116,0,109,101,109,111,114,121,0,109,101,110,115,105,111,110,115,0,109,101,110,116,109,
101,110,116,0,109,101,115,104,109,101,115,104,108,101,109,101,115,104,108,101,116,115,0,109,101,116,97,108,108,105,99,109,101,116,97,108,108,105,99,0,109,101,116,97,108,108,105,99,70,97,99,116,111,114,0,109,105,109,105,110,109,105,110,0,
109,105,116,104,109,111,109,111,100,101,108,109,111,100,101,108,0,109,111,100,101,108,77,97,116,114,105,120,0,109,111,100,101,108,115,99,97,108,101,0,109,111,100,101,108,118,105,101,119,0,109,111,116,105,111,110,109,112,109,112,0,109,112,111,
114,109,117,108,109,117,108,0,109,117,108,57,0,109,118,109,118,112,0,109,121,110,0,110,95,110,95,99,108,105,112,0,110,95,101,108,101,109,101,110,116,115,0,110,95,112,97,116,104,0,110,95,112,97,116,104,115,101,103,0,110,95,116,114,
97,110,115,0,110,97,108,110,99,110,99,101,110,99,101,115,0,110,99,108,97,115,115,101,115,0,110,100,110,100,0,110,101,110,101,0,110,101,97,114,110,101,97,114,80,108,97,110,101,0,110,101,103,0,110,101,108,0,110,101,115,115,0,110,
101,119,110,101,120,110,101,120,116,0,110,103,110,103,0,110,111,110,111,100,101,0,110,111,114,109,97,108,110,111,114,109,97,108,0,110,115,110,115,0,110,115,101,114,116,0,110,115,105,116,121,0,110,116,110,116,0,110,116,32,118,117,108,107,
97,110,110,117,110,117,109,110,118,111,0,111,95,99,111,108,111,114,0,111,98,111,98,106,111,98,106,101,99,116,111,98,106,101,99,116,95,116,121,112,101,0,111,99,111,99,99,108,117,115,111,100,111,102,111,102,102,111,102,102,115,101,116,0,
111,103,111,107,111,108,111,108,100,0,111,108,111,114,111,108,117,116,105,111,110,111,108,117,116,105,111,110,0,111,109,111,109,101,116,114,121,111,110,111,110,103,111,111,114,111,112,111,114,111,114,0,111,114,95,111,114,95,104,101,97,112,0,111,
114,105,103,105,110,0,111,114,107,111,114,109,0,111,114,116,95,111,116,111,116,0,111,116,104,101,114,0,111,116,115,0,111,117,111,117,110,100,111,117,114,111,117,116,111,117,116,0,111,117,116,46,118,97,114,46,111,117,116,46,118,97,114,46,
67,79,76,79,82,48,0,111,117,116,46,118,97,114,46,78,79,82,77,65,76,48,0,111,117,116,46,118,97,114,46,80,79,83,73,84,73,79,78,111,117,116,46,118,97,114,46,83,86,95,111,117,116,46,118,97,114,46,83,86,95,84,65,82,
71,69,111,117,116,46,118,97,114,46,83,86,95,84,65,82,71,69,84,0,111,117,116,46,118,97,114,46,84,69,88,67,79,79,111,117,116,46,118,97,114,46,84,69,88,67,79,79,82,68,48,0,111,117,116,46,118,97,114,46,84,69,88,67,
79,79,82,68,49,0,111,117,116,46,118,97,114,46,84,69,88,67,79,79,82,68,50,0,111,117,116,67,111,108,111,114,0,111,117,116,70,114,97,103,67,111,108,111,114,0,111,117,116,73,109,97,103,101,0,111,117,116,76,105,103,104,116,86,
101,99,0,111,117,116,78,111,114,109,97,108,0,111,117,116,80,111,115,0,111,117,116,85,86,0,111,117,116,86,105,101,119,86,101,99,0,111,117,116,95,99,111,108,111,114,0,111,117,116,112,117,111,117,116,112,117,116,0,111,117,116,112,117,
116,95,111,117,116,112,117,116,95,116,101,120,0,111,119,112,0,112,48,0,112,49,0,112,95,112,97,112,97,99,107,112,97,99,107,101,100,112,97,100,100,112,97,114,97,109,0,112,97,114,97,109,46,118,97,114,46,112,97,114,97,109,46,118,
97,114,46,105,112,97,114,97,109,46,118,97,114,46,105,110,112,117,116,0,112,97,114,97,109,115,0,112,97,114,116,112,97,114,116,105,99,108,101,112,97,114,116,105,99,108,101,67,111,117,110,116,0,112,97,114,116,105,99,108,101,115,0,112,
97,115,115,112,97,115,115,0,112,97,116,99,104,112,97,116,99,104,0,112,97,116,99,104,46,78,111,114,109,97,108,0,112,97,116,99,104,46,85,86,0,112,97,116,104,112,97,116,104,0,112,97,116,104,95,98,98,111,120,95,97,108,108,111,
99,0,112,97,116,104,115,101,103,95,97,108,108,111,99,0,112,97,116,104,115,101,103,95,111,102,102,115,101,116,0,112,97,116,104,116,97,103,95,111,102,102,115,101,116,0,112,97,121,108,111,97,100,112,97,121,108,111,97,100,0,112,99,0,
112,101,112,101,114,95,112,104,112,104,105,112,104,105,0,112,105,112,105,120,101,108,112,105,120,101,108,67,101,110,116,101,114,0,112,108,112,111,112,111,105,110,116,112,111,105,110,116,32,109,97,105,110,112,111,105,110,116,95,108,105,103,104,116,
112,111,105,110,116,101,114,115,0,112,111,114,116,112,111,115,0,112,111,115,105,116,105,111,110,112,111,115,105,116,105,111,110,0,112,111,119,112,114,112,114,101,112,114,101,102,112,114,101,102,105,108,116,101,114,101,100,112,114,101,118,105,111,117,
115,112,114,105,109,105,116,105,118,101,112,114,111,106,112,114,111,106,0,112,114,111,106,73,110,118,101,114,115,101,0,112,114,111,106,101,99,116,105,111,110,112,114,111,106,101,99,116,105,111,110,0,112,116,112,116,99,108,95,97,108,108,111,99,
0,112,117,112,117,115,104,112,117,115,104,0,112,117,115,104,67,111,110,115,116,97,110,116,115,0,112,117,115,104,67,111,110,115,116,115,0,112,117,115,104,95,99,111,110,115,116,97,110,116,115,0,112,120,0,112,121,112,121,0,113,117,113,117,
105,114,114,0,114,46,114,95,114,97,114,97,100,105,114,97,100,105,97,110,99,101,114,97,100,105,97,110,99,101,0,114,97,100,105,117,115,0,114,97,109,114,97,110,100,111,109,114,97,110,103,101,0,114,97,116,101,114,97,116,105,111,110,114,
97,119,114,97,121,114,97,121,80,97,121,108,111,97,100,0,114,97,121,81,117,101,114,100,114,101,114,101,97,100,114,101,99,116,114,101,100,117,99,114,101,102,108,101,99,114,101,103,114,101,109,0,114,101,110,100,101,114,95,109,111,100,101,0,
114,101,115,0,114,101,115,115,114,101,115,117,108,116,0,114,101,115,117,108,116,73,109,97,103,101,0,114,101,116,117,114,110,114,103,114,103,98,114,103,98,0,114,104,115,0,114,105,114,105,116,101,114,105,116,104,109,101,116,105,114,109,114,110,
114,111,114,111,117,114,111,117,103,104,114,111,117,103,104,110,101,115,115,114,111,117,103,104,110,101,115,115,0,114,111,117,103,104,110,101,115,115,70,97,99,116,111,114,0,114,111,119,114,111,119,0,114,114,114,115,114,115,0,114,116,114,121,114,
121,0,115,0,115,46,115,46,97,100,100,114,0,115,80,101,114,115,95,115,95,112,116,114,0,115,97,115,97,109,112,108,101,115,97,109,112,108,101,100,0,115,97,109,112,108,101,100,73,109,97,103,101,0,115,97,109,112,108,101,114,115,97,109,
112,108,101,114,65,108,98,101,100,111,0,115,97,109,112,108,101,114,66,82,68,70,76,85,84,0,115,97,109,112,108,101,114,67,111,108,111,114,115,97,109,112,108,101,114,67,111,108,111,114,0,115,97,109,112,108,101,114,67,111,108,111,114,77,
97,112,0,115,97,109,112,108,101,114,69,110,118,0,115,97,109,112,108,101,114,69,110,118,77,97,112,0,115,97,109,112,108,101,114,72,101,105,103,104,116,0,115,97,109,112,108,101,114,73,110,100,101,120,0,115,97,109,112,108,101,114,73,114,
114,97,100,105,97,110,99,101,0,115,97,109,112,108,101,114,78,111,114,109,97,108,0,115,99,115,99,0,115,99,97,108,115,99,97,108,101,115,99,97,108,101,0,115,99,97,116,116,101,115,99,101,110,101,115,99,101,110,101,0,115,99,114,101,
115,101,115,101,0,115,101,101,100,0,115,101,108,101,99,116,115,101,116,115,104,115,104,95,115,99,114,97,116,99,104,0,115,104,97,100,101,114,115,104,97,100,111,119,115,104,97,100,111,119,0,115,104,97,100,111,119,101,100,0,115,104,97,114,
101,100,115,104,111,108,100,0,115,105,115,105,103,115,105,103,109,97,0,115,105,109,112,108,101,0,115,105,110,95,115,105,118,101,115,105,122,101,115,105,122,101,0,115,107,115,107,121,115,107,121,98,111,120,115,108,115,108,97,115,111,115,111,102,
115,112,115,112,101,99,115,112,101,99,117,108,115,112,101,99,117,108,97,114,0,115,112,104,101,115,112,104,101,114,101,0,115,112,105,114,118,115,112,108,97,115,113,115,114,115,114,0,115,114,99,115,114,99,0,115,115,115,115,0,115,115,101,115,
0,115,116,115,116,0,115,116,97,103,101,115,116,97,114,115,116,97,116,101,0,115,116,100,115,116,100,49,52,48,0,115,116,100,52,51,48,0,115,116,111,114,115,116,114,105,115,116,114,105,100,101,115,116,114,105,100,101,0,115,116,114,117,99,
116,115,116,114,117,99,116,46,115,117,115,117,98,115,117,98,0,115,117,109,115,117,109,0,116,0,116,44,116,46,116,46,97,100,100,114,0,116,52,116,67,111,108,116,70,116,73,109,97,103,101,0,116,73,110,116,82,116,86,116,95,116,97,116,
97,98,108,101,95,116,97,105,108,116,97,110,99,101,116,97,110,103,116,97,110,103,101,110,116,0,116,97,114,103,101,116,0,116,97,114,103,101,116,45,101,110,118,32,116,99,104,0,116,99,104,95,115,105,122,101,0,116,101,116,101,100,116,101,
100,0,116,101,110,116,101,110,115,116,101,114,116,101,114,0,116,101,114,115,0,116,101,115,115,65,108,112,104,97,0,116,101,115,115,76,101,118,101,108,0,116,101,115,115,101,108,108,97,116,101,100,69,100,103,101,83,105,122,101,0,116,101,115,
115,101,108,108,97,116,105,111,110,70,97,99,116,111,114,0,116,101,115,116,116,101,120,116,101,120,0,116,101,120,67,111,111,114,100,0,116,101,120,99,111,111,114,100,0,116,101,120,101,108,116,101,120,116,116,101,120,116,117,114,101,116,101,120,
116,117,114,101,67,111,108,111,114,0,116,101,120,116,117,114,101,115,0,116,104,116,104,0,116,104,114,101,116,104,114,101,97,100,116,104,114,111,117,103,104,112,117,116,0,116,105,116,105,108,101,116,105,108,101,95,97,108,108,111,99,0,116,105,
109,101,116,105,109,101,0,116,105,110,103,116,105,111,110,116,105,111,110,0,116,105,111,110,115,0,116,108,97,115,0,116,109,97,120,0,116,109,112,116,109,112,0,116,111,116,111,102,102,0,116,111,112,76,101,118,101,108,65,83,0,116,111,114,
116,111,114,0,116,111,116,97,116,111,116,97,108,0,116,111,116,97,108,95,116,114,116,114,97,99,116,114,97,110,115,116,114,97,110,115,95,97,108,108,111,99,0,116,114,97,110,115,95,111,102,102,115,101,116,0,116,114,97,110,115,102,111,114,
109,0,116,114,97,110,115,108,97,116,101,116,114,105,116,114,105,97,110,103,108,101,116,114,105,97,110,103,108,101,79,102,102,115,101,116,0,116,114,111,108,116,114,117,99,116,114,117,101,116,114,117,101,0,116,115,116,115,0,116,116,116,116,101,
114,110,116,117,116,117,114,101,0,116,121,116,121,0,116,121,112,101,0,116,121,112,101,46,116,121,112,101,46,50,100,46,105,109,97,103,101,0,116,121,112,101,46,50,100,46,105,109,97,103,101,46,97,114,114,97,121,0,116,121,112,101,46,67,
111,110,115,116,97,110,116,66,117,102,102,101,114,46,116,121,112,101,46,67,111,110,115,116,97,110,116,66,117,102,102,101,114,46,85,66,79,0,116,121,112,101,46,80,117,115,104,67,111,110,115,116,97,110,116,46,80,117,115,104,116,121,112,101,
46,83,116,114,117,99,116,117,114,101,100,66,117,102,102,101,114,46,116,121,112,101,46,115,97,109,112,108,101,100,46,105,109,97,103,101,0,116,121,112,101,46,115,97,109,112,108,101,114,0,116,121,112,101,46,117,98,111,0,117,0,117,49,59,
0,117,98,111,117,98,111,0,117,98,111,80,97,114,97,109,115,0,117,99,117,99,104,97,114,117,100,101,117,101,117,101,0,117,105,110,116,117,105,110,116,0,117,105,110,116,44,0,117,108,117,108,108,117,109,117,109,0,117,109,109,121,117,109,
115,0,117,110,117,110,99,116,105,111,117,110,100,101,102,117,110,105,102,111,114,109,117,110,105,102,111,114,109,32,117,110,112,97,99,107,117,112,117,114,117,114,101,117,115,117,115,101,0,117,115,115,105,97,110,117,116,117,118,117,118,0,118,0,
118,51,118,95,118,95,99,111,108,111,114,0,118,97,118,97,108,0,118,97,108,117,118,97,108,117,101,0,118,97,108,117,101,95,118,97,108,117,101,115,0,118,97,114,105,97,98,108,101,118,101,118,101,99,118,101,99,50,118,101,99,50,32,118,
101,99,51,118,101,99,116,111,114,118,101,108,0,118,101,108,111,99,105,116,121,118,101,114,116,118,101,114,116,101,120,118,101,114,116,101,120,0,118,101,114,116,101,120,77,97,105,110,0,118,101,114,116,101,120,79,102,102,115,101,116,0,118,101,
114,116,101,120,83,105,122,101,0,118,101,114,116,105,99,101,115,0,118,102,50,118,102,52,118,105,118,105,101,119,118,105,101,119,0,118,105,101,119,73,110,118,101,114,115,101,0,118,105,101,119,80,111,115,0,118,105,101,119,80,114,111,106,101,
99,118,105,101,119,80,114,111,106,101,99,116,105,111,110,0,118,105,101,119,112,111,114,116,68,105,109,0,118,105,101,119,112,111,114,116,83,105,122,101,0,118,105,115,105,118,105,115,105,98,108,118,111,118,117,108,107,97,110,49,46,119,0,119,
97,114,119,101,105,103,104,119,101,105,103,104,116,115,119,101,105,103,104,116,115,0,119,104,105,108,101,119,105,100,116,104,0,119,105,100,116,104,95,105,110,95,116,105,108,101,115,0,119,105,116,119,111,114,107,119,111,114,108,100,119,111,114,108,
100,80,111,115,0,119,114,105,116,101,120,0,120,46,97,100,100,114,0,120,50,0,121,0,121,32,121,46,121,46,97,100,100,114,0,121,95,121,101,122,0,122,101,122,101,0,125,10,125,10,0,139,114,191,223,
};
#endif

#ifndef MARKV_NO_QUICK
static const uint8_t mkv_quick_file[] = {
181,77,86,77,2,3,108,0,21,176,110,84,29,7,74,86,181,181,75,74,154,165,177,42,67,88,211,177,138,106,218,165,45,139,83,14,132,156,200,58,88,198,45,74,98,150,182,161,9,66,82,133,169,40,106,208,213,49,170,91,86,182,181,108,
90,214,165,173,106,82,154,182,45,140,82,214,150,176,202,74,82,149,169,76,98,214,214,53,108,90,216,132,161,172,107,90,198,181,136,75,80,148,49,173,99,22,197,49,107,90,146,197,177,107,91,24,181,173,139,82,214,165,45,108,82,150,197,45,
105,83,18,197,165,76,90,216,181,45,106,91,26,181,49,109,90,214,165,49,139,90,150,165,41,106,82,148,165,41,75,99,24,197,45,140,82,150,181,45,138,106,20,165,173,107,91,20,133,36,234,90,210,148,165,42,82,144,180,165,106,82,146,165,
45,140,83,26,198,45,109,107,90,182,49,173,91,90,166,49,140,99,22,197,177,140,99,24,181,177,139,107,90,198,181,107,99,22,198,45,173,107,88,214,53,173,91,26,214,173,109,106,218,213,173,107,82,214,197,169,106,98,216,166,49,75,90,150,
165,37,75,82,150,181,181,170,99,88,165,53,170,91,24,149,169,42,106,152,182,177,107,107,24,214,181,106,83,90,213,45,107,91,26,166,37,172,98,152,149,37,41,90,148,197,177,76,66,82,149,49,107,82,212,181,169,74,90,214,148,165,42,82,
214,149,49,74,82,146,165,173,104,74,90,165,173,170,90,216,214,173,77,107,90,182,181,173,107,90,165,181,172,107,84,148,177,74,82,148,196,41,74,91,82,181,41,106,82,216,165,45,107,91,84,182,49,106,90,86,164,169,76,99,24,198,49,172,
107,26,181,49,42,82,148,180,165,42,82,146,165,37,42,82,210,182,45,42,82,148,165,41,75,82,212,165,41,106,90,212,149,41,75,82,144,132,33,74,82,20,149,45,76,90,214,181,45,139,98,152,213,181,109,90,150,198,45,139,82,218,166,169,
139,83,88,181,181,171,82,214,214,49,138,82,84,213,45,109,83,84,213,181,106,90,150,166,173,76,107,22,213,177,107,91,88,181,41,172,91,84,181,173,77,82,150,165,181,138,82,214,182,53,172,82,214,165,41,73,83,90,214,181,172,107,90,214,
49,139,91,20,198,53,171,99,88,198,49,170,91,86,182,172,234,90,82,149,165,43,82,82,181,49,171,90,148,180,173,75,82,148,166,41,44,91,84,165,169,107,90,150,213,45,107,91,90,214,37,73,99,26,198,45,107,82,214,165,169,106,75,90,
214,181,171,91,24,181,181,107,90,214,213,181,140,106,214,197,173,140,107,26,165,177,172,98,150,182,181,75,82,216,182,181,172,107,24,198,181,107,98,216,166,169,138,90,218,197,49,172,90,148,148,165,141,107,90,213,177,139,90,90,149,169,45,107,
24,198,49,137,107,90,214,173,140,98,216,197,177,75,106,216,213,181,109,107,90,214,45,141,106,218,182,181,13,107,24,150,181,173,107,90,166,181,172,107,90,213,53,173,107,26,214,173,108,90,148,182,177,107,106,214,198,41,139,82,154,197,177,141,
98,214,212,173,107,98,152,181,177,108,91,26,149,169,139,98,218,165,181,108,99,86,182,45,107,91,90,198,49,107,90,150,182,45,107,90,216,197,173,172,98,214,181,41,106,91,26,214,177,105,90,150,149,49,108,90,216,182,49,107,90,216,197,173,
140,82,150,182,53,107,91,86,165,177,172,98,86,181,49,107,90,216,181,181,171,99,20,149,49,139,91,90,149,181,140,98,214,182,49,141,91,88,197,41,107,98,214,182,49,139,107,88,197,177,170,90,212,182,173,107,91,24,197,181,108,82,150,181,
49,108,82,152,198,173,75,98,218,197,173,109,99,22,198,181,109,107,90,214,181,173,107,86,214,181,173,99,90,214,53,109,107,90,182,181,173,107,26,214,173,173,106,152,165,37,128,12,199,141,138,214,161,8,66,80,148,165,42,82,144,165,177,173,
107,90,214,181,173,107,90,214,181,173,107,90,214,180,237,106,14,99,157,8,66,16,132,164,233,83,90,198,177,173,107,90,214,181,173,107,90,214,181,173,107,90,212,41,75,91,90,214,181,173,107,90,214,181,173,107,90,214,181,173,107,90,214,181,
173,107,90,214,181,167,58,82,165,173,140,99,26,214,181,141,107,90,214,181,173,107,90,214,181,173,107,90,214,181,173,107,90,84,37,76,107,90,214,181,173,107,90,214,177,173,107,90,214,181,173,107,90,214,181,173,107,90,214,180,205,107,90,214,
181,173,83,90,214,181,173,107,90,214,181,173,107,90,214,180,237,98,218,214,53,9,106,214,164,41,40,66,16,148,161,9,107,86,214,53,138,82,84,148,173,105,106,210,165,41,77,82,82,165,45,109,106,218,182,157,169,66,82,165,37,105,90,148,
148,169,44,74,18,148,169,41,83,90,198,181,173,107,90,214,181,173,107,90,214,181,173,107,90,214,181,173,107,90,214,181,173,107,90,214,181,173,107,90,214,181,173,107,90,214,181,173,107,90,214,181,173,107,90,214,181,173,107,90,214,181,173,107,
90,214,181,173,107,90,214,181,173,107,90,214,181,173,107,90,214,181,173,107,90,214,181,173,107,90,214,181,172,99,84,181,45,73,91,90,182,53,173,107,86,213,181,173,91,90,213,49,107,98,214,214,181,173,107,90,214,177,105,107,90,214,181,173,
107,88,214,53,170,98,218,134,173,173,107,88,198,177,173,99,90,214,181,173,91,18,198,173,173,107,82,197,173,172,98,218,198,181,141,107,90,198,169,141,107,90,214,177,141,106,86,214,181,173,107,90,214,177,173,107,90,214,181,173,75,90,213,181,
173,107,90,214,181,173,75,26,198,53,173,99,88,214,181,173,83,90,214,181,173,106,84,198,177,141,107,90,166,181,173,106,148,197,173,170,106,214,198,181,172,107,24,182,181,140,107,90,166,181,173,107,88,214,53,173,83,90,214,181,173,107,90,213,
173,77,99,26,213,181,141,107,88,214,45,44,107,90,214,53,172,98,216,182,173,109,98,218,213,173,109,98,152,198,181,173,107,24,214,45,173,91,88,198,177,141,99,88,198,181,173,107,88,214,169,141,107,22,214,181,141,91,26,214,177,45,107,90,
214,177,171,99,90,198,49,140,107,26,214,177,109,90,216,197,53,172,107,26,198,53,172,99,26,198,169,172,107,90,214,177,108,91,26,214,53,173,107,88,213,173,173,98,218,214,173,171,107,90,214,53,173,107,86,197,49,173,99,90,214,49,172,106,
146,214,181,173,99,90,197,45,171,99,22,214,181,141,106,216,213,177,173,98,212,197,53,141,107,88,214,173,109,107,90,198,177,141,99,26,198,181,141,106,218,214,181,173,107,90,214,181,173,99,90,214,181,171,106,218,166,181,140,99,90,197,181,140,
98,218,214,181,173,99,26,182,53,173,99,90,214,53,173,107,88,214,53,172,91,88,213,181,172,98,210,213,53,106,99,24,197,49,139,107,90,214,173,141,106,216,214,173,173,107,26,181,181,77,107,90,214,53,141,107,88,166,177,172,107,26,166,45,
171,98,90,214,53,109,99,22,214,45,140,107,88,214,181,171,97,218,214,181,141,107,80,214,49,172,107,90,198,181,173,107,90,198,181,173,107,88,214,181,109,99,90,182,181,170,99,26,181,181,172,99,90,214,181,172,106,218,214,53,141,107,26,198,
165,173,107,22,214,49,140,97,212,214,181,141,106,152,198,53,172,91,26,198,177,170,107,90,213,181,173,107,90,198,169,140,99,80,182,177,173,107,26,213,181,108,106,216,214,181,173,99,24,214,169,172,107,90,214,173,173,107,88,214,53,173,99,90,
214,49,173,107,24,214,181,171,107,90,212,181,140,98,20,182,53,172,107,22,198,181,171,99,90,214,181,141,99,26,214,181,173,74,154,182,173,45,107,26,214,53,173,107,90,196,45,172,107,90,198,181,173,107,90,214,53,173,98,88,214,181,171,107,
24,166,181,171,107,90,214,181,140,107,84,213,181,173,107,86,214,181,173,98,88,198,177,141,99,90,214,181,172,107,90,213,53,141,107,26,198,49,108,107,90,214,181,141,91,88,214,53,173,99,88,182,53,44,98,218,198,177,173,75,24,214,181,75,
107,90,198,181,139,91,90,182,173,173,107,90,198,181,173,99,90,214,181,172,107,86,197,53,171,99,88,182,45,141,99,22,198,173,171,107,90,214,53,106,107,26,214,53,170,107,90,198,169,173,99,90,213,181,169,107,26,198,181,173,99,26,214,181,
172,99,88,214,181,172,107,26,198,177,173,107,90,214,181,140,106,90,214,177,173,90,218,213,49,173,99,84,182,169,109,107,90,182,181,171,99,90,212,37,172,83,84,213,53,138,98,148,214,177,170,99,88,182,45,108,98,216,198,49,140,90,214,214,
49,141,98,218,214,181,173,107,90,214,181,140,107,26,197,173,173,106,218,182,173,171,107,22,214,181,137,82,218,214,173,173,107,24,166,181,173,83,88,182,53,172,99,88,214,181,173,91,26,198,181,141,99,24,213,181,173,107,26,182,177,173,59,90,
198,173,172,99,90,214,173,173,91,90,214,49,173,107,90,198,173,141,107,26,182,181,173,99,88,117,181,173,98,152,214,181,173,107,90,214,173,170,99,90,214,181,173,107,26,182,169,77,107,90,214,177,171,107,26,214,177,173,106,218,213,53,172,107,
90,198,173,173,98,154,214,177,173,91,90,214,177,137,99,86,198,53,171,106,216,213,41,172,91,86,198,181,172,107,84,214,181,140,107,80,198,173,141,99,90,214,181,173,107,26,214,177,173,99,26,214,181,173,91,88,198,177,172,98,150,166,173,173,
107,26,214,53,171,99,90,214,177,140,107,90,198,45,140,107,90,214,53,141,107,88,198,53,173,83,26,214,53,141,83,88,214,53,108,99,26,214,181,173,91,90,213,181,172,99,26,198,53,13,107,84,214,177,77,83,90,214,45,173,107,90,214,181,
172,99,86,214,173,171,107,22,214,177,173,107,88,198,181,173,99,26,214,177,173,106,216,213,181,172,107,90,214,49,108,106,152,214,181,141,107,24,198,173,173,66,218,196,181,173,107,90,214,177,171,99,88,198,181,172,107,86,214,53,139,107,90,214,
181,140,99,88,214,41,173,91,90,198,177,109,106,218,198,53,173,75,22,214,53,141,107,26,214,181,173,107,26,214,181,172,107,90,214,181,173,98,148,198,181,141,82,150,198,177,44,99,90,214,173,141,107,26,214,181,141,107,88,214,53,172,107,90,
181,173,173,107,88,213,181,173,107,88,181,181,173,106,218,182,181,109,107,22,182,181,173,107,90,214,177,141,107,88,214,181,141,99,24,150,177,44,107,90,213,181,172,96,5,62,50,0,152,150,0,52,1,160,13,0,104,3,64,26,0,208,6,128,
52,1,160,13,0,104,3,64,24,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,96,3,0,24,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,
128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,0,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,0,48,1,160,13,0,104,3,64,26,0,208,
6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,48,1,160,13,0,104,3,64,26,0,208,6,128,48,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,
208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,96,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,
0,192,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,24,0,208,6,128,52,1,160,13,0,104,3,64,
26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,0,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,
64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,2,192,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,
3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,
104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,24,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,12,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,
0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,
13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,3,0,32,1,
0,8,0,64,2,0,18,0,176,4,0,40,1,64,10,0,80,2,192,22,0,192,4,128,48,1,128,11,0,88,3,0,22,0,160,5,128,48,1,64,11,0,88,2,192,22,0,176,4,128,48,1,128,12,0,96,3,0,22,0,176,6,0,52,
1,96,12,0,96,3,64,24,0,208,6,0,48,1,128,12,0,104,3,64,26,0,208,6,128,52,1,160,13,0,80,3,0,26,0,208,6,128,52,1,128,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,96,3,64,26,0,208,5,128,
52,1,160,13,0,104,2,192,22,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,12,0,104,3,0,22,0,208,6,128,52,1,160,11,0,104,3,0,26,0,208,5,128,52,1,96,13,0,104,3,64,26,0,208,5,
128,52,1,64,10,0,72,2,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,48,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,
6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,5,128,52,1,160,12,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,
208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,
0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,12,0,104,3,64,26,0,208,6,128,48,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,24,0,208,6,128,52,1,160,13,0,104,3,64,
26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,
64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,
3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,160,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,0,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,
104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,44,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,
0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,144,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,0,24,0,208,6,128,52,1,160,
13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,
160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,
1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,
52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,12,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,
128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,96,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,
6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,
208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,128,13,0,104,3,64,24,
0,208,6,128,52,1,160,12,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,0,
26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,128,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,22,186,0,208,5,128,48,1,32,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,
64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,128,13,0,104,3,64,26,0,208,6,128,52,1,128,12,0,88,2,192,20,0,144,4,128,32,1,0,7,0,56,
1,192,14,0,112,3,128,28,1,32,9,0,64,2,64,18,0,128,4,0,32,1,0,8,0,56,1,192,12,0,96,3,0,16,1,32,7,0,88,3,0,20,0,176,6,0,44,1,128,12,0,104,3,64,24,0,208,6,128,52,1,160,13,0,
104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,48,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,160,5,0,52,1,160,11,
0,96,3,0,20,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,64,12,0,88,2,128,22,0,176,6,0,44,1,128,
12,0,104,3,64,26,0,208,6,128,52,1,160,12,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,44,1,128,11,0,96,2,128,20,0,144,5,0,40,1,128,13,0,104,3,64,26,0,208,6,128,52,1,
160,13,0,104,3,64,26,0,208,6,128,48,1,160,13,0,96,3,64,22,0,192,5,128,48,1,64,13,0,104,3,64,26,0,208,6,128,52,1,160,11,0,104,3,64,26,0,208,6,128,52,1,160,12,0,96,3,64,24,0,192,6,0,52,
1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,12,0,96,2,64,26,0,208,6,0,44,1,128,12,0,96,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,
52,1,160,13,0,104,3,64,26,0,208,5,128,40,1,160,13,0,104,3,64,26,0,208,6,0,48,1,128,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,0,48,1,128,13,0,104,3,64,26,0,208,6,
128,52,1,64,12,0,104,3,64,26,0,208,6,128,52,1,64,10,0,104,3,64,24,0,192,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,128,13,0,104,3,64,26,0,208,6,128,48,1,160,11,0,88,3,0,22,0,160,
4,0,28,1,32,10,0,104,3,64,26,0,208,6,128,52,1,160,13,0,96,2,192,22,0,144,5,0,52,1,160,13,0,104,3,64,24,0,208,6,0,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,
208,6,128,52,1,160,13,0,104,2,192,24,0,128,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,48,1,128,12,0,88,3,0,24,0,208,6,128,52,1,160,13,0,104,3,64,26,
0,176,5,128,44,1,64,10,0,72,2,0,16,0,144,3,0,40,1,64,11,0,88,2,192,24,0,192,6,128,52,1,96,13,0,104,3,0,26,0,192,6,128,52,1,160,13,0,96,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,
26,0,176,6,0,52,1,160,13,0,104,3,0,24,0,192,5,128,52,1,160,13,0,104,3,0,24,0,192,6,0,44,1,96,11,0,88,2,128,20,0,144,4,128,40,1,96,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,
64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,10,0,104,3,64,26,0,192,6,0,52,1,160,13,0,104,3,64,26,0,208,6,128,48,1,128,13,0,96,3,0,24,0,208,6,128,48,1,64,8,0,56,
2,192,24,0,192,6,0,52,1,160,13,0,104,3,64,26,0,192,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,
104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,0,24,0,192,5,128,40,1,64,12,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,160,6,128,52,1,160,13,0,104,3,64,26,0,208,6,0,52,1,160,11,
0,96,3,64,26,0,208,6,128,52,1,160,13,0,96,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,0,48,1,128,12,0,96,2,64,18,0,144,3,128,40,1,96,11,0,96,3,64,26,0,208,6,128,52,1,160,
13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,5,128,44,1,
64,11,0,88,2,192,16,0,192,4,128,52,1,64,9,0,96,2,192,22,0,192,6,128,36,1,32,9,0,80,3,0,26,0,160,6,128,52,0,224,12,0,96,2,192,22,0,208,6,0,32,1,0,13,0,80,2,64,24,0,176,6,128,52,
1,160,10,0,104,2,128,26,0,160,6,128,52,1,32,13,0,104,3,64,26,0,208,6,128,48,1,160,10,0,80,3,64,26,0,144,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,48,1,160,13,0,104,3,64,26,0,208,6,128,
52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,24,0,192,5,128,40,0,192,11,0,104,3,0,26,0,208,6,128,52,1,160,13,0,104,3,0,26,0,208,6,128,52,1,160,13,0,88,3,64,26,0,208,6,
0,52,1,128,13,0,80,3,0,26,0,192,6,0,52,1,160,13,0,104,2,192,22,0,192,5,128,40,1,160,12,0,80,3,64,22,0,176,6,128,48,1,160,10,0,104,3,64,26,0,208,5,0,52,1,160,12,0,104,2,192,26,0,208,
6,128,52,1,128,13,0,96,3,64,22,0,208,6,128,40,1,128,13,0,80,2,128,26,0,208,6,128,48,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,48,1,128,8,0,104,3,64,26,0,
208,6,128,52,1,96,12,0,104,3,64,26,0,208,6,128,52,1,128,12,0,104,3,64,24,0,208,6,128,48,1,160,11,0,96,2,192,20,0,160,3,128,40,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,
0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,0,40,1,160,13,0,104,3,64,18,0,176,6,0,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,
26,0,208,6,128,48,1,160,12,0,72,2,64,22,0,160,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,88,2,64,26,0,128,5,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,
64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,2,128,16,0,176,6,0,48,1,128,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,11,0,72,
2,0,16,0,160,5,128,36,1,32,13,0,72,2,128,22,0,176,5,128,52,1,160,13,0,104,3,64,22,0,208,6,128,52,1,160,12,0,80,2,128,20,0,176,6,128,48,1,128,12,0,96,3,64,24,0,192,6,0,44,1,96,12,0,
80,2,128,16,0,128,4,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,128,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,
0,104,3,64,26,0,192,6,128,52,1,128,13,0,104,3,64,20,0,192,5,128,40,1,96,11,0,56,2,0,20,0,208,5,128,44,1,96,13,0,88,2,64,16,0,176,6,0,28,1,96,12,0,104,2,64,22,0,176,6,0,36,1,64,
12,0,88,3,64,18,0,192,6,128,40,1,64,10,0,88,2,64,26,0,128,6,128,40,1,96,11,0,48,3,0,22,0,192,4,128,32,1,128,11,0,80,2,192,22,0,176,5,128,48,1,64,11,0,96,3,64,24,0,176,4,0,48,1,
128,12,0,96,3,64,14,0,208,6,0,40,1,96,12,0,72,2,192,22,0,160,4,0,36,1,96,12,0,80,3,0,26,0,144,6,128,44,1,160,11,0,104,3,64,26,0,208,6,128,52,1,160,13,0,88,3,64,22,0,208,6,128,52,
1,160,13,0,104,3,64,26,0,208,6,128,52,1,160,13,0,104,3,64,26,0,208,6,128,99,143,96,2,192,1,0,4,0,8,0,16,0,40,0,96,0,192,1,128,3,128,7,0,14,0,28,0,56,0,128,1,0,2,64,4,0,9,0,
18,0,40,0,72,0,160,1,32,2,64,5,0,10,0,20,0,36,0,80,0,160,1,64,2,128,3,128,8,0,14,0,32,0,56,0,128,1,0,2,64,6,128,10,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,
104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,
160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,
128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,80,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,
0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,
0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,
3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,
13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,156,200,0,20,0,56,0,112,1,0,2,0,4,128,9,0,18,0,40,0,88,0,160,1,96,2,192,6,0,11,0,20,0,
48,0,88,0,192,1,96,3,0,5,128,12,0,24,0,48,0,104,0,192,1,160,3,64,6,0,12,0,18,0,40,0,80,0,160,1,64,2,192,5,128,11,0,24,0,52,0,40,0,128,1,0,2,64,5,0,10,0,20,0,40,0,88,0,
176,1,96,3,0,5,128,11,0,22,0,44,0,88,0,192,1,96,3,0,6,0,12,0,26,0,52,0,96,0,192,1,160,3,0,6,0,12,0,24,0,52,0,72,0,160,1,64,2,192,5,0,11,0,22,0,48,0,96,0,208,0,224,2,
64,5,0,10,0,20,0,40,0,80,0,176,1,96,2,192,6,0,11,0,22,0,44,0,96,0,192,1,128,3,0,6,0,13,0,26,0,52,0,104,0,208,1,160,3,64,6,128,13,0,26,0,52,0,104,0,208,1,64,2,192,5,0,11,
0,22,0,48,0,96,0,192,1,160,3,64,4,128,10,0,26,0,40,0,104,0,176,1,160,3,64,6,128,13,0,26,0,40,0,96,0,208,1,160,3,64,6,128,13,0,26,0,48,0,96,0,208,1,160,3,0,5,0,10,0,20,0,36,
0,104,0,160,1,32,2,64,4,0,9,0,16,0,36,0,72,0,144,1,32,3,0,5,128,11,0,24,0,44,0,88,0,176,1,128,1,64,3,0,6,0,16,0,32,0,72,0,144,1,32,32,137,4,154,170,34,178,171,51,51,187,179,187,
187,188,60,67,188,67,162,171,51,187,228,102,238,110,221,230,102,102,230,94,93,238,110,102,94,94,230,102,230,238,102,102,102,109,238,238,110,102,102,102,222,102,222,230,102,230,110,230,230,102,102,102,102,230,102,102,230,102,230,238,70,102,102,102,
102,230,222,102,102,230,94,238,102,238,101,230,110,94,102,102,110,102,110,198,229,214,230,110,102,102,108,206,213,85,230,101,219,214,220,206,102,102,237,198,237,93,214,212,204,238,220,230,237,221,84,204,76,196,67,204,204,196,196,68,67,187,187,128,
0,14,160,82,32,27,98,3,3,133,192,64,8,29,72,0,199,178,73,64,3,0,28,0,192,8,0,56,2,0,16,0,144,4,128,36,1,0,9,0,80,1,192,18,0,128,4,128,41,75,95,66,67,160,217,192,16,0,144,3,0,28,1,32,
8,0,72,1,192,16,0,112,3,128,24,0,224,4,0,40,2,64,12,0,129,84,213,232,18,224,71,16,190,10,65,52,0,48,4,0,24,218,228,202,65,72,170,81,142,28,128,8,15,44,0,38,188,160,35,64,2,64,5,0,26,0,210,0,
36,0,72,0,128,0,224,1,64,2,0,4,0,8,0,16,0,32,0,64,0,128,1,0,2,0,4,0,14,0,24,0,48,0,96,0,224,1,128,3,0,7,0,14,0,28,0,48,0,96,0,192,1,128,3,128,5,0,20,0,28,0,64,0,
144,1,0,2,64,5,0,9,0,20,0,40,0,80,0,160,9,64,58,128,173,33,218,0,84,124,232,0,72,33,160,9,64,146,128,13,0,64,133,96,1,58,29,0,202,0,16,0,20,0,48,0,96,0,192,1,192,4,0,7,0,16,0,32,
0,64,0,128,1,32,2,0,4,0,9,0,14,0,32,0,72,0,128,1,32,2,64,4,0,9,0,18,0,32,0,80,0,128,1,0,2,64,4,128,5,0,10,0,20,0,40,0,48,0,96,0,192,2,0,3,0,12,1,104,1,80,1,160,
5,64,2,128,5,0,10,0,20,0,40,0,72,2,144,1,64,69,128,3,128,9,0,18,0,100,0,208,4,160,3,64,2,64,4,128,7,0,128,158,192,1,123,137,0,44,0,88,0,200,9,144,7,32,10,64,11,128,8,0,44,0,28,0,
64,0,64,0,160,9,128,3,0,6,0,10,0,20,0,40,0,80,0,160,1,64,3,0,7,0,82,0,156,0,48,0,80,0,160,1,64,2,0,5,0,10,0,24,0,40,0,96,3,0,1,192,32,33,176,0,159,229,128,20,128,69,0,50,
0,104,0,72,0,160,17,32,6,128,4,128,8,0,20,0,36,0,56,0,112,1,0,1,192,2,128,7,0,8,0,24,0,16,0,48,0,96,1,128,67,0,5,0,10,0,12,15,200,38,160,1,64,2,0,32,103,176,0,154,197,193,189,0,
154,0,84,0,96,0,208,221,160,143,32,58,0,13,0,26,0,20,0,40,0,192,0,160,5,64,2,128,61,0,26,0,148,0,32,0,80,0,80,33,32,1,192,3,128,6,0,12,0,24,0,56,0,160,1,0,1,192,5,0,8,0,14,0,
32,0,64,0,96,0,192,1,64,2,128,5,0,10,0,20,0,32,0,96,0,128,1,128,2,128,5,0,14,0,28,0,56,0,128,1,0,2,0,4,0,8,0,16,0,36,0,64,0,128,1,0,2,0,4,0,8,0,16,0,36,0,80,0,
144,1,32,2,64,5,0,10,0,18,0,40,0,80,0,96,1,0,2,64,12,128,23,0,14,0,28,0,48,0,128,0,224,1,192,4,0,7,0,14,0,32,0,48,0,96,0,192,1,128,3,0,6,0,12,0,20,0,48,159,160,8,29,108,
0,30,247,163,112,192,1,192,5,0,10,0,20,0,168,0,72,1,128,1,0,6,128,13,0,88,0,138,0,40,0,72,0,144,3,0,1,192,4,128,8,0,18,0,32,0,64,0,112,1,0,5,192,3,128,8,0,14,0,28,0,56,0,128,
0,224,1,128,2,0,2,0,12,0,28,0,56,0,112,0,224,2,64,3,128,8,0,16,0,36,0,72,0,128,1,0,1,192,3,128,8,0,16,0,32,0,64,0,128,1,0,2,0,4,0,8,0,18,0,36,0,72,0,144,1,32,2,64,
3,128,9,0,20,0,40,0,56,0,144,0,160,2,128,4,128,8,0,18,0,36,0,72,0,144,1,0,2,64,4,0,24,0,16,0,36,0,40,0,80,1,64,110,128,165,0,70,62,20,1,28,2,192,1,160,13,0,5,192,21,0,24,0,
114,0,160,0,192,6,128,1,32,10,64,28,128,25,0,52,1,36,1,64,9,160,5,32,2,64,12,128,58,0,129,114,192,1,239,72,0,16,0,36,0,168,1,147,169,32,78,129,172,0,73,0,148,0,156,4,64,0,144,1,0,1,128,4,
0,9,0,14,0,36,0,64,1,112,1,0,6,0,4,0,10,0,18,0,32,0,80,1,144,1,64,2,0,3,128,7,0,16,0,20,0,48,0,128,0,160,1,128,1,128,3,0,10,0,24,0,48,0,112,1,32,6,128,12,128,8,0,50,
0,36,0,72,1,144,1,32,9,192,4,0,7,0,16,0,28,1,80,2,144,1,0,1,192,3,0,7,0,12,0,28,0,64,2,160,1,64,2,64,13,0,7,0,44,0,20,0,48,0,83,121,64,2,64,10,128,40,0,144,1,96,4,56,
8,160,9,0,26,64,132,128,72,0,208,1,100,1,192,4,9,152,0,7,48,80,0,52,0,10,0,20,0,8,0,50,0,14,0,168,0,12,0,10,0,110,0,70,0,46,0,20,0,14,0,46,0,8,0,16,0,50,0,10,0,174,0,42,
0,50,0,76,0,82,0,18,0,20,0,20,0,14,0,14,0,8,0,10,0,14,0,16,0,14,1,16,0,14,0,16,0,16,0,18,0,16,0,18,0,16,0,16,0,14,0,20,0,20,0,20,0,18,0,20,0,20,0,20,0,20,0,18,
0,20,0,16,0,18,0,18,0,14,0,14,0,14,0,8,0,14,0,44,0,116,0,18,0,20,0,16,0,14,0,16,0,46,0,20,3,84,10,112,0,20,7,114,1,3,126,0,1,204,204,2,60,0,131,128,3,128,4,0,4,128,19,128,
3,128,5,0,2,128,3,128,3,128,11,128,3,128,12,0,5,0,3,0,3,128,4,0,3,0,3,0,4,0,4,128,2,128,4,0,4,0,2,128,4,128,18,128,4,0,27,128,4,128,5,0,28,128,29,0,5,0,4,0,12,0,5,0,
5,0,3,0,4,0,11,128,4,0,12,128,13,0,4,0,5,0,5,0,5,0,13,0,4,0,4,128,5,0,36,0,3,128,3,0,3,0,2,128,44,0,2,128,3,0,4,0,4,0,4,0,4,0,4,128,5,0,4,0,4,0,4,128,
3,128,4,0,3,128,3,0,3,128,3,128,2,128,3,0,2,128,2,128,2,128,2,0,2,128,4,0,3,128,4,0,3,128,4,128,4,0,5,0,4,128,5,0,4,128,12,128,4,128,13,0,5,0,4,0,5,0,5,0,13,0,5,0,
13,0,4,128,5,0,4,0,4,128,4,0,3,128,3,128,64,107,128,0,85,199,32,2,192,0,192,0,224,0,224,0,192,1,32,0,192,0,192,0,224,0,224,0,192,4,192,4,224,8,192,0,128,0,128,0,128,0,224,0,192,0,224,0,
192,0,192,0,192,0,192,0,192,0,192,0,192,0,192,0,192,0,160,0,160,0,160,0,160,2,192,1,0,1,32,3,32,1,32,1,0,0,192,0,224,1,32,9,32,1,32,7,0,9,32,1,0,13,0,8,224,1,32,0,224,2,224,16,
50,216,0,77,99,64,182,128,13,0,9,0,50,0,40,0,72,0,160,1,32,6,64,21,0,10,0,114,0,40,0,80,0,144,1,32,2,64,3,0,25,7,18,0,104,159,208,58,144,1,32,186,128,4,128,6,0,8,0,32,0,72,3,160,
5,64,2,128,5,1,154,1,84,0,104,8,80,8,160,5,64,110,0,3,128,9,5,212,0,40,0,81,187,112,4,192,2,0,5,0,4,0,16,0,40,0,56,0,144,6,224,2,128,2,0,10,0,38,0,104,0,184,3,128,0,224,5,128,
11,128,24,0,46,0,28,0,160,1,96,1,64,10,128,2,128,7,0,50,0,24,0,40,1,160,0,192,2,0,4,128,10,0,14,0,88,1,64,1,160,0,128,21,0,5,0,42,0,50,0,32,0,56,0,128,0,160,2,0,5,0,24,0,
82,1,0,197,0,7,39,160,28,224,9,0,8,0,32,0,128,1,128,14,0,56,2,160,3,0,16,0,48,0,192,2,0,14,0,176,0,160,11,128,16,0,56,13,32,36,129,208,1,2,205,0,7,101,48,0,96,1,128,6,0,32,0,224,
3,128,14,0,24,0,192,4,0,18,0,72,1,32,4,0,16,0,40,1,32,4,128,16,0,72,1,64,4,128,18,0,80,1,32,4,0,20,0,80,1,32,5,0,40,0,72,1,32,4,128,18,0,64,1,32,4,128,14,0,72,1,64,5,
0,20,0,80,1,64,5,0,48,0,80,1,64,5,0,20,0,72,3,32,5,0,50,0,48,1,0,5,0,84,2,208,1,64,29,0,20,1,72,8,192,3,129,148,30,208,1,64,5,0,18,0,80,217,65,101,0,116,22,208,79,32,165,2,
20,0,208,7,64,77,31,116,1,80,23,64,5,0,52,6,208,8,0,208,0,186,162,2,192,8,0,64,6,0,192,32,9,192,1,128,64,253,96,32,1,128,80,4,0,32,3,0,32,1,128,80,2,128,32,1,128,40,13,0,40,1,128,64,
8,0,32,34,2,0,51,0,64,8,10,1,196,192,32,12,2,1,51,128,64,206,1,192,48,5,0,96,20,2,0,80,10,1,64,40,6,0,160,24,2,128,80,12,1,128,40,7,0,224,24,3,0,128,12,1,192,24,5,0,160,20,2,128,
128,16,2,128,198,42,91,34,32,4,2,135,0,162,40,4,128,144,18,2,0,64,6,0,224,24,3,128,80,12,1,64,40,6,0,192,20,3,0,96,12,1,128,48,5,0,192,8,2,0,48,10,1,0,48,5,0,192,40,4,92,160,116,6,
11,80,74,35,0,32,26,48,8,28,131,32,192,14,4,0,224,72,16,4,128,192,48,12,3,128,224,56,12,3,0,192,40,10,3,0,192,48,14,3,128,160,56,6,2,0,96,32,8,2,128,160,48,46,117,11,66,85,84,181,11,32,49,244,
13,1,65,80,176,132,128,131,200,116,2,1,59,128,64,144,2,0,64,7,0,160,24,3,0,80,10,1,64,48,6,0,160,24,3,0,80,10,1,128,56,6,0,160,28,3,0,96,14,1,128,48,7,0,96,12,2,0,80,8,1,128,48,9,
3,24,165,108,0,128,86,192,33,14,4,129,64,64,12,3,128,224,48,12,3,128,192,56,12,3,128,192,48,12,3,128,224,56,12,3,128,192,48,6,1,128,96,32,8,2,128,128,48,45,45,3,93,42,116,5,1,68,80,242,51,3,64,32,
17,56,5,17,0,36,4,1,96,16,1,192,56,7,0,192,28,3,0,80,12,1,128,48,5,0,224,24,3,0,96,12,1,192,48,2,0,96,12,2,0,64,14,1,128,56,25,196,235,92,4,5,182,1,2,160,28,6,1,64,128,24,7,1,
192,112,32,7,1,192,112,28,7,1,192,128,28,7,1,192,112,28,7,1,192,112,28,6,1,192,112,28,3,1,0,64,16,4,1,0,64,20,22,6,128,160,104,26,22,128,160,104,74,2,128,161,168,26,6,132,160,232,10,2,129,160,104,10,
2,128,161,104,90,18,132,162,40,10,22,133,160,152,122,10,128,168,88,10,50,128,96,24,10,1,192,128,32,8,2,64,144,40,9,2,129,161,104,10,1,0,218,0,20,0,128,16,1,128,20,1,64,16,1,128,24,1,192,28,1,128,28,1,
192,28,1,192,28,2,64,36,2,0,36,2,128,104,6,0,36,2,128,36,2,0,104,2,128,28,2,0,39,102,128,36,1,128,28,1,192,24,1,192,28,2,0,28,1,192,28,1,128,20,1,128,24,1,64,16,1,64,20,1,128,20,4,3,
215,0,160,80,1,128,48,8,1,0,40,5,0,160,20,3,0,96,12,1,128,56,7,0,192,28,3,128,128,16,2,0,64,8,1,64,32,4,128,144,18,2,64,72,10,0,192,28,4,0,160,20,2,128,80,10,201,91,168,13,0,128,14,1,
192,40,7,0,224,28,3,128,112,14,1,192,64,6,0,224,28,3,0,80,10,1,192,64,61,128,5,0,48,4,0,64,3,0,64,4,0,64,5,0,80,5,0,96,6,0,96,6,0,96,7,0,96,8,0,96,7,0,128,8,0,128,9,0,
128,9,0,144,7,0,144,9,0,144,8,0,96,7,0,128,10,0,144,10,0,173,74,1,160,10,0,128,8,0,112,9,0,144,9,0,144,8,0,128,7,0,112,8,0,112,7,0,112,7,0,128,7,0,96,16,15,224,1,64,76,0,192,16,
1,64,24,1,128,20,1,128,24,1,128,28,1,192,28,2,0,32,2,0,28,2,0,32,2,64,32,2,0,32,2,0,32,2,0,36,6,64,40,2,128,24,1,192,24,2,0,28,2,0,36,2,115,232,6,128,36,1,128,28,1,192,28,1,
128,20,1,64,28,2,0,28,1,192,32,1,128,28,2,0,24,1,192,28,1,192,20,1,0,16,4,4,101,1,134,66,224,96,64,28,14,6,3,129,128,224,96,48,24,12,6,3,1,128,192,96,56,28,14,6,3,129,192,224,96,56,28,16,
4,2,1,0,128,64,40,16,10,22,13,54,167,48,167,80,169,212,42,75,34,133,32,165,209,168,244,26,5,9,134,224,164,184,28,48,8,5,2,129,64,160,208,36,48,2,1,75,128,64,2,1,0,32,5,0,128,20,3,0,80,12,1,192,
56,7,0,224,32,4,0,128,16,2,0,72,9,1,32,32,4,128,128,18,2,64,80,8,1,32,36,5,0,160,12,1,192,56,8,1,0,40,4,128,172,148,2,1,180,0,32,1,0,16,2,0,32,2,0,40,2,128,48,3,0,48,3,128,
64,3,128,64,4,0,64,4,0,200,5,0,72,5,1,208,21,0,80,19,128,80,5,0,80,5,0,86,157,0,64,5,0,80,4,128,64,3,128,64,4,0,72,4,0,64,5,0,80,4,0,64,4,0,72,5,0,64,4,128,56,3,128,56,
2,4,50,0,48,58,128,20,0,160,23,0,176,13,0,80,200,49,91,1,216,128,232,184,23,40,5,192,42,0,93,139,217,216,132,193,244,0,169,13,204,106,80,114,227,0,76,162,208,54,23,187,1,128,108,1,97,227,0,32,7,96,0,192,
105,240,2,0,2,0,128,14,0,0,203,88,128,32,15,64,1,16,235,147,175,44,160,0,128,8,0,34,198,160,8,0,208,0,57,184,128,32,9,96,1,26,1,128,4,0,99,0,72,1,0,28,0,1,149,129,0,64,10,128,2,209,203,255,
16,4,1,232,0,48,181,145,198,103,214,154,36,64,75,5,5,212,1,0,106,0,12,135,90,176,140,180,0,8,2,45,9,64,16,5,160,0,200,116,171,4,204,64,0,244,67,0,64,34,128,4,12,88,11,97,37,42,193,30,88,71,96,37,
52,98,0,64,6,192,0,200,161,0,64,74,192,1,73,55,26,76,0,88,41,40,1,112,6,227,53,193,155,6,38,0,12,19,152,83,56,0,16,198,194,121,128,83,3,229,0,14,0,128,69,128,2,16,233,76,212,51,169,3,80,132,162,204,
74,98,128,5,0,64,14,128,2,236,76,31,17,208,192,16,3,176,0,69,44,251,80,128,3,0,64,6,128,1,215,4,1,0,44,0,2,0,1,149,2,0,64,38,128,3,13,80,81,90,176,76,21,0,24,6,96,1,0,21,209,76,1,0,
92,0,2,0,5,3,3,0,1,0,4,140,181,0,64,10,192,1,80,50,133,34,0,128,14,0,0,199,32,128,32,7,64,1,93,167,60,143,138,96,8,0,216,0,28,192,32,8,2,88,0,48,104,130,160,108,241,0,4,0,64,10,192,1,
0,210,204,66,0,128,21,128,2,27,165,96,68,1,0,43,0,4,55,74,200,136,2,0,150,0,10,140,152,0,16,2,128,5,0,16,6,176,0,90,248,128,33,0,3,32,168,0,212,0,168,2,1,118,0,8,26,48,7,93,2,128,1,0,
33,0,5,32,136,0,24,0,40,1,48,2,128,8,4,80,0,65,154,221,206,167,148,212,96,25,0,8,96,186,244,192,8,2,88,0,40,228,137,169,0,8,128,19,0,64,7,0,0,96,72,64,16,1,192,0,24,79,16,4,4,44,0,24,
135,97,108,160,97,32,99,0,22,29,102,39,220,15,48,32,65,38,192,61,8,82,132,178,6,202,1,204,2,184,2,2,118,0,14,138,56,39,112,82,224,117,128,2,15,214,13,106,12,148,1,152,110,80,96,193,73,134,58,132,166,0,6,14,
216,0,16,1,64,0,224,8,3,216,0,58,204,198,49,1,144,149,197,2,230,36,76,32,176,2,0,54,0,7,23,8,2,0,54,0,7,163,136,2,0,86,0,11,163,144,138,16,4,0,236,0,16,0,60,236,97,88,64,16,6,176,0,85,
144,128,18,9,133,9,234,53,73,30,152,2,0,246,0,12,110,180,35,84,208,64,8,141,251,3,194,0,104,0,128,13,128,1,182,66,0,128,22,0,1,73,97,2,16,128,32,13,96,0,174,178,147,117,7,234,19,204,36,41,136,16,4,0,
176,0,8,0,6,73,136,1,0,43,0,5,251,72,159,136,2,0,52,0,14,140,32,8,10,88,0,49,186,241,101,193,105,138,71,3,10,48,92,0,56,11,112,94,160,9,128,2,132,50,3,204,36,24,0,48,2,48,12,227,1,194,42,128,
3,0,64,7,0,0,96,112,64,16,1,176,0,59,208,64,16,1,176,0,62,36,64,32,65,176,0,73,22,0,3,128,6,0,14,0,28,0,64,0,112,0,192,2,0,3,0,6,0,238,0,92,0,48,0,96,0,192,1,128,195,0,71,0,
172,3,216,3,48,0,112,2,192,1,192,3,0,39,0,16,0,216,0,48,2,80,0,224,1,192,12,0,7,0,14,0,28,0,56,0,96,2,192,1,192,11,128,7,0,42,0,24,0,56,1,96,3,0,2,0,11,0,6,0,17,7,224,10,
49,124,64,213,0,2,71,235,1,151,12,110,56,24,1,192,54,144,30,224,17,192,32,64,160,0,228,244,0,28,0,96,1,192,6,0,24,0,112,1,128,24,1,152,7,112,29,192,39,1,28,0,96,1,192,6,0,88,0,96,1,192,7,0,
28,0,64,1,192,6,0,24,0,96,1,128,6,0,24,0,96,1,128,6,0,28,0,112,1,128,8,0,84,0,112,1,128,7,0,28,0,96,1,128,38,0,28,2,112,1,128,39,0,24,0,112,9,128,6,0,24,2,96,25,128,8,0,88,
2,96,13,192,24,1,156,0,96,5,192,32,29,192,0,57,133,64,1,80,1,112,0,48,5,96,0,96,7,64,3,128,2,64,0,64,0,112,1,128,9,112,15,80,28,128,4,128,0,32,17,112,2,112,5,112,31,96,9,96,27,112,26,128,
1,96,0,128,36,112,22,96,0,112,0,3,40,0,48,5,9,8,0,37,53,96,1,192,5,0,12,0,48,0,192,2,0,14,8,144,0,1,24,3,1,39,16,8,20,0,0,33,64,64,96,40,94,67,20,2,1,192,128,0,3,168,12,10,
5,162,68,192,128,64,8,0,0,76,1,58,49,16,0,0,204,2,190,85,8,8,10,0,129,168,0,2,12,1,139,0,56,12,186,131,0,40,10,2,128,64,20,102,3,130,192,56,42,2,140,192,14,192,43,232,43,128,81,136,12,9,130,227,
48,2,48,5,25,128,32,32,8,51,0,19,0,81,136,68,51,0,91,0,143,152,40,3,130,224,40,3,25,132,192,40,44,3,0,64,133,64,2,89,140,0,32,6,224,3,128,12,0,32,3,32,4,0,142,0,192,2,128,20,128,50,2,72,
1,32,12,0,76,0,32,0,192,4,0,46,0,64,1,32,4,128,108,0,32,0,192,2,128,18,0,64,3,0,4,0,18,0,64,3,32,36,135,76,0,72,1,0,19,128,16,0,72,1,32,12,0,44,0,64,0,96,4,128,176,1,48,1,
32,27,0,10,0,72,0,192,4,2,176,1,32,0,192,2,128,178,0,192,1,0,12,0,16,0,64,0,0,210,0,41,200,128,20,24,160,67,0,40,29,64,0,184,112,6,2,64,40,25,3,32,100,108,130,144,16,1,64,57,4,0,192,16,
12,190,144,18,1,135,200,22,25,32,36,4,182,148,82,22,0,64,9,1,32,24,4,0,128,16,2,0,64,9,0,226,220,12,128,128,18,2,64,192,7,1,32,28,4,0,112,16,2,0,56,8,0,224,24,3,128,128,16,2,0,52,185,17,
32,36,76,138,144,18,18,67,184,9,6,226,37,84,133,144,178,26,64,72,25,1,32,36,4,0,144,18,6,64,200,8,3,0,32,4,0,128,14,2,64,72,89,75,35,164,4,133,144,18,34,65,192,8,1,36,228,4,128,128,16,1,192,64,
9,35,33,32,68,133,128,18,46,64,64,9,1,32,32,4,135,144,50,2,70,201,9,13,32,32,28,129,145,14,6,65,200,73,5,32,36,36,135,144,178,30,68,200,9,1,11,160,20,128,112,16,2,3,72,9,5,32,36,4,0,128,14,2,
64,64,25,19,32,36,28,8,145,210,54,64,200,9,1,32,36,4,157,145,174,1,128,56,7,0,224,24,4,128,112,44,1,192,65,89,1,33,100,212,18,145,146,1,131,21,128,4,0,38,0,12,0,32,0,80,1,0,2,0,4,0,8,0,
18,0,36,0,72,0,144,5,32,10,64,76,128,41,0,16,0,32,0,64,0,128,0,224,1,192,3,128,9,0,50,24,166,182,48,0,128,1,0,2,64,12,128,9,0,50,0,36,0,72,1,144,37,32,2,64,4,128,25,0,50,0,36,1,
32,0,112,1,32,2,64,4,128,121,0,18,3,36,2,192,0,144,1,32,14,64,27,0,8,0,18,0,36,0,72,0,144,13,32,10,64,140,128,137,0,50,0,164,0,72,1,144,5,32,30,64,4,128,9,0,18,0,36,0,72,0,144,0,
224,1,192,11,128,6,0,14,0,24,0,56,0,96,0,224,1,128,3,0,7,0,18,0,100,0,72,5,80,0,128,1,128,2,128,6,0,12,0,28,0,0,133,2,1,192,161,121,52,72,4,3,1,0,64,139,96,1,57,179,128,8,0,14,
0,36,0,184,1,144,5,32,6,0,129,128,4,0,8,0,24,0,48,0,80,0,224,1,192,3,128,7,0,18,0,28,0,56,0,128,1,0,2,0,4,0,8,0,18,0,36,0,64,0,144,1,0,2,64,4,128,9,0,18,0,36,0,72,
0,96,0,224,1,128,4,0,7,0,14,0,16,0,32,0,112,0,192,26,64,4,128,25,0,14,0,32,0,72,0,128,0,160,1,192,3,0,5,0,18,0,20,0,48,0,64,0,192,38,64,68,0,25,0,16,0,28,5,40,0,1,10,3,
3,1,6,208,24,160,16,10,3,0,128,6,192,0,234,209,0,0,14,0,14,164,64,8,28,192,0,60,144,1,129,32,5,0,200,15,56,1,5,204,74,112,59,1,32,5,0,72,0,64,49,194,240,203,128,107,0,156,0,224,6,0,48,1,
64,6,1,96,19,215,36,3,0,25,0,56,1,194,12,2,97,108,6,85,43,1,216,0,72,37,64,12,8,96,132,4,220,29,0,39,23,56,30,1,10,0,128,12,9,88,15,0,164,0,64,26,0,114,0,112,68,2,84,14,160,36,0,176,
4,2,120,0,7,48,174,0,110,0,6,0,172,0,14,0,140,0,72,0,46,0,44,0,76,0,102,0,170,0,46,6,134,0,78,19,106,0,132,1,238,0,142,0,0,82,128,204,246,62,168,24,6,18,2,16,131,0,129,216,0,152,2,116,
98,32,8,3,40,0,44,205,128,5,0,156,0,96,5,64,3,0,8,0,64,0,192,4,23,152,0,113,224,0,168,0,44,216,128,1,30,0,18,128,3,197,144,134,64,0,128,1,0,0,222,128,3,0,28,0,128,2,0,9,0,32,0,128,
2,64,9,10,96,9,48,0,192,5,0,12,0,80,1,128,4,0,24,0,80,1,64,3,11,100,1,144,6,64,9,1,160,14,82,110,64,9,3,96,2,144,2,64,9,0,36,2,112,2,64,9,0,36,0,144,2,64,9,0,228,7,128,2,
64,39,0,32,0,144,1,202,105,0,36,8,144,42,64,25,0,36,0,155,58,71,176,12,128,3,0,112,7,57,16,3,0,64,21,1,112,4,0,96,21,243,96,199,30,192,66,0,16,236,192,4,0,192,148,13,192,16,189,243,24,1,192,28,
5,192,28,1,199,222,197,192,156,123,0,71,0,79,16,18,5,57,2,61,128,91,0,96,56,14,3,240,224,56,14,0,132,96,176,8,1,143,96,19,64,2,7,102,0,8,0,96,18,128,14,0,184,2,103,171,245,174,61,128,149,0,6,29,
152,2,64,9,128,104,0,161,198,224,3,128,14,7,184,0,224,3,128,134,0,56,4,224,3,2,10,0,63,30,227,216,5,48,6,3,0,252,184,14,3,0,33,24,46,2,0,99,216,5,64,1,128,49,209,130,160,0,128,48,2,0,41,203,
92,176,210,143,96,27,32,5,0,56,232,128,12,0,112,11,128,152,0,96,17,129,184,1,192,14,0,112,3,128,64,227,96,0,245,244,128,25,0,114,1,164,2,200,0,144,77,0,13,0,2,128,5,0,12,0,24,0,48,0,112,0,224,2,
0,4,0,8,0,16,0,36,0,72,1,128,1,32,2,64,4,128,9,0,178,0,92,0,64,0,112,13,32,2,64,4,128,9,0,18,1,100,0,72,0,144,5,32,134,0,4,128,41,12,42,0,36,0,72,0,144,1,32,2,66,43,128,57,
0,114,4,228,0,160,0,96,19,32,9,1,4,128,8,0,18,0,32,2,72,29,112,2,160,1,64,3,0,7,0,14,0,28,0,64,0,128,2,224,10,0,4,0,25,0,50,0,36,0,72,0,144,19,0,2,64,108,128,25,0,242,12,212,
0,56,0,144,1,33,30,65,3,0,9,6,76,1,36,2,192,0,128,24,192,6,64,59,0,8,0,206,4,32,0,72,159,128,74,192,6,64,4,128,9,2,48,0,84,6,56,152,144,36,192,78,64,164,128,0,19,0,6,2,193,140,28,194,
238,6,129,164,0,62,16,61,0,0,3,184,3,148,160,20,8,128,64,38,1,0,32,0,3,210,0,64,164,31,214,66,96,4,0,53,125,0,8,0,80,3,155,16,0,192,5,0,73,73,0,12,0,144,178,0,24,1,1,52,0,56,25,64,
234,5,80,58,128,212,6,192,23,1,56,2,0,0,40,128,4,5,144,8,0,146,210,0,80,3,0,64,8,0,112,71,0,112,117,12,48,7,29,114,20,162,80,9,0,128,7,0,112,6,0,112,9,1,80,8,0,128,9,0,112,7,0,128,
248,0,112,9,0,123,213,1,144,25,255,144,41,0,128,78,128,4,178,204,0,112,1,128,3,0,24,3,112,9,64,71,0,88,0,128,4,192,20,0,160,0,96,1,0,18,23,152,16,96,41,72,144,5,160,0,195,147,3,140,13,16,253,40,
132,0,128,38,192,1,251,129,0,38,0,20,0,24,0,112,0,192,6,0,36,1,36,0,0,174,128,3,22,84,0,144,246,0,23,0,160,8,48,25,128,8,0,148,10,96,6,0,71,0,24,36,64,1,141,232,151,220,26,128,2,64,135,0,
28,11,112,173,192,23,7,28,1,128,150,0,8,0,164,1,112,26,64,184,1,224,2,128,12,128,9,1,24,0,112,65,128,104,2,228,1,112,48,192,32,3,192,0,57,221,48,0,32,1,16,0,4,100,0,133,177,0,144,1,0,10,42,128,
148,128,28,1,0,101,1,188,22,65,44,0,142,84,74,228,185,33,135,0,128,91,0,0,230,21,64,5,64,5,128,33,192,5,64,6,0,8,192,10,64,12,192,9,64,10,0,13,192,1,192,2,0,198,64,5,64,0,129,246,0,130,0,16,
192,85,128,5,128,0,71,144,2,0,36,1,32,41,0,72,2,0,18,44,129,26,128,36,0,224,22,0,72,1,64,14,1,144,12,13,36,2,224,9,0,64,2,0,16,0,112,1,0,16,0,128,6,0,40,1,1,40,0,48,52,129,36,1,
47,214,0,77,158,64,16,0,144,3,153,92,169,33,201,9,72,58,67,16,10,145,28,0,100,21,32,121,1,72,26,64,18,8,145,60,132,100,5,32,41,3,72,30,64,18,0,145,92,128,36,1,33,41,1,200,182,0,144,13,144,8,8,176,
0,18,97,76,0,24,0,24,0,100,0,80,0,24,0,208,0,32,0,100,1,36,0,16,0,224,0,144,0,140,0,20,1,96,0,228,3,212,8,28,0,32,0,12,7,36,6,36,5,32,5,100,7,28,7,228,0,24,5,164,0,100,0,76,
0,36,0,32,3,100,146,0,140,0,3,152,86,0,85,0,2,0,53,0,246,0,53,1,146,13,194,0,1,218,64,6,1,144,28,128,36,1,32,200,14,200,6,69,78,0,144,4,141,164,1,32,41,0,72,6,1,112,2,128,12,0,36,0,
160,9,1,64,2,64,12,3,144,4,128,100,5,32,24,14,176,1,64,18,0,96,27,128,36,1,44,233,0,64,2,64,12,3,144,68,128,36,17,53,8,0,200,5,193,146,86,144,4,19,36,15,37,137,0,200,22,64,208,14,144,11,128,36,
11,32,57,0,192,5,64,110,23,96,4,0,24,2,192,9,6,72,6,0,50,0,128,52,0,28,0,224,9,0,64,2,0,50,2,128,36,128,160,11,32,25,0,184,2,64,114,2,144,4,129,24,0,128,8,0,56,5,192,178,0,128,4,128,
200,0,192,8,1,184,14,64,242,0,144,68,130,100,13,32,25,3,56,14,64,82,5,144,67,128,32,1,32,9,25,64,4,1,216,0,7,48,170,0,142,0,168,0,50,0,204,0,178,0,8,0,2,0,76,0,178,6,178,0,6,19,204,0,
138,0,0,140,128,12,180,160,68,0,144,233,64,72,21,104,42,218,208,202,133,70,60,160,233,2,42,39,96,2,131,88,2,160,16,2,96,0,29,33,144,0,32,0,32,13,8,4,0,52,0,15,10,32,16,0,224,0,12,197,8,4,0,56,
0,3,49,66,0,0,139,0,128,64,14,4,1,32,72,18,12,156,232,144,50,3,116,64,24,14,1,1,32,64,4,6,184,0,7,48,114,0,48,0,114,0,236,0,12,0,206,0,200,1,48,5,112,0,114,0,18,0,170,0,14,2,206,0,
40,0,110,0,50,0,74,0,10,0,14,0,14,0,10,0,72,0,82,0,104,0,136,0,46,0,14,0,112,0,140,0,142,0,72,0,8,1,18,1,136,1,50,0,48,0,48,0,18,0,48,0,18,0,48,0,50,0,14,0,14,0,16,0,
18,0,16,0,16,0,12,0,10,1,18,2,146,1,130,37,128,4,0,42,0,16,0,40,0,80,0,160,1,0,2,0,4,0,10,0,20,0,40,0,96,0,160,1,64,3,0,6,0,14,0,24,0,48,0,112,0,224,2,0,3,0,7,0,
14,0,32,0,56,0,128,1,0,2,0,4,0,5,0,10,0,24,0,56,0,112,0,224,1,192,4,128,25,12,83,90,216,0,72,40,96,2,160,2,64,4,128,9,0,18,0,36,3,72,5,144,23,32,38,0,12,128,201,3,82,0,36,1,
200,21,144,5,32,2,64,12,128,8,0,50,0,36,4,176,0,146,116,2,44,0,29,248,48,82,96,165,2,201,0,2,0,10,0,24,0,48,0,15,78,1,0,56,5,1,32,28,12,129,144,18,50,64,200,35,34,96,20,2,189,112,74,1,
128,48,9,29,32,100,107,247,64,18,1,128,32,55,0,224,28,3,128,112,16,1,192,64,6,3,32,36,4,128,144,18,2,64,62,169,11,33,228,4,128,150,172,25,192,64,41,1,0,32,4,0,112,18,2,64,64,9,0,224,36,12,0,112,
14,1,192,64,8,3,32,32,3,130,144,18,2,64,72,8,3,44,100,4,0,144,16,22,65,64,57,1,32,36,4,138,144,18,2,73,200,9,1,32,36,4,128,148,50,42,67,203,89,206,224,228,20,128,144,18,6,64,72,25,1,34,36,4,
128,144,114,2,64,72,25,1,32,37,171,129,144,18,2,103,74,73,0,129,58,192,2,107,22,6,50,0,164,0,72,0,128,1,32,2,64,4,128,25,0,18,0,36,0,200,0,144,1,32,2,64,4,128,8,0,14,0,24,0,200,254,128,14,
160,94,64,4,0,7,0,18,0,24,0,40,0,128,0,128,2,0,98,128,6,3,200,4,100,0,72,0,144,1,0,2,0,4,0,9,0,18,0,36,0,72,0,128,1,0,2,0,4,0,7,0,14,0,28,0,40,0,80,0,160,1,0,2,
0,4,0,6,0,20,0,48,0,96,1,0,2,64,4,128,9,0,18,0,36,0,72,0,144,1,32,2,64,4,128,9,0,18,0,100,17,200,0,128,0,192,16,45,216,0,77,98,224,182,64,4,128,9,0,14,0,28,0,48,0,112,0,192,
1,128,3,0,8,0,16,0,28,0,56,0,128,1,32,1,192,3,128,7,0,12,0,24,0,48,0,80,0,128,1,0,2,0,21,0,146,13,36,0,57,63,144,3,32,182,64,36,0,8,0,12,0,24,0,72,0,144,101,32,1,129,172,0,
199,3,50,1,164,0,72,3,112,0,224,2,64,2,0,8,0,16,11,228,222,192,0,144,1,32,2,64,3,0,5,0,82,0,32,1,176,0,112,1,32,6,0,60,0,137,0,18,0,32,1,40,1,144,1,0,2,64,2,0,69,0,44,0,
228,0,200,2,144,3,32,6,64,20,128,40,0,82,0,32,2,72,1,112,1,32,2,64,27,19,224,29,0,6,46,192,70,34,160,46,122,96,98,52,240,140,12,251,239,68,238,46,156,241,78,0,3,93,0,8,0,64,1,0,4,128,18,0,
64,1,0,3,128,16,15,184,151,0,3,0,14,0,64,0,224,3,128,14,0,200,0,224,3,128,16,0,57,66,128,2,0,12,0,48,0,192,2,0,14,0,64,0,224,4,0,8,0,56,0,224,4,0,16,0,72,0,192,4,0,18,0,72,
1,0,2,128,16,0,72,1,32,4,128,14,0,48,0,224,3,128,14,0,48,1,0,4,128,44,0,64,1,32,4,128,18,0,64,1,0,4,128,14,0,64,1,0,4,128,16,0,56,1,0,4,0,16,0,56,0,192,3,128,16,0,56,0,
192,3,128,48,1,72,1,32,36,128,16,0,72,3,34,28,138,76,0,64,0,224,67,129,80,0,176,0,192,3,128,18,0,64,3,50,92,3,18,18,56,75,32,19,1,210,0,48,12,160,4,20,96,73,64,1,128,238,2,56,228,229,49,128,
12,0,40,26,224,27,128,46,0,48,0,160,3,0,136,0,48,16,160,3,128,10,0,56,12,224,11,128,14,0,176,4,192,11,128,138,82,40,0,224,75,128,40,1,56,0,210,91,128,40,51,48,30,128,50,20,96,17,32,4,3,189,96,192,
6,0,112,19,41,132,0,160,147,40,192,26,64,9,34,97,233,0,20,0,202,145,5,24,4,14,22,0,15,90,64,4,128,9,32,2,0,28,0,25,0,18,0,164,1,72,2,112,0,192,2,0,3,0,8,0,18,0,100,0,64,0,144,64,
160,1,128,2,0,6,0,10,0,24,0,48,0,80,0,192,1,128,4,0,7,0,16,0,28,0,64,0,96,1,32,1,192,4,0,9,0,50,0,100,0,56,1,112,3,32,6,0,2,128,25,0,48,0,36,0,72,0,144,0,224,1,192,4,
0,7,0,16,2,32,0,72,6,145,5,0,2,0,12,129,185,0,16,10,80,0,56,0,128,3,32,18,64,162,128,7,0,16,2,220,0,48,0,144,60,224,26,64,251,128,4,0,12,0,28,0,48,0,144,1,32,2,64,4,128,25,3,210,
1,228,1,64,0,144,1,32,2,64,4,128,9,6,82,0,32,0,72,51,144,109,32,194,64,44,128,88,4,46,4,36,0,72,133,144,127,0,90,64,228,129,38,0,16,44,92,167,0,76,0,3,168,97,0,2,0,4,1,84,40,192,38,128,
3,29,132,0,34,165,128,55,0,20,32,96,61,248,166,1,148,163,0,234,0,16,118,32,0,64,23,42,24,8,112,21,128,7,1,216,0,64,21,193,87,0,92,0,110,57,138,48,6,144,1,78,80,0,64,5,11,152,1,85,132,1,0,173,
0,7,106,64,0,224,18,128,16,1,184,2,160,1,128,38,0,48,4,128,12,0,72,0,24,8,160,4,0,78,0,40,1,2,132,1,70,25,161,88,1,20,0,37,176,64,1,0,76,0,32,8,64,2,15,108,1,41,70,1,84,0,26,76,
32,11,1,174,6,160,0,192,81,129,136,87,56,24,146,139,20,96,7,32,3,176,24,0,85,68,83,128,22,0,1,84,49,0,176,148,96,27,64,1,0,12,19,48,168,32,18,23,142,0,176,0,192,91,129,12,0,176,38,228,194,84,174,81,
128,92,0,35,203,129,189,153,0,32,2,128,56,2,2,24,1,98,152,3,149,128,17,64,1,219,4,0,32,6,224,17,0,12,0,16,0,163,219,148,96,31,64,1,128,10,0,40,6,227,192,148,106,4,32,0,160,19,4,44,46,48,212,192,
11,201,236,62,160,0,165,56,8,216,0,77,158,224,1,64,3,128,4,4,226,0,12,0,40,0,80,0,160,1,128,3,128,53,0,108,1,28,1,184,6,96,54,224,16,1,224,0,28,112,144,0,153,60,8,0,2,212,0,32,1,32,3,0,
50,8,64,224,128,4,163,70,0,40,2,96,1,0,18,0,32,1,0,1,128,42,0,48,0,209,18,134,236,9,56,25,0,68,22,224,13,32,4,0,182,124,64,100,3,80,9,128,88,2,3,123,0,9,212,80,0,200,0,64,0,128,1,0,
3,0,5,0,10,0,24,0,48,0,96,0,224,1,192,3,0,7,0,12,0,28,0,56,0,128,0,224,2,0,3,128,8,0,16,0,32,0,64,0,128,1,0,2,0,4,128,5,0,12,0,24,0,64,0,112,1,32,2,0,3,0,5,0,
14,10,208,0,40,0,64,1,0,2,0,4,0,8,0,14,0,36,0,56,0,128,2,224,1,192,2,128,4,0,0,38,192,2,0,23,0,44,9,12,0,184,0,26,52,96,49,0,82,0,117,0,128,58,192,1,235,17,5,206,0,88,0,48,
0,112,2,160,1,192,99,128,52,47,138,27,21,58,24,19,96,8,192,16,2,216,0,94,162,96,9,0,50,131,66,4,98,1,129,141,128,4,0,14,0,20,0,32,0,80,0,128,1,64,2,128,5,0,12,0,20,0,48,0,96,0,192,1,
192,3,128,9,0,14,0,32,0,56,0,144,1,32,2,64,12,128,7,0,18,0,36,0,64,0,144,1,32,2,64,11,0,8,0,18,0,32,0,64,1,155,162,96,1,64,4,0,25,4,166,0,24,0,64,0,144,3,32,146,0,4,133,115,
0,12,0,0,91,128,64,14,14,64,203,71,0,64,16,10,3,112,43,28,64,64,4,7,148,0,21,148,64,3,0,50,0,168,6,160,3,128,10,0,56,0,224,3,128,12,0,48,0,192,3,128,14,0,48,0,192,4,0,12,0,56,0,224,
3,128,14,0,64,0,224,3,128,12,0,64,0,224,4,0,14,0,64,1,0,3,128,14,0,64,0,224,3,128,14,0,56,0,224,3,128,16,0,72,0,192,3,128,16,0,72,3,0,3,128,16,0,64,1,32,19,128,48,0,72,3,32,20,
0,82,0,200,4,3,210,0,41,242,0,28,0,224,5,0,56,1,128,14,0,96,3,128,32,1,0,6,0,56,1,128,14,0,96,2,128,24,0,192,7,0,56,1,128,10,0,112,3,0,16,0,224,34,0,40,17,128,0,42,128,3,0,144,
9,2,144,23,0,146,213,0,96,5,0,96,6,1,64,152,2,80,178,0,96,6,61,144,25,163,144,121,4,129,9,0,144,217,80,86,9,3,143,213,1,48,4,0,144,25,190,113,137,232,149,118,0,96,215,0,112,73,5,145,37,0,128,62,
128,5,178,136,0,96,1,128,7,0,8,0,32,0,201,150,0,36,0,128,1,128,7,0,32,24,144,2,0,32,10,176,0,158,228,192,1,128,4,0,8,0,24,0,48,1,96,2,224,84,64,51,128,64,3,96,0,117,120,145,64,9,64,2,
89,68,12,136,16,99,130,0,64,33,64,2,89,102,0,40,0,128,2,0,46,0,152,2,224,41,129,232,13,152,30,224,59,0,10,7,152,18,192,75,128,0,221,32,3,0,200,10,64,18,0,144,60,137,100,73,32,56,1,200,214,0,16,4,
144,4,0,36,28,224,41,5,64,2,0,16,0,144,20,129,33,229,32,8,1,61,154,0,18,0,147,43,128,36,167,1,41,27,192,54,64,16,0,128,20,129,156,6,160,25,6,72,6,64,72,0,144,12,129,36,3,0,9,0,176,1,192,110,
0,144,44,0,156,11,32,38,1,56,6,64,18,0,144,4,128,164,4,192,137,0,200,18,64,82,0,144,2,0,32,0,224,57,0,176,17,128,178,2,144,1,128,32,0,160,121,0,32,2,0,142,0,144,4,128,24,6,160,9,1,64,10,64,
82,0,96,4,0,32,10,224,135,3,168,14,65,210,0,144,4,128,24,13,32,57,3,64,5,192,238,0,144,4,128,160,2,0,58,0,10,210,32,28,130,178,0,128,6,128,1,178,196,0,10,169,0,24,18,64,18,0,144,4,138,164,77,32,
9,0,72,5,192,14,0,112,4,141,228,1,32,8,0,72,2,64,18,0,128,3,129,228,3,32,7,0,56,9,192,146,2,144,4,2,160,3,32,9,14,200,21,192,18,207,112,3,128,36,17,32,9,0,64,6,64,18,0,138,196,0,36,1,
32,9,0,72,14,64,14,88,112,52,128,92,1,37,24,12,72,6,66,146,4,128,108,134,84,0,192,25,0,64,14,64,18,2,144,12,128,36,1,0,41,0,200,10,64,78,0,144,4,0,92,9,32,9,0,64,13,128,18,0,112,28,131,36,
1,0,40,1,200,6,64,16,0,144,4,128,160,0,128,6,0,200,2,0,18,2,96,28,0,100,1,32,8,0,64,2,64,170,0,112,4,128,36,2,192,25,0,192,6,64,114,1,80,4,128,220,5,0,8,0,72,26,64,48,0,128,4,128,
212,1,32,8,0,72,2,64,18,4,144,4,128,164,5,32,25,0,200,1,64,18,0,144,12,128,100,8,192,8,1,72,2,64,210,2,96,4,0,100,9,0,85,0,72,2,0,18,0,144,4,128,160,1,32,9,0,72,21,64,14,1,144,12,
128,36,9,32,39,0,72,6,1,18,1,0,70,0,1,204,18,0,33,128,9,0,1,128,58,128,107,1,251,0,1,0,64,11,64,2,89,134,0,24,0,32,25,128,232,0,2,52,128,12,11,32,9,0,72,49,136,142,3,80,10,128,100,111,
32,8,0,64,2,0,8,0,96,98,128,152,7,1,22,14,176,14,64,78,0,134,122,0,34,210,192,4,51,41,81,131,146,18,112,36,10,28,6,224,5,1,72,22,64,10,3,128,20,129,224,2,224,134,0,192,70,1,110,2,112,52,1,220,
2,160,7,3,40,2,1,18,7,128,59,3,28,3,32,6,2,64,57,128,78,9,144,4,130,92,0,192,7,7,168,34,1,12,12,128,8,0,168,0,43,48,64,2,0,1,42,64,8,1,112,12,128,100,3,32,201,34,72,5,64,74,0,112,
12,142,12,1,32,9,0,72,2,0,16,6,80,1,128,12,0,128,4,0,56,9,64,78,0,96,10,128,88,13,32,41,124,184,1,108,202,1,128,12,0,28,189,0,103,42,72,114,2,78,4,144,172,2,36,9,32,9,0,72,10,65,210,12,
144,100,0,100,11,0,8,8,200,30,65,114,2,144,12,130,228,5,32,41,3,72,10,64,18,4,144,204,133,160,1,33,185,9,200,10,64,242,7,144,28,0,64,59,128,0,179,6,224,2,96,2,160,2,160,12,128,1,0,4,192,2,224,4,
96,5,0,6,96,4,192,0,128,3,32,5,32,0,224,1,32,0,224,0,224,0,224,93,32,1,0,2,96,0,192,250,224,64,160,8,96,31,32,13,32,16,15,224,0,36,101,32,9,72,0,72,0,72,0,184,0,153,44,168,1,40,1,48,
0,184,2,176,0,192,1,32,1,160,0,40,1,192,0,184,0,200,2,40,0,168,3,200,1,32,1,176,0,56,1,72,0,168,1,64,1,48,2,152,4,152,1,184,4,3,24,0,9,48,82,0,72,0,40,0,46,0,14,0,168,0,14,0,
114,0,104,0,198,0,76,0,8,3,42,4,18,0,12,0,4,9,80,0,114,5,206,0,14,7,70,0,14,0,18,1,178,0,7,180,128,12,3,0,41,0,64,2,64,18,12,144,252,137,96,5,32,23,0,200,218,64,48,1,112,4,0,100,
21,32,7,0,72,2,64,14,1,144,3,128,32,0,224,24,0,56,1,128,16,2,144,4,128,36,1,0,41,0,72,6,0,82,3,144,4,0,36,0,224,25,0,64,2,64,14,0,128,4,128,36,2,224,41,0,72,6,64,50,1,112,4,0,
36,1,0,9,0,72,2,64,14,0,112,3,179,164,1,32,7,0,72,42,64,14,0,144,3,213,228,1,32,9,0,72,2,64,12,8,144,4,128,228,173,32,7,38,56,26,64,18,23,144,4,128,228,117,32,9,0,72,5,192,14,0,128,12,
128,36,1,0,9,0,192,6,64,14,0,112,3,0,36,0,192,57,1,72,14,0,16,0,144,4,128,36,1,32,8,0,64,1,192,18,0,144,12,128,36,3,32,8,0,64,2,64,18,0,128,3,128,36,1,0,7,0,200,6,64,50,4,128,
28,128,100,6,224,7,0,56,10,0,18,0,144,4,128,164,1,0,25,0,72,2,0,114,0,144,3,128,28,11,32,8,0,56,2,0,16,0,144,4,0,100,7,32,57,0,72,2,64,16,1,144,4,128,36,1,32,9,0,72,1,192,18,0,
128,20,128,100,1,32,9,0,64,1,192,50,1,144,4,0,36,1,0,9,0,200,2,64,18,0,144,4,128,28,1,32,41,1,72,2,0,18,0,144,4,128,36,1,0,9,0,176,2,64,18,0,144,28,128,28,1,32,9,0,72,22,64,14,
0,128,4,128,100,1,32,89,0,72,6,64,18,2,112,4,128,32,1,32,8,2,64,2,64,50,3,144,3,128,28,1,32,9,0,72,2,64,16,0,144,4,128,228,1,32,9,0,72,6,0,82,5,147,76,2,168,0,34,197,2,1,220,156,
26,96,201,66,182,14,216,1,80,129,0,71,52,192,38,128,2,44,84,35,30,41,0,149,5,220,60,64,21,195,86,8,148,211,1,74,0,8,88,112,5,0,103,29,4,20,109,81,192,118,1,28,14,112,13,192,22,1,24,21,113,45,192,7,
7,24,9,112,37,193,182,7,28,211,0,43,0,4,52,198,37,144,4,2,148,0,37,148,96,2,0,6,0,24,0,128,2,128,16,0,40,0,192,2,128,48,0,33,68,224,3,128,72,0,40,2,128,3,0,104,2,185,166,1,116,0,17,168,
39,43,80,202,4,176,28,192,115,8,76,20,176,16,160,114,8,42,105,128,77,0,6,77,32,44,192,240,237,106,1,160,122,192,122,14,40,14,161,166,1,84,0,16,198,161,179,0,44,29,9,204,224,99,221,44,9,160,0,160,90,27,0,15,
64,2,89,136,0,8,2,64,2,0,76,1,41,104,192,16,31,224,0,36,193,56,0,200,0,48,0,176,0,64,0,48,0,56,0,192,0,56,0,64,0,64,0,40,0,40,0,64,0,64,0,176,0,56,0,56,0,64,0,40,0,56,1,48,
0,64,0,72,0,32,1,48,0,48,0,64,1,200,0,48,0,56,0,56,0,48,0,56,7,168,15,72,0,64,0,48,0,40,0,24,14,200,2,200,0,200,7,200,5,200,2,64,1,64,0,64,1,200,20,200,0,72,0,56,0,56,0,56,
0,40,16,40,11,64,0,64,0,56,0,32,0,24,0,72,0,201,176,1,84,0,29,154,224,3,0,68,0,152,4,101,19,128,106,0,40,2,160,33,27,160,15,128,0,115,10,192,4,128,12,96,10,160,8,192,70,33,130,96,16,14,224,0,
28,194,200,5,200,3,168,3,72,30,200,0,56,0,168,11,176,0,168,1,176,0,200,1,40,0,40,0,56,0,176,1,32,3,32,2,32,0,192,0,64,4,48,2,32,1,40,0,56,10,144,12,200,0,64,0,48,0,32,0,31,146,0,64,
4,128,36,1,32,9,0,72,2,0,18,0,144,100,135,228,75,0,41,0,192,6,71,12,0,128,3,128,36,27,32,8,0,184,10,64,18,0,144,12,128,36,5,32,6,0,40,2,64,14,0,128,4,128,20,0,224,6,0,64,1,192,82,0,
144,204,128,32,3,0,9,0,64,6,64,50,207,144,20,128,36,2,224,9,0,72,6,64,18,0,128,4,128,28,1,32,7,0,205,102,64,78,2,112,3,128,160,1,37,169,0,192,2,64,18,99,144,44,136,36,9,32,121,8,200,1,192,18,
1,144,4,128,100,1,0,8,0,72,2,64,16,0,112,4,128,32,0,224,9,0,56,1,192,14,0,144,4,128,100,5,32,25,0,72,2,0,48,0,144,4,0,28,1,32,9,0,64,2,0,18,0,144,4,128,36,3,0,24,0,72,2,64,
16,0,144,11,128,24,5,32,25,0,72,2,64,18,1,128,4,0,36,1,32,24,0,72,2,64,48,0,144,3,128,36,1,0,9,0,184,2,64,48,0,144,12,0,28,1,32,25,0,64,2,0,76,0,128,3,128,36,3,32,9,0,72,2,
64,46,0,128,3,128,32,3,32,41,0,200,2,64,80,0,144,20,128,36,1,0,41,0,184,2,0,18,0,144,12,128,32,5,0,8,0,72,2,64,18,0,144,4,128,36,1,0,9,0,72,2,64,48,1,144,4,128,36,1,0,9,1,64,
2,64,78,0,144,4,0,32,3,32,9,1,200,2,64,112,0,144,12,128,36,7,32,9,0,56,1,128,14,0,144,12,128,36,3,32,25,0,200,10,0,50,0,144,4,0,100,1,0,7,0,72,18,64,18,0,144,4,0,36,1,32,9,0,
72,1,192,18,0,128,12,0,32,1,0,55,0,72,2,0,82,0,144,36,128,36,3,32,8,56,64,42,128,2,39,24,28,16,0,192,135,65,222,139,80,137,130,6,12,88,9,99,132,7,40,0,34,105,192,23,5,28,7,80,0,64,7,0,
156,4,115,233,192,135,139,92,43,112,145,192,71,0,156,11,112,89,192,22,1,92,21,112,1,193,23,5,156,14,112,229,193,215,0,216,6,112,8,72,228,0,87,183,0,64,2,0,18,0,144,4,128,164,3,32,9,0,64,1,192,16,0,112,
4,128,32,1,0,8,0,64,2,64,18,0,144,4,0,32,1,0,24,0,72,2,64,18,0,144,3,128,36,1,32,9,0,72,2,64,16,0,128,4,128,36,1,32,9,0,72,2,0,14,0,144,4,128,36,0,224,7,0,64,2,64,18,0,
144,4,0,36,1,32,9,0,72,1,192,18,0,144,4,128,36,3,32,9,0,200,2,64,16,2,144,20,128,36,5,32,57,1,72,2,0,82,3,144,4,129,100,9,32,9,0,72,2,64,114,3,144,12,128,36,1,32,25,0,72,2,64,18,
0,144,12,128,36,3,32,9,0,200,14,64,50,8,144,4,0,24,1,0,9,0,72,6,64,18,0,144,4,128,36,1,32,9,1,200,10,64,18,1,128,44,128,228,9,32,25,0,72,2,64,18,0,144,4,128,37,12,204,185,6,200,14,64,
82,0,144,180,130,36,11,32,73,1,72,2,64,48,0,144,4,128,36,5,32,9,0,200,2,64,146,1,144,12,128,36,1,32,41,1,200,2,64,16,4,144,36,0,36,7,32,57,0,72,2,64,114,1,144,36,128,164,5,0,9,0,200,14,
0,50,0,144,4,129,228,3,32,24,0,72,2,64,50,2,144,44,128,96,4,224,9,0,64,10,64,146,1,144,12,128,228,3,32,9,0,72,9,192,82,0,144,20,128,164,3,32,41,0,64,6,65,50,0,144,12,128,164,3,32,9,0,56,
2,64,178,1,144,20,128,100,1,32,25,2,200,2,64,82,2,144,12,129,32,5,32,25,0,64,2,0,50,0,144,3,128,100,1,32,9,0,72,2,64,18,3,144,4,128,100,1,0,9,0,200,2,64,82,0,144,12,128,36,3,32,9,0,
72,2,64,146,2,144,4,128,96,5,32,41,0,72,2,64,80,7,144,4,0,100,3,32,169,2,72,10,67,178,27,146,28,132,100,9,32,73,0,72,10,64,16,1,144,28,0,32,7,32,89,0,200,2,64,18,1,128,4,128,32,5,32,25,
15,72,2,64,32,6,192,0,89,135,80,1,80,7,80,7,32,6,48,64,19,148,0,176,0,10,98,68,8,136,225,1,233,0,24,5,213,142,13,112,24,128,24,0,240,36,1,184,5,107,204,1,80,3,128,216,8,229,135,42,57,145,194,14,
9,112,187,128,152,14,224,167,4,56,37,133,44,9,113,155,129,28,74,231,40,0,224,0,12,193,8,0,20,146,0,48,12,0,100,1,32,9,0,72,2,69,82,0,144,4,10,36,3,32,57,26,72,14,66,50,3,144,28,1,100,1,0,7,
2,32,1,64,18,0,96,4,132,164,15,0,8,0,72,2,64,18,0,144,12,0,101,159,32,117,1,48,1,128,12,0,64,4,0,20,17,21,133,1,72,1,128,50,89,144,10,128,24,1,5,41,11,65,29,192,18,0,144,12,0,36,1,32,
9,0,72,6,64,14,0,112,12,128,92,5,32,8,0,64,6,0,16,0,144,11,128,28,1,32,9,0,64,2,64,16,0,144,27,128,96,1,32,41,0,200,2,64,146,0,144,4,128,160,0,224,24,0,192,2,64,114,0,128,4,128,28,4,
224,41,0,56,6,0,16,0,144,51,128,96,1,32,39,0,192,6,64,18,0,144,4,130,160,1,32,41,3,56,2,64,18,2,144,20,128,36,5,32,9,1,192,6,64,16,5,144,4,0,224,1,0,41,4,192,14,0,16,0,144,20,129,96,
0,224,41,1,192,6,64,206,0,144,4,128,164,1,32,88,0,64,2,0,18,3,128,3,0,92,5,32,104,0,200,2,64,16,1,144,12,128,36,5,32,137,0,128,95,0,0,230,18,0,1,0,29,192,9,64,8,192,37,128,5,128,13,192,
1,64,18,64,1,0,9,192,1,192,8,192,49,64,130,0,1,128,0,130,141,128,82,64,1,128,1,64,58,0,32,64,192,0,56,202,144,21,128,1,112,0,96,0,144,52,144,0,144,1,144,35,144,5,144,1,144,0,144,0,144,0,112,0,
48,0,80,0,96,0,64,1,128,37,144,9,113,187,112,0,112,1,128,1,96,0,96,0,48,2,80,1,144,3,96,0,112,1,128,3,144,0,112,0,144,1,64,1,112,6,112,0,112,1,144,0,128,0,64,4,96,2,144,0,112,0,96,0,
96,0,112,1,144,1,128,1,96,0,144,3,144,1,112,1,144,2,144,0,144,1,128,1,96,4,80,0,128,1,144,3,112,0,144,0,10,228,0,64,24,76,48,18,1,174,6,128,91,128,216,4,96,4,14,195,137,193,81,95,80,3,0,21,
229,1,229,0,192,1,64,16,0,112,11,129,224,14,160,38,0,56,29,129,238,1,128,11,1,208,9,0,39,6,176,34,0,16,23,97,11,0,16,55,0,23,16,56,53,192,32,4,192,0,73,135,32,17,48,6,64,64,16,8,5,168,0,75,
40,128,2,0,28,0,96,1,64,6,0,144,3,80,77,193,181,12,152,9,82,145,194,119,8,148,46,96,1,196,6,10,156,21,80,41,64,5,0,0,234,64,6,0,96,2,0,36,1,33,99,0,48,65,128,78,60,32,20,4,228,25,35,135,
31,184,9,64,142,0,112,2,128,32,3,32,23,50,72,66,0,208,64,96,60,0,160,1,0,24,2,48,2,0,12,5,97,243,141,224,5,1,89,0,72,46,0,14,0,96,4,135,100,6,200,136,1,64,18,64,50,9,144,108,0,160,4,224,
233,15,72,114,70,239,89,80,90,128,64,37,128,0,115,10,160,8,160,10,128,1,32,1,32,12,160,12,96,0,64,4,192,11,0,6,224,100,65,60,192,39,0,1,32,12,160,0,224,1,32,16,19,88,0,79,107,32,8,192,3,0,6,0,
14,0,24,0,56,0,112,3,32,50,0,4,0,8,0,16,0,32,0,56,0,96,0,128,1,64,2,0,2,0,4,0,36,0,72,0,144,1,32,6,64,60,128,57,0,82,0,36,0,72,0,112,1,32,2,64,12,128,25,0,18,0,36,0,
13,9,0,24,2,0,16,0,144,4,128,36,1,32,9,0,64,50,67,242,37,144,20,128,96,7,32,217,8,200,82,64,114,0,144,12,131,164,5,0,9,0,72,2,64,18,0,144,36,128,100,1,32,57,0,72,2,0,170,0,112,3,128,32,
1,32,9,0,72,1,128,16,0,144,4,0,36,1,32,9,0,72,1,128,12,0,128,4,0,36,0,224,7,0,48,1,128,14,0,128,4,0,24,0,192,7,0,56,1,128,14,0,112,2,128,24,0,224,7,0,56,2,0,10,0,112,4,0,
36,0,192,6,0,48,1,192,14,0,112,3,128,24,31,32,57,0,200,14,64,50,0,144,4,128,32,3,32,9,0,74,102,65,178,0,112,3,0,28,0,224,57,3,200,2,66,50,6,128,12,128,164,1,51,137,0,75,34,64,50,43,144,172,
128,36,1,32,25,0,200,6,64,18,3,144,4,128,36,0,224,57,2,72,6,64,16,0,144,12,128,36,1,32,25,0,72,14,64,46,0,144,4,128,36,5,32,25,0,72,22,64,146,3,144,60,0,160,1,0,8,0,72,10,64,18,2,144,
36,128,32,1,32,9,3,72,2,64,16,0,128,36,128,164,13,32,41,0,200,6,0,18,6,144,4,128,164,5,32,24,0,200,2,65,242,1,144,12,129,164,5,32,9,2,200,10,64,18,3,128,4,128,228,9,32,9,0,72,6,64,16,0,
144,12,129,164,1,32,57,0,192,14,64,50,4,144,36,0,228,5,32,9,0,73,228,2,178,0,49,163,158,92,12,129,68,10,176,9,158,15,93,119,179,132,136,0,192,213,0,184,117,135,100,8,112,131,136,24,24,226,167,8,160,4,5,120,
0,9,62,50,0,110,0,50,0,82,0,44,0,138,0,18,0,42,0,38,0,40,0,48,0,44,0,144,0,82,1,18,0,10,0,50,0,114,0,176,0,42,0,18,2,136,0,210,0,82,0,48,0,18,0,16,0,14,0,18,0,14,0,14,
0,14,0,12,0,14,0,10,0,12,0,10,0,10,0,8,0,8,0,8,0,18,0,6,122,0,70,0,2,79,137,0,25,129,113,0,59,1,123,0,3,0,3,0,9,30,64,117,32,3,2,185,81,128,142,61,112,155,0,92,2,224,86,1,
56,21,193,14,20,96,3,128,28,4,238,22,178,56,13,158,206,17,96,67,128,28,2,192,7,2,56,33,129,12,0,112,11,129,140,4,224,86,7,56,65,129,78,8,112,11,129,24,24,224,52,0,56,61,192,76,1,64,3,0,92,10,224,231,
6,168,1,192,12,0,96,226,128,152,2,224,7,1,48,5,207,32,14,160,0,202,195,13,84,1,99,153,231,182,5,208,9,32,161,2,179,1,80,9,112,145,0,102,2,212,2,0,234,0,18,202,128,4,192,19,0,92,0,96,4,128,34,40,
156,0,96,9,64,5,0,80,0,112,38,15,128,8,160,1,109,4,42,20,0,64,8,128,2,0,72,0,80,37,79,64,7,192,0,73,247,16,96,96,1,80,0,96,0,64,1,64,1,35,200,4,40,0,49,93,128,119,28,144,1,96,1,128,
135,0,8,0,80,4,192,19,0,16,5,115,117,238,131,24,220,6,115,208,2,112,0,18,132,72,0,136,5,84,0,92,11,28,0,92,0,76,0,8,0,92,244,0,156,0,4,160,229,1,21,0,180,2,230,0,5,0,3,0,1,0,6,0,
3,61,0,47,0,0,231,196,192,12,192,16,192,136,128,25,0,117,128,69,192,1,192,5,128,29,128,0,207,64,9,192,0,57,247,48,10,32,45,80,17,32,21,112,1,112,0,96,2,64,1,51,208,3,48,0,18,132,72,0,144,0,80,0,
204,3,204,0,92,5,76,6,28,0,28,0,20,0,12,0,28,242,1,122,0,12,95,113,201,128,38,2,20,0,64,1,0,20,0,144,1,32,1,0,4,0,20,0,67,125,231,119,0,92,2,112,41,196,103,3,92,41,97,65,192,167,61,0,
27,0,1,40,176,192,84,128,101,0,0,192,0,128,4,207,64,8,192,0,74,14,112,29,48,21,32,19,112,4,96,0,80,0,32,0,35,200,6,32,0,192,92,5,219,92,69,218,4,1,192,24,5,192,28,1,128,20,1,64,28,0,192,28,
1,192,28,1,192,28,5,135,156,13,237,216,1,207,32,33,128,3,0,112,7,3,118,183,17,118,132,0,80,5,0,80,5,0,80,2,0,112,23,0,112,4,0,80,5,0,80,6,0,96,4,21,112,87,0,112,7,0,112,23,0,112,7,209,
96,71,0,115,200,9,96,0,192,28,1,192,92,5,218,220,69,218,12,1,192,28,1,192,28,5,128,16,1,64,24,0,128,24,1,64,24,1,128,24,1,192,16,61,192,152,17,192,28,1,128,28,1,192,152,13,237,220,1,195,156,1,195,92,
242,1,152,0,64,23,1,118,214,122,48,4,0,112,4,0,80,4,0,48,5,1,80,5,1,48,5,0,64,22,0,81,199,0,96,6,1,125,55,4,112,7,0,3,217,192,24,7,0,160,36,4,128,144,18,6,66,200,25,3,32,228,180,128,
144,48,241,1,72,25,31,32,36,4,12,143,12,1,128,56,5,1,0,28,4,0,112,16,2,0,72,8,1,32,32,4,128,112,50,10,64,200,8,149,32,36,20,0,128,18,6,64,72,41,1,0,228,4,131,144,82,2,64,192,8,1,32,100,
4,129,128,210,6,95,72,41,5,32,36,4,129,144,18,2,64,72,9,1,0,32,12,128,128,16,2,64,72,9,1,0,36,4,128,128,18,6,64,72,25,1,32,36,12,128,144,18,2,0,74,9,1,32,164,4,128,144,146,17,128,64,9,0,
224,36,4,131,144,18,10,67,72,73,1,32,100,4,128,144,50,6,64,72,25,1,32,36,4,128,112,14,2,64,64,7,3,32,36,4,128,144,82,9,193,72,55,1,33,100,20,0,144,110,2,0,200,9,10,224,28,12,130,96,18,1,192,64,
169,3,32,100,20,131,144,178,2,64,64,40,3,33,164,20,131,144,78,6,66,192,8,1,32,36,12,3,144,50,6,64,200,8,1,1,36,4,131,144,50,6,64,72,57,1,32,164,4,129,144,178,14,65,192,25,10,224,36,4,128,128,50,161,
129,64,9,1,32,100,4,138,112,18,6,0,72,25,1,0,36,36,129,144,146,2,67,200,24,31,32,28,36,143,144,18,2,64,72,55,1,0,228,12,138,145,112,2,64,72,25,5,36,36,4,132,144,18,54,64,56,9,1,32,164,188,132,146,
210,132,2,116,0,24,11,149,56,3,159,40,179,194,184,3,128,179,227,130,58,115,128,48,3,128,56,3,128,48,11,128,40,27,128,184,43,129,184,19,147,184,3,132,184,35,130,56,163,136,184,11,128,184,3,128,56,50,131,56,75,130,56,2,
128,184,51,0,56,3,129,160,3,128,56,3,132,184,19,135,184,91,131,48,27,131,56,35,129,184,27,129,168,43,131,56,11,133,56,43,131,184,59,128,58,3,128,184,2,0,56,11,128,184,67,143,56,3,137,56,211,155,186,16,9,112,0,96,
44,84,224,14,0,231,170,44,240,174,4,224,142,2,224,14,0,224,78,6,234,206,38,224,204,154,224,14,0,192,12,0,192,14,4,224,14,6,224,14,0,224,14,0,224,46,0,224,14,12,228,236,4,224,14,12,166,238,4,224,142,8,224,238,
12,160,46,0,224,142,16,192,12,0,224,142,18,193,232,2,192,10,106,224,44,0,224,106,0,224,110,48,232,78,0,224,14,0,224,14,2,224,170,70,224,14,32,226,76,16,237,238,132,1,60,0,24,10,149,57,250,11,52,67,2,56,51,177,
59,11,0,56,18,0,56,3,129,56,27,131,40,27,130,57,170,2,56,171,139,176,3,133,185,243,4,184,35,3,172,107,128,168,3,133,185,139,128,184,34,130,186,33,1,184,195,161,0,85,0,6,0,224,12,212,243,206,2,160,14,2,224,8,
0,224,14,0,128,14,0,192,14,0,234,142,220,96,44,4,224,44,4,192,74,2,224,14,138,128,72,30,192,142,218,192,72,2,224,74,0,192,14,156,231,202,2,224,142,0,234,174,2,224,174,132,1,52,0,25,98,159,176,170,128,36,51,128,
179,58,9,26,187,128,56,35,132,48,75,176,56,19,129,56,27,10,168,19,134,40,3,128,48,147,23,152,3,129,48,42,1,184,19,128,184,251,166,168,3,0,184,3,129,56,3,158,186,16,1,50,0,35,98,80,152,246,192,98,0,48,0,128,
12,22,72,98,0,64,139,128,0,147,5,0,0,192,2,128,2,160,0,224,0,192,0,192,5,0,1,0,0,224,2,192,0,192,0,192,0,128,1,0,0,96,0,224,1,32,0,128,0,192,0,192,0,160,1,0,0,224,2,128,5,0,0,160,
1,32,0,192,0,192,4,192,0,224,1,32,34,160,55,32,3,32,1,32,0,224,0,224,0,160,0,224,57,32,13,32,3,32,31,0,32,224,4,224,0,224,3,0,39,32,27,32,9,32,1,32,3,32,1,32,1,32,1,32,3,32,2,192,
61,0,2,192,9,32,31,32,3,32,1,32,1,32,1,32,1,0,0,168,64,21,192,1,131,185,35,159,168,35,136,172,43,128,16,11,128,152,10,0,184,35,129,62,123,128,184,83,0,184,3,128,169,35,129,184,3,132,184,35,130,56,115,137,
184,35,130,184,131,2,51,187,139,168,27,158,56,19,132,56,59,129,185,123,131,176,139,160,56,4,11,182,0,19,112,200,0,144,1,32,2,64,4,128,9,0,18,0,32,0,200,2,144,1,32,10,64,4,128,8,0,16,0,36,0,56,0,128,
0,224,6,64,4,143,214,0,18,1,152,9,200,0,144,1,0,2,0,4,0,7,0,12,0,28,0,48,0,80,0,160,1,64,3,0,167,0,46,0,36,15,32,17,144,1,32,2,64,4,128,8,0,16,0,100,0,200,2,144,1,32,2,64,
4,128,8,0,16,0,28,0,40,0,80,0,128,1,64,1,128,6,0,14,0,32,0,64,0,144,1,32,2,64,4,128,9,0,50,0,36,11,72,1,144,1,32,2,64,4,0,9,0,18,0,32,0,64,0,128,1,0,2,0,3,128,7,0,
12,0,24,0,48,0,80,0,160,1,64,2,161,0,49,32,3,54,48,89,144,206,2,32,17,129,148,0,224,23,42,177,221,192,14,0,96,99,128,88,0,226,151,5,176,17,130,238,2,32,27,195,156,124,225,102,66,0,74,64,7,17,96,34,
130,84,178,161,100,43,176,9,134,234,16,80,185,0,8,0,162,134,22,176,57,128,46,15,118,187,33,0,71,0,6,0,224,14,4,229,78,120,115,140,0,96,12,0,128,44,2,224,42,2,192,44,6,238,108,168,224,78,4,231,14,26,99,14,
12,195,238,124,129,202,16,232,202,8,231,206,34,198,236,8,224,14,140,232,64,12,64,1,128,184,19,149,57,225,207,184,2,128,56,11,0,32,3,131,186,163,59,58,75,191,56,75,2,28,187,31,56,50,2,168,107,155,16,226,161,0,65,0,
6,0,224,14,212,211,174,2,139,236,6,224,104,36,96,174,174,192,110,2,224,74,0,237,38,136,225,142,68,160,110,32,96,142,38,224,44,14,169,10,4,224,46,0,192,10,122,192,14,132,0,228,128,12,14,224,118,0,184,9,138,236,157,96,
26,128,8,0,160,7,2,48,5,202,236,0,99,203,132,20,104,160,21,0,48,21,195,140,0,106,18,1,28,52,224,20,37,160,89,10,48,28,160,1,0,71,0,92,109,112,1,192,55,0,220,163,16,1,0,7,0,24,0,80,13,192,22,0,
20,0,112,5,192,199,0,212,3,96,37,64,167,0,92,11,114,197,192,55,177,28,6,64,1,202,48,37,160,0,192,103,27,28,0,112,1,192,23,0,92,3,98,140,128,4,0,20,0,96,1,192,6,0,28,0,112,1,192,23,0,24,0,112,
1,192,231,0,156,3,64,1,129,55,0,28,2,112,37,192,7,40,220,12,112,1,192,38,147,92,118,80,24,192,5,0,129,18,64,7,98,64,3,128,32,0,224,8,0,72,2,64,16,0,144,66,128,28,1,32,9,0,77,72,192,8,0,96,
3,0,24,0,128,7,0,48,1,64,16,1,112,4,128,24,2,160,4,2,192,6,0,18,0,80,2,128,24,0,224,40,1,200,6,64,48,0,144,2,128,28,9,32,73,1,72,14,1,114,2,144,20,129,164,27,33,168,1,64,2,0,144,6,
144,20,129,228,24,160,8,0,56,1,192,114,0,112,20,0,32,19,40,208,2,200,1,46,98,2,32,2,0,16,0,133,24,2,200,1,38,36,0,32,1,0,12,0,133,24,2,200,1,38,34,0,48,1,128,16,0,101,24,2,200,1,38,34,
0,48,1,128,12,0,136,208,1,80,0,86,88,128,36,81,128,133,0,6,60,177,78,192,0,128,14,0,40,0,160,42,3,14,6,56,12,128,18,97,238,51,48,30,160,51,128,14,81,129,109,0,6,3,184,214,224,3,0,12,0,184,2,128,
19,128,14,0,48,0,229,11,128,8,1,56,0,192,3,128,42,0,56,0,64,3,128,14,0,176,24,224,11,128,10,0,40,6,224,3,129,78,0,48,8,224,3,128,14,0,56,2,224,11,129,46,35,56,212,160,3,0,14,0,189,104,224,123,
128,202,0,58,52,5,20,0,37,150,224,11,128,104,0,40,0,224,3,128,10,0,32,0,192,10,128,14,0,56,8,224,10,128,40,0,24,2,224,67,128,46,0,168,0,162,147,0,78,0,56,8,224,51,128,46,0,56,14,192,99,128,8,0,
40,0,128,3,128,14,0,48,0,160,3,0,78,5,49,70,0,114,0,57,176,128,8,0,101,24,2,72,0,128,201,47,16,1,128,208,163,0,57,0,20,216,64,6,3,50,140,0,164,0,83,97,0,18,52,1,18,0,91,41,0,4,0,128,
4,0,32,1,128,78,0,114,140,9,104,0,49,209,192,71,0,220,163,112,1,0,7,0,28,0,112,0,192,4,0,20,1,96,1,64,165,0,24,0,80,9,192,6,0,28,0,112,1,1,7,0,28,4,96,1,192,39,3,28,164,80,1,192,
180,0,24,0,112,5,164,215,25,148,15,96,25,17,160,12,144,2,89,72,0,64,3,0,32,1,64,6,0,80,3,128,88,0,224,6,0,49,70,4,212,0,32,230,192,2,0,14,0,56,0,192,10,128,110,0,48,0,229,11,0,6,0,56,
0,224,3,128,104,0,56,0,160,2,128,8,0,32,0,160,11,1,42,0,56,0,192,3,0,12,0,48,32,192,35,128,14,0,168,0,229,242,0,15,91,184,44,160,3,35,64,11,64,2,89,130,0,16,0,128,2,0,8,81,128,116,0,16,
3,185,168,24,130,53,115,135,184,19,2,48,3,135,56,11,213,168,2,10,169,70,1,244,0,16,238,160,41,149,170,14,176,2,224,2,128,12,6,176,24,194,43,138,100,0,24,46,224,11,217,104,141,0,141,0,9,101,48,20,160,2,128,168,
2,184,0,128,1,128,4,1,152,8,128,10,128,42,0,32,0,194,179,128,174,4,185,88,0,116,0,29,208,32,97,0,6,141,0,100,128,18,228,64,3,0,32,1,0,10,0,122,145,128,12,0,128,7,0,32,13,138,48,14,160,0,199,68,
1,148,177,96,57,0,3,0,88,0,96,5,193,231,1,16,0,50,196,128,4,173,212,163,1,106,0,16,0,112,17,198,226,0,24,5,66,149,64,6,6,84,0,48,5,192,7,1,152,8,112,1,193,70,0,20,0,114,141,192,194,0,24,0,
122,217,209,160,36,160,1,44,183,0,28,5,64,13,64,50,0,212,3,112,13,128,52,0,212,3,96,29,0,179,1,28,6,80,9,128,23,1,92,1,112,1,192,23,3,92,0,96,13,192,71,1,156,0,112,5,192,7,0,156,73,112,5,192,
39,0,88,1,112,17,202,48,11,128,3,116,48,4,5,107,214,44,32,6,0,106,53,12,32,5,0,66,140,5,40,0,48,21,192,23,27,12,0,96,21,202,247,4,28,0,96,1,64,7,0,20,0,112,1,192,71,4,92,12,32,1,11,18,
174,28,22,114,156,4,176,0,14,97,140,8,156,0,208,0,8,4,12,0,16,0,24,0,24,0,20,0,24,0,88,11,92,0,208,1,24,0,20,17,92,14,88,0,28,163,0,218,0,12,116,64,1,139,55,4,208,1,96,1,0,103,7,156,
165,64,48,128,2,0,18,182,114,156,3,176,0,14,99,4,2,20,5,220,0,12,4,16,0,20,0,24,0,24,0,24,19,212,12,92,0,92,6,24,0,28,163,0,184,0,71,53,0,32,5,5,58,102,26,64,21,1,66,68,0,107,18,41,
192,75,0,1,38,184,192,9,128,52,128,1,0,1,0,1,0,1,192,1,192,1,192,1,192,116,193,45,192,1,192,77,128,1,64,1,192,96,192,5,209,160,12,160,1,44,199,1,76,3,80,29,0,51,0,220,3,32,60,192,179,5,144,23,
112,45,202,48,22,128,4,115,112,23,171,16,3,0,64,6,0,112,5,0,96,7,2,96,5,0,80,7,0,112,215,2,97,135,14,123,7,0,112,39,70,128,18,64,7,115,16,1,0,16,0,133,24,2,72,1,38,34,0,32,10,0,12,163,
0,73,0,28,196,64,8,1,64,1,35,64,7,64,1,217,98,0,16,0,101,24,3,72,0,230,8,5,16,1,128,20,4,172,99,43,0,14,128,3,186,196,9,48,0,145,160,8,144,2,88,132,0,96,4,0,40,1,0,45,97,96,25,148,
96,33,64,1,128,12,0,56,0,227,203,128,76,100,136,0,96,2,128,14,0,40,8,160,3,128,14,0,57,90,148,3,148,96,27,64,1,128,14,61,184,0,224,11,25,38,0,8,0,160,10,0,138,1,57,90,148,3,132,142,81,128,76,0,
27,227,1,54,73,128,24,1,0,32,2,130,29,129,148,96,35,64,1,128,10,0,48,74,130,162,128,14,0,161,96,224,187,128,4,0,40,2,128,42,0,40,0,41,90,117,43,133,12,83,128,86,0,1,65,122,128,59,1,241,0,9,0,1,
128,11,0,3,17,235,128,146,128,3,148,96,31,64,1,128,12,0,56,74,226,162,128,74,100,160,0,64,1,128,10,0,56,8,96,9,129,14,82,173,0,197,56,3,96,0,20,23,168,35,16,0,144,0,32,0,25,41,42,52,0,148,0,29,
150,96,1,128,162,3,153,70,1,18,0,57,17,131,132,0,96,4,0,40,1,129,142,24,114,176,0,168,0,43,84,129,97,43,0,14,128,3,181,72,21,16,0,202,48,7,144,1,210,76,0,96,4,0,16,0,128,170,0,82,140,1,224,0,
128,24,152,149,27,61,0,12,16,171,148,167,0,156,0,2,130,244,0,71,4,34,0,3,0,6,0,6,0,7,0,22,36,242,70,128,22,128,3,178,148,0,80,0,128,17,0,80,163,0,74,0,9,62,67,105,38,211,24,68,163,0,90,0,
8,119,82,205,117,180,24,68,0,50,156,3,176,0,14,11,152,62,16,0,28,0,16,0,20,0,20,0,16,0,16,8,84,0,12,0,8,0,16,0,16,3,220,163,0,248,0,55,148,5,106,36,6,64,18,19,96,38,1,112,6,10,112,5,
5,112,4,2,37,39,41,192,51,0,1,32,12,192,1,128,0,192,1,0,1,64,1,64,1,128,1,192,1,128,88,128,41,192,0,138,112,11,192,0,72,176,80,49,48,0,48,7,112,45,112,52,80,0,80,0,96,48,65,213,32,40,34,156,
3,112,0,14,44,20,12,76,0,8,0,20,0,24,12,148,0,24,13,16,0,8,0,24,11,216,0,24,117,89,26,0,170,0,18,203,16,0,192,5,0,16,0,64,9,132,69,0,16,0,80,1,138,48,9,160,0,199,70,43,4,0,32,1,
128,6,7,212,9,83,57,236,183,41,192,43,0,0,224,12,128,0,192,1,64,1,64,1,128,13,128,88,192,33,64,4,192,0,202,112,9,176,0,123,228,192,34,128,21,32,68,0,16,2,32,0,80,46,65,77,81,160,6,144,1,216,136,0,
214,97,0,32,1,89,172,0,2,77,0,8,0,64,1,32,19,128,16,0,56,1,3,90,0,8,2,176,5,0,12,20,50,0,64,7,32,20,128,50,0,48,1,32,4,0,18,0,192,15,0,4,128,48,0,48,3,0,4,0,12,0,64,3,
32,12,128,18,0,64,10,224,4,0,18,0,56,9,32,12,128,18,0,72,1,0,11,128,14,0,48,2,224,3,128,16,0,64,1,0,4,128,18,35,72,172,96,2,0,10,0,48,0,192,3,0,8,0,40,2,224,3,128,14,0,24,3,32,
4,128,14,1,172,163,35,52,130,208,0,74,190,0,116,0,28,28,64,1,128,34,175,128,21,0,5,8,16,0,42,248,1,208,0,80,97,128,130,0,24,4,0,178,0,56,144,128,8,0,160,4,0,42,190,0,114,0,51,153,129,139,34,42,
248,3,72,0,206,105,148,16,18,128,12,8,96,117,0,128,46,128,4,178,152,3,32,0,128,82,0,152,4,64,5,192,21,0,24,0,80,17,213,240,6,128,3,115,92,149,204,48,1,5,64,115,87,192,6,128,1,131,5,95,0,73,0,21,
133,0,8,169,16,33,128,64,17,128,0,149,12,64,0,32,0,160,0,224,3,0,34,96,0,192,21,0,16,2,96,0,21,101,32,0,136,0,24,10,32,0,19,80,0,128,16,0,160,46,3,32,50,72,160,14,0,192,14,120,64,114,1,33,
242,3,49,18,1,32,78,1,0,18,1,32,18,1,32,18,1,32,14,7,32,110,149,32,50,2,224,18,13,34,80,1,32,18,9,33,18,131,32,50,9,32,50,0,224,14,1,32,16,0,224,18,1,32,18,7,32,176,1,0,16,1,36,210,
1,0,18,1,0,18,1,33,208,1,32,82,1,32,50,1,32,242,9,32,18,3,0,16,5,0,114,1,33,16,7,32,18,6,224,18,1,32,12,25,32,176,3,32,16,1,32,82,1,32,82,5,32,18,1,32,46,1,0,178,3,32,16,9,
0,16,2,192,114,15,0,14,13,32,72,2,192,18,1,32,10,1,32,82,7,32,18,1,32,210,125,0,80,2,231,178,1,32,114,1,32,18,5,32,210,1,32,14,4,225,110,21,32,82,37,32,18,1,33,18,1,32,50,15,0,18,5,32,
46,1,0,114,1,32,18,50,160,18,11,32,50,25,32,50,3,32,16,47,32,16,15,224,0,36,194,48,0,24,3,72,0,48,1,48,1,32,1,64,0,168,2,48,2,48,0,24,0,40,0,48,1,200,0,24,1,56,0,48,7,160,15,64,
0,56,0,48,0,48,79,168,2,40,6,72,1,200,0,72,1,184,0,24,0,64,6,200,4,6,54,0,23,111,200,0,144,1,32,2,64,4,128,7,0,14,0,28,0,56,0,80,0,224,2,0,4,128,6,0,12,0,28,0,72,0,80,0,
224,1,0,2,128,4,0,6,0,12,0,24,0,48,3,0,205,128,4,0,41,0,18,0,36,0,73,173,144,214,224,6,65,124,156,22,0,10,2,36,5,48,5,128,14,192,17,192,36,128,153,1,178,1,100,2,200,0,1,176,0,77,134,42,
208,232,22,170,168,46,202,170,6,193,229,56,221,42,8,163,136,0,0,84,128,12,2,193,129,8,144,1,64,10,66,112,251,33,156,8,244,103,0,128,58,192,1,235,17,6,206,0,84,2,56,1,80,0,160,1,0,3,0,4,0,12,0,20,
0,40,53,98,144,160,16,5,88,0,77,98,64,253,192,11,0,5,0,14,0,20,0,32,0,20,172,200,77,128,0,6,144,1,131,88,14,213,180,113,168,8,108,132,1,0,54,0,1,204,122,0,97,128,113,1,138,0,9,128,1,0,64,9,
96,0,247,138,0,82,0,2,0,80,2,0,44,0,2,153,49,1,98,0,128,23,0,0,230,37,0,60,64,13,0,48,192,196,192,32,2,176,0,91,220,128,0,128,64,11,128,0,115,14,32,18,160,2,64,10,128,140,160,16,2,88,0,45,
212,128,21,0,49,128,1,0,0,237,192,24,23,3,32,97,51,63,100,113,237,194,72,24,2,161,164,28,84,64,14,2,111,73,40,12,235,208,3,1,144,14,6,2,43,169,2,224,152,34,3,112,80,38,0,56,199,0,96,16,43,128,112,14,
21,64,40,6,0,128,36,11,142,134,210,2,0,201,168,15,43,100,243,129,97,46,5,203,66,54,13,1,224,2,1,107,0,9,184,216,0,40,0,112,0,128,1,128,11,0,22,0,14,0,88,0,48,0,96,0,192,1,128,2,0,4,0,8,
0,12,0,32,0,32,118,196,101,132,154,128,64,7,128,0,83,4,96,30,96,34,32,0,28,64,1,128,192,11,148,57,251,78,48,12,3,176,35,131,194,179,1,48,3,49,200,84,0,73,162,0,56,27,128,64,34,130,72,59,7,193,20,2,
32,27,0,64,99,132,192,12,0,176,1,131,56,3,130,160,2,128,40,2,0,40,12,3,74,114,134,176,59,160,64,4,5,56,4,128,176,44,129,64,4,9,65,4,3,184,11,128,64,9,128,0,115,10,128,52,64,6,32,120,128,0,22,192,
1,0,48,2,128,193,67,49,168,12,112,184,68,0,192,10,132,178,82,1,184,148,6,184,9,128,161,235,142,56,11,1,48,3,128,192,179,128,184,99,0,48,147,152,192,36,1,56,11,130,56,3,15,168,12,0,64,3,1,185,234,133,192,90,
134,177,124,42,184,4,0,216,0,9,49,38,0,226,0,230,0,106,1,134,0,42,0,0,148,0,16,11,129,188,83,119,64,51,1,178,107,146,8,10,46,176,3,128,49,220,1,57,250,144,186,3,141,48,4,1,86,0,11,116,48,8,80,2,
224,1,128,2,0,4,0,14,0,4,27,49,67,80,8,1,240,0,14,96,148,0,152,3,4,3,20,0,8,0,216,2,84,2,0,75,0,5,188,144,2,32,0,20,172,96,0,2,200,0,146,6,245,63,121,146,76,48,64,0,74,64,1,128,
64,2,128,72,4,128,200,36,3,72,210,128,49,242,1,200,4,136,168,35,0,60,4,128,72,4,129,192,4,0,184,4,129,64,3,3,202,116,128,72,36,128,72,4,1,200,12,132,192,19,0,40,3,0,74,36,129,192,4,128,192,3,129,64,
3,128,72,44,129,200,4,128,72,19,128,200,4,128,64,36,128,56,4,128,184,19,16,184,3,2,64,36,0,72,60,0,200,11,128,200,20,129,200,68,128,200,75,130,192,3,0,56,3,128,200,3,128,64,4,1,72,68,4,64,3,128,200,44,
2,168,2,128,72,4,0,72,20,128,64,68,134,73,36,129,64,36,129,56,12,128,184,12,0,56,3,128,72,4,129,192,140,128,176,12,128,184,12,128,72,4,130,72,3,0,72,4,0,72,28,2,201,44,128,184,4,128,72,4,129,64,3,1,
56,51,1,72,20,128,192,4,0,72,4,128,72,44,134,72,76,143,200,204,3,200,68,136,200,36,22,200,4,128,64,71,128,0,115,11,0,2,128,19,0,2,96,4,224,4,128,12,160,6,224,10,128,3,0,35,32,68,64,53,0,17,0,2,
192,0,224,2,128,3,0,2,224,16,160,3,32,18,192,8,192,5,32,44,224,43,32,1,0,1,0,2,224,0,192,0,192,0,192,1,0,1,32,59,32,0,37,56,3,2,160,88,12,38,112,16,5,222,32,53,0,167,163,195,129,80,10,46,
0,199,68,1,19,160,3,132,112,112,2,64,192,8,7,1,100,12,0,132,172,14,67,56,7,0,248,36,4,128,80,10,1,66,64,8,5,33,36,19,139,112,112,110,77,72,39,64,160,148,20,39,112,144,6,71,72,137,1,32,212,3,131,96,
46,10,64,64,7,31,32,80,11,130,98,82,101,194,201,183,6,160,100,2,1,139,0,7,184,92,0,48,1,112,0,192,1,128,2,0,4,0,12,0,24,3,56,0,112,2,192,1,64,3,128,2,0,14,0,20,0,16,0,144,21,0,145,192,
52,145,182,4,172,1,0,38,0,1,204,42,0,81,0,120,128,26,0,64,3,128,0,51,20,32,0,3,200,1,0,44,42,50,160,128,74,50,210,214,83,176,4,0,88,0,5,49,68,10,194,1,0,53,128,2,220,72,0,208,7,40,0,64,
2,32,209,64,32,5,192,0,56,226,80,0,64,2,82,99,32,32,16,8,0,112,0,6,227,196,0,0,153,0,40,6,0,48,40,27,156,0,12,0,128,6,0,16,30,0,32,20,176,0,125,72,192,2,0,2,0,14,0,12,0,32,0,80,
0,128,1,64,3,0,23,0,14,0,156,0,184,2,112,18,224,9,192,235,0,134,3,44,1,0,109,128,3,234,132,0,88,0,40,1,64,4,160,21,0,34,128,21,0,78,1,84,15,32,0,112,66,64,0,4,168,16,18,5,11,134,97,17,
32,48,12,2,1,1,77,128,4,234,50,0,92,0,24,0,96,0,96,1,0,2,0,4,0,8,0,24,0,40,1,112,0,192,1,128,3,0,7,0,12,0,24,0,48,0,112,1,32,2,64,4,0,7,0,14,0,28,0,64,1,112,0,128,
1,128,3,0,7,0,14,0,28,0,64,23,96,1,32,5,128,66,129,136,0,12,1,1,69,128,3,231,16,0,100,7,64,6,96,2,160,1,0,2,0,5,0,10,0,28,0,40,0,112,0,128,5,192,3,128,7,0,14,0,32,0,56,3,
128,0,224,37,192,4,0,7,0,42,2,224,0,200,1,144,1,0,6,0,11,0,23,0,44,0,24,0,160,0,96,40,224,10,64,67,128,18,0,128,174,192,2,109,200,0,46,0,32,0,56,0,96,0,192,2,0,1,128,6,0,10,0,20,
0,48,0,128,1,0,1,192,3,0,5,0,10,0,24,0,56,0,80,0,192,1,64,3,0,4,0,8,0,16,0,24,59,99,201,0,50,64,212,128,23,0,46,0,28,0,200,1,112,0,224,1,128,11,0,5,0,82,144,221,150,0,59,0,
5,212,68,30,24,2,48,8,0,176,0,10,111,200,8,132,2,0,26,0,7,92,16,0,0,164,0,90,34,180,8,4,0,56,0,3,49,66,0,0,11,128,27,34,0,0,12,128,7,18,32,0,104,200,0,192,16,0,80,12,0,100,3,34,
70,0,64,2,0,14,60,48,20,128,96,31,32,25,6,56,2,0,14,0,145,76,18,228,1,32,9,0,56,14,0,16,0,144,4,128,36,5,32,8,0,200,22,73,146,4,144,4,2,164,5,32,9,2,72,26,0,14,0,146,44,0,164,5,
32,25,0,72,2,64,82,1,144,28,128,36,1,32,9,0,64,6,64,18,0,144,28,128,100,1,0,41,1,72,134,64,50,1,144,4,128,36,9,32,9,0,72,2,0,44,4,144,28,128,228,7,32,9,0,72,2,64,50,2,144,4,128,36,
5,32,41,8,200,2,64,82,0,144,4,128,36,1,0,72,1,200,2,64,18,0,144,4,129,36,1,32,8,0,192,2,0,14,0,144,4,130,32,1,0,6,0,48,2,0,18,3,144,4,128,28,1,32,103,0,64,2,64,50,9,128,12,0,
36,0,192,8,0,72,2,64,18,1,144,4,128,224,13,32,7,0,48,1,196,50,1,128,36,0,36,1,32,41,7,72,14,64,142,1,144,3,128,24,1,32,7,1,72,146,64,146,14,144,12,128,228,1,32,103,0,200,14,64,18,0,144,4,
0,160,3,32,137,2,200,2,64,12,0,112,4,0,32,0,224,8,0,56,9,193,178,1,144,4,130,164,9,32,137,2,200,110,64,18,1,144,4,128,28,1,0,40,5,72,2,64,48,1,144,4,130,36,29,32,87,4,192,30,64,146,7,152,
124,131,160,11,0,89,2,72,22,64,238,1,0,86,0,1,204,44,0,82,0,12,0,51,0,43,128,1,0,0,128,19,129,219,128,3,0,64,7,128,0,85,88,96,2,32,0,96,16,36,208,0,118,91,128,12,0,48,0,192,4,0,14,0,
48,0,192,4,128,14,0,32,2,192,3,0,82,0,64,1,32,3,0,16,0,152,0,224,4,128,8,0,64,0,160,3,0,14,0,56,1,32,12,0,18,0,176,1,32,4,128,14,0,72,0,160,3,0,46,0,40,2,224,11,128,12,0,72,
1,32,12,0,48,0,72,1,32,4,128,18,0,176,2,192,2,0,46,0,56,3,32,4,128,18,0,72,3,0,11,128,42,0,72,0,192,28,128,114,0,72,1,0,20,0,16,0,64,0,224,12,180,96,5,64,1,89,66,15,17,130,0,178,
0,65,186,135,11,136,176,51,0,8,4,2,24,0,11,0,74,0,72,0,10,0,10,0,14,0,14,0,14,0,16,0,50,2,44,0,2,0,6,0,6,1,50,0,14,0,14,1,0,158,0,2,204,42,0,10,128,11,128,3,0,3,0,34,
0,4,0,58,128,50,0,20,128,2,0,44,128,154,129,12,0,0,130,84,128,28,129,123,129,210,0,64,49,128,0,115,7,0,26,224,14,128,12,192,33,32,92,224,0,224,50,160,11,0,4,192,0,224,1,0,2,224,4,192,12,160,8,192,
3,32,28,160,4,160,44,160,49,0,3,0,0,160,0,39,8,9,80,0,67,18,135,44,16,48,2,160,139,157,132,0,44,178,225,139,128,136,20,40,34,160,225,133,172,9,176,82,160,50,129,46,1,0,213,0,5,101,50,107,1,4,2,230,
8,40,48,129,41,2,12,0,192,0,224,11,0,8,0,184,31,0,3,0,112,72,56,201,0,51,128,106,1,64,0,224,11,128,12,1,192,102,167,8,2,208,0,78,9,128,8,2,12,236,167,98,156,32,11,64,1,24,134,16,41,182,128,0,
215,74,1,1,166,0,2,70,84,128,187,0,3,1,172,129,148,128,2,128,2,0,1,128,20,1,116,141,220,128,4,0,12,128,3,128,3,0,2,128,1,128,18,128,12,0,27,0,3,128,12,0,11,128,4,128,20,128,10,0,12,0,51,0,
3,128,12,0,3,128,1,128,35,0,20,128,3,128,2,128,3,0,36,0,11,0,4,0,28,0,4,128,4,0,12,128,20,0,4,0,12,0,11,0,34,128,4,0,43,0,4,128,0,26,192,32,18,3,131,1,204,2,11,128,189,40,10,2,
128,64,56,10,215,0,27,0,116,8,38,1,0,96,93,96,1,0,1,0,8,0,14,0,28,0,77,243,80,0,160,1,192,3,128,9,0,18,0,160,16,160,0,112,0,192,1,128,4,128,41,4,72,0,24,0,64,0,144,115,32,2,0,20,
128,8,0,14,0,24,0,48,1,80,0,128,1,64,2,128,6,0,12,0,28,0,56,0,128,18,128,1,64,3,128,7,0,14,0,28,0,64,0,128,8,6,48,0,18,106,28,1,76,0,164,2,100,0,140,2,32,1,156,0,88,0,28,0,
28,0,28,0,32,0,32,0,28,0,24,0,20,0,20,0,20,0,20,0,20,0,16,0,12,0,12,0,13,174,0,86,0,232,95,84,36,0,128,22,184,1,92,1,128,84,233,1,64,8,2,0,128,71,0,0,230,21,64,17,128,20,192,2,
0,1,192,25,0,24,128,0,128,9,64,21,192,14,3,70,0,94,0,13,0,1,192,2,0,50,0,32,4,160,0,236,180,0,4,5,67,36,128,32,22,176,0,123,206,0,19,0,7,0,8,0,88,25,200,5,129,211,0,10,1,100,2,54,
0,10,0,20,0,56,0,96,0,64,206,0,4,128,6,0,6,0,9,93,192,6,0,86,0,8,0,14,167,35,224,1,40,0,59,40,64,51,0,12,0,48,8,1,176,0,10,56,148,16,216,9,152,0,12,0,4,144,16,159,1,57,0,16,
1,192,8,1,112,179,4,76,0,224,3,48,176,1,225,12,61,96,11,216,72,4,192,5,1,56,1,192,44,21,112,8,1,104,0,59,44,128,4,0,84,11,16,61,64,0,54,144,2,128,28,0,160,9,0,64,2,64,18,1,147,41,128,16,
7,40,194,0,24,1,0,8,0,80,2,128,20,0,224,6,0,40,38,64,18,0,144,4,157,100,1,36,169,1,72,18,64,210,1,144,4,0,36,1,32,9,0,72,14,64,46,4,144,4,140,100,1,0,8,3,192,2,96,146,1,144,4,128,
228,5,39,153,0,72,162,107,18,1,1,149,128,4,220,48,0,32,0,72,0,128,1,32,1,192,3,128,7,0,18,0,36,0,64,1,128,1,0,2,64,12,128,8,0,14,0,28,0,56,0,112,0,160,1,65,172,128,9,0,82,0,100,214,
72,1,100,184,128,9,64,20,0,73,0,38,0,144,5,48,1,144,3,0,17,0,50,0,7,0,82,0,16,1,72,3,80,3,32,9,192,17,128,84,0,236,0,96,2,4,11,0,9,185,228,0,72,1,144,3,32,6,64,4,128,39,0,18,
0,36,0,72,0,96,1,0,1,64,12,3,73,25,40,0,28,3,40,19,144,1,32,2,64,4,0,8,0,12,0,24,0,56,0,80,0,192,0,192,1,128,6,1,50,0,32,0,56,0,48,0,224,121,0,252,128,9,0,50,0,36,0,56,
0,96,1,32,1,0,3,0,8,0,18,0,36,0,72,34,144,9,32,2,64,4,128,9,0,18,0,36,0,72,0,144,1,32,1,192,3,128,7,0,12,223,0,101,128,3,222,44,0,132,0,169,55,80,0,161,13,128,33,131,22,0,44,0,
20,0,40,0,80,8,15,48,0,18,124,92,0,28,0,16,0,28,0,88,0,24,0,24,0,148,0,96,0,32,0,92,0,92,0,88,0,92,0,32,0,20,0,28,0,36,0,24,0,84,0,24,0,32,0,20,0,36,0,20,0,28,0,100,
0,36,0,88,0,96,0,32,0,16,0,24,0,36,0,32,0,28,0,36,0,24,0,88,0,16,0,20,0,24,0,84,0,36,0,92,5,80,3,100,0,100,0,100,0,36,0,32,0,32,0,32,0,36,0,28,0,28,0,24,0,20,0,20,
0,17,188,0,23,0,59,69,188,0,25,0,12,12,92,0,18,192,0,57,241,32,0,112,0,96,3,64,0,112,2,32,10,64,4,64,2,112,6,80,5,112,2,112,5,64,0,112,1,112,26,112,25,112,1,118,240,1,32,1,0,81,172,228,
72,0,91,192,4,128,3,0,64,52,250,32,33,0,0,110,0,12,1,128,20,5,192,36,1,192,97,149,64,18,64,192,12,0,192,16,5,0,28,1,0,28,1,1,228,6,113,36,70,0,92,29,65,90,98,42,36,26,64,32,36,192,0,57,
243,80,0,128,1,112,0,96,0,128,2,80,1,144,0,144,3,128,1,112,2,80,0,96,2,128,1,96,0,96,0,80,2,112,0,96,2,144,1,112,3,64,2,128,0,128,1,96,2,128,0,128,0,128,1,80,24,32,21,144,1,128,0,96,
0,80,0,80,0,80,0,48,8,5,236,0,38,227,128,19,32,41,8,12,0,101,2,204,0,32,0,56,0,96,1,32,4,192,1,0,2,0,12,2,92,0,40,0,80,0,160,125,129,43,0,7,0,16,13,96,2,1,251,0,7,183,156,0,
56,0,64,2,224,2,0,2,128,8,0,12,0,32,0,48,0,112,6,192,2,64,19,128,23,0,46,0,36,0,32,57,152,28,224,9,192,73,128,39,1,82,2,20,3,16,4,48,12,224,29,64,44,128,121,0,0,66,64,4,1,80,10,225,
144,2,132,165,16,176,4,141,108,19,98,155,12,20,116,160,21,0,32,9,64,10,1,0,46,0,1,80,185,128,154,128,178,128,218,0,0,128,0,19,32,3,22,41,14,0,15,22,51,152,144,210,42,192,19,51,192,4,0,88,0,5,51,36,
8,226,1,0,69,128,3,255,44,1,208,13,160,0,48,0,128,0,64,2,128,6,0,128,10,128,2,178,132,1,32,0,10,96,0,192,36,1,128,92,6,2,96,114,0,36,253,128,24,133,206,36,213,192,32,2,65,153,141,198,92,13,64,32,
134,65,92,140,192,80,1,72,223,66,5,37,89,0,76,1,0,32,2,64,20,1,0,144,5,65,32,61,134,36,58,32,96,2,1,203,0,7,185,164,1,72,7,128,0,192,1,128,3,0,6,0,8,0,16,0,32,54,129,146,192,153,128,107,
0,6,3,200,8,164,0,64,0,64,0,96,0,192,3,0,3,0,18,0,100,22,72,4,112,2,192,16,16,88,0,61,197,0,5,128,19,0,6,0,48,0,24,0,56,1,112,1,0,5,128,3,0,4,0,12,0,20,0,24,0,64,0,96,
217,128,28,0,7,53,114,0,96,0,56,5,144,89,0,5,145,100,1,168,0,48,2,12,14,56,2,48,8,5,112,0,14,126,224,0,24,2,20,0,84,0,28,0,92,0,24,0,148,2,16,2,212,1,12,0,144,1,32,4,80,5,92,0,
88,0,20,0,24,0,20,0,20,0,8,163,0,218,0,8,18,96,5,134,53,0,216,2,82,229,0,3,8,148,12,82,93,129,195,162,76,40,50,140,1,224,0,158,4,17,179,148,1,135,22,92,192,20,167,0,123,0,7,238,12,0,48,30,
64,82,160,116,64,3,0,195,40,192,90,128,3,0,28,0,113,217,128,70,0,84,200,112,1,64,4,0,28,0,48,0,192,99,0,12,4,114,157,64,4,160,28,36,96,149,193,21,1,220,0,98,156,2,108,0,31,184,32,0,128,1,128,1,
128,20,0,42,5,216,0,16,41,69,124,6,104,0,48,1,192,23,28,16,0,80,21,138,183,1,88,0,112,1,192,7,3,88,1,112,1,192,5,0,156,3,112,21,192,39,44,196,0,96,1,64,22,0,92,13,91,61,213,240,21,128,4,115,
96,7,177,112,87,0,112,7,0,112,213,2,112,5,6,112,135,13,112,87,159,48,1,0,96,7,0,80,21,13,69,124,3,232,0,49,205,0,5,45,216,16,80,5,192,23,1,152,8,114,204,192,7,0,4,3,112,21,128,117,179,221,95,1,
40,0,71,54,0,91,116,0,112,7,0,112,215,10,112,119,0,113,22,161,64,5,0,96,22,1,16,83,7,117,124,5,160,1,0,28,5,192,93,185,0,22,221,0,28,1,128,28,53,64,220,53,192,88,25,235,12,0,192,24,4,192,12,1,
1,80,29,128,32,40,144,2,69,228,0,192,8,0,56,2,64,18,1,80,2,128,4,0,160,5,0,64,1,0,18,0,112,3,128,28,1,32,8,0,72,1,192,16,0,144,4,128,36,0,192,9,0,64,1,64,18,0,96,4,128,20,0,160,
7,0,72,2,0,19,140,112,60,43,224,71,64,1,142,106,0,56,10,96,18,0,44,83,56,0,224,35,0,14,0,56,0,192,99,128,14,0,56,0,224,3,128,44,2,56,0,160,43,128,44,0,56,12,224,42,128,206,79,168,0,160,2,128,
6,0,56,2,192,41,128,237,92,56,44,234,248,2,200,0,229,202,34,80,105,42,208,10,42,248,7,64,1,185,167,82,0,32,11,0,24,1,210,48,11,0,32,1,128,152,3,128,32,67,171,224,17,64,1,142,98,0,25,152,192,98,0,72,
3,40,4,220,106,43,224,3,64,0,194,98,175,128,29,0,4,57,155,64,54,161,171,224,7,32,2,57,152,0,244,2,175,128,124,0,35,153,0,32,42,99,56,227,129,53,25,0,24,3,128,40,2,128,56,3,2,168,58,171,224,7,32,3,
57,150,124,192,34,239,0,21,0,5,101,8,6,75,112,4,88,0,61,194,160,1,64,2,128,4,0,10,0,16,0,24,16,21,176,1,104,0,57,248,64,52,3,76,18,52,185,22,224,2,176,0,91,224,163,104,128,64,89,96,1,54,252,128,
57,0,16,0,32,0,48,0,128,0,192,5,192,4,128,8,0,16,0,28,0,48,0,96,0,192,1,128,2,128,4,0,10,0,16,0,40,0,64,0,128,0,128,4,0,9,0,12,2,36,238,72,66,144,77,0,1,128,4,159,57,0,8,1,
228,0,72,10,96,11,0,10,64,34,1,57,1,178,1,96,0,9,119,0,96,28,2,128,144,16,6,64,200,153,53,32,36,4,189,80,146,62,64,200,201,255,33,228,60,209,144,48,2,65,64,57,15,32,164,3,130,128,18,5,227,200,152,9,
32,220,4,128,144,18,2,65,200,105,1,32,220,12,160,112,18,20,192,56,7,0,160,24,3,128,128,18,5,192,184,40,1,0,164,3,128,144,18,2,64,72,23,0,192,28,4,0,144,178,2,0,72,233,1,32,32,36,133,112,80,10,64,72,
7,9,0,100,51,128,112,48,2,0,200,9,5,32,36,4,131,112,18,1,128,32,9,0,128,228,4,0,128,80,14,64,73,8,0,224,28,148,133,144,48,34,65,200,9,13,33,100,4,128,96,144,2,65,72,9,15,36,32,12,129,149,18,26,
65,72,137,1,32,100,28,128,144,114,10,0,200,152,0,195,228,4,130,144,114,70,64,200,185,1,32,160,44,129,144,18,22,13,73,87,123,64,66,64,7,139,80,19,164,88,0,192,97,1,48,241,194,204,3,112,115,146,217,2,192,68,0,49,
24,192,44,246,128,133,0,7,20,144,2,160,11,131,42,1,48,112,224,115,128,76,47,184,212,160,35,6,78,5,16,0,128,1,130,14,246,128,140,128,11,214,227,70,3,184,5,192,10,11,48,25,128,140,2,99,231,9,56,53,222,238,17,64,
2,0,216,12,239,104,0,208,0,49,80,128,64,45,64,1,89,74,0,32,0,160,2,0,12,0,48,0,224,4,0,18,0,72,103,0,116,1,46,6,48,4,192,34,128,138,3,168,2,128,2,0,6,0,24,4,4,118,0,19,111,64,0,112,
0,160,1,192,3,0,5,0,10,0,20,0,40,0,80,0,128,1,128,3,0,7,0,10,0,24,0,40,0,112,0,160,1,64,2,0,4,0,8,0,16,0,32,0,64,0,128,1,192,4,128,9,0,210,10,220,1,200,1,144,1,47,104,9,
200,0,205,141,33,114,138,129,24,144,131,149,1,56,13,128,14,4,112,194,0,84,0,64,18,6,48,73,135,170,138,113,83,189,160,7,32,3,54,21,204,64,134,246,128,132,128,8,2,198,165,147,185,81,192,236,53,16,27,5,92,82,225,55,
0,184,57,128,8,1,82,195,159,93,237,1,136,0,57,5,235,32,38,1,96,151,77,82,23,1,64,22,92,80,23,3,82,86,19,99,22,14,113,167,5,32,119,56,112,23,2,114,87,10,103,180,1,164,0,126,148,30,176,13,64,132,27,108,
208,128,64,31,128,0,147,5,32,4,64,2,96,3,32,0,224,2,160,6,128,0,224,14,64,12,96,5,32,0,128,117,32,1,0,1,15,104,1,80,0,81,129,54,194,246,128,52,128,8,216,80,180,7,153,132,153,42,181,87,180,1,40,0,
48,5,34,226,2,209,170,23,204,1,108,0,30,231,64,0,160,17,64,1,0,81,123,64,18,64,4,108,76,2,16,135,108,111,104,1,200,0,205,135,131,32,0,189,160,13,32,2,54,39,12,130,100,6,80,250,210,141,242,0,58,0,14,203,
16,0,128,3,124,128,18,128,4,178,132,0,32,0,192,4,0,0,54,64,8,1,112,123,128,88,2,207,133,3,177,85,156,170,0,120,208,146,136,0,160,7,0,128,78,192,2,110,6,0,110,0,32,0,184,0,128,10,224,10,0,3,0,4,
0,8,0,16,0,32,0,16,0,128,5,193,156,0,7,40,46,0,148,2,0,219,0,9,184,24,9,48,1,96,0,224,1,0,0,128,18,7,78,80,88,103,184,7,96,0,224,193,128,32,8,192,0,57,142,48,5,32,9,32,7,64,23,64,
26,64,4,80,1,80,0,10,224,0,192,88,22,73,24,1,128,24,2,15,8,18,102,164,1,192,160,18,64,164,6,0,164,10,113,92,14,64,164,34,75,220,37,1,28,29,193,152,5,128,148,2,0,32,122,73,88,10,65,100,1,173,225,37,
193,100,54,77,136,13,64,24,9,197,36,2,1,91,0,9,184,96,0,48,0,96,0,192,1,192,3,0,5,0,10,0,96,0,56,2,112,4,192,1,128,2,128,5,0,6,0,20,0,8,0,112,106,208,129,192,0,20,128,3,1,102,164,163,
96,183,0,80,38,78,119,151,70,48,53,20,48,5,0,96,148,17,112,231,22,108,167,67,84,162,0,128,19,0,0,166,20,64,92,192,129,0,129,0,32,8,176,0,123,125,128,17,128,4,0,8,1,148,4,176,1,64,0,32,16,5,216,0,
61,200,192,1,64,11,128,53,0,42,1,84,0,40,0,112,0,128,0,64,1,128,64,5,128,0,83,10,32,46,64,16,1,216,0,61,238,96,0,99,161,0,64,5,64,1,89,66,100,16,0,0,210,0,51,98,194,145,118,32,3,11,157,65,
64,32,4,192,0,73,147,32,2,48,14,64,4,16,8,0,172,0,22,248,18,248,64,16,1,224,0,29,181,144,2,8,11,152,0,15,174,0,192,56,4,1,32,24,12,1,148,138,2,0,27,212,7,32,96,116,129,145,145,226,65,64,57,15,
52,160,68,2,144,16,10,64,64,7,6,224,228,12,128,128,18,2,0,64,9,19,47,216,20,3,144,14,6,66,72,57,1,32,36,20,128,128,50,18,64,72,8,1,32,100,4,128,96,18,2,80,192,57,1,1,32,68,133,145,114,6,72,200,
9,0,192,160,3,128,128,12,86,64,64,41,22,192,28,3,0,98,18,6,68,72,57,69,32,100,44,129,128,50,9,0,192,8,5,0,32,4,129,146,16,2,64,56,25,3,0,36,4,132,128,12,2,64,75,56,15,34,20,3,128,96,18,6,
64,72,6,1,32,32,4,0,128,114,53,192,72,233,13,36,164,12,194,128,6,224,8,9,129,61,2,1,2,21,128,4,219,240,0,20,0,64,0,128,1,0,1,128,3,128,5,0,12,0,16,0,72,0,112,1,0,2,64,4,0,8,0,14,
0,32,0,48,0,96,0,192,1,128,2,128,5,0,12,0,16,0,200,51,96,1,32,14,64,4,0,8,35,16,9,100,42,192,22,144,0,192,1,64,4,131,9,0,78,10,164,1,72,5,144,4,231,182,0,20,128,35,0,44,1,204,1,40,
3,128,0,224,49,192,12,0,103,0,108,0,220,0,72,2,144,3,32,21,192,43,128,150,0,46,0,96,2,3,59,0,9,183,96,0,48,0,128,0,192,1,192,3,0,6,0,10,0,20,0,32,0,80,0,128,1,128,3,0,7,0,12,0,
28,0,48,0,112,0,224,1,64,2,128,4,0,8,0,16,0,32,0,80,0,128,2,64,3,128,87,5,172,0,20,2,72,0,146,49,0,150,0,20,5,39,1,210,2,97,44,184,5,112,25,32,13,192,4,128,199,1,18,0,224,10,200,9,
128,8,0,240,0,14,100,68,0,72,5,140,0,10,168,0,48,6,0,80,8,0,112,25,1,146,70,0,144,8,0,131,196,3,144,9,151,144,39,4,144,8,1,144,41,0,128,121,81,144,9,1,144,73,12,144,104,71,112,41,0,144,57,0,
144,8,1,144,41,0,144,41,0,128,9,0,144,57,6,144,9,0,144,9,3,146,24,1,128,25,0,144,9,4,128,7,0,96,8,1,96,73,3,128,24,0,128,9,2,144,9,0,128,9,0,144,41,1,144,8,0,144,25,0,144,41,17,144,
9,0,112,89,0,80,5,0,112,9,0,112,6,0,144,8,0,64,7,0,144,7,0,144,73,0,144,41,0,144,8,0,144,8,0,144,9,6,144,8,0,96,6,0,80,9,3,128,6,0,112,9,4,144,9,0,128,6,0,128,25,0,144,134,
0,96,9,1,144,9,0,144,7,0,144,25,12,144,9,0,146,25,1,128,9,0,144,41,15,144,121,4,96,22,0,112,9,1,147,185,0,144,8,4,144,25,1,144,40,2,144,73,0,144,41,0,144,248,1,144,41,2,145,57,0,144,104,0,
144,233,0,144,57,1,145,185,0,145,41,2,144,25,24,144,8,12,108,0,38,221,144,1,32,2,64,3,128,8,0,12,0,24,0,40,0,80,0,160,1,64,2,0,5,0,12,0,24,0,40,0,96,0,192,1,192,3,128,4,0,10,0,16,
0,32,0,64,0,128,1,128,2,3,85,0,12,0,156,0,73,229,144,7,32,34,1,28,128,40,0,46,12,36,0,73,189,144,4,224,22,64,44,128,152,1,18,0,228,0,40,39,136,100,3,40,0,32,5,226,181,0,20,17,96,5,0,5,
0,212,2,96,132,64,103,9,93,21,120,100,3,36,0,64,23,139,60,85,194,140,41,16,43,128,212,52,160,69,0,40,1,34,172,1,2,5,128,4,219,242,0,32,0,56,0,112,0,224,1,128,3,0,5,0,10,0,16,0,56,0,144,0,
224,2,0,3,128,7,0,12,0,28,0,48,0,80,0,128,1,0,3,0,4,0,8,0,16,1,56,0,128,7,32,150,64,59,0,9,0,82,0,164,160,200,164,144,65,32,14,64,28,0,57,0,18,0,100,0,56,0,112,0,128,1,129,116,
28,24,0,18,1,36,0,72,6,80,5,32,21,64,68,128,68,0,50,3,92,2,64,1,144,1,32,46,0,28,128,105,134,64,54,64,6,1,124,107,166,216,60,226,97,2,168,45,129,200,4,64,2,0,16,62,234,101,134,64,26,128,2,139,
76,0,97,12,65,245,0,152,202,64,8,1,112,0,22,96,148,0,140,2,136,3,196,0,208,0,5,55,0,96,28,2,1,97,176,105,64,40,6,122,128,160,156,4,144,241,226,65,54,117,7,0,228,35,133,80,46,2,0,64,9,25,47,20,
58,134,112,172,2,0,168,38,9,0,96,35,80,113,110,5,193,64,8,1,32,28,179,1,144,12,45,128,48,8,0,224,36,108,1,128,46,46,17,192,7,1,33,96,12,1,128,46,1,192,56,57,3,5,100,12,131,80,112,5,128,40,7,16,
234,160,28,14,96,14,18,64,56,7,1,46,224,12,59,128,8,8,236,0,30,228,112,2,192,1,128,3,0,8,0,46,1,96,0,176,0,96,0,160,1,128,1,128,6,6,208,0,160,0,56,0,128,0,196,97,65,43,3,181,6,46,0,20,
46,192,0,128,23,0,1,192,4,159,34,0,44,1,204,3,200,21,112,15,0,13,192,32,32,176,0,123,133,128,11,0,5,0,14,0,20,0,40,0,80,1,32,1,192,18,128,6,0,14,0,24,0,48,0,96,0,160,1,0,2,128,3,0,
4,0,20,23,200,0,146,150,192,234,65,147,165,247,3,48,3,88,1,192,10,128,45,0,16,2,96,0,28,195,152,4,152,3,136,8,24,0,19,208,0,128,12,0,160,14,0,229,16,1,0,14,1,7,136,9,1,242,3,48,176,3,32,12,
7,0,16,1,0,50,3,32,18,1,32,144,205,32,242,3,32,14,0,232,176,11,32,12,1,0,18,1,0,18,7,32,18,7,32,18,1,32,18,3,32,18,1,32,114,3,32,18,1,32,18,7,36,44,3,32,50,3,32,146,0,192,18,1,
32,46,23,32,18,5,32,18,9,32,80,1,32,18,7,32,50,35,32,18,7,32,82,1,32,112,7,0,18,3,32,178,7,32,16,0,160,12,0,224,12,14,192,12,0,160,12,0,160,142,0,192,12,11,32,16,1,32,12,1,0,50,7,32,
146,1,0,18,1,32,14,0,192,16,3,32,16,3,0,146,15,0,16,1,4,114,1,32,18,13,32,18,46,128,12,0,192,14,1,32,14,1,0,18,77,2,146,1,32,146,7,32,76,3,32,18,7,0,18,7,32,16,31,32,16,0,192,18,
0,224,16,1,0,18,1,36,110,11,32,50,13,35,142,41,32,18,3,32,18,47,32,16,24,216,0,77,187,0,6,64,3,128,23,0,12,0,24,0,56,0,96,0,192,1,64,3,128,7,0,14,0,28,0,48,0,96,0,192,1,192,2,128,
5,0,10,0,16,0,32,0,64,0,160,0,192,12,3,70,61,114,2,160,13,72,5,144,3,32,2,64,20,0,21,0,48,9,36,4,200,0,147,122,128,97,192,44,128,39,0,134,2,164,3,72,5,144,15,32,16,29,88,0,77,189,32,2,
0,3,0,6,0,12,0,20,0,40,0,80,0,160,1,0,2,128,7,0,18,0,28,0,56,0,112,0,192,2,64,4,128,5,0,10,0,24,0,40,0,80,0,160,1,0,2,128,9,0,12,0,36,6,200,36,112,0,224,6,64,4,0,9,
0,16,0,28,246,72,31,144,13,0,2,64,19,128,8,0,12,0,28,0,72,45,144,2,230,245,64,60,128,119,0,82,1,84,6,152,15,144,33,32,9,64,32,2,192,0,41,144,16,19,32,0,20,220,1,128,112,10,5,192,202,103,126,165,
32,4,128,145,18,13,252,72,24,0,194,32,68,213,144,114,14,64,72,56,10,192,20,19,128,137,48,22,64,72,8,10,225,32,11,137,112,178,6,0,74,41,9,33,28,84,137,147,46,2,0,24,5,0,192,12,3,128,80,10,90,0,56,25,
22,160,36,2,128,98,18,2,64,72,137,75,4,36,4,1,146,240,2,66,64,41,7,0,33,163,2,144,50,22,67,176,40,8,196,20,172,22,144,50,10,64,32,64,176,0,123,126,64,3,0,24,0,12,0,20,0,48,0,64,0,128,1,0,
4,0,7,0,18,0,28,0,56,0,112,1,0,6,64,2,128,8,0,14,0,32,0,48,0,112,0,160,2,64,28,3,57,35,140,8,160,0,192,0,112,118,160,2,64,195,0,249,0,50,0,228,0,200,0,80,0,224,2,1,140,0,6,6,
240,0,36,245,176,2,112,5,32,30,64,34,128,55,0,12,1,224,2,40,1,112,15,0,9,0,35,0,9,0,110,1,84,2,184,9,80,6,224,16,23,216,0,77,191,32,2,0,3,128,7,0,12,0,20,0,32,0,64,0,160,1,0,3,
128,8,0,18,0,36,0,40,0,128,0,192,1,192,3,0,6,0,12,0,24,0,32,0,48,0,96,1,0,4,3,105,0,46,70,224,21,72,54,144,1,32,186,0,4,128,24,13,114,123,100,9,48,17,112,2,192,41,192,4,128,41,0,176,
2,216,4,168,4,0,120,0,7,48,228,1,34,3,6,0,4,115,128,48,16,1,64,72,7,3,32,101,35,128,144,18,2,94,40,41,3,35,228,4,128,145,147,226,0,192,6,9,32,36,44,135,154,50,2,64,192,73,1,36,164,4,128,152,
178,22,64,200,9,1,32,36,12,129,144,114,2,64,72,9,5,32,36,36,136,148,48,14,67,64,5,0,192,24,12,137,128,178,2,1,72,25,7,32,36,227,128,112,16,1,64,56,22,1,32,20,12,128,112,14,1,128,64,8,13,0,24,4,
128,112,14,2,64,64,8,1,32,36,67,128,96,8,2,64,48,7,0,224,12,3,0,112,176,2,64,72,7,1,0,96,76,129,144,50,2,64,200,9,31,32,36,180,138,144,114,134,64,48,8,1,32,33,60,147,144,50,6,64,200,9,1,33,
92,44,130,144,18,6,5,72,121,1,38,36,76,141,144,210,110,0,64,25,1,43,100,2,2,91,0,7,183,224,0,48,0,96,0,128,0,192,1,128,4,0,6,0,20,0,40,0,112,0,224,1,192,3,128,8,0,14,0,32,0,56,0,112,
0,224,1,192,3,0,5,0,10,0,24,0,32,53,112,0,231,218,65,68,31,233,1,50,1,100,1,56,3,144,17,0,86,98,224,39,176,0,123,129,192,3,128,7,0,14,0,24,0,48,0,80,0,224,1,64,3,128,6,0,14,0,28,0,
40,0,112,2,224,1,64,2,128,4,0,8,0,12,0,48,1,64,106,160,1,143,75,128,199,4,78,1,84,0,56,46,112,2,231,1,192,35,129,5,0,172,0,144,6,56,21,112,8,15,108,0,30,221,128,1,0,2,0,2,128,4,0,8,
0,20,0,40,0,96,0,160,1,64,2,128,7,0,14,0,28,0,56,0,112,0,224,1,192,3,0,6,0,12,0,20,0,40,0,80,0,128,1,0,2,128,6,0,114,84,36,101,64,12,96,63,32,2,64,4,0,9,0,16,0,28,0,56,
0,112,2,160,2,65,132,155,201,1,16,1,160,1,200,5,96,11,32,9,128,28,128,9,0,242,2,100,2,200,5,144,3,32,2,0,51,128,105,139,64,126,64,6,0,112,2,128,28,0,248,183,72,56,41,192,14,59,64,19,0,156,0,224,
6,1,48,1,192,14,8,80,3,128,156,0,192,7,5,184,1,128,2,4,112,3,128,28,18,230,215,39,56,29,226,208,4,144,1,11,19,254,131,195,21,12,90,0,116,0,16,2,116,152,129,135,22,128,52,128,8,2,184,214,77,176,1,8,
166,35,24,180,1,168,0,40,177,1,67,9,152,3,16,149,128,69,0,128,23,0,0,230,9,0,8,128,40,128,5,0,68,128,0,27,128,3,44,115,246,22,57,200,87,80,7,2,112,183,1,128,23,73,116,167,56,128,39,1,97,151,0,128,
213,0,113,210,0,80,24,50,114,168,68,48,6,0,48,8,0,240,0,14,102,72,4,12,13,132,2,1,59,0,7,184,84,1,168,0,96,0,160,1,64,10,0,22,0,44,0,144,0,56,0,96,0,192,1,128,1,128,3,0,4,13,92,163,
58,205,112,8,5,108,0,30,226,112,6,160,5,128,66,128,21,0,106,0,20,244,184,0,80,212,192,197,205,226,129,34,0,104,0,16,6,24,12,80,8,192,17,128,91,128,149,0,128,19,0,0,230,28,128,37,0,29,1,28,64,0,135,112,
6,1,192,40,8,0,224,101,51,0,128,16,1,94,24,73,35,35,39,219,131,128,50,2,64,72,41,0,225,226,148,130,145,176,26,64,72,25,5,49,24,44,129,144,50,22,65,184,9,1,32,36,11,136,144,50,14,80,184,56,3,33,36,4,
0,144,78,38,64,200,8,13,32,100,12,128,112,18,2,64,73,121,9,0,36,3,132,112,112,2,0,184,118,3,0,28,3,128,128,14,6,67,200,5,0,224,20,3,131,144,14,1,68,192,5,1,32,36,59,0,128,50,2,64,64,7,2,224,
28,12,141,128,18,142,67,73,185,0,224,24,4,128,117,16,78,64,192,56,1,32,36,4,129,144,74,6,67,72,89,27,32,92,4,129,144,12,6,8,200,105,5,0,32,52,8,128,178,106,64,64,7,3,32,160,132,129,144,8,10,172,0,46,
226,128,0,224,2,0,4,128,6,0,12,0,16,0,64,1,112,1,32,1,192,3,0,7,0,14,0,20,0,32,0,64,0,96,0,128,4,0,8,0,10,0,84,0,192,49,112,0,192,18,64,3,31,7,4,178,0,28,1,72,0,147,219,32,
30,64,3,128,246,1,168,4,92,6,176,3,96,6,224,16,1,96,0,20,208,8,1,144,0,3,112,0,64,46,2,205,12,44,224,15,230,160,110,22,204,176,28,229,168,0,198,14,4,224,42,49,1,140,0,160,6,34,134,6,2,128,10,24,
192,44,184,234,238,1,0,77,128,3,220,204,0,88,1,48,1,96,14,96,1,0,1,0,2,0,6,1,0,165,128,3,220,202,0,88,1,56,4,64,0,224,1,0,26,128,22,61,74,150,80,9,32,3,64,0,128,48,192,98,128,54,0,12,
1,20,5,176,9,48,8,0,112,0,6,102,68,0,7,104,0,64,9,0,96,9,0,128,25,0,144,9,36,96,9,0,144,8,60,64,41,19,152,89,0,144,8,0,80,73,0,80,9,0,144,9,2,144,121,81,144,41,0,145,137,78,128,9,
0,128,9,3,144,9,0,144,23,0,144,9,0,128,9,8,144,25,0,144,41,37,112,23,11,96,71,3,128,40,0,112,104,1,128,41,0,144,9,25,144,9,1,64,4,0,96,3,2,144,9,0,112,56,0,96,6,0,128,9,5,144,24,0,
128,7,1,112,8,0,128,153,0,112,89,0,144,8,0,97,68,0,80,85,2,144,215,0,147,41,21,112,9,0,144,9,0,144,9,59,144,57,1,144,182,1,144,9,20,144,25,5,97,9,0,144,9,9,144,8,50,144,57,12,144,40,1,144,
9,4,153,12,2,228,0,102,199,79,180,88,128,12,70,112,177,0,76,0,130,151,47,57,84,192,32,57,176,0,155,118,64,4,128,8,0,76,0,32,0,40,0,80,0,160,1,128,2,0,7,0,12,0,32,0,64,0,112,0,160,2,0,4,
0,6,0,10,0,24,0,40,0,80,0,128,0,192,2,128,24,6,110,122,152,2,72,39,128,11,32,2,64,10,0,9,5,208,0,36,222,192,2,128,0,192,17,192,51,0,57,0,168,0,100,1,200,2,96,8,192,30,0,76,128,41,0,44,
0,28,1,56,4,96,15,0,26,0,32,40,176,0,155,126,64,3,128,22,0,12,0,16,0,32,0,80,0,128,1,0,4,0,7,0,14,0,24,0,48,0,96,0,160,1,192,3,0,5,0,12,0,20,0,32,0,64,0,128,0,192,3,128,
57,0,48,0,100,22,176,4,132,35,32,26,64,4,128,5,0,210,10,156,222,176,8,144,67,0,16,2,96,0,36,194,144,5,24,9,136,28,32,0,8,208,0,96,18,0,160,46,1,32,14,3,36,144,0,192,14,122,96,112,0,245,18,5,
10,242,1,34,144,7,41,146,2,224,146,3,0,16,4,224,16,9,32,50,7,0,80,1,0,12,78,224,112,7,32,16,8,193,114,0,225,146,3,36,114,1,32,50,1,32,18,3,1,82,1,32,50,41,34,142,18,64,78,0,224,204,4,224,
242,7,39,80,7,0,18,120,224,16,11,0,18,187,6,6,2,192,46,0,160,16,13,88,0,61,199,32,1,64,2,128,4,0,8,0,24,0,56,0,112,0,224,2,0,4,128,5,0,12,0,84,0,40,0,80,0,96,0,192,2,0,3,0,
12,13,88,0,56,5,132,39,0,21,128,32,2,192,0,41,133,16,10,32,8,5,236,0,30,224,96,2,160,0,192,2,0,4,0,8,0,12,0,40,0,112,0,224,1,192,3,128,55,0,44,0,24,0,32,0,96,0,128,1,64,3,3,87,
68,10,132,208,0,2,120,0,48,21,42,112,8,62,42,184,93,144,215,89,96,71,2,80,2,1,128,102,0,112,56,1,147,133,11,128,151,2,144,40,22,128,72,2,96,184,20,130,153,1,148,201,8,64,55,61,128,87,22,144,120,41,148,117,
3,112,6,0,128,74,192,2,110,103,0,14,0,24,0,184,0,128,3,0,1,128,18,128,5,0,4,0,16,0,32,0,80,0,64,0,193,171,128,6,73,238,1,0,30,0,1,204,40,128,81,0,153,128,0,49,0,6,0,192,12,6,228,206,
126,147,142,6,96,76,0,96,73,142,192,40,8,224,74,32,224,48,112,96,112,28,238,174,8,224,14,0,96,12,1,0,93,128,4,220,110,0,24,0,176,1,64,7,0,29,64,3,0,1,0,10,0,9,43,64,4,1,182,0,15,114,40,0,
80,0,192,1,0,3,0,55,0,78,0,20,1,48,1,64,0,160,1,0,0,128,64,3,128,0,51,70,32,0,28,56,3,1,0,24,28,1,148,240,241,81,207,184,9,33,39,188,90,128,18,22,30,185,24,19,39,92,20,4,81,178,2,66,
200,165,0,225,96,11,134,112,50,42,2,185,55,0,200,92,11,129,144,76,5,205,168,6,0,224,37,76,161,81,16,9,200,16,5,2,160,84,4,180,147,110,0,192,56,57,0,128,118,192,2,110,24,0,12,0,24,0,32,0,112,0,128,1,
64,2,128,7,0,14,0,24,0,56,0,96,1,0,9,128,2,128,5,0,8,0,12,0,32,0,80,0,64,1,193,164,128,6,62,206,9,164,24,201,234,144,8,9,44,0,38,226,96,0,224,1,128,3,128,6,0,10,0,16,0,48,0,96,
0,224,9,192,19,128,4,0,8,0,16,0,24,0,80,0,160,1,0,3,0,52,0,12,13,24,0,41,231,80,18,192,126,0,3,0,23,0,106,0,24,25,65,198,112,13,0,106,0,251,128,64,5,128,0,83,20,64,172,32,16,1,96,0,
20,197,16,43,8,0,4,238,0,192,64,5,3,32,100,76,156,80,14,250,10,24,3,0,67,39,236,132,144,83,210,68,192,180,2,224,20,3,129,80,19,34,36,70,233,65,32,24,3,130,96,18,78,88,76,103,13,35,212,2,128,151,208,1,
1,37,128,4,220,110,2,96,0,72,5,128,5,32,1,0,12,155,89,3,50,5,220,0,48,0,112,101,32,1,209,81,128,24,0,178,0,76,1,40,10,144,16,224,18,0,9,0,57,0,6,0,156,1,200,1,112,1,0,17,192,43,0,37,
0,12,0,88,1,184,1,96,8,7,236,0,38,222,128,5,0,1,64,2,128,5,0,12,0,12,0,40,0,80,0,224,1,128,20,0,7,0,10,0,32,0,56,0,80,0,192,1,0,2,128,4,0,6,0,16,0,56,52,112,0,224,21,200,
194,130,103,92,42,10,16,0,1,169,0,24,5,128,46,40,80,4,20,200,0,96,3,70,48,9,208,48,7,128,26,128,92,0,160,5,0,180,138,0,14,0,96,51,4,220,252,224,196,0,40,1,199,206,1,0,94,0,1,199,27,18,250,128,
60,0,12,0,179,128,33,128,8,128,33,128,187,0,19,0,42,128,0,35,32,3,0,152,5,69,10,84,32,1,128,14,30,224,151,1,168,1,64,14,0,112,19,128,30,70,202,101,0,40,4,1,54,0,15,115,168,14,80,0,160,0,202,170,
9,68,75,236,9,196,17,176,0,1,82,0,48,10,138,144,168,32,5,0,28,105,165,138,0,96,106,166,84,2,0,44,0,2,152,66,0,81,0,128,22,192,1,238,229,0,74,1,134,57,32,4,32,0,6,164,0,96,8,0,40,5,128,50,
1,145,34,21,12,0,128,2,135,200,36,192,80,0,96,3,0,16,0,160,6,0,56,1,128,17,34,144,3,133,36,103,5,216,0,72,4,5,182,0,19,111,200,0,64,2,224,1,128,2,128,4,0,8,0,24,0,48,2,128,5,32,2,0,
11,0,8,0,12,0,92,0,48,0,96,0,192,213,192,51,145,134,4,82,0,100,0,192,58,80,97,0,1,0,3,0,8,75,10,1,100,3,160,4,80,6,192,1,64,60,0,70,1,134,0,228,0,48,4,96,12,224,17,64,75,0,64,51,
96,1,55,2,0,22,0,14,0,24,0,64,0,80,0,192,2,0,3,128,5,0,16,0,36,0,56,0,112,0,160,1,64,2,128,7,0,10,0,24,0,32,0,32,0,64,218,64,51,128,0,61,32,3,0,176,6,69,14,0,114,153,128,24,
0,192,8,5,188,48,128,12,1,96,2,0,28,0,96,4,0,56,5,128,16,11,132,67,138,92,73,3,232,0,72,93,198,16,93,80,10,137,32,2,2,27,0,7,185,100,0,56,0,96,7,0,10,0,27,128,7,0,78,0,72,26,177,68,
96,2,192,5,65,163,0,22,0,14,6,160,11,40,0,80,0,201,113,0,35,128,5,2,14,0,208,3,56,1,48,12,192,38,64,11,128,72,0,74,2,224,2,0,187,0,7,185,216,0,40,7,80,0,160,1,64,10,128,4,0,6,0,8,
0,16,57,96,8,0,176,0,10,97,8,1,68,0,0,105,0,16,5,15,230,0,72,209,1,142,74,96,0,6,200,0,192,10,43,98,161,128,8,0,80,245,6,180,17,132,172,29,83,195,3,208,2,192,16,1,96,0,20,194,16,2,136,4,
1,118,0,15,112,160,3,96,0,192,17,192,58,0,4,0,14,0,80,0,8,56,68,44,192,16,4,88,0,93,230,224,9,64,3,0,3,0,14,149,84,250,8,33,32,8,0,176,0,10,97,8,1,68,2,0,75,0,7,190,9,33,32,17,
67,236,32,0,13,64,2,0,64,2,21,24,3,128,177,226,138,16,2,0,36,115,63,176,18,131,176,27,1,71,12,33,184,4,0,49,43,128,67,122,135,160,2,0,48,116,0,64,69,96,1,55,4,0,87,0,16,0,32,0,200,0,112,2,
224,14,0,3,128,6,0,46,0,136,29,193,66,97,66,160,2,1,44,128,152,0,80,0,20,0,32,0,128,93,0,2,14,3,128,34,0,78,1,156,2,56,4,64,26,128,42,0,92,1,5,0,128,58,192,2,110,72,0,106,0,212,1,192,
1,112,0,160,1,64,1,128,2,0,4,0,12,22,56,9,88,40,224,0,13,72,1,0,14,0,96,11,138,16,1,3,231,10,16,0,128,7,14,144,20,3,32,0,224,8,1,64,2,36,76,0,96,60,134,32,9,7,7,1,192,45,64,8,
0,80,8,7,44,0,38,225,112,0,224,1,192,3,0,8,0,48,0,32,0,72,11,112,1,0,4,128,11,131,57,62,240,4,164,8,184,0,112,0,224,5,1,124,156,66,0,78,2,208,2,56,8,128,8,96,69,64,170,128,64,35,96,1,
55,27,128,6,0,78,0,220,1,192,1,128,1,0,1,64,2,0,3,0,4,0,12,0,16,0,128,104,197,33,152,179,128,0,17,64,1,128,42,0,160,80,162,162,0,4,0,28,144,133,49,0,64,5,128,0,83,20,32,46,64,16,3,216,
0,61,238,128,0,145,1,3,84,0,8,124,208,16,152,4,0,214,0,19,121,40,1,64,2,128,0,128,0,128,101,0,128,34,192,1,238,37,2,108,0,73,43,32,49,99,132,64,56,192,145,128,0,87,0,6,0,224,8,2,229,12,126,162,
207,10,192,78,222,227,48,126,226,144,189,1,236,2,192,14,0,192,10,2,224,12,47,0,46,28,200,78,94,192,50,2,96,72,0,96,42,20,199,48,0,224,12,6,224,16,0,224,12,0,224,10,57,7,146,30,128,16,11,216,0,61,196,192,
73,64,11,128,4,0,48,109,88,25,40,107,115,224,192,9,0,11,128,7,0,204,0,148,5,56,3,96,4,128,5,128,58,0,131,0,44,1,200,7,192,4,2,214,0,15,111,184,1,128,1,0,1,192,19,0,22,0,44,0,96,0,48,1,
96,2,160,1,64,1,128,5,0,8,0,12,0,32,0,32,32,224,118,0,59,196,69,0,128,15,0,0,166,28,192,68,64,12,192,32,5,176,0,91,177,0,10,0,52,0,136,0,4,2,0,203,0,5,186,20,3,48,1,112,120,198,209,129,
163,131,101,63,170,3,88,2,8,20,64,18,192,0,21,64,1,0,169,84,110,48,12,3,192,84,42,176,68,2,184,35,0,34,100,3,56,92,8,176,12,0,193,11,149,56,122,0,56,3,128,40,203,128,48,4,0,56,91,129,66,114,129,192,
203,128,56,3,0,152,11,128,184,10,1,48,2,0,56,3,0,64,69,96,0,247,67,0,7,0,44,1,152,0,56,0,128,2,192,1,64,1,157,23,2,176,0,92,0,48,49,112,4,224,218,15,131,0,36,0,48,1,208,1,56,10,128,6,
224,0,192,10,128,24,0,240,1,156,0,152,6,112,4,128,21,128,52,0,37,0,128,15,0,0,230,68,128,28,64,64,192,32,3,192,0,41,135,48,17,48,71,16,8,1,236,0,30,232,80,18,192,5,128,2,0,2,0,4,0,8,2,0,
107,0,5,189,84,0,40,0,48,0,38,221,87,2,128,0,105,0,6,0,224,8,3,1,46,61,0,80,120,196,112,240,237,72,6,96,16,2,224,46,3,32,240,2,128,46,148,228,208,2,229,112,57,2,144,1,0,10,3,34,238,3,1,142,
5,40,40,0,160,48,2,128,110,13,1,50,32,224,10,0,160,46,2,160,12,0,160,44,4,224,46,1,21,82,28,197,242,1,0,253,128,3,221,16,2,224,1,56,0,66,170,225,133,64,236,128,231,0,78,0,24,0,40,0,48,0,192,1,
192,4,1,185,0,114,4,92,3,192,46,128,97,7,8,192,74,128,36,0,168,4,16,3,200,10,64,8,128,9,128,18,128,64,11,128,0,115,14,64,18,128,14,32,6,160,28,160,0,1,208,0,118,105,128,2,1,147,70,3,116,0,37,150,
160,11,128,46,0,48,2,128,3,0,8,0,184,0,96,1,128,46,0,48,2,160,26,128,44,0,152,0,160,2,128,10,0,184,2,128,18,129,236,1,176,2,224,107,129,142,209,128,85,0,7,102,48,2,160,35,0,44,0,152,0,96,67,128,
234,17,8,14,224,16,54,80,0,118,84,0,146,0,72,3,38,60,232,178,0,72,1,32,4,0,14,0,64,0,224,3,0,10,0,56,1,32,4,128,14,0,56,0,224,4,128,16,0,48,0,192,2,128,10,0,40,0,128,2,0,8,0,200,
102,224,3,0,82,1,65,67,35,180,132,178,0,73,71,32,4,134,82,0,184,1,32,4,133,178,165,200,2,96,3,128,16,0,64,1,32,12,129,114,0,64,1,32,3,128,16,0,56,0,224,27,128,50,7,56,0,192,3,128,16,0,72,1,
32,4,128,18,0,200,1,32,4,128,18,0,72,1,32,4,128,18,0,64,2,160,3,0,14,0,72,1,32,4,128,18,0,72,1,32,4,128,18,2,200,21,32,44,129,50,0,72,3,0,4,128,178,0,72,0,224,28,131,18,2,56,7,32,
4,128,146,10,64,31,45,8,3,224,0,36,194,168,0,176,4,16,0,176,3,32,3,8,1,163,70,2,52,0,29,150,192,19,128,204,1,48,26,224,19,2,138,1,32,2,160,2,0,12,0,40,4,64,17,0,108,5,40,32,192,16,6,224,
0,44,1,40,1,72,0,48,0,56,0,48,0,64,0,184,10,8,0,16,0,32,4,184,0,72,0,32,4,0,244,0,37,150,192,18,0,98,0,160,10,64,122,136,140,72,128,45,0,6,77,16,16,59,234,138,200,75,168,4,2,152,0,9,
48,168,0,40,0,80,0,168,0,12,0,112,0,104,0,196,0,80,0,10,3,42,4,46,0,4,9,82,6,78,0,16,3,240,3,72,0,78,1,146,1,0,166,0,1,204,138,128,4,128,49,128,51,0,75,129,180,0,202,128,67,128,11,128,
3,0,4,128,19,128,51,128,35,128,52,0,75,0,19,0,178,0,220,0,0,157,96,7,128,0,114,150,35,240,64,4,96,16,20,96,0,36,113,64,0,64,26,200,25,56,0,24,0,32,0,48,1,64,245,192,1,168,0,32,0,16,1,32,
0,192,2,56,0,184,0,184,0,72,1,72,0,160,0,176,5,56,0,32,2,48,1,64,0,64,0,72,0,40,2,64,0,176,0,72,1,192,0,64,3,72,0,72,0,64,3,56,0,72,0,64,2,49,214,1,24,0,7,103,164,0,170,2,
8,0,8,0,106,1,4,1,134,0,136,214,128,54,0,2,90,24,128,131,0,35,0,65,0,97,128,250,157,64,7,128,0,83,26,96,16,32,148,96,16,0,224,0,12,193,136,4,0,244,0,30,62,96,2,128,6,0,48,10,32,2,0,108,
1,0,86,0,1,69,139,128,42,128,27,0,67,128,179,0,34,128,1,131,83,16,81,1,65,0,64,21,96,0,183,107,128,7,0,174,0,28,0,160,0,64,2,133,233,128,8,173,134,66,0,18,128,2,0,18,48,16,32,192,20,68,64,34,
192,1,255,150,0,236,6,216,0,40,0,16,0,64,45,128,10,128,64,15,64,1,217,68,0,16,0,192,10,128,104,3,176,30,72,120,4,96,0,28,194,136,0,168,8,40,0,32,4,168,29,160,0,40,0,24,4,0,84,0,21,152,32,1,
0,64,9,64,1,217,102,1,8,6,96,57,128,64,113,96,1,55,4,128,9,0,16,0,32,0,56,0,128,0,192,1,192,3,0,8,0,18,0,36,0,64,0,128,1,0,1,192,4,128,8,0,12,0,28,0,56,0,96,0,160,1,0,1,
128,25,5,144,3,32,202,72,0,128,31,32,10,64,4,128,25,0,18,0,88,25,74,41,96,4,160,10,0,50,0,38,1,78,0,100,0,200,4,96,12,128,2,64,25,0,73,0,48,1,32,1,40,5,96,15,0,6,106,64,16,176,0,123,
221,128,3,30,87,0,142,151,204,3,160,4,64,16,128,13,0,138,0,52,0,168,2,204,3,32,2,64,6,192,16,15,88,0,61,189,0,1,128,2,0,23,0,40,0,84,0,48,0,80,2,160,5,64,11,0,87,0,46,0,16,1,40,0,
80,110,160,5,160,106,0,151,0,72,2,32,1,192,13,48,9,0,9,192,44,0,88,0,168,2,84,2,0,203,0,5,185,156,4,184,5,112,0,192,0,226,81,128,22,1,72,3,28,6,144,25,64,10,139,96,14,192,1,129,185,67,128,185,
234,207,48,3,131,187,179,129,181,3,28,32,3,0,32,67,128,184,82,135,184,105,129,25,34,206,48,186,128,184,18,0,186,105,130,184,139,130,58,220,0,182,0,15,121,168,1,64,0,64,12,98,74,173,192,11,96,0,247,160,128,20,0,10,
0,138,54,171,216,0,118,0,15,123,8,0,36,92,107,96,8,80,0,147,65,128,204,7,24,6,128,233,128,44,0,48,212,226,153,128,38,0,184,0,195,73,128,10,2,56,0,224,16,18,216,0,77,204,224,2,64,3,0,9,0,18,0,36,
0,200,1,128,2,224,1,192,3,0,5,0,8,0,12,0,24,0,64,0,128,1,0,3,128,22,5,178,2,101,12,48,0,144,97,32,2,14,17,129,57,0,174,0,164,2,24,3,112,10,224,38,64,28,128,153,0,176,182,128,38,0,1,204,
106,0,16,128,138,7,201,61,160,17,64,1,0,45,44,144,16,160,81,3,40,1,32,6,198,186,63,32,9,128,0,83,14,128,34,128,12,96,128,47,144,2,80,0,118,80,128,6,0,24,0,96,16,2,208,0,150,81,0,4,0,16,0,96,
2,0,0,127,0,6,1,32,10,2,224,48,31,2,198,0,128,12,122,128,142,31,32,18,1,33,143,31,13,80,11,8,238,29,32,206,15,0,14,3,32,112,76,160,16,21,0,112,1,0,48,1,0,80,28,96,12,22,224,174,24,224,142,54,
224,18,24,197,140,17,5,110,9,34,48,1,32,16,83,32,18,1,32,76,25,32,76,48,134,78,1,2,210,102,192,74,0,194,112,66,192,16,7,224,0,36,194,136,3,200,1,40,1,56,1,48,2,56,1,192,1,184,0,32,2,168,9,184,
17,24,81,200,10,184,0,24,4,4,118,0,19,111,72,4,112,1,0,5,192,3,0,5,0,78,0,32,0,56,0,80,0,224,5,192,2,128,5,0,10,0,16,0,24,0,48,0,96,213,79,83,128,199,2,144,1,160,1,56,0,144,1,32,
14,0,11,128,5,0,8,10,32,252,200,16,64,32,160,16,2,80,0,150,80,128,4,0,24,0,128,16,6,96,0,44,194,176,0,152,0,160,0,48,2,160,0,40,3,144,1,184,1,16,1,176,2,184,27,24,4,6,150,0,19,112,56,0,
144,1,0,2,0,12,128,7,0,14,0,24,0,192,1,128,4,224,6,0,3,0,7,0,12,0,20,0,40,0,64,0,128,214,0,36,26,232,0,10,0,36,26,64,50,112,1,0,5,65,140,27,231,0,16,0,76,0,40,0,128,2,192,21,
64,4,128,24,0,236,3,80,1,168,0,64,5,0,6,64,59,128,102,0,72,0,164,4,56,1,96,0,192,17,128,32,49,176,0,155,130,0,3,128,7,0,18,0,92,0,40,0,96,0,192,2,0,51,128,9,0,12,0,32,0,48,0,96,
0,160,0,192,2,0,24,7,48,107,92,52,184,0,128,3,0,194,64,4,28,21,0,8,0,224,1,176,0,96,21,0,33,192,12,128,37,0,42,0,16,0,160,4,64,3,0,50,64,28,0,72,0,18,0,84,1,64,1,64,7,0,5,128,
32,19,176,0,155,205,145,51,0,55,4,44,0,220,3,168,2,48,0,128,1,193,107,128,22,59,4,1,156,1,184,0,112,14,160,29,0,81,0,71,104,192,50,128,3,181,216,13,112,36,128,5,0,156,6,80,65,64,34,0,144,0,48,73,
64,133,104,192,38,128,4,181,216,23,32,5,128,2,0,92,5,96,64,128,35,0,158,141,0,219,0,9,183,220,2,184,1,112,22,128,5,64,1,3,134,61,76,12,216,250,136,19,112,50,224,137,218,48,10,160,1,46,54,0,12,10,16,1,
128,54,1,80,16,48,9,128,37,0,21,163,0,170,0,14,228,80,1,128,147,0,24,0,96,0,64,119,3,220,0,48,9,90,48,9,160,0,236,181,3,88,10,64,1,64,149,0,140,23,16,1,0,102,104,192,30,128,2,179,144,0,64,0,
128,20,4,20,4,80,16,128,32,10,192,0,72,2,64,3,112,6,112,18,16,0,32,0,80,0,96,8,96,0,96,0,80,8,4,48,0,22,97,88,0,84,0,92,0,28,1,80,0,28,0,92,1,76,1,140,0,156,0,24,6,88,8,132,
39,96,6,212,0,96,2,0,172,0,4,153,20,0,5,0,97,0,99,5,165,0,150,1,23,2,165,1,183,0,3,0,128,123,0,1,35,138,0,1,193,162,0,0,192,1,0,1,64,198,6,241,128,17,192,0,192,9,64,5,192,18,0,6,
0,21,192,4,192,6,64,33,128,8,128,17,64,9,192,5,192,29,192,2,0,42,0,1,128,5,192,10,64,13,192,1,192,32,4,176,0,91,221,0,1,128,20,47,130,1,1,37,128,4,220,178,0,32,0,72,0,112,3,32,2,64,4,128,
9,0,48,0,156,0,64,0,112,0,224,2,0,2,128,5,58,18,4,32,1,200,4,132,184,192,9,64,73,0,40,1,82,0,96,3,32,6,80,7,0,0,128,20,0,57,0,48,1,76,2,184,9,112,0,37,100,0,128,9,0,48,2,64,
14,1,144,12,137,32,1,32,9,0,72,241,0,114,0,144,124,128,101,11,32,25,0,56,13,192,44,1,112,4,128,96,0,224,57,0,72,10,9,82,6,144,4,129,88,1,32,249,1,176,2,73,208,1,128,4,128,100,3,32,9,1,64,1,
192,18,0,144,4,128,100,1,0,7,1,200,6,64,18,0,144,4,137,216,5,32,9,4,184,18,64,42,2,128,2,128,36,1,0,8,3,72,2,0,114,0,128,44,133,164,3,0,8,1,72,2,0,14,4,144,12,129,152,2,224,6,0,40,
6,0,18,0,128,12,128,36,9,0,7,0,48,1,128,242,0,128,68,130,152,0,128,103,1,48,2,64,50,0,144,4,1,224,0,224,9,6,200,98,67,202,0,144,12,128,36,1,35,41,4,200,2,64,18,3,128,4,128,36,7,32,84,0,
200,6,64,18,4,144,132,0,96,2,224,25,0,72,66,64,18,8,144,4,128,36,1,0,233,1,56,18,3,16,4,144,4,132,24,2,160,7,3,72,178,100,78,24,139,32,2,36,0,113,5,3,48,17,64,108,88,32,128,128,24,214,192,16,
5,224,0,36,194,160,5,40,1,40,1,40,3,56,3,8,0,56,2,24,1,184,25,24,0,56,4,1,150,0,19,114,64,1,112,32,160,1,0,0,162,197,4,232,0,24,19,66,12,48,28,160,5,0,32,32,176,0,155,126,64,19,128,6,
0,10,0,20,0,32,0,64,0,160,1,192,3,128,7,0,14,0,28,0,64,0,144,1,0,1,128,2,128,6,0,10,0,16,0,24,0,80,0,64,2,64,3,129,217,2,170,0,22,41,200,14,128,3,32,16,3,208,0,182,81,0,4,0,
24,0,64,3,0,9,147,176,4,0,212,0,45,148,64,1,0,4,0,32,0,96,2,173,192,5,96,0,183,137,0,65,0,128,102,192,2,110,7,0,50,0,96,0,64,1,112,0,224,18,0,12,128,25,0,102,0,36,0,40,0,48,0,128,
1,192,28,34,119,5,14,125,8,2,24,14,144,17,32,5,128,17,128,72,91,0,10,128,2,234,132,6,37,176,0,168,0,46,172,64,82,91,128,18,192,1,239,68,0,8,0,8,0,8,0,3,48,0,96,240,74,231,201,87,0,143,173,7,
100,17,0,106,12,192,16,0,192,74,2,163,110,29,4,110,40,236,174,218,195,10,114,162,4,6,160,14,1,0,53,128,4,221,234,1,24,0,48,0,48,0,64,0,64,32,21,176,0,155,133,128,3,128,7,0,8,0,84,0,32,0,64,1,
0,5,128,3,0,7,0,46,0,92,0,48,0,112,0,224,1,0,2,128,2,0,5,21,160,2,0,203,0,7,185,156,4,184,0,96,0,192,5,0,3,0,4,0,8,0,18,37,136,33,80,62,160,16,0,208,0,54,160,128,64,7,64,1,
217,130,28,145,26,96,16,2,216,0,61,226,160,5,64,26,71,50,0,130,1,0,22,0,1,90,24,128,97,0,64,7,128,0,115,14,96,34,64,142,32,16,3,88,0,77,232,128,1,0,2,128,2,0,2,72,148,2,0,44,0,2,180,49,
0,194,0,128,11,0,0,173,172,64,112,128,32,7,176,0,123,217,128,2,128,2,55,12,164,68,6,40,56,80,8,0,112,0,6,120,68,2,0,28,0,1,180,49,0,1,206,64,6,0,112,2,0,32,0,192,25,0,200,145,0,16,0,113,
235,129,100,28,192,7,0,40,50,80,146,6,144,28,151,36,3,32,9,5,72,1,193,14,3,112,4,128,148,2,224,25,0,72,2,64,16,49,128,212,128,228,3,32,8,2,72,6,64,18,32,128,28,128,32,9,0,72,1,64,66,64,146,1,
144,4,4,228,3,32,9,0,72,2,65,82,5,112,4,129,36,1,32,57,4,200,2,64,114,7,144,4,133,100,7,32,57,6,72,10,64,18,7,144,12,128,100,3,0,25,2,56,6,64,10,0,144,11,128,36,0,192,40,0,200,2,64,82,
4,144,12,129,100,27,32,169,0,72,170,66,178,0,128,4,128,228,45,32,9,0,56,46,64,50,18,145,122,128,20,2,128,7,0,40,1,64,8,0,80,2,221,100,2,4,251,0,9,174,36,10,200,0,144,29,32,2,0,4,0,7,0,12,
0,24,0,48,0,96,0,160,1,64,2,128,8,0,18,0,32,0,64,0,112,0,224,2,64,3,128,7,0,12,0,24,0,40,0,80,0,160,1,0,2,128,7,0,14,0,36,0,72,2,144,1,0,2,64,4,128,41,5,16,0,224,0,72,
0,128,1,4,246,65,228,129,153,3,16,13,100,6,56,29,144,15,0,2,64,3,0,5,0,18,11,160,0,72,0,131,123,32,13,192,2,128,71,0,74,1,100,8,72,2,112,8,96,17,64,11,128,248,0,14,1,36,0,56,4,144,2,160,
5,192,11,128,21,0,129,154,192,2,107,57,0,16,0,36,0,48,0,112,0,224,1,192,3,0,7,0,14,0,32,0,64,0,96,0,224,2,0,4,0,8,0,16,0,28,0,64,0,128,0,224,1,192,4,0,8,0,16,0,32,0,48,0,
80,0,192,1,128,3,0,8,0,14,0,32,0,56,0,128,15,0,1,128,4,0,6,0,14,0,24,0,64,0,96,0,192,1,192,4,0,8,0,18,0,32,0,64,0,112,1,0,1,192,3,128,7,0,12,0,20,0,40,0,80,0,160,1,
0,3,0,5,0,12,0,36,0,200,0,112,0,224,2,0,4,128,25,0,18,0,164,5,200,3,80,23,32,2,64,36,0,121,0,50,0,24,214,64,0,144,213,0,2,79,163,0,72,0,82,2,228,6,184,2,144,2,224,18,64,12,0,249,
0,178,1,212,0,200,1,144,2,160,16,21,216,0,78,108,192,5,192,4,0,7,0,18,0,224,2,56,0,112,3,0,5,192,11,128,6,0,12,0,156,0,192,0,112,81,32,14,0,19,128,7,0,12,0,24,0,56,0,64,0,160,1,64,
1,128,5,0,6,0,12,0,48,0,80,0,192,6,0,44,128,168,0,12,0,36,0,40,0,144,18,128,2,64,2,128,64,133,96,1,57,180,0,137,0,50,0,36,0,64,1,144,17,0,2,64,3,128,3,0,16,0,32,0,32,0,80,0,
192,1,64,2,128,7,0,16,0,88,0,56,0,112,0,224,2,0,3,128,6,0,14,0,28,0,56,0,144,0,224,1,192,3,128,24,0,18,0,36,0,72,1,64,0,192,1,64,4,128,7,0,14,0,28,0,184,0,128,9,32,6,0,36,
128,24,0,16,0,36,0,64,0,112,0,192,1,64,4,0,6,0,40,0,32,3,184,5,144,10,224,1,192,3,128,179,0,128,107,0,1,38,20,192,4,192,6,0,0,192,21,0,1,128,1,192,24,192,24,192,13,64,22,0,77,192,122,64,
5,192,2,0,1,192,214,64,82,64,198,64,1,192,130,0,18,0,62,64,21,192,0,192,58,64,32,5,160,0,236,161,0,8,0,64,9,67,181,0,128,38,192,2,117,18,0,106,5,92,3,192,29,48,34,224,14,0,3,128,177,0,128,30,
128,3,178,196,0,32,1,0,38,7,156,31,80,137,192,32,10,176,0,157,68,128,4,0,37,0,78,0,96,2,192,3,112,88,32,86,0,97,128,64,39,96,0,247,19,0,55,0,14,0,20,0,48,8,80,0,160,1,192,1,128,3,0,6,
0,136,0,42,32,96,18,224,153,128,11,30,247,1,142,209,128,77,0,7,114,24,30,64,1,128,40,2,24,0,96,123,2,202,0,179,70,1,52,0,29,172,160,106,0,40,0,24,24,96,18,128,4,1,160,0,109,24,2,208,0,86,97,128,
2,0,168,4,128,178,128,64,27,128,0,144,4,128,1,0,4,224,3,0,0,192,5,0,38,32,0,64,0,160,3,0,14,160,0,224,0,192,16,5,96,0,44,195,152,0,184,0,40,7,40,3,24,1,184,12,184,17,8,63,56,29,24,4,
0,150,0,11,123,160,0,48,2,133,240,64,32,7,176,0,155,225,34,161,1,100,0,196,1,12,7,24,5,64,8,1,232,0,91,40,64,5,0,8,0,80,1,128,19,201,152,2,0,26,0,7,15,22,128,0,108,0,13,57,22,140,1,40,
0,43,44,192,2,1,76,12,35,4,0,172,0,21,58,16,0,64,0,1,216,0,58,120,32,0,128,105,128,64,13,64,2,217,76,0,8,0,128,1,0,44,0,24,4,0,116,0,29,148,32,1,128,4,1,0,29,0,7,101,24,0,64,0,
128,64,5,64,1,89,66,0,16,4,0,184,0,11,48,234,2,34,0,200,0,4,7,230,1,0,21,0,5,101,8,0,68,136,0,216,0,26,124,36,160,0,216,0,26,126,54,64,0,216,0,26,134,54,80,1,224,0,28,194,144,11,152,33,
136,0,0,54,0,6,162,13,198,0,86,0,8,0,149,67,27,156,2,44,0,31,65,96,144,160,5,0,10,0,33,1,8,0,152,11,24,4,3,214,0,19,104,64,17,112,0,224,1,128,2,128,7,0,12,0,16,0,48,0,96,4,224,1,
192,2,128,6,0,46,0,84,0,40,0,80,0,128,0,192,1,128,104,73,142,0,96,250,56,4,128,114,160,49,0,26,128,19,0,128,26,128,4,179,4,0,32,1,0,37,24,16,13,80,0,0,108,0,13,71,16,8,1,44,0,22,177,16,
106,96,37,0,66,0,64,3,128,0,54,244,45,0,0,216,0,26,144,38,8,1,88,0,42,146,32,0,137,16,1,176,0,53,48,76,16,1,176,0,53,60,73,16,1,176,0,53,64,78,144,1,176,0,53,68,110,48,1,176,0,53,72,90,
0,1,176,0,53,80,90,48,1,160,0,110,65,48,64,6,192,0,213,81,0,0,6,192,0,213,129,0,128,22,192,2,111,164,61,8,151,196,19,144,39,64,8,0,172,0,22,250,40,254,32,16,0,224,0,13,181,136,4,0,88,0,5,104,
100,4,226,1,0,22,0,1,90,25,1,56,180,0,5,96,0,128,25,85,81,48,64,6,192,0,213,161,184,192,6,192,0,213,209,104,0,6,192,0,213,241,104,192,18,128,2,181,16,0,64,24,64,19,48,64,6,192,0,214,1,36,64,6,
192,0,214,17,48,64,6,192,0,214,65,48,64,6,192,0,214,129,36,64,6,192,0,214,145,0,192,210,192,2,128,2,0,6,0,12,0,32,0,64,0,160,1,64,2,128,6,0,12,0,24,0,48,0,112,0,224,1,192,3,128,7,0,16,
0,32,0,64,0,128,1,0,2,0,4,128,9,0,18,0,36,0,64,0,144,1,32,2,0,4,128,6,0,14,0,28,0,64,0,128,1,32,2,64,4,221,6,0,14,0,36,0,72,0,144,75,0,166,66,195,0,9,0,18,0,36,0,72,
0,7,84,0,24,9,32,4,128,18,0,72,163,32,28,135,78,0,184,3,32,11,129,210,0,72,17,0,44,128,174,2,65,231,49,196,0,176,1,72,121,32,19,129,112,1,168,1,32,28,0,196,0,176,13,0,20,0,46,0,48,3,32,18,
128,18,6,48,11,32,36,128,50,1,64,28,160,73,128,16,0,200,4,192,4,2,210,5,184,19,0,122,131,178,2,152,25,32,52,1,178,1,40,5,32,12,154,96,37,64,1,0,142,74,184,96,64,179,200,44,154,160,0,224,3,129,142,17,
160,90,225,107,130,174,4,176,6,96,3,0,46,6,153,166,3,20,0,16,8,228,186,131,46,10,22,248,224,51,1,108,0,48,10,224,59,0,6,8,184,8,224,90,1,204,3,56,36,224,35,5,46,17,168,6,160,2,129,204,7,184,0,0,
244,0,16,174,130,18,128,10,0,42,42,153,114,129,131,147,128,69,128,4,0,4,0,8,0,40,0,96,2,247,201,192,1,10,211,57,0,10,64,5,132,36,144,154,96,23,96,0,128,59,67,85,0,110,2,92,29,160,3,64,50,192,129,128,
210,128,114,0,4,114,0,20,128,11,8,73,33,52,192,22,128,2,51,198,84,84,213,72,100,15,12,211,0,138,0,12,196,80,40,125,70,0,212,40,48,0,192,102,8,84,229,0,44,0,2,152,114,5,145,0,2,110,64,6,4,144,4,0,
36,1,34,168,19,200,18,0,16,2,144,3,0,24,98,224,9,1,184,2,0,48,14,96,20,0,32,1,32,25,0,56,13,192,16,0,128,11,0,220,2,224,40,4,200,66,0,16,1,112,12,0,88,1,0,8,103,64,2,0,18,11,144,4,
87,28,1,32,8,6,177,89,138,142,18,112,52,128,228,91,0,201,2,192,9,192,18,0,112,12,128,160,1,32,7,0,64,1,128,50,0,96,28,128,220,2,224,24,0,72,2,0,46,0,128,43,128,36,1,0,41,0,56,2,64,18,0,128,
28,0,36,2,224,24,0,64,1,192,114,2,96,60,128,100,16,224,73,0,48,6,0,176,0,144,3,0,32,3,32,25,0,72,22,64,14,0,112,4,1,96,1,32,7,0,48,25,128,50,1,144,20,128,96,3,0,9,0,200,2,64,176,2,
128,12,0,32,0,160,57,1,48,22,0,114,7,96,12,128,212,1,32,57,0,72,22,64,18,0,112,4,128,100,7,0,105,0,72,1,192,16,0,128,3,128,100,12,160,25,0,72,1,192,82,2,128,12,0,28,228,0,41,0,22,24,146,2,
105,128,117,0,6,102,14,222,192,19,1,14,8,152,12,225,155,129,236,1,56,76,224,75,132,172,4,176,40,102,152,4,80,0,101,114,133,130,6,62,244,162,147,128,138,22,144,104,198,120,1,184,2,186,96,6,121,154,96,23,64,1,152,238,
2,136,42,230,179,208,46,22,40,58,192,235,7,108,3,144,0,199,80,0,224,0,12,200,9,186,0,56,0,3,52,2,105,128,69,0,6,85,48,6,160,226,129,197,196,40,98,65,3,6,68,105,128,101,0,6,47,184,120,128,155,128,136,0,
48,70,64,57,0,74,1,52,116,171,145,142,236,101,0,68,128,9,48,242,22,186,52,168,199,194,0,64,35,156,152,202,0,137,0,18,97,164,45,115,98,186,196,132,0,98,69,15,49,148,0,54,0,6,42,9,202,0,56,0,3,48,226,105,
128,85,0,7,253,152,0,162,18,128,34,12,48,232,224,25,131,76,15,56,16,217,56,2,88,0,64,0,64,1,47,176,138,195,52,192,38,128,2,55,199,27,65,13,128,214,3,16,120,80,65,64,182,7,216,0,1,186,0,12,156,128,2,1,
7,2,38,112,129,149,200,40,11,32,69,112,73,192,248,0,96,1,144,1,128,119,6,148,10,128,25,0,8,3,220,26,128,81,64,49,0,12,4,128,17,192,7,201,192,46,192,1,128,19,0,8,0,20,0,32,0,80,0,224,1,192,99,222,
49,5,42,30,95,39,0,91,0,8,0,8,0,40,0,91,234,34,176,205,48,6,160,0,139,118,9,68,11,107,197,15,101,14,140,221,0,44,0,2,152,114,5,145,57,64,7,0,0,102,28,64,0,2,160,0,155,34,205,68,228,0,41,0,
22,24,146,2,105,128,85,0,6,87,56,84,64,67,128,47,191,48,98,128,59,131,164,22,144,70,198,152,15,80,0,96,59,146,138,12,56,28,224,161,0,238,0,40,2,160,3,0,14,0,48,6,230,233,128,47,60,184,14,224,147,128,14,1,
56,72,224,98,128,238,3,176,0,224,123,128,134,20,184,4,161,34,130,78,114,0,20,128,11,4,73,65,55,64,11,0,0,166,28,129,100,73,64,7,176,0,97,133,224,66,1,230,8,234,0,28,6,136,1,35,60,0,232,0,34,184,231,49,
0,12,0,2,137,0,16,205,197,110,63,112,115,3,80,0,160,87,0,56,153,154,78,4,80,35,1,222,194,229,199,55,193,45,64,80,0,96,3,128,152,9,0,86,1,176,5,192,76,1,112,91,130,220,2,226,6,12,184,121,67,172,5,80,
50,4,32,52,160,38,0,24,4,10,54,0,9,101,48,0,112,1,32,2,0,11,128,9,0,18,0,36,0,200,0,144,1,32,14,0,4,128,8,0,18,0,100,1,72,0,144,1,32,2,64,4,128,9,0,18,0,164,1,72,52,128,225,32,
2,33,20,1,248,5,16,7,152,84,184,22,144,0,192,1,129,164,131,105,47,172,5,220,1,72,3,128,28,224,1,192,3,128,9,0,114,0,100,0,56,0,128,1,0,1,192,3,128,6,0,14,0,24,0,32,1,48,0,224,18,64,44,128,
152,0,16,0,32,0,72,19,128,12,224,29,192,35,128,56,0,142,0,224,2,64,8,48,6,224,13,192,43,128,181,0,206,0,156,1,192,0,4,210,0,48,11,128,164,2,192,8,22,160,1,0,8,0,48,12,3,92,22,64,4,32,42,142,
64,82,1,144,19,0,36,7,1,8,0,64,54,74,16,96,80,28,191,216,0,197,151,9,73,182,66,178,37,152,35,0,32,26,192,9,2,48,22,0,32,18,192,0,72,2,64,0,96,0,112,0,128,0,80,3,112,0,80,0,96,1,128,17,
16,0,48,0,64,0,128,0,144,1,144,5,96,0,96,0,80,0,5,168,0,64,38,68,212,0,96,0,145,6,64,147,1,140,3,80,9,0,22,1,224,243,96,10,101,183,28,164,26,96,68,129,216,2,216,3,48,217,1,89,0,128,38,128,
4,178,140,0,32,0,192,5,0,8,1,80,5,64,101,4,80,0,1,250,0,12,0,112,5,192,40,3,160,67,80,6,0,20,0,84,0,80,233,128,38,0,140,0,80,9,64,166,9,152,9,112,9,192,87,143,88,253,112,29,133,8,20,32,
84,128,101,129,24,1,84,4,64,22,0,114,0,128,71,0,0,230,21,128,5,64,34,0,9,192,21,128,25,64,10,0,1,0,37,192,61,64,81,192,25,192,24,64,1,128,14,2,208,192,6,0,32,5,192,0,41,153,48,6,64,64,32,73,
64,51,32,0,3,168,0,32,9,128,246,8,84,124,112,73,80,24,1,28,8,73,17,73,200,9,216,114,96,21,193,33,0,129,47,0,0,226,194,0,10,0,6,0,2,0,5,192,2,0,13,192,2,64,1,192,2,0,2,64,2,64,2,64,
10,64,13,192,13,192,1,128,1,64,1,192,1,128,1,192,1,128,6,64,1,192,1,192,1,192,2,0,2,0,1,192,5,192,5,128,1,192,1,64,0,192,1,128,1,192,2,0,2,0,1,192,6,0,2,0,10,0,5,192,18,64,10,0,
6,64,6,64,2,64,6,64,26,0,1,192,5,192,14,0,2,0,1,192,1,192,2,64,9,128,1,64,1,192,1,64,1,0,205,128,1,192,1,192,1,64,5,192,189,135,9,192,49,0,25,128,53,128,9,128,97,192,46,0,32,3,176,0,
91,224,192,9,151,193,0,128,30,128,4,178,140,0,48,1,0,1,0,84,1,92,149,0,0,38,144,1,128,28,0,160,4,0,56,13,193,172,22,64,3,128,32,122,225,99,74,72,29,206,146,64,112,43,132,32,24,192,56,19,192,37,64,50,
22,128,20,138,100,30,236,217,9,65,253,192,142,26,48,147,3,18,58,160,198,5,64,29,64,166,1,1,21,128,4,231,178,1,88,2,192,48,128,0,224,6,64,35,128,118,0,46,0,28,0,64,0,112,2,96,1,128,4,0,8,0,10,0,
36,0,72,0,128,1,32,1,0,2,128,25,0,18,1,36,0,192,0,112,3,32,21,64,12,128,22,0,4,0,11,96,0,107,0,9,227,72,0,48,0,48,2,32,13,64,243,0,0,13,96,1,1,65,0,20,0,3,70,148,11,168,13,64,
8,4,172,0,39,81,80,0,192,13,192,19,128,23,0,46,0,88,0,184,5,128,82,64,17,192,115,128,6,0,16,1,156,0,184,1,80,2,32,0,3,208,0,96,10,5,72,33,152,0,137,74,2,165,43,144,4,3,54,0,9,101,24,2,
144,5,32,22,0,52,193,167,58,44,128,80,0,48,19,144,1,32,1,129,68,0,5,0,14,0,20,32,72,3,144,8,160,34,64,65,0,53,2,170,1,156,1,32,4,1,216,0,7,0,70,0,16,0,48,0,18,0,18,0,210,0,18,2,
2,0,8,0,8,0,10,1,12,0,10,0,10,1,0,158,0,1,204,43,128,11,0,67,128,19,0,36,0,3,128,49,128,19,0,3,0,68,128,4,0,123,128,164,0,52,0,48,128,3,128,36,133,153,128,124,0,64,143,128,0,113,96,224,
1,0,1,0,1,0,1,0,1,0,0,224,1,32,0,224,1,32,0,224,1,0,1,32,0,224,2,224,0,224,4,192,3,32,0,224,0,192,1,0,2,224,6,192,0,224,1,32,0,160,0,224,0,192,0,192,3,32,1,32,0,192,0,192,
0,224,2,192,1,0,1,32,1,0,2,192,0,160,0,96,0,160,0,224,0,192,0,224,2,224,1,32,3,0,5,0,7,0,5,32,5,0,13,0,9,0,13,0,1,32,6,224,8,224,0,160,0,128,106,192,0,160,3,0,94,163,133,32,
24,128,12,224,26,224,4,192,48,224,23,0,16,20,88,0,77,190,224,2,0,4,0,7,0,14,0,20,0,56,0,96,0,224,1,128,20,0,56,0,12,0,32,0,64,0,128,0,192,2,0,4,0,7,0,10,0,12,0,48,2,144,3,32,
82,0,124,0,216,0,50,0,33,9,72,5,144,1,32,198,78,19,2,23,3,146,3,4,1,192,1,80,8,4,40,0,75,53,0,2,0,12,0,64,1,0,4,0,16,0,64,1,0,5,0,20,0,96,1,129,87,7,220,48,96,8,1,236,
0,30,177,48,144,136,120,193,169,2,245,56,138,13,136,5,0,0,0,0,0,1,128,112,32,9,2,128,176,8,12,3,64,224,60,2,0,128,32,64,2,0,128,32,8,2,0,128,32,8,17,4,129,48,8,2,0,128,32,8,2,0,128,48,
80,21,5,129,112,96,25,1,1,160,108,28,1,1,208,120,31,1,0,64,128,33,8,128,64,140,36,1,2,80,187,128,0,3,0,20,0,44,0,112,0,116,0,120,0,124,0,144,0,73,0,37,0,18,192,9,128,4,208,2,112,1,60,0,
176,0,44,64,11,32,2,204,0,180,0,45,64,11,96,2,220,0,184,0,46,64,11,160,2,236,0,188,0,47,64,11,224,2,252,0,208,4,27,0,131,192,10,62,0,164,64,6,35,0,49,48,0,228,224,3,149,0,0,42,0,16,84,4,
0,168,28,1,80,64,2,160,144,5,65,64,10,130,192,21,6,0,42,13,0,84,30,0,168,64,1,80,168,2,161,128,5,67,32,10,134,128,21,13,128,42,31,0,84,64,0,168,136,1,81,64,2,162,144,5,69,64,10,138,192,21,24,0,
42,49,0,84,104,0,168,212,1,81,176,2,163,112,5,71,0,10,142,64,21,29,0,42,61,0,84,124,0,169,4,1,82,32,2,164,112,5,73,0,10,146,128,21,37,128,42,77,0,84,156,0,169,64,1,82,136,2,165,32,5,74,224,10,
150,0,21,44,128,42,91,0,84,186,0,169,140,1,83,32,2,166,176,5,77,160,10,155,128,21,56,0,42,113,0,84,228,0,169,204,1,83,160,2,167,192,5,79,224,10,160,64,21,65,128,42,135,0,85,16,0,170,40,1,84,120,2,169,
16,5,82,128,10,165,128,21,76,0,42,153,0,85,54,0,170,112,1,85,16,2,170,64,5,85,32,10,173,0,21,91,128,42,190,0,85,128,0,171,20,1,86,56,2,172,128,5,89,32,10,178,128,21,109,0,42,220,0,85,194,0,171,136,
1,87,48,2,174,208,5,93,192,10,189,128,21,123,128,42,250,0,85,250,0,172,0,1,88,0,130,176,48,5,97,64,10,194,192,21,134,0,43,17,0,86,44,0,172,128,1,89,104,2,178,240,5,102,0,10,205,64,21,158,128,43,70,0,
86,144,0,173,56,1,90,136,2,181,64,5,106,224,10,214,64,21,179,128,43,104,0,86,220,0,173,196,1,91,208,2,183,176,5,111,128,10,223,64,21,192,0,43,133,0,87,16,0,174,60,1,92,192,2,185,192,5,116,192,10,235,0,21,
216,0,43,194,0,87,138,0,175,48,1,94,144,2,189,208,5,125,96,10,251,64,21,255,0,46,0,0,46,0,9,46,2,0,46,13,0,46,14,128,46,38,0,46,49,128,46,61,0,46,86,0,46,107,0,46,123,0,46,138,0,46,138,128,
46,158,128,46,213,128,46,248,0,47,0,9,50,0,5,25,7,64,12,192,1,70,192,0,89,184,0,22,116,0,3,14,192,0,97,240,0,6,159,128,0,106,16,0,3,144,192,0,28,140,0,0,2,48,0,1,232,192,64,0,35,3,0,0,
140,16,0,2,48,80,0,8,193,128,0,35,128,0,30,148,0,0,65,44,0,0,130,112,0,0,138,120,0,0,138,120,0,56,2,124,0,0,2,144,0,0,73,72,0,6,0,164,0,3,128,82,0,2,0,41,0,1,64,20,128,0,176,10,
104,0,16,5,52,0,40,2,154,0,22,1,78,0,0,0,167,128,0,0,86,0,0,4,213,168,0,0,5,118,0,0,1,106,0,0,0,45,88,0,176,3,47,254,81,127,254,73,119,254,73,95,252,130,175,249,4,255,227,147,127,142,71,252,
98,47,227,15,254,40,247,226,141,252,65,175,136,47,225,139,120,98,124,1,58,0,155,0,76,128,37,192,18,160,9,48,4,136,1,248,1,232,1,216,1,200,1,112,2,160,3,128,4,8,3,128,0,0,3,0,29,1,0,112,112,12,0,80,
8,3,136,0,160,1,192,2,64,1,48,0,180,0,46,0,13,128,65,224,0,30,128,2,32,0,17,64,0,140,0,4,96,6,38,0,0,152,0,114,108,0,9,192,7,42,0,0,84,0,32,171,64,1,88,0,130,224,0,147,48,0,1,208,
0,12,70,0,0,61,94,198,40,0,128,56,184,134,0,44,0,112,0,176,0,45,0,13,0,65,176,8,60,0,163,224,10,68,0,98,48,3,25,128,2,148,128,0,2,80,7,32,0,0,14,128,15,128,18,0,9,32,4,160,2,88,1,48,
0,154,0,78,0,39,128,22,0,5,136,1,100,0,89,128,22,128,5,168,1,108,0,92,128,23,64,5,216,1,120,0,94,128,23,192,5,248,1,160,8,54,1,32,14,78,64,0,12,0,80,0,176,1,192,1,224,2,64,1,60,0,16,32,
14,96,0,0,12,0,80,0,176,1,192,1,208,1,224,1,240,2,64,1,160,9,0,115,115,0,0,96,2,192,7,0,11,208,2,248,4,1,208,0,0,1,128,10,0,22,0,56,0,58,0,60,0,62,2,0,232,232,72,1,0,117,0,0,
0,96,2,128,5,128,14,0,14,128,15,0,15,128,18,0,9,32,4,160,2,88,1,48,0,154,0,78,0,39,128,22,0,5,136,1,100,0,89,128,22,128,5,168,1,108,0,91,128,23,0,5,200,1,116,0,93,128,23,128,5,232,1,124,
0,95,128,26,0,3,64,16,105,0,13,40,1,166,0,53,160,6,184,0,216,0,27,0,131,104,0,110,0,13,208,1,188,0,55,160,7,128,0,120,1,71,130,0,121,0,7,192,0,124,1,71,200,0,124,160,7,204,0,124,224,7,210,0,
127,32,7,248,0,136,0,4,64,6,34,20,1,24,1,136,255,0,76,0,1,48,0,228,202,128,19,128,14,78,100,1,80,0,130,176,1,5,98,0,10,255,192,23,0,0,23,0,4,151,128,4,151,255,192,25,0,2,140,192,1,70,127,248,
3,96,0,44,220,0,11,58,0,0,7,64,0,48,233,141,64,29,128,0,195,240,0,13,63,255,248,4,32,0,0,33,0,0,57,12,0,1,200,127,255,128,70,0,0,61,31,0,64,5,114,204,26,1,124,0,0,5,87,255,255,254,1,136,
0,0,2,204,127,128,127,128,99,255,255,252,3,48,16,16,16,13,96,96,96,96,27,128,0,0,6,91,128,128,128,128,27,192,0,0,6,92,240,240,240,240,14,192,64,64,64,3,176,142,242,217,0,239,239,71,125,64,61,62,167,89,104,7,
172,146,119,181,0,246,102,102,102,96,30,241,187,205,124,3,223,192,0,0,0,126,0,0,0,1,119,224,32,32,32,0,126,168,0,0,1,119,234,170,170,170,128,127,233,150,64,0,7,254,153,107,8,0,127,244,0,0,1,119,255,74,187,15,
0,127,247,140,255,248,7,255,255,255,255,128,127,255,255,255,252,7,253,10,26,202,64,127,22,157,75,252,7,240,228,67,39,64,127,14,68,50,52,7,238,95,103,73,192,126,170,170,170,172,7,233,212,218,125,64,123,255,255,255,250,239,111,253,
130,183,1,236,204,204,204,224,59,3,159,255,248,14,120,120,120,124,6,63,192,63,224,27,255,249,102,200,126,1,95,252,130,111,241,200,255,140,70,124,2,47,227,15,254,0,255,226,141,252,65,175,136,47,225,135,224,7,32,5,192,10,128,14,
0,16,32,14,174,161,128,10,0,22,0,56,0,72,0,37,128,19,0,9,160,4,240,2,192,0,177,0,44,128,11,48,2,212,0,183,0,47,0,13,0,65,176,8,60,0,164,96,6,38,0,28,156,0,114,240,0,147,240,0,13,67,0,0,
114,56,0,1,238,64,0,0,1,167,96,0,0,0,109,236,0,0,0,14,61,255,255,255,253,199,175,255,255,255,184,239,255,255,255,237,185,127,255,255,246,152,191,255,255,172,191,255,255,250,163,255,138,47,225,139,120,98,100,1,46,0,126,0,
92,0,168,0,224,1,2,0,238,1,24,0,0,244,98,44,32,17,138,107,128,70,41,176,1,24,168,32,4,160,0,2,9,64,3,64,18,132,95,0,37,128,0,16,75,20,224,0,150,43,144,1,56,0,0,69,56,0,234,1,56,1,58,1,
56,1,152,1,56,1,154,1,56,1,162,1,56,2,120,1,56,2,154,1,56,32,134,1,56,39,254,1,56,41,92,1,56,44,0,1,58,0,6,1,58,0,100,1,58,0,104,1,58,0,132,1,58,0,154,1,58,1,0,1,58,1,2,1,
58,1,4,1,58,1,6,1,58,1,8,1,58,1,10,1,58,1,20,1,58,1,72,1,58,1,84,1,58,1,86,1,58,1,88,1,58,1,90,1,58,1,96,1,58,1,98,1,58,1,100,1,58,1,108,1,58,1,112,1,58,1,116,1,
58,1,126,1,58,1,136,1,58,1,138,1,58,1,142,1,58,1,200,1,58,2,160,1,58,2,164,1,58,32,136,1,58,32,140,1,58,41,92,1,58,43,140,1,58,47,4,1,58,47,6,1,58,47,14,1,58,47,16,1,60,0,0,69,
60,0,120,1,60,0,156,1,60,0,178,1,60,0,196,1,60,1,150,1,60,1,208,1,60,1,210,1,60,2,14,1,60,2,26,1,60,2,180,1,60,2,188,1,60,2,204,1,62,0,174,1,62,1,218,1,62,1,222,1,72,0,0,36,
164,0,33,0,82,0,17,128,41,0,11,64,20,128,5,240,10,64,3,0,5,36,1,64,2,148,0,66,1,75,0,33,0,165,128,28,128,83,0,0,9,41,128,4,32,20,192,2,192,10,96,1,200,5,48,1,4,2,152,41,178,1,77,0,
33,0,166,128,28,128,83,64,16,64,41,160,10,0,20,240,0,192,10,120,0,240,5,60,0,228,2,158,1,234,1,88,0,0,19,86,0,3,192,21,136,0,96,5,98,1,234,1,89,128,22,0,86,128,1,128,21,160,0,120,5,106,0,24,
1,90,128,125,128,86,224,1,128,21,184,7,168,5,112,0,0,77,92,128,125,128,87,96,30,160,21,224,1,96,5,122,1,246,1,95,128,122,128,90,0,0,2,139,64,0,88,1,104,64,62,192,45,24,7,168,5,172,0,30,0,182,0,0,
5,22,244,0,120,2,240,0,0,10,175,128,0,0,171,16,0,0,5,153,128,0,0,23,102,8,0,60,1,154,232,7,168,6,108,96,30,160,25,192,0,0,23,106,57,0,245,1,0,120,0,0,0,96,2,128,5,128,14,0,14,128,15,0,
15,128,18,0,9,32,4,160,2,88,1,48,0,154,0,78,0,39,128,22,0,5,136,1,100,0,89,128,22,128,5,168,1,108,0,91,128,23,0,5,200,1,116,0,93,128,23,128,5,232,1,124,0,95,128,26,0,3,66,0,104,128,13,24,
1,164,0,52,160,6,152,0,211,128,26,128,3,82,0,106,128,13,88,1,172,0,53,160,6,184,0,215,128,27,0,3,96,16,108,64,13,144,1,183,0,55,0,6,228,0,221,0,27,192,3,122,0,111,128,13,248,1,224,0,30,0,81,224,
128,30,16,1,225,128,30,32,1,226,128,30,48,1,227,128,30,64,1,229,128,30,120,1,232,0,30,152,1,238,0,31,0,1,240,5,31,32,1,242,128,31,48,1,243,128,31,80,1,245,128,31,128,1,254,0,34,0,1,16,1,136,130,0,
68,32,2,34,0,17,42,0,138,16,4,83,128,34,160,1,21,64,8,171,0,69,96,2,43,128,17,112,0,140,0,196,101,128,38,0,0,152,0,114,96,128,9,138,0,38,108,0,154,0,2,112,1,201,215,0,39,152,0,159,160,2,160,0,
5,64,2,10,150,0,21,49,0,42,108,0,84,236,0,170,0,1,86,224,2,176,0,5,96,2,11,128,0,11,128,2,75,192,2,76,128,1,70,96,0,163,96,0,44,216,39,0,54,40,192,13,138,64,3,98,146,0,216,165,128,54,42,32,
13,138,184,3,98,180,0,216,174,0,54,44,0,13,139,176,3,98,240,0,216,188,128,54,47,224,13,156,168,3,103,44,0,217,209,128,54,128,64,13,160,24,3,104,8,0,218,4,0,54,146,192,13,164,184,3,105,70,0,218,82,0,54,148,
160,13,165,128,3,105,100,0,218,90,128,54,150,192,13,165,208,3,105,118,0,218,94,0,54,152,32,13,166,16,3,105,134,0,218,98,0,54,152,160,13,166,48,3,105,142,0,218,100,0,54,153,32,13,166,80,3,105,150,0,218,102,0,54,
153,160,13,166,112,3,105,158,0,218,104,0,54,154,32,13,166,152,3,105,170,0,218,109,0,54,155,96,13,166,224,3,105,188,0,218,111,128,54,156,32,13,167,16,3,105,198,0,218,114,128,54,157,0,13,167,96,3,105,232,0,218,122,128,
54,160,96,13,168,208,3,107,128,0,218,224,128,54,192,128,13,188,136,3,111,36,0,219,231,0,55,0,2,206,128,0,1,208,0,12,58,8,128,7,96,0,48,248,0,3,79,145,0,1,8,0,1,200,192,0,0,35,0,0,30,140,0,8,
2,56,0,1,232,227,156,0,37,134,160,0,75,177,0,0,196,0,0,1,102,96,0,0,5,217,192,0,0,23,106,0,0,0,48,214,0,0,0,97,184,0,0,0,101,188,0,0,0,101,200,0,0,0,52,230,0,0,0,26,118,0,0,0,
0,29,128,0,0,1,183,112,0,0,0,109,223,92,40,246,0,119,240,0,0,0,30,128,0,0,0,3,208,0,0,0,23,122,32,0,0,2,239,70,0,0,0,93,233,32,0,0,11,189,40,0,0,1,119,166,0,0,0,46,244,210,3,175,
160,30,158,0,0,0,187,212,0,0,0,23,122,136,0,0,2,239,82,0,0,0,93,234,96,0,0,11,189,84,0,0,1,119,171,0,0,0,46,245,112,0,0,5,222,178,0,0,0,187,214,128,0,0,23,122,232,0,0,2,239,94,0,0,
0,93,235,224,0,0,0,61,124,0,0,1,119,176,0,0,0,0,246,16,0,0,5,222,195,36,63,108,3,216,192,0,0,23,123,40,0,0,2,239,102,0,0,0,93,236,204,204,204,192,61,156,0,0,0,7,179,128,0,0,46,246,128,0,
0,5,222,210,0,0,0,187,218,128,0,0,23,123,88,0,0,2,239,107,12,111,122,1,237,128,0,0,11,189,176,201,12,216,7,182,128,0,0,46,246,224,0,0,5,222,220,159,22,176,3,219,192,0,0,23,123,122,124,90,192,15,112,0,
0,0,93,238,32,0,0,11,189,197,238,245,120,7,184,209,183,23,0,247,32,0,0,5,222,230,0,0,0,187,221,0,0,0,23,123,160,49,38,240,15,116,128,0,0,1,238,160,0,0,11,189,212,0,128,16,7,187,0,0,0,0,247,96,
0,0,5,222,236,0,128,32,3,221,129,137,55,128,123,178,8,240,16,15,118,71,174,20,1,238,205,130,216,64,61,218,36,221,48,7,187,77,46,28,0,247,108,172,8,64,30,238,0,0,0,3,221,192,0,0,23,123,184,8,8,16,15,119,
6,36,222,1,238,226,34,34,64,61,220,117,85,160,7,187,163,215,10,0,247,119,232,178,0,30,239,51,51,52,3,221,248,150,16,0,123,192,0,0,0,15,120,0,0,0,93,239,8,245,194,128,61,225,209,34,160,7,188,65,231,128,0,247,
137,165,152,64,30,242,0,0,0,3,222,64,0,0,23,123,200,4,150,96,15,121,9,174,214,1,239,33,145,235,64,61,228,162,96,104,7,188,163,215,10,0,247,149,85,85,96,30,242,216,45,132,3,222,92,84,27,0,123,204,149,144,240,15,
121,153,153,154,1,239,53,241,87,128,61,231,35,185,8,7,188,232,167,30,0,247,158,184,81,224,30,244,0,0,0,3,222,128,0,0,23,123,208,136,136,144,15,122,30,184,82,1,239,69,84,70,192,61,233,45,119,48,7,189,49,105,154,0,
247,166,228,226,96,30,244,225,71,176,3,222,162,74,67,0,123,212,88,205,32,15,122,186,207,116,1,239,88,81,235,128,61,235,66,178,232,7,189,105,218,103,0,247,174,184,82,0,30,245,216,186,44,3,222,189,87,95,0,123,216,0,0,2,
239,123,1,91,250,1,239,96,145,169,128,61,236,68,68,64,7,189,137,113,67,0,247,177,176,87,64,30,246,74,134,188,3,222,201,238,204,0,123,217,186,94,48,15,123,61,7,34,1,239,104,54,95,0,61,237,23,204,24,7,189,163,215,10,
0,247,180,196,248,160,30,246,170,170,172,3,222,217,140,80,128,123,219,68,4,64,15,123,111,66,150,1,239,115,51,51,64,61,239,10,61,112,7,189,227,142,57,0,247,189,47,26,160,30,247,228,82,252,3,223,0,0,0,0,123,224,0,0,
2,239,124,1,91,250,1,239,130,66,174,192,61,240,122,225,72,7,190,18,73,37,0,247,194,233,187,160,30,248,131,101,240,3,223,17,124,193,128,123,226,50,0,0,15,124,71,174,20,1,239,136,245,194,192,61,241,79,223,56,7,190,42,170,
171,0,247,200,232,121,224,30,249,102,207,64,3,223,52,60,226,0,123,231,60,184,16,15,125,0,0,0,93,239,166,69,161,192,61,244,204,204,208,7,190,156,81,18,0,247,212,47,96,32,30,250,139,230,12,3,223,81,124,194,0,123,234,90,
204,0,15,125,81,47,76,1,239,171,149,224,192,61,245,153,153,152,7,190,181,139,130,0,247,216,0,0,0,30,251,23,22,240,3,223,102,102,102,0,123,237,85,85,80,15,125,187,87,130,1,239,185,153,153,128,61,247,69,161,200,7,190,232,
186,46,0,247,221,23,69,224,30,251,194,143,92,3,223,123,108,70,128,123,239,162,161,192,15,126,0,0,0,1,239,192,0,0,11,189,248,102,102,104,7,191,19,205,58,0,247,226,200,180,64,30,252,92,40,244,3,223,140,112,185,0,123,241,
194,143,96,15,126,64,0,0,1,239,200,39,99,0,61,249,6,194,40,7,191,38,102,102,0,247,229,47,32,64,30,252,174,20,124,3,223,151,81,98,0,123,242,242,42,0,15,126,102,102,102,1,239,205,197,214,64,61,250,46,45,224,7,191,
76,66,42,0,247,233,235,133,32,30,253,88,0,0,3,223,171,60,12,0,123,245,153,153,160,15,126,202,139,110,1,239,218,0,242,128,61,251,68,71,192,7,191,107,102,249,0,247,237,194,143,96,30,253,202,157,188,3,223,185,153,153,128,123,
247,92,40,240,15,126,237,177,26,1,239,221,209,186,128,61,251,213,85,88,7,191,122,225,72,0,247,239,122,181,64,30,253,245,194,144,3,223,191,223,59,128,123,248,0,0,2,239,127,14,20,122,1,239,226,110,193,128,61,252,91,112,112,7,
191,139,216,161,0,247,241,153,153,160,30,254,55,92,208,3,223,208,0,0,0,123,250,102,102,96,15,127,97,10,92,1,239,237,180,185,0,61,254,70,28,112,7,191,201,15,208,0,247,249,33,251,64,30,255,36,63,108,3,223,230,102,102,128,
123,252,214,135,48,15,127,192,0,0,1,239,249,153,153,128,61,255,53,4,240,7,191,240,0,0,0,247,254,102,102,96,31,128,0,0,0,1,248,0,0,0,5,223,128,2,143,92,1,248,1,36,63,96,31,128,23,236,92,1,248,1,153,153,
160,31,128,32,0,0,1,248,3,51,31,224,31,128,51,51,52,1,248,3,112,163,224,31,128,64,0,0,1,248,4,20,122,224,31,128,102,70,162,1,248,6,204,204,192,31,128,142,93,58,1,248,9,30,184,96,31,128,146,28,172,1,248,10,
0,0,0,31,128,161,9,78,1,248,14,0,0,0,31,129,0,0,0,93,248,24,0,0,0,31,129,146,31,182,1,248,28,0,0,0,31,130,0,0,0,93,248,34,0,0,0,31,130,64,0,0,1,248,38,102,102,96,31,130,128,0,0,1,
248,41,33,251,96,31,130,157,112,164,1,248,41,250,199,32,31,130,224,0,0,1,248,48,0,0,5,223,131,43,0,0,1,248,50,217,88,0,31,131,45,160,0,1,248,51,48,163,224,31,131,64,0,0,1,248,54,0,0,0,31,131,144,0,
0,1,248,64,0,0,0,31,132,0,0,0,93,248,64,128,0,0,31,132,104,0,0,1,248,73,0,0,0,31,132,167,221,4,1,248,78,0,0,0,31,133,0,0,0,1,248,80,0,0,5,223,133,42,204,204,1,248,82,192,0,0,31,133,
56,238,152,1,248,83,182,0,0,31,133,64,0,0,1,248,87,192,0,0,31,133,144,0,0,1,248,89,0,1,160,31,133,224,0,0,1,248,95,198,102,96,31,134,0,0,0,1,248,96,0,0,5,223,134,24,0,0,1,248,98,192,0,0,
31,134,104,0,0,1,248,103,192,0,0,31,134,144,0,0,1,248,110,0,0,0,31,134,254,0,0,1,248,111,240,0,0,31,135,0,0,0,1,248,112,0,0,5,223,135,44,0,0,1,248,115,123,51,64,31,135,181,49,236,1,248,123,150,
196,160,31,135,187,229,162,1,248,127,240,0,0,31,136,0,0,0,93,248,143,64,0,0,31,137,0,0,0,93,248,144,224,0,0,31,137,224,0,0,1,248,160,0,0,5,223,138,194,0,0,1,248,176,0,0,5,223,140,0,0,0,93,248,
195,135,128,0,31,140,56,128,0,1,248,208,0,0,5,223,142,0,0,0,1,248,227,136,0,0,31,142,85,221,24,1,248,239,255,224,0,31,143,0,0,0,93,248,245,194,143,96,31,144,0,0,0,93,249,16,0,0,5,223,146,0,0,0,
93,249,48,0,0,5,223,149,0,0,0,93,249,96,0,0,5,223,150,255,255,254,1,249,112,0,0,0,31,152,0,0,0,93,249,144,0,0,5,223,154,0,0,0,93,249,192,0,0,5,223,156,220,214,80,1,249,208,0,0,5,223,157,255,
255,254,1,249,239,255,255,224,31,159,0,0,0,93,250,0,0,0,0,31,160,0,0,0,93,250,16,0,0,5,223,162,0,0,0,93,250,48,0,0,5,223,165,0,0,0,93,250,136,133,163,0,31,169,0,0,0,93,250,160,0,0,5,223,
170,170,170,170,1,250,224,0,0,5,223,175,0,0,0,93,251,0,0,0,5,223,177,0,0,0,93,251,48,0,0,5,223,183,0,0,0,93,251,128,0,0,5,223,185,0,0,0,93,251,160,0,0,5,223,187,0,0,0,93,251,240,0,0,
5,223,192,0,0,0,1,252,0,0,0,5,223,194,0,0,0,93,252,96,0,0,5,223,200,0,0,0,93,252,160,0,0,5,223,204,0,0,0,93,252,207,231,121,160,31,208,0,0,0,93,253,32,0,0,5,223,211,0,0,0,93,253,80,
0,0,5,223,215,0,0,0,93,253,128,0,0,5,223,219,0,0,0,93,253,192,0,0,5,223,221,0,0,0,93,254,0,0,0,0,31,225,0,0,0,93,254,48,0,0,5,223,228,0,0,0,93,254,96,0,0,5,223,232,0,0,0,93,
254,144,0,0,5,223,236,0,0,0,93,255,16,0,0,5,223,242,0,0,0,93,255,48,0,0,5,223,244,0,0,0,93,255,80,0,0,5,223,247,0,0,0,93,255,208,0,0,5,223,254,0,0,0,93,255,239,255,255,224,31,255,0,0,
0,93,255,255,255,255,240,31,255,255,255,255,93,255,239,255,255,245,223,253,255,255,255,93,255,191,255,255,245,223,250,255,255,255,93,255,159,255,255,245,223,248,255,255,255,93,255,127,255,255,245,223,246,255,255,255,93,255,95,255,255,245,223,242,
255,255,255,93,255,31,255,255,245,223,240,255,255,255,93,254,223,255,255,245,223,236,255,255,255,93,254,159,255,255,245,223,232,255,255,255,93,254,127,255,255,245,223,229,255,255,255,93,254,79,255,255,245,223,224,255,255,255,93,253,255,255,255,240,
31,221,255,255,255,93,253,191,255,255,245,223,218,255,255,255,93,253,143,255,255,245,223,215,255,255,255,93,253,63,255,255,245,223,210,255,255,255,93,253,31,255,255,245,223,207,255,255,255,93,252,207,255,255,245,223,204,204,204,203,1,252,175,255,
255,245,223,199,255,255,255,93,252,95,255,255,245,223,194,255,255,255,93,252,15,255,255,245,223,191,255,255,255,1,251,255,255,255,245,223,188,255,255,255,93,251,175,255,255,245,223,182,255,255,255,93,251,79,255,255,245,223,177,255,255,255,93,250,
255,255,255,245,223,173,255,255,255,93,250,207,255,255,245,223,171,255,255,255,93,250,159,255,255,245,223,167,255,255,255,93,250,111,255,255,245,223,165,255,255,255,93,250,79,255,255,245,223,162,255,255,255,93,250,15,255,255,245,223,159,255,255,255,
1,249,255,255,255,245,223,156,255,255,255,93,249,175,255,255,245,223,153,255,255,255,93,249,127,255,255,245,223,150,255,255,255,93,249,63,255,255,245,223,146,255,255,255,93,249,15,255,255,245,223,143,255,255,255,93,248,253,166,97,16,31,142,255,
255,255,93,248,223,255,255,245,223,140,255,255,255,93,248,191,255,255,245,223,139,249,219,33,1,248,178,116,31,80,31,138,255,255,255,93,248,159,255,255,245,223,137,83,101,1,1,248,148,179,105,176,31,136,255,255,255,93,248,135,56,29,112,31,
135,255,255,255,93,248,124,101,38,240,31,135,184,81,235,1,248,111,255,255,245,223,134,68,64,191,1,248,95,255,255,245,223,133,225,46,211,1,248,93,239,159,16,31,133,185,158,63,1,248,88,74,232,240,31,132,255,255,255,93,248,77,95,153,
176,31,132,210,63,103,1,248,70,102,102,80,31,132,93,225,91,1,248,63,255,255,240,31,131,255,255,255,93,248,59,245,22,144,31,131,127,255,255,1,248,47,255,255,240,31,130,255,255,255,93,248,45,142,194,16,31,130,170,170,169,1,248,42,
125,238,208,31,130,167,1,211,1,248,37,156,167,112,31,129,255,255,255,1,248,31,255,255,245,223,129,240,22,71,1,248,29,255,255,240,31,129,63,255,255,1,248,15,255,255,245,223,128,142,171,137,1,248,6,222,4,144,31,128,63,255,255,1,
248,3,43,236,48,30,255,255,255,254,3,223,255,255,255,215,123,254,255,255,248,15,127,109,224,95,1,239,237,188,9,32,61,251,255,255,252,7,191,127,255,255,174,247,235,255,255,240,30,251,255,255,254,3,223,111,255,255,192,123,231,255,255,248,
15,124,255,255,255,93,239,151,255,255,224,61,240,127,255,252,7,189,255,255,255,174,247,175,255,255,245,222,242,223,255,254,3,222,63,255,255,215,123,191,255,255,250,239,118,255,255,255,93,238,191,255,255,235,189,207,255,255,253,119,185,127,255,255,
174,246,255,255,255,245,222,219,255,255,254,187,218,255,255,255,215,123,71,255,255,250,239,103,255,255,255,93,236,223,255,255,235,189,153,153,153,148,7,178,255,255,255,174,246,50,50,154,240,30,197,255,255,254,187,216,127,255,255,192,122,255,255,255,
248,15,93,255,255,255,93,235,159,255,255,235,189,111,255,255,253,119,173,127,255,255,174,245,31,255,255,245,222,155,255,255,254,187,210,191,255,255,215,122,63,255,255,250,239,70,255,255,255,93,223,255,255,255,192,119,255,255,255,246,221,191,255,255,
253,183,63,255,255,254,3,159,255,255,255,105,203,255,255,255,180,223,255,255,255,178,221,255,255,255,178,215,255,255,255,97,171,255,255,254,195,16,0,0,16,23,255,255,255,84,42,0,56,0,64,128,128,0,0,0,48,1,64,2,192,7,0,7,
64,7,128,7,192,9,0,4,144,2,80,1,44,0,152,0,77,0,39,0,19,192,11,0,2,196,0,178,0,44,192,11,64,2,212,0,182,0,45,192,11,128,2,228,0,186,0,46,192,11,192,2,244,0,190,0,47,192,13,0,65,176,8,60,
0,163,224,10,68,0,98,48,3,19,0,14,78,0,57,80,0,130,176,1,16,32,0,0,0,6,0,40,0,88,0,224,0,232,0,240,0,248,1,32,0,146,0,74,0,37,128,19,0,9,160,4,224,2,120,1,96,0,88,128,22,64,5,152,
1,104,0,90,128,22,192,5,184,1,112,0,92,128,23,64,5,216,1,120,0,94,128,23,192,5,248,1,160,8,54,1,7,128,20,124,1,72,128,12,70,0,98,96,1,201,192,7,42,0,16,86,0,34,6,0,0,0,0,192,5,0,11,0,
28,0,29,0,30,0,31,0,36,0,18,64,9,64,4,176,2,96,1,52,0,156,0,79,0,44,0,11,16,2,200,0,179,0,45,0,11,80,2,216,0,183,0,46,0,11,144,2,232,0,187,0,47,0,11,208,2,248,0,191,0,52,1,6,
192,32,240,2,143,128,41,16,1,136,192,12,76,0,57,56,0,229,64,2,10,192,4,65,0,0,23,0,4,151,128,4,151,132,0,25,0,2,140,161,192,6,96,0,163,54,96,1,155,132,0,205,197,0,102,250,0,51,162,192,27,0,1,102,
224,0,89,208,0,12,59,0,1,135,192,0,26,119,255,243,14,191,254,97,191,255,150,109,255,229,153,255,242,140,215,152,6,105,108,3,47,254,81,127,254,73,119,254,73,95,252,130,175,249,5,69,16,9,255,199,38,255,28,143,248,196,95,198,
31,252,81,239,197,27,248,131,95,16,95,195,22,240,196,248,2,116,1,54,0,153,0,75,128,37,64,18,96,9,16,32,160,0,0,0,12,0,80,0,176,1,192,1,208,1,224,1,240,20,0,0,0,192,5,0,11,0,28,1,128,96,64,0,
0,96,2,192,7,0,7,128,7,192,9,0,4,144,2,80,1,44,0,152,0,77,0,39,128,22,0,5,136,1,100,0,89,128,22,128,5,168,1,108,0,91,128,23,0,5,200,1,116,0,93,128,23,128,5,232,1,124,0,95,128,26,0,131,
96,16,120,1,71,192,20,136,0,196,96,6,38,0,28,156,0,114,160,1,5,96,2,11,128,2,76,255,249,70,95,252,162,255,252,146,239,252,146,191,249,5,95,242,9,255,199,38,255,28,143,248,196,95,198,31,252,81,239,197,27,248,131,95,
16,95,195,22,240,196,248,2,116,1,54,0,153,0,75,128,37,64,18,96,9,16,3,240,3,208,3,176,3,144,2,224,5,64,7,0,8,24,6,6,0,0,6,0,40,0,88,0,224,0,232,0,240,0,248,1,32,0,146,0,74,0,37,128,
19,0,9,160,4,224,2,120,1,96,0,88,128,22,64,5,152,1,104,0,90,128,22,192,5,192,1,114,0,93,0,23,96,5,224,1,122,0,95,0,23,224,6,128,32,216,4,30,0,82,32,3,19,0,14,78,0,57,31,241,136,191,140,63,
248,163,223,138,55,241,6,190,32,191,134,45,225,137,240,4,232,2,108,1,50,0,151,0,74,128,36,192,18,32,7,224,7,160,7,96,7,32,5,192,10,128,14,0,16,48,12,36,34,128,5,128,14,0,14,128,15,0,15,128,18,0,9,32,
4,160,2,88,1,52,0,156,0,79,0,44,64,11,32,2,204,0,182,0,45,192,11,128,2,228,0,186,0,46,192,11,208,2,252,0,208,4,31,0,92,3,10,8,0,3,0,20,0,44,0,112,0,116,0,120,0,124,0,144,0,73,0,37,
0,18,192,9,128,4,208,2,112,1,60,0,176,0,44,64,11,32,2,204,0,180,0,45,64,11,96,2,220,0,184,0,46,64,11,160,2,236,0,188,0,47,64,11,224,2,252,0,208,4,27,0,131,192,10,62,0,164,64,6,35,0,49,48,
0,228,224,3,149,0,8,43,0,16,77,254,57,23,241,135,255,20,107,226,11,248,98,222,24,159,0,78,128,38,192,19,32,9,112,4,168,2,76,1,34,0,126,0,122,0,118,0,114,0,92,0,168,0,224,1,3,0,194,194,0,0,192,5,
0,11,0,28,0,29,0,30,0,31,0,37,0,18,192,9,128,4,208,2,112,1,60,0,180,0,45,128,11,112,2,240,1,16,1,135,191,20,111,226,13,124,65,127,12,91,195,19,224,9,208,4,216,2,100,1,46,0,149,0,73,128,31,128,
30,128,29,128,23,0,28,0,32,96,24,136,133,0,15,128,192,49,33,0,0,48,1,64,2,192,7,0,7,64,7,128,7,192,9,0,4,160,2,88,1,56,0,158,0,88,128,22,96,5,160,1,106,0,91,0,23,0,5,208,2,175,249,4,
255,227,137,80,4,152,1,248,1,232,1,216,1,200,1,112,2,160,3,128,4,12,3,19,16,0,3,0,20,0,44,0,112,0,116,0,120,0,124,0,144,0,73,0,37,0,18,192,9,128,4,208,2,112,1,102,0,90,0,22,224,5,192,1,
58,0,155,0,76,128,37,192,18,160,9,48,4,136,1,248,1,232,1,216,1,200,1,112,2,160,3,128,4,12,3,25,24,96,2,128,5,128,14,0,14,128,15,0,15,128,18,128,96,24,208,192,0,24,0,160,1,96,3,128,3,160,3,192,
3,224,4,128,2,72,1,40,0,150,0,76,0,39,0,22,96,4,248,2,116,1,54,0,153,0,75,128,36,192,18,32,7,224,7,160,7,96,7,32,5,192,10,128,14,0,16,48,12,108,96,0,12,0,80,0,176,1,192,1,208,1,224,1,
240,2,120,1,62,0,122,0,114,0,92,0,168,0,224,1,3,0,200,72,24,0,160,1,96,3,128,3,160,3,192,3,224,4,128,2,72,1,44,0,152,0,77,0,39,0,19,192,11,0,2,196,0,178,0,44,192,11,64,2,216,0,183,0,
46,0,11,144,2,232,0,187,0,47,0,11,208,3,64,16,108,2,15,0,40,248,2,224,25,17,0,0,44,0,148,0,76,0,38,128,22,0,5,168,1,110,0,92,0,23,32,5,208,1,118,0,136,0,196,96,6,39,0,28,204,0,20,71,
252,98,47,227,15,254,40,247,226,141,252,65,175,136,47,225,139,120,98,124,1,58,0,155,0,76,128,37,192,18,160,9,48,4,136,1,248,1,232,1,216,1,200,1,112,2,160,3,128,4,12,3,35,32,0,3,0,20,0,44,0,112,0,116,
0,120,0,124,0,144,0,73,0,37,0,18,192,9,128,4,208,2,112,1,60,0,176,0,44,64,11,32,2,204,0,180,0,45,64,11,96,2,220,0,184,0,46,64,11,160,2,236,0,188,0,47,64,11,224,2,252,0,208,4,27,0,131,192,
10,62,0,163,255,138,61,248,163,127,16,107,226,11,248,98,222,24,159,0,78,128,38,192,19,32,9,112,4,168,2,76,1,34,0,126,0,122,0,118,0,114,0,92,0,168,0,224,1,3,0,204,76,24,0,160,1,96,3,128,3,160,3,192,
3,224,4,128,2,72,1,40,0,150,0,76,0,38,128,19,128,9,224,5,128,1,98,0,89,0,22,128,5,168,1,108,0,92,0,23,32,5,216,1,124,0,104,2,96,25,145,128,0,139,248,195,255,138,61,248,163,127,16,107,226,11,248,98,
222,24,159,0,78,128,38,192,19,32,9,112,4,168,2,76,1,34,0,126,0,122,0,118,0,114,0,92,0,168,0,224,1,3,0,204,204,0,0,192,5,0,11,0,28,0,29,0,30,0,31,0,36,0,18,64,9,64,4,176,2,96,1,52,
0,156,0,79,0,44,0,11,16,2,200,0,179,0,45,0,11,80,2,216,0,183,0,46,0,11,144,2,232,0,187,0,47,0,11,208,2,248,0,191,0,52,1,6,192,32,247,226,141,252,65,175,136,47,225,139,120,98,124,1,58,0,155,0,
76,128,37,192,18,160,9,48,4,136,1,248,1,232,1,216,1,200,1,112,2,160,3,128,4,12,3,57,56,96,2,128,5,128,14,0,14,128,15,0,15,128,18,64,9,64,4,176,2,96,2,160,1,5,96,2,48,12,232,224,0,30,0,31,
0,36,0,18,64,9,64,4,176,2,112,1,98,0,207,255,148,101,255,202,46,255,201,43,255,144,85,255,32,159,252,114,111,241,200,255,140,69,252,97,255,197,30,252,81,191,136,53,241,5,252,49,111,12,79,128,39,64,19,96,9,144,4,184,
2,84,1,38,0,145,0,63,0,61,0,59,0,57,0,46,0,84,0,112,0,129,128,103,103,0,0,96,2,128,5,128,14,0,14,128,15,0,15,128,18,0,9,32,4,160,2,96,1,52,0,156,0,79,0,44,64,11,64,2,220,0,188,0,
47,128,11,240,3,64,16,108,2,15,0,40,248,2,145,0,24,152,0,115,63,254,81,87,252,130,127,241,201,191,199,35,254,49,23,241,135,255,20,123,241,70,254,32,215,196,23,240,197,188,49,62,0,157,0,76,128,37,192,18,160,9,16,3,
240,3,176,3,144,2,224,5,64,7,0,8,24,6,128,1,96,3,160,5,144,1,114,0,104,0,13,24,1,183,0,55,32,6,240,0,242,64,15,40,0,243,64,15,56,0,245,0,15,84,0,245,192,15,104,0,247,64,15,120,0,248,192,15,
188,0,252,0,15,196,0,253,0,15,212,0,253,192,15,232,0,254,192,15,240,0,255,64,17,2,0,136,112,4,70,0,34,52,1,20,192,8,171,0,69,96,2,43,192,17,116,0,139,176,4,94,128,34,252,1,24,32,8,197,1,128,104,40,
12,0,80,0,240,0,248,1,44,0,178,0,45,64,11,128,2,236,0,190,0,52,1,6,192,32,240,2,143,128,41,16,1,136,192,13,128,104,72,0,0,160,1,96,3,128,3,160,3,192,4,128,2,72,1,40,1,63,248,228,223,227,145,255,
24,139,248,195,255,138,61,248,163,127,16,107,226,11,248,98,222,24,159,0,78,128,38,192,19,32,9,112,4,168,2,76,1,34,0,126,0,122,0,118,0,114,0,92,0,168,0,224,1,3,0,208,208,0,0,192,5,0,11,0,29,0,31,0,
36,128,18,192,9,160,5,240,1,176,8,68,0,98,48,3,9,80,2,160,1,3,0,210,0,40,0,112,0,144,0,73,0,45,0,11,80,2,244,0,208,128,26,32,3,72,0,105,64,13,48,1,169,0,53,96,6,212,0,240,0,15,16,0,
241,192,15,44,0,246,0,15,100,0,248,0,15,132,0,248,128,15,148,0,249,128,15,160,0,250,64,15,172,0,251,0,15,204,0,253,128,17,0,0,136,64,4,66,128,34,24,1,17,64,8,139,0,68,120,2,36,64,17,38,0,137,64,4,
74,128,34,96,1,19,64,8,155,0,68,232,2,39,128,17,62,0,138,0,4,80,128,34,140,1,22,0,8,179,0,69,160,2,45,192,17,112,0,140,0,4,97,0,192,52,148,134,0,40,0,88,0,224,0,232,0,248,1,36,0,150,0,76,
0,38,128,19,128,9,224,5,128,1,98,0,89,128,22,128,5,192,1,120,0,104,2,13,128,65,224,5,31,0,92,3,74,72,0,3,0,20,0,44,0,112,0,120,1,23,241,135,255,20,123,241,70,254,32,215,196,23,240,197,188,49,62,0,
157,0,77,128,38,64,18,224,9,80,4,152,2,68,0,252,0,244,0,236,0,228,0,184,1,80,1,192,2,6,1,165,164,0,1,128,10,0,22,0,56,0,58,0,62,0,72,0,36,128,18,128,9,96,4,192,2,120,1,96,0,91,0,22,
224,5,216,1,120,0,95,195,22,240,196,232,2,100,1,46,0,149,0,72,128,31,128,30,128,29,128,28,128,23,0,42,0,56,0,64,192,53,21,6,0,40,0,88,0,232,1,36,6,1,169,40,0,1,128,10,0,22,0,56,0,58,0,60,
0,91,195,19,224,9,176,4,200,2,92,1,42,0,147,0,72,128,31,128,30,128,29,128,28,128,23,0,42,0,56,0,64,192,53,53,0,0,48,1,64,2,192,7,0,7,64,7,128,7,192,9,0,4,232,2,100,1,42,0,126,0,84,0,
112,0,129,128,107,75,0,0,112,0,129,128,107,107,0,12,3,97,96,232,0,240,0,248,1,40,0,156,0,89,128,23,0,5,200,1,116,3,0,216,152,0,0,192,13,252,65,127,12,91,195,19,224,9,208,4,200,2,84,1,38,0,145,0,
63,0,61,0,59,0,57,0,46,0,84,0,112,0,129,128,108,108,0,0,96,2,128,5,128,14,0,14,128,15,0,15,128,18,192,11,128,2,222,24,157,0,77,128,36,192,18,32,7,224,7,160,7,96,7,32,5,192,10,128,14,0,16,48,
13,165,161,128,10,0,22,0,56,0,58,0,60,0,62,0,72,0,36,128,18,128,9,96,4,192,2,104,1,60,0,177,0,44,192,11,80,3,64,19,0,218,154,0,0,192,7,0,7,64,7,128,13,252,65,175,136,47,225,139,120,98,124,1,
58,0,155,0,76,128,37,192,18,160,9,48,4,136,1,248,1,232,1,216,1,200,1,112,2,160,3,128,4,12,3,107,104,0,3,0,20,0,44,0,112,0,116,0,120,0,124,0,144,0,73,0,37,0,18,192,9,128,4,224,2,120,1,96,
0,88,128,22,64,5,152,1,104,0,91,0,22,224,5,192,1,114,0,93,0,23,96,5,232,1,124,0,104,2,13,128,65,191,136,47,225,137,208,4,216,2,100,1,46,0,149,0,73,128,36,64,15,192,15,64,14,192,14,64,11,128,21,0,
28,0,32,96,29,128,3,0,30,0,31,0,37,0,18,192,9,160,4,224,2,120,1,96,0,88,128,22,96,5,176,1,110,0,92,0,23,64,5,216,1,120,0,95,0,23,224,6,156,0,212,0,26,160,3,88,0,107,64,13,112,1,176,0,
54,32,6,200,0,217,128,27,64,3,108,0,110,0,13,208,1,187,0,55,160,6,248,0,223,128,30,8,1,225,0,30,40,1,227,0,30,96,1,232,0,30,136,1,233,0,30,152,1,235,0,30,216,1,238,0,30,248,1,242,0,31,56,1,
245,0,31,104,1,247,0,31,144,1,252,0,31,200,1,255,0,31,248,2,32,128,17,6,0,136,128,4,68,128,34,72,1,18,192,8,151,0,68,200,2,39,0,17,68,0,138,64,4,82,128,34,156,1,21,0,8,169,0,69,80,2,43,64,
17,92,0,139,16,4,89,0,34,212,1,22,192,8,185,0,69,224,2,47,128,17,134,0,140,64,4,99,0,35,28,1,25,0,56,8,192,0,1,192,71,0,0,2,112,1,248,9,0,0,0,22,0,74,0,38,0,22,32,5,248,1,160,8,
68,0,110,2,80,0,0,3,0,20,3,128,154,0,0,28,20,96,0,0,224,164,0,26,0,156,20,160,0,0,225,35,0,0,7,9,28,0,0,56,73,0,6,128,39,9,40,0,88,0,224,0,232,14,26,80,0,0,5,128,226,35,128,38,
255,28,143,248,196,95,198,226,163,0,0,7,21,28,0,0,56,169,64,3,160,56,169,160,0,0,10,202,0,112,0,64,0,2,46,128,28,0,32,0,2,139,168,4,0,112,0,192,0,18,46,160,18,1,0,28,0,48,0,36,139,200,191,224,
32,0,1,0,192,14,0,32,0,3,69,212,2,192,0,0,0,128,72,4,0,112,1,0,0,154,47,34,255,128,128,0,4,3,64,32,3,128,10,0,1,17,117,0,176,0,0,0,32,18,1,32,16,1,192,5,0,2,136,188,139,254,2,0,
0,16,13,0,144,8,0,224,3,0,0,84,93,64,44,0,0,0,8,4,128,72,4,128,64,7,0,24,0,10,162,242,47,248,8,0,0,64,52,2,64,36,2,0,56,0,224,0,25,23,80,11,0,0,0,2,1,32,18,1,32,18,1,0,
28,0,112,0,44,139,200,191,224,32,0,1,0,208,9,0,144,9,0,128,14,0,64,0,7,69,212,2,192,0,0,0,128,72,4,128,72,4,128,72,4,0,112,2,0,0,186,47,34,255,128,128,0,4,3,64,36,2,64,36,2,64,33,130,
0,2,0,112,48,7,112,8,192,14,0,2,0,2,1,180,40,192,54,128,2,0,2,1,182,40,192,54,193,134,0,2,1,248,40,192,63,1,138,0,2,1,250,40,192,63,65,142,0,2,1,254,40,192,63,192,2,0,2,34,192,40,196,88,
1,146,0,4,0,8,105,64,0,134,128,0,0,24,50,9,128,0,0,1,0,134,88,0,16,0,81,165,0,5,26,0,0,0,96,202,38,0,0,0,4,2,25,224,0,64,2,38,148,0,34,96,15,0,1,131,64,144,224,51,9,15,3,72,
144,232,51,9,18,193,168,76,0,0,0,8,214,54,64,0,128,18,77,40,1,36,240,19,0,0,128,99,108,0,8,3,224,210,128,62,15,1,4,0,0,218,39,138,130,0,0,109,19,193,65,0,0,54,137,224,32,128,1,27,134,248,0,16,
7,201,165,0,124,156,3,10,8,96,222,36,40,27,196,192,0,0,0,142,3,140,0,8,3,248,210,128,63,142,1,129,0,0,226,38,0,0,0,4,2,0,32,0,64,41,70,148,2,148,35,144,231,0,2,17,120,52,161,23,131,192,72,0,
2,1,142,144,0,48,0,21,75,0,1,48,0,0,0,35,175,128,140,0,4,3,29,8,71,95,1,28,0,8,6,59,192,0,192,0,213,44,0,12,192,30,0,5,24,3,192,2,120,64,236,65,128,0,0,1,30,71,98,33,209,30,7,98,
34,89,128,60,0,6,14,196,66,204,0,0,0,8,244,59,17,128,0,0,1,0,145,224,124,128,1,128,2,170,88,0,41,192,50,50,6,104,0,0,2,129,244,142,1,141,140,48,31,136,224,26,154,131,1,252,142,1,129,128,48,32,8,224,
24,208,195,2,4,142,1,137,136,0,65,17,192,48,48,10,2,12,142,1,133,132,48,33,8,224,24,152,131,1,236,142,1,129,128,88,15,100,96,0,0,0,72,80,123,33,33,112,0,0,0,32,17,13,0,3,0,7,84,176,0,115,192,76,
0,1,160,0,0,10,8,98,16,12,33,136,64,60,0,0,0,8,4,67,192,0,192,2,213,44,0,44,240,18,192,0,104,0,0,2,130,28,132,3,8,114,16,15,0,0,0,2,1,17,16,0,48,0,229,75,0,14,48,7,128,0,24,3,
192,0,97,16,65,11,8,130,12,0,0,0,8,4,68,17,10,48,7,128,1,65,16,68,24,17,4,77,167,33,6,17,4,96,0,0,0,64,44,0,0,0,8,4,68,192,0,192,4,21,44,0,64,224,24,152,128,96,15,0,3,225,18,65,
128,0,0,1,34,136,178,48,0,0,0,36,98,69,17,176,0,48,1,181,75,0,27,60,4,128,0,32,26,71,17,240,0,48,1,213,75,0,29,14,1,169,40,1,30,65,128,0,0,1,36,8,242,16,13,36,9,24,0,24,0,242,165,128,
15,30,2,80,0,14,1,161,32,1,34,65,192,53,37,2,36,72,48,0,0,0,36,145,34,71,138,148,0,1,36,201,18,60,4,160,0,32,26,73,18,144,0,48,2,21,75,0,33,60,4,128,0,32,26,74,146,208,0,48,2,117,75,0,
39,48,0,0,0,36,186,76,0,16,0,48,2,229,75,0,46,16,11,192,70,0,2,1,128,4,32,23,128,142,0,4,3,0,32,0,96,6,10,150,0,96,36,202,1,128,16,0,48,3,21,75,0,49,18,105,0,201,184,0,24,1,186,165,
128,27,156,3,75,72,15,1,16,0,1,54,71,0,208,0,126,128,77,145,192,52,128,34,220,9,178,48,0,0,0,36,224,77,144,147,158,42,32,0,2,108,132,156,240,17,0,0,147,196,252,0,12,0,249,82,192,15,132,160,224,24,16,0,
19,228,112,12,8,0,32,68,249,6,0,0,0,4,161,39,200,224,25,25,3,18,132,162,35,128,99,99,12,74,18,124,140,0,0,0,9,64,148,32,4,0,12,0,253,82,192,15,196,2,64,34,146,0,6,0,142,169,96,8,231,0,212,212,
3,0,120,0,20,20,164,65,129,76,70,0,0,0,4,168,10,146,56,6,6,0,200,1,84,70,0,0,0,4,167,10,178,56,6,54,48,17,108,20,100,24,0,0,0,18,180,174,35,128,106,106,1,128,60,0,11,10,242,48,0,0,0,37,
128,88,144,148,243,98,234,22,68,112,12,108,97,152,0,0,0,18,204,180,35,0,0,0,2,90,224,15,0,13,165,160,81,144,148,248,0,0,0,18,176,0,128,1,128,112,170,88,7,8,128,73,108,92,64,0,192,61,213,44,3,220,224,24,
80,69,24,3,192,0,2,220,136,88,22,228,96,0,0,0,75,144,183,33,46,112,0,0,0,32,17,117,0,3,0,251,84,176,15,179,128,118,0,61,99,128,97,65,12,46,136,192,0,0,0,151,97,116,66,93,224,0,0,0,75,192,2,0,
6,2,0,169,96,32,2,1,32,16,1,0,3,1,1,84,176,16,17,0,144,8,0,128,1,136,160,170,88,138,9,224,36,128,1,47,80,8,0,128,1,136,175,42,88,138,241,128,0,0,1,0,144,8,0,128,1,138,87,170,88,165,120,128,
72,4,95,64,1,0,1,157,56,0,12,112,13,77,64,48,7,7,0,205,0,0,0,88,95,24,96,14,0,0,2,248,204,0,0,0,8,5,128,0,0,1,0,176,0,0,0,32,16,1,0,4,0,8,116,224,0,65,192,54,54,0,192,28,
156,128,37,248,0,97,6,37,248,0,97,128,0,0,1,48,18,252,0,51,0,0,0,2,1,38,2,95,152,48,0,64,0,247,78,0,7,137,132,152,122,0,0,0,176,193,49,48,147,15,0,0,0,2,98,17,48,0,64,1,7,78,0,8,
9,24,152,169,140,99,192,1,0,5,93,56,0,42,120,9,0,0,64,52,200,76,147,42,0,8,0,46,233,192,1,113,0,211,45,51,12,216,0,32,0,195,167,0,6,4,3,64,36,206,51,224,0,128,3,142,156,0,28,4,208,77,19,60,
207,21,32,0,2,104,38,137,158,103,128,144,0,4,3,77,4,209,36,96,0,128,3,206,156,0,30,60,4,160,0,32,26,73,112,13,13,0,9,19,4,146,192,0,0,0,154,68,137,136,6,146,73,164,106,64,1,0,8,29,56,0,64,120,
9,32,0,48,7,128,1,71,0,212,148,0,213,48,137,32,107,24,68,192,53,204,33,96,105,152,67,224,105,152,96,0,0,0,77,128,217,48,192,30,0,0,112,13,9,0,13,163,8,48,54,204,33,192,52,204,33,240,52,204,48,0,0,0,
38,224,105,152,96,15,0,3,230,0,0,0,4,221,52,204,34,72,155,166,153,132,1,55,77,51,12,0,0,0,9,176,155,166,153,137,123,128,60,0,10,56,6,164,160,6,153,137,123,128,0,0,1,55,131,76,200,49,54,48,0,0,0,38,
233,166,100,4,189,192,30,0,7,196,221,52,204,133,24,0,0,0,19,97,55,77,51,60,20,144,0,9,176,155,230,153,158,2,72,0,177,54,19,116,211,50,2,94,166,194,110,146,144,0,64,2,23,78,0,16,158,2,64,0,4,149,78,2,
80,196,3,73,84,224,56,160,0,128,5,110,156,0,43,56,6,134,128,30,2,48,0,12,1,213,212,48,227,48,48,0,0,0,39,33,194,96,128,105,200,112,153,192,52,0,31,160,39,33,194,96,128,105,200,112,153,26,49,0,211,144,225,51,
0,0,0,2,115,32,26,114,28,230,112,13,13,0,60,4,112,0,9,200,112,152,65,137,200,112,152,64,64,52,228,56,76,224,26,0,17,2,9,200,112,152,32,26,114,28,38,96,0,0,0,78,132,3,78,67,166,0,8,0,88,233,192,2,
193,58,144,13,58,206,200,0,32,1,147,167,0,12,132,237,240,17,128,0,128,105,220,118,24,157,190,2,56,0,16,13,59,142,248,0,32,1,203,167,0,14,68,240,240,16,0,0,128,105,226,121,64,1,0,14,221,56,0,118,112,13,45,32,
60,4,48,0,24,3,192,0,97,228,103,0,210,0,56,1,228,100,120,0,30,102,71,150,1,228,100,137,160,15,35,35,72,1,228,103,0,210,146,0,15,35,48,0,0,0,39,168,30,198,112,13,41,32,8,80,121,24,16,176,242,48,32,7,
185,129,18,67,200,192,137,129,228,96,67,129,228,96,96,0,0,0,79,147,200,206,1,164,1,22,129,128,60,0,11,15,35,35,229,0,242,50,60,112,15,35,48,0,0,0,39,208,30,70,112,13,32,8,148,8,1,246,100,136,176,15,35,48,
0,0,0,39,224,30,70,39,233,128,0,0,1,62,15,35,56,6,144,1,194,12,192,30,0,3,15,35,8,8,6,30,70,71,150,32,24,121,25,30,0,128,97,228,102,0,0,0,4,254,64,48,242,51,128,105,0,62,81,0,225,97,228,100,
139,65,0,195,200,204,0,0,0,9,254,128,97,228,98,128,32,28,1,1,49,64,144,14,20,30,70,40,26,1,224,0,0,0,79,132,16,206,1,165,164,7,128,136,0,3,0,120,0,31,15,35,8,80,30,70,16,96,121,24,67,128,121,24,
66,192,242,48,135,65,5,48,128,147,161,228,103,0,210,0,125,0,30,70,70,148,3,200,201,16,128,32,198,96,0,0,0,79,64,65,204,224,26,64,13,40,147,161,228,100,136,65,39,67,200,200,248,132,157,15,35,35,232,18,116,60,140,224,
26,74,67,18,116,60,140,224,26,64,15,96,73,208,242,51,0,0,0,2,122,36,232,121,24,158,137,59,128,0,0,1,62,16,152,0,32,1,235,167,0,15,78,1,161,160,7,128,128,0,3,128,96,64,4,133,25,192,52,0,34,4,4,44,
200,185,1,8,50,63,64,16,195,36,70,128,134,153,26,48,16,131,35,213,1,14,51,128,106,106,0,8,65,156,3,64,2,41,128,66,12,192,0,0,0,161,224,132,25,192,52,52,0,56,6,70,64,8,129,129,192,49,177,134,33,6,7,0,
200,200,9,8,48,48,0,0,0,40,138,16,103,0,208,0,122,161,192,49,177,134,34,70,72,166,1,19,50,29,1,8,51,0,0,0,2,135,130,40,103,0,208,0,122,161,128,0,0,1,68,80,131,36,64,130,136,161,6,71,232,10,34,138,
153,23,32,162,40,177,145,163,5,17,66,12,145,76,10,34,139,153,128,0,0,1,67,206,1,140,140,49,8,49,67,204,0,0,0,10,34,132,25,192,52,0,30,168,128,124,3,25,24,98,16,96,128,120,0,0,0,20,69,8,50,63,65,0,
212,69,8,51,0,0,0,2,135,160,31,0,198,70,24,132,24,161,240,102,0,0,0,5,17,66,12,224,26,0,13,25,1,0,212,69,8,50,68,8,128,106,34,132,25,128,0,0,1,67,208,13,68,81,136,0,32,2,59,167,0,17,206,1,
141,140,51,0,120,0,47,140,1,209,208,49,25,48,48,7,64,0,5,25,129,10,10,51,2,22,20,102,6,0,0,0,5,27,71,12,35,68,96,15,0,0,17,211,2,20,35,198,6,0,0,0,5,31,72,12,34,89,128,60,0,0,40,204,
8,188,18,19,3,0,0,0,2,145,36,102,17,161,48,7,48,0,9,33,129,6,36,166,4,40,73,140,12,0,0,0,10,78,81,152,96,0,0,0,74,197,26,74,12,128,96,15,0,6,132,192,28,192,0,20,102,4,24,81,152,24,3,155,
152,97,70,96,96,14,96,2,130,140,192,192,0,0,0,165,41,81,132,104,140,1,224,0,1,70,96,65,133,25,129,128,0,0,1,74,210,195,8,150,96,15,0,5,224,150,152,24,0,0,0,20,184,163,48,192,0,0,0,165,234,96,152,153,
192,52,52,6,96,15,0,3,198,0,240,0,56,38,70,6,0,0,0,5,51,77,12,224,26,0,15,36,48,7,128,1,193,53,51,0,0,0,2,155,2,110,98,156,17,96,39,38,41,209,128,0,0,1,78,211,195,56,6,52,48,200,190,48,
7,64,0,5,25,129,128,0,0,1,79,83,227,8,209,24,3,192,0,4,252,192,192,0,0,0,168,5,25,132,75,48,7,128,2,240,40,204,12,0,0,0,10,52,160,152,96,0,0,0,84,37,67,81,12,224,25,25,3,48,7,128,3,88,
96,15,0,3,130,138,96,68,129,70,48,48,0,0,0,40,210,142,102,0,0,0,5,72,48,7,128,1,193,73,49,82,140,0,0,0,10,150,81,153,192,49,177,138,34,248,192,29,0,0,20,102,6,0,0,0,5,26,83,12,48,0,0,0,
42,110,0,240,0,0,163,48,84,236,0,0,0,10,52,167,153,192,50,50,0,192,30,0,13,49,128,60,0,15,5,25,129,128,0,0,1,70,149,3,48,0,0,0,42,137,128,60,0,14,133,25,137,78,96,0,0,0,85,37,76,206,1,157,
28,50,37,152,3,192,1,114,42,134,96,0,0,0,85,80,85,140,85,115,0,0,0,2,141,20,102,42,196,25,128,60,0,0,40,204,85,147,0,0,0,2,173,43,102,42,228,95,24,3,160,0,2,140,196,167,48,0,0,0,40,209,70,98,
174,224,0,0,0,74,197,94,88,32,0,128,9,14,156,0,72,56,6,166,160,24,3,128,0,102,0,240,0,58,44,38,24,3,131,128,96,177,24,96,0,0,0,86,49,100,48,192,28,0,0,69,192,178,152,24,0,0,0,21,153,103,48,192,
28,28,0,96,15,0,3,130,190,96,96,0,0,0,86,101,124,195,0,0,0,2,177,171,50,208,100,25,128,56,0,0,192,30,0,11,129,105,48,48,0,0,0,43,50,190,102,0,0,0,5,106,21,153,95,49,90,176,0,0,0,43,26,179,
0,16,0,64,4,167,78,0,37,10,214,128,72,4,182,64,1,0,20,29,56,0,160,43,111,128,128,0,4,3,86,229,190,0,8,0,166,233,192,5,49,0,144,13,0,128,8,0,32,2,163,167,0,21,14,1,161,160,1,192,48,32,2,0,
12,192,0,0,0,128,72,7,128,0,0,1,0,151,8,0,32,3,27,167,0,24,197,113,192,0,0,0,128,74,228,185,192,1,0,25,29,56,0,200,43,167,128,128,0,4,3,87,80,2,0,8,0,208,233,192,6,129,93,144,13,0,128,8,
0,32,3,107,167,0,27,69,119,64,53,120,0,32,0,128,13,206,156,0,110,21,229,0,213,233,123,128,2,0,55,186,112,1,188,224,26,0,17,2,28,3,2,0,37,236,192,192,0,0,0,175,139,217,130,1,171,226,246,102,0,0,0,5,
125,64,53,124,95,160,0,128,14,14,156,0,112,56,6,128,4,64,135,0,192,128,9,126,51,0,0,0,2,191,130,252,98,191,152,0,0,0,16,9,126,49,95,208,13,0,152,8,0,32,3,139,167,0,28,78,1,160,0,253,3,128,96,64,
4,192,25,30,184,12,1,152,0,0,0,22,4,24,3,22,4,192,0,0,0,128,76,1,139,2,128,104,4,193,64,1,0,28,157,56,0,228,112,13,0,7,174,11,6,193,25,128,0,0,1,0,133,131,96,140,64,36,3,88,48,2,0,8,
0,230,233,192,7,49,97,16,13,97,64,8,0,32,3,195,167,0,30,4,2,64,52,2,97,160,0,128,15,46,156,0,121,16,9,0,208,9,135,128,2,0,62,58,112,1,240,224,26,0,15,208,56,6,4,0,76,57,145,163,1,135,50,68,
8,12,57,152,0,0,0,22,32,24,115,22,32,192,0,0,0,128,76,57,139,16,128,104,4,0,64,1,0,31,157,56,0,252,32,18,1,160,19,19,0,4,0,127,116,224,3,249,192,52,52,0,56,6,4,0,76,73,129,128,0,0,1,98,
152,147,4,3,88,166,36,204,0,0,0,11,22,128,107,20,0,64,1,0,38,157,56,1,52,44,98,1,160,16,1,0,4,0,155,116,224,4,216,128,72,6,128,64,4,0,16,2,113,211,128,19,130,1,32,26,1,49,176,0,64,10,135,78,
0,84,11,28,128,107,30,0,64,1,0,50,29,56,1,144,32,18,1,160,16,1,0,4,0,207,116,224,6,120,128,72,6,128,64,4,0,16,3,65,211,128,26,2,1,32,26,1,0,16,0,64,14,7,78,0,112,28,3,176,1,167,56,7,
96,3,78,112,14,192,6,224,0,12,12,0,0,0,11,32,0,24,96,0,0,0,89,21,144,0,12,192,0,0,0,128,75,34,178,12,148,0,16,3,217,211,128,30,199,0,194,194,25,192,48,176,130,192,30,0,0,50,70,96,0,0,0,89,
48,100,140,89,60,0,0,0,11,40,50,70,44,154,202,96,0,0,0,64,38,86,0,8,1,244,233,192,15,163,128,96,64,1,192,48,160,134,112,12,44,33,140,169,129,192,48,160,142,140,169,129,11,25,83,3,0,0,0,2,203,50,166,16,
163,128,97,97,4,202,152,96,0,0,0,89,113,149,48,89,126,1,133,4,49,149,48,89,124,0,0,0,11,44,202,153,128,0,0,1,102,56,6,20,17,71,0,194,194,9,149,49,102,48,0,0,0,44,184,202,152,179,28,3,10,8,100,24,
202,152,179,6,0,0,0,5,150,101,76,89,140,0,0,0,11,46,179,32,4,0,16,5,49,211,128,41,130,205,44,218,1,0,16,0,64,25,7,78,0,200,8,5,224,32,0,1,0,208,8,0,128,2,8,161,58,112,69,8,64,47,1,12,
0,8,6,128,76,228,0,16,69,245,211,130,47,162,206,248,8,0,0,64,52,2,103,160,0,130,129,46,156,20,9,16,11,192,70,0,2,1,160,19,63,0,4,21,199,116,224,174,56,128,94,2,0,0,16,13,0,154,8,0,40,0,100,167,
64,3,5,161,64,53,162,90,54,129,5,161,240,19,64,0,128,107,68,180,134,12,0,20,0,62,83,160,1,226,97,112,12,72,65,154,0,0,0,179,128,99,67,12,105,80,76,32,192,0,0,0,180,198,10,9,133,128,0,0,1,48,197,166,
48,80,76,36,195,192,0,0,0,152,139,76,72,192,1,64,7,165,58,0,60,120,9,64,0,64,52,146,224,26,26,0,45,57,34,130,1,164,150,0,0,0,4,210,90,114,82,0,10,0,67,41,208,2,19,192,72,0,0,146,169,192,181,4,
162,8,6,146,169,192,181,13,76,0,20,0,174,83,160,5,103,0,208,0,122,231,128,140,0,4,3,78,76,1,224,0,1,194,128,128,105,201,128,0,0,1,106,142,20,48,0,0,0,39,42,1,167,34,213,53,104,112,13,13,0,60,4,112,
0,9,200,181,77,98,2,1,167,34,213,28,40,112,13,0,7,180,32,26,114,45,81,194,134,0,0,0,4,229,64,52,228,90,163,166,0,10,0,89,41,208,2,195,128,104,0,69,48,39,95,0,206,142,8,233,64,19,175,0,0,0,2,214,
157,40,96,0,0,0,78,161,58,214,180,233,65,58,144,13,58,214,181,174,128,2,128,27,74,116,0,216,224,26,0,17,14,120,40,64,0,48,7,128,0,28,3,64,2,46,134,185,3,197,66,0,0,13,122,7,128,132,0,5,176,6,185,1,
108,14,1,161,32,3,92,128,182,6,0,0,0,5,177,108,144,224,26,26,0,45,128,182,45,154,24,0,0,0,22,209,108,5,177,107,144,91,69,176,192,0,0,0,182,171,98,119,192,1,64,14,101,58,0,114,39,135,128,128,0,1,60,120,
6,70,64,7,122,9,224,39,142,0,0,0,5,182,59,208,79,4,3,79,21,182,60,160,0,160,7,114,157,0,59,19,211,192,67,0,2,219,173,194,220,158,72,39,167,128,136,0,4,157,79,133,185,110,160,0,160,7,210,157,0,62,18,131,
128,96,64,1,128,60,0,10,48,7,128,1,192,159,67,128,96,64,1,128,0,0,1,40,64,159,67,0,0,0,2,80,37,8,19,232,37,2,80,145,32,39,208,74,4,161,48,0,0,0,45,217,62,130,80,37,14,0,0,0,4,2,91,182,
242,0,10,0,131,41,208,4,19,128,105,105,1,224,32,0,0,224,24,216,192,112,14,192,5,224,222,32,4,78,27,196,0,192,0,0,0,183,173,226,1,192,50,50,0,224,29,128,9,195,120,128,24,0,0,0,22,245,188,64,48,0,0,0,
45,247,0,236,0,78,27,196,1,111,227,78,55,136,2,223,71,206,55,136,2,223,71,172,55,136,2,223,96,0,0,0,91,214,241,12,0,0,0,11,128,112,12,108,97,156,3,176,1,243,142,10,28,3,72,2,45,3,0,0,0,2,223,14,
18,17,251,2,223,13,226,24,0,0,0,23,0,91,225,188,65,112,5,190,139,193,188,65,112,197,190,143,88,111,16,92,1,111,164,75,141,226,11,128,45,244,120,163,120,130,224,11,125,192,48,32,2,111,16,92,3,128,99,99,1,128,0,0,
1,111,92,68,56,6,144,3,74,24,0,0,0,22,249,111,91,196,48,0,0,0,46,0,183,203,122,226,161,192,52,128,10,16,13,111,184,7,96,3,214,27,196,48,0,0,0,46,2,1,240,12,8,0,134,241,5,192,64,60,0,0,0,11,
124,55,136,112,13,45,32,16,15,128,99,99,1,128,0,0,1,111,91,196,4,3,192,0,0,0,183,203,122,222,33,128,0,0,1,112,16,13,111,184,7,96,3,231,27,196,23,1,0,214,251,0,0,0,2,222,184,208,0,80,4,41,78,128,
33,11,142,46,66,228,184,200,46,58,1,174,66,228,185,80,0,80,4,57,78,128,33,139,150,128,104,4,128,78,100,0,20,1,18,83,160,8,130,230,160,26,231,46,123,161,0,5,0,70,148,232,2,49,192,52,180,128,23,71,128,96,64,4,
232,32,11,163,128,0,0,1,116,157,4,48,0,0,0,46,152,186,43,164,232,32,186,104,6,186,43,164,234,64,1,64,17,229,58,0,142,112,12,108,96,48,7,128,3,82,104,0,0,2,204,1,224,0,49,213,67,0,0,0,2,235,0,235,
160,187,1,0,40,208,74,124,0,0,0,9,89,128,0,0,1,70,176,0,0,0,32,19,179,0,5,0,72,148,232,2,65,192,53,53,0,192,28,28,3,48,7,128,3,70,96,14,46,35,131,180,128,17,96,59,104,1,18,7,113,0,48,7,
16,3,192,21,244,0,192,28,92,73,130,190,128,24,3,136,2,48,7,117,0,48,0,0,0,46,243,190,129,128,56,0,0,48,7,16,0,10,250,0,96,0,0,0,93,231,129,2,12,48,7,16,3,192,21,244,0,192,0,0,0,187,202,250,
6,0,224,224,0,93,231,133,0,135,204,1,224,0,176,21,244,0,192,0,0,0,187,207,18,4,25,18,204,1,224,0,112,120,208,2,22,60,136,24,3,128,0,97,6,43,232,1,128,0,0,1,119,158,84,8,1,128,60,0,0,87,208,48,
0,0,0,43,30,0,0,0,5,102,192,0,0,0,187,207,50,16,102,0,224,0,3,0,120,0,52,102,0,226,0,1,95,67,128,106,74,12,1,95,67,0,0,0,2,181,0,175,160,173,65,128,0,0,1,119,158,116,21,168,192,0,0,0,
172,203,208,175,160,173,88,0,0,0,21,141,89,151,120,0,128,2,128,37,74,116,1,40,86,180,2,64,36,2,91,32,0,160,10,18,157,0,80,56,6,128,4,83,30,2,0,0,5,110,224,24,16,1,45,136,96,0,0,0,86,209,91,133,
177,14,1,160,0,185,5,233,224,29,128,15,48,122,144,145,76,11,214,45,136,2,183,96,0,0,0,94,197,177,12,0,0,0,10,218,43,114,246,45,136,43,106,1,171,114,246,61,208,0,80,5,25,78,128,40,156,3,67,64,3,128,96,96,
1,128,60,0,6,61,232,1,10,31,4,0,133,143,138,0,96,0,0,0,95,39,181,0,192,0,0,0,190,120,3,192,0,7,181,0,95,56,49,237,64,23,206,20,62,136,2,249,194,199,213,0,95,60,0,0,0,11,228,251,33,192,52,0,
34,4,56,6,4,0,88,3,192,0,7,221,8,245,192,31,132,34,228,1,237,66,63,64,7,181,12,0,0,0,11,242,3,218,135,0,208,0,136,16,192,0,0,0,190,99,218,134,0,0,0,5,249,23,204,126,144,224,26,0,11,144,224,24,
24,1,65,143,218,24,0,0,0,23,228,7,181,14,1,160,1,16,33,128,0,0,1,124,199,181,12,0,0,0,11,242,47,152,254,33,192,52,0,23,32,191,176,161,237,67,0,0,0,2,252,139,230,61,168,112,13,0,8,129,5,243,133,143,
242,24,0,0,0,23,228,95,49,255,65,126,69,243,192,0,0,0,190,79,106,28,3,67,64,8,49,124,240,7,128,0,15,106,0,190,112,99,218,128,47,156,40,123,80,5,243,133,143,106,28,3,64,2,32,67,128,96,64,5,0,123,80,12,
0,0,0,11,230,61,168,2,249,224,0,0,0,95,40,1,8,185,5,243,95,39,181,12,0,0,0,11,242,47,154,249,61,168,112,13,0,8,129,32,32,31,0,192,128,11,0,120,0,0,246,160,32,30,0,0,0,5,243,30,212,4,3,95,
60,0,0,0,12,2,246,161,128,0,0,1,126,80,13,124,216,10,3,128,2,128,43,74,116,1,88,224,26,0,17,88,12,8,192,176,26,24,0,0,0,24,24,96,70,5,128,208,96,100,3,96,70,5,129,224,0,160,10,242,157,0,87,56,
6,128,2,228,56,6,4,0,238,1,129,0,20,14,128,96,0,0,0,64,34,7,64,56,6,4,0,88,0,0,0,24,34,7,64,64,60,0,0,0,8,4,193,16,58,24,0,0,0,16,9,0,208,9,130,32,152,0,40,2,252,167,64,23,
198,10,64,54,11,96,192,2,0,10,0,197,41,208,6,33,131,80,13,0,152,57,112,128,2,128,49,202,116,1,140,87,28,0,0,0,8,4,174,76,31,8,64,1,64,25,229,58,0,206,48,143,128,128,0,4,3,97,38,19,133,96,0,160,
16,18,157,0,128,56,6,134,128,7,0,192,128,11,128,118,0,47,8,81,0,34,113,10,32,7,0,192,192,10,20,64,12,0,0,0,12,45,10,32,16,119,0,192,128,10,20,64,56,6,6,0,68,40,128,96,0,0,0,97,114,20,64,24,
95,0,0,0,3,11,66,136,16,99,11,176,180,40,129,1,0,216,93,133,161,68,56,6,128,3,244,6,23,97,104,81,1,0,216,93,133,161,68,35,70,32,27,11,240,14,192,5,225,10,32,32,27,11,224,0,0,0,97,104,81,12,0,0,
0,12,48,128,108,46,194,208,204,0,20,2,6,83,160,16,39,0,208,208,0,224,24,16,3,184,6,4,0,80,202,1,192,48,48,2,33,148,2,14,33,148,3,0,0,0,3,13,16,218,1,192,48,48,11,161,116,56,128,66,162,25,64,48,
0,0,0,48,209,12,160,28,3,2,0,46,1,129,128,20,50,128,24,0,0,0,24,118,30,64,56,6,6,0,238,1,129,0,85,15,160,16,168,134,80,12,0,0,0,12,52,67,40,3,13,96,0,0,0,97,216,101,2,12,97,166,29,134,
80,32,32,27,13,112,12,8,0,161,148,4,3,97,172,0,0,0,12,59,12,161,128,0,0,1,136,16,13,134,152,118,33,128,2,128,65,74,116,2,8,224,26,26,0,28,3,2,0,38,34,136,80,12,0,0,0,12,71,192,48,32,2,136,
80,6,35,192,0,0,0,196,81,10,2,1,177,27,17,68,40,96,0,0,0,98,68,3,98,54,34,137,96,0,160,16,114,157,0,131,56,6,134,128,7,0,192,128,29,192,48,32,2,137,80,14,1,216,0,243,2,37,64,56,6,6,0,68,
74,128,96,0,0,0,98,98,37,64,56,6,4,0,88,0,0,0,24,158,37,64,48,0,0,0,49,51,19,196,168,16,99,19,49,60,74,129,1,0,216,153,137,226,84,56,6,128,4,64,136,6,196,204,79,18,161,128,0,0,1,138,16,13,
137,152,158,41,128,2,128,66,74,116,2,16,224,26,26,0,28,3,2,0,38,42,138,80,12,0,0,0,12,87,192,48,32,2,138,80,6,43,192,0,0,0,197,81,74,2,1,177,91,21,69,40,112,13,0,7,232,32,27,21,177,84,82,134,
0,0,0,6,44,64,54,43,98,168,182,0,10,1,11,41,208,8,83,128,104,104,0,112,12,8,1,220,3,2,0,40,181,0,224,24,24,1,17,106,1,128,0,0,1,139,200,181,0,224,24,16,1,96,0,0,0,99,8,197,0,192,0,0,
0,197,204,97,25,32,65,140,93,192,48,32,2,140,208,6,46,131,163,68,1,139,161,84,106,128,49,116,46,139,80,6,46,192,0,0,0,198,17,106,4,40,98,230,48,139,80,32,32,27,23,49,132,90,135,0,208,0,136,17,0,216,185,140,
34,212,48,0,0,0,49,178,1,177,115,24,70,240,0,80,8,105,78,128,67,12,112,49,203,29,70,232,49,194,1,177,203,29,0,16,0,80,8,121,78,128,67,140,118,128,104,4,128,81,228,0,20,2,34,83,160,17,7,0,208,208,0,224,
24,24,1,112,12,8,0,163,196,3,128,96,64,14,35,196,3,128,118,0,60,192,143,16,12,0,0,0,12,122,71,136,7,0,192,128,11,0,0,0,2,1,71,136,6,0,0,0,6,61,64,40,241,1,0,216,245,0,163,196,48,0,0,0,
49,242,1,177,234,1,71,240,0,80,8,153,78,128,68,156,3,67,64,1,144,25,6,63,64,64,54,64,100,24,253,12,0,0,0,12,132,128,108,128,200,32,4,0,20,2,42,83,160,17,66,1,32,26,1,32,16,1,0,5,0,139,148,232,
4,88,128,72,6,128,72,4,0,64,1,64,35,37,58,1,24,32,18,1,160,18,1,0,16,0,80,8,217,78,128,70,136,4,128,104,4,128,82,36,0,20,2,58,83,160,17,199,0,208,208,0,224,24,16,1,112,14,192,6,252,144,208,3,
0,0,0,3,34,200,104,6,0,0,0,6,70,100,89,13,14,1,160,0,245,67,128,96,96,5,192,48,32,2,144,208,14,1,129,0,56,144,208,12,0,0,0,12,140,72,104,96,0,0,0,100,113,145,137,13,6,71,25,27,0,0,0,3,
34,200,104,112,13,13,0,16,13,145,153,22,67,67,0,0,0,3,35,160,27,35,50,40,1,0,5,0,143,148,232,4,120,128,72,6,128,72,5,36,64,1,64,36,37,58,1,32,112,13,13,0,14,1,129,0,19,36,201,8,96,0,0,0,
100,160,100,153,33,6,74,48,0,0,0,50,95,0,192,128,10,72,65,146,134,75,192,0,0,0,201,50,66,12,148,128,108,150,201,50,100,0,20,2,70,83,160,18,39,0,208,208,0,100,222,1,129,0,20,152,134,0,0,0,6,78,25,52,
147,16,100,225,147,112,0,0,0,32,20,152,131,39,32,27,38,160,20,159,0,5,0,146,148,232,4,145,192,52,52,0,25,65,148,100,244,4,3,101,6,81,147,208,192,0,0,0,202,72,6,202,12,163,41,192,1,64,37,37,58,1,40,112,
13,0,8,129,14,1,129,0,59,128,96,64,5,41,160,24,0,0,0,25,80,148,208,6,84,192,0,0,0,202,178,154,2,1,178,163,42,202,104,96,0,0,0,64,36,3,101,70,85,0,32,0,160,20,178,157,0,165,16,9,0,208,9,0,
128,8,0,40,5,52,167,64,41,134,86,64,52,2,64,32,2,0,10,1,79,41,208,10,113,149,208,13,0,144,10,88,128,2,128,85,74,116,2,168,224,26,0,13,224,112,12,8,0,184,7,96,3,214,37,132,0,192,0,0,0,203,50,194,
1,128,0,0,1,150,153,102,88,64,64,54,90,101,153,97,12,0,0,0,8,4,128,108,180,203,50,220,0,20,2,174,83,160,21,103,0,208,0,111,3,128,96,64,4,203,146,218,1,128,0,0,1,0,153,114,91,64,64,52,2,101,201,109,
12,0,0,0,8,4,128,104,4,203,146,236,0,20,2,178,83,160,21,135,0,208,0,111,4,3,64,38,94,151,80,192,0,0,0,128,72,6,128,76,188,0,64,1,64,43,101,58,1,90,112,13,0,6,240,64,52,2,64,32,1,12,0,0,
0,8,4,128,104,4,128,82,252,0,20,2,186,83,160,21,199,0,208,0,111,4,3,64,36,2,151,208,192,0,0,0,128,72,6,128,72,4,0,64,1,64,43,229,58,1,94,51,2,1,160,19,48,204,80,0,80,11,9,78,128,88,28,3,
64,1,188,14,1,129,0,19,49,204,72,6,0,0,0,6,100,224,24,16,1,76,72,3,50,96,0,0,0,102,57,137,1,0,248,6,4,0,76,199,49,32,32,30,0,0,0,6,100,102,57,137,12,0,0,0,8,4,128,108,200,204,115,44,
0,20,2,198,83,160,22,39,0,208,0,111,3,128,96,64,4,204,211,42,1,128,0,0,1,153,217,154,101,64,64,54,103,102,105,149,12,0,0,0,8,4,128,108,206,204,192,4,0,20,2,202,83,160,22,67,52,32,26,1,32,20,211,0,
5,0,179,148,232,5,153,192,52,0,27,193,0,208,9,0,166,148,48,0,0,0,32,18,1,160,18,1,77,80,0,80,11,73,78,128,90,12,214,128,108,216,205,160,4,0,20,2,222,83,160,22,227,55,32,26,1,51,124,225,0,5,0,184,
148,232,5,193,192,52,0,27,192,224,24,16,1,51,140,224,128,96,0,0,0,103,38,113,156,16,16,13,156,153,198,112,67,0,0,0,2,1,32,27,57,51,136,1,0,5,0,185,148,232,5,200,128,72,6,128,72,5,57,192,1,64,46,165,
58,1,116,112,13,0,6,240,56,6,4,0,76,233,57,160,24,0,0,0,25,213,157,39,52,4,3,103,86,116,156,208,192,0,0,0,128,72,6,206,172,233,59,64,1,64,47,37,58,1,120,51,186,1,160,19,60,0,16,0,80,11,233,78,
128,95,28,3,64,1,188,16,13,158,89,232,0,67,0,0,0,2,1,32,27,60,179,212,247,0,5,0,194,148,232,6,17,192,52,52,0,56,6,4,0,76,249,61,160,24,0,0,0,25,245,159,39,180,4,3,103,214,124,158,208,192,0,0,
0,207,200,6,207,172,248,0,64,1,64,48,229,58,1,134,112,13,13,0,16,13,159,218,0,0,67,0,0,0,2,1,32,27,63,180,5,3,0,5,0,196,148,232,6,33,192,52,52,0,56,6,4,0,77,5,64,160,32,24,208,84,10,2,
1,224,0,0,0,64,38,130,160,80,192,0,0,0,208,104,6,128,77,4,0,64,1,64,49,101,58,1,138,112,13,13,0,4,2,64,32,1,12,0,0,0,8,4,32,18,1,0,8,32,18,1,160,18,1,0,16,0,80,12,105,78,128,99,
13,8,128,109,10,208,212,60,0,20,3,30,83,160,24,231,0,208,208,0,224,24,16,1,52,69,14,128,96,0,0,0,64,38,136,161,208,16,13,0,154,34,135,67,0,0,0,3,68,160,26,1,52,64,1,0,5,1,83,148,232,10,152,128,
72,6,128,72,5,69,64,1,68,95,229,58,34,254,32,18,1,160,18,1,0,16,0,81,77,105,78,138,107,8,4,128,104,4,128,64,4,0,20,87,14,83,162,184,98,1,32,26,1,32,19,65,0,6,0,12,180,240,0,97,192,52,52,0,
56,6,180,176,24,3,192,1,226,156,3,2,0,38,129,64,33,192,104,20,2,47,193,160,80,12,0,0,0,13,22,52,10,0,209,152,0,0,0,26,53,160,83,0,0,0,3,71,3,71,180,107,64,167,0,208,208,1,0,197,163,104,214,129,
76,0,0,0,11,66,128,98,209,180,107,64,162,208,160,30,0,0,0,5,162,90,54,141,104,20,90,31,1,52,0,8,6,180,75,70,209,166,12,0,24,0,62,211,192,1,226,97,112,12,72,65,154,0,0,0,179,128,99,67,12,224,24,216,
195,12,21,19,8,48,0,0,0,45,48,96,168,152,64,180,216,0,0,0,26,64,193,81,48,176,0,0,0,38,24,180,205,32,96,168,152,73,135,128,0,0,1,49,22,153,164,8,152,0,48,0,133,167,128,4,14,1,137,136,6,0,240,0,
88,137,141,128,60,0,6,96,15,0,1,132,74,128,152,216,0,0,0,26,68,34,84,192,0,0,0,145,130,99,52,136,68,168,145,152,0,0,0,18,41,49,154,68,34,84,72,196,138,76,102,145,192,0,0,0,128,84,148,0,24,0,122,211,
192,3,199,128,148,0,3,128,104,0,46,78,1,160,1,16,39,0,208,0,139,179,128,104,104,0,72,168,128,96,4,138,136,6,96,0,0,0,77,44,0,0,0,11,78,18,42,32,30,0,0,0,4,146,77,37,167,9,21,16,13,36,184,6,
134,128,11,79,128,0,0,1,164,201,21,16,13,36,176,0,0,0,38,146,211,180,153,41,0,6,0,33,180,240,1,9,224,36,0,0,73,84,224,90,134,148,37,20,64,52,149,78,5,168,105,67,166,0,12,0,89,105,224,2,195,128,104,0,
61,83,192,71,0,1,192,51,163,130,224,25,209,193,112,12,232,224,142,149,3,0,0,0,2,117,129,210,160,52,174,0,0,0,5,173,14,149,1,58,214,183,0,0,0,3,75,29,42,71,222,13,46,211,28,3,176,1,56,58,84,4,235,90,
220,0,0,0,13,44,116,169,128,0,0,1,58,132,235,90,214,150,58,84,224,26,0,15,84,64,52,235,90,214,150,58,84,192,0,0,0,211,40,6,157,107,90,210,192,4,0,24,0,182,211,192,5,163,77,32,26,1,32,18,1,0,16,0,
96,3,59,79,0,25,136,4,128,104,4,128,72,4,0,64,1,128,13,45,60,0,104,32,23,128,140,0,4,3,105,182,156,64,32,1,78,1,160,0,222,30,2,56,0,16,13,166,218,113,0,128,5,48,0,0,0,32,18,1,180,219,78,32,
17,223,0,6,0,57,180,240,1,200,158,30,2,0,0,4,241,91,110,1,145,144,48,239,81,60,4,241,91,108,0,0,0,13,58,119,168,158,8,6,158,43,108,211,168,68,0,24,0,246,211,192,7,167,0,208,208,0,224,24,16,1,96,15,
0,2,140,1,224,0,112,66,20,12,0,0,0,10,34,8,66,156,3,64,2,32,67,128,96,64,4,8,66,152,0,0,0,20,60,1,8,83,128,104,0,63,64,192,0,0,0,162,32,132,41,128,0,0,1,67,197,17,4,33,78,1,161,160,
0,162,36,72,16,133,48,0,0,0,40,121,192,48,32,2,4,33,69,15,48,0,0,0,40,136,83,202,112,13,0,7,238,13,62,96,0,0,0,106,4,33,76,0,0,0,13,66,112,12,8,0,140,1,224,0,176,16,133,20,60,192,0,0,
0,162,32,132,40,161,226,136,152,0,0,0,26,129,8,81,67,252,20,0,0,10,34,96,15,0,3,130,16,162,135,138,34,96,0,0,0,106,4,33,69,15,240,16,0,0,128,106,34,53,2,16,162,135,160,26,136,224,0,0,0,64,38,160,
0,32,0,192,8,22,158,0,64,16,11,0,0,0,2,1,32,19,81,53,27,121,0,6,0,65,180,240,2,9,192,52,180,128,240,16,0,0,112,12,108,96,56,7,96,3,231,56,6,4,0,77,226,129,128,0,0,1,111,129,188,83,0,0,
0,2,224,11,124,13,226,156,3,75,72,3,128,99,99,0,96,0,0,0,106,70,241,76,0,0,0,11,128,3,82,55,138,46,1,128,0,0,1,111,134,164,111,20,224,26,90,64,28,3,27,24,8,245,134,165,111,20,3,0,0,0,2,222,
181,35,120,160,96,0,0,0,91,229,189,106,70,241,76,0,0,0,11,128,45,242,222,181,35,120,162,224,32,26,223,112,14,192,7,206,53,35,120,162,224,32,26,223,96,0,0,0,91,214,164,113,160,0,192,8,86,158,0,66,56,6,150,144,
8,7,192,49,177,128,92,150,166,113,148,16,15,0,0,0,2,228,46,75,83,56,202,96,0,0,0,92,116,3,92,133,201,106,103,66,0,12,0,141,105,224,4,97,116,197,209,93,38,167,116,20,93,52,3,93,21,210,106,122,162,0,12,0,
161,105,224,5,3,128,104,0,61,80,224,24,16,1,112,12,8,0,184,6,4,0,75,98,129,128,0,0,1,91,129,108,80,26,166,14,22,197,1,91,176,0,0,0,47,96,182,41,30,104,53,83,85,139,98,152,0,0,0,21,180,86,229,236,
42,197,56,6,134,128,2,183,47,102,0,0,0,6,173,91,20,224,26,0,15,84,21,185,123,26,181,108,83,0,0,0,2,182,138,220,189,141,90,182,40,213,200,6,173,203,216,213,181,124,0,24,1,70,211,192,10,35,88,11,230,214,45,100,
246,168,191,40,6,190,107,228,214,85,156,0,24,1,74,211,192,10,67,90,28,3,2,0,38,181,107,106,205,70,180,64,49,173,90,218,179,81,173,16,15,0,0,0,2,1,53,174,0,240,0,2,179,81,173,16,13,0,154,215,0,0,0,3,
91,64,240,0,96,5,123,79,0,43,156,3,64,1,114,28,3,2,0,38,8,192,30,0,0,64,234,8,6,48,65,3,168,32,30,0,0,0,4,2,96,130,7,83,0,0,0,2,1,32,26,1,48,70,0,0,0,4,2,0,32,0,192,12,
22,158,0,96,16,9,0,208,9,0,144,8,0,128,3,0,84,218,120,2,164,107,115,128,96,64,4,215,13,114,0,40,214,232,6,53,195,92,128,10,53,186,1,224,0,0,0,64,38,184,107,144,2,0,12,1,199,105,224,14,49,0,144,13,
0,144,9,0,128,8,0,48,8,69,167,128,66,4,2,64,52,2,64,36,2,0,32,0,192,41,118,158,1,75,16,11,0,0,0,2,1,32,18,1,32,16,1,0,6,1,86,180,240,10,176,128,94,2,0,0,16,13,0,144,9,0,128,8,
0,48,138,29,167,132,80,196,2,64,52,2,64,36,2,104,32,0,224,1,154,159,0,12,56,6,134,128,7,0,214,150,3,0,120,0,53,7,0,192,128,11,128,118,0,39,141,3,0,6,0,0,0,4,2,104,24,2,46,129,174,154,6,0,
192,0,0,0,215,98,1,52,12,0,215,144,119,0,192,128,9,160,96,12,1,224,0,212,24,0,0,0,26,244,104,24,3,0,0,0,3,95,52,104,208,48,2,209,180,110,0,0,0,4,2,104,24,16,12,107,246,141,64,38,129,140,0,0,
0,11,66,128,99,96,52,106,1,52,12,45,10,1,224,0,0,0,90,37,163,104,212,2,104,24,224,26,0,17,14,120,9,160,0,64,53,162,108,22,141,64,38,129,140,0,0,0,11,66,128,107,68,180,109,26,128,70,12,0,28,0,63,83,
224,1,226,97,112,12,72,65,154,0,0,0,177,105,184,6,54,48,206,1,141,140,48,193,97,48,129,105,176,0,0,0,52,128,96,176,152,64,180,205,33,128,0,0,1,176,140,22,19,11,0,0,0,2,97,139,76,210,13,132,96,176,152,73,
135,128,0,0,1,49,22,153,164,27,8,145,128,3,128,15,106,124,0,120,240,18,128,0,128,105,36,154,75,78,210,109,134,74,64,1,192,8,117,62,0,66,120,9,0,0,64,52,149,78,5,168,105,70,196,58,96,0,224,5,154,159,0,44,
56,6,128,2,228,240,17,192,0,39,90,214,180,179,98,157,44,96,0,0,0,78,161,58,214,181,165,155,20,233,97,58,144,13,58,214,181,165,155,20,239,128,3,128,28,234,124,0,228,79,15,1,0,0,2,120,173,179,78,182,49,222,194,120,
32,26,120,173,179,78,182,51,121,0,7,0,65,212,248,2,8,184,7,0,198,198,3,128,118,0,62,113,169,27,29,188,97,112,12,0,0,0,11,124,53,35,99,183,140,46,2,1,173,240,212,141,142,222,48,184,8,6,183,216,0,0,0,22,
245,169,27,29,198,128,3,128,33,106,124,1,8,92,116,3,92,142,1,216,0,245,134,166,64,39,25,133,199,64,53,200,192,0,0,0,185,45,76,128,78,132,0,28,1,27,83,224,8,194,233,160,26,232,174,147,83,160,21,147,0,7,0,79,
212,248,2,121,192,52,0,34,244,56,6,4,0,92,3,2,0,44,1,224,0,6,0,240,0,25,100,49,34,152,0,44,134,48,0,0,0,54,80,1,100,48,217,65,128,0,0,1,178,194,200,97,178,140,0,0,0,13,152,217,97,100,48,217,
72,6,217,141,150,22,67,13,148,128,109,152,217,102,0,0,0,6,205,178,24,108,164,3,108,198,203,192,0,0,0,217,205,154,182,64,1,192,20,53,62,0,160,112,13,0,5,200,112,12,12,1,156,3,2,0,119,0,192,128,11,128,118,0,
60,193,108,96,48,0,0,0,54,120,11,99,1,192,48,32,10,131,0,0,0,3,104,45,140,6,0,0,0,5,110,6,208,91,24,14,1,129,0,20,8,224,24,16,1,45,140,0,24,0,0,0,27,65,108,96,48,0,0,0,43,118,0,0,
0,5,236,27,66,209,96,56,6,6,2,109,192,48,48,14,156,3,3,0,233,192,48,32,11,173,38,3,128,96,64,39,208,225,192,48,32,15,194,216,192,96,0,0,0,86,236,0,0,0,11,217,128,0,0,1,171,69,177,128,109,62,1,129,
0,19,86,240,14,192,7,152,45,140,2,183,96,0,0,0,94,198,173,22,198,1,91,151,177,171,120,6,4,0,75,99,0,173,203,216,213,184,0,0,0,27,65,108,99,0,0,0,2,182,156,3,3,0,103,0,192,192,25,192,48,32,7,112,
12,8,0,150,198,21,180,192,0,0,0,173,192,45,140,43,104,173,198,0,0,0,6,173,22,198,21,180,86,236,0,0,0,11,216,213,162,216,194,182,138,220,189,141,91,128,0,0,1,180,22,198,56,6,128,2,228,64,53,110,94,198,173,109,
5,177,140,0,0,0,10,218,128,106,220,189,141,90,218,21,156,0,28,1,75,83,224,10,67,90,32,26,1,53,171,91,32,21,169,0,7,0,88,212,248,2,193,192,52,0,23,32,218,173,173,128,60,0,10,56,7,96,2,121,106,48,13,170,
218,198,0,0,0,6,215,181,24,16,13,181,91,88,109,123,81,140,0,0,0,8,4,128,109,170,218,216,0,0,0,27,97,181,224,152,0,56,2,254,167,192,23,198,10,64,54,11,96,198,217,109,160,2,0,14,1,147,169,240,12,145,0,144,
13,0,144,9,0,144,8,0,128,3,128,114,234,124,3,148,64,36,3,64,38,219,64,36,2,0,32,0,224,29,90,159,0,234,27,113,0,219,117,183,155,125,184,0,8,0,56,7,126,167,192,59,196,2,64,52,2,64,36,2,64,32,2,0,
14,1,227,169,240,15,17,184,80,13,0,155,139,128,118,0,61,97,0,128,6,27,133,0,208,9,184,176,0,0,0,32,18,1,92,112,0,112,15,93,79,128,122,156,3,67,64,1,185,56,6,20,16,238,1,129,0,23,0,194,130,10,227,96,
64,54,228,2,227,96,64,54,228,48,0,0,0,55,41,113,176,32,27,114,96,0,0,0,110,102,229,46,54,4,3,224,24,16,1,112,12,40,32,155,151,0,0,0,3,115,220,108,8,7,128,0,0,1,185,6,229,110,123,141,129,0,219,147,
0,0,0,3,115,55,43,115,220,108,96,0,0,0,110,129,185,56,6,20,16,77,202,220,247,27,13,208,128,109,200,112,12,12,1,141,207,113,176,221,8,6,220,134,0,0,0,6,229,110,123,141,134,232,64,54,228,192,0,0,0,220,205,203,
192,48,160,130,184,216,110,132,3,110,70,230,110,92,0,0,0,13,206,93,64,1,192,62,245,62,1,246,37,222,0,0,0,4,188,110,150,234,110,182,236,104,32,1,0,1,158,164,0,6,28,3,67,64,15,1,0,0,7,0,214,150,3,0,
120,0,53,195,70,183,111,0,192,128,9,160,112,12,0,0,0,13,220,209,168,4,52,14,1,128,60,0,26,179,128,96,64,5,192,59,0,19,206,1,216,0,243,6,129,192,3,0,0,0,2,1,13,3,128,2,1,96,0,0,0,64,38,129,
192,48,0,0,0,45,24,128,72,4,208,56,3,119,224,0,0,0,104,212,2,64,38,129,193,0,197,163,104,212,2,64,38,129,204,0,0,0,11,66,128,98,209,180,106,1,32,19,64,226,208,160,30,0,0,0,5,162,90,54,141,64,36,2,
104,28,224,26,0,17,14,120,9,160,0,22,137,188,26,53,0,144,9,160,112,64,53,162,90,54,141,64,36,2,104,28,192,0,0,0,180,40,6,180,75,70,209,168,4,128,70,12,0,32,0,63,212,128,0,241,48,184,6,36,32,205,0,0,
0,88,180,205,33,192,49,177,134,55,137,130,226,97,2,211,52,134,0,0,0,6,194,111,19,5,196,194,192,0,0,0,152,98,211,52,131,97,55,137,130,226,97,38,30,0,0,0,4,196,90,102,144,108,38,241,36,96,1,0,3,222,164,0,
15,30,2,80,0,16,13,36,147,73,105,218,77,176,219,200,148,128,4,0,16,250,144,0,66,120,9,0,0,64,52,149,78,5,168,105,70,196,64,35,166,0,16,0,89,234,64,1,97,128,0,0,1,58,188,4,112,0,32,26,117,173,107,75,
54,42,1,29,240,0,128,3,159,82,0,14,68,240,240,16,0,0,128,105,226,182,205,58,216,205,230,222,64,2,0,16,125,72,0,65,23,1,0,214,249,111,90,145,177,219,210,200,128,4,0,39,250,144,0,158,112,13,0,7,170,28,3,2,
0,46,1,129,0,22,0,240,0,3,0,120,0,12,192,30,0,5,22,67,128,96,0,0,0,108,176,44,135,3,0,0,0,3,102,112,12,12,0,0,178,28,6,204,192,0,0,0,217,96,89,14,16,99,102,112,12,12,0,0,178,28,32,32,
27,102,0,89,14,8,6,217,152,0,0,0,27,44,11,33,193,0,219,49,178,195,0,0,0,3,122,217,14,8,6,217,141,150,96,0,0,0,108,214,245,178,28,192,0,0,0,217,72,6,217,141,150,54,107,122,217,14,54,82,1,182,99,101,
224,0,0,0,108,230,205,111,85,178,0,16,0,161,234,64,2,128,173,168,6,173,203,216,213,173,160,128,86,164,0,32,1,99,212,128,5,129,0,144,13,181,91,89,182,27,93,0,128,8,0,64,9,207,169,0,39,34,1,32,26,1,32,19,
123,32,18,1,94,240,0,144,0,207,82,64,3,14,1,160,1,16,231,128,154,0,4,3,90,38,248,104,212,2,64,38,129,204,0,0,0,11,66,128,107,68,180,109,26,128,72,5,124,192,2,64,3,253,73,0,15,19,11,128,98,66,12,208,
0,0,5,139,76,210,28,3,27,24,99,120,152,46,38,16,45,51,72,96,0,0,0,108,38,241,48,92,76,44,0,0,0,9,134,45,51,72,54,19,120,152,46,38,18,97,224,0,0,0,76,69,166,105,6,194,111,27,234,0,18,0,51,234,
72,0,201,224,36,0,1,0,248,6,128,4,64,141,246,223,152,3,192,0,12,1,224,0,3,126,223,78,32,24,223,109,249,128,0,0,1,191,134,253,190,156,64,60,0,0,0,13,254,223,109,248,223,195,126,223,78,32,27,127,183,219,126,55,
246,0,0,0,7,0,111,220,6,0,18,0,61,234,72,0,241,224,37,0,1,0,210,73,52,150,157,164,219,13,188,176,40,0,72,1,15,169,32,4,39,128,144,0,4,3,73,84,224,90,134,148,108,68,2,58,96,1,32,5,158,164,128,22,
24,0,0,0,19,171,192,71,0,2,1,167,90,214,180,179,98,160,17,223,0,9,0,57,245,36,0,228,79,15,1,0,0,8,6,158,43,108,211,173,140,222,109,228,0,36,1,7,212,144,4,17,112,16,13,111,150,245,169,27,29,189,48,56,
0,72,2,127,169,32,9,227,130,13,152,217,109,156,217,173,235,100,56,217,72,6,217,141,150,217,205,154,222,184,44,0,36,3,155,212,144,14,97,0,144,13,0,144,9,0,144,9,0,176,104,0,72,7,175,169,32,30,163,116,32,27,114,55,
51,114,184,59,132,23,80,0,144,15,191,82,64,62,196,187,192,0,0,0,151,141,210,221,77,214,221,142,19,133,64,2,68,94,125,73,17,121,16,9,194,208,9,195,16,9,0,144,11,13,128,5,0,6,122,148,0,24,112,13,0,8,135,60,
4,0,0,32,26,209,45,27,70,160,18,1,52,14,96,0,0,0,90,20,3,90,37,163,104,212,2,64,38,129,197,161,240,19,64,0,128,107,68,180,109,26,128,72,5,135,64,2,128,3,253,74,0,15,19,11,128,98,66,12,208,0,0,5,
139,76,210,13,133,192,49,177,134,24,46,38,16,45,51,72,54,22,0,0,0,6,241,48,92,76,44,0,0,0,9,134,45,51,72,54,19,120,152,46,38,18,97,224,0,0,0,76,69,166,105,6,194,111,27,234,0,20,0,51,234,80,0,201,
224,36,0,1,0,219,253,190,219,241,191,156,1,191,112,248,0,80,0,247,169,64,3,199,128,148,0,4,3,73,36,210,90,118,147,108,54,242,59,224,1,64,7,62,165,0,28,152,0,0,0,19,195,192,64,0,2,1,167,138,219,52,235,99,
55,155,65,0,11,0,12,245,44,0,48,90,31,1,52,0,8,6,180,75,70,209,168,4,128,88,132,0,44,0,63,212,176,0,241,48,176,0,0,0,38,30,128,0,0,44,90,102,144,108,38,241,48,92,76,36,195,192,0,0,0,152,139,76,
210,13,132,222,56,140,0,44,0,123,212,176,1,227,192,74,0,2,1,164,146,105,45,63,0,208,208,1,176,219,200,145,113,0,210,73,52,150,159,0,0,0,3,73,182,27,121,98,80,0,176,2,207,82,192,11,12,0,0,0,9,213,224,35,
128,1,0,211,173,107,90,89,177,80,11,19,128,5,128,122,250,150,1,234,55,71,128,128,0,4,3,110,70,230,110,86,231,112,130,234,0,22,1,247,234,88,7,216,151,120,0,0,0,18,241,186,91,169,186,219,177,194,113,72,0,96,0,103,
169,128,1,130,208,248,9,160,0,64,53,162,113,86,141,64,36,2,197,160,1,128,1,254,166,0,7,137,133,192,49,33,6,104,0,0,2,197,166,105,6,194,111,19,5,196,194,192,0,0,0,152,120,0,0,0,19,17,105,154,65,176,155,196,
145,128,6,0,15,122,152,0,60,120,9,64,0,64,52,146,77,37,167,105,54,195,111,44,94,0,24,34,187,234,96,138,233,128,0,0,1,0,156,97,198,92,105,198,220,113,0,177,216,0,104,0,103,169,160,1,135,0,208,0,136,115,192,77,
0,2,1,173,18,209,180,106,1,32,19,64,230,0,0,0,5,161,64,53,162,90,54,141,64,36,2,199,160,1,160,1,254,166,128,7,137,133,192,49,33,6,104,0,0,2,197,166,105,6,194,111,19,5,196,194,192,0,0,0,152,120,0,0,
0,19,17,105,154,65,176,155,196,145,128,6,128,15,122,154,0,60,120,9,64,0,64,52,146,77,37,167,105,54,195,111,43,34,0,26,0,159,234,104,2,121,128,0,0,1,178,188,4,0,0,32,27,102,54,91,103,54,107,122,227,240,0,208,
15,95,83,64,61,70,232,64,54,228,110,102,229,110,119,8,46,160,1,160,31,126,166,128,125,137,119,128,0,0,1,47,27,165,186,155,173,187,28,39,32,128,7,0,6,122,156,0,24,112,13,0,8,135,60,4,208,0,32,26,209,57,11,70,
160,18,1,52,14,96,0,0,0,90,20,3,90,37,163,104,212,2,64,44,138,0,28,0,31,234,112,0,120,152,92,3,18,16,102,128,0,0,44,90,102,144,108,38,241,48,92,76,44,0,0,0,9,135,128,0,0,1,49,22,153,164,27,9,
188,114,56,0,112,0,247,169,192,3,199,128,148,0,4,3,73,36,210,90,118,147,108,54,242,37,32,1,192,4,62,167,0,16,158,2,64,0,16,13,37,83,129,106,26,81,177,16,11,36,128,7,128,7,250,158,0,30,96,0,0,0,76,46,
1,137,8,51,64,0,0,22,45,51,72,54,19,120,152,46,38,22,0,0,0,4,195,192,0,0,0,152,139,76,210,13,132,222,37,212,0,60,3,239,212,240,15,177,46,210,241,186,91,169,186,219,177,194,90,8,0,128,0,103,171,0,0,193,
104,124,4,208,0,32,26,209,45,27,70,160,18,1,100,176,1,0,0,255,86,0,1,226,97,112,12,72,65,154,0,0,0,177,105,154,65,176,155,196,193,113,48,176,0,0,0,38,30,0,0,0,4,196,90,102,144,108,38,241,48,96,2,32,
1,254,172,64,3,196,194,76,52,196,90,102,144,108,38,241,36,96,2,32,3,222,172,64,7,143,1,40,0,8,6,146,73,164,180,237,38,216,109,228,208,64,4,128,3,61,89,0,6,24,0,0,0,22,135,192,77,0,2,1,173,18,209,180,
106,1,32,17,131,0,18,0,15,245,100,0,30,38,22,0,0,0,4,195,76,69,166,105,6,194,111,19,6,0,38,0,31,234,204,0,60,76,36,195,76,69,166,105,6,194,111,28,154,0,58,0,61,234,244,0,120,240,18,128,0,128,105,36,
154,75,78,210,109,134,222,71,13,0,0,0,5,211,128,5,102,0,0,0,4,229,240,63,192,64,228,248,3,168,1,224,6,157,0,0,0,9,211,128,4,7,129,254,4,3,0,120,0,12,224,26,0,15,208,52,204,114,112,202,40,0,0,0,
106,150,0,44,120,31,224,96,114,120,176,50,154,0,0,0,35,167,0,8,15,3,252,16,4,25,30,169,149,24,228,225,149,208,0,0,1,77,40,0,104,240,63,193,64,229,135,13,0,0,0,25,211,128,5,102,0,0,0,4,229,240,63,193,
128,228,248,3,192,7,189,128,0,0,14,154,0,0,0,61,167,128,11,14,1,160,0,245,79,3,252,28,14,79,192,59,0,30,97,192,59,0,30,97,192,59,0,30,96,105,208,0,0,2,29,56,0,64,120,31,225,0,48,7,128,1,71,0,
208,0,92,134,153,142,78,6,157,0,0,0,37,158,7,248,72,28,158,38,24,0,0,0,19,116,225,160,0,0,5,58,112,0,172,224,26,0,13,25,224,127,133,0,192,29,64,7,3,132,193,201,195,134,128,0,0,22,204,0,0,0,9,203,
224,127,133,129,201,240,7,128,15,126,51,51,52,28,52,0,0,0,214,39,47,129,254,26,7,39,189,242,102,102,104,112,208,0,0,3,153,192,52,0,31,161,224,127,135,0,192,29,64,3,14,19,8,80,28,38,16,28,156,56,104,0,0,1,
236,145,2,120,31,225,224,48,7,128,0,7,9,131,147,135,13,0,0,0,66,83,160,5,102,0,0,0,4,229,240,63,196,0,228,248,3,168,0,102,0,240,0,0,225,160,0,0,8,186,112,0,172,78,95,3,252,68,14,79,128,0,0,1,
203,76,170,0,0,0,147,167,0,5,207,3,252,72,14,79,192,52,0,27,195,0,120,0,20,28,52,0,0,1,55,78,0,21,152,0,0,0,19,151,192,255,19,3,147,222,250,0,0,0,203,168,0,0,2,142,156,0,32,60,15,241,64,24,
3,192,0,103,0,208,0,126,225,166,99,147,224,0,0,0,77,140,0,0,0,9,186,105,208,0,0,5,89,224,127,138,129,201,240,7,128,1,71,0,208,0,138,96,233,160,0,0,11,106,124,0,176,192,0,0,0,157,94,7,248,176,28,159,
128,118,0,60,195,128,118,0,60,192,224,29,128,15,48,29,40,0,0,2,234,150,0,2,112,13,0,8,129,60,15,241,112,57,57,195,64,0,0,24,116,224,1,89,128,0,0,1,57,124,15,241,128,57,62,0,234,0,152,128,101,80,0,0,
6,93,56,0,46,120,31,227,32,56,6,128,4,64,152,3,192,0,224,101,25,6,1,148,100,7,39,3,134,128,0,0,52,233,192,2,179,0,0,0,2,114,248,31,227,64,114,124,0,0,0,14,94,116,208,0,0,6,237,60,0,88,112,13,
0,7,170,120,31,227,96,114,126,1,216,0,158,68,242,39,135,13,0,0,0,113,211,128,5,100,104,207,3,252,112,6,0,234,0,24,112,152,65,129,194,97,10,3,132,194,3,147,134,157,0,0,0,117,211,128,4,7,129,254,58,7,39,192,
30,0,5,156,3,64,2,32,67,134,128,0,0,60,233,192,2,179,0,0,0,2,114,248,31,227,192,114,124,1,224,3,222,230,102,102,135,77,0,0,0,126,83,160,5,135,0,208,0,138,99,192,255,31,3,147,240,14,192,6,200,141,144,71,
208,0,0,8,21,44,0,116,240,63,200,0,228,248,0,0,0,18,64,211,160,0,0,16,186,112,0,128,240,63,200,64,228,248,3,192,1,48,224,26,0,15,208,52,232,0,0,4,76,240,63,200,128,228,240,233,128,0,0,1,55,76,122,0,
0,1,27,167,0,5,79,3,252,140,4,104,12,1,224,0,48,199,50,12,3,28,200,14,78,25,133,0,0,0,145,211,128,4,7,129,254,72,2,12,224,26,0,13,25,152,152,228,224,105,208,0,0,9,89,224,127,146,128,135,201,16,33,166,
99,147,129,167,64,0,0,38,103,129,254,76,7,39,48,0,0,0,38,233,195,64,0,0,39,116,224,1,89,192,52,0,31,161,224,127,147,128,192,29,64,5,7,9,131,147,135,13,0,0,0,161,152,0,0,0,19,151,192,255,40,3,147,198,
128,52,232,0,0,5,46,156,0,32,60,15,242,144,57,62,0,240,0,76,48,0,0,0,38,233,195,64,0,0,42,116,224,1,89,128,0,0,1,57,124,15,242,160,57,62,0,240,1,239,179,51,51,67,78,128,0,0,86,233,192,2,3,192,
255,43,3,147,224,15,0,13,167,41,192,52,0,31,160,112,208,0,0,11,29,56,0,86,96,0,0,0,78,95,3,252,176,14,79,128,60,0,123,246,102,102,96,225,160,0,0,22,177,57,124,15,242,208,57,62,0,234,0,104,3,134,128,0,
0,92,196,229,240,63,203,128,228,242,96,1,195,64,0,0,48,98,114,248,31,230,0,114,120,191,14,202,0,0,1,139,167,0,12,132,237,240,63,204,64,228,248,3,192,0,3,134,128,0,0,100,233,192,2,179,128,104,0,68,9,224,127,153,
0,189,248,0,0,0,112,152,57,56,112,208,0,0,12,217,128,0,0,1,57,124,15,243,48,57,62,0,234,0,74,14,26,0,0,1,163,19,151,192,255,52,3,147,224,15,0,31,129,64,0,0,26,116,0,0,3,87,78,0,16,30,7,249,
168,28,159,0,120,0,29,48,0,0,0,38,233,195,64,0,0,54,116,224,1,89,128,0,0,1,204,188,15,243,96,57,62,0,234,0,60,95,84,0,0,3,127,82,64,6,79,3,252,220,14,79,192,52,0,34,4,192,30,0,5,152,3,192,
0,163,0,120,0,1,128,60,0,0,192,30,0,3,14,26,0,0,1,195,167,0,10,204,0,0,0,9,203,224,127,156,1,201,240,7,80,4,194,3,30,128,0,0,114,233,192,1,83,192,255,57,3,147,224,15,0,4,131,0,120,0,0,112,
208,0,0,14,157,56,0,86,96,0,0,0,78,95,3,252,232,14,79,128,58,128,15,135,13,0,0,0,237,137,203,224,127,157,129,201,240,7,128,15,192,73,15,219,51,58,0,0,1,225,165,0,10,30,7,249,224,12,204,72,81,153,137,1,
201,206,26,0,0,1,235,167,0,10,204,0,0,0,9,203,224,127,158,129,201,240,0,0,0,57,161,195,64,0,0,62,148,232,1,88,156,190,7,249,240,28,159,0,117,0,52,4,0,225,160,0,0,31,186,112,0,172,224,26,0,17,2,120,
31,231,224,114,124,1,224,3,240,0,0,0,12,214,128,0,0,128,233,192,2,3,192,255,64,1,128,60,0,6,112,13,0,8,166,13,51,28,156,14,26,0,0,2,11,167,0,10,204,0,0,0,9,203,224,127,160,129,201,240,7,80,2,192,
58,104,0,0,8,90,159,0,44,56,6,128,2,228,240,63,208,128,228,252,3,176,1,60,224,29,128,9,231,0,236,0,79,56,7,96,3,204,13,58,0,0,2,35,167,0,8,15,3,253,16,14,79,128,60,0,15,156,3,64,1,238,135,13,
0,0,1,21,211,128,5,103,0,208,0,104,207,3,253,20,6,0,234,0,44,56,76,28,156,56,104,0,0,8,204,192,0,0,0,156,190,7,250,48,28,159,0,120,0,247,233,153,153,166,109,64,0,0,71,116,224,1,1,224,127,163,128,192,
30,0,5,156,3,64,2,41,131,76,199,39,2,62,128,0,0,146,169,96,3,167,129,254,146,7,39,224,26,0,15,208,205,232,0,0,9,78,156,0,28,60,15,244,160,57,60,92,156,3,176,1,40,206,40,0,0,9,110,156,0,32,60,15,
244,176,24,3,192,0,103,0,208,0,125,225,166,99,147,129,195,64,0,0,76,116,224,1,89,192,52,0,34,4,240,63,211,0,96,15,0,30,254,0,0,0,56,76,32,192,225,48,128,228,225,155,64,0,0,77,116,224,0,193,224,127,166,129,
201,248,6,128,3,213,33,97,27,64,0,0,78,84,176,1,179,192,255,78,3,147,199,168,28,52,0,0,5,7,78,0,21,152,0,0,0,19,151,192,255,80,3,147,224,14,160,16,255,255,142,154,0,0,2,141,167,128,11,7,57,240,63,212,
64,228,252,3,176,1,230,0,112,208,0,0,20,157,56,0,86,39,47,129,254,164,7,39,192,29,64,0,29,52,0,0,5,59,79,0,22,9,213,224,127,169,129,201,248,7,96,2,120,71,152,95,84,0,0,5,79,82,64,6,79,3,253,80,
14,79,192,52,0,34,4,192,30,0,3,48,7,128,1,70,0,240,0,25,128,60,0,0,12,170,0,0,2,171,167,0,5,207,3,253,84,1,11,12,163,28,156,14,26,0,0,2,179,167,0,10,206,1,160,0,253,15,3,253,88,6,0,234,
0,0,225,48,114,112,199,160,0,0,43,186,112,0,84,240,63,213,192,228,248,3,192,1,224,24,3,192,0,3,78,128,0,0,176,233,192,2,3,192,255,88,3,147,195,231,0,208,0,138,96,211,160,0,0,44,179,192,255,89,3,147,195,164,
123,70,81,64,0,0,90,84,176,1,99,192,255,90,3,147,199,128,28,52,0,0,5,183,78,0,21,156,3,64,1,163,60,15,245,176,57,62,0,234,0,72,14,154,0,0,2,228,167,64,11,12,0,0,0,9,213,224,127,174,1,201,248,7,
96,3,231,56,7,96,3,231,12,170,0,0,2,235,167,0,5,207,3,253,116,7,0,208,0,104,204,1,224,0,80,101,24,228,224,70,208,0,0,23,149,44,0,108,240,63,215,128,72,191,8,210,28,156,56,104,0,0,11,238,156,0,43,48,
0,0,0,39,47,129,254,190,7,39,191,2,0,0,0,52,232,0,0,12,14,156,0,32,60,15,246,0,57,62,0,240,0,62,112,13,0,6,140,52,232,0,0,12,44,240,63,216,64,228,240,225,128,0,0,1,206,141,58,0,0,3,19,60,
15,246,32,16,249,192,52,0,23,33,166,99,147,129,159,64,0,0,99,116,224,0,225,224,127,177,129,201,248,6,128,2,228,224,29,128,17,78,28,52,0,0,6,71,78,0,21,156,3,67,64,15,3,253,144,14,79,128,58,128,18,3,132,206,
1,160,0,253,7,39,51,186,0,0,3,43,167,0,8,15,3,253,148,6,0,240,0,44,224,26,0,15,84,207,12,114,112,52,232,0,0,12,204,240,63,217,128,228,240,249,27,144,225,160,0,0,51,186,112,0,172,224,26,0,13,25,224,127,
179,128,192,29,64,0,28,38,14,78,26,116,0,0,6,135,78,0,16,30,7,251,64,12,1,224,0,124,224,26,0,15,208,52,204,114,112,52,232,0,0,13,44,240,63,218,64,228,230,0,0,0,4,221,56,104,0,0,13,78,156,0,43,48,
0,0,0,39,47,129,254,212,7,39,192,30,0,61,233,30,184,80,105,208,0,0,26,221,56,0,64,120,31,237,96,48,7,128,2,73,192,52,0,31,160,105,152,228,224,105,208,0,0,27,25,224,127,182,1,201,225,192,58,104,0,0,13,186,
159,0,44,56,6,128,2,228,240,63,219,64,228,252,3,176,1,60,137,231,0,236,0,79,56,7,96,2,120,112,208,0,0,27,157,56,0,86,96,0,0,0,78,95,3,253,184,14,79,128,58,128,14,153,237,0,0,1,189,211,128,2,231,129,
254,222,3,128,104,0,63,67,0,120,0,22,103,198,57,56,95,84,0,0,7,15,82,64,6,79,3,253,192,14,79,34,4,131,48,7,128,0,24,3,192,0,12,1,224,0,4,40,51,104,0,0,14,46,156,0,24,60,15,247,16,57,60,122,
164,56,28,52,0,0,7,39,78,0,21,152,0,0,0,19,151,192,255,114,3,147,224,14,160,8,128,13,58,0,0,3,155,167,0,8,15,3,253,204,14,79,128,60,0,18,78,1,160,0,185,12,122,0,0,3,163,167,0,5,79,3,253,208,
4,104,12,1,224,0,1,142,100,40,3,28,200,48,12,115,32,57,56,95,84,0,0,7,95,82,64,6,79,3,253,212,14,79,192,52,0,34,4,131,33,64,6,157,0,0,1,217,211,128,4,7,129,254,236,3,0,120,0,20,112,13,0,8,
141,13,51,28,156,51,250,0,0,3,187,167,0,5,207,3,253,220,14,79,192,52,0,30,185,128,60,0,11,14,26,0,0,3,195,167,0,10,204,0,0,0,14,129,224,127,188,1,201,240,7,80,2,192,56,104,0,0,15,44,78,95,3,253,
228,14,79,128,60,0,126,8,0,0,1,125,80,0,0,30,189,73,0,25,60,15,247,160,57,63,0,208,0,136,18,12,2,12,50,168,0,0,15,110,156,0,23,60,15,247,176,57,60,126,132,56,17,180,0,0,7,197,75,0,27,60,15,247,
192,57,60,109,195,42,128,0,0,250,233,192,1,115,192,255,125,3,147,224,0,0,0,76,184,144,28,52,0,0,7,231,78,0,21,156,3,64,1,163,60,15,247,224,57,62,0,234,0,58,28,52,0,0,7,246,96,0,0,0,78,95,3,253,
252,14,79,128,60,0,123,244,0,0,3,65,160,0,0,64,58,112,0,128,240,63,224,0,232,88,3,192,0,14,1,160,0,254,140,162,128,0,1,2,169,96,2,199,129,255,2,40,141,1,148,17,0,50,130,28,156,56,104,0,0,16,78,156,
0,43,48,0,0,0,39,47,129,255,4,7,39,192,29,64,7,131,134,128,0,1,6,196,229,240,63,224,192,228,242,63,195,78,128,0,1,8,233,192,2,3,192,255,132,1,128,60,0,15,156,3,64,1,234,134,153,142,78,6,157,0,0,2,
21,158,7,252,40,28,158,38,17,114,104,116,0,0,8,102,120,31,240,192,114,120,4,138,243,68,160,0,0,67,154,80,0,153,224,127,195,128,209,4,116,83,134,128,0,1,16,233,192,2,179,0,0,0,2,114,248,31,241,0,114,124,1,224,
3,221,65,137,55,135,13,0,0,2,37,137,203,224,127,196,129,201,240,7,80,2,80,105,208,0,0,34,157,56,0,64,120,31,241,64,114,124,1,224,1,180,219,48,0,0,0,38,233,167,64,0,0,139,103,129,255,22,7,70,128,112,13,0,
3,161,149,64,0,0,140,116,224,0,185,224,127,198,1,201,248,6,128,3,120,96,15,0,2,195,54,128,0,1,26,233,192,1,131,192,255,141,1,23,36,56,25,166,57,56,26,116,0,0,8,247,78,0,16,30,7,252,120,28,159,0,120,0,
29,56,6,128,3,114,26,116,0,0,9,22,120,31,242,32,114,120,146,72,129,14,26,0,0,4,147,167,0,10,204,0,0,0,9,203,224,127,201,1,201,240,7,128,15,124,51,51,52,26,116,0,0,9,55,78,0,16,30,7,252,152,28,159,
0,120,0,29,48,0,0,0,38,238,143,64,0,0,148,103,129,255,40,2,1,192,52,0,30,240,105,152,228,224,105,208,0,0,37,89,224,127,202,129,201,225,68,121,65,195,64,0,0,150,116,224,1,89,128,0,0,1,57,124,15,249,96,57,
62,0,240,1,248,8,0,0,1,195,64,0,0,151,103,0,208,0,104,207,3,254,92,6,0,234,0,40,56,76,28,156,52,232,0,0,19,14,156,0,32,60,15,249,128,24,3,192,0,163,128,104,0,68,8,105,152,228,224,118,80,0,0,38,
93,56,0,100,96,0,0,0,78,223,3,254,100,14,79,128,60,0,0,52,232,0,0,19,78,156,0,32,60,15,249,160,24,3,192,0,103,0,208,0,92,134,153,142,78,6,157,0,0,2,109,158,7,252,216,28,158,31,35,120,28,52,0,0,
9,199,78,0,21,152,0,0,0,19,151,192,255,156,3,147,224,15,0,31,131,0,0,0,26,116,0,0,9,215,78,0,16,30,7,252,232,28,159,0,120,0,109,55,140,0,0,0,9,186,105,208,0,0,39,153,224,127,207,1,201,206,1,160,
0,245,67,78,128,0,1,62,207,3,254,124,14,79,54,156,166,0,0,0,4,221,52,232,0,0,20,12,240,63,232,0,228,241,36,116,131,78,128,0,1,66,207,3,254,132,14,79,14,156,3,64,1,114,28,52,0,0,10,39,78,0,21,152,
0,0,0,19,151,192,255,162,3,147,224,0,0,0,78,67,78,128,0,1,70,233,192,2,3,192,255,163,1,128,60,0,6,112,13,0,8,129,13,51,28,156,7,74,0,0,5,34,165,128,0,156,3,64,1,114,120,31,244,128,114,115,134,128,
0,1,74,233,192,2,179,0,0,0,2,114,248,31,244,160,114,124,1,224,3,223,255,255,255,198,85,0,0,2,153,211,128,2,231,129,255,76,3,128,104,0,68,9,10,12,163,32,192,50,140,128,228,224,112,208,0,0,41,221,56,0,86,112,
13,0,7,232,120,31,244,224,48,7,80,1,97,194,96,228,225,195,64,0,0,168,102,0,0,0,4,229,240,63,234,0,228,248,3,192,7,191,192,0,0,14,26,0,0,5,75,19,151,192,255,169,3,147,222,250,170,170,172,0,40,0,0,21,
74,150,0,92,112,13,0,7,232,120,31,245,64,114,115,42,128,0,1,86,233,192,1,115,192,255,171,3,147,240,13,0,6,140,133,132,109,0,0,2,177,82,192,6,207,3,254,176,14,79,31,208,112,208,0,0,43,93,56,0,86,96,0,0,
0,116,159,3,254,180,14,79,128,58,128,2,58,104,0,0,21,210,157,0,44,56,6,128,4,83,30,7,253,112,28,159,128,118,0,60,195,128,118,0,60,195,74,160,0,0,87,154,80,166,233,224,127,215,129,201,205,58,0,0,5,131,167,0,
8,15,3,254,192,14,79,128,60,0,10,56,6,128,3,244,14,26,0,0,5,140,167,64,10,204,0,0,0,9,203,224,127,216,129,201,240,7,80,0,24,3,192,0,3,134,128,0,1,100,233,192,2,177,57,124,15,251,32,57,62,0,0,0,
7,75,52,232,0,0,22,110,156,0,32,60,15,251,48,57,62,0,240,0,40,224,26,0,15,84,211,40,0,0,22,140,240,63,237,0,66,200,185,52,211,28,156,14,26,0,0,5,171,167,0,10,204,0,0,0,9,203,224,127,218,129,201,240,
0,0,0,58,113,195,64,0,0,182,103,0,208,0,136,19,192,255,182,3,147,224,15,0,31,128,255,255,255,26,116,0,0,11,119,78,0,16,30,7,253,184,28,159,0,120,0,29,56,6,128,3,244,13,58,0,0,5,195,60,15,251,128,57,
60,40,192,0,0,0,233,231,13,0,0,2,229,211,128,5,102,0,0,0,4,229,240,63,238,64,96,14,160,3,129,194,98,114,185,56,74,80,0,0,46,149,44,0,132,240,63,238,128,112,13,0,8,135,53,2,32,192,148,34,3,147,154,141,
0,0,2,237,211,128,3,135,129,255,118,2,68,9,192,59,0,19,131,60,199,39,13,74,128,0,1,120,169,96,5,71,0,208,0,111,15,3,254,240,14,78,101,80,0,0,47,93,56,0,46,120,31,247,160,56,6,128,3,244,48,7,128,1,
65,148,99,147,129,195,64,0,0,190,116,224,1,89,128,0,0,1,57,124,15,251,224,57,62,0,234,0,10,250,160,0,0,95,250,146,0,50,120,31,247,224,114,126,1,160,1,16,38,0,240,0,24,0,105,208,0,0,48,29,56,0,64,120,
31,248,0,114,124,1,224,0,7,0,208,0,138,192,199,160,0,0,96,186,112,0,84,240,63,240,64,228,241,96,96,15,0,0,13,58,0,0,6,19,167,0,8,15,3,255,8,14,79,14,156,3,64,2,32,64,2,128,0,1,134,169,96,5,
199,0,208,0,92,158,7,254,24,28,156,225,160,0,0,98,58,112,0,172,192,0,0,0,156,190,7,254,32,28,159,0,117,0,38,6,125,0,0,3,21,211,128,3,135,129,255,138,7,39,224,26,0,17,2,112,14,192,8,185,7,74,0,0,
6,50,165,128,0,156,3,64,1,234,158,7,254,48,28,156,225,160,0,0,99,186,112,0,172,192,0,0,0,156,190,7,254,56,28,159,0,120,0,247,169,153,153,160,1,64,0,0,200,84,176,2,147,128,104,0,55,135,129,255,144,7,39,0,
48,0,32,1,131,0,0,0,3,169,234,152,0,16,0,241,192,49,177,134,106,129,128,0,0,1,213,117,108,0,8,0,200,192,30,0,0,106,193,128,0,0,1,213,245,140,0,8,0,240,117,144,3,0,2,0,66,29,107,91,192,0,128,22,
7,92,0,48,0,32,7,33,215,64,12,0,8,2,8,64,32,3,0,2,0,158,29,120,0,192,0,128,115,4,2,215,240,0,32,30,161,216,118,44,0,8,7,216,118,61,147,0,2,34,242,16,8,0,192,1,0,6,23,83,192,0,0,0,
236,186,166,0,8,0,60,240,12,108,97,142,205,170,14,0,0,0,7,85,118,109,91,0,4,0,50,93,93,0,181,140,0,16,0,241,117,151,103,0,48,0,64,7,37,215,80,8,0,192,1,128,6,39,83,118,92,0,0,0,14,167,170,96,
0,192,3,211,170,187,51,170,235,24,0,48,1,228,235,46,206,235,58,222,0,12,0,177,58,227,180,58,230,191,128,3,0,245,78,192,237,46,193,177,96,0,192,62,211,177,187,83,177,128,24,0,64,0,198,234,110,202,234,120,0,0,0,29,
151,84,192,2,0,7,183,85,118,103,85,118,109,99,0,8,0,60,221,101,217,221,101,217,245,188,0,32,1,99,117,199,104,117,199,104,0,48,0,130,43,173,218,208,9,218,208,8,0,192,2,128,6,71,83,118,87,83,118,92,0,0,0,14,
167,170,96,1,64,3,227,170,187,51,170,187,51,170,235,24,0,80,1,232,235,46,206,235,46,206,235,32,6,0,20,1,62,58,242,1,58,242,1,58,246,191,128,5,0,245,142,192,237,46,192,237,46,193,177,96,1,64,62,227,177,187,83,177,
187,83,177,128,24,0,96,0,202,234,110,202,234,110,202,234,120,0,0,0,29,151,84,192,3,0,7,215,85,118,103,85,118,103,85,118,109,99,0,12,0,61,93,101,217,221,101,217,221,101,217,192,12,0,48,1,13,117,164,2,117,164,2,117,
164,2,0,48,0,224,1,153,212,221,149,212,221,149,212,221,151,0,0,0,3,169,234,152,0,112,0,252,234,174,204,234,174,204,234,174,204,234,186,254,0,28,3,215,59,3,180,187,3,180,187,3,180,187,6,197,128,7,0,251,206,198,237,78,
198,237,78,198,237,78,198,0,96,2,0,3,59,169,187,43,169,187,43,169,187,43,169,224,0,0,0,118,93,83,0,16,0,31,221,85,217,157,85,217,157,85,217,157,85,217,181,140,0,64,0,247,117,151,103,117,151,103,117,151,103,117,151,103,
214,240,1,0,5,157,215,29,161,215,29,161,215,29,161,215,29,163,95,192,4,0,122,247,96,118,151,96,118,151,96,118,151,96,118,157,139,0,16,1,247,221,141,218,157,141,218,157,141,218,157,141,218,129,236,192,16,4,1,0,64,16,4,1,
0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,66,96,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,
1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,
4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,
16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,
64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,4,1,0,64,16,133,5,0,35,10,32,32,
32,0,84,20,236,222,210,200,64,218,194,210,220,80,0,132,128,128,1,25,1,1,1,0,2,18,2,128,4,68,5,68,0,8,136,10,200,0,16,144,22,128,34,32,61,32,0,74,64,122,64,96,82,64,0,136,129,141,176,1,25,3,179,43,
24,2,18,7,176,5,4,110,204,174,78,109,45,237,196,0,8,74,0,0,17,20,51,24,128,36,40,102,49,59,0,0,78,80,204,98,118,204,98,118,0,0,168,161,152,196,237,152,196,237,152,196,236,0,1,57,67,155,163,147,171,27,161,104,
2,50,135,83,19,176,4,133,14,166,39,96,0,8,74,29,128,17,148,59,51,25,0,35,40,118,102,51,0,74,80,236,204,102,118,0,0,156,161,217,152,204,237,217,152,204,1,25,67,179,49,160,2,82,135,102,99,67,176,0,4,37,36,0,
8,202,72,30,194,128,17,20,150,16,0,34,41,59,10,0,72,82,118,20,64,64,19,4,168,176,1,17,81,96,0,2,114,162,198,70,247,86,38,198,80,5,229,69,140,141,238,172,77,140,165,69,140,141,238,172,77,140,160,9,138,139,25,155,
27,216,93,0,20,149,22,51,54,55,176,186,21,22,0,0,45,42,44,102,108,111,97,116,42,44,102,108,111,97,116,0,72,84,88,210,220,232,0,156,168,177,165,185,208,168,176,0,1,49,81,99,75,115,161,96,0,2,82,162,199,86,150,231,
64,5,101,69,142,173,45,206,133,69,142,173,45,206,129,49,138,139,29,90,91,157,11,2,112,150,0,0,33,44,32,9,130,88,88,0,136,176,176,0,1,25,97,97,96,0,2,66,194,194,194,192,0,4,165,140,205,141,236,46,129,49,139,25,
155,27,216,93,11,0,17,150,52,183,58,0,34,45,102,49,0,74,90,204,98,90,204,98,0,168,181,152,196,181,152,196,196,237,217,152,204,1,17,107,169,136,2,34,215,102,96,4,101,174,204,198,96,9,11,93,153,141,11,64,17,23,22,0,
0,33,46,48,0,68,92,96,92,0,136,184,196,0,1,9,113,144,2,82,230,22,70,71,32,0,4,69,204,109,129,49,139,152,219,219,156,221,11,0,20,151,49,183,183,57,186,22,22,22,0,0,46,46,100,111,117,98,108,101,42,44,100,111,
117,98,108,101,0,70,92,202,220,200,0,144,185,149,185,144,0,1,41,115,51,99,123,11,160,2,18,230,144,4,197,205,45,172,44,236,160,0,8,203,154,91,157,0,19,23,54,55,177,176,182,47,128,36,46,108,111,111,112,0,82,92,216,222,
222,224,202,240,210,232,0,0,144,185,185,189,208,0,1,25,115,131,147,40,2,18,231,48,4,133,206,110,142,64,0,9,75,157,88,218,24,92,128,18,23,58,180,183,58,0,48,46,117,105,110,116,42,44,117,105,110,116,42,44,117,105,110,116,
0,66,92,240,0,132,188,188,1,9,128,0,2,19,0,160,4,70,5,36,0,8,76,11,128,16,152,24,0,34,48,49,0,0,66,96,106,0,136,193,125,212,1,9,136,0,2,19,18,224,4,38,38,0,8,140,76,0,0,17,24,152,24,0,
35,49,48,48,0,0,70,98,96,100,0,0,132,196,196,1,17,137,136,0,2,19,19,32,4,70,38,64,0,8,140,76,142,0,16,152,153,128,34,49,51,0,0,66,98,104,0,136,196,208,0,1,17,137,161,128,2,19,19,80,4,70,38,160,
0,8,76,77,128,17,24,155,0,0,33,49,55,0,68,98,110,0,0,132,196,224,1,17,137,192,0,2,19,19,144,4,70,39,32,0,8,76,78,192,17,24,157,128,0,36,49,59,118,102,51,0,66,98,202,0,132,200,0,1,9,145,128,2,
35,35,0,0,4,70,70,32,0,8,76,140,128,17,25,25,0,0,33,50,51,0,68,100,102,0,0,132,200,208,1,17,145,160,0,2,19,35,80,4,70,70,160,0,8,76,141,128,17,25,27,0,0,33,50,55,0,68,100,110,0,0,132,200,
224,1,17,145,192,0,2,19,35,144,4,70,71,32,0,8,140,142,192,0,17,25,47,180,128,34,50,100,95,0,66,102,0,0,132,204,128,1,17,153,128,0,2,35,51,16,0,4,38,102,64,8,140,204,128,0,18,25,153,47,186,54,128,33,
51,51,0,68,102,102,0,0,136,204,208,0,1,17,153,168,0,2,19,51,96,4,70,102,192,0,8,140,205,192,0,17,25,156,0,0,33,51,57,0,66,104,0,0,132,208,192,1,17,161,128,0,2,19,67,16,4,38,134,64,8,141,12,128,
0,16,154,25,128,34,52,51,0,0,68,104,102,96,0,132,208,212,1,9,161,176,2,19,67,112,4,70,134,224,0,8,141,14,192,0,16,154,47,128,41,52,95,108,107,56,95,108,110,52,0,0,66,106,0,0,136,212,196,0,1,9,169,152,
2,19,83,80,4,70,166,192,0,8,77,77,192,16,154,156,0,34,53,56,0,0,66,106,114,0,148,213,125,152,204,200,0,1,9,176,0,2,19,99,0,4,38,198,96,8,77,141,0,17,27,26,0,0,34,54,52,95,0,70,108,104,190,232,
0,136,216,220,0,1,9,177,192,2,19,112,0,4,70,230,0,0,8,77,204,128,16,155,155,128,33,55,56,0,66,110,114,0,132,224,0,1,9,200,0,2,19,147,144,4,39,68,0,8,78,142,128,16,157,128,0,33,59,10,0,70,118,20,
64,64,0,160,236,41,177,133,229,189,213,208,160,1,9,217,0,2,35,178,7,208,4,71,108,198,32,9,14,217,140,78,192,0,19,157,179,24,157,179,24,157,128,0,34,59,118,102,0,70,118,236,204,102,0,148,237,217,152,204,236,0,1,9,
233,0,2,20,16,0,4,40,41,128,8,80,83,64,16,160,167,128,33,65,82,0,66,130,166,0,133,5,80,1,26,11,27,27,40,2,52,22,70,64,0,4,136,44,140,142,76,160,9,208,89,25,28,153,92,220,192,0,16,160,182,0,38,65,
108,98,101,100,111,0,0,74,130,216,216,222,198,0,0,149,5,177,193,161,132,0,1,34,11,115,59,99,40,2,68,23,39,38,23,144,4,168,46,78,76,47,32,0,8,144,93,29,0,20,32,186,58,57,52,177,58,186,50,128,42,65,116,116,
114,105,98,117,116,101,115,0,0,66,132,0,0,141,9,73,17,24,1,18,19,11,152,2,68,38,150,23,48,0,4,72,77,45,128,8,144,154,91,128,17,33,52,186,0,34,66,108,111,0,74,132,216,222,198,214,0,0,137,9,177,212,1,34,
19,99,171,144,0,2,36,38,247,80,4,104,78,172,192,0,9,80,157,89,153,153,92,128,19,33,58,179,51,50,185,0,0,38,66,117,102,102,101,114,46,0,66,134,0,0,133,13,4,1,10,26,96,2,52,54,22,198,192,4,168,108,45,172,
174,76,32,9,144,216,91,89,92,152,64,0,21,33,176,182,178,185,48,162,48,186,48,128,0,41,67,97,109,101,114,97,80,114,111,112,10,32,134,194,218,202,228,194,160,228,222,224,202,228,232,210,202,230,0,0,137,13,177,132,1,42,27,99,
11,107,128,0,2,52,54,198,151,0,4,40,109,224,9,16,219,219,27,220,128,18,161,183,182,55,185,0,0,38,67,111,108,111,114,48,0,0,76,134,222,216,222,228,98,0,0,161,13,189,177,189,201,53,133,192,0,1,18,27,123,104,2,52,
54,246,215,0,4,72,109,237,192,9,144,219,219,153,154,89,192,0,20,161,183,183,51,52,179,161,58,179,0,0,40,67,111,110,115,116,97,110,116,115,0,82,134,222,220,230,232,194,220,232,230,0,0,153,13,189,185,205,209,204,0,1,34,27,
123,123,147,32,2,84,54,246,247,38,64,0,4,200,109,237,238,76,142,96,0,9,16,219,221,91,157,0,18,161,183,186,183,58,0,0,33,67,117,0,70,134,234,196,202,0,133,16,0,1,10,34,40,2,20,68,144,4,104,140,46,140,32,9,
17,24,93,24,64,0,16,162,50,128,36,68,101,98,117,103,0,82,136,202,196,234,206,146,220,204,222,92,0,145,17,149,193,209,160,1,42,35,43,131,163,64,0,2,20,70,144,4,104,141,45,160,0,8,209,26,92,128,0,20,34,52,185,50,
177,186,52,183,183,0,41,68,105,114,101,99,116,105,111,110,0,0,72,136,210,230,232,0,0,157,17,165,205,209,133,185,141,148,1,26,35,75,176,0,2,52,71,38,23,112,4,136,142,173,173,175,32,8,81,64,0,17,34,160,169,0,33,69,
76,0,70,138,176,168,0,0,141,21,145,157,148,1,18,43,51,48,3,116,86,231,71,39,149,6,246,150,231,69,6,23,38,22,215,53,247,55,70,67,67,51,0,0,4,72,173,206,192,9,145,94,89,84,27,220,192,0,16,163,0,0,34,70,
48,0,0,66,140,140,0,137,25,133,140,1,50,51,11,27,163,123,144,0,2,52,102,22,70,80,4,40,206,64,8,209,156,152,89,192,20,163,57,48,179,161,183,182,55,185,0,0,36,70,114,97,109,101,0,74,140,228,194,218,202,0,0,141,
25,201,189,184,1,10,56,0,2,20,116,112,5,72,232,235,5,12,198,39,108,198,39,96,1,75,17,211,20,211,11,156,221,25,11,141,13,76,0,0,17,35,166,47,133,94,71,76,95,65,82,66,95,115,101,112,97,114,97,116,101,95,115,104,
97,100,101,114,95,111,98,106,101,99,116,115,0,0,126,142,152,190,130,164,132,190,230,208,194,200,210,220,206,190,216,194,220,206,234,194,206,202,190,104,100,96,224,194,198,214,0,0,149,29,49,125,21,97,80,1,186,58,98,250,42,194,162,251,
19,171,51,51,43,146,251,147,43,51,43,147,43,115,27,40,0,3,132,116,197,244,85,133,69,246,39,86,102,102,87,37,247,38,86,102,87,38,86,230,54,83,32,0,4,232,233,139,232,171,10,139,236,128,12,145,211,23,209,86,21,23,219,89,
92,218,23,220,218,24,89,25,92,128,0,29,163,166,47,162,172,42,47,183,55,183,58,183,52,179,55,185,54,175,184,186,176,182,52,179,52,178,185,0,0,41,71,76,95,69,88,84,95,114,97,121,10,228,142,152,190,138,176,168,190,228,194,242,
190,232,228,194,198,210,220,206,0,0,233,29,49,125,21,97,81,125,205,141,133,177,133,201,125,137,177,189,141,173,125,177,133,229,189,213,208,0,1,106,58,98,250,42,194,162,251,155,67,11,35,43,146,248,3,180,116,197,244,85,133,69,247,54,
134,22,70,87,37,243,19,102,38,151,69,247,55,70,247,38,22,118,80,0,7,72,233,139,232,171,10,139,238,109,12,44,140,174,75,231,12,77,46,139,238,110,141,238,76,44,236,160,0,13,209,211,23,209,86,21,23,220,218,24,89,25,92,151,
217,94,28,27,26,88,218,93,23,216,66,207,163,166,47,163,167,167,163,166,34,175,177,184,56,47,185,186,60,182,50,175,182,52,183,50,175,178,52,185,50,177,186,52,133,187,71,76,95,71,79,79,71,76,69,95,105,110,99,108,117,100,101,95,
100,105,114,101,99,116,105,118,101,0,0,106,142,152,190,150,144,164,190,230,208,194,200,202,228,190,230,234,196,206,228,222,234,224,0,241,29,49,125,45,33,73,125,205,161,133,145,149,201,125,205,213,137,157,201,189,213,193,125,137,133,205,165,140,
0,1,26,58,122,122,56,2,20,117,240,4,232,236,173,237,172,174,142,79,32,9,81,219,27,216,152,91,0,19,163,185,48,178,52,178,183,58,0,33,72,0,0,70,144,194,216,204,0,137,33,149,132,1,50,67,43,75,59,67,160,0,2,36,
134,151,64,5,73,13,46,138,12,47,45,141,236,44,128,0,9,146,27,220,154,94,155,219,128,16,164,162,0,34,73,68,0,0,70,146,142,144,168,0,133,37,56,1,10,74,152,2,20,149,160,4,41,44,128,8,146,89,0,0,17,164,178,60,
0,0,36,73,109,97,103,101,0,74,146,218,194,206,202,0,0,133,37,184,1,18,75,112,0,2,68,150,230,70,87,128,4,169,45,204,140,175,0,0,10,210,91,153,25,94,16,157,89,153,153,92,128,0,19,36,183,50,52,177,178,185,128,39,
73,110,100,105,99,101,115,0,0,70,146,220,204,222,0,145,37,185,153,188,0,1,26,75,115,131,168,2,84,150,231,7,87,64,0,4,233,45,206,110,140,45,204,108,160,10,18,91,156,221,24,91,152,217,64,0,20,164,183,58,50,183,57,180,
186,60,128,0,34,73,110,118,0,76,146,220,236,202,228,230,202,0,165,37,185,217,189,141,133,209,165,189,184,1,34,83,123,75,115,160,2,20,176,0,4,41,105,0,8,83,0,0,16,166,32,128,33,76,69,0,66,152,158,0,137,49,133,228,
1,10,99,40,2,68,198,87,102,86,192,4,169,140,174,204,173,128,0,8,83,26,64,18,38,52,179,180,58,0,37,76,105,103,104,116,0,0,80,152,210,206,208,232,172,202,198,0,0,149,49,165,181,165,208,0,1,42,99,75,115,43,11,144,
2,20,198,240,4,105,141,236,44,128,12,83,27,216,216,91,18,91,157,155,216,216,93,26,91,219,146,89,0,0,19,166,55,178,33,52,176,185,128,0,33,77,0,0,68,154,130,176,0,133,53,132,1,34,107,11,75,112,0,2,68,214,22,150,
226,224,4,73,172,46,0,8,211,88,92,0,0,21,38,176,184,41,176,182,184,54,50,185,0,0,36,77,97,115,107,0,0,70,154,194,232,0,0,157,53,133,209,149,201,165,133,176,1,66,107,11,163,43,147,75,11,96,0,2,244,214,23,70,
87,38,150,22,197,86,230,150,102,247,38,208,0,4,233,172,46,142,77,44,108,174,96,10,19,88,93,28,154,88,217,92,192,0,18,166,176,186,57,52,188,0,38,77,97,116,114,105,120,0,0,68,154,194,240,0,153,53,149,181,189,201,228,0,
1,26,107,43,155,64,2,36,214,246,64,4,105,173,236,128,0,9,19,91,217,25,91,0,18,166,183,178,50,182,0,0,41,77,111,100,101,108,118,105,101,119,0,0,70,154,222,220,222,0,153,53,189,185,189,165,144,0,1,26,107,171,96,0,
2,20,215,144,4,41,192,0,8,83,145,0,17,167,50,55,186,0,37,78,100,111,116,72,0,0,74,156,200,222,232,152,0,0,149,57,145,189,209,88,0,1,26,115,43,11,144,2,84,230,86,23,36,198,144,4,73,204,172,224,8,83,155,192,
18,39,55,178,50,128,0,43,78,111,110,83,101,109,97,110,116,105,99,46,0,110,156,222,220,166,202,218,194,220,232,210,198,92,136,202,196,234,206,160,228,210,220,232,204,0,0,149,57,189,201,181,133,176,1,50,115,123,147,107,11,96,0,2,
148,230,247,38,214,22,196,214,23,0,0,4,73,206,173,160,8,83,192,0,16,167,167,0,34,79,78,0,0,74,158,196,212,202,198,232,0,153,61,137,169,149,141,208,0,1,42,123,27,27,99,171,152,2,84,246,102,103,54,87,64,4,201,236,
204,206,108,174,128,0,10,147,220,25,91,144,211,11,156,221,25,0,0,18,167,185,52,179,180,183,0,34,79,117,116,0,70,158,234,232,0,0,149,61,213,209,193,213,208,1,50,123,171,163,131,171,160,0,2,21,0,0,4,42,12,32,9,84,
24,92,152,91,92,192,19,40,48,185,48,182,185,128,0,38,80,97,114,97,109,115,95,0,78,160,194,228,232,210,198,216,202,0,141,65,133,205,204,1,50,131,11,163,163,43,147,112,2,37,6,23,144,184,234,12,47,45,141,236,44,128,0,8,
148,25,92,128,20,40,50,185,43,50,185,58,50,188,0,34,80,108,97,0,66,160,222,0,145,65,189,165,185,208,1,26,131,123,152,0,2,117,6,247,54,151,70,150,246,224,5,10,13,238,109,46,141,45,237,192,0,10,148,27,220,218,93,26,
91,219,136,15,72,0,16,168,57,0,35,80,114,111,106,0,74,160,228,222,212,202,198,0,157,65,201,189,193,149,201,209,164,1,26,131,171,155,64,2,181,7,87,54,132,54,246,231,55,70,22,231,64,5,170,14,174,109,8,109,237,206,110,140,
45,206,142,96,0,10,148,29,92,218,16,219,219,156,221,28,192,0,16,169,0,0,35,82,68,51,0,0,66,164,138,0,137,73,29,8,1,90,146,186,155,163,147,171,27,163,171,147,43,32,3,37,37,117,55,71,39,86,55,71,87,38,86,68,
39,86,102,102,87,32,0,4,74,76,44,128,9,148,152,89,26,93,92,192,0,17,41,48,188,128,42,82,97,121,80,97,121,108,111,97,100,0,0,68,164,202,198,0,137,73,149,152,1,74,147,43,51,99,43,27,163,75,123,112,2,37,38,87,
48,4,138,76,174,110,173,128,8,212,153,216,128,0,17,41,55,186,0,34,82,111,117,0,76,164,222,234,206,208,220,202,0,133,76,0,1,10,154,16,2,21,52,128,4,106,106,10,203,224,9,212,212,21,151,209,86,21,23,192,26,41,168,43,
47,162,172,42,47,178,50,185,177,185,52,184,58,55,185,47,180,50,133,251,83,80,86,95,69,88,84,95,100,101,115,99,114,105,112,116,111,114,95,105,110,100,101,120,105,110,103,0,0,102,166,160,172,190,138,176,168,190,218,202,230,208,190,230,
208,194,200,202,228,0,0,181,77,65,89,125,21,97,81,125,205,161,133,145,149,200,1,138,154,130,178,250,74,114,162,42,98,251,123,131,163,115,123,115,40,0,3,53,53,5,101,244,148,229,68,84,197,247,55,86,38,119,38,247,87,7,48,0,
4,234,106,10,203,233,105,10,75,224,15,84,212,21,151,210,210,20,151,217,156,152,89,219,89,91,157,23,220,218,24,89,26,91,153,215,220,152,93,25,64,0,29,169,168,43,47,165,164,41,47,183,55,175,180,183,58,50,179,178,185,47,187,185,
48,184,47,178,50,177,183,128,57,83,80,86,95,75,72,82,95,110,111,110,95,115,101,109,97,110,116,105,99,95,105,110,102,111,0,12,62,166,160,172,190,150,144,164,190,224,208,242,230,210,198,194,216,190,230,232,222,228,194,206,202,190,196,234,
204,204,202,228,0,0,197,77,65,89,125,45,33,73,125,201,133,229,125,197,213,149,201,228,0,49,154,154,130,178,250,90,66,146,251,147,11,202,251,163,147,11,27,75,115,56,0,101,213,53,5,101,244,180,133,37,247,55,70,247,38,22,118,85,
246,39,86,102,102,87,37,247,55,70,247,38,22,118,80,5,234,106,10,203,233,105,10,75,238,173,206,143,46,12,172,139,224,14,212,212,21,151,210,210,20,151,221,157,91,26,216,91,151,219,89,91,91,220,158,87,219,91,217,25,91,0,0,25,
41,168,43,47,167,43,47,185,48,188,175,186,57,48,177,180,183,51,128,0,35,83,83,65,79,0,72,166,166,132,158,0,0,149,77,133,181,193,177,148,1,50,155,11,107,131,99,40,0,2,117,54,22,215,6,198,87,32,0,4,234,108,45,174,
13,140,174,96,0,8,148,216,216,64,18,41,177,176,182,50,128,37,83,99,97,108,101,0,0,72,166,198,202,220,202,0,137,77,149,208,1,18,155,67,8,2,69,54,134,22,70,80,4,170,109,12,44,141,238,224,8,212,218,24,92,128,20,169,
180,48,185,56,55,50,185,185,128,0,34,83,105,103,0,70,166,210,244,202,0,145,77,165,233,148,0,1,26,155,123,171,144,2,37,55,6,16,4,74,110,12,160,9,148,220,25,88,221,91,24,64,18,41,184,52,50,185,0,38,83,112,104,101,
114,101,0,0,78,166,226,234,194,228,202,200,0,0,133,77,208,1,26,155,163,43,128,2,133,55,71,38,86,230,119,70,128,0,6,10,110,142,78,172,110,142,174,76,172,136,78,172,204,204,174,64,0,9,212,221,88,153,220,155,221,92,0,22,
41,186,177,51,185,55,186,184,41,180,189,50,128,0,41,83,117,98,103,114,111,117,112,115,0,0,66,168,0,0,141,81,9,56,0,1,10,162,40,2,21,68,240,4,234,140,45,204,236,173,206,128,0,9,149,24,92,153,217,93,0,0,16,170,
50,128,38,84,101,114,114,97,105,110,0,70,168,202,230,230,0,141,81,149,205,208,1,18,163,43,192,2,53,70,87,128,0,5,10,140,175,8,109,237,238,76,128,0,10,21,25,94,18,91,153,25,94,0,0,17,170,50,188,58,0,38,84,101,
120,116,117,114,101,0,78,168,202,240,232,234,228,202,0,0,149,81,161,149,209,132,0,1,74,163,67,147,43,155,67,123,99,32,0,2,69,70,150,214,80,0,4,42,141,224,10,21,28,152,91,156,217,155,220,155,64,20,170,57,48,183,57,179,
55,185,54,128,0,39,84,114,105,97,110,103,108,101,0,72,168,242,224,202,0,0,137,85,9,60,51,26,170,18,120,0,2,149,84,36,245,6,23,38,22,215,48,0,209,74,168,73,235,238,110,140,134,38,134,0,0,8,85,83,64,16,170,171,
0,34,85,86,0,0,70,170,172,174,0,0,133,85,184,1,50,171,115,75,51,123,147,104,2,117,86,230,150,102,247,38,208,0,4,42,192,0,8,85,148,192,19,171,41,164,183,56,58,186,0,6,168,86,83,79,117,116,112,117,116,0,0,68,
172,194,216,0,133,89,148,1,26,179,43,24,0,2,53,102,86,55,64,4,106,204,174,78,128,9,85,153,92,157,25,94,0,19,43,50,185,58,50,188,0,0,44,86,101,114,116,101,120,66,117,102,102,101,114,0,0,80,172,202,228,232,210,198,
202,230,0,0,141,89,165,149,220,1,34,179,75,43,184,0,2,117,102,150,87,117,7,38,246,160,5,74,205,44,174,234,14,77,237,76,172,110,128,9,213,154,89,93,213,153,88,192,0,18,43,52,185,180,177,0,33,87,0,0,72,174,202,210,
206,208,0,145,93,189,201,177,144,1,42,187,123,147,99,32,0,2,133,118,247,38,198,69,6,247,48,0,4,43,0,0,8,86,21,0,16,172,128,0,34,95,49,0,0,66,190,100,0,165,125,5,201,201,133,229,125,205,209,144,1,98,250,11,
147,147,11,202,251,155,163,33,137,161,128,3,197,244,23,39,38,23,149,247,55,70,67,19,67,5,247,102,86,55,70,247,35,198,102,198,246,23,66,195,67,224,4,43,232,96,9,151,208,211,213,83,149,0,0,21,47,161,183,183,57,186,48,183,
58,57,128,0,33,95,71,0,66,190,152,0,149,125,49,37,29,33,80,1,10,250,104,109,245,244,214,23,71,38,151,133,55,70,247,38,22,118,85,246,102,198,246,23,67,71,131,69,244,54,246,196,214,22,166,247,32,4,43,234,0,8,87,212,
192,16,175,170,128,33,95,90,0,66,190,190,0,205,125,125,141,177,133,185,157,125,189,141,177,125,173,149,201,185,125,165,181,192,1,114,250,251,155,131,75,147,178,250,19,171,75,99,162,75,112,111,229,245,247,55,6,151,39,101,244,39,86,150,
199,68,150,228,118,198,246,38,22,196,150,231,102,246,54,23,70,150,246,224,7,43,235,238,110,13,46,78,203,232,78,173,45,142,137,45,200,237,141,236,76,45,138,109,47,76,160,0,15,151,215,220,220,26,92,157,151,208,157,90,91,29,18,91,
147,27,216,216,91,18,91,157,155,216,216,93,26,91,219,146,64,24,175,175,185,184,52,185,59,47,161,58,180,182,58,36,183,39,58,182,128,58,95,95,115,112,105,114,118,95,66,117,105,108,116,73,110,87,111,114,107,103,114,111,117,112,73,100,
0,0,120,190,190,230,224,210,228,236,190,132,234,210,216,232,146,220,174,222,228,214,206,228,222,234,224,166,210,244,202,0,28,105,125,125,205,193,165,201,217,125,29,177,189,137,133,177,37,185,217,189,141,133,209,165,189,185,37,144,0,1,10,251,
8,2,69,246,23,70,198,16,4,235,236,46,141,237,173,44,107,224,10,215,216,93,29,28,154,88,157,93,25,92,192,0,16,175,177,0,35,95,98,97,115,0,78,190,196,234,204,204,202,228,0,0,157,125,137,213,153,153,149,201,124,1,10,251,
24,114,101,246,54,198,23,55,48,0,4,171,236,109,237,141,238,64,9,151,216,219,219,27,220,128,0,17,175,177,183,183,0,37,95,99,111,110,115,116,0,78,190,198,222,220,230,232,194,220,0,141,125,141,189,212,1,50,251,27,123,171,115,160,
0,2,53,246,55,48,0,4,43,236,128,9,87,217,24,93,24,64,0,19,47,178,52,185,50,177,186,0,34,95,101,120,0,66,190,204,29,17,125,152,204,200,0,1,26,251,51,99,120,2,53,246,103,38,16,4,171,236,206,76,44,224,0,8,
215,217,156,155,192,19,175,179,58,183,49,186,52,183,128,34,95,104,101,0,78,190,208,202,210,206,208,232,0,0,133,125,164,1,34,251,73,153,144,0,2,85,246,150,230,70,87,128,4,203,237,45,204,140,175,0,0,8,215,218,91,157,0,19,
47,181,178,185,55,50,182,0,39,95,107,101,114,110,101,108,0,0,66,190,216,0,149,125,177,165,157,161,208,1,18,251,99,104,2,21,246,208,4,107,237,172,46,128,8,215,219,91,217,0,18,175,182,183,178,50,128,0,33,95,110,0,78,190,
220,222,228,218,194,216,0,0,133,125,188,1,50,251,123,51,51,155,43,160,2,117,246,246,102,103,54,87,64,0,4,107,237,238,174,128,8,87,220,0,17,175,184,48,178,0,37,95,112,97,100,48,0,0,70,190,224,194,228,0,137,125,193,188,
1,34,251,131,123,152,0,2,149,247,6,247,54,151,70,150,246,224,0,4,171,238,14,77,45,206,128,8,215,220,28,155,192,18,47,184,58,57,0,0,34,95,113,117,0,66,190,228,0,141,125,201,149,204,1,26,251,147,123,184,2,21,247,48,
4,235,238,108,45,174,13,140,174,64,8,151,220,216,192,19,175,185,180,48,178,50,185,47,128,39,95,115,105,109,112,108,101,0,0,70,190,230,210,244,0,149,125,205,165,233,148,0,1,18,251,155,128,2,117,247,55,70,67,19,67,0,0,4,
235,238,110,140,134,134,102,0,0,9,215,220,221,25,91,152,218,91,0,17,175,185,186,57,0,39,95,115,116,114,117,99,116,95,0,66,190,232,0,137,125,208,0,1,26,251,163,43,192,2,85,247,70,87,135,71,80,5,11,238,140,175,14,142,
174,76,160,0,8,215,221,26,91,0,17,47,186,54,128,34,95,116,111,0,70,190,232,228,194,0,133,125,212,1,34,251,171,75,115,160,2,37,247,86,224,4,107,238,174,192,0,8,87,221,128,19,47,187,48,182,58,178,128,0,35,95,118,105,
101,0,66,190,238,0,153,125,221,165,145,209,160,0,1,10,251,192,2,37,247,128,0,4,75,239,32,0,8,88,64,0,17,48,152,0,0,34,97,50,0,0,66,194,196,0,141,133,137,177,148,1,11,11,24,2,54,22,54,54,80,6,236,44,
108,108,173,140,174,76,46,141,45,237,202,110,142,78,172,110,142,174,76,169,202,192,0,9,152,88,216,221,91,93,91,0,17,48,177,178,128,34,97,99,107,0,66,194,200,0,137,133,145,144,1,27,11,35,32,0,2,86,22,70,67,19,48,0,
4,140,44,140,142,64,0,8,152,89,25,64,16,176,179,128,34,97,103,101,0,70,194,206,202,0,0,133,133,176,1,19,11,96,0,2,86,22,198,38,86,70,240,4,204,45,140,76,172,141,224,0,8,152,91,27,0,17,176,182,54,55,128,36,
97,108,112,104,97,0,74,194,216,224,208,194,0,0,133,133,180,1,51,11,107,19,75,43,115,160,2,118,22,214,38,150,86,231,64,0,5,108,45,172,77,44,173,206,137,141,44,237,14,128,8,216,91,92,27,0,17,176,182,185,128,0,33,97,
110,0,68,194,220,0,0,141,133,185,141,148,1,35,11,115,27,40,0,2,54,22,230,64,0,4,76,45,204,224,8,216,91,153,217,64,18,176,183,51,182,50,128,0,42,97,110,110,111,95,97,108,108,111,99,0,0,70,194,220,232,210,0,133,
133,188,1,19,11,120,0,2,22,23,0,4,76,46,0,0,8,88,92,128,17,48,185,0,0,34,97,114,103,0,72,194,228,206,230,0,0,149,133,201,201,133,228,0,1,59,11,147,147,11,203,75,35,192,2,134,23,39,38,23,150,150,71,128,
0,5,76,46,78,76,47,45,44,143,6,38,64,0,10,88,92,156,152,94,90,89,30,12,128,0,20,176,185,57,48,188,180,178,60,26,0,0,41,97,114,114,97,121,105,100,120,56,0,0,82,194,228,228,194,242,210,200,240,114,0,0,133,133,
204,1,27,11,155,27,8,2,54,23,55,64,0,4,44,46,128,8,152,93,0,0,17,48,186,50,128,35,97,116,101,0,0,72,194,232,202,230,0,0,145,133,209,165,189,184,1,43,11,163,75,123,112,0,2,86,23,70,246,214,150,48,5,12,
46,141,237,173,44,107,237,45,192,10,88,93,27,219,90,88,215,218,91,157,0,18,48,186,58,50,183,0,43,97,116,116,101,110,117,97,116,105,111,110,0,0,78,194,232,232,228,210,196,230,0,0,141,133,209,213,200,1,19,11,179,40,2,22,
23,128,4,44,47,32,8,88,128,0,16,177,23,0,33,98,97,0,70,196,194,198,214,0,145,137,133,201,228,0,1,83,19,11,147,203,27,43,115,163,147,75,24,3,22,38,23,39,150,54,86,231,71,38,150,52,54,246,247,38,71,48,0,5,
140,76,46,79,44,108,173,206,142,77,44,110,96,0,8,216,152,92,217,64,20,49,48,185,178,161,183,182,55,185,0,41,98,97,115,101,67,111,108,111,114,0,0,94,196,194,230,202,134,222,216,222,228,140,194,198,232,222,228,0,0,133,137,148,
1,35,19,43,59,75,112,2,70,38,87,70,16,0,4,44,77,32,8,216,154,88,92,192,18,49,52,176,185,128,0,41,98,105,110,95,97,108,108,111,99,0,0,76,196,210,220,200,210,220,206,0,145,137,165,185,204,0,1,27,19,75,162,248,
2,22,38,192,4,140,77,141,236,109,96,8,88,155,192,17,49,55,128,0,36,98,111,100,121,0,0,70,196,222,222,216,0,145,137,189,189,176,0,1,27,19,123,171,112,2,38,38,247,128,4,76,78,76,128,9,24,156,154,89,218,0,16,177,
58,128,37,98,117,102,102,101,114,0,76,196,234,204,204,202,228,0,0,137,137,213,156,1,43,19,171,163,75,123,112,2,54,39,151,70,80,4,44,96,0,8,88,203,128,16,177,175,128,33,99,97,0,68,198,194,216,0,141,141,133,177,176,1,
35,27,11,99,96,0,2,86,54,22,198,195,16,0,4,172,108,45,141,134,64,0,8,216,216,91,64,3,179,49,176,182,168,55,185,128,0,37,99,97,109,101,114,97,0,76,198,194,218,202,228,194,0,0,153,141,133,205,141,133,145,148,1,11,
27,40,2,38,54,80,0,4,108,108,173,206,128,9,152,217,91,157,25,92,128,0,17,177,178,185,128,0,33,99,104,0,70,198,208,194,228,0,149,141,161,177,165,141,172,1,115,27,67,99,75,27,89,67,49,137,219,179,49,153,216,0,2,22,
54,144,4,44,109,96,8,152,218,192,0,16,177,182,0,35,99,108,101,97,0,70,198,216,210,202,0,141,141,177,165,192,1,35,27,99,75,128,0,2,166,54,198,151,5,246,22,198,198,246,48,0,5,236,109,141,46,11,236,76,77,239,11,236,
45,141,141,236,96,0,11,152,219,26,92,23,216,154,88,215,216,91,27,27,216,192,0,24,49,182,52,184,47,185,186,48,177,181,175,176,182,54,55,177,128,0,35,99,108,117,115,0,68,198,218,224,0,141,141,181,192,0,1,35,27,107,129,160,
0,2,22,54,240,4,108,109,237,128,0,9,24,219,219,27,220,128,18,177,183,182,55,185,0,0,36,99,111,108,117,109,0,68,198,222,218,0,141,141,189,181,192,1,91,27,123,107,131,171,163,42,107,11,75,112,0,2,38,54,246,224,4,108,
109,237,204,128,9,24,219,219,153,0,0,18,49,183,183,51,0,0,35,99,111,110,115,9,138,198,222,220,230,232,88,19,29,141,189,185,205,208,176,176,176,1,67,27,123,115,155,161,97,97,96,0,2,118,54,246,231,55,70,22,231,64,4,108,
109,237,206,192,9,24,219,219,157,128,0,17,177,183,183,185,0,37,99,111,111,114,100,0,0,72,198,222,224,242,190,0,137,141,189,204,1,67,27,123,154,163,67,43,163,8,0,2,54,54,247,86,224,4,172,109,238,173,206,128,0,8,88,220,
192,17,49,185,128,0,33,99,116,0,68,198,232,64,0,145,141,209,149,144,0,1,27,27,163,75,120,2,22,55,80,4,108,110,172,76,160,8,216,221,91,24,64,18,177,186,182,48,186,50,128,35,99,117,108,108,0,76,198,234,228,228,202,220,
232,0,133,144,0,1,11,33,0,2,22,66,224,4,44,134,32,8,153,12,64,0,19,50,36,182,176,179,178,128,0,33,100,95,0,74,200,190,198,222,220,236,0,133,145,132,1,27,35,11,163,8,2,70,70,23,70,16,0,5,12,140,46,140,
43,237,172,46,0,0,8,89,25,0,17,50,50,0,0,33,100,101,0,68,200,202,0,0,145,145,149,137,213,156,1,59,35,43,27,123,147,11,163,40,2,70,70,86,199,70,16,4,204,140,173,142,140,42,128,0,9,89,25,91,155,219,64,0,
18,50,50,184,58,52,0,37,100,101,112,116,104,0,0,70,200,202,230,0,0,137,145,152,0,1,11,35,72,2,86,70,150,102,103,87,48,4,236,141,44,204,206,174,108,160,0,11,25,26,89,153,157,92,217,80,219,219,27,220,128,0,17,178,
52,183,51,128,35,100,105,114,0,0,70,200,210,228,202,0,157,145,165,201,149,141,209,165,188,1,75,35,75,147,43,27,163,75,123,112,0,2,166,70,151,38,86,55,70,150,246,230,22,192,4,172,141,46,110,13,140,32,10,217,26,92,220,27,
24,88,217,91,89,91,157,3,201,50,52,185,184,54,48,177,178,182,178,183,58,35,48,177,186,55,185,0,0,36,100,105,115,116,0,0,80,200,210,230,232,194,220,198,202,0,0,137,145,165,216,1,27,35,75,176,0,2,22,70,240,4,140,141,
237,204,160,0,8,153,27,221,0,18,178,55,186,177,54,50,128,34,100,114,97,0,70,200,228,194,238,0,189,145,201,133,221,125,137,137,189,225,125,133,177,177,189,140,0,1,123,35,147,11,187,35,11,163,10,251,123,51,51,155,43,160,0,2,
230,71,38,23,118,150,230,102,245,246,22,198,198,246,48,0,6,12,142,76,46,237,173,237,205,237,44,139,236,45,141,141,236,96,0,11,153,28,152,93,221,24,89,215,219,217,153,156,217,93,0,0,17,50,57,128,0,34,100,115,116,0,70,200,
230,232,0,0,137,145,224,0,1,11,35,200,2,38,71,144,0,4,44,160,0,8,89,75,128,16,178,152,0,33,101,67,0,66,202,166,0,133,149,124,1,11,43,8,2,22,86,48,4,76,172,96,0,8,153,88,221,0,16,178,178,0,34,101,
100,0,0,80,202,200,190,198,222,216,222,228,0,0,141,149,145,157,148,1,35,43,35,59,40,0,2,54,86,71,86,48,4,108,172,172,128,0,8,89,89,128,16,178,179,128,35,101,105,103,104,0,66,202,216,0,137,149,176,0,1,27,43,99,
43,104,2,102,86,199,102,150,87,112,0,4,44,173,160,8,153,91,64,0,17,178,182,180,185,128,40,101,109,105,115,115,105,111,110,0,0,66,202,220,0,149,149,185,133,137,177,148,1,19,43,115,32,2,38,86,231,64,4,108,173,206,128,0,
9,25,91,157,28,158,64,18,178,183,58,57,60,128,0,37,101,110,116,114,121,45,0,94,202,220,232,228,242,160,222,210,220,232,160,194,228,194,218,190,0,241,149,185,209,201,229,65,189,165,185,209,65,133,201,133,181,125,153,201,133,157,181,149,
185,209,53,133,165,184,0,1,155,43,115,163,147,202,131,123,75,115,162,131,11,147,11,106,251,107,11,75,112,3,70,86,231,71,39,149,6,246,150,231,69,6,23,38,22,213,246,214,22,150,226,224,7,172,173,206,142,79,42,13,237,45,206,138,
12,46,76,45,171,237,172,45,45,197,201,141,44,237,14,138,204,172,96,0,14,217,91,157,28,158,84,27,218,91,157,20,24,92,152,91,87,219,88,90,91,139,147,155,220,155,88,91,0,0,27,178,183,58,57,60,168,55,180,183,58,40,48,185,
48,182,175,182,176,180,183,23,42,171,0,0,60,101,110,116,114,121,80,111,105,110,116,80,97,114,97,109,95,109,97,105,110,46,86,105,101,119,86,101,99,0,0,116,202,220,232,228,242,160,222,210,220,232,160,194,228,194,218,190,236,202,228,232,
202,240,154,194,210,220,92,0,245,149,185,209,201,229,65,189,165,185,209,65,133,201,133,181,125,217,149,201,209,149,225,53,133,165,184,185,85,88,0,1,131,43,115,163,147,202,131,123,75,115,162,131,11,147,11,107,152,0,2,70,86,231,71,48,
0,4,76,173,206,192,8,89,92,0,16,178,185,0,34,101,114,0,0,68,202,228,194,0,141,149,201,149,184,1,27,43,147,152,0,2,86,87,39,54,150,246,224,4,140,174,78,140,175,0,8,217,92,157,26,64,16,178,185,128,34,101,115,0,
0,66,202,232,0,145,149,217,133,177,212,1,19,43,179,40,2,22,87,128,5,12,175,14,13,238,110,174,76,160,0,8,89,128,0,16,179,24,128,33,102,51,0,70,204,102,100,0,0,133,153,132,1,19,51,11,24,2,54,102,22,54,80,4,
140,204,45,142,108,160,9,89,152,91,28,217,64,0,17,51,48,185,7,168,102,97,114,80,108,97,110,101,0,0,66,204,202,0,133,153,152,1,19,51,48,0,2,70,102,150,86,198,64,4,76,205,45,128,8,153,154,91,128,18,51,52,185,57,
186,0,33,102,108,0,70,204,216,194,206,0,149,153,177,133,157,204,0,1,35,51,99,123,11,160,2,86,102,198,246,23,64,0,4,172,205,141,236,46,132,1,49,89,155,27,216,93,11,0,18,51,54,176,186,52,0,41,102,109,97,116,104,95,
115,112,118,0,0,66,204,222,0,141,153,189,185,208,1,19,51,123,144,2,118,102,247,34,230,38,246,71,144,5,12,205,238,69,204,77,236,143,32,0,9,217,155,220,139,152,219,219,153,0,20,51,55,185,23,49,183,183,50,0,0,48,102,111,
114,46,99,111,110,100,46,99,108,101,97,110,117,112,0,0,76,204,222,228,92,202,220,200,0,157,153,189,200,185,149,185,144,0,1,51,51,123,145,115,75,115,24,2,118,102,247,34,230,150,230,48,0,4,44,206,64,8,217,156,152,89,192,19,
179,57,48,179,182,178,183,58,0,44,102,114,97,103,109,101,110,116,77,97,105,110,0,0,72,204,228,194,218,202,0,149,153,201,133,181,148,0,1,43,51,147,43,155,115,40,2,214,103,39,87,55,71,86,213,6,198,22,230,87,48,0,4,140,
206,109,45,203,224,8,217,157,91,27,0,16,179,128,0,33,103,95,0,74,206,194,218,218,194,0,0,133,157,148,1,19,59,40,0,2,70,118,86,214,213,240,4,76,236,174,128,8,89,218,0,16,179,182,0,34,103,108,95,15,158,206,216,190,
134,216,210,224,136,210,230,232,194,220,198,202,0,31,189,157,177,125,13,213,177,177,17,165,205,209,133,185,141,148,0,1,51,59,98,250,51,147,11,56,2,198,118,197,244,103,38,22,116,54,246,247,38,64,0,6,108,237,139,232,236,173,237,172,
174,142,79,41,45,204,140,175,8,171,10,128,0,13,89,219,23,209,219,27,216,152,91,18,91,157,155,216,216,93,26,91,219,146,81,0,0,28,179,182,47,164,183,57,186,48,183,49,178,161,186,185,186,55,182,164,183,50,50,188,34,172,42,0,
0,48,103,108,95,73,110,115,116,97,110,99,101,73,110,100,101,120,0,0,94,206,216,190,146,220,236,222,198,194,232,210,222,220,146,136,0,0,145,157,177,125,49,132,1,115,59,98,250,99,11,171,115,27,66,74,34,42,194,160,0,3,6,118,
197,244,198,23,86,230,54,133,54,151,166,84,85,133,64,0,6,140,237,139,233,141,236,108,45,137,45,206,205,236,108,46,141,45,237,201,40,128,0,13,217,219,23,211,27,216,216,91,18,91,157,155,216,216,93,26,91,219,146,91,153,25,94,0,
0,24,51,182,47,167,58,182,171,183,185,53,163,185,55,186,184,57,128,8,12,103,108,95,80,101,114,86,101,114,116,101,120,0,16,88,206,216,190,160,222,210,220,232,166,210,244,202,0,33,45,157,177,125,65,189,205,165,209,165,189,184,0,1,
91,59,98,250,131,147,75,107,75,163,75,179,40,2,230,118,197,245,7,38,150,214,151,70,151,102,84,148,64,0,5,172,237,139,234,76,47,42,141,172,47,8,171,10,128,0,9,153,219,23,213,25,92,220,192,24,179,182,47,170,50,185,185,166,
50,187,50,182,36,183,55,50,185,0,0,49,103,108,95,84,101,115,115,76,101,118,101,108,79,117,116,101,114,0,0,92,206,216,190,172,202,228,232,202,240,146,220,200,202,240,0,0,185,157,177,125,93,189,201,173,29,201,189,213,193,37,16,0,
1,59,59,98,250,187,123,147,99,32,3,118,118,197,245,118,247,38,198,69,38,23,148,70,151,38,86,55,70,150,246,228,85,133,64,0,6,140,237,139,234,237,238,77,140,138,76,47,41,238,77,44,237,45,200,171,10,128,0,9,89,219,23,218,
91,128,0,19,51,182,47,183,186,186,0,0,37,103,108,111,98,97,108,0,80,206,216,222,196,194,216,190,240,0,0,141,157,177,205,176,1,35,59,99,155,97,120,2,38,119,38,16,4,236,238,76,44,141,44,173,206,128,9,217,220,152,93,154,
93,30,64,0,18,51,185,55,186,184,0,33,104,0,0,66,208,190,0,133,161,132,1,35,67,11,35,123,184,2,54,134,22,198,96,4,77,12,46,64,8,90,25,64,17,180,50,176,186,0,37,104,101,105,103,104,116,0,86,208,202,210,206,208,
232,166,198,194,216,202,0,0,189,161,149,165,157,161,209,125,165,185,125,209,165,177,149,204,0,1,11,67,72,2,54,134,151,55,64,5,13,13,46,110,141,236,238,76,45,160,10,90,26,92,221,27,217,220,152,91,64,0,17,52,52,186,0,40,
104,105,116,86,97,108,117,101,0,0,68,208,222,216,0,133,164,0,1,27,73,137,216,0,2,22,150,16,4,45,44,64,8,90,88,192,17,52,177,128,0,35,105,99,101,115,0,66,210,200,0,137,165,144,0,1,35,75,35,163,64,0,2,54,
150,71,128,0,4,205,44,143,14,14,77,237,162,25,218,89,30,28,28,155,219,64,0,16,180,178,128,35,105,101,114,0,0,66,210,204,0,137,165,152,184,1,43,75,49,115,43,115,32,2,102,150,98,230,86,230,64,0,5,13,44,197,205,172,
174,76,236,160,0,9,154,89,139,157,26,25,91,128,19,180,179,23,58,52,50,183,0,0,34,105,102,102,0,70,210,204,222,228,0,133,165,156,1,27,75,59,67,160,2,22,150,192,4,141,45,142,140,174,64,8,90,91,64,17,52,182,128,0,
36,105,109,97,103,101,0,74,210,218,194,206,202,0,0,141,165,181,148,0,1,19,75,107,56,2,102,150,214,151,70,151,102,80,4,45,45,192,8,154,91,128,0,19,52,183,23,59,48,185,23,0,45,105,110,46,118,97,114,46,67,79,76,79,
82,48,0,17,28,210,220,92,236,194,228,92,156,158,164,154,130,152,96,0,0,177,165,184,185,217,133,200,185,65,61,77,37,81,36,1,131,75,113,115,179,11,145,114,130,122,154,74,162,74,122,113,128,0,2,198,150,226,231,102,23,34,229,68,
85,132,52,244,241,22,13,45,197,206,204,46,69,202,136,171,8,105,233,234,72,134,0,0,12,26,91,139,157,152,92,139,149,17,86,16,211,211,212,145,12,64,0,24,52,183,23,59,48,185,23,42,34,172,33,167,167,169,34,25,0,0,39,105,
110,67,111,108,111,114,0,0,84,210,220,152,210,206,208,232,172,202,198,0,0,161,165,185,57,189,201,181,133,176,0,1,43,75,114,131,123,152,0,2,150,150,229,70,22,230,118,86,231,64,0,4,173,45,202,140,175,14,128,11,26,91,149,25,
94,29,16,219,219,220,153,28,192,0,17,180,183,42,171,0,36,105,110,85,86,0,0,82,210,220,172,210,202,238,172,202,198,0,0,165,165,185,125,185,189,201,181,133,176,0,1,19,75,115,24,2,54,150,230,48,0,4,205,45,204,109,142,172,
140,160,9,26,91,153,25,94,0,18,180,183,50,50,188,0,0,39,105,110,100,105,99,101,115,0,0,70,210,220,204,222,0,137,165,185,156,1,27,75,115,56,0,2,70,150,231,7,87,64,4,173,45,206,14,174,128,0,9,90,91,156,29,93,
11,128,21,180,183,56,58,186,23,33,183,182,55,185,0,0,46,105,110,112,117,116,46,76,105,103,104,116,86,101,99,0,17,152,210,220,224,234,232,92,156,222,228,218,194,216,0,35,165,165,185,193,213,208,185,65,189,204,0,1,67,75,115,131,
171,161,114,170,176,0,2,214,150,231,7,87,66,229,102,150,87,117,102,86,48,0,4,173,45,206,14,174,139,224,9,154,91,156,217,92,157,0,0,19,180,183,57,186,48,183,49,178,128,43,105,110,115,116,97,110,99,101,80,111,115,0,0,68,
210,220,232,0,141,165,185,208,0,38,27,75,115,161,96,2,54,150,231,70,80,5,45,45,206,140,173,206,109,46,143,32,0,9,90,91,157,25,92,156,192,22,52,183,58,50,185,57,178,177,186,52,183,183,0,0,34,105,110,118,0,80,210,220,
236,154,222,200,202,216,0,0,149,165,185,217,73,149,204,1,107,75,115,178,147,43,155,123,99,171,163,75,123,112,0,2,102,150,231,102,87,39,54,80,5,109,45,206,204,174,78,108,169,173,236,140,173,130,69,90,91,157,153,92,156,217,85,154,
89,93,212,28,155,218,153,88,221,26,91,219,128,0,18,52,183,59,55,177,128,34,105,111,110,0,70,210,222,220,0,0,141,165,189,184,128,1,11,75,128,2,22,151,32,4,45,46,96,8,90,93,0,17,52,186,0,0,35,105,116,115,0,0,
74,210,232,232,202,228,0,0,137,165,209,228,1,27,75,163,200,0,2,38,151,102,80,4,45,47,0,8,154,94,0,0,16,180,189,0,33,106,0,0,70,212,202,198,232,0,145,169,189,165,185,208,1,11,88,0,2,70,179,133,247,70,224,4,
45,108,160,8,154,217,64,0,18,181,178,185,55,50,182,0,47,107,101,114,110,101,108,95,97,114,103,95,116,121,112,101,46,0,104,214,202,228,220,202,216,190,194,228,206,190,232,242,224,202,190,226,234,194,216,92,0,133,176,0,1,35,98,131,
123,152,0,2,22,197,48,4,45,139,224,8,91,24,64,20,54,48,183,50,23,54,52,57,151,0,34,108,97,121,0,74,216,194,242,222,234,232,0,153,177,133,229,189,213,208,160,1,11,99,32,2,22,198,80,4,77,140,160,0,11,27,25,92,
152,93,26,91,219,148,221,28,157,88,192,17,182,50,185,185,128,36,108,101,116,115,0,18,70,216,208,230,0,0,141,177,161,204,184,1,11,99,72,2,70,198,150,118,135,64,4,173,141,44,237,14,128,0,10,155,26,89,218,29,16,219,219,27,
220,128,0,20,54,52,179,180,58,34,52,185,0,9,72,108,105,103,104,116,80,111,115,0,0,76,216,210,206,208,232,230,0,0,177,177,165,185,133,177,156,232,233,157,149,181,181,124,1,27,99,75,115,40,2,70,198,150,230,80,0,4,173,141,
45,204,172,46,64,12,27,26,91,153,93,218,89,29,26,23,219,217,153,156,217,93,0,0,16,182,54,0,34,108,108,0,0,66,216,222,0,141,177,189,133,144,1,27,99,123,11,160,2,38,198,246,48,4,205,141,236,106,13,238,96,0,8,219,
27,216,216,64,18,54,55,177,176,182,0,37,108,111,99,97,108,0,0,74,216,222,198,194,216,190,0,137,177,189,144,1,59,99,123,34,19,75,11,152,0,2,38,198,246,112,4,109,141,237,204,224,8,219,27,219,220,0,16,182,57,128,34,108,
115,0,0,66,216,234,0,137,177,213,180,1,19,99,171,144,2,22,208,0,4,45,171,224,8,91,88,64,17,54,176,128,0,35,109,97,105,110,0,72,218,194,210,220,0,0,157,181,133,165,185,125,153,204,0,1,59,107,11,75,114,251,179,152,
0,2,38,214,23,0,4,141,172,46,109,96,0,8,155,88,93,0,17,182,176,186,0,0,39,109,97,116,101,114,105,97,108,0,80,218,194,232,202,228,210,194,216,0,0,181,181,133,209,149,201,165,133,177,37,185,145,149,224,0,1,75,107,11,
163,43,147,75,11,99,152,0,2,70,214,23,71,38,144,4,205,172,46,142,77,47,0,0,8,155,88,94,0,17,182,176,188,0,0,34,109,98,105,0,66,218,202,0,165,181,149,181,125,149,201,201,189,200,0,1,83,107,43,106,251,123,51,51,
155,43,160,0,2,102,214,86,214,247,39,144,0,5,13,172,173,206,109,45,237,206,96,0,8,219,89,91,157,0,18,54,178,183,58,0,0,35,109,101,115,104,0,74,218,202,230,208,216,202,0,161,181,149,205,161,177,149,209,204,0,1,59,107,
43,163,11,99,99,75,24,2,134,214,87,70,22,198,198,150,48,0,5,205,172,174,140,45,141,141,44,104,204,44,110,141,238,64,0,8,91,90,64,17,54,180,183,0,35,109,105,110,0,0,70,218,210,232,208,0,133,181,188,1,35,107,123,35,
43,96,150,86,214,246,70,86,192,0,5,109,173,236,140,173,137,172,46,142,77,47,0,0,10,155,91,217,25,91,28,216,216,91,25,64,4,196,182,183,178,50,182,59,52,178,187,128,0,37,109,111,116,105,111,110,0,66,218,224,0,137,181,192,
0,1,27,107,131,123,144,2,38,215,86,192,4,109,174,173,128,0,9,27,93,91,14,64,0,16,182,187,0,35,109,118,112,0,0,66,218,242,0,133,184,0,1,11,114,248,2,102,229,246,54,198,151,0,0,5,77,203,236,173,140,173,172,173,
206,142,96,0,9,155,151,220,24,93,26,0,0,20,183,47,184,48,186,52,57,178,179,128,0,39,110,95,116,114,97,110,115,0,0,68,220,194,216,0,133,185,140,1,19,115,27,40,2,70,230,54,87,48,0,5,13,204,109,140,46,110,108,174,
96,0,8,91,153,0,17,55,50,0,0,33,110,101,0,68,220,202,0,0,141,185,149,133,200,77,75,115,43,11,146,131,99,11,115,40,0,2,54,230,86,112,0,4,109,204,173,128,0,9,27,153,92,220,192,0,17,55,50,187,128,34,110,101,
120,0,72,220,202,240,232,0,0,133,185,156,1,19,115,56,0,2,22,230,240,4,141,205,236,140,160,0,9,91,155,220,155,88,91,0,19,55,55,185,54,176,182,0,0,33,110,115,0,68,220,230,0,0,149,185,205,149,201,208,0,1,43,115,
155,75,163,200,0,2,22,231,64,4,77,206,128,0,10,27,157,8,29,157,91,26,216,91,128,16,183,58,128,34,110,117,109,0,66,220,236,0,133,188,0,1,59,122,251,27,123,99,123,144,0,2,22,246,32,4,77,236,77,64,9,91,216,154,
153,88,221,0,21,183,177,53,50,177,186,47,186,60,184,50,128,0,33,111,99,0,74,222,198,198,216,234,230,0,133,189,144,1,11,123,48,2,38,246,102,96,4,205,236,204,206,108,174,128,0,8,91,217,192,16,183,181,128,33,111,108,0,70,
222,216,200,0,0,141,189,177,189,200,1,51,123,99,171,163,75,123,112,2,22,246,208,4,173,237,172,174,142,79,32,8,91,219,128,17,55,183,51,128,34,111,111,114,0,66,222,224,0,133,189,200,1,19,123,144,0,2,38,247,37,240,4,237,
238,75,237,12,172,46,0,0,9,155,220,154,89,218,91,128,0,17,55,185,53,128,35,111,114,116,95,0,66,222,232,0,137,189,208,0,1,43,123,163,67,43,144,0,2,54,247,71,48,0,4,45,238,160,8,219,221,91,153,0,17,55,186,185,
0,34,111,117,116,0,70,222,234,232,0,0,157,189,213,208,185,217,133,200,184,1,115,123,171,161,115,179,11,145,114,26,122,98,122,145,128,0,2,246,247,87,66,231,102,23,34,228,228,245,36,212,20,195,0,0,5,237,238,174,133,206,204,46,
69,202,9,234,105,42,137,41,233,192,10,155,221,93,11,157,152,92,139,148,213,151,192,23,183,186,186,23,59,48,185,23,41,171,47,170,32,169,35,162,137,209,111,117,116,46,118,97,114,46,83,86,95,84,65,82,71,69,84,0,0,90,222,234,
232,92,236,194,228,92,168,138,176,134,158,158,0,197,189,213,208,185,217,133,200,185,81,21,97,13,61,61,73,16,192,0,79,139,123,171,161,115,179,11,145,114,162,42,194,26,122,122,146,33,136,0,3,22,247,87,66,231,102,23,34,229,68,85,
132,52,244,245,36,67,32,0,5,13,238,174,136,109,237,141,238,64,0,11,27,221,93,17,156,152,89,208,219,219,27,220,128,0,20,55,186,186,36,182,176,179,178,128,0,43,111,117,116,76,105,103,104,116,86,101,99,0,0,82,222,234,232,156,
222,228,218,194,216,0,0,153,189,213,209,65,189,204,0,80,43,123,171,162,170,176,0,2,166,247,87,69,102,150,87,117,102,86,48,0,5,45,238,174,139,236,109,237,141,238,64,0,9,27,221,93,28,29,64,19,55,186,186,56,58,186,0,0,
38,111,117,116,112,117,116,95,0,84,222,234,232,224,234,232,190,232,202,240,0,0,133,189,220,1,11,128,0,2,39,3,0,0,4,78,6,32,0,8,92,23,192,16,184,48,128,35,112,97,99,107,0,74,224,194,198,214,202,200,0,141,193,133,
145,144,1,43,131,11,147,11,104,0,2,151,6,23,38,22,210,231,102,23,34,224,5,78,12,46,76,45,165,206,204,46,69,205,32,11,220,24,92,152,91,75,157,152,92,139,154,91,156,29,93,0,0,19,56,48,185,48,182,185,128,0,35,112,
97,114,116,0,78,224,194,228,232,210,198,216,202,0,181,193,133,201,209,165,141,177,149,13,189,213,185,208,0,1,75,131,11,147,163,75,27,99,43,152,0,2,55,6,23,55,48,4,142,12,46,110,96,0,9,28,24,93,24,218,0,18,184,48,
186,49,180,0,0,44,112,97,116,99,104,46,78,111,114,109,97,108,0,0,80,224,194,232,198,208,92,170,172,0,0,141,193,133,209,160,1,35,131,11,163,64,0,2,247,6,23,70,133,246,38,38,247,133,246,22,198,198,246,48,0,5,174,12,
46,141,14,108,172,235,236,45,141,141,236,96,0,11,156,24,93,26,28,217,89,215,219,217,153,156,217,93,0,0,23,56,48,186,52,58,48,179,175,183,179,51,57,178,186,0,0,38,112,97,121,108,111,97,100,0,78,224,194,242,216,222,194,200,
0,0,137,193,140,0,1,11,131,40,2,55,6,87,37,240,4,46,13,0,8,156,26,26,64,17,184,52,52,128,0,33,112,105,0,72,224,210,240,202,216,0,173,193,165,225,149,177,13,149,185,209,149,200,0,1,11,131,96,2,23,6,240,4,
142,13,237,45,206,128,10,92,27,218,91,157,8,27,88,90,91,128,21,56,55,180,183,58,47,182,52,179,180,58,0,40,112,111,105,110,116,101,114,115,0,0,70,224,222,228,232,0,141,193,189,204,0,1,59,131,123,155,75,163,75,123,112,2,
135,6,247,54,151,70,150,246,224,0,4,78,13,238,224,8,92,28,128,17,56,57,50,128,35,112,114,101,102,0,84,224,228,202,204,210,216,232,202,228,202,200,0,157,193,201,149,217,165,189,213,204,1,67,131,147,75,107,75,163,75,179,40,2,
55,7,38,246,160,4,142,14,77,237,64,2,138,220,28,155,218,146,91,157,153,92,156,217,64,0,20,184,57,55,181,50,177,186,52,183,183,10,74,112,114,111,106,101,99,116,105,111,110,0,0,66,224,232,0,169,193,209,141,177,125,133,177,177,
189,140,0,1,11,131,168,2,55,7,87,54,128,4,142,14,174,109,0,0,11,92,29,92,218,16,219,219,156,221,24,91,157,28,192,0,21,56,58,185,180,33,183,183,57,186,57,128,0,46,112,117,115,104,95,99,111,110,115,116,97,110,116,115,
0,0,68,224,240,0,0,133,193,228,1,19,131,200,0,2,23,23,80,4,110,46,173,46,64,8,92,128,0,16,185,23,0,33,114,95,0,66,228,194,0,141,201,133,145,164,1,59,147,11,35,75,11,115,27,40,2,135,38,22,70,150,22,230,
54,80,0,4,206,76,44,141,46,174,96,0,8,156,152,91,64,18,185,48,183,50,55,182,128,37,114,97,110,103,101,0,0,70,228,194,232,202,0,149,201,133,209,165,189,184,1,51,147,11,163,75,123,112,0,2,39,38,23,112,4,78,76,47,
32,10,156,152,94,84,24,94,91,27,216,89,0,0,18,185,48,188,168,186,178,128,33,114,100,0,66,228,202,0,141,201,149,133,144,1,27,147,43,27,160,2,71,38,86,71,86,48,4,174,76,172,205,140,172,96,8,156,153,89,192,17,185,50,
182,128,0,43,114,101,110,100,101,114,95,109,111,100,101,0,0,70,228,202,230,0,0,141,201,149,205,204,1,51,147,43,155,171,99,160,0,2,183,38,87,55,86,199,68,150,214,22,118,80,0,4,174,76,174,142,174,77,192,8,92,153,192,17,
57,51,177,0,35,114,103,98,0,0,70,228,208,230,0,0,133,201,164,1,27,147,75,163,40,2,119,38,151,70,134,214,87,70,144,6,142,77,46,141,13,172,174,141,44,107,238,143,46,12,174,107,236,205,141,236,46,128,13,92,154,93,26,27,
89,93,26,88,215,221,30,92,25,92,215,218,91,157,13,141,0,0,16,185,54,128,33,114,110,0,66,228,222,0,137,201,189,212,1,35,147,123,171,59,64,2,135,38,247,86,118,134,230,87,55,48,5,46,77,238,172,237,13,204,174,110,96,0,
11,220,155,221,89,218,27,153,92,220,209,152,88,221,27,220,128,0,17,57,55,187,128,35,114,111,119,0,0,66,228,228,0,133,201,204,1,19,147,152,0,2,23,39,64,4,46,79,32,8,156,158,64,0,16,185,128,0,33,115,46,0,76,230,
92,194,200,200,228,0,0,141,205,65,149,200,1,11,154,248,2,87,53,247,7,71,32,0,4,46,108,32,9,92,216,91,92,27,25,64,19,185,176,182,184,54,50,178,0,0,44,115,97,109,112,108,101,100,73,109,97,103,101,0,0,76,230,194,
218,224,216,202,228,0,181,205,133,181,193,177,149,201,5,177,137,149,145,188,0,1,115,155,11,107,131,99,43,146,18,146,34,50,98,170,160,0,2,183,54,22,215,6,198,87,36,54,246,198,247,32,5,142,108,45,174,13,140,174,72,109,237,141,
238,64,0,11,220,216,91,92,27,25,92,144,219,219,27,220,147,88,92,0,0,21,57,176,182,184,54,50,185,34,183,59,0,0,45,115,97,109,112,108,101,114,69,110,118,77,97,112,0,0,90,230,194,218,224,216,202,228,144,202,210,206,208,232,
0,0,177,205,133,181,193,177,149,201,37,185,145,149,224,0,1,139,155,11,107,131,99,43,146,75,147,147,11,35,75,11,115,27,40,0,2,215,54,22,215,6,198,87,36,230,247,38,214,22,192,0,4,46,108,96,8,156,216,192,0,17,185,177,
176,182,0,36,115,99,97,108,101,0,74,230,198,194,216,202,0,0,149,205,141,133,209,209,148,1,35,155,27,43,115,40,2,87,54,54,86,230,80,0,4,110,108,110,76,160,8,92,217,64,17,57,178,128,0,36,115,101,101,100,0,0,74,230,
202,216,202,198,232,0,137,205,149,208,1,11,155,64,2,167,54,133,247,54,55,38,23,70,54,128,0,4,174,109,12,44,140,174,64,9,92,218,24,89,27,221,192,19,57,180,48,178,55,187,128,0,40,115,104,97,100,111,119,101,100,0,0,74,
230,208,194,228,202,200,0,149,205,161,189,177,144,0,1,11,155,72,2,39,54,150,112,4,174,109,44,237,172,32,0,9,156,218,91,92,27,25,64,0,17,185,180,183,47,128,35,115,105,118,101,0,70,230,210,244,202,0,145,205,165,233,148,0,
1,11,155,88,2,39,54,183,144,4,174,109,111,44,77,239,0,8,92,219,0,17,57,182,48,128,33,115,111,0,68,230,222,204,0,133,205,192,1,27,155,131,43,24,2,87,55,6,86,55,86,192,5,14,110,12,172,110,173,140,46,64,0,8,
220,220,26,25,64,19,57,184,52,50,185,50,128,0,36,115,112,105,114,118,0,70,230,224,216,194,0,133,205,196,1,11,155,144,2,39,55,32,0,4,78,110,76,96,8,220,220,152,192,0,16,185,185,128,34,115,115,0,0,72,230,230,202,230,
0,0,133,205,208,1,19,155,160,0,2,71,55,70,22,118,80,4,110,110,140,46,64,9,92,221,24,93,25,64,0,17,57,186,50,10,102,115,116,100,49,52,48,0,0,76,230,232,200,104,102,96,0,0,141,205,209,189,200,1,27,155,163,147,
72,2,87,55,71,38,150,70,80,4,206,110,142,77,44,140,160,0,9,92,221,28,157,88,221,0,19,57,186,57,58,177,186,23,0,33,115,117,0,68,230,234,196,0,141,205,213,136,0,1,19,155,171,104,2,55,55,86,208,0,4,46,128,1,
48,93,11,0,16,186,23,0,38,116,46,97,100,100,114,0,0,66,232,104,0,141,209,13,189,176,1,11,162,48,2,103,68,150,214,22,118,80,0,4,78,137,45,192,8,93,20,128,16,186,43,0,33,116,95,0,66,232,194,0,149,209,133,137,
177,149,124,1,27,163,11,75,96,2,71,70,22,230,54,80,4,110,140,45,204,224,9,221,24,91,153,217,91,157,0,0,19,58,48,185,51,178,186,0,0,42,116,97,114,103,101,116,45,101,110,118,32,0,70,232,198,208,0,0,161,209,141,161,
125,205,165,233,148,0,1,11,163,40,2,39,70,86,64,4,110,140,172,128,0,8,157,25,91,128,17,186,50,183,57,128,34,116,101,114,0,70,232,202,228,0,0,145,209,149,201,204,0,1,75,163,43,155,154,11,99,131,67,8,0,2,151,70,
87,55,52,198,87,102,86,192,0,6,110,140,174,110,108,173,141,140,46,140,172,136,172,140,236,170,109,47,76,160,2,164,157,25,92,220,217,91,27,24,93,26,91,219,145,152,88,221,27,220,128,0,17,186,50,185,186,0,34,116,101,120,0,70,
232,202,240,0,0,161,209,149,225,13,189,189,201,144,0,1,67,163,43,195,27,123,123,147,32,0,2,71,70,87,134,86,192,4,110,140,175,14,128,9,157,25,94,29,29,92,153,64,22,58,50,188,58,58,185,50,161,183,182,55,185,0,0,40,
116,101,120,116,117,114,101,115,0,0,66,232,208,0,137,209,160,0,1,27,163,67,147,40,2,87,70,135,38,86,22,64,5,78,141,14,77,238,172,237,14,14,174,128,0,8,93,26,64,17,186,52,182,50,128,42,116,105,108,101,95,97,108,108,
111,99,0,0,70,232,210,218,202,42,145,209,165,181,148,0,1,27,163,75,115,56,2,55,70,150,246,224,4,142,141,45,237,192,0,9,93,26,91,219,156,192,0,18,58,54,48,185,128,0,36,116,109,97,120,0,0,68,232,218,224,0,141,209,
181,192,0,1,11,163,120,2,71,70,246,102,96,0,5,78,141,238,9,140,174,204,173,136,42,96,0,8,157,27,220,128,17,186,55,185,0,0,35,116,111,116,97,0,74,232,222,232,194,216,0,0,149,209,189,209,133,177,124,1,11,163,144,2,
55,71,38,22,48,4,142,142,76,45,206,96,10,221,28,152,91,156,215,216,91,27,27,216,192,0,22,58,57,48,183,57,175,183,179,51,57,178,186,0,0,41,116,114,97,110,115,102,111,114,109,0,0,80,232,228,194,220,230,216,194,232,202,0,
137,209,201,164,1,59,163,147,75,11,115,59,99,40,2,231,71,38,150,22,230,118,198,84,246,102,103,54,87,64,0,4,110,142,77,237,128,8,221,28,157,88,192,17,186,57,58,178,128,36,116,114,117,101,0,0,66,232,230,0,137,209,204,0,
1,11,163,160,2,71,71,70,87,38,224,4,46,142,160,9,29,29,92,153,64,0,16,186,60,128,34,116,121,0,0,72,232,242,224,202,0,0,145,209,229,193,148,184,1,107,163,203,131,41,113,147,33,115,75,107,11,59,40,0,3,55,71,151,
6,82,227,38,66,230,150,214,22,118,82,230,23,39,38,23,144,0,6,110,143,46,12,165,200,109,237,206,110,140,45,206,136,78,172,204,204,174,69,192,13,221,30,92,25,75,144,219,219,156,221,24,91,157,16,157,89,153,153,92,139,149,80,147,
192,0,26,186,60,184,50,151,40,58,185,180,33,183,183,57,186,48,183,58,23,40,58,185,180,0,53,116,121,112,101,46,83,116,114,117,99,116,117,114,101,100,66,117,102,102,101,114,46,21,164,232,242,224,202,92,230,194,218,224,216,202,200,92,
210,218,194,206,202,0,0,177,209,229,193,148,185,205,133,181,193,177,149,200,0,87,67,163,203,131,41,115,171,19,120,0,2,23,80,0,4,110,166,39,96,0,8,157,88,155,192,17,186,177,55,128,0,41,117,98,111,80,97,114,97,109,115,0,
0,66,234,198,0,145,213,141,161,133,200,1,19,171,35,40,2,23,86,80,4,78,172,160,0,8,221,90,91,157,0,18,58,180,183,58,0,0,37,117,105,110,116,44,0,0,66,234,216,0,137,213,177,176,1,11,171,104,2,39,86,208,0,4,
110,173,173,175,32,8,221,91,92,192,0,16,186,183,0,37,117,110,99,116,105,111,0,72,234,220,200,202,204,0,153,213,185,165,153,189,201,180,1,59,171,115,75,51,123,147,105,0,2,87,86,231,6,22,54,176,4,46,174,0,8,93,92,128,
17,58,185,50,128,33,117,115,0,70,234,230,202,0,0,149,213,205,205,165,133,184,1,11,171,160,2,23,87,96,4,78,174,192,0,8,93,128,0,16,187,25,128,33,118,95,0,78,236,190,198,222,216,222,228,0,0,133,217,132,1,27,179,11,
96,0,2,55,102,22,199,80,4,174,204,45,142,172,160,0,9,93,152,91,29,89,87,192,19,59,48,182,58,178,185,128,0,39,118,97,114,105,97,98,108,101,0,66,236,202,44,9,217,148,0,1,19,179,43,24,2,55,102,86,51,32,4,110,
204,172,102,96,9,93,153,88,221,27,220,128,17,187,50,182,0,0,39,118,101,108,111,99,105,116,121,0,70,236,202,228,232,0,149,217,149,201,209,149,224,1,51,179,43,147,163,43,192,0,2,167,102,87,39,70,87,132,214,22,150,224,0,5,
142,204,174,78,140,175,9,236,204,206,108,174,128,0,10,157,153,92,157,25,94,20,218,94,153,64,0,20,59,50,185,58,52,177,178,185,128,0,34,118,102,50,0,68,236,204,104,0,133,217,164,1,27,179,75,43,184,178,71,102,150,87,112,1,
105,110,205,44,174,233,45,206,204,174,78,108,160,0,9,221,154,89,93,212,27,220,192,0,20,187,52,178,187,168,57,55,181,50,177,139,110,118,105,101,119,80,114,111,106,101,99,116,105,111,110,0,0,86,236,210,202,238,224,222,228,232,136,210,
218,0,46,49,217,165,149,221,193,189,201,209,77,165,233,148,0,1,27,179,75,155,72,2,87,102,151,54,150,38,192,4,46,205,224,9,221,157,91,26,216,91,140,75,128,16,187,128,0,34,119,97,114,0,72,238,202,210,206,208,0,153,221,149,
165,157,161,209,204,1,59,187,43,75,59,67,163,152,0,2,71,118,134,150,198,80,4,174,237,44,142,141,0,0,11,157,218,89,29,26,23,218,91,151,221,26,91,25,92,192,0,17,59,180,186,0,35,119,111,114,107,0,72,238,222,228,216,200,
0,161,221,189,201,177,145,65,189,204,0,1,35,187,147,75,163,40,2,23,128,0,4,207,5,204,44,140,142,64,0,8,158,12,128,0,16,188,128,0,33,121,32,0,66,242,92,0,153,228,185,133,145,145,200,0,1,11,202,248,2,23,150,80,
4,47,64,0,8,94,153,64,17,61,50,128,0,33,125,10,0,68,250,20,1,144,0,197,17,222,5,42,253,48,8,9,152,2,8,182,190,2,10,8,163,228,12,150,5,204,15,184,43,162,20,122,249,172,21,147,155,194,23,90,90,20,24,86,
215,56,29,203,34,38,32,239,40,132,33,119,105,216,39,150,83,204,40,18,229,20,40,252,129,98,50,147,36,54,50,150,121,204,52,126,36,94,54,246,177,206,55,112,155,244,55,157,248,110,61,4,113,252,61,45,122,170,61,255,235,216,66,66,
241,92,69,133,190,128,72,65,166,174,73,239,250,132,79,156,251,84,89,210,64,46,91,200,104,180,94,152,130,136,98,52,233,30,101,91,252,82,104,162,216,88,107,114,214,208,108,42,137,68,108,168,123,146,109,175,116,250,111,239,182,132,114,161,
247,222,114,169,253,62,114,230,65,216,118,20,57,252,122,163,45,24,125,204,86,146,128,17,239,246,129,151,31,204,136,179,167,100,138,87,8,76,138,215,73,192,144,57,123,20,146,146,247,148,146,156,31,254,149,154,252,102,154,84,37,80,158,119,
18,154,159,110,61,118,161,219,244,234,164,140,207,140,167,151,83,204,169,160,161,40,171,246,58,26,181,112,98,198,181,217,181,148,185,133,203,114,190,98,96,136,190,238,20,132,194,195,76,102,198,77,66,150,198,137,108,218,199,242,160,154,208,74,
118,122,208,151,189,204,209,105,235,26,213,188,25,136,213,231,102,232,214,63,155,168,216,100,37,124,222,203,139,22,225,191,128,164,227,159,212,118,228,52,96,244,229,9,253,196,232,167,10,118,233,143,154,14,234,141,81,248,234,180,67,218,236,140,
4,34,238,74,1,238,238,234,82,152,239,194,154,102,246,151,241,204,249,245,237,180,250,80,86,70,250,101,252,224,253,238,159,55,1,146,159,229,1,222,161,95,5,90,217,149,9,20,80,5,9,161,205,155,10,54,7,155,10,200,61,33,13,34,
204,67,15,230,210,237,17,138,217,53,19,48,222,219,26,16,135,151,27,213,52,83,28,25,87,147,28,131,209,215,31,9,130,161,37,199,113,159,49,105,171,43,52,203,129,165,55,117,46,121,66,37,136,71,69,148,151,205,69,157,176,71,72,63,
228,231,73,117,46,159,75,115,165,139,83,203,207,145,90,20,168,205,90,20,183,209,92,213,147,223,93,228,165,85,94,227,31,9,96,193,199,145,96,207,245,203,97,55,209,117,99,2,214,71,101,55,52,181,101,105,9,43,107,94,106,205,110,117,
155,81,111,0,234,119,113,232,125,101,114,65,175,123,116,138,41,141,118,94,114,77,121,221,119,253,122,84,19,57,122,176,201,15,125,152,232,233,127,161,89,47,128,21,28,205,129,247,43,5,131,196,56,99,134,59,20,109,134,156,65,175,144,169,
126,97,148,149,53,205,148,192,209,7,151,102,143,181,151,232,11,139,152,242,196,97,154,125,162,109,162,88,7,151,165,34,235,231,166,107,146,49,167,149,83,205,167,197,250,177,168,154,21,65,169,21,78,205,173,203,49,71,174,23,149,129,178,127,
255,21,183,141,133,31,186,121,190,131,188,57,94,101,189,140,184,133,192,19,110,13,195,173,92,105,197,34,35,33,202,219,69,23,202,244,42,247,204,164,215,137,208,149,189,205,211,121,43,145,211,184,186,219,214,199,168,213,214,252,201,157,216,250,
52,129,219,169,125,133,221,160,123,23,222,139,105,219,222,228,227,5,224,54,228,207,237,135,244,153,240,58,219,215,242,27,8,109,243,79,140,213,243,237,175,99,250,30,91,101,250,236,156,133,254,227,30,208,6,206,0,0,0,0,0,0,0,193,
220,10,160,0,64,0,2,32,0,24,0,6,0,168,128,0,128,0,2,32,0,40,0,2,200,128,0,192,0,19,18,32,0,58,51,2,168,128,1,0,0,18,136,0,0,80,0,0,136,0,22,139,176,170,32,0,101,52,8,171,64,170,0,114,
116,113,200,138,21,0,58,56,228,70,18,168,1,209,199,34,56,84,0,232,227,145,32,42,0,116,113,200,148,21,0,58,56,228,75,42,170,128,42,157,28,114,38,161,85,64,21,65,84,232,227,145,57,10,10,0,170,10,167,71,28,137,233,85,
80,5,85,5,83,163,142,69,2,42,170,128,29,28,114,41,145,85,84,0,232,227,145,80,106,170,0,116,113,200,170,69,80,5,83,163,142,69,100,170,168,2,170,130,169,209,199,34,185,213,84,1,84,0,232,227,145,97,42,170,0,170,0,170,
116,113,200,178,53,0,85,58,56,228,90,18,130,169,209,199,34,232,65,84,232,227,145,120,202,170,0,160,7,71,28,140,64,0,58,56,228,100,18,130,169,209,199,35,40,148,21,92,159,26,98,80,170,170,170,170,170,230,248,214,56,133,85,85,
85,85,90,183,184,215,193,42,128,85,189,198,191,137,84,2,173,238,54,4,106,170,1,86,247,27,6,53,85,0,171,123,141,132,18,168,5,91,220,108,48,213,84,3,188,67,238,108,96,10,1,222,33,247,56,37,80,14,241,15,185,208,168,7,
120,135,220,240,84,3,188,67,238,128,42,1,222,33,247,66,85,85,0,85,239,16,251,162,8,42,247,136,125,209,161,85,64,21,65,87,188,67,238,145,42,10,0,170,160,171,222,33,247,74,149,85,0,85,80,85,239,16,251,166,34,170,168,7,
120,135,221,73,21,85,64,59,196,62,234,134,170,160,29,226,31,117,100,85,0,85,239,16,251,172,74,170,128,42,168,42,247,136,125,214,157,85,64,21,64,59,196,62,235,146,170,160,10,160,10,189,226,31,117,227,80,5,94,241,15,187,1,40,
42,247,136,125,217,132,21,123,196,62,237,12,170,160,10,1,222,33,247,112,0,14,241,15,187,161,40,42,247,136,125,221,137,65,87,188,67,238,240,202,10,160,10,189,226,31,119,199,85,80,85,80,0,0,224,0,0,0,0,60,0,3,5,69,
80,1,1,0,5,128,0,2,192,0,0,9,64,170,0,0,0,76,5,80,0,0,2,112,42,128,0,9,231,1,84,0,0,79,60,10,160,0,2,122,0,85,0,0,19,209,2,168,0,0,158,168,21,64,0,4,251,128,170,0,0,47,24,5,
80,0,1,147,224,42,128,8,128,0,0,0,2,104,136,2,168,0,162,34,0,170,0,42,136,128,168,0,0,178,34,2,160,0,2,232,136,18,168,0,0,194,34,4,170,0,0,50,136,129,42,128,0,13,34,32,10,160,3,104,136,2,168,0,
226,34,0,170,0,58,136,128,42,128,15,34,168,10,160,3,232,136,10,162,0,16,34,100,74,10,160,4,40,136,2,168,1,18,34,0,170,0,70,136,128,42,128,18,34,32,10,160,4,168,136,2,168,1,50,34,2,160,0,4,224,136,13,128,
0,20,193,220,10,160,5,80,119,2,168,1,92,29,198,170,32,0,5,144,119,2,168,1,108,29,196,170,0,0,93,7,112,42,128,24,65,220,10,160,6,48,119,2,168,1,148,29,196,170,0,0,103,7,112,42,128,26,77,220,106,160,170,0,
6,0,0,0,158,37,80,0,0,0,5,16,168,0,0,0,2,144,149,64,0,13,160,68,53,80,85,0,55,130,168,21,64,14,0,0,0,0,3,152,0,13,86,85,64,14,224,104,53,80,85,0,60,128,0,21,64,15,96,0,53,85,0,0,
62,0,0,149,64,0,15,192,0,37,80,0,4,0,0,13,85,64,0,16,96,0,5,80,4,40,0,1,84,1,14,0,0,85,0,68,128,0,213,84,0,1,22,0,0,85,0,70,128,0,21,64,17,196,0,38,1,16,2,0,0,0,0,176,
0,0,0,0,13,129,84,0,0,0,152,0,0,0,0,4,224,0,0,0,0,40,0,0,0,0,1,72,80,0,0,0,0,184,10,160,0,0,5,224,85,0,0,19,155,2,168,0,0,156,224,21,64,0,4,248,192,170,0,0,39,212,5,80,
0,1,62,192,42,128,0,10,2,1,84,0,0,80,20,10,160,0,2,188,224,68,0,0,22,2,2,168,0,0,176,24,17,0,0,5,129,0,136,0,0,45,124,0,0,0,1,107,240,0,0,0,11,97,1,16,0,0,91,40,8,128,0,2,
227,64,85,0,0,23,27,2,168,0,0,190,0,0,0,0,6,9,0,0,0,0,48,88,16,68,0,0,24,46,0,0,0,0,195,56,21,64,0,6,74,128,0,0,0,50,86,0,0,4,129,128,13,136,4,64,8,0,0,0,2,192,0,0,
0,0,54,5,80,0,0,2,96,0,0,0,0,19,128,0,0,0,0,160,0,0,0,0,5,33,64,0,0,0,2,224,42,128,0,0,23,129,84,0,0,78,108,10,160,0,2,115,128,85,0,0,19,227,2,168,0,0,159,80,21,64,0,4,
251,0,170,0,0,40,8,5,80,0,1,64,80,42,128,0,10,243,129,16,0,0,88,8,10,160,0,2,192,96,68,0,0,22,4,2,32,0,0,181,240,0,0,0,5,175,192,0,0,0,45,132,4,64,0,1,108,160,34,0,0,11,141,1,
84,0,0,92,108,10,160,0,2,248,0,0,0,0,24,36,0,0,0,0,193,96,65,16,0,0,96,184,0,0,0,3,12,224,85,0,0,25,42,0,0,0,0,201,88,0,0,18,81,152,5,80,4,160,0,1,84,1,44,0,1,85,0,4,
216,0,1,84,1,58,0,0,85,0,79,128,1,21,85,64,0,20,32,0,5,80,5,24,0,13,85,64,0,20,160,0,69,85,80,0,5,56,0,1,84,1,82,0,0,85,0,86,128,0,21,64,21,224,0,85,85,80,85,0,88,128,1,85,
85,65,84,1,102,0,6,85,85,80,85,0,90,128,1,149,85,84,21,64,22,224,0,85,85,80,85,0,92,128,1,85,85,65,84,1,118,0,6,85,85,80,85,0,94,128,1,149,85,84,21,64,23,224,0,85,85,80,85,0,96,128,1,149,
85,84,21,64,24,96,0,101,85,85,5,80,6,40,0,21,85,84,21,64,24,192,0,69,85,5,80,6,72,0,1,84,1,150,0,0,85,0,102,128,0,21,64,25,224,0,5,80,6,136,0,1,84,1,166,0,0,85,0,106,128,0,21,64,
26,224,0,5,80,6,216,0,1,84,1,186,0,0,85,0,111,128,0,21,64,28,32,0,5,80,7,24,0,1,84,1,202,0,0,85,0,115,128,0,21,64,29,32,0,5,80,7,88,0,1,84,1,218,0,0,85,0,119,128,0,21,64,30,
32,0,5,80,7,152,0,1,84,1,234,0,0,85,0,123,128,0,213,84,0,1,242,0,0,85,0,126,128,0,21,64,31,224,0,5,80,8,8,0,1,84,2,6,0,0,85,0,130,128,0,21,64,32,224,0,5,80,8,72,0,1,84,2,
22,0,0,85,0,134,128,0,21,64,33,224,0,5,80,8,136,0,1,84,2,38,0,0,85,0,138,128,0,21,64,34,224,0,5,80,8,200,0,1,84,2,54,0,0,85,0,142,128,0,21,64,35,224,0,5,80,9,8,0,1,84,2,70,
0,0,85,0,146,128,0,21,64,36,224,0,5,80,9,72,0,1,84,2,86,0,0,85,0,150,128,0,21,64,37,224,0,5,80,9,136,0,1,84,2,106,0,0,85,0,155,128,0,21,64,39,32,0,5,80,9,216,0,1,84,2,122,0,
0,85,0,159,128,0,21,64,40,32,0,5,80,10,24,0,1,84,2,138,0,0,85,0,163,128,0,21,64,41,32,0,5,80,10,88,0,1,84,2,154,0,0,85,0,167,128,0,21,64,42,32,0,5,80,10,152,0,1,84,2,170,0,0,
85,0,171,128,0,21,64,43,32,0,5,80,10,216,0,1,84,2,186,0,0,85,0,175,128,0,21,64,44,32,0,5,80,11,24,0,1,84,2,202,0,0,85,0,179,128,0,21,64,45,32,0,5,80,11,88,0,1,84,2,218,0,0,85,
0,183,128,0,21,64,46,32,0,5,80,11,152,0,1,84,2,234,0,0,85,0,187,128,0,21,64,47,32,0,5,80,11,216,0,1,84,2,250,0,0,85,0,191,128,0,21,64,48,160,0,5,80,12,56,0,1,84,3,18,0,0,85,0,
197,128,0,21,64,49,160,0,5,80,12,120,0,1,84,3,34,0,0,85,0,201,128,0,21,64,50,160,0,5,80,12,184,0,1,84,3,50,0,0,85,0,205,128,0,21,64,51,224,0,5,80,13,8,0,1,84,3,70,0,0,85,0,210,
128,0,21,64,52,224,0,5,80,13,72,0,1,84,3,86,0,0,85,0,214,128,0,21,64,53,224,0,5,80,13,160,0,0,0,3,108,0,0,0,0,220,0,0,21,64,55,64,0,5,80,14,0,0,1,84,3,132,0,0,85,0,227,128,
0,21,64,57,0,0,5,80,14,88,0,1,84,3,154,0,0,85,0,231,128,0,21,64,58,32,0,5,80,14,152,0,1,84,3,170,0,0,85,0,235,128,0,21,64,59,32,0,5,80,14,216,0,1,84,3,186,0,0,85,0,239,128,0,
21,64,60,32,0,5,80,15,24,0,1,84,3,202,0,0,85,0,245,128,0,149,97,192,61,128,0,39,112,0,15,112,0,5,192,0,62,16,34,5,80,15,144,0,1,220,3,232,0,3,87,112,0,15,176,0,9,92,220,3,240,0,0,0,
0,253,0,0,0,0,63,128,0,5,80,15,240,0,0,0,4,0,0,1,80,0,16,16,0,5,64,0,64,224,0,5,80,16,64,0,1,84,4,22,0,0,85,1,6,128,0,21,64,65,224,0,5,80,16,136,0,17,85,65,84,4,38,0,
4,85,80,85,1,10,128,1,21,84,21,64,66,224,0,69,85,5,80,16,200,0,17,85,65,84,4,54,0,4,85,80,85,1,14,128,1,21,84,21,64,67,224,0,69,85,5,80,17,40,0,1,84,4,78,0,0,85,1,20,128,0,21,64,
69,96,0,5,80,17,104,0,1,84,4,94,0,0,85,1,24,0,0,21,64,70,64,0,5,80,17,168,0,1,84,4,110,0,0,85,1,28,128,0,21,64,71,96,0,5,80,17,232,0,1,84,4,124,0,0,85,1,32,0,0,21,64,72,
224,0,5,80,18,72,0,1,84,4,150,0,0,85,1,38,128,0,21,64,73,224,0,5,80,18,136,0,1,84,4,164,0,0,85,1,42,0,0,21,64,74,224,0,5,80,18,200,0,1,84,4,180,0,0,85,1,46,0,0,21,64,75,224,
0,5,80,19,8,0,1,84,4,198,0,5,85,85,5,80,19,40,0,21,85,84,21,64,76,224,0,101,85,85,5,80,19,72,0,25,85,85,65,84,4,214,0,5,85,85,5,80,19,104,0,21,85,84,21,64,77,224,0,101,85,85,5,80,
19,136,0,25,85,85,65,84,4,230,0,5,85,85,5,80,19,168,0,25,85,85,65,84,4,238,0,6,85,85,80,85,1,60,128,0,21,64,79,64,0,0,0,19,232,0,1,84,4,252,0,0,85,1,64,128,1,85,85,65,84,5,6,0,
0,85,1,66,68,64,21,64,80,224,238,37,80,0,20,72,0,1,84,5,22,0,0,85,1,70,128,0,21,64,81,209,16,5,80,20,136,0,1,84,5,36,0,0,85,1,74,0,0,17,0,82,196,0,38,5,80,0,0,20,193,0,9,129,
84,0,0,5,54,0,0,85,1,78,128,0,21,64,83,224,0,5,80,21,8,0,1,84,5,70,0,0,85,1,82,128,0,21,64,84,224,0,5,80,21,72,0,1,84,5,86,0,0,85,1,86,128,1,21,84,21,64,85,224,0,5,80,21,
136,0,1,84,5,102,0,0,85,1,90,128,0,21,64,86,224,0,5,80,21,200,0,1,84,5,118,0,4,85,80,85,1,94,128,1,21,84,21,64,87,224,0,69,85,5,80,22,8,0,17,85,65,84,5,134,0,4,85,80,85,1,98,128,
1,21,84,21,64,88,224,0,69,85,5,80,22,72,0,17,85,65,84,5,150,0,4,85,80,85,1,102,128,1,21,84,21,64,89,224,0,69,85,5,80,22,136,0,17,85,65,84,5,166,0,4,85,80,85,1,106,128,1,21,84,21,64,90,
224,0,69,85,5,80,22,200,0,17,85,65,84,5,182,0,0,85,1,110,128,0,21,64,100,32,0,5,80,25,24,0,1,84,6,74,0,0,85,1,147,128,0,21,68,16,32,0,5,81,4,24,0,1,84,65,10,0,0,85,16,67,68,64,
21,68,17,32,0,85,85,80,85,16,69,0,1,21,84,21,68,17,160,0,5,81,5,88,0,9,84,0,65,88,0,2,84,85,16,87,128,0,21,68,22,32,0,5,81,5,144,0,1,84,65,104,0,0,0,16,94,68,64,148,21,68,80,0,
0,0,1,20,20,76,133,64,4,80,160,104,53,80,85,17,67,128,0,21,68,81,32,0,5,81,20,88,0,1,84,69,26,0,0,85,17,71,128,0,21,68,82,32,0,5,81,20,152,0,17,85,84,0,69,40,0,0,85,17,75,128,0,21,
68,83,32,0,5,81,20,216,0,1,84,69,58,0,0,85,17,79,128,0,21,68,84,32,0,5,81,21,26,104,17,86,129,84,0,228,232,227,145,20,42,0,116,113,200,140,37,80,3,163,142,68,112,168,1,209,199,34,64,84,0,232,227,145,
40,42,0,116,113,200,150,85,85,0,85,58,56,228,77,66,170,128,42,130,169,209,199,34,114,20,20,1,84,21,78,142,57,19,210,170,160,10,170,10,167,71,28,138,4,85,85,0,58,56,228,83,34,170,168,1,209,199,34,160,213,84,0,232,
227,145,84,138,160,10,167,71,28,138,201,85,80,5,85,5,83,163,142,69,115,170,168,2,168,1,209,199,34,194,85,84,1,84,1,84,232,227,145,100,106,0,170,116,113,200,180,37,5,83,163,142,69,208,130,169,209,199,34,241,149,84,1,64,
14,142,57,24,128,0,116,113,200,200,37,5,83,163,142,70,81,40,42,185,62,52,196,161,85,85,85,85,85,205,241,172,113,10,170,170,170,170,181,111,113,175,130,85,0,171,123,141,127,18,168,5,91,220,108,8,213,84,2,173,238,54,12,106,
170,1,86,247,27,8,37,80,10,183,184,216,97,170,168,7,120,135,220,216,192,20,3,188,67,238,112,74,160,29,226,31,115,161,80,14,241,15,185,224,168,7,120,135,221,0,84,3,188,67,238,132,170,170,0,171,222,33,247,68,16,85,239,16,
251,163,66,170,128,42,130,175,120,135,221,34,84,20,1,85,65,87,188,67,238,149,42,170,0,170,160,171,222,33,247,76,69,85,80,14,241,15,186,146,42,170,128,119,136,125,213,13,85,64,59,196,62,234,200,170,0,171,222,33,247,88,149,85,
0,85,80,85,239,16,251,173,58,170,128,42,128,119,136,125,215,37,85,64,21,64,21,123,196,62,235,198,160,10,189,226,31,118,2,80,85,239,16,251,179,8,42,247,136,125,218,25,85,64,20,3,188,67,238,224,0,29,226,31,119,66,80,85,
239,16,251,187,18,130,175,120,135,221,225,148,21,64,21,123,196,62,239,142,170,160,170,160,2,42,80,0,74,170,170,170,170,128,8,174,128,0,10,162,43,192,0,2,168,138,252,0,0,170,34,192,0,0,0,8,176,128,0,0,2,44,80,0,
34,170,168,0,139,28,0,8,170,170,0,34,201,0,2,42,170,128,8,178,192,0,170,170,170,0,34,205,0,2,170,170,168,0,139,60,0,10,170,170,160,2,45,8,136,2,168,139,76,0,10,170,170,160,2,45,64,0,34,170,168,0,139,92,
0,10,170,170,160,2,45,144,0,2,168,139,108,29,192,170,34,221,7,112,42,136,183,192,0,10,162,47,8,136,2,168,139,200,0,0,170,34,244,0,0,42,136,189,128,0,10,162,47,128,0,2,168,139,236,0,0,170,34,255,0,0,42,136,
192,64,0,10,162,48,48,0,2,168,140,20,0,0,170,35,7,0,0,42,136,200,192,0,10,162,50,144,0,2,168,140,172,0,0,170,35,45,0,0,42,136,203,192,0,10,162,55,144,0,2,168,141,236,0,0,170,35,125,0,0,42,137,196,
64,0,138,170,10,162,113,48,0,34,170,130,168,156,84,0,8,170,160,170,39,23,0,2,42,168,42,137,198,64,0,138,170,10,162,113,176,0,34,170,130,168,156,116,0,8,170,160,170,39,31,0,2,42,168,42,137,201,192,0,10,162,114,144,
0,2,168,158,4,0,0,170,39,165,0,0,42,137,233,128,0,10,162,122,136,136,2,168,158,180,0,0,170,39,197,0,0,42,137,246,192,0,10,162,125,232,119,10,162,9,248,33,220,42,136,39,237,0,0,42,137,251,192,0,10,162,127,104,
136,10,128,9,255,192,0,10,162,128,32,0,2,168,160,52,0,0,170,40,14,48,0,168,0,0,168,0,0,0,216,21,64,0,0,10,66,128,0,0,0,5,192,85,0,0,0,47,2,168,0,0,156,216,21,64,0,4,231,0,170,0,0,39,
198,5,80,0,1,62,160,42,128,0,9,246,1,84,0,0,80,16,10,160,0,2,128,160,85,0,0,21,231,2,32,0,0,176,16,21,64,0,5,128,192,136,0,0,44,8,4,64,0,1,108,32,34,0,0,11,101,1,16,0,0,92,104,10,
160,0,2,227,96,85,0,0,24,44,8,34,0,0,12,51,129,84,80,38,14,224,85,20,27,131,184,149,64,5,7,32,238,37,80,1,66,104,0,1,84,80,158,0,0,85,20,129,0,0,21,69,32,128,0,5,81,72,48,0,1,84,82,18,
0,0,85,20,133,128,0,21,69,33,160,0,5,81,72,120,0,1,84,82,32,0,0,85,20,137,128,0,21,69,34,160,0,5,81,72,176,0,1,84,82,48,0,0,85,20,141,0,0,21,69,35,128,0,5,81,72,240,0,1,84,82,64,0,
0,85,20,145,128,0,21,69,36,128,0,5,81,73,56,0,1,84,82,82,0,0,85,20,149,128,0,21,69,37,160,0,5,81,73,120,0,1,84,82,98,0,0,85,20,153,128,0,21,69,38,160,0,5,81,73,184,0,1,84,82,114,0,0,
85,20,157,128,0,21,69,39,160,0,5,81,73,240,0,1,84,82,128,0,0,85,20,161,68,64,21,69,40,224,0,117,85,85,80,85,20,168,68,64,21,69,42,96,0,197,85,85,85,85,85,80,1,74,160,0,1,84,82,172,0,0,85,20,
172,128,3,213,85,85,85,85,85,85,84,0,82,182,0,0,85,20,174,0,0,21,69,43,192,0,5,81,75,8,0,1,84,82,204,0,0,85,20,180,128,0,21,69,45,96,0,5,81,75,104,0,17,85,84,0,82,220,0,3,85,80,1,75,
128,0,1,84,82,228,0,0,85,20,186,0,0,21,69,46,224,0,5,81,75,200,0,1,84,82,244,0,0,85,20,190,0,0,21,69,47,192,0,5,81,76,0,0,1,84,83,5,17,0,85,20,194,0,0,21,69,48,192,0,5,81,76,64,
0,1,84,83,20,0,0,85,20,198,0,0,21,69,49,192,0,5,81,76,136,0,1,84,83,36,0,0,85,20,202,128,0,21,69,50,224,0,5,81,76,200,0,1,84,83,54,0,0,85,20,206,128,0,21,69,51,224,0,5,81,77,8,0,
1,84,83,70,0,0,85,20,210,128,0,21,69,52,224,0,5,81,77,72,0,1,84,83,86,0,0,85,20,214,128,0,21,69,53,192,0,0,1,77,128,0,0,0,83,100,0,0,85,20,218,0,0,21,69,54,192,0,5,81,77,200,0,1,
84,83,117,17,0,85,20,224,0,0,21,69,56,96,0,5,81,78,40,0,1,84,83,142,0,0,85,20,228,128,0,21,69,57,96,0,5,81,78,104,0,1,84,83,158,0,0,85,20,232,128,0,21,69,59,145,16,5,81,78,248,0,21,85,
85,64,5,60,0,0,69,85,80,1,79,24,0,1,84,83,202,0,0,85,20,244,0,0,0,5,61,64,0,0,1,79,104,0,17,85,65,84,83,222,0,5,85,85,80,1,79,128,0,13,85,64,5,62,96,0,5,81,79,164,68,1,84,83,
237,17,0,85,20,252,128,0,21,69,63,96,0,5,81,79,232,0,1,84,83,254,0,0,85,21,0,128,0,21,69,64,96,0,5,81,80,40,0,1,84,84,14,0,0,85,21,4,0,0,0,5,65,96,0,5,81,80,104,0,1,84,84,34,
0,0,85,21,14,128,0,21,69,67,224,0,5,81,81,8,0,1,84,84,70,0,0,85,21,18,128,0,21,69,68,224,0,5,81,81,72,0,1,84,84,84,0,0,0,21,22,128,1,149,85,85,64,5,76,224,0,5,81,83,72,0,1,84,
84,214,0,0,85,21,54,128,0,21,69,77,224,0,5,81,83,136,0,1,84,84,230,0,0,85,21,58,128,0,21,69,78,224,0,5,81,83,200,0,1,84,84,246,0,0,85,21,62,128,0,21,69,79,224,0,5,81,92,56,0,1,84,87,
18,0,0,85,21,197,128,0,21,69,113,160,0,5,81,92,120,0,1,84,87,32,0,0,85,21,201,128,0,21,69,114,128,0,5,81,92,200,0,1,84,87,52,0,0,85,21,209,128,0,21,69,116,160,0,5,81,93,56,0,1,84,87,82,
0,0,85,21,213,128,0,21,69,117,160,0,5,81,93,120,0,1,84,87,98,0,0,85,21,217,128,0,21,69,118,160,0,5,81,93,184,0,1,84,87,114,0,0,85,21,221,128,0,21,69,119,160,0,5,81,94,8,59,129,84,87,134,0,
0,85,21,233,64,0,85,16,87,170,0,4,85,85,68,21,235,128,0,21,69,123,160,0,5,81,94,248,0,1,84,87,248,0,0,85,21,255,128,0,21,69,128,4,0,38,4,64,0,1,96,17,128,13,136,17,0,0,5,144,224,0,5,81,
100,68,68,1,84,89,21,17,0,85,22,70,68,64,21,69,145,209,16,5,81,100,132,68,1,84,89,37,17,0,85,22,74,68,64,21,69,146,209,16,5,81,100,196,68,1,84,89,53,17,0,85,22,78,68,64,21,69,147,209,16,5,81,101,
4,68,1,84,89,70,0,0,85,22,82,128,0,21,69,148,224,0,5,81,101,72,0,1,84,89,86,0,0,85,22,86,128,0,21,69,149,224,0,5,81,101,136,0,1,84,89,102,0,0,85,22,90,128,0,21,69,150,224,0,5,81,101,200,
0,1,84,89,118,0,0,85,22,94,128,0,21,69,151,224,0,5,81,102,8,0,1,84,89,134,0,0,85,22,98,128,0,21,69,152,224,0,5,81,102,72,0,1,84,89,150,0,0,85,22,102,128,0,21,69,153,224,0,5,81,102,136,0,
1,84,89,166,0,0,85,22,106,128,0,21,69,154,224,0,5,81,102,200,0,1,84,89,182,0,0,85,22,110,128,0,21,69,155,224,0,5,81,103,8,0,1,84,89,198,0,0,85,22,114,128,0,21,69,156,224,0,5,81,103,72,0,1,
84,89,214,0,0,85,22,118,128,0,21,69,157,224,0,5,81,103,136,0,1,84,89,230,0,0,85,22,122,128,0,21,69,158,224,0,5,81,103,200,0,1,84,89,246,0,0,85,22,126,128,0,21,69,159,224,0,5,81,104,8,0,1,84,
90,6,0,0,85,22,130,128,0,21,69,160,224,0,5,81,104,72,0,1,84,90,22,0,0,85,22,134,128,0,21,69,161,224,0,5,81,104,136,0,1,84,90,38,0,0,85,22,138,128,0,21,69,162,224,0,5,81,104,200,0,1,84,90,
54,0,0,85,22,142,128,0,21,69,163,224,0,5,81,105,8,0,1,84,90,70,0,0,85,22,146,128,0,21,69,164,224,0,5,81,105,72,0,1,84,90,86,0,0,85,22,150,128,0,21,69,165,224,0,5,81,105,136,0,1,84,90,102,
0,0,85,22,154,128,0,21,69,166,224,0,5,81,105,200,0,1,84,90,118,0,0,85,22,158,128,0,21,69,167,224,0,5,81,106,8,0,1,84,90,134,0,0,85,22,162,128,0,21,69,168,224,0,5,81,106,72,0,1,84,90,150,0,
0,85,22,166,128,0,21,69,169,224,0,5,81,106,136,0,1,84,90,166,0,0,85,22,170,128,0,21,69,170,224,0,5,81,106,200,0,1,84,90,182,0,0,85,22,174,128,0,21,69,171,224,0,5,81,107,8,0,1,84,90,198,0,0,
85,22,178,128,0,21,69,172,224,0,5,81,107,72,0,1,84,90,214,0,0,85,22,182,128,0,21,69,173,224,0,5,81,107,136,0,1,84,90,234,0,0,85,22,187,128,0,21,69,175,0,0,5,81,109,8,0,13,85,64,5,180,96,0,
53,85,0,22,210,128,0,213,84,0,91,78,0,3,85,80,1,109,104,0,21,85,65,64,5,181,224,0,85,85,5,0,22,216,128,1,85,84,20,0,91,102,0,5,85,80,80,1,109,168,0,21,85,65,64,5,182,224,0,85,85,5,0,22,
220,128,1,85,84,20,0,91,118,0,5,85,80,80,1,109,232,0,21,85,65,64,5,183,224,0,53,85,0,22,224,128,0,213,84,0,91,134,0,3,85,80,1,110,40,0,21,85,65,64,5,184,224,0,53,85,0,22,228,128,0,213,84,0,
91,150,0,3,85,80,1,110,104,0,13,85,64,5,185,224,0,53,85,0,22,232,128,0,213,84,0,91,166,0,3,85,80,1,110,168,0,13,85,64,5,186,224,0,53,85,0,22,236,128,0,213,84,0,91,182,0,3,85,80,1,110,232,0,
13,85,64,5,187,224,0,53,85,0,22,240,128,0,213,84,0,91,198,0,3,85,80,1,111,40,0,13,85,64,5,188,224,0,53,85,0,22,244,128,0,213,84,0,91,214,0,3,85,80,1,111,104,0,13,85,64,5,189,224,0,85,85,5,
0,22,248,128,1,85,84,20,0,91,230,0,5,85,80,80,1,111,168,0,21,85,65,64,5,191,192,0,0,1,113,116,102,1,84,92,97,25,128,85,23,25,70,96,21,69,200,224,0,53,85,0,23,36,128,0,213,84,0,92,150,0,3,85,
80,1,114,104,0,13,85,64,5,201,224,0,53,85,0,23,40,128,0,213,84,0,92,166,0,3,85,80,1,114,168,0,13,85,64,5,202,224,0,53,85,0,23,44,128,0,213,84,0,92,182,0,3,85,80,1,114,232,0,1,84,92,202,0,
0,85,23,58,128,0,21,69,206,224,0,5,81,115,216,0,1,84,94,2,0,0,85,23,129,128,0,21,69,224,160,0,5,81,120,56,0,1,84,94,18,0,0,85,23,133,128,0,21,69,225,160,0,5,81,120,120,0,1,84,94,34,0,0,
85,23,137,128,0,21,69,226,160,0,5,81,120,184,0,1,84,94,50,0,0,85,23,141,128,0,21,69,227,160,0,5,81,120,248,0,1,84,94,66,0,0,85,23,147,128,0,21,69,241,145,16,21,0,23,202,4,64,21,69,242,192,238,5,
81,124,192,59,129,84,95,66,0,0,85,23,228,128,0,21,69,249,96,0,5,81,127,224,0,1,84,95,252,0,0,85,24,1,128,0,21,70,4,224,0,53,85,0,24,20,0,0,21,70,5,96,0,5,81,129,96,0,1,84,96,221,17,0,
85,24,77,0,0,149,64,6,21,192,0,5,81,133,128,0,1,84,97,100,0,0,85,24,90,0,0,21,70,22,192,0,5,81,133,216,0,25,85,85,84,0,97,138,0,0,85,24,100,128,0,21,70,26,0,0,21,68,24,105,0,1,20,21,
21,70,26,128,0,21,0,24,107,131,184,149,64,6,27,32,238,37,80,1,134,216,59,137,84,0,97,186,0,0,85,25,1,128,1,21,84,21,70,64,160,0,69,85,5,81,144,56,0,17,85,65,84,100,18,0,4,85,80,85,25,5,128,1,
21,84,21,70,65,160,0,69,85,5,81,144,120,0,17,85,65,84,100,34,0,4,85,80,85,25,26,128,0,21,70,71,32,0,69,85,5,81,145,208,0,13,84,21,70,96,96,0,5,81,152,40,0,1,84,102,14,0,0,85,27,4,128,0,
21,70,193,96,0,5,81,176,104,0,1,84,0,0,176,119,213,39,
};
#endif

/* A model's id is the checksum with which its file ends. */
static uint32_t mkv_id_of_file(markv_bytes file) { return mkv_u32(file.data + file.size - MKV_SEAL); }

/* Gives the file of the built-in model with an id, or no bytes. */
static markv_bytes mkv_builtin_file(uint32_t id) {
    const markv_bytes files[] = {
#ifndef MARKV_NO_MARKOV
        {mkv_markov_file, sizeof mkv_markov_file},
#endif
#ifndef MARKV_NO_QUICK
        {mkv_quick_file, sizeof mkv_quick_file},
#endif
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        if (mkv_id_of_file(files[i]) == id) return files[i];
    return mkv_bytes(NULL, 0);
}

/* ======== library/memory.h ======== */

/* Memory from the caller's allocator, and a buffer that grows to the largest size that has been asked of it. */

static void *mkv_system_allocate(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void mkv_system_release(void *user, void *memory) {
    (void)user;
    free(memory);
}

/* Returns NULL if there is no memory, or if size_t cannot count it. */
static void *mkv_allocate(const markv_options *options, uint64_t size) {
    return (size_t)size == size ? options->allocate(options->user, (size_t)size) : NULL;
}

static void mkv_release(const markv_options *options, void *memory) {
    if (memory) options->release(options->user, memory);
}

typedef struct mkv_buffer {
    void *data;
    size_t size;
} mkv_buffer;

static void mkv_release_buffer(const markv_options *options, mkv_buffer *buffer) {
    mkv_release(options, buffer->data);
    buffer->data = NULL;
    buffer->size = 0;
}

/* Makes a buffer at least so large, and does not keep its contents. It takes a quarter more than it must, so that
 * rising sizes cost few allocations. */
static markv_status mkv_reserve(const markv_options *options, mkv_buffer *buffer, uint64_t size) {
    if (size <= buffer->size) return MARKV_OK;
    size += size / 4;
    mkv_release(options, buffer->data);
    buffer->data = mkv_allocate(options, size);
    buffer->size = buffer->data ? (size_t)size : 0;
    return buffer->data ? MARKV_OK : MARKV_NO_MEMORY;
}

#ifndef MARKV_NO_ENCODER
/* ======== encoder/model/file.h ======== */

/* A loaded model lacks what only an encoder reads. So the library's two calls for loading one wrap the decoder's, and
 * keep a copy of a quick model's file at the start of its workspace. Its address and size lie just before the model. */

#undef markv_model_workspace
#undef markv_model_load

enum { MKE_FILE_NOTE = 32 }; /* how far before. markv_model_new has the last eight of these bytes */

/* Returns the bytes that come before the decoder's workspace, for a file that the decoder has measured. */
static size_t mke_room_for_file(const void *file, size_t size) {
    return ((const uint8_t *)file)[MKV_MAGIC_SIZE] == 1 ? 0 : size + MKE_FILE_NOTE;
}

markv_status markv_model_workspace(const void *file, size_t file_size, size_t *workspace_size) {
    MKV_TRY(mkv_decoder_workspace(file, file_size, workspace_size));
    *workspace_size += mke_room_for_file(file, file_size);
    return MARKV_OK;
}

markv_status markv_model_load(const void *file, size_t file_size, void *workspace, size_t workspace_size,
                              const markv_model **model) {
    uint8_t *start = (uint8_t *)workspace;
    size_t needed;
    *model = NULL;
    MKV_TRY(mkv_decoder_workspace(file, file_size, &needed));
    size_t room = mke_room_for_file(file, file_size);
    if (!workspace || workspace_size < room + needed) return MARKV_SHORT_BUFFER;
    MKV_TRY(mkv_decoder_load(file, file_size, start + room, needed, model));
    if (!room) return MARKV_OK;
    markv_bytes copy = mkv_bytes(memcpy(start, file, file_size), file_size);
    memcpy(start + ((const uint8_t *)*model - start) - MKE_FILE_NOTE, &copy, sizeof copy);
    return MARKV_OK;
}

static markv_bytes mke_file_of(const markv_model *quick_model) {
    markv_bytes file;
    memcpy(&file, (const uint8_t *)quick_model - MKE_FILE_NOTE, sizeof file);
    return file;
}

/* ======== encoder/memory.h ======== */

/* What a context keeps for the encoder. All that one module needs besides lies in the context's scratch. */

/* The head of an allocation that holds one array of a model's tables. */
typedef union mke_part {
    union mke_part *next;
    uint64_t alignment[2];
} mke_part;

typedef struct mke_memory {
    const markv_model *given;  /* the last quick model that the context was given, or NULL */
    struct mke_tables *tables; /* of the model that was last used, or NULL */
    mke_part *parts;           /* which hold those */
    mkv_buffer ids;            /* all 0 between calls */
    mkv_buffer sparse;
} mke_memory;

static void mke_release_tables(const markv_options *options, mke_memory *memory) {
    memory->tables = NULL;
    while (memory->parts) {
        mke_part *part = memory->parts;
        memory->parts = part->next;
        mkv_release(options, part);
    }
}

static void mke_release_memory(const markv_options *options, mke_memory *memory) {
    mke_release_tables(options, memory);
    mkv_release_buffer(options, &memory->ids);
    mkv_release_buffer(options, &memory->sparse);
}

#endif
/* ======== library/cache.h ======== */

/* The cache of bases. What decoding a body leaves depends only on the model, the body and the bodies of its own bases.
 * So those are the key, and an item holds a copy of them to compare in full. An item says nothing of the pack that it
 * came from, or of where that lay in memory, so there are no two packs to confuse and nothing to tell the cache when a
 * pack goes. The copy is small beside the decoded form.
 *
 * Items are found through a hash table, and leave in the order in which they were last used. */

enum {
    MKV_CACHE_BITS = 11,
    MKV_LONGEST_BUCKET = 16, /* so that bodies which were made to collide cost no more than others */
    MKV_HASH_SAMPLES = 16
};

#define MKV_KEY_FACTOR 0x9E3779B97F4A7C15u /* 2^64 over the golden ratio */

/* A body, followed by those of its bases. */
typedef struct mkv_key_of_base {
    const markv_model *model;
    const mkv_body *bodies;
    uint32_t count;
    uint32_t hash;
} mkv_key_of_base;

/* An item is one allocation: this, the key's bodies and their bytes, and then what its coding keeps. */
typedef struct mkv_item {
    struct mkv_item *next; /* in its bucket */
    struct mkv_item *older, *newer;
    size_t size;
    mkv_key_of_base key;
    void *kept;
} mkv_item;

typedef struct mkv_cache {
    size_t size; /* of all the items */
    mkv_item *oldest, *newest;
    mkv_item *buckets[1 << MKV_CACHE_BITS];
} mkv_cache;

/* Goes on with a hash over a body. Of a long one it takes only samples, since a match is compared anyway. */
static uint64_t mkv_hash_body(uint64_t hash, const mkv_body *body) {
    markv_bytes bytes = body->bytes;
    size_t stride = 8 + bytes.size / MKV_HASH_SAMPLES;
    size_t at = 0;
    hash = (hash + body->size + ((uint64_t)bytes.size << 32)) * MKV_KEY_FACTOR;
    for (; at + 8 <= bytes.size; at += stride) hash = ((hash >> 32 ^ hash) + mkv_u64(bytes.data + at)) * MKV_KEY_FACTOR;
    for (; at < bytes.size; at++) hash = (hash + bytes.data[at]) * MKV_KEY_FACTOR;
    return hash;
}

/* Gives a key for each body of a chain. */
static void mkv_make_keys(const markv_model *m, const mkv_chain *chain, mkv_key_of_base *keys) {
    uint64_t hash = 0;
    for (uint32_t i = chain->count; i--;) {
        hash = mkv_hash_body(hash, &chain->bodies[i]);
        const mkv_key_of_base key = {m, &chain->bodies[i], chain->count - i, (uint32_t)(hash >> 32)};
        keys[i] = key;
    }
}

static int mkv_is_same_body(const mkv_body *a, const mkv_body *b) {
    if (a->size != b->size || a->form != b->form || a->bytes.size != b->bytes.size) return 0;
    return memcmp(a->bytes.data, b->bytes.data, a->bytes.size) == 0;
}

static int mkv_is_same_key(const mkv_key_of_base *a, const mkv_key_of_base *b) {
    if (a->hash != b->hash || a->model != b->model || a->count != b->count) return 0;
    for (uint32_t i = 0; i < a->count; i++)
        if (!mkv_is_same_body(&a->bodies[i], &b->bodies[i])) return 0;
    return 1;
}

static mkv_item **mkv_bucket_of(mkv_cache *cache, const mkv_key_of_base *key) {
    return &cache->buckets[key->hash >> (32 - MKV_CACHE_BITS)];
}

static void mkv_leave_order(mkv_cache *cache, mkv_item *item) {
    *(item->older ? &item->older->newer : &cache->oldest) = item->newer;
    *(item->newer ? &item->newer->older : &cache->newest) = item->older;
}

static void mkv_become_newest(mkv_cache *cache, mkv_item *item) {
    item->older = cache->newest;
    item->newer = NULL;
    *(item->older ? &item->older->newer : &cache->oldest) = item;
    cache->newest = item;
}

/* Returns what is kept under a key, or NULL. It lasts until the next mkv_add_item. */
static void *mkv_find_kept(mkv_cache *cache, const mkv_key_of_base *key) {
    for (mkv_item *item = *mkv_bucket_of(cache, key); item; item = item->next) {
        if (!mkv_is_same_key(&item->key, key)) continue;
        mkv_leave_order(cache, item);
        mkv_become_newest(cache, item);
        return item->kept;
    }
    return NULL;
}

static void mkv_drop_item(const markv_options *options, mkv_cache *cache, mkv_item *item) {
    mkv_item **link = mkv_bucket_of(cache, &item->key);
    while (*link != item) link = &(*link)->next;
    *link = item->next;
    mkv_leave_order(cache, item);
    cache->size -= item->size;
    mkv_release(options, item);
}

static void mkv_empty_cache(const markv_options *options, mkv_cache *cache) {
    while (cache->oldest) mkv_drop_item(options, cache, cache->oldest);
}

/* Drops items until one more fits, both in its bucket and in the cache. */
static void mkv_make_room(const markv_options *options, mkv_cache *cache, const mkv_key_of_base *key, size_t size) {
    mkv_item *last = *mkv_bucket_of(cache, key);
    for (int place = 1; last && place < MKV_LONGEST_BUCKET; place++) last = last->next;
    if (last) mkv_drop_item(options, cache, last);
    while (cache->size > options->cache_size - size) mkv_drop_item(options, cache, cache->oldest);
}

/* Allots a copy of some bytes, with `slack` more that may be read. An arena that only counts copies nothing. */
static void *mkv_allot_copy(mkv_arena *arena, const void *data, size_t size, size_t slack) {
    void *copy = mkv_allot(arena, (uint64_t)size + slack);
    if (copy && size) memcpy(copy, data, size);
    return copy;
}

static mkv_item *mkv_allot_item(mkv_arena *arena, const mkv_key_of_base *key) {
    mkv_item *item = (mkv_item *)mkv_allot(arena, sizeof *item);
    mkv_body *bodies = (mkv_body *)mkv_allot_copy(arena, key->bodies, key->count * sizeof *bodies, 0);
    for (uint32_t i = 0; i < key->count; i++) {
        void *copy = mkv_allot_copy(arena, key->bodies[i].bytes.data, key->bodies[i].bytes.size, 0);
        if (item) bodies[i].bytes.data = (const uint8_t *)copy;
    }
    if (!item) return NULL;
    item->key = *key;
    item->key.bodies = bodies;
    return item;
}

/* Copies what a coding keeps of its decoder into an arena, or only counts it. */
typedef void *mkv_keeper(mkv_arena *arena, const void *decoder);

/* Adds the body that a decoder has just read, unless it alone is larger than the cache. */
static markv_status mkv_add_item(const markv_options *options, mkv_cache *cache, const mkv_key_of_base *key, mkv_keeper *keep,
                                 const void *decoder) {
    mkv_arena counted = {NULL, 0};
    mkv_allot_item(&counted, key);
    keep(&counted, decoder);
    if (counted.used > options->cache_size) return MARKV_OK;
    size_t size = (size_t)counted.used;
    mkv_make_room(options, cache, key, size);

    mkv_arena arena = {(uint8_t *)mkv_allocate(options, size), 0};
    if (!arena.start) return MARKV_NO_MEMORY;
    mkv_item *item = mkv_allot_item(&arena, key);
    item->kept = keep(&arena, decoder);
    item->size = size;
    item->next = *mkv_bucket_of(cache, key);
    *mkv_bucket_of(cache, key) = item;
    mkv_become_newest(cache, item);
    cache->size += size;
    return MARKV_OK;
}

/* ======== library/context.h ======== */

/* A context: all that the library keeps from one call to the next. It starts empty, and takes memory when a call
 * first needs it. */

/* A model that a context can use. One that the context loaded has `in_pack` and its workspace after this, in the same
 * allocation. */
typedef struct mkv_known_model {
    struct mkv_known_model *next;
    const markv_model *model;
    int is_given;
    markv_bytes in_pack; /* a copy of the part of a pack that held it, or no bytes */
} mkv_known_model;

struct markv_context {
    markv_options options;
    mkv_buffer scratch; /* holds nothing between calls */
    mkv_known_model *models;
#ifndef MARKV_NO_ENCODER
    mke_memory encoder;
#endif
    mkv_cache cache;
};

const char *markv_version(void) { return MARKV_VERSION_STRING; }

void markv_default_options(markv_options *options) {
    const markv_options defaults = {NULL, NULL, NULL, MARKV_DEFAULT_MAX_SIZE, MARKV_DEFAULT_CACHE_SIZE, NULL, NULL, NULL};
    *options = defaults;
}

markv_context *markv_context_new(void) { return markv_context_new_with(NULL); }

markv_context *markv_context_new_with(const markv_options *options) {
    markv_options own;
    if (options) own = *options;
    else markv_default_options(&own);
    if (!own.allocate != !own.release) return NULL;
    if (!own.allocate) {
        own.allocate = mkv_system_allocate;
        own.release = mkv_system_release;
    }
    markv_context *context = (markv_context *)mkv_allocate(&own, sizeof *context);
    if (!context) return NULL;
    memset(context, 0, sizeof *context);
    context->options = own;
    return context;
}

void markv_context_clear(markv_context *context) {
    if (!context) return;
#ifndef MARKV_NO_ENCODER
    mke_release_memory(&context->options, &context->encoder);
#endif
    mkv_empty_cache(&context->options, &context->cache);
    mkv_release_buffer(&context->options, &context->scratch);
    for (mkv_known_model **link = &context->models; *link;) {
        mkv_known_model *known = *link;
        if (known->is_given) {
            link = &known->next;
        } else {
            *link = known->next;
            mkv_release(&context->options, known);
        }
    }
}

void markv_context_free(markv_context *context) {
    if (!context) return;
    markv_context_clear(context);
    const markv_options options = context->options;
    while (context->models) {
        mkv_known_model *known = context->models;
        context->models = known->next;
        mkv_release(&options, known);
    }
    mkv_release(&options, context);
}

/* ======== library/models.h ======== */

/* Finding the model of a stream or a pack. A pack that holds a model is read with that one. All else names its model by
 * id: one that the context was given, or else a built-in one. The context loads a model when it is first needed.
 *
 * An id is only a checksum, which two models can share. So a pack's model is never found by its id, but by its bytes,
 * compared in full as the cache's keys are. It then serves just the packs that hold it, wherever they lie.
 *
 * Format: The pack: Model. */

static void mkv_know_model(markv_context *context, mkv_known_model *known, const markv_model *model, int is_given,
                           markv_bytes in_pack) {
    known->is_given = is_given;
    known->in_pack = in_pack;
    known->model = model;
    known->next = context->models;
    context->models = known;
}

/* Returns the given or built-in model with an id, if the context has it already, or else NULL. */
static const markv_model *mkv_find_model(const markv_context *context, uint32_t id) {
    for (const mkv_known_model *known = context->models; known; known = known->next)
        if (known->model->id == id && !known->in_pack.size) return known->model;
    return NULL;
}

/* Returns the model of a pack, if the context has it already, or else NULL. */
static const markv_model *mkv_find_model_of_pack(const markv_context *context, const markv_pack *pack) {
    const markv_bytes part = pack->parts.model;
    if (!part.size) return mkv_find_model(context, pack->model_id);
    for (const mkv_known_model *known = context->models; known; known = known->next) {
        if (known->model->id != pack->model_id || known->in_pack.size != part.size) continue;
        if (memcmp(known->in_pack.data, part.data, part.size) == 0) return known->model;
    }
    return NULL;
}

markv_status markv_context_add_model(markv_context *context, const markv_model *model) {
    if (!model) return MARKV_WRONG_MODEL;
    mkv_known_model *known = (mkv_known_model *)mkv_allocate(&context->options, sizeof *known);
    if (!known) return MARKV_NO_MEMORY;
    mkv_know_model(context, known, model, 1, mkv_bytes(NULL, 0));
#ifndef MARKV_NO_ENCODER
    if (model->coding == MKV_QUICK) context->encoder.given = model;
#endif
    return MARKV_OK;
}

static markv_status mkv_load_model(markv_context *context, markv_bytes file, markv_bytes in_pack, const markv_model **model) {
    size_t size;
    MKV_TRY(markv_model_workspace(file.data, file.size, &size));
    mkv_known_model *known = (mkv_known_model *)mkv_allocate(&context->options, sizeof *known + (uint64_t)in_pack.size + size);
    if (!known) return MARKV_NO_MEMORY;
    uint8_t *copy = (uint8_t *)(known + 1);
    if (in_pack.size) memcpy(copy, in_pack.data, in_pack.size);
    markv_status status = markv_model_load(file.data, file.size, copy + in_pack.size, size, model);
    if (status == MARKV_OK) mkv_know_model(context, known, *model, 0, mkv_bytes(copy, in_pack.size));
    else mkv_release(&context->options, known);
    return status;
}

/* Says why no model was found for a body: none would do if this build lacks its coding. */
static markv_status mkv_why_no_model(uint32_t form) {
    (void)form;
#if defined(MARKV_NO_MARKOV)
    if (mkv_coding_of(form) == MKV_MARKOV) return MARKV_LEFT_OUT;
#elif defined(MARKV_NO_QUICK)
    if (mkv_coding_of(form) == MKV_QUICK) return MARKV_LEFT_OUT;
#endif
    return MARKV_WRONG_MODEL;
}

/* Gives the model with an id, if the context was given it or it is built in. */
static markv_status mkv_model_for(markv_context *context, uint32_t id, const markv_model **model) {
    *model = mkv_find_model(context, id);
    if (*model) return MARKV_OK;
    markv_bytes file = mkv_builtin_file(id);
    return file.size ? mkv_load_model(context, file, mkv_bytes(NULL, 0), model) : MARKV_WRONG_MODEL;
}

/* Loads the model of a pack, for which mkv_find_model_of_pack found none. */
static markv_status mkv_load_model_of_pack(markv_context *context, const markv_pack *pack, const markv_model **model) {
    markv_bytes file;
    MKV_TRY(markv_pack_model(pack, &file));
    return file.size ? mkv_load_model(context, file, pack->parts.model, model) : mkv_model_for(context, pack->model_id, model);
}

/* A model lies a little way into its workspace, so the address to free is kept just before it. */
markv_status markv_model_new(const void *file, size_t file_size, const markv_model **model) {
    size_t size;
    *model = NULL;
    MKV_TRY(markv_model_workspace(file, file_size, &size));
    uint8_t *memory = (uint8_t *)malloc(sizeof memory + size);
    if (!memory) return MARKV_NO_MEMORY;
    markv_status status = markv_model_load(file, file_size, memory + sizeof memory, size, model);
    if (status == MARKV_OK) memcpy(memory + ((const uint8_t *)*model - memory) - sizeof memory, &memory, sizeof memory);
    else free(memory);
    return status;
}

void markv_model_free(const markv_model *model) {
    void *memory;
    if (!model) return;
    memcpy(&memory, (const uint8_t *)model - sizeof memory, sizeof memory);
    free(memory);
}

/* ======== library/job.h ======== */

/* A chain on its way through the cache. Decoding starts after the nearest body that is kept, and keeps each base that
 * it reads. The nearest may be the wanted body itself, if another entry needed it first. */

typedef struct mkv_job {
    markv_context *context;
    const markv_model *model;
    const mkv_chain *chain; /* measured, and its wanted body is coded */
    int keeps_wanted;       /* it is known to be needed again */
    uint32_t nearest;       /* the first body that is kept, or the chain's count */
    const void *kept;       /* of that body, or NULL */
    mkv_key_of_base keys[MKV_LONGEST_CHAIN];
} mkv_job;

static void mkv_find_nearest(mkv_job *job) {
    job->kept = NULL;
    mkv_make_keys(job->model, job->chain, job->keys);
    for (job->nearest = 0; job->nearest < job->chain->count; job->nearest++) {
        job->kept = mkv_find_kept(&job->context->cache, &job->keys[job->nearest]);
        if (job->kept) return;
    }
}

/* Offers the cache body i, which a decoder has just read into the scratch. That may drop `kept`, which has served. */
static markv_status mkv_offer(const mkv_job *job, uint32_t i, mkv_keeper *keep, const void *decoder) {
    if (i == 0 && !job->keeps_wanted) return MARKV_OK;
    return mkv_add_item(&job->context->options, &job->context->cache, &job->keys[i], keep, decoder);
}

/* Returns the part of the scratch in which body i is read, given where the two areas start. */
static mkv_arena mkv_area_of(const mkv_job *job, mkv_arena areas, uint32_t i) {
    areas.used += i % 2 ? job->chain->areas[0] : 0;
    return areas;
}

/* Moves a body's clues into an item. */
static void mkv_keep_clues(mkv_arena *arena, mkv_clues *clues) {
    for (int i = 0; i < MKV_CLUE_LISTS; i++)
        clues->lists[i] = (uint32_t *)mkv_allot_copy(arena, clues->lists[i], clues->counts[i] * sizeof(uint32_t), 0);
}

#ifndef MARKV_NO_MARKOV
/* ======== library/markov.h ======== */

/* The Markov coding through the cache: mkv_markov_decode, but from the nearest body that is kept. A program is kept
 * without its ids, since a base needs only their maps, which start empty each time. */

typedef struct mkv_kept_program {
    mkv_program program; /* without its own base's text */

    /* The rest is only for when it is the wanted body. */
    size_t break_address, break_strings;
    uint32_t header_words[MKV_CODED_HEADER_WORDS];
    uint32_t bound, big_endian;
    uint8_t tail[3];
} mkv_kept_program;

static void *mkv_keep_program(mkv_arena *arena, const void *decoder) {
    const mkv_decoder *d = (const mkv_decoder *)decoder;
    mkv_kept_program *kept = (mkv_kept_program *)mkv_allot(arena, sizeof *kept);
    mkv_program p = d->own;
    uint32_t text_start = p.strings[0].start;
    p.words = (uint32_t *)mkv_allot_copy(arena, p.words, p.word_end * 4, MKV_SLACK * 4);
    p.tags = (uint8_t *)mkv_allot_copy(arena, p.tags, p.word_end, MKV_SLACK);
    p.starts = (uint32_t *)mkv_allot_copy(arena, p.starts, p.instruction_count * 4, 0);
    p.changes = (uint32_t *)mkv_allot_copy(arena, p.changes, p.id_end * 4, 0);
    p.strides = (uint32_t *)mkv_allot_copy(arena, p.strides, p.id_end * 4, 0);
    p.text = (uint8_t *)mkv_allot_copy(arena, p.text + text_start, p.strings[p.string_count].start - text_start, MKV_SLACK);
    p.strings = (mkv_string *)mkv_allot_copy(arena, p.strings, (p.string_count + 1) * sizeof(mkv_string), 0);
    mkv_keep_clues(arena, &p.clues);
    if (!kept) return NULL;

    for (size_t i = 0; i <= p.string_count; i++) p.strings[i].start -= text_start;
    kept->program = p;
    kept->break_address = d->break_address;
    kept->break_strings = d->break_strings;
    memcpy(kept->header_words, d->header_words, sizeof d->header_words);
    kept->bound = d->bound;
    kept->big_endian = d->frame.big_endian;
    memcpy(kept->tail, d->tail, sizeof d->tail);
    return kept;
}

/* Puts the decoder where mkv_read_body left it, as far as a base or the output needs. The ids go in the body's area. */
static void mkv_restore_program(mkv_decoder *d, const mkv_kept_program *kept, mkv_arena area) {
    d->own = kept->program;
    d->own.ids = (mkv_id *)mkv_allot_lines(&area, d->own.id_end * sizeof(mkv_id));
    d->break_address = kept->break_address;
    d->break_strings = kept->break_strings;
    memcpy(d->header_words, kept->header_words, sizeof d->header_words);
    d->bound = kept->bound;
    d->frame.big_endian = kept->big_endian;
    memcpy(d->tail, kept->tail, sizeof d->tail);
}

static markv_status mkv_markov_job(const mkv_job *job, uint8_t *out) {
    const mkv_chain *chain = job->chain;
    mkv_arena areas = mkv_arena_in(job->context->scratch.data);
    mkv_decoder *d = (mkv_decoder *)mkv_allot_lines(&areas, sizeof(mkv_decoder));
    d->model = job->model;
    d->has_base = 0;
    if (job->kept) mkv_restore_program(d, (const mkv_kept_program *)job->kept, mkv_area_of(job, areas, job->nearest));
    for (uint32_t i = job->nearest; i--;) {
        if (i + 1 < chain->count) mkv_become_base(d);
        if (!mkv_read_body(d, &chain->bodies[i], mkv_area_of(job, areas, i))) return MARKV_CORRUPT;
        MKV_TRY(mkv_offer(job, i, mkv_keep_program, d));
    }
    mkv_write_module(d, chain->bodies[0].size, out);
    return MARKV_OK;
}

#endif
#ifndef MARKV_NO_QUICK
/* ======== library/quick.h ======== */

/* The quick coding through the cache: mkv_quick_decode, but from the nearest body that is kept. A body is kept as it is
 * before numbering, which changes the steps. */

typedef struct mkv_kept_steps {
    mkv_step_list list; /* without its own base's text */

    /* The rest is only for when it is the wanted body. */
    uint64_t forward_at, backward_at; /* how far its sections have been read */
    uint32_t header[MKV_MODULE_HEADER_WORDS];
    uint32_t big_endian, excess;
    uint8_t tail[4];
} mkv_kept_steps;

static void *mkv_keep_steps(mkv_arena *arena, const void *decoder) {
    const mkv_quick_decoder *d = (const mkv_quick_decoder *)decoder;
    const uint32_t *strings = d->own.strings + d->own.first_string;
    mkv_kept_steps *kept = (mkv_kept_steps *)mkv_allot(arena, sizeof *kept);
    mkv_step_list list = d->own;
    list.string_count -= list.first_string;
    list.first_string = 0;
    list.steps = (mkv_step *)mkv_allot_copy(arena, list.steps, list.count * sizeof(mkv_step), 0);
    list.text = (uint8_t *)mkv_allot_copy(arena, list.text + strings[0], strings[list.string_count] - strings[0], MKV_QUICK_WORD);
    list.strings = (uint32_t *)mkv_allot(arena, (list.string_count + (uint64_t)1) * 4);
    mkv_keep_clues(arena, &list.clues);
    if (!kept) return NULL;

    for (size_t i = 0; i <= list.string_count; i++) list.strings[i] = strings[i] - strings[0];
    kept->list = list;
    kept->forward_at = d->forward.at;
    kept->backward_at = d->backward.at;
    memcpy(kept->header, d->header, sizeof d->header);
    kept->big_endian = d->big_endian;
    kept->excess = d->excess;
    memcpy(kept->tail, d->tail, sizeof d->tail);
    return kept;
}

/* Puts the decoder where mkv_read_steps left it, with a copy of the steps for numbering to change. */
static void mkv_restore_steps(mkv_quick_decoder *d, const mkv_kept_steps *kept, const mkv_body *body, uint8_t *sections,
                              mkv_bits *rest) {
    mkv_step *steps = d->own.steps;
    memcpy(steps, kept->list.steps, kept->list.count * sizeof *steps);
    d->own = kept->list;
    d->own.steps = steps;
    mkv_start_sections(d, body->bytes, sections);
    d->backward.at = kept->backward_at;
    memcpy(d->header, kept->header, sizeof d->header);
    d->big_endian = kept->big_endian;
    d->excess = kept->excess;
    memcpy(d->tail, kept->tail, sizeof d->tail);
    *rest = mkv_bits_of(body->bytes);
    rest->position = kept->forward_at;
}

static markv_status mkv_quick_job(const mkv_job *job, uint8_t *out) {
    const mkv_chain *chain = job->chain;
    const mkv_body *wanted = &chain->bodies[0];
    const mkv_kept_steps *kept = (const mkv_kept_steps *)job->kept;
    mkv_arena areas = mkv_arena_in(job->context->scratch.data);
    mkv_quick_scratch scratch;
    mkv_allot_quick(&areas, &scratch, chain);
    mkv_quick_decoder *d = mkv_start_quick(job->model, &scratch);

    mkv_bits rest;
    if (job->nearest == 0) {
        mkv_allot_steps(&areas, &d->own, chain, 0);
        mkv_restore_steps(d, kept, wanted, scratch.sections, &rest);
    } else if (kept) {
        d->own = kept->list;
    }
    for (uint32_t i = job->nearest; i--;) {
        mkv_arena area = mkv_area_of(job, areas, i);
        d->base = d->own;
        mkv_allot_steps(&area, &d->own, chain, i);
        if (!mkv_read_steps(d, &chain->bodies[i], scratch.sections, &rest)) return MARKV_CORRUPT;
        d->forward.at = rest.position; /* past the clues */
        MKV_TRY(mkv_offer(job, i, mkv_keep_steps, d));
    }
    if (!mkv_number_steps(d, wanted, &scratch.named, &rest)) return MARKV_CORRUPT;
    mkv_write_steps(d, wanted->size, out);
    return MARKV_OK;
}

#endif
/* ======== library/decompress.h ======== */

/* Decoding a stream with a context, which finds the model and lends the scratch.
 *
 * Format: The stream. */

/* Reads what a stream's header says, without the checksum that would take a model and all of the stream. */
static markv_status mkv_peek_stream(const void *stream, size_t size, uint32_t *form, uint32_t *model_id, size_t *module_size) {
    markv_bytes rest = mkv_bytes(stream, size);
    markv_bytes id;
    uint32_t version;
    uint64_t claimed;
    MKV_TRY(mkv_cut_form(&rest, &version, form));
    if (!mkv_cut(&rest, MKV_MODEL_ID_SIZE, &id) || !mkv_varint(&rest, MKV_LONGEST_VARINT, &claimed)) return MARKV_CORRUPT;
    if (rest.size < MKV_SEAL) return MARKV_CORRUPT;
    if (claimed > MKV_LARGEST_SIZE) return MARKV_TOO_LARGE;
    *model_id = mkv_u32(id.data);
    *module_size = (size_t)claimed;
    return MARKV_OK;
}

markv_status markv_decoded_size(const void *stream, size_t size, size_t *decoded_size) {
    uint32_t form, model_id;
    *decoded_size = 0;
    return mkv_peek_stream(stream, size, &form, &model_id, decoded_size);
}

static markv_status mkv_decode_in_context(markv_context *context, const markv_model *m, mkv_chain *chain, int keeps_wanted,
                                          void *out, size_t out_size) {
    markv_sizes sizes;
    for (uint32_t i = 0; i < chain->count; i++)
        if (chain->bodies[i].size > context->options.max_size) return MARKV_TOO_LARGE;
    MKV_TRY(mkv_measure_chain(m, chain, &sizes));
    if ((out ? out_size : 0) < sizes.output) return MARKV_SHORT_BUFFER;
    MKV_TRY(mkv_reserve(&context->options, &context->scratch, sizes.scratch));
    if (chain->is_raw || mkv_is_stored(&chain->bodies[0]))
        return mkv_decode_chain(m, chain, out, out_size, context->scratch.data, context->scratch.size);

    mkv_job job;
    job.context = context;
    job.model = m;
    job.chain = chain;
    job.keeps_wanted = keeps_wanted;
    mkv_find_nearest(&job);
    return MKV_BY_CODING(m, mkv_markov_job(&job, (uint8_t *)out), mkv_quick_job(&job, (uint8_t *)out));
}

markv_status markv_decompress(markv_context *context, const void *stream, size_t size, void *out, size_t out_size) {
    uint32_t form, model_id;
    size_t module_size;
    const markv_model *model;
    mkv_chain chain;
    MKV_TRY(mkv_peek_stream(stream, size, &form, &model_id, &module_size));
    if (module_size > context->options.max_size) return MARKV_TOO_LARGE;
    markv_status status = mkv_model_for(context, model_id, &model);
    MKV_TRY(status == MARKV_WRONG_MODEL ? mkv_why_no_model(form) : status);
    MKV_TRY(mkv_open_stream(model, (const uint8_t *)stream, size, &chain));
    return mkv_decode_in_context(context, model, &chain, 0, out, out_size);
}

/* ======== library/read.h ======== */

/* Reading an entry of a pack with a context.
 *
 * Format: The pack: Reading an entry; Dictionaries. */

static markv_status mkv_read_zstd(const markv_options *options, const mkv_body *body, void *out) {
    if (!options->decompress_zstd) return MARKV_NEEDS_ZSTD;
    size_t written = options->decompress_zstd(out, body->size, body->bytes.data, body->bytes.size);
    return written == body->size ? MARKV_OK : MARKV_CORRUPT;
}

#define MKV_LEAST_DICTIONARY 8u
#define MKV_TRAINED_DICTIONARY_MAGIC 0xEC30A437u /* RFC 8878, section 5 */

/* Does every Zstandard decoder take these bytes as a dictionary of raw content? */
static int mkv_suits_as_dictionary(markv_bytes bytes) {
    return bytes.size >= MKV_LEAST_DICTIONARY && mkv_u32(bytes.data) != MKV_TRAINED_DICTIONARY_MAGIC;
}

/* Decompresses a chain of dictionaries from its far end. They take turns in the two halves of the scratch. */
static markv_status mkv_read_with_dictionaries(markv_context *context, const mkv_chain *chain, void *out) {
    const markv_options *options = &context->options;
    uint32_t half = 0;
    if (!options->decompress_zstd_with_dictionary) return MARKV_NEEDS_DICTIONARY;
    for (uint32_t i = 1; i < chain->count; i++)
        if (chain->bodies[i].size > half) half = chain->bodies[i].size;
    if (half > options->max_size) return MARKV_TOO_LARGE;
    MKV_TRY(mkv_reserve(options, &context->scratch, (uint64_t)half * (chain->count > 2 ? 2 : 1) + 1));

    markv_bytes dictionary = {NULL, 0};
    for (uint32_t i = chain->count; i--;) {
        const mkv_body *body = &chain->bodies[i];
        if (mkv_is_stored(body)) {
            dictionary = body->bytes;
        } else {
            void *to = i == 0 ? out : (uint8_t *)context->scratch.data + (i % 2 ? 0 : half);
            size_t written = options->decompress_zstd_with_dictionary(options->zstd_context, to, body->size, body->bytes.data,
                                                                      body->bytes.size, dictionary.data, dictionary.size);
            if (written != body->size) return MARKV_CORRUPT;
            dictionary = mkv_bytes(to, written);
        }
        if (i > 0 && !mkv_suits_as_dictionary(dictionary)) return MARKV_CORRUPT;
    }
    return MARKV_OK;
}

markv_status markv_read(markv_context *context, const markv_entry *entry, void *out, size_t out_size) {
    if (!entry->name[0]) return MARKV_NO_ENTRY; /* it was not found */
    const markv_pack *pack = entry->cursor.top;
    const mkv_row *row = &entry->cursor.row;
    const markv_model *model = mkv_find_model_of_pack(context, pack);
    mkv_chain chain;
    if (entry->size > context->options.max_size) return MARKV_TOO_LARGE;
    if ((out ? out_size : 0) < entry->size) return MARKV_SHORT_BUFFER;

    /* A model is loaded only once an entry proves to need it, at the price of gathering that one chain twice. */
    markv_status status = mkv_open_entry(model, entry, &chain);
    if (status == MARKV_WRONG_MODEL) {
        status = mkv_load_model_of_pack(context, pack, &model);
        MKV_TRY(status == MARKV_WRONG_MODEL ? mkv_why_no_model(chain.bodies[0].form) : status);
        status = mkv_open_entry(model, entry, &chain);
    }
    if (status == MARKV_NEEDS_DICTIONARY) return mkv_read_with_dictionaries(context, &chain, out);
    MKV_TRY(status);
    if (chain.is_zstd) return mkv_read_zstd(&context->options, &chain.bodies[0], out);
    return mkv_decode_in_context(context, model, &chain, row->is_base || mkv_is_duplicate(row->form), out, out_size);
}

/* ======== library/handles.h ======== */

/* Packs and entries for callers in other languages, which hold them only as addresses. */

markv_pack *markv_pack_new(void) { return (markv_pack *)calloc(1, sizeof(markv_pack)); }

markv_entry *markv_entry_new(void) { return (markv_entry *)calloc(1, sizeof(markv_entry)); }

void markv_pack_free(markv_pack *pack) { free(pack); }

void markv_entry_free(markv_entry *entry) { free(entry); }

const char *markv_entry_name(const markv_entry *entry) { return entry->name; }

size_t markv_entry_size(const markv_entry *entry) { return entry->size; }


/* ---- The encoder, whose own names start with mke_. It makes each choice as the fast level of the Go package
 * internal/coding/quick/search does, and so writes the same bytes. ---- */

#ifndef MARKV_NO_ENCODER
/* ======== encoder/registers.h ======== */

/* How the encoder uses the registers. Which one a word writes follows fixed rules, so the registers at each word are
 * known before any step is chosen. That lets a shape or a copy be tried on a word by one comparison.
 *
 * Format: Steps. */

enum {
    /* The classes of id that have rules of their own. */
    MKE_VALUE = 0, MKE_LOCAL = 4, MKE_PARAMETER, MKE_INTEGER, MKE_CONSTANT, MKE_POINTER = 9, MKE_IMPORT = 11,
    MKE_ID_CLASSES = 16,

    /* The classes of literal. With a register of its own, one can be said as a difference from the last of its kind. */
    MKE_MEMBER = MKE_ID_CLASSES, MKE_OFFSET, MKE_LINE, MKE_BINDING, MKE_LOCATION, MKE_INTEGER_LITERAL,
    MKE_FIXED_CONSTANT, /* an id with a fixed name, which would spoil its class's register. From here on, none is read */
    MKE_HEADER, MKE_LITERAL,
    MKE_CLASSES = 32,

    /* The groups of registers, and the first register of two of them. */
    MKE_FROM_NOTHING = 0, MKE_FROM_START, MKE_FROM_DEFINED, MKE_FROM_USED, MKE_GROUPS,
    MKE_LAST_DEFINED = MKE_FROM_DEFINED * MKE_CLASSES,
    MKE_LAST_USED = MKE_FROM_USED * MKE_CLASSES,
    MKE_UNREAD = 0xFF /* is written by a definition that has a fixed name */
};

enum { MKE_OP_MEMBER_NAME = 6, MKE_OP_DECORATE = 71, MKE_OP_MEMBER_DECORATE }; /* have literals with a class */

MKV_INLINE mkv_step mke_step(uint32_t read, uint32_t write, uint32_t tag, uint32_t value) {
    return (mkv_step)read << MKV_READ_AT | (mkv_step)write << MKV_WRITE_AT | (mkv_step)tag << MKV_TAG_AT | value;
}

MKV_INLINE uint32_t mke_class_of(mkv_step s) { return (uint32_t)(s >> MKV_WRITE_AT) % MKE_CLASSES; }
MKV_INLINE uint32_t mke_group_of(mkv_step s) { return (uint32_t)(s >> MKV_READ_AT) / MKE_CLASSES % MKE_GROUPS; }

/* What a patch leaves of a definition: all but its number. */
#define MKE_KEPT mke_step(0xFF, 0xFF, MKV_STEP_DEFINITION, 0)

MKV_INLINE mkv_step mke_kept(mkv_step s) { return mkv_is_definition(s) ? s & MKE_KEPT : 0; }

/* A word is what some step has to make. It holds the step that would do so from each group of registers. A header, a
 * definition or a string has only one step, which is in every place. */
typedef struct mke_word {
    mkv_step from[MKE_GROUPS];
} mke_word;

MKV_INLINE mkv_step mke_plain(const mke_word *w) { return w->from[MKE_FROM_NOTHING]; }

MKV_INLINE int mke_is_made_by(const mke_word *w, mkv_step s) { return w->from[mke_group_of(s)] == s; }

MKV_INLINE void mke_set_only(mke_word *w, mkv_step s) { w->from[0] = w->from[1] = w->from[2] = w->from[3] = s; }

/* ---- Arithmetic ---- */

#define MKE_GOLDEN 0x9E3779B1u /* 2^32 over the golden ratio. Multiplying by it spreads a key over the top bits */
#define MKE_GOLDEN_64 0x9E3779B97F4A7C15u

/* Adds a word to a hash, as descriptors do. */
MKV_INLINE uint32_t mke_mix(uint32_t hash, uint32_t word) {
    hash = (hash ^ word) * MKE_GOLDEN;
    return hash ^ hash >> 15;
}

/* Turns 0, -1, 1, -2... into 0, 1, 2, 3... */
MKV_INLINE uint32_t mke_zigzag(uint32_t difference) { return difference << 1 ^ (0u - (difference >> 31)); }

/* ======== encoder/model/tables.h ======== */

/* A quick model as the encoder needs it. A context builds this from the model's file when it first compresses. */

/* A hash table of fixed size. No value is 0. */
typedef struct mke_map_slot {
    uint64_t key;
    uint32_t value;
} mke_map_slot;

typedef struct mke_map {
    mke_map_slot *slots;
    uint32_t shift, mask;
} mke_map;

/* Returns the slot that holds a key, or the free one where it belongs. */
MKV_INLINE mke_map_slot *mke_slot_of(const mke_map *map, uint64_t key) {
    uint32_t i = (uint32_t)(key * MKE_GOLDEN_64 >> map->shift);
    while (map->slots[i].key != key && map->slots[i].value) i = (i + 1) & map->mask;
    return &map->slots[i];
}

MKV_INLINE uint32_t mke_get(const mke_map *map, uint64_t key) { return mke_slot_of(map, key)->value; }

static void mke_set(mke_map *map, uint64_t key, uint32_t value) {
    mke_map_slot *slot = mke_slot_of(map, key);
    slot->key = key;
    slot->value = value;
}

/* A code word is a symbol, above its bits, above their number. A table's are a hash table, in which a free slot is 0. */
enum { MKE_CODE_BITS_AT = 4, MKE_CODE_SYMBOL_AT = 20 };

typedef struct mke_code {
    uint32_t start, escape;
    uint16_t mask, parent;
    uint8_t has_escape, root;
} mke_code;

/* A template is a shape laid flat, so that its fixed steps take one copy and only the open ones take a loop. */
typedef struct mke_template {
    mkv_step fixed[MKV_SHAPE_STEPS];
    uint16_t tables[MKV_SHAPE_STEPS];
    uint16_t next;
    uint16_t alike; /* the next shape with the same key, or 0 */
    uint8_t steps;
    uint8_t opens; /* a bit for each position */
    uint32_t key;
} mke_template;

/* A node of a tree tests one step of a chunk. A negative way on is a leaf: the complement of a shape's symbol, or of 0. */
typedef struct mke_node {
    mkv_step step;
    int16_t if_not, if_so;
    uint8_t offset; /* of the step that it tests, in bytes from the chunk's first word */
    uint8_t position;
    int8_t is_fixed; /* -1 or 0. Of an open step, only what a patch would keep has to be equal */
} mke_node;

/* The vocabulary is a trie in a hash table of edges. A node is the slot of the edge that leads to it, so one load tells
 * both that a byte continues some word and whether it ends one. */
typedef struct mke_edge {
    uint32_t key;    /* 1 + the parent, above the byte; 0 in a free slot */
    uint16_t symbol; /* of the word that ends here, or 0 */
    uint16_t next;   /* the table after that word */
} mke_edge;

/* A layout says what the words of an instruction are. A string takes one position. */
typedef struct mke_layout {
    uint32_t ids;                   /* a bit for each position. The last two take turns for any further ones */
    uint8_t result, text, selector; /* each a position, or 0 */
    uint8_t classes[2];             /* of the result, before the first function and from there on */
    uint8_t in_set;                 /* whether the selector counts within the imported set before it */
    uint8_t is_unusual;             /* whether there is text, a selector or a literal that has a class */
} mke_layout;

/* The same few steps are said again and again, so short answers are kept. That changes no byte. */
typedef struct mke_kept_phrase {
    mkv_step step;
    uint32_t bits;
    uint16_t table; /* 0, which is no table of steps, in an empty slot */
    uint8_t length, extra;
} mke_kept_phrase;

enum { MKE_PHRASE_BITS = 13 };

typedef struct mke_tables {
    mke_kept_phrase phrases[1 << MKE_PHRASE_BITS];
    const markv_model *model;
    uint16_t contexts[MKV_CONTEXTS];

    mke_code *codes; /* by table */
    uint32_t *code_words;
    uint64_t *habits; /* by table: two bits for each class, the group of registers that its steps mostly read */
    mke_map symbols;  /* by a symbol's least step, below its extra bits */
    int has_copies;

    mke_template *templates; /* by symbol */
    mke_map trees;           /* by mke_tree_key: MKE_TREE_BIAS + the first node */
    mke_node *nodes;
    uint32_t node_count;

    mke_edge *edges;
    uint32_t edge_shift, edge_mask;
    uint16_t after_byte[MKV_BYTE_WORDS]; /* the table for the next piece of text */

    mke_layout *layouts; /* that of an unknown opcode first */
    uint16_t *by_opcode; /* the last stands for all higher ones */
    uint32_t last_opcode;
    mke_map by_case;
    mke_map fixed_names;                  /* by descriptor */
    uint32_t descriptors[MKV_FIRST_NAME]; /* by fixed name */
} mke_tables;

/* What building the tables takes. The decoder has checked the file, so only an allocation can fail. */
typedef struct mke_builder {
    mkv_loader file;
    mke_tables *tables;
    const markv_options *options;
    mke_memory *memory;
} mke_builder;

static uint32_t mke_field(mke_builder *b, uint32_t width) { return mkv_read(&b->file.bits, width); }

/* Returns an array of zeros, or NULL. */
static void *mke_new_part(mke_builder *b, size_t count, size_t size) {
    mke_part *part = (mke_part *)mkv_allocate(b->options, sizeof *part + count * size);
    if (!part) return NULL;
    part->next = b->memory->parts;
    b->memory->parts = part;
    return memset(part + 1, 0, count * size);
}

static int mke_new_map(mke_builder *b, mke_map *map, uint32_t entries) {
    uint32_t width = mkv_len(2 * entries + 1);
    map->shift = 64 - width;
    map->mask = (1u << width) - 1;
    map->slots = (mke_map_slot *)mke_new_part(b, map->mask + 1, sizeof *map->slots);
    return map->slots != NULL;
}

/* ======== encoder/model/shapes.h ======== */

/* Finding a chunk's shape. A model lists the shapes for each key in the order of a decision tree, with the loosest
 * last. The tree is built again from that list, so that the first shape that fits takes a few tests to find.
 *
 * Format: The quick model. */

/* A key says which shapes could serve a chunk. Most are an instruction's header, whose length is below these marks. */
#define MKE_KEY_REST (1u << 31)    /* plus the chunk's length above its opcode: not the first of its instruction */
#define MKE_KEY_FIXED (1u << 30)   /* plus a fixed name: the instruction that defines it */
#define MKE_KEY_GENERIC (3u << 30) /* plus the chunk's length above where it has a definition: any instruction */
#define MKE_LONGEST_KEYED ((1u << 14) - 1)

enum { MKE_NO_SHAPE = -1, MKE_TREE_BIAS = 1 << 20 }; /* the bias keeps the roots of trees from 0 */

MKV_INLINE uint64_t mke_tree_key(uint32_t key, uint32_t steps) { return (uint64_t)steps << 32 | key; }

/* Returns the symbol of the first shape of a key that fits some words, or 0. */
MKV_INLINE uint32_t mke_find_shape(const mke_tables *t, uint32_t key, const mke_word *words, uint32_t count) {
    uint32_t root = mke_get(&t->trees, mke_tree_key(key, count));
    if (MKV_RARELY(!root)) return 0;
    int32_t next = (int32_t)root - MKE_TREE_BIAS;
    while (next >= 0) {
        const mke_node *node = &t->nodes[next];
        mkv_step step;
        memcpy(&step, (const uint8_t *)words + node->offset, sizeof step);
        int32_t passes = -((step & (MKE_KEPT | (mkv_step)node->is_fixed)) == node->step); /* a branch would be mispredicted */
        next = node->if_not ^ ((node->if_not ^ node->if_so) & passes);
    }
    return (uint32_t)~next;
}

static int mke_share_step(const mke_template *a, const mke_template *b, uint32_t position) {
    return a->fixed[position] == b->fixed[position] && !a->tables[position] == !b->tables[position];
}

/* Some shapes of one key: those from `first` on, up to `end`. */
typedef struct mke_shape_list {
    uint32_t first, end;
    uint32_t passed;   /* a bit for each position at which they all fit */
    int32_t otherwise; /* where to go if none does */
} mke_shape_list;

/* Returns a leaf for a list, or a new node that lacks its ways on. The node tests the step of the first shape that the
 * most shapes after it share, and those are taken off the list. */
static int32_t mke_start_node(mke_tables *t, mke_shape_list *list) {
    if (list->first == list->end) return list->otherwise;
    const mke_template *first = &t->templates[list->first];
    uint32_t best = 0, most = 0, rest = 0;
    for (uint32_t position = 0; position < first->steps; position++) {
        if (list->passed >> position & 1 || (first->tables[position] && !first->fixed[position])) continue;
        uint32_t sharing = 1, other = first->alike;
        for (; other != list->end && mke_share_step(first, &t->templates[other], position); sharing++)
            other = t->templates[other].alike;
        if (sharing <= most) continue;
        best = position;
        most = sharing;
        rest = other;
    }
    if (!most) return ~(int32_t)list->first;

    mke_node *node = &t->nodes[t->node_count];
    node->step = first->fixed[best];
    node->position = (uint8_t)best;
    node->offset = (uint8_t)(best * sizeof(mke_word) + mke_group_of(node->step) * sizeof(mkv_step));
    node->is_fixed = first->tables[best] ? 0 : -1;
    /* Of an open step, only a definition has a fixed part that a word can have. */
    if (!node->is_fixed && !mkv_is_definition(node->step)) node->step = UINT64_MAX;
    list->first = rest;
    return (int32_t)t->node_count++;
}

/* It calls itself only for a test that passes, and so at most once for each position. */
static int32_t mke_grow_tree(mke_tables *t, mke_shape_list list) {
    uint32_t first = list.first;
    uint32_t known = t->node_count;
    int32_t root = mke_start_node(t, &list);
    for (int32_t at = root; at >= (int32_t)known;) {
        mke_node *node = &t->nodes[at];
        mke_shape_list sharing = {first, list.first, list.passed | 1u << node->position, 0};
        first = list.first;
        at = sharing.otherwise = mke_start_node(t, &list);
        node->if_not = (int16_t)at;
        node->if_so = (int16_t)mke_grow_tree(t, sharing);
    }
    return root;
}

/* Reads a step, whose registers and tag may be those of another. */
static mkv_step mke_read_like(mke_builder *b, mkv_step like) {
    mkv_quick_loader loader = {&b->file, NULL, NULL, 0, {0}};
    return mkv_read_like(&loader, like);
}

static int mke_read_shapes(mke_builder *b) {
    mke_tables *t = b->tables;
    uint32_t end = MKV_FIRST_QUICK_SHAPE + mkv_read_count(&b->file);
    uint32_t all_steps = 0;
    MKV_REQUIRE(t->templates = (mke_template *)mke_new_part(b, end, sizeof(mke_template)));
    for (uint32_t i = MKV_FIRST_QUICK_SHAPE; i < end; i++) {
        mke_template *shape = &t->templates[i];
        memcpy(shape->fixed, shape[-1].fixed, sizeof shape->fixed);
        shape->next = (uint16_t)mkv_read_index(&b->file);
        shape->key = mke_field(b, 1) ? mke_field(b, 32) : shape[-1].key;
        shape->steps = (uint8_t)(1 + mke_field(b, 3));
        all_steps += shape->steps;
        for (uint32_t position = 0; position < shape->steps; position++) {
            if (mke_field(b, 1)) shape->fixed[position] = mke_read_like(b, shape->fixed[position]);
            if (!mke_field(b, 1)) continue;
            shape->tables[position] = (uint16_t)mkv_read_index(&b->file);
            shape->opens |= (uint8_t)(1u << position);
        }
    }

    /* The map first leads to each key's list, and then to its tree. */
    MKV_REQUIRE(mke_new_map(b, &t->trees, end));
    MKV_REQUIRE(t->nodes = (mke_node *)mke_new_part(b, all_steps, sizeof(mke_node)));
    for (uint32_t i = end; i-- > MKV_FIRST_QUICK_SHAPE;) {
        uint64_t key = mke_tree_key(t->templates[i].key, t->templates[i].steps);
        t->templates[i].alike = (uint16_t)mke_get(&t->trees, key);
        mke_set(&t->trees, key, i);
    }
    for (mke_map_slot *slot = t->trees.slots; slot <= t->trees.slots + t->trees.mask; slot++) {
        mke_shape_list list = {slot->value, 0, 0, MKE_NO_SHAPE};
        if (slot->value) slot->value = (uint32_t)(MKE_TREE_BIAS + mke_grow_tree(t, list));
    }
    return 1;
}

/* ======== encoder/model/layouts.h ======== */

/* The model's layouts of opcodes, cut down to what the encoder asks of them. A wrong one costs bits, and never exactness.
 *
 * Format: The model file: Sections. */

/* The roles up to the string's are those of literals. */
enum { MKE_ROLE_TEXT = 4, MKE_ROLE_IMPORT = 10 };
enum { MKE_LAYOUT_POSITIONS = 32 };

typedef struct mke_roles {
    uint32_t count;
    uint8_t of[MKV_FEWEST_ROLES + 32];
} mke_roles;

MKV_INLINE const mke_layout *mke_layout_of(const mke_tables *t, uint32_t header) {
    return &t->layouts[t->by_opcode[mkv_min(header & 0xFFFF, t->last_opcode)]];
}

MKV_INLINE uint64_t mke_case_key(uint32_t header, uint32_t selector) { return (uint64_t)(header & 0xFFFF) << 32 | selector; }

static void mke_read_roles(mke_builder *b, mke_roles *roles) {
    roles->count = mke_field(b, 5) + MKV_FEWEST_ROLES;
    for (uint32_t i = 0; i < roles->count; i++) roles->of[i] = (uint8_t)mke_field(b, 4);
}

/* Positions count from 1. Past the end, the last two roles take turns. */
static uint32_t mke_role_at(const mke_roles *roles, uint32_t position) {
    return roles->of[position > roles->count ? roles->count - 1 - (position - roles->count) % 2 : position - 1];
}

/* Completes an opcode's layout. The roles of a case, if there is one, are for what follows the selector. */
static mke_layout mke_sum_up(mke_layout l, const mke_roles *roles, const mke_roles *of_case) {
    for (uint32_t position = 1; position < MKE_LAYOUT_POSITIONS; position++) {
        uint32_t role = of_case && position > l.selector ? mke_role_at(of_case, position - l.selector) : mke_role_at(roles, position);
        if (position <= l.result) {
            l.ids |= 1u << position;
        } else if (position != l.selector && role == MKE_ROLE_TEXT) {
            if (!l.text) l.text = (uint8_t)position;
        } else if (position != l.selector && role > MKE_ROLE_TEXT) {
            l.ids |= 1u << position;
            if (role == MKE_ROLE_IMPORT && position + 1 == l.selector) l.in_set = 1;
        }
    }
    if (l.text || l.selector) l.is_unusual = 1;
    return l;
}

static int mke_has_literal_classes(uint32_t opcode) {
    return opcode == MKE_OP_MEMBER_NAME || opcode == MKV_OP_LINE || opcode == MKV_OP_CONSTANT || opcode == MKE_OP_DECORATE ||
           opcode == MKE_OP_MEMBER_DECORATE;
}

/* Gives an opcode, and what its layout has whatever the roles. */
static uint32_t mke_read_opcode(mke_builder *b, mke_layout *l) {
    uint32_t opcode = mke_field(b, 16);
    memset(l, 0, sizeof *l);
    l->result = (uint8_t)mke_field(b, 2);
    l->selector = (uint8_t)mke_field(b, 3);
    l->classes[0] = (uint8_t)mke_field(b, 4);
    l->classes[1] = (uint8_t)mke_field(b, 4);
    l->is_unusual = (uint8_t)mke_has_literal_classes(opcode);
    return opcode;
}

static int mke_read_layouts(mke_builder *b) {
    mke_tables *t = b->tables;
    uint32_t count = mkv_read_count(&b->file);
    mke_layout head;
    mkv_bits start = b->file.bits;
    for (uint32_t i = 0; i < count; i++) { /* only to count the cases */
        t->last_opcode = mke_read_opcode(b, &head) + 1;
        mkv_pass_layouts(&b->file, head.selector);
    }
    b->file.bits = start;
    MKV_REQUIRE(t->layouts = (mke_layout *)mke_new_part(b, 1 + count + b->file.case_count, sizeof(mke_layout)));
    MKV_REQUIRE(t->by_opcode = (uint16_t *)mke_new_part(b, t->last_opcode + 1, sizeof(uint16_t)));
    MKV_REQUIRE(mke_new_map(b, &t->by_case, b->file.case_count));

    t->layouts[0].ids = ~1u; /* any operand of an unknown opcode may be an id */
    for (uint32_t made = 1; count; count--) {
        mke_roles roles, of_case;
        uint32_t opcode = mke_read_opcode(b, &head);
        mke_read_roles(b, &roles);
        t->by_opcode[opcode] = (uint16_t)made;
        t->layouts[made++] = mke_sum_up(head, &roles, NULL);
        for (uint32_t cases = head.selector ? mkv_read_count(&b->file) : 0; cases; cases--) {
            mke_set(&t->by_case, mke_case_key(opcode, mke_field(b, 32)), made);
            mke_read_roles(b, &of_case);
            t->layouts[made++] = mke_sum_up(head, &roles, &of_case);
        }
    }
    return 1;
}

/* ======== encoder/model/build.h ======== */

/* Building the encoder's tables from a model's file: its codes, symbols, vocabulary and fixed names, and then the whole.
 *
 * Format: The quick model. */

MKV_INLINE uint32_t mke_code_hash(uint32_t symbol) { return symbol * MKE_GOLDEN >> 16; }

/* Returns the slot that holds a symbol's code word, or the free one where it belongs. */
MKV_INLINE uint32_t *mke_code_slot(const mke_tables *t, const mke_code *code, uint32_t symbol) {
    for (uint32_t i = mke_code_hash(symbol);; i++) {
        uint32_t *slot = &t->code_words[code->start + (i & code->mask)];
        if (*slot >> MKE_CODE_SYMBOL_AT == symbol || !*slot) return slot;
    }
}

static uint32_t mke_slots_for(const mkv_code *code) { return 1u << mkv_len(2 * code->count); }

/* Weighs a table's symbols by the odds that their code words stand for. A class that has none follows the parent. */
static uint64_t mke_habit_of(const mkv_code *code, const mkv_step *symbols, uint64_t habit) {
    uint32_t odds[MKE_CLASSES][MKE_GROUPS] = {{0}};
    for (uint32_t i = 0; i < code->count; i++) {
        uint32_t symbol = code->entries[i] % MKV_MOST_SYMBOLS;
        if (!symbol) continue;
        uint32_t of_class = mke_class_of(symbols[symbol]);
        uint32_t group = mke_group_of(symbols[symbol]);
        if (of_class < MKE_ID_CLASSES && group == MKE_FROM_NOTHING) continue; /* a fixed name does not go by habit */
        odds[of_class][group] += mkv_space(mkv_entry_length(code, i));
    }
    for (uint32_t c = 0; c < MKE_CLASSES; c++) {
        uint32_t best = 0;
        for (uint32_t group = 1; group < MKE_GROUPS; group++)
            if (odds[c][group] > odds[c][best]) best = group;
        if (odds[c][best]) habit = (habit & ~((uint64_t)3 << 2 * c)) | (uint64_t)best << 2 * c;
    }
    return habit;
}

static void mke_index_code(mke_tables *t, mke_code *index, const mkv_code *code) {
    uint32_t space = 0;
    for (uint32_t i = 0; i < code->count; i++) {
        uint32_t length = mkv_entry_length(code, i);
        uint32_t symbol = code->entries[i] % MKV_MOST_SYMBOLS;
        uint32_t word = symbol << MKE_CODE_SYMBOL_AT | space >> (MKV_LONGEST_CODE - length) << MKE_CODE_BITS_AT | length;
        space += mkv_space(length);
        if (symbol) {
            *mke_code_slot(t, index, symbol) = word;
        } else {
            index->escape = word;
            index->has_escape = 1;
        }
    }
}

static int mke_read_codes(mke_builder *b) {
    mke_tables *t = b->tables;
    uint32_t count = b->file.table_count = mkv_read_count(&b->file);
    mkv_code code;
    mkv_loader ahead = b->file;
    uint32_t slots = 0;
    for (uint32_t i = 0; i < count; i++) { /* only to measure */
        mkv_read_index(&ahead);
        mkv_read_code(&ahead, &code);
        slots += mke_slots_for(&code);
    }
    MKV_REQUIRE(t->codes = (mke_code *)mke_new_part(b, count, sizeof(mke_code)));
    MKV_REQUIRE(t->habits = (uint64_t *)mke_new_part(b, count, sizeof(uint64_t)));
    MKV_REQUIRE(t->code_words = (uint32_t *)mke_new_part(b, slots, sizeof(uint32_t)));

    for (uint32_t i = 0, start = 0; i < count; i++) {
        mke_code *index = &t->codes[i];
        index->parent = (uint16_t)mkv_read_index(&b->file);
        index->root = i < MKV_QUICK_ROOTS ? (uint8_t)i : t->codes[index->parent].root;
        mkv_read_code(&b->file, &code);
        index->start = start;
        index->mask = (uint16_t)(mke_slots_for(&code) - 1);
        start += mke_slots_for(&code);
        mke_index_code(t, index, &code);
        if (index->root == MKV_QUICK_STEPS) t->habits[i] = mke_habit_of(&code, t->model->quick.symbols, t->habits[index->parent]);
    }
    for (uint32_t symbol = 1; symbol < MKV_FIRST_QUICK_SHAPE; symbol++)
        if (*mke_code_slot(t, &t->codes[MKV_QUICK_SHAPES], symbol)) t->has_copies = 1;
    for (uint32_t i = 0; i < MKV_CONTEXTS; i++) t->contexts[i] = (uint16_t)mkv_read_index(&b->file);
    return 1;
}

static int mke_read_symbols(mke_builder *b) {
    uint32_t count = mkv_read_count(&b->file);
    mkv_step least = 0;
    MKV_REQUIRE(mke_new_map(b, &b->tables->symbols, count));
    for (uint32_t symbol = 1; symbol <= count; symbol++) {
        least = mke_read_like(b, least);
        mke_set(&b->tables->symbols, least | (uint64_t)mke_field(b, 6) << MKV_EXTRA_AT, symbol);
    }
    return 1;
}

/* The root of the trie is in no slot. */
MKV_INLINE uint32_t mke_trie_root(const mke_tables *t) { return t->edge_mask + 1; }

MKV_INLINE uint32_t mke_edge_key(uint32_t parent, uint32_t byte) { return (parent + 1) << 8 | byte; }

/* Returns the node that an edge leads to, or the free slot where it belongs. */
MKV_INLINE uint32_t mke_child(const mke_tables *t, uint32_t key) {
    uint32_t node = key * MKE_GOLDEN >> t->edge_shift;
    while (t->edges[node].key != key && t->edges[node].key) node = (node + 1) & t->edge_mask;
    return node;
}

static int mke_read_vocabulary(mke_builder *b) {
    mke_tables *t = b->tables;
    const mkv_text_word *words = t->model->quick.words;
    uint32_t count = MKV_BYTE_WORDS + mkv_read_count(&b->file);
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++) total += words[i].length;
    uint32_t width = mkv_len(total + total / 4);
    t->edge_shift = 32 - width;
    t->edge_mask = (1u << width) - 1;
    MKV_REQUIRE(t->edges = (mke_edge *)mke_new_part(b, t->edge_mask + 1, sizeof(mke_edge)));

    for (uint32_t i = 0; i < count; i++) {
        uint16_t next = (uint16_t)mkv_read_index(&b->file);
        uint32_t length = i < MKV_BYTE_WORDS ? 1 : 1 + mke_field(b, 5);
        uint32_t node = mke_trie_root(t);
        while (length--) {
            uint32_t key = mke_edge_key(node, i < MKV_BYTE_WORDS ? i : mke_field(b, 8));
            node = mke_child(t, key);
            t->edges[node].key = key;
        }
        t->edges[node].symbol = (uint16_t)(MKV_FIRST_QUICK_WORD + i);
        t->edges[node].next = next;
        if (i < MKV_BYTE_WORDS) t->after_byte[i] = next;
    }
    return 1;
}

static int mke_read_fixed_names(mke_builder *b) {
    mke_tables *t = b->tables;
    uint32_t count = mke_field(b, 8);
    MKV_REQUIRE(mke_new_map(b, &t->fixed_names, count));
    for (uint32_t name = 1; name <= count; name++) {
        t->descriptors[name] = mke_field(b, 32);
        mke_set(&t->fixed_names, t->descriptors[name], name);
    }
    return 1;
}

/* Makes memory->tables those of a quick model. */
static markv_status mke_use_model(const markv_options *options, mke_memory *memory, const markv_model *model) {
    if (memory->tables && memory->tables->model == model) return MARKV_OK;
    mke_release_tables(options, memory);
    markv_bytes file = mke_file_of(model);
    mke_builder b;
    memset(&b, 0, sizeof b);
    b.file.bits = mkv_bits_of(mkv_bytes(file.data + MKV_SECTIONS_AT, file.size - MKV_SECTIONS_AT));
    b.options = options;
    b.memory = memory;
    b.tables = (mke_tables *)mke_new_part(&b, 1, sizeof(mke_tables));
    if (!b.tables) return MARKV_NO_MEMORY;
    b.tables->model = model;
    if (!mke_read_codes(&b) || !mke_read_symbols(&b) || !mke_read_shapes(&b)) return MARKV_NO_MEMORY;
    if (!mke_read_vocabulary(&b) || !mke_read_fixed_names(&b) || !mke_read_layouts(&b)) return MARKV_NO_MEMORY;
    memory->tables = b.tables;
    return MARKV_OK;
}

/* ======== encoder/output.h ======== */

/* Writing bits, the highest first. Writing never fails. An output has room for as many bytes as the module, and one
 * that fills up stays full: the module is then stored. That keeps checks out of the loops.
 *
 * Format: Conventions. */

typedef struct mke_output {
    uint8_t *bytes;
    size_t size, room;
    uint64_t pending;
    uint32_t held; /* the bits in pending, fewer than 8 between writes */
} mke_output;

enum { MKE_LONGEST_FIELD = 56 }; /* the most bits that one write takes */

static void mke_empty(mke_output *out) {
    out->size = 0;
    out->held = 0;
}

static void mke_allot_output(mkv_arena *arena, mke_output *out, size_t room) {
    out->bytes = (uint8_t *)mkv_allot_lines(arena, (uint64_t)room + 8);
    out->room = room;
    out->pending = 0;
    mke_empty(out);
}

MKV_INLINE void mke_put_big_u64(uint8_t *p, uint64_t v) {
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    v = __builtin_bswap64(v);
    memcpy(p, &v, sizeof v);
#else
    for (int i = 0; i < 8; i++) p[i] = (uint8_t)(v >> (56 - 8 * i));
#endif
}

MKV_INLINE void mke_write(mke_output *out, uint64_t value, uint32_t length) {
    uint64_t pending = out->pending << length | value;
    uint32_t held = out->held + length;
    uint8_t *at = out->bytes + out->size;
    size_t size = out->size + held / 8;
    out->pending = pending;
    out->held = held % 8;
    out->size = size < out->room ? size : out->room;
    mke_put_big_u64(at, pending << ((0u - held) % 64)); /* with none held, what is stored does not count */
}

/* Marks an output as full, for what the model cannot say. */
static void mke_give_up(mke_output *out) { out->size = out->room; }

static uint64_t mke_bit_count(const mke_output *out) { return 8 * (uint64_t)out->size + out->held; }

static void mke_append(mke_output *out, const mke_output *other) {
    mke_output o = *out;
    size_t i = 0;
    for (; i + 8 <= other->size; i += 7) mke_write(&o, mkv_big_u64(other->bytes + i) >> 8, 56);
    for (; i < other->size; i++) mke_write(&o, other->bytes[i], 8);
    mke_write(&o, other->pending & ((1u << other->held) - 1), other->held);
    *out = o;
}

/* Fills the last byte with zeros. */
static void mke_pad(mke_output *out) { mke_write(out, 0, (8 - out->held) % 8); }

/* ======== encoder/phrases.h ======== */

/* Saying a symbol or a step in a table: any escapes, then its code word, then its extra bits.
 *
 * Format: The quick body. */

MKV_INLINE uint8_t mke_read_of(mkv_step s) { return (uint8_t)(s >> MKV_READ_AT); }

/* A phrase is the code words that say something in a table. */
typedef struct mke_phrase {
    uint64_t bits;
    uint32_t length; /* of bits, or MKE_IMPOSSIBLE */
    uint32_t extra;  /* bits of the step that follow, or MKE_SPELT_OUT */
} mke_phrase;

enum {
    MKE_IMPOSSIBLE = 255,
    MKE_SPELT_OUT = 255, /* the step has no symbol, and follows the root's escape in full */
    MKE_LONGEST_KEPT = 32,
    MKE_USUAL_COST = 12 /* a step that takes more bits is compared with its word's other options */
};

/* Returns the code words for a symbol. For symbol 0, those are the escapes all the way to the root's. */
MKV_INLINE mke_phrase mke_say(const mke_tables *t, uint32_t table, uint32_t symbol) {
    const mke_phrase impossible = {0, MKE_IMPOSSIBLE, 0};
    mke_phrase p = {0, 0, 0};
    for (;;) {
        const mke_code *code = &t->codes[table];
        uint32_t found = *mke_code_slot(t, code, symbol);
        uint32_t word = found ? found : code->escape;
        uint32_t length = word % (1u << MKE_CODE_BITS_AT);
        p.bits = p.bits << length | (word >> MKE_CODE_BITS_AT & 0xFFFF);
        p.length += length;
        if (MKV_RARELY(p.length > MKE_LONGEST_FIELD)) return impossible;
        if (found) return p;
        if (MKV_RARELY(!code->has_escape)) return impossible;
        if (table < MKV_QUICK_ROOTS) return symbol ? impossible : p;
        table = code->parent;
    }
}

/* Returns the extra bits of the symbol that covers a step where it has none of its own: half of a power of two, or for a
 * float, its sign and exponent. */
static uint32_t mke_bucket_bits(mkv_step s) {
    enum { SMALL_NEGATIVE = 16, SMALL_POSITIVE = 32, MANTISSA_BITS = 23, FLOAT_BITS = 29 };
    uint32_t value = (uint32_t)s;
    if (value + SMALL_NEGATIVE < SMALL_NEGATIVE + SMALL_POSITIVE) return 0;
    uint32_t width = mkv_len(value ^ (0u - (value >> 31)));
    return width > FLOAT_BITS && !mke_read_of(s) ? (uint32_t)MANTISSA_BITS : width - 2;
}

MKV_INLINE mke_phrase mke_say_with_extra(const mke_tables *t, uint32_t table, mkv_step s, uint32_t extra) {
    uint32_t symbol = mke_get(&t->symbols, s >> extra << extra | (uint64_t)extra << MKV_EXTRA_AT);
    mke_phrase p = {0, MKE_IMPOSSIBLE, 0};
    if (symbol) p = mke_say(t, table, symbol);
    p.extra = extra;
    return p;
}

/* Uses the step's own symbol, or else its bucket's, or else spells it out. */
MKV_OUTLINE mke_phrase mke_say_new_step(const mke_tables *t, uint32_t table, mkv_step s, mke_kept_phrase *kept) {
    mke_phrase p = mke_say_with_extra(t, table, s, 0);
    if (p.length == MKE_IMPOSSIBLE) p = mke_say_with_extra(t, table, s, mke_bucket_bits(s));
    if (p.length == MKE_IMPOSSIBLE) {
        p = mke_say(t, table, 0);
        p.extra = MKE_SPELT_OUT;
    }
    const mke_kept_phrase answer = {s, (uint32_t)p.bits, (uint16_t)table, (uint8_t)p.length, (uint8_t)p.extra};
    if (p.length <= MKE_LONGEST_KEPT) *kept = answer;
    return p;
}

MKV_INLINE mke_phrase mke_say_step(mke_tables *t, uint32_t table, mkv_step s) {
    mke_kept_phrase *kept = &t->phrases[(s + ((uint64_t)table << 50)) * MKE_GOLDEN_64 >> (64 - MKE_PHRASE_BITS)];
    if (MKV_RARELY(kept->step != s || kept->table != table)) return mke_say_new_step(t, table, s, kept);
    const mke_phrase p = {kept->bits, kept->length, kept->extra};
    return p;
}

MKV_INLINE uint32_t mke_spelt_width(mkv_step s) { return mkv_len(mke_zigzag((uint32_t)s) | 1); }

MKV_INLINE uint32_t mke_cost_of(mke_phrase p, mkv_step s) {
    if (p.extra != MKE_SPELT_OUT) return p.length + p.extra;
    return p.length + MKV_STEP_HEAD_BITS + MKV_VALUE_WIDTH_BITS + mke_spelt_width(s);
}

MKV_INLINE void mke_put_phrase(mke_output *out, mke_phrase p) {
    if (MKV_RARELY(p.length == MKE_IMPOSSIBLE)) mke_give_up(out);
    else mke_write(out, p.bits, p.length);
}

MKV_INLINE void mke_put_symbol(const mke_tables *t, mke_output *out, uint32_t table, uint32_t symbol) {
    mke_put_phrase(out, mke_say(t, table, symbol));
}

MKV_INLINE uint64_t mke_low_bits(uint64_t value, uint32_t count) { return value & (((uint64_t)1 << count) - 1); }

MKV_OUTLINE void mke_put_long_step(mke_output *out, mkv_step s, mke_phrase p) {
    mke_put_phrase(out, p);
    if (p.extra != MKE_SPELT_OUT) {
        mke_write(out, mke_low_bits(s, p.extra), p.extra);
        return;
    }
    uint32_t width = mke_spelt_width(s);
    mke_write(out, s >> MKV_READ_AT << MKV_VALUE_WIDTH_BITS | (width - 1), MKV_STEP_HEAD_BITS + MKV_VALUE_WIDTH_BITS);
    mke_write(out, mke_zigzag((uint32_t)s), width);
}

/* Writes a step whose phrase has been looked up. */
MKV_INLINE void mke_put_said(mke_output *out, mkv_step s, mke_phrase p) {
    if (MKV_RARELY(p.length + p.extra > MKE_LONGEST_FIELD)) mke_put_long_step(out, s, p);
    else mke_write(out, p.bits << p.extra | mke_low_bits(s, p.extra), p.length + p.extra);
}

/* A number is a step that has nothing but its value. */
static void mke_put_number(mke_tables *t, mke_output *out, uint32_t context, uint32_t value) {
    mke_put_said(out, value, mke_say_step(t, t->contexts[context], value));
}

/* Returns the groups of registers that are worth trying for a word, in order: four bits each, below a closing 1. */
MKV_INLINE uint32_t mke_options_of(const mke_word *w) {
    enum { PLAIN = 0x10, PLAIN_OR_USED = 0x130, DEFINED_OR_USED = 0x132, DEFINED_USED_OR_START = 0x1132 };
    mkv_step plain = mke_plain(w);
    uint32_t of_class = mke_class_of(plain);
    if (mkv_tag_of(plain) & MKV_STEP_SPECIAL || of_class >= MKE_FIXED_CONSTANT) return PLAIN;
    if (of_class >= MKE_ID_CLASSES) return PLAIN_OR_USED;
    if ((uint32_t)plain < MKV_FIRST_NAME) return (uint32_t)w->from[MKE_FROM_USED] ? PLAIN : PLAIN_OR_USED;
    return of_class == MKE_VALUE ? DEFINED_OR_USED : DEFINED_USED_OR_START; /* values are too many to count from the start */
}

/* Writes the step for a word that takes the fewest bits, and returns it. */
MKV_OUTLINE mkv_step mke_put_cheapest(mke_tables *t, mke_output *out, uint32_t table, const mke_word *w, mkv_step known) {
    mkv_step best = 0;
    mke_phrase said = {0, 0, 0};
    uint32_t least = UINT32_MAX;
    for (uint32_t options = mke_options_of(w); options > 1; options >>= 4) {
        mkv_step step = w->from[options % MKE_GROUPS];
        mke_phrase p = mke_say_step(t, table, step & ~known);
        uint32_t cost = mke_cost_of(p, step & ~known);
        if (cost >= least) continue;
        best = step;
        said = p;
        least = cost;
    }
    mke_put_said(out, best & ~known, said);
    return best;
}

/* Writes the step for a word that the table is used to, or the cheapest if that is dear, and returns it. */
MKV_INLINE mkv_step mke_put_usual(mke_tables *t, mke_output *out, uint32_t table, const mke_word *w, mkv_step known) {
    mkv_step plain = mke_plain(w);
    uint32_t of_class = mke_class_of(plain);
    uint32_t goes_by_habit = (of_class >= MKE_ID_CLASSES) | ((uint32_t)plain >= MKV_FIRST_NAME); /* as a fixed name does not */
    mkv_step step = w->from[t->habits[table] >> 2 * of_class & 3 * goes_by_habit];
    mke_phrase p = mke_say_step(t, table, step & ~known);
    if (MKV_RARELY(p.length + p.extra > MKE_USUAL_COST)) return mke_put_cheapest(t, out, table, w, known);
    mke_write(out, p.bits << p.extra | mke_low_bits(step & ~known, p.extra), p.length + p.extra);
    return step;
}

/* ======== encoder/state.h ======== */

/* What the encoder knows while it codes one module, and how that divides the scratch. */

/* A definition is the first instruction that has some number as its result. */
typedef struct mke_definition {
    uint32_t at; /* the instruction's first word */
    uint32_t number;
    mkv_step step;
} mke_definition;

/* A chunk is an instruction, or up to MKV_SHAPE_STEPS words of a long one. */
typedef struct mke_chunk {
    uint32_t at; /* its first word in the window */
    uint32_t key;
    uint32_t likeness; /* a hash of what its instruction would have in common with a source */
} mke_chunk;

/* Leads from a key to the latest place with it, plus 1. Keys are not kept, so the caller compares what it finds. */
typedef struct mke_recent {
    uint32_t *heads;
    uint32_t shift;
} mke_recent;

static uint32_t mke_head_bits(uint32_t places) { return mkv_min(mkv_len(places | 8), 20); }

static mke_recent mke_recent_in(uint32_t *heads, uint32_t places) {
    const mke_recent recent = {heads, 32 - mke_head_bits(places)};
    memset(heads, 0, sizeof *heads << mke_head_bits(places));
    return recent;
}

MKV_INLINE uint32_t *mke_head(mke_recent recent, uint32_t key) { return &recent.heads[key * MKE_GOLDEN >> recent.shift]; }

enum {
    MKE_WINDOW = 2048, /* words that are listed together, which then stay in the cache. A copy ends with its window */
    MKE_LARGEST_WINDOW = MKE_WINDOW + 0xFFFF /* as its last instruction is listed whole */
};

typedef struct mke_encoder {
    mke_tables *tables;
    const uint8_t *module; /* its whole words after the header, little-endian */
    uint32_t word_count;
    uint32_t header[MKV_MODULE_HEADER_WORDS];
    uint8_t *swapped; /* room for a little-endian copy */

    /* names.h */
    mkv_step *ids; /* by number: the plain step that uses the id, or 0. The last is always 0 */
    uint32_t last_id;
    mkv_step *sparse_ids; /* likewise for the results from last_id on, of which there are nearly always none */
    uint32_t *sparse_hashes, sparse_count;
    uint32_t *sparse_buckets; /* where each starts, and where the last ends */
    mke_definition *definitions; /* in the module's order, and then one that is at no word */
    uint32_t definition_count, highest;
    uint32_t starts[MKE_CLASSES];
    uint8_t fixed_classes[MKV_FIRST_NAME]; /* by fixed name: the class that its id would otherwise have */
    uint32_t *import_keys, import_count;   /* of the extended instruction sets, in order */
    uint64_t *taken;

    /* words.h */
    mke_word *words;   /* of the window */
    mke_chunk *chunks; /* likewise, and then one that marks its end */
    uint32_t window_words, window_chunks;
    uint32_t first;              /* the place of the window's first word */
    uint32_t next;               /* the module's word at which the next window starts */
    const mke_definition *ahead; /* the first that is yet to be listed */
    uint32_t defined[MKE_CLASSES], used[MKE_CLASSES];
    uint8_t *shortened; /* an instruction with one word for its string */
    uint8_t *text;
    uint32_t *strings, string_count; /* where each starts in the text, and where the last ends */

    /* steps.h and text.h */
    mkv_step *steps;                /* by place, as a decoder will have them */
    uint32_t *patches, patch_count; /* of the copy that was last followed, counted from its start */
    uint32_t distance;              /* of the last copy */
    uint32_t *heads, *twin_heads;

    mke_output forward;  /* the frame and the text, and in the end all but the open steps */
    mke_output shapes;   /* and copies, which have to wait for the text */
    mke_output details;  /* the copies' sources and patches */
    mke_output backward; /* the open steps */
} mke_encoder;

MKV_INLINE uint32_t mke_word_at(const uint8_t *words, size_t i) { return mkv_u32(words + 4 * i); }

/* Returns the length of the instruction that starts at a word, or 0 if that word is loose. */
MKV_INLINE uint32_t mke_length_at(const mke_encoder *e, uint32_t at) {
    uint32_t length = mke_word_at(e->module, at) >> 16;
    return MKV_RARELY(length > e->word_count - at) ? 0 : length;
}

/* A definition, an import or a string takes at least two words. */
static uint32_t mke_most_pairs(const mke_encoder *e) { return e->word_count / 2; }

static void mke_allot_encoder(mkv_arena *arena, mke_encoder *e, uint32_t size, int is_big_endian) {
    const uint64_t words = e->word_count;
    const uint64_t pairs = mke_most_pairs(e);
    const uint64_t window = mkv_min(e->word_count, MKE_LARGEST_WINDOW);
    e->swapped = (uint8_t *)mkv_allot_lines(arena, is_big_endian ? 4 * words : 0);
    e->definitions = (mke_definition *)mkv_allot_lines(arena, (pairs + 1) * sizeof(mke_definition));
    e->import_keys = (uint32_t *)mkv_allot_lines(arena, pairs * 4);
    e->taken = (uint64_t *)mkv_allot_lines(arena, (uint64_t)mkv_quick_taken_words(mkv_name_space(mke_most_pairs(e))) * 8);
    e->words = (mke_word *)mkv_allot_lines(arena, window * sizeof(mke_word));
    e->chunks = (mke_chunk *)mkv_allot_lines(arena, (MKE_WINDOW + window / MKV_SHAPE_STEPS + 2) * sizeof(mke_chunk));
    e->shortened = (uint8_t *)mkv_allot_lines(arena, window * 4);
    e->text = (uint8_t *)mkv_allot_lines(arena, words * 4 + 8); /* with room to compare eight bytes from any */
    e->strings = (uint32_t *)mkv_allot_lines(arena, (pairs + 1) * 4);
    e->steps = (mkv_step *)mkv_allot_lines(arena, (words + MKV_SHAPE_STEPS) * sizeof(mkv_step)); /* and a whole template */
    e->patches = (uint32_t *)mkv_allot_lines(arena, window * 4);
    e->heads = (uint32_t *)mkv_allot_lines(arena, (uint64_t)4 << mke_head_bits(size));
    e->twin_heads = (uint32_t *)mkv_allot_lines(arena, (uint64_t)4 << mke_head_bits(e->word_count));
    mke_allot_output(arena, &e->forward, size);
    mke_allot_output(arena, &e->shapes, size);
    mke_allot_output(arena, &e->details, size);
    mke_allot_output(arena, &e->backward, size);
}

/* ======== encoder/ids.h ======== */

/* Looking up an id by its number. Nearly all modules number densely, and get a plain array. Results beyond it are kept in
 * the order of their hashes, in buckets. A bucket is searched by halves, so no choice of numbers can make that slow. */

enum { MKE_DENSE_SLACK = 1 << 15 }; /* how far the array may reach past half the module's words */

/* There are as many buckets as results. */
MKV_INLINE uint32_t mke_bucket_of(const mke_encoder *e, uint32_t hash) { return (uint32_t)((uint64_t)hash * e->sparse_count >> 32); }

/* Returns where a number from last_id on is kept, or NULL if it is no result. */
MKV_OUTLINE mkv_step *mke_sparse_id(const mke_encoder *e, uint32_t number) {
    const uint32_t hash = number * MKE_GOLDEN; /* which no other number has */
    const uint32_t *bucket = e->sparse_buckets + mke_bucket_of(e, hash);
    uint32_t low = *bucket;
    for (uint32_t count = bucket[1] - low; count > 1; count -= count / 2)
        if (e->sparse_hashes[low + count / 2] <= hash) low += count / 2;
    return low < bucket[1] && e->sparse_hashes[low] == hash ? &e->sparse_ids[low] : NULL;
}

/* Returns the plain step that uses the id with a number, or 0 if there is none. */
MKV_INLINE mkv_step mke_id(const mke_encoder *e, uint32_t number) {
    if (MKV_RARELY(e->sparse_count) && number >= e->last_id) {
        const mkv_step *id = mke_sparse_id(e, number);
        return id ? *id : 0;
    }
    return e->ids[mkv_min(number, e->last_id)];
}

/* Returns where the id that is some instruction's result is kept. */
MKV_INLINE mkv_step *mke_result_id(const mke_encoder *e, uint32_t number) {
    return MKV_RARELY(number >= e->last_id) ? mke_sparse_id(e, number) : &e->ids[number];
}

/* Sorts by each byte in turn. qsort may take memory that is not the allocator's. */
static void mke_sort(uint32_t *numbers, uint32_t *spare, uint32_t count) {
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        uint32_t starts[257] = {0};
        for (uint32_t i = 0; i < count; i++) starts[1 + (numbers[i] >> shift & 255)]++;
        for (uint32_t byte = 1; byte < 256; byte++) starts[byte] += starts[byte - 1];
        for (uint32_t i = 0; i < count; i++) spare[starts[numbers[i] >> shift & 255]++] = numbers[i];
        memcpy(numbers, spare, count * sizeof *numbers);
    }
}

/* Makes room for all results from last_id on, once the first has been met. */
static markv_status mke_list_sparse(mke_encoder *e, const markv_options *options, mkv_buffer *buffer) {
    const size_t most = mke_most_pairs(e);
    MKV_TRY(mkv_reserve(options, buffer, most * (uint64_t)(sizeof(mkv_step) + 4 + 4) + 4));
    e->sparse_ids = (mkv_step *)buffer->data;
    e->sparse_hashes = (uint32_t *)(e->sparse_ids + most);
    e->sparse_buckets = e->sparse_hashes + most;
    for (uint32_t at = 0, length; at < e->word_count; at += length + !length) {
        length = mke_length_at(e, at);
        uint32_t result = mke_layout_of(e->tables, mke_word_at(e->module, at))->result;
        if (result && result < length && mke_word_at(e->module, at + result) >= e->last_id)
            e->sparse_hashes[e->sparse_count++] = mke_word_at(e->module, at + result) * MKE_GOLDEN;
    }
    mke_sort(e->sparse_hashes, e->sparse_buckets, e->sparse_count);
    for (uint32_t bucket = 0, i = 0; bucket <= e->sparse_count; bucket++) {
        while (i < e->sparse_count && mke_bucket_of(e, e->sparse_hashes[i]) < bucket) i++;
        e->sparse_buckets[bucket] = i;
    }
    memset(e->sparse_ids, 0, e->sparse_count * sizeof(mkv_step));
    return MARKV_OK;
}

/* A header can claim any bound. It only decides where ids are kept, and changes no byte. */
static markv_status mke_start_ids(mke_encoder *e, const markv_options *options, mkv_buffer *buffer) {
    const size_t before = buffer->size;
    e->last_id = mkv_min(e->header[MKV_BOUND_WORD], mke_most_pairs(e) + MKE_DENSE_SLACK);
    MKV_TRY(mkv_reserve(options, buffer, (e->last_id + (uint64_t)1) * sizeof(mkv_step)));
    if (buffer->size != before) memset(buffer->data, 0, buffer->size);
    e->ids = (mkv_step *)buffer->data;
    e->sparse_count = 0;
    return MARKV_OK;
}

/* Leaves the array all 0 for the next module, which is quicker than clearing it where numbers have gaps. */
static void mke_forget_ids(const mke_encoder *e) {
    for (uint32_t i = 0; i < e->definition_count; i++) e->ids[mkv_min(e->definitions[i].number, e->last_id)] = 0;
}

/* ======== encoder/names.h ======== */

/* The first pass: finding the definitions, and giving each its name and the move that leads to its number.
 *
 * Format: Names; Numbers. */

#define MKE_IS_INT_TYPE ((mkv_step)1 << 63) /* marks an OpTypeInt among the ids, until they are named */

enum { MKE_LONGEST_DESCRIBED = 10 }; /* words of a definition that can have a fixed name */

/* Returns the plain step that uses an id. */
MKV_INLINE mkv_step mke_use_of(uint32_t of_class, uint32_t name) { return mke_step(0, MKE_LAST_USED + of_class, MKV_STEP_ID, name); }

/* Hashes the name of an extended instruction set (FNV-1a). */
static uint32_t mke_import_key(const uint8_t *name, const uint8_t *end) {
    uint32_t hash = 2166136261u;
    for (; name < end && *name; name++) hash = (hash ^ *name) * 16777619u;
    return hash;
}

/* Returns the name that the model has for a type or a constant, or 0. */
static uint32_t mke_fixed_name(const mke_encoder *e, const uint8_t *instruction, uint32_t length, const mke_layout *l) {
    uint32_t descriptor = 0;
    if (length > MKE_LONGEST_DESCRIBED) return 0;
    for (uint32_t position = 0; position < length; position++) {
        if (position == l->result) continue;
        uint32_t value = mke_word_at(instruction, position);
        if (l->ids >> position & 1) {
            uint32_t name = (uint32_t)mke_id(e, value);
            if (!name || name >= MKV_FIRST_NAME) return 0;
            value = e->tables->descriptors[name];
        }
        descriptor = mke_mix(descriptor, value);
    }
    return mke_get(&e->tables->fixed_names, descriptor);
}

/* Returns the class and the fixed name of a result whose layout gives it a class that has rules of its own. */
MKV_OUTLINE mkv_step mke_classify(mke_encoder *e, uint32_t at, const mke_layout *l, uint32_t of_class) {
    const uint8_t *instruction = e->module + 4 * (size_t)at;
    const uint32_t length = mke_length_at(e, at);
    if (of_class == MKE_PARAMETER) return mke_use_of(MKE_LOCAL, MKV_FIRST_NAME); /* it is used just as a variable is */
    if (of_class == MKE_IMPORT)
        e->import_keys[e->import_count++] = mke_import_key(instruction + 4 * (l->result + 1), instruction + 4 * length);
    if (of_class == MKE_CONSTANT && mke_id(e, mke_word_at(instruction, 1)) & MKE_IS_INT_TYPE) of_class = MKE_INTEGER;

    uint32_t name = of_class <= MKE_POINTER ? mke_fixed_name(e, instruction, length, l) : 0;
    if (!name || e->fixed_classes[name]) return mke_use_of(of_class, MKV_FIRST_NAME);
    e->fixed_classes[name] = (uint8_t)of_class;
    return mke_use_of(of_class, name);
}

/* Gives each id its class, and its fixed name if it has one. The others are all called MKV_FIRST_NAME for now. */
MKV_OUTLINE markv_status mke_find_definitions(mke_encoder *e, const markv_options *options, mkv_buffer *sparse) {
    uint32_t counts[MKE_CLASSES] = {0};
    uint32_t in_function = 0;
    memset(e->fixed_classes, 0, sizeof e->fixed_classes);
    e->import_count = 0;
    e->definition_count = 0;
    for (uint32_t at = 0, length; at < e->word_count; at += length + !length) {
        const uint32_t opcode = mke_word_at(e->module, at) & 0xFFFF;
        const mke_layout *l = mke_layout_of(e->tables, opcode);
        length = mke_length_at(e, at);
        if (!l->result || l->result >= length) continue;
        uint32_t number = mke_word_at(e->module, at + l->result);
        if (MKV_RARELY(number >= e->last_id && !e->sparse_count)) MKV_TRY(mke_list_sparse(e, options, sparse));
        mkv_step *id = mke_result_id(e, number);
        if (MKV_RARELY(*id)) continue;

        in_function |= opcode == MKV_OP_FUNCTION;
        uint32_t of_class = l->classes[in_function];
        mkv_step use = of_class < MKE_PARAMETER ? mke_use_of(of_class, MKV_FIRST_NAME) : mke_classify(e, at, l, of_class);
        counts[mke_class_of(use)] += (uint32_t)use / MKV_FIRST_NAME;
        *id = opcode == MKV_OP_TYPE_INT ? use | MKE_IS_INT_TYPE : use;
        mke_definition *d = &e->definitions[e->definition_count++];
        d->at = at;
        d->number = number;
    }
    e->definitions[e->definition_count].at = UINT32_MAX;

    memset(e->starts, 0, sizeof e->starts);
    for (uint32_t c = 0, before = MKV_FIRST_NAME - 1; c < MKE_ID_CLASSES; before += counts[c++]) e->starts[c] = before;
    return MARKV_OK;
}

/* A move's value is multiplied by the weight of its kind, and the lightest move wins. */
enum {
    MKE_GAP_WEIGHT = 2, /* for the latest run of numbers, and as much again for each older one */
    MKE_HOLE_WEIGHT = 2,
    MKE_JUMP_WEIGHT = 6,
    MKE_LONGEST_GAP = 1 << 10, /* a longer step forward starts a new run */
    MKE_MOST_SKIPS = 8,        /* of a hole */
    MKE_MOVE_JUMP = 4
};

/* Returns the move with the smallest value, near enough, that leads to a number. */
MKV_INLINE mkv_step mke_choose_move(mkv_taken_set taken, const uint32_t *runs, uint32_t number) {
    const uint32_t reach = MKV_FREE_REACH;
    mkv_step best = mke_step(0, 0, MKE_MOVE_JUMP, number - runs[0]);
    uint64_t lightest = (mke_zigzag(number - runs[0]) + (uint64_t)1) * MKE_JUMP_WEIGHT;
    for (uint32_t run = 0; run < MKV_QUICK_RUNS; run++) {
        if (number - runs[run] - 1 >= MKE_LONGEST_GAP + reach) continue;
        uint32_t gap = number - mkv_first_free(taken, runs[run] + 1);
        uint32_t weight = MKE_GAP_WEIGHT * (1 + run) * (gap + 1);
        if (gap >= MKE_LONGEST_GAP || weight >= lightest) continue;
        best = mke_step(0, 0, run, gap);
        lightest = weight;
    }
    if (runs[0] - number - 1 >= reach - 1 || mkv_is_taken(taken, number)) return best;
    uint32_t skip = 0;
    for (uint32_t between = runs[0] - 1; between != number && skip < MKE_MOST_SKIPS; between--) skip += !mkv_is_taken(taken, between);
    return skip < MKE_MOST_SKIPS && MKE_HOLE_WEIGHT * (skip + 1) < lightest ? mke_step(0, 0, MKV_MOVE_HOLE, skip) : best;
}

/* Gives each definition its step, and each id its last name. */
MKV_OUTLINE void mke_name_definitions(mke_encoder *e) {
    const mkv_taken_set taken = {e->taken, mkv_quick_taken_words(mkv_name_space(e->definition_count)) - 1};
    uint32_t runs[MKV_QUICK_RUNS] = {0};
    uint32_t last[MKE_CLASSES];
    uint32_t highest = 0;
    memset(taken.words, 0, (taken.mask + (size_t)1) * sizeof(uint64_t));
    memcpy(last, e->starts, sizeof last);
    for (mke_definition *d = e->definitions, *end = d + e->definition_count; d < end; d++) {
        const uint32_t number = d->number;
        mkv_step *id = mke_result_id(e, number);
        uint32_t of_class = mke_class_of(*id);
        uint32_t name = (uint32_t)*id;
        if (name < MKV_FIRST_NAME) {
            d->step = mke_step(name, MKE_UNREAD, MKV_STEP_DEFINITION, 0);
            *id = mke_use_of(of_class <= MKE_CONSTANT ? (uint32_t)MKE_FIXED_CONSTANT : of_class, name);
        } else {
            d->step = mke_step(0, MKE_LAST_DEFINED + of_class, MKV_STEP_DEFINITION, 0);
            *id = mke_use_of(of_class, ++last[of_class]);
        }

        if (number != runs[0] + 1 || mkv_is_taken(taken, number)) {
            mkv_step move = mke_choose_move(taken, runs, number);
            d->step |= move;
            for (uint32_t run = mkv_min(mkv_tag_of(move), MKV_QUICK_RUNS - 1); run; run--) runs[run] = runs[run - 1];
        }
        runs[0] = number;
        mkv_set_taken(taken, number);
        highest = number > highest ? number : highest;
    }
    e->highest = highest;
}

/* ======== encoder/words.h ======== */

/* The second pass: listing a window of words with the steps that could make each, cutting them into chunks, and setting
 * their strings aside.
 *
 * Format: Steps. */

enum { MKE_DECORATION_LOCATION = 30, MKE_DECORATION_BINDING = 33, MKE_DECORATION_OFFSET = 35 };

/* An instruction as it is listed. */
typedef struct mke_instruction {
    const uint8_t *words;
    uint32_t header, length;
    uint32_t ids;     /* as a layout has them */
    uint32_t text;    /* the position of its string, or 0 */
    uint64_t classes; /* a byte for each of its first positions: how the class of a literal there differs from MKE_LITERAL */
} mke_instruction;

MKV_INLINE uint64_t mke_class_at(uint32_t position, uint64_t of_class) { return (of_class ^ MKE_LITERAL) << 8 * position; }

MKV_INLINE int mke_is_integer(const mke_encoder *e, uint32_t number) {
    mkv_step id = mke_id(e, number);
    return (mke_class_of(id) == MKE_FIXED_CONSTANT ? e->fixed_classes[(uint32_t)id] : mke_class_of(id)) == MKE_INTEGER;
}

MKV_INLINE uint64_t mke_literal_classes(const mke_encoder *e, const mke_instruction *in) {
    if (in->length < 4) return 0;
    const uint32_t second = mke_word_at(in->words, 2);
    switch (in->header & 0xFFFF) {
    case MKE_OP_MEMBER_DECORATE:
        return mke_class_at(2, MKE_MEMBER) | (mke_word_at(in->words, 3) == MKE_DECORATION_OFFSET ? mke_class_at(4, MKE_OFFSET) : 0);
    case MKE_OP_MEMBER_NAME: return mke_class_at(2, MKE_MEMBER);
    case MKV_OP_LINE: return mke_class_at(2, MKE_LINE);
    case MKE_OP_DECORATE:
        if (second == MKE_DECORATION_BINDING) return mke_class_at(3, MKE_BINDING);
        return second == MKE_DECORATION_LOCATION ? mke_class_at(3, MKE_LOCATION) : 0;
    case MKV_OP_CONSTANT: return mke_is_integer(e, second) ? mke_class_at(3, MKE_INTEGER_LITERAL) : 0;
    default: return 0;
    }
}

/* Returns the layout that an instruction's selector chooses, or else `l`. */
MKV_INLINE const mke_layout *mke_case_of(const mke_encoder *e, const mke_instruction *in, const mke_layout *l) {
    if (!l->selector || l->selector + 1u >= in->length) return l;
    uint32_t selector = mke_word_at(in->words, l->selector);
    if (l->in_set) {
        uint32_t set = (uint32_t)mke_id(e, mke_word_at(in->words, l->selector - 1u)) - e->starts[MKE_IMPORT] - 1;
        if (set < e->import_count) selector += e->import_keys[set];
    }
    uint32_t index = mke_get(&e->tables->by_case, mke_case_key(in->header, selector));
    return index ? &e->tables->layouts[index] : l;
}

/* Sets aside the string at a position, and shortens the instruction, if the string is ended and padded with zeros. */
MKV_INLINE void mke_take_string(mke_encoder *e, mke_instruction *in, uint32_t position) {
    uint8_t *text = e->text + e->strings[e->string_count];
    uint32_t last = position;
    uint32_t word = 0, zeros = 0;
    for (; last < in->length; last++, text += 4) {
        word = mke_word_at(in->words, last);
        mkv_put_u32(text, word);
        zeros = (word - 0x01010101u) & ~word & 0x80808080u; /* its lowest bit is in the first zero byte */
        if (zeros) break;
    }
    if (!zeros) return;
    uint32_t ending = mkv_lowest_bit(zeros) / 8;
    if (word >> 8 * ending) return;
    e->strings[++e->string_count] = (uint32_t)(text - e->text) + ending + 1;

    if (last + 1 < in->length) { /* or else no word after the string has to move */
        memcpy(e->shortened, in->words, 4 * position);
        memcpy(e->shortened + 4 * position, in->words + 4 * last, 4 * (in->length - last));
        in->words = e->shortened;
    }
    in->length -= last - position;
    in->header = in->length << 16 | (in->header & 0xFFFF);
    in->text = position;
}

/* Lists an operand that is a literal or the use of an id, and returns what it adds to a likeness: the value of what has
 * the same step wherever it is, and only the class of all else. */
MKV_INLINE uint32_t mke_list_operand(mke_encoder *e, mke_word *w, mkv_step plain) {
    const uint32_t of_class = mke_class_of(plain);
    const uint32_t value = (uint32_t)plain;
    const mkv_step head = (plain >> 32 | of_class) << 32; /* reads the class's register, once a group is added */
    const mkv_step group = mke_step(MKE_CLASSES, 0, 0, 0);
    w->from[MKE_FROM_NOTHING] = plain;
    w->from[MKE_FROM_START] = head + MKE_FROM_START * group + (value - e->starts[of_class]);
    w->from[MKE_FROM_DEFINED] = head + MKE_FROM_DEFINED * group + (value - e->defined[of_class]);
    w->from[MKE_FROM_USED] = head + MKE_FROM_USED * group + (value - e->used[of_class]);
    e->used[of_class] = value;
    return of_class < MKE_FIXED_CONSTANT ? of_class : value;
}

/* Lists an instruction's words, with the registers as a decoder will have them, and gives its first chunk's key and
 * likeness. `result` is the position at which it defines the next id, or 0. */
MKV_INLINE void mke_list_words(mke_encoder *e, mke_instruction in, uint32_t result, mke_word *words, mke_chunk *chunk) {
    const mkv_step literal = mke_step(0, MKE_LAST_USED + MKE_LITERAL, 0, 0);
    uint32_t likeness = in.header;
    chunk->key = mkv_min(in.length, MKE_LONGEST_KEYED) << 16 | (in.header & 0xFFFF);
    for (uint32_t position = 1; position < in.length; position++) {
        in.ids = in.ids >> 1 | (in.ids << 1 & 1u << (MKE_LAYOUT_POSITIONS - 1)); /* the last two bits take turns */
        in.classes >>= 8;
        const uint32_t value = mke_word_at(in.words, position);
        const mkv_step id = mke_id(e, value) & (0 - (mkv_step)(in.ids & 1)); /* a branch would be mispredicted */
        if (position == result) {
            mkv_step step = e->ahead++->step;
            mke_set_only(&words[position], step);
            if (mke_read_of(step)) chunk->key = MKE_KEY_FIXED | mke_read_of(step);
            else e->defined[mke_class_of(step)] = (uint32_t)id;
        } else if (position == in.text) {
            mke_set_only(&words[position], mke_step(0, 0, MKV_STEP_SPECIAL, position));
        } else {
            mkv_step as_literal = (literal ^ (in.classes & 0xFF) << MKV_WRITE_AT) | value;
            mkv_step plain = id | (as_literal & (0 - (mkv_step)!id));
            likeness = likeness * MKE_GOLDEN + mke_list_operand(e, &words[position], plain);
        }
    }
    chunk->likeness = likeness;
}

/* Goes back to the module's start. */
static void mke_start_listing(mke_encoder *e) {
    e->window_words = 0;
    e->first = 0;
    e->next = 0;
    e->ahead = e->definitions;
    memcpy(e->defined, e->starts, sizeof e->starts);
    memcpy(e->used, e->starts, sizeof e->starts);
    e->string_count = 0;
    e->strings[0] = 0;
}

/* Lists the next instructions, and returns whether there were any. */
MKV_OUTLINE int mke_list_window(mke_encoder *e) {
    mke_chunk *chunk = e->chunks;
    uint32_t count = 0;
    uint32_t at = e->next;
    while (at < e->word_count && count < MKE_WINDOW) {
        const mke_layout *l = mke_layout_of(e->tables, mke_word_at(e->module, at));
        mke_instruction in = {e->module + 4 * (size_t)at, mke_word_at(e->module, at), mke_length_at(e, at), l->ids, 0, 0};
        const uint32_t result = e->ahead->at == at ? l->result : 0u;
        uint32_t first_class = MKE_HEADER;
        at += in.length;
        if (MKV_RARELY(!in.length)) { /* a loose word is a literal */
            first_class = MKE_LITERAL;
            e->used[MKE_LITERAL] = in.header;
            in.length = 1;
            at++;
        } else if (l->is_unusual) {
            in.classes = mke_literal_classes(e, &in);
            l = mke_case_of(e, &in, l);
            in.ids = l->ids;
            if (l->text) mke_take_string(e, &in, l->text);
        }
        mke_set_only(&e->words[count], mke_step(0, MKE_LAST_USED + first_class, 0, in.header));
        mke_list_words(e, in, result, &e->words[count], chunk);

        const mke_chunk *first = chunk;
        chunk++->at = count;
        for (uint32_t done = MKV_SHAPE_STEPS; done < in.length; done += MKV_SHAPE_STEPS, chunk++) {
            chunk->at = count + done;
            chunk->key = MKE_KEY_REST | mkv_min(in.length - done, MKV_SHAPE_STEPS) << 16 | (in.header & 0xFFFF);
            chunk->likeness = first->likeness + chunk->key;
        }
        count += in.length;
    }
    chunk->at = count;
    chunk->likeness = 0;
    e->next = at;
    e->first += e->window_words;
    e->window_words = count;
    e->window_chunks = (uint32_t)(chunk - e->chunks);
    return count != 0;
}

/* ======== encoder/steps.h ======== */

/* The third pass: writing each chunk as part of a copy, or else by its shape. The first copy that pays by fixed estimates
 * is taken, and only a chunk that no copy covers gets a shape.
 *
 * Format: The quick body. */

enum { /* the estimates, in bits */
    MKE_WORD_COST = 2, /* what a copy spares for each word */
    MKE_COPY_COST = 26,
    MKE_PATCH_COST = 10,
    MKE_GIVE_UP_LOSS = 28, /* how far a copy may fall below its best before it is dropped */
    MKE_COPY_REACH = 64    /* words that it is followed past its best length, which keeps the time linear */
};

/* Any odd number but the one that made the likenesses, or their words could change places. */
#define MKE_LIKENESS_FACTOR 0x85EBCA6Bu

/* Returns a shape that leaves every step open, or 0. */
MKV_OUTLINE uint32_t mke_generic_shape(const mke_tables *t, const mke_word *words, uint32_t count) {
    uint32_t definition = 0;
    while (definition < count && !mkv_is_definition(mke_plain(&words[definition]))) definition++;
    uint32_t key = MKE_KEY_GENERIC | count << 16;
    uint32_t shape = definition < count ? mke_find_shape(t, key | definition, words, count) : 0;
    return shape ? shape : mke_find_shape(t, key, words, count);
}

/* Writes a chunk by its shape, and returns the table for the next. */
MKV_INLINE uint32_t mke_write_shape(mke_encoder *e, uint32_t table, const mke_chunk *chunk) {
    mke_tables *t = e->tables;
    const mke_word *words = e->words + chunk->at;
    const uint32_t count = chunk[1].at - chunk->at;
    mkv_step *steps = e->steps + e->first + chunk->at;
    uint32_t symbol = mke_find_shape(t, chunk->key, words, count);
    if (MKV_RARELY(!symbol)) symbol = mke_generic_shape(t, words, count);

    /* The shape's code word is seldom in the cache, so it is fetched while the open steps are written. */
    MKV_PREFETCH(&t->code_words[t->codes[table].start + (mke_code_hash(symbol) & t->codes[table].mask)]);
    const mke_template *shape = &t->templates[symbol];
    memcpy(steps, shape->fixed, sizeof shape->fixed);
    for (uint32_t opens = shape->opens; opens; opens &= opens - 1) {
        uint32_t position = mkv_lowest_bit(opens);
        steps[position] = mke_put_usual(t, &e->backward, shape->tables[position], &words[position], shape->fixed[position]);
    }
    mke_put_symbol(t, &e->shapes, table, symbol); /* symbol 0 has an empty template, and gives up */
    return shape->next;
}

/* Could one step well be patched to the other? A header can only to one of the same length, a definition only in its
 * number, and a string not at all. */
MKV_INLINE int mke_can_patch(mkv_step a, mkv_step b) {
    const uint32_t header = MKE_LAST_USED + MKE_HEADER;
    if (mke_kept(a) != mke_kept(b)) return 0;
    if (mkv_write_of(a) == header || mkv_write_of(b) == header) return a >> 16 == b >> 16;
    return mkv_tag_of(a) != MKV_STEP_SPECIAL && mkv_tag_of(b) != MKV_STEP_SPECIAL;
}

/* Returns how many chunks the best copy from a place to a chunk covers, or 0 if no length of it pays. It copies the steps
 * as it goes, just as a decoder would, and lists those that need a patch. */
MKV_INLINE uint32_t mke_follow(mke_encoder *e, const mke_chunk *chunk, uint32_t from) {
    const mke_word *words = e->words + chunk->at;
    const mkv_step *source = e->steps + from;
    if (!mke_is_made_by(words, *source)) return 0;
    mkv_step *steps = e->steps + e->first + chunk->at;
    const int32_t most = (int32_t)(e->window_words - chunk->at);
    int32_t length = 0, peak = 0, patches = 0;
    for (int32_t n = 0;; n++) {
        for (; n < most && mke_is_made_by(&words[n], source[n]); n++) steps[n] = source[n];
        int32_t saving = MKE_WORD_COST * n - (MKE_WORD_COST + MKE_PATCH_COST) * patches;
        if (saving > peak) {
            length = n;
            peak = saving;
        }
        int is_hopeless = saving - MKE_PATCH_COST <= peak - MKE_GIVE_UP_LOSS || n - length > MKE_COPY_REACH;
        if (n == most || is_hopeless || !mke_can_patch(source[n], mke_plain(&words[n]))) break;
        steps[n] = source[n];
        e->patches[patches++] = (uint32_t)n;
    }
    if (peak <= MKE_COPY_COST) return 0;
    e->patch_count = (uint32_t)patches;

    /* A copy ends where a chunk does. */
    const uint32_t end = chunk->at + (uint32_t)length;
    const mke_chunk *last = chunk;
    while (last->at < end && last[1].at <= end) last++;
    return peak - MKE_COPY_COST > MKE_WORD_COST * (int32_t)(end - last->at) ? (uint32_t)(last - chunk) : 0;
}

/* Writes the copy that was last followed, and returns the table for the next shape. */
MKV_OUTLINE uint32_t mke_write_copy(mke_encoder *e, uint32_t table, uint32_t start, uint32_t length, uint32_t distance) {
    mke_tables *t = e->tables;
    uint32_t patches = e->patch_count;
    while (patches && e->patches[patches - 1] >= length) patches--;

    /* Its source is said by its distance, or by a difference from the last, whichever looks shorter. */
    const uint32_t difference = distance - e->distance;
    const uint32_t kind = 3 * mkv_len(mke_zigzag(difference)) / 2 + 1 < 2 + mkv_len(distance) ? MKV_COPY_AGAIN : MKV_COPY_FAR;
    const uint32_t symbol = 2 * kind + (patches != 0);
    mke_put_symbol(t, &e->shapes, table, 1 + symbol);
    mke_put_number(t, &e->shapes, MKV_COPY_LENGTH + symbol, length);
    mke_put_number(t, &e->details, MKV_COPY_PLACE + kind, kind == MKV_COPY_AGAIN ? difference : distance);
    e->distance = distance;

    for (uint32_t n = 0, next = 0; n < patches; n++) {
        const uint32_t at = e->patches[n];
        mke_put_number(t, &e->details, MKV_PATCH_GAP + (n ? 1u : 0u), n + 1 < patches ? at - next : ~(at - next));
        next = at + 1;
        mkv_step *step = &e->steps[e->first + start + at];
        uint32_t context = mkv_is_definition(*step) ? (uint32_t)MKV_PATCH_OF_MOVE : MKV_PATCH_OF + mke_class_of(*step);
        *step = mke_put_usual(t, &e->details, t->contexts[context], &e->words[start + at], mke_kept(*step));
    }
    return t->contexts[MKV_AFTER_QUICK_COPY + kind];
}

/* Returns how many chunks a copy that pays covers from this one on, or 0. It tries the last copy's distance, and then
 * the latest pair of chunks that looked like this one and the next. */
MKV_INLINE uint32_t mke_find_copy(mke_encoder *e, mke_recent latest, const mke_chunk *chunk, uint32_t *distance) {
    const uint32_t at = e->first + chunk->at;
    uint32_t *head = mke_head(latest, chunk->likeness * MKE_LIKENESS_FACTOR + chunk[1].likeness);
    const uint32_t alike = *head;
    *head = at + 1;
    *distance = e->distance;
    uint32_t chunks = *distance ? mke_follow(e, chunk, at - *distance) : 0;
    if (chunks || !alike) return chunks;
    *distance = at + 1 - alike;
    return mke_follow(e, chunk, alike - 1);
}

MKV_OUTLINE void mke_write_steps(mke_encoder *e) {
    const mke_recent latest = mke_recent_in(e->heads, e->word_count / 4);
    uint32_t table = e->tables->contexts[MKV_AT_FIRST_SHAPE];
    e->distance = 0;
    for (mke_start_listing(e); mke_list_window(e);) {
        for (const mke_chunk *chunk = e->chunks, *end = chunk + e->window_chunks; chunk < end;) {
            uint32_t distance = 0;
            uint32_t chunks = e->tables->has_copies ? mke_find_copy(e, latest, chunk, &distance) : 0;
            if (chunks) table = mke_write_copy(e, table, chunk->at, chunk[chunks].at - chunk->at, distance);
            else table = mke_write_shape(e, table, chunk);
            chunk += chunks + !chunks;
        }
    }
}

/* ======== encoder/text.h ======== */

/* The last pass: the text. Strings that have come before are repeated whole. Any other takes the longest piece each
 * time, which is written at once and never priced.
 *
 * Format: Text. */

enum { /* in bytes */
    MKE_KEY_BYTES = 4,    /* at a piece's start, by which an earlier piece is found */
    MKE_SURE_MATCH = 12,  /* from this length a match is taken without a look at the vocabulary */
    MKE_MATCH_MARGIN = 3, /* by which a shorter one has to beat the longest word */
    MKE_LEAST_TWIN = 6    /* from which strings that have come before are repeated whole */
};

enum { MKE_PIECE_BITS = 18, MKE_RISES = 64 }; /* the width of a piece's value; how far above the counter a number may be */

typedef struct mke_speller {
    mke_encoder *encoder;
    mke_recent pieces;
    uint32_t table, counter; /* as a decoder has them */
} mke_speller;

/* Writes a piece that is not a word, and that ends with a byte. */
static void mke_put_piece(mke_speller *s, uint32_t kind, uint32_t value, uint32_t source, uint8_t last) {
    mke_encoder *e = s->encoder;
    uint32_t index = value;
    uint32_t extra = 0;
    if (value >> MKV_PIECE_DIRECT) { /* each further bit has two symbols */
        extra = mkv_len(value) - 2;
        index = (1u << MKV_PIECE_DIRECT) + 2 * (extra + 1 - MKV_PIECE_DIRECT) + (value >> extra & 1);
    }
    mke_put_symbol(e->tables, &e->forward, s->table, MKV_FIRST_PIECE + kind * MKV_PIECE_SYMBOLS + index);
    mke_write(&e->forward, mke_low_bits(value, extra), extra);
    if (kind != MKV_PIECE_COUNTER) mke_put_number(e->tables, &e->forward, MKV_PIECE_SOURCE + kind, source);
    s->table = e->tables->after_byte[last];
}

/* Gives the number that ends just before a place in the text, if there is one, and returns how many digits it has. */
MKV_INLINE uint32_t mke_last_number(const uint8_t *text, uint32_t end, uint32_t *number) {
    uint32_t digits = 0, sum = 0;
    for (uint32_t scale = 1; digits < mkv_min(end, MKV_COUNTER_MOST_DIGITS); digits++, scale *= 10) {
        uint32_t digit = (uint32_t)text[end - 1 - digits] - '0';
        if (digit > 9) break;
        sum += digit * scale;
    }
    if (digits) *number = sum;
    return digits;
}

/* Is the rest of a string a number that lies a little above the counter? */
MKV_INLINE int mke_is_rise(const uint8_t *rest, uint32_t left, uint32_t counter, uint32_t *rise) {
    if ((uint32_t)*rest - '1' > 8 || mke_last_number(rest, left - 1, rise) != left - 1) return 0;
    *rise -= counter;
    return *rise < MKE_RISES;
}

/* Returns how many bytes are equal, up to `most`. It may read seven more. */
MKV_INLINE uint32_t mke_equal_bytes(const uint8_t *a, const uint8_t *b, uint32_t most) {
    for (uint32_t n = 0; n < most; n += 8) {
        uint64_t difference = mkv_u64(a + n) ^ mkv_u64(b + n);
        if (difference) return mkv_min(n + mkv_lowest_bit(difference) / 8, most);
    }
    return most;
}

/* Gives the longest word that some text starts with, and returns its length. Every byte is a word. */
MKV_INLINE uint32_t mke_longest_word(const mke_tables *t, const uint8_t *text, uint32_t left, const mke_edge **word) {
    uint32_t node = mke_child(t, mke_edge_key(mke_trie_root(t), *text));
    uint32_t best = node;
    uint32_t length = 1;
    for (uint32_t i = 1; i < left; i++) {
        node = mke_child(t, mke_edge_key(node, text[i]));
        if (!t->edges[node].key) break;
        best = t->edges[node].symbol ? node : best;
        length = t->edges[node].symbol ? i + 1 : length;
    }
    *word = &t->edges[best];
    return length;
}

/* Writes a match at a place in string i. The start of a string is cheap to say, if it is one of those that are finished. */
static void mke_put_match(mke_speller *s, uint32_t i, uint32_t at, uint32_t from, uint32_t length) {
    const mke_encoder *e = s->encoder;
    uint32_t kind = MKV_PIECE_MATCH;
    uint32_t source = at - from;
    if (from < e->strings[i] && (!from || !e->text[from - 1])) {
        uint32_t low = 0;
        for (uint32_t count = i; count > 1; count -= count / 2) low += e->strings[low + count / 2] <= from ? count / 2 : 0;
        kind = MKV_PIECE_PREFIX;
        source = i - 1 - low;
    }
    int takes_all = at + length == e->strings[i + 1] && from + length <= at; /* without overlapping itself */
    mke_put_piece(s, kind, takes_all ? 0 : length, source, e->text[at + length - 1]);
}

/* Writes the longest word at a place in string i, or a match that is enough longer, and returns its length. */
MKV_INLINE uint32_t mke_put_longest(mke_speller *s, uint32_t i, uint32_t at, uint32_t left) {
    mke_encoder *e = s->encoder;
    const uint8_t *rest = e->text + at;
    uint32_t from = 0, matched = 0;
    if (left >= MKE_KEY_BYTES) {
        uint32_t *latest = mke_head(s->pieces, mkv_u32(rest));
        from = *latest - 1;
        if (*latest) matched = mke_equal_bytes(e->text + from, rest, left);
        *latest = at + 1;
    }
    if (matched < MKE_SURE_MATCH) {
        const mke_edge *word;
        uint32_t length = mke_longest_word(e->tables, rest, left, &word);
        if (matched < length + MKE_MATCH_MARGIN) {
            mke_put_symbol(e->tables, &e->forward, s->table, word->symbol);
            s->table = word->next;
            return length;
        }
    }
    mke_put_match(s, i, at, from, matched);
    return matched;
}

MKV_OUTLINE void mke_spell(mke_speller *s, uint32_t i) {
    const mke_encoder *e = s->encoder;
    for (uint32_t at = e->strings[i], end = e->strings[i + 1]; at < end;) {
        uint32_t rise = 0;
        if (mke_is_rise(e->text + at, end - at, s->counter, &rise)) {
            mke_put_piece(s, MKV_PIECE_COUNTER, rise, 0, 0);
            return;
        }
        at += mke_put_longest(s, i, at, end - at);
    }
}

/* Hashes a string by its length, its middle and its ends. */
MKV_INLINE uint32_t mke_twin_key(const uint8_t *text, uint32_t size) {
    if (size < MKE_KEY_BYTES) return size;
    const uint32_t last = size - MKE_KEY_BYTES;
    return mke_mix(mke_mix(mke_mix(size, mkv_u32(text)), mkv_u32(text + last / 2)), mkv_u32(text + last));
}

/* Returns how many strings from i on one piece could repeat from an earlier one. */
MKV_INLINE uint32_t mke_repeats(const mke_encoder *e, uint32_t from, uint32_t i) {
    const uint32_t most = mkv_min(mkv_min(i - from, e->string_count - i), (1u << MKE_PIECE_BITS) - 1);
    const uint32_t *a = e->strings + from, *b = e->strings + i;
    uint32_t n = 0;
    for (; n < most; n++) {
        uint32_t size = b[n + 1] - b[n];
        if (a[n + 1] - a[n] != size || mke_equal_bytes(e->text + a[n], e->text + b[n], size) != size) break;
    }
    return n;
}

MKV_OUTLINE void mke_write_text(mke_encoder *e) {
    const uint32_t *strings = e->strings;
    const mke_recent twins = mke_recent_in(e->twin_heads, 2 * e->string_count);
    mke_speller s = {e, mke_recent_in(e->heads, strings[e->string_count]), e->tables->contexts[MKV_AT_FIRST_PIECE], 0};
    uint32_t onward = 0;  /* the string after the last that was repeated whole */
    uint32_t written = 0; /* the strings before this one */
    memset(e->text + strings[e->string_count], 0, 8);
    for (uint32_t i = 0; i < e->string_count; i++) {
        uint32_t *twin = mke_head(twins, mke_twin_key(e->text + strings[i], strings[i + 1] - strings[i]));
        if (i == written) {
            uint32_t from = onward;
            uint32_t n = mke_repeats(e, from, i);
            if (!n && *twin) {
                from = *twin - 1;
                n = mke_repeats(e, from, i);
            }
            if (strings[i + n] - strings[i] < MKE_LEAST_TWIN) {
                mke_spell(&s, i);
                written++;
            } else {
                if (from >= onward && from - onward < i - 1 - from) mke_put_piece(&s, MKV_PIECE_ONWARD, n, from - onward, 0);
                else mke_put_piece(&s, MKV_PIECE_STRINGS, n, i - 1 - from, 0);
                onward = from + n;
                written += n;
            }
        }
        *twin = i + 1;
        mke_last_number(e->text, strings[i + 1] - 1, &s.counter);
    }
    mke_put_symbol(e->tables, &e->forward, s.table, MKV_END_OF_TEXT);
}

/* ======== encoder/canonical/view.h ======== */

/* Telling at a glance whether a module has been remapped, and if so showing canonical numbering the very program that a
 * decoder will.
 *
 * Format: Canonical numbering in the quick coding. */

enum { MKE_DRIFT = 4 }; /* how far above its home collisions may have pushed a number that is taken for a hash */

typedef struct mke_planner {
    mkv_named named; /* in its facts, each id has its true number from the start */
    int has_lines;

    mkv_walk walk;
    uint32_t *clues[MKV_CLUE_LISTS], clue_counts[MKV_CLUE_LISTS];
    uint32_t last_rest;
    uint32_t tries;   /* that the search for old ids has left */
    int tools_differ; /* whether the other tool could do better */
    mke_output exceptions;
    mke_output plans[2]; /* as spirv-opt numbers, and as spirv-remap does */
} mke_planner;

static void mke_allot_planner(mkv_arena *arena, mke_planner *p, const mke_encoder *e, uint32_t size) {
    mkv_allot_named(arena, &p->named, e->word_count);
    for (int i = 0; i < MKV_CLUE_LISTS; i++) p->clues[i] = (uint32_t *)mkv_allot_lines(arena, (uint64_t)mke_most_pairs(e) * 4);
    mke_allot_output(arena, &p->exceptions, size);
    for (int i = 0; i < 2; i++) mke_allot_output(arena, &p->plans[i], size);
}

/* Returns a word of a module in either byte order. */
static uint32_t mke_word_in(const uint8_t *module, size_t i) {
    return mkv_u32(module) == MKV_SPIRV_MAGIC ? mke_word_at(module, i) : mkv_swap(mke_word_at(module, i));
}

/* Is the bound in the tools' ranges, and are the first scalar types, whose hashes depend on nothing else, at or just past
 * their homes? */
static int mke_looks_remapped(const uint8_t *module, uint32_t size) {
    enum { PLAIN_TYPES = 4 };
    static const uint8_t hashes[] = {0, 1, 3, 5}; /* of void, bool, an unsigned integer and a float */
    uint32_t seen = 0, at_home = 0;
    if (mke_word_in(module, MKV_BOUND_WORD) <= MKV_FIRST_NAMED) return 0;
    for (uint32_t at = MKV_MODULE_HEADER_WORDS, length; at < size / 4 && seen < PLAIN_TYPES; at += length) {
        const uint32_t opcode = mke_word_in(module, at) & 0xFFFF;
        length = mke_word_in(module, at) >> 16;
        if (!length || length > size / 4 - at || opcode == MKV_OP_FUNCTION) break;
        if (opcode < MKV_OP_TYPE_VOID || opcode > MKV_OP_TYPE_FLOAT) continue;
        uint32_t hash = hashes[opcode - MKV_OP_TYPE_VOID] + (opcode == MKV_OP_TYPE_INT && length > 3 ? mke_word_in(module, at + 3) : 0);
        uint32_t number = length > 1 ? mke_word_in(module, at + 1) : 0;
        at_home += number - (MKV_FIRST_TYPE + hash % MKV_TYPE_HOMES) < MKE_DRIFT;
        seen++;
    }
    return seen && 4 * at_home >= 3 * seen;
}

/* Returns 0 if an instruction has two definitions, as when a loose word passes for the header of what follows it. */
MKV_OUTLINE int mke_make_view(mke_encoder *e, mke_planner *p) {
    mkv_named *n = &p->named;
    mkv_view *v = &n->view;
    const mke_definition *definition = e->definitions;
    uint32_t at = 1, next = 1; /* the addresses of this word, and of the next instruction */
    uint32_t instruction = 0, instructions = 0, defining = 0, strings = 0;
    mkv_start_view(v, MKV_FIRST_NAME + e->definition_count);
    p->has_lines = 0;
    n->words[0] = 0;
    for (mke_start_listing(e); mke_list_window(e);) {
        for (const mke_word *w = e->words, *end = w + e->window_words; w < end; w++, at++) {
            const mkv_step step = mke_plain(w);
            uint32_t word = (uint32_t)step;
            if (at == next) {
                instruction = n->starts[instructions++] = at;
                next += word >> 16 ? word >> 16 : 1;
                p->has_lines |= (word & 0xFFFF) == MKV_OP_LINE || (word & 0xFFFF) == MKV_OP_NO_LINE;
            }
            if (mkv_is_definition(step)) {
                MKV_REQUIRE(instruction != defining);
                defining = instruction;
                word = n->order[definition - e->definitions] = (uint32_t)mke_id(e, definition->number);
                v->facts[word].at = instruction;
                v->facts[word].number = definition++->number;
            } else if (mkv_tag_of(step) & MKV_STEP_SPECIAL) {
                n->string_starts[strings++] = at == instruction + 2 ? instruction : 0; /* only there can it be a name */
            }
            n->words[at] = word;
        }
    }
    v->words = n->words;
    v->starts = n->starts;
    v->order = n->order;
    v->instruction_count = instructions;
    v->id_count = e->definition_count;
    v->main_end = v->end = at;
    for (uint32_t i = strings; i--;) mkv_note_name(v, n->string_starts[i], e->text + e->strings[i], e->strings[i + 1] - e->strings[i]);
    return 1;
}

/* ======== encoder/canonical/oldids.h ======== */

/* Finding the ids that a function, or an array's length, had before remapping. They went into the hashes and are gone,
 * but they were small, so trying one after another soon meets the one that gives the numbers in the module. A wrong
 * answer costs misses, and never exactness. */

enum {
    MKE_OLD_IDS = 1 << 15, /* above any number that the tools give, so that a module may have been remapped twice */
    MKE_NEAR_REACH = 32,   /* the farthest that a number is said by its difference from the prediction */

    /* The whole search of a module may try so many old ids. That keeps it linear where no function's can be found. */
    MKE_FIRST_TRIES = 1 << 16,
    MKE_TRIES_PER_ID = 256,
    MKE_MOST_TRIED_IDS = 1 << 22,

    MKE_PROBES = 3,           /* results that each old id is tried on. An edit may have spoilt the first */
    MKE_WITNESSES = 12,       /* results that have to bear out one that passes */
    MKE_SECOND_LOOK = 1 << 13 /* how many more are tried after one that only some witnesses bear out */
};

/* Returns the lowest old id that gives an array its number, or else the fallback. */
static uint32_t mke_find_length(mke_planner *p, uint32_t element, uint32_t number, uint32_t fallback) {
    for (uint32_t old_id = 1; old_id <= MKV_TYPE_HOMES && p->tries; old_id++) {
        uint32_t home = MKV_FIRST_TYPE + (501 + element * old_id) % MKV_TYPE_HOMES;
        p->tries--;
        if (number - home < MKE_NEAR_REACH && mkv_free_from(&p->named.view, home) == number) return old_id;
    }
    return fallback;
}

/* A witness is a result in a function. Its hash is slope * the function's old id + offset. */
typedef struct mke_witness {
    uint32_t slope, offset, number;
} mke_witness;

MKV_INLINE uint32_t mke_bears_out(const mke_witness *w, uint32_t old_id) {
    return w->number - MKV_FIRST_RESULT - (w->slope * old_id + w->offset) % MKV_RESULT_HOMES < MKE_DRIFT;
}

static uint32_t mke_opcode_of(const mkv_view *v, const mkv_facts *id) { return v->words[id->at] >> 16 ? v->words[id->at] & 0xFFFF : 0; }

/* Lists the first results, from the first-th id to its function's end, whose numbers could be hashes of their windows. */
static uint32_t mke_list_witnesses(const mke_planner *p, uint32_t first, mke_witness *all) {
    const mkv_view *v = &p->named.view;
    const mkv_mark *mark = p->walk.mark;
    uint32_t count = 0;
    for (uint32_t i = first; i < v->id_count && count < MKE_WITNESSES; i++) {
        const mkv_facts *id = &v->facts[v->order[i]];
        if (i > first && mke_opcode_of(v, id) == MKV_OP_FUNCTION) break;
        if (id->number - MKV_FIRST_RESULT >= MKV_RESULT_HOMES + MKE_DRIFT) continue;
        mark = mkv_mark_at(mark, id->at);
        all[count].offset = mkv_window_hash(mark, 0, p->walk.old_tool);
        all[count].slope = mkv_window_hash(mark, 1, p->walk.old_tool) - all[count].offset;
        all[count++].number = id->number;
    }
    return count;
}

/* Tries the old ids outward from the one before, as functions are mostly numbered in order. Hashes wrap, so a wrong one
 * can fit half of the witnesses. Short of all, the search goes on for a while. */
MKV_OUTLINE uint32_t mke_find_function(mke_planner *p, uint32_t first, uint32_t previous) {
    mke_witness all[MKE_WITNESSES];
    const uint32_t count = mke_list_witnesses(p, first, all);
    if (!count) return previous;
    for (uint32_t i = count; i < MKE_PROBES; i++) all[i] = all[0];
    uint32_t best = previous;
    uint32_t most = mkv_min((count + 1) / 2, MKE_PROBES) - 1;
    uint32_t tries = p->tries;
    for (uint32_t step = 0, last = 2 * MKE_OLD_IDS; step < last && tries && most < count; step++) {
        uint32_t old_id = step % 2 ? previous - step / 2 - 1 : previous + step / 2;
        if (old_id >= MKE_OLD_IDS) continue;
        tries--;
        if (!(mke_bears_out(&all[0], old_id) | mke_bears_out(&all[1], old_id) | mke_bears_out(&all[2], old_id))) continue;
        uint32_t borne_out = 0;
        for (uint32_t i = 0; i < count; i++) borne_out += mke_bears_out(&all[i], old_id);
        if (borne_out <= most) continue;
        best = old_id;
        most = borne_out;
        last = mkv_min(last, step + MKE_SECOND_LOOK);
    }
    p->tries = tries;
    return best;
}

/* Finds the old id that the i-th id's instruction needs before it can be hashed, if any, and offers it to the walk. */
MKV_INLINE void mke_offer_old_id(mke_planner *p, uint32_t i) {
    const mkv_view *v = &p->named.view;
    const mkv_facts *id = &v->facts[v->order[i]];
    const uint32_t opcode = mke_opcode_of(v, id);
    if (opcode != MKV_OP_FUNCTION && opcode != MKV_OP_TYPE_ARRAY) return;
    uint32_t *clue = p->clues[MKV_OLD_IDS] + p->clue_counts[MKV_OLD_IDS];
    uint32_t previous = p->clue_counts[MKV_OLD_IDS] ? clue[-1] : 0;
    if (opcode == MKV_OP_FUNCTION) {
        *clue = mke_find_function(p, i, previous);
    } else {
        uint32_t words[MKV_HASHED_WORDS];
        mkv_first_words(v, id->at, words);
        if (mkv_facts_of(v, words[3])->has_old_id) return;
        *clue = mke_find_length(p, mkv_facts_of(v, words[2])->hash, id->number, previous);
    }
    p->clue_counts[MKV_OLD_IDS]++;
    p->walk.left.lists[MKV_OLD_IDS] = clue;
    p->walk.left.counts[MKV_OLD_IDS] = 1;
}

/* ======== encoder/canonical/plan.h ======== */

/* Choosing the clues and the exceptions that give a program its numbers, by the walk that the decoder makes.
 *
 * Format: Clues; Giving numbers. */

enum { MKE_REST_REACH = 64 }; /* a number this close above the last of the rest is one of them, in whatever range it lies */

/* Writes an Exp-Golomb code. */
static void mke_put_wide(mke_output *out, uint32_t value, uint32_t order) {
    uint64_t code = (uint64_t)value + (1u << order);
    mke_write(out, 0, mkv_len(code) - order - 1);
    mke_write(out, code, mkv_len(code));
}

MKV_INLINE int mke_is_of_name(uint32_t number) { return number >= MKV_FIRST_NAMED && number < MKV_FIRST_RESULT; }

/* The id that is being numbered, with what predicts its number. */
typedef struct mke_subject {
    mkv_facts *id;
    uint32_t place, home, predicted;
} mke_subject;

/* Returns the number that the tools would give by name, or else by hash. */
MKV_INLINE uint32_t mke_hashed(const mkv_view *v, const mke_subject *s, uint32_t source) {
    return mkv_free_from(v, source == MKV_FROM_NAME ? MKV_FIRST_NAMED + (uint32_t)s->id->slot : s->home);
}

static uint32_t mke_spelt_bits(const mke_subject *s) { return s->place == MKV_AT_TYPE ? MKV_TYPE_BITS : MKV_NUMBER_BITS; }

/* Returns the predicted source if it gives the id its number, and otherwise the cheapest that does. */
MKV_INLINE uint32_t mke_choose_source(const mke_planner *p, const mke_subject *s, int is_stripped) {
    const mkv_view *v = &p->named.view;
    const uint32_t number = s->id->number;
    const int is_rest = number - p->last_rest < MKE_REST_REACH || (number < MKV_FIRST_NAMED && s->place >= MKV_AT_GLOBAL);
    if (s->predicted == MKV_FROM_CLUE   ? mke_is_of_name(number)
        : s->predicted == MKV_FROM_REST ? is_rest
                                        : mke_hashed(v, s, s->predicted) == number)
        return s->predicted;
    if (mke_hashed(v, s, MKV_FROM_HASH) == number) return MKV_FROM_HASH;
    if (mke_hashed(v, s, MKV_FROM_NAME) == number) return MKV_FROM_NAME;
    if (mke_zigzag(number - mke_hashed(v, s, s->predicted)) < 2 * MKE_NEAR_REACH) return MKV_FROM_NEAR;
    if (is_rest) return MKV_FROM_REST;
    if (is_stripped && mke_is_of_name(number)) return MKV_FROM_CLUE;
    if (number >> mke_spelt_bits(s) || number >= MKV_FIRST_RESULT + MKV_RESULT_HOMES) return MKV_FROM_LEAP;
    return mke_zigzag(number - p->walk.last_leap) < 2 * MKE_NEAR_REACH ? MKV_FROM_LEAP : MKV_FROM_BITS;
}

/* Writes what a source needs to come to the id's number. */
MKV_INLINE void mke_give_number(mke_planner *p, const mke_subject *s, uint32_t source) {
    mkv_view *v = &p->named.view;
    const uint32_t number = s->id->number;
    if (source == MKV_FROM_REST) {
        v->rest[p->walk.rest_count++] = (uint32_t)(s->id - v->facts);
        p->last_rest = number;
        return;
    }
    if (source == MKV_FROM_CLUE) {
        p->clues[MKV_STRIPPED][p->clue_counts[MKV_STRIPPED]++] = number;
    } else if (source == MKV_FROM_NEAR) {
        mke_put_wide(&p->exceptions, mke_zigzag(number - mke_hashed(v, s, s->predicted)), MKV_NEAR_ORDER);
    } else if (source == MKV_FROM_BITS) {
        mke_write(&p->exceptions, number, mke_spelt_bits(s));
    } else if (source == MKV_FROM_LEAP) {
        mke_put_wide(&p->exceptions, mke_zigzag(number - p->walk.last_leap), MKV_LEAP_ORDER);
        p->walk.last_leap = number;
    }
    mkv_take_number(v, s->id, number);
}

/* `is_stripped` says whether some numbers come from names that are gone. */
static void mke_start_walk(mke_planner *p, uint32_t old_tool, int is_stripped) {
    mkv_view *v = &p->named.view;
    for (mkv_facts *id = v->facts; id < v->facts + v->id_end; id++) {
        id->hash = MKV_UNHASHED;
        id->old_id = 0;
        id->has_old_id = 0;
    }
    mkv_mark_instructions(v, old_tool);
    memset(v->taken, 0, MKV_CANONICAL_TAKEN * sizeof(uint64_t));
    v->highest = 0;

    memset(&p->walk, 0, sizeof p->walk);
    p->walk.mark = v->marks + 1;
    p->walk.old_tool = old_tool;
    p->walk.habits[MKV_AT_GLOBAL] = p->walk.habits[MKV_AT_OTHER] = MKV_FROM_REST;
    for (int place = MKV_AT_FUNCTION; is_stripped && place <= MKV_AT_GLOBAL; place++) p->walk.habits[place] = MKV_FROM_CLUE;

    memset(p->clue_counts, 0, sizeof p->clue_counts);
    p->last_rest = 0;
    p->tries = MKE_FIRST_TRIES + MKE_TRIES_PER_ID * mkv_min(v->id_end, MKE_MOST_TRIED_IDS);
    mke_empty(&p->exceptions);
}

MKV_OUTLINE void mke_plan_ids(mke_planner *p, uint32_t old_tool, int is_stripped) {
    mkv_view *v = &p->named.view;
    mke_start_walk(p, old_tool, is_stripped);
    for (uint32_t i = 0, run = 1; i < v->id_count; i++, run++) {
        mke_subject s = {&v->facts[v->order[i]], 0, 0, 0};
        mke_offer_old_id(p, i);
        mkv_find_home(v, &p->walk, s.id, &s.place, &s.home);
        s.predicted = s.id->named && s.place != MKV_AT_TYPE ? (uint32_t)MKV_FROM_NAME : p->walk.habits[s.place];
        uint32_t source = mke_choose_source(p, &s, is_stripped);
        if (source != s.predicted) {
            mke_put_wide(&p->exceptions, run, MKV_RUN_ORDER);
            mke_write(&p->exceptions, source, MKV_SOURCE_BITS);
            if (s.place >= MKV_AT_FUNCTION && source <= MKV_FROM_REST) p->walk.habits[s.place] = (uint8_t)source;
            run = 0;
        }
        /* The tools differ for a function's own id, and where there are lines. */
        if (source > MKV_FROM_NAME && s.home >= MKV_FIRST_RESULT && (s.place == MKV_AT_FUNCTION || p->has_lines)) p->tools_differ = 1;
        mke_give_number(p, &s, source);
    }
    mke_put_wide(&p->exceptions, 0, MKV_RUN_ORDER);
}

static void mke_plan_rest(mke_planner *p) {
    mkv_view *v = &p->named.view;
    for (uint32_t i = 0, run = 1, last = 0; i < p->walk.rest_count; i++, run++) {
        mkv_facts *id = &v->facts[v->rest[i]];
        uint32_t predicted = mkv_free_from(v, last + 1);
        if (id->number != predicted) {
            mke_put_wide(&p->exceptions, run, MKV_REST_RUN_ORDER);
            mke_put_wide(&p->exceptions, mke_zigzag(id->number - predicted), MKV_REST_ORDER);
            run = 0;
        }
        last = id->number;
        mkv_take_number(v, id, last);
    }
    mke_put_wide(&p->exceptions, 0, MKV_REST_RUN_ORDER);
}

static void mke_put_clues(const mke_planner *p, mke_output *out) {
    mke_put_wide(out, p->clue_counts[MKV_OLD_IDS], MKV_CLUE_COUNT_ORDER);
    for (uint32_t i = 0, previous = 0; i < p->clue_counts[MKV_OLD_IDS]; previous = p->clues[MKV_OLD_IDS][i++])
        mke_put_wide(out, mke_zigzag(p->clues[MKV_OLD_IDS][i] - previous), MKV_OLD_ID_ORDER);
    mke_put_wide(out, p->clue_counts[MKV_STRIPPED], MKV_CLUE_COUNT_ORDER);
    for (uint32_t i = 0; i < p->clue_counts[MKV_STRIPPED]; i++) {
        uint32_t slot = p->clues[MKV_STRIPPED][i] - MKV_FIRST_NAMED;
        if (slot < MKV_SHORT_STRIPPED) mke_write(out, slot, MKV_STRIPPED_BITS);
        else mke_write(out, slot + MKV_SHORT_STRIPPED, MKV_STRIPPED_BITS + 1);
    }
}

/* Returns the whole numbering, as one of the tools would have it. */
static const mke_output *mke_plan(mke_planner *p, uint32_t old_tool, int is_stripped, uint32_t bound) {
    mke_output *plan = &p->plans[old_tool];
    mke_plan_ids(p, old_tool, is_stripped);
    if (is_stripped && !p->clue_counts[MKV_STRIPPED]) mke_plan_ids(p, old_tool, 0); /* the guess was wrong */
    mke_plan_rest(p);
    mke_put_wide(&p->exceptions, mke_zigzag(bound - p->named.view.highest - 1), 0);
    mke_put_clues(p, plan);
    mke_write(plan, old_tool, 1);
    mke_append(plan, &p->exceptions);
    return plan;
}

/* Estimates the bits that the definitions' moves take. That is always less than a full output. */
static uint64_t mke_cost_of_moves(const mke_encoder *e) {
    enum { MOVE_COST = 6 };
    uint64_t cost = 0;
    for (uint32_t i = 0; i < e->definition_count; i++) {
        mkv_step move = e->definitions[i].step & ~MKE_KEPT;
        cost += move ? MOVE_COST + mkv_len(mke_zigzag((uint32_t)move)) : 0;
    }
    return cost;
}

/* Returns the canonical numbering and takes the definitions' moves away, if it beats them. Otherwise it returns NULL. */
static const mke_output *mke_try_canonical(mke_encoder *e, mke_planner *p) {
    const mkv_view *v = &p->named.view;
    if (!mke_make_view(e, p)) return NULL;
    int is_stripped = 0; /* a guess */
    for (uint32_t i = 0; i < v->id_count && !is_stripped; i++)
        is_stripped = mke_is_of_name(v->facts[v->order[i]].number) && !v->facts[v->order[i]].slot;

    p->tools_differ = 0;
    const mke_output *best = mke_plan(p, 0, is_stripped, e->header[MKV_BOUND_WORD]);
    if (p->tools_differ) {
        const mke_output *other = mke_plan(p, 1, is_stripped, e->header[MKV_BOUND_WORD]);
        if (mke_bit_count(other) < mke_bit_count(best)) best = other;
    }
    if (mke_bit_count(best) >= mke_cost_of_moves(e)) return NULL;
    for (uint32_t i = 0; i < e->definition_count; i++) e->definitions[i].step &= MKE_KEPT;
    return best;
}

/* ======== encoder/body.h ======== */

/* Coding one module: the passes in turn, and then joining what they wrote.
 *
 * Format: The quick body. */

/* Writes what a module holds besides its instructions. Canonical numbering has the bound itself. */
static void mke_write_frame(mke_encoder *e, markv_bytes module, int is_canonical) {
    mke_write(&e->forward, mkv_u32(module.data) != MKV_SPIRV_MAGIC, 1);
    for (uint32_t i = 1, context = MKV_FRAME_WORD; i < MKV_MODULE_HEADER_WORDS; i++)
        if (i != MKV_BOUND_WORD) mke_put_number(e->tables, &e->forward, context++, e->header[i]);
    if (!is_canonical) mke_put_number(e->tables, &e->forward, MKV_FRAME_EXCESS, e->header[MKV_BOUND_WORD] - e->highest - 1);
    for (size_t i = module.size / 4 * 4; i < module.size; i++) mke_write(&e->forward, module.data[i], 8);
}

/* Joins the parts in `forward`, and returns whether that is smaller than the module. */
static int mke_join(mke_encoder *e, const mke_output *numbering) {
    mke_output *body = &e->forward;
    mke_append(body, &e->shapes);
    mke_append(body, &e->details);
    if (numbering) mke_append(body, numbering);
    mke_pad(body);
    mke_pad(&e->backward);
    MKV_REQUIRE(e->backward.size < body->room - body->size);
    uint8_t *to = body->bytes + body->size;
    for (const uint8_t *first = e->backward.bytes, *from = first + e->backward.size; from > first;) *to++ = *--from;
    body->size += e->backward.size;
    return 1;
}

/* Takes the context's memory for a module, and puts the module where the passes read it. The planner may be NULL. */
static markv_status mke_start(markv_context *context, mke_encoder *e, mke_planner *planner, markv_bytes module) {
    const uint32_t size = (uint32_t)module.size;
    const int is_big_endian = mkv_u32(module.data) != MKV_SPIRV_MAGIC;
    e->tables = context->encoder.tables;
    e->word_count = size / 4 - MKV_MODULE_HEADER_WORDS;
    for (uint32_t i = 0; i < MKV_MODULE_HEADER_WORDS; i++) e->header[i] = mke_word_in(module.data, i);

    for (int measures = 1; measures >= 0; measures--) {
        mkv_arena arena = mkv_arena_in(measures ? NULL : context->scratch.data);
        mke_allot_encoder(&arena, e, size, is_big_endian);
        if (planner) mke_allot_planner(&arena, planner, e, size);
        if (measures) MKV_TRY(mkv_reserve(&context->options, &context->scratch, arena.used + MKV_ALIGNMENT));
    }
    e->module = module.data + MKV_MODULE_HEADER_SIZE;
    if (is_big_endian) {
        for (size_t i = 0; i < e->word_count; i++) mkv_put_u32(e->swapped + 4 * i, mkv_swap(mke_word_at(e->module, i)));
        e->module = e->swapped;
    }
    return mke_start_ids(e, &context->options, &context->encoder.ids);
}

/* Replaces a stored body that has a whole header by a coded one in the scratch, if that is smaller. */
static markv_status mke_code_body(markv_context *context, mkv_body *body) {
    mke_encoder e;
    mke_planner planner;
    const int is_remapped = mke_looks_remapped(body->bytes.data, body->size);
    MKV_TRY(mke_start(context, &e, is_remapped ? &planner : NULL, body->bytes));
    markv_status status = mke_find_definitions(&e, &context->options, &context->encoder.sparse);
    if (status == MARKV_OK) {
        mke_name_definitions(&e);
        const mke_output *numbering = is_remapped ? mke_try_canonical(&e, &planner) : NULL;
        mke_write_steps(&e);
        mke_write_frame(&e, body->bytes, numbering != NULL);
        mke_write_text(&e);
        if (mke_join(&e, numbering)) {
            body->bytes = mkv_bytes(e.forward.bytes, e.forward.size);
            body->form = MKV_FORM(MKV_QUICK, MKV_NO_BASE) | (uint32_t)(numbering ? MKV_CANONICAL : MKV_OWN_NUMBERING) << 3;
        }
    }
    mke_forget_ids(&e);
    return status;
}

/* ======== encoder/compress.h ======== */

/* markv_compress: choosing the model, and framing a body as a stream.
 *
 * Format: The stream in format 2. */

enum { MKE_LONGEST_HEADER = 13 }; /* the magic, the version, the form, the model's id and the module's size */

size_t markv_compress_bound(size_t size) {
    const size_t frame = (size_t)MKE_LONGEST_HEADER + MKV_SEAL;
    return size <= SIZE_MAX - frame ? size + frame : SIZE_MAX;
}

/* Returns how many bytes it wrote. */
static size_t mke_put_header(uint8_t *header, const markv_model *model, const mkv_body *body) {
    uint8_t *at = header + MKV_STREAM_VERSION_AT;
    memcpy(header, MKV_STREAM_MAGIC, MKV_STREAM_VERSION_AT);
    *at++ = 2 << 4;
    *at++ = (uint8_t)body->form;
    mkv_put_u32(at, model->id);
    at += MKV_MODEL_ID_SIZE;
    uint32_t size = body->size;
    for (; size >= 0x80; size >>= 7) *at++ = (uint8_t)(size | 0x80);
    *at++ = (uint8_t)size;
    return (size_t)(at - header);
}

/* Writes the checksum of `size` bytes after them. */
static void mke_seal(const mkv_crc *crc, uint8_t *p, size_t size) {
    const uint32_t(*t)[256] = crc->table;
    uint32_t sum = MKV_CRC_START;
    for (; MKV_FOR_SPEED && size >= 4; p += 4, size -= 4) {
        sum ^= mkv_u32(p);
        sum = t[3][sum & 255] ^ t[2][sum >> 8 & 255] ^ t[1][sum >> 16 & 255] ^ t[0][sum >> 24];
    }
    for (; size; p++, size--) sum = mkv_crc_step(crc, sum, *p);
    mkv_put_u32(p, ~sum);
}

markv_status markv_compress(markv_context *context, const void *module, size_t size, void *out, size_t out_size,
                            size_t *written) {
    mkv_body body = {mkv_bytes(module, size), (uint32_t)size, MKV_FORM(MKV_STORED, MKV_NO_BASE)};
    const markv_model *model = context->encoder.given;
    *written = 0;
    if (!mkv_has_spirv_magic(body.bytes)) return MARKV_WRONG_MAGIC;
    if (size > context->options.max_size || size > MKV_LARGEST_SIZE) return MARKV_TOO_LARGE;
    if (!model) MKV_TRY(mkv_model_for(context, mkv_id_of_file(mkv_bytes(mkv_quick_file, sizeof mkv_quick_file)), &model));
    if (size >= MKV_MODULE_HEADER_SIZE) {
        MKV_TRY(mke_use_model(&context->options, &context->encoder, model));
        MKV_TRY(mke_code_body(context, &body));
    }

    uint8_t header[MKE_LONGEST_HEADER];
    const size_t header_size = mke_put_header(header, model, &body);
    const size_t sealed = header_size + body.bytes.size;
    if ((out ? out_size : 0) < sealed + MKV_SEAL) return MARKV_SHORT_BUFFER;
    memcpy(out, header, header_size);
    memcpy((uint8_t *)out + header_size, body.bytes.data, body.bytes.size);
    mke_seal(&model->crc, (uint8_t *)out, sealed);
    *written = sealed + MKV_SEAL;
    return MARKV_OK;
}

#endif
