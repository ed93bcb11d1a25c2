static void mkv_compile_shape(mkv_shape *shape, const mkv_symbol *operands, uint32_t count, mkv_symbol *steps) {
    shape->words[0] |= (count + 1) << 16;
    shape->new_result = (uint8_t)(count + 1);
    for (uint32_t i = 1; i <= count; i++) {
        uint32_t p = mkv_position(&shape->traits, i, count);
        mkv_symbol step = operands[p - 1];
        step.position = (uint8_t)p;
        if (step.kind == MKV_LITERAL && !step.extra && p < MKV_TEMPLATE) shape->words[p] = step.value;
        else if (step.kind == MKV_NEW && p == shape->traits.result) shape->new_result = (uint8_t)p;
        else steps[shape->step_count++] = step;
    }
}

static int mkv_read_shape(mkv_loader *l, mkv_shape *shape) {
    const markv_model *m = l->model;
    mkv_symbol operands[MKV_MOST_STEPS];
    uint32_t opcode = mkv_read(&l->bits, 16), next = mkv_read_index(l), step_count = mkv_read(&l->bits, 4);
    uint32_t count = mkv_read(&l->bits, 1) ? mkv_read_index(l) : 0;
    MKV_REQUIRE(mkv_is_under(l, next, MKV_SHAPES));
    MKV_REQUIRE(!count || (mkv_is_under(l, count, MKV_NUMBERS) && step_count >= 2));
    for (uint32_t i = 0; i < step_count; i++) {
        uint32_t symbol = mkv_read(&l->bits, 12), table = mkv_read(&l->bits, 1) ? mkv_read_index(l) : 0;
        MKV_REQUIRE(symbol < l->symbol_counts[MKV_OPERANDS]);
        MKV_REQUIRE(table ? mkv_is_under(l, table, MKV_OPERANDS) : symbol && !count);
        if (!m) continue;
        mkv_symbol from_table = {m->tables[table], MKV_FROM_TABLE, MKV_LITERAL, 0, 0};
        operands[i] = table ? from_table : m->alphabets[MKV_OPERANDS][symbol];
    }
    mkv_symbol *steps = (mkv_symbol *)mkv_allot(&l->arena, step_count > MKV_NEAR_STEPS ? step_count * sizeof *steps : 0);
    if (!m) return 1;

    mkv_symbol compiled[MKV_MOST_STEPS];
    memset(shape, 0, sizeof *shape);
    shape->words[0] = opcode, shape->words[1] = count, shape->next = m->tables[next];
    shape->traits = mkv_opcode_of(m, opcode)->traits;
    if (count) shape->step_count = (uint8_t)step_count;
    else mkv_compile_shape(shape, operands, step_count, compiled);
    if (shape->step_count <= MKV_NEAR_STEPS) steps = shape->near_steps;
    memcpy(steps, count ? operands : compiled, shape->step_count * sizeof *steps);
    shape->far_steps = (uint32_t)((const uint8_t *)steps - (const uint8_t *)m);
    return 1;
}

static int mkv_read_shapes(mkv_loader *l) {
    uint32_t count = mkv_read(&l->bits, 16);
    MKV_REQUIRE(count <= 4089);
    l->symbol_counts[MKV_SHAPES] = MKV_FIRST_SHAPE + count;
    mkv_allot(&l->arena, (0 - l->arena.used) % MKV_ALIGNMENT);
    mkv_shape *shapes = (mkv_shape *)mkv_allot(&l->arena, (MKV_FIRST_SHAPE + count) * sizeof(mkv_shape));
    if (l->model) l->model->shapes = shapes;
    for (uint32_t i = 0; i < count; i++) MKV_REQUIRE(mkv_read_shape(l, shapes ? &shapes[MKV_FIRST_SHAPE + i] : NULL));
    return 1;
}
