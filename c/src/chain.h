enum { MKV_MOST_DEPTH = 64 };

/* The body that is wanted, then its base, and so on. The last may be one of the model's, which is decoded
 * in the scratch like any other, so that the model never changes. Programs take turns in two areas. */
typedef struct mkv_chain {
    mkv_body bodies[MKV_MOST_DEPTH + 2];
    uint32_t count;
    int is_raw, is_zstd; /* the one body is to be handed over as it is, and is no module */
    uint64_t areas[2];
} mkv_chain;

static int mkv_add_model_base(mkv_chain *chain, const markv_model *m, uint64_t index) {
    MKV_REQUIRE(index < m->base_count);
    chain->bodies[chain->count++] = m->bases[index];
    return 1;
}

static markv_status mkv_measure_chain(mkv_chain *chain, markv_sizes *sizes) {
    mkv_arena whole = mkv_arena_in(NULL);
    uint64_t base_text = 0;
    sizes->output = chain->is_raw ? chain->bodies[0].bytes.size : chain->bodies[0].size;
    sizes->scratch = 0;
    sizes->is_zstd = chain->is_zstd;
    chain->areas[0] = chain->areas[1] = 0;
    for (uint32_t i = chain->count; i-- && !chain->is_raw;) {
        const mkv_body *body = &chain->bodies[i];
        if (i == 0 && mkv_is_stored(body)) {
            uint32_t magic = body->size >= 4 ? mkv_u32(body->bytes.data) : 0;
            if (magic != 0x07230203 && magic != 0x03022307) return MARKV_CORRUPT;
            break;
        }
        if (body->bytes.size >= body->size || body->size < 20) return MARKV_CORRUPT;
        mkv_bits bits = mkv_bits_of(body->bytes);
        mkv_frame frame = mkv_read_frame(&bits, body->size);
        mkv_arena area = mkv_arena_in(NULL);
        mkv_program program;
        mkv_allot_program(&area, &program, &frame, base_text);
        if (area.used > chain->areas[i % 2]) chain->areas[i % 2] = area.used;
        base_text = (uint64_t)frame.words * 4;
    }
    if (!chain->areas[0] && !chain->areas[1]) return MARKV_OK;
    mkv_allot_lines(&whole, sizeof(mkv_decoder));
    return mkv_buffer_size(whole.used + chain->areas[0] + chain->areas[1], &sizes->scratch);
}

static markv_status mkv_decode_chain(const markv_model *m, mkv_chain *chain, void *out, size_t out_size, void *scratch,
                                     size_t scratch_size) {
    const mkv_body *wanted = &chain->bodies[0];
    markv_sizes sizes;
    MKV_TRY(mkv_measure_chain(chain, &sizes));
    if ((out ? out_size : 0) < sizes.output || (scratch ? scratch_size : 0) < sizes.scratch) return MARKV_SHORT_BUFFER;
    if (sizes.scratch) {
        mkv_arena whole = mkv_arena_in(scratch);
        mkv_decoder *d = (mkv_decoder *)mkv_allot_lines(&whole, sizeof(mkv_decoder));
        mkv_arena areas[2] = {whole, whole};
        areas[1].used += chain->areas[0];
        d->model = m, d->has_base = 0;
        for (uint32_t i = chain->count - 1; i > 0; i--) {
            if (!mkv_read_body(d, &chain->bodies[i], areas[i % 2])) return MARKV_CORRUPT;
            mkv_become_base(d);
        }
        if (!mkv_is_stored(wanted)) {
            if (!mkv_read_body(d, wanted, areas[0])) return MARKV_CORRUPT;
            mkv_write_module(d, wanted->size, (uint8_t *)out);
            return MARKV_OK;
        }
    }
    if (sizes.output) memcpy(out, wanted->bytes.data, sizes.output);
    return MARKV_OK;
}
