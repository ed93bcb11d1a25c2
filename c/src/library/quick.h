/* The quick coding through the cache: mkv_quick_decode, but from the nearest body that is kept. A body is kept as it is
 * before numbering, which changes the steps. */

typedef struct mkv_kept_steps {
    mkv_step_list list; /* without its own base's text */

    /* The rest is only for when it is the wanted body. */
    uint64_t forward_at, backward_at; /* how far its sections have been read */
    uint32_t header[MKV_MODULE_HEADER_WORDS];
    uint32_t big_endian, excess;
    uint8_t tail[4];
} mkv_kept_steps;

static void *mkv_keep_steps(mkv_arena *arena, const void *decoder) {
    const mkv_quick_decoder *d = (const mkv_quick_decoder *)decoder;
    const uint32_t *strings = d->own.strings + d->own.first_string;
    mkv_kept_steps *kept = (mkv_kept_steps *)mkv_allot(arena, sizeof *kept);
    mkv_step_list list = d->own;
    list.string_count -= list.first_string;
    list.first_string = 0;
    list.steps = (mkv_step *)mkv_allot_copy(arena, list.steps, list.count * sizeof(mkv_step), 0);
    list.text = (uint8_t *)mkv_allot_copy(arena, list.text + strings[0], strings[list.string_count] - strings[0], MKV_QUICK_WORD);
    list.strings = (uint32_t *)mkv_allot(arena, (list.string_count + (uint64_t)1) * 4);
    mkv_keep_clues(arena, &list.clues);
    if (!kept) return NULL;

    for (size_t i = 0; i <= list.string_count; i++) list.strings[i] = strings[i] - strings[0];
    kept->list = list;
    kept->forward_at = d->forward.at;
    kept->backward_at = d->backward.at;
    memcpy(kept->header, d->header, sizeof d->header);
    kept->big_endian = d->big_endian;
    kept->excess = d->excess;
    memcpy(kept->tail, d->tail, sizeof d->tail);
    return kept;
}

/* Puts the decoder where mkv_read_steps left it, with a copy of the steps for numbering to change. */
static void mkv_restore_steps(mkv_quick_decoder *d, const mkv_kept_steps *kept, const mkv_body *body, uint8_t *sections,
                              mkv_bits *rest) {
    mkv_step *steps = d->own.steps;
    memcpy(steps, kept->list.steps, kept->list.count * sizeof *steps);
    d->own = kept->list;
    d->own.steps = steps;
    mkv_start_sections(d, body->bytes, sections);
    d->backward.at = kept->backward_at;
    memcpy(d->header, kept->header, sizeof d->header);
    d->big_endian = kept->big_endian;
    d->excess = kept->excess;
    memcpy(d->tail, kept->tail, sizeof d->tail);
    *rest = mkv_bits_of(body->bytes);
    rest->position = kept->forward_at;
}

static markv_status mkv_quick_job(const mkv_job *job, uint8_t *out) {
    const mkv_chain *chain = job->chain;
    const mkv_body *wanted = &chain->bodies[0];
    const mkv_kept_steps *kept = (const mkv_kept_steps *)job->kept;
    mkv_arena areas = mkv_arena_in(job->context->scratch.data);
    mkv_quick_scratch scratch;
    mkv_allot_quick(&areas, &scratch, chain);
    mkv_quick_decoder *d = mkv_start_quick(job->model, &scratch);

    mkv_bits rest;
    if (job->nearest == 0) {
        mkv_allot_steps(&areas, &d->own, chain, 0);
        mkv_restore_steps(d, kept, wanted, scratch.sections, &rest);
    } else if (kept) {
        d->own = kept->list;
    }
    for (uint32_t i = job->nearest; i--;) {
        mkv_arena area = mkv_area_of(job, areas, i);
        d->base = d->own;
        mkv_allot_steps(&area, &d->own, chain, i);
        if (!mkv_read_steps(d, &chain->bodies[i], scratch.sections, &rest)) return MARKV_CORRUPT;
        d->forward.at = rest.position; /* past the clues */
        MKV_TRY(mkv_offer(job, i, mkv_keep_steps, d));
    }
    if (!mkv_number_steps(d, wanted, &scratch.named, &rest)) return MARKV_CORRUPT;
    mkv_write_steps(d, wanted->size, out);
    return MARKV_OK;
}
