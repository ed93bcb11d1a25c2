/* Reading an entry of a pack with a context.
 *
 * Format: The pack: Reading an entry. */

static markv_status mkv_read_zstd(const markv_options *options, const mkv_body *body, void *out) {
    if (!options->decompress_zstd) return MARKV_NEEDS_ZSTD;
    size_t written = options->decompress_zstd(out, body->size, body->bytes.data, body->bytes.size);
    return written == body->size ? MARKV_OK : MARKV_CORRUPT;
}

markv_status markv_read(markv_context *context, const markv_entry *entry, void *out, size_t out_size) {
    if (!entry->name[0]) return MARKV_NO_ENTRY; /* it was not found */
    const markv_pack *pack = entry->cursor.top;
    const mkv_row *row = &entry->cursor.row;
    const markv_model *model = mkv_find_model_of_pack(context, pack);
    mkv_chain chain;
    if (entry->size > context->options.max_size) return MARKV_TOO_LARGE;
    if ((out ? out_size : 0) < entry->size) return MARKV_SHORT_BUFFER;

    /* A model is loaded only once an entry proves to need it, at the price of gathering that one chain twice. */
    markv_status status = mkv_open_entry(model, entry, &chain);
    if (status == MARKV_WRONG_MODEL) {
        status = mkv_load_model_of_pack(context, pack, &model);
        MKV_TRY(status == MARKV_WRONG_MODEL ? mkv_why_no_model(chain.bodies[0].form) : status);
        status = mkv_open_entry(model, entry, &chain);
    }
    MKV_TRY(status);
    if (chain.is_zstd) return mkv_read_zstd(&context->options, &chain.bodies[0], out);
    return mkv_decode_in_context(context, model, &chain, row->is_base || mkv_is_duplicate(row->form), out, out_size);
}
