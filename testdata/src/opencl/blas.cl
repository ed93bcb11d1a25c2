// Dense and sparse linear algebra.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define TILE 16

__kernel void saxpy(const int n, const float alpha, __global const float *restrict x, __global float *restrict y)
{
    size_t i = get_global_id(0);
    if (i < n)
        y[i] = fma(alpha, x[i], y[i]);
}

__kernel __attribute__((reqd_work_group_size(TILE, TILE, 1)))
void sgemm_tiled(int M, int N, int K, float alpha, __global const float *A, int lda,
                 __global const float *B, int ldb, float beta, __global float *C, int ldc)
{
    __local float tileA[TILE][TILE], tileB[TILE][TILE];
    const int tx = get_local_id(0), ty = get_local_id(1);
    const int col = get_group_id(0) * TILE + tx, row = get_group_id(1) * TILE + ty;
    float acc = 0.0f;
    for (int k0 = 0; k0 < K; k0 += TILE) {
        tileA[ty][tx] = row < M && k0 + tx < K ? A[row * lda + k0 + tx] : 0.0f;
        tileB[ty][tx] = col < N && k0 + ty < K ? B[(k0 + ty) * ldb + col] : 0.0f;
        barrier(CLK_LOCAL_MEM_FENCE);
        #pragma unroll 4
        for (int k = 0; k < TILE; ++k)
            acc += tileA[ty][k] * tileB[k][tx];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (row < M && col < N)
        C[row * ldc + col] = alpha * acc + beta * C[row * ldc + col];
}

__kernel void spmv_csr(uint num_rows, __global const uint *row_offsets, __global const uint *columns,
                       __global const double *values, __global const double *vector, __global double *result)
{
    for (size_t row = get_global_id(0); row < num_rows; row += get_global_size(0)) {
        double sum = 0.0;
        for (uint j = row_offsets[row]; j < row_offsets[row + 1]; j++)
            sum += values[j] * vector[columns[j]];
        result[row] = sum;
    }
}
