/* The state of decoding, and reading symbols. A body has two sections of bits: one from its start, and one from its
 * end for the open steps. Both are read from padded copies, so a read needs no check of its own: each loop stops once a
 * section is past the body's end, and no turn of a loop reads further than the padding.
 *
 * Format: The quick body. */

enum {
    MKV_BODY_PADDING = 128, /* bytes. One turn reads at most four steps, of at most 126 bits each */
    MKV_SHAPE_BATCH = 256   /* shapes that are read before their open steps must be */
};

typedef struct mkv_section {
    const uint8_t *bytes;
    uint64_t at; /* in bits */
} mkv_section;

/* What reading a body leaves. It is all that a base needs. */
typedef struct mkv_step_list {
    mkv_step *steps; /* with room for a template past their end */
    uint8_t *text;
    uint32_t *strings; /* where each starts, and where the last ends */
    uint32_t count, string_count;
    uint32_t first_string; /* those before it are its own base's */
    mkv_clues clues;
} mkv_step_list;

typedef struct mkv_quick_decoder {
    const mkv_quick_model *model;
    mkv_section forward, backward;
    uint64_t end; /* the body's bits */
    mkv_step_list own;

    uint32_t *places;  /* first of the copies, each with its length and its symbol; then of definitions and strings */
    uint32_t *offsets; /* by name: its number less itself */
    uint64_t *taken;
    uint32_t name_mask;

    mkv_step_list base;
    uint32_t header[MKV_MODULE_HEADER_WORDS];
    uint32_t big_endian, excess;
    uint8_t tail[4];

    /* The open steps that wait to be read: what the shapes say of each, and where its shape starts. */
    uint32_t opens[(MKV_SHAPE_BATCH + 1) * MKV_SHAPE_STEPS];
    uint32_t open_places[(MKV_SHAPE_BATCH + 1) * MKV_SHAPE_STEPS];
    uint32_t registers[MKV_REGISTERS];
} mkv_quick_decoder;

/* Returns at least the next 57 bits, from the top down. */
MKV_INLINE uint64_t mkv_window(mkv_section in) { return mkv_big_u64(in.bytes + in.at / 8) << in.at % 8; }

MKV_ONE_COPY MKV_INLINE uint32_t mkv_take_bits(mkv_section *in, uint32_t count) {
    uint32_t value = mkv_top_bits(mkv_window(*in), count);
    in->at += count;
    return value;
}

MKV_INLINE uint32_t mkv_cell(const uint16_t *cells, mkv_cells_at table, uint64_t window) {
    return (cells + (table >> MKV_CELL_SHIFT_BITS))[window >> table % 64];
}

MKV_INLINE mkv_cells_at mkv_parent(const uint16_t *cells, mkv_cells_at table) {
    mkv_cells_at parent;
    memcpy(&parent, cells + (table >> MKV_CELL_SHIFT_BITS) - MKV_PARENT_CELLS, sizeof parent);
    return parent;
}

/* A step that is spelt out, and where it ends. The section is passed by value so that it can stay in registers. */
typedef struct mkv_spelt {
    mkv_step step;
    uint64_t at;
} mkv_spelt;

MKV_APART_FOR_SPEED mkv_spelt mkv_read_spelt(mkv_section in) {
    mkv_spelt spelt;
    spelt.step = (mkv_step)mkv_take_bits(&in, MKV_STEP_HEAD_BITS) << MKV_READ_AT;
    uint32_t width = 1 + mkv_take_bits(&in, MKV_VALUE_WIDTH_BITS);
    spelt.step |= mkv_signed(mkv_take_bits(&in, width));
    spelt.at = in.at;
    return spelt;
}

/* Reads a symbol, from a table or the ancestor that its escapes lead to, and adds its extra bits. */
MKV_INLINE mkv_step mkv_next_step(const uint16_t *cells, const mkv_step *symbols, mkv_section *in, mkv_cells_at table) {
    uint64_t window = mkv_window(*in);
    uint32_t cell = mkv_cell(cells, table, window);
    while (MKV_RARELY(cell <= MKV_CELL_LENGTH)) {
        in->at += cell;
        table = mkv_parent(cells, table);
        if (MKV_RARELY(!table)) {
            mkv_spelt spelt = mkv_read_spelt(*in);
            in->at = spelt.at;
            return spelt.step;
        }
        window = mkv_window(*in);
        cell = mkv_cell(cells, table, window);
    }
    mkv_step symbol = symbols[cell >> MKV_CELL_LENGTH_BITS];
    uint32_t extra = (uint32_t)(symbol >> MKV_EXTRA_AT);
    in->at += (cell & MKV_CELL_LENGTH) + extra;
    return symbol + mkv_top_bits(window << (cell & MKV_CELL_LENGTH), extra);
}

MKV_ONE_COPY MKV_INLINE mkv_step mkv_step_in(const mkv_quick_model *m, mkv_section *in, uint32_t context) {
    return mkv_next_step(m->cells, m->symbols, in, m->contexts[context]);
}

/* Reads the value of a step from the forward section, where speed does not matter. */
MKV_OUTLINE uint32_t mkv_quick_number(mkv_quick_decoder *d, uint32_t context) {
    return (uint32_t)mkv_step_in(d->model, &d->forward, context);
}
