#!/usr/bin/env bash
# Builds the training sets that a corpus of published modules is short of:
# optimised, stripped, canonicalised and debug modules, and LLVM's kernels.
#
# Usage: derive.sh CORPUS_TRAIN OUT
#
# Writes OUT/SET/PROJECT/NAME.spv. Training weighs each SET like one project of
# the corpus. PROJECT is where a module came from, so that cross-validation can
# hold out a project with all that derives from it.
set -euo pipefail
shopt -s nullglob
export LC_ALL=C

readonly modules_per_project=25 # in each family of producers
readonly max_module_bytes=200000
readonly libclc=${LIBCLC:-/usr/lib/clc/spirv-mesa3d-.spv}

die() {
	echo "$0: $1" >&2
	exit "${2:-1}"
}

# produce SET PROJECT NAME COMMAND SOURCE [FLAG...] runs COMMAND SOURCE OUT FLAG...
# A module that the tool rejects is reported and left out.
produce() {
	local file=$out/$1/$2/$3.spv
	mkdir -p "${file%/*}"
	if ! "$4" "$5" "$file" "${@:6}" >/dev/null 2>&1; then
		rm -f "$file"
		echo "skipped $1/$2/$3" >&2
	fi
}

optimise() {
	spirv-opt "${@:3}" -o "$2" "$1"
}

# family MODULE prints the family of its producer, from the tool id in the
# header's generator word, or nothing for any other producer.
family() {
	case $(($(od -An -j10 -N2 -tu2 "$1"))) in
	8 | 13) echo glslang ;; # and shaderc
	14) echo dxc ;;
	15 | 27) echo rust ;; # rspirv and rust-gpu
	40) echo slang ;;
	esac
}

# largest_first FOLDER lists the modules under it that are not too large.
largest_first() {
	find "$1" -type f -name '*.spv' -size "-${max_module_bytes}c" -printf '%s\t%P\n' |
		sort -k1,1nr -k2 | cut -f2-
}

derive_project() {
	local project=$1 path kind name optimised
	local -A taken=()
	while IFS= read -r path; do
		kind=$(family "$corpus/$project/$path")
		[[ $kind ]] && ((++taken[$kind] <= modules_per_project)) || continue
		name=${path%.spv}
		name=${name//\//_}
		produce "opt-$kind" "$project" "$name" optimise "$corpus/$project/$path" -O
		optimised=$out/opt-$kind/$project/$name.spv
		[[ -f $optimised ]] || continue
		produce opt-stripped "$project" "$name" optimise "$optimised" --strip-debug
		produce opt-canonical "$project" "$name" optimise "$optimised" --strip-debug --canonicalize-ids
	done < <(largest_first "$corpus/$project")
}

# own SET VARIANT COMMAND SOURCE [FLAG...] compiles one of our sources.
own() {
	produce "$1" markv "${4##*/}.$2" "${@:3}"
}

derive_source() {
	local source=$1
	local switches=(-D{NORMAL_MAP,ALPHA_TEST,SHADOWS,IBL,EMISSIVE,CLEARCOAT,FOG}) # of material.frag
	case $source in
	glsl/*)
		own glslang plain compile_glsl "$source" "${switches[@]}"
		own glslang glslc compile_glslc "$source"
		produce glslang-opt markv "${source##*/}" optimise "$out/glslang/markv/${source##*/}.plain.spv" -O
		own glslang-debug g compile_glsl "$source" -g
		own glslang-debug gVS compile_glsl_debug "$source"
		;;
	hlsl/*)
		own glslang-hlsl legal compile_hlsl "$source"
		;;
	opencl/*)
		# Clang keeps the names of values or drops them, depending on how it was built.
		own llvm-backend O0 compile_backend "$source" -O0 -fno-discard-value-names
		own llvm-backend O2 compile_backend "$source" -O2
		own llvm-backend O2-32 compile_backend "$source" -O2 --target=spirv32 -cl-kernel-arg-info
		own llvm-translator O0 compile_translator "$source" -O0 -fno-discard-value-names
		own llvm-translator O2 compile_translator "$source" -O2
		own llvm-translator O2-named compile_translator "$source" -O2 -fno-discard-value-names
		own llvm-translator O2-32 compile_translator "$source" -O2 --target=spir
		own llvm-debug backend-O2 compile_backend "$source" -O2 -g
		own llvm-debug translator-O0 compile_translator "$source" -O0 -g
		own llvm-debug translator-O2 compile_translator "$source" -O2 -g
		;;
	hip/*)
		own hip O0 compile_hip "$source" -O0
		own hip O2 compile_hip "$source" -O2
		;;
	esac
}

# spawn COMMAND... runs it in the background once a core is free.
running=0
spawn() {
	if ((running == cores)); then
		wait -n
	else
		((++running))
	fi
	"$@" &
}

(($# == 2)) || die "usage: derive.sh CORPUS_TRAIN OUT" 2
[[ -d $1 ]] || die "$1 is not a folder"
[[ ! -e $2 || -z $(ls -A "$2") ]] || die "$2 is not empty; remove it first"
[[ -f $libclc ]] || die "$libclc is missing; install libclc-15 or set LIBCLC"

testdata=$(realpath "$(dirname "$0")/../testdata")
# shellcheck source=../testdata/compilers.sh
source "$testdata/compilers.sh"
require glslang glslc spirv-{as,dis,opt} clang-22 clang-15 llvm-spirv-15

# Only the 32-bit library, which leaves the 64-bit one to measure with.
mkdir -p "$2/libclc/libclc"
cp "$libclc" "$2/libclc/libclc/"

corpus=$(realpath "$1")
out=$(realpath "$2")
cores=$(nproc)
cd "$testdata/src"

for folder in "$corpus"/*/; do
	spawn derive_project "$(basename "$folder")"
done
for source in $(glsl_sources) hlsl/*.hlsl opencl/*.cl hip/*.hip; do
	spawn derive_source "$source"
done
while ((running-- > 0)); do
	wait -n
done

find "$out" -type d -empty -delete
