// A sum of Gerstner waves.
cbuffer PerFrame : register(b0)
{
    float4x4 g_ViewProj;
    float4 g_Waves[4]; // direction, steepness, wavelength
    float g_Time;
};
cbuffer PerObject : register(b1) { row_major float4x4 g_World; float4 g_UVTransform; };

struct VSInput { float3 Position : POSITION; float2 TexCoord : TEXCOORD0; };
struct VSOutput
{
    float4 Position : SV_Position;
    float3 WorldPos : POSITION0;
    float3 Normal : NORMAL;
    float2 TexCoord : TEXCOORD0;
};

VSOutput main(VSInput input)
{
    VSOutput output = (VSOutput)0;
    float3 rest = mul(float4(input.Position, 1.0f), g_World).xyz;
    output.WorldPos = rest;
    output.Normal = float3(0, 1, 0);
    [unroll] for (int i = 0; i < 4; ++i)
    {
        float4 wave = g_Waves[i];
        float k = 6.2831853f / wave.w, s, c;
        sincos(k * dot(wave.xy, rest.xz) - sqrt(9.81f * k) * g_Time, s, c);
        output.WorldPos += wave.z / k * float3(wave.x * c, s, wave.y * c);
        output.Normal -= wave.z * float3(wave.x * c, s, wave.y * c);
    }
    output.Position = mul(g_ViewProj, float4(output.WorldPos, 1.0f));
    output.TexCoord = input.TexCoord * g_UVTransform.xy + g_UVTransform.zw;
    return output;
}
