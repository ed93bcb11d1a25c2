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

MKV_INLINE void mkv_link(mkv_decoder *d, uint32_t x, uint32_t class_) {
    d->own.ids[x].class_ = d->own.ids[x].list = (uint16_t)class_;
    d->own.ids[d->roster_ends[class_]].next = x;
    d->roster_ends[class_] = x;
}

MKV_INLINE size_t mkv_list_size(const mkv_list *list) { return (size_t)(list->end - list->start); }

MKV_INLINE void mkv_empty(mkv_list *list) { list->end = list->start; }

MKV_OUTLINE void mkv_forget_oldest(mkv_list *list) {
    memcpy(list->start, list->start + 128, (MKV_LIST_LIMIT - 128) * sizeof(uint32_t));
    list->end -= 128;
}

MKV_INLINE void mkv_push(mkv_list *list, uint32_t x) {
    if (MKV_RARELY(list->end == list->start + MKV_LIST_LIMIT)) mkv_forget_oldest(list);
    *list->end++ = x;
}

/* Takes off the id at a rank of at most MKV_SHORT_MOVE. A move of fixed size needs no loop. */
MKV_INLINE uint32_t mkv_take_near(mkv_list *list, size_t rank) {
    uint32_t *slot = --list->end - rank, x = *slot;
    memmove(slot, slot + 1, MKV_SHORT_MOVE / 2 * sizeof x);
    memmove(slot + MKV_SHORT_MOVE / 2, slot + MKV_SHORT_MOVE / 2 + 1, MKV_SHORT_MOVE / 2 * sizeof x);
    return x;
}

MKV_INLINE uint32_t mkv_take(mkv_list *list, size_t rank) {
    if (rank <= MKV_SHORT_MOVE) return mkv_take_near(list, rank);
    uint32_t *slot = --list->end - rank, x = *slot;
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

static uint32_t mkv_forward_id(mkv_decoder *d, uint32_t class_) {
    uint32_t x = mkv_new_id(d);
    MKV_REQUIRE(x);
    mkv_id *id = &d->own.ids[x];
    if (class_ == MKV_VALUE) id->class_ = MKV_VALUE, id->list = MKV_PENDING_VALUES;
    else mkv_link(d, x, class_);
    if (class_ == MKV_LABEL) id->list = MKV_PENDING_LABELS;
    mkv_use(d, x);
    return x;
}

static void mkv_enter_phase(mkv_decoder *d, uint32_t phase) {
    d->phase = (uint16_t)phase;
    for (uint32_t i = 0; i < MKV_LISTS; i++) d->lists[i].start = d->lists[i].end = d->listed[i];
    for (uint32_t i = 0; i < MKV_CLASSES; i++) d->cursors[i] = i;
}

MKV_OUTLINE void mkv_enter_function(mkv_decoder *d) {
    static const uint8_t classes[] = {MKV_LABEL, MKV_LOCAL, MKV_PARAMETER};
    d->in_function = 1;
    d->settled = d->defined;
    mkv_empty(&d->lists[MKV_VALUE]);
    for (int i = 0; i < 3; i++) {
        mkv_empty(&d->lists[classes[i]]);
        mkv_empty(&d->lists[MKV_USED_VALUES + i]);
        d->cursors[classes[i]] = d->roster_ends[classes[i]];
    }
}

MKV_INLINE void mkv_apply_scope(mkv_decoder *d, uint32_t scope) {
    if (scope == MKV_NO_SCOPE) return;
    if (d->phase == MKV_MAIN_PHASE) {
        if (scope == MKV_FUNCTION_SCOPE) mkv_enter_function(d);
    } else if (scope != MKV_FUNCTION_SCOPE && d->phase != scope + 1) {
        mkv_enter_phase(d, scope + 1);
    }
}

/* Word 0 is 0, so that address 0 is an instruction of no length. */
MKV_INLINE uint32_t mkv_word(const mkv_decoder *d, size_t address, uint32_t p) {
    return p < d->own.words[address] >> 16 ? d->own.words[address + p] : 0;
}

MKV_INLINE uint32_t mkv_id_at(const mkv_decoder *d, size_t address, uint32_t p) {
    return p < d->own.words[address] >> 16 && d->own.tags[address + p] >= MKV_TAG_KNOWN ? d->own.words[address + p] : 0;
}

MKV_INLINE uint32_t mkv_key(const uint32_t *instruction, const mkv_traits *op, uint32_t p) {
    uint32_t key = instruction[0];
    if (op->selector && op->selector < p) key += 128 + 37 * instruction[op->selector];
    return key & 255;
}
