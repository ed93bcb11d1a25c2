/* Showing canonical numbering a module whose steps have been run once for names alone, since its hashes are of the
 * words that they make. Instructions are told by their headers, whatever the steps were cut into.
 *
 * Format: Canonical numbering in the quick coding. */

typedef struct mkv_named {
    mkv_view view;
    uint32_t *words, *starts, *order;
    uint32_t *string_starts; /* by string: the address of its instruction */
} mkv_named;

static void mkv_allot_named(mkv_arena *arena, mkv_named *n, uint64_t words) {
    n->words = (uint32_t *)mkv_allot_lines(arena, (words + 1) * 4);
    n->starts = (uint32_t *)mkv_allot_lines(arena, (words + 2) * 4);
    n->order = (uint32_t *)mkv_allot_lines(arena, (words + 1) * 4);
    n->string_starts = (uint32_t *)mkv_allot_lines(arena, (words + 1) * 4);
    mkv_allot_view(arena, &n->view, MKV_FIRST_NAME + words, words);
}

/* Makes the words, and lists the instructions. */
MKV_ONE_COPY static void mkv_run_for_names(const mkv_quick_decoder *d, mkv_named *n) {
    uint32_t registers[MKV_REGISTERS];
    const mkv_step *steps = d->own.steps;
    uint32_t *words = n->words;
    uint32_t end = d->own.count + 1;
    memcpy(registers, d->registers, sizeof d->registers);
    words[0] = 0;
    size_t at = 1;
    for (size_t i = 0, count = d->own.string_count - d->own.first_string; i <= count; i++) {
        size_t stop = i < count ? d->places[i] + 1 : end;
        MKV_UNROLLED
        for (; at < stop; at++) {
            const mkv_step *step = steps + at - 1;
            uint32_t word = registers[mkv_byte_of(step, MKV_READ_AT)] + mkv_value_of(step);
            registers[mkv_byte_of(step, MKV_WRITE_AT)] = word;
            words[at] = word;
        }
        if (i == count) break;
        words[at] = (uint32_t)steps[at - 1];
        at++;
    }
    uint32_t *start = n->starts;
    for (at = 1; at < end; at += words[at] >> 16 ? words[at] >> 16 : 1) *start++ = (uint32_t)at;
    start[0] = start[1] = end;
    n->view.words = words;
    n->view.starts = n->starts;
    n->view.instruction_count = (uint32_t)(start - n->starts);
    n->view.main_end = n->view.end = end;
}

/* Returns the address of the instruction that has a step, looking from an earlier one's on. */
MKV_INLINE uint32_t mkv_instruction_with(const uint32_t **start, uint32_t step) {
    /* It is mostly one or two on, which takes no branch to find. */
    if (MKV_FOR_SPEED) *start += ((*start)[1] <= step + 1) + ((*start)[2] <= step + 1);
    while (MKV_RARELY((*start)[1] <= step + 1)) ++*start;
    return **start;
}

/* Gives each name its offset by canonical numbering. `order` has the places of the definitions to begin with, and their
 * names afterwards. */
MKV_OUTLINE int mkv_number_names(mkv_quick_decoder *d, mkv_named *n, mkv_bits *bits, uint32_t definitions) {
    mkv_view *v = &n->view;
    const uint32_t *strings = d->own.strings + d->own.first_string;
    size_t string_count = d->own.string_count - d->own.first_string;
    mkv_run_for_names(d, n);
    mkv_start_view(v, MKV_FIRST_NAME + definitions);

    const uint32_t *start = n->starts;
    v->order = n->order;
    v->id_count = 0;
    for (uint32_t i = 0, before = 0; i < definitions; i++) {
        uint32_t name = (uint32_t)d->own.steps[n->order[i]]; /* not its word, which a forged register 0 would change */
        uint32_t at = mkv_instruction_with(&start, n->order[i]);
        MKV_REQUIRE(at != before); /* or one long instruction would be hashed again and again */
        before = at;
        if (v->facts[name].at) continue; /* a fixed name that is defined twice */
        v->facts[name].at = at;
        n->order[v->id_count++] = name;
    }
    start = n->starts;
    for (size_t i = 0; i < string_count; i++) n->string_starts[i] = mkv_instruction_with(&start, d->places[i]);
    for (size_t i = string_count; i--;)
        if (d->places[i] + 1 == n->string_starts[i] + 2)
            mkv_note_name(v, n->string_starts[i], d->own.text + strings[i], strings[i + 1] - strings[i]);

    MKV_REQUIRE(mkv_read_canonical(v, bits, &d->own.clues, &d->header[MKV_BOUND_WORD]));
    for (uint32_t i = 0; i < v->id_count; i++) d->offsets[n->order[i]] = v->facts[n->order[i]].number - n->order[i];
    return 1;
}
