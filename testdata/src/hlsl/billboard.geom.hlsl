// Expands points into quads that face the camera.
cbuffer cbCamera : register(b0) { matrix mViewProjection; float3 vRight; float3 vUp; };

struct GS_INPUT { float3 center : POSITION; float2 size : TEXCOORD0; float4 color : COLOR0; };
struct GS_OUTPUT { float4 pos : SV_POSITION; float2 tex : TEXCOORD0; float4 color : COLOR0; };

[maxvertexcount(4)]
void main(point GS_INPUT input[1], inout TriangleStream<GS_OUTPUT> stream)
{
    [unroll] for (uint corner = 0; corner < 4; corner++)
    {
        GS_OUTPUT o;
        o.tex = float2(corner & 1, corner >> 1);
        float2 offset = (o.tex - 0.5f) * input[0].size;
        o.pos = mul(float4(input[0].center + offset.x * vRight + offset.y * vUp, 1.0f), mViewProjection);
        o.color = input[0].color;
        stream.Append(o);
    }
    stream.RestartStrip();
}
