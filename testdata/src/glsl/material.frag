#version 450
#extension GL_GOOGLE_include_directive : require
// Forward shading. Switches: NORMAL_MAP, ALPHA_TEST, SHADOWS, IBL, EMISSIVE, CLEARCOAT, FOG.
#include "scene.glsl"
#include "brdf.glsl"

layout(constant_id = 0) const int CASCADE_COUNT = 4;
layout(constant_id = 1) const uint MAX_LIGHTS = 64;

struct Light {
    vec3 position;
    float range;
    vec3 color;
    float intensity;
    vec3 direction;
    int type;
    vec2 coneAngles;
};

layout(set = 0, binding = 1, std430) readonly buffer LightBuffer {
    uint lightCount;
    Light lights[];
};

layout(set = 1, binding = 0) uniform MaterialParams {
    vec4 baseColorFactor;
    vec3 emissiveFactor;
    float alphaCutoff;
    float metallicFactor;
    float roughnessFactor;
    float normalScale;
    float clearcoatFactor;
} material;
layout(set = 1, binding = 1) uniform sampler2D baseColorTexture;
layout(set = 1, binding = 2) uniform sampler2D metallicRoughnessTexture;

layout(location = 0) in vec3 inWorldPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inTexCoord;
layout(location = 0) out vec4 outColor;

#ifdef NORMAL_MAP
layout(location = 3) in vec4 inTangent;
layout(set = 1, binding = 3) uniform sampler2D normalTexture;

vec3 perturbNormal(vec3 N) {
    vec3 T = normalize(inTangent.xyz - N * dot(N, inTangent.xyz));
    vec2 xy = (texture(normalTexture, inTexCoord).rg * 2.0 - 1.0) * material.normalScale;
    return normalize(mat3(T, cross(N, T) * inTangent.w, N) * vec3(xy, sqrt(max(1.0 - dot(xy, xy), 0.0))));
}
#endif

#ifdef SHADOWS
layout(set = 0, binding = 2) uniform sampler2DArrayShadow shadowMap;
layout(set = 0, binding = 3) uniform ShadowData {
    mat4 cascadeMatrices[4];
    vec4 cascadeSplits;
    float depthBias;
} shadow;

float sampleShadow(vec3 worldPosition) {
    float viewDepth = -(camera.view * vec4(worldPosition, 1.0)).z;
    int cascade = 0;
    while (cascade < CASCADE_COUNT - 1 && viewDepth > shadow.cascadeSplits[cascade])
        cascade++;
    vec4 shadowCoord = shadow.cascadeMatrices[cascade] * vec4(worldPosition, 1.0);
    shadowCoord.xyz /= shadowCoord.w;
    vec2 texelSize = 1.0 / vec2(textureSize(shadowMap, 0).xy);
    float visibility = 0.0;
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x)
            visibility += texture(shadowMap, vec4(shadowCoord.xy + vec2(x, y) * texelSize, cascade, shadowCoord.z - shadow.depthBias));
    return visibility / 9.0;
}
#endif

#ifdef IBL
layout(set = 0, binding = 4) uniform samplerCube irradianceMap;
layout(set = 0, binding = 5) uniform samplerCube environmentMap;
layout(set = 0, binding = 6) uniform sampler2D brdfLut;

vec3 ambientLight(Surface surface, vec3 V) {
    float lod = surface.roughness * float(textureQueryLevels(environmentMap) - 1);
    vec2 scaleBias = texture(brdfLut, vec2(max(dot(surface.normal, V), 0.0), surface.roughness)).xy;
    vec3 F0 = mix(vec3(0.04), surface.albedo, surface.metallic);
    return textureLod(environmentMap, reflect(-V, surface.normal), lod).rgb * (F0 * scaleBias.x + scaleBias.y)
         + texture(irradianceMap, surface.normal).rgb * surface.albedo * (1.0 - surface.metallic);
}
#endif

#ifdef EMISSIVE
layout(set = 1, binding = 4) uniform sampler2D emissiveTexture;
#endif

#ifdef FOG
layout(push_constant) uniform FogSettings {
    vec3 color;
    float density;
} fog;
#endif

void main() {
    vec4 baseColor = texture(baseColorTexture, inTexCoord) * material.baseColorFactor;
#ifdef ALPHA_TEST
    if (baseColor.a < material.alphaCutoff)
        discard;
#endif
    vec3 N = normalize(gl_FrontFacing ? inNormal : -inNormal);
    vec3 V = normalize(camera.position - inWorldPosition);
    vec2 packedParams = texture(metallicRoughnessTexture, inTexCoord).bg;
    Surface surface = Surface(baseColor.rgb, N, packedParams.x * material.metallicFactor,
                              clamp(packedParams.y * material.roughnessFactor, 0.045, 1.0));
#ifdef NORMAL_MAP
    surface.normal = perturbNormal(N);
#endif

    vec3 color = vec3(0.0);
    for (uint i = 0u; i < min(lightCount, MAX_LIGHTS); i++) {
        Light light = lights[i];
        vec3 toLight = light.position - inWorldPosition;
        vec3 L = normalize(toLight);
        float attenuation = smoothstep(light.range, 0.75 * light.range, length(toLight)) / (dot(toLight, toLight) + 0.01);
        switch (light.type) {
        case 0: // directional
            L = -light.direction;
            attenuation = 1.0;
#ifdef SHADOWS
            attenuation = sampleShadow(inWorldPosition);
#endif
            break;
        case 2: // spot
            attenuation *= smoothstep(light.coneAngles.y, light.coneAngles.x, dot(-L, light.direction));
            break;
        }
        vec3 reflected = evaluateBRDF(surface, V, L);
#ifdef CLEARCOAT
        reflected += material.clearcoatFactor * evaluateBRDF(Surface(vec3(0.0), N, 0.0, 0.1), V, L);
#endif
        color += reflected * light.color * light.intensity * attenuation;
    }
#ifdef IBL
    color += ambientLight(surface, V);
#endif
#ifdef EMISSIVE
    color += texture(emissiveTexture, inTexCoord).rgb * material.emissiveFactor;
#endif
#ifdef FOG
    color = mix(fog.color, color, exp2(-fog.density * distance(camera.position, inWorldPosition)));
#endif
    outColor = vec4(color, baseColor.a);
}
