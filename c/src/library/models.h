/* Finding the model that a stream or a pack names: one that the context was given, or else a built-in one or the
 * pack's own, which is loaded when it is first needed. */

static void mkv_know_model(markv_context *context, mkv_known_model *known, const markv_model *model, int is_given) {
    known->is_given = is_given;
    known->model = model;
    known->next = context->models;
    context->models = known;
}

/* Returns the model with an id, if the context has it already, or else NULL. */
static const markv_model *mkv_find_model(const markv_context *context, uint32_t id) {
    const mkv_known_model *known = context->models;
    while (known && known->model->id != id) known = known->next;
    return known ? known->model : NULL;
}

markv_status markv_context_add_model(markv_context *context, const markv_model *model) {
    if (!model) return MARKV_WRONG_MODEL;
    mkv_known_model *known = (mkv_known_model *)mkv_allocate(&context->options, sizeof *known);
    if (!known) return MARKV_NO_MEMORY;
    mkv_know_model(context, known, model, 1);
#ifndef MARKV_NO_ENCODER
    if (model->coding == MKV_QUICK) context->encoder.given = model;
#endif
    return MARKV_OK;
}

static markv_status mkv_load_model(markv_context *context, markv_bytes file, const markv_model **model) {
    size_t size;
    MKV_TRY(markv_model_workspace(file.data, file.size, &size));
    mkv_known_model *known = (mkv_known_model *)mkv_allocate(&context->options, sizeof *known + (uint64_t)size);
    if (!known) return MARKV_NO_MEMORY;
    markv_status status = markv_model_load(file.data, file.size, known + 1, size, model);
    if (status == MARKV_OK) mkv_know_model(context, known, *model, 0);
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
    return file.size ? mkv_load_model(context, file, model) : MARKV_WRONG_MODEL;
}

static markv_status mkv_model_of_pack(markv_context *context, const markv_pack *pack, const markv_model **model) {
    markv_status status = mkv_model_for(context, pack->model_id, model);
    if (status != MARKV_WRONG_MODEL) return status;
    markv_bytes file;
    MKV_TRY(markv_pack_model(pack, &file));
    return file.size ? mkv_load_model(context, file, model) : MARKV_WRONG_MODEL;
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
