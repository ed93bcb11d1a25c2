layout(set = 0, binding = 0, std140) uniform CameraData {
    mat4 view;
    mat4 projection;
    mat4 viewProjection;
    mat4 inverseViewProjection;
    vec3 position;
    float time;
    vec2 viewportSize;
    float nearPlane;
    float farPlane;
} camera;
