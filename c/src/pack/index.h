/* Going through one pack's index, and searching it. An entry is also a cursor: it holds its place among its block's
 * names and rows, so that the next entry costs one more of each.
 *
 * Format: The pack: Block, Finding a name. */

/* Puts an entry before the first of a block. */
MKV_ONE_COPY static int mkv_enter_block(markv_entry *entry, const markv_pack *pack, uint32_t block) {
    entry->cursor.name_size = 0;
    entry->cursor.text_size = 0;
    return mkv_open_block(&entry->cursor.block, pack, block);
}

/* Reads the rows of an entry's block up to that of a number. Format 1 has them all checked first. */
static markv_status mkv_read_rows_through(mkv_cursor *c, uint32_t number) {
    if (c->block.pack->parts.version == 1 && c->block.next % (1u << MKV_MOST_BLOCK_BITS) == 0) {
        MKV_TRY(mkv_check_mark(c->top, &c->block));
        if (!mkv_pick_row(&c->block, number, &c->row)) return MARKV_CORRUPT;
    }
    while (c->block.next <= number)
        if (!mkv_read_row(&c->block, &c->row)) return MARKV_CORRUPT;
    return MARKV_OK;
}

/* Completes the entry with a number, whose name has just been read. */
static markv_status mkv_hand_out(markv_entry *entry, uint32_t number) {
    MKV_TRY(mkv_read_rows_through(&entry->cursor, number));
    entry->size = entry->cursor.row.size;
    return mkv_is_safe_name(entry->name, entry->cursor.name_size) ? MARKV_OK : MARKV_CORRUPT;
}

static markv_status mkv_next_in_pack(markv_entry *entry) {
    const mkv_block *b = &entry->cursor.block;
    if (b->next == b->pack->entry_count) return MARKV_NO_ENTRY;
    if (b->next == b->end && !mkv_enter_block(entry, b->pack, b->next >> b->pack->parts.block_bits)) return MARKV_CORRUPT;
    return mkv_read_name(entry, b->next) ? mkv_hand_out(entry, b->next) : MARKV_CORRUPT;
}

static int mkv_read_first_name(markv_entry *entry, const markv_pack *pack, uint32_t block) {
    return mkv_enter_block(entry, pack, block) && mkv_read_name(entry, entry->cursor.block.next);
}

/* Returns the last whole block that starts no later than a name, or else 0. A damaged block must not hide the
 * others, so the search asks the next whole one in its place. The entry only lends its room. */
static uint32_t mkv_block_for(const markv_pack *pack, const char *name, size_t size, markv_entry *entry) {
    uint32_t low = 0;
    uint32_t high = mkv_block_count(pack) - 1;
    while (low < high) {
        uint32_t middle = (low + high + 1) / 2;
        uint32_t probe = middle;
        while (probe <= high && !mkv_read_first_name(entry, pack, probe)) probe++;
        if (probe <= high && mkv_compare_name(entry, name, size) <= 0) low = probe;
        else high = middle - 1;
    }
    return low;
}

/* Does a block seem to start after a name? Its seal is not checked, and mostly a few of its first literals tell. */
static int mkv_seems_later(const markv_pack *pack, uint32_t block, const char *name, size_t size, markv_entry *entry) {
    markv_bytes alphabet = pack->parts.alphabet;
    mkv_block *b = &entry->cursor.block;
    uint32_t drop, literals, letter;
    MKV_REQUIRE(mkv_start_block(b, pack, block, 0));
    mkv_bits bits = b->names;
    MKV_REQUIRE(mkv_read_number(&bits, MKV_DROP_ORDER, &drop) && mkv_read_number(&bits, MKV_LITERALS_ORDER, &literals));
    for (size_t i = 0; i < literals && i < size; i++) {
        MKV_REQUIRE(mkv_read_number(&bits, MKV_LETTER_ORDER, &letter) && letter < alphabet.size);
        if (alphabet.data[letter] != (uint8_t)name[i]) return alphabet.data[letter] > (uint8_t)name[i];
    }
    entry->cursor.name_size = 0;
    entry->cursor.text_size = 0;
    return mkv_read_name(entry, b->next) && mkv_compare_name(entry, name, size) > 0;
}

/* Does what mkv_block_for does, if no block is damaged. */
static uint32_t mkv_guess_block(const markv_pack *pack, const char *name, size_t size, markv_entry *entry) {
    uint32_t low = 0;
    uint32_t high = mkv_block_count(pack) - 1;
    while (low < high) {
        uint32_t middle = (low + high + 1) / 2;
        if (mkv_seems_later(pack, middle, name, size, entry)) high = middle - 1;
        else low = middle;
    }
    return low;
}

/* Gives the first entry whose name is not before a name, from a block or at the start of the next. */
MKV_INLINE markv_status mkv_seek_from(const markv_pack *pack, uint32_t block, const char *name, size_t size, markv_entry *entry) {
    mkv_block *b = &entry->cursor.block;
    if (!mkv_enter_block(entry, pack, block)) return MARKV_CORRUPT;
    for (uint32_t number = b->next; number < b->end; number++) {
        if (!mkv_read_name(entry, number)) return MARKV_CORRUPT;
        if (mkv_compare_name(entry, name, size) >= 0) return mkv_hand_out(entry, number);
    }
    /* The name may be in the next block, if that is damaged. Then it must not be reported as absent. */
    b->next = b->end;
    return mkv_next_in_pack(entry);
}

/* Gives the first entry whose name is not before a name. A guess rests on the first names of its block and of the next.
 * Those blocks are checked as they are used, so a guess that damage has misled ends in a fault, and never in an answer. */
static markv_status mkv_seek(const markv_pack *pack, const char *name, size_t size, markv_entry *entry) {
    if (pack->entry_count == 0) return MARKV_NO_ENTRY;
    if (MKV_FOR_SPEED) {
        markv_status status = mkv_seek_from(pack, mkv_guess_block(pack, name, size, entry), name, size, entry);
        if (status != MARKV_CORRUPT) return status;
    }
    return mkv_seek_from(pack, mkv_block_for(pack, name, size, entry), name, size, entry);
}
