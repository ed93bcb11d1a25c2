/* Opening a pack finds where its parts lie, and checks only the header. Each other part has its own seal, checked
 * when it is read, so that opening is quick and damage to one part spares the rest.
 *
 * Format: The pack: Layout, Header, Model; The pack in format 2. */

#define MKV_PACK_MAGIC "\xB5MVP"
#define MKV_MOST_ENTRIES (1u << 26)
#define MKV_MOST_MARKS (1u << 19)

enum { /* where the header's fields are */
    MKV_PACK_DEPTH_AT = 5,
    MKV_PACK_MODEL_AT = 6,
    MKV_PACK_ENTRY_COUNT_AT = 10,
    MKV_PACK_MODEL_SIZE_AT = 14,
    MKV_PACK_INDEX_SIZE_AT = 18,
    MKV_PACK_DATA_SIZE_AT = 22,
    MKV_PACK_ALPHABET_SIZE_AT = 30,
    MKV_PACK_BLOCK_BITS_AT = 31, /* only in format 2, as are the rest */
    MKV_PACK_KIND_AT = 32,
    MKV_PACK_ID_AT = 33,
    MKV_PACK_BELOW_ID_AT = 41, /* only in an overlay, as is the next */
    MKV_PACK_MARK_COUNT_AT = 49,
    MKV_OVERLAY_ALPHABET_AT = 53
};

enum { MKV_WHOLE, MKV_UPDATE, MKV_ADDITION }; /* the kinds of pack */

enum {
    MKV_MOST_BLOCK_BITS = 7, /* which format 1 always has */
    MKV_DIRECTORY_SLOT = 4,  /* the bytes that say where a block ends */
    MKV_MARK_SIZE = 4
};

MKV_ONE_COPY static int mkv_is_intact(const markv_pack *pack, markv_bytes part) {
    return mkv_sealed(&pack->parts.crc, part.data, part.size);
}

MKV_ONE_COPY static uint32_t mkv_block_count(const markv_pack *pack) {
    return (pack->entry_count + (1u << pack->parts.block_bits) - 1) >> pack->parts.block_bits;
}

/* The alphabet starts where the first field that a header lacks would. */
static uint32_t mkv_alphabet_at(const mkv_parts *parts) {
    if (parts->version == 1) return MKV_PACK_BLOCK_BITS_AT;
    return parts->kind == MKV_WHOLE ? MKV_PACK_BELOW_ID_AT : MKV_OVERLAY_ALPHABET_AT;
}

static int mkv_read_pack_header(markv_pack *pack, markv_bytes rest) {
    mkv_parts *parts = &pack->parts;
    markv_bytes fixed, seal;
    MKV_REQUIRE(mkv_cut(&rest, mkv_alphabet_at(parts), &fixed));
    const uint8_t *header = fixed.data;
    MKV_REQUIRE(mkv_cut(&rest, header[MKV_PACK_ALPHABET_SIZE_AT], &parts->alphabet));
    MKV_REQUIRE(mkv_cut(&rest, MKV_SEAL, &seal));
    mkv_crc_init(&parts->crc);
    parts->header = mkv_bytes(header, fixed.size + parts->alphabet.size);
    MKV_REQUIRE(mkv_is_intact(pack, parts->header));

    parts->block_bits = parts->version > 1 ? header[MKV_PACK_BLOCK_BITS_AT] : (uint32_t)MKV_MOST_BLOCK_BITS;
    parts->depth = header[MKV_PACK_DEPTH_AT];
    pack->model_id = mkv_u32(header + MKV_PACK_MODEL_AT);
    pack->entry_count = mkv_u32(header + MKV_PACK_ENTRY_COUNT_AT);
    uint32_t model_size = mkv_u32(header + MKV_PACK_MODEL_SIZE_AT);
    uint32_t mark_count = parts->kind == MKV_WHOLE ? 0 : mkv_u32(header + MKV_PACK_MARK_COUNT_AT);
    MKV_REQUIRE(parts->depth <= MKV_MOST_DEPTH && parts->block_bits <= MKV_MOST_BLOCK_BITS);
    MKV_REQUIRE(pack->entry_count <= MKV_MOST_ENTRIES && mark_count <= MKV_MOST_MARKS);
    MKV_REQUIRE(model_size <= MKV_LARGEST_MODEL + MKV_SEAL);

    MKV_REQUIRE(mkv_cut(&rest, model_size, &parts->model));
    MKV_REQUIRE(mkv_cut(&rest, MKV_MARK_SIZE * mark_count, &parts->marks));
    MKV_REQUIRE(mkv_cut(&rest, MKV_DIRECTORY_SLOT * mkv_block_count(pack), &parts->directory));
    MKV_REQUIRE(mkv_cut(&rest, mkv_u32(header + MKV_PACK_INDEX_SIZE_AT), &parts->blocks));
    MKV_REQUIRE(mkv_cut(&rest, mkv_u64(header + MKV_PACK_DATA_SIZE_AT), &parts->data));
    return rest.size == 0;
}

/* Reads a pack of any kind, which stands on nothing so far. */
static markv_status mkv_read_pack(markv_pack *pack, const uint8_t *file, size_t size) {
    mkv_parts *parts = &pack->parts;
    memset(&pack->place, 0, sizeof pack->place);
    MKV_TRY(mkv_check_start(mkv_bytes(file, size), MKV_PACK_MAGIC));
    parts->version = file[MKV_MAGIC_SIZE];
    parts->kind = parts->version > 1 && size > MKV_PACK_KIND_AT ? file[MKV_PACK_KIND_AT] : (uint32_t)MKV_WHOLE;
    if (parts->kind > MKV_ADDITION) return MARKV_TOO_NEW;
    return mkv_read_pack_header(pack, mkv_bytes(file, size)) ? MARKV_OK : MARKV_CORRUPT;
}

/* A pack that was refused has no entries, and no version by which an overlay could go on it. */
static markv_status mkv_finish_opening(markv_pack *pack, markv_status status) {
    if (status == MARKV_OK) return status;
    pack->entry_count = 0;
    pack->parts.version = 0;
    return status;
}

markv_status markv_pack_open(markv_pack *pack, const void *bytes, size_t size) {
    markv_status status = mkv_read_pack(pack, (const uint8_t *)bytes, size);
    if (status == MARKV_OK && pack->parts.kind != MKV_WHOLE) status = MARKV_WRONG_BASE;
    return mkv_finish_opening(pack, status);
}

markv_status markv_pack_model(const markv_pack *pack, markv_bytes *file) {
    markv_bytes model = pack->parts.model;
    *file = mkv_bytes(NULL, 0);
    if (!model.size) return MARKV_OK;
    if (model.size < 2 * MKV_SEAL) return MARKV_CORRUPT;
    model.size -= MKV_SEAL;
    uint32_t id = mkv_u32(model.data + model.size - MKV_SEAL); /* a model's id is its own checksum */
    if (!mkv_is_intact(pack, model) || id != pack->model_id) return MARKV_CORRUPT;
    *file = model;
    return MARKV_OK;
}
