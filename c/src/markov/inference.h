MKV_INLINE uint32_t *mkv_pointer_slot(mkv_decoder *d, uint32_t storage, uint32_t type) {
    return &d->pointers[(type + 173 * storage) % MKV_POINTERS];
}

MKV_INLINE uint32_t mkv_member(const mkv_decoder *d, uint32_t type, uint32_t index) {
    const mkv_id *t = &d->own.ids[type];
    return mkv_id_at(d, t->at, t->class_ == MKV_STRUCT ? 2 + mkv_min(index, 65536) : 2);
}

/* The rules that take more than the type of the first operand, which is given. */
MKV_OUTLINE uint32_t mkv_infer_rarer(mkv_decoder *d, uint32_t rule, size_t address, uint32_t type) {
    const mkv_id *ids = d->own.ids;
    uint32_t length = d->own.words[address] >> 16;
    switch (rule) {
    case 2: case 3:
        return ids[mkv_id_at(d, address, 2 + rule)].inner;
    case 5:
        for (uint32_t i = 4; i < length; i++) type = mkv_member(d, type, d->own.words[address + i]);
        return type;
    case 6: case 7: {
        const mkv_id *pointer = &ids[type];
        uint32_t t = pointer->inner;
        for (uint32_t i = rule - 2; i < length; i++)
            t = mkv_member(d, t, mkv_word(d, ids[mkv_id_at(d, address, i)].at, 3));
        return t == pointer->inner ? type : *mkv_pointer_slot(d, mkv_word(d, pointer->at, 2), t);
    }
    case 8:
        return mkv_id_at(d, ids[mkv_id_at(d, address, 4)].at, 2);
    case 9: {
        uint32_t function = d->earlier[MKV_OP_FUNCTION];
        return mkv_id_at(d, ids[mkv_id_at(d, function, 4)].at, 3 + ((uint32_t)address - function - 5) / 3);
    }
    default:
        return 0;
    }
}

MKV_INLINE uint32_t mkv_infer(mkv_decoder *d, uint32_t rule, size_t address) {
    uint32_t type = d->own.ids[mkv_id_at(d, address, 3)].inner, pointee = d->own.ids[type].inner;
    if (rule != 1 && rule != 4) return mkv_infer_rarer(d, rule, address, type);
    return rule == 1 ? type : pointee;
}
