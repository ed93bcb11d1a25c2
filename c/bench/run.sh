#!/bin/sh
# Races markv.h against libzstd at level 19. Each folder of CORPUS is a set.
# usage: c/bench/run.sh CORPUS [PASSES]      CC and CFLAGS choose the build.
set -eu
corpus=$(cd "${1:?usage: $0 CORPUS [PASSES]}" && pwd)
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

go build -C "$root" -o "$work/markv" ./cmd/markv
"$work/markv" model export -o "$work/model.mvm"
"$work/markv" encode -o "$work/streams" "$corpus"
# shellcheck disable=SC2086
${CC:-cc} ${CFLAGS:--O2} -o "$work/bench" "$root/c/bench/bench.c" -lzstd -lm

cd "$work/streams"
find . -name '*.markv' | cut -c3- | LC_ALL=C sort | while IFS= read -r stream; do
	printf '%s\t%s\t%s\n' "${stream%%/*}" "$corpus/${stream%.markv}" "$stream"
done | "$work/bench" "$work/model.mvm" "${2:-50}"
