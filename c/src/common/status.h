/* The words of each status, and the rule for a version number, which streams, models and packs share. */

const char *markv_message(markv_status status) {
    switch (status) {
    case MARKV_OK: return "no error";
    case MARKV_WRONG_MAGIC: return "not the expected kind of markv file";
    case MARKV_CORRUPT: return "damaged or cut short";
    case MARKV_TOO_NEW: return "in a newer version of the format";
    case MARKV_TOO_LARGE: return "too large";
    case MARKV_WRONG_MODEL: return "made with another model";
    case MARKV_SHORT_BUFFER: return "a buffer is too small";
    case MARKV_NO_ENTRY: return "no such entry";
    case MARKV_LEFT_OUT: return "of a coding that this build leaves out";
    case MARKV_WRONG_BASE: return "not on the packs that it was made over";
    }
    return "unknown status";
}

enum { MKV_MAGIC_SIZE = 4, MKV_LATEST_VERSION = 2 };

static markv_status mkv_version(uint32_t version, uint32_t latest) {
    if (version == 0) return MARKV_CORRUPT;
    return version <= latest ? MARKV_OK : MARKV_TOO_NEW;
}

/* Checks the magic and the version with which a model or a pack starts. */
static markv_status mkv_check_start(markv_bytes file, const char *magic, uint32_t latest) {
    if (file.size < MKV_MAGIC_SIZE || memcmp(file.data, magic, MKV_MAGIC_SIZE) != 0) return MARKV_WRONG_MAGIC;
    if (file.size == MKV_MAGIC_SIZE) return MARKV_CORRUPT;
    return mkv_version(file.data[MKV_MAGIC_SIZE], latest);
}
