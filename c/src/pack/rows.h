/* The index is in blocks, each with the names and the rows of up to 128 entries. A row says how an entry is kept, and how
 * long its records are. Rows differ in length, so a block is read from its start.
 *
 * Format: The pack: Directory, Block, Rows; The pack in format 2; Names in a stack. */

#define MKV_LARGEST_BLOCK (1u << 21)

enum { /* a block starts with First_Record, and then these */
    MKV_BLOCK_NAMES_SIZE_AT = 8,
    MKV_BLOCK_NAMES_AT = 12
};

enum { MKV_METHOD_BITS = 3, MKV_METHODS = 6, MKV_FORM_BITS = 8, MKV_FLAG_BITS = 2 }; /* with which a row starts */

/* The orders of the Exp-Golomb codes in a row. */
enum { MKV_SIZE_ORDER = 12, MKV_LINK_ORDER = 4, MKV_LENGTH_ORDER = 7, MKV_ATTRIBUTES_ORDER = 5 };

enum { MKV_WIDEST_NUMBER = 30 }; /* its zeros and its order together */

/* Reads an Exp-Golomb code. */
MKV_INLINE int mkv_read_number(mkv_bits *bits, uint32_t order, uint32_t *number) {
    enum { FEW_ZEROS = 24 }; /* with no more, the whole code is in one window */
    uint64_t window = mkv_peek(bits);
    uint32_t zeros = mkv_leading_zeros(window);
    MKV_REQUIRE(zeros + order <= MKV_WIDEST_NUMBER);
    bits->position += zeros;
    window = !MKV_FOR_SPEED || MKV_RARELY(zeros > FEW_ZEROS) ? mkv_peek(bits) : window << zeros;
    bits->position += zeros + order + 1;
    *number = (uint32_t)(window >> (63 - zeros - order)) - (1u << order);
    return mkv_bytes_read(bits) <= bits->size;
}

static uint32_t mkv_block_end(const mkv_parts *parts, size_t block) {
    return mkv_u32(parts->directory.data + MKV_DIRECTORY_SLOT * block);
}

/* Readies a block's first name, row and record, and checks its seal if asked to. */
MKV_TINY int mkv_start_block(mkv_block *b, const markv_pack *pack, uint32_t block, int checks_seal) {
    const mkv_parts *parts = &pack->parts;
    uint32_t start = block ? mkv_block_end(parts, block - 1) : 0;
    uint32_t end = mkv_block_end(parts, block);
    MKV_REQUIRE(start <= end && end <= parts->blocks.size);
    MKV_REQUIRE(end - start >= (uint32_t)MKV_BLOCK_NAMES_AT + MKV_SEAL && end - start <= MKV_LARGEST_BLOCK);
    markv_bytes rest = mkv_bytes(parts->blocks.data + start, end - start - MKV_SEAL);
    MKV_REQUIRE(!checks_seal || mkv_is_intact(pack, rest));

    markv_bytes fixed, names, earlier_records;
    MKV_REQUIRE(mkv_cut(&rest, MKV_BLOCK_NAMES_AT, &fixed));
    MKV_REQUIRE(mkv_cut(&rest, mkv_u32(fixed.data + MKV_BLOCK_NAMES_SIZE_AT), &names));
    b->pack = pack;
    b->next = block << parts->block_bits;
    b->end = mkv_min(b->next + (1u << parts->block_bits), pack->entry_count);
    b->names = mkv_bits_of(names);
    b->rows = mkv_bits_of(rest);
    b->records = parts->data;
    return mkv_cut(&b->records, mkv_u64(fixed.data), &earlier_records);
}

static int mkv_open_block(mkv_block *b, const markv_pack *pack, uint32_t block) { return mkv_start_block(b, pack, block, 1); }

MKV_ONE_COPY static int mkv_cut_record(mkv_block *b, uint32_t size, markv_bytes *record) {
    markv_bytes seal;
    return mkv_cut(&b->records, size, record) && mkv_cut(&b->records, MKV_SEAL, &seal);
}

