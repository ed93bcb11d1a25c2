#!/usr/bin/env bash
# Builds dist/markv-OS-ARCH archives: the command, the C decoder, the built-in models, the CMake file and the manual.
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
	mkdir -p "$stage/$name"/{bin,c,cmake,model}
	CGO_ENABLED=0 GOOS=${platform%/*} GOARCH=${platform#*/} go build -trimpath -ldflags=-s -o "$stage/$name/bin/" ./cmd/markv
	cp c/markv.h c/example.c "$stage/$name/c"
	cp cmake/markv.cmake "$stage/$name/cmake"
	cp model/builtin-*.mvm "$stage/$name/model"
	cp -R README.md LICENSE docs "$stage/$name"
	case $platform in
	windows/*) (cd "$stage" && zip -qr - "$name") >"$dist/$name.zip" ;;
	*) tar -C "$stage" -czf "$dist/$name.tar.gz" "$name" ;;
	esac
	echo "$name"
done
