/* Giving each id the number that it had in the module. Compilers count upward, so an id is predicted to take the
 * next free number; an id that was copied is predicted to do as its origin did. The body has only the exceptions,
 * called moves, and how many ids lie between them.
 *
 * Format: The body: Numbering. */

#define MKV_RUNS 4u
#define MKV_SHIFT_BLOCK 8u   /* how many original numbers share a shift */
#define MKV_SHORT_STRIDE 8u  /* up to this, an id keeps its origin's stride; past it, its origin's shifted number */

enum { MKV_AFTER_GAP, MKV_AFTER_OTHER_RUN, MKV_AFTER_LEAP, MKV_AFTER_SHIFTED, MKV_AFTER_ABSOLUTE, MKV_HISTORIES };
enum { MKV_VALUE_GROUP, MKV_LABEL_GROUP, MKV_LOCAL_GROUP, MKV_FUNCTION_GROUP, MKV_OTHER_GROUP, MKV_GROUPS };

typedef struct mkv_numbering {
    mkv_taken_set taken;
    uint32_t runs[MKV_RUNS]; /* the last number given, and where the runs before it stopped */
    uint32_t highest;
    uint32_t history; /* what the last move was */
    uint32_t shift;   /* the last that was learnt */
} mkv_numbering;

/* What an id's origin was given; both are 0 if it has none. */
typedef struct mkv_original {
    uint32_t number, stride;
} mkv_original;

/* Returns the first number from this one up that is not taken, which is mostly this one. */
MKV_INLINE uint32_t mkv_free(const mkv_numbering *n, uint32_t number) {
    return mkv_is_taken(n->taken, number) ? mkv_first_free(n->taken, number) : number;
}

