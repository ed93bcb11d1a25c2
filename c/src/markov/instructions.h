/* The main loop. Each symbol is a shape, which is an opcode with its likely operands, or else a plain instruction,
 * a loose word, a copy, or the break between the main part and the preamble. What was read chooses the table of the
 * next symbol; that is the Markov model.
 *
 * Format: The body: Instructions. */

MKV_INLINE const mkv_symbol *mkv_steps(const mkv_decoder *d, const mkv_shape *shape) {
    if (!MKV_RARELY(shape->step_count > MKV_NEAR_STEPS)) return shape->near_steps;
    return (const mkv_symbol *)(const void *)((const uint8_t *)d->model + shape->far_steps);
}

/* Reads an instruction of a shape with no Count, as most are. */
MKV_INLINE int mkv_read_shaped(mkv_decoder *d, const mkv_shape *shape) {
    mkv_program *own = &d->own;
    size_t address = own->word_end;
    size_t length = mkv_length(shape->words[0]);
    size_t result = own->id_end;
    size_t new_result = shape->new_result;
    uint32_t *words = own->words + address;
    uint8_t *tags = own->tags + address;
    MKV_REQUIRE(mkv_begin(d, length));

    /* To save a branch, the next id is always made, and only kept if the shape has a New result. */
    own->id_end = result + (new_result < length);
    MKV_REQUIRE(own->id_end - MKV_FIRST_ID <= d->frame.most_ids);
    mkv_init_id(d, result);
    memcpy(words, shape->words, sizeof shape->words);
    memset(tags, MKV_TAG_LITERAL, MKV_TEMPLATE);
    words[new_result] = (uint32_t)result;
    tags[new_result] = MKV_TAG_NEW;

    mkv_apply_scope(d, shape->traits.scope);
    const mkv_symbol *step = mkv_steps(d, shape);
    for (const mkv_symbol *end = step + shape->step_count; step < end; step++) {
        mkv_symbol symbol = *step;
        if (symbol.extra) {
            if (symbol.extra == MKV_FROM_TABLE) symbol = mkv_read_value(d->model, &d->bits, MKV_OPERANDS, symbol.value);
            else symbol.value += mkv_read(&d->bits, symbol.extra);
        }
        MKV_REQUIRE(mkv_operand(d, &shape->traits, address, step->position, symbol, NULL));
    }
    mkv_finish(d, &shape->traits, address, (uint32_t)length, 0);
    return 1;
}

/* Past the last step, the last two take turns. */
static mkv_lookup mkv_counted_lookup(const mkv_decoder *d, const mkv_shape *shape, uint32_t p) {
    uint32_t last = shape->step_count;
    return mkv_steps(d, shape)[(p <= last ? p : last - (p - last) % 2) - 1].value;
}

static mkv_lookup mkv_plain_lookup(const mkv_decoder *d, const mkv_traits *op, uint32_t p) {
    return d->model->tables[p < op->result ? MKV_PLAIN_TYPE : p == op->result ? MKV_PLAIN_RESULT : MKV_PLAIN_OPERAND];
}

/* Reads an instruction of a shape with a Count, or with no shape, a plain one. */
MKV_OUTLINE int mkv_read_counted(mkv_decoder *d, const mkv_shape *shape) {
    uint32_t opcode = shape ? shape->words[0] : mkv_next_number(d, MKV_PLAIN_OPCODE);
    uint32_t count = mkv_next_number(d, shape ? shape->words[1] : (uint32_t)MKV_PLAIN_COUNT);
    MKV_REQUIRE(opcode <= UINT16_MAX && count < UINT16_MAX);
    const mkv_traits *op = &mkv_opcode_of(d->model, opcode)->traits;
    size_t address = d->own.word_end;
    MKV_REQUIRE(mkv_begin(d, count + 1));
    d->own.words[address] = mkv_header(count + 1, opcode);
    d->own.tags[address] = MKV_TAG_LITERAL;
    mkv_apply_scope(d, op->scope);
    for (uint32_t i = 1; i <= count; i++) {
        uint32_t p = mkv_position(op, i, count);
        mkv_lookup lookup = shape ? mkv_counted_lookup(d, shape, p) : mkv_plain_lookup(d, op, p);
        MKV_REQUIRE(mkv_read_operand(d, op, address, p, lookup, NULL));
    }
    mkv_finish(d, op, address, count + 1, 0);
    return 1;
}

static void mkv_mark_break(mkv_decoder *d) {
    d->break_address = d->own.word_end;
    d->break_defined = d->defined;
    d->break_strings = d->own.string_count;
}

/* Acts on a symbol that is not a shape. Returns the lookup of the next table, or 0. */
static mkv_lookup mkv_read_unshaped(mkv_decoder *d, uint32_t kind) {
    const mkv_lookup *tables = d->model->tables;
    switch (kind) {
    case MKV_PLAIN:
        MKV_REQUIRE(mkv_read_counted(d, NULL));
        return tables[MKV_AFTER_ODDITY];
    case MKV_LOOSE_WORD:
        MKV_REQUIRE(mkv_add_loose_word(d, mkv_read(&d->bits, 32)));
        return tables[MKV_AFTER_ODDITY];
    case MKV_BREAK:
        MKV_REQUIRE(d->phase == MKV_MAIN_PHASE);
        mkv_mark_break(d);
        mkv_enter_phase(d, MKV_PREAMBLE_PHASE);
        return tables[MKV_AFTER_BREAK];
    default:
        MKV_REQUIRE(mkv_copy(d, kind - MKV_COPY_BACK));
        if (kind == MKV_COPY_FROM_BASE) return tables[MKV_AFTER_BASE_COPY];
        return tables[mkv_opcode_of(d->model, d->own.words[d->above])->after_copy];
    }
}

MKV_OUTLINE int mkv_read_instructions(mkv_decoder *d) {
    const markv_model *m = d->model;
    mkv_lookup lookup = m->tables[MKV_AT_START];
    while (d->own.word_end < d->word_limit) {
        uint32_t symbol = mkv_read_word(m, &d->bits, lookup);
        if (symbol >= MKV_FIRST_SHAPE) {
            const mkv_shape *shape = &m->shapes[symbol];
            /* If the operands take no bits, as is usual, this is the next shape. If not, it may be no shape at all. */
            size_t guess = mkv_slot(m, shape->next, d->bits.ahead) >> MKV_SLOT_FIELD;
            MKV_PREFETCH((uintptr_t)m->shapes + guess * sizeof *shape);
            if (MKV_RARELY(mkv_length(shape->words[0]) == 0)) MKV_REQUIRE(mkv_read_counted(d, shape));
            else MKV_REQUIRE(mkv_read_shaped(d, shape));
            lookup = shape->next;
        } else {
            lookup = mkv_read_unshaped(d, symbol);
            MKV_REQUIRE(lookup);
        }
    }
    if (d->phase == MKV_MAIN_PHASE) mkv_mark_break(d);
    return 1;
}
