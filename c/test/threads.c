/* Reads one pack on several threads, which share it and its model, for ThreadSanitizer. Each has a context of its own.
 * With a quick model, each entry is also compressed and decompressed. Usage: threads MODEL PACK */
#include "../libmarkv.c"

#include "files.h"

#include <pthread.h>

enum { THREADS = 4 };

static const markv_model *model;
static markv_pack pack;

static void round_trip(markv_context *context, const uint8_t *module, size_t size) {
    size_t room = markv_compress_bound(size), written;
    uint8_t *stream = resize(NULL, room);
    uint8_t *again = resize(NULL, size);
    must(markv_compress(context, module, size, stream, room, &written), "compress");
    must(markv_decompress(context, stream, written, again, size), "decompress");
    if (memcmp(again, module, size) != 0) fail("decompress", "gave other bytes");
    free(stream);
    free(again);
}

/* The search for this name stops at the pack's first entry, which must not be read in its place. */
static void check_missing_name(markv_context *context, markv_entry *entry) {
    if (markv_pack_find(&pack, "!", entry) != MARKV_NO_ENTRY || entry->size) fail("find", "gave an entry that is not there");
    if (markv_read(context, entry, NULL, 0) != MARKV_NO_ENTRY) fail("read", "took an entry that was not found");
}

/* Adds the size of each entry to `total`. */
static void *read_all(void *total) {
    markv_entry entry;
    markv_context *context = markv_context_new_with(NULL);
    must(markv_context_add_model(context, model), "model");
    for (markv_status status = markv_pack_first(&pack, &entry); status != MARKV_NO_ENTRY; status = markv_pack_next(&entry)) {
        must(status, "list");
        uint8_t *module = resize(NULL, entry.size);
        must(markv_read(context, &entry, module, entry.size), entry.name);
        if (model->coding == MKV_QUICK) round_trip(context, module, entry.size);
        *(size_t *)total += entry.size;
        free(module);
    }
    check_missing_name(context, &entry);
    markv_context_free(context);
    return NULL;
}

int main(int argc, char **argv) {
    pthread_t threads[THREADS];
    size_t totals[THREADS] = {0};
    if (argc != 3) return 2;
    markv_bytes model_file = read_file(argv[1]);
    markv_bytes pack_file = read_file(argv[2]);
    must(markv_model_new(model_file.data, model_file.size, &model), argv[1]);
    must(markv_pack_open(&pack, pack_file.data, pack_file.size), argv[2]);
    for (int i = 0; i < THREADS; i++)
        if (pthread_create(&threads[i], NULL, read_all, &totals[i])) fail("thread", "cannot be started");
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        printf("%zu\n", totals[i]);
    }
    return 0;
}
