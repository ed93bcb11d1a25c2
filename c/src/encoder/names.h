/* The first pass: finding the definitions, and giving each its name and the move that leads to its number.
 *
 * Format: Names; Numbers. */

#define MKE_IS_INT_TYPE ((mkv_step)1 << 63) /* marks an OpTypeInt among the ids, until they are named */

enum { MKE_LONGEST_DESCRIBED = 10 }; /* words of a definition that can have a fixed name */

/* Returns the plain step that uses an id. */
MKV_INLINE mkv_step mke_use_of(uint32_t of_class, uint32_t name) { return mke_step(0, MKE_LAST_USED + of_class, MKV_STEP_ID, name); }

/* Hashes the name of an extended instruction set (FNV-1a). */
static uint32_t mke_import_key(const uint8_t *name, const uint8_t *end) {
    uint32_t hash = 2166136261u;
    for (; name < end && *name; name++) hash = (hash ^ *name) * 16777619u;
    return hash;
}

/* Returns the name that the model has for a type or a constant, or 0. */
static uint32_t mke_fixed_name(const mke_encoder *e, const uint8_t *instruction, uint32_t length, const mke_layout *l) {
    uint32_t descriptor = 0;
    if (length > MKE_LONGEST_DESCRIBED) return 0;
    for (uint32_t position = 0; position < length; position++) {
        if (position == l->result) continue;
        uint32_t value = mke_word_at(instruction, position);
        if (l->ids >> position & 1) {
            uint32_t name = (uint32_t)mke_id(e, value);
            if (!name || name >= MKV_FIRST_NAME) return 0;
            value = e->tables->descriptors[name];
        }
        descriptor = mke_mix(descriptor, value);
    }
    return mke_get(&e->tables->fixed_names, descriptor);
}

/* Returns the class and the fixed name of a result whose layout gives it a class that has rules of its own. */
MKV_OUTLINE mkv_step mke_classify(mke_encoder *e, uint32_t at, const mke_layout *l, uint32_t of_class) {
    const uint8_t *instruction = e->module + 4 * (size_t)at;
    const uint32_t length = mke_length_at(e, at);
    if (of_class == MKE_PARAMETER) return mke_use_of(MKE_LOCAL, MKV_FIRST_NAME); /* it is used just as a variable is */
    if (of_class == MKE_IMPORT)
        e->import_keys[e->import_count++] = mke_import_key(instruction + 4 * (l->result + 1), instruction + 4 * length);
    if (of_class == MKE_CONSTANT && mke_id(e, mke_word_at(instruction, 1)) & MKE_IS_INT_TYPE) of_class = MKE_INTEGER;

    uint32_t name = of_class <= MKE_POINTER ? mke_fixed_name(e, instruction, length, l) : 0;
    if (!name || e->fixed_classes[name]) return mke_use_of(of_class, MKV_FIRST_NAME);
    e->fixed_classes[name] = (uint8_t)of_class;
    return mke_use_of(of_class, name);
}

/* Gives each id its class, and its fixed name if it has one. The others are all called MKV_FIRST_NAME for now. */
MKV_OUTLINE markv_status mke_find_definitions(mke_encoder *e, const markv_options *options, mkv_buffer *sparse) {
    uint32_t counts[MKE_CLASSES] = {0};
    uint32_t in_function = 0;
    memset(e->fixed_classes, 0, sizeof e->fixed_classes);
    e->import_count = 0;
    e->definition_count = 0;
    for (uint32_t at = 0, length; at < e->word_count; at += length + !length) {
        const uint32_t opcode = mke_word_at(e->module, at) & 0xFFFF;
        const mke_layout *l = mke_layout_of(e->tables, opcode);
        length = mke_length_at(e, at);
        if (!l->result || l->result >= length) continue;
        uint32_t number = mke_word_at(e->module, at + l->result);
        if (MKV_RARELY(number >= e->last_id && !e->sparse_count)) MKV_TRY(mke_list_sparse(e, options, sparse));
        mkv_step *id = mke_result_id(e, number);
        if (MKV_RARELY(*id)) continue;

        in_function |= opcode == MKV_OP_FUNCTION;
        uint32_t of_class = l->classes[in_function];
        mkv_step use = of_class < MKE_PARAMETER ? mke_use_of(of_class, MKV_FIRST_NAME) : mke_classify(e, at, l, of_class);
        counts[mke_class_of(use)] += (uint32_t)use / MKV_FIRST_NAME;
        *id = opcode == MKV_OP_TYPE_INT ? use | MKE_IS_INT_TYPE : use;
        mke_definition *d = &e->definitions[e->definition_count++];
        d->at = at;
        d->number = number;
    }
    e->definitions[e->definition_count].at = UINT32_MAX;

    memset(e->starts, 0, sizeof e->starts);
    for (uint32_t c = 0, before = MKV_FIRST_NAME - 1; c < MKE_ID_CLASSES; before += counts[c++]) e->starts[c] = before;
    return MARKV_OK;
}

