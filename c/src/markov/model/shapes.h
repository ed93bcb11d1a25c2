/* Loading the shapes. A shape is a common instruction: an opcode, and for each operand a step, which is either one
 * symbol or a table to read one from. Whatever is the same each time is worked out here, and not while decoding.
 *
 * Format: The model file: Sections. */

/* Moves what it can of the operands into the shape, and leaves the rest in `steps`, in the order of reading. */
static void mkv_compile_shape(mkv_shape *shape, const mkv_symbol *operands, uint32_t count, mkv_symbol *steps) {
    shape->words[0] = mkv_header(count + 1, shape->words[0]);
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

static uint32_t mkv_read_optional_index(mkv_loader *l) { return mkv_read(&l->bits, 1) ? mkv_read_index(l) : 0; }

/* `shape` is NULL while measuring. */
static int mkv_read_shape(mkv_loader *l, mkv_shape *shape) {
    const markv_model *m = l->model;
    mkv_symbol operands[MKV_MOST_STEPS];
    uint32_t opcode = mkv_read(&l->bits, 16);
    uint32_t next = mkv_read_index(l);
    uint32_t step_count = mkv_read(&l->bits, 4);
    uint32_t count_table = mkv_read_optional_index(l);
    MKV_REQUIRE(mkv_is_under(l, next, MKV_SHAPES));
    MKV_REQUIRE(!count_table || (mkv_is_under(l, count_table, MKV_NUMBERS) && step_count >= 2));
    for (uint32_t i = 0; i < step_count; i++) {
        uint32_t symbol = mkv_read(&l->bits, MKV_SYMBOL_BITS);
        uint32_t table = mkv_read_optional_index(l);
        MKV_REQUIRE(symbol < l->symbol_counts[MKV_OPERANDS]);
        MKV_REQUIRE(table ? mkv_is_under(l, table, MKV_OPERANDS) : symbol && !count_table);
        if (!m) continue;
        mkv_symbol from_table = {m->tables[table], MKV_FROM_TABLE, MKV_LITERAL, 0, 0};
        operands[i] = table ? from_table : m->alphabets[MKV_OPERANDS][symbol];
    }
    uint32_t far_count = step_count > MKV_NEAR_STEPS ? step_count : 0;
    mkv_symbol *steps = (mkv_symbol *)mkv_allot(&l->arena, far_count * sizeof *steps);
    if (!m) return 1;

    mkv_symbol compiled[MKV_MOST_STEPS];
    memset(shape, 0, sizeof *shape);
    shape->words[0] = opcode;
    shape->words[1] = count_table;
    shape->next = m->tables[next];
    shape->traits = mkv_opcode_of(m, opcode)->traits;
    if (count_table) shape->step_count = (uint8_t)step_count;
    else mkv_compile_shape(shape, operands, step_count, compiled);
    if (shape->step_count <= MKV_NEAR_STEPS) steps = shape->near_steps;
    memcpy(steps, count_table ? operands : compiled, shape->step_count * sizeof *steps);
    shape->far_steps = (uint32_t)((const uint8_t *)steps - (const uint8_t *)m);
    return 1;
}

static int mkv_read_shapes(mkv_loader *l) {
    uint32_t count = mkv_read_count(l);
    MKV_REQUIRE(count <= MKV_MOST_SHAPES);
    l->symbol_counts[MKV_SHAPES] = MKV_FIRST_SHAPE + count;
    mkv_allot(&l->arena, (0 - l->arena.used) % MKV_ALIGNMENT); /* so that each shape is on one cache line */
    mkv_shape *shapes = (mkv_shape *)mkv_allot(&l->arena, (MKV_FIRST_SHAPE + count) * sizeof(mkv_shape));
    if (l->model) l->model->shapes = shapes;
    for (uint32_t i = 0; i < count; i++) MKV_REQUIRE(mkv_read_shape(l, shapes ? &shapes[MKV_FIRST_SHAPE + i] : NULL));
    return 1;
}
