#!/bin/sh
# Races markv.h and libmarkv, with both codings and from streams and packs, against libzstd at level 19. Each folder of CORPUS is a set.
# usage: c/bench/run.sh CORPUS [PASSES]      CC and CFLAGS choose the build.
set -eu
corpus=$(cd "${1:?usage: $0 CORPUS [PASSES]}" && pwd)
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

go build -C "$root" -o "$work/markv" ./cmd/markv
# shellcheck disable=SC2086
${CC:-cc} ${CFLAGS:--O2} -o "$work/bench" "$root/c/bench/bench.c" -lzstd -lm

# prepare CODING FLAG... writes the streams and the packs of one coding.
prepare() {
	coding=$1
	shift
	./markv encode "$@" -o "$coding" "$corpus"
	for set in "$coding"/*/; do
		./markv pack "$@" -o "${set%/}.mvp" "$corpus/$(basename "$set")"
	done
}

cd "$work"
./markv model export -o markov.mvm
./markv model export --quick -o quick.mvm
prepare markov --format 2
prepare quick --quick
(cd quick && find . -name '*.markv') | LC_ALL=C sort | sed -E 's|^\./([^/]*)/(.*)\.markv$|\1\t\2|' | ./bench "$corpus" "${2:-30}"
