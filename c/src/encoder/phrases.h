/* Saying a symbol or a step in a table: any escapes, then its code word, then its extra bits.
 *
 * Format: The quick body. */

MKV_INLINE uint8_t mke_read_of(mkv_step s) { return (uint8_t)(s >> MKV_READ_AT); }

/* A phrase is the code words that say something in a table. */
typedef struct mke_phrase {
    uint64_t bits;
    uint32_t length; /* of bits, or MKE_IMPOSSIBLE */
    uint32_t extra;  /* bits of the step that follow, or MKE_SPELT_OUT */
} mke_phrase;

enum {
    MKE_IMPOSSIBLE = 255,
    MKE_SPELT_OUT = 255, /* the step has no symbol, and follows the root's escape in full */
    MKE_LONGEST_KEPT = 32,
    MKE_USUAL_COST = 12 /* a step that takes more bits is compared with its word's other options */
};

/* Returns the code words for a symbol. For symbol 0, those are the escapes all the way to the root's. */
MKV_INLINE mke_phrase mke_say(const mke_tables *t, uint32_t table, uint32_t symbol) {
    const mke_phrase impossible = {0, MKE_IMPOSSIBLE, 0};
    mke_phrase p = {0, 0, 0};
    for (;;) {
        const mke_code *code = &t->codes[table];
        uint32_t found = *mke_code_slot(t, code, symbol);
        uint32_t word = found ? found : code->escape;
        uint32_t length = word % (1u << MKE_CODE_BITS_AT);
        p.bits = p.bits << length | (word >> MKE_CODE_BITS_AT & 0xFFFF);
        p.length += length;
        if (MKV_RARELY(p.length > MKE_LONGEST_FIELD)) return impossible;
        if (found) return p;
        if (MKV_RARELY(!code->has_escape)) return impossible;
        if (table < MKV_QUICK_ROOTS) return symbol ? impossible : p;
        table = code->parent;
    }
}

/* Returns the extra bits of the symbol that covers a step where it has none of its own: half of a power of two, or for a
 * float, its sign and exponent. */
static uint32_t mke_bucket_bits(mkv_step s) {
    enum { SMALL_NEGATIVE = 16, SMALL_POSITIVE = 32, MANTISSA_BITS = 23, FLOAT_BITS = 29 };
    uint32_t value = (uint32_t)s;
    if (value + SMALL_NEGATIVE < SMALL_NEGATIVE + SMALL_POSITIVE) return 0;
    uint32_t width = mkv_len(value ^ (0u - (value >> 31)));
    return width > FLOAT_BITS && !mke_read_of(s) ? (uint32_t)MANTISSA_BITS : width - 2;
}

MKV_INLINE mke_phrase mke_say_with_extra(const mke_tables *t, uint32_t table, mkv_step s, uint32_t extra) {
    uint32_t symbol = mke_get(&t->symbols, s >> extra << extra | (uint64_t)extra << MKV_EXTRA_AT);
    mke_phrase p = {0, MKE_IMPOSSIBLE, 0};
    if (symbol) p = mke_say(t, table, symbol);
    p.extra = extra;
    return p;
}

/* Uses the step's own symbol, or else its bucket's, or else spells it out. */
MKV_OUTLINE mke_phrase mke_say_new_step(const mke_tables *t, uint32_t table, mkv_step s, mke_kept_phrase *kept) {
    mke_phrase p = mke_say_with_extra(t, table, s, 0);
    if (p.length == MKE_IMPOSSIBLE) p = mke_say_with_extra(t, table, s, mke_bucket_bits(s));
    if (p.length == MKE_IMPOSSIBLE) {
        p = mke_say(t, table, 0);
        p.extra = MKE_SPELT_OUT;
    }
    const mke_kept_phrase answer = {s, (uint32_t)p.bits, (uint16_t)table, (uint8_t)p.length, (uint8_t)p.extra};
    if (p.length <= MKE_LONGEST_KEPT) *kept = answer;
    return p;
}

MKV_INLINE mke_phrase mke_say_step(mke_tables *t, uint32_t table, mkv_step s) {
    mke_kept_phrase *kept = &t->phrases[(s + ((uint64_t)table << 50)) * MKE_GOLDEN_64 >> (64 - MKE_PHRASE_BITS)];
    if (MKV_RARELY(kept->step != s || kept->table != table)) return mke_say_new_step(t, table, s, kept);
    const mke_phrase p = {kept->bits, kept->length, kept->extra};
    return p;
}

MKV_INLINE uint32_t mke_spelt_width(mkv_step s) { return mkv_len(mke_zigzag((uint32_t)s) | 1); }

