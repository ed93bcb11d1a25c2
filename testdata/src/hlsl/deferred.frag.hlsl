// Tiled deferred lighting.
struct PointLight { float3 PositionWS; float Radius; float3 Color; int ShadowIndex; };

cbuffer ViewConstants : register(b0)
{
    float4x4 InvViewProjection;
    float3 EyePosition;
    uint TilesPerRow;
    float3 AmbientColor;
};
Texture2D<float4> AlbedoTexture : register(t1);
Texture2D<float4> NormalTexture : register(t2);
Texture2D<float> DepthTexture : register(t3);
TextureCubeArray<float> ShadowCubes : register(t4);
StructuredBuffer<PointLight> Lights : register(t5);
ByteAddressBuffer TileMasks : register(t6);
SamplerComparisonState ShadowSampler : register(s7);

float3 Shade(PointLight light, float3 position, float3 normal, float4 albedoGloss)
{
    float3 toLight = light.PositionWS - position;
    float dist = length(toLight) / light.Radius;
    float falloff = saturate(1.0 - dist * dist);
    [branch] if (light.ShadowIndex >= 0)
        falloff *= ShadowCubes.SampleCmpLevelZero(ShadowSampler, float4(-toLight, light.ShadowIndex), dist - 0.002);
    float3 lightDir = normalize(toLight);
    float3 halfway = normalize(lightDir + normalize(EyePosition - position));
    float specular = pow(saturate(dot(normal, halfway)), exp2(10.0 * albedoGloss.a + 1.0));
    return light.Color * falloff * saturate(dot(normal, lightDir)) * (albedoGloss.rgb + specular);
}

float4 main(float4 screenPos : SV_Position, float2 uv : TEXCOORD0) : SV_Target0
{
    int3 texel = int3(screenPos.xy, 0);
    float depth = DepthTexture.Load(texel);
    clip(0.99999 - depth);
    float4 position = mul(InvViewProjection, float4(uv * float2(2, -2) + float2(-1, 1), depth, 1));
    float4 albedo = AlbedoTexture.Load(texel);
    float3 normal = normalize(NormalTexture.Load(texel).xyz * 2 - 1);
    float3 result = AmbientColor * albedo.rgb;
    uint2 tile = uint2(screenPos.xy) >> 4;
    [loop] for (uint mask = TileMasks.Load(4 * (tile.y * TilesPerRow + tile.x)); mask != 0; mask &= mask - 1)
        result += Shade(Lights[firstbitlow(mask)], position.xyz / position.w, normal, albedo);
    return float4(result, 1);
}
