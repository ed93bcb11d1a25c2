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
    }
    return "unknown status";
}

static markv_status mkv_version(uint32_t version) {
    return version == 1 ? MARKV_OK : version ? MARKV_TOO_NEW : MARKV_CORRUPT;
}
