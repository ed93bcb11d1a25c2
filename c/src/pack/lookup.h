/* Finding and listing the entries of a stack, of which a whole pack is the simplest. A name belongs to the highest
 * pack that has a row for it. Any fault ends the call, so an old entry never shows through a damaged block.
 *
 * Format: Finding a name; Names in a stack. */

MKV_INLINE int mkv_is_removed(const markv_entry *entry) { return MKV_OVERLAYS && entry->cursor.row.form == MKV_REMOVAL; }

MKV_TINY markv_status mkv_find(const markv_pack *pack, const char *name, markv_entry *entry) {
    size_t size = strlen(name);
    entry->cursor.top = pack;
    for (;; pack = pack->place.below) {
        markv_status status = mkv_seek(pack, name, size, entry);
        if (status != MARKV_OK && status != MARKV_NO_ENTRY) return status;
        if (status == MARKV_OK && mkv_compare_name(entry, name, size) == 0) return mkv_is_removed(entry) ? MARKV_NO_ENTRY : MARKV_OK;
        if (!mkv_is_overlay(pack)) return MARKV_NO_ENTRY;
    }
}

/* A search that fails stops at some other entry. That one loses its name, so that nobody takes it for the one sought. */
markv_status markv_pack_find(const markv_pack *pack, const char *name, markv_entry *entry) {
    markv_status status = mkv_find(pack, name, entry);
    if (status != MARKV_OK) {
        entry->name[0] = 0;
        entry->size = 0;
    }
    return status;
}

/* Does an entry come before another in a listing, or hide it? */
static int mkv_goes_first(const markv_entry *entry, const markv_entry *other) {
    int order = mkv_compare_name(entry, other->name, other->cursor.name_size);
    return order ? order < 0 : entry->cursor.block.pack->place.first > other->cursor.block.pack->place.first;
}

/* Moves to the next name that any pack has a row for. An entry has room for its place in only one pack, so the others
 * are searched. It is a function apart so that listing a whole pack does not take its 12 KB of the call stack. */
MKV_OUTLINE markv_status mkv_next_in_stack(markv_entry *entry) {
    const markv_pack *own = entry->cursor.block.pack;
    markv_entry rival;
    rival.cursor.top = entry->cursor.top;

    /* A name with its zero is the least that sorts after the name. Before the first entry there is no name. */
    char least[sizeof entry->name];
    size_t size = entry->cursor.name_size ? entry->cursor.name_size + 1 : 0;
    memcpy(least, entry->name, size);

    markv_status status = mkv_next_in_pack(entry);
    if (status != MARKV_OK && status != MARKV_NO_ENTRY) return status;
    if (status == MARKV_OK && mkv_compare_name(entry, least, size) < 0) return MARKV_CORRUPT; /* or it might never end */
    for (const markv_pack *pack = rival.cursor.top; pack; pack = pack->place.below) {
        markv_status found = pack == own ? MARKV_NO_ENTRY : mkv_seek(pack, least, size, &rival);
        if (found == MARKV_NO_ENTRY) continue;
        if (found != MARKV_OK) return found;
        if (status == MARKV_NO_ENTRY || mkv_goes_first(&rival, entry)) memcpy(entry, &rival, sizeof rival);
        status = MARKV_OK;
    }
    return status;
}

markv_status markv_pack_first(const markv_pack *pack, markv_entry *entry) {
    mkv_cursor *c = &entry->cursor;
    c->top = pack;
    c->name_size = 0;
    c->block.pack = pack;
    c->block.next = 0;
    c->block.end = 0;
    return markv_pack_next(entry);
}

markv_status markv_pack_next(markv_entry *entry) {
    if (!mkv_is_overlay(entry->cursor.top)) return mkv_next_in_pack(entry);
    do MKV_TRY(mkv_next_in_stack(entry));
    while (mkv_is_removed(entry));
    return MARKV_OK;
}
