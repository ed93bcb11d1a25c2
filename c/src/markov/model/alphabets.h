/* The alphabets, which the format fixes and a model only adds to. Most symbols come in ranges: each small value has
 * its own, and larger ones share a symbol and are told apart by extra bits.
 *
 * Format: The model file: Alphabets. */

/* An alphabet grows at the end of the arena, so nothing else may be allotted until it is complete. */
static void mkv_add_symbol(mkv_loader *l, uint32_t root, uint32_t kind, uint32_t list, uint32_t value, uint32_t extra) {
    mkv_symbol symbol = {value, (uint8_t)extra, (uint8_t)kind, (uint8_t)list, 0};
    mkv_symbol *place = (mkv_symbol *)mkv_allot(&l->arena, sizeof symbol);
    if (place) *place = symbol;
    if (place && l->symbol_counts[root] == 0) l->model->alphabets[root] = place;
    l->symbol_counts[root]++;
}

typedef struct mkv_range {
    uint8_t kind;
    uint8_t lists; /* it is repeated for each */
    uint8_t width; /* the bits of its largest value */
} mkv_range;

/* The first range of an alphabet is a stand-in for the escape, and the last has no lists. */
#define MKV_ESCAPE_RANGE {0, 1, 0}
#define MKV_END_OF_RANGES {0, 0, 0}

static void mkv_add_ranges(mkv_loader *l, uint32_t root, uint32_t direct, const mkv_range *range) {
    for (; range->lists; range++) {
        for (uint32_t list = 0; list < range->lists; list++) {
            for (uint32_t v = 0; v < 1u << mkv_min(range->width, direct); v++)
                mkv_add_symbol(l, root, range->kind, list, v, 0);
            for (uint32_t t = direct; t < range->width; t++) {
                mkv_add_symbol(l, root, range->kind, list, 1u << t, t - 1);
                mkv_add_symbol(l, root, range->kind, list, 3u << (t - 1), t - 1);
            }
        }
    }
}

#define MKV_NEGATIVE_WIDTHS 24u
#define MKV_LEAST_EXPONENT 96u /* of a float with a symbol for its sign and exponent */
#define MKV_EXPONENTS 64u

/* Adds the literals that would take many bits as unsigned numbers: small negative ones, and floats. */
static void mkv_add_high_literals(mkv_loader *l) {
    for (uint32_t w = 0; w < MKV_NEGATIVE_WIDTHS; w++)
        mkv_add_symbol(l, MKV_OPERANDS, MKV_LITERAL, 0, UINT32_MAX << w, w ? w - 1 : 0);
    for (uint32_t sign = 0; sign <= 1; sign++) {
        for (uint32_t i = 0; i < MKV_EXPONENTS; i++) {
            uint32_t least = sign << MKV_FLOAT_SIGN | (MKV_LEAST_EXPONENT + i) << MKV_FLOAT_FRACTION;
            mkv_add_symbol(l, MKV_OPERANDS, MKV_LITERAL, 0, least, MKV_FLOAT_FRACTION);
        }
    }
}

/* The model's common values follow. */
static void mkv_start_operands(mkv_loader *l, uint32_t descriptor_count) {
    static const mkv_range literals[] = {MKV_ESCAPE_RANGE, {MKV_LITERAL, 1, 32}, MKV_END_OF_RANGES};
    static const mkv_range others[] = {
        {MKV_DECIMAL, 9, 20},
        {MKV_OFFSET, 3, 16},
        {MKV_TEXT, 1, 0},
        {MKV_NEW, 1, 0},
        {MKV_FORWARD, MKV_CLASSES, 0},
        {MKV_RANK, MKV_NO_LIST, 8}, /* every list before that one */
        {MKV_FRESH, MKV_CLASSES, 4},
        {MKV_NEAR, MKV_CLASSES, 10},
        {MKV_BACK, 1, 29},
        {MKV_SIBLING, 3, 8},
        {MKV_INFERRED, 1, 0},
        MKV_END_OF_RANGES};
    mkv_add_ranges(l, MKV_OPERANDS, MKV_OPERAND_DIRECT, literals);
    mkv_add_high_literals(l);
    mkv_add_ranges(l, MKV_OPERANDS, MKV_OPERAND_DIRECT, others);
    for (uint32_t i = 0; i < descriptor_count; i++) mkv_add_symbol(l, MKV_OPERANDS, MKV_DESCRIPTOR, 0, i, 0);
}

/* The words of the vocabulary follow. */
static void mkv_start_other_alphabets(mkv_loader *l) {
    static const mkv_range numbers[] = {MKV_ESCAPE_RANGE, {MKV_NUMBER, 1, 32}, MKV_END_OF_RANGES};
    static const mkv_range moves[] = {
        MKV_ESCAPE_RANGE,
        {MKV_GAP, 8, 10},
        {MKV_HOLE, 2, 3},
        {MKV_JUMP, 2, 20},
        {MKV_SHIFTED, 2, 10},
        {MKV_ABSOLUTE, 2, 32},
        MKV_END_OF_RANGES};
    static const mkv_range texts[] = {MKV_ESCAPE_RANGE, {MKV_MATCH, 3, 18}, {MKV_COUNTER, 1, 6}, MKV_END_OF_RANGES};
    mkv_add_ranges(l, MKV_NUMBERS, MKV_NUMBER_DIRECT, numbers);
    mkv_add_ranges(l, MKV_MOVES, MKV_MOVE_DIRECT, moves);
    mkv_add_ranges(l, MKV_TEXTS, MKV_TEXT_DIRECT, texts);
    for (uint32_t byte = 0; byte < MKV_BYTE_WORDS; byte++) mkv_add_symbol(l, MKV_TEXTS, MKV_WORD, 1, byte, 0);
}
