// Math built-ins: an FFT pass, option pricing and activations.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void fft_radix2(global const float2 *src, global float2 *dst, int span)
{
    int i = get_global_id(0), k = i & (span - 1);
    float angle = -M_PI_F * k / span;
    float2 w = (float2)(cos(angle), native_sin(angle));
    float2 even = src[i], odd = src[i + get_global_size(0)];
    odd = (float2)(mad(odd.x, w.x, -odd.y * w.y), dot(odd, w.yx));
    dst[2 * i - k] = even + odd;
    dst[2 * i - k + span] = even - odd;
}

static double normal_cdf(double x) { return 0.5 * erfc(-x * M_SQRT1_2); }

kernel void black_scholes(global const double *spot, global const double *strike, global double *call,
                          double rate, double sigma, double years)
{
    size_t id = get_global_id(0);
    double spread = sigma * sqrt(years);
    double d1 = (log(spot[id] / strike[id]) + (rate + 0.5 * pow(sigma, 2.0)) * years) / spread;
    call[id] = spot[id] * normal_cdf(d1) - strike[id] * exp(-rate * years) * normal_cdf(d1 - spread);
}

kernel void gelu_quantize(global const half *activations, global const half8 *bias, global char8 *quantized, float scale)
{
    size_t offset = get_global_id(0);
    float8 v = vload_half8(offset, activations) + convert_float8(bias[offset % 64]);
    v = 0.5f * v * (1.0f + tanh(0.7978846f * (v + 0.044715f * v * v * v)));
    quantized[offset] = convert_char8_sat(copysign(floor(fabs(v) * scale + 0.5f), v));
}
