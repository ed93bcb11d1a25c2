#version 450

#ifndef STRENGTH
#define STRENGTH 1.0
#endif

layout(binding = 0) uniform sampler2D scene;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main() {
    colour = texture(scene, uv) * (1.0 - STRENGTH * smoothstep(0.4, 0.8, distance(uv, vec2(0.5))));
}
