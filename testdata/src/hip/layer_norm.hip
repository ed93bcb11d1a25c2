// Device code only, with the few definitions that it needs from the HIP headers.
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))

constexpr unsigned kBlockSize = 256;

static __device__ unsigned thread_index() { return __builtin_amdgcn_workitem_id_x(); }
static __device__ unsigned block_index() { return __builtin_amdgcn_workgroup_id_x(); }

template <typename T>
static __device__ T block_sum(T value, T *partial) {
  partial[thread_index()] = value;
  for (unsigned step = kBlockSize / 2; step != 0; step /= 2) {
    __builtin_amdgcn_s_barrier();
    if (thread_index() < step) partial[thread_index()] += partial[thread_index() + step];
  }
  __builtin_amdgcn_s_barrier();
  return partial[0];
}

template <typename T>
__global__ void layer_norm(const T *input, const T *gamma, T *output, int columns, T epsilon) {
  __shared__ T sums[kBlockSize], squares[kBlockSize];
  const long row = static_cast<long>(block_index()) * columns;
  T sum = 0, square = 0;
  for (int i = thread_index(); i < columns; i += kBlockSize) {
    sum += input[row + i];
    square += input[row + i] * input[row + i];
  }
  const T mean = block_sum(sum, sums) / columns;
  const T deviation = __builtin_elementwise_sqrt(block_sum(square, squares) / columns - mean * mean + epsilon);
  for (int i = thread_index(); i < columns; i += kBlockSize)
    output[row + i] = gamma[i] * (input[row + i] - mean) / deviation;
}

template __global__ void layer_norm<float>(const float *, const float *, float *, int, float);
template __global__ void layer_norm<double>(const double *, const double *, double *, int, double);
