// Reductions, scans and sorting in local memory.

kernel void reduceSum(global const float4 *input, global float *partialSums, local float *scratch, ulong count)
{
    uint lid = get_local_id(0);
    float4 total = 0.0f;
    for (ulong i = get_global_id(0); i < count; i += get_global_size(0))
        total += input[i];
    scratch[lid] = total.x + total.y + total.z + total.w;
    for (uint stride = get_local_size(0) / 2; stride > 0; stride >>= 1) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (lid < stride)
            scratch[lid] += scratch[lid + stride];
    }
    if (lid == 0)
        partialSums[get_group_id(0)] = scratch[0];
}

kernel void prefixScan(global const int *src, global int *dst, global int *blockTotals)
{
    size_t gid = get_global_id(0);
    int value = src[gid];
    dst[gid] = work_group_scan_exclusive_add(value);
    int total = work_group_reduce_add(value);
    if (get_local_id(0) == 0)
        blockTotals[get_group_id(0)] = total;
}

kernel void bitonicStep(global uint2 *pairs, uint stage, uint pass)
{
    uint tid = get_global_id(0);
    uint gap = 1u << (stage - pass);
    uint left = tid % gap + tid / gap * 2 * gap;
    uint2 a = pairs[left], b = pairs[left + gap];
    bool ascending = ((tid >> stage) & 1) == 0;
    if ((a.x > b.x) == ascending) {
        pairs[left] = b;
        pairs[left + gap] = a;
    }
}
