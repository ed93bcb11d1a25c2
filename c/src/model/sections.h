/* The parts of a model's file that both codings have: prefix codes, the layouts of opcodes, and bases.
 *
 * Format: The model file: Sections. */

#define MKV_LENGTH_BITS 4u /* of a code word's length */
#define MKV_LONGEST_CODE 15u
#define MKV_MOST_PARENTS 4 /* from a table to its root */

/* A code's entries in the order of their code words, each with its length above its symbol. */
typedef struct mkv_code {
    uint16_t entries[MKV_MOST_SYMBOLS];
    uint32_t count;
    uint32_t next; /* the first entry that is in no lookup yet */
    uint32_t last_symbol;
    uint32_t *escape; /* the link that its escape is to have */
} mkv_code;

/* Returns how much of all possible bits starts with a word of some length, counted in the longest words. */
static uint32_t mkv_space(uint32_t length) { return 1u << (MKV_LONGEST_CODE - length); }

static uint32_t mkv_entry_length(const mkv_code *code, uint32_t i) {
    return (uint32_t)code->entries[i] >> MKV_SYMBOL_BITS;
}

/* The file has the entries in order of symbol. A first pass counts each length, and a second sorts by length. */
static int mkv_read_code(mkv_loader *l, mkv_code *code) {
    uint32_t count = mkv_read(&l->bits, MKV_SYMBOL_BITS) + 1;
    uint32_t entry_bits = mkv_read(&l->bits, 4) + MKV_LENGTH_BITS; /* a gap and a length */
    code->count = count;
    mkv_bits again = l->bits;
    l->entry_count += count;
    MKV_REQUIRE(l->entry_count <= MKV_MOST_CODE_ENTRIES);

    uint32_t starts[MKV_LONGEST_CODE + 2] = {0};
    uint32_t space = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t length = mkv_read(&l->bits, entry_bits) % (1u << MKV_LENGTH_BITS);
        starts[length + 1]++;
        space += mkv_space(length);
    }
    MKV_REQUIRE(space == mkv_space(0));
    for (uint32_t length = 1; length <= MKV_LONGEST_CODE; length++) starts[length] += starts[length - 1];

    uint32_t symbol = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t entry = mkv_read(&again, entry_bits);
        uint32_t length = entry % (1u << MKV_LENGTH_BITS);
        symbol += entry >> MKV_LENGTH_BITS;
        MKV_REQUIRE(symbol < MKV_MOST_SYMBOLS);
        code->entries[starts[length]++] = (uint16_t)(length << MKV_SYMBOL_BITS | symbol);
        symbol++;
    }
    code->last_symbol = symbol - 1;
    return 1;
}

static uint32_t mkv_read_index(mkv_loader *l) { return mkv_read(&l->bits, mkv_len(l->table_count - 1)); }

/* Layouts and cases are for encoders: they are checked and passed over. */
#define MKV_FEWEST_ROLES 2u /* in a layout */
#define MKV_ROLES 13u

static int mkv_skip_layout(mkv_loader *l) {
    uint32_t count = mkv_read(&l->bits, 5) + MKV_FEWEST_ROLES;
    while (count--) MKV_REQUIRE(mkv_read(&l->bits, 4) < MKV_ROLES);
    return 1;
}

static int mkv_pass_layouts(mkv_loader *l, uint32_t selector) {
    MKV_REQUIRE(mkv_skip_layout(l));
    uint32_t cases = selector ? mkv_read_count(l) : 0;
    l->case_count += cases;
    MKV_REQUIRE(l->case_count <= MKV_MOST_CASES);
    for (; cases; cases--) {
        l->bits.position += 32; /* the selector's value */
        MKV_REQUIRE(mkv_skip_layout(l));
    }
    return 1;
}

#define MKV_BASE_ITEM 8u /* the bytes that give a base's size and the length of its body */

/* Reads the last section, and copies all that follows it into the workspace, so that the file is not needed afterwards.
 * That is `words_size` bytes of words and then the bodies of the bases. The copy has room for `before` and `after`
 * bytes around it, and is given in `copy`. */
MKV_ONE_COPY static int mkv_read_bases(mkv_loader *l, uint32_t words_size, uint32_t before, uint32_t after, uint8_t **copy) {
    uint32_t count = mkv_read_count(l);
    MKV_REQUIRE(count <= MKV_MOST_BASES);
    markv_bytes rest = mkv_bytes(l->bits.data, l->bits.size);
    markv_bytes part;
    MKV_REQUIRE(mkv_cut(&rest, mkv_bytes_read(&l->bits) + MKV_BASE_ITEM * count, &part));
    mkv_body *bases = (mkv_body *)mkv_allot(&l->arena, count * sizeof(mkv_body));
    *copy = (uint8_t *)mkv_allot(&l->arena, before + (uint64_t)rest.size + after);
    if (l->model) {
        rest.data = (const uint8_t *)memcpy(*copy + before, rest.data, rest.size);
        l->model->bases = bases;
        l->model->base_count = count;
    }
    MKV_REQUIRE(mkv_cut(&rest, words_size, &part));
    uint64_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        mkv_body base;
        base.size = mkv_read(&l->bits, 32);
        total += base.size;
        MKV_REQUIRE(mkv_cut(&rest, mkv_read(&l->bits, 32), &base.bytes));
        if (!l->model) continue;
        base.form = MKV_FORM(l->model->coding, MKV_NO_BASE);
        bases[i] = base;
    }
    return total <= MKV_LARGEST_MODEL && !rest.size;
}
