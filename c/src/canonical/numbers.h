/* Giving the numbers. Each id is predicted to take its number from one source, and the body has only the exceptions.
 * The tools number types, names and results apart, but those have ranges of their own, so one pass in order of
 * definition meets the same collisions. Only the rest has to wait, since it fills the gaps between the types.
 *
 * Format: Taken numbers; Giving numbers. */

enum { MKV_FROM_HASH, MKV_FROM_CLUE, MKV_FROM_REST, MKV_FROM_NAME, MKV_FROM_NEAR, MKV_FROM_BITS, MKV_FROM_LEAP };

enum { /* the places; those from the third on have habits */
    MKV_AT_TYPE, MKV_AT_RESULT, MKV_AT_FUNCTION, MKV_AT_PARAMETER, MKV_AT_LOCAL, MKV_AT_GLOBAL, MKV_AT_OTHER, MKV_PLACES
};

enum { MKV_SOURCE_BITS = 3, MKV_TYPE_BITS = 12, MKV_NUMBER_BITS = 15, MKV_CANONICAL_REACH = 64 /* words */ };
enum { MKV_RUN_ORDER = 3, MKV_NEAR_ORDER = 1, MKV_LEAP_ORDER = 2, MKV_REST_RUN_ORDER = 1, MKV_REST_ORDER = 2 };

/* With no free number within reach, the range has most likely filled up and overflowed. */
MKV_ONE_COPY MKV_INLINE uint32_t mkv_free_from(const mkv_view *v, uint32_t number) {
    uint64_t from = UINT64_MAX << number % 64;
    for (uint32_t word = number / 64; word < mkv_min(number / 64 + MKV_CANONICAL_REACH, MKV_CANONICAL_TAKEN); word++) {
        uint64_t open = ~v->taken[word] & from;
        if (open) return 64 * word + mkv_lowest_bit(open);
        from = UINT64_MAX;
    }
    return v->highest + 1;
}

MKV_ONE_COPY MKV_INLINE void mkv_take_number(mkv_view *v, mkv_facts *id, uint32_t number) {
    id->number = number;
    if (number / 64 < MKV_CANONICAL_TAKEN) v->taken[number / 64] |= (uint64_t)1 << number % 64;
    if (number > v->highest) v->highest = number;
}

MKV_ONE_COPY static int mkv_take_clue(mkv_clues *left, int kind, uint32_t *clue) {
    MKV_REQUIRE(left->counts[kind]);
    left->counts[kind]--;
    *clue = *left->lists[kind]++;
    return 1;
}

/* What the pass over the ids keeps. */
typedef struct mkv_walk {
    mkv_clues left;
    const mkv_mark *mark;
    uint32_t old_tool, in_function, function_id, last_leap;
    uint32_t rest_count, main_rest; /* how many ids wait, and how many of them are of the main part */
    uint8_t habits[MKV_PLACES];
} mkv_walk;

/* Returns the first mark at or after an address. It is mostly one or two on, which takes no branch to find. */
MKV_INLINE const mkv_mark *mkv_mark_at(const mkv_mark *mark, uint32_t at) {
    if (MKV_FOR_SPEED) mark += (mark[0].at < at) + (mark[1].at < at);
    while (MKV_RARELY(mark->at < at)) mark++;
    return mark;
}

