/* Turning a symbol into an operand. Its kind says how: a literal is given outright or against an earlier word, and
 * an id is new, or is found by a list, a roster, its distance from another, inference or a descriptor.
 *
 * Format: The body: Operands. */

#define MKV_FRESH_SEARCH 48 /* how far along a roster a Fresh operand looks */

enum { MKV_TO_ABOVE, MKV_TO_EARLIER, MKV_TO_PREDICTED }; /* what an Offset or a Sibling is relative to */

/* Returns the float nearest to (v / 2 + 1) / 10^places, negated if v is odd. Integers make it the same everywhere. */
static uint32_t mkv_decimal(uint32_t v, uint32_t places) {
    static const uint32_t powers[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};
    uint64_t digits = (v >> 1) + 1;
    uint32_t shift = 63 - mkv_len(digits);
    uint64_t quotient = (digits << shift) / powers[places];
    uint32_t width = mkv_len(quotient);
    /* Take the leading one, the fraction and one bit more, and round that bit away. */
    uint32_t mantissa = ((uint32_t)(quotient >> (width - (MKV_FLOAT_FRACTION + 2))) + 1) >> 1;
    /* The exponent is one short, since the mantissa's leading one is added to it. */
    uint32_t exponent = (width - 1 - shift) + MKV_FLOAT_BIAS - 1;
    return v << MKV_FLOAT_SIGN | ((exponent << MKV_FLOAT_FRACTION) + mantissa);
}

/* Returns the id of a Fresh operand, or 0. */
MKV_INLINE uint32_t mkv_fresh_id(const mkv_decoder *d, uint32_t class_, uint32_t skip) {
    const mkv_id *ids = d->own.ids;
    uint32_t x = d->cursors[class_];
    for (int left = MKV_FRESH_SEARCH; left; left--) {
        x = ids[x].next;
        if (x == 0) break;
        if (ids[x].used == d->phase) continue;
        if (skip == 0) return x;
        skip--;
    }
    return 0;
}

/* `predicted` is NULL except in a patch. */
MKV_INLINE uint32_t mkv_reference(const mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t p, uint32_t list,
                                  const uint32_t *predicted) {
    if (list == MKV_TO_PREDICTED) return predicted ? *predicted : 0;
    size_t other = list == MKV_TO_ABOVE ? d->above : d->earlier[mkv_key(d->own.words + address, op, p)];
    return mkv_word(d, other, p);
}

/* Takes the id at a rank of a list, and pushes it again. An unused Value becomes a used one. This is the commonest
 * kind of operand, so it has no branch for that: id 0 takes the needless write. */
MKV_INLINE uint32_t mkv_ranked_id(mkv_decoder *d, uint32_t list, uint32_t rank) {
    uint32_t x = mkv_take(&d->lists[list], rank);
    uint32_t was_unused = list == MKV_VALUE;
    d->own.ids[x & (0u - was_unused)].used = d->phase;
    mkv_push(&d->lists[list + was_unused * MKV_USED_VALUES], x);
    return x;
}

/* Writes operand p of the instruction at an address. The symbol's value has its extra bits added. */
MKV_INLINE int mkv_operand(mkv_decoder *d, const mkv_traits *op, size_t address, uint32_t p, mkv_symbol symbol,
                           const uint32_t *predicted) {
    uint32_t v = symbol.value;
    uint32_t list = symbol.list;
    uint32_t tag = MKV_TAG_KNOWN;
    uint32_t x;
    if (symbol.kind == MKV_RANK) { /* tested apart, since a branch is predicted better than the switch's jump */
        MKV_REQUIRE(v < mkv_list_size(&d->lists[list]));
        x = mkv_ranked_id(d, list, v);
    } else switch (symbol.kind) {
    case MKV_LITERAL:
        x = v;
        tag = MKV_TAG_LITERAL;
        break;
    case MKV_DECIMAL:
        x = mkv_decimal(v, list);
        tag = MKV_TAG_LITERAL;
        break;
    case MKV_OFFSET:
        x = mkv_reference(d, op, address, p, list, predicted) + mkv_signed(v);
        tag = MKV_TAG_LITERAL;
        break;
    case MKV_TEXT:
        return p >= op->result && mkv_read_string(d, op, address, p);
    case MKV_NEW:
        x = mkv_new_id(d);
        MKV_REQUIRE(x);
        tag = MKV_TAG_NEW;
        break;
    case MKV_FORWARD:
        x = mkv_forward_id(d, list);
        MKV_REQUIRE(x);
        tag = MKV_TAG_FORWARD + list;
        break;
    case MKV_FRESH:
        x = mkv_fresh_id(d, list, v);
        MKV_REQUIRE(x);
        d->cursors[list] = x;
        mkv_use(d, x);
        break;
    case MKV_NEAR:
        x = d->cursors[list] + mkv_signed(v);
        MKV_REQUIRE(mkv_exists(d, x));
        if (d->own.ids[x].used != d->phase) d->cursors[list] = x;
        mkv_use(d, x);
        break;
    case MKV_BACK:
        x = (uint32_t)d->own.id_end - 1 - v;
        MKV_REQUIRE(mkv_exists(d, x));
        mkv_use(d, x);
        break;
    case MKV_SIBLING:
        x = mkv_reference(d, op, address, p, list, predicted) + mkv_signed(v);
        MKV_REQUIRE(mkv_exists(d, x));
        mkv_touch(d, x);
        break;
    case MKV_INFERRED:
        MKV_REQUIRE(p == 1 && op->result == MKV_TYPED_RESULT && !predicted);
        x = mkv_infer(d, op->rule, address);
        MKV_REQUIRE(x);
        mkv_touch(d, x);
        break;
    default: /* MKV_DESCRIPTOR: it is on no list, so touching it is just this */
        x = d->described[v];
        MKV_REQUIRE(x);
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
