/* Strings. They are kept end to end in a text, after those of the base. Each is a run of pieces: a word of the
 * model's vocabulary, a match of earlier text, or a counter, which goes on from the last string that ends in
 * digits.
 *
 * Format: The body: Strings. */

#define MKV_TEXT_BLOCK 16u
#define MKV_COUNTER_LIMIT 1000000000u /* a counter takes at most nine digits */
#define MKV_LAST_CONTEXT 127u         /* any higher byte shares this one's Text_After */

enum { MKV_BY_DISTANCE, MKV_BY_STRING, MKV_BY_CHANGE }; /* how a match says where it starts */

MKV_INLINE int mkv_is_digit(uint8_t byte) { return byte >= '0' && byte <= '9'; }

/* Copies whole blocks, so perhaps too much. `to` is in another array, or at least a block after `from`. */
MKV_INLINE void mkv_copy_blocks(uint8_t *to, const uint8_t *from, size_t size) {
    size_t i = 0;
    do {
        memmove(to + i, from + i, MKV_TEXT_BLOCK);
        i += MKV_TEXT_BLOCK;
    } while (i < size);
}

/* Ends the string that runs from the end of the last to `end`, and makes it operand p. */
MKV_INLINE int mkv_end_string(mkv_decoder *d, size_t end, size_t address, uint32_t p) {
    mkv_program *own = &d->own;
    size_t size = end - d->text_size;
    size_t further = (size - 1) / 4; /* the words that it has in the module, beyond its one here */
    MKV_REQUIRE(further <= d->word_limit - own->word_end);
    d->word_limit -= further;
    if (size > 1 && mkv_is_digit(own->text[end - 2])) d->counter_end = end - 1;
    d->text_size = end;
    own->words[address + p] = (uint32_t)own->string_count;
    own->tags[address + p] = MKV_TAG_TEXT;
    own->strings[own->string_count++].address = (uint32_t)address;
    own->strings[own->string_count].start = (uint32_t)end;
    return 1;
}

/* This and the next append at `end`, and return how many bytes, or 0. */
static size_t mkv_append_counter(mkv_decoder *d, size_t end, uint32_t value) {
    uint8_t *text = d->own.text;
    size_t at = d->counter_end;
    for (uint32_t unit = 1; unit < MKV_COUNTER_LIMIT && at && mkv_is_digit(text[at - 1]); unit *= 10)
        value += unit * (uint32_t)(text[--at] - '0');
    size_t digits = 1;
    for (uint32_t rest = value; rest >= 10; rest /= 10) digits++;
    MKV_REQUIRE(digits < d->text_limit - end);
    text[end + digits] = 0;
    for (size_t i = digits; i--; value /= 10) text[end + i] = (uint8_t)('0' + value % 10);
    return digits + 1;
}

static size_t mkv_append_match(mkv_decoder *d, size_t end, uint32_t list, size_t length) {
    const mkv_program *own = &d->own;
    const mkv_program *base = &d->base;
    uint32_t s = mkv_next_number(d, MKV_MATCH_SOURCE + list);
    if (list == MKV_BY_DISTANCE) {
        d->distance = s + 1;
    } else if (list == MKV_BY_CHANGE) {
        d->distance += mkv_signed(s);
    } else if (s < own->string_count) {
        d->distance = (uint32_t)end - own->strings[own->string_count - 1 - s].start;
    } else {
        size_t back = s - own->string_count;
        MKV_REQUIRE(d->has_base && back < base->string_count);
        d->distance = (uint32_t)end - (base->strings[base->string_count - 1 - back].start - base->strings[0].start);
    }
    MKV_REQUIRE(d->distance && d->distance <= end);
    uint8_t *to = own->text + end;
    const uint8_t *from = to - d->distance;
    if (length == 0) { /* up to the end of the string there */
        const uint8_t *zero = (const uint8_t *)memchr(from, 0, d->distance);
        MKV_REQUIRE(zero);
        length = (size_t)(zero - from) + 1;
    }
    MKV_REQUIRE(length <= d->text_limit - end);
    if (d->distance >= MKV_TEXT_BLOCK || d->distance >= length) mkv_copy_blocks(to, from, length);
    else for (size_t i = 0; i < length; i++) to[i] = from[i];
    return length;
}

/* Returns the table of a string's first piece. A name goes by the opcode that defines what it names. */
MKV_INLINE uint32_t mkv_first_text_table(const mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t p) {
    int is_name = p == 2 && op->scope == MKV_NAMES_SCOPE && !op->result;
    if (is_name) return mkv_opcode_of(d->model, d->own.words[mkv_operand_id(d, address, 1)->at])->name;
    return mkv_opcode_of(d->model, d->own.words[address])->text;
}

MKV_OUTLINE int mkv_read_string(mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t p) {
    const markv_model *m = d->model;
    uint8_t *text = d->own.text;
    size_t end = d->text_size;
    uint32_t table = mkv_first_text_table(d, op, address, p);
    uint32_t last; /* byte so far */
    do {
        mkv_symbol piece = mkv_next_symbol(d, MKV_TEXTS, table);
        size_t length = piece.list;
        if (piece.kind == MKV_WORD) {
            MKV_REQUIRE(length <= d->text_limit - end);
            mkv_copy_blocks(text + end, m->vocabulary + piece.value, length);
            last = m->vocabulary[piece.value + length - 1];
        } else {
            length = piece.kind == MKV_MATCH ? mkv_append_match(d, end, piece.list, piece.value)
                                             : mkv_append_counter(d, end, piece.value);
            MKV_REQUIRE(length);
            last = text[end + length - 1];
        }
        end += length;
        table = MKV_TEXT_AFTER + mkv_min(last, MKV_LAST_CONTEXT);
    } while (last);
    return mkv_end_string(d, end, address, p);
}
