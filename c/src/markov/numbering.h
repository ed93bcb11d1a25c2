typedef struct mkv_numbering {
    uint64_t *taken;
    uint32_t taken_mask, runs[4], highest, history, shift;
} mkv_numbering;

typedef struct mkv_original {
    uint32_t number, stride;
} mkv_original;

MKV_INLINE int mkv_is_taken(const mkv_numbering *n, uint32_t number) {
    return n->taken[number / 64 & n->taken_mask] >> number % 64 & 1;
}

MKV_INLINE uint32_t mkv_free(const mkv_numbering *n, uint32_t number) {
    uint32_t passed = 0;
    if (!mkv_is_taken(n, number)) return number;
    while (passed < 256) {
        uint32_t at = number + passed;
        uint64_t free_ones = ~n->taken[at / 64 & n->taken_mask] >> at % 64;
        if (free_ones) return number + mkv_min(passed + mkv_lowest_bit(free_ones), 256);
        passed += 64 - at % 64;
    }
    return number + 256;
}

static uint32_t mkv_hole(const mkv_numbering *n, uint32_t skip) {
    uint32_t down = 1;
    while (down < 256 && (mkv_is_taken(n, n->runs[0] - down) || skip--)) down++;
    return n->runs[0] - down;
}

MKV_INLINE uint32_t mkv_shifted(const mkv_decoder *d, const mkv_numbering *n, uint32_t number) {
    static const uint32_t nearby[] = {1, 0, 2, 0xFFFFFFFFu};
    for (int i = 0; i < 4; i++) {
        uint32_t block = number / 8 + nearby[i];
        if (block && d->shifts[block % MKV_SHIFTS].block == block) return number + d->shifts[block % MKV_SHIFTS].shift;
    }
    return number + n->shift;
}

MKV_INLINE mkv_original mkv_original_of(const mkv_decoder *d, uint32_t x) {
    uint32_t origin = d->own.ids[x].origin & ~MKV_IN_BASE;
    const mkv_program *source = d->own.ids[x].origin & MKV_IN_BASE ? &d->base : &d->own;
    mkv_original original = {source->changes[origin] ^ origin, source->strides[origin]};
    return original;
}

MKV_INLINE uint32_t mkv_group(const mkv_decoder *d, uint32_t x) {
    static const uint8_t groups[MKV_CLASSES + 1] = {0, 1, 3, 4, 2, 3, 4, 4, 4, 4, 4, 4, 4, 0, 0};
    return groups[d->own.ids[x].class_];
}

MKV_INLINE void mkv_learn_shift(mkv_decoder *d, mkv_numbering *n, mkv_original original, uint32_t number) {
    mkv_shift shift = {original.number / 8 + 1, number - original.number};
    n->shift = shift.shift;
    d->shifts[shift.block % MKV_SHIFTS] = shift;
}

MKV_INLINE void mkv_give(mkv_decoder *d, mkv_numbering *n, uint32_t x, uint32_t number) {
    d->own.changes[x] = number ^ x;
    d->own.strides[x] = number - n->runs[0];
    n->taken[number / 64 & n->taken_mask] |= (uint64_t)1 << number % 64;
    n->runs[0] = number;
    if (number > n->highest) n->highest = number;
}

MKV_INLINE void mkv_give_predicted(mkv_decoder *d, mkv_numbering *n, uint32_t x) {
    mkv_original original = mkv_original_of(d, x);
    uint32_t number = original.stride > 8 ? mkv_shifted(d, n, original.number)
                                          : mkv_free(n, n->runs[0] + original.stride + !original.stride);
    if (original.stride) mkv_learn_shift(d, n, original, number);
    mkv_give(d, n, x, number);
}

