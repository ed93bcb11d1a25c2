/* Reads streams and stacks through contexts with caches of several sizes, and holds each result to that of markv.h's
 * calls, which have no cache. Every stack is opened at the same address, as a program that reuses a buffer would.
 * The program that includes this defines LARGEST_OUTPUT. */
#define MARKV_NO_ENCODER
#include "fence.h"

#include "../libmarkv.c"

#include "files.h"

#include <assert.h>

enum { CONTEXTS = 4, MOST_LAYERS = 8, RUBBISH = 0xA5, FROM_ZSTD = 0x5A };

/* An allocator that counts, and can fail once. */
typedef struct ledger {
    size_t calls, live;
    size_t failing_call; /* from 1, or 0 for none */
} ledger;

static void *allocate(void *user, size_t size) {
    ledger *l = user;
    if (++l->calls == l->failing_call) return NULL;
    l->live++;
    return resize(NULL, size);
}

static void release(void *user, void *memory) {
    assert(memory);
    ((ledger *)user)->live--;
    free(memory);
}

static markv_options counted_options(ledger *l, size_t cache_size) {
    markv_options options;
    markv_default_options(&options);
    options.allocate = allocate;
    options.release = release;
    options.user = l;
    options.max_size = LARGEST_OUTPUT;
    options.cache_size = cache_size;
    return options;
}

/* Takes libzstd's place. It fails for an odd size. */
static size_t mock_zstd(void *out, size_t out_size, const void *data, size_t size) {
    (void)data;
    (void)size;
    if (out_size % 2) return (size_t)-1;
    memset(out, FROM_ZSTD, out_size);
    return out_size;
}

/* The same with a dictionary, all of which it reads. */
static size_t mock_zstd_with_dictionary(void *zstd, void *out, size_t out_size, const void *data, size_t size,
                                        const void *dictionary, size_t dictionary_size) {
    for (size_t i = 0; i < dictionary_size; i++) *(uint8_t *)zstd ^= ((const uint8_t *)dictionary)[i];
    return mock_zstd(out, out_size, data, size);
}

static uint8_t mock_zstd_state;
static ledger ledgers[CONTEXTS];
static markv_context *contexts[CONTEXTS]; /* the last has room for every base */

static void open_contexts(void) {
    const size_t cache_sizes[CONTEXTS] = {0, 6000, 40000, MARKV_DEFAULT_CACHE_SIZE};
    for (int i = 0; i < CONTEXTS; i++) {
        markv_options options = counted_options(&ledgers[i], cache_sizes[i]);
        options.decompress_zstd = i == 0 ? mock_zstd : NULL;
        options.decompress_zstd_with_dictionary = i == 0 ? mock_zstd_with_dictionary : NULL;
        options.zstd_context = &mock_zstd_state;
        contexts[i] = markv_context_new_with(&options);
        assert(contexts[i]);
    }
}

static void check_cache(const markv_context *context) {
    size_t size = 0;
    for (const mkv_item *item = context->cache.oldest; item; item = item->newer) size += item->size;
    assert(size == context->cache.size && size <= context->options.cache_size);
}

/* An entry if there is one, and otherwise a stream. */
typedef struct source {
    const markv_entry *entry;
    markv_bytes stream;
} source;

/* The caller frees `data`. */
typedef struct result {
    markv_status status;
    uint8_t *data;
    size_t size;
} result;

static int is_filled_with(result r, uint8_t byte) {
    return !r.size || (r.data[0] == byte && memcmp(r.data, r.data + 1, r.size - 1) == 0);
}

static markv_status read_into(markv_context *context, source s, void *out, size_t size) {
    return s.entry ? markv_read(context, s.entry, out, size) : markv_decompress(context, s.stream.data, s.stream.size, out, size);
}

static result read_with(markv_context *context, source s) {
    result r = {MARKV_OK, NULL, s.entry ? s.entry->size : 0};
    if (!s.entry) r.status = markv_decoded_size(s.stream.data, s.stream.size, &r.size);
    if (r.size > context->options.max_size) r.size = 0; /* it has to be refused before the buffer matters */
    r.data = memset(resize(NULL, r.size), RUBBISH, r.size);
    if (r.status == MARKV_OK) r.status = read_into(context, s, r.data, r.size);
    assert(r.status == MARKV_OK || is_filled_with(r, RUBBISH));
    check_cache(context);
    return r;
}

