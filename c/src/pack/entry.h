/* Reading an entry follows the links of rows to gather its chain, and checks the seal of each body. Rows give every
 * size, so the scratch is known before anything is decoded.
 *
 * Format: The pack: Reading an entry; Links to packs below; Dictionaries. */

/* Reads the row that a row of `*pack` links to, and moves to the pack that has it. */
static markv_status mkv_follow_link(const markv_entry *entry, const markv_pack **pack, mkv_row *row) {
    const mkv_block *own = &entry->cursor.block;
    uint32_t number = row->link;
    if (MKV_OVERLAYS && mkv_base_of(row->form) == MKV_LOWER_BASE) {
        if (number >= (*pack)->place.footing) return MARKV_CORRUPT;
        while (number < (*pack)->place.first) *pack = (*pack)->place.below;
        number -= (*pack)->place.first;
    }
    mkv_block block;
    uint32_t index = number >> (*pack)->parts.block_bits;
    int is_checked = MKV_FOR_SPEED && *pack == own->pack && index == (own->end - 1) >> own->pack->parts.block_bits;
    if (!(is_checked ? mkv_start_block(&block, *pack, index, 0) : mkv_open_block(&block, *pack, index))) return MARKV_CORRUPT;
    MKV_TRY(mkv_check_mark(entry->cursor.top, &block));
    return mkv_pick_row(&block, number, row) ? MARKV_OK : MARKV_CORRUPT;
}

/* May a row be the base of one with that form? A pack below could not know that it would be, so it need not say so.
 * Nor does a dictionary. */
static int mkv_may_be_base(const mkv_row *row, uint32_t of_form) {
    int is_dictionary = mkv_coding_of(of_form) == MKV_ZSTD;
    if (!is_dictionary && (!MKV_OVERLAYS || mkv_base_of(of_form) != MKV_LOWER_BASE)) return row->is_base != 0;
    if (!mkv_is_known(row->form)) return 1;
    if (mkv_is_coded(row->form)) return !is_dictionary && row->body.size < row->size;
    return is_dictionary && mkv_coding_of(row->form) != MKV_DUPLICATE;
}

/* Gathers an entry's chain, and decodes nothing. */
static markv_status mkv_open_entry(const markv_model *m, const markv_entry *entry, mkv_chain *chain) {
    const markv_pack *pack = entry->cursor.block.pack;
    mkv_row row = entry->cursor.row;
    if (mkv_is_duplicate(row.form)) {
        MKV_TRY(mkv_follow_link(entry, &pack, &row));
        if (mkv_coding_of(row.form) == MKV_DUPLICATE || row.size != entry->size) return MARKV_CORRUPT;
    }
    uint32_t depth = pack->parts.depth;
    chain->count = 0;
    chain->is_raw = !mkv_is_coded(row.form);
    chain->is_zstd = mkv_coding_of(row.form) == MKV_ZSTD;
    for (;;) {
        uint32_t form = row.form;
        if (!mkv_is_known(form)) return MARKV_TOO_NEW;
        if (!mkv_is_intact(pack, row.body)) return MARKV_CORRUPT;
        chain->bodies[chain->count++] = mkv_body_of(row.body, row.size, form, pack->parts.version);
        if (!mkv_names_entry(form)) break;
        if (chain->count > depth) return MARKV_CORRUPT; /* which also ends a cycle */
        MKV_TRY(mkv_follow_link(entry, &pack, &row));
        if (!mkv_may_be_base(&row, form)) return MARKV_CORRUPT;
    }
    if (chain->is_raw) return chain->count > 1 ? MARKV_NEEDS_DICTIONARY : MARKV_OK;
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
