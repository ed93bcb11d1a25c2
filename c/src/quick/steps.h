/* Reading the steps. A shape is laid down with copies of a fixed size, whatever its length, and its open steps join a
 * queue. They are read a little later from the other section, so that neither run of lookups waits for the other.
 * Copies leave gaps, which are filled once all the open steps are known.
 *
 * Format: Shapes and copies. */

enum {
    MKV_OPEN_LAG = 8,      /* open steps that wait, so that the branch on whether there is one is foreseeable */
    MKV_OPEN_BLOCK = 4,    /* that are queued at one stroke. Few shapes have more */
    MKV_COPY_FIELDS = 3,   /* its place, length and symbol */
    MKV_STEP_BLOCK = 4     /* that are copied at one stroke */
};

MKV_ONE_COPY MKV_INLINE void mkv_queue_opens(mkv_quick_decoder *d, size_t queued, const uint32_t *opens, uint32_t at) {
    const uint32_t places[MKV_OPEN_BLOCK] = {at, at, at, at};
    memcpy(d->opens + queued, opens, sizeof places);
    memcpy(d->open_places + queued, places, sizeof places);
}

MKV_INLINE void mkv_read_open(mkv_quick_decoder *d, const uint16_t *cells, const mkv_step *symbols, mkv_step *steps,
                              mkv_section *in, size_t i) {
    uint32_t open = d->opens[i];
    steps[d->open_places[i] + open % MKV_SHAPE_STEPS] |= mkv_next_step(cells, symbols, in, open >> MKV_POSITION_BITS);
}

/* Reads the shapes and their open steps, and gives the end of the list of copies. */
MKV_OUTLINE int mkv_lay_shapes(mkv_quick_decoder *d, uint32_t **copies_end) {
    const mkv_quick_model *m = d->model;
    const uint16_t *cells = m->cells;
    const mkv_step *symbols = m->symbols;
    mkv_step *steps = d->own.steps;
    mkv_section forward = d->forward;
    mkv_section backward = d->backward;
    mkv_cells_at table = m->contexts[MKV_AT_FIRST_SHAPE];
    size_t at = 0;
    *copies_end = d->places;
    while (at < d->own.count) {
        /* The steps of a batch, and so its open ones, are few enough for the queue. */
        size_t stop = mkv_min((uint32_t)at + (uint32_t)MKV_SHAPE_BATCH * MKV_SHAPE_STEPS, d->own.count);
        size_t queued = 0;
        size_t done = 0;
        while (at < stop) {
            MKV_REQUIRE(forward.at <= d->end);
            uint32_t cell = mkv_cell(cells, table, mkv_window(forward));
            size_t symbol = cell >> MKV_CELL_LENGTH_BITS;
            forward.at += cell & MKV_CELL_LENGTH;
            if (MKV_RARELY(symbol < MKV_FIRST_QUICK_SHAPE)) {
                if (!symbol) {
                    table = mkv_parent(cells, table);
                    continue;
                }
                uint32_t length = (uint32_t)mkv_step_in(m, &forward, MKV_COPY_LENGTH + (uint32_t)symbol - 1);
                MKV_REQUIRE(length - 1 < d->own.count - at);
                const uint32_t copy[MKV_COPY_FIELDS] = {(uint32_t)at, length, (uint32_t)symbol - 1};
                memcpy(*copies_end, copy, sizeof copy);
                *copies_end += MKV_COPY_FIELDS;
                at += length;
                table = m->contexts[MKV_AFTER_QUICK_COPY + (symbol - 1) / 2];
                continue;
            }
            const mkv_quick_shape *shape = &m->shapes[symbol];
            const uint32_t *opens = m->opens[symbol].of;
            size_t open_count = shape->opens;
            size_t next = at + shape->steps;
            table = shape->next;
            memcpy(steps + at, &m->templates[symbol], sizeof(mkv_template));
            MKV_PREFETCH(cells + (opens[0] >> MKV_POSITION_BITS >> MKV_CELL_SHIFT_BITS));
            mkv_queue_opens(d, queued, opens, (uint32_t)at);
            if (MKV_RARELY(open_count > MKV_OPEN_BLOCK))
                mkv_queue_opens(d, queued + MKV_OPEN_BLOCK, opens + MKV_OPEN_BLOCK, (uint32_t)at);
            queued += open_count;
            at = next;
            if (MKV_FOR_SPEED && queued - done > MKV_OPEN_LAG) {
                MKV_REQUIRE(backward.at <= d->end);
                mkv_read_open(d, cells, symbols, steps, &backward, done++);
            }
        }
        for (; done < queued; done++) {
            MKV_REQUIRE(backward.at <= d->end);
            mkv_read_open(d, cells, symbols, steps, &backward, done);
        }
    }
    d->forward = forward;
    d->backward = backward;
    return at == d->own.count;
}

