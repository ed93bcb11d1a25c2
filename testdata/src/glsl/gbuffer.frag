#version 460
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_scalar_block_layout : require

struct MaterialData
{
    vec4 tint;
    vec2 uvScale, uvOffset;
    uint albedoIndex, normalIndex, ormIndex, flags;
};
layout(set = 0, binding = 0, scalar) readonly buffer Materials { MaterialData data[]; } uMaterials;
layout(set = 0, binding = 1) uniform sampler uSampler;
layout(set = 1, binding = 0) uniform texture2D uTextures[];

layout(location = 0) in VertexOutput
{
    vec3 position;
    vec3 normal;
    vec2 texCoord;
    vec4 currentClip;
    vec4 previousClip;
    flat uint materialID;
} fsIn;
layout(location = 0) out vec4 oAlbedo;
layout(location = 1) out vec4 oNormalRoughness;
layout(location = 2) out vec2 oVelocity;

vec4 Fetch(uint index, vec2 uv)
{
    return texture(nonuniformEXT(sampler2D(uTextures[index], uSampler)), uv);
}

vec2 EncodeOctahedral(vec3 n)
{
    n /= abs(n.x) + abs(n.y) + abs(n.z);
    return (n.z >= 0.0 ? n.xy : (1.0 - abs(n.yx)) * sign(n.xy)) * 0.5 + 0.5;
}

void main()
{
    MaterialData mat = uMaterials.data[fsIn.materialID];
    vec2 uv = fma(fsIn.texCoord, mat.uvScale, mat.uvOffset);
    vec4 albedo = Fetch(mat.albedoIndex, uv) * mat.tint;
    if ((mat.flags & 1u) != 0u && albedo.a < 0.5)
        demote;
    vec3 normal = normalize(fsIn.normal);
    if (mat.normalIndex != 0xFFFFFFFFu)
    {
        vec3 tangent = normalize(dFdx(fsIn.position) * dFdy(uv).t - dFdy(fsIn.position) * dFdx(uv).t);
        normal = mat3(tangent, cross(normal, tangent), normal) * (Fetch(mat.normalIndex, uv).xyz * 2.0 - 1.0);
    }
    vec3 orm = Fetch(mat.ormIndex, uv).rgb;
    oAlbedo = vec4(albedo.rgb, orm.r);
    oNormalRoughness = vec4(EncodeOctahedral(normal), orm.gb);
    oVelocity = 0.5 * (fsIn.currentClip.xy / fsIn.currentClip.w - fsIn.previousClip.xy / fsIn.previousClip.w);
}
