/* Choosing the clues and the exceptions that give a program its numbers, by the walk that the decoder makes.
 *
 * Format: Clues; Giving numbers. */

enum { MKE_REST_REACH = 64 }; /* a number this close above the last of the rest is one of them, in whatever range it lies */

/* Writes an Exp-Golomb code. */
static void mke_put_wide(mke_output *out, uint32_t value, uint32_t order) {
    uint64_t code = (uint64_t)value + (1u << order);
    mke_write(out, 0, mkv_len(code) - order - 1);
    mke_write(out, code, mkv_len(code));
}

MKV_INLINE int mke_is_of_name(uint32_t number) { return number >= MKV_FIRST_NAMED && number < MKV_FIRST_RESULT; }

/* The id that is being numbered, with what predicts its number. */
typedef struct mke_subject {
    mkv_facts *id;
    uint32_t place, home, predicted;
} mke_subject;

/* Returns the number that the tools would give by name, or else by hash. */
MKV_INLINE uint32_t mke_hashed(const mkv_view *v, const mke_subject *s, uint32_t source) {
    return mkv_free_from(v, source == MKV_FROM_NAME ? MKV_FIRST_NAMED + (uint32_t)s->id->slot : s->home);
}

static uint32_t mke_spelt_bits(const mke_subject *s) { return s->place == MKV_AT_TYPE ? MKV_TYPE_BITS : MKV_NUMBER_BITS; }

/* Returns the predicted source if it gives the id its number, and otherwise the cheapest that does. */
MKV_INLINE uint32_t mke_choose_source(const mke_planner *p, const mke_subject *s, int is_stripped) {
    const mkv_view *v = &p->named.view;
    const uint32_t number = s->id->number;
    const int is_rest = number - p->last_rest < MKE_REST_REACH || (number < MKV_FIRST_NAMED && s->place >= MKV_AT_GLOBAL);
    if (s->predicted == MKV_FROM_CLUE   ? mke_is_of_name(number)
        : s->predicted == MKV_FROM_REST ? is_rest
                                        : mke_hashed(v, s, s->predicted) == number)
        return s->predicted;
    if (mke_hashed(v, s, MKV_FROM_HASH) == number) return MKV_FROM_HASH;
    if (mke_hashed(v, s, MKV_FROM_NAME) == number) return MKV_FROM_NAME;
    if (mke_zigzag(number - mke_hashed(v, s, s->predicted)) < 2 * MKE_NEAR_REACH) return MKV_FROM_NEAR;
    if (is_rest) return MKV_FROM_REST;
    if (is_stripped && mke_is_of_name(number)) return MKV_FROM_CLUE;
    if (number >> mke_spelt_bits(s) || number >= MKV_FIRST_RESULT + MKV_RESULT_HOMES) return MKV_FROM_LEAP;
    return mke_zigzag(number - p->walk.last_leap) < 2 * MKE_NEAR_REACH ? MKV_FROM_LEAP : MKV_FROM_BITS;
}

/* Writes what a source needs to come to the id's number. */
MKV_INLINE void mke_give_number(mke_planner *p, const mke_subject *s, uint32_t source) {
    mkv_view *v = &p->named.view;
    const uint32_t number = s->id->number;
    if (source == MKV_FROM_REST) {
        v->rest[p->walk.rest_count++] = (uint32_t)(s->id - v->facts);
        p->last_rest = number;
        return;
    }
    if (source == MKV_FROM_CLUE) {
        p->clues[MKV_STRIPPED][p->clue_counts[MKV_STRIPPED]++] = number;
    } else if (source == MKV_FROM_NEAR) {
        mke_put_wide(&p->exceptions, mke_zigzag(number - mke_hashed(v, s, s->predicted)), MKV_NEAR_ORDER);
    } else if (source == MKV_FROM_BITS) {
        mke_write(&p->exceptions, number, mke_spelt_bits(s));
    } else if (source == MKV_FROM_LEAP) {
        mke_put_wide(&p->exceptions, mke_zigzag(number - p->walk.last_leap), MKV_LEAP_ORDER);
        p->walk.last_leap = number;
    }
    mkv_take_number(v, s->id, number);
}

/* `is_stripped` says whether some numbers come from names that are gone. */
static void mke_start_walk(mke_planner *p, uint32_t old_tool, int is_stripped) {
    mkv_view *v = &p->named.view;
    for (mkv_facts *id = v->facts; id < v->facts + v->id_end; id++) {
        id->hash = MKV_UNHASHED;
        id->old_id = 0;
        id->has_old_id = 0;
    }
    mkv_mark_instructions(v, old_tool);
    memset(v->taken, 0, MKV_CANONICAL_TAKEN * sizeof(uint64_t));
    v->highest = 0;

    memset(&p->walk, 0, sizeof p->walk);
    p->walk.mark = v->marks + 1;
    p->walk.old_tool = old_tool;
    p->walk.habits[MKV_AT_GLOBAL] = p->walk.habits[MKV_AT_OTHER] = MKV_FROM_REST;
    for (int place = MKV_AT_FUNCTION; is_stripped && place <= MKV_AT_GLOBAL; place++) p->walk.habits[place] = MKV_FROM_CLUE;

    memset(p->clue_counts, 0, sizeof p->clue_counts);
    p->last_rest = 0;
    p->tries = MKE_FIRST_TRIES + MKE_TRIES_PER_ID * mkv_min(v->id_end, MKE_MOST_TRIED_IDS);
    mke_empty(&p->exceptions);
}

