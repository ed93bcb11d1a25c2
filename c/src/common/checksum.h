/* CRC-32, which seals each part of a file. Its tables are built in a model or a pack, so that they are neither
 * global state nor 8 KB more of the program.
 *
 * Format: Conventions. */

#define MKV_CRC_POLYNOMIAL 0xEDB88320u /* IEEE 802.3, with its bits reversed */
#define MKV_CRC_START 0xFFFFFFFFu

enum { MKV_SEAL = 4 }; /* the bytes of a checksum */

/* Table k gives the CRC of a byte that k zeros follow, so that eight bytes go in one step. */
static void mkv_crc_init(mkv_crc *crc) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t sum = byte;
        for (int bit = 0; bit < 8; bit++) sum = (sum >> 1) ^ (MKV_CRC_POLYNOMIAL & (0u - (sum & 1)));
        crc->table[0][byte] = sum;
    }
    for (int k = 1; MKV_FOR_SPEED && k < 8; k++)
        for (int byte = 0; byte < 256; byte++)
            crc->table[k][byte] = (crc->table[k - 1][byte] >> 8) ^ crc->table[0][crc->table[k - 1][byte] & 255];
}

MKV_TINY uint32_t mkv_crc_step(const mkv_crc *crc, uint32_t sum, uint8_t byte) {
    return (sum >> 8) ^ crc->table[0][(sum ^ byte) & 255];
}

/* Checks the checksum that follows `size` bytes. */
MKV_ONE_COPY static int mkv_sealed(const mkv_crc *crc, const uint8_t *p, size_t size) {
    const uint32_t(*t)[256] = crc->table;
    uint32_t sum = MKV_CRC_START;
    if (!MKV_CHECKSUMS) return 1;
    for (; MKV_FOR_SPEED && size >= 8; p += 8, size -= 8) {
        sum ^= mkv_u32(p);
        sum = t[3][p[4]] ^ t[2][p[5]] ^ t[1][p[6]] ^ t[0][p[7]] ^
              t[7][sum & 255] ^ t[6][sum >> 8 & 255] ^ t[5][sum >> 16 & 255] ^ t[4][sum >> 24];
    }
    for (; size; p++, size--) sum = mkv_crc_step(crc, sum, *p);
    return ~sum == mkv_u32(p);
}