MKV_INLINE int mkv_is_overlay(const markv_pack *pack) { return MKV_OVERLAYS && pack->place.below; }

/* Reads the next row. A link within the pack becomes an entry's number. A form that is too new has the same fields as any. */
static int mkv_read_row(mkv_block *b, mkv_row *row) {
    static const uint8_t forms[MKV_METHODS] = { /* by the methods of format 1 */
        MKV_FORM(MKV_MARKOV, MKV_NO_BASE), MKV_FORM(MKV_MARKOV, MKV_ENTRY_BASE), MKV_FORM(MKV_MARKOV, MKV_MODEL_BASE),
        MKV_FORM(MKV_DUPLICATE, MKV_ENTRY_BASE), MKV_FORM(MKV_STORED, MKV_NO_BASE), MKV_FORM(MKV_ZSTD, MKV_NO_BASE)};
    uint32_t number = b->next++;
    int has_method = b->pack->parts.version == 1;
    uint32_t head = mkv_read(&b->rows, (has_method ? (uint32_t)MKV_METHOD_BITS : (uint32_t)MKV_FORM_BITS) + MKV_FLAG_BITS);
    uint32_t form = head >> MKV_FLAG_BITS;
    uint32_t has_attributes = head & 1;
    if (has_method) {
        MKV_REQUIRE(form < MKV_METHODS);
        form = forms[form];
    }
    memset(row, 0, sizeof *row);
    row->form = form;
    row->is_base = head >> 1 & 1;
    MKV_REQUIRE(mkv_read_number(&b->rows, MKV_SIZE_ORDER, &row->size) && row->size <= MKV_LARGEST_SIZE);

    if (mkv_base_of(form) != MKV_NO_BASE) MKV_REQUIRE(mkv_read_number(&b->rows, MKV_LINK_ORDER, &row->link));
    if (mkv_base_of(form) == MKV_ENTRY_BASE) {
        uint32_t distance = row->link / 2 + 1;
        row->link = row->link % 2 ? number + distance : number - distance;
        MKV_REQUIRE(row->link < b->pack->entry_count);
    } else if (MKV_RARELY(mkv_base_of(form) == MKV_LOWER_BASE)) {
        MKV_REQUIRE(mkv_is_overlay(b->pack) || !mkv_is_known(form));
    }

    uint32_t coding = mkv_coding_of(form);
    uint32_t length = row->size;
    if (coding != MKV_DUPLICATE && coding != MKV_STORED) MKV_REQUIRE(mkv_read_number(&b->rows, MKV_LENGTH_ORDER, &length));
    MKV_REQUIRE(length <= row->size);
    if (MKV_RARELY(!mkv_is_coded(form) || length == row->size)) {
        MKV_REQUIRE(!row->is_base || !mkv_is_known(form));
        MKV_REQUIRE(form != MKV_REMOVAL || (mkv_is_overlay(b->pack) && !row->size && !has_attributes));
    }

    if (has_attributes) {
        uint32_t less_one;
        MKV_REQUIRE(mkv_read_number(&b->rows, MKV_ATTRIBUTES_ORDER, &less_one) && less_one < MKV_LARGEST_SIZE);
        MKV_REQUIRE(mkv_cut_record(b, less_one + 1, &row->attributes));
    }
    MKV_REQUIRE(coding == MKV_DUPLICATE || mkv_cut_record(b, length, &row->body));
    return b->next < b->end || mkv_bits_ended(&b->rows);
}

/* Gives the row of one entry of a block that has just been opened. Format 1 has all the others checked too. */
MKV_ONE_COPY static int mkv_pick_row(const mkv_block *opened, uint32_t number, mkv_row *row) {
    mkv_block block = *opened;
    mkv_row other;
    uint32_t end = block.pack->parts.version == 1 ? block.end : number + 1;
    while (block.next < end) MKV_REQUIRE(mkv_read_row(&block, block.next == number ? row : &other));
    return 1;
}
