enum { MKV_MAIN_PHASE = 1, MKV_PREAMBLE_PHASE };
enum { MKV_FIRST_ID = 14, MKV_LIST_LIMIT = 255, MKV_SHORT_MOVE = 8, MKV_POINTERS = 2048, MKV_SHIFTS = 1024 };
enum { MKV_OP_TYPE_VOID = 19, MKV_OP_TYPE_INT = 21, MKV_OP_TYPE_POINTER = 32, MKV_OP_FUNCTION = 54 };

/* Words, tags and text are written in blocks of a fixed size, which may run this many items past their ends. */
enum { MKV_SLACK = 64 };

#define MKV_IN_BASE 0x80000000u

typedef struct mkv_id {
    uint32_t at, inner;
    uint32_t next;   /* in its chain */
    uint32_t map;    /* the id that it stands for when its program is the source of a copy */
    uint32_t origin; /* with MKV_IN_BASE if it is there; 0 if the numbering will not follow it */
    uint32_t hash;   /* of its descriptor */
    uint16_t class_, used;
    uint16_t list; /* where using it pushes it: MKV_NO_LIST if and only if it has a descriptor */
    uint16_t padding;
} mkv_id;

typedef struct mkv_string {
    uint32_t start;   /* in the text; it ends where the next starts */
    uint32_t address; /* of its instruction */
} mkv_string;

/* What decoding a body leaves, for the output or to be a base. */
typedef struct mkv_program {
    uint32_t *words;
    uint8_t *tags;
    uint32_t *starts; /* the address of each instruction */
    mkv_id *ids;
    uint32_t *order;   /* of definition, and later of numbering */
    uint32_t *changes; /* by id: the id ^ its number */
    uint32_t *strides;
    mkv_string *strings;
    uint8_t *text;
    uint64_t *taken;
    size_t word_end, instruction_count, id_end, string_count;
    uint32_t place;
    uint32_t origin_mask; /* what an origin keeps of one of its ids and MKV_IN_BASE */
} mkv_program;

/* The front of a list is its last id, just before `end`. */
typedef struct mkv_list {
    uint32_t *start, *end;
} mkv_list;

typedef struct mkv_frame {
    uint32_t big_endian, follow_own, words;
    size_t most_instructions, most_ids;
} mkv_frame;

typedef struct mkv_shift {
    uint32_t block, shift;
} mkv_shift;

enum { MKV_VERSION_WORD, MKV_GENERATOR_WORD, MKV_SCHEMA_WORD, MKV_CODED_HEADER_WORDS };

typedef struct mkv_decoder {
    const markv_model *model;
    mkv_bits bits;
    mkv_program own, base;
    mkv_frame frame;
    uint32_t header_words[3], bound;
    uint8_t tail[3];
    int has_base;
    size_t in_function;
    uint16_t phase;
    size_t word_limit; /* where the program has to end, given its strings so far */
    size_t above, defined, settled, copy_end;
    size_t break_address, break_defined, break_strings;
    size_t text_size, text_limit;
    size_t counter_end; /* the zero of the last string that ends with a digit, or 0 */
    uint32_t distance, void_type;
    mkv_id blank_id;
    uint32_t cursors[MKV_CLASSES], roster_ends[MKV_CLASSES];
    mkv_list lists[MKV_LISTS];
    uint32_t listed[MKV_LISTS][MKV_LIST_LIMIT + MKV_SHORT_MOVE + 1];
    uint32_t earlier[256], described[MKV_MOST_DESCRIPTORS], pointers[MKV_POINTERS];
    mkv_shift shifts[MKV_SHIFTS];
} mkv_decoder;

MKV_INLINE mkv_symbol mkv_next_symbol(mkv_decoder *d, uint32_t root, uint32_t table) {
    return mkv_read_value(d->model, &d->bits, root, d->model->tables[table]);
}

MKV_OUTLINE uint32_t mkv_next_number(mkv_decoder *d, uint32_t table) {
    uint32_t symbol = mkv_read_word(d->model, &d->bits, d->model->tables[table]);
    if (symbol <= 64) return symbol - 1; /* as most are, which spares a look at the alphabet */
    mkv_symbol range = d->model->alphabets[MKV_NUMBERS][symbol];
    return range.value + mkv_read(&d->bits, range.extra);
}

static mkv_frame mkv_read_frame(mkv_bits *bits, uint32_t size) {
    mkv_frame frame;
    frame.words = size / 4 - 5;
    frame.big_endian = mkv_read(bits, 1);
    frame.follow_own = mkv_read(bits, 1);
    frame.most_instructions = mkv_min((frame.words / 16 + 1) * (mkv_read(bits, 4) + 1), frame.words);
    frame.most_ids = mkv_min((frame.words / 16 + 1) * (mkv_read(bits, 4) + 1), frame.words);
    return frame;
}

static uint32_t mkv_taken_words(uint64_t id_end) {
    return id_end < 16 * 256 ? 512 : 1u << mkv_len(id_end / 16);
}

/* `base_text` is at least the size of the base's own strings. The last instruction and id may be one too many. */
static void mkv_allot_program(mkv_arena *arena, mkv_program *p, const mkv_frame *frame, uint64_t base_text) {
    uint64_t words = frame->words, ids = (uint64_t)frame->most_ids + MKV_FIRST_ID;
    p->words = (uint32_t *)mkv_allot_lines(arena, (words + MKV_SLACK) * 4);
    p->tags = (uint8_t *)mkv_allot_lines(arena, words + MKV_SLACK);
    p->starts = (uint32_t *)mkv_allot_lines(arena, (uint64_t)frame->most_instructions * 4);
    p->ids = (mkv_id *)mkv_allot_lines(arena, (ids + 1) * sizeof(mkv_id));
    p->order = (uint32_t *)mkv_allot_lines(arena, ids * 4);
    p->changes = (uint32_t *)mkv_allot_lines(arena, ids * 4);
    p->strides = (uint32_t *)mkv_allot_lines(arena, ids * 4);
    p->strings = (mkv_string *)mkv_allot_lines(arena, (words + 1) * sizeof(mkv_string));
    p->text = (uint8_t *)mkv_allot_lines(arena, base_text + words * 4 + MKV_SLACK);
    p->taken = (uint64_t *)mkv_allot_lines(arena, (uint64_t)mkv_taken_words(ids) * 8);
}
