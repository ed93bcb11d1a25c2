#version 450
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"

layout(quads, fractional_even_spacing, ccw) in;
layout(push_constant) uniform Terrain { float heightScale; float pixelsPerEdge; } terrain;
layout(set = 1, binding = 0) uniform sampler2D heightMap;
layout(location = 0) in vec2 inUV[];
layout(location = 0) out TerrainVertex { vec3 worldPos; vec3 normal; vec2 uv; } vertex;

void main() {
    vec2 t = gl_TessCoord.xy;
    vertex.uv = mix(mix(inUV[0], inUV[1], t.x), mix(inUV[3], inUV[2], t.x), t.y);
    vec4 pos = mix(mix(gl_in[0].gl_Position, gl_in[1].gl_Position, t.x), mix(gl_in[3].gl_Position, gl_in[2].gl_Position, t.x), t.y);
    vec4 heights = textureGather(heightMap, vertex.uv) * terrain.heightScale;
    pos.y += textureLod(heightMap, vertex.uv, 0.0).r * terrain.heightScale;
    vertex.normal = normalize(vec3(heights.w - heights.z, 1.0, heights.w - heights.x));
    vertex.worldPos = pos.xyz;
    gl_Position = camera.viewProjection * pos;
}
