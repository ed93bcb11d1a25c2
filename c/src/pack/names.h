/* Adds a byte to the text, and writes it over the previous name. `order` is how the two compare so far. */
static int mkv_spell(markv_entry *entry, uint8_t byte, uint32_t previous_size, int *order) {
    mkv_cursor *c = &entry->cursor;
    MKV_REQUIRE(c->name_size < sizeof entry->name);
    if (!*order) *order = c->name_size > previous_size ? 1 : byte - (uint8_t)entry->name[c->name_size];
    entry->name[c->name_size++] = (char)byte;
    c->text[c->text_size++ % MKV_WINDOW] = byte;
    return 1;
}

static int mkv_read_name(markv_entry *entry) {
    mkv_cursor *c = &entry->cursor;
    mkv_bits *bits = &c->block.names;
    markv_bytes alphabet = c->block.pack->parts.alphabet;
    uint32_t previous_size = c->name_size, drop, count, value;
    int order = !c->text_size;
    MKV_REQUIRE(mkv_read_number(bits, 3, &drop) && drop <= previous_size);
    c->name_size -= drop;
    for (uint32_t i = 0; i < c->name_size; i++) c->text[c->text_size++ % MKV_WINDOW] = (uint8_t)entry->name[i];
    do {
        MKV_REQUIRE(mkv_read_number(bits, 0, &count));
        for (uint32_t i = 0; i < count; i++) {
            MKV_REQUIRE(mkv_read_number(bits, 3, &value) && value < alphabet.size);
            MKV_REQUIRE(mkv_spell(entry, alphabet.data[value], previous_size, &order));
        }
        if (count && !entry->name[c->name_size - 1]) break;
        MKV_REQUIRE(mkv_read_number(bits, 2, &count) && mkv_read_number(bits, 6, &value));
        uint32_t length = count + 3, distance = value + 1;
        MKV_REQUIRE(distance >= length && distance <= mkv_min(c->text_size, MKV_WINDOW));
        while (length--)
            MKV_REQUIRE(mkv_spell(entry, c->text[(c->text_size - distance) % MKV_WINDOW], previous_size, &order));
    } while (entry->name[c->name_size - 1]);
    c->name_size--;
    return order > 0;
}

static int mkv_is_safe_name(const char *name, uint32_t size) {
    uint32_t letter = ((uint8_t)name[0] | 32u) - 'a';
    if (size > 1 && letter < 26 && name[1] == ':') return 0;
    for (uint32_t i = 0, start = 0; i <= size; i++) {
        if (i < size && (!name[i] || name[i] == '\\')) return 0;
        if (i < size && name[i] != '/') continue;
        if (i - start <= 2 && memcmp(name + start, "..", i - start) == 0) return 0; /* empty, . or .. */
        start = i + 1;
    }
    return 1;
}

/* Compares the entry's name with another, by unsigned bytes. */
static int mkv_compare_name(const markv_entry *entry, const char *name, size_t size) {
    size_t own_size = entry->cursor.name_size;
    int order = memcmp(entry->name, name, own_size < size ? own_size : size);
    return order ? order : (own_size > size) - (own_size < size);
}
