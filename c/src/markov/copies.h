/* Copies repeat a run of instructions from earlier in this program, or from the base. Ids go through a map from the
 * source's to this program's, so code that differs only in its ids costs nothing. An instruction that differs in a
 * few operands is repeated with patches.
 *
 * Format: The body: Copies. */

#define MKV_MOST_SETTLED 12u
#define MKV_SHORT_INSTRUCTION 8u /* in words, whose tags fit in 64 bits */
#define MKV_EACH_BYTE 0x0101010101010101u

enum { MKV_GO_BACK, MKV_GO_ONWARD, MKV_GO_TO_BASE, MKV_COPY_KINDS }; /* in the order of their symbols */

/* A copy puts no Value on a list. This catches up with the last few, before an operand can ask for them. */
MKV_INLINE void mkv_settle(mkv_decoder *d) {
    size_t first = d->defined - d->settled > MKV_MOST_SETTLED ? d->defined - MKV_MOST_SETTLED : d->settled;
    for (size_t i = first; i < d->defined; i++) {
        uint32_t x = d->own.order[i];
        const mkv_id *id = &d->own.ids[x];
        mkv_push(&d->lists[id->class_ != MKV_VALUE ? MKV_NO_LIST : id->used ? MKV_USED_VALUES : MKV_VALUE], x);
    }
    d->settled = d->defined;
}

MKV_OUTLINE int mkv_copy_string(mkv_decoder *d, const mkv_program *source, uint32_t index, size_t address, uint32_t p) {
    const mkv_string *string = &source->strings[index];
    size_t size = string[1].start - string->start;
    MKV_REQUIRE(size <= d->text_limit - d->text_size);
    mkv_copy_blocks(d->own.text + d->text_size, source->text + string->start, size);
    return mkv_end_string(d, d->text_size + size, address, p);
}

/* Reads operand p in place of that of the source's instruction at `from`. */
MKV_OUTLINE int mkv_patch(mkv_decoder *d, const mkv_program *source, const mkv_traits *op, size_t from, size_t address,
                          uint32_t p) {
    uint32_t word = source->words[from + p];
    uint32_t tag = source->tags[from + p];
    uint32_t predicted = word;
    if (tag >= MKV_TAG_KNOWN) {
        predicted = source->ids[word].map;
        mkv_settle(d);
    }
    uint32_t table = MKV_PATCH_OTHER;
    if (p == op->result) table = MKV_PATCH_RESULT;
    else if (tag == MKV_TAG_LITERAL) table = MKV_PATCH_LITERAL;
    else if (tag == MKV_TAG_KNOWN && d->own.ids[predicted].class_ != MKV_NO_CLASS)
        table = (uint32_t)MKV_PATCH_ID + d->own.ids[predicted].class_;
    MKV_REQUIRE(mkv_read_operand(d, op, address, p, d->model->tables[table], &predicted));
    if (tag >= MKV_TAG_KNOWN && d->own.tags[address + p] >= MKV_TAG_KNOWN)
        source->ids[word].map = d->own.words[address + p];
    return 1;
}

/* Copies operand p, with a tag of MKV_TAG_TEXT or above, to an instruction that has the source's word and tag there. */
MKV_INLINE int mkv_map_operand(mkv_decoder *d, const mkv_program *source, uint32_t *word, uint32_t tag,
                               size_t address, size_t p) {
    mkv_id *ids = d->own.ids;
    uint32_t x;
    if (tag == MKV_TAG_KNOWN) {
        x = source->ids[*word].map;
        MKV_REQUIRE(x);
        /* A Value, whose class is 0, goes on no list. The product makes one rare branch of two that are not. */
        if (MKV_RARELY((uint32_t)(ids[x].used ^ d->phase) * ids[x].class_ != 0)) mkv_use(d, x);
        ids[x].used = d->phase;
    } else if (MKV_RARELY(tag == MKV_TAG_TEXT)) {
        return mkv_copy_string(d, source, *word, address, (uint32_t)p);
    } else {
        x = MKV_RARELY(tag != MKV_TAG_NEW) ? mkv_forward_id(d, tag - MKV_TAG_FORWARD) : mkv_new_id(d);
        MKV_REQUIRE(x);
        source->ids[*word].map = x;
        ids[x].origin = (*word | MKV_IN_BASE) & source->origin_mask;
    }
    *word = x;
    return 1;
}

