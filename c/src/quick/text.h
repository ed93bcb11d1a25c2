/* The text: all of a module's strings, end to end, each with its zero byte. It is a run of pieces. Most are a byte or a
 * word of the model's, which is one copy of a fixed size and names the table for the next.
 *
 * Format: Text. */

enum { MKV_PIECE_BLOCK = 16, MKV_COUNTER_MOST_DIGITS = 9 };

/* What the pieces that are not words go by. */
typedef struct mkv_text {
    uint8_t *bytes;
    uint32_t *strings;
    size_t size, count;      /* of bytes, and of finished strings */
    size_t room, most;       /* the same, at most */
    uint32_t onward;         /* the string after the last that was repeated whole */
    uint32_t counter;
    size_t counted;          /* the strings that the counter has been looked for in */
} mkv_text;

/* Appends earlier text. It may write up to a block too much, which the text has room for. */
MKV_INLINE void mkv_repeat_text(mkv_text *t, size_t distance, size_t length) {
    uint8_t *to = t->bytes + t->size;
    const uint8_t *end = to + length;
    t->size += length;
    if (!MKV_FOR_SPEED || MKV_RARELY(distance < MKV_PIECE_BLOCK && distance < length)) {
        for (; to < end; to++) *to = *(to - distance);
        return;
    }
    do {
        uint8_t block[MKV_PIECE_BLOCK];
        memcpy(block, to - distance, sizeof block);
        memcpy(to, block, sizeof block);
    } while ((to += MKV_PIECE_BLOCK) < end);
}

/* A length of 0 stands for all up to the next zero byte. */
MKV_INLINE int mkv_append_earlier(mkv_text *t, size_t distance, size_t length) {
    MKV_REQUIRE(distance - 1 < t->size);
    if (!length) {
        const uint8_t *from = t->bytes + t->size - distance;
        const uint8_t *zero = (const uint8_t *)memchr(from, 0, distance);
        MKV_REQUIRE(zero);
        length = (size_t)(zero - from) + 1;
    }
    MKV_REQUIRE(length <= t->room - t->size);
    const uint8_t *last = t->bytes + t->size - distance + length - 1; /* not where it goes, which would wait on the copy */
    mkv_repeat_text(t, distance, length);
    t->strings[t->count + 1] = (uint32_t)t->size;
    t->count += !*last;
    return 1;
}

MKV_INLINE int mkv_append_strings(mkv_text *t, uint32_t first, uint32_t count) {
    MKV_REQUIRE(count && (uint64_t)first + count <= t->count && count <= t->most - t->count);
    uint32_t *strings = t->strings;
    uint32_t distance = (uint32_t)t->size - strings[first];
    uint32_t length = strings[first + count] - strings[first];
    MKV_REQUIRE(length <= t->room - t->size);
    mkv_repeat_text(t, distance, length);
    for (size_t i = 1; i <= count; i++) strings[t->count + i] = strings[first + i] + distance;
    t->count += count;
    t->onward = first + count;
    return 1;
}

/* Ends a string with the last number that ended one, plus a rise. The number is looked for only now, so that other
 * strings pay nothing for it. */
MKV_INLINE void mkv_append_count(mkv_text *t, uint32_t rise) {
    for (size_t i = t->count; i > t->counted; i--) {
        size_t end = t->strings[i] - 1;
        size_t start = end;
        while (start && end - start < MKV_COUNTER_MOST_DIGITS && (uint8_t)(t->bytes[start - 1] - '0') < 10) start--;
        if (start == end) continue;
        for (t->counter = 0; start < end; start++) t->counter = 10 * t->counter + (uint32_t)(t->bytes[start] - '0');
        break;
    }
    t->counted = t->count;
    uint32_t number = t->counter + rise;
    t->size++; /* room is made for each digit, and they are then written from the last */
    for (uint32_t rest = number / 10; rest; rest /= 10) t->size++;
    uint8_t *digit = t->bytes + t->size++;
    *digit = 0;
    do *--digit = (uint8_t)('0' + number % 10);
    while (number /= 10);
    t->strings[++t->count] = (uint32_t)t->size;
}

