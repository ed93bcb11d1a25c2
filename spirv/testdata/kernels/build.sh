#!/bin/sh
# Rebuilds the modules of this folder. It needs clang-15, llvm-spirv-15 and SPIRV-Tools.
set -eu
cd "$(dirname "$0")"
trap 'rm -f kernel.bc' EXIT

clang-15 -target spir64-unknown-unknown -emit-llvm -c -Xclang -no-opaque-pointers -Xclang -disable-llvm-passes loop.ll -o kernel.bc
llvm-spirv-15 --spirv-ext=+all kernel.bc -o loop.spv

clang-15 -target spir64 -emit-llvm -c -g -O0 -cl-kernel-arg-info -fdebug-compilation-dir=. classes.clcpp -o kernel.bc
for set in legacy ocl-100; do
	llvm-spirv-15 --spirv-debug-info-version=$set --preserve-ocl-kernel-arg-type-metadata-through-string kernel.bc -o classes.$set.spv
done

clang-15 -target spir64 -emit-llvm -c -g -O0 -fdebug-compilation-dir=. using.clcpp -o kernel.bc
llvm-spirv-15 --spirv-debug-info-version=ocl-100 kernel.bc -o using.spv

spirv-as --target-env spv1.4 continued.spvasm -o continued.spv
