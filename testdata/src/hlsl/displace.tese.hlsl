// Domain shader: moves each vertex along its normal.
cbuffer Displacement : register(b1) { float4x4 WorldViewProj; float Amplitude; };
Texture2D DisplacementMap : register(t2);
SamplerState WrapSampler : register(s3);

struct ControlPoint { float3 Pos : POSITION; float3 Normal : NORMAL; float2 UV : TEXCOORD0; };
struct PatchConstants { float Edges[3] : SV_TessFactor; float Inside : SV_InsideTessFactor; };
struct PixelInput { float4 Pos : SV_Position; float3 Normal : NORMAL; float2 UV : TEXCOORD0; };

[domain("tri")]
PixelInput main(PatchConstants factors, float3 bary : SV_DomainLocation, const OutputPatch<ControlPoint, 3> patch)
{
    PixelInput Out;
    float3 pos = bary.x * patch[0].Pos + bary.y * patch[1].Pos + bary.z * patch[2].Pos;
    Out.Normal = normalize(bary.x * patch[0].Normal + bary.y * patch[1].Normal + bary.z * patch[2].Normal);
    Out.UV = bary.x * patch[0].UV + bary.y * patch[1].UV + bary.z * patch[2].UV;
    pos += Out.Normal * Amplitude * DisplacementMap.SampleLevel(WrapSampler, Out.UV, 0).r;
    Out.Pos = mul(float4(pos, 1), WorldViewProj);
    return Out;
}
