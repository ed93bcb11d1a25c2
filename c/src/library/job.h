/* A chain on its way through the cache. Decoding starts after the nearest body that is kept, and keeps each base that
 * it reads. The nearest may be the wanted body itself, if another entry needed it first. */

typedef struct mkv_job {
    markv_context *context;
    const markv_model *model;
    const mkv_chain *chain; /* measured, and its wanted body is coded */
    int keeps_wanted;       /* it is known to be needed again */
    uint32_t nearest;       /* the first body that is kept, or the chain's count */
    const void *kept;       /* of that body, or NULL */
    mkv_key_of_base keys[MKV_LONGEST_CHAIN];
} mkv_job;

static void mkv_find_nearest(mkv_job *job) {
    job->kept = NULL;
    mkv_make_keys(job->model, job->chain, job->keys);
    for (job->nearest = 0; job->nearest < job->chain->count; job->nearest++) {
        job->kept = mkv_find_kept(&job->context->cache, &job->keys[job->nearest]);
        if (job->kept) return;
    }
}

/* Offers the cache body i, which a decoder has just read into the scratch. That may drop `kept`, which has served. */
static markv_status mkv_offer(const mkv_job *job, uint32_t i, mkv_keeper *keep, const void *decoder) {
    if (i == 0 && !job->keeps_wanted) return MARKV_OK;
    return mkv_add_item(&job->context->options, &job->context->cache, &job->keys[i], keep, decoder);
}

/* Returns the part of the scratch in which body i is read, given where the two areas start. */
static mkv_arena mkv_area_of(const mkv_job *job, mkv_arena areas, uint32_t i) {
    areas.used += i % 2 ? job->chain->areas[0] : 0;
    return areas;
}

/* Moves a body's clues into an item. */
static void mkv_keep_clues(mkv_arena *arena, mkv_clues *clues) {
    for (int i = 0; i < MKV_CLUE_LISTS; i++)
        clues->lists[i] = (uint32_t *)mkv_allot_copy(arena, clues->lists[i], clues->counts[i] * sizeof(uint32_t), 0);
}
