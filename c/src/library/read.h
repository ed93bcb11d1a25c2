/* Reading an entry of a pack with a context.
 *
 * Format: The pack: Reading an entry; Dictionaries. */

static markv_status mkv_read_zstd(const markv_options *options, const mkv_body *body, void *out) {
    if (!options->decompress_zstd) return MARKV_NEEDS_ZSTD;
    size_t written = options->decompress_zstd(out, body->size, body->bytes.data, body->bytes.size);
    return written == body->size ? MARKV_OK : MARKV_CORRUPT;
}

#define MKV_LEAST_DICTIONARY 8u
#define MKV_TRAINED_DICTIONARY_MAGIC 0xEC30A437u /* RFC 8878, section 5 */

/* Does every Zstandard decoder take these bytes as a dictionary of raw content? */
static int mkv_suits_as_dictionary(markv_bytes bytes) {
    return bytes.size >= MKV_LEAST_DICTIONARY && mkv_u32(bytes.data) != MKV_TRAINED_DICTIONARY_MAGIC;
}

/* Decompresses a chain of dictionaries from its far end. They take turns in the two halves of the scratch. */
static markv_status mkv_read_with_dictionaries(markv_context *context, const mkv_chain *chain, void *out) {
    const markv_options *options = &context->options;
    uint32_t half = 0;
    if (!options->decompress_zstd_with_dictionary) return MARKV_NEEDS_DICTIONARY;
    for (uint32_t i = 1; i < chain->count; i++)
        if (chain->bodies[i].size > half) half = chain->bodies[i].size;
    if (half > options->max_size) return MARKV_TOO_LARGE;
    MKV_TRY(mkv_reserve(options, &context->scratch, (uint64_t)half * (chain->count > 2 ? 2 : 1) + 1));

    markv_bytes dictionary = {NULL, 0};
    for (uint32_t i = chain->count; i--;) {
        const mkv_body *body = &chain->bodies[i];
        if (mkv_is_stored(body)) {
            dictionary = body->bytes;
        } else {
            void *to = i == 0 ? out : (uint8_t *)context->scratch.data + (i % 2 ? 0 : half);
            size_t written = options->decompress_zstd_with_dictionary(options->zstd_context, to, body->size, body->bytes.data,
                                                                      body->bytes.size, dictionary.data, dictionary.size);
            if (written != body->size) return MARKV_CORRUPT;
            dictionary = mkv_bytes(to, written);
        }
        if (i > 0 && !mkv_suits_as_dictionary(dictionary)) return MARKV_CORRUPT;
    }
    return MARKV_OK;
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
    if (status == MARKV_NEEDS_DICTIONARY) return mkv_read_with_dictionaries(context, &chain, out);
    MKV_TRY(status);
    if (chain.is_zstd) return mkv_read_zstd(&context->options, &chain.bodies[0], out);
    return mkv_decode_in_context(context, model, &chain, row->is_base || mkv_is_duplicate(row->form), out, out_size);
}
