/* Coding one module: the passes in turn, and then joining what they wrote.
 *
 * Format: The quick body. */

/* Writes what a module holds besides its instructions. Canonical numbering has the bound itself. */
static void mke_write_frame(mke_encoder *e, markv_bytes module, int is_canonical) {
    mke_write(&e->forward, mkv_u32(module.data) != MKV_SPIRV_MAGIC, 1);
    for (uint32_t i = 1, context = MKV_FRAME_WORD; i < MKV_MODULE_HEADER_WORDS; i++)
        if (i != MKV_BOUND_WORD) mke_put_number(e->tables, &e->forward, context++, e->header[i]);
    if (!is_canonical) mke_put_number(e->tables, &e->forward, MKV_FRAME_EXCESS, e->header[MKV_BOUND_WORD] - e->highest - 1);
    for (size_t i = module.size / 4 * 4; i < module.size; i++) mke_write(&e->forward, module.data[i], 8);
}

/* Joins the parts in `forward`, and returns whether that is smaller than the module. */
static int mke_join(mke_encoder *e, const mke_output *numbering) {
    mke_output *body = &e->forward;
    mke_append(body, &e->shapes);
    mke_append(body, &e->details);
    if (numbering) mke_append(body, numbering);
    mke_pad(body);
    mke_pad(&e->backward);
    MKV_REQUIRE(e->backward.size < body->room - body->size);
    uint8_t *to = body->bytes + body->size;
    for (const uint8_t *first = e->backward.bytes, *from = first + e->backward.size; from > first;) *to++ = *--from;
    body->size += e->backward.size;
    return 1;
}

/* Takes the context's memory for a module, and puts the module where the passes read it. The planner may be NULL. */
static markv_status mke_start(markv_context *context, mke_encoder *e, mke_planner *planner, markv_bytes module) {
    const uint32_t size = (uint32_t)module.size;
    const int is_big_endian = mkv_u32(module.data) != MKV_SPIRV_MAGIC;
    e->tables = context->encoder.tables;
    e->word_count = size / 4 - MKV_MODULE_HEADER_WORDS;
    for (uint32_t i = 0; i < MKV_MODULE_HEADER_WORDS; i++) e->header[i] = mke_word_in(module.data, i);

    for (int measures = 1; measures >= 0; measures--) {
        mkv_arena arena = mkv_arena_in(measures ? NULL : context->scratch.data);
        mke_allot_encoder(&arena, e, size, is_big_endian);
        if (planner) mke_allot_planner(&arena, planner, e, size);
        if (measures) MKV_TRY(mkv_reserve(&context->options, &context->scratch, arena.used + MKV_ALIGNMENT));
    }
    e->module = module.data + MKV_MODULE_HEADER_SIZE;
    if (is_big_endian) {
        for (size_t i = 0; i < e->word_count; i++) mkv_put_u32(e->swapped + 4 * i, mkv_swap(mke_word_at(e->module, i)));
        e->module = e->swapped;
    }
    return mke_start_ids(e, &context->options, &context->encoder.ids);
}

/* Replaces a stored body that has a whole header by a coded one in the scratch, if that is smaller. */
static markv_status mke_code_body(markv_context *context, mkv_body *body) {
    mke_encoder e;
    mke_planner planner;
    const int is_remapped = mke_looks_remapped(body->bytes.data, body->size);
    MKV_TRY(mke_start(context, &e, is_remapped ? &planner : NULL, body->bytes));
    markv_status status = mke_find_definitions(&e, &context->options, &context->encoder.sparse);
    if (status == MARKV_OK) {
        mke_name_definitions(&e);
        const mke_output *numbering = is_remapped ? mke_try_canonical(&e, &planner) : NULL;
        mke_write_steps(&e);
        mke_write_frame(&e, body->bytes, numbering != NULL);
        mke_write_text(&e);
        if (mke_join(&e, numbering)) {
            body->bytes = mkv_bytes(e.forward.bytes, e.forward.size);
            body->form = MKV_FORM(MKV_QUICK, MKV_NO_BASE) | (uint32_t)(numbering ? MKV_CANONICAL : MKV_OWN_NUMBERING) << 3;
        }
    }
    mke_forget_ids(&e);
    return status;
}
