/* Building the encoder's tables from a model's file: its codes, symbols, vocabulary and fixed names, and then the whole.
 *
 * Format: The quick model. */

MKV_INLINE uint32_t mke_code_hash(uint32_t symbol) { return symbol * MKE_GOLDEN >> 16; }

/* Returns the slot that holds a symbol's code word, or the free one where it belongs. */
MKV_INLINE uint32_t *mke_code_slot(const mke_tables *t, const mke_code *code, uint32_t symbol) {
    for (uint32_t i = mke_code_hash(symbol);; i++) {
        uint32_t *slot = &t->code_words[code->start + (i & code->mask)];
        if (*slot >> MKE_CODE_SYMBOL_AT == symbol || !*slot) return slot;
    }
}

static uint32_t mke_slots_for(const mkv_code *code) { return 1u << mkv_len(2 * code->count); }

/* Weighs a table's symbols by the odds that their code words stand for. A class that has none follows the parent. */
static uint64_t mke_habit_of(const mkv_code *code, const mkv_step *symbols, uint64_t habit) {
    uint32_t odds[MKE_CLASSES][MKE_GROUPS] = {{0}};
    for (uint32_t i = 0; i < code->count; i++) {
        uint32_t symbol = code->entries[i] % MKV_MOST_SYMBOLS;
        if (!symbol) continue;
        uint32_t of_class = mke_class_of(symbols[symbol]);
        uint32_t group = mke_group_of(symbols[symbol]);
        if (of_class < MKE_ID_CLASSES && group == MKE_FROM_NOTHING) continue; /* a fixed name does not go by habit */
        odds[of_class][group] += mkv_space(mkv_entry_length(code, i));
    }
    for (uint32_t c = 0; c < MKE_CLASSES; c++) {
        uint32_t best = 0;
        for (uint32_t group = 1; group < MKE_GROUPS; group++)
            if (odds[c][group] > odds[c][best]) best = group;
        if (odds[c][best]) habit = (habit & ~((uint64_t)3 << 2 * c)) | (uint64_t)best << 2 * c;
    }
    return habit;
}

static void mke_index_code(mke_tables *t, mke_code *index, const mkv_code *code) {
    uint32_t space = 0;
    for (uint32_t i = 0; i < code->count; i++) {
        uint32_t length = mkv_entry_length(code, i);
        uint32_t symbol = code->entries[i] % MKV_MOST_SYMBOLS;
        uint32_t word = symbol << MKE_CODE_SYMBOL_AT | space >> (MKV_LONGEST_CODE - length) << MKE_CODE_BITS_AT | length;
        space += mkv_space(length);
        if (symbol) {
            *mke_code_slot(t, index, symbol) = word;
        } else {
            index->escape = word;
            index->has_escape = 1;
        }
    }
}

static int mke_read_codes(mke_builder *b) {
    mke_tables *t = b->tables;
    uint32_t count = b->file.table_count = mkv_read_count(&b->file);
    mkv_code code;
    mkv_loader ahead = b->file;
    uint32_t slots = 0;
    for (uint32_t i = 0; i < count; i++) { /* only to measure */
        mkv_read_index(&ahead);
        mkv_read_code(&ahead, &code);
        slots += mke_slots_for(&code);
    }
    MKV_REQUIRE(t->codes = (mke_code *)mke_new_part(b, count, sizeof(mke_code)));
    MKV_REQUIRE(t->habits = (uint64_t *)mke_new_part(b, count, sizeof(uint64_t)));
    MKV_REQUIRE(t->code_words = (uint32_t *)mke_new_part(b, slots, sizeof(uint32_t)));

    for (uint32_t i = 0, start = 0; i < count; i++) {
        mke_code *index = &t->codes[i];
        index->parent = (uint16_t)mkv_read_index(&b->file);
        index->root = i < MKV_QUICK_ROOTS ? (uint8_t)i : t->codes[index->parent].root;
        mkv_read_code(&b->file, &code);
        index->start = start;
        index->mask = (uint16_t)(mke_slots_for(&code) - 1);
        start += mke_slots_for(&code);
        mke_index_code(t, index, &code);
        if (index->root == MKV_QUICK_STEPS) t->habits[i] = mke_habit_of(&code, t->model->quick.symbols, t->habits[index->parent]);
    }
    for (uint32_t symbol = 1; symbol < MKV_FIRST_QUICK_SHAPE; symbol++)
        if (*mke_code_slot(t, &t->codes[MKV_QUICK_SHAPES], symbol)) t->has_copies = 1;
    for (uint32_t i = 0; i < MKV_CONTEXTS; i++) t->contexts[i] = (uint16_t)mkv_read_index(&b->file);
    return 1;
}

