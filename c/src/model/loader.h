/* The state of loading a model, and the format's limits on one. The file is read twice by the same code: to
 * measure, when the model and every array are NULL, and then to load. Rules that need what was read before are
 * checked only the second time.
 *
 * Format: The model file: Sections. */

#define MKV_LARGEST_MODEL (1u << 26) /* the bytes of its file, and of all its bases once decoded */
#define MKV_MOST_TABLES 16384u
#define MKV_MOST_CODE_ENTRIES (1u << 20) /* in all tables together */
#define MKV_MOST_OPCODES 4096u
#define MKV_MOST_CASES 16384u /* of all opcodes together */
#define MKV_MOST_COMMON_VALUES 1023u
#define MKV_MOST_SHAPES 4089u
#define MKV_BYTE_WORDS 256u /* the vocabulary starts with each byte alone */
#define MKV_MOST_WORDS 3500u
#define MKV_MOST_BASES 1023u

#define MKV_SYMBOL_BITS 12u
#define MKV_MOST_SYMBOLS (1u << MKV_SYMBOL_BITS) /* in an alphabet */

typedef struct mkv_table {
    uint32_t *escape; /* the link to its parent, if it has one */
    uint16_t parent, root, last_symbol;
} mkv_table;

typedef struct mkv_loader {
    mkv_bits bits;
    mkv_arena arena;
    markv_model *model;
    uint32_t table_count, entry_count, case_count;
#ifndef MARKV_NO_MARKOV
    mkv_table *tables;
    uint32_t symbol_counts[MKV_ROOTS];
#endif
} mkv_loader;

/* Reads the count with which each section starts. */
MKV_ONE_COPY static uint32_t mkv_read_count(mkv_loader *l) { return mkv_read(&l->bits, 16); }
