//go:build ignore

/* libmarkv.c: all that libmarkv.h declares, with both built-in models. It needs only the C library.
 * SPDX-License-Identifier: Apache-2.0
 *
 * `make c/libmarkv.c` joins this file from the files of c/src. Make any change there.
 */
#include "libmarkv.h"

#include <stdlib.h>

#if defined(MARKV_NO_QUICK) && !defined(MARKV_NO_ENCODER)
#define MARKV_NO_ENCODER /* it writes the quick coding */
#endif

/* ---- The decoder, as markv.h has it ---- */

#define MKV_LIBRARY
#ifndef MARKV_IMPLEMENTATION
#define MARKV_IMPLEMENTATION
#endif
#ifndef MARKV_NO_ENCODER /* which wraps these two: see encoder/model/file.h */
#define markv_model_workspace mkv_decoder_workspace
#define markv_model_load mkv_decoder_load
static markv_status mkv_decoder_workspace(const void *, size_t, size_t *);
static markv_status mkv_decoder_load(const void *, size_t, void *, size_t, const markv_model **);
#endif
#include "all.h"

/* ---- The context, which owns the memory that the decoder asks its caller for ---- */

#include "library/builtin.h"
#include "library/memory.h"
#ifndef MARKV_NO_ENCODER
#include "encoder/model/file.h"
#include "encoder/memory.h"
#endif
#include "library/cache.h"
#include "library/context.h"
#include "library/models.h"
#include "library/job.h"
#ifndef MARKV_NO_MARKOV
#include "library/markov.h"
#endif
#ifndef MARKV_NO_QUICK
#include "library/quick.h"
#endif
#include "library/decompress.h"
#include "library/read.h"
#include "library/handles.h"

/* ---- The encoder, whose own names start with mke_. It makes each choice as the fast level of the Go package
 * internal/coding/quick/search does, and so writes the same bytes. ---- */

#ifndef MARKV_NO_ENCODER
#include "encoder/registers.h"
#include "encoder/model/tables.h"
#include "encoder/model/shapes.h"
#include "encoder/model/layouts.h"
#include "encoder/model/build.h"
#include "encoder/output.h"
#include "encoder/phrases.h"
#include "encoder/state.h"
#include "encoder/ids.h"
#include "encoder/names.h"
#include "encoder/words.h"
#include "encoder/steps.h"
#include "encoder/text.h"
#include "encoder/canonical/view.h"
#include "encoder/canonical/oldids.h"
#include "encoder/canonical/plan.h"
#include "encoder/body.h"
#include "encoder/compress.h"
#endif
