/* The quick coding from end to end. A chain is read from its far end, and its bodies take turns in two areas of the
 * scratch. Only the wanted one is numbered and run. mkv_quick_measure and mkv_quick_decode are all that the rest of
 * the decoder calls.
 *
 * Format: The quick body. */

static uint32_t mkv_words_of(const mkv_body *body) { return body->size / 4 - MKV_MODULE_HEADER_WORDS; }

/* Allots what reading body i of a chain leaves. Its text starts with its base's. */
static void mkv_allot_steps(mkv_arena *arena, mkv_step_list *own, const mkv_chain *chain, uint32_t i) {
    uint64_t words = mkv_words_of(&chain->bodies[i]);
    uint64_t with_base = words + (i + 1 < chain->count ? mkv_words_of(&chain->bodies[i + 1]) : 0);
    own->steps = (mkv_step *)mkv_allot_lines(arena, (words + MKV_SHAPE_STEPS) * sizeof(mkv_step));
    own->text = (uint8_t *)mkv_allot_lines(arena, with_base * 4 + MKV_QUICK_WORD);
    own->strings = (uint32_t *)mkv_allot_lines(arena, (with_base + 2) * 4);
    mkv_allot_clues(arena, &own->clues, mkv_is_canonical(&chain->bodies[i]) ? words : 0);
}

/* The parts of the scratch that every body of a chain uses in turn, or only the wanted one. */
typedef struct mkv_quick_scratch {
    mkv_quick_decoder *decoder;
    uint8_t *sections;
    uint32_t *places, *offsets;
    uint64_t *taken;
    mkv_named named;
} mkv_quick_scratch;

static void mkv_allot_quick(mkv_arena *arena, mkv_quick_scratch *s, const mkv_chain *chain) {
    const mkv_body *wanted = &chain->bodies[0];
    uint32_t words = mkv_is_stored(wanted) ? 0 : mkv_words_of(wanted);
    uint64_t most_bytes = 0;
    uint64_t most_words = 0;
    for (const mkv_body *body = wanted + mkv_is_stored(wanted); body < wanted + chain->count; body++) {
        if (body->bytes.size > most_bytes) most_bytes = body->bytes.size;
        if (mkv_words_of(body) > most_words) most_words = mkv_words_of(body);
    }
    s->decoder = (mkv_quick_decoder *)mkv_allot_lines(arena, sizeof(mkv_quick_decoder));
    s->sections = (uint8_t *)mkv_allot_lines(arena, 2 * (most_bytes + MKV_BODY_PADDING));
    s->places = (uint32_t *)mkv_allot_lines(arena, (most_words + 1) * MKV_COPY_FIELDS * 4);
    s->offsets = (uint32_t *)mkv_allot_lines(arena, (uint64_t)mkv_name_space(words) * 4);
    s->taken = (uint64_t *)mkv_allot_lines(arena, (uint64_t)mkv_quick_taken_words(mkv_name_space(words)) * 8);
    if (mkv_is_canonical(wanted)) mkv_allot_named(arena, &s->named, words);
}

/* Makes a padded copy of the body for each section, the second in reverse. */
static void mkv_start_sections(mkv_quick_decoder *d, markv_bytes body, uint8_t *forward) {
    uint8_t *backward = forward + body.size + MKV_BODY_PADDING;
    size_t i = 0;
    memcpy(forward, body.data, body.size);
    for (; MKV_FOR_SPEED && i + 4 <= body.size; i += 4)
        mkv_put_u32(backward + i, mkv_swap(mkv_u32(body.data + body.size - 4 - i)));
    for (; i < body.size; i++) backward[i] = body.data[body.size - 1 - i];
    memset(forward + body.size, 0, MKV_BODY_PADDING);
    memset(backward + body.size, 0, MKV_BODY_PADDING);
    d->forward.bytes = forward;
    d->backward.bytes = backward;
    d->forward.at = 0;
    d->backward.at = 0;
    d->end = 8 * (uint64_t)body.size;
}

static void mkv_read_quick_frame(mkv_quick_decoder *d, const mkv_body *body) {
    d->big_endian = mkv_take_bits(&d->forward, 1);
    d->header[1] = mkv_quick_number(d, MKV_FRAME_WORD);
    d->header[2] = mkv_quick_number(d, MKV_FRAME_WORD + 1);
    d->header[4] = mkv_quick_number(d, MKV_FRAME_WORD + 2);
    d->excess = mkv_is_canonical(body) ? 0 : mkv_quick_number(d, MKV_FRAME_EXCESS);
    for (uint32_t i = 0; i < body->size % 4; i++) d->tail[i] = (uint8_t)mkv_take_bits(&d->forward, 8);
}

