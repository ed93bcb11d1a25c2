// One direction of a separable blur, cached in group-shared memory.
#define GROUP_SIZE 64
#define RADIUS 4

struct BlurConstants { int2 axis; float threshold; };
[[vk::push_constant]] ConstantBuffer<BlurConstants> constants;
[[vk::binding(0)]] Texture2D<float4> inputTexture;
[[vk::binding(1)]] RWTexture2D<float4> outputTexture;

static const float weights[RADIUS + 1] = { 0.2734375, 0.21875, 0.109375, 0.03125, 0.00390625 };
groupshared uint2 cache[GROUP_SIZE + 2 * RADIUS];

float3 LoadCached(uint i) { return f16tof32(uint3(cache[i].x, cache[i].x >> 16, cache[i].y)); }

[numthreads(GROUP_SIZE, 1, 1)]
void main(uint3 groupID : SV_GroupID, uint groupIndex : SV_GroupIndex)
{
    uint width, height;
    inputTexture.GetDimensions(width, height);
    int2 origin = constants.axis * groupID.x * GROUP_SIZE + constants.axis.yx * groupID.y;
    for (int i = groupIndex; i < GROUP_SIZE + 2 * RADIUS; i += GROUP_SIZE)
    {
        int2 source = clamp(origin + constants.axis * (i - RADIUS), 0, int2(width, height) - 1);
        uint3 bits = f32tof16(max(inputTexture[source].rgb - constants.threshold, 0));
        cache[i] = uint2(bits.x | bits.y << 16, bits.z);
    }
    GroupMemoryBarrierWithGroupSync();
    float3 sum = 0;
    [unroll] for (int tap = -RADIUS; tap <= RADIUS; tap++)
        sum += weights[abs(tap)] * LoadCached(groupIndex + RADIUS + tap);
    outputTexture[origin + constants.axis * groupIndex] = float4(sum, 1);
}
