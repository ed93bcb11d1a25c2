/* Finding the ids that a function, or an array's length, had before remapping. They went into the hashes and are gone,
 * but they were small, so trying one after another soon meets the one that gives the numbers in the module. A wrong
 * answer costs misses, and never exactness. */

enum {
    MKE_OLD_IDS = 1 << 15, /* above any number that the tools give, so that a module may have been remapped twice */
    MKE_NEAR_REACH = 32,   /* the farthest that a number is said by its difference from the prediction */

    /* The whole search of a module may try so many old ids. That keeps it linear where no function's can be found. */
    MKE_FIRST_TRIES = 1 << 16,
    MKE_TRIES_PER_ID = 256,
    MKE_MOST_TRIED_IDS = 1 << 22,

    MKE_PROBES = 3,           /* results that each old id is tried on. An edit may have spoilt the first */
    MKE_WITNESSES = 12,       /* results that have to bear out one that passes */
    MKE_SECOND_LOOK = 1 << 13 /* how many more are tried after one that only some witnesses bear out */
};

/* Returns the lowest old id that gives an array its number, or else the fallback. */
static uint32_t mke_find_length(mke_planner *p, uint32_t element, uint32_t number, uint32_t fallback) {
    for (uint32_t old_id = 1; old_id <= MKV_TYPE_HOMES && p->tries; old_id++) {
        uint32_t home = MKV_FIRST_TYPE + (501 + element * old_id) % MKV_TYPE_HOMES;
        p->tries--;
        if (number - home < MKE_NEAR_REACH && mkv_free_from(&p->named.view, home) == number) return old_id;
    }
    return fallback;
}

/* A witness is a result in a function. Its hash is slope * the function's old id + offset. */
typedef struct mke_witness {
    uint32_t slope, offset, number;
} mke_witness;

MKV_INLINE uint32_t mke_bears_out(const mke_witness *w, uint32_t old_id) {
    return w->number - MKV_FIRST_RESULT - (w->slope * old_id + w->offset) % MKV_RESULT_HOMES < MKE_DRIFT;
}

static uint32_t mke_opcode_of(const mkv_view *v, const mkv_facts *id) { return v->words[id->at] >> 16 ? v->words[id->at] & 0xFFFF : 0; }

/* Lists the first results, from the first-th id to its function's end, whose numbers could be hashes of their windows. */
static uint32_t mke_list_witnesses(const mke_planner *p, uint32_t first, mke_witness *all) {
    const mkv_view *v = &p->named.view;
    const mkv_mark *mark = p->walk.mark;
    uint32_t count = 0;
    for (uint32_t i = first; i < v->id_count && count < MKE_WITNESSES; i++) {
        const mkv_facts *id = &v->facts[v->order[i]];
        if (i > first && mke_opcode_of(v, id) == MKV_OP_FUNCTION) break;
        if (id->number - MKV_FIRST_RESULT >= MKV_RESULT_HOMES + MKE_DRIFT) continue;
        mark = mkv_mark_at(mark, id->at);
        all[count].offset = mkv_window_hash(mark, 0, p->walk.old_tool);
        all[count].slope = mkv_window_hash(mark, 1, p->walk.old_tool) - all[count].offset;
        all[count++].number = id->number;
    }
    return count;
}

/* Tries the old ids outward from the one before, as functions are mostly numbered in order. Hashes wrap, so a wrong one
 * can fit half of the witnesses. Short of all, the search goes on for a while. */
MKV_OUTLINE uint32_t mke_find_function(mke_planner *p, uint32_t first, uint32_t previous) {
    mke_witness all[MKE_WITNESSES];
    const uint32_t count = mke_list_witnesses(p, first, all);
    if (!count) return previous;
    for (uint32_t i = count; i < MKE_PROBES; i++) all[i] = all[0];
    uint32_t best = previous;
    uint32_t most = mkv_min((count + 1) / 2, MKE_PROBES) - 1;
    uint32_t tries = p->tries;
    for (uint32_t step = 0, last = 2 * MKE_OLD_IDS; step < last && tries && most < count; step++) {
        uint32_t old_id = step % 2 ? previous - step / 2 - 1 : previous + step / 2;
        if (old_id >= MKE_OLD_IDS) continue;
        tries--;
        if (!(mke_bears_out(&all[0], old_id) | mke_bears_out(&all[1], old_id) | mke_bears_out(&all[2], old_id))) continue;
        uint32_t borne_out = 0;
        for (uint32_t i = 0; i < count; i++) borne_out += mke_bears_out(&all[i], old_id);
        if (borne_out <= most) continue;
        best = old_id;
        most = borne_out;
        last = mkv_min(last, step + MKE_SECOND_LOOK);
    }
    p->tries = tries;
    return best;
}

/* Finds the old id that the i-th id's instruction needs before it can be hashed, if any, and offers it to the walk. */
MKV_INLINE void mke_offer_old_id(mke_planner *p, uint32_t i) {
    const mkv_view *v = &p->named.view;
    const mkv_facts *id = &v->facts[v->order[i]];
    const uint32_t opcode = mke_opcode_of(v, id);
    if (opcode != MKV_OP_FUNCTION && opcode != MKV_OP_TYPE_ARRAY) return;
    uint32_t *clue = p->clues[MKV_OLD_IDS] + p->clue_counts[MKV_OLD_IDS];
    uint32_t previous = p->clue_counts[MKV_OLD_IDS] ? clue[-1] : 0;
    if (opcode == MKV_OP_FUNCTION) {
        *clue = mke_find_function(p, i, previous);
    } else {
        uint32_t words[MKV_HASHED_WORDS];
        mkv_first_words(v, id->at, words);
        if (mkv_facts_of(v, words[3])->has_old_id) return;
        *clue = mke_find_length(p, mkv_facts_of(v, words[2])->hash, id->number, previous);
    }
    p->clue_counts[MKV_OLD_IDS]++;
    p->walk.left.lists[MKV_OLD_IDS] = clue;
    p->walk.left.counts[MKV_OLD_IDS] = 1;
}