/* Gives an id's place and its home. */
MKV_INLINE int mkv_find_home(mkv_view *v, mkv_walk *w, mkv_facts *id, uint32_t *place, uint32_t *home) {
    uint32_t header = v->words[id->at];
    uint32_t opcode = header >> 16 ? header & 0xFFFF : 0;
    if (opcode == MKV_OP_FUNCTION) {
        w->in_function = 1;
        MKV_REQUIRE(mkv_take_clue(&w->left, MKV_OLD_IDS, &w->function_id));
    } else if (opcode == MKV_OP_TYPE_ARRAY) {
        uint32_t words[MKV_HASHED_WORDS];
        mkv_first_words(v, id->at, words);
        mkv_facts *length = mkv_facts_of(v, words[3]);
        MKV_REQUIRE(length->has_old_id || mkv_take_clue(&w->left, MKV_OLD_IDS, &length->old_id));
        length->has_old_id = 1;
    }
    if (w->in_function && id->at && id->at < v->main_end) {
        w->mark = mkv_mark_at(w->mark, id->at);
        *home = MKV_FIRST_RESULT + mkv_window_hash(w->mark, w->function_id, w->old_tool) % MKV_RESULT_HOMES;
        *place = opcode == MKV_OP_FUNCTION             ? MKV_AT_FUNCTION
                 : opcode == MKV_OP_FUNCTION_PARAMETER ? MKV_AT_PARAMETER
                 : opcode == MKV_OP_VARIABLE           ? MKV_AT_LOCAL
                                                       : MKV_AT_RESULT;
    } else {
        uint32_t hash;
        *place = mkv_type_hash(v, id->at, &hash) ? MKV_AT_TYPE : opcode == MKV_OP_VARIABLE ? MKV_AT_GLOBAL : MKV_AT_OTHER;
        *home = MKV_FIRST_TYPE + hash % MKV_TYPE_HOMES;
        id->hash = hash;
    }
    return 1;
}

/* Gives an id its number from its predicted source, or for an exception from the one that the body names. */
MKV_INLINE int mkv_number_id(mkv_view *v, mkv_walk *w, mkv_bits *bits, uint32_t x, int is_exception) {
    mkv_facts *id = &v->facts[x];
    uint32_t place, home;
    MKV_REQUIRE(mkv_find_home(v, w, id, &place, &home));
    uint32_t predicted = id->named && place != MKV_AT_TYPE ? (uint32_t)MKV_FROM_NAME : w->habits[place];
    uint32_t source = predicted;
    if (MKV_RARELY(is_exception)) {
        source = mkv_read(bits, MKV_SOURCE_BITS);
        if (place >= MKV_AT_FUNCTION && source <= MKV_FROM_REST) w->habits[place] = (uint8_t)source;
    }
    if ((source == MKV_FROM_NEAR ? predicted : source) == MKV_FROM_NAME) home = MKV_FIRST_NAMED + id->slot;
    uint32_t number = mkv_free_from(v, home);
    if (source == MKV_FROM_REST) {
        v->rest[w->rest_count++] = x;
        w->main_rest += id->at && id->at < v->main_end;
        return 1;
    }
    if (source == MKV_FROM_CLUE) {
        MKV_REQUIRE(mkv_take_clue(&w->left, MKV_STRIPPED, &number));
    } else if (source == MKV_FROM_NEAR) {
        MKV_REQUIRE(mkv_add_signed(bits, MKV_NEAR_ORDER, &number));
    } else if (source == MKV_FROM_BITS) {
        number = mkv_read(bits, place == MKV_AT_TYPE ? MKV_TYPE_BITS : MKV_NUMBER_BITS);
    } else if (source > MKV_FROM_BITS) {
        MKV_REQUIRE(source == MKV_FROM_LEAP && mkv_add_signed(bits, MKV_LEAP_ORDER, &w->last_leap));
        number = w->last_leap;
    }
    mkv_take_number(v, id, number);
    return 1;
}

/* A run is one more than the ids before the next exception, or 0 if there is none. Passes one id of it. */
MKV_INLINE int mkv_pass_id(mkv_bits *bits, uint32_t order, uint32_t *run) {
    if (MKV_RARELY(*run == 1)) return mkv_read_wide(bits, order, run);
    *run -= *run != 0;
    return 1;
}

/* Numbers ids from the i-th on for as long as they are plain results in a function with their predicted numbers, as
 * most are, and returns how many. It does just what mkv_number_id would, with less to ask. */
