#!/usr/bin/env bash
# Builds dist/markv-OS-ARCH archives: the command, the C library with its CMake project, the built-in models, examples and the manual.
# Usage: dist.sh [OS/ARCH...]
set -euo pipefail
cd "$(dirname "$0")/.."

[ $# -gt 0 ] || set -- {linux,darwin,windows}/{amd64,arm64}
dist=${DIST:-$PWD/dist}
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$dist"

for platform; do
	name=markv-${platform/\//-}
	mkdir -p "$stage/$name"/{bin,c,model}
	CGO_ENABLED=0 GOOS=${platform%/*} GOARCH=${platform#*/} go build -trimpath -ldflags=-s -o "$stage/$name/bin/" ./cmd/markv
	cp c/libmarkv.h c/libmarkv.c c/markv.h c/example.c "$stage/$name/c"
	tar -c --exclude=build examples/cmake examples/python | tar -x -C "$stage/$name"
	cp model/builtin-*.mvm "$stage/$name/model"
	cp -R CMakeLists.txt cmake README.md LICENSE docs "$stage/$name"
	case $platform in
	windows/*) (cd "$stage" && zip -qr - "$name") >"$dist/$name.zip" ;;
	*) tar -C "$stage" -czf "$dist/$name.tar.gz" "$name" ;;
	esac
	echo "$name"
done
