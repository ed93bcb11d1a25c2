/* What a context keeps for the encoder. All that one module needs besides lies in the context's scratch. */

/* The head of an allocation that holds one array of a model's tables. */
typedef union mke_part {
    union mke_part *next;
    uint64_t alignment[2];
} mke_part;

typedef struct mke_memory {
    const markv_model *given;  /* the last quick model that the context was given, or NULL */
    struct mke_tables *tables; /* of the model that was last used, or NULL */
    mke_part *parts;           /* which hold those */
    mkv_buffer ids;            /* all 0 between calls */
    mkv_buffer sparse;
} mke_memory;

static void mke_release_tables(const markv_options *options, mke_memory *memory) {
    memory->tables = NULL;
    while (memory->parts) {
        mke_part *part = memory->parts;
        memory->parts = part->next;
        mkv_release(options, part);
    }
}

static void mke_release_memory(const markv_options *options, mke_memory *memory) {
    mke_release_tables(options, memory);
    mkv_release_buffer(options, &memory->ids);
    mkv_release_buffer(options, &memory->sparse);
}
