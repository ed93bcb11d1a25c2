/* Lets the Go tests call markv_compress. Requests and reports are framed as in driver.c. The requests:
 *
 *   m  give the context this model
 *   c  compress this module, and check that the stream decodes to it
 *   b  the same, and try output buffers that are just large enough and too small
 *   a  the same as c in new contexts, in which each allocation in turn fails once, and again once they are cleared
 */
#include "compress.h"

enum { MOST_MODELS = 8, LARGEST_MODULE = 16 << 20 };

static const markv_model *models[MOST_MODELS];
static size_t model_count;

static size_t allocations, failing, held; /* allocation number `failing`, from 1, fails */

static void *allocate(void *user, size_t size) {
    (void)user;
    if (++allocations == failing) return NULL;
    held++;
    return memset(resize(NULL, size), 0xA5, size);
}

static void release(void *user, void *memory) {
    (void)user;
    held--;
    free(memory);
}

static markv_context *new_context(void) {
    markv_options options;
    markv_default_options(&options);
    options.allocate = allocate;
    options.release = release;
    options.max_size = LARGEST_MODULE;
    markv_context *context = markv_context_new_with(&options);
    for (size_t i = 0; i < model_count; i++) must(markv_context_add_model(context, models[i]), "a model");
    return context;
}

static void report(char label, const void *data, size_t size) {
    uint8_t head[5] = {(uint8_t)label};
    mkv_put_u32(head + 1, (uint32_t)size);
    fwrite(head, 1, sizeof head, stdout);
    fwrite(data, 1, size, stdout);
}

static void check_buffers(markv_context *context, markv_bytes module, markv_bytes stream) {
    const size_t sizes[] = {0, 1, stream.size / 2, stream.size - 1, stream.size};
    const size_t before = allocations;
    size_t written;
    if (compress(context, module, NULL, stream.size, &written) != MARKV_SHORT_BUFFER) fail("no output", "it was taken");
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        uint8_t *out = memset(resize(NULL, sizes[i]), 0, sizes[i]);
        markv_status status = compress(context, module, out, sizes[i], &written);
        if (status != (sizes[i] == stream.size ? MARKV_OK : MARKV_SHORT_BUFFER)) fail("a small output", markv_message(status));
        if (status == MARKV_OK && (written != stream.size || memcmp(out, stream.data, written) != 0)) fail("an exact output", "it differs");
        for (size_t j = 0; status != MARKV_OK && j < sizes[i]; j++)
            if (out[j]) fail("a small output", "it was written to");
        free(out);
    }
    if (allocations != before) fail("the same module again", "it took more memory");
}

static void check_failed_allocations(markv_bytes module, markv_bytes stream) {
    uint8_t *out = resize(NULL, stream.size);
    for (size_t n = 1, failed = 1; failed; n++) {
        markv_context *context = new_context();
        size_t written;
        failing = allocations + n;
        markv_status status = compress(context, module, out, stream.size, &written);
        failed = allocations >= failing;
        failing = 0;
        if (status != (failed ? MARKV_NO_MEMORY : MARKV_OK)) fail("a failed allocation", markv_message(status));
        must(compress(context, module, out, stream.size, &written), "after a failed allocation");
        if (written != stream.size || memcmp(out, stream.data, written) != 0) fail("after a failed allocation", "the stream differs");
        markv_context_clear(context);
        must(compress(context, module, out, stream.size, &written), "a cleared context");
        if (written != stream.size || memcmp(out, stream.data, written) != 0) fail("a cleared context", "the stream differs");
        markv_context_free(context);
    }
    free(out);
}

static void answer(markv_context *context, int label, markv_bytes module) {
    const size_t bound = markv_compress_bound(module.size);
    uint8_t *out = resize(NULL, bound);
    markv_bytes stream = {out, 0};
    markv_status status = compress(context, module, out, bound, &stream.size);
    if (status == MARKV_OK) {
        check_round_trip(context, module, stream);
        if (label == 'b') check_buffers(context, module, stream);
        if (label == 'a') check_failed_allocations(module, stream);
        report('d', stream.data, stream.size);
    } else {
        report('e', markv_message(status), strlen(markv_message(status)));
    }
    free(out);
}

static void add_model(markv_context *context, markv_bytes file) {
    uint8_t id[4];
    if (model_count == MOST_MODELS) fail("a model", "too many");
    must(markv_model_new(file.data, file.size, &models[model_count]), "a model");
    must(markv_context_add_model(context, models[model_count]), "a model");
    mkv_put_u32(id, markv_model_id(models[model_count++]));
    report('m', id, sizeof id);
}

int main(void) {
    markv_context *context = new_context();
    for (uint8_t head[5]; fread(head, 1, sizeof head, stdin) == sizeof head;) {
        const size_t size = mkv_u32(head + 1);
        uint8_t *room = resize(NULL, size + 1); /* the input is not aligned, and ends where its memory does */
        if (fread(room + 1, 1, size, stdin) != size) fail("a request", "cut short");
        if (head[0] == 'm') add_model(context, mkv_bytes(room + 1, size));
        else answer(context, head[0], mkv_bytes(room + 1, size));
        free(room);
        report('.', "", 0);
        fflush(stdout);
    }
    markv_context_free(context);
    while (model_count) markv_model_free(models[--model_count]);
    if (held) fail("the allocator", "some of its memory was not released");
    return 0;
}
