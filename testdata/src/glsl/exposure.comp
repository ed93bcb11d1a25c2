#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_atomic_int64 : require
// Luminance statistics for automatic exposure.
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0, r11f_g11f_b10f) readonly uniform image2D sceneColor;
layout(binding = 1) buffer Statistics { uint64_t brightestPixel; uint histogram[256]; double tileMeans[]; } stats;
layout(binding = 2) writeonly buffer Contrast { uint16_t localContrast[]; };

shared uint sharedBins[256];
shared float sharedSums[64];

void main()
{
    const uint threadIndex = gl_LocalInvocationIndex;
    const uint tileIndex = gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
    sharedBins[threadIndex] = 0;
    barrier();

    float luma = dot(imageLoad(sceneColor, ivec2(gl_GlobalInvocationID.xy)).rgb, vec3(0.299, 0.587, 0.114));
    uint bin = uint(round(clamp((log2(luma + 1e-6) + 10.0) / 22.0, 0.0, 1.0) * 255.0));
    if (!subgroupAllEqual(bin))
        atomicAdd(sharedBins[bin], 1);
    else if (gl_SubgroupInvocationID == 0)
        atomicAdd(sharedBins[bin], gl_SubgroupSize);
    localContrast[tileIndex * 256 + threadIndex] = uint16_t(abs(int(bin) - int(subgroupShuffleXor(bin, 1))));

    float sum = subgroupAdd(luma), peak = subgroupMax(luma);
    if (subgroupElect())
    {
        sharedSums[gl_SubgroupID] = sum;
        atomicMax(stats.brightestPixel, uint64_t(floatBitsToUint(peak)) << 32 | tileIndex);
    }
    memoryBarrierShared();
    barrier();

    atomicAdd(stats.histogram[threadIndex], sharedBins[threadIndex]);
    if (threadIndex == 0)
    {
        double total = 0.0lf;
        for (uint i = 0; i < gl_NumSubgroups; i++)
            total += sharedSums[i];
        stats.tileMeans[tileIndex] = total / 256.0lf;
    }
}
