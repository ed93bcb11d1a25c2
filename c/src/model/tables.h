/* A code's entries in the order of their code words, each as length << 12 | symbol. No alphabet has over 4,096. */
typedef struct mkv_code {
    uint16_t entries[4096];
    uint32_t next, last_symbol;
    mkv_lookup *escape;
} mkv_code;

static int mkv_read_code(mkv_loader *l, mkv_code *code) {
    uint32_t count = mkv_read(&l->bits, 12) + 1, width = mkv_read(&l->bits, 4);
    uint32_t starts[17] = {0}, space = 0;
    mkv_bits again = l->bits;
    MKV_REQUIRE((l->entry_count += count) <= 1u << 20);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t length = mkv_read(&l->bits, width + 4) & 15;
        starts[length + 1]++;
        space += 1u << (15 - length);
    }
    MKV_REQUIRE(space == 1u << 15);
    for (int length = 1; length < 16; length++) starts[length] += starts[length - 1];
    for (uint32_t i = 0, symbol = 0; i < count; i++, symbol++) {
        uint32_t entry = mkv_read(&again, width + 4), length = entry & 15;
        MKV_REQUIRE((symbol += entry >> 4) < 4096);
        code->entries[starts[length]++] = (uint16_t)(length << 12 | symbol);
        code->last_symbol = symbol;
    }
    return 1;
}

/* Builds the lookup for the next entries that share their first `depth` bits. It has at most four slots
 * for each of them, so memory is linear in the file. */
static mkv_lookup mkv_build_lookup(mkv_loader *l, mkv_code *code, uint32_t depth) {
    uint16_t slots[1 << MKV_INDEX_BITS];
    mkv_lookup links[1 << MKV_INDEX_BITS];
    uint32_t count = 0, longest = 0, link_count = 0;
    for (uint32_t space = 0; space < 1u << (15 - depth); count++) {
        longest = (uint32_t)code->entries[code->next + count] >> 12;
        space += 1u << (15 - longest);
    }
    uint32_t index_bits = count == 1 ? 1 : mkv_min(mkv_min(longest - depth, mkv_len(count) + 1), MKV_INDEX_BITS);
    for (uint32_t i = 0; i < 1u << index_bits;) {
        uint32_t length = ((uint32_t)code->entries[code->next] >> 12) - depth, symbol = 0;
        if (length > index_bits) links[link_count] = mkv_build_lookup(l, code, depth + (length = index_bits));
        else if ((symbol = code->entries[code->next++] & 4095u) == 0) links[link_count] = 0;
        uint32_t slot = symbol ? symbol << 4 | length : link_count++ << 8 | length << 4 | MKV_LINK;
        for (uint32_t end = i + (1u << (index_bits - length)); i < end; i++) slots[i] = (uint16_t)slot;
    }
    uint32_t offset = (uint32_t)(l->arena.used / 4) + link_count;
    mkv_lookup *place = (mkv_lookup *)mkv_allot(&l->arena, 4 * link_count + (2u << index_bits));
    if (place) {
        while (link_count--)
            if ((*place++ = links[link_count]) == 0) code->escape = place - 1;
        memcpy(place, slots, 2u << index_bits);
    }
    return offset << 6 | (64 - index_bits);
}

static uint32_t mkv_read_index(mkv_loader *l) { return mkv_read(&l->bits, mkv_len(l->table_count - 1)); }

static int mkv_is_under(const mkv_loader *l, uint32_t table, uint32_t root) {
    return table < l->table_count && (!l->model || l->tables[table].root == root);
}

static uint32_t mkv_fixed_root(uint32_t table) {
    return table < MKV_ROOTS ? table
         : table < MKV_HEADER_WORD ? (uint32_t)MKV_SHAPES
         : table < MKV_PLAIN_OPCODE ? (uint32_t)MKV_OPERANDS
         : table < MKV_NUMBER_MOVE ? (uint32_t)MKV_NUMBERS
         : table < MKV_TEXT_AFTER ? (uint32_t)MKV_MOVES : (uint32_t)MKV_TEXTS;
}

/* Finds each table's root, and gives a table with no code the lookup of the one that it stands for. */
static int mkv_root_tables(mkv_loader *l) {
    mkv_lookup *lookups = l->model->tables;
    for (uint32_t i = 0; i < l->table_count; i++) {
        uint32_t root = i;
        for (int step = 0; step < 4; step++) {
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
    l->table_count = mkv_read(&l->bits, 16);
    MKV_REQUIRE(l->table_count >= MKV_FIXED_TABLES && l->table_count <= 16384);
    mkv_lookup *lookups = (mkv_lookup *)mkv_allot(&l->arena, l->table_count * sizeof(mkv_lookup));
    l->tables = (mkv_table *)mkv_allot(&l->arena, l->table_count * sizeof(mkv_table));
    for (uint32_t i = 0; i < l->table_count; i++) {
        uint32_t parent = mkv_read_index(l), has_code = mkv_read(&l->bits, 1);
        MKV_REQUIRE(i < MKV_ROOTS ? parent == i && has_code : parent < l->table_count);
        code.next = code.last_symbol = 0, code.escape = NULL;
        MKV_REQUIRE(!has_code || mkv_read_code(l, &code));
        mkv_lookup lookup = has_code ? mkv_build_lookup(l, &code, 0) : 0;
        mkv_table table = {code.escape, (uint16_t)parent, 0, (uint16_t)code.last_symbol};
        if (l->model) lookups[i] = lookup, l->tables[i] = table;
    }
    if (!l->model) return 1;
    l->model->tables = lookups;
    return mkv_root_tables(l);
}

/* Once the alphabets are known, checks each table's symbols and points its escape at its parent. */
static int mkv_finish_tables(mkv_loader *l) {
    for (uint32_t i = 0; i < l->table_count; i++) {
        const mkv_table *table = &l->tables[i];
        MKV_REQUIRE(table->last_symbol < l->symbol_counts[table->root] && (i >= MKV_ROOTS || !table->escape));
        if (table->escape) *table->escape = l->model->tables[table->parent];
    }
    return 1;
}
