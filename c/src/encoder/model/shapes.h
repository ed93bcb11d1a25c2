/* Finding a chunk's shape. A model lists the shapes for each key in the order of a decision tree, with the loosest
 * last. The tree is built again from that list, so that the first shape that fits takes a few tests to find.
 *
 * Format: The quick model. */

/* A key says which shapes could serve a chunk. Most are an instruction's header, whose length is below these marks. */
#define MKE_KEY_REST (1u << 31)    /* plus the chunk's length above its opcode: not the first of its instruction */
#define MKE_KEY_FIXED (1u << 30)   /* plus a fixed name: the instruction that defines it */
#define MKE_KEY_GENERIC (3u << 30) /* plus the chunk's length above where it has a definition: any instruction */
#define MKE_LONGEST_KEYED ((1u << 14) - 1)

enum { MKE_NO_SHAPE = -1, MKE_TREE_BIAS = 1 << 20 }; /* the bias keeps the roots of trees from 0 */

MKV_INLINE uint64_t mke_tree_key(uint32_t key, uint32_t steps) { return (uint64_t)steps << 32 | key; }

/* Returns the symbol of the first shape of a key that fits some words, or 0. */
MKV_INLINE uint32_t mke_find_shape(const mke_tables *t, uint32_t key, const mke_word *words, uint32_t count) {
    uint32_t root = mke_get(&t->trees, mke_tree_key(key, count));
    if (MKV_RARELY(!root)) return 0;
    int32_t next = (int32_t)root - MKE_TREE_BIAS;
    while (next >= 0) {
        const mke_node *node = &t->nodes[next];
        mkv_step step;
        memcpy(&step, (const uint8_t *)words + node->offset, sizeof step);
        int32_t passes = -((step & (MKE_KEPT | (mkv_step)node->is_fixed)) == node->step); /* a branch would be mispredicted */
        next = node->if_not ^ ((node->if_not ^ node->if_so) & passes);
    }
    return (uint32_t)~next;
}

static int mke_share_step(const mke_template *a, const mke_template *b, uint32_t position) {
    return a->fixed[position] == b->fixed[position] && !a->tables[position] == !b->tables[position];
}

/* Some shapes of one key: those from `first` on, up to `end`. */
typedef struct mke_shape_list {
    uint32_t first, end;
    uint32_t passed;   /* a bit for each position at which they all fit */
    int32_t otherwise; /* where to go if none does */
} mke_shape_list;

/* Returns a leaf for a list, or a new node that lacks its ways on. The node tests the step of the first shape that the
 * most shapes after it share, and those are taken off the list. */
static int32_t mke_start_node(mke_tables *t, mke_shape_list *list) {
    if (list->first == list->end) return list->otherwise;
    const mke_template *first = &t->templates[list->first];
    uint32_t best = 0, most = 0, rest = 0;
    for (uint32_t position = 0; position < first->steps; position++) {
        if (list->passed >> position & 1 || (first->tables[position] && !first->fixed[position])) continue;
        uint32_t sharing = 1, other = first->alike;
        for (; other != list->end && mke_share_step(first, &t->templates[other], position); sharing++)
            other = t->templates[other].alike;
        if (sharing <= most) continue;
        best = position;
        most = sharing;
        rest = other;
    }
    if (!most) return ~(int32_t)list->first;

    mke_node *node = &t->nodes[t->node_count];
    node->step = first->fixed[best];
    node->position = (uint8_t)best;
    node->offset = (uint8_t)(best * sizeof(mke_word) + mke_group_of(node->step) * sizeof(mkv_step));
    node->is_fixed = first->tables[best] ? 0 : -1;
    /* Of an open step, only a definition has a fixed part that a word can have. */
    if (!node->is_fixed && !mkv_is_definition(node->step)) node->step = UINT64_MAX;
    list->first = rest;
    return (int32_t)t->node_count++;
}

/* It calls itself only for a test that passes, and so at most once for each position. */
static int32_t mke_grow_tree(mke_tables *t, mke_shape_list list) {
    uint32_t first = list.first;
    uint32_t known = t->node_count;
    int32_t root = mke_start_node(t, &list);
    for (int32_t at = root; at >= (int32_t)known;) {
        mke_node *node = &t->nodes[at];
        mke_shape_list sharing = {first, list.first, list.passed | 1u << node->position, 0};
        first = list.first;
        at = sharing.otherwise = mke_start_node(t, &list);
        node->if_not = (int16_t)at;
        node->if_so = (int16_t)mke_grow_tree(t, sharing);
    }
    return root;
}

/* Reads a step, whose registers and tag may be those of another. */
static mkv_step mke_read_like(mke_builder *b, mkv_step like) {
    mkv_quick_loader loader = {&b->file, NULL, NULL, 0, {0}};
    return mkv_read_like(&loader, like);
}

static int mke_read_shapes(mke_builder *b) {
    mke_tables *t = b->tables;
    uint32_t end = MKV_FIRST_QUICK_SHAPE + mkv_read_count(&b->file);
    uint32_t all_steps = 0;
    MKV_REQUIRE(t->templates = (mke_template *)mke_new_part(b, end, sizeof(mke_template)));
    for (uint32_t i = MKV_FIRST_QUICK_SHAPE; i < end; i++) {
        mke_template *shape = &t->templates[i];
        memcpy(shape->fixed, shape[-1].fixed, sizeof shape->fixed);
        shape->next = (uint16_t)mkv_read_index(&b->file);
        shape->key = mke_field(b, 1) ? mke_field(b, 32) : shape[-1].key;
        shape->steps = (uint8_t)(1 + mke_field(b, 3));
        all_steps += shape->steps;
        for (uint32_t position = 0; position < shape->steps; position++) {
            if (mke_field(b, 1)) shape->fixed[position] = mke_read_like(b, shape->fixed[position]);
            if (!mke_field(b, 1)) continue;
            shape->tables[position] = (uint16_t)mkv_read_index(&b->file);
            shape->opens |= (uint8_t)(1u << position);
        }
    }

    /* The map first leads to each key's list, and then to its tree. */
    MKV_REQUIRE(mke_new_map(b, &t->trees, end));
    MKV_REQUIRE(t->nodes = (mke_node *)mke_new_part(b, all_steps, sizeof(mke_node)));
    for (uint32_t i = end; i-- > MKV_FIRST_QUICK_SHAPE;) {
        uint64_t key = mke_tree_key(t->templates[i].key, t->templates[i].steps);
        t->templates[i].alike = (uint16_t)mke_get(&t->trees, key);
        mke_set(&t->trees, key, i);
    }
    for (mke_map_slot *slot = t->trees.slots; slot <= t->trees.slots + t->trees.mask; slot++) {
        mke_shape_list list = {slot->value, 0, 0, MKE_NO_SHAPE};
        if (slot->value) slot->value = (uint32_t)(MKE_TREE_BIAS + mke_grow_tree(t, list));
    }
    return 1;
}
