#version 310 es
// Instanced quads for sprites and text, with no vertex buffer.
layout(std140, binding = 0) uniform Globals { mat4 u_transform; vec2 u_atlas_size; };
layout(location = 0) in vec4 a_rect;
layout(location = 1) in vec4 a_uv_rect;
layout(location = 2) in float a_rotation;
layout(location = 3) in uint a_color;
layout(location = 0) out mediump vec2 v_uv;
layout(location = 1) out lowp vec4 v_color;

void main()
{
	vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
	float s = sin(a_rotation), c = cos(a_rotation);
	vec2 pos = a_rect.xy + mat2(c, s, -s, c) * ((corner - 0.5) * a_rect.zw);
	v_uv = mix(a_uv_rect.xy, a_uv_rect.zw, corner) / u_atlas_size;
	v_color = unpackUnorm4x8(a_color);
	gl_Position = u_transform * vec4(pos, 0.0, 1.0);
}
