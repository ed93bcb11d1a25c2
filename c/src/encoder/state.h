/* What the encoder knows while it codes one module, and how that divides the scratch. */

/* A definition is the first instruction that has some number as its result. */
typedef struct mke_definition {
    uint32_t at; /* the instruction's first word */
    uint32_t number;
    mkv_step step;
} mke_definition;

/* A chunk is an instruction, or up to MKV_SHAPE_STEPS words of a long one. */
typedef struct mke_chunk {
    uint32_t at; /* its first word in the window */
    uint32_t key;
    uint32_t likeness; /* a hash of what its instruction would have in common with a source */
} mke_chunk;

/* Leads from a key to the latest place with it, plus 1. Keys are not kept, so the caller compares what it finds. */
typedef struct mke_recent {
    uint32_t *heads;
    uint32_t shift;
} mke_recent;

static uint32_t mke_head_bits(uint32_t places) { return mkv_min(mkv_len(places | 8), 20); }

static mke_recent mke_recent_in(uint32_t *heads, uint32_t places) {
    const mke_recent recent = {heads, 32 - mke_head_bits(places)};
    memset(heads, 0, sizeof *heads << mke_head_bits(places));
    return recent;
}

MKV_INLINE uint32_t *mke_head(mke_recent recent, uint32_t key) { return &recent.heads[key * MKE_GOLDEN >> recent.shift]; }

enum {
    MKE_WINDOW = 2048, /* words that are listed together, which then stay in the cache. A copy ends with its window */
    MKE_LARGEST_WINDOW = MKE_WINDOW + 0xFFFF /* as its last instruction is listed whole */
};

typedef struct mke_encoder {
    mke_tables *tables;
    const uint8_t *module; /* its whole words after the header, little-endian */
    uint32_t word_count;
    uint32_t header[MKV_MODULE_HEADER_WORDS];
    uint8_t *swapped; /* room for a little-endian copy */

    /* names.h */
    mkv_step *ids; /* by number: the plain step that uses the id, or 0. The last is always 0 */
    uint32_t last_id;
    mkv_step *sparse_ids; /* likewise for the results from last_id on, of which there are nearly always none */
    uint32_t *sparse_hashes, sparse_count;
    uint32_t *sparse_buckets; /* where each starts, and where the last ends */
    mke_definition *definitions; /* in the module's order, and then one that is at no word */
    uint32_t definition_count, highest;
    uint32_t starts[MKE_CLASSES];
    uint8_t fixed_classes[MKV_FIRST_NAME]; /* by fixed name: the class that its id would otherwise have */
    uint32_t *import_keys, import_count;   /* of the extended instruction sets, in order */
    uint64_t *taken;

    /* words.h */
    mke_word *words;   /* of the window */
    mke_chunk *chunks; /* likewise, and then one that marks its end */
    uint32_t window_words, window_chunks;
    uint32_t first;              /* the place of the window's first word */
    uint32_t next;               /* the module's word at which the next window starts */
    const mke_definition *ahead; /* the first that is yet to be listed */
    uint32_t defined[MKE_CLASSES], used[MKE_CLASSES];
    uint8_t *shortened; /* an instruction with one word for its string */
    uint8_t *text;
    uint32_t *strings, string_count; /* where each starts in the text, and where the last ends */

    /* steps.h and text.h */
    mkv_step *steps;                /* by place, as a decoder will have them */
    uint32_t *patches, patch_count; /* of the copy that was last followed, counted from its start */
    uint32_t distance;              /* of the last copy */
    uint32_t *heads, *twin_heads;

    mke_output forward;  /* the frame and the text, and in the end all but the open steps */
    mke_output shapes;   /* and copies, which have to wait for the text */
    mke_output details;  /* the copies' sources and patches */
    mke_output backward; /* the open steps */
} mke_encoder;

MKV_INLINE uint32_t mke_word_at(const uint8_t *words, size_t i) { return mkv_u32(words + 4 * i); }

/* Returns the length of the instruction that starts at a word, or 0 if that word is loose. */
MKV_INLINE uint32_t mke_length_at(const mke_encoder *e, uint32_t at) {
    uint32_t length = mke_word_at(e->module, at) >> 16;
    return MKV_RARELY(length > e->word_count - at) ? 0 : length;
}

/* A definition, an import or a string takes at least two words. */
static uint32_t mke_most_pairs(const mke_encoder *e) { return e->word_count / 2; }

static void mke_allot_encoder(mkv_arena *arena, mke_encoder *e, uint32_t size, int is_big_endian) {
    const uint64_t words = e->word_count;
    const uint64_t pairs = mke_most_pairs(e);
    const uint64_t window = mkv_min(e->word_count, MKE_LARGEST_WINDOW);
    e->swapped = (uint8_t *)mkv_allot_lines(arena, is_big_endian ? 4 * words : 0);
    e->definitions = (mke_definition *)mkv_allot_lines(arena, (pairs + 1) * sizeof(mke_definition));
    e->import_keys = (uint32_t *)mkv_allot_lines(arena, pairs * 4);
    e->taken = (uint64_t *)mkv_allot_lines(arena, (uint64_t)mkv_quick_taken_words(mkv_name_space(mke_most_pairs(e))) * 8);
    e->words = (mke_word *)mkv_allot_lines(arena, window * sizeof(mke_word));
    e->chunks = (mke_chunk *)mkv_allot_lines(arena, (MKE_WINDOW + window / MKV_SHAPE_STEPS + 2) * sizeof(mke_chunk));
    e->shortened = (uint8_t *)mkv_allot_lines(arena, window * 4);
    e->text = (uint8_t *)mkv_allot_lines(arena, words * 4 + 8); /* with room to compare eight bytes from any */
    e->strings = (uint32_t *)mkv_allot_lines(arena, (pairs + 1) * 4);
    e->steps = (mkv_step *)mkv_allot_lines(arena, (words + MKV_SHAPE_STEPS) * sizeof(mkv_step)); /* and a whole template */
    e->patches = (uint32_t *)mkv_allot_lines(arena, window * 4);
    e->heads = (uint32_t *)mkv_allot_lines(arena, (uint64_t)4 << mke_head_bits(size));
    e->twin_heads = (uint32_t *)mkv_allot_lines(arena, (uint64_t)4 << mke_head_bits(e->word_count));
    mke_allot_output(arena, &e->forward, size);
    mke_allot_output(arena, &e->shapes, size);
    mke_allot_output(arena, &e->details, size);
    mke_allot_output(arena, &e->backward, size);
}
