/* libmarkv.h: compresses SPIR-V, and reads markv streams and packs. Compile libmarkv.c beside it, as C99 or C++.
 * SPDX-License-Identifier: Apache-2.0
 *
 *     markv_context *context = markv_context_new();
 *     markv_pack_open(&pack, bytes, size);
 *     markv_pack_find(&pack, "sky.frag.spv", &entry);
 *     void *spirv = malloc(entry.size);
 *     markv_read(context, &entry, spirv, entry.size);
 *
 * The calls of markv.h come first, and then those that the library adds. To leave out what you do not use, compile
 * libmarkv.c with MARKV_NO_MARKOV, MARKV_NO_QUICK, MARKV_NO_ENCODER or MARKV_NO_OVERLAYS. docs/c.md is the manual.
 *
 * `make c/libmarkv.c` joins this header from the files of c/src. Make any change there.
 */
#include "api.h"
#include "library/api.h"
