/* Writing a program out as its module: ids become their numbers, strings their bytes, and the preamble goes back
 * before the main part. Nothing here can fail, so the caller's buffer is written only once the body is known to be
 * sound.
 *
 * Format: The body: Output. */

/* Any word but an id takes the change of id 0, which is none. That needs no branch. */
MKV_INLINE uint32_t mkv_final_word(uint32_t word, uint8_t tag, const uint32_t *changes) {
    int8_t sign; /* the top bit of a tag marks an id */
    memcpy(&sign, &tag, 1);
    return word ^ changes[word & (sign < 0 ? UINT32_MAX : 0)];
}

/* Writes the words from one address to another, none of them a string. */
MKV_INLINE uint8_t *mkv_write_words(const mkv_program *p, size_t from, size_t to, uint8_t *out) {
    const uint32_t *words = p->words;
    const uint32_t *changes = p->changes;
    const uint8_t *tags = p->tags;
    size_t i = from;
    for (; i + 4 <= to; i += 4, out += 16) {
        mkv_put_u32(out, mkv_final_word(words[i], tags[i], changes));
        mkv_put_u32(out + 4, mkv_final_word(words[i + 1], tags[i + 1], changes));
        mkv_put_u32(out + 8, mkv_final_word(words[i + 2], tags[i + 2], changes));
        mkv_put_u32(out + 12, mkv_final_word(words[i + 3], tags[i + 3], changes));
    }
    for (; i < to; i++, out += 4) mkv_put_u32(out, mkv_final_word(words[i], tags[i], changes));
    return out;
}

/* Writes the instructions from one address to another, which hold the strings from `string` to `string_end`. */
static uint8_t *mkv_write_part(const mkv_program *p, size_t from, size_t to, size_t string, size_t string_end,
                               uint8_t *out) {
    while (string < string_end) {
        size_t address = p->strings[string].address;
        uint8_t *header = out + 4 * (address - from);
        do { /* each string of this instruction, which grows by the string's further words */
            size_t at = address < from ? from : address + 1;
            size_t size = p->strings[string + 1].start - p->strings[string].start;
            size_t further = (size - 1) / 4;
            while (p->tags[at] != MKV_TAG_TEXT) at++;
            out = mkv_write_words(p, from, at, out);
            mkv_put_u32(out + 4 * further, 0);
            memcpy(out, p->text + p->strings[string].start, size);
            mkv_put_u32(header, mkv_u32(header) + mkv_header((uint32_t)further, 0));
            out += 4 * further + 4;
            from = at + 1;
        } while (++string < string_end && p->strings[string].address == address);
    }
    return mkv_write_words(p, from, to, out);
}

static void mkv_write_module(const mkv_decoder *d, uint32_t size, uint8_t *out) {
    const mkv_program *own = &d->own;
    const uint32_t header[MKV_MODULE_HEADER_WORDS] = {
        MKV_SPIRV_MAGIC, d->header_words[MKV_VERSION_WORD], d->header_words[MKV_GENERATOR_WORD], d->bound,
        d->header_words[MKV_SCHEMA_WORD]};
    uint8_t *end = out + MKV_MODULE_HEADER_SIZE;
    end = mkv_write_part(own, d->break_address, own->word_end, d->break_strings, own->string_count, end);
    end = mkv_write_part(own, 1, d->break_address, 0, d->break_strings, end);
    mkv_finish_module(out, end, header, d->tail, size, d->frame.big_endian);
}
