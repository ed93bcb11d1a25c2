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
