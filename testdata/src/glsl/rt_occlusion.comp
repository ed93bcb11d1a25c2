#version 460
#extension GL_EXT_ray_query : require
// Ambient occlusion with ray queries.
layout(local_size_x = 8, local_size_y = 4) in;
layout(constant_id = 0) const uint kNumSamples = 8;
layout(binding = 0) uniform accelerationStructureEXT sceneBVH;
layout(binding = 1) uniform sampler2D gDepth;
layout(binding = 2) uniform sampler2D gNormal;
layout(binding = 3, r8) writeonly uniform image2D gOcclusion;
layout(binding = 4) uniform OcclusionParams { mat4 clipToWorld; vec2 invResolution; float radius; float bias; } ubo;

void main() {
  ivec2 coord = ivec2(gl_GlobalInvocationID.xy);
  vec4 world = ubo.clipToWorld * vec4((coord + 0.5) * ubo.invResolution * 2.0 - 1.0, texelFetch(gDepth, coord, 0).r, 1.0);
  vec3 n = normalize(texelFetch(gNormal, coord, 0).xyz * 2.0 - 1.0);
  vec3 t = normalize(cross(n, abs(n.z) < 0.999 ? vec3(0, 0, 1) : vec3(1, 0, 0)));
  mat3 basis = mat3(t, cross(n, t), n);
  float occlusion = 0.0;
  for (uint s = 0; s < kNumSamples; ++s) {
    float u = (s + 0.5) / kNumSamples, angle = s * 2.3999632;
    rayQueryEXT query;
    rayQueryInitializeEXT(query, sceneBVH, gl_RayFlagsTerminateOnFirstHitEXT, 0xff, world.xyz / world.w, ubo.bias,
                          basis * vec3(sqrt(u) * vec2(cos(angle), sin(angle)), sqrt(1.0 - u)), ubo.radius);
    while (rayQueryProceedEXT(query)) {
      if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionTriangleEXT)
        rayQueryConfirmIntersectionEXT(query);
    }
    if (rayQueryGetIntersectionTypeEXT(query, true) != gl_RayQueryCommittedIntersectionNoneEXT)
      occlusion += 1.0 - rayQueryGetIntersectionTEXT(query, true) / ubo.radius;
  }
  imageStore(gOcclusion, coord, vec4(1.0 - occlusion / kNumSamples));
}
