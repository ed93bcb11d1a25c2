#version 450

layout(constant_id = 0) const int tonemap_mode = 1;
layout(constant_id = 1) const float gamma = 2.2;
layout(input_attachment_index = 0, set = 0, binding = 0) uniform subpassInput hdr_input;
layout(set = 0, binding = 1) uniform sampler2D bloom_texture;
layout(set = 0, binding = 2) uniform sampler3D color_lut;
layout(push_constant, std430) uniform Params {
	float exposure;
	float bloom_strength;
	float vignette;
	float saturation;
	uint frame_index;
} params;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 out_color;

float luminance(vec3 rgb) { return dot(rgb, vec3(0.2126, 0.7152, 0.0722)); }

vec3 apply_tonemap(vec3 x) {
	switch (tonemap_mode) {
		case 0: return x / (1.0 + luminance(x));
		case 1: return (x * (2.51 * x + 0.03)) / (x * (2.43 * x + 0.59) + 0.14);
		case 2: return 1.0 - exp(-x);
		default: return x;
	}
}

vec3 linear_to_srgb(vec3 c) {
	return mix(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, 12.92 * c, lessThanEqual(c, vec3(0.0031308)));
}

void main() {
	vec3 color = subpassLoad(hdr_input).rgb + textureLod(bloom_texture, uv, 0.0).rgb * params.bloom_strength;
	color *= params.exposure * (1.0 - params.vignette * dot(uv - 0.5, uv - 0.5));
	color = clamp(apply_tonemap(mix(vec3(luminance(color)), color, params.saturation)), 0.0, 1.0);
	color = gamma == 2.2 ? linear_to_srgb(color) : pow(color, vec3(1.0 / gamma));
	float dither = fract(52.9829189 * fract(dot(gl_FragCoord.xy + float(params.frame_index % 64u), vec2(0.06711056, 0.00583715))));
	out_color = vec4(texture(color_lut, color).rgb + (dither - 0.5) / 255.0, 1.0);
}
