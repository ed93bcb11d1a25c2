/* Reading an entry follows the links of rows to gather its chain, and checks the seal of each body. Rows give every
 * size, so the scratch is known before anything is decoded.
 *
 * Format: The pack: Reading an entry. */

/* Reads the row that a link names. */
static int mkv_follow_link(const markv_pack *pack, mkv_row *row) {
    mkv_block block;
    return mkv_open_block(&block, pack, row->link >> pack->parts.block_bits) && mkv_pick_row(block, row->link, row);
}

/* Gives the row that holds an entry's bytes: its own, unless it is a duplicate. */
static int mkv_holder(const markv_entry *entry, mkv_row *row) {
    *row = entry->cursor.row;
    if (row->form != MKV_FORM(MKV_DUPLICATE, MKV_ENTRY_BASE)) return 1;
    MKV_REQUIRE(mkv_follow_link(entry->cursor.block.pack, row));
    return mkv_coding_of(row->form) != MKV_DUPLICATE && row->size == entry->size;
}

static markv_status mkv_open_entry(const markv_model *m, const markv_entry *entry, mkv_chain *chain) {
    const markv_pack *pack = entry->cursor.block.pack;
    mkv_row row;
    if (!mkv_holder(entry, &row)) return MARKV_CORRUPT;
    chain->count = 0;
    chain->is_raw = !mkv_is_coded(row.form);
    chain->is_zstd = mkv_coding_of(row.form) == MKV_ZSTD;
    for (;;) {
        if (!mkv_is_known(row.form)) return MARKV_TOO_NEW;
        if (!mkv_is_intact(pack, row.body)) return MARKV_CORRUPT;
        chain->bodies[chain->count++] = mkv_body_of(row.body, row.size, row.form, pack->parts.version);
        if (mkv_base_of(row.form) != MKV_ENTRY_BASE) break;
        if (chain->count > pack->parts.depth) return MARKV_CORRUPT; /* which also ends a cycle */
        if (!mkv_follow_link(pack, &row) || !row.is_base) return MARKV_CORRUPT;
    }
    if (chain->is_raw) return MARKV_OK;
    if (!m || m->id != pack->model_id) return MARKV_WRONG_MODEL;
    if (mkv_base_of(row.form) == MKV_MODEL_BASE && !mkv_add_model_base(chain, m, row.link)) return MARKV_CORRUPT;
    return MARKV_OK;
}

markv_status markv_entry_sizes(const markv_model *model, const markv_entry *entry, markv_sizes *sizes) {
    mkv_chain chain;
    MKV_TRY(mkv_open_entry(model, entry, &chain));
    return mkv_measure_chain(model, &chain, sizes);
}

markv_status markv_entry_decode(const markv_model *model, const markv_entry *entry, void *out, size_t out_size,
                                void *scratch, size_t scratch_size) {
    mkv_chain chain;
    MKV_TRY(mkv_open_entry(model, entry, &chain));
    return mkv_decode_chain(model, &chain, out, out_size, scratch, scratch_size);
}
