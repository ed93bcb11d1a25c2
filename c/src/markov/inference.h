/* Inferring a result's type from the other operands, so that it takes no bits. The model gives each opcode a rule.
 * A rule that does not fit a module meets id 0, whose fields are all 0, so no step needs a check.
 *
 * Format: The body: Inference. */

enum { /* positions in SPIR-V's instructions */
    MKV_FIRST_ARGUMENT_AT = 3, /* after a result's type and id */
    MKV_FIRST_INDEX_AT = 4,    /* of OpCompositeExtract and OpAccessChain */
    MKV_FIRST_MEMBER_AT = 2,   /* of a struct; the element of another composite type */
    MKV_STORAGE_AT = 2,        /* of OpTypePointer */
    MKV_POINTEE_AT = 3,        /* of OpTypePointer */
    MKV_CONSTANT_AT = 3,       /* of OpConstant */
    MKV_SIGNATURE_AT = 4,      /* the OpTypeFunction of an OpFunction */
    MKV_RETURN_TYPE_AT = 2,    /* of OpTypeFunction */
    MKV_PARAMETERS_AT = 3      /* of OpTypeFunction */
};

#define MKV_FUNCTION_LENGTH 5u  /* of OpFunction */
#define MKV_PARAMETER_LENGTH 3u /* of OpFunctionParameter */
#define MKV_NO_MEMBER 65536u    /* past the end of any instruction, yet too small to wrap around */
#define MKV_STORAGE_FACTOR 173u /* spreads the pointers to one type over the slots */

MKV_INLINE uint32_t *mkv_pointer_slot(mkv_decoder *d, uint32_t storage, uint32_t type) {
    return &d->pointers[(type + MKV_STORAGE_FACTOR * storage) % MKV_POINTERS];
}

MKV_INLINE uint32_t mkv_member(const mkv_decoder *d, uint32_t type, uint32_t index) {
    const mkv_id *t = &d->own.ids[type];
    uint32_t member = t->class_ == MKV_STRUCT ? mkv_min(index, MKV_NO_MEMBER) : 0;
    return mkv_id_at(d, t->at, MKV_FIRST_MEMBER_AT + member);
}

/* Returns the id at position p of the instruction at an address. */
MKV_INLINE const mkv_id *mkv_operand_id(const mkv_decoder *d, size_t address, uint32_t p) {
    return &d->own.ids[mkv_id_at(d, address, p)];
}

/* The rules that take more than the type of the first argument, which is given. */
MKV_OUTLINE uint32_t mkv_infer_rarer(mkv_decoder *d, uint32_t rule, size_t address, uint32_t type) {
    uint32_t length = mkv_length(d->own.words[address]);
    switch (rule) {
    case MKV_AS_SECOND:
    case MKV_AS_THIRD:
        return mkv_operand_id(d, address, MKV_FIRST_ARGUMENT_AT + (rule - MKV_AS_FIRST))->inner;
    case MKV_AS_EXTRACT:
        for (uint32_t p = MKV_FIRST_INDEX_AT; p < length; p++) type = mkv_member(d, type, d->own.words[address + p]);
        return type;
    case MKV_AS_ACCESS:
    case MKV_AS_POINTER_ACCESS: { /* whose first index keeps the type */
        const mkv_id *pointer = &d->own.ids[type];
        uint32_t pointee = pointer->inner;
        for (uint32_t p = MKV_FIRST_INDEX_AT + (rule - MKV_AS_ACCESS); p < length; p++) {
            uint32_t index = mkv_word(d, mkv_operand_id(d, address, p)->at, MKV_CONSTANT_AT);
            pointee = mkv_member(d, pointee, index);
        }
        if (pointee == pointer->inner) return type;
        return *mkv_pointer_slot(d, mkv_word(d, pointer->at, MKV_STORAGE_AT), pointee);
    }
    case MKV_AS_FUNCTION:
        return mkv_id_at(d, mkv_operand_id(d, address, MKV_SIGNATURE_AT)->at, MKV_RETURN_TYPE_AT);
    case MKV_AS_PARAMETER: {
        uint32_t function = d->earlier[MKV_OP_FUNCTION];
        uint32_t parameter = ((uint32_t)address - function - MKV_FUNCTION_LENGTH) / MKV_PARAMETER_LENGTH;
        return mkv_id_at(d, mkv_operand_id(d, function, MKV_SIGNATURE_AT)->at, MKV_PARAMETERS_AT + parameter);
    }
    default:
        return 0;
    }
}

/* Returns the type of the instruction at an address, or 0. The two commonest rules share one branch. */
MKV_INLINE uint32_t mkv_infer(mkv_decoder *d, uint32_t rule, size_t address) {
    uint32_t type = mkv_operand_id(d, address, MKV_FIRST_ARGUMENT_AT)->inner;
    uint32_t pointee = d->own.ids[type].inner;
    if (rule != MKV_AS_FIRST && rule != MKV_AS_LOAD) return mkv_infer_rarer(d, rule, address, type);
    return rule == MKV_AS_FIRST ? type : pointee;
}
