#define MKV_LARGEST_MODEL (1u << 26) /* the bytes of its file, and of all its bases once decoded */

enum { MKV_SHAPES, MKV_OPERANDS, MKV_NUMBERS, MKV_TEXTS, MKV_MOVES, MKV_ROOTS };

enum { /* the fixed tables */
    MKV_AT_START = 5, MKV_AFTER_BREAK, MKV_AFTER_BASE_COPY, MKV_AFTER_ODDITY, MKV_HEADER_WORD,
    MKV_PLAIN_TYPE = 12, MKV_PLAIN_RESULT, MKV_PLAIN_OPERAND, MKV_PATCH_LITERAL, MKV_PATCH_RESULT, MKV_PATCH_OTHER,
    MKV_PATCH_ID, MKV_PLAIN_OPCODE = 32, MKV_PLAIN_COUNT, MKV_BOUND_EXCESS, MKV_COPY_SOURCE, MKV_COPY_RUN = 41,
    MKV_MATCH_SOURCE = 47, MKV_NUMBER_RUN = 50, MKV_NUMBER_MOVE = 100, MKV_TEXT_AFTER = 225, MKV_FIXED_TABLES = 353
};

enum { /* the kinds of symbols */
    MKV_LITERAL, MKV_DECIMAL, MKV_OFFSET, MKV_TEXT, MKV_NEW, MKV_FORWARD, MKV_RANK, MKV_FRESH, MKV_NEAR, MKV_BACK,
    MKV_SIBLING, MKV_INFERRED, MKV_DESCRIPTOR,
    MKV_NUMBER, MKV_MATCH, MKV_COUNTER, MKV_WORD, MKV_GAP, MKV_HOLE, MKV_JUMP, MKV_SHIFTED, MKV_ABSOLUTE
};

enum { /* the alphabet of shapes */
    MKV_PLAIN = 1, MKV_LOOSE_WORD, MKV_BREAK, MKV_COPY_BACK, MKV_COPY_ONWARD, MKV_COPY_FROM_BASE, MKV_FIRST_SHAPE
};

enum { /* the classes, and the lists that follow theirs */
    MKV_VALUE, MKV_LABEL, MKV_FUNCTION, MKV_GLOBAL, MKV_LOCAL, MKV_PARAMETER, MKV_INTEGER, MKV_CONSTANT, MKV_TYPE,
    MKV_POINTER, MKV_STRUCT, MKV_IMPORT, MKV_STRING, MKV_NOTE, MKV_CLASSES, MKV_NO_CLASS = MKV_CLASSES,
    MKV_USED_VALUES = 14, MKV_PENDING_VALUES, MKV_PENDING_LABELS,
    MKV_NO_LIST, /* takes the ids that have descriptors, and is never read */
    MKV_LISTS
};

enum { MKV_NO_SCOPE, MKV_FUNCTION_SCOPE, MKV_NAMES_SCOPE, MKV_DECORATIONS_SCOPE };

/* A code is decoded by lookups: arrays of 16-bit slots that the next bits index. They are kept small, since
 * every slot is as likely as any other, and a miss in the cache costs more than a second lookup. A slot is
 *
 *     symbol << 4 | length                     for a code word that ends here, or
 *     link << 8 | length << 4 | MKV_LINK       for a longer one or an escape. The links are before the slots.
 *
 * An mkv_lookup is the slots' offset in the model, in words, times 64, plus the shift that leaves the index. */
typedef uint32_t mkv_lookup;

enum { MKV_LINK = 15, MKV_INDEX_BITS = 8 };

typedef struct mkv_symbol {
    uint32_t value;   /* Base. For a Word, its offset in the vocabulary. */
    uint8_t extra, kind;
    uint8_t list;     /* for a Word, its length */
    uint8_t position; /* only in a step of a shape */
} mkv_symbol;

/* A step with this for `extra` has a table, whose lookup is its `value`. */
enum { MKV_FROM_TABLE = 255 };

typedef struct mkv_traits {
    uint8_t result, selector, rule, scope;
    uint8_t classes[2]; /* Outside and Inside */
} mkv_traits;

typedef struct mkv_opcode {
    uint16_t opcode;
    mkv_traits traits;
    uint16_t after_copy, mask, text, name;
} mkv_opcode;

/* A header has the tag of a literal. Forward is followed by its classes. Bit 7 marks the ids, and bit 6 all
 * that a copy cannot take as it is. */
enum { MKV_TAG_LITERAL, MKV_TAG_LOOSE, MKV_TAG_TEXT = 64, MKV_TAG_KNOWN = 192, MKV_TAG_NEW, MKV_TAG_FORWARD };

enum { MKV_TEMPLATE = 4, MKV_NEAR_STEPS = 4, MKV_MOST_STEPS = 15 };
enum { MKV_DIRECT_OPCODES = 512, MKV_MOST_DESCRIPTORS = 1023, MKV_LONGEST_WORD = 64 };

/* A shape is compiled into one cache line. Its header and first literals go in a template, a New result takes no
 * step, and the steps that remain are in the order of reading. A shape with a Count has a header of no length,
 * the Count for its next word, and its steps as in the file. */
typedef struct mkv_shape {
    uint32_t words[MKV_TEMPLATE];
    mkv_lookup next;
    uint32_t far_steps; /* if there are too many to be near, their offset in the model */
    mkv_traits traits;
    uint8_t step_count;
    uint8_t new_result; /* its position; if there is none, the length, where a write does no harm */
    mkv_symbol near_steps[MKV_NEAR_STEPS];
} mkv_shape;

struct markv_model {
    uint32_t id, opcode_count, descriptor_count, base_count;
    mkv_lookup *tables;
    mkv_symbol *alphabets[MKV_ROOTS]; /* but for that of shapes */
    mkv_shape *shapes;                /* by symbol */
    mkv_opcode *opcodes;
    uint32_t *descriptors;
    uint8_t *vocabulary; /* the 256 bytes, the words, and room to read MKV_LONGEST_WORD from any */
    mkv_body *bases;
    mkv_opcode unlisted, direct[MKV_DIRECT_OPCODES];
    uint16_t first_descriptor[1024]; /* by the top ten bits of a hash */
    mkv_crc crc;
};

uint32_t markv_model_id(const markv_model *model) { return model->id; }

MKV_OUTLINE const mkv_opcode *mkv_search_opcode(const markv_model *m, uint32_t opcode) {
    uint32_t low = 0, high = m->opcode_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (m->opcodes[middle].opcode == opcode) return &m->opcodes[middle];
        if (m->opcodes[middle].opcode < opcode) low = middle + 1;
        else high = middle;
    }
    return &m->unlisted;
}

MKV_INLINE const mkv_opcode *mkv_opcode_of(const markv_model *m, uint32_t header) {
    uint32_t opcode = header & 0xFFFF;
    return MKV_RARELY(opcode >= MKV_DIRECT_OPCODES) ? mkv_search_opcode(m, opcode) : &m->direct[opcode];
}

/* Returns the position of the operand that is read i-th, counting from 1. */
MKV_INLINE uint32_t mkv_position(const mkv_traits *op, uint32_t i, uint32_t operands) {
    return op->result != 2 ? i : i < operands ? i + 1 : 1;
}
