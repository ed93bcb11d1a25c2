static markv_status mkv_open_stream(const markv_model *m, const uint8_t *stream, size_t size, mkv_chain *chain) {
    uint64_t decoded_size, base = 0;
    if (size < 2 || stream[0] != 0xB5 || stream[1] != 0x56) return MARKV_WRONG_MAGIC;
    MKV_TRY(mkv_version(size > 2 ? stream[2] >> 4 : 0));
    uint32_t method = stream[2] & 15u;
    if (method > 1) return MARKV_TOO_NEW;
    if (!m) return MARKV_WRONG_MODEL;
    if (size < 11 || !mkv_sealed(&m->crc, stream, size - 4)) return MARKV_CORRUPT;
    markv_bytes rest = mkv_bytes(stream + 7, size - 11);
    if (!mkv_varint(&rest, 5, &decoded_size) || (method == 1 && !mkv_varint(&rest, 2, &base))) return MARKV_CORRUPT;
    if (decoded_size > 1u << 30) return MARKV_TOO_LARGE;
    if (mkv_u32(stream + 3) != m->id) return MARKV_WRONG_MODEL;
    chain->bodies[0].bytes = rest, chain->bodies[0].size = (uint32_t)decoded_size;
    chain->count = 1, chain->is_raw = chain->is_zstd = 0;
    return method == 0 || mkv_add_model_base(chain, m, base) ? MARKV_OK : MARKV_CORRUPT;
}

markv_status markv_stream_sizes(const markv_model *model, const void *stream, size_t stream_size, markv_sizes *sizes) {
    mkv_chain chain;
    MKV_TRY(mkv_open_stream(model, (const uint8_t *)stream, stream_size, &chain));
    return mkv_measure_chain(&chain, sizes);
}

markv_status markv_stream_decode(const markv_model *model, const void *stream, size_t stream_size, void *out,
                                 size_t out_size, void *scratch, size_t scratch_size) {
    mkv_chain chain;
    MKV_TRY(mkv_open_stream(model, (const uint8_t *)stream, stream_size, &chain));
    return mkv_decode_chain(model, &chain, out, out_size, scratch, scratch_size);
}
