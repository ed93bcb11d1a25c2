/* The cache of bases. What decoding a body leaves depends only on the model, the body and the bodies of its own bases.
 * So those are the key, and an item holds a copy of them to compare in full. An item says nothing of the pack that it
 * came from, or of where that lay in memory, so there are no two packs to confuse and nothing to tell the cache when a
 * pack goes. The copy is small beside the decoded form.
 *
 * Items are found through a hash table, and leave in the order in which they were last used. */

enum {
    MKV_CACHE_BITS = 11,
    MKV_LONGEST_BUCKET = 16, /* so that bodies which were made to collide cost no more than others */
    MKV_HASH_SAMPLES = 16
};

#define MKV_KEY_FACTOR 0x9E3779B97F4A7C15u /* 2^64 over the golden ratio */

/* A body, followed by those of its bases. */
typedef struct mkv_key_of_base {
    const markv_model *model;
    const mkv_body *bodies;
    uint32_t count;
    uint32_t hash;
} mkv_key_of_base;

/* An item is one allocation: this, the key's bodies and their bytes, and then what its coding keeps. */
typedef struct mkv_item {
    struct mkv_item *next; /* in its bucket */
    struct mkv_item *older, *newer;
    size_t size;
    mkv_key_of_base key;
    void *kept;
} mkv_item;

typedef struct mkv_cache {
    size_t size; /* of all the items */
    mkv_item *oldest, *newest;
    mkv_item *buckets[1 << MKV_CACHE_BITS];
} mkv_cache;

/* Goes on with a hash over a body. Of a long one it takes only samples, since a match is compared anyway. */
static uint64_t mkv_hash_body(uint64_t hash, const mkv_body *body) {
    markv_bytes bytes = body->bytes;
    size_t stride = 8 + bytes.size / MKV_HASH_SAMPLES;
    size_t at = 0;
    hash = (hash + body->size + ((uint64_t)bytes.size << 32)) * MKV_KEY_FACTOR;
    for (; at + 8 <= bytes.size; at += stride) hash = ((hash >> 32 ^ hash) + mkv_u64(bytes.data + at)) * MKV_KEY_FACTOR;
    for (; at < bytes.size; at++) hash = (hash + bytes.data[at]) * MKV_KEY_FACTOR;
    return hash;
}

/* Gives a key for each body of a chain. */
static void mkv_make_keys(const markv_model *m, const mkv_chain *chain, mkv_key_of_base *keys) {
    uint64_t hash = 0;
    for (uint32_t i = chain->count; i--;) {
        hash = mkv_hash_body(hash, &chain->bodies[i]);
        const mkv_key_of_base key = {m, &chain->bodies[i], chain->count - i, (uint32_t)(hash >> 32)};
        keys[i] = key;
    }
}

static int mkv_is_same_body(const mkv_body *a, const mkv_body *b) {
    if (a->size != b->size || a->form != b->form || a->bytes.size != b->bytes.size) return 0;
    return memcmp(a->bytes.data, b->bytes.data, a->bytes.size) == 0;
}

static int mkv_is_same_key(const mkv_key_of_base *a, const mkv_key_of_base *b) {
    if (a->hash != b->hash || a->model != b->model || a->count != b->count) return 0;
    for (uint32_t i = 0; i < a->count; i++)
        if (!mkv_is_same_body(&a->bodies[i], &b->bodies[i])) return 0;
    return 1;
}

static mkv_item **mkv_bucket_of(mkv_cache *cache, const mkv_key_of_base *key) {
    return &cache->buckets[key->hash >> (32 - MKV_CACHE_BITS)];
}

static void mkv_leave_order(mkv_cache *cache, mkv_item *item) {
    *(item->older ? &item->older->newer : &cache->oldest) = item->newer;
    *(item->newer ? &item->newer->older : &cache->newest) = item->older;
}

