#version 450
#extension GL_EXT_debug_printf : enable
layout(local_size_x = 64) in;

struct particle_t {
    vec3 pos;
    float age;
    vec3 vel;
    float lifetime;
    uint packed_size;
    uint packed_color;
};
layout(std430, binding = 0) buffer particle_buffer { particle_t particles[]; };
layout(std430, binding = 1) coherent buffer counters { int spawn_budget; uint alive_count; uint alive_list[]; };
layout(std140, binding = 2) uniform emitter_params {
    vec4 origin, gravity, start_color, end_color;
    float delta_time, drag, speed;
    uint seed;
} emitter;

float next_random(inout uint state) {
    state = state * 1664525u + 1013904223u;
    return uintBitsToFloat(0x3f800000u | ((state ^ (state << 11)) >> 9)) - 1.0;
}

void main() {
    uint id = gl_GlobalInvocationID.x, rng = id ^ bitfieldReverse(emitter.seed);
    if (id >= particles.length()) return;
    particle_t p = particles[id];
    if (p.age >= p.lifetime) {
        if (atomicAdd(spawn_budget, -1) <= 0) return;
        do {
            p.vel = vec3(next_random(rng), next_random(rng), next_random(rng)) * 2.0 - 1.0;
        } while (dot(p.vel, p.vel) > 1.0);
        p.vel *= emitter.speed;
        p.pos = emitter.origin.xyz;
        p.age = 0.0;
        p.lifetime = 1.0 + 3.0 * next_random(rng);
    }
    p.vel += (emitter.gravity.xyz - emitter.drag * p.vel) * emitter.delta_time;
    p.pos += p.vel * emitter.delta_time;
    if (p.pos.y < 0.0 && p.vel.y < 0.0) p.vel = 0.6 * reflect(p.vel, vec3(0, 1, 0));
    if (any(isinf(p.pos))) debugPrintfEXT("particle %u escaped with velocity %v3f", id, p.vel);
    p.age += emitter.delta_time;
    p.packed_size = packHalf2x16(vec2(0.1, 0.2) * inversesqrt(1.0 + p.age));
    p.packed_color = packUnorm4x8(mix(emitter.start_color, emitter.end_color, p.age / p.lifetime));
    particles[id] = p;
    alive_list[atomicAdd(alive_count, 1u)] = id;
}
