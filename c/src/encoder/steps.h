/* The third pass: writing each chunk as part of a copy, or else by its shape. The first copy that pays by fixed estimates
 * is taken, and only a chunk that no copy covers gets a shape.
 *
 * Format: The quick body. */

enum { /* the estimates, in bits */
    MKE_WORD_COST = 2, /* what a copy spares for each word */
    MKE_COPY_COST = 26,
    MKE_PATCH_COST = 10,
    MKE_GIVE_UP_LOSS = 28, /* how far a copy may fall below its best before it is dropped */
    MKE_COPY_REACH = 64    /* words that it is followed past its best length, which keeps the time linear */
};

/* Any odd number but the one that made the likenesses, or their words could change places. */
#define MKE_LIKENESS_FACTOR 0x85EBCA6Bu

/* Returns a shape that leaves every step open, or 0. */
MKV_OUTLINE uint32_t mke_generic_shape(const mke_tables *t, const mke_word *words, uint32_t count) {
    uint32_t definition = 0;
    while (definition < count && !mkv_is_definition(mke_plain(&words[definition]))) definition++;
    uint32_t key = MKE_KEY_GENERIC | count << 16;
    uint32_t shape = definition < count ? mke_find_shape(t, key | definition, words, count) : 0;
    return shape ? shape : mke_find_shape(t, key, words, count);
}

/* Writes a chunk by its shape, and returns the table for the next. */
MKV_INLINE uint32_t mke_write_shape(mke_encoder *e, uint32_t table, const mke_chunk *chunk) {
    mke_tables *t = e->tables;
    const mke_word *words = e->words + chunk->at;
    const uint32_t count = chunk[1].at - chunk->at;
    mkv_step *steps = e->steps + e->first + chunk->at;
    uint32_t symbol = mke_find_shape(t, chunk->key, words, count);
    if (MKV_RARELY(!symbol)) symbol = mke_generic_shape(t, words, count);

    /* The shape's code word is seldom in the cache, so it is fetched while the open steps are written. */
    MKV_PREFETCH(&t->code_words[t->codes[table].start + (mke_code_hash(symbol) & t->codes[table].mask)]);
    const mke_template *shape = &t->templates[symbol];
    memcpy(steps, shape->fixed, sizeof shape->fixed);
    for (uint32_t opens = shape->opens; opens; opens &= opens - 1) {
        uint32_t position = mkv_lowest_bit(opens);
        steps[position] = mke_put_usual(t, &e->backward, shape->tables[position], &words[position], shape->fixed[position]);
    }
    mke_put_symbol(t, &e->shapes, table, symbol); /* symbol 0 has an empty template, and gives up */
    return shape->next;
}

/* Could one step well be patched to the other? A header can only to one of the same length, a definition only in its
 * number, and a string not at all. */
MKV_INLINE int mke_can_patch(mkv_step a, mkv_step b) {
    const uint32_t header = MKE_LAST_USED + MKE_HEADER;
    if (mke_kept(a) != mke_kept(b)) return 0;
    if (mkv_write_of(a) == header || mkv_write_of(b) == header) return a >> 16 == b >> 16;
    return mkv_tag_of(a) != MKV_STEP_SPECIAL && mkv_tag_of(b) != MKV_STEP_SPECIAL;
}

/* Returns how many chunks the best copy from a place to a chunk covers, or 0 if no length of it pays. It copies the steps
 * as it goes, just as a decoder would, and lists those that need a patch. */
MKV_INLINE uint32_t mke_follow(mke_encoder *e, const mke_chunk *chunk, uint32_t from) {
    const mke_word *words = e->words + chunk->at;
    const mkv_step *source = e->steps + from;
    if (!mke_is_made_by(words, *source)) return 0;
    mkv_step *steps = e->steps + e->first + chunk->at;
    const int32_t most = (int32_t)(e->window_words - chunk->at);
    int32_t length = 0, peak = 0, patches = 0;
    for (int32_t n = 0;; n++) {
        for (; n < most && mke_is_made_by(&words[n], source[n]); n++) steps[n] = source[n];
        int32_t saving = MKE_WORD_COST * n - (MKE_WORD_COST + MKE_PATCH_COST) * patches;
        if (saving > peak) {
            length = n;
            peak = saving;
        }
        int is_hopeless = saving - MKE_PATCH_COST <= peak - MKE_GIVE_UP_LOSS || n - length > MKE_COPY_REACH;
        if (n == most || is_hopeless || !mke_can_patch(source[n], mke_plain(&words[n]))) break;
        steps[n] = source[n];
        e->patches[patches++] = (uint32_t)n;
    }
    if (peak <= MKE_COPY_COST) return 0;
    e->patch_count = (uint32_t)patches;

    /* A copy ends where a chunk does. */
    const uint32_t end = chunk->at + (uint32_t)length;
    const mke_chunk *last = chunk;
    while (last->at < end && last[1].at <= end) last++;
    return peak - MKE_COPY_COST > MKE_WORD_COST * (int32_t)(end - last->at) ? (uint32_t)(last - chunk) : 0;
}

