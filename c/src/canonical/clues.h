/* Canonical numbering works out again the ids that spirv-remap and spirv-opt --canonicalize-ids give, which are hashes
 * of the module itself. It needs no model, so every coding shares it. It starts with clues: what went into those hashes
 * and is gone. They are all that has to be read of a module that serves as a base.
 *
 * Format: Canonical numbering, Clues. */

enum { MKV_OLD_IDS, MKV_STRIPPED, MKV_CLUE_LISTS };

typedef struct mkv_clues {
    uint32_t *lists[MKV_CLUE_LISTS];
    uint32_t counts[MKV_CLUE_LISTS]; /* 0 if the module was numbered otherwise */
} mkv_clues;

enum { MKV_FIRST_TYPE = 8, MKV_FIRST_NAMED = 3019, MKV_FIRST_RESULT = 6203 }; /* of the tools' three ranges */
enum { MKV_STRIPPED_BITS = 11, MKV_SHORT_STRIPPED = 912 };                    /* the others take one more bit */
enum { MKV_CLUE_COUNT_ORDER = 2, MKV_OLD_ID_ORDER = 3, MKV_SKIP_ORDER = 1 };

static void mkv_allot_clues(mkv_arena *arena, mkv_clues *clues, uint64_t most) {
    for (int i = 0; i < MKV_CLUE_LISTS; i++) {
        clues->lists[i] = (uint32_t *)mkv_allot_lines(arena, most * 4);
        clues->counts[i] = 0;
    }
}

/* Reads an Exp-Golomb code that can say any 32 bits. */
static int mkv_read_wide(mkv_bits *bits, uint32_t order, uint32_t *number) {
    uint32_t width = mkv_leading_zeros(mkv_peek(bits)) + order;
    MKV_REQUIRE(width <= 32);
    bits->position += width - order + 1;
    *number = (uint32_t)((uint64_t)1 << width) + mkv_read(bits, width) - (1u << order);
    return 1;
}

/* Adds a signed such code to a number. */
MKV_ONE_COPY static int mkv_add_signed(mkv_bits *bits, uint32_t order, uint32_t *number) {
    uint32_t code;
    MKV_REQUIRE(mkv_read_wide(bits, order, &code));
    *number += mkv_signed(code);
    return 1;
}

/* Each clue is the base's next, another of the base's, or spelt out. A list has at most `most`. */
static int mkv_read_clues(mkv_bits *bits, mkv_clues *clues, const mkv_clues *base, uint32_t most) {
    for (int kind = 0; kind < MKV_CLUE_LISTS; kind++) {
        uint32_t known = base ? base->counts[kind] : 0;
        uint32_t next = 0;
        uint32_t clue = 0;
        MKV_REQUIRE(mkv_read_wide(bits, MKV_CLUE_COUNT_ORDER, &clues->counts[kind]) && clues->counts[kind] <= most);
        for (uint32_t i = 0; i < clues->counts[kind]; i++) {
            uint32_t is_next = known && mkv_read(bits, 1);
            if (is_next || (known && mkv_read(bits, 1))) {
                MKV_REQUIRE((is_next || mkv_add_signed(bits, MKV_SKIP_ORDER, &next)) && next < known);
                clue = base->lists[kind][next++];
            } else if (kind == MKV_OLD_IDS) {
                MKV_REQUIRE(mkv_add_signed(bits, MKV_OLD_ID_ORDER, &clue));
            } else {
                clue = mkv_read(bits, MKV_STRIPPED_BITS);
                if (clue >= MKV_SHORT_STRIPPED) clue = 2 * clue + mkv_read(bits, 1) - MKV_SHORT_STRIPPED;
                clue += MKV_FIRST_NAMED;
            }
            clues->lists[kind][i] = clue;
        }
    }
    return 1;
}
