/* An arena divides the caller's buffer. With no buffer it gives NULL and only counts, so the code that uses memory
 * is also the code that measures it. Counts have 64 bits, which no input can overflow. */

typedef struct mkv_arena {
    uint8_t *start;
    uint64_t used;
} mkv_arena;

enum {
    MKV_ALIGNMENT = 64, /* a cache line */
    MKV_FENCE_SIZE = 8  /* the least gap after an array of the scratch */
};

static mkv_arena mkv_arena_in(void *buffer) {
    mkv_arena arena = {(uint8_t *)buffer, 0};
    if (buffer) arena.start += (0 - (uintptr_t)buffer) % MKV_ALIGNMENT;
    return arena;
}

/* Allots bytes that are aligned for any type here. */
MKV_ONE_COPY static void *mkv_allot(mkv_arena *arena, uint64_t size) {
    uint8_t *part = arena->start ? arena->start + arena->used : NULL;
    arena->used += (size + 7) / 8 * 8;
    return part;
}

/* Allots an array of the scratch, on cache lines of its own. */
MKV_ONE_COPY static void *mkv_allot_lines(mkv_arena *arena, uint64_t size) {
    uint64_t whole = (size + MKV_FENCE_SIZE + MKV_ALIGNMENT - 1) / MKV_ALIGNMENT * MKV_ALIGNMENT;
    void *array = mkv_allot(arena, whole);
    MKV_FENCE(array, size, whole - size);
    return array;
}

/* Gives the size of a buffer that holds `used` bytes, wherever it starts. */
static markv_status mkv_buffer_size(uint64_t used, size_t *size) {
    *size = (size_t)(used + MKV_ALIGNMENT);
    return *size == used + MKV_ALIGNMENT ? MARKV_OK : MARKV_TOO_LARGE;
}
