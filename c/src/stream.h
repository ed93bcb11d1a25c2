/* A stream is one body between a short header and a checksum. Opening it gives a chain of that body and, if it has
 * one, its base in the model.
 *
 * Format: The stream. */

#define MKV_STREAM_MAGIC "\xB5V"

enum { /* where the header's fields are */
    MKV_STREAM_VERSION_AT = 2, /* the high four bits; the method has the low four */
    MKV_STREAM_MODEL_AT = 3,
    MKV_STREAM_SIZE_AT = 7
};

enum { MKV_STREAM_ALONE, MKV_STREAM_ON_MODEL }; /* the methods */
enum { MKV_LONGEST_BASE_VARINT = 2 };

static markv_status mkv_open_stream(const markv_model *m, const uint8_t *stream, size_t size, mkv_chain *chain) {
    if (size < MKV_STREAM_VERSION_AT || memcmp(stream, MKV_STREAM_MAGIC, MKV_STREAM_VERSION_AT) != 0)
        return MARKV_WRONG_MAGIC;
    if (size == MKV_STREAM_VERSION_AT) return MARKV_CORRUPT;
    MKV_TRY(mkv_version(stream[MKV_STREAM_VERSION_AT] >> 4));
    uint32_t method = stream[MKV_STREAM_VERSION_AT] & 15u;
    if (method > MKV_STREAM_ON_MODEL) return MARKV_TOO_NEW;
    if (!m) return MARKV_WRONG_MODEL;

    size_t sealed_size = size - MKV_SEAL;
    if (size < (size_t)MKV_STREAM_SIZE_AT + MKV_SEAL || !mkv_sealed(&m->crc, stream, sealed_size)) return MARKV_CORRUPT;
    markv_bytes rest = mkv_bytes(stream + MKV_STREAM_SIZE_AT, sealed_size - MKV_STREAM_SIZE_AT);
    uint64_t module_size;
    uint64_t base = 0;
    if (!mkv_varint(&rest, MKV_LONGEST_VARINT, &module_size)) return MARKV_CORRUPT;
    if (method == MKV_STREAM_ON_MODEL && !mkv_varint(&rest, MKV_LONGEST_BASE_VARINT, &base)) return MARKV_CORRUPT;
    if (module_size > MKV_LARGEST_SIZE) return MARKV_TOO_LARGE;
    if (mkv_u32(stream + MKV_STREAM_MODEL_AT) != m->id) return MARKV_WRONG_MODEL;

    chain->bodies[0].bytes = rest;
    chain->bodies[0].size = (uint32_t)module_size;
    chain->count = 1;
    chain->is_raw = 0;
    chain->is_zstd = 0;
    if (method == MKV_STREAM_ON_MODEL && !mkv_add_model_base(chain, m, base)) return MARKV_CORRUPT;
    return MARKV_OK;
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
