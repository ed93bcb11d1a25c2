/* Loading a quick model. Every index in its file names something that came before, so each is checked on the spot.
 *
 * Format: The quick model. */

#define MKV_QUICK_CODE_BITS 13u       /* of the longest code word */
#define MKV_MOST_CELLS (1u << 22)     /* of all lookups together */
#define MKV_STEP_HEAD_BITS 24u        /* read, write and the tag */
#define MKV_VALUE_WIDTH_BITS 5u

typedef struct mkv_quick_table {
    mkv_cells_at cells;
    uint16_t last_symbol;
    uint8_t root, depth;
} mkv_quick_table;

/* The tables and the model are NULL while it only measures. */
typedef struct mkv_quick_loader {
    mkv_loader *file;
    mkv_quick_model *model;
    mkv_quick_table *tables;
    uint32_t cell_count;
    uint32_t symbol_counts[MKV_QUICK_STEPS + 1];
} mkv_quick_loader;

MKV_ONE_COPY static uint32_t mkv_field(mkv_quick_loader *l, uint32_t width) { return mkv_read(&l->file->bits, width); }

/* Reads a code, and fills in its cells after those of the tables before it. */
MKV_ONE_COPY static int mkv_read_cells(mkv_quick_loader *l, mkv_cells_at parent, mkv_quick_table *table) {
    mkv_code code;
    MKV_REQUIRE(mkv_read_code(l->file, &code));
    uint32_t width = mkv_entry_length(&code, code.count - 1);
    width += !width; /* C has no shift by 64 */
    l->cell_count += 1u << width;
    MKV_REQUIRE(width <= MKV_QUICK_CODE_BITS && l->cell_count <= MKV_MOST_CELLS);
    uint16_t *cells = (uint16_t *)mkv_allot(&l->file->arena, (MKV_PARENT_CELLS + (1u << width)) * sizeof *cells);
    if (!cells) return 1;
    if (!l->model->cells) l->model->cells = cells;
    memcpy(cells, &parent, sizeof parent);
    cells += MKV_PARENT_CELLS;
    table->cells = (uint32_t)(cells - l->model->cells) << MKV_CELL_SHIFT_BITS | (64 - width);
    table->last_symbol = (uint16_t)code.last_symbol;
    for (uint32_t i = 0; i < code.count; i++) {
        uint32_t length = mkv_entry_length(&code, i);
        uint32_t symbol = code.entries[i] % MKV_MOST_SYMBOLS;
        MKV_REQUIRE(symbol || parent || table->root == MKV_QUICK_STEPS); /* which alone can spell a symbol out */
        for (uint32_t n = 1u << (width - length); n; n--) *cells++ = (uint16_t)(symbol << MKV_CELL_LENGTH_BITS | length);
    }
    return 1;
}

static int mkv_read_quick_tables(mkv_quick_loader *l) {
    uint32_t count = l->file->table_count = mkv_read_count(l->file);
    MKV_REQUIRE(count >= MKV_QUICK_ROOTS && count <= MKV_MOST_TABLES);
    l->tables = (mkv_quick_table *)mkv_allot(&l->file->arena, count * sizeof(mkv_quick_table));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t parent = mkv_read_index(l->file);
        mkv_quick_table table = {0, 0, (uint8_t)mkv_min(i, MKV_QUICK_STEPS), 0};
        MKV_REQUIRE(i < MKV_QUICK_ROOTS ? parent == i : parent < i);
        if (l->tables && i >= MKV_QUICK_ROOTS) {
            table = l->tables[parent];
            MKV_REQUIRE(table.depth++ < MKV_MOST_PARENTS);
        }
        MKV_REQUIRE(mkv_read_cells(l, table.cells, &table));
        if (l->tables) l->tables[i] = table;
    }
    return 1;
}

/* Reads the index of a table that has the alphabet of a root. */
static int mkv_read_cells_under(mkv_quick_loader *l, uint32_t root, mkv_cells_at *cells) {
    uint32_t index = mkv_read_index(l->file);
    MKV_REQUIRE(index < l->file->table_count && (!l->tables || l->tables[index].root == root));
    *cells = l->tables ? l->tables[index].cells : 0;
    return 1;
}

static int mkv_read_contexts(mkv_quick_loader *l) {
    for (uint32_t i = 0; i < MKV_CONTEXTS; i++) {
        uint32_t root = i < MKV_AT_FIRST_PIECE ? MKV_QUICK_SHAPES : i < MKV_PATCH_OF ? MKV_QUICK_TEXT : MKV_QUICK_STEPS;
        mkv_cells_at cells;
        MKV_REQUIRE(mkv_read_cells_under(l, root, &cells));
        if (l->model) l->model->contexts[i] = cells;
    }
    return 1;
}

/* Reads a step, whose registers and tag may be those of another. */
static mkv_step mkv_read_like(mkv_quick_loader *l, mkv_step like) {
    uint64_t head = mkv_field(l, 1) ? mkv_field(l, MKV_STEP_HEAD_BITS) : like >> MKV_READ_AT;
    return head << MKV_READ_AT | mkv_signed(mkv_field(l, 1 + mkv_field(l, MKV_VALUE_WIDTH_BITS)));
}

static int mkv_read_quick_symbols(mkv_quick_loader *l) {
    uint32_t end = l->symbol_counts[MKV_QUICK_STEPS] = 1 + mkv_read_count(l->file);
    MKV_REQUIRE(end <= MKV_MOST_SYMBOLS);
    mkv_step *symbols = (mkv_step *)mkv_allot(&l->file->arena, end * sizeof(mkv_step));
    mkv_step least = 0;
    for (uint32_t i = 1; i < end; i++) {
        least = mkv_read_like(l, least);
        uint64_t extra = mkv_field(l, 6);
        MKV_REQUIRE(extra <= 32 && (uint32_t)least + ((uint64_t)1 << extra) <= (uint64_t)1 << 32); /* it never carries */
        if (symbols) symbols[i] = least | extra << MKV_EXTRA_AT;
    }
    if (l->model) l->model->symbols = symbols;
    return 1;
}

