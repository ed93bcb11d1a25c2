/* The model's layouts of opcodes, cut down to what the encoder asks of them. A wrong one costs bits, and never exactness.
 *
 * Format: The model file: Sections. */

/* The roles up to the string's are those of literals. */
enum { MKE_ROLE_TEXT = 4, MKE_ROLE_IMPORT = 10 };
enum { MKE_LAYOUT_POSITIONS = 32 };

typedef struct mke_roles {
    uint32_t count;
    uint8_t of[MKV_FEWEST_ROLES + 32];
} mke_roles;

MKV_INLINE const mke_layout *mke_layout_of(const mke_tables *t, uint32_t header) {
    return &t->layouts[t->by_opcode[mkv_min(header & 0xFFFF, t->last_opcode)]];
}

MKV_INLINE uint64_t mke_case_key(uint32_t header, uint32_t selector) { return (uint64_t)(header & 0xFFFF) << 32 | selector; }

static void mke_read_roles(mke_builder *b, mke_roles *roles) {
    roles->count = mke_field(b, 5) + MKV_FEWEST_ROLES;
    for (uint32_t i = 0; i < roles->count; i++) roles->of[i] = (uint8_t)mke_field(b, 4);
}

/* Positions count from 1. Past the end, the last two roles take turns. */
static uint32_t mke_role_at(const mke_roles *roles, uint32_t position) {
    return roles->of[position > roles->count ? roles->count - 1 - (position - roles->count) % 2 : position - 1];
}

/* Completes an opcode's layout. The roles of a case, if there is one, are for what follows the selector. */
static mke_layout mke_sum_up(mke_layout l, const mke_roles *roles, const mke_roles *of_case) {
    for (uint32_t position = 1; position < MKE_LAYOUT_POSITIONS; position++) {
        uint32_t role = of_case && position > l.selector ? mke_role_at(of_case, position - l.selector) : mke_role_at(roles, position);
        if (position <= l.result) {
            l.ids |= 1u << position;
        } else if (position != l.selector && role == MKE_ROLE_TEXT) {
            if (!l.text) l.text = (uint8_t)position;
        } else if (position != l.selector && role > MKE_ROLE_TEXT) {
            l.ids |= 1u << position;
            if (role == MKE_ROLE_IMPORT && position + 1 == l.selector) l.in_set = 1;
        }
    }
    if (l.text || l.selector) l.is_unusual = 1;
    return l;
}

static int mke_has_literal_classes(uint32_t opcode) {
    return opcode == MKE_OP_MEMBER_NAME || opcode == MKV_OP_LINE || opcode == MKV_OP_CONSTANT || opcode == MKE_OP_DECORATE ||
           opcode == MKE_OP_MEMBER_DECORATE;
}

/* Gives an opcode, and what its layout has whatever the roles. */
static uint32_t mke_read_opcode(mke_builder *b, mke_layout *l) {
    uint32_t opcode = mke_field(b, 16);
    memset(l, 0, sizeof *l);
    l->result = (uint8_t)mke_field(b, 2);
    l->selector = (uint8_t)mke_field(b, 3);
    l->classes[0] = (uint8_t)mke_field(b, 4);
    l->classes[1] = (uint8_t)mke_field(b, 4);
    l->is_unusual = (uint8_t)mke_has_literal_classes(opcode);
    return opcode;
}

static int mke_read_layouts(mke_builder *b) {
    mke_tables *t = b->tables;
    uint32_t count = mkv_read_count(&b->file);
    mke_layout head;
    mkv_bits start = b->file.bits;
    for (uint32_t i = 0; i < count; i++) { /* only to count the cases */
        t->last_opcode = mke_read_opcode(b, &head) + 1;
        mkv_pass_layouts(&b->file, head.selector);
    }
    b->file.bits = start;
    MKV_REQUIRE(t->layouts = (mke_layout *)mke_new_part(b, 1 + count + b->file.case_count, sizeof(mke_layout)));
    MKV_REQUIRE(t->by_opcode = (uint16_t *)mke_new_part(b, t->last_opcode + 1, sizeof(uint16_t)));
    MKV_REQUIRE(mke_new_map(b, &t->by_case, b->file.case_count));

    t->layouts[0].ids = ~1u; /* any operand of an unknown opcode may be an id */
    for (uint32_t made = 1; count; count--) {
        mke_roles roles, of_case;
        uint32_t opcode = mke_read_opcode(b, &head);
        mke_read_roles(b, &roles);
        t->by_opcode[opcode] = (uint16_t)made;
        t->layouts[made++] = mke_sum_up(head, &roles, NULL);
        for (uint32_t cases = head.selector ? mkv_read_count(&b->file) : 0; cases; cases--) {
            mke_set(&t->by_case, mke_case_key(opcode, mke_field(b, 32)), made);
            mke_read_roles(b, &of_case);
            t->layouts[made++] = mke_sum_up(head, &roles, &of_case);
        }
    }
    return 1;
}
