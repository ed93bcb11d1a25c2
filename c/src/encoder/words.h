/* The second pass: listing a window of words with the steps that could make each, cutting them into chunks, and setting
 * their strings aside.
 *
 * Format: Steps. */

enum { MKE_DECORATION_LOCATION = 30, MKE_DECORATION_BINDING = 33, MKE_DECORATION_OFFSET = 35 };

/* An instruction as it is listed. */
typedef struct mke_instruction {
    const uint8_t *words;
    uint32_t header, length;
    uint32_t ids;     /* as a layout has them */
    uint32_t text;    /* the position of its string, or 0 */
    uint64_t classes; /* a byte for each of its first positions: how the class of a literal there differs from MKE_LITERAL */
} mke_instruction;

MKV_INLINE uint64_t mke_class_at(uint32_t position, uint64_t of_class) { return (of_class ^ MKE_LITERAL) << 8 * position; }

MKV_INLINE int mke_is_integer(const mke_encoder *e, uint32_t number) {
    mkv_step id = mke_id(e, number);
    return (mke_class_of(id) == MKE_FIXED_CONSTANT ? e->fixed_classes[(uint32_t)id] : mke_class_of(id)) == MKE_INTEGER;
}

MKV_INLINE uint64_t mke_literal_classes(const mke_encoder *e, const mke_instruction *in) {
    if (in->length < 4) return 0;
    const uint32_t second = mke_word_at(in->words, 2);
    switch (in->header & 0xFFFF) {
    case MKE_OP_MEMBER_DECORATE:
        return mke_class_at(2, MKE_MEMBER) | (mke_word_at(in->words, 3) == MKE_DECORATION_OFFSET ? mke_class_at(4, MKE_OFFSET) : 0);
    case MKE_OP_MEMBER_NAME: return mke_class_at(2, MKE_MEMBER);
    case MKV_OP_LINE: return mke_class_at(2, MKE_LINE);
    case MKE_OP_DECORATE:
        if (second == MKE_DECORATION_BINDING) return mke_class_at(3, MKE_BINDING);
        return second == MKE_DECORATION_LOCATION ? mke_class_at(3, MKE_LOCATION) : 0;
    case MKV_OP_CONSTANT: return mke_is_integer(e, second) ? mke_class_at(3, MKE_INTEGER_LITERAL) : 0;
    default: return 0;
    }
}

/* Returns the layout that an instruction's selector chooses, or else `l`. */
MKV_INLINE const mke_layout *mke_case_of(const mke_encoder *e, const mke_instruction *in, const mke_layout *l) {
    if (!l->selector || l->selector + 1u >= in->length) return l;
    uint32_t selector = mke_word_at(in->words, l->selector);
    if (l->in_set) {
        uint32_t set = (uint32_t)mke_id(e, mke_word_at(in->words, l->selector - 1u)) - e->starts[MKE_IMPORT] - 1;
        if (set < e->import_count) selector += e->import_keys[set];
    }
    uint32_t index = mke_get(&e->tables->by_case, mke_case_key(in->header, selector));
    return index ? &e->tables->layouts[index] : l;
}

/* Sets aside the string at a position, and shortens the instruction, if the string is ended and padded with zeros. */
MKV_INLINE void mke_take_string(mke_encoder *e, mke_instruction *in, uint32_t position) {
    uint8_t *text = e->text + e->strings[e->string_count];
    uint32_t last = position;
    uint32_t word = 0, zeros = 0;
    for (; last < in->length; last++, text += 4) {
        word = mke_word_at(in->words, last);
        mkv_put_u32(text, word);
        zeros = (word - 0x01010101u) & ~word & 0x80808080u; /* its lowest bit is in the first zero byte */
        if (zeros) break;
    }
    if (!zeros) return;
    uint32_t ending = mkv_lowest_bit(zeros) / 8;
    if (word >> 8 * ending) return;
    e->strings[++e->string_count] = (uint32_t)(text - e->text) + ending + 1;

    if (last + 1 < in->length) { /* or else no word after the string has to move */
        memcpy(e->shortened, in->words, 4 * position);
        memcpy(e->shortened + 4 * position, in->words + 4 * last, 4 * (in->length - last));
        in->words = e->shortened;
    }
    in->length -= last - position;
    in->header = in->length << 16 | (in->header & 0xFFFF);
    in->text = position;
}

/* Lists an operand that is a literal or the use of an id, and returns what it adds to a likeness: the value of what has
 * the same step wherever it is, and only the class of all else. */
