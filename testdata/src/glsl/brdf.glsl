const float PI = 3.14159265359;

struct Surface {
    vec3 albedo;
    vec3 normal;
    float metallic;
    float roughness;
};

float distributionGGX(float NdotH, float alpha) {
    float a2 = alpha * alpha;
    float denom = NdotH * NdotH * (a2 - 1.0) + 1.0;
    return a2 / (PI * denom * denom);
}

float visibilitySmith(float NdotV, float NdotL, float alpha) {
    return 0.5 / max(mix(2.0 * NdotL * NdotV, NdotL + NdotV, alpha), 1e-5);
}

vec3 fresnelSchlick(float cosTheta, vec3 F0) {
    return F0 + (1.0 - F0) * pow(clamp(1.0 - cosTheta, 0.0, 1.0), 5.0);
}

// Returns the reflected radiance for a light of unit intensity.
vec3 evaluateBRDF(Surface surface, vec3 V, vec3 L) {
    vec3 H = normalize(V + L);
    float NdotL = max(dot(surface.normal, L), 0.0);
    float NdotV = abs(dot(surface.normal, V));
    float alpha = surface.roughness * surface.roughness;
    vec3 F = fresnelSchlick(dot(H, V), mix(vec3(0.04), surface.albedo, surface.metallic));
    vec3 specular = F * distributionGGX(max(dot(surface.normal, H), 0.0), alpha) * visibilitySmith(NdotV, NdotL, alpha);
    vec3 diffuse = (1.0 - F) * (1.0 - surface.metallic) * surface.albedo / PI;
    return (diffuse + specular) * NdotL;
}
