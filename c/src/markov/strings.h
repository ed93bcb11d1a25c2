MKV_INLINE int mkv_is_digit(uint8_t byte) { return byte >= '0' && byte <= '9'; }

/* Copies 16 bytes at a time, so up to 15 too many. `to` is in another array, or at least 16 bytes after `from`. */
MKV_INLINE void mkv_copy_blocks(uint8_t *to, const uint8_t *from, size_t size) {
    size_t i = 0;
    do memmove(to + i, from + i, 16);
    while ((i += 16) < size);
}

/* Ends the string that runs from the end of the last to `end`, and makes it operand p. */
MKV_INLINE int mkv_end_string(mkv_decoder *d, size_t end, size_t address, uint32_t p) {
    mkv_program *own = &d->own;
    size_t size = end - d->text_size;
    MKV_REQUIRE((size - 1) / 4 <= d->word_limit - own->word_end);
    d->word_limit -= (size - 1) / 4;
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
    size_t at = d->counter_end, digits = 1;
    for (uint32_t unit = 1; unit < 1000000000 && at && mkv_is_digit(text[at - 1]); unit *= 10)
        value += unit * (uint32_t)(text[--at] - '0');
    for (uint32_t rest = value; rest >= 10; rest /= 10) digits++;
    MKV_REQUIRE(digits < d->text_limit - end);
    text[end + digits] = 0;
    for (size_t i = digits; i--; value /= 10) text[end + i] = (uint8_t)('0' + value % 10);
    return digits + 1;
}

static size_t mkv_append_match(mkv_decoder *d, size_t end, uint32_t list, size_t length) {
    const mkv_program *own = &d->own, *base = &d->base;
    uint32_t s = mkv_next_number(d, MKV_MATCH_SOURCE + list);
    if (list == 0) {
        d->distance = s + 1;
    } else if (list == 2) {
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
    if (!length) {
        const uint8_t *zero = (const uint8_t *)memchr(from, 0, d->distance);
        MKV_REQUIRE(zero);
        length = (size_t)(zero - from) + 1;
    }
    MKV_REQUIRE(length <= d->text_limit - end);
    if (d->distance >= 16 || d->distance >= length) mkv_copy_blocks(to, from, length);
    else for (size_t i = 0; i < length; i++) to[i] = from[i];
    return length;
}

MKV_OUTLINE int mkv_read_string(mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t p) {
    const markv_model *m = d->model;
    uint8_t *text = d->own.text;
    size_t end = d->text_size;
    uint32_t table = mkv_opcode_of(m, d->own.words[address])->text, last;
    if (p == 2 && op->scope == MKV_NAMES_SCOPE && !op->result)
        table = mkv_opcode_of(m, d->own.words[d->own.ids[mkv_id_at(d, address, 1)].at])->name;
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
        table = MKV_TEXT_AFTER + mkv_min(last, 127);
    } while (last);
    return mkv_end_string(d, end, address, p);
}
