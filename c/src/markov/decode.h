/* Readies the program just decoded to be the base of the next. */
static void mkv_become_base(mkv_decoder *d) {
    d->base = d->own;
    d->base.place = 0;
    d->base.origin_mask = 0xFFFFFFFFu;
    d->has_base = 1;
    for (size_t x = 0; x < d->base.id_end; x++) d->base.ids[x].map = 0;
}

static void mkv_start_program(mkv_decoder *d, mkv_arena arena) {
    mkv_program *own = &d->own;
    const mkv_program *base = &d->base;
    d->text_size = d->has_base ? base->strings[base->string_count].start - base->strings[0].start : 0;
    d->text_limit = d->text_size + (size_t)d->frame.words * 4;
    mkv_allot_program(&arena, own, &d->frame, d->text_size);
    if (d->has_base) memcpy(own->text, base->text + base->strings[0].start, d->text_size);
    own->strings[0].start = (uint32_t)d->text_size;
    own->words[0] = 0, own->tags[0] = MKV_TAG_LITERAL;
    own->word_end = 1, own->id_end = MKV_FIRST_ID;
    own->instruction_count = own->string_count = own->place = 0;
    own->origin_mask = d->frame.follow_own ? ~MKV_IN_BASE : 0;

    memset(&d->blank_id, 0, sizeof d->blank_id);
    d->blank_id.class_ = MKV_NO_CLASS, d->blank_id.list = MKV_USED_VALUES;
    for (uint32_t x = 0; x < MKV_FIRST_ID; x++) mkv_init_id(d, x), d->chain_ends[x] = x;
    d->word_limit = 1 + (size_t)d->frame.words;
    d->above = d->defined = d->settled = d->copy_end = d->counter_end = d->distance = 0;
    d->in_function = 0;
    d->void_type = 0xFFFFFFFFu;
    memset(d->earlier, 0, sizeof d->earlier);
    memset(d->described, 0, d->model->descriptor_count * sizeof(uint32_t));
    memset(d->pointers, 0, sizeof d->pointers);
    mkv_enter_phase(d, MKV_BODY_PHASE);
}

static int mkv_read_body(mkv_decoder *d, const mkv_body *body, mkv_arena arena) {
    d->bits = mkv_bits_of(body->bytes);
    d->frame = mkv_read_frame(&d->bits, body->size);
    for (uint32_t i = 0; i < 3; i++) d->header_words[i] = mkv_next_symbol(d, MKV_OPERANDS, MKV_HEADER_WORD + i).value;
    for (uint32_t i = 0; i < body->size % 4; i++) d->tail[i] = (uint8_t)mkv_read(&d->bits, 8);
    mkv_start_program(d, arena);
    return mkv_read_instructions(d) && mkv_read_numbers(d) && mkv_bits_ended(&d->bits);
}
