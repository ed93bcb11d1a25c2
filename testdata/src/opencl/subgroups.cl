// Sub-group kernels for Intel GPUs.
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#define SIMD 8

// Clang declares cl_intel_subgroups only in its full header, which is slow to parse.
uint __attribute__((overloadable, convergent)) intel_sub_group_block_read(const __global uint *);
void __attribute__((overloadable, convergent)) intel_sub_group_block_write(__global uint *, uint);
float __attribute__((overloadable, convergent)) intel_sub_group_shuffle(float, uint);
float __attribute__((overloadable, convergent)) intel_sub_group_shuffle_xor(float, uint);

__attribute__((intel_reqd_sub_group_size(SIMD)))
__kernel void fully_connected(const __global uint *input, const __global uint *weights, __global uint *output, uint channels)
{
    const __global uint *row = weights + get_group_id(0) * channels * SIMD;
    float sum = 0.0f;
    for (uint c = 0; c < channels; c += SIMD) {
        float block = as_float(intel_sub_group_block_read(input + c));
        #pragma unroll
        for (uint lane = 0; lane < SIMD; lane++)
            sum = mad(intel_sub_group_shuffle(block, lane), as_float(intel_sub_group_block_read(row + (c + lane) * SIMD)), sum);
    }
    intel_sub_group_block_write(output + get_group_id(0) * SIMD, as_uint(max(sum, 0.0f)));
}

__attribute__((intel_reqd_sub_group_size(16)))
__kernel void softmax(__global float *logits)
{
    size_t index = (get_group_id(0) * get_num_sub_groups() + get_sub_group_id()) * get_sub_group_size() + get_sub_group_local_id();
    float e = native_exp(logits[index] - sub_group_reduce_max(logits[index]));
    float total = e;
    for (uint mask = 8; mask != 0; mask /= 2)
        total += intel_sub_group_shuffle_xor(total, mask);
    logits[index] = e / sub_group_broadcast(total, 0);
}
