/* Telling at a glance whether a module has been remapped, and if so showing canonical numbering the very program that a
 * decoder will.
 *
 * Format: Canonical numbering in the quick coding. */

enum { MKE_DRIFT = 4 }; /* how far above its home collisions may have pushed a number that is taken for a hash */

typedef struct mke_planner {
    mkv_named named; /* in its facts, each id has its true number from the start */
    int has_lines;

    mkv_walk walk;
    uint32_t *clues[MKV_CLUE_LISTS], clue_counts[MKV_CLUE_LISTS];
    uint32_t last_rest;
    uint32_t tries;   /* that the search for old ids has left */
    int tools_differ; /* whether the other tool could do better */
    mke_output exceptions;
    mke_output plans[2]; /* as spirv-opt numbers, and as spirv-remap does */
} mke_planner;

static void mke_allot_planner(mkv_arena *arena, mke_planner *p, const mke_encoder *e, uint32_t size) {
    mkv_allot_named(arena, &p->named, e->word_count);
    for (int i = 0; i < MKV_CLUE_LISTS; i++) p->clues[i] = (uint32_t *)mkv_allot_lines(arena, (uint64_t)mke_most_pairs(e) * 4);
    mke_allot_output(arena, &p->exceptions, size);
    for (int i = 0; i < 2; i++) mke_allot_output(arena, &p->plans[i], size);
}

/* Returns a word of a module in either byte order. */
static uint32_t mke_word_in(const uint8_t *module, size_t i) {
    return mkv_u32(module) == MKV_SPIRV_MAGIC ? mke_word_at(module, i) : mkv_swap(mke_word_at(module, i));
}

/* Is the bound in the tools' ranges, and are the first scalar types, whose hashes depend on nothing else, at or just past
 * their homes? */
static int mke_looks_remapped(const uint8_t *module, uint32_t size) {
    enum { PLAIN_TYPES = 4 };
    static const uint8_t hashes[] = {0, 1, 3, 5}; /* of void, bool, an unsigned integer and a float */
    uint32_t seen = 0, at_home = 0;
    if (mke_word_in(module, MKV_BOUND_WORD) <= MKV_FIRST_NAMED) return 0;
    for (uint32_t at = MKV_MODULE_HEADER_WORDS, length; at < size / 4 && seen < PLAIN_TYPES; at += length) {
        const uint32_t opcode = mke_word_in(module, at) & 0xFFFF;
        length = mke_word_in(module, at) >> 16;
        if (!length || length > size / 4 - at || opcode == MKV_OP_FUNCTION) break;
        if (opcode < MKV_OP_TYPE_VOID || opcode > MKV_OP_TYPE_FLOAT) continue;
        uint32_t hash = hashes[opcode - MKV_OP_TYPE_VOID] + (opcode == MKV_OP_TYPE_INT && length > 3 ? mke_word_in(module, at + 3) : 0);
        uint32_t number = length > 1 ? mke_word_in(module, at + 1) : 0;
        at_home += number - (MKV_FIRST_TYPE + hash % MKV_TYPE_HOMES) < MKE_DRIFT;
        seen++;
    }
    return seen && 4 * at_home >= 3 * seen;
}

/* Returns 0 if an instruction has two definitions, as when a loose word passes for the header of what follows it. */
MKV_OUTLINE int mke_make_view(mke_encoder *e, mke_planner *p) {
    mkv_named *n = &p->named;
    mkv_view *v = &n->view;
    const mke_definition *definition = e->definitions;
    uint32_t at = 1, next = 1; /* the addresses of this word, and of the next instruction */
    uint32_t instruction = 0, instructions = 0, defining = 0, strings = 0;
    mkv_start_view(v, MKV_FIRST_NAME + e->definition_count);
    p->has_lines = 0;
    n->words[0] = 0;
    for (mke_start_listing(e); mke_list_window(e);) {
        for (const mke_word *w = e->words, *end = w + e->window_words; w < end; w++, at++) {
            const mkv_step step = mke_plain(w);
            uint32_t word = (uint32_t)step;
            if (at == next) {
                instruction = n->starts[instructions++] = at;
                next += word >> 16 ? word >> 16 : 1;
                p->has_lines |= (word & 0xFFFF) == MKV_OP_LINE || (word & 0xFFFF) == MKV_OP_NO_LINE;
            }
            if (mkv_is_definition(step)) {
                MKV_REQUIRE(instruction != defining);
                defining = instruction;
                word = n->order[definition - e->definitions] = (uint32_t)mke_id(e, definition->number);
                v->facts[word].at = instruction;
                v->facts[word].number = definition++->number;
            } else if (mkv_tag_of(step) & MKV_STEP_SPECIAL) {
                n->string_starts[strings++] = at == instruction + 2 ? instruction : 0; /* only there can it be a name */
            }
            n->words[at] = word;
        }
    }
    v->words = n->words;
    v->starts = n->starts;
    v->order = n->order;
    v->instruction_count = instructions;
    v->id_count = e->definition_count;
    v->main_end = v->end = at;
    for (uint32_t i = strings; i--;) mkv_note_name(v, n->string_starts[i], e->text + e->strings[i], e->strings[i + 1] - e->strings[i]);
    return 1;
}
