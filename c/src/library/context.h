/* A context: all that the library keeps from one call to the next. It starts empty, and takes memory when a call
 * first needs it. */

/* A model that a context can use. One that the context loaded has `in_pack` and its workspace after this, in the same
 * allocation. */
typedef struct mkv_known_model {
    struct mkv_known_model *next;
    const markv_model *model;
    int is_given;
    markv_bytes in_pack; /* a copy of the part of a pack that held it, or no bytes */
} mkv_known_model;

struct markv_context {
    markv_options options;
    mkv_buffer scratch; /* holds nothing between calls */
    mkv_known_model *models;
#ifndef MARKV_NO_ENCODER
    mke_memory encoder;
#endif
    mkv_cache cache;
};

const char *markv_version(void) { return MARKV_VERSION_STRING; }

void markv_default_options(markv_options *options) {
    const markv_options defaults = {NULL, NULL, NULL, MARKV_DEFAULT_MAX_SIZE, MARKV_DEFAULT_CACHE_SIZE, NULL, NULL, NULL};
    *options = defaults;
}

markv_context *markv_context_new(void) { return markv_context_new_with(NULL); }

markv_context *markv_context_new_with(const markv_options *options) {
    markv_options own;
    if (options) own = *options;
    else markv_default_options(&own);
    if (!own.allocate != !own.release) return NULL;
    if (!own.allocate) {
        own.allocate = mkv_system_allocate;
        own.release = mkv_system_release;
    }
    markv_context *context = (markv_context *)mkv_allocate(&own, sizeof *context);
    if (!context) return NULL;
    memset(context, 0, sizeof *context);
    context->options = own;
    return context;
}

void markv_context_clear(markv_context *context) {
    if (!context) return;
#ifndef MARKV_NO_ENCODER
    mke_release_memory(&context->options, &context->encoder);
#endif
    mkv_empty_cache(&context->options, &context->cache);
    mkv_release_buffer(&context->options, &context->scratch);
    for (mkv_known_model **link = &context->models; *link;) {
        mkv_known_model *known = *link;
        if (known->is_given) {
            link = &known->next;
        } else {
            *link = known->next;
            mkv_release(&context->options, known);
        }
    }
}

void markv_context_free(markv_context *context) {
    if (!context) return;
    markv_context_clear(context);
    const markv_options options = context->options;
    while (context->models) {
        mkv_known_model *known = context->models;
        context->models = known->next;
        mkv_release(&options, known);
    }
    mkv_release(&options, context);
}
