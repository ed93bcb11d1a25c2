// Hull shader: more triangles near the camera.
cbuffer Tessellation : register(b0) { float3 CameraPos; float MaxFactor; float FadeDistance; };

struct ControlPoint { float3 Pos : POSITION; float3 Normal : NORMAL; float2 UV : TEXCOORD0; };
struct PatchConstants { float Edges[3] : SV_TessFactor; float Inside : SV_InsideTessFactor; };

PatchConstants ComputeFactors(InputPatch<ControlPoint, 3> patch)
{
    PatchConstants factors;
    for (uint e = 0; e < 3; e++)
    {
        float3 midpoint = 0.5 * (patch[(e + 1) % 3].Pos + patch[(e + 2) % 3].Pos);
        factors.Edges[e] = lerp(MaxFactor, 1.0, saturate(distance(midpoint, CameraPos) / FadeDistance));
    }
    factors.Inside = (factors.Edges[0] + factors.Edges[1] + factors.Edges[2]) / 3.0;
    return factors;
}

[domain("tri")]
[partitioning("fractional_odd")]
[outputtopology("triangle_cw")]
[outputcontrolpoints(3)]
[patchconstantfunc("ComputeFactors")]
ControlPoint main(InputPatch<ControlPoint, 3> patch, uint id : SV_OutputControlPointID)
{
    return patch[id];
}
