/* Reads an Exp-Golomb code. */
static int mkv_read_number(mkv_bits *bits, uint32_t order, uint32_t *number) {
    uint32_t zeros = 64 - mkv_len(mkv_peek(bits));
    MKV_REQUIRE(zeros + order <= 30);
    bits->position += zeros;
    *number = mkv_read(bits, zeros + order + 1) - (1u << order);
    return mkv_bytes_read(bits) <= bits->size;
}

static int mkv_open_block(mkv_block *b, const markv_pack *pack, uint32_t block) {
    const mkv_parts *parts = &pack->parts;
    uint32_t start = block ? mkv_u32(parts->directory.data + 4 * (size_t)(block - 1)) : 0;
    uint32_t end = mkv_u32(parts->directory.data + 4 * (size_t)block);
    MKV_REQUIRE(start <= end && end <= parts->blocks.size && end - start >= 16 && end - start <= 1u << 21);
    markv_bytes rest = mkv_bytes(parts->blocks.data + start, end - start - MKV_SEAL), fixed, names, before;
    MKV_REQUIRE(mkv_is_intact(pack, rest));
    MKV_REQUIRE(mkv_cut(&rest, 12, &fixed) && mkv_cut(&rest, mkv_u32(fixed.data + 8), &names));
    b->pack = pack;
    b->next = block * MKV_BLOCK_ENTRIES;
    b->end = mkv_min(b->next + MKV_BLOCK_ENTRIES, pack->entry_count);
    b->names = mkv_bits_of(names), b->rows = mkv_bits_of(rest);
    b->records = parts->data;
    return mkv_cut(&b->records, mkv_u64(fixed.data), &before);
}

static int mkv_cut_record(mkv_block *b, uint32_t size, markv_bytes *record) {
    markv_bytes seal;
    return mkv_cut(&b->records, size, record) && mkv_cut(&b->records, MKV_SEAL, &seal);
}

/* Reads the next row. A link to an entry becomes that entry's number. */
static int mkv_read_row(mkv_block *b, mkv_row *row) {
    uint32_t method = mkv_read(&b->rows, 3), is_base = mkv_read(&b->rows, 1), has_attributes = mkv_read(&b->rows, 1);
    uint32_t number = b->next++, length, attributes_length;
    memset(row, 0, sizeof *row);
    row->method = method, row->is_base = is_base;
    MKV_REQUIRE(method <= MKV_ZSTD && mkv_read_number(&b->rows, 12, &row->size) && row->size <= 1u << 30);
    if (method >= MKV_ON_ENTRY && method <= MKV_DUPLICATE) MKV_REQUIRE(mkv_read_number(&b->rows, 4, &row->link));
    if (method == MKV_ON_ENTRY || method == MKV_DUPLICATE) {
        row->link = row->link % 2 ? number + (row->link / 2 + 1) : number - (row->link / 2 + 1);
        MKV_REQUIRE(row->link < b->pack->entry_count);
    }
    length = row->size;
    if (method != MKV_DUPLICATE && method != MKV_STORED) MKV_REQUIRE(mkv_read_number(&b->rows, 7, &length));
    MKV_REQUIRE(length <= row->size && (!is_base || (method <= MKV_ON_MODEL && length < row->size)));
    if (has_attributes) {
        MKV_REQUIRE(mkv_read_number(&b->rows, 5, &attributes_length) && attributes_length < 1u << 30);
        MKV_REQUIRE(mkv_cut_record(b, attributes_length + 1, &row->attributes));
    }
    return method == MKV_DUPLICATE || mkv_cut_record(b, length, &row->body);
}

/* Checks all the rows of a block that has just been opened, and gives that of one entry. */
static int mkv_pick_row(mkv_block block, uint32_t number, mkv_row *row) {
    mkv_row other;
    while (block.next < block.end) MKV_REQUIRE(mkv_read_row(&block, block.next == number ? row : &other));
    return mkv_bits_ended(&block.rows);
}
