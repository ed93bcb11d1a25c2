#!/bin/sh
# Races markv_compress against libzstd at level 3. Each folder of CORPUS is a set.
# usage: c/bench/compress.sh CORPUS [PASSES]      CC and CFLAGS choose the build.
set -eu
corpus=${1:?usage: $0 CORPUS [PASSES]}
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# shellcheck disable=SC2086
${CC:-cc} ${CFLAGS:--O2} -o "$work/compress" "$here/compress.c" "$here/../libmarkv.c" -lzstd -lm
cd "$corpus"
find -- */ -name '*.spv' | LC_ALL=C sort | "$work/compress" "${2:-30}"
