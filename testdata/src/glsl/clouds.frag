#version 450
// Ray-marched clouds over a gradient sky.
layout(binding = 0) uniform SkyUniforms {
    vec3 SunDirection;
    float Coverage;
    vec3 SunColor;
    float Time;
    vec2 Wind;
    int StepCount;
} Sky;
layout(location = 0) in vec3 ViewRay;
layout(location = 0) out vec4 FragColor;

float Hash(vec3 p) { return fract(sin(dot(p, vec3(127.1, 311.7, 74.7))) * 43758.5453); }

float ValueNoise(vec3 p) {
    vec3 cell = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    vec4 lower = vec4(Hash(cell), Hash(cell + vec3(1, 0, 0)), Hash(cell + vec3(0, 1, 0)), Hash(cell + vec3(1, 1, 0)));
    vec4 upper = vec4(Hash(cell + vec3(0, 0, 1)), Hash(cell + vec3(1, 0, 1)), Hash(cell + vec3(0, 1, 1)), Hash(cell + 1.0));
    vec4 z = mix(lower, upper, f.z);
    vec2 y = mix(z.xy, z.zw, f.y);
    return mix(y.x, y.y, f.x);
}

float Density(vec3 p) {
    p.xz += Sky.Wind * mod(Sky.Time, 3600.0);
    float sum = 0.0;
    for (float amplitude = 0.5; amplitude > 0.03; amplitude *= 0.5) {
        sum += amplitude * ValueNoise(p);
        p *= 2.02;
    }
    return max(sum + Sky.Coverage - 1.0, 0.0);
}

float PhaseHG(float cosAngle, float g) {
    return (1.0 - g * g) / (12.566371 * pow(1.0 + g * g - 2.0 * g * cosAngle, 1.5));
}

void main() {
    vec3 dir = normalize(ViewRay), scattering = vec3(0.0);
    float transmittance = 1.0, stepSize = 1.0 / float(Sky.StepCount);
    float phase = PhaseHG(dot(dir, Sky.SunDirection), 0.6);
    for (int i = 0; i < Sky.StepCount && dir.y > 0.0; i++) {
        vec3 p = dir * (2.0 + float(i) * stepSize) / dir.y;
        float density = Density(p);
        if (density <= 0.0) continue;
        float absorbed = 1.0 - exp(-8.0 * density * stepSize);
        scattering += transmittance * absorbed * phase * Sky.SunColor * exp(-Density(p + 0.2 * Sky.SunDirection));
        transmittance *= 1.0 - absorbed;
        if (transmittance < 0.01) break;
    }
    FragColor = vec4(mix(vec3(0.2, 0.4, 0.8), vec3(0.7, 0.8, 0.9), acos(abs(dir.y)) / 1.5707963) * transmittance + scattering, 1.0);
}
