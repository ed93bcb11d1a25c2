/* The hashes from which the tools take their numbers: of a name, of a type or a constant, and of the opcodes around an
 * instruction. A coding shows its program through a view, in which ids are dense and a string is one word.
 *
 * Format: Homes. */

#define MKV_UNHASHED 0xFFFFD8F0u /* the hash of whatever the tools have no formula for */
#define MKV_TYPE_HOMES 3011u
#define MKV_NAME_HOMES 3011u
#define MKV_RESULT_HOMES 19071u
#define MKV_OPCODE_FACTOR 19u
#define MKV_WINDOW_FACTOR 30103u

enum { /* the opcodes that the tools tell apart */
    MKV_OP_NAME = 5, MKV_OP_LINE = 8, MKV_OP_EXT_INST = 12,
    MKV_OP_TYPE_VOID = 19, MKV_OP_TYPE_BOOL, MKV_OP_TYPE_INT, MKV_OP_TYPE_FLOAT, MKV_OP_TYPE_VECTOR, MKV_OP_TYPE_MATRIX,
    MKV_OP_TYPE_IMAGE, MKV_OP_TYPE_SAMPLER, MKV_OP_TYPE_SAMPLED_IMAGE, MKV_OP_TYPE_ARRAY, MKV_OP_TYPE_RUNTIME_ARRAY,
    MKV_OP_TYPE_STRUCT, MKV_OP_TYPE_POINTER = 32, MKV_OP_TYPE_FUNCTION, MKV_OP_TYPE_EVENT, MKV_OP_TYPE_PIPE = 38,
    MKV_OP_CONSTANT_TRUE = 41, MKV_OP_CONSTANT_FALSE, MKV_OP_CONSTANT, MKV_OP_CONSTANT_COMPOSITE, MKV_OP_CONSTANT_NULL = 46,
    MKV_OP_FUNCTION = 54, MKV_OP_FUNCTION_PARAMETER, MKV_OP_FUNCTION_END, MKV_OP_VARIABLE = 59,
    MKV_OP_NO_LINE = 317, MKV_OP_TYPE_RAY_QUERY = 4472, MKV_OP_TYPE_ACCELERATION_STRUCTURE = 5341
};

/* The marks at which a window stops. */
#define MKV_START_MARK (MKV_OPCODE_FACTOR * MKV_OP_FUNCTION)
#define MKV_END_MARK (MKV_OPCODE_FACTOR * MKV_OP_FUNCTION_END)

typedef struct mkv_facts {
    uint32_t at; /* the address of the instruction that defines it, or 0 */
    uint32_t hash, old_id, number;
    uint16_t slot;
    uint8_t named, has_old_id;
} mkv_facts;

/* An instruction's address, and what it adds to a window. */
typedef struct mkv_mark {
    uint32_t at, value;
} mkv_mark;

enum { MKV_CANONICAL_TAKEN = 512 }; /* words of 64 bits */

typedef struct mkv_view {
    /* The coding fills these in, and the address of each definition in the facts. */
    const uint32_t *words; /* by address, from 1. Word 0 is 0 */
    const uint32_t *starts, *order; /* of instructions; and the ids to number */
    uint32_t main_end, end, instruction_count, id_count;

    mkv_facts *facts;
    uint32_t id_end;
    mkv_mark *marks;
    uint32_t *rest; /* the ids that wait for the lowest numbers */
    uint64_t *taken;
    uint32_t highest;
    uint64_t slots_seen[MKV_NAME_HOMES / 64 + 1];
} mkv_view;

static void mkv_allot_view(mkv_arena *arena, mkv_view *v, uint64_t ids, uint64_t instructions) {
    v->facts = (mkv_facts *)mkv_allot_lines(arena, ids * sizeof(mkv_facts));
    v->marks = (mkv_mark *)mkv_allot_lines(arena, (instructions + 3) * sizeof(mkv_mark));
    v->rest = (uint32_t *)mkv_allot_lines(arena, ids * 4);
    v->taken = (uint64_t *)mkv_allot_lines(arena, MKV_CANONICAL_TAKEN * 8);
}

