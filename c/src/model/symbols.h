/* Reading a symbol from a table, which is most of what decoding does. A long code word and an escape to the table's
 * parent are both a link to another lookup, so one loop serves for both. model.h shows what is in a slot.
 *
 * Format: The model file: Sections, Alphabets. */

MKV_INLINE uint32_t mkv_slot(const markv_model *m, mkv_lookup lookup, uint64_t window) {
    const uint16_t *halves = (const uint16_t *)(const void *)m;
    size_t first = (size_t)(lookup >> MKV_LOOKUP_SHIFT) * 2;
    return halves[first + (window >> (lookup & MKV_LOOKUP_MASK))];
}

/* Reads code words until one is no escape, and returns its symbol. At least 49 bits are then ahead.
 * The lookup goes by the bits ahead, so that it does not wait for the peek. */
MKV_INLINE uint32_t mkv_read_word(const markv_model *m, mkv_bits *bits, mkv_lookup lookup) {
    for (;;) {
        uint32_t slot = mkv_slot(m, lookup, bits->ahead);
        uint64_t window = mkv_peek(bits);
        if (!MKV_RARELY((slot & MKV_SLOT_MASK) == MKV_LINK)) {
            mkv_pass(bits, window, slot & MKV_SLOT_MASK);
            return slot >> MKV_SLOT_FIELD;
        }
        mkv_pass(bits, window, slot >> MKV_SLOT_FIELD & MKV_SLOT_MASK);
        uint32_t link = slot >> 2 * MKV_SLOT_FIELD;
        lookup = ((const mkv_lookup *)(const void *)m)[(lookup >> MKV_LOOKUP_SHIFT) - 1 - link];
    }
}

/* Reads a symbol, and adds its extra bits, at most 30, to its value. */
MKV_INLINE mkv_symbol mkv_read_value(const markv_model *m, mkv_bits *bits, uint32_t root, mkv_lookup lookup) {
    mkv_symbol symbol = m->alphabets[root][mkv_read_word(m, bits, lookup)];
    symbol.value += mkv_top_bits(bits->ahead, symbol.extra);
    mkv_pass(bits, bits->ahead, symbol.extra);
    return symbol;
}
