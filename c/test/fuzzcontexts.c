/* libFuzzer's way into libmarkv's contexts and their caches, with the checksums out of the way.
 *
 * An input is parts that each follow their size. A part is a stack, or else a stream. They are read one after the other
 * through the same contexts, so that what one leaves in a cache meets the next. The working folder has model.mvm.
 */
#define MKV_CHECKSUMS 0
#define LARGEST_OUTPUT (256 << 10)
#include "contexts.h"

static void read_part(markv_bytes part) {
    const markv_pack *pack;
    markv_entry entry;
    if (open_stack(part, &pack) != MARKV_OK) {
        free(read_with_all((source){.stream = part}).data);
        return;
    }
    for (markv_status status = markv_pack_first(pack, &entry); status == MARKV_OK; status = markv_pack_next(&entry))
        free(read_with_all((source){.entry = &entry}).data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const markv_model *model;
    markv_bytes rest = {data, size};
    markv_bytes part;
    if (!model) {
        load_model("model.mvm", &model);
        open_contexts();
        for (int i = 0; i < CONTEXTS; i++) must(markv_context_add_model(contexts[i], model), "model.mvm");
    }
    while (cut_part(&rest, &part)) read_part(part);
    for (int i = 0; i < CONTEXTS; i++) {
        markv_context_clear(contexts[i]);
        assert(ledgers[i].live == 2); /* the context, and its note of the model */
    }
    return 0;
}
