// The user's code sees nvcc, and NVIDIA's libraries still see Clang.
// RUN: carrylane-nvcc -arch=sm_90 -rdc=true --extended-lambda -Werror all-warnings -ptx %s -o - | FileCheck %s

#include <cub/warp/warp_reduce.cuh>

#if !defined(__NVCC__) || !defined(__CUDACC_RDC__) ||                          \
    !defined(__CUDACC_EXTENDED_LAMBDA__)
#error A macro is missing.
#endif
static_assert(__CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10 ==
              CUDART_VERSION);
static_assert(__CUDA_ARCH_LIST__ == 900 && __cplusplus == 201703L);
#if CUDART_VERSION >= 13000
static_assert(_CCCL_CUDA_COMPILER(CLANG) && !_CCCL_CUDA_COMPILER(NVCC));
#elif !defined(_CCCL_CUDA_COMPILER_CLANG)
#error CCCL does not see Clang.
#endif

// GCC's header is there without -fopenmp, and `new` works beside <functional>.
#include <omp.h>
__global__ void make(int **P) { *P = new int; }

// Libraries ask nvcc what kind a lambda is.
template <class T> struct Holder {};
unsigned long long host() {
  auto Lambda = [] __device__ {};
  static_assert(
      __nv_is_extended_host_device_lambda_closure_type(decltype(Lambda)));
  static_assert(!__nv_is_extended_host_device_lambda_closure_type(
      Holder<decltype(Lambda)>));
  return 1 << 2 + 3;
}

// With GCC, a program may define this itself.
static unsigned long __rdtsc() { return 0; }

// CHECK: {{redux|shfl}}.sync
__global__ void sum(int *P) {
  __shared__ cub::WarpReduce<int>::TempStorage Storage;
  *P = cub::WarpReduce<int>(Storage).Sum(P[threadIdx.x]);
}