/* A move's value is multiplied by the weight of its kind, and the lightest move wins. */
enum {
    MKE_GAP_WEIGHT = 2, /* for the latest run of numbers, and as much again for each older one */
    MKE_HOLE_WEIGHT = 2,
    MKE_JUMP_WEIGHT = 6,
    MKE_LONGEST_GAP = 1 << 10, /* a longer step forward starts a new run */
    MKE_MOST_SKIPS = 8,        /* of a hole */
    MKE_MOVE_JUMP = 4
};

/* Returns the move with the smallest value, near enough, that leads to a number. */
MKV_INLINE mkv_step mke_choose_move(mkv_taken_set taken, const uint32_t *runs, uint32_t number) {
    const uint32_t reach = MKV_FREE_REACH;
    mkv_step best = mke_step(0, 0, MKE_MOVE_JUMP, number - runs[0]);
    uint64_t lightest = (mke_zigzag(number - runs[0]) + (uint64_t)1) * MKE_JUMP_WEIGHT;
    for (uint32_t run = 0; run < MKV_QUICK_RUNS; run++) {
        if (number - runs[run] - 1 >= MKE_LONGEST_GAP + reach) continue;
        uint32_t gap = number - mkv_first_free(taken, runs[run] + 1);
        uint32_t weight = MKE_GAP_WEIGHT * (1 + run) * (gap + 1);
        if (gap >= MKE_LONGEST_GAP || weight >= lightest) continue;
        best = mke_step(0, 0, run, gap);
        lightest = weight;
    }
    if (runs[0] - number - 1 >= reach - 1 || mkv_is_taken(taken, number)) return best;
    uint32_t skip = 0;
    for (uint32_t between = runs[0] - 1; between != number && skip < MKE_MOST_SKIPS; between--) skip += !mkv_is_taken(taken, between);
    return skip < MKE_MOST_SKIPS && MKE_HOLE_WEIGHT * (skip + 1) < lightest ? mke_step(0, 0, MKV_MOVE_HOLE, skip) : best;
}

/* Gives each definition its step, and each id its last name. */
MKV_OUTLINE void mke_name_definitions(mke_encoder *e) {
    const mkv_taken_set taken = {e->taken, mkv_quick_taken_words(mkv_name_space(e->definition_count)) - 1};
    uint32_t runs[MKV_QUICK_RUNS] = {0};
    uint32_t last[MKE_CLASSES];
    uint32_t highest = 0;
    memset(taken.words, 0, (taken.mask + (size_t)1) * sizeof(uint64_t));
    memcpy(last, e->starts, sizeof last);
    for (mke_definition *d = e->definitions, *end = d + e->definition_count; d < end; d++) {
        const uint32_t number = d->number;
        mkv_step *id = mke_result_id(e, number);
        uint32_t of_class = mke_class_of(*id);
        uint32_t name = (uint32_t)*id;
        if (name < MKV_FIRST_NAME) {
            d->step = mke_step(name, MKE_UNREAD, MKV_STEP_DEFINITION, 0);
            *id = mke_use_of(of_class <= MKE_CONSTANT ? (uint32_t)MKE_FIXED_CONSTANT : of_class, name);
        } else {
            d->step = mke_step(0, MKE_LAST_DEFINED + of_class, MKV_STEP_DEFINITION, 0);
            *id = mke_use_of(of_class, ++last[of_class]);
        }

        if (number != runs[0] + 1 || mkv_is_taken(taken, number)) {
            mkv_step move = mke_choose_move(taken, runs, number);
            d->step |= move;
            for (uint32_t run = mkv_min(mkv_tag_of(move), MKV_QUICK_RUNS - 1); run; run--) runs[run] = runs[run - 1];
        }
        runs[0] = number;
        mkv_set_taken(taken, number);
        highest = number > highest ? number : highest;
    }
    e->highest = highest;
}
