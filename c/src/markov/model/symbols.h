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

/* An instruction's first word has its length above its opcode. */
MKV_INLINE uint32_t mkv_header(uint32_t length, uint32_t opcode) { return length << 16 | opcode; }
MKV_INLINE uint32_t mkv_length(uint32_t header) { return header >> 16; }
MKV_INLINE uint32_t mkv_opcode_in(uint32_t header) { return header & 0xFFFF; }

MKV_OUTLINE const mkv_opcode *mkv_search_opcode(const markv_model *m, uint32_t opcode) {
    uint32_t low = 0;
    uint32_t high = m->opcode_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (m->opcodes[middle].opcode == opcode) return &m->opcodes[middle];
        if (m->opcodes[middle].opcode < opcode) low = middle + 1;
        else high = middle;
    }
    return &m->unlisted;
}

MKV_INLINE const mkv_opcode *mkv_opcode_of(const markv_model *m, uint32_t header) {
    uint32_t opcode = mkv_opcode_in(header);
    return MKV_RARELY(opcode >= MKV_DIRECT_OPCODES) ? mkv_search_opcode(m, opcode) : &m->direct[opcode];
}

/* Returns the position of the operand that is read i-th, counting from 1. A result's type is read last, so that
 * it can be inferred from the others. */
MKV_INLINE uint32_t mkv_position(const mkv_traits *op, uint32_t i, uint32_t operands) {
    if (op->result != MKV_TYPED_RESULT) return i;
    return i < operands ? i + 1 : 1;
}
