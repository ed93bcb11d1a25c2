/* What the encoder's driver and its fuzzer share. The library is included whole, so that ASan can be shown where each
 * array of the scratch ends. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#define MKV_FENCE(array, size, gap) ((array) ? __asan_poison_memory_region((char *)(array) + (size), (size_t)(gap)) : (void)0)
#define REMOVE_FENCES(context) __asan_unpoison_memory_region((context)->scratch.data, (context)->scratch.size)
#endif
#endif
#ifndef REMOVE_FENCES
#define REMOVE_FENCES(context) ((void)0)
#endif

#include "../libmarkv.c"

#include "files.h"

static markv_status compress(markv_context *context, markv_bytes module, void *out, size_t out_size, size_t *written) {
    markv_status status = markv_compress(context, module.data, module.size, out, out_size, written);
    REMOVE_FENCES(context);
    if (status != MARKV_OK && *written) fail("markv_compress", "it failed, but gave a size");
    return status;
}

static void check_round_trip(markv_context *context, markv_bytes module, markv_bytes stream) {
    uint8_t *back = resize(NULL, module.size);
    size_t size;
    must(markv_decoded_size(stream.data, stream.size, &size), "markv_decoded_size");
    must(markv_decompress(context, stream.data, stream.size, back, module.size), "markv_decompress");
    REMOVE_FENCES(context);
    if (size != module.size || memcmp(back, module.data, size) != 0) fail("the module", "it came back changed");
    free(back);
}
