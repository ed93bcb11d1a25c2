# shellcheck shell=bash
# How to compile the sources in src/, for build.sh and ../model/derive.sh.
#
# Each compile_* function takes SOURCE OUT [FLAG...]. Call it from src/ with a
# relative SOURCE: compilers copy that path into debug information.

# require TOOL... stops the script unless every tool is on PATH.
require() {
	local tool
	for tool; do
		command -v "$tool" >/dev/null || {
			echo "$0: $tool is not on PATH" >&2
			exit 1
		}
	done
}

# target_env SOURCE prints a Vulkan version that can run it. The mix gives
# modules of SPIR-V 1.0, 1.3, 1.5 and 1.6.
target_env() {
	case $1 in
	*.task | *.mesh) echo vulkan1.3 ;;
	*.rgen | *.rint | *.rahit | *.rchit | *.rmiss | *.rcall | */rt_*) echo vulkan1.2 ;;
	*.comp | *.comp.hlsl | *.frag) echo vulkan1.1 ;;
	*) echo vulkan1.0 ;;
	esac
}

compile_glsl() {
	glslang --quiet -V --target-env "$(target_env "$1")" "${@:3}" -o "$2" "$1"
}

# -gVS records the working directory and the command line, and glslang has no
# flag to remap them. This edits the two strings, and keeps the ids and header.
compile_glsl_debug() {
	local raw=$2.raw
	compile_glsl "$1" "$raw" -gVS "${@:3}" && {
		head -c 20 "$raw"
		spirv-dis --raw-id "$raw" |
			sed -e 's|= OpString "/[^/*].*"$|= OpString "."|' -e '/= OpString "--quiet/s| -o .*\.raw | |' |
			spirv-as --preserve-numeric-ids -o - - | tail -c +21
	} >"$2" && rm "$raw"
}

# glslang legalises HLSL with spirv-opt's passes, as Vulkan requires.
compile_hlsl() {
	compile_glsl "$@" -D -e main
}

compile_glslc() {
	glslc --target-env="$(target_env "$1")" "${@:3}" -o "$2" "$1"
}

# LLVM's own SPIR-V backend. A --target flag overrides spirv64.
compile_backend() {
	clang-22 -c --target=spirv64 -cl-std=CL2.0 -ffile-compilation-dir=. \
		-mllvm --spirv-ext=+SPV_INTEL_subgroups,+SPV_EXT_relaxed_printf_string_address_space \
		"${@:3}" -o "$2" "$1"
}

# The Khronos translator. A --target flag overrides spir64.
compile_translator() {
	local extensions=+SPV_INTEL_subgroups,+SPV_INTEL_unstructured_loop_controls,+SPV_INTEL_optnone
	extensions+=,+SPV_KHR_no_integer_wrap_decoration
	clang-15 -c --target=spir64 -cl-std=CL2.0 -ffile-compilation-dir=. -emit-llvm \
		-fdebug-prefix-map="$(clang-15 -print-resource-dir)"=clang -cl-kernel-arg-info "${@:3}" -o - "$1" |
		llvm-spirv-15 --spirv-ext="$extensions" --preserve-ocl-kernel-arg-type-metadata-through-string -o "$2"
}

# HIP stores the compiler's command line in the module, one word per byte. The
# driver would add its install and working directories to that line, so this
# runs the front end directly and writes to standard output.
compile_hip() {
	clang-22 -cc1 -triple spirv64-amd-amdhsa -aux-triple x86_64-unknown-linux-gnu \
		-emit-obj -fcuda-is-device -fembed-bitcode=marker -fvisibility=hidden \
		-fapply-global-visibility-to-externs -fdebug-compilation-dir=. -std=c++17 \
		-disable-llvm-passes -discard-value-names -mrelocation-model pic -pic-level 2 \
		"${@:3}" -o - -x hip "$1" >"$2"
}

# The stages of the GLSL sources; *.glsl files are only included.
glsl_sources() {
	printf '%s\n' glsl/*.{vert,tesc,tese,geom,frag,comp,task,mesh,rgen,rint,rahit,rchit,rmiss,rcall}
}
