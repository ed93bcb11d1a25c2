static uint32_t mkv_decimal(uint32_t v, uint32_t places) {
    static const uint32_t powers[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};
    uint64_t digits = (v >> 1) + 1;
    uint32_t shift = 63 - mkv_len(digits);
    uint64_t quotient = (digits << shift) / powers[places];
    uint32_t mantissa = ((uint32_t)(quotient >> (mkv_len(quotient) - 25)) + 1) >> 1;
    return v << 31 | (((mkv_len(quotient) - shift + 125) << 23) + mantissa);
}

/* Returns the id of a Fresh operand, or 0. */
MKV_INLINE uint32_t mkv_fresh_id(const mkv_decoder *d, uint32_t class_, uint32_t skip) {
    const mkv_id *ids = d->own.ids;
    uint32_t x = d->cursors[class_];
    for (int left = 48; left && (x = ids[x].next) != 0; left--)
        if (ids[x].used != d->phase && !skip--) return x;
    return 0;
}

/* `predicted` is NULL except in a patch. */
MKV_INLINE uint32_t mkv_reference(const mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t p, uint32_t list,
                                  const uint32_t *predicted) {
    if (list == 2) return predicted ? *predicted : 0;
    return mkv_word(d, list ? d->earlier[mkv_key(d->own.words + address, op, p)] : d->above, p);
}

/* Writes operand p of the instruction at an address. The symbol's value has its extra bits added. */
MKV_INLINE int mkv_operand(mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t p, mkv_symbol symbol,
                           const uint32_t *predicted) {
    uint32_t v = symbol.value, list = symbol.list, x, tag = MKV_TAG_KNOWN;
    if (symbol.kind == MKV_RANK) { /* the commonest kind, with no branch for list 0: id 0 takes the needless write */
        MKV_REQUIRE(v < mkv_list_size(&d->lists[list]));
        x = mkv_take(&d->lists[list], v);
        d->own.ids[x & (0u - (list == MKV_VALUE))].used = d->phase;
        mkv_push(&d->lists[list + (list == MKV_VALUE) * (uint32_t)MKV_USED_VALUES], x);
    } else switch (symbol.kind) {
    case MKV_LITERAL:
        x = v, tag = MKV_TAG_LITERAL;
        break;
    case MKV_DECIMAL:
        x = mkv_decimal(v, list), tag = MKV_TAG_LITERAL;
        break;
    case MKV_OFFSET:
        x = mkv_reference(d, op, address, p, list, predicted) + mkv_signed(v), tag = MKV_TAG_LITERAL;
        break;
    case MKV_TEXT:
        return p >= op->result && mkv_read_string(d, op, address, p);
    case MKV_NEW:
        MKV_REQUIRE(x = mkv_new_id(d));
        tag = MKV_TAG_NEW;
        break;
    case MKV_FORWARD:
        MKV_REQUIRE(x = mkv_forward_id(d, list));
        tag = MKV_TAG_FORWARD + list;
        break;
    case MKV_FRESH:
        MKV_REQUIRE(x = mkv_fresh_id(d, list, v));
        d->cursors[list] = x;
        mkv_use(d, x);
        break;
    case MKV_NEAR:
        MKV_REQUIRE(mkv_exists(d, x = d->cursors[list] + mkv_signed(v)));
        if (d->own.ids[x].used != d->phase) d->cursors[list] = x;
        mkv_use(d, x);
        break;
    case MKV_BACK:
        MKV_REQUIRE(mkv_exists(d, x = (uint32_t)d->own.id_end - 1 - v));
        mkv_use(d, x);
        break;
    case MKV_SIBLING:
        MKV_REQUIRE(mkv_exists(d, x = mkv_reference(d, op, address, p, list, predicted) + mkv_signed(v)));
        mkv_touch(d, x);
        break;
    case MKV_INFERRED:
        MKV_REQUIRE(p == 1 && op->result == 2 && !predicted);
        MKV_REQUIRE(x = mkv_infer(d, op->rule, address));
        mkv_touch(d, x);
        break;
    default: /* MKV_DESCRIPTOR: it is on no list, so touching it is just this */
        MKV_REQUIRE(x = d->described[v]);
        d->own.ids[x].used = d->phase;
    }
    d->own.words[address + p] = x;
    d->own.tags[address + p] = (uint8_t)tag;
    return 1;
}

MKV_OUTLINE int mkv_read_operand(mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t p, mkv_lookup lookup,
                                 const uint32_t *predicted) {
    return mkv_operand(d, op, address, p, mkv_read_value(d->model, &d->bits, MKV_OPERANDS, lookup), predicted);
}
