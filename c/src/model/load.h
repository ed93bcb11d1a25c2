/* Loading a model's file, whose version says which coding it is for.
 *
 * Format: The model file. */

#define MKV_MODEL_MAGIC "\xB5MVM"
#define MKV_SECTIONS_AT 5u /* after the magic and the version */

typedef int mkv_sections_reader(mkv_loader *l);

static mkv_sections_reader *mkv_reader_of(uint32_t coding) {
#ifndef MARKV_NO_MARKOV
    if (coding == MKV_MARKOV) return mkv_read_markov_sections;
#endif
#ifndef MARKV_NO_QUICK
    if (coding == MKV_QUICK) return mkv_read_quick_sections;
#endif
    return NULL;
}

/* With no workspace, it only measures. */
static markv_status mkv_read_model(mkv_loader *l, const uint8_t *file, size_t size, void *workspace) {
    MKV_TRY(mkv_check_start(mkv_bytes(file, size), MKV_MODEL_MAGIC));
    uint32_t coding = file[MKV_MAGIC_SIZE] == 1 ? MKV_MARKOV : MKV_QUICK;
    mkv_sections_reader *read_sections = mkv_reader_of(coding);
    if (!read_sections) return MARKV_LEFT_OUT;
    if (size < MKV_SECTIONS_AT + MKV_SEAL || size > MKV_LARGEST_MODEL) return MARKV_CORRUPT;
    markv_bytes sealed = mkv_bytes(file + MKV_SECTIONS_AT, size - MKV_SECTIONS_AT - MKV_SEAL);
    memset(l, 0, sizeof *l);
    l->bits = mkv_bits_of(sealed);
    l->arena = mkv_arena_in(workspace);
    l->model = (markv_model *)mkv_allot(&l->arena, sizeof(markv_model));
    if (l->model) {
        l->model->id = mkv_u32(file + size - MKV_SEAL);
        l->model->coding = coding;
        mkv_crc_init(&l->model->crc);
        if (!mkv_sealed(&l->model->crc, sealed.data, sealed.size)) return MARKV_CORRUPT;
    }
    return read_sections(l) ? MARKV_OK : MARKV_CORRUPT;
}

markv_status markv_model_workspace(const void *file, size_t file_size, size_t *workspace_size) {
    mkv_loader l;
    MKV_TRY(mkv_read_model(&l, (const uint8_t *)file, file_size, NULL));
    return mkv_buffer_size(l.arena.used, workspace_size);
}

markv_status markv_model_load(const void *file, size_t file_size, void *workspace, size_t workspace_size,
                              const markv_model **model) {
    mkv_loader l;
    size_t needed;
    *model = NULL;
    MKV_TRY(markv_model_workspace(file, file_size, &needed));
    if (!workspace || workspace_size < needed) return MARKV_SHORT_BUFFER;
    MKV_TRY(mkv_read_model(&l, (const uint8_t *)file, file_size, workspace));
    *model = l.model;
    return MARKV_OK;
}
