//go:build ignore

/* Decodes a stream, or one entry of a pack, with markv.h.
 *
 *     cc -O2 -o example example.c
 *     markv model export -o builtin.mvm
 *     ./example builtin.mvm sky.frag.spv.markv sky.frag.spv
 *     ./example builtin.mvm shaders.mvp sky.frag.spv sky.frag.spv
 */
#define MARKV_IMPLEMENTATION
#include "markv.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The format allows 1 GiB, and a few bytes can ask for it. */
#define LARGEST_OUTPUT ((size_t)256 << 20)

static void fail(const char *subject, const char *why) {
    fprintf(stderr, "example: %s: %s\n", subject, why);
    exit(1);
}

static void check(markv_status status, const char *subject) {
    if (status != MARKV_OK) fail(subject, markv_message(status));
}

/* The program is short-lived, and frees nothing. */
static void *resize(void *memory, size_t size) {
    memory = realloc(memory, size ? size : 1);
    if (!memory) fail("realloc", "out of memory");
    return memory;
}

static markv_bytes read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    markv_bytes bytes = {NULL, 0};
    uint8_t *data = NULL;
    if (!file) fail(path, strerror(errno));
    while (!feof(file)) {
        size_t more = bytes.size + 65536;
        data = (uint8_t *)resize(data, bytes.size + more);
        bytes.size += fread(data + bytes.size, 1, more, file);
        if (ferror(file)) fail(path, strerror(errno));
    }
    fclose(file);
    bytes.data = data;
    return bytes;
}

static void write_file(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0) fail(path, strerror(errno));
}

static const markv_model *load_model(markv_bytes file, const char *path) {
    const markv_model *model;
    size_t size;
    check(markv_model_workspace(file.data, file.size, &size), path);
    check(markv_model_load(file.data, file.size, resize(NULL, size), size, &model), path);
    return model;
}

static void decode_stream(const markv_model *model, const char *path, const char *out_path) {
    markv_bytes stream = read_file(path);
    markv_sizes sizes;
    check(markv_stream_sizes(model, stream.data, stream.size, &sizes), path);
    if (sizes.output > LARGEST_OUTPUT) check(MARKV_TOO_LARGE, path);

    void *out = resize(NULL, sizes.output), *scratch = resize(NULL, sizes.scratch);
    check(markv_stream_decode(model, stream.data, stream.size, out, sizes.output, scratch, sizes.scratch), path);
    write_file(out_path, out, sizes.output);
}

static void decode_entry(const markv_model *model, const char *path, const char *name, const char *out_path) {
    markv_bytes bytes = read_file(path), own_model;
    markv_pack pack;
    check(markv_pack_open(&pack, bytes.data, bytes.size), path);
    check(markv_pack_model(&pack, &own_model), path);
    if (own_model.size) model = load_model(own_model, path);

    markv_entry entry;
    markv_sizes sizes;
    check(markv_pack_find(&pack, name, &entry), name);
    check(markv_entry_sizes(model, &entry, &sizes), name);
    if (sizes.output > LARGEST_OUTPUT) check(MARKV_TOO_LARGE, name);

    void *out = resize(NULL, sizes.output), *scratch = resize(NULL, sizes.scratch);
    check(markv_entry_decode(model, &entry, out, sizes.output, scratch, sizes.scratch), name);
    write_file(out_path, out, sizes.output);
    if (sizes.is_zstd) fprintf(stderr, "example: %s: written as it is stored; decompress it with zstd\n", name);
}

int main(int argc, char **argv) {
    if (argc != 4 && argc != 5) {
        fputs("usage: example MODEL IN OUT\n       example MODEL PACK NAME OUT\n", stderr);
        return 2;
    }
    const markv_model *model = load_model(read_file(argv[1]), argv[1]);
    if (argc == 4) decode_stream(model, argv[2], argv[3]);
    else decode_entry(model, argv[2], argv[3], argv[4]);
    return 0;
}