MKV_INLINE uint32_t mke_list_operand(mke_encoder *e, mke_word *w, mkv_step plain) {
    const uint32_t of_class = mke_class_of(plain);
    const uint32_t value = (uint32_t)plain;
    const mkv_step head = (plain >> 32 | of_class) << 32; /* reads the class's register, once a group is added */
    const mkv_step group = mke_step(MKE_CLASSES, 0, 0, 0);
    w->from[MKE_FROM_NOTHING] = plain;
    w->from[MKE_FROM_START] = head + MKE_FROM_START * group + (value - e->starts[of_class]);
    w->from[MKE_FROM_DEFINED] = head + MKE_FROM_DEFINED * group + (value - e->defined[of_class]);
    w->from[MKE_FROM_USED] = head + MKE_FROM_USED * group + (value - e->used[of_class]);
    e->used[of_class] = value;
    return of_class < MKE_FIXED_CONSTANT ? of_class : value;
}

/* Lists an instruction's words, with the registers as a decoder will have them, and gives its first chunk's key and
 * likeness. `result` is the position at which it defines the next id, or 0. */
MKV_INLINE void mke_list_words(mke_encoder *e, mke_instruction in, uint32_t result, mke_word *words, mke_chunk *chunk) {
    const mkv_step literal = mke_step(0, MKE_LAST_USED + MKE_LITERAL, 0, 0);
    uint32_t likeness = in.header;
    chunk->key = mkv_min(in.length, MKE_LONGEST_KEYED) << 16 | (in.header & 0xFFFF);
    for (uint32_t position = 1; position < in.length; position++) {
        in.ids = in.ids >> 1 | (in.ids << 1 & 1u << (MKE_LAYOUT_POSITIONS - 1)); /* the last two bits take turns */
        in.classes >>= 8;
        const uint32_t value = mke_word_at(in.words, position);
        const mkv_step id = mke_id(e, value) & (0 - (mkv_step)(in.ids & 1)); /* a branch would be mispredicted */
        if (position == result) {
            mkv_step step = e->ahead++->step;
            mke_set_only(&words[position], step);
            if (mke_read_of(step)) chunk->key = MKE_KEY_FIXED | mke_read_of(step);
            else e->defined[mke_class_of(step)] = (uint32_t)id;
        } else if (position == in.text) {
            mke_set_only(&words[position], mke_step(0, 0, MKV_STEP_SPECIAL, position));
        } else {
            mkv_step as_literal = (literal ^ (in.classes & 0xFF) << MKV_WRITE_AT) | value;
            mkv_step plain = id | (as_literal & (0 - (mkv_step)!id));
            likeness = likeness * MKE_GOLDEN + mke_list_operand(e, &words[position], plain);
        }
    }
    chunk->likeness = likeness;
}

/* Goes back to the module's start. */
static void mke_start_listing(mke_encoder *e) {
    e->window_words = 0;
    e->first = 0;
    e->next = 0;
    e->ahead = e->definitions;
    memcpy(e->defined, e->starts, sizeof e->starts);
    memcpy(e->used, e->starts, sizeof e->starts);
    e->string_count = 0;
    e->strings[0] = 0;
}

/* Lists the next instructions, and returns whether there were any. */
MKV_OUTLINE int mke_list_window(mke_encoder *e) {
    mke_chunk *chunk = e->chunks;
    uint32_t count = 0;
    uint32_t at = e->next;
    while (at < e->word_count && count < MKE_WINDOW) {
        const mke_layout *l = mke_layout_of(e->tables, mke_word_at(e->module, at));
        mke_instruction in = {e->module + 4 * (size_t)at, mke_word_at(e->module, at), mke_length_at(e, at), l->ids, 0, 0};
        const uint32_t result = e->ahead->at == at ? l->result : 0u;
        uint32_t first_class = MKE_HEADER;
        at += in.length;
        if (MKV_RARELY(!in.length)) { /* a loose word is a literal */
            first_class = MKE_LITERAL;
            e->used[MKE_LITERAL] = in.header;
            in.length = 1;
            at++;
        } else if (l->is_unusual) {
            in.classes = mke_literal_classes(e, &in);
            l = mke_case_of(e, &in, l);
            in.ids = l->ids;
            if (l->text) mke_take_string(e, &in, l->text);
        }
        mke_set_only(&e->words[count], mke_step(0, MKE_LAST_USED + first_class, 0, in.header));
        mke_list_words(e, in, result, &e->words[count], chunk);

        const mke_chunk *first = chunk;
        chunk++->at = count;
        for (uint32_t done = MKV_SHAPE_STEPS; done < in.length; done += MKV_SHAPE_STEPS, chunk++) {
            chunk->at = count + done;
            chunk->key = MKE_KEY_REST | mkv_min(in.length - done, MKV_SHAPE_STEPS) << 16 | (in.header & 0xFFFF);
            chunk->likeness = first->likeness + chunk->key;
        }
        count += in.length;
    }
    chunk->at = count;
    chunk->likeness = 0;
    e->next = at;
    e->first += e->window_words;
    e->window_words = count;
    e->window_chunks = (uint32_t)(chunk - e->chunks);
    return count != 0;
}
