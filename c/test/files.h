/* What the test programs and the benchmark share. Each of these ends the program if it fails. */
#include <stdio.h>
#include <stdlib.h>

static inline void fail(const char *subject, const char *why) {
    fprintf(stderr, "%s: %s\n", subject, why);
    exit(1);
}

static inline void must(markv_status status, const char *subject) {
    if (status != MARKV_OK) fail(subject, markv_message(status));
}

static inline void *resize(void *memory, size_t size) {
    memory = realloc(memory, size ? size : 1);
    if (!memory) fail("realloc", "out of memory");
    return memory;
}

static inline markv_bytes read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (size < 0) fail(path, "cannot be read");
    uint8_t *data = resize(NULL, (size_t)size);
    rewind(file);
    if (fread(data, 1, (size_t)size, file) != (size_t)size) fail(path, "cannot be read");
    fclose(file);
    return (markv_bytes){data, (size_t)size};
}

/* The workspace is never freed. */
static inline void load_model(const char *path, const markv_model **model) {
    markv_bytes file = read_file(path);
    size_t size;
    must(markv_model_workspace(file.data, file.size, &size), path);
    must(markv_model_load(file.data, file.size, resize(NULL, size), size, model), path);
    free((void *)file.data);
}