MKV_OUTLINE void mke_plan_ids(mke_planner *p, uint32_t old_tool, int is_stripped) {
    mkv_view *v = &p->named.view;
    mke_start_walk(p, old_tool, is_stripped);
    for (uint32_t i = 0, run = 1; i < v->id_count; i++, run++) {
        mke_subject s = {&v->facts[v->order[i]], 0, 0, 0};
        mke_offer_old_id(p, i);
        mkv_find_home(v, &p->walk, s.id, &s.place, &s.home);
        s.predicted = s.id->named && s.place != MKV_AT_TYPE ? (uint32_t)MKV_FROM_NAME : p->walk.habits[s.place];
        uint32_t source = mke_choose_source(p, &s, is_stripped);
        if (source != s.predicted) {
            mke_put_wide(&p->exceptions, run, MKV_RUN_ORDER);
            mke_write(&p->exceptions, source, MKV_SOURCE_BITS);
            if (s.place >= MKV_AT_FUNCTION && source <= MKV_FROM_REST) p->walk.habits[s.place] = (uint8_t)source;
            run = 0;
        }
        /* The tools differ for a function's own id, and where there are lines. */
        if (source > MKV_FROM_NAME && s.home >= MKV_FIRST_RESULT && (s.place == MKV_AT_FUNCTION || p->has_lines)) p->tools_differ = 1;
        mke_give_number(p, &s, source);
    }
    mke_put_wide(&p->exceptions, 0, MKV_RUN_ORDER);
}

static void mke_plan_rest(mke_planner *p) {
    mkv_view *v = &p->named.view;
    for (uint32_t i = 0, run = 1, last = 0; i < p->walk.rest_count; i++, run++) {
        mkv_facts *id = &v->facts[v->rest[i]];
        uint32_t predicted = mkv_free_from(v, last + 1);
        if (id->number != predicted) {
            mke_put_wide(&p->exceptions, run, MKV_REST_RUN_ORDER);
            mke_put_wide(&p->exceptions, mke_zigzag(id->number - predicted), MKV_REST_ORDER);
            run = 0;
        }
        last = id->number;
        mkv_take_number(v, id, last);
    }
    mke_put_wide(&p->exceptions, 0, MKV_REST_RUN_ORDER);
}

static void mke_put_clues(const mke_planner *p, mke_output *out) {
    mke_put_wide(out, p->clue_counts[MKV_OLD_IDS], MKV_CLUE_COUNT_ORDER);
    for (uint32_t i = 0, previous = 0; i < p->clue_counts[MKV_OLD_IDS]; previous = p->clues[MKV_OLD_IDS][i++])
        mke_put_wide(out, mke_zigzag(p->clues[MKV_OLD_IDS][i] - previous), MKV_OLD_ID_ORDER);
    mke_put_wide(out, p->clue_counts[MKV_STRIPPED], MKV_CLUE_COUNT_ORDER);
    for (uint32_t i = 0; i < p->clue_counts[MKV_STRIPPED]; i++) {
        uint32_t slot = p->clues[MKV_STRIPPED][i] - MKV_FIRST_NAMED;
        if (slot < MKV_SHORT_STRIPPED) mke_write(out, slot, MKV_STRIPPED_BITS);
        else mke_write(out, slot + MKV_SHORT_STRIPPED, MKV_STRIPPED_BITS + 1);
    }
}

/* Returns the whole numbering, as one of the tools would have it. */
static const mke_output *mke_plan(mke_planner *p, uint32_t old_tool, int is_stripped, uint32_t bound) {
    mke_output *plan = &p->plans[old_tool];
    mke_plan_ids(p, old_tool, is_stripped);
    if (is_stripped && !p->clue_counts[MKV_STRIPPED]) mke_plan_ids(p, old_tool, 0); /* the guess was wrong */
    mke_plan_rest(p);
    mke_put_wide(&p->exceptions, mke_zigzag(bound - p->named.view.highest - 1), 0);
    mke_put_clues(p, plan);
    mke_write(plan, old_tool, 1);
    mke_append(plan, &p->exceptions);
    return plan;
}

/* Estimates the bits that the definitions' moves take. That is always less than a full output. */
static uint64_t mke_cost_of_moves(const mke_encoder *e) {
    enum { MOVE_COST = 6 };
    uint64_t cost = 0;
    for (uint32_t i = 0; i < e->definition_count; i++) {
        mkv_step move = e->definitions[i].step & ~MKE_KEPT;
        cost += move ? MOVE_COST + mkv_len(mke_zigzag((uint32_t)move)) : 0;
    }
    return cost;
}

/* Returns the canonical numbering and takes the definitions' moves away, if it beats them. Otherwise it returns NULL. */
static const mke_output *mke_try_canonical(mke_encoder *e, mke_planner *p) {
    const mkv_view *v = &p->named.view;
    if (!mke_make_view(e, p)) return NULL;
    int is_stripped = 0; /* a guess */
    for (uint32_t i = 0; i < v->id_count && !is_stripped; i++)
        is_stripped = mke_is_of_name(v->facts[v->order[i]].number) && !v->facts[v->order[i]].slot;

    p->tools_differ = 0;
    const mke_output *best = mke_plan(p, 0, is_stripped, e->header[MKV_BOUND_WORD]);
    if (p->tools_differ) {
        const mke_output *other = mke_plan(p, 1, is_stripped, e->header[MKV_BOUND_WORD]);
        if (mke_bit_count(other) < mke_bit_count(best)) best = other;
    }
    if (mke_bit_count(best) >= mke_cost_of_moves(e)) return NULL;
    for (uint32_t i = 0; i < e->definition_count; i++) e->definitions[i].step &= MKE_KEPT;
    return best;
}
