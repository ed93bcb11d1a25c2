/* A model of the quick coding as it lies in its workspace. Cache decides the speed, so every code is one flat lookup
 * of 16-bit cells, and what the next lookup waits on is kept apart from what it does not.
 *
 * Format: The quick model; Steps. */

/* A step makes one word: word = register[read] + value, and then register[write] = word. From the low bits up it holds
 * the value in 32, and read, write and the tag in 8 each. The top byte is not part of it, and may hold anything. */
typedef uint64_t mkv_step;

enum { MKV_READ_AT = 32, MKV_WRITE_AT = 40, MKV_TAG_AT = 48, MKV_EXTRA_AT = 56 };

enum { /* the bits of a step's tag */
    MKV_STEP_MOVE = 0x07,
    MKV_STEP_SPECIAL = 0x40, /* a string, or with the next a definition */
    MKV_STEP_ID = 0x80,
    MKV_STEP_DEFINITION = MKV_STEP_SPECIAL | MKV_STEP_ID
};

MKV_INLINE uint8_t mkv_write_of(mkv_step s) { return (uint8_t)(s >> MKV_WRITE_AT); }
MKV_INLINE uint8_t mkv_tag_of(mkv_step s) { return (uint8_t)(s >> MKV_TAG_AT); }
/* The same fields, each by a load of its own, which spares the hottest loop its shifts. The test is a constant. */
MKV_INLINE size_t mkv_offset_of(uint32_t bit, size_t size) {
    const uint16_t one = 1;
    return *(const uint8_t *)&one ? bit / 8 : sizeof(mkv_step) - size - bit / 8;
}

MKV_INLINE uint8_t mkv_byte_of(const mkv_step *s, uint32_t bit) { return ((const uint8_t *)s)[mkv_offset_of(bit, 1)]; }

MKV_INLINE uint32_t mkv_value_of(const mkv_step *s) {
    uint32_t value;
    memcpy(&value, (const uint8_t *)s + mkv_offset_of(0, sizeof value), sizeof value);
    return value;
}

/* Makes a step give this word, by reading register 0, which an encoder leaves at zero. */
MKV_INLINE void mkv_make_constant(mkv_step *s, uint32_t word) {
    ((uint8_t *)s)[mkv_offset_of(MKV_READ_AT, 1)] = 0;
    memcpy((uint8_t *)s + mkv_offset_of(0, sizeof word), &word, sizeof word);
}

/* Returns all ones for a step whose word is a name, and otherwise 0. */
MKV_INLINE uint32_t mkv_id_mask(const mkv_step *s) {
    return ((const int8_t *)s)[mkv_offset_of(MKV_TAG_AT, 1)] < 0 ? UINT32_MAX : 0;
}

MKV_INLINE int mkv_is_definition(mkv_step s) { return mkv_tag_of(s) >= MKV_STEP_DEFINITION; }

enum {
    MKV_REGISTERS = 256,
    MKV_REGISTER_CLASSES = 32, /* in each group of registers: zeros, starts, last definitions, last uses */
    MKV_ID_CLASSES = 16,
    MKV_FIRST_NAME = 256, /* those below it are fixed by the model */
    MKV_SHAPE_STEPS = 8,
    MKV_QUICK_WORD = 32 /* the bytes of the longest word */
};

enum { MKV_QUICK_SHAPES, MKV_QUICK_TEXT, MKV_QUICK_STEPS, MKV_QUICK_ROOTS = 5 }; /* the last three are all of steps */

enum { /* the kinds of copy, whose symbols come before the shapes' */
    MKV_COPY_FAR, MKV_COPY_AGAIN, MKV_COPY_BASE_ONWARD, MKV_COPY_BASE_ABREAST, MKV_QUICK_COPY_KINDS,
    MKV_FIRST_QUICK_SHAPE = 1 + 2 * MKV_QUICK_COPY_KINDS
};

enum { /* the kinds of piece that are not words, and the alphabet of text */
    MKV_PIECE_MATCH, MKV_PIECE_PREFIX, MKV_PIECE_STRINGS, MKV_PIECE_ONWARD, MKV_PIECE_COUNTER, MKV_PIECE_KINDS,
    MKV_END_OF_TEXT = 1,
    MKV_FIRST_PIECE = 2,
    MKV_PIECE_DIRECT = 4, /* values of up to this many bits have a symbol each */
    MKV_PIECE_SYMBOLS = 44,
    MKV_FIRST_QUICK_WORD = MKV_FIRST_PIECE + MKV_PIECE_KINDS * MKV_PIECE_SYMBOLS
};

enum { /* the contexts, or the first of each set of them */
    MKV_AT_FIRST_SHAPE = 0,
    MKV_AFTER_QUICK_COPY = 1,
    MKV_AT_FIRST_PIECE = 5,
    MKV_PATCH_OF = 6,
    MKV_PATCH_OF_MOVE = 38,
    MKV_FRAME_WORD = 39, /* version, generator and schema */
    MKV_FRAME_EXCESS = 42,
    MKV_COPY_LENGTH = 43,
    MKV_COPY_PLACE = 51,
    MKV_PATCH_GAP = 55,
    MKV_PIECE_SOURCE = 59,
    MKV_CONTEXTS = 63
};

/* A table is known by where its cells start, above the shift that leaves their index of a 64-bit window. A cell is a
 * symbol above the length of its code word. The two cells before them hold the parent, or 0 for a root. */
typedef uint32_t mkv_cells_at;

enum { MKV_CELL_SHIFT_BITS = 6, MKV_CELL_LENGTH_BITS = 4, MKV_CELL_LENGTH = 15, MKV_PARENT_CELLS = 2 };

typedef struct mkv_quick_shape {
    mkv_cells_at next;
    uint16_t steps, opens; /* how many */
} mkv_quick_shape;

/* An open step is its table, above its position in the shape. */
enum { MKV_POSITION_BITS = 3 };

typedef struct mkv_opens {
    uint32_t of[MKV_SHAPE_STEPS];
} mkv_opens;

typedef struct mkv_template {
    mkv_step steps[MKV_SHAPE_STEPS];
} mkv_template;

typedef struct mkv_text_word {
    mkv_cells_at next;
    uint16_t at; /* in the vocabulary, in units of two bytes */
    uint8_t length;
    uint8_t ends; /* 1 if it ends a string */
} mkv_text_word;

typedef struct mkv_quick_model {
    const uint16_t *cells;
    mkv_step *symbols; /* with the number of extra bits in the top byte */
    mkv_quick_shape *shapes; /* these three by symbol */
    mkv_template *templates;
    mkv_opens *opens;
    mkv_text_word *words;
    uint8_t *vocabulary; /* with room to read the longest word from any */
    mkv_cells_at contexts[MKV_CONTEXTS];
} mkv_quick_model;
