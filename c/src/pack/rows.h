/* The index is in blocks, each with the names and the rows of 128 entries. A row says how an entry is kept, and how
 * long its records are. Rows differ in length, so a block is read from its start.
 *
 * Format: The pack: Directory, Block, Rows. */

#define MKV_LARGEST_BLOCK (1u << 21)

enum { /* a block starts with First_Record, and then these */
    MKV_BLOCK_NAMES_SIZE_AT = 8,
    MKV_BLOCK_NAMES_AT = 12
};

enum { MKV_ALONE, MKV_ON_ENTRY, MKV_ON_MODEL, MKV_DUPLICATE, MKV_STORED, MKV_ZSTD }; /* the methods */

/* The orders of the Exp-Golomb codes in a row. */
enum { MKV_SIZE_ORDER = 12, MKV_LINK_ORDER = 4, MKV_LENGTH_ORDER = 7, MKV_ATTRIBUTES_ORDER = 5 };

enum { MKV_WIDEST_NUMBER = 30 }; /* its zeros and its order together */

/* Reads an Exp-Golomb code. */
static int mkv_read_number(mkv_bits *bits, uint32_t order, uint32_t *number) {
    uint32_t zeros = 64 - mkv_len(mkv_peek(bits));
    MKV_REQUIRE(zeros + order <= MKV_WIDEST_NUMBER);
    bits->position += zeros;
    *number = mkv_read(bits, zeros + order + 1) - (1u << order);
    return mkv_bytes_read(bits) <= bits->size;
}

static uint32_t mkv_block_end(const mkv_parts *parts, size_t block) {
    return mkv_u32(parts->directory.data + MKV_DIRECTORY_SLOT * block);
}

/* Checks a block's seal, and readies its first name, row and record. */
static int mkv_open_block(mkv_block *b, const markv_pack *pack, uint32_t block) {
    const mkv_parts *parts = &pack->parts;
    uint32_t start = block ? mkv_block_end(parts, block - 1) : 0;
    uint32_t end = mkv_block_end(parts, block);
    MKV_REQUIRE(start <= end && end <= parts->blocks.size);
    MKV_REQUIRE(end - start >= (uint32_t)MKV_BLOCK_NAMES_AT + MKV_SEAL && end - start <= MKV_LARGEST_BLOCK);
    markv_bytes rest = mkv_bytes(parts->blocks.data + start, end - start - MKV_SEAL);
    MKV_REQUIRE(mkv_is_intact(pack, rest));

    markv_bytes fixed, names, earlier_records;
    MKV_REQUIRE(mkv_cut(&rest, MKV_BLOCK_NAMES_AT, &fixed));
    MKV_REQUIRE(mkv_cut(&rest, mkv_u32(fixed.data + MKV_BLOCK_NAMES_SIZE_AT), &names));
    b->pack = pack;
    b->next = block * MKV_BLOCK_ENTRIES;
    b->end = mkv_min(b->next + MKV_BLOCK_ENTRIES, pack->entry_count);
    b->names = mkv_bits_of(names);
    b->rows = mkv_bits_of(rest);
    b->records = parts->data;
    return mkv_cut(&b->records, mkv_u64(fixed.data), &earlier_records);
}

static int mkv_cut_record(mkv_block *b, uint32_t size, markv_bytes *record) {
    markv_bytes seal;
    return mkv_cut(&b->records, size, record) && mkv_cut(&b->records, MKV_SEAL, &seal);
}

/* Reads the next row. A link to an entry becomes that entry's number. */
static int mkv_read_row(mkv_block *b, mkv_row *row) {
    uint32_t number = b->next++;
    uint32_t method = mkv_read(&b->rows, 3);
    uint32_t is_base = mkv_read(&b->rows, 1);
    uint32_t has_attributes = mkv_read(&b->rows, 1);
    memset(row, 0, sizeof *row);
    row->method = method;
    row->is_base = is_base;
    MKV_REQUIRE(method <= MKV_ZSTD);
    MKV_REQUIRE(mkv_read_number(&b->rows, MKV_SIZE_ORDER, &row->size) && row->size <= MKV_LARGEST_SIZE);

    if (method >= MKV_ON_ENTRY && method <= MKV_DUPLICATE)
        MKV_REQUIRE(mkv_read_number(&b->rows, MKV_LINK_ORDER, &row->link));
    if (method == MKV_ON_ENTRY || method == MKV_DUPLICATE) {
        uint32_t distance = row->link / 2 + 1;
        row->link = row->link % 2 ? number + distance : number - distance;
        MKV_REQUIRE(row->link < b->pack->entry_count);
    }

    uint32_t length = row->size;
    if (method != MKV_DUPLICATE && method != MKV_STORED)
        MKV_REQUIRE(mkv_read_number(&b->rows, MKV_LENGTH_ORDER, &length));
    MKV_REQUIRE(length <= row->size);
    if (is_base) MKV_REQUIRE(method <= MKV_ON_MODEL && length < row->size);

    if (has_attributes) {
        uint32_t less_one;
        MKV_REQUIRE(mkv_read_number(&b->rows, MKV_ATTRIBUTES_ORDER, &less_one) && less_one < MKV_LARGEST_SIZE);
        MKV_REQUIRE(mkv_cut_record(b, less_one + 1, &row->attributes));
    }
    return method == MKV_DUPLICATE || mkv_cut_record(b, length, &row->body);
}

/* Checks all the rows of a block that has just been opened, and gives that of one entry. */
static int mkv_pick_row(mkv_block block, uint32_t number, mkv_row *row) {
    mkv_row other;
    while (block.next < block.end) MKV_REQUIRE(mkv_read_row(&block, block.next == number ? row : &other));
    return mkv_bits_ended(&block.rows);
}
