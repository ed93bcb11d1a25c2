/* Puts an entry before the first of a block. */
static int mkv_enter_block(markv_entry *entry, const markv_pack *pack, uint32_t block) {
    entry->cursor.name_size = entry->cursor.text_size = 0;
    return mkv_open_block(&entry->cursor.block, pack, block);
}

static int mkv_advance(markv_entry *entry) {
    mkv_cursor *c = &entry->cursor;
    if (!c->text_size) MKV_REQUIRE(mkv_pick_row(c->block, c->block.next, &c->row));
    MKV_REQUIRE(mkv_read_name(entry) && mkv_read_row(&c->block, &c->row));
    return c->block.next < c->block.end || mkv_bits_ended(&c->block.names);
}

static markv_status mkv_hand_out(markv_entry *entry) {
    entry->size = entry->cursor.row.size;
    return mkv_is_safe_name(entry->name, entry->cursor.name_size) ? MARKV_OK : MARKV_CORRUPT;
}

markv_status markv_pack_first(const markv_pack *pack, markv_entry *entry) {
    entry->cursor.block.pack = pack;
    entry->cursor.block.next = entry->cursor.block.end = 0;
    return markv_pack_next(entry);
}

markv_status markv_pack_next(markv_entry *entry) {
    const mkv_block *b = &entry->cursor.block;
    if (b->next == b->pack->entry_count) return MARKV_NO_ENTRY;
    if (b->next == b->end && !mkv_enter_block(entry, b->pack, b->next / MKV_BLOCK_ENTRIES)) return MARKV_CORRUPT;
    return mkv_advance(entry) ? mkv_hand_out(entry) : MARKV_CORRUPT;
}

markv_status markv_pack_find(const markv_pack *pack, const char *name, markv_entry *entry) {
    size_t size = strlen(name);
    uint32_t low = 0, high = mkv_block_count(pack);
    if (!high) return MARKV_NO_ENTRY;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        if (!mkv_enter_block(entry, pack, middle) || !mkv_read_name(entry)) return MARKV_CORRUPT;
        if (mkv_compare_name(entry, name, size) <= 0) low = middle;
        else high = middle;
    }
    if (!mkv_enter_block(entry, pack, low)) return MARKV_CORRUPT;
    while (entry->cursor.block.next < entry->cursor.block.end) {
        if (!mkv_advance(entry)) return MARKV_CORRUPT;
        int order = mkv_compare_name(entry, name, size);
        if (order >= 0) return order ? MARKV_NO_ENTRY : mkv_hand_out(entry);
    }
    return MARKV_NO_ENTRY;
}
