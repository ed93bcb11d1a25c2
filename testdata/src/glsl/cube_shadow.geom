#version 450 core
// Draws each triangle into the faces of a point light's shadow cube.
layout (triangles, invocations = 6) in;
layout (triangle_strip, max_vertices = 3) out;
layout (binding = 0) uniform ShadowPass { mat4 face_view_proj[6]; vec4 light_pos; int first_layer; } pass;
layout (location = 0) out vec3 light_to_frag;

void main(void)
{
    vec4 clip[3];
    bvec2 outside = bvec2(true);
    for (int i = 0; i < gl_in.length(); ++i)
    {
        clip[i] = pass.face_view_proj[gl_InvocationID] * gl_in[i].gl_Position;
        outside = bvec2(outside.x && clip[i].x < -clip[i].w, outside.y && clip[i].x > clip[i].w);
    }
    if (any(outside))
        return;
    for (int i = 0; i < 3; ++i)
    {
        gl_Layer = pass.first_layer + gl_InvocationID;
        gl_Position = clip[i];
        light_to_frag = gl_in[i].gl_Position.xyz - pass.light_pos.xyz;
        EmitVertex();
    }
    EndPrimitive();
}