MKV_INLINE void mkv_give_moved(mkv_decoder *d, mkv_numbering *n, uint32_t x, mkv_symbol move) {
    mkv_original original = mkv_original_of(d, x);
    uint32_t number = move.value, j = 3;
    switch (move.kind) {
    case MKV_GAP:
        j = move.list / 2u;
        number += mkv_free(n, n->runs[j] + 1), n->history = mkv_min(j, 1);
        break;
    case MKV_HOLE: number = mkv_hole(n, number), n->history = 2; break;
    case MKV_JUMP: number = n->runs[0] + mkv_signed(number), n->history = 2; break;
    case MKV_SHIFTED: number = mkv_shifted(d, n, original.number) + mkv_signed(number), n->history = 3; break;
    default: n->history = 4;
    }
    n->runs[3] = n->runs[3 - (j >= 3)];
    n->runs[2] = n->runs[2 - (j >= 2)];
    n->runs[1] = n->runs[1 - (j >= 1)];
    if (original.stride && move.kind != MKV_ABSOLUTE) mkv_learn_shift(d, n, original, number);
    mkv_give(d, n, x, number);
}

/* Turns the order of definition into the numbering order. The changes, not yet known, lend their room. */
static void mkv_order_ids(mkv_decoder *d) {
    mkv_program *own = &d->own;
    size_t before = d->break_defined, count = d->defined - before;
    if (before == own->id_end - MKV_FIRST_ID) return;
    memcpy(own->changes, own->order, before * sizeof(uint32_t));
    memmove(own->order, own->order + before, count * sizeof(uint32_t));
    for (uint32_t x = MKV_FIRST_ID; before + count < own->id_end - MKV_FIRST_ID; x++)
        if (!own->ids[x].at) own->order[count++] = x;
    memcpy(own->order + count, own->changes, before * sizeof(uint32_t));
}

MKV_OUTLINE int mkv_read_numbers(mkv_decoder *d) {
    mkv_program *own = &d->own;
    mkv_numbering n = {own->taken, mkv_taken_words(own->id_end) - 1, {0, 0, 0, 0}, 0, 0, 0};
    const uint32_t *next = own->order, *end = next + (own->id_end - MKV_FIRST_ID);
    uint32_t group = 0, run_tables = MKV_NUMBER_RUN + (d->has_base ? 25u : 0u);
    int has_originals = d->has_base || d->frame.follow_own;
    mkv_order_ids(d);
    own->changes[0] = own->strides[0] = 0;
    if (d->frame.follow_own) /* an origin may not have its number yet */
        for (size_t x = 0; x < own->id_end; x++) own->changes[x] = (uint32_t)x, own->strides[x] = 0;
    memset(n.taken, 0, ((size_t)n.taken_mask + 1) * sizeof(uint64_t));
    memset(d->shifts, 0, has_originals ? sizeof d->shifts : 3 * sizeof(mkv_shift));
    d->shifts[MKV_SHIFTS - 1].block = 0; /* with no originals, only blocks -1 to 2 are looked for */
    for (;;) {
        uint32_t run = mkv_next_number(d, run_tables + 5 * n.history + group);
        MKV_REQUIRE(run <= (size_t)(end - next));
        const uint32_t *stop = run ? next + (run - 1) : end;
        if (has_originals) for (; next < stop; next++) mkv_give_predicted(d, &n, *next);
        else for (; next < stop; next++) mkv_give(d, &n, *next, mkv_free(&n, n.runs[0] + 1));
        if (!run) break;
        if (run > 1) group = mkv_group(d, next[-1]);
        mkv_symbol move;
        do {
            MKV_REQUIRE(next < end);
            uint32_t x = *next++, own_group = mkv_group(d, x);
            move = mkv_next_symbol(d, MKV_MOVES, MKV_NUMBER_MOVE + 25 * n.history + 5 * group + own_group);
            mkv_give_moved(d, &n, x, move);
            group = own_group;
        } while (move.list % 2);
    }
    d->bound = n.highest + 1 + mkv_signed(mkv_next_number(d, MKV_BOUND_EXCESS));
    return 1;
}
