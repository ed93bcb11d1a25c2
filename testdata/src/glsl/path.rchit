#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_scalar_block_layout : require
#include "path.glsl"
#include "brdf.glsl"

struct Vertex { vec4 position; vec4 normal; };
layout(buffer_reference, scalar) readonly buffer VertexBuffer { Vertex vertices[]; };
layout(buffer_reference, scalar) readonly buffer IndexBuffer { uint indices[]; };
layout(shaderRecordEXT, std430) buffer Geometry { VertexBuffer vertexBuffer; IndexBuffer indexBuffer; vec4 albedoRoughness; };
layout(set = 1, binding = 0) uniform accelerationStructureEXT tlas;
layout(location = 0) rayPayloadInEXT HitPayload path;
layout(location = 1) rayPayloadEXT bool occluded;
layout(location = 0) callableDataEXT LightSample light;
hitAttributeEXT vec2 barycentrics;

vec3 cornerNormal(int corner) {
    return vertexBuffer.vertices[indexBuffer.indices[3 * gl_PrimitiveID + corner]].normal.xyz;
}

void main() {
    vec3 N = cornerNormal(0) * (1.0 - barycentrics.x - barycentrics.y) + cornerNormal(1) * barycentrics.x + cornerNormal(2) * barycentrics.y;
    N = normalize((N * gl_WorldToObjectEXT).xyz);
    N = faceforward(N, gl_WorldRayDirectionEXT, N);
    path.origin = gl_WorldRayOriginEXT + gl_WorldRayDirectionEXT * gl_HitTEXT;

    light.position = path.origin;
    executeCallableEXT(0, 0);
    occluded = true;
    traceRayEXT(tlas, gl_RayFlagsTerminateOnFirstHitEXT | gl_RayFlagsSkipClosestHitShaderEXT, 0xFF, 0, 0, 1,
                path.origin, 0.001, light.direction, light.distance, 1);
    if (!occluded) {
        Surface surface = Surface(albedoRoughness.rgb, N, 0.0, albedoRoughness.a);
        path.radiance += path.throughput * light.emission * evaluateBRDF(surface, -gl_WorldRayDirectionEXT, light.direction);
    }
    float z = 2.0 * random(path.seed) - 1.0, phi = 2.0 * PI * random(path.seed);
    path.direction = normalize(N + vec3(sqrt(1.0 - z * z) * vec2(cos(phi), sin(phi)), z));
    path.throughput *= albedoRoughness.rgb;
}
