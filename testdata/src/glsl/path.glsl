#extension GL_EXT_ray_tracing : require

struct HitPayload {
    vec3 radiance;
    vec3 throughput;
    vec3 origin;
    vec3 direction;
    uint seed;
    bool done;
};
struct LightSample { vec3 position; vec3 direction; vec3 emission; float distance; };

float random(inout uint seed) {
    seed = seed * 747796405u + 2891336453u;
    return float((seed ^ (seed >> 16)) & 0xFFFFFFu) / 16777216.0;
}
