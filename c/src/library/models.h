/* Finding the model of a stream or a pack. A pack that holds a model is read with that one. All else names its model by
 * id: one that the context was given, or else a built-in one. The context loads a model when it is first needed.
 *
 * An id is only a checksum, which two models can share. So a pack's model is never found by its id, but by its bytes,
 * compared in full as the cache's keys are. It then serves just the packs that hold it, wherever they lie.
 *
 * Format: The pack: Model. */

static void mkv_know_model(markv_context *context, mkv_known_model *known, const markv_model *model, int is_given,
                           markv_bytes in_pack) {
    known->is_given = is_given;
    known->in_pack = in_pack;
    known->model = model;
    known->next = context->models;
    context->models = known;
}

/* Returns the given or built-in model with an id, if the context has it already, or else NULL. */
static const markv_model *mkv_find_model(const markv_context *context, uint32_t id) {
    for (const mkv_known_model *known = context->models; known; known = known->next)
        if (known->model->id == id && !known->in_pack.size) return known->model;
    return NULL;
}

/* Returns the model of a pack, if the context has it already, or else NULL. */
static const markv_model *mkv_find_model_of_pack(const markv_context *context, const markv_pack *pack) {
    const markv_bytes part = pack->parts.model;
    if (!part.size) return mkv_find_model(context, pack->model_id);
    for (const mkv_known_model *known = context->models; known; known = known->next) {
        if (known->model->id != pack->model_id || known->in_pack.size != part.size) continue;
        if (memcmp(known->in_pack.data, part.data, part.size) == 0) return known->model;
    }
    return NULL;
}

markv_status markv_context_add_model(markv_context *context, const markv_model *model) {
    if (!model) return MARKV_WRONG_MODEL;
    mkv_known_model *known = (mkv_known_model *)mkv_allocate(&context->options, sizeof *known);
    if (!known) return MARKV_NO_MEMORY;
    mkv_know_model(context, known, model, 1, mkv_bytes(NULL, 0));
#ifndef MARKV_NO_ENCODER
    if (model->coding == MKV_QUICK) context->encoder.given = model;
#endif
    return MARKV_OK;
}

static markv_status mkv_load_model(markv_context *context, markv_bytes file, markv_bytes in_pack, const markv_model **model) {
    size_t size;
    MKV_TRY(markv_model_workspace(file.data, file.size, &size));
    mkv_known_model *known = (mkv_known_model *)mkv_allocate(&context->options, sizeof *known + (uint64_t)in_pack.size + size);
    if (!known) return MARKV_NO_MEMORY;
    uint8_t *copy = (uint8_t *)(known + 1);
    if (in_pack.size) memcpy(copy, in_pack.data, in_pack.size);
    markv_status status = markv_model_load(file.data, file.size, copy + in_pack.size, size, model);
    if (status == MARKV_OK) mkv_know_model(context, known, *model, 0, mkv_bytes(copy, in_pack.size));
    else mkv_release(&context->options, known);
    return status;
}

/* Says why no model was found for a body: none would do if this build lacks its coding. */
static markv_status mkv_why_no_model(uint32_t form) {
    (void)form;
#if defined(MARKV_NO_MARKOV)
    if (mkv_coding_of(form) == MKV_MARKOV) return MARKV_LEFT_OUT;
#elif defined(MARKV_NO_QUICK)
    if (mkv_coding_of(form) == MKV_QUICK) return MARKV_LEFT_OUT;
#endif
    return MARKV_WRONG_MODEL;
}

/* Gives the model with an id, if the context was given it or it is built in. */
static markv_status mkv_model_for(markv_context *context, uint32_t id, const markv_model **model) {
    *model = mkv_find_model(context, id);
    if (*model) return MARKV_OK;
    markv_bytes file = mkv_builtin_file(id);
    return file.size ? mkv_load_model(context, file, mkv_bytes(NULL, 0), model) : MARKV_WRONG_MODEL;
}

/* Loads the model of a pack, for which mkv_find_model_of_pack found none. */
static markv_status mkv_load_model_of_pack(markv_context *context, const markv_pack *pack, const markv_model **model) {
    markv_bytes file;
    MKV_TRY(markv_pack_model(pack, &file));
    return file.size ? mkv_load_model(context, file, pack->parts.model, model) : mkv_model_for(context, pack->model_id, model);
}

/* A model lies a little way into its workspace, so the address to free is kept just before it. */
markv_status markv_model_new(const void *file, size_t file_size, const markv_model **model) {
    size_t size;
    *model = NULL;
    MKV_TRY(markv_model_workspace(file, file_size, &size));
    uint8_t *memory = (uint8_t *)malloc(sizeof memory + size);
    if (!memory) return MARKV_NO_MEMORY;
    markv_status status = markv_model_load(file, file_size, memory + sizeof memory, size, model);
    if (status == MARKV_OK) memcpy(memory + ((const uint8_t *)*model - memory) - sizeof memory, &memory, sizeof memory);
    else free(memory);
    return status;
}

void markv_model_free(const markv_model *model) {
    void *memory;
    if (!model) return;
    memcpy(&memory, (const uint8_t *)model - sizeof memory, sizeof memory);
    free(memory);
}
