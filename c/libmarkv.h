/* libmarkv.h: compresses SPIR-V, and reads markv streams and packs. Compile libmarkv.c beside it, as C99 or C++.
 * SPDX-License-Identifier: Apache-2.0
 *
 *     markv_context *context = markv_context_new();
 *     markv_pack_open(&pack, bytes, size);
 *     markv_pack_find(&pack, "sky.frag.spv", &entry);
 *     void *spirv = malloc(entry.size);
 *     markv_read(context, &entry, spirv, entry.size);
 *
 * The calls of markv.h come first, and then those that the library adds. To leave out what you do not use, compile
 * libmarkv.c with MARKV_NO_MARKOV, MARKV_NO_QUICK, MARKV_NO_ENCODER or MARKV_NO_OVERLAYS. docs/c.md is the manual.
 *
 * `make c/libmarkv.c` joins this header from the files of c/src. Make any change there.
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

/* ======== library/api.h ======== */

/* What libmarkv adds to markv.h: a context, which owns the memory and the models, so that each job is one call. */

#ifndef LIBMARKV_H
#define LIBMARKV_H

#define MARKV_VERSION_MAJOR 0
#define MARKV_VERSION_MINOR 2
#define MARKV_VERSION_PATCH 0
#define MARKV_VERSION_STRING "0.2.0"

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the MARKV_VERSION_STRING with which the library was built. */
MARKV_API const char *markv_version(void);

/* ---- Contexts ---- */

/* A context belongs to one thread at a time. It stays usable after any status. */
typedef struct markv_context markv_context;

/* The defaults of `max_size` and `cache_size`. */
#define MARKV_DEFAULT_MAX_SIZE ((size_t)256 << 20)
#define MARKV_DEFAULT_CACHE_SIZE ((size_t)32 << 20)

/* Start from markv_default_options, and change the fields that you need. */
typedef struct markv_options {
    /* Both or neither. They work as malloc and free do, and are given `user`. `release` is never given NULL. */
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory);
    void *user;

    size_t max_size;   /* of a module, an entry or a base; a larger one gives MARKV_TOO_LARGE */
    size_t cache_size; /* the most bytes of decoded bases to keep from call to call; 0 keeps none */

    /* ZSTD_decompress, or NULL. A pack may hold a file that is not SPIR-V as Zstandard data. */
    size_t (*decompress_zstd)(void *out, size_t out_size, const void *data, size_t size);

    /* A function that passes its arguments on to ZSTD_decompress_usingDict, or NULL. It is given `zstd_context` first.
     * In format 2, such a file may have another as its dictionary. */
    size_t (*decompress_zstd_with_dictionary)(void *zstd_context, void *out, size_t out_size, const void *data, size_t size,
                                              const void *dictionary, size_t dictionary_size);
    void *zstd_context;
} markv_options;

/* Fills in the options that markv_context_new uses. */
MARKV_API void markv_default_options(markv_options *options);

/* Each returns NULL if it is out of memory. The second does too if it is given only half of an allocator.
 * NULL options are the defaults. */
MARKV_API markv_context *markv_context_new(void);
MARKV_API markv_context *markv_context_new_with(const markv_options *options);

/* Frees the cache, the working memory and the models that the context loaded. It keeps those that it was given. */
MARKV_API void markv_context_clear(markv_context *context);

/* The context may be NULL. */
MARKV_API void markv_context_free(markv_context *context);

/* Lets a context read what was made with a model of yours. The model must outlive it, and may be in many contexts. */
MARKV_API markv_status markv_context_add_model(markv_context *context, const markv_model *model);

/* Loads a model's file into memory from malloc. markv_model_free takes only such a model, or NULL. */
MARKV_API markv_status markv_model_new(const void *file, size_t file_size, const markv_model **model);
MARKV_API void markv_model_free(const markv_model *model);

/* ---- Reading. The output must not overlap the input, and is untouched on error. ---- */

/* Gives the size that a stream's header claims, which may be up to 1 GiB. The rest of the stream is not checked. */
MARKV_API markv_status markv_decoded_size(const void *stream, size_t size, size_t *decoded_size);

/* Writes a stream's module, which has the size that markv_decoded_size gives. */
MARKV_API markv_status markv_decompress(markv_context *context, const void *stream, size_t size, void *out, size_t out_size);

/* Writes the entry's `size` bytes. Only a failure of a Zstandard function can leave some of them written. */
MARKV_API markv_status markv_read(markv_context *context, const markv_entry *entry, void *out, size_t out_size);

/* ---- Writing. A build with MARKV_NO_ENCODER or MARKV_NO_QUICK does not define these. ---- */

/* Returns an output size that is enough for any module of that size. */
MARKV_API size_t markv_compress_bound(size_t size);

/* Writes the stream that `markv encode --quick --level fast` does, for any input that starts with SPIR-V's magic.
 * It uses the last quick model that the context was given, but not its bases, or else the built-in one. */
MARKV_API markv_status markv_compress(markv_context *context, const void *module, size_t size, void *out, size_t out_size,
                                      size_t *written);

/* ---- For other languages, which need not know how a pack or an entry is laid out ---- */

/* Each gives room from malloc, for markv_pack_open or markv_pack_find to fill, or NULL. */
MARKV_API markv_pack *markv_pack_new(void);
MARKV_API markv_entry *markv_entry_new(void);
MARKV_API void markv_pack_free(markv_pack *pack);
MARKV_API void markv_entry_free(markv_entry *entry);

/* Return the entry's fields `name` and `size`. */
MARKV_API const char *markv_entry_name(const markv_entry *entry);
MARKV_API size_t markv_entry_size(const markv_entry *entry);

#ifdef __cplusplus
}
#endif
#endif /* LIBMARKV_H */

