/* The Markov coding from end to end. A body is its frame, its instructions and its numbering. A chain is decoded
 * from its far end, and only a module and its base are needed at once, so programs take turns in two areas of the
 * scratch. mkv_markov_measure and mkv_markov_decode are all that the rest of the decoder calls.
 *
 * Format: The body. */

/* Readies the program just decoded to be the base of the next. */
static void mkv_become_base(mkv_decoder *d) {
    d->base = d->own;
    d->base.place = 0;
    d->base.origin_mask = UINT32_MAX;
    d->has_base = 1;
    for (size_t x = 0; x < d->base.id_end; x++) d->base.ids[x].map = 0;
}

/* Starts an empty program in an area. Its text starts with the base's own strings. */
static void mkv_start_program(mkv_decoder *d, mkv_arena area) {
    mkv_program *own = &d->own;
    const mkv_program *base = &d->base;
    d->text_size = d->has_base ? base->strings[base->string_count].start - base->strings[0].start : 0;
    d->text_limit = d->text_size + (size_t)d->frame.words * 4;
    mkv_allot_program(&area, own, &d->frame, d->text_size);
    if (d->has_base) memcpy(own->text, base->text + base->strings[0].start, d->text_size);
    own->strings[0].start = (uint32_t)d->text_size;
    own->words[0] = 0;
    own->tags[0] = MKV_TAG_LITERAL;
    own->word_end = 1;
    own->id_end = MKV_FIRST_ID;
    own->instruction_count = 0;
    own->string_count = 0;
    own->place = 0;
    own->origin_mask = d->frame.follow_own ? ~MKV_IN_BASE : 0;
}

static void mkv_reset_state(mkv_decoder *d) {
    memset(&d->blank_id, 0, sizeof d->blank_id);
    d->blank_id.class_ = MKV_NO_CLASS;
    d->blank_id.list = MKV_USED_VALUES;
    for (uint32_t x = 0; x < MKV_FIRST_ID; x++) {
        mkv_init_id(d, x);
        d->roster_ends[x] = x;
    }
    d->word_limit = 1 + (size_t)d->frame.words;
    d->above = 0;
    d->defined = 0;
    d->settled = 0;
    d->copy_end = 0;
    d->counter_end = 0;
    d->distance = 0;
    d->in_function = 0;
    d->void_type = UINT32_MAX; /* none, not even id 0 */
    memset(d->earlier, 0, sizeof d->earlier);
    memset(d->described, 0, d->model->descriptor_count * sizeof(uint32_t));
    memset(d->pointers, 0, sizeof d->pointers);
    mkv_enter_phase(d, MKV_MAIN_PHASE);
}

static int mkv_read_body(mkv_decoder *d, const mkv_body *body, mkv_arena area) {
    d->bits = mkv_bits_of(body->bytes);
    d->frame = mkv_read_frame(&d->bits, body);
    for (uint32_t i = 0; i < MKV_CODED_HEADER_WORDS; i++)
        d->header_words[i] = mkv_next_symbol(d, MKV_OPERANDS, MKV_HEADER_WORD + i).value;
    for (uint32_t i = 0; i < body->size % 4; i++) d->tail[i] = (uint8_t)mkv_read(&d->bits, 8);
    mkv_start_program(d, area);
    mkv_reset_state(d);
    MKV_REQUIRE(mkv_read_instructions(d));
    MKV_REQUIRE(d->frame.is_canonical ? mkv_number_canonically(d) : mkv_read_numbers(d));
    return mkv_bits_ended(&d->bits);
}

/* Sets a chain's areas, and returns the bytes of scratch that it takes. */
static uint64_t mkv_markov_measure(mkv_chain *chain) {
    uint64_t base_text = 0;
    chain->areas[0] = 0;
    chain->areas[1] = 0;
    for (uint32_t i = chain->count; i--;) {
        const mkv_body *body = &chain->bodies[i];
        if (mkv_is_stored(body)) continue;
        mkv_bits bits = mkv_bits_of(body->bytes);
        mkv_frame frame = mkv_read_frame(&bits, body);
        mkv_arena area = mkv_arena_in(NULL);
        mkv_program program;
        mkv_allot_program(&area, &program, &frame, base_text);
        if (area.used > chain->areas[i % 2]) chain->areas[i % 2] = area.used;
        base_text = (uint64_t)frame.words * 4;
    }
    mkv_arena whole = mkv_arena_in(NULL);
    mkv_allot_lines(&whole, sizeof(mkv_decoder));
    return whole.used + chain->areas[0] + chain->areas[1];
}

/* Decodes a chain that has been measured, and writes the wanted module unless that is stored. */
static int mkv_markov_decode(const markv_model *m, const mkv_chain *chain, void *scratch, uint8_t *out) {
    const mkv_body *wanted = &chain->bodies[0];
    mkv_arena whole = mkv_arena_in(scratch);
    mkv_decoder *d = (mkv_decoder *)mkv_allot_lines(&whole, sizeof(mkv_decoder));
    mkv_arena areas[2] = {whole, whole};
    areas[1].used += chain->areas[0];
    d->model = m;
    d->has_base = 0;
    for (uint32_t i = chain->count - 1; i > 0; i--) {
        MKV_REQUIRE(mkv_read_body(d, &chain->bodies[i], areas[i % 2]));
        mkv_become_base(d);
    }
    if (mkv_is_stored(wanted)) return 1;
    MKV_REQUIRE(mkv_read_body(d, wanted, areas[0]));
    mkv_write_module(d, wanted->size, out);
    return 1;
}
