/* Reading a bit section, most significant bit first. Reading never fails: past the end there are zeros, and
 * mkv_bits_ended tells afterwards whether the section was used up exactly. That keeps checks out of the loops.
 *
 * Format: Conventions. */

static mkv_bits mkv_bits_of(markv_bytes bytes) {
    mkv_bits bits = {bytes.data, bytes.size, 0, 0};
    return bits;
}

/* Returns the eight bytes from `at`, where fewer are left. */
MKV_APART_FOR_SPEED uint64_t mkv_last_bytes(const mkv_bits *bits, uint64_t at) {
    uint64_t window = 0;
    for (uint64_t i = at; i < at + 8; i++) window = window << 8 | (i < bits->size ? bits->data[i] : 0u);
    return window;
}

/* Returns at least the next 57 bits, from the top down. */
MKV_ONE_COPY MKV_INLINE uint64_t mkv_peek(const mkv_bits *bits) {
    uint64_t at = bits->position / 8;
    uint64_t window = MKV_RARELY(at + 8 > bits->size) ? mkv_last_bytes(bits, at) : mkv_big_u64(bits->data + at);
    return window << (bits->position & 7);
}

/* It shifts twice because `count` may be 0, and C has no shift by 64. */
MKV_INLINE uint32_t mkv_top_bits(uint64_t window, uint32_t count) { return (uint32_t)(window >> 1 >> (63 - count)); }

/* Returns the zeros that start a window, up to 63: more than any code may have, and it takes no branch. */
MKV_TINY uint32_t mkv_leading_zeros(uint64_t window) { return 64 - mkv_len(window | 1); }

/* Passes over at most 38 bits of a window, which leaves at least 19 of its 57 ahead. */
MKV_INLINE void mkv_pass(mkv_bits *bits, uint64_t window, uint32_t count) {
    bits->position += count;
    bits->ahead = window << count;
}

MKV_ONE_COPY static uint32_t mkv_read(mkv_bits *bits, uint32_t count) {
    uint64_t window = mkv_peek(bits);
    mkv_pass(bits, window, count);
    return mkv_top_bits(window, count);
}

static uint64_t mkv_bytes_read(const mkv_bits *bits) { return (bits->position + 7) / 8; }

/* Is nothing left but fewer than eight zero bits? */
MKV_ONE_COPY static int mkv_bits_ended(const mkv_bits *bits) { return mkv_bytes_read(bits) == bits->size && !mkv_peek(bits); }
