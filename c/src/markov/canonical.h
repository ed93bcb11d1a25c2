/* Handing a finished program to canonical numbering, in place of the coding's own.
 *
 * Format: Canonical numbering. */

/* Is a string at position 2 of its instruction? */
static int mkv_is_second(const mkv_program *p, size_t i) {
    uint32_t at = p->strings[i].address;
    size_t before = p->tags[at + 1] == MKV_TAG_TEXT; /* strings of the same instruction */
    if (mkv_length(p->words[at]) < 3 || p->tags[at + 2] != MKV_TAG_TEXT || i < before) return 0;
    return p->strings[i - before].address == at && (i == before || p->strings[i - before - 1].address != at);
}

MKV_OUTLINE int mkv_number_canonically(mkv_decoder *d) {
    mkv_program *own = &d->own;
    mkv_view *v = &own->view;
    uint32_t count = (uint32_t)d->defined;
    mkv_start_view(v, (uint32_t)own->id_end);
    for (uint32_t x = MKV_FIRST_ID; x < own->id_end; x++) {
        v->facts[x].at = own->ids[x].at;
        if (!own->ids[x].at) own->order[count++] = x;
    }
    v->words = own->words;
    v->starts = own->starts;
    v->order = own->order;
    v->main_end = (uint32_t)d->break_address;
    v->end = (uint32_t)own->word_end;
    v->instruction_count = (uint32_t)own->instruction_count;
    v->id_count = count;
    for (size_t i = own->string_count; i--;) {
        const mkv_string *s = &own->strings[i];
        if (mkv_is_second(own, i)) mkv_note_name(v, s->address, own->text + s->start, s[1].start - s->start);
    }
    MKV_REQUIRE(mkv_read_clues(&d->bits, &own->clues, d->has_base ? &d->base.clues : NULL, count));
    MKV_REQUIRE(mkv_read_canonical(v, &d->bits, &own->clues, &d->bound));

    /* The numbering order is the same, but with the main part's ids last. */
    uint32_t previous = 0;
    own->changes[0] = 0;
    own->strides[0] = 0;
    for (size_t i = 0, next = d->break_defined; i < count; i++, next++) {
        uint32_t x = own->order[next < count ? next : next - count];
        own->changes[x] = v->facts[x].number ^ x;
        own->strides[x] = v->facts[x].number - previous;
        previous = v->facts[x].number;
    }
    return 1;
}
