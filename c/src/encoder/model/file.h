/* A loaded model lacks what only an encoder reads. So the library's two calls for loading one wrap the decoder's, and
 * keep a copy of a quick model's file at the start of its workspace. Its address and size lie just before the model. */

#undef markv_model_workspace
#undef markv_model_load

enum { MKE_FILE_NOTE = 32 }; /* how far before. markv_model_new has the last eight of these bytes */

/* Returns the bytes that come before the decoder's workspace, for a file that the decoder has measured. */
static size_t mke_room_for_file(const void *file, size_t size) {
    return ((const uint8_t *)file)[MKV_MAGIC_SIZE] == 1 ? 0 : size + MKE_FILE_NOTE;
}

markv_status markv_model_workspace(const void *file, size_t file_size, size_t *workspace_size) {
    MKV_TRY(mkv_decoder_workspace(file, file_size, workspace_size));
    *workspace_size += mke_room_for_file(file, file_size);
    return MARKV_OK;
}

markv_status markv_model_load(const void *file, size_t file_size, void *workspace, size_t workspace_size,
                              const markv_model **model) {
    uint8_t *start = (uint8_t *)workspace;
    size_t needed;
    *model = NULL;
    MKV_TRY(mkv_decoder_workspace(file, file_size, &needed));
    size_t room = mke_room_for_file(file, file_size);
    if (!workspace || workspace_size < room + needed) return MARKV_SHORT_BUFFER;
    MKV_TRY(mkv_decoder_load(file, file_size, start + room, needed, model));
    if (!room) return MARKV_OK;
    markv_bytes copy = mkv_bytes(memcpy(start, file, file_size), file_size);
    memcpy(start + ((const uint8_t *)*model - start) - MKE_FILE_NOTE, &copy, sizeof copy);
    return MARKV_OK;
}

static markv_bytes mke_file_of(const markv_model *quick_model) {
    markv_bytes file;
    memcpy(&file, (const uint8_t *)quick_model - MKE_FILE_NOTE, sizeof file);
    return file;
}
