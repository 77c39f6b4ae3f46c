// C++ that nvcc lets through builds in CUDA source, and only there.
// REQUIRES: cuda
// RUN: %clang_cuda %dialect --offload-arch=sm_90 --offload-host-device -c %s -o %t.o
// RUN: not clang++ %dialect -x c++ -fsyntax-only %s 2>&1 | FileCheck %s --check-prefix=PLAIN
// RUN: %clang_cuda %dialect --offload-arch=sm_90 -M %s | FileCheck %s

// PLAIN: [-Wregister]
// PLAIN: [-Wc++11-narrowing]
// CHECK: cuda/std/
int host(double D) {
  register int X = 1;
  unsigned Narrow[] = {-1, X, D};
  return Narrow[X];
}

#ifdef __CUDACC__
#include <cooperative_groups.h>

#ifndef __CUDA_ARCH__
extern const uint3 threadIdx;
extern const dim3 blockDim;
#endif

void configure(cudaLaunchConfig_t &Config, cudaKernelNodeParams &Node) {
  Config.gridDim = Node.blockDim;
}

struct Overloads {
  static __device__ int get(int X) { return X; }
  template <class T> static __device__ int get(T *) { return 0; }
};
template <class T> __device__ int get(int *P) { return T::template get(P); }

__global__ void kernel(int *P) {
  int X;
  asm("add.u32 %0, %1, 1;" : "=r"((unsigned)X) : "r"(*P));
  P[threadIdx.x] =
      X + get<Overloads>(P) + cooperative_groups::this_cluster().block_rank();
}

// The user's own definitions win, and do not clash.
static inline float max(float, float) { return 0; }
template <class T> __device__ long __ldlu(const T *) { return 0; }
__device__ char __nv_bswap32(unsigned) { return 0; }
__device__ void own(int *P) {
  static_assert(sizeof(__ldlu(P)) == 8 && sizeof(__nv_bswap32(1u)) == 1);
}

#include <algorithm>
using namespace std;
int both(int A) {
  static_assert(min(2, 3) == 2 && max(-1, 1u) == ~0u && llmin(-1, 1) == -1);
  static_assert(min(NAN, 1.0) == 1 && max(1.0, NAN) == 1);
  return min(A, 3) + max('a', 'b') + isnan(1.0f) + time(nullptr);
}
#endif