static int mke_read_symbols(mke_builder *b) {
    uint32_t count = mkv_read_count(&b->file);
    mkv_step least = 0;
    MKV_REQUIRE(mke_new_map(b, &b->tables->symbols, count));
    for (uint32_t symbol = 1; symbol <= count; symbol++) {
        least = mke_read_like(b, least);
        mke_set(&b->tables->symbols, least | (uint64_t)mke_field(b, 6) << MKV_EXTRA_AT, symbol);
    }
    return 1;
}

/* The root of the trie is in no slot. */
MKV_INLINE uint32_t mke_trie_root(const mke_tables *t) { return t->edge_mask + 1; }

MKV_INLINE uint32_t mke_edge_key(uint32_t parent, uint32_t byte) { return (parent + 1) << 8 | byte; }

/* Returns the node that an edge leads to, or the free slot where it belongs. */
MKV_INLINE uint32_t mke_child(const mke_tables *t, uint32_t key) {
    uint32_t node = key * MKE_GOLDEN >> t->edge_shift;
    while (t->edges[node].key != key && t->edges[node].key) node = (node + 1) & t->edge_mask;
    return node;
}

static int mke_read_vocabulary(mke_builder *b) {
    mke_tables *t = b->tables;
    const mkv_text_word *words = t->model->quick.words;
    uint32_t count = MKV_BYTE_WORDS + mkv_read_count(&b->file);
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++) total += words[i].length;
    uint32_t width = mkv_len(total + total / 4);
    t->edge_shift = 32 - width;
    t->edge_mask = (1u << width) - 1;
    MKV_REQUIRE(t->edges = (mke_edge *)mke_new_part(b, t->edge_mask + 1, sizeof(mke_edge)));

    for (uint32_t i = 0; i < count; i++) {
        uint16_t next = (uint16_t)mkv_read_index(&b->file);
        uint32_t length = i < MKV_BYTE_WORDS ? 1 : 1 + mke_field(b, 5);
        uint32_t node = mke_trie_root(t);
        while (length--) {
            uint32_t key = mke_edge_key(node, i < MKV_BYTE_WORDS ? i : mke_field(b, 8));
            node = mke_child(t, key);
            t->edges[node].key = key;
        }
        t->edges[node].symbol = (uint16_t)(MKV_FIRST_QUICK_WORD + i);
        t->edges[node].next = next;
        if (i < MKV_BYTE_WORDS) t->after_byte[i] = next;
    }
    return 1;
}

static int mke_read_fixed_names(mke_builder *b) {
    mke_tables *t = b->tables;
    uint32_t count = mke_field(b, 8);
    MKV_REQUIRE(mke_new_map(b, &t->fixed_names, count));
    for (uint32_t name = 1; name <= count; name++) {
        t->descriptors[name] = mke_field(b, 32);
        mke_set(&t->fixed_names, t->descriptors[name], name);
    }
    return 1;
}

/* Makes memory->tables those of a quick model. */
static markv_status mke_use_model(const markv_options *options, mke_memory *memory, const markv_model *model) {
    if (memory->tables && memory->tables->model == model) return MARKV_OK;
    mke_release_tables(options, memory);
    markv_bytes file = mke_file_of(model);
    mke_builder b;
    memset(&b, 0, sizeof b);
    b.file.bits = mkv_bits_of(mkv_bytes(file.data + MKV_SECTIONS_AT, file.size - MKV_SECTIONS_AT));
    b.options = options;
    b.memory = memory;
    b.tables = (mke_tables *)mke_new_part(&b, 1, sizeof(mke_tables));
    if (!b.tables) return MARKV_NO_MEMORY;
    b.tables->model = model;
    if (!mke_read_codes(&b) || !mke_read_symbols(&b) || !mke_read_shapes(&b)) return MARKV_NO_MEMORY;
    if (!mke_read_vocabulary(&b) || !mke_read_fixed_names(&b) || !mke_read_layouts(&b)) return MARKV_NO_MEMORY;
    memory->tables = b.tables;
    return MARKV_OK;
}
