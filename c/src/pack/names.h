/* The names of a block. Each starts as part of the one before, and goes on with literal bytes and with matches of
 * earlier names. It is written over the one before in the entry, and compared with it on the way, so that names are
 * known to be in order with no second buffer.
 *
 * Format: The pack: Names. */

enum {
    MKV_WINDOW = 4096, /* how far back a match may start */
    MKV_SHORTEST_MATCH = 3
};

/* The orders of the Exp-Golomb codes in a name. */
enum { MKV_DROP_ORDER = 3, MKV_LITERALS_ORDER = 0, MKV_LETTER_ORDER = 3, MKV_MATCH_ORDER = 2, MKV_DISTANCE_ORDER = 6 };

/* Adds a byte to the text, and writes it over the previous name. `order` is how the two compare so far. */
MKV_ONE_COPY static int mkv_spell(markv_entry *entry, uint8_t byte, uint32_t previous_size, int *order) {
    mkv_cursor *c = &entry->cursor;
    MKV_REQUIRE(c->name_size < sizeof entry->name);
    if (!*order) *order = c->name_size > previous_size ? 1 : byte - (uint8_t)entry->name[c->name_size];
    entry->name[c->name_size++] = (char)byte;
    c->text[c->text_size++ % MKV_WINDOW] = byte;
    return 1;
}

enum { MKV_NAME_BLOCK = 32 };

/* Copies bytes in whole blocks, which may overlap their source. */
MKV_INLINE void mkv_copy_name_blocks(uint8_t *to, const uint8_t *from, uint32_t size) {
    uint32_t done = 0;
    do {
        uint8_t block[MKV_NAME_BLOCK];
        memcpy(block, from + done, sizeof block);
        memcpy(to + done, block, sizeof block);
    } while ((done += MKV_NAME_BLOCK) < size);
}

/* Does what mkv_read_name does, for a sound name that ends before the ring has turned. Such a name is built in the
 * text, in blocks, and then copied to the entry. For any other it returns 0, and the cursor is as it was. */
MKV_INLINE int mkv_read_early_name(markv_entry *entry) {
    mkv_cursor *c = &entry->cursor;
    const uint32_t room = (uint32_t)MKV_WINDOW - MKV_NAME_BLOCK;
    const markv_bytes alphabet = c->block.pack->parts.alphabet;
    const uint32_t start = c->text_size;
    mkv_bits bits = c->block.names;
    uint8_t *text = c->text;
    uint32_t drop;
    MKV_REQUIRE(start < room - mkv_min(c->name_size, room) && mkv_read_number(&bits, MKV_DROP_ORDER, &drop) && drop <= c->name_size);
    const uint32_t shared = c->name_size - drop;
    uint32_t end = start + shared;
    mkv_copy_name_blocks(text + start, (const uint8_t *)entry->name, shared);

    do {
        uint32_t literals, letter, length, distance;
        MKV_REQUIRE(mkv_read_number(&bits, MKV_LITERALS_ORDER, &literals) && literals < room - end);
        for (uint32_t i = 0; i < literals; i++) {
            MKV_REQUIRE(mkv_read_number(&bits, MKV_LETTER_ORDER, &letter) && letter < alphabet.size);
            text[end++] = alphabet.data[letter];
        }
        if (literals && text[end - 1] == 0) break;

        MKV_REQUIRE(mkv_read_number(&bits, MKV_MATCH_ORDER, &length) && mkv_read_number(&bits, MKV_DISTANCE_ORDER, &distance));
        length += MKV_SHORTEST_MATCH;
        distance += 1;
        MKV_REQUIRE(distance >= length && distance <= end && length < room - end);
        mkv_copy_name_blocks(text + end, text + end - distance, length);
        end += length;
    } while (text[end - 1] != 0);

    /* An encoder shares all that it can, so the first byte after that shows the order. */
    MKV_REQUIRE(start == 0 || text[start + shared] > (uint8_t)entry->name[shared]);
    mkv_copy_name_blocks((uint8_t *)entry->name, text + start, end - start);
    c->name_size = end - start - 1;
    c->text_size = end;
    c->block.names.position = bits.position;
    return 1;
}

/* Reads the name of the entry with a number, which must be the next name of its block. */
static int mkv_read_name(markv_entry *entry, uint32_t number) {
    mkv_cursor *c = &entry->cursor;
    mkv_bits *bits = &c->block.names;
    markv_bytes alphabet = c->block.pack->parts.alphabet;
    uint32_t previous_size = c->name_size;
    int order = c->text_size == 0; /* a block's first name has none to come after */

    if (MKV_FOR_SPEED && mkv_read_early_name(entry)) return number + 1 < c->block.end || mkv_bits_ended(bits);

    uint32_t drop;
    MKV_REQUIRE(mkv_read_number(bits, MKV_DROP_ORDER, &drop) && drop <= previous_size);
    c->name_size -= drop;
    for (uint32_t i = 0; i < c->name_size; i++) c->text[c->text_size++ % MKV_WINDOW] = (uint8_t)entry->name[i];

    do {
        uint32_t literals, letter;
        MKV_REQUIRE(mkv_read_number(bits, MKV_LITERALS_ORDER, &literals));
        for (uint32_t i = 0; i < literals; i++) {
            MKV_REQUIRE(mkv_read_number(bits, MKV_LETTER_ORDER, &letter) && letter < alphabet.size);
            MKV_REQUIRE(mkv_spell(entry, alphabet.data[letter], previous_size, &order));
        }
        if (literals && entry->name[c->name_size - 1] == 0) break;

        uint32_t length, distance;
        MKV_REQUIRE(mkv_read_number(bits, MKV_MATCH_ORDER, &length));
        MKV_REQUIRE(mkv_read_number(bits, MKV_DISTANCE_ORDER, &distance));
        length += MKV_SHORTEST_MATCH;
        distance += 1;
        MKV_REQUIRE(distance >= length && distance <= mkv_min(c->text_size, MKV_WINDOW));
        while (length--)
            MKV_REQUIRE(mkv_spell(entry, c->text[(c->text_size - distance) % MKV_WINDOW], previous_size, &order));
    } while (entry->name[c->name_size - 1] != 0);

    c->name_size--; /* its zero does not count */
    MKV_REQUIRE(order > 0);
    return number + 1 < c->block.end || mkv_bits_ended(bits);
}

static int mkv_is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/* As a path, would the name stay inside a folder on every system? */
static int mkv_is_safe_name(const char *name, uint32_t size) {
    if (size > 1 && mkv_is_letter(name[0]) && name[1] == ':') return 0;
    uint32_t start = 0; /* of the part since the last slash */
    for (uint32_t i = 0; i <= size; i++) {
        if (i < size && (!name[i] || name[i] == '\\')) return 0;
        if (i < size && name[i] != '/') continue;
        if (i - start <= 2 && memcmp(name + start, "..", i - start) == 0) return 0; /* empty, . or .. */
        start = i + 1;
    }
    return 1;
}

/* Compares the entry's name with another, by unsigned bytes. */
MKV_ONE_COPY static int mkv_compare_name(const markv_entry *entry, const char *name, size_t size) {
    size_t own_size = entry->cursor.name_size;
    int order = memcmp(entry->name, name, own_size < size ? own_size : size);
    return order ? order : (own_size > size) - (own_size < size);
}