/* Reads with markv.h's calls, and the model that a context has found. Zstandard data comes with MARKV_NEEDS_ZSTD. */
static result read_plainly(const markv_context *context, source s) {
    result r = {MARKV_OK, NULL, 0};
    markv_sizes sizes;
    uint32_t form, id = 0;
    if (!s.entry) mkv_peek_stream(s.stream.data, s.stream.size, &form, &id, &sizes.output);
    const markv_model *m = s.entry ? mkv_find_model_of_pack(context, s.entry->cursor.top) : mkv_find_model(context, id);
    r.status = s.entry ? markv_entry_sizes(m, s.entry, &sizes) : markv_stream_sizes(m, s.stream.data, s.stream.size, &sizes);
    if (r.status != MARKV_OK) return r;

    void *scratch = resize(NULL, sizes.scratch);
    r.size = sizes.output;
    r.data = resize(NULL, r.size);
    if (s.entry) r.status = markv_entry_decode(m, s.entry, r.data, r.size, scratch, sizes.scratch);
    else r.status = markv_stream_decode(m, s.stream.data, s.stream.size, r.data, r.size, scratch, sizes.scratch);
    if (r.status == MARKV_OK && sizes.is_zstd) r.status = MARKV_NEEDS_ZSTD;
    free(scratch);
    return r;
}

static void check_same(result a, result b) {
    assert(a.status == b.status);
    assert(a.status != MARKV_OK || (a.size == b.size && memcmp(a.data, b.data, a.size) == 0));
}

/* Reads through every context, and returns what all of them gave. */
static result read_with_all(source s) {
    result plain = {MARKV_TOO_LARGE, NULL, 0};
    for (int i = CONTEXTS; i--;) {
        result r = read_with(contexts[i], s);
        if (i == CONTEXTS - 1 && r.status != MARKV_TOO_LARGE) {
            plain = read_plainly(contexts[i], s);
            if (plain.status == MARKV_WRONG_MODEL && r.status != MARKV_OK) plain.status = r.status; /* it knows why there is none */
        }
        if (plain.status == MARKV_NEEDS_ZSTD && contexts[i]->options.decompress_zstd)
            assert(r.size % 2 ? r.status == MARKV_CORRUPT : r.status == MARKV_OK && is_filled_with(r, FROM_ZSTD));
        else if (plain.status == MARKV_NEEDS_DICTIONARY && contexts[i]->options.decompress_zstd_with_dictionary)
            assert(r.status == MARKV_OK ? is_filled_with(r, FROM_ZSTD) : r.status == MARKV_CORRUPT || r.status == MARKV_TOO_LARGE);
        else
            check_same(r, plain);
        if (r.status == MARKV_OK && r.size) assert(read_into(contexts[i], s, r.data, r.size - 1) == MARKV_SHORT_BUFFER);
        free(r.data);
    }
    return plain;
}

/* Takes off `rest` a part that follows its size. */
static int cut_part(markv_bytes *rest, markv_bytes *part) {
    markv_bytes size;
    return mkv_cut(rest, 4, &size) && mkv_cut(rest, mkv_u32(size.data), part);
}

/* Opens packs that each follow their size, the lowest first, in place of the last stack. */
static markv_status open_stack(markv_bytes bytes, const markv_pack **top) {
    static uint8_t room[32 << 20];
    static markv_pack layers[MOST_LAYERS];
    markv_bytes file;
    assert(bytes.size <= sizeof room);
    bytes.data = memcpy(room, bytes.data, bytes.size);
    *top = NULL;
    for (markv_pack *pack = layers; pack < layers + MOST_LAYERS && cut_part(&bytes, &file); *top = pack++)
        MKV_TRY(markv_pack_open_over(pack, *top, file.data, file.size));
    return *top ? MARKV_OK : MARKV_CORRUPT;
}
