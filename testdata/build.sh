#!/usr/bin/env bash
# Rebuilds shaders/ from src/. The same tools give the same bytes in any folder.
set -euo pipefail
export LC_ALL=C

cd "$(dirname "$0")/src"
# shellcheck source=compilers.sh
source ../compilers.sh
require glslang spirv-{as,dis,opt} clang-22 clang-15 llvm-spirv-15

# Build aside, so that a failure leaves shaders/ as it was.
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT
mkdir "$out"/{glsl,hlsl,release,debug,variants,opencl,hip}

for source in $(glsl_sources); do
	compile_glsl "$source" "$out/$source.spv"
done
for source in hlsl/*.hlsl; do
	compile_hlsl "$source" "$out/${source%.hlsl}.spv"
done

for name in skinning.vert gbuffer.frag clouds.frag cull.comp; do
	spirv-opt -O --strip-debug --canonicalize-ids "$out/glsl/$name.spv" -o "$out/release/$name.spv"
done

for name in skinning.vert tonemap.frag particles.comp; do
	compile_glsl "glsl/$name" "$out/debug/$name.g.spv" -g
	compile_glsl_debug "glsl/$name" "$out/debug/$name.gVS.spv"
done
compile_backend opencl/blas.cl "$out/debug/blas.backend.spv" -O2 -g
compile_translator opencl/atomics.cl "$out/debug/atomics.translator.spv" -O0 -g

# variant NAME SWITCH... builds material.frag with those switches defined.
variant() {
	local switches=("${@:2}")
	compile_glsl glsl/material.frag "$out/variants/material.$1.frag.spv" "${switches[@]/#/-D}"
}
variant bumped NORMAL_MAP
variant cutout ALPHA_TEST
variant glowing EMISSIVE FOG
variant foliage NORMAL_MAP ALPHA_TEST SHADOWS
variant indoor NORMAL_MAP IBL EMISSIVE
variant outdoor NORMAL_MAP SHADOWS IBL FOG
variant paint SHADOWS IBL CLEARCOAT
variant full NORMAL_MAP ALPHA_TEST SHADOWS IBL EMISSIVE CLEARCOAT FOG

for source in opencl/*.cl; do
	compile_backend "$source" "$out/${source%.cl}.backend.spv" -O2
	compile_translator "$source" "$out/${source%.cl}.translator.spv" -O2
done
compile_backend opencl/reduce.cl "$out/opencl/reduce.backend-O0-32.spv" -O0 --target=spirv32
compile_translator opencl/reduce.cl "$out/opencl/reduce.translator-O0-32.spv" -O0 --target=spir

compile_hip hip/layer_norm.hip "$out/hip/layer_norm.spv" -O2

rm -rf ../shaders
mkdir ../shaders
cp -R "$out"/. ../shaders
