#version 310 es
// Glyphs from a multi-channel distance field, with an outline.
precision mediump float;
layout(binding = 1) uniform sampler2D s_font_atlas;
layout(std140, binding = 2) uniform Style { vec4 u_outline_color; highp vec4 u_clip_rect; float u_outline_width; };
layout(location = 0) in vec2 v_uv;
layout(location = 1) in vec4 v_color;
layout(location = 0) out vec4 frag_color;

float median(vec3 v) { return max(min(v.r, v.g), min(max(v.r, v.g), v.b)); }

void main()
{
	if (any(lessThan(gl_FragCoord.xy, u_clip_rect.xy)) || any(greaterThan(gl_FragCoord.xy, u_clip_rect.zw)))
		discard;
	float dist = median(texture(s_font_atlas, v_uv).rgb) - 0.5;
	float edge = fwidth(dist);
	frag_color = mix(u_outline_color, v_color, smoothstep(-edge, edge, dist));
	frag_color.a *= smoothstep(-edge, edge, dist + u_outline_width);
	frag_color.rgb *= frag_color.a;
}