static void mkv_become_newest(mkv_cache *cache, mkv_item *item) {
    item->older = cache->newest;
    item->newer = NULL;
    *(item->older ? &item->older->newer : &cache->oldest) = item;
    cache->newest = item;
}

/* Returns what is kept under a key, or NULL. It lasts until the next mkv_add_item. */
static void *mkv_find_kept(mkv_cache *cache, const mkv_key_of_base *key) {
    for (mkv_item *item = *mkv_bucket_of(cache, key); item; item = item->next) {
        if (!mkv_is_same_key(&item->key, key)) continue;
        mkv_leave_order(cache, item);
        mkv_become_newest(cache, item);
        return item->kept;
    }
    return NULL;
}

static void mkv_drop_item(const markv_options *options, mkv_cache *cache, mkv_item *item) {
    mkv_item **link = mkv_bucket_of(cache, &item->key);
    while (*link != item) link = &(*link)->next;
    *link = item->next;
    mkv_leave_order(cache, item);
    cache->size -= item->size;
    mkv_release(options, item);
}

static void mkv_empty_cache(const markv_options *options, mkv_cache *cache) {
    while (cache->oldest) mkv_drop_item(options, cache, cache->oldest);
}

/* Drops items until one more fits, both in its bucket and in the cache. */
static void mkv_make_room(const markv_options *options, mkv_cache *cache, const mkv_key_of_base *key, size_t size) {
    mkv_item *last = *mkv_bucket_of(cache, key);
    for (int place = 1; last && place < MKV_LONGEST_BUCKET; place++) last = last->next;
    if (last) mkv_drop_item(options, cache, last);
    while (cache->size > options->cache_size - size) mkv_drop_item(options, cache, cache->oldest);
}

/* Allots a copy of some bytes, with `slack` more that may be read. An arena that only counts copies nothing. */
static void *mkv_allot_copy(mkv_arena *arena, const void *data, size_t size, size_t slack) {
    void *copy = mkv_allot(arena, (uint64_t)size + slack);
    if (copy && size) memcpy(copy, data, size);
    return copy;
}

static mkv_item *mkv_allot_item(mkv_arena *arena, const mkv_key_of_base *key) {
    mkv_item *item = (mkv_item *)mkv_allot(arena, sizeof *item);
    mkv_body *bodies = (mkv_body *)mkv_allot_copy(arena, key->bodies, key->count * sizeof *bodies, 0);
    for (uint32_t i = 0; i < key->count; i++) {
        void *copy = mkv_allot_copy(arena, key->bodies[i].bytes.data, key->bodies[i].bytes.size, 0);
        if (item) bodies[i].bytes.data = (const uint8_t *)copy;
    }
    if (!item) return NULL;
    item->key = *key;
    item->key.bodies = bodies;
    return item;
}

/* Copies what a coding keeps of its decoder into an arena, or only counts it. */
typedef void *mkv_keeper(mkv_arena *arena, const void *decoder);

/* Adds the body that a decoder has just read, unless it alone is larger than the cache. */
static markv_status mkv_add_item(const markv_options *options, mkv_cache *cache, const mkv_key_of_base *key, mkv_keeper *keep,
                                 const void *decoder) {
    mkv_arena counted = {NULL, 0};
    mkv_allot_item(&counted, key);
    keep(&counted, decoder);
    if (counted.used > options->cache_size) return MARKV_OK;
    size_t size = (size_t)counted.used;
    mkv_make_room(options, cache, key, size);

    mkv_arena arena = {(uint8_t *)mkv_allocate(options, size), 0};
    if (!arena.start) return MARKV_NO_MEMORY;
    mkv_item *item = mkv_allot_item(&arena, key);
    item->kept = keep(&arena, decoder);
    item->size = size;
    item->next = *mkv_bucket_of(cache, key);
    *mkv_bucket_of(cache, key) = item;
    mkv_become_newest(cache, item);
    cache->size += size;
    return MARKV_OK;
}
