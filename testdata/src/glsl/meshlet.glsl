#extension GL_EXT_mesh_shader : require
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
#include "scene.glsl"

struct Meshlet {
    vec4 bounds;
    vec4 normalCone;
    uint vertexOffset, triangleOffset;
    uint8_t vertexCount, triangleCount;
};
struct TaskPayload { uint meshletIndices[32]; };

layout(set = 1, binding = 0) readonly buffer Meshlets { Meshlet meshlets[]; };
taskPayloadSharedEXT TaskPayload payload;