MKV_INLINE uint32_t mke_cost_of(mke_phrase p, mkv_step s) {
    if (p.extra != MKE_SPELT_OUT) return p.length + p.extra;
    return p.length + MKV_STEP_HEAD_BITS + MKV_VALUE_WIDTH_BITS + mke_spelt_width(s);
}

MKV_INLINE void mke_put_phrase(mke_output *out, mke_phrase p) {
    if (MKV_RARELY(p.length == MKE_IMPOSSIBLE)) mke_give_up(out);
    else mke_write(out, p.bits, p.length);
}

MKV_INLINE void mke_put_symbol(const mke_tables *t, mke_output *out, uint32_t table, uint32_t symbol) {
    mke_put_phrase(out, mke_say(t, table, symbol));
}

MKV_INLINE uint64_t mke_low_bits(uint64_t value, uint32_t count) { return value & (((uint64_t)1 << count) - 1); }

MKV_OUTLINE void mke_put_long_step(mke_output *out, mkv_step s, mke_phrase p) {
    mke_put_phrase(out, p);
    if (p.extra != MKE_SPELT_OUT) {
        mke_write(out, mke_low_bits(s, p.extra), p.extra);
        return;
    }
    uint32_t width = mke_spelt_width(s);
    mke_write(out, s >> MKV_READ_AT << MKV_VALUE_WIDTH_BITS | (width - 1), MKV_STEP_HEAD_BITS + MKV_VALUE_WIDTH_BITS);
    mke_write(out, mke_zigzag((uint32_t)s), width);
}

/* Writes a step whose phrase has been looked up. */
MKV_INLINE void mke_put_said(mke_output *out, mkv_step s, mke_phrase p) {
    if (MKV_RARELY(p.length + p.extra > MKE_LONGEST_FIELD)) mke_put_long_step(out, s, p);
    else mke_write(out, p.bits << p.extra | mke_low_bits(s, p.extra), p.length + p.extra);
}

/* A number is a step that has nothing but its value. */
static void mke_put_number(mke_tables *t, mke_output *out, uint32_t context, uint32_t value) {
    mke_put_said(out, value, mke_say_step(t, t->contexts[context], value));
}

/* Returns the groups of registers that are worth trying for a word, in order: four bits each, below a closing 1. */
MKV_INLINE uint32_t mke_options_of(const mke_word *w) {
    enum { PLAIN = 0x10, PLAIN_OR_USED = 0x130, DEFINED_OR_USED = 0x132, DEFINED_USED_OR_START = 0x1132 };
    mkv_step plain = mke_plain(w);
    uint32_t of_class = mke_class_of(plain);
    if (mkv_tag_of(plain) & MKV_STEP_SPECIAL || of_class >= MKE_FIXED_CONSTANT) return PLAIN;
    if (of_class >= MKE_ID_CLASSES) return PLAIN_OR_USED;
    if ((uint32_t)plain < MKV_FIRST_NAME) return (uint32_t)w->from[MKE_FROM_USED] ? PLAIN : PLAIN_OR_USED;
    return of_class == MKE_VALUE ? DEFINED_OR_USED : DEFINED_USED_OR_START; /* values are too many to count from the start */
}

/* Writes the step for a word that takes the fewest bits, and returns it. */
MKV_OUTLINE mkv_step mke_put_cheapest(mke_tables *t, mke_output *out, uint32_t table, const mke_word *w, mkv_step known) {
    mkv_step best = 0;
    mke_phrase said = {0, 0, 0};
    uint32_t least = UINT32_MAX;
    for (uint32_t options = mke_options_of(w); options > 1; options >>= 4) {
        mkv_step step = w->from[options % MKE_GROUPS];
        mke_phrase p = mke_say_step(t, table, step & ~known);
        uint32_t cost = mke_cost_of(p, step & ~known);
        if (cost >= least) continue;
        best = step;
        said = p;
        least = cost;
    }
    mke_put_said(out, best & ~known, said);
    return best;
}

/* Writes the step for a word that the table is used to, or the cheapest if that is dear, and returns it. */
MKV_INLINE mkv_step mke_put_usual(mke_tables *t, mke_output *out, uint32_t table, const mke_word *w, mkv_step known) {
    mkv_step plain = mke_plain(w);
    uint32_t of_class = mke_class_of(plain);
    uint32_t goes_by_habit = (of_class >= MKE_ID_CLASSES) | ((uint32_t)plain >= MKV_FIRST_NAME); /* as a fixed name does not */
    mkv_step step = w->from[t->habits[table] >> 2 * of_class & 3 * goes_by_habit];
    mke_phrase p = mke_say_step(t, table, step & ~known);
    if (MKV_RARELY(p.length + p.extra > MKE_USUAL_COST)) return mke_put_cheapest(t, out, table, w, known);
    mke_write(out, p.bits << p.extra | mke_low_bits(step & ~known, p.extra), p.length + p.extra);
    return step;
}
