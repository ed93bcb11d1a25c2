/* Putting an overlay on other packs. Each pack points to the one below, so a stack takes no memory of its own and
 * the packs below never change. Only headers are read.
 *
 * Format: Stacking; Over a pack of format 1. */

enum { MKV_STACK_ID_FACTOR = 3 };

static uint64_t mkv_id_field(const markv_pack *pack, size_t at) { return mkv_u64(pack->parts.header.data + at); }

/* Has an overlay as many marks as it should, for a footing with this pack on top? */
MKV_TINY int mkv_has_marks_for(const markv_pack *overlay, const markv_pack *footing) {
    return overlay->parts.marks.size == (footing->parts.version == 1 ? MKV_MARK_SIZE * mkv_block_count(footing) : 0);
}

/* Gives the id of the stack below an overlay, and the marks that hold for it. The first overlay on a pack of format 1
 * says what both are. A whole pack's `below_id` is 0, so its id is its own. */
static int mkv_identify_below(const markv_pack *overlay, const markv_pack *below, mkv_place *place) {
    if (below->parts.version > 1) {
        place->below_id = MKV_STACK_ID_FACTOR * below->place.below_id + mkv_id_field(below, MKV_PACK_ID_AT);
        place->marks = below->place.marks;
        return 1;
    }
    uint32_t header_seal = mkv_u32(below->parts.header.data + below->parts.header.size);
    place->below_id = mkv_id_field(overlay, MKV_PACK_BELOW_ID_AT);
    place->marks = overlay->parts.marks.data;
    return (uint32_t)place->below_id == header_seal && mkv_has_marks_for(overlay, below);
}

/* Returns the top pack of an overlay's footing in a stack with that id, or NULL. */
static const markv_pack *mkv_find_footing(const markv_pack *overlay, const markv_pack *top, uint64_t id) {
    while (top && id != mkv_id_field(overlay, MKV_PACK_BELOW_ID_AT)) {
        id = top->place.below_id;
        top = overlay->parts.kind == MKV_ADDITION ? top->place.below : NULL;
    }
    return top;
}

static markv_status mkv_stand_on(markv_pack *pack, const markv_pack *below) {
    mkv_place *place = &pack->place;
    if (pack->parts.kind == MKV_WHOLE || !below->parts.version) return MARKV_WRONG_BASE;
    if (!mkv_identify_below(pack, below, place)) return MARKV_WRONG_BASE;
    const markv_pack *footing = mkv_find_footing(pack, below, place->below_id);
    if (!footing) return MARKV_WRONG_BASE;
    if (pack->model_id != below->model_id || pack->parts.model.size || !mkv_has_marks_for(pack, footing)) return MARKV_CORRUPT;

    place->first = below->place.first + below->entry_count;
    if (place->first + pack->entry_count > MKV_MOST_ENTRIES) return MARKV_TOO_LARGE;
    place->footing = footing->place.first + footing->entry_count;
    place->below = below;
    pack->parts.model = below->parts.model;
    return MARKV_OK;
}

markv_status markv_pack_open_over(markv_pack *pack, const markv_pack *below, const void *bytes, size_t size) {
    if (!below) return markv_pack_open(pack, bytes, size);
    for (const markv_pack *lower = below; lower; lower = lower->place.below)
        if (lower == pack) return MARKV_WRONG_BASE; /* it would be written over, and then stand on itself */
    markv_status status = mkv_read_pack(pack, (const uint8_t *)bytes, size);
    return mkv_finish_opening(pack, status == MARKV_OK ? mkv_stand_on(pack, below) : status);
}
