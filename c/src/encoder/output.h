/* Writing bits, the highest first. Writing never fails. An output has room for as many bytes as the module, and one
 * that fills up stays full: the module is then stored. That keeps checks out of the loops.
 *
 * Format: Conventions. */

typedef struct mke_output {
    uint8_t *bytes;
    size_t size, room;
    uint64_t pending;
    uint32_t held; /* the bits in pending, fewer than 8 between writes */
} mke_output;

enum { MKE_LONGEST_FIELD = 56 }; /* the most bits that one write takes */

static void mke_empty(mke_output *out) {
    out->size = 0;
    out->held = 0;
}

static void mke_allot_output(mkv_arena *arena, mke_output *out, size_t room) {
    out->bytes = (uint8_t *)mkv_allot_lines(arena, (uint64_t)room + 8);
    out->room = room;
    out->pending = 0;
    mke_empty(out);
}

MKV_INLINE void mke_put_big_u64(uint8_t *p, uint64_t v) {
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    v = __builtin_bswap64(v);
    memcpy(p, &v, sizeof v);
#else
    for (int i = 0; i < 8; i++) p[i] = (uint8_t)(v >> (56 - 8 * i));
#endif
}

MKV_INLINE void mke_write(mke_output *out, uint64_t value, uint32_t length) {
    uint64_t pending = out->pending << length | value;
    uint32_t held = out->held + length;
    uint8_t *at = out->bytes + out->size;
    size_t size = out->size + held / 8;
    out->pending = pending;
    out->held = held % 8;
    out->size = size < out->room ? size : out->room;
    mke_put_big_u64(at, pending << ((0u - held) % 64)); /* with none held, what is stored does not count */
}

/* Marks an output as full, for what the model cannot say. */
static void mke_give_up(mke_output *out) { out->size = out->room; }

static uint64_t mke_bit_count(const mke_output *out) { return 8 * (uint64_t)out->size + out->held; }

static void mke_append(mke_output *out, const mke_output *other) {
    mke_output o = *out;
    size_t i = 0;
    for (; i + 8 <= other->size; i += 7) mke_write(&o, mkv_big_u64(other->bytes + i) >> 8, 56);
    for (; i < other->size; i++) mke_write(&o, other->bytes[i], 8);
    mke_write(&o, other->pending & ((1u << other->held) - 1), other->held);
    *out = o;
}

/* Fills the last byte with zeros. */
static void mke_pad(mke_output *out) { mke_write(out, 0, (8 - out->held) % 8); }
