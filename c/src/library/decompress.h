/* Decoding a stream with a context, which finds the model and lends the scratch.
 *
 * Format: The stream. */

/* Reads what a stream's header says, without the checksum that would take a model and all of the stream. */
static markv_status mkv_peek_stream(const void *stream, size_t size, uint32_t *form, uint32_t *model_id, size_t *module_size) {
    markv_bytes rest = mkv_bytes(stream, size);
    markv_bytes id;
    uint32_t version;
    uint64_t claimed;
    MKV_TRY(mkv_cut_form(&rest, &version, form));
    if (!mkv_cut(&rest, MKV_MODEL_ID_SIZE, &id) || !mkv_varint(&rest, MKV_LONGEST_VARINT, &claimed)) return MARKV_CORRUPT;
    if (rest.size < MKV_SEAL) return MARKV_CORRUPT;
    if (claimed > MKV_LARGEST_SIZE) return MARKV_TOO_LARGE;
    *model_id = mkv_u32(id.data);
    *module_size = (size_t)claimed;
    return MARKV_OK;
}

markv_status markv_decoded_size(const void *stream, size_t size, size_t *decoded_size) {
    uint32_t form, model_id;
    *decoded_size = 0;
    return mkv_peek_stream(stream, size, &form, &model_id, decoded_size);
}

static markv_status mkv_decode_in_context(markv_context *context, const markv_model *m, mkv_chain *chain, int keeps_wanted,
                                          void *out, size_t out_size) {
    markv_sizes sizes;
    for (uint32_t i = 0; i < chain->count; i++)
        if (chain->bodies[i].size > context->options.max_size) return MARKV_TOO_LARGE;
    MKV_TRY(mkv_measure_chain(m, chain, &sizes));
    if ((out ? out_size : 0) < sizes.output) return MARKV_SHORT_BUFFER;
    MKV_TRY(mkv_reserve(&context->options, &context->scratch, sizes.scratch));
    if (chain->is_raw || mkv_is_stored(&chain->bodies[0]))
        return mkv_decode_chain(m, chain, out, out_size, context->scratch.data, context->scratch.size);

    mkv_job job;
    job.context = context;
    job.model = m;
    job.chain = chain;
    job.keeps_wanted = keeps_wanted;
    mkv_find_nearest(&job);
    return MKV_BY_CODING(m, mkv_markov_job(&job, (uint8_t *)out), mkv_quick_job(&job, (uint8_t *)out));
}

markv_status markv_decompress(markv_context *context, const void *stream, size_t size, void *out, size_t out_size) {
    uint32_t form, model_id;
    size_t module_size;
    const markv_model *model;
    mkv_chain chain;
    MKV_TRY(mkv_peek_stream(stream, size, &form, &model_id, &module_size));
    if (module_size > context->options.max_size) return MARKV_TOO_LARGE;
    markv_status status = mkv_model_for(context, model_id, &model);
    MKV_TRY(status == MARKV_WRONG_MODEL ? mkv_why_no_model(form) : status);
    MKV_TRY(mkv_open_stream(model, (const uint8_t *)stream, size, &chain));
    return mkv_decode_in_context(context, model, &chain, 0, out, out_size);
}
