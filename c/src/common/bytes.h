/* Numbers and runs of bytes. Numbers are put together a byte at a time, so that neither alignment nor the machine's
 * byte order matters; compilers make one load of it. Files are taken apart with mkv_cut, which checks the bounds.
 *
 * Format: Conventions. */

MKV_INLINE uint32_t mkv_min(uint32_t a, uint32_t b) { return a < b ? a : b; }

/* Turns 0, 1, 2, 3... into 0, -1, 1, -2... */
MKV_INLINE uint32_t mkv_signed(uint32_t v) { return (v >> 1) ^ (0u - (v & 1)); }

/* Returns how many bits it takes to write v. */
MKV_INLINE uint32_t mkv_len(uint64_t v) {
#if defined(__GNUC__)
    return v ? 64 - (uint32_t)__builtin_clzll(v) : 0;
#else
    uint32_t n = 0;
    for (uint32_t step = 32; step; step /= 2) {
        if (!(v >> step)) continue;
        v >>= step;
        n += step;
    }
    return n + (uint32_t)v;
#endif
}

/* Returns the place of the lowest bit of v, which is not 0. */
MKV_INLINE uint32_t mkv_lowest_bit(uint64_t v) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(v);
#else
    return mkv_len(v & (0 - v)) - 1;
#endif
}

MKV_TINY uint32_t mkv_u32(const uint8_t *p) {
    return (uint32_t)p[0] | (uint32_t)p[1] << 8 | (uint32_t)p[2] << 16 | (uint32_t)p[3] << 24;
}

MKV_INLINE uint64_t mkv_u64(const uint8_t *p) { return mkv_u32(p) | (uint64_t)mkv_u32(p + 4) << 32; }

MKV_TINY uint64_t mkv_big_u64(const uint8_t *p) {
    return (uint64_t)p[0] << 56 | (uint64_t)p[1] << 48 | (uint64_t)p[2] << 40 | (uint64_t)p[3] << 32 |
           (uint64_t)p[4] << 24 | (uint64_t)p[5] << 16 | (uint64_t)p[6] << 8 | p[7];
}

MKV_INLINE uint32_t mkv_swap(uint32_t v) { return v << 24 | (v & 0xFF00) << 8 | (v >> 8 & 0xFF00) | v >> 24; }

MKV_TINY void mkv_put_u32(uint8_t *p, uint32_t v) {
    const uint8_t bytes[4] = {(uint8_t)v, (uint8_t)(v >> 8), (uint8_t)(v >> 16), (uint8_t)(v >> 24)};
    memcpy(p, bytes, 4);
}

static markv_bytes mkv_bytes(const void *data, size_t size) {
    markv_bytes bytes = {(const uint8_t *)data, size};
    return bytes;
}

/* Moves the first `size` bytes of `rest` to `part`. */
static int mkv_cut(markv_bytes *rest, uint64_t size, markv_bytes *part) {
    MKV_REQUIRE(size <= rest->size);
    *part = mkv_bytes(rest->data, (size_t)size);
    *rest = mkv_bytes(rest->data + part->size, rest->size - part->size);
    return 1;
}

enum { MKV_LONGEST_VARINT = 5 };

/* Takes a varint off `rest`: seven bits to a byte, with the top bit set on all but the last. */
MKV_ONE_COPY static int mkv_varint(markv_bytes *rest, uint32_t most_bytes, uint64_t *value) {
    markv_bytes byte;
    *value = 0;
    for (uint32_t i = 0; i < most_bytes && mkv_cut(rest, 1, &byte); i++) {
        *value |= (uint64_t)(*byte.data & 0x7F) << 7 * i;
        if (*byte.data < 0x80) return 1;
    }
    return 0;
}
