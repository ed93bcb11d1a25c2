/* An entry's attributes are keys and values, read where they lie. The whole list is checked before it is handed
 * out, so that going through it cannot fail.
 *
 * Format: The pack: Attributes. */

/* Takes a key or a value, which follows its size, off `rest`. */
MKV_ONE_COPY static int mkv_cut_sized(markv_bytes *rest, markv_bytes *part) {
    uint64_t size;
    return mkv_varint(rest, MKV_LONGEST_VARINT, &size) && mkv_cut(rest, size, part);
}

int markv_attribute_next(markv_bytes *list, markv_attribute *attribute) {
    markv_bytes rest = *list;
    MKV_REQUIRE(mkv_cut_sized(&rest, &attribute->key) && mkv_cut_sized(&rest, &attribute->value));
    *list = rest;
    return 1;
}

markv_status markv_entry_attributes(const markv_entry *entry, markv_bytes *list) {
    markv_bytes rest = entry->cursor.row.attributes;
    markv_attribute attribute;
    *list = mkv_bytes(NULL, 0);
    if (rest.size && !mkv_is_intact(entry->cursor.block.pack, rest)) return MARKV_CORRUPT;
    while (rest.size)
        if (!markv_attribute_next(&rest, &attribute)) return MARKV_CORRUPT;
    *list = entry->cursor.row.attributes;
    return MARKV_OK;
}
