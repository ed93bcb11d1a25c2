/* How the encoder uses the registers. Which one a word writes follows fixed rules, so the registers at each word are
 * known before any step is chosen. That lets a shape or a copy be tried on a word by one comparison.
 *
 * Format: Steps. */

enum {
    /* The classes of id that have rules of their own. */
    MKE_VALUE = 0, MKE_LOCAL = 4, MKE_PARAMETER, MKE_INTEGER, MKE_CONSTANT, MKE_POINTER = 9, MKE_IMPORT = 11,
    MKE_ID_CLASSES = 16,

    /* The classes of literal. With a register of its own, one can be said as a difference from the last of its kind. */
    MKE_MEMBER = MKE_ID_CLASSES, MKE_OFFSET, MKE_LINE, MKE_BINDING, MKE_LOCATION, MKE_INTEGER_LITERAL,
    MKE_FIXED_CONSTANT, /* an id with a fixed name, which would spoil its class's register. From here on, none is read */
    MKE_HEADER, MKE_LITERAL,
    MKE_CLASSES = 32,

    /* The groups of registers, and the first register of two of them. */
    MKE_FROM_NOTHING = 0, MKE_FROM_START, MKE_FROM_DEFINED, MKE_FROM_USED, MKE_GROUPS,
    MKE_LAST_DEFINED = MKE_FROM_DEFINED * MKE_CLASSES,
    MKE_LAST_USED = MKE_FROM_USED * MKE_CLASSES,
    MKE_UNREAD = 0xFF /* is written by a definition that has a fixed name */
};

enum { MKE_OP_MEMBER_NAME = 6, MKE_OP_DECORATE = 71, MKE_OP_MEMBER_DECORATE }; /* have literals with a class */

MKV_INLINE mkv_step mke_step(uint32_t read, uint32_t write, uint32_t tag, uint32_t value) {
    return (mkv_step)read << MKV_READ_AT | (mkv_step)write << MKV_WRITE_AT | (mkv_step)tag << MKV_TAG_AT | value;
}

MKV_INLINE uint32_t mke_class_of(mkv_step s) { return (uint32_t)(s >> MKV_WRITE_AT) % MKE_CLASSES; }
MKV_INLINE uint32_t mke_group_of(mkv_step s) { return (uint32_t)(s >> MKV_READ_AT) / MKE_CLASSES % MKE_GROUPS; }

/* What a patch leaves of a definition: all but its number. */
#define MKE_KEPT mke_step(0xFF, 0xFF, MKV_STEP_DEFINITION, 0)

MKV_INLINE mkv_step mke_kept(mkv_step s) { return mkv_is_definition(s) ? s & MKE_KEPT : 0; }

/* A word is what some step has to make. It holds the step that would do so from each group of registers. A header, a
 * definition or a string has only one step, which is in every place. */
typedef struct mke_word {
    mkv_step from[MKE_GROUPS];
} mke_word;

MKV_INLINE mkv_step mke_plain(const mke_word *w) { return w->from[MKE_FROM_NOTHING]; }

MKV_INLINE int mke_is_made_by(const mke_word *w, mkv_step s) { return w->from[mke_group_of(s)] == s; }

MKV_INLINE void mke_set_only(mke_word *w, mkv_step s) { w->from[0] = w->from[1] = w->from[2] = w->from[3] = s; }

/* ---- Arithmetic ---- */

#define MKE_GOLDEN 0x9E3779B1u /* 2^32 over the golden ratio. Multiplying by it spreads a key over the top bits */
#define MKE_GOLDEN_64 0x9E3779B97F4A7C15u

/* Adds a word to a hash, as descriptors do. */
MKV_INLINE uint32_t mke_mix(uint32_t hash, uint32_t word) {
    hash = (hash ^ word) * MKE_GOLDEN;
    return hash ^ hash >> 15;
}

/* Turns 0, -1, 1, -2... into 0, 1, 2, 3... */
MKV_INLINE uint32_t mke_zigzag(uint32_t difference) { return difference << 1 ^ (0u - (difference >> 31)); }
