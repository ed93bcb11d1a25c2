/* A form is the byte that says how to decode a body. Format 1 has methods instead, which are read as the forms that
 * they amount to.
 *
 * Format: Forms. */

enum { MKV_STORED, MKV_MARKOV, MKV_QUICK, MKV_ZSTD, MKV_DUPLICATE }; /* the codings */
enum { MKV_OWN_NUMBERING, MKV_CANONICAL };
enum { MKV_NO_BASE, MKV_MODEL_BASE, MKV_ENTRY_BASE, MKV_LOWER_BASE };

#define MKV_FORM(coding, base) ((uint32_t)(coding) << 5 | (uint32_t)(base))
#define MKV_REMOVAL MKV_FORM(MKV_DUPLICATE, MKV_NO_BASE)

MKV_INLINE uint32_t mkv_coding_of(uint32_t form) { return form >> 5; }
MKV_INLINE uint32_t mkv_numbering_of(uint32_t form) { return form >> 3 & 3; }
MKV_INLINE uint32_t mkv_base_of(uint32_t form) { return form & 7; }

/* Is the body decoded with a model? */
MKV_INLINE int mkv_is_coded(uint32_t form) { return mkv_coding_of(form) == MKV_MARKOV || mkv_coding_of(form) == MKV_QUICK; }

/* Is the base an entry, of the same pack or of one below? */
MKV_INLINE int mkv_names_entry(uint32_t form) { return mkv_base_of(form) == MKV_ENTRY_BASE || mkv_base_of(form) == MKV_LOWER_BASE; }

/* Does a known form make an entry the duplicate of another? */
MKV_INLINE int mkv_is_duplicate(uint32_t form) {
    return form == MKV_FORM(MKV_DUPLICATE, MKV_ENTRY_BASE) || form == MKV_FORM(MKV_DUPLICATE, MKV_LOWER_BASE);
}

/* Can a pack's row have that form? Any other is too new. */
static int mkv_is_known(uint32_t form) {
    enum { /* sets of the form's low five bits, which are its numbering and its base */
        ALONE = 1 << MKV_NO_BASE,
        ON_ENTRY = 1 << MKV_ENTRY_BASE | 1 << MKV_LOWER_BASE,
        ON_ANY = ALONE | ON_ENTRY | 1 << MKV_MODEL_BASE,
        CODED = ON_ANY | ON_ANY << (MKV_CANONICAL << 3)
    };
    static const uint16_t by_coding[8] = {ALONE, CODED, CODED, ALONE | ON_ENTRY, ALONE | ON_ENTRY, 0, 0, 0};
    return (uint32_t)by_coding[mkv_coding_of(form) % 8] >> form % 32 & 1;
}
