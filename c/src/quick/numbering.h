/* Naming and numbering the definitions. One pass finds them and the strings. They are counted by class, which gives
 * the start registers, and each then becomes a plain step for its name. Its move says where its number lies from those
 * before: nearly always at the next free one.
 *
 * Format: Names; Numbers. */

enum { MKV_QUICK_RUNS = 4, MKV_MOVE_HOLE = 5 };
enum { MKV_LEAST_QUICK_TAKEN = 512, MKV_NAMES_TO_A_TAKEN_WORD = 8 };

/* Returns the size of the table of names for so many definitions: a power of two, so that a mask bounds it. */
static uint32_t mkv_name_space(uint32_t definitions) { return 1u << mkv_len(MKV_FIRST_NAME + definitions - 1); }

static uint32_t mkv_quick_taken_words(uint32_t names) {
    uint32_t words = names / MKV_NAMES_TO_A_TAKEN_WORD;
    return words > MKV_LEAST_QUICK_TAKEN ? words : (uint32_t)MKV_LEAST_QUICK_TAKEN;
}

/* Lists the definitions and the strings, and returns the end of the list. They are too irregular for a branch. */
MKV_OUTLINE uint32_t *mkv_find_specials(const mkv_step *steps, uint32_t count, uint32_t *list) {
    size_t found = 0;
    MKV_UNROLLED
    for (uint32_t i = 0; i < count; i++) {
        list[found] = i;
        found += steps[i] >> (MKV_TAG_AT + 6) & 1;
    }
    return list + found;
}

/* Sets the registers as they are before the first step, and returns how many definitions there are. */
MKV_APART_FOR_SPEED uint32_t mkv_start_registers(mkv_quick_decoder *d, const uint32_t *end) {
    const mkv_step *steps = d->own.steps;
    uint32_t counts[MKV_ID_CLASSES] = {0};
    uint32_t definitions = 0;
    MKV_UNROLLED
    for (const uint32_t *at = d->places; at < end; at++) {
        const mkv_step *step = steps + *at;
        if (!mkv_id_mask(step)) continue;
        definitions++;
        counts[mkv_byte_of(step, MKV_WRITE_AT) % MKV_ID_CLASSES] += !mkv_byte_of(step, MKV_READ_AT);
    }
    uint32_t before = MKV_FIRST_NAME - 1;
    memset(d->registers, 0, sizeof d->registers);
    for (uint32_t c = 0; c < MKV_ID_CLASSES; c++) {
        for (uint32_t group = 1; group < 4; group++) d->registers[group * MKV_REGISTER_CLASSES + c] = before;
        before += counts[c];
    }
    return definitions;
}

/* Returns the number that a move leads to. It keeps the run that it leaves, so that a later one can come back
 * to it; a new run takes the oldest's place. runs[0] is the last number. */
MKV_INLINE uint32_t mkv_move(mkv_taken_set taken, uint32_t *runs, uint32_t move, uint32_t value) {
    uint32_t number = runs[0] + value;
    if (move < MKV_QUICK_RUNS) number = mkv_first_free(taken, runs[move] + 1) + value;
    else if (move == MKV_MOVE_HOLE) number = mkv_free_below(taken, runs[0], value);
    runs[3] = runs[3 - (move >= 3)];
    runs[2] = runs[2 - (move >= 2)];
    if (move) runs[1] = runs[0];
    return number;
}

/* Makes a definition a plain step for its name, and returns that name. `names` has the last of each class. */
MKV_INLINE uint32_t mkv_name(mkv_step *step, uint32_t *names) {
    uint32_t fixed = mkv_byte_of(step, MKV_READ_AT);
    uint32_t next = names[mkv_byte_of(step, MKV_WRITE_AT) % MKV_ID_CLASSES] += !fixed;
    uint32_t name = fixed ? fixed : next;
    mkv_make_constant(step, name);
    return name;
}

/* Names the definitions, and leaves only the strings listed. It numbers them too, or else lists their places apart for
 * canonical numbering. */
MKV_ONE_COPY MKV_INLINE int mkv_pass_definitions(mkv_quick_decoder *d, const uint32_t *end, int numbers, uint32_t *unnumbered) {
    mkv_taken_set taken = {d->taken, mkv_quick_taken_words(d->name_mask + 1) - 1};
    mkv_step *steps = d->own.steps;
    uint32_t *offsets = d->offsets;
    uint32_t *strings = d->places;
    uint32_t names[MKV_ID_CLASSES];
    uint32_t runs[MKV_QUICK_RUNS] = {0};
    uint32_t number = 0;
    uint32_t highest = 0;
    memcpy(names, d->registers + MKV_REGISTER_CLASSES, sizeof names);
    if (numbers) memset(taken.words, 0, (taken.mask + (size_t)1) * sizeof(uint64_t));
    for (const uint32_t *place = d->places; place < end; place++) {
        uint32_t at = *place;
        uint32_t tag = mkv_byte_of(&steps[at], MKV_TAG_AT);
        uint32_t value = mkv_value_of(&steps[at]);
        if (!(tag & MKV_STEP_ID)) {
            MKV_REQUIRE(value <= at);
            *strings++ = at;
            continue;
        }
        uint32_t name = mkv_name(&steps[at], names);
        if (!numbers) {
            *unnumbered++ = at;
            continue;
        }
        uint32_t move = tag & MKV_STEP_MOVE;
        if (!MKV_FOR_SPEED || MKV_RARELY(move)) {
            runs[0] = number;
            number = mkv_move(taken, runs, move, value);
        } else {
            number++;
            if (MKV_RARELY(mkv_is_taken(taken, number))) number = mkv_first_free(taken, number);
            number += value;
        }
        mkv_set_taken(taken, number);
        highest = number > highest ? number : highest;
        offsets[name] = number - name;
    }
    d->header[MKV_BOUND_WORD] = highest + 1 + d->excess;
    return 1;
}

/* The same twice, so that a build for speed has a loop for each case, and a build for size one for both. */
MKV_APART_FOR_SPEED int mkv_number_definitions(mkv_quick_decoder *d, const uint32_t *end) {
    return mkv_pass_definitions(d, end, 1, NULL);
}

MKV_APART_FOR_SPEED int mkv_name_definitions(mkv_quick_decoder *d, const uint32_t *end, uint32_t *definitions) {
    return mkv_pass_definitions(d, end, 0, definitions);
}
