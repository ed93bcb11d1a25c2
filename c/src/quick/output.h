/* Running the steps into the caller's buffer, with the strings in their places. Nothing here can fail, so that buffer
 * is written only once the body is known to be sound.
 *
 * Format: Running the steps. */

/* Writes the words of steps that are not strings. One lookup turns a name into its number, with no branch: any other
 * word looks up name 0, which has no offset, and the mask keeps a forged name within the table. */
MKV_ONE_COPY MKV_INLINE uint8_t *mkv_run(mkv_quick_decoder *d, const mkv_step *step, const mkv_step *end, uint8_t *out) {
    const uint32_t *offsets = d->offsets;
    uint32_t mask = d->name_mask;
    MKV_UNROLLED
    for (; step < end; step++, out += 4) {
        uint32_t word = d->registers[mkv_byte_of(step, MKV_READ_AT)] + mkv_value_of(step);
        uint32_t if_name = mkv_id_mask(step);
        d->registers[mkv_byte_of(step, MKV_WRITE_AT)] = word;
        mkv_put_u32(out, word + offsets[word & mask & if_name]);
    }
    return out;
}

/* Writes a string, padded with zeros. Where there is room it copies whole blocks, and later words cover the excess. */
MKV_INLINE uint8_t *mkv_write_string(const uint8_t *text, size_t size, uint8_t *out, const uint8_t *out_end) {
    size_t padded = (size + 3) / 4 * 4;
    if (!MKV_FOR_SPEED || MKV_RARELY(size > MKV_QUICK_WORD || (size_t)(out_end - out) < MKV_QUICK_WORD + 4)) {
        mkv_put_u32(out + padded - 4, 0);
        memcpy(out, text, size);
    } else {
        memcpy(out, text, MKV_QUICK_WORD);
        mkv_put_u32(out + size, 0);
    }
    return out + padded;
}

MKV_APART_FOR_SPEED void mkv_write_steps(mkv_quick_decoder *d, uint32_t size, uint8_t *out) {
    mkv_step *steps = d->own.steps;
    const uint32_t *strings = d->own.strings + d->own.first_string;
    size_t count = d->own.string_count - d->own.first_string;
    for (size_t i = 0; i < count; i++) { /* each lengthens its header by its further words */
        mkv_step *header = steps + d->places[i] - (uint32_t)steps[d->places[i]];
        uint32_t value = (uint32_t)*header + ((strings[i + 1] - strings[i] - 1) / 4 << 16);
        *header = *header >> 32 << 32 | value;
    }

    uint8_t *end = out + MKV_MODULE_HEADER_SIZE;
    const mkv_step *next = steps;
    for (size_t i = 0; i < count; i++) {
        const mkv_step *string = steps + d->places[i];
        for (; MKV_FOR_SPEED && next < string; next++) end = mkv_run(d, next, next + 1, end); /* too few to unroll */
        end = mkv_run(d, next, string, end);
        end = mkv_write_string(d->own.text + strings[i], strings[i + 1] - strings[i], end, out + size);
        next = string + 1;
    }
    end = mkv_run(d, next, steps + d->own.count, end);
    mkv_finish_module(out, end, d->header, d->tail, size, d->big_endian);
}
