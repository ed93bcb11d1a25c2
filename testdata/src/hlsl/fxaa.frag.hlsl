// Blurs along the edges that it finds in luma.
Texture2D _MainTex : register(t0);
SamplerState sampler_LinearClamp : register(s1);
cbuffer PostProcess : register(b2) { float4 _TexelSize; float _EdgeThreshold; float _MaxSpan; };

struct Varyings { float4 positionCS : SV_POSITION; float2 uv : TEXCOORD0; };

half Luma(half4 color) { return dot(color.rgb, half3(0.299, 0.587, 0.114)); }

half4 main(Varyings i) : SV_Target
{
    half4 center = _MainTex.Sample(sampler_LinearClamp, i.uv);
    half nw = Luma(_MainTex.Sample(sampler_LinearClamp, i.uv, int2(-1, -1)));
    half ne = Luma(_MainTex.Sample(sampler_LinearClamp, i.uv, int2(1, -1)));
    half sw = Luma(_MainTex.Sample(sampler_LinearClamp, i.uv, int2(-1, 1)));
    half se = Luma(_MainTex.Sample(sampler_LinearClamp, i.uv, int2(1, 1)));
    if (max(max(nw, ne), max(sw, se)) - min(min(nw, ne), min(sw, se)) < _EdgeThreshold * Luma(center))
        return center;
    float2 edge = float2(sw + se - nw - ne, nw + sw - ne - se);
    edge = clamp(edge * rcp(min(abs(edge.x), abs(edge.y)) + 0.0078125), -_MaxSpan, _MaxSpan) * _TexelSize.xy;
    half4 blurred = lerp(_MainTex.SampleLevel(sampler_LinearClamp, i.uv - edge / 6, 0),
                         _MainTex.SampleLevel(sampler_LinearClamp, i.uv + edge / 6, 0), 0.5);
    return half4(blurred.rgb, center.a);
}