/* Writes the copy that was last followed, and returns the table for the next shape. */
MKV_OUTLINE uint32_t mke_write_copy(mke_encoder *e, uint32_t table, uint32_t start, uint32_t length, uint32_t distance) {
    mke_tables *t = e->tables;
    uint32_t patches = e->patch_count;
    while (patches && e->patches[patches - 1] >= length) patches--;

    /* Its source is said by its distance, or by a difference from the last, whichever looks shorter. */
    const uint32_t difference = distance - e->distance;
    const uint32_t kind = 3 * mkv_len(mke_zigzag(difference)) / 2 + 1 < 2 + mkv_len(distance) ? MKV_COPY_AGAIN : MKV_COPY_FAR;
    const uint32_t symbol = 2 * kind + (patches != 0);
    mke_put_symbol(t, &e->shapes, table, 1 + symbol);
    mke_put_number(t, &e->shapes, MKV_COPY_LENGTH + symbol, length);
    mke_put_number(t, &e->details, MKV_COPY_PLACE + kind, kind == MKV_COPY_AGAIN ? difference : distance);
    e->distance = distance;

    for (uint32_t n = 0, next = 0; n < patches; n++) {
        const uint32_t at = e->patches[n];
        mke_put_number(t, &e->details, MKV_PATCH_GAP + (n ? 1u : 0u), n + 1 < patches ? at - next : ~(at - next));
        next = at + 1;
        mkv_step *step = &e->steps[e->first + start + at];
        uint32_t context = mkv_is_definition(*step) ? (uint32_t)MKV_PATCH_OF_MOVE : MKV_PATCH_OF + mke_class_of(*step);
        *step = mke_put_usual(t, &e->details, t->contexts[context], &e->words[start + at], mke_kept(*step));
    }
    return t->contexts[MKV_AFTER_QUICK_COPY + kind];
}

/* Returns how many chunks a copy that pays covers from this one on, or 0. It tries the last copy's distance, and then
 * the latest pair of chunks that looked like this one and the next. */
MKV_INLINE uint32_t mke_find_copy(mke_encoder *e, mke_recent latest, const mke_chunk *chunk, uint32_t *distance) {
    const uint32_t at = e->first + chunk->at;
    uint32_t *head = mke_head(latest, chunk->likeness * MKE_LIKENESS_FACTOR + chunk[1].likeness);
    const uint32_t alike = *head;
    *head = at + 1;
    *distance = e->distance;
    uint32_t chunks = *distance ? mke_follow(e, chunk, at - *distance) : 0;
    if (chunks || !alike) return chunks;
    *distance = at + 1 - alike;
    return mke_follow(e, chunk, alike - 1);
}

MKV_OUTLINE void mke_write_steps(mke_encoder *e) {
    const mke_recent latest = mke_recent_in(e->heads, e->word_count / 4);
    uint32_t table = e->tables->contexts[MKV_AT_FIRST_SHAPE];
    e->distance = 0;
    for (mke_start_listing(e); mke_list_window(e);) {
        for (const mke_chunk *chunk = e->chunks, *end = chunk + e->window_chunks; chunk < end;) {
            uint32_t distance = 0;
            uint32_t chunks = e->tables->has_copies ? mke_find_copy(e, latest, chunk, &distance) : 0;
            if (chunks) table = mke_write_copy(e, table, chunk->at, chunk[chunks].at - chunk->at, distance);
            else table = mke_write_shape(e, table, chunk);
            chunk += chunks + !chunks;
        }
    }
}
