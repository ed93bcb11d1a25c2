/* Loading the tables. The file gives each a parent, and the lengths of a canonical prefix code, from which its
 * lookups are built. An escape leads to the parent, which may come later in the file, so escapes are filled in
 * last.
 *
 * Format: The model file: Sections, Fixed tables. */

/* Returns how many bits index the lookup for the next entries that share their first `depth` bits. That gives at
 * most four slots for each of them, so memory is linear in the file. */
static uint32_t mkv_index_bits(const mkv_code *code, uint32_t depth) {
    uint32_t count = 0;
    uint32_t longest = 0;
    for (uint32_t space = 0; space < mkv_space(depth); count++) {
        longest = mkv_entry_length(code, code->next + count);
        space += mkv_space(longest);
    }
    if (count == 1) return 1; /* C has no shift by 64 */
    return mkv_min(mkv_min(longest - depth, mkv_len(count) + 1), MKV_INDEX_BITS);
}

/* Builds that lookup, after those that it links to. The link of an escape is left as 0. */
static mkv_lookup mkv_build_lookup(mkv_loader *l, mkv_code *code, uint32_t depth) {
    uint16_t slots[1 << MKV_INDEX_BITS];
    mkv_lookup links[1 << MKV_INDEX_BITS];
    uint32_t link_count = 0;
    uint32_t index_bits = mkv_index_bits(code, depth);
    uint32_t slot_count = 1u << index_bits;
    for (uint32_t i = 0; i < slot_count;) {
        uint32_t length = mkv_entry_length(code, code->next) - depth;
        uint32_t symbol = 0;
        mkv_lookup link = 0;
        if (length > index_bits) {
            length = index_bits;
            link = mkv_build_lookup(l, code, depth + length);
        } else {
            symbol = code->entries[code->next++] % MKV_MOST_SYMBOLS;
        }
        uint32_t slot = symbol << MKV_SLOT_FIELD | length;
        if (symbol == 0) {
            slot = link_count << 2 * MKV_SLOT_FIELD | length << MKV_SLOT_FIELD | MKV_LINK;
            links[link_count++] = link;
        }
        for (uint32_t end = i + (slot_count >> length); i < end; i++) slots[i] = (uint16_t)slot;
    }

    uint32_t offset = (uint32_t)(l->arena.used / sizeof(mkv_lookup)) + link_count;
    mkv_lookup *place = (mkv_lookup *)mkv_allot(&l->arena, link_count * sizeof *links + slot_count * sizeof *slots);
    if (place) {
        for (; link_count--; place++) {
            *place = links[link_count];
            if (*place == 0) code->escape = place;
        }
        memcpy(place, slots, slot_count * sizeof *slots);
    }
    return offset << MKV_LOOKUP_SHIFT | (64 - index_bits);
}

static int mkv_is_under(const mkv_loader *l, uint32_t table, uint32_t root) {
    return table < l->table_count && (!l->model || l->tables[table].root == root);
}

static uint32_t mkv_fixed_root(uint32_t table) {
    if (table < MKV_ROOTS) return table;
    if (table < MKV_HEADER_WORD) return MKV_SHAPES;
    if (table < MKV_PLAIN_OPCODE) return MKV_OPERANDS;
    if (table < MKV_NUMBER_MOVE) return MKV_NUMBERS;
    if (table < MKV_TEXT_AFTER) return MKV_MOVES;
    return MKV_TEXTS;
}

/* Finds each table's root, and gives a table with no code the lookup of the one that it stands for. */
static int mkv_root_tables(mkv_loader *l) {
    mkv_lookup *lookups = l->model->tables;
    for (uint32_t i = 0; i < l->table_count; i++) {
        uint32_t root = i;
        for (int step = 0; step < MKV_MOST_PARENTS; step++) {
            root = l->tables[root].parent;
            if (!lookups[i]) lookups[i] = lookups[root];
        }
        MKV_REQUIRE(root < MKV_ROOTS && (i >= MKV_FIXED_TABLES || root == mkv_fixed_root(i)));
        l->tables[i].root = (uint16_t)root;
    }
    return 1;
}

static int mkv_read_tables(mkv_loader *l) {
    mkv_code code;
    l->table_count = mkv_read_count(l);
    MKV_REQUIRE(l->table_count >= MKV_FIXED_TABLES && l->table_count <= MKV_MOST_TABLES);
    mkv_lookup *lookups = (mkv_lookup *)mkv_allot(&l->arena, l->table_count * sizeof(mkv_lookup));
    l->tables = (mkv_table *)mkv_allot(&l->arena, l->table_count * sizeof(mkv_table));
    for (uint32_t i = 0; i < l->table_count; i++) {
        uint32_t parent = mkv_read_index(l);
        uint32_t has_code = mkv_read(&l->bits, 1);
        MKV_REQUIRE(i < MKV_ROOTS ? parent == i && has_code : parent < l->table_count);
        code.next = 0;
        code.last_symbol = 0;
        code.escape = NULL;
        MKV_REQUIRE(!has_code || mkv_read_code(l, &code));
        mkv_lookup lookup = has_code ? mkv_build_lookup(l, &code, 0) : 0;
        mkv_table table = {code.escape, (uint16_t)parent, 0, (uint16_t)code.last_symbol};
        if (!l->model) continue;
        lookups[i] = lookup;
        l->tables[i] = table;
    }
    if (!l->model) return 1;
    l->model->tables = lookups;
    return mkv_root_tables(l);
}

/* Once the alphabets are known, checks each table's symbols and points its escape at its parent. */
static int mkv_finish_tables(mkv_loader *l) {
    for (uint32_t i = 0; i < l->table_count; i++) {
        const mkv_table *table = &l->tables[i];
        MKV_REQUIRE(table->last_symbol < l->symbol_counts[table->root]);
        MKV_REQUIRE(i >= MKV_ROOTS || !table->escape);
        if (table->escape) *table->escape = l->model->tables[table->parent];
    }
    return 1;
}
