/* Loading a Markov model from end to end, with its smaller sections: descriptors, common values and words.
 *
 * Format: The model file: Sections. */

#define MKV_LAST_OFFSET_LIST 2u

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

    uint8_t *vocabulary;
    MKV_REQUIRE(mkv_read_bases(l, words_size, MKV_BYTE_WORDS, MKV_LONGEST_WORD, &vocabulary));
    if (!l->model) return 1;
    for (uint32_t byte = 0; byte < MKV_BYTE_WORDS; byte++) vocabulary[byte] = (uint8_t)byte;
    l->model->vocabulary = vocabulary;
    return 1;
}

static int mkv_read_markov_sections(mkv_loader *l) {
    MKV_REQUIRE(mkv_read_tables(l));
    MKV_REQUIRE(mkv_read_opcodes(l));
    MKV_REQUIRE(mkv_read_descriptors(l));
    MKV_REQUIRE(mkv_read_common_values(l));
    MKV_REQUIRE(mkv_read_shapes(l));
    MKV_REQUIRE(mkv_read_words_and_bases(l));
    return !l->model || mkv_finish_tables(l);
}