/* Repeats the source's instruction at `from`. With patches, a mask has a bit for each operand to be read. */
MKV_OUTLINE int mkv_repeat(mkv_decoder *d, const mkv_program *source, size_t from, int patched) {
    uint32_t header = source->words[from];
    uint32_t length = mkv_length(header);
    if (source->tags[from] == MKV_TAG_LOOSE) return !patched && mkv_add_loose_word(d, header);
    const mkv_opcode *opcode = mkv_opcode_of(d->model, header);
    size_t address = d->own.word_end;
    MKV_REQUIRE(mkv_begin(d, length));
    uint32_t *words = d->own.words + address;
    uint8_t *tags = d->own.tags + address;
    words[0] = header;
    tags[0] = MKV_TAG_LITERAL;
    mkv_apply_scope(d, opcode->traits.scope);
    uint32_t mask = 0;
    if (patched) {
        mask = mkv_next_number(d, opcode->mask);
        MKV_REQUIRE(mkv_len(mask) < length);
    }
    for (uint32_t p = 1; p < length; p++, mask >>= 1) {
        words[p] = source->words[from + p];
        tags[p] = source->tags[from + p];
        if (mask & 1) MKV_REQUIRE(mkv_patch(d, source, &opcode->traits, from, address, p));
        else if (tags[p] >= MKV_TAG_TEXT) MKV_REQUIRE(mkv_map_operand(d, source, words + p, tags[p], address, p));
    }
    mkv_finish(d, &opcode->traits, address, length, 1);
    return 1;
}

/* Does the same with no patches. A short instruction is moved as a block, and its tags, as one
 * number, show which words to go back to. */
MKV_INLINE int mkv_repeat_quickly(mkv_decoder *d, const mkv_program *source, size_t from) {
    uint32_t header = source->words[from];
    uint32_t length = mkv_length(header);
    uint64_t tags = mkv_u64(source->tags + from);
    if (MKV_RARELY(length > MKV_SHORT_INSTRUCTION || (uint8_t)tags == MKV_TAG_LOOSE))
        return mkv_repeat(d, source, from, 0);
    const mkv_traits *op = &mkv_opcode_of(d->model, header)->traits;
    size_t address = d->own.word_end;
    MKV_REQUIRE(mkv_begin(d, length));
    uint32_t *words = d->own.words + address;
    uint32_t block[MKV_SHORT_INSTRUCTION]; /* since the source may overlap */
    memcpy(block, source->words + from, sizeof block);
    memcpy(words, block, sizeof block);
    memmove(d->own.tags + address, source->tags + from, MKV_SHORT_INSTRUCTION);
    mkv_apply_scope(d, op->scope);
    uint64_t in_instruction = (MKV_EACH_BYTE << MKV_TAG_MAPPED_BIT) >> (64 - 8 * length);
    for (uint64_t left = tags & in_instruction; left; left &= left - 1) {
        size_t p = mkv_lowest_bit(left) / 8;
        MKV_REQUIRE(mkv_map_operand(d, source, words + p, (uint8_t)(tags >> 8 * p), address, p));
    }
    mkv_finish(d, op, address, length, 1);
    return 1;
}

/* Reads a copy: where it starts, and then runs of instructions, with a patched one between each and the next. */
MKV_OUTLINE int mkv_copy(mkv_decoder *d, uint32_t kind) {
    mkv_program *source = kind == MKV_GO_TO_BASE ? &d->base : &d->own;
    size_t start = d->own.word_end;
    MKV_REQUIRE(kind != MKV_GO_TO_BASE || d->has_base);
    d->settled = d->defined;

    uint32_t follows_copy = start == d->copy_end;
    uint32_t s = mkv_next_number(d, MKV_COPY_SOURCE + kind + follows_copy * MKV_COPY_KINDS);
    source->place = kind == MKV_GO_BACK ? (uint32_t)d->own.instruction_count - 1 - s : source->place + mkv_signed(s);

    for (uint32_t table = MKV_COPY_RUN + kind;; table = MKV_COPY_RUN + kind + MKV_COPY_KINDS) {
        uint32_t run = mkv_next_number(d, table); /* twice its length, plus 1 if a patched instruction follows */
        for (uint32_t left = run / 2; left; left--) {
            MKV_REQUIRE(source->place < source->instruction_count);
            MKV_REQUIRE(mkv_repeat_quickly(d, source, source->starts[source->place++]));
        }
        if (run % 2 == 0) break;
        MKV_REQUIRE(source->place < source->instruction_count);
        MKV_REQUIRE(mkv_repeat(d, source, source->starts[source->place++], 1));
    }
    mkv_settle(d);
    d->copy_end = d->own.word_end;
    return d->copy_end != start;
}
