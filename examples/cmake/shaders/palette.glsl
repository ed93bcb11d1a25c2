const vec3 zenith = vec3(0.18, 0.36, 0.78);
const vec3 horizon = vec3(0.85, 0.90, 0.95);
