/* Shows AddressSanitizer where each array of the scratch ends. It goes before the code under test. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#define MKV_FENCE(array, size, gap) \
    if (array) ASAN_UNPOISON_MEMORY_REGION(array, size), ASAN_POISON_MEMORY_REGION((char *)(array) + (size), gap)
#endif
#endif
