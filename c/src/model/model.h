/* A loaded model. It is of one coding, whose tables lie after it in its workspace. Nothing changes it once it is
 * loaded, so threads can share it. */

struct markv_model {
    uint32_t id, coding, base_count;
    mkv_body *bases;
    mkv_crc crc;
#ifndef MARKV_NO_QUICK
    mkv_quick_model quick;
#endif
#ifndef MARKV_NO_MARKOV
    uint32_t opcode_count, descriptor_count;
    mkv_lookup *tables;
    mkv_symbol *alphabets[MKV_ROOTS]; /* but for that of shapes */
    mkv_shape *shapes;                /* by symbol */
    mkv_opcode *opcodes;
    uint32_t *descriptors; /* their hashes, in order */
    uint8_t *vocabulary;   /* the single bytes, the words, and room to read MKV_LONGEST_WORD from any */
    mkv_opcode unlisted, direct[MKV_DIRECT_OPCODES];
    uint16_t first_descriptor[MKV_BUCKETS];
#endif
};

uint32_t markv_model_id(const markv_model *model) { return model->id; }
