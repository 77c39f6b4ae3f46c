// The little of CUDA that the examples use, for AMD without HIP's headers, and for the host, which
// runs only their scalar code.
#pragma once
#include "prelude.h"
#include <carrylane/simd.h>
#include <stdlib.h>

#ifdef __HIP__
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __host__ __attribute__((host))
#define ON_AMD(code) code
#else
#define __global__
#define __device__
#define ON_AMD(code) (__builtin_trap(), 0u)
#endif

struct Index {
  u32 x;
};
#define blockDim (Index{256})
#define blockIdx (Index{ON_AMD(__builtin_amdgcn_workgroup_id_x())})
#define threadIdx (Index{ON_AMD(__builtin_amdgcn_workitem_id_x())})

__device__ inline u32 min(u32 a, u32 b) { return a < b ? a : b; }
__device__ inline int __dp4a(int a, int b, int sum) {
  return ON_AMD(__builtin_amdgcn_sdot4(a, b, sum, false));
}
__device__ inline u32 __byte_perm(u32 a, u32 b, u32 s) {
  u32 selector = (s & 7) | (s & 0x70) << 4 | (s & 0x700) << 8 | (s & 0x7000) << 12;
  return selector == 0x03020100 ? a : ON_AMD(__builtin_amdgcn_perm(b, a, selector));
}