MKV_INLINE void mkv_copy_block(mkv_step *to, const mkv_step *from) {
    mkv_step block[MKV_STEP_BLOCK];
    memcpy(block, from, sizeof block);
    memcpy(to, block, sizeof block);
}

/* Fills a gap exactly, since the steps after it are in place. The source may overlap it from `distance` before. */
MKV_INLINE void mkv_fill_gap(mkv_step *to, const mkv_step *from, size_t length, size_t distance) {
    if (!MKV_FOR_SPEED || MKV_RARELY(length < MKV_STEP_BLOCK || distance < MKV_STEP_BLOCK)) {
        for (size_t i = 0; i < length; i++) to[i] = from[i];
    } else if (distance >= length) {
        memcpy(to, from, length * sizeof *to);
    } else {
        for (size_t i = 0; i + MKV_STEP_BLOCK < length; i += MKV_STEP_BLOCK) mkv_copy_block(to + i, from + i);
        mkv_copy_block(to + length - MKV_STEP_BLOCK, from + length - MKV_STEP_BLOCK);
    }
}

/* Reads how many steps to pass before each patch. The last such number is given as its complement. A patch leaves a
 * definition its name and class. */
MKV_INLINE int mkv_read_patches(const mkv_quick_decoder *d, mkv_section *in, uint32_t kind, mkv_step *step, size_t left) {
    const mkv_step of_definition = (mkv_step)(MKV_STEP_DEFINITION << 16 | 0xFFFF) << MKV_READ_AT;
    const mkv_quick_model *m = d->model;
    uint32_t first = MKV_PATCH_GAP + kind / MKV_COPY_BASE_ONWARD * 2;
    for (uint32_t context = first;; context = first + 1) {
        uint32_t passed = (uint32_t)mkv_step_in(m, in, context);
        uint32_t last = 0u - (passed >> 31);
        passed ^= last;
        MKV_REQUIRE(passed < left && in->at <= d->end);
        step += passed;
        left -= passed + 1;
        int defines = mkv_is_definition(*step);
        uint32_t of = defines ? (uint32_t)MKV_PATCH_OF_MOVE : MKV_PATCH_OF + mkv_write_of(*step) % (uint32_t)MKV_REGISTER_CLASSES;
        *step = (defines ? *step & of_definition : 0) | mkv_step_in(m, in, of);
        step++;
        if (last) return 1;
    }
}

MKV_OUTLINE int mkv_read_quick_copies(mkv_quick_decoder *d, const uint32_t *end) {
    mkv_section in = d->forward;
    uint32_t distance = 0;
    uint32_t base_end = 0; /* where the last copy from the base ended, there and here */
    uint32_t own_end = 0;
    for (const uint32_t *copy = d->places; copy < end; copy += MKV_COPY_FIELDS) {
        uint32_t at = copy[0];
        uint32_t length = copy[1];
        uint32_t kind = copy[2] / 2;
        mkv_step *gap = d->own.steps + at;
        MKV_REQUIRE(in.at <= d->end);
        uint32_t place = (uint32_t)mkv_step_in(d->model, &in, MKV_COPY_PLACE + kind);
        if (kind < MKV_COPY_BASE_ONWARD) {
            distance = place + (kind == MKV_COPY_AGAIN ? distance : 0);
            MKV_REQUIRE(distance - 1 < at);
            mkv_fill_gap(gap, gap - distance, length, distance);
        } else {
            uint32_t from = base_end + place + (kind == MKV_COPY_BASE_ABREAST ? at - own_end : 0);
            MKV_REQUIRE((uint64_t)from + length <= d->base.count);
            memcpy(gap, d->base.steps + from, length * sizeof *gap);
            base_end = from + length;
            own_end = at + length;
        }
        if (copy[2] % 2) MKV_REQUIRE(mkv_read_patches(d, &in, kind, gap, length));
    }
    d->forward = in;
    return 1;
}
