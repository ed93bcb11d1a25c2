MKV_INLINE uint32_t mkv_slot(const markv_model *m, mkv_lookup lookup, uint64_t window) {
    return ((const uint16_t *)(const void *)m)[(size_t)(lookup >> 6) * 2 + (window >> (lookup & 63))];
}

/* Reads code words until one is no escape, and returns its symbol. At least 49 bits are then ahead.
 * The lookup goes by the bits ahead, so that it does not wait for the peek. */
MKV_INLINE uint32_t mkv_read_word(const markv_model *m, mkv_bits *bits, mkv_lookup lookup) {
    for (;;) {
        uint32_t slot = mkv_slot(m, lookup, bits->ahead);
        uint64_t window = mkv_peek(bits);
        if (!MKV_RARELY((slot & 15) == MKV_LINK)) {
            mkv_pass(bits, window, slot & 15);
            return slot >> 4;
        }
        mkv_pass(bits, window, slot >> 4 & 15);
        lookup = ((const mkv_lookup *)(const void *)m)[(lookup >> 6) - 1 - (slot >> 8)];
    }
}

/* Reads a symbol, and adds its extra bits, at most 30, to its value. */
MKV_INLINE mkv_symbol mkv_read_value(const markv_model *m, mkv_bits *bits, uint32_t root, mkv_lookup lookup) {
    mkv_symbol symbol = m->alphabets[root][mkv_read_word(m, bits, lookup)];
    symbol.value += mkv_top_bits(bits->ahead, symbol.extra);
    mkv_pass(bits, bits->ahead, symbol.extra);
    return symbol;
}
