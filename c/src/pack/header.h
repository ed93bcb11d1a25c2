enum { MKV_ALONE, MKV_ON_ENTRY, MKV_ON_MODEL, MKV_DUPLICATE, MKV_STORED, MKV_ZSTD };
enum { MKV_PACK_HEADER = 31, MKV_SEAL = 4, MKV_BLOCK_ENTRIES = 128, MKV_WINDOW = 4096 };

static int mkv_is_intact(const markv_pack *pack, markv_bytes part) {
    return mkv_sealed(&pack->parts.crc, part.data, part.size);
}

static uint32_t mkv_block_count(const markv_pack *pack) {
    return (pack->entry_count + MKV_BLOCK_ENTRIES - 1) / MKV_BLOCK_ENTRIES;
}

static int mkv_read_pack_header(markv_pack *pack, markv_bytes rest) {
    mkv_parts *parts = &pack->parts;
    markv_bytes fixed, seal;
    MKV_REQUIRE(mkv_cut(&rest, MKV_PACK_HEADER, &fixed));
    const uint8_t *header = fixed.data;
    MKV_REQUIRE(mkv_cut(&rest, header[30], &parts->alphabet) && mkv_cut(&rest, MKV_SEAL, &seal));
    mkv_crc_init(&parts->crc);
    MKV_REQUIRE(mkv_sealed(&parts->crc, header, MKV_PACK_HEADER + parts->alphabet.size));
    parts->depth = header[5];
    pack->model_id = mkv_u32(header + 6);
    pack->entry_count = mkv_u32(header + 10);
    uint32_t model_size = mkv_u32(header + 14);
    MKV_REQUIRE(parts->depth <= MKV_MOST_DEPTH && pack->entry_count <= 1u << 26 && model_size <= (1u << 26) + MKV_SEAL);
    return mkv_cut(&rest, model_size, &parts->model) && mkv_cut(&rest, 4 * mkv_block_count(pack), &parts->directory) &&
           mkv_cut(&rest, mkv_u32(header + 18), &parts->blocks) && mkv_cut(&rest, mkv_u64(header + 22), &parts->data) &&
           !rest.size;
}

markv_status markv_pack_open(markv_pack *pack, const void *bytes, size_t size) {
    const uint8_t *file = (const uint8_t *)bytes;
    pack->entry_count = 0;
    if (size < 4 || memcmp(file, "\xB5MVP", 4) != 0) return MARKV_WRONG_MAGIC;
    MKV_TRY(mkv_version(size > 4 ? file[4] : 0));
    if (mkv_read_pack_header(pack, mkv_bytes(file, size))) return MARKV_OK;
    pack->entry_count = 0;
    return MARKV_CORRUPT;
}

markv_status markv_pack_model(const markv_pack *pack, markv_bytes *file) {
    markv_bytes model = pack->parts.model;
    *file = mkv_bytes(NULL, 0);
    if (!model.size) return MARKV_OK;
    if (model.size < 4 + MKV_SEAL) return MARKV_CORRUPT;
    model.size -= MKV_SEAL;
    if (!mkv_is_intact(pack, model) || mkv_u32(model.data + model.size - 4) != pack->model_id) return MARKV_CORRUPT;
    *file = model;
    return MARKV_OK;
}
