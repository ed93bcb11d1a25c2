/* What the encoder's driver and its fuzzer share. The library is included whole, so that it has the fences. */
#include "fence.h"

#include "../libmarkv.c"

#include "files.h"

static markv_status compress(markv_context *context, markv_bytes module, void *out, size_t out_size, size_t *written) {
    markv_status status = markv_compress(context, module.data, module.size, out, out_size, written);
    if (status != MARKV_OK && *written) fail("markv_compress", "it failed, but gave a size");
    return status;
}

static void check_round_trip(markv_context *context, markv_bytes module, markv_bytes stream) {
    uint8_t *back = resize(NULL, module.size);
    size_t size;
    must(markv_decoded_size(stream.data, stream.size, &size), "markv_decoded_size");
    must(markv_decompress(context, stream.data, stream.size, back, module.size), "markv_decompress");
    if (size != module.size || memcmp(back, module.data, size) != 0) fail("the module", "it came back changed");
    free(back);
}
