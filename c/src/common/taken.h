/* The numbers that have been given out, which predictions step over: a bit for each, modulo the set's size.
 *
 * Format: The body: Numbering; Numbers. */

enum { MKV_FREE_REACH = 256 }; /* how far a free number is looked for */

typedef struct mkv_taken_set {
    uint64_t *words;
    uint32_t mask;
} mkv_taken_set;

MKV_INLINE uint64_t *mkv_word_of(mkv_taken_set taken, uint32_t number) { return &taken.words[number / 64 & taken.mask]; }

MKV_INLINE int mkv_is_taken(mkv_taken_set taken, uint32_t number) { return *mkv_word_of(taken, number) >> number % 64 & 1; }

MKV_INLINE void mkv_set_taken(mkv_taken_set taken, uint32_t number) { *mkv_word_of(taken, number) |= (uint64_t)1 << number % 64; }

/* Returns the first free number from this one up, or the one past its reach. */
MKV_ONE_COPY MKV_INLINE uint32_t mkv_first_free(mkv_taken_set taken, uint32_t first) {
    uint32_t passed = 0;
    do {
        uint32_t at = first + passed;
        uint64_t open = ~*mkv_word_of(taken, at) >> at % 64;
        if (!MKV_RARELY(!open)) return first + mkv_min(passed + mkv_lowest_bit(open), MKV_FREE_REACH);
        passed += 64 - at % 64;
    } while (passed < MKV_FREE_REACH);
    return first + MKV_FREE_REACH;
}

/* Returns the free number that lies below this one and `skip` other free ones, or the last within reach. */
MKV_INLINE uint32_t mkv_free_below(mkv_taken_set taken, uint32_t number, uint32_t skip) {
    for (uint32_t left = MKV_FREE_REACH; left; left--) {
        number--;
        if (!mkv_is_taken(taken, number) && !skip--) break;
    }
    return number;
}
