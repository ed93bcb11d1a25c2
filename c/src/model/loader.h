/* The file is read twice by the same code: to measure, when the model and every array are NULL, and then to load. */
typedef struct mkv_table {
    mkv_lookup *escape; /* the link to its parent, if it has one */
    uint16_t parent, root, last_symbol;
} mkv_table;

typedef struct mkv_loader {
    mkv_bits bits;
    mkv_arena arena;
    markv_model *model;
    mkv_table *tables;
    uint32_t table_count, entry_count, case_count, symbol_counts[MKV_ROOTS];
} mkv_loader;
