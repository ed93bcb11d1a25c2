#version 460
#extension GL_GOOGLE_include_directive : require
#include "path.glsl"

layout(set = 1, binding = 2) uniform sampler2D skyPanorama;
layout(location = 0) rayPayloadInEXT HitPayload path;

void main() {
    vec3 d = gl_WorldRayDirectionEXT;
    vec2 uv = vec2(atan(d.z, d.x), -asin(d.y)) * vec2(0.15915494, 0.31830989) + 0.5;
    path.radiance += path.throughput * textureLod(skyPanorama, uv, 0.0).rgb;
    path.done = true;
}
