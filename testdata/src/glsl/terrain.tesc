#version 450
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"

layout(vertices = 4) out;
layout(push_constant) uniform Terrain { float heightScale; float pixelsPerEdge; } terrain;
layout(location = 0) in vec2 inUV[];
layout(location = 0) out vec2 outUV[];

float edgeLevel(int a, int b) {
    vec3 p0 = gl_in[a].gl_Position.xyz, p1 = gl_in[b].gl_Position.xyz;
    float pixels = distance(p0, p1) * camera.projection[1][1] * camera.viewportSize.y / distance(camera.position, 0.5 * (p0 + p1));
    return clamp(exp2(ceil(log2(pixels / terrain.pixelsPerEdge))), 1.0, 64.0);
}

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    outUV[gl_InvocationID] = inUV[gl_InvocationID];
    if (gl_InvocationID != 0)
        return;
    for (int edge = 0; edge < 4; edge++)
        gl_TessLevelOuter[edge] = edgeLevel((edge + 3) % 4, edge);
    gl_TessLevelInner[0] = max(gl_TessLevelOuter[1], gl_TessLevelOuter[3]);
    gl_TessLevelInner[1] = max(gl_TessLevelOuter[0], gl_TessLevelOuter[2]);
}
