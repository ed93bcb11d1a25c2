/* What the decoder works on. A body decodes to a program, which is the module in a form that is easier to predict:
 * ids are dense and count from 14, a string is one word, and the preamble comes after the main part. Each word has
 * a tag. The frame, at the start of a body, bounds every array, so all are allotted before the first instruction.
 *
 * Format: The body: Frame, State. */

enum { MKV_MAIN_PHASE = 1, MKV_PREAMBLE_PHASE, MKV_NAMES_PHASE, MKV_DECORATIONS_PHASE };

#define MKV_FIRST_ID 14u    /* each lower number starts the roster of a class */
#define MKV_LIST_LIMIT 255u /* the most ids on a list */
#define MKV_SHORT_MOVE 8u   /* up to this rank, taking an id off a list moves a fixed number of others */
#define MKV_KEYS 256u       /* of earlier instructions */
#define MKV_POINTERS 2048u  /* the slots for pointer types */
#define MKV_SHIFTS 1024u    /* the slots for shifts of the numbering */
#define MKV_SHARES 16u      /* the frame counts instructions and ids in sixteenths of the words */

/* Words, tags and text are written in blocks of a fixed size, which may run this many items past their ends. */
enum { MKV_SLACK = 64 };

#define MKV_IN_BASE 0x80000000u

typedef struct mkv_id {
    uint32_t at;     /* the address of the instruction that defines it, or 0 */
    uint32_t inner;  /* its type, or what it points to */
    uint32_t next;   /* in its class's roster */
    uint32_t map;    /* the id that it stands for when its program is the source of a copy */
    uint32_t origin; /* with MKV_IN_BASE if it is there; 0 if the numbering will not follow it */
    uint32_t hash;   /* of its descriptor */
    uint16_t class_;
    uint16_t used;   /* the phase in which it was last used */
    uint16_t list;   /* where using it pushes it: MKV_NO_LIST if and only if it has a descriptor */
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
    uint32_t *strides; /* by id: its number less the one given before */
    mkv_string *strings;
    uint8_t *text;
    uint64_t *taken; /* a bit for each number that has been given */
    mkv_clues clues; /* these two only with canonical numbering */
    mkv_view view;
    size_t word_end, instruction_count, id_end, string_count;
    uint32_t place;       /* the instruction that a copy from it takes next */
    uint32_t origin_mask; /* what an origin keeps of one of its ids and MKV_IN_BASE */
} mkv_program;

/* The front of a list is its last id, just before `end`. */
typedef struct mkv_list {
    uint32_t *start, *end;
} mkv_list;

typedef struct mkv_frame {
    uint32_t big_endian, is_canonical;
    uint32_t follow_own; /* whether the numbering follows origins in this program too */
    uint32_t words;      /* after the module's header */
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
    uint32_t header_words[MKV_CODED_HEADER_WORDS];
    uint32_t bound;
    uint8_t tail[3]; /* the bytes after the last whole word */
    int has_base;
    size_t in_function; /* 0 or 1 */
    uint16_t phase;
    size_t word_limit; /* where the program has to end, given its strings so far */
    size_t above;      /* the address of the last finished instruction */
    size_t defined;    /* how many ids are in the order of definition */
    size_t settled;    /* how many of those are settled */
    size_t copy_end;   /* the address after the last copy */

    size_t break_address, break_defined, break_strings; /* where the main part ends */

    size_t text_size, text_limit;
    size_t counter_end; /* the zero of the last string that ends with a digit, or 0 */
    uint32_t distance;  /* of the last match */

    uint32_t void_type;
    mkv_id blank_id; /* what each id starts as */
    uint32_t cursors[MKV_CLASSES];
    uint32_t roster_ends[MKV_CLASSES];
    mkv_list lists[MKV_LISTS];
    uint32_t listed[MKV_LISTS][MKV_LIST_LIMIT + MKV_SHORT_MOVE + 1]; /* the room of each list */
    uint32_t earlier[MKV_KEYS];                                      /* by key: an instruction's address */
    uint32_t described[MKV_MOST_DESCRIPTORS];                        /* by descriptor: the id that has it */
    uint32_t pointers[MKV_POINTERS];                                 /* by mkv_pointer_slot: a pointer type */
    mkv_shift shifts[MKV_SHIFTS];
} mkv_decoder;

MKV_INLINE mkv_symbol mkv_next_symbol(mkv_decoder *d, uint32_t root, uint32_t table) {
    return mkv_read_value(d->model, &d->bits, root, d->model->tables[table]);
}

MKV_OUTLINE uint32_t mkv_next_number(mkv_decoder *d, uint32_t table) {
    uint32_t symbol = mkv_read_word(d->model, &d->bits, d->model->tables[table]);
    if (symbol <= 1u << MKV_NUMBER_DIRECT) return symbol - 1; /* as most are, which spares a look at the alphabet */
    mkv_symbol range = d->model->alphabets[MKV_NUMBERS][symbol];
    return range.value + mkv_read(&d->bits, range.extra);
}

static mkv_frame mkv_read_frame(mkv_bits *bits, const mkv_body *body) {
    mkv_frame frame;
    frame.is_canonical = (uint32_t)mkv_is_canonical(body);
    frame.words = body->size / 4 - MKV_MODULE_HEADER_WORDS;
    frame.big_endian = mkv_read(bits, 1);
    frame.follow_own = mkv_read(bits, 1);
    uint32_t share = frame.words / MKV_SHARES + 1;
    frame.most_instructions = mkv_min(share * (mkv_read(bits, 4) + 1), frame.words);
    frame.most_ids = mkv_min(share * (mkv_read(bits, 4) + 1), frame.words);
    return frame;
}

enum { MKV_LEAST_TAKEN_WORDS = 512, MKV_IDS_TO_A_TAKEN_WORD = 16 };

/* Returns the size of the bitmap of taken numbers, in words of 64 bits: a power of two. */
static uint32_t mkv_taken_words(uint64_t id_end) {
    uint32_t words = 1u << mkv_len(id_end / MKV_IDS_TO_A_TAKEN_WORD);
    return words > MKV_LEAST_TAKEN_WORDS ? words : (uint32_t)MKV_LEAST_TAKEN_WORDS;
}

/* `base_text` is at least the size of the base's own strings. The last instruction and id may be one too many. */
static void mkv_allot_program(mkv_arena *arena, mkv_program *p, const mkv_frame *frame, uint64_t base_text) {
    uint64_t words = frame->words;
    uint64_t ids = (uint64_t)frame->most_ids + MKV_FIRST_ID;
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
    memset(&p->clues, 0, sizeof p->clues);
    if (!frame->is_canonical) return;
    mkv_allot_clues(arena, &p->clues, frame->most_ids);
    mkv_allot_view(arena, &p->view, ids, frame->most_instructions);
}
