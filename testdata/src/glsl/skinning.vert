#version 460
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"

layout(constant_id = 0) const bool HAS_SKIN = true;

struct Instance {
    mat4 modelMatrix;
    uint jointOffset;
    uint materialIndex;
};
layout(set = 2, binding = 0) readonly buffer InstanceBuffer { Instance instances[]; };
layout(set = 2, binding = 1) readonly buffer JointBuffer { mat4 jointMatrices[]; };

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aTexCoord;
layout(location = 3) in vec4 aTangent;
layout(location = 4) in uvec4 aJoints;
layout(location = 5) in vec4 aWeights;

layout(location = 0) out vec3 vWorldPosition;
layout(location = 1) out vec3 vNormal;
layout(location = 2) out vec2 vTexCoord;
layout(location = 3) out vec4 vTangent;
layout(location = 4) flat out uint vMaterialIndex;

void main() {
    Instance instance = instances[gl_InstanceIndex];
    mat4 model = instance.modelMatrix;
    if (HAS_SKIN) {
        uvec4 joints = aJoints + instance.jointOffset;
        model *= aWeights.x * jointMatrices[joints.x] + aWeights.y * jointMatrices[joints.y]
               + aWeights.z * jointMatrices[joints.z] + aWeights.w * jointMatrices[joints.w];
    }
    mat3 normalMatrix = transpose(inverse(mat3(model)));
    vWorldPosition = (model * vec4(aPosition, 1.0)).xyz;
    vNormal = normalize(normalMatrix * aNormal);
    vTangent = vec4(normalize(mat3(model) * aTangent.xyz), aTangent.w);
    vTexCoord = aTexCoord;
    vMaterialIndex = instance.materialIndex;
    gl_Position = camera.viewProjection * vec4(vWorldPosition, 1.0);
}
