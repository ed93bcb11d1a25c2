/* A stream is one body between a short header and a checksum. Opening it gives a chain of that body and, if it has
 * one, its base in the model.
 *
 * Format: The stream; The stream in format 2. */

#define MKV_STREAM_MAGIC "\xB5V"

enum { MKV_STREAM_VERSION_AT = 2 }; /* the high four bits; the method has the low four */
enum { MKV_MODEL_ID_SIZE = 4, MKV_LONGEST_BASE_VARINT = 2 };

/* Takes the start off a stream: all that can show it to be too new. The methods of format 1 are the kinds of base. */
static markv_status mkv_cut_form(markv_bytes *rest, uint32_t *version, uint32_t *form) {
    markv_bytes part;
    if (!mkv_cut(rest, MKV_STREAM_VERSION_AT, &part) || memcmp(part.data, MKV_STREAM_MAGIC, part.size) != 0)
        return MARKV_WRONG_MAGIC;
    if (!mkv_cut(rest, 1, &part)) return MARKV_CORRUPT;
    uint32_t method = *part.data & 15u;
    *version = (uint32_t)*part.data >> 4;
    *form = MKV_FORM(MKV_MARKOV, method);
    MKV_TRY(mkv_version(*version));
    if (*version == 1) return method <= MKV_MODEL_BASE ? MARKV_OK : MARKV_TOO_NEW;
    if (method) return MARKV_TOO_NEW;
    if (!mkv_cut(rest, 1, &part)) return MARKV_CORRUPT;
    *form = *part.data;
    int suits_stream = mkv_coding_of(*form) <= MKV_QUICK && mkv_base_of(*form) <= MKV_MODEL_BASE;
    return suits_stream && mkv_is_known(*form) ? MARKV_OK : MARKV_TOO_NEW;
}

static markv_status mkv_open_stream(const markv_model *m, const uint8_t *stream, size_t size, mkv_chain *chain) {
    markv_bytes rest = mkv_bytes(stream, size);
    markv_bytes model_id;
    uint32_t version, form;
    MKV_TRY(mkv_cut_form(&rest, &version, &form));
    if (!m) return MARKV_WRONG_MODEL;
    if (!mkv_cut(&rest, MKV_MODEL_ID_SIZE, &model_id) || rest.size < MKV_SEAL) return MARKV_CORRUPT;
    if (!mkv_sealed(&m->crc, stream, size - MKV_SEAL)) return MARKV_CORRUPT;
    rest.size -= MKV_SEAL;

    int has_base = mkv_base_of(form) == MKV_MODEL_BASE;
    uint64_t module_size;
    uint64_t base = 0;
    if (!mkv_varint(&rest, MKV_LONGEST_VARINT, &module_size)) return MARKV_CORRUPT;
    if (has_base && !mkv_varint(&rest, MKV_LONGEST_BASE_VARINT, &base)) return MARKV_CORRUPT;
    if (module_size > MKV_LARGEST_SIZE) return MARKV_TOO_LARGE;
    if (mkv_u32(model_id.data) != m->id) return MARKV_WRONG_MODEL;

    chain->bodies[0] = mkv_body_of(rest, (uint32_t)module_size, form, version);
    chain->count = 1;
    chain->is_raw = 0;
    chain->is_zstd = 0;
    if (has_base && !mkv_add_model_base(chain, m, base)) return MARKV_CORRUPT;
    return MARKV_OK;
}

markv_status markv_stream_sizes(const markv_model *model, const void *stream, size_t stream_size, markv_sizes *sizes) {
    mkv_chain chain;
    MKV_TRY(mkv_open_stream(model, (const uint8_t *)stream, stream_size, &chain));
    return mkv_measure_chain(model, &chain, sizes);
}

markv_status markv_stream_decode(const markv_model *model, const void *stream, size_t stream_size, void *out,
                                 size_t out_size, void *scratch, size_t scratch_size) {
    mkv_chain chain;
    MKV_TRY(mkv_open_stream(model, (const uint8_t *)stream, stream_size, &chain));
    return mkv_decode_chain(model, &chain, out, out_size, scratch, scratch_size);
}
