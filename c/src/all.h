/* markv.h: a decoder of markv streams and packs, in one header of C99 that is also C++.
 * SPDX-License-Identifier: Apache-2.0
 *
 * In one source file, define MARKV_IMPLEMENTATION before including it. Then, checking each status:
 *
 *     markv_model_workspace(file, file_size, &workspace_size);
 *     markv_model_load(file, file_size, malloc(workspace_size), workspace_size, &model);
 *
 *     markv_stream_sizes(model, stream, stream_size, &sizes);
 *     markv_stream_decode(model, stream, stream_size, out, sizes.output, scratch, sizes.scratch);
 *
 *     markv_pack_open(&pack, bytes, size);
 *     markv_pack_find(&pack, "sky.frag.spv", &entry);
 *     markv_entry_sizes(model, &entry, &sizes);
 *     markv_entry_decode(model, &entry, out, sizes.output, scratch, sizes.scratch);
 *
 * Define MARKV_NO_MARKOV or MARKV_NO_QUICK there too, to leave out a coding that you do not use, and
 * MARKV_NO_OVERLAYS to leave out markv_pack_open_over.
 *
 * Nothing is allocated, there is no global state, and buffers may have any alignment. Threads can share a
 * model and a pack; each needs its own scratch. docs/c.md is the manual, and docs/format.md the format.
 *
 * `make c/markv.h` joins this header from the files of c/src. Make any change there.
 */
#include "api.h"
#if defined(MARKV_IMPLEMENTATION) && !defined(MKV_IMPLEMENTED)
#define MKV_IMPLEMENTED

/* Each part below uses only those before it. "Format:" names sections of docs/format.md.
 * A function that returns int returns 0 to reject its input, unless it is named as a question. */

#include <string.h>

#if defined(MARKV_NO_MARKOV) && defined(MARKV_NO_QUICK)
#error "markv.h needs one of its two codings"
#endif

#ifdef MARKV_NO_OVERLAYS
#define MKV_OVERLAYS 0
#else
#define MKV_OVERLAYS 1
#endif

/* ---- What every coding and every kind of file shares ---- */

#include "common/compiler.h"
#include "common/status.h"
#include "common/bytes.h"
#include "common/checksum.h"
#include "common/bits.h"
#include "common/arena.h"
#include "common/taken.h"
#include "common/form.h"
#include "common/chain.h"
/* ---- Canonical numbering, which every coding shares ---- */

#include "canonical/clues.h"
#include "canonical/homes.h"
#include "canonical/numbers.h"
/* ---- A model's form in memory, and what loading one of either coding takes ---- */

#ifndef MARKV_NO_MARKOV
#include "markov/model/model.h"
#endif
#ifndef MARKV_NO_QUICK
#include "quick/model.h"
#endif
#include "model/model.h"
MKV_SMALLEST_BEGIN
#include "model/loader.h"
#include "model/sections.h"
MKV_SMALLEST_END

/* ---- The Markov coding. Only model/load.h and coding.h call it. ---- */

#ifndef MARKV_NO_MARKOV
#include "markov/model/symbols.h"
#include "markov/model/alphabets.h"
#include "markov/model/tables.h"
#include "markov/model/opcodes.h"
#include "markov/model/shapes.h"
#include "markov/model/load.h"
#include "markov/program.h"
#include "markov/state.h"
#include "markov/inference.h"
#include "markov/finish.h"
#include "markov/strings.h"
#include "markov/operands.h"
#include "markov/copies.h"
#include "markov/instructions.h"
#include "markov/numbering.h"
#include "markov/canonical.h"
#include "markov/output.h"
#include "markov/decode.h"
#endif
/* ---- The quick coding, likewise ---- */

#ifndef MARKV_NO_QUICK
MKV_SMALLEST_BEGIN
#include "quick/load.h"
MKV_SMALLEST_END

#include "quick/read.h"
#include "quick/text.h"
#include "quick/steps.h"
#include "quick/numbering.h"
#include "quick/canonical.h"
#include "quick/output.h"
MKV_SMALLEST_BEGIN
#include "quick/decode.h"
MKV_SMALLEST_END
#endif
/* ---- From a file to its bodies, and from those to a coding ---- */

MKV_SMALLEST_BEGIN
#include "model/load.h"
#include "coding.h"
#include "stream.h"
#include "pack/header.h"
#include "pack/rows.h"
#include "pack/marks.h"
#include "pack/names.h"
#include "pack/index.h"
#ifndef MARKV_NO_OVERLAYS
#include "pack/stack.h"
#endif
#include "pack/lookup.h"
#include "pack/attributes.h"
#include "pack/entry.h"
MKV_SMALLEST_END
#endif /* MARKV_IMPLEMENTATION */
