// Assigns decals to the cells of a world-space grid.
struct Decal { float3 m_boundsMin; uint m_layerMask; float3 m_boundsMax; uint m_atlasSlot; };

cbuffer GridCB : register(b0) { float3 gGridOrigin; float gCellSize; uint3 gGridDims; uint gNumDecals; };
StructuredBuffer<Decal> gDecals : register(t1);
RWStructuredBuffer<uint> gCellHeads : register(u2);
RWStructuredBuffer<uint2> gNodes : register(u3);
RWByteAddressBuffer gCounter : register(u4);

[numthreads(4, 4, 4)]
void main(uint3 DTid : SV_DispatchThreadID)
{
    float3 cellMin = gGridOrigin + DTid * gCellSize;
    uint cellIndex = (DTid.z * gGridDims.y + DTid.y) * gGridDims.x + DTid.x;
    for (uint d = 0; d < gNumDecals; ++d)
    {
        Decal decal = gDecals[d];
        if (countbits(decal.m_layerMask) == 0 || any(decal.m_boundsMax < cellMin) || any(decal.m_boundsMin > cellMin + gCellSize))
            continue;
        uint hits = WaveActiveCountBits(true), first = 0, previous;
        if (WaveIsFirstLane())
            gCounter.InterlockedAdd(0, hits, first);
        uint node = WaveReadLaneFirst(first) + WavePrefixCountBits(true);
        InterlockedExchange(gCellHeads[cellIndex], node, previous);
        gNodes[node] = uint2(d, previous);
    }
}
