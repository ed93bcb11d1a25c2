/* A quick model as the encoder needs it. A context builds this from the model's file when it first compresses. */

/* A hash table of fixed size. No value is 0. */
typedef struct mke_map_slot {
    uint64_t key;
    uint32_t value;
} mke_map_slot;

typedef struct mke_map {
    mke_map_slot *slots;
    uint32_t shift, mask;
} mke_map;

/* Returns the slot that holds a key, or the free one where it belongs. */
MKV_INLINE mke_map_slot *mke_slot_of(const mke_map *map, uint64_t key) {
    uint32_t i = (uint32_t)(key * MKE_GOLDEN_64 >> map->shift);
    while (map->slots[i].key != key && map->slots[i].value) i = (i + 1) & map->mask;
    return &map->slots[i];
}

MKV_INLINE uint32_t mke_get(const mke_map *map, uint64_t key) { return mke_slot_of(map, key)->value; }

static void mke_set(mke_map *map, uint64_t key, uint32_t value) {
    mke_map_slot *slot = mke_slot_of(map, key);
    slot->key = key;
    slot->value = value;
}

/* A code word is a symbol, above its bits, above their number. A table's are a hash table, in which a free slot is 0. */
enum { MKE_CODE_BITS_AT = 4, MKE_CODE_SYMBOL_AT = 20 };

typedef struct mke_code {
    uint32_t start, escape;
    uint16_t mask, parent;
    uint8_t has_escape, root;
} mke_code;

/* A template is a shape laid flat, so that its fixed steps take one copy and only the open ones take a loop. */
typedef struct mke_template {
    mkv_step fixed[MKV_SHAPE_STEPS];
    uint16_t tables[MKV_SHAPE_STEPS];
    uint16_t next;
    uint16_t alike; /* the next shape with the same key, or 0 */
    uint8_t steps;
    uint8_t opens; /* a bit for each position */
    uint32_t key;
} mke_template;

/* A node of a tree tests one step of a chunk. A negative way on is a leaf: the complement of a shape's symbol, or of 0. */
typedef struct mke_node {
    mkv_step step;
    int16_t if_not, if_so;
    uint8_t offset; /* of the step that it tests, in bytes from the chunk's first word */
    uint8_t position;
    int8_t is_fixed; /* -1 or 0. Of an open step, only what a patch would keep has to be equal */
} mke_node;

/* The vocabulary is a trie in a hash table of edges. A node is the slot of the edge that leads to it, so one load tells
 * both that a byte continues some word and whether it ends one. */
typedef struct mke_edge {
    uint32_t key;    /* 1 + the parent, above the byte; 0 in a free slot */
    uint16_t symbol; /* of the word that ends here, or 0 */
    uint16_t next;   /* the table after that word */
} mke_edge;

/* A layout says what the words of an instruction are. A string takes one position. */
typedef struct mke_layout {
    uint32_t ids;                   /* a bit for each position. The last two take turns for any further ones */
    uint8_t result, text, selector; /* each a position, or 0 */
    uint8_t classes[2];             /* of the result, before the first function and from there on */
    uint8_t in_set;                 /* whether the selector counts within the imported set before it */
    uint8_t is_unusual;             /* whether there is text, a selector or a literal that has a class */
} mke_layout;

/* The same few steps are said again and again, so short answers are kept. That changes no byte. */
typedef struct mke_kept_phrase {
    mkv_step step;
    uint32_t bits;
    uint16_t table; /* 0, which is no table of steps, in an empty slot */
    uint8_t length, extra;
} mke_kept_phrase;

enum { MKE_PHRASE_BITS = 13 };

typedef struct mke_tables {
    mke_kept_phrase phrases[1 << MKE_PHRASE_BITS];
    const markv_model *model;
    uint16_t contexts[MKV_CONTEXTS];

    mke_code *codes; /* by table */
    uint32_t *code_words;
    uint64_t *habits; /* by table: two bits for each class, the group of registers that its steps mostly read */
    mke_map symbols;  /* by a symbol's least step, below its extra bits */
    int has_copies;

    mke_template *templates; /* by symbol */
    mke_map trees;           /* by mke_tree_key: MKE_TREE_BIAS + the first node */
    mke_node *nodes;
    uint32_t node_count;

    mke_edge *edges;
    uint32_t edge_shift, edge_mask;
    uint16_t after_byte[MKV_BYTE_WORDS]; /* the table for the next piece of text */

    mke_layout *layouts; /* that of an unknown opcode first */
    uint16_t *by_opcode; /* the last stands for all higher ones */
    uint32_t last_opcode;
    mke_map by_case;
    mke_map fixed_names;                  /* by descriptor */
    uint32_t descriptors[MKV_FIRST_NAME]; /* by fixed name */
} mke_tables;

/* What building the tables takes. The decoder has checked the file, so only an allocation can fail. */
typedef struct mke_builder {
    mkv_loader file;
    mke_tables *tables;
    const markv_options *options;
    mke_memory *memory;
} mke_builder;

static uint32_t mke_field(mke_builder *b, uint32_t width) { return mkv_read(&b->file.bits, width); }

/* Returns an array of zeros, or NULL. */
static void *mke_new_part(mke_builder *b, size_t count, size_t size) {
    mke_part *part = (mke_part *)mkv_allocate(b->options, sizeof *part + count * size);
    if (!part) return NULL;
    part->next = b->memory->parts;
    b->memory->parts = part;
    return memset(part + 1, 0, count * size);
}

static int mke_new_map(mke_builder *b, mke_map *map, uint32_t entries) {
    uint32_t width = mkv_len(2 * entries + 1);
    map->shift = 64 - width;
    map->mask = (1u << width) - 1;
    map->slots = (mke_map_slot *)mke_new_part(b, map->mask + 1, sizeof *map->slots);
    return map->slots != NULL;
}
