/* Looking up an id by its number. Nearly all modules number densely, and get a plain array. Results beyond it are kept in
 * the order of their hashes, in buckets. A bucket is searched by halves, so no choice of numbers can make that slow. */

enum { MKE_DENSE_SLACK = 1 << 15 }; /* how far the array may reach past half the module's words */

/* There are as many buckets as results. */
MKV_INLINE uint32_t mke_bucket_of(const mke_encoder *e, uint32_t hash) { return (uint32_t)((uint64_t)hash * e->sparse_count >> 32); }

/* Returns where a number from last_id on is kept, or NULL if it is no result. */
MKV_OUTLINE mkv_step *mke_sparse_id(const mke_encoder *e, uint32_t number) {
    const uint32_t hash = number * MKE_GOLDEN; /* which no other number has */
    const uint32_t *bucket = e->sparse_buckets + mke_bucket_of(e, hash);
    uint32_t low = *bucket;
    for (uint32_t count = bucket[1] - low; count > 1; count -= count / 2)
        if (e->sparse_hashes[low + count / 2] <= hash) low += count / 2;
    return low < bucket[1] && e->sparse_hashes[low] == hash ? &e->sparse_ids[low] : NULL;
}

/* Returns the plain step that uses the id with a number, or 0 if there is none. */
MKV_INLINE mkv_step mke_id(const mke_encoder *e, uint32_t number) {
    if (MKV_RARELY(e->sparse_count) && number >= e->last_id) {
        const mkv_step *id = mke_sparse_id(e, number);
        return id ? *id : 0;
    }
    return e->ids[mkv_min(number, e->last_id)];
}

/* Returns where the id that is some instruction's result is kept. */
MKV_INLINE mkv_step *mke_result_id(const mke_encoder *e, uint32_t number) {
    return MKV_RARELY(number >= e->last_id) ? mke_sparse_id(e, number) : &e->ids[number];
}

/* Sorts by each byte in turn. qsort may take memory that is not the allocator's. */
static void mke_sort(uint32_t *numbers, uint32_t *spare, uint32_t count) {
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        uint32_t starts[257] = {0};
        for (uint32_t i = 0; i < count; i++) starts[1 + (numbers[i] >> shift & 255)]++;
        for (uint32_t byte = 1; byte < 256; byte++) starts[byte] += starts[byte - 1];
        for (uint32_t i = 0; i < count; i++) spare[starts[numbers[i] >> shift & 255]++] = numbers[i];
        memcpy(numbers, spare, count * sizeof *numbers);
    }
}

/* Makes room for all results from last_id on, once the first has been met. */
static markv_status mke_list_sparse(mke_encoder *e, const markv_options *options, mkv_buffer *buffer) {
    const size_t most = mke_most_pairs(e);
    MKV_TRY(mkv_reserve(options, buffer, most * (uint64_t)(sizeof(mkv_step) + 4 + 4) + 4));
    e->sparse_ids = (mkv_step *)buffer->data;
    e->sparse_hashes = (uint32_t *)(e->sparse_ids + most);
    e->sparse_buckets = e->sparse_hashes + most;
    for (uint32_t at = 0, length; at < e->word_count; at += length + !length) {
        length = mke_length_at(e, at);
        uint32_t result = mke_layout_of(e->tables, mke_word_at(e->module, at))->result;
        if (result && result < length && mke_word_at(e->module, at + result) >= e->last_id)
            e->sparse_hashes[e->sparse_count++] = mke_word_at(e->module, at + result) * MKE_GOLDEN;
    }
    mke_sort(e->sparse_hashes, e->sparse_buckets, e->sparse_count);
    for (uint32_t bucket = 0, i = 0; bucket <= e->sparse_count; bucket++) {
        while (i < e->sparse_count && mke_bucket_of(e, e->sparse_hashes[i]) < bucket) i++;
        e->sparse_buckets[bucket] = i;
    }
    memset(e->sparse_ids, 0, e->sparse_count * sizeof(mkv_step));
    return MARKV_OK;
}

/* A header can claim any bound. It only decides where ids are kept, and changes no byte. */
static markv_status mke_start_ids(mke_encoder *e, const markv_options *options, mkv_buffer *buffer) {
    const size_t before = buffer->size;
    e->last_id = mkv_min(e->header[MKV_BOUND_WORD], mke_most_pairs(e) + MKE_DENSE_SLACK);
    MKV_TRY(mkv_reserve(options, buffer, (e->last_id + (uint64_t)1) * sizeof(mkv_step)));
    if (buffer->size != before) memset(buffer->data, 0, buffer->size);
    e->ids = (mkv_step *)buffer->data;
    e->sparse_count = 0;
    return MARKV_OK;
}

/* Leaves the array all 0 for the next module, which is quicker than clearing it where numbers have gaps. */
static void mke_forget_ids(const mke_encoder *e) {
    for (uint32_t i = 0; i < e->definition_count; i++) e->ids[mkv_min(e->definitions[i].number, e->last_id)] = 0;
}