/* Appends a piece that is not a word, given its symbol's place among those of such pieces. */
MKV_INLINE int mkv_append_piece(const mkv_quick_model *m, mkv_section *in, mkv_text *t, uint32_t index) {
    uint32_t kind = index / MKV_PIECE_SYMBOLS;
    uint32_t value = index % MKV_PIECE_SYMBOLS;
    if (MKV_RARELY(value >= 1u << MKV_PIECE_DIRECT)) { /* each further bit has two symbols */
        uint32_t extra = MKV_PIECE_DIRECT - 1 + (value - (1u << MKV_PIECE_DIRECT)) / 2;
        value = ((2 + value % 2) << extra) + mkv_take_bits(in, extra);
    }
    if (kind == MKV_PIECE_COUNTER) {
        mkv_append_count(t, value);
        return 1;
    }
    uint32_t source = (uint32_t)mkv_step_in(m, in, MKV_PIECE_SOURCE + kind);
    uint32_t back = (uint32_t)t->count - 1 - source;
    if (kind >= MKV_PIECE_STRINGS) return mkv_append_strings(t, kind == MKV_PIECE_STRINGS ? back : t->onward + source, value);
    if (kind == MKV_PIECE_PREFIX) {
        MKV_REQUIRE(source < t->count);
        source = (uint32_t)t->size - t->strings[back];
    }
    return mkv_append_earlier(t, source, value);
}

/* Starts the text with the base's own strings. */
static mkv_text mkv_start_text(mkv_step_list *own, const mkv_step_list *base, size_t words) {
    mkv_text t = {own->text, own->strings, 0, 0, 0, 0, 0, 0, 0};
    t.strings[0] = 0;
    if (base->steps) {
        const uint32_t *strings = base->strings + base->first_string;
        t.count = base->string_count - base->first_string;
        t.size = strings[t.count] - strings[0];
        memcpy(t.bytes, base->text + strings[0], t.size);
        for (size_t i = 1; i <= t.count; i++) t.strings[i] = strings[i] - strings[0];
    }
    own->first_string = (uint32_t)t.count;
    t.counted = t.count;
    t.room = t.size + 4 * words;
    t.most = t.count + words;
    return t;
}

/* Reads the text of a module that has so many words after its header, and works out how many steps that leaves. */
MKV_OUTLINE int mkv_read_text(mkv_quick_decoder *d, size_t words) {
    const mkv_quick_model *m = d->model;
    const uint16_t *cells = m->cells;
    const mkv_text_word *dictionary = m->words;
    const uint8_t *vocabulary = m->vocabulary;
    mkv_section in = d->forward;
    mkv_text t = mkv_start_text(&d->own, &d->base, words);
    for (mkv_cells_at table = m->contexts[MKV_AT_FIRST_PIECE];;) {
        MKV_REQUIRE(in.at <= d->end && t.size <= t.room && t.count <= t.most);
        uint32_t cell = mkv_cell(cells, table, mkv_window(in));
        uint32_t symbol = cell >> MKV_CELL_LENGTH_BITS;
        in.at += cell & MKV_CELL_LENGTH;
        if (!MKV_RARELY(symbol < MKV_FIRST_QUICK_WORD)) {
            const mkv_text_word *word = &dictionary[symbol - MKV_FIRST_QUICK_WORD];
            table = word->next;
            size_t at = t.size;
            t.size += word->length;
            t.strings[t.count + 1] = (uint32_t)t.size;
            t.count += word->ends;
            memcpy(t.bytes + at, vocabulary + 2 * (size_t)word->at, MKV_QUICK_WORD);
        } else if (!symbol) {
            table = mkv_parent(cells, table);
        } else if (symbol == MKV_END_OF_TEXT) {
            break;
        } else {
            MKV_REQUIRE(mkv_append_piece(m, &in, &t, symbol - MKV_FIRST_PIECE));
            table = dictionary[t.bytes[t.size - 1]].next;
        }
    }
    MKV_REQUIRE(t.strings[t.count] == t.size);
    for (size_t i = d->own.first_string; i < t.count; i++) words -= (t.strings[i + 1] - t.strings[i] - 1) / 4;
    d->own.count = (uint32_t)words;
    d->own.string_count = (uint32_t)t.count;
    d->forward = in;
    return 1;
}
