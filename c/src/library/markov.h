/* The Markov coding through the cache: mkv_markov_decode, but from the nearest body that is kept. A program is kept
 * without its ids, since a base needs only their maps, which start empty each time. */

typedef struct mkv_kept_program {
    mkv_program program; /* without its own base's text */

    /* The rest is only for when it is the wanted body. */
    size_t break_address, break_strings;
    uint32_t header_words[MKV_CODED_HEADER_WORDS];
    uint32_t bound, big_endian;
    uint8_t tail[3];
} mkv_kept_program;

static void *mkv_keep_program(mkv_arena *arena, const void *decoder) {
    const mkv_decoder *d = (const mkv_decoder *)decoder;
    mkv_kept_program *kept = (mkv_kept_program *)mkv_allot(arena, sizeof *kept);
    mkv_program p = d->own;
    uint32_t text_start = p.strings[0].start;
    p.words = (uint32_t *)mkv_allot_copy(arena, p.words, p.word_end * 4, MKV_SLACK * 4);
    p.tags = (uint8_t *)mkv_allot_copy(arena, p.tags, p.word_end, MKV_SLACK);
    p.starts = (uint32_t *)mkv_allot_copy(arena, p.starts, p.instruction_count * 4, 0);
    p.changes = (uint32_t *)mkv_allot_copy(arena, p.changes, p.id_end * 4, 0);
    p.strides = (uint32_t *)mkv_allot_copy(arena, p.strides, p.id_end * 4, 0);
    p.text = (uint8_t *)mkv_allot_copy(arena, p.text + text_start, p.strings[p.string_count].start - text_start, MKV_SLACK);
    p.strings = (mkv_string *)mkv_allot_copy(arena, p.strings, (p.string_count + 1) * sizeof(mkv_string), 0);
    mkv_keep_clues(arena, &p.clues);
    if (!kept) return NULL;

    for (size_t i = 0; i <= p.string_count; i++) p.strings[i].start -= text_start;
    kept->program = p;
    kept->break_address = d->break_address;
    kept->break_strings = d->break_strings;
    memcpy(kept->header_words, d->header_words, sizeof d->header_words);
    kept->bound = d->bound;
    kept->big_endian = d->frame.big_endian;
    memcpy(kept->tail, d->tail, sizeof d->tail);
    return kept;
}

/* Puts the decoder where mkv_read_body left it, as far as a base or the output needs. The ids go in the body's area. */
static void mkv_restore_program(mkv_decoder *d, const mkv_kept_program *kept, mkv_arena area) {
    d->own = kept->program;
    d->own.ids = (mkv_id *)mkv_allot_lines(&area, d->own.id_end * sizeof(mkv_id));
    d->break_address = kept->break_address;
    d->break_strings = kept->break_strings;
    memcpy(d->header_words, kept->header_words, sizeof d->header_words);
    d->bound = kept->bound;
    d->frame.big_endian = kept->big_endian;
    memcpy(d->tail, kept->tail, sizeof d->tail);
}

static markv_status mkv_markov_job(const mkv_job *job, uint8_t *out) {
    const mkv_chain *chain = job->chain;
    mkv_arena areas = mkv_arena_in(job->context->scratch.data);
    mkv_decoder *d = (mkv_decoder *)mkv_allot_lines(&areas, sizeof(mkv_decoder));
    d->model = job->model;
    d->has_base = 0;
    if (job->kept) mkv_restore_program(d, (const mkv_kept_program *)job->kept, mkv_area_of(job, areas, job->nearest));
    for (uint32_t i = job->nearest; i--;) {
        if (i + 1 < chain->count) mkv_become_base(d);
        if (!mkv_read_body(d, &chain->bodies[i], mkv_area_of(job, areas, i))) return MARKV_CORRUPT;
        MKV_TRY(mkv_offer(job, i, mkv_keep_program, d));
    }
    mkv_write_module(d, chain->bodies[0].size, out);
    return MARKV_OK;
}
