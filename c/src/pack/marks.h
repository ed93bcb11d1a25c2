/* A pack of format 1 has no id, and reading all of it would make opening slow. So the first overlay on it has a mark
 * for each of its blocks, which is compared whenever the block's rows are used.
 *
 * Format: Over a pack of format 1. */

/* Goes on with a checksum, over the seal that follows a part. */
MKV_ONE_COPY static uint32_t mkv_add_seal(const mkv_crc *crc, uint32_t sum, const uint8_t *seal) {
    for (int i = 0; i < MKV_SEAL; i++) sum = mkv_crc_step(crc, sum, seal[i]);
    return sum;
}

MKV_OUTLINE markv_status mkv_compare_mark(const uint8_t *marks, const mkv_block *opened) {
    mkv_block block = *opened;
    const mkv_crc *crc = &block.pack->parts.crc;
    uint32_t mark = mkv_u32(marks + MKV_MARK_SIZE * (block.next >> MKV_MOST_BLOCK_BITS));
    uint32_t sum = mkv_add_seal(crc, MKV_CRC_START, block.rows.data + block.rows.size);
    while (block.next < block.end) {
        mkv_row row;
        if (!mkv_read_row(&block, &row)) return MARKV_CORRUPT;
        if (row.attributes.data) sum = mkv_add_seal(crc, sum, row.attributes.data + row.attributes.size);
        if (row.body.data) sum = mkv_add_seal(crc, sum, row.body.data + row.body.size);
    }
    return ~sum == mark || !MKV_CHECKSUMS ? MARKV_OK : MARKV_WRONG_BASE;
}

/* Checks the mark of a block of which no row has been read, if the stack has one for it. */
MKV_INLINE markv_status mkv_check_mark(const markv_pack *top, const mkv_block *block) {
    if (!mkv_is_overlay(top) || block->pack->parts.version > 1) return MARKV_OK;
    return mkv_compare_mark(top->place.marks, block);
}