MKV_OUTLINE uint32_t mkv_number_results(mkv_view *v, mkv_walk *w, uint32_t first, uint32_t end) {
    const uint32_t function_id = w->function_id;
    const uint32_t main_end = v->main_end;
    const mkv_mark *mark = w->mark;
    uint64_t *taken = v->taken;
    uint32_t highest = v->highest;
    uint32_t i = first;
    for (; i < end; i++) {
        mkv_facts *id = &v->facts[v->order[i]];
        if (id->at - 1 >= main_end - 1 || id->named) break; /* an address of 0 wraps, and so stops it too */
        uint32_t opcode = v->words[id->at] & 0xFFFF;
        int is_function_or_parameter = opcode - MKV_OP_FUNCTION < 2;
        if (is_function_or_parameter || opcode == MKV_OP_VARIABLE || opcode == MKV_OP_TYPE_ARRAY) break;
        mark = mkv_mark_at(mark, id->at);
        uint32_t number = MKV_FIRST_RESULT + mkv_window_hash(mark, function_id, w->old_tool) % MKV_RESULT_HOMES;
        uint64_t open = ~taken[number / 64] >> number % 64;
        if (!open) break;
        number += mkv_lowest_bit(open);
        taken[number / 64] |= (uint64_t)1 << number % 64;
        highest = number > highest ? number : highest;
        id->number = number;
    }
    w->mark = mark;
    v->highest = highest;
    return i - first;
}

/* Numbers the ids that have waited. Each is predicted to have the first free number above the one before. */
static int mkv_number_rest(mkv_view *v, const mkv_walk *w, mkv_bits *bits) {
    uint32_t number = 0;
    uint32_t run;
    MKV_REQUIRE(mkv_read_wide(bits, MKV_REST_RUN_ORDER, &run));
    for (uint32_t i = 0; i < w->rest_count; i++) { /* those of the main part come last */
        number = mkv_free_from(v, number + 1);
        MKV_REQUIRE(run != 1 || mkv_add_signed(bits, MKV_REST_ORDER, &number));
        MKV_REQUIRE(mkv_pass_id(bits, MKV_REST_RUN_ORDER, &run));
        mkv_take_number(v, &v->facts[v->rest[(i + w->main_rest) % w->rest_count]], number);
    }
    return !run;
}

/* Reads all that follows the clues. It leaves each id's number in its facts. */
MKV_OUTLINE int mkv_read_canonical(mkv_view *v, mkv_bits *bits, const mkv_clues *clues, uint32_t *bound) {
    uint8_t habit = clues->counts[MKV_STRIPPED] ? MKV_FROM_CLUE : MKV_FROM_HASH;
    uint8_t of_globals = clues->counts[MKV_STRIPPED] ? MKV_FROM_CLUE : MKV_FROM_REST;
    uint32_t old_tool = mkv_read(bits, 1);
    mkv_walk w = {*clues, v->marks + 1, old_tool, 0, 0, 0, 0, 0,
                  {MKV_FROM_HASH, MKV_FROM_HASH, habit, habit, habit, of_globals, MKV_FROM_REST}};
    mkv_mark_instructions(v, old_tool);
    memset(v->taken, 0, MKV_CANONICAL_TAKEN * sizeof(uint64_t));
    v->highest = 0;

    uint32_t run;
    MKV_REQUIRE(mkv_read_wide(bits, MKV_RUN_ORDER, &run));
    for (uint32_t i = 0; i < v->id_count; i++) {
        if (MKV_FOR_SPEED && w.in_function) {
            uint32_t done = mkv_number_results(v, &w, i, i + mkv_min(run - 1, v->id_count - i));
            run -= run ? done : 0;
            i += done;
            if (i == v->id_count) break;
        }
        MKV_REQUIRE(mkv_number_id(v, &w, bits, v->order[i], run == 1));
        MKV_REQUIRE(mkv_pass_id(bits, MKV_RUN_ORDER, &run));
    }
    MKV_REQUIRE(!run && !w.left.counts[MKV_OLD_IDS] && !w.left.counts[MKV_STRIPPED] && mkv_number_rest(v, &w, bits));
    *bound = v->highest + 1;
    return mkv_add_signed(bits, 0, bound);
}
