static int mkv_read_descriptors(mkv_loader *l) {
    uint32_t count = mkv_read(&l->bits, 16);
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
    hashes[count] = 0xFFFFFFFFu; /* ends every search */
    l->model->descriptors = hashes, l->model->descriptor_count = count;
    for (uint32_t top = 0, i = 0; top < 1024; top++) {
        while (hashes[i] >> 22 < top) i++;
        l->model->first_descriptor[top] = (uint16_t)i;
    }
    return 1;
}

static int mkv_read_common_values(mkv_loader *l) {
    uint32_t count = mkv_read(&l->bits, 16);
    MKV_REQUIRE(count <= 1023);
    while (count--) {
        uint32_t kind = mkv_read(&l->bits, 1) ? MKV_OFFSET : MKV_LITERAL, list = mkv_read(&l->bits, 2);
        MKV_REQUIRE(list <= 2);
        mkv_add_symbol(l, MKV_OPERANDS, kind, list, mkv_read(&l->bits, 32), 0);
    }
    return 1;
}

/* Reads the last two sections, and the bytes that they describe. */
static int mkv_read_words_and_bases(mkv_loader *l) {
    uint32_t word_count = mkv_read(&l->bits, 16), words_size = 0;
    MKV_REQUIRE(word_count <= 3500);
    mkv_start_other_alphabets(l);
    while (word_count--) {
        uint32_t length = mkv_read(&l->bits, 6);
        MKV_REQUIRE(length);
        mkv_add_symbol(l, MKV_TEXTS, MKV_WORD, length, 256 + words_size, 0);
        words_size += length;
    }

    uint32_t base_count = mkv_read(&l->bits, 16);
    MKV_REQUIRE(base_count <= 1023);
    markv_bytes rest = mkv_bytes(l->bits.data, l->bits.size), part;
    MKV_REQUIRE(mkv_cut(&rest, mkv_bytes_read(&l->bits) + 8 * base_count, &part));
    mkv_body *bases = (mkv_body *)mkv_allot(&l->arena, base_count * sizeof(mkv_body));
    uint8_t *vocabulary = (uint8_t *)mkv_allot(&l->arena, 256 + (uint64_t)rest.size + MKV_LONGEST_WORD);
    if (l->model) {
        for (int byte = 0; byte < 256; byte++) vocabulary[byte] = (uint8_t)byte;
        rest.data = (const uint8_t *)memcpy(vocabulary + 256, rest.data, rest.size);
        l->model->vocabulary = vocabulary, l->model->bases = bases, l->model->base_count = base_count;
    }
    MKV_REQUIRE(mkv_cut(&rest, words_size, &part));
    uint64_t total = 0;
    for (uint32_t i = 0; i < base_count; i++) {
        mkv_body base;
        total += base.size = mkv_read(&l->bits, 32);
        MKV_REQUIRE(mkv_cut(&rest, mkv_read(&l->bits, 32), &base.bytes));
        if (l->model) bases[i] = base;
    }
    return total <= 1u << 26 && !rest.size;
}

static markv_status mkv_read_model(mkv_loader *l, const uint8_t *file, size_t size, void *workspace) {
    if (size < 4 || memcmp(file, "\xB5MVM", 4) != 0) return MARKV_WRONG_MAGIC;
    MKV_TRY(mkv_version(size > 4 ? file[4] : 0));
    if (size < 9 || size > 1u << 26) return MARKV_CORRUPT;
    memset(l, 0, sizeof *l);
    l->bits = mkv_bits_of(mkv_bytes(file + 5, size - 9));
    l->arena = mkv_arena_in(workspace);
    l->model = (markv_model *)mkv_allot(&l->arena, sizeof(markv_model));
    if (l->model) {
        l->model->id = mkv_u32(file + size - 4);
        mkv_crc_init(&l->model->crc);
        if (!mkv_sealed(&l->model->crc, file + 5, size - 9)) return MARKV_CORRUPT;
    }
    int sound = mkv_read_tables(l) && mkv_read_opcodes(l) && mkv_read_descriptors(l) && mkv_read_common_values(l) &&
                mkv_read_shapes(l) && mkv_read_words_and_bases(l) && (!l->model || mkv_finish_tables(l));
    return sound ? MARKV_OK : MARKV_CORRUPT;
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
