/* libFuzzer's way into markv_compress: whatever starts with the magic has to come back. TestCompressLibFuzzer runs it. */
#include "compress.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static markv_context *context;
    if (!context) context = markv_context_new();
    const markv_bytes module = {data, size};
    uint8_t *out = resize(NULL, markv_compress_bound(size));
    markv_bytes stream = {out, 0};
    markv_status status = compress(context, module, out, markv_compress_bound(size), &stream.size);
    if (status != (mkv_has_spirv_magic(module) ? MARKV_OK : MARKV_WRONG_MAGIC)) fail("markv_compress", markv_message(status));
    if (status == MARKV_OK) check_round_trip(context, module, stream);
    free(out);
    return 0;
}
