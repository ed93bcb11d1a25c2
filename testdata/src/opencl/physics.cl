// Particle simulation with structs, doubles and diagnostics.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

typedef struct Body {
    float4 position; // w is the mass
    float4 velocity;
    int flags;
    short cell[2];
} Body;

typedef struct Params {
    float dt, softening, radius;
    unsigned int numBodies;
} Params;

enum Boundary { OPEN, REFLECT, WRAP, ABSORB };

static float3 attraction(float4 self, float4 other, float softening)
{
    float3 delta = other.xyz - self.xyz;
    float invDist = rsqrt(dot(delta, delta) + softening);
    return delta * (other.w * invDist * invDist * invDist);
}

__kernel void integrate_bodies(__global const Body *in, __global Body *out, __constant Params *params, int boundary)
{
    const size_t idx = get_global_id(0);
    Body body = in[idx];
    float3 accel = 0.0f;
    for (unsigned int j = 0; j < params->numBodies; ++j)
        accel += attraction(body.position, in[j].position, params->softening);
    body.velocity.xyz += accel * params->dt;
    body.position.xyz += body.velocity.xyz * params->dt;
    if (length(body.position.xyz) > params->radius) {
        switch (boundary) {
        case REFLECT: body.velocity = -body.velocity; break;
        case WRAP: body.position.xyz = -normalize(body.position.xyz) * params->radius; break;
        case ABSORB: body.flags |= 1; break;
        }
    }
    if (isnan(body.position.x))
        printf("body %d diverged: mass = %f\n", (int)idx, body.position.w);
    out[idx] = body;
}

__kernel void heat_stencil(__global const double *u, __global double *next, long nx, long ny, double kappa)
{
    long i = get_global_id(0) + 1, j = get_global_id(1) + 1;
    if (i >= nx - 1 || j >= ny - 1)
        return;
    long c = j * nx + i;
    next[c] = u[c] + kappa * (u[c - 1] + u[c + 1] + u[c - nx] + u[c + nx] - 4.0 * u[c]);
}
