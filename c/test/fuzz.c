/* libFuzzer's way into markv.h, with the checksums out of the way. TestLibFuzzer builds and runs it.
 *
 * $MARKV_FUZZ says what the inputs are: streams, models, packs or stacks. The working folder has model.mvm, for all
 * but models, and stream.markv, which each model that loads has to decode.
 */
#define MKV_CHECKSUMS 0
#define LARGEST_OUTPUT (256 << 10)
#define LARGEST_SCRATCH (8 << 20)
#include "exercise.h"

static const char *kind;
static const markv_model *model;
static markv_bytes stream;

static void report(char label, const void *data, size_t size) {
    (void)label;
    assert(!__asan_region_is_poisoned((void *)data, size));
}

static void decode_with(const markv_model *m, markv_bytes bytes) {
    uint8_t *copy = memcpy(resize(NULL, bytes.size), bytes.data, bytes.size);
    size_t id_at = bytes.size > 2 && copy[2] >> 4 == 1 ? 3 : 4; /* after format 1, a form comes first */
    if (bytes.size >= id_at + 4) mkv_put_u32(copy + id_at, markv_model_id(m));
    exercise_decoding(m, (markv_bytes){copy, bytes.size}, NULL);
    free(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    markv_bytes input = {data, size};
    if (!kind) {
        if (!(kind = getenv("MARKV_FUZZ"))) fail("MARKV_FUZZ", "not set");
        load_model("model.mvm", &model);
        stream = read_file("stream.markv");
    }
    if (strcmp(kind, "streams") == 0) {
        decode_with(model, input);
    } else if (strcmp(kind, "packs") == 0) {
        exercise_pack(model, input);
    } else if (strcmp(kind, "stacks") == 0) {
        exercise_stack(model, input);
    } else {
        loaded_model loaded = exercise_model(input);
        if (loaded.model) decode_with(loaded.model, stream);
        free(loaded.workspace.allocation);
    }
    return 0;
}
