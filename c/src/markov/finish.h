/* Beginning and finishing an instruction, whether it is read or copied. Finishing learns from it: its result gets a
 * class and a type, and a type or a constant that the model knows gets a descriptor, by which operands can name it.
 *
 * Format: The body: Finishing an instruction. */

#define MKV_LONGEST_DESCRIBED 10u /* in words */
#define MKV_HASH_FACTOR 0x9E3779B1u
#define MKV_HASH_SHIFT 15
#define MKV_PENDING_SEARCH 16u /* how far down its list a forward id is looked for */

/* Remembers the void type and the pointer types. */
static void mkv_note(mkv_decoder *d, uint32_t x) {
    mkv_id *id = &d->own.ids[x];
    uint32_t opcode = mkv_opcode_in(d->own.words[id->at]);
    if (opcode == MKV_OP_TYPE_VOID) d->void_type = x;
    if (opcode == MKV_OP_TYPE_POINTER) {
        id->inner = mkv_id_at(d, id->at, MKV_POINTEE_AT);
        *mkv_pointer_slot(d, mkv_word(d, id->at, MKV_STORAGE_AT), id->inner) = x;
    }
}

/* Hashes what an id is, whatever its number, and gives it the model's descriptor with that hash, if any. */
static void mkv_describe(mkv_decoder *d, uint32_t x, uint32_t result) {
    const markv_model *m = d->model;
    mkv_id *id = &d->own.ids[x];
    uint32_t length = mkv_length(d->own.words[id->at]);
    if (length > MKV_LONGEST_DESCRIBED) return;
    uint32_t hash = 0;
    for (uint32_t p = 0; p < length; p++) {
        uint32_t word = d->own.words[id->at + p];
        if (p == result) continue;
        if (d->own.tags[id->at + p] >= MKV_TAG_KNOWN) {
            if (d->own.ids[word].list != MKV_NO_LIST) return;
            word = d->own.ids[word].hash;
        }
        hash = (hash ^ word) * MKV_HASH_FACTOR;
        hash ^= hash >> MKV_HASH_SHIFT;
    }
    uint32_t i = m->first_descriptor[hash >> MKV_BUCKET_SHIFT];
    while (m->descriptors[i] < hash) i++;
    if (m->descriptors[i] != hash || i == m->descriptor_count || d->described[i]) return;
    d->described[i] = x;
    id->hash = hash;
    id->list = MKV_NO_LIST;
}

static void mkv_define_forward(mkv_decoder *d, uint32_t x) {
    mkv_id *id = &d->own.ids[x];
    if (id->class_ != MKV_VALUE && id->class_ != MKV_LABEL) {
        mkv_note(d, x);
        return;
    }
    mkv_list *pending = &d->lists[id->list];
    for (uint32_t rank = 0; rank < MKV_PENDING_SEARCH && rank < mkv_list_size(pending); rank++) {
        if (*(pending->end - 1 - rank) != x) continue;
        mkv_take(pending, rank);
        break;
    }
    id->list = id->class_ == MKV_VALUE ? MKV_USED_VALUES : MKV_LABEL;
    mkv_use(d, x);
}

/* Defines any id but a Value that is not forward. */
MKV_OUTLINE void mkv_define_other(mkv_decoder *d, uint32_t x, uint32_t class_, uint32_t result) {
    const mkv_id *id = &d->own.ids[x];
    if (id->class_ != MKV_NO_CLASS) {
        mkv_define_forward(d, x);
        return;
    }
    if (class_ == MKV_VALUE) class_ = MKV_NOTE;
    if (class_ == MKV_CONSTANT && mkv_opcode_in(d->own.words[d->own.ids[id->inner].at]) == MKV_OP_TYPE_INT)
        class_ = MKV_INTEGER;
    mkv_link(d, x, class_);
    if (class_ == MKV_LABEL) mkv_use(d, x);
    if (class_ == MKV_TYPE || class_ == MKV_POINTER) mkv_note(d, x);
    if (class_ >= MKV_INTEGER && class_ <= MKV_POINTER) mkv_describe(d, x, result);
}

MKV_INLINE void mkv_finish(mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t length, int in_copy) {
    const uint32_t *words = d->own.words + address;
    const uint8_t *tags = d->own.tags + address;
    uint32_t result = op->result;
    d->above = address;
    d->earlier[mkv_key(words, op, length)] = (uint32_t)address;
    if (MKV_RARELY(result >= length) || tags[result] < MKV_TAG_KNOWN) return; /* with no Result, the header's tag */

    uint32_t x = words[result];
    uint32_t class_ = op->classes[d->in_function];
    mkv_id *id = &d->own.ids[x];
    if (MKV_RARELY(id->at)) return;
    id->at = (uint32_t)address;
    uint32_t has_type = (uint32_t)(result >> 1 & tags[1] >> MKV_TAG_ID_BIT); /* Result is 2, and word 1 is an id */
    id->inner = words[1] & (0u - has_type);
    d->own.order[d->defined++] = x;
    if (class_ != MKV_VALUE || id->class_ != MKV_NO_CLASS || id->inner == d->void_type) {
        mkv_define_other(d, x, class_, result);
        return;
    }
    id->class_ = MKV_VALUE;
    if (!in_copy) mkv_push(&d->lists[MKV_VALUE], x);
}

/* Adds an instruction at own.word_end, whose words are yet to be written. */
MKV_INLINE int mkv_begin(mkv_decoder *d, size_t length) {
    size_t address = d->own.word_end;
    MKV_REQUIRE(address + length <= d->word_limit && d->own.instruction_count < d->frame.most_instructions);
    d->own.word_end = address + length;
    d->own.starts[d->own.instruction_count++] = (uint32_t)address;
    return 1;
}

/* A loose word is one that belongs to no instruction. */
static int mkv_add_loose_word(mkv_decoder *d, uint32_t word) {
    size_t address = d->own.word_end;
    MKV_REQUIRE(mkv_begin(d, 1));
    d->own.words[address] = word;
    d->own.tags[address] = MKV_TAG_LOOSE;
    return 1;
}