static int mkv_read_quick_shapes(mkv_quick_loader *l) {
    mkv_arena *arena = &l->file->arena;
    uint32_t end = l->symbol_counts[MKV_QUICK_SHAPES] = MKV_FIRST_QUICK_SHAPE + mkv_read_count(l->file);
    MKV_REQUIRE(end <= MKV_MOST_SYMBOLS);
    mkv_allot(arena, (0 - arena->used) % MKV_ALIGNMENT); /* so that a template is one cache line */
    mkv_template *templates = (mkv_template *)mkv_allot(arena, end * sizeof(mkv_template));
    mkv_opens *all_opens = (mkv_opens *)mkv_allot(arena, end * sizeof(mkv_opens));
    mkv_quick_shape *shapes = (mkv_quick_shape *)mkv_allot(arena, end * sizeof(mkv_quick_shape));
    mkv_template fixed = {{0}}; /* each step is given as like the one in its place in the shape before */
    for (uint32_t i = MKV_FIRST_QUICK_SHAPE; i < end; i++) {
        mkv_quick_shape shape = {0, 0, 0};
        mkv_opens opens = {{0}};
        MKV_REQUIRE(mkv_read_cells_under(l, MKV_QUICK_SHAPES, &shape.next));
        if (mkv_field(l, 1)) mkv_field(l, 32); /* its key, for encoders */
        shape.steps = (uint16_t)(1 + mkv_field(l, 3));
        for (uint32_t position = 0; position < shape.steps; position++) {
            mkv_cells_at table;
            if (mkv_field(l, 1)) fixed.steps[position] = mkv_read_like(l, fixed.steps[position]);
            if (!mkv_field(l, 1)) continue;
            MKV_REQUIRE(mkv_read_cells_under(l, MKV_QUICK_STEPS, &table));
            opens.of[shape.opens++] = table << MKV_POSITION_BITS | position;
        }
        if (!l->model) continue;
        shapes[i] = shape;
        templates[i] = fixed;
        all_opens[i] = opens;
    }
    if (!l->model) return 1;
    l->model->shapes = shapes;
    l->model->templates = templates;
    l->model->opens = all_opens;
    return 1;
}

static int mkv_read_quick_words(mkv_quick_loader *l) {
    mkv_arena *arena = &l->file->arena;
    uint32_t count = MKV_BYTE_WORDS + mkv_read_count(l->file);
    MKV_REQUIRE(count <= MKV_BYTE_WORDS + MKV_MOST_WORDS);
    l->symbol_counts[MKV_QUICK_TEXT] = MKV_FIRST_QUICK_WORD + count;
    mkv_text_word *words = (mkv_text_word *)mkv_allot(arena, count * sizeof(mkv_text_word));
    uint8_t *vocabulary = (uint8_t *)mkv_allot(arena, 0); /* it is allotted when its size is known */
    uint32_t size = 0;
    for (uint32_t i = 0; i < count; i++) {
        mkv_text_word word = {0, (uint16_t)(size / 2), 1, 0};
        MKV_REQUIRE(mkv_read_cells_under(l, MKV_QUICK_TEXT, &word.next));
        if (i >= MKV_BYTE_WORDS) word.length = (uint8_t)(1 + mkv_field(l, 5));
        for (uint32_t j = 0; j < word.length; j++) {
            uint8_t byte = (uint8_t)(i < MKV_BYTE_WORDS ? i : mkv_field(l, 8));
            if (vocabulary) vocabulary[size + j] = byte;
            word.ends = byte == 0;
        }
        size += word.length + word.length % 2u;
        if (words) words[i] = word;
    }
    mkv_allot(arena, size + MKV_QUICK_WORD);
    if (!l->model) return 1;
    l->model->words = words;
    l->model->vocabulary = vocabulary;
    return 1;
}

/* Checks what only encoders use: the descriptors of the fixed names, and the opcodes. */
static int mkv_pass_hints(mkv_quick_loader *l) {
    for (uint32_t names = mkv_field(l, 8); names; names--) mkv_field(l, 32);
    uint32_t count = mkv_read_count(l->file);
    MKV_REQUIRE(count <= MKV_MOST_OPCODES);
    for (uint32_t least = 0; count; count--) {
        uint32_t opcode = mkv_field(l, 16);
        MKV_REQUIRE(opcode >= least);
        least = opcode + 1;
        uint32_t selector = mkv_field(l, 2 + 3 + 8) >> 8 & 7; /* between its result and its classes */
        MKV_REQUIRE(mkv_pass_layouts(l->file, selector));
    }
    return 1;
}

static int mkv_read_quick_sections(mkv_loader *file) {
    mkv_quick_loader l = {file, file->model ? &file->model->quick : NULL, NULL, 0, {0}};
    if (l.model) l.model->cells = NULL;
    MKV_REQUIRE(mkv_read_quick_tables(&l) && mkv_read_contexts(&l) && mkv_read_quick_symbols(&l));
    MKV_REQUIRE(mkv_read_quick_shapes(&l) && mkv_read_quick_words(&l) && mkv_pass_hints(&l));
    for (uint32_t i = 0; l.tables && i < file->table_count; i++)
        MKV_REQUIRE(l.tables[i].last_symbol < l.symbol_counts[l.tables[i].root]);
    uint8_t *bodies;
    return mkv_read_bases(file, 0, 0, 0, &bodies);
}