/* Shifts an original number as those near it were shifted. Blocks count from 1, so that 0 is an empty slot. */
MKV_INLINE uint32_t mkv_shifted(const mkv_decoder *d, const mkv_numbering *n, uint32_t number) {
    static const uint32_t nearby[] = {1, 0, 2, 0u - 1}; /* its own block, then by distance */
    for (size_t i = 0; i < sizeof nearby / sizeof *nearby; i++) {
        uint32_t block = number / MKV_SHIFT_BLOCK + nearby[i];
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
    static const uint8_t groups[MKV_CLASSES + 1] = {
        MKV_VALUE_GROUP, MKV_LABEL_GROUP, MKV_FUNCTION_GROUP,                /* Value, Label, Function */
        MKV_OTHER_GROUP, MKV_LOCAL_GROUP, MKV_FUNCTION_GROUP,                /* Global, Local, Parameter */
        MKV_OTHER_GROUP, MKV_OTHER_GROUP, MKV_OTHER_GROUP, MKV_OTHER_GROUP,  /* Integer, Constant, Type, Pointer */
        MKV_OTHER_GROUP, MKV_OTHER_GROUP, MKV_OTHER_GROUP,                   /* Struct, Import, String */
        MKV_VALUE_GROUP, MKV_VALUE_GROUP                                     /* Note, none */
    };
    return groups[d->own.ids[x].class_];
}

MKV_INLINE void mkv_learn_shift(mkv_decoder *d, mkv_numbering *n, mkv_original original, uint32_t number) {
    mkv_shift shift = {original.number / MKV_SHIFT_BLOCK + 1, number - original.number};
    n->shift = shift.shift;
    d->shifts[shift.block % MKV_SHIFTS] = shift;
}

MKV_INLINE void mkv_give(mkv_decoder *d, mkv_numbering *n, uint32_t x, uint32_t number) {
    d->own.changes[x] = number ^ x;
    d->own.strides[x] = number - n->runs[0];
    mkv_set_taken(n->taken, number);
    n->runs[0] = number;
    if (number > n->highest) n->highest = number;
}

MKV_INLINE void mkv_give_predicted(mkv_decoder *d, mkv_numbering *n, uint32_t x) {
    mkv_original original = mkv_original_of(d, x);
    uint32_t step = original.stride + !original.stride; /* at least 1 */
    uint32_t number = original.stride > MKV_SHORT_STRIDE ? mkv_shifted(d, n, original.number)
                                                         : mkv_free(n, n->runs[0] + step);
    if (original.stride) mkv_learn_shift(d, n, original, number);
    mkv_give(d, n, x, number);
}

MKV_INLINE void mkv_give_moved(mkv_decoder *d, mkv_numbering *n, uint32_t x, mkv_symbol move) {
    mkv_original original = mkv_original_of(d, x);
    uint32_t number = move.value;
    uint32_t run = MKV_RUNS - 1; /* the one that it takes up again, or else the oldest, which is dropped */
    switch (move.kind) {
    case MKV_GAP:
        run = move.list / 2u;
        number += mkv_free(n, n->runs[run] + 1);
        n->history = run ? MKV_AFTER_OTHER_RUN : MKV_AFTER_GAP;
        break;
    case MKV_HOLE:
        number = mkv_free_below(n->taken, n->runs[0], number);
        n->history = MKV_AFTER_LEAP;
        break;
    case MKV_JUMP:
        number = n->runs[0] + mkv_signed(number);
        n->history = MKV_AFTER_LEAP;
        break;
    case MKV_SHIFTED:
        number = mkv_shifted(d, n, original.number) + mkv_signed(number);
        n->history = MKV_AFTER_SHIFTED;
        break;
    default: /* MKV_ABSOLUTE */
        n->history = MKV_AFTER_ABSOLUTE;
    }
    /* The runs before that one move back a place, with no branch. */
    n->runs[3] = n->runs[3 - (run >= 3)];
    n->runs[2] = n->runs[2 - (run >= 2)];
    n->runs[1] = n->runs[1 - (run >= 1)];
    if (original.stride && move.kind != MKV_ABSOLUTE) mkv_learn_shift(d, n, original, number);
    mkv_give(d, n, x, number);
}

/* Turns the order of definition into the numbering order: the preamble's ids, those never defined, and then the
 * main part's. The changes, not yet known, lend their room. */
static void mkv_order_ids(mkv_decoder *d) {
    mkv_program *own = &d->own;
    size_t before = d->break_defined;
    size_t count = d->defined - before;
    if (before == own->id_end - MKV_FIRST_ID) return;
    memcpy(own->changes, own->order, before * sizeof(uint32_t));
    memmove(own->order, own->order + before, count * sizeof(uint32_t));
    for (uint32_t x = MKV_FIRST_ID; before + count < own->id_end - MKV_FIRST_ID; x++)
        if (!own->ids[x].at) own->order[count++] = x;
    memcpy(own->order + count, own->changes, before * sizeof(uint32_t));
}

/* Clears only as much as the numbering can look at. */
MKV_INLINE void mkv_start_numbering(mkv_decoder *d, mkv_numbering *n, int has_originals) {
    enum { BLOCKS_NEAR_ZERO = 3 }; /* with no originals, only blocks -1 to 2 are looked for */
    mkv_program *own = &d->own;
    own->changes[0] = 0;
    own->strides[0] = 0;
    if (d->frame.follow_own) { /* an origin may not have its number yet */
        for (size_t x = 0; x < own->id_end; x++) {
            own->changes[x] = (uint32_t)x;
            own->strides[x] = 0;
        }
    }
    memset(n->taken.words, 0, ((size_t)n->taken.mask + 1) * sizeof(uint64_t));
    memset(d->shifts, 0, has_originals ? sizeof d->shifts : BLOCKS_NEAR_ZERO * sizeof(mkv_shift));
    d->shifts[MKV_SHIFTS - 1].block = 0;
}

MKV_OUTLINE int mkv_read_numbers(mkv_decoder *d) {
    mkv_program *own = &d->own;
    mkv_numbering n = {{own->taken, mkv_taken_words(own->id_end) - 1}, {0, 0, 0, 0}, 0, MKV_AFTER_GAP, 0};
    const uint32_t *next = own->order;
    const uint32_t *end = next + (own->id_end - MKV_FIRST_ID);
    uint32_t group = MKV_VALUE_GROUP; /* of the last id */
    uint32_t run_tables = MKV_NUMBER_RUN;
    if (d->has_base) run_tables += (uint32_t)MKV_HISTORIES * MKV_GROUPS;
    int has_originals = d->has_base || d->frame.follow_own;
    mkv_order_ids(d);
    mkv_start_numbering(d, &n, has_originals);
    for (;;) {
        /* One more than the ids that are as predicted, or 0 if all the rest are. */
        uint32_t run = mkv_next_number(d, run_tables + n.history * MKV_GROUPS + group);
        MKV_REQUIRE(run <= (size_t)(end - next));
        const uint32_t *stop = run ? next + (run - 1) : end;
        if (has_originals) for (; next < stop; next++) mkv_give_predicted(d, &n, *next);
        else for (; next < stop; next++) mkv_give(d, &n, *next, mkv_free(&n, n.runs[0] + 1));
        if (!run) break;
        if (run > 1) group = mkv_group(d, next[-1]);

        mkv_symbol move;
        do {
            MKV_REQUIRE(next < end);
            uint32_t x = *next++;
            uint32_t own_group = mkv_group(d, x);
            uint32_t context = (n.history * MKV_GROUPS + group) * MKV_GROUPS + own_group;
            move = mkv_next_symbol(d, MKV_MOVES, MKV_NUMBER_MOVE + context);
            mkv_give_moved(d, &n, x, move);
            group = own_group;
        } while (move.list % 2); /* an odd list says that the next id moves too */
    }
    d->bound = n.highest + 1 + mkv_signed(mkv_next_number(d, MKV_BOUND_EXCESS));
    return 1;
}
