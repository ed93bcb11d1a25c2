/* A model as it lies in its workspace. Its tables are prefix codes over five alphabets; its shapes are common
 * instructions; and it says a little of each opcode. Loading lays these out for the decoder's sake, and after that
 * nothing changes them, so threads can share a model.
 *
 * Format: The model file. */

/* The roots: the tables that all others descend from, each with its alphabet. */
enum { MKV_SHAPES, MKV_OPERANDS, MKV_NUMBERS, MKV_TEXTS, MKV_MOVES, MKV_ROOTS };

enum { /* the fixed tables, or the first of each set of them */
    MKV_AT_START = 5, MKV_AFTER_BREAK, MKV_AFTER_BASE_COPY, MKV_AFTER_ODDITY,
    MKV_HEADER_WORD = 9,
    MKV_PLAIN_TYPE = 12, MKV_PLAIN_RESULT, MKV_PLAIN_OPERAND,
    MKV_PATCH_LITERAL = 15, MKV_PATCH_RESULT, MKV_PATCH_OTHER,
    MKV_PATCH_ID = 18,
    MKV_PLAIN_OPCODE = 32, MKV_PLAIN_COUNT, MKV_BOUND_EXCESS,
    MKV_COPY_SOURCE = 35,
    MKV_COPY_RUN = 41,
    MKV_MATCH_SOURCE = 47,
    MKV_NUMBER_RUN = 50,
    MKV_NUMBER_MOVE = 100,
    MKV_TEXT_AFTER = 225,
    MKV_FIXED_TABLES = 353
};

enum { /* the kinds of symbols */
    MKV_LITERAL, MKV_DECIMAL, MKV_OFFSET, MKV_TEXT, /* operands that are not ids */
    MKV_NEW, MKV_FORWARD, MKV_RANK, MKV_FRESH, MKV_NEAR, MKV_BACK, MKV_SIBLING, MKV_INFERRED, MKV_DESCRIPTOR, /* ids */
    MKV_NUMBER,
    MKV_MATCH, MKV_COUNTER, MKV_WORD,                      /* pieces of text */
    MKV_GAP, MKV_HOLE, MKV_JUMP, MKV_SHIFTED, MKV_ABSOLUTE /* moves */
};

/* In each alphabet, values of up to this many bits have a symbol each. */
enum { MKV_OPERAND_DIRECT = 3, MKV_NUMBER_DIRECT = 6, MKV_TEXT_DIRECT = 4, MKV_MOVE_DIRECT = 3 };

/* The bits of a float. */
#define MKV_FLOAT_SIGN 31u
#define MKV_FLOAT_FRACTION 23u
#define MKV_FLOAT_BIAS 127u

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

enum { /* the rules by which a result's type is inferred */
    MKV_NO_RULE,
    MKV_AS_FIRST, MKV_AS_SECOND, MKV_AS_THIRD, /* the type of that argument */
    MKV_AS_LOAD, MKV_AS_EXTRACT, MKV_AS_ACCESS, MKV_AS_POINTER_ACCESS, MKV_AS_FUNCTION, MKV_AS_PARAMETER,
    MKV_RULES
};

/* A code is decoded by lookups: arrays of 16-bit slots that the next bits index. They are kept small, since
 * every slot is as likely as any other, and a miss in the cache costs more than a second lookup. A slot is
 *
 *     symbol << 4 | length                     for a code word that ends here, or
 *     link << 8 | length << 4 | MKV_LINK       for a longer one or an escape. The links are before the slots.
 *
 * An mkv_lookup is the slots' offset in the model, in words, times 64, plus the shift that leaves the index. */
typedef uint32_t mkv_lookup;

#define MKV_SLOT_FIELD 4u /* the bits of a slot's length */
#define MKV_SLOT_MASK 15u
#define MKV_LINK 15u        /* in place of a length, which is at most MKV_INDEX_BITS */
#define MKV_INDEX_BITS 8u   /* the most that one lookup takes */
#define MKV_LOOKUP_SHIFT 6u /* the bits of an mkv_lookup's shift */
#define MKV_LOOKUP_MASK 63u

typedef struct mkv_symbol {
    uint32_t value;   /* Least, until its extra bits are added. For a Word, its offset in the vocabulary. */
    uint8_t extra;    /* how many bits follow it */
    uint8_t kind;
    uint8_t list;     /* for a Word, its length */
    uint8_t position; /* only in a step of a shape */
} mkv_symbol;

/* A step with this for `extra` has a table, whose lookup is its `value`. */
enum { MKV_FROM_TABLE = 255 };

enum { MKV_TYPED_RESULT = 2 }; /* the position of a result that comes after its type */

typedef struct mkv_traits {
    uint8_t result;     /* its position, or 0 */
    uint8_t selector;   /* the position of a literal that decides what follows, or 0 */
    uint8_t rule;
    uint8_t scope;
    uint8_t classes[2]; /* of the result: before the first function, and from there on */
} mkv_traits;

typedef struct mkv_opcode {
    uint16_t opcode;
    mkv_traits traits;
    uint16_t after_copy, mask, text, name; /* tables */
} mkv_opcode;

enum { MKV_TAG_MAPPED_BIT = 6, MKV_TAG_ID_BIT = 7 }; /* the first marks all that a copy cannot take as it is */

enum { /* what a word of a program is */
    MKV_TAG_LITERAL, /* or a header */
    MKV_TAG_LOOSE,
    MKV_TAG_TEXT = 1 << MKV_TAG_MAPPED_BIT,
    MKV_TAG_KNOWN = 1 << MKV_TAG_ID_BIT | 1 << MKV_TAG_MAPPED_BIT,
    MKV_TAG_NEW,
    MKV_TAG_FORWARD /* plus the class */
};

enum {
    MKV_TEMPLATE = 4,         /* the words that a shape has ready */
    MKV_NEAR_STEPS = 4,       /* the steps that fit in a shape */
    MKV_MOST_STEPS = 15,
    MKV_DIRECT_OPCODES = 512, /* those below are found with no search */
    MKV_MOST_DESCRIPTORS = 1023,
    MKV_LONGEST_WORD = 64
};

#define MKV_BUCKET_SHIFT 22u /* leaves the top bits of a hash */
#define MKV_BUCKETS (1u << (32 - MKV_BUCKET_SHIFT))

/* A shape is compiled into one cache line. Its header and first literals go in a template, a New result takes no
 * step, and the steps that remain are in the order of reading. A shape with a Count has a header of no length,
 * the Count for its next word, and its steps as in the file. */
typedef struct mkv_shape {
    uint32_t words[MKV_TEMPLATE];
    mkv_lookup next;    /* the table of the shape after it */
    uint32_t far_steps; /* if there are too many to be near, their offset in the model */
    mkv_traits traits;
    uint8_t step_count;
    uint8_t new_result; /* its position; if there is none, the length, where a write does no harm */
    mkv_symbol near_steps[MKV_NEAR_STEPS];
} mkv_shape;
