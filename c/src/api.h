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