/* Reads a body as far as a base needs, and gives the rest of its forward section. */
static int mkv_read_steps(mkv_quick_decoder *d, const mkv_body *body, uint8_t *sections, mkv_bits *rest) {
    uint32_t *copies_end;
    mkv_start_sections(d, body->bytes, sections);
    mkv_read_quick_frame(d, body);
    MKV_REQUIRE(mkv_read_text(d, mkv_words_of(body)));
    MKV_REQUIRE(mkv_lay_shapes(d, &copies_end) && mkv_read_quick_copies(d, copies_end));
    *rest = mkv_bits_of(body->bytes);
    rest->position = d->forward.at;
    MKV_REQUIRE(!mkv_is_canonical(body) || mkv_read_clues(rest, &d->own.clues, &d->base.clues, d->own.count));
    return rest->position <= d->end && d->backward.at <= d->end;
}

/* Do the two sections fill the body, each with fewer than eight zero bits to spare? */
static int mkv_sections_ended(mkv_quick_decoder *d, mkv_bits *forward) {
    if (mkv_read(forward, (uint32_t)(0 - forward->position) % 8)) return 0;
    if (mkv_take_bits(&d->backward, (uint32_t)(0 - d->backward.at) % 8)) return 0;
    return forward->position + d->backward.at == d->end;
}

/* Names and numbers the definitions of the body that has been read, and checks what is left to check. */
static int mkv_number_steps(mkv_quick_decoder *d, const mkv_body *body, mkv_named *named, mkv_bits *rest) {
    const uint32_t *end = mkv_find_specials(d->own.steps, d->own.count, d->places);
    uint32_t definitions = mkv_start_registers(d, end);
    MKV_REQUIRE((size_t)(end - d->places) - definitions == d->own.string_count - d->own.first_string);
    d->name_mask = mkv_name_space(definitions) - 1;
    memset(d->offsets, 0, (d->name_mask + (size_t)1) * 4);
    if (mkv_is_canonical(body)) {
        MKV_REQUIRE(mkv_name_definitions(d, end, named->order) && mkv_number_names(d, named, rest, definitions));
    } else {
        MKV_REQUIRE(mkv_number_definitions(d, end));
    }
    return mkv_sections_ended(d, rest);
}

/* Sets a chain's areas, and returns the bytes of scratch that it takes. */
static uint64_t mkv_quick_measure(mkv_chain *chain) {
    mkv_arena whole = mkv_arena_in(NULL);
    mkv_quick_scratch scratch;
    mkv_allot_quick(&whole, &scratch, chain);
    chain->areas[0] = 0;
    chain->areas[1] = 0;
    for (uint32_t i = (uint32_t)mkv_is_stored(&chain->bodies[0]); i < chain->count; i++) {
        mkv_arena area = mkv_arena_in(NULL);
        mkv_step_list steps;
        mkv_allot_steps(&area, &steps, chain, i);
        if (area.used > chain->areas[i % 2]) chain->areas[i % 2] = area.used;
    }
    return whole.used + chain->areas[0] + chain->areas[1];
}

/* Returns the scratch's decoder, which has read nothing yet. */
MKV_TINY mkv_quick_decoder *mkv_start_quick(const markv_model *m, const mkv_quick_scratch *scratch) {
    mkv_quick_decoder *d = scratch->decoder;
    d->model = &m->quick;
    d->places = scratch->places;
    d->offsets = scratch->offsets;
    d->taken = scratch->taken;
    memset(&d->own, 0, sizeof d->own);
    return d;
}

/* Decodes a chain that has been measured, and writes the wanted module unless that is stored. */
static int mkv_quick_decode(const markv_model *m, const mkv_chain *chain, void *memory, uint8_t *out) {
    const mkv_body *wanted = &chain->bodies[0];
    mkv_arena whole = mkv_arena_in(memory);
    mkv_quick_scratch scratch;
    mkv_allot_quick(&whole, &scratch, chain);
    mkv_quick_decoder *d = mkv_start_quick(m, &scratch);

    mkv_bits rest;
    for (uint32_t i = chain->count; i--;) {
        if (mkv_is_stored(&chain->bodies[i])) return 1;
        mkv_arena area = whole;
        area.used += i % 2 ? chain->areas[0] : 0;
        d->base = d->own;
        mkv_allot_steps(&area, &d->own, chain, i);
        MKV_REQUIRE(mkv_read_steps(d, &chain->bodies[i], scratch.sections, &rest));
    }
    MKV_REQUIRE(mkv_number_steps(d, wanted, &scratch.named, &rest));
    mkv_write_steps(d, wanted->size, out);
    return 1;
}
