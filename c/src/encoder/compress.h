/* markv_compress: choosing the model, and framing a body as a stream.
 *
 * Format: The stream in format 2. */

enum { MKE_LONGEST_HEADER = 13 }; /* the magic, the version, the form, the model's id and the module's size */

size_t markv_compress_bound(size_t size) {
    const size_t frame = (size_t)MKE_LONGEST_HEADER + MKV_SEAL;
    return size <= SIZE_MAX - frame ? size + frame : SIZE_MAX;
}

/* Returns how many bytes it wrote. */
static size_t mke_put_header(uint8_t *header, const markv_model *model, const mkv_body *body) {
    uint8_t *at = header + MKV_STREAM_VERSION_AT;
    memcpy(header, MKV_STREAM_MAGIC, MKV_STREAM_VERSION_AT);
    *at++ = 2 << 4;
    *at++ = (uint8_t)body->form;
    mkv_put_u32(at, model->id);
    at += MKV_MODEL_ID_SIZE;
    uint32_t size = body->size;
    for (; size >= 0x80; size >>= 7) *at++ = (uint8_t)(size | 0x80);
    *at++ = (uint8_t)size;
    return (size_t)(at - header);
}

/* Writes the checksum of `size` bytes after them. */
static void mke_seal(const mkv_crc *crc, uint8_t *p, size_t size) {
    const uint32_t(*t)[256] = crc->table;
    uint32_t sum = MKV_CRC_START;
    for (; MKV_FOR_SPEED && size >= 4; p += 4, size -= 4) {
        sum ^= mkv_u32(p);
        sum = t[3][sum & 255] ^ t[2][sum >> 8 & 255] ^ t[1][sum >> 16 & 255] ^ t[0][sum >> 24];
    }
    for (; size; p++, size--) sum = mkv_crc_step(crc, sum, *p);
    mkv_put_u32(p, ~sum);
}

markv_status markv_compress(markv_context *context, const void *module, size_t size, void *out, size_t out_size,
                            size_t *written) {
    mkv_body body = {mkv_bytes(module, size), (uint32_t)size, MKV_FORM(MKV_STORED, MKV_NO_BASE)};
    const markv_model *model = context->encoder.given;
    *written = 0;
    if (!mkv_has_spirv_magic(body.bytes)) return MARKV_WRONG_MAGIC;
    if (size > context->options.max_size || size > MKV_LARGEST_SIZE) return MARKV_TOO_LARGE;
    if (!model) MKV_TRY(mkv_model_for(context, mkv_id_of_file(mkv_bytes(mkv_quick_file, sizeof mkv_quick_file)), &model));
    if (size >= MKV_MODULE_HEADER_SIZE) {
        MKV_TRY(mke_use_model(&context->options, &context->encoder, model));
        MKV_TRY(mke_code_body(context, &body));
    }

    uint8_t header[MKE_LONGEST_HEADER];
    const size_t header_size = mke_put_header(header, model, &body);
    const size_t sealed = header_size + body.bytes.size;
    if ((out ? out_size : 0) < sealed + MKV_SEAL) return MARKV_SHORT_BUFFER;
    memcpy(out, header, header_size);
    memcpy((uint8_t *)out + header_size, body.bytes.data, body.bytes.size);
    mke_seal(&model->crc, (uint8_t *)out, sealed);
    *written = sealed + MKV_SEAL;
    return MARKV_OK;
}
