/* The last pass: the text. Strings that have come before are repeated whole. Any other takes the longest piece each
 * time, which is written at once and never priced.
 *
 * Format: Text. */

enum { /* in bytes */
    MKE_KEY_BYTES = 4,    /* at a piece's start, by which an earlier piece is found */
    MKE_SURE_MATCH = 12,  /* from this length a match is taken without a look at the vocabulary */
    MKE_MATCH_MARGIN = 3, /* by which a shorter one has to beat the longest word */
    MKE_LEAST_TWIN = 6    /* from which strings that have come before are repeated whole */
};

enum { MKE_PIECE_BITS = 18, MKE_RISES = 64 }; /* the width of a piece's value; how far above the counter a number may be */

typedef struct mke_speller {
    mke_encoder *encoder;
    mke_recent pieces;
    uint32_t table, counter; /* as a decoder has them */
} mke_speller;

/* Writes a piece that is not a word, and that ends with a byte. */
static void mke_put_piece(mke_speller *s, uint32_t kind, uint32_t value, uint32_t source, uint8_t last) {
    mke_encoder *e = s->encoder;
    uint32_t index = value;
    uint32_t extra = 0;
    if (value >> MKV_PIECE_DIRECT) { /* each further bit has two symbols */
        extra = mkv_len(value) - 2;
        index = (1u << MKV_PIECE_DIRECT) + 2 * (extra + 1 - MKV_PIECE_DIRECT) + (value >> extra & 1);
    }
    mke_put_symbol(e->tables, &e->forward, s->table, MKV_FIRST_PIECE + kind * MKV_PIECE_SYMBOLS + index);
    mke_write(&e->forward, mke_low_bits(value, extra), extra);
    if (kind != MKV_PIECE_COUNTER) mke_put_number(e->tables, &e->forward, MKV_PIECE_SOURCE + kind, source);
    s->table = e->tables->after_byte[last];
}

/* Gives the number that ends just before a place in the text, if there is one, and returns how many digits it has. */
MKV_INLINE uint32_t mke_last_number(const uint8_t *text, uint32_t end, uint32_t *number) {
    uint32_t digits = 0, sum = 0;
    for (uint32_t scale = 1; digits < mkv_min(end, MKV_COUNTER_MOST_DIGITS); digits++, scale *= 10) {
        uint32_t digit = (uint32_t)text[end - 1 - digits] - '0';
        if (digit > 9) break;
        sum += digit * scale;
    }
    if (digits) *number = sum;
    return digits;
}

/* Is the rest of a string a number that lies a little above the counter? */
MKV_INLINE int mke_is_rise(const uint8_t *rest, uint32_t left, uint32_t counter, uint32_t *rise) {
    if ((uint32_t)*rest - '1' > 8 || mke_last_number(rest, left - 1, rise) != left - 1) return 0;
    *rise -= counter;
    return *rise < MKE_RISES;
}

/* Returns how many bytes are equal, up to `most`. It may read seven more. */
MKV_INLINE uint32_t mke_equal_bytes(const uint8_t *a, const uint8_t *b, uint32_t most) {
    for (uint32_t n = 0; n < most; n += 8) {
        uint64_t difference = mkv_u64(a + n) ^ mkv_u64(b + n);
        if (difference) return mkv_min(n + mkv_lowest_bit(difference) / 8, most);
    }
    return most;
}

/* Gives the longest word that some text starts with, and returns its length. Every byte is a word. */
MKV_INLINE uint32_t mke_longest_word(const mke_tables *t, const uint8_t *text, uint32_t left, const mke_edge **word) {
    uint32_t node = mke_child(t, mke_edge_key(mke_trie_root(t), *text));
    uint32_t best = node;
    uint32_t length = 1;
    for (uint32_t i = 1; i < left; i++) {
        node = mke_child(t, mke_edge_key(node, text[i]));
        if (!t->edges[node].key) break;
        best = t->edges[node].symbol ? node : best;
        length = t->edges[node].symbol ? i + 1 : length;
    }
    *word = &t->edges[best];
    return length;
}

/* Writes a match at a place in string i. The start of a string is cheap to say, if it is one of those that are finished. */
static void mke_put_match(mke_speller *s, uint32_t i, uint32_t at, uint32_t from, uint32_t length) {
    const mke_encoder *e = s->encoder;
    uint32_t kind = MKV_PIECE_MATCH;
    uint32_t source = at - from;
    if (from < e->strings[i] && (!from || !e->text[from - 1])) {
        uint32_t low = 0;
        for (uint32_t count = i; count > 1; count -= count / 2) low += e->strings[low + count / 2] <= from ? count / 2 : 0;
        kind = MKV_PIECE_PREFIX;
        source = i - 1 - low;
    }
    int takes_all = at + length == e->strings[i + 1] && from + length <= at; /* without overlapping itself */
    mke_put_piece(s, kind, takes_all ? 0 : length, source, e->text[at + length - 1]);
}

