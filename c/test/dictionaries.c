/* Reads every entry of a stack with libmarkv and the real libzstd, and writes them all to standard output.
 *
 * usage: dictionaries PACK [OVERLAY...] */
#include "../libmarkv.c"

#include "files.h"

#include <zstd.h>

static size_t with_dictionary(void *zstd, void *out, size_t out_size, const void *data, size_t size, const void *dictionary,
                              size_t dictionary_size) {
    return ZSTD_decompress_usingDict(zstd, out, out_size, data, size, dictionary, dictionary_size);
}

int main(int argc, char **argv) {
    enum { MOST_LAYERS = 4 };
    static markv_pack layers[MOST_LAYERS];
    static markv_context *context;
    const markv_pack *top = NULL;
    if (argc < 2 || argc > MOST_LAYERS + 1) fail("usage", "dictionaries PACK [OVERLAY...]");
    for (int i = 1; i < argc; i++) {
        markv_bytes file = read_file(argv[i]);
        must(markv_pack_open_over(&layers[i - 1], top, file.data, file.size), argv[i]);
        top = &layers[i - 1];
    }

    markv_options options;
    markv_default_options(&options);
    options.decompress_zstd = ZSTD_decompress;
    options.decompress_zstd_with_dictionary = with_dictionary;
    options.zstd_context = ZSTD_createDCtx();
    context = markv_context_new_with(&options);

    markv_entry entry;
    markv_status status;
    for (status = markv_pack_first(top, &entry); status == MARKV_OK; status = markv_pack_next(&entry)) {
        void *out = resize(NULL, entry.size);
        status = markv_read(context, &entry, out, entry.size);
        if (status == MARKV_OK) fwrite(out, 1, entry.size, stdout);
        free(out);
        must(status, entry.name);
    }
    if (status != MARKV_NO_ENTRY) must(status, "listing");
    markv_context_free(context);
    ZSTD_freeDCtx(options.zstd_context);
    return 0;
}
