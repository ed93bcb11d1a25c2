/* Loading a model's file from end to end, with its smaller sections: descriptors, common values, words and bases.
 * Words and bases are copied into the workspace, so that the file is not needed afterwards.
 *
 * Format: The model file. */

#define MKV_MODEL_MAGIC "\xB5MVM"
#define MKV_SECTIONS_AT 5u /* after the magic and the version */
#define MKV_LAST_OFFSET_LIST 2u
#define MKV_BASE_ITEM 8u /* the bytes that give a base's size and the length of its body */

static int mkv_read_descriptors(mkv_loader *l) {
    uint32_t count = mkv_read_count(l);
    MKV_REQUIRE(count <= MKV_MOST_DESCRIPTORS);
    uint32_t *hashes = (uint32_t *)mkv_allot(&l->arena, (count + 1) * sizeof(uint32_t));
    mkv_start_operands(l, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t hash = mkv_read(&l->bits, 32);
        if (!l->model) continue;
        MKV_REQUIRE(!i || hash > hashes[i - 1]);
        hashes[i] = hash;
    }
    if (!l->model) return 1;
    hashes[count] = UINT32_MAX; /* ends every search */
    l->model->descriptors = hashes;
    l->model->descriptor_count = count;
    uint32_t first = 0;
    for (uint32_t bucket = 0; bucket < MKV_BUCKETS; bucket++) {
        while (hashes[first] >> MKV_BUCKET_SHIFT < bucket) first++;
        l->model->first_descriptor[bucket] = (uint16_t)first;
    }
    return 1;
}

static int mkv_read_common_values(mkv_loader *l) {
    uint32_t count = mkv_read_count(l);
    MKV_REQUIRE(count <= MKV_MOST_COMMON_VALUES);
    while (count--) {
        uint32_t kind = mkv_read(&l->bits, 1) ? MKV_OFFSET : MKV_LITERAL;
        uint32_t list = mkv_read(&l->bits, 2);
        MKV_REQUIRE(list <= MKV_LAST_OFFSET_LIST);
        mkv_add_symbol(l, MKV_OPERANDS, kind, list, mkv_read(&l->bits, 32), 0);
    }
    return 1;
}

/* Reads the last two sections, and the bytes that they describe. */
static int mkv_read_words_and_bases(mkv_loader *l) {
    uint32_t word_count = mkv_read_count(l);
    uint32_t words_size = 0;
    MKV_REQUIRE(word_count <= MKV_MOST_WORDS);
    mkv_start_other_alphabets(l);
    while (word_count--) {
        uint32_t length = mkv_read(&l->bits, 6);
        MKV_REQUIRE(length);
        mkv_add_symbol(l, MKV_TEXTS, MKV_WORD, length, MKV_BYTE_WORDS + words_size, 0);
        words_size += length;
    }

    uint32_t base_count = mkv_read_count(l);
    MKV_REQUIRE(base_count <= MKV_MOST_BASES);
    markv_bytes rest = mkv_bytes(l->bits.data, l->bits.size);
    markv_bytes part;
    MKV_REQUIRE(mkv_cut(&rest, mkv_bytes_read(&l->bits) + MKV_BASE_ITEM * base_count, &part));
    mkv_body *bases = (mkv_body *)mkv_allot(&l->arena, base_count * sizeof(mkv_body));
    uint8_t *vocabulary = (uint8_t *)mkv_allot(&l->arena, MKV_BYTE_WORDS + (uint64_t)rest.size + MKV_LONGEST_WORD);
    if (l->model) {
        for (uint32_t byte = 0; byte < MKV_BYTE_WORDS; byte++) vocabulary[byte] = (uint8_t)byte;
        rest.data = (const uint8_t *)memcpy(vocabulary + MKV_BYTE_WORDS, rest.data, rest.size);
        l->model->vocabulary = vocabulary;
        l->model->bases = bases;
        l->model->base_count = base_count;
    }
    MKV_REQUIRE(mkv_cut(&rest, words_size, &part));
    uint64_t total = 0;
    for (uint32_t i = 0; i < base_count; i++) {
        mkv_body base;
        base.form = MKV_FORM(MKV_MARKOV, MKV_NO_BASE);
        base.size = mkv_read(&l->bits, 32);
        total += base.size;
        MKV_REQUIRE(mkv_cut(&rest, mkv_read(&l->bits, 32), &base.bytes));
        if (l->model) bases[i] = base;
    }
    return total <= MKV_LARGEST_MODEL && !rest.size;
}

static int mkv_read_sections(mkv_loader *l) {
    MKV_REQUIRE(mkv_read_tables(l));
    MKV_REQUIRE(mkv_read_opcodes(l));
    MKV_REQUIRE(mkv_read_descriptors(l));
    MKV_REQUIRE(mkv_read_common_values(l));
    MKV_REQUIRE(mkv_read_shapes(l));
    MKV_REQUIRE(mkv_read_words_and_bases(l));
    return !l->model || mkv_finish_tables(l);
}

/* With no workspace, it only measures. */
static markv_status mkv_read_model(mkv_loader *l, const uint8_t *file, size_t size, void *workspace) {
    MKV_TRY(mkv_check_start(mkv_bytes(file, size), MKV_MODEL_MAGIC, 1));
    if (size < MKV_SECTIONS_AT + MKV_SEAL || size > MKV_LARGEST_MODEL) return MARKV_CORRUPT;
    markv_bytes sealed = mkv_bytes(file + MKV_SECTIONS_AT, size - MKV_SECTIONS_AT - MKV_SEAL);
    memset(l, 0, sizeof *l);
    l->bits = mkv_bits_of(sealed);
    l->arena = mkv_arena_in(workspace);
    l->model = (markv_model *)mkv_allot(&l->arena, sizeof(markv_model));
    if (l->model) {
        l->model->id = mkv_u32(file + size - MKV_SEAL);
        mkv_crc_init(&l->model->crc);
        if (!mkv_sealed(&l->model->crc, sealed.data, sealed.size)) return MARKV_CORRUPT;
    }
    return mkv_read_sections(l) ? MARKV_OK : MARKV_CORRUPT;
}

markv_status markv_model_workspace(const void *file, size_t file_size, size_t *workspace_size) {
    mkv_loader l;
    MKV_TRY(mkv_read_model(&l, (const uint8_t *)file, file_size, NULL));
    return mkv_buffer_size(l.arena.used, workspace_size);
}

markv_status markv_model_load(const void *file, size_t file_size, void *workspace, size_t workspace_size,
                              const markv_model **model) {
    mkv_loader l;
    size_t needed;
    *model = NULL;
    MKV_TRY(markv_model_workspace(file, file_size, &needed));
    if (!workspace || workspace_size < needed) return MARKV_SHORT_BUFFER;
    MKV_TRY(mkv_read_model(&l, (const uint8_t *)file, file_size, workspace));
    *model = l.model;
    return MARKV_OK;
}