/* Writes the longest word at a place in string i, or a match that is enough longer, and returns its length. */
MKV_INLINE uint32_t mke_put_longest(mke_speller *s, uint32_t i, uint32_t at, uint32_t left) {
    mke_encoder *e = s->encoder;
    const uint8_t *rest = e->text + at;
    uint32_t from = 0, matched = 0;
    if (left >= MKE_KEY_BYTES) {
        uint32_t *latest = mke_head(s->pieces, mkv_u32(rest));
        from = *latest - 1;
        if (*latest) matched = mke_equal_bytes(e->text + from, rest, left);
        *latest = at + 1;
    }
    if (matched < MKE_SURE_MATCH) {
        const mke_edge *word;
        uint32_t length = mke_longest_word(e->tables, rest, left, &word);
        if (matched < length + MKE_MATCH_MARGIN) {
            mke_put_symbol(e->tables, &e->forward, s->table, word->symbol);
            s->table = word->next;
            return length;
        }
    }
    mke_put_match(s, i, at, from, matched);
    return matched;
}

MKV_OUTLINE void mke_spell(mke_speller *s, uint32_t i) {
    const mke_encoder *e = s->encoder;
    for (uint32_t at = e->strings[i], end = e->strings[i + 1]; at < end;) {
        uint32_t rise = 0;
        if (mke_is_rise(e->text + at, end - at, s->counter, &rise)) {
            mke_put_piece(s, MKV_PIECE_COUNTER, rise, 0, 0);
            return;
        }
        at += mke_put_longest(s, i, at, end - at);
    }
}

/* Hashes a string by its length, its middle and its ends. */
MKV_INLINE uint32_t mke_twin_key(const uint8_t *text, uint32_t size) {
    if (size < MKE_KEY_BYTES) return size;
    const uint32_t last = size - MKE_KEY_BYTES;
    return mke_mix(mke_mix(mke_mix(size, mkv_u32(text)), mkv_u32(text + last / 2)), mkv_u32(text + last));
}

/* Returns how many strings from i on one piece could repeat from an earlier one. */
MKV_INLINE uint32_t mke_repeats(const mke_encoder *e, uint32_t from, uint32_t i) {
    const uint32_t most = mkv_min(mkv_min(i - from, e->string_count - i), (1u << MKE_PIECE_BITS) - 1);
    const uint32_t *a = e->strings + from, *b = e->strings + i;
    uint32_t n = 0;
    for (; n < most; n++) {
        uint32_t size = b[n + 1] - b[n];
        if (a[n + 1] - a[n] != size || mke_equal_bytes(e->text + a[n], e->text + b[n], size) != size) break;
    }
    return n;
}

MKV_OUTLINE void mke_write_text(mke_encoder *e) {
    const uint32_t *strings = e->strings;
    const mke_recent twins = mke_recent_in(e->twin_heads, 2 * e->string_count);
    mke_speller s = {e, mke_recent_in(e->heads, strings[e->string_count]), e->tables->contexts[MKV_AT_FIRST_PIECE], 0};
    uint32_t onward = 0;  /* the string after the last that was repeated whole */
    uint32_t written = 0; /* the strings before this one */
    memset(e->text + strings[e->string_count], 0, 8);
    for (uint32_t i = 0; i < e->string_count; i++) {
        uint32_t *twin = mke_head(twins, mke_twin_key(e->text + strings[i], strings[i + 1] - strings[i]));
        if (i == written) {
            uint32_t from = onward;
            uint32_t n = mke_repeats(e, from, i);
            if (!n && *twin) {
                from = *twin - 1;
                n = mke_repeats(e, from, i);
            }
            if (strings[i + n] - strings[i] < MKE_LEAST_TWIN) {
                mke_spell(&s, i);
                written++;
            } else {
                if (from >= onward && from - onward < i - 1 - from) mke_put_piece(&s, MKV_PIECE_ONWARD, n, from - onward, 0);
                else mke_put_piece(&s, MKV_PIECE_STRINGS, n, i - 1 - from, 0);
                onward = from + n;
                written += n;
            }
        }
        *twin = i + 1;
        mke_last_number(e->text, strings[i + 1] - 1, &s.counter);
    }
    mke_put_symbol(e->tables, &e->forward, s.table, MKV_END_OF_TEXT);
}
