/* What is done with a chain: the wanted body is copied if it is stored, and otherwise goes to its coding. The
 * checks that hold for every coding are made here, and streams and packs reach a coding only through this file.
 *
 * Format: The body. */

MKV_ONE_COPY static int mkv_add_model_base(mkv_chain *chain, const markv_model *m, uint64_t index) {
    MKV_REQUIRE(index < m->base_count);
    chain->bodies[chain->count++] = m->bases[index];
    return 1;
}

static int mkv_has_spirv_magic(markv_bytes module) {
    uint32_t magic = module.size >= 4 ? mkv_u32(module.data) : 0;
    return magic == MKV_SPIRV_MAGIC || magic == MKV_SWAPPED_SPIRV_MAGIC;
}

/* Checks the sizes of a chain's bodies. Only the wanted one may be stored. */
static int mkv_check_bodies(const markv_model *m, const mkv_chain *chain) {
    for (uint32_t i = 0; i < chain->count; i++) {
        const mkv_body *body = &chain->bodies[i];
        if (i == 0 && mkv_is_stored(body)) MKV_REQUIRE(body->bytes.size == body->size && mkv_has_spirv_magic(body->bytes));
        else MKV_REQUIRE(body->bytes.size < body->size && body->size >= MKV_MODULE_HEADER_SIZE &&
                         mkv_coding_of(body->form) == m->coding);
    }
    return 1;
}

/* Has a chain anything to decode? The bases of a stored body are decoded too, to check them. */
static int mkv_has_coded_body(const mkv_chain *chain) {
    return !chain->is_raw && (chain->count > 1 || !mkv_is_stored(&chain->bodies[0]));
}

/* A model is of a coding that the build has, so with only one there is nothing to ask. */
#if defined(MARKV_NO_QUICK)
#define MKV_BY_CODING(m, markov, quick) ((void)(m), markov)
#elif defined(MARKV_NO_MARKOV)
#define MKV_BY_CODING(m, markov, quick) ((void)(m), quick)
#else
#define MKV_BY_CODING(m, markov, quick) ((m)->coding == MKV_QUICK ? quick : markov)
#endif

static uint64_t mkv_measure_coded(const markv_model *m, mkv_chain *chain) {
    return MKV_BY_CODING(m, mkv_markov_measure(chain), mkv_quick_measure(chain));
}

static int mkv_decode_coded(const markv_model *m, const mkv_chain *chain, void *scratch, uint8_t *out) {
    return MKV_BY_CODING(m, mkv_markov_decode(m, chain, scratch, out), mkv_quick_decode(m, chain, scratch, out));
}

static markv_status mkv_measure_chain(const markv_model *m, mkv_chain *chain, markv_sizes *sizes) {
    const mkv_body *wanted = &chain->bodies[0];
    sizes->output = chain->is_raw ? wanted->bytes.size : wanted->size;
    sizes->scratch = 0;
    sizes->is_zstd = chain->is_zstd;
    if (!chain->is_raw && !mkv_check_bodies(m, chain)) return MARKV_CORRUPT;
    if (!mkv_has_coded_body(chain)) return MARKV_OK;
    return mkv_buffer_size(mkv_measure_coded(m, chain), &sizes->scratch);
}

static markv_status mkv_decode_chain(const markv_model *m, mkv_chain *chain, void *out, size_t out_size, void *scratch,
                                     size_t scratch_size) {
    const mkv_body *wanted = &chain->bodies[0];
    markv_sizes sizes;
    MKV_TRY(mkv_measure_chain(m, chain, &sizes));
    if ((out ? out_size : 0) < sizes.output) return MARKV_SHORT_BUFFER;
    if ((scratch ? scratch_size : 0) < sizes.scratch) return MARKV_SHORT_BUFFER;
    if (mkv_has_coded_body(chain) && !mkv_decode_coded(m, chain, scratch, (uint8_t *)out)) return MARKV_CORRUPT;
    if (sizes.output && (chain->is_raw || mkv_is_stored(wanted))) memcpy(out, wanted->bytes.data, sizes.output);
    return MARKV_OK;
}