MKV_ONE_COPY static void mkv_start_view(mkv_view *v, uint32_t id_end) {
    const mkv_facts blank = {0, MKV_UNHASHED, 0, 0, 0, 0, 0};
    v->id_end = id_end;
    for (uint32_t x = 0; x < id_end; x++) v->facts[x] = blank;
    memset(v->slots_seen, 0, sizeof v->slots_seen);
}

/* It takes any word for an id. Id 0 stands in for those that do not exist. */
MKV_ONE_COPY MKV_INLINE mkv_facts *mkv_facts_of(const mkv_view *v, uint32_t word) {
    return &v->facts[word < v->id_end ? word : 0];
}

/* Is told each string that is at position 2 of the instruction at an address, from the last to the first. Of ids with
 * one name, the tools hash only the last. */
MKV_ONE_COPY static void mkv_note_name(mkv_view *v, uint32_t at, const uint8_t *text, size_t size) {
    uint32_t hash = 1911;
    if ((v->words[at] & 0xFFFF) != MKV_OP_NAME) return;
    for (size_t i = 0; i + 1 < size; i++) hash = hash * 1009 + text[i] - (text[i] & 0x80u) * 2; /* bytes are signed */
    mkv_facts *target = mkv_facts_of(v, v->words[at + 1]);
    uint32_t slot = hash % MKV_NAME_HOMES;
    target->slot = (uint16_t)slot;
    target->named = !(v->slots_seen[slot / 64] >> slot % 64 & 1);
    v->slots_seen[slot / 64] |= (uint64_t)1 << slot % 64;
}

enum { MKV_HASHED_WORDS = 8 }; /* the most that a formula names by position */

/* Gives the first words of the instruction at an address, with 0 for those that it lacks, and returns its length. */
MKV_ONE_COPY MKV_INLINE uint32_t mkv_first_words(const mkv_view *v, uint32_t at, uint32_t *w) {
    uint32_t length = mkv_min(v->words[at] >> 16, v->end - at);
    for (uint32_t p = 0; p < MKV_HASHED_WORDS; p++) w[p] = p < length ? v->words[at + p] : 0;
    return length;
}

/* Gives the hash of a type or a constant. Is the instruction one? */
static int mkv_type_hash(const mkv_view *v, uint32_t at, uint32_t *hash) {
    uint32_t w[MKV_HASHED_WORDS];
    uint32_t length = mkv_first_words(v, at, w);
    uint32_t opcode = w[0] & 0xFFFF;
    uint32_t of_type = mkv_facts_of(v, w[1])->hash;
    uint32_t of_element = mkv_facts_of(v, w[2])->hash;
    uint32_t listed = length; /* from this position on, each operand counts times its position */
    switch (opcode) {
    case MKV_OP_TYPE_VOID: *hash = 0; break;
    case MKV_OP_TYPE_BOOL: *hash = 1; break;
    case MKV_OP_TYPE_INT: *hash = 3 + w[3]; break;
    case MKV_OP_TYPE_FLOAT: *hash = 5; break;
    case MKV_OP_TYPE_VECTOR: *hash = 6 + of_element * (w[3] - 1); break;
    case MKV_OP_TYPE_MATRIX: *hash = 30 + of_element * (w[3] - 1); break;
    case MKV_OP_TYPE_IMAGE: *hash = 120 + of_element + w[3] + 128 * w[4] + 64 * w[5] + 32 * w[6] + 16 * w[7]; break;
    case MKV_OP_TYPE_SAMPLER: *hash = 500; break;
    case MKV_OP_TYPE_SAMPLED_IMAGE: *hash = 502; break;
    case MKV_OP_TYPE_ARRAY: *hash = 501 + of_element * mkv_facts_of(v, w[3])->old_id; break;
    case MKV_OP_TYPE_RUNTIME_ARRAY: *hash = 5000 + of_element; break;
    case MKV_OP_TYPE_STRUCT: *hash = 10000; listed = 2; break;
    case MKV_OP_TYPE_POINTER: *hash = 100000 + mkv_facts_of(v, w[3])->hash; break;
    case MKV_OP_TYPE_FUNCTION: *hash = 200000; listed = 2; break;
    case MKV_OP_CONSTANT_TRUE: *hash = 300007; break;
    case MKV_OP_CONSTANT_FALSE: *hash = 300008; break;
    case MKV_OP_TYPE_RAY_QUERY: *hash = 300009; break;
    case MKV_OP_TYPE_ACCELERATION_STRUCTURE: *hash = 300010; break;
    case MKV_OP_CONSTANT_COMPOSITE: *hash = 300011 + of_type; listed = 3; break;
    case MKV_OP_CONSTANT: *hash = 400011 + of_type; listed = 3; break;
    case MKV_OP_CONSTANT_NULL: *hash = 500009 + of_type; break;
    default:
        *hash = MKV_UNHASHED;
        if (opcode < MKV_OP_TYPE_EVENT || opcode > MKV_OP_TYPE_PIPE) return 0;
        *hash = 300000 + opcode - MKV_OP_TYPE_EVENT;
    }
    for (uint32_t p = listed; p < length; p++) {
        uint32_t word = v->words[at + p];
        *hash += p * (opcode == MKV_OP_CONSTANT ? word : mkv_facts_of(v, word)->hash);
    }
    return 1;
}

