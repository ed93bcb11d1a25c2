/* What the decoder remembers of ids, so that an operand can name one cheaply. A class's roster has its ids in
 * order, and finds those that have not been used yet. The move-to-front lists find those that were used lately.
 * Phases and scopes forget what is no longer likely.
 *
 * Format: The body: State. */

MKV_INLINE void mkv_init_id(mkv_decoder *d, size_t x) {
    d->own.ids[x] = d->blank_id;
    d->own.ids[x].map = (uint32_t)x;
}

/* Returns the next id, or 0 if the frame allows no more. */
MKV_INLINE uint32_t mkv_new_id(mkv_decoder *d) {
    uint32_t x = (uint32_t)d->own.id_end;
    MKV_REQUIRE(x - MKV_FIRST_ID < d->frame.most_ids);
    mkv_init_id(d, x);
    d->own.id_end = x + 1;
    return x;
}

MKV_INLINE int mkv_exists(const mkv_decoder *d, uint32_t x) { return x >= MKV_FIRST_ID && x < d->own.id_end; }

/* Gives an id a class, and puts it at the end of that class's roster. */
MKV_INLINE void mkv_link(mkv_decoder *d, uint32_t x, uint32_t class_) {
    d->own.ids[x].class_ = (uint16_t)class_;
    d->own.ids[x].list = (uint16_t)class_;
    d->own.ids[d->roster_ends[class_]].next = x;
    d->roster_ends[class_] = x;
}

MKV_INLINE size_t mkv_list_size(const mkv_list *list) { return (size_t)(list->end - list->start); }

MKV_INLINE void mkv_empty(mkv_list *list) { list->end = list->start; }

#define MKV_FORGOTTEN 128u /* how many ids a full list drops */

MKV_OUTLINE void mkv_forget_oldest(mkv_list *list) {
    memcpy(list->start, list->start + MKV_FORGOTTEN, (MKV_LIST_LIMIT - MKV_FORGOTTEN) * sizeof(uint32_t));
    list->end -= MKV_FORGOTTEN;
}

MKV_INLINE void mkv_push(mkv_list *list, uint32_t x) {
    if (MKV_RARELY(list->end == list->start + MKV_LIST_LIMIT)) mkv_forget_oldest(list);
    *list->end++ = x;
}

/* Takes off the id at a rank of at most MKV_SHORT_MOVE. A move of fixed size needs no loop. */
MKV_INLINE uint32_t mkv_take_near(mkv_list *list, size_t rank) {
    uint32_t *slot = --list->end - rank;
    uint32_t x = *slot;
    memmove(slot, slot + 1, MKV_SHORT_MOVE / 2 * sizeof x);
    memmove(slot + MKV_SHORT_MOVE / 2, slot + MKV_SHORT_MOVE / 2 + 1, MKV_SHORT_MOVE / 2 * sizeof x);
    return x;
}

MKV_INLINE uint32_t mkv_take(mkv_list *list, size_t rank) {
    if (rank <= MKV_SHORT_MOVE) return mkv_take_near(list, rank);
    uint32_t *slot = --list->end - rank;
    uint32_t x = *slot;
    memmove(slot, slot + 1, rank * sizeof x);
    return x;
}

MKV_INLINE void mkv_use(mkv_decoder *d, uint32_t x) {
    d->own.ids[x].used = d->phase;
    mkv_push(&d->lists[d->own.ids[x].list], x);
}

MKV_INLINE void mkv_touch(mkv_decoder *d, uint32_t x) {
    if (MKV_RARELY(d->own.ids[x].used != d->phase)) mkv_use(d, x);
}

/* Returns the next id, to be defined later, or 0. */
static uint32_t mkv_forward_id(mkv_decoder *d, uint32_t class_) {
    uint32_t x = mkv_new_id(d);
    MKV_REQUIRE(x);
    mkv_id *id = &d->own.ids[x];
    if (class_ == MKV_VALUE) {
        id->class_ = MKV_VALUE;
        id->list = MKV_PENDING_VALUES;
    } else {
        mkv_link(d, x, class_);
    }
    if (class_ == MKV_LABEL) id->list = MKV_PENDING_LABELS;
    mkv_use(d, x);
    return x;
}

static void mkv_enter_phase(mkv_decoder *d, uint32_t phase) {
    d->phase = (uint16_t)phase;
    for (uint32_t i = 0; i < MKV_LISTS; i++) {
        d->lists[i].start = d->listed[i];
        mkv_empty(&d->lists[i]);
    }
    for (uint32_t i = 0; i < MKV_CLASSES; i++) d->cursors[i] = i;
}

MKV_INLINE void mkv_forget_class(mkv_decoder *d, uint32_t class_) {
    mkv_empty(&d->lists[class_]);
    d->cursors[class_] = d->roster_ends[class_];
}

MKV_OUTLINE void mkv_enter_function(mkv_decoder *d) {
    d->in_function = 1;
    d->settled = d->defined;
    mkv_empty(&d->lists[MKV_VALUE]);
    mkv_empty(&d->lists[MKV_USED_VALUES]);
    mkv_empty(&d->lists[MKV_PENDING_VALUES]);
    mkv_empty(&d->lists[MKV_PENDING_LABELS]);
    mkv_forget_class(d, MKV_LABEL);
    mkv_forget_class(d, MKV_LOCAL);
    mkv_forget_class(d, MKV_PARAMETER);
}

MKV_INLINE void mkv_apply_scope(mkv_decoder *d, uint32_t scope) {
    if (scope == MKV_NO_SCOPE) return;
    if (d->phase == MKV_MAIN_PHASE) {
        if (scope == MKV_FUNCTION_SCOPE) mkv_enter_function(d);
    } else if (scope != MKV_FUNCTION_SCOPE) {
        uint32_t phase = scope - MKV_NAMES_SCOPE + MKV_NAMES_PHASE; /* or that of decorations */
        if (d->phase != phase) mkv_enter_phase(d, phase);
    }
}

/* Returns the word at position p of the instruction at an address, or 0 if it has none.
 * The program's word 0 is 0, so that address 0 is an instruction of no length. */
MKV_INLINE uint32_t mkv_word(const mkv_decoder *d, size_t address, uint32_t p) {
    return p < mkv_length(d->own.words[address]) ? d->own.words[address + p] : 0;
}

/* Does the same, but returns 0 for a word that is not an id. */
MKV_INLINE uint32_t mkv_id_at(const mkv_decoder *d, size_t address, uint32_t p) {
    int is_id = p < mkv_length(d->own.words[address]) && d->own.tags[address + p] >= MKV_TAG_KNOWN;
    return is_id ? d->own.words[address + p] : 0;
}

/* These spread the instructions of one opcode over the keys, by their selector. */
#define MKV_SELECTOR_OFFSET 128u
#define MKV_SELECTOR_FACTOR 37u

/* Returns where `earlier` keeps instructions like this one, as far as it is known before position p. */
MKV_INLINE uint32_t mkv_key(const uint32_t *instruction, const mkv_traits *op, uint32_t p) {
    uint32_t key = instruction[0];
    if (op->selector && op->selector < p) key += MKV_SELECTOR_OFFSET + MKV_SELECTOR_FACTOR * instruction[op->selector];
    return key % MKV_KEYS;
}
