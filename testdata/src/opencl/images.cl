// Image filters.
__constant sampler_t clampSampler = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
__constant float binomial[5] = {0.0625f, 0.25f, 0.375f, 0.25f, 0.0625f};

__kernel void GaussianBlur(__read_only image2d_t srcImage, __write_only image2d_t dstImage, int2 direction)
{
    int2 coord = (int2)(get_global_id(0), get_global_id(1));
    if (coord.x >= get_image_width(dstImage) || coord.y >= get_image_height(dstImage))
        return;
    float4 pixel = 0.0f;
    for (int tap = -2; tap <= 2; tap++)
        pixel += binomial[tap + 2] * read_imagef(srcImage, clampSampler, coord + direction * tap);
    write_imagef(dstImage, coord, pixel);
}

__kernel void ProjectVolume(__read_only image3d_t volume, sampler_t linearSampler, __global uchar4 *output,
                            int width, int depth, float threshold)
{
    int x = get_global_id(0), y = get_global_id(1);
    float4 brightest = 0.0f;
    for (int z = 0; z < depth && brightest.w < threshold; z++)
        brightest = fmax(brightest, read_imagef(volume, linearSampler, (float4)(x, y, z, 0.0f) + 0.5f));
    output[mad24(y, width, x)] = convert_uchar4_sat_rte(brightest.zyxw * 255.0f);
}

__kernel void Nv12ToRgb(__global const uchar *luma, __global const uchar *chroma, __global uchar *rgb, int pitch)
{
    int x = get_global_id(0), y = get_global_id(1);
    int l = 298 * (luma[y * pitch + x] - 16) + 128;
    int2 uv = convert_int2(vload2(x / 2, chroma + y / 2 * pitch)) - 128;
    int3 color = (int3)(l + 409 * uv.y, l - 100 * uv.x - 208 * uv.y, l + 516 * uv.x) >> 8;
    vstore3(convert_uchar3(clamp(color, 0, 255)), y * pitch + x, rgb);
}
