/* Bodies and chains: what a stream or a pack hands to a coding. A body is the coded bytes of a module. It may be
 * coded against a base, which has a body and perhaps a base of its own; together they are a chain.
 *
 * Format: The body; Reading an entry. */

#define MKV_SPIRV_MAGIC 0x07230203u
#define MKV_SWAPPED_SPIRV_MAGIC 0x03022307u
#define MKV_LARGEST_SIZE (1u << 30) /* of a module or an entry */

enum {
    MKV_MODULE_HEADER_WORDS = 5, /* magic, version, generator, bound and schema */
    MKV_BOUND_WORD = 3,
    MKV_MODULE_HEADER_SIZE = 4 * MKV_MODULE_HEADER_WORDS
};

enum {
    MKV_MOST_DEPTH = 64,                   /* bases that are entries of a pack */
    MKV_LONGEST_CHAIN = MKV_MOST_DEPTH + 2 /* with the wanted module, and a base in the model */
};

typedef struct mkv_body {
    markv_bytes bytes;
    uint32_t size; /* of the module */
    uint32_t form;
} mkv_body;

/* The body that is wanted, then that of its base, and so on. The last may be one of the model's, which is decoded
 * in the scratch like any other, so that the model never changes. */
typedef struct mkv_chain {
    uint32_t count;
    int is_raw;        /* the first item is no module, and any others are its dictionaries */
    int is_zstd;       /* and it is Zstandard data */
    uint64_t areas[2]; /* once measured: the sizes of the two parts of the scratch in which modules take turns */
    mkv_body bodies[MKV_LONGEST_CHAIN];
} mkv_chain;

static int mkv_is_stored(const mkv_body *body) { return mkv_coding_of(body->form) == MKV_STORED; }

static int mkv_is_canonical(const mkv_body *body) { return mkv_numbering_of(body->form) == MKV_CANONICAL; }

/* Format 1 tells a stored module by its length. */
static mkv_body mkv_body_of(markv_bytes bytes, uint32_t size, uint32_t form, uint32_t version) {
    mkv_body body = {bytes, size, version == 1 && bytes.size == size ? (uint32_t)MKV_STORED : form};
#ifdef MKV_LIBRARY /* only it looks at the form of what is no module */
    if (!mkv_is_coded(form)) body.form = form;
#endif
    return body;
}

/* Completes a module whose instructions have been written up to `end`: its header after the magic, the bytes after its
 * last whole word, and its byte order. */
static void mkv_finish_module(uint8_t *out, uint8_t *end, const uint32_t *header, const uint8_t *tail, uint32_t size,
                              uint32_t big_endian) {
    mkv_put_u32(out, MKV_SPIRV_MAGIC);
    for (int i = 1; i < MKV_MODULE_HEADER_WORDS; i++) mkv_put_u32(out + 4 * i, header[i]);
    for (uint32_t i = 0; i < size % 4; i++) end[i] = tail[i];
    for (; big_endian && out < end; out += 4) mkv_put_u32(out, mkv_swap(mkv_u32(out)));
}
