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
