/* The words of each status, and the rule for a version number, which streams, models and packs share. */

const char *markv_message(markv_status status) {
    static const char messages[][40] = {
        "no error",                               /* MARKV_OK */
        "not the expected kind of markv file",    /* MARKV_WRONG_MAGIC */
        "damaged or cut short",                   /* MARKV_CORRUPT */
        "in a newer version of the format",       /* MARKV_TOO_NEW */
        "too large",                              /* MARKV_TOO_LARGE */
        "made with another model",                /* MARKV_WRONG_MODEL */
        "a buffer is too small",                  /* MARKV_SHORT_BUFFER */
        "no such entry",                          /* MARKV_NO_ENTRY */
        "of a coding that this build leaves out", /* MARKV_LEFT_OUT */
        "not on the packs that it was made over", /* MARKV_WRONG_BASE */
        "needs Zstandard with a dictionary",      /* MARKV_NEEDS_DICTIONARY */
#ifdef MKV_LIBRARY
        "out of memory",                          /* MARKV_NO_MEMORY */
        "needs a Zstandard decoder",              /* MARKV_NEEDS_ZSTD */
#endif
    };
    return (size_t)status < sizeof messages / sizeof *messages ? messages[status] : "unknown status";
}

enum { MKV_MAGIC_SIZE = 4, MKV_LATEST_VERSION = 2 };

static markv_status mkv_version(uint32_t version) {
    if (version == 0) return MARKV_CORRUPT;
    return version <= MKV_LATEST_VERSION ? MARKV_OK : MARKV_TOO_NEW;
}

/* Checks the magic and the version with which a model or a pack starts. */
static markv_status mkv_check_start(markv_bytes file, const char *magic) {
    if (file.size < MKV_MAGIC_SIZE || memcmp(file.data, magic, MKV_MAGIC_SIZE) != 0) return MARKV_WRONG_MAGIC;
    if (file.size == MKV_MAGIC_SIZE) return MARKV_CORRUPT;
    return mkv_version(file.data[MKV_MAGIC_SIZE]);
}
