// ptxas 13.0 crashes on a lop3 whose only use is a test for zero.
// REQUIRES: cuda
// DEFINE: %{clang} = %clang_cuda -fpass-plugin=%plugin -I%root/benchmarks/kernels -O3 -c %s
// RUN: %{clang} --offload-arch=sm_80 -o %t.cubin
// RUN: %{clang} --offload-arch=sm_90 -o %t.cubin
// RUN: python3 %root/utils/count.py %t.cubin | count 84

#define BINARY(name, value)                                                    \
  KERNEL name(u32 *p) {                                                        \
    u32 a = p[THREAD], b = p[THREAD + 1];                                      \
    if (value)                                                                 \
      p[0] = p[b];                                                             \
  }
#define UNARY BINARY
#include "simd.cu"
