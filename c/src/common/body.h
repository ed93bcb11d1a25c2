typedef struct mkv_body {
    markv_bytes bytes;
    uint32_t size;
} mkv_body;

static int mkv_is_stored(const mkv_body *body) { return body->bytes.size == body->size; }