/* Lists the marks, between two that stop a window. spirv-opt holds a line as part of the next instruction. */
static void mkv_mark_instructions(mkv_view *v, uint32_t old_tool) {
    const mkv_mark first = {0, MKV_START_MARK};
    const mkv_mark last = {v->end, MKV_END_MARK};
    mkv_mark *mark = v->marks;
    *mark++ = first;
    for (uint32_t i = 0; i < v->instruction_count; i++) {
        uint32_t at = v->starts[i];
        uint32_t end = i + 1 < v->instruction_count ? v->starts[i + 1] : v->end;
        uint32_t opcode = v->words[at] & 0xFFFF;
        uint32_t is_extended = (opcode == MKV_OP_EXT_INST) & (end - at > 4); /* too irregular for a branch */
        mark->at = at;
        mark->value = MKV_OPCODE_FACTOR * opcode + v->words[(at + 4) & (0u - is_extended)];
        mark += old_tool | ((opcode != MKV_OP_LINE) & (opcode != MKV_OP_NO_LINE));
    }
    mark[0] = mark[1] = last; /* a search looks one further than it goes */
}

/* For a function's own id, only spirv-remap looks back into what comes before it. */
MKV_INLINE uint32_t mkv_window_hash(const mkv_mark *own, uint32_t old_id, uint32_t old_tool) {
    const uint32_t f = MKV_WINDOW_FACTOR;
    uint32_t hash = 17 * old_id;
    if (MKV_FOR_SPEED &&
        !MKV_RARELY(own->value == MKV_START_MARK || own[-1].value == MKV_START_MARK || own[-2].value == MKV_START_MARK ||
                    own->value == MKV_END_MARK || own[1].value == MKV_END_MARK || own[2].value == MKV_END_MARK)) {
        /* The same as below for a whole window, in products that do not wait for each other. */
        return hash * (f * f * f * f * f) + own[-1].value * (f * f * f * f) + own[-2].value * (f * f * f) +
               own->value * (f * f) + own[1].value * f + own[2].value;
    }
    if ((old_tool || own->value != MKV_START_MARK) && own[-1].value != MKV_START_MARK) {
        hash = hash * f + own[-1].value;
        if (own[-2].value != MKV_START_MARK) hash = hash * f + own[-2].value;
    }
    for (int i = 0; i < 3 && own[i].value != MKV_END_MARK; i++) hash = hash * f + own[i].value;
    return hash;
}
