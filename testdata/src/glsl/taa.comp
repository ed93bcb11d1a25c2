#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_samplerless_texture_functions : require
// Temporal anti-aliasing in half precision.
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform texture2D currentFrame;
layout(binding = 1) uniform texture2D motionVectors;
layout(binding = 2) uniform sampler2D historyBuffer;
layout(binding = 3, rgba16f) writeonly restrict uniform image2D outputImage;
layout(push_constant) uniform PushConstants { vec2 jitter; float feedback; } pc;

f16vec3 toYCoCg(vec3 c) { return f16vec3(mat3(0.25, 0.5, -0.25, 0.5, 0.0, 0.5, 0.25, -0.5, -0.25) * c); }
vec3 toRGB(f16vec3 c) { return vec3(c.x + c.y - c.z, c.x + c.z, c.x - c.y - c.z); }

void main() {
  const ivec2 pixel = ivec2(gl_GlobalInvocationID.xy), size = imageSize(outputImage);
  if (any(greaterThanEqual(pixel, size))) return;

  f16vec3 mean = f16vec3(0), moment = f16vec3(0);
  [[unroll]] for (int i = 0; i < 9; i++) {
    f16vec3 neighbor = toYCoCg(texelFetch(currentFrame, clamp(pixel + ivec2(i % 3, i / 3) - 1, ivec2(0), size - 1), 0).rgb);
    mean += neighbor / 9.0hf;
    moment += neighbor * neighbor / 9.0hf;
  }
  const f16vec3 sigma = sqrt(abs(moment - mean * mean));
  const vec2 previousUV = (vec2(pixel) + 0.5 - pc.jitter) / vec2(size) - texelFetch(motionVectors, pixel, 0).xy;
  f16vec3 history = clamp(toYCoCg(textureLod(historyBuffer, previousUV, 0.0).rgb), mean - sigma, mean + sigma);
  vec3 result = texelFetch(currentFrame, pixel, 0).rgb;
  [[branch]] if (previousUV == clamp(previousUV, 0.0, 1.0) && !isnan(history.x))
    result = mix(result, toRGB(history), pc.feedback);
  imageStore(outputImage, pixel, vec4(result, 1.0));
}
