/* Loading what the model says of each opcode. This is all that the decoder knows of SPIR-V's grammar, so a new
 * version of SPIR-V needs no new decoder. Layouts and cases are for encoders: they are checked and passed over.
 *
 * Format: The model file: Sections. */

static int mkv_read_table_under(mkv_loader *l, uint32_t root, uint16_t *table) {
    *table = (uint16_t)mkv_read_index(l);
    return mkv_is_under(l, *table, root);
}

static int mkv_read_opcode(mkv_loader *l, mkv_opcode *op) {
    mkv_traits *t = &op->traits;
    op->opcode = (uint16_t)mkv_read(&l->bits, 16);
    t->result = (uint8_t)mkv_read(&l->bits, 2);
    t->selector = (uint8_t)mkv_read(&l->bits, 3);
    t->classes[0] = (uint8_t)mkv_read(&l->bits, 4);
    t->classes[1] = (uint8_t)mkv_read(&l->bits, 4);
    t->rule = (uint8_t)mkv_read(&l->bits, 4);
    t->scope = (uint8_t)mkv_read(&l->bits, 2);
    MKV_REQUIRE(t->result <= MKV_TYPED_RESULT);
    MKV_REQUIRE(!t->selector || t->selector > t->result);
    MKV_REQUIRE(t->classes[0] < MKV_CLASSES && t->classes[1] < MKV_CLASSES);
    MKV_REQUIRE(t->rule < MKV_RULES);

    uint32_t has_tables = mkv_read(&l->bits, 1);
    if (has_tables) {
        MKV_REQUIRE(mkv_read_table_under(l, MKV_SHAPES, &op->after_copy));
        MKV_REQUIRE(mkv_read_table_under(l, MKV_NUMBERS, &op->mask));
        MKV_REQUIRE(mkv_read_table_under(l, MKV_TEXTS, &op->text));
        MKV_REQUIRE(mkv_read_table_under(l, MKV_TEXTS, &op->name));
    }
    return mkv_pass_layouts(l, t->selector);
}

static int mkv_read_opcodes(mkv_loader *l) {
    static const mkv_opcode unlisted = {0, {0, 0, 0, 0, {0, 0}}, MKV_AFTER_ODDITY, MKV_NUMBERS, MKV_TEXTS, MKV_TEXTS};
    markv_model *m = l->model;
    uint32_t count = mkv_read_count(l);
    MKV_REQUIRE(count <= MKV_MOST_OPCODES);
    mkv_opcode *opcodes = (mkv_opcode *)mkv_allot(&l->arena, count * sizeof(mkv_opcode));
    for (uint32_t i = 0; i < count; i++) {
        mkv_opcode op = unlisted;
        MKV_REQUIRE(mkv_read_opcode(l, &op));
        if (!m) continue;
        MKV_REQUIRE(!i || op.opcode > opcodes[i - 1].opcode);
        opcodes[i] = op;
    }
    if (!m) return 1;
    m->opcodes = opcodes;
    m->opcode_count = count;
    m->unlisted = unlisted;
    for (uint32_t i = 0; i < MKV_DIRECT_OPCODES; i++) m->direct[i] = *mkv_search_opcode(m, i);
    return 1;
}
