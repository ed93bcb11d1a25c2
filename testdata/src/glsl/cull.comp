#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_KHR_shader_subgroup_ballot : require
// Frustum and occlusion culling that writes compacted indirect draws.
layout(local_size_x_id = 0) in;

struct DrawCommand { uint indexCount, instanceCount, firstIndex; int vertexOffset; uint firstInstance; };
struct Object { mat4x3 transform; vec4 boundingSphere; uvec2 lods[4]; int baseVertex; };

layout(buffer_reference, std430, buffer_reference_align = 16) readonly buffer ObjectList { Object objects[]; };
layout(buffer_reference, std430, buffer_reference_align = 4) buffer DrawList { uint count; DrawCommand commands[]; };
layout(binding = 0) uniform CullData { vec4 frustumPlanes[6]; mat4 viewProj; vec2 pyramidSize; float lodBias; } cullData;
layout(binding = 1) uniform sampler2D depthPyramid;
layout(push_constant) uniform Constants { ObjectList scene; uint64_t drawAddress; uint objectCount; };

bool isVisible(vec3 center, float radius, out float depth)
{
    vec4 clipPos = cullData.viewProj * vec4(center, 1);
    depth = clipPos.w;
    for (uint i = 0; i < 6; ++i)
        if (dot(cullData.frustumPlanes[i], vec4(center, 1)) < -radius)
            return false;
    float mipLevel = floor(log2(radius / depth * cullData.pyramidSize.x));
    return depth - radius < textureLod(depthPyramid, clipPos.xy / depth * 0.5 + 0.5, mipLevel).x;
}

void main()
{
    uint objectId = gl_GlobalInvocationID.x;
    if (objectId >= objectCount)
        return;
    vec4 sphere = scene.objects[objectId].boundingSphere;
    mat4x3 transform = scene.objects[objectId].transform;
    float depth;
    bool visible = isVisible(transform * vec4(sphere.xyz, 1), sphere.w * length(transform[0]), depth);

    DrawList draws = DrawList(drawAddress);
    uvec4 ballot = subgroupBallot(visible);
    uint total = subgroupBallotBitCount(ballot), base = 0;
    if (subgroupElect())
        base = atomicAdd(draws.count, total);
    uint slot = subgroupBroadcastFirst(base) + subgroupBallotExclusiveBitCount(ballot);
    if (visible)
    {
        uvec2 lod = scene.objects[objectId].lods[clamp(findMSB(uint(depth * cullData.lodBias)), 0, 3)];
        draws.commands[slot] = DrawCommand(lod.y, 1, lod.x, scene.objects[objectId].baseVertex, objectId);
    }
}
