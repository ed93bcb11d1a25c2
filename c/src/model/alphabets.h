/* An alphabet grows at the end of the arena, so nothing else may be allotted until it is complete. */
static void mkv_add_symbol(mkv_loader *l, uint32_t root, uint32_t kind, uint32_t list, uint32_t value, uint32_t extra) {
    mkv_symbol symbol = {value, (uint8_t)extra, (uint8_t)kind, (uint8_t)list, 0};
    mkv_symbol *place = (mkv_symbol *)mkv_allot(&l->arena, sizeof symbol);
    if (place) *place = symbol;
    if (!l->symbol_counts[root]++ && place) l->model->alphabets[root] = place;
}

typedef struct mkv_range {
    uint8_t kind, lists, width;
} mkv_range;

/* The ranges end with one of no lists. The first of an alphabet is a stand-in for the escape. */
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

/* The model's common values follow. */
static void mkv_start_operands(mkv_loader *l, uint32_t descriptor_count) {
    static const mkv_range literals[] = {{0, 1, 0}, {MKV_LITERAL, 1, 32}, {0, 0, 0}};
    static const mkv_range others[] = {
        {MKV_DECIMAL, 9, 20}, {MKV_OFFSET, 3, 16}, {MKV_TEXT, 1, 0}, {MKV_NEW, 1, 0}, {MKV_FORWARD, 14, 0},
        {MKV_RANK, 17, 8}, {MKV_FRESH, 14, 4}, {MKV_NEAR, 14, 10}, {MKV_BACK, 1, 29}, {MKV_SIBLING, 3, 8},
        {MKV_INFERRED, 1, 0}, {0, 0, 0}};
    mkv_add_ranges(l, MKV_OPERANDS, 3, literals);
    for (uint32_t w = 0; w < 24; w++) mkv_add_symbol(l, MKV_OPERANDS, MKV_LITERAL, 0, 0xFFFFFFFFu << w, w ? w - 1 : 0);
    for (uint32_t i = 0; i < 128; i++)
        mkv_add_symbol(l, MKV_OPERANDS, MKV_LITERAL, 0, i / 64 << 31 | (96 + i % 64) << 23, 23);
    mkv_add_ranges(l, MKV_OPERANDS, 3, others);
    for (uint32_t i = 0; i < descriptor_count; i++) mkv_add_symbol(l, MKV_OPERANDS, MKV_DESCRIPTOR, 0, i, 0);
}

/* The words of the vocabulary follow. */
static void mkv_start_other_alphabets(mkv_loader *l) {
    static const mkv_range numbers[] = {{0, 1, 0}, {MKV_NUMBER, 1, 32}, {0, 0, 0}};
    static const mkv_range moves[] = {{0, 1, 0}, {MKV_GAP, 8, 10}, {MKV_HOLE, 2, 3}, {MKV_JUMP, 2, 20},
                                      {MKV_SHIFTED, 2, 10}, {MKV_ABSOLUTE, 2, 32}, {0, 0, 0}};
    static const mkv_range texts[] = {{0, 1, 0}, {MKV_MATCH, 3, 18}, {MKV_COUNTER, 1, 6}, {0, 0, 0}};
    mkv_add_ranges(l, MKV_NUMBERS, 6, numbers);
    mkv_add_ranges(l, MKV_MOVES, 3, moves);
    mkv_add_ranges(l, MKV_TEXTS, 4, texts);
    for (uint32_t byte = 0; byte < 256; byte++) mkv_add_symbol(l, MKV_TEXTS, MKV_WORD, 1, byte, 0);
}
