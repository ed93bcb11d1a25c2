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
#include "all.h"

/* ---- The context, which owns the memory that the decoder asks its caller for ---- */

#include "library/builtin.h"
#include "library/memory.h"
#include "library/context.h"
#include "library/models.h"
#include "library/decompress.h"
#include "library/read.h"
#include "library/handles.h"
