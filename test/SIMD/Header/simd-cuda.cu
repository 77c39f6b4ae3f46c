// In CUDA the header adds its own names, and leaves CUDA's alone.
// REQUIRES: cuda
// DEFINE: %{ptx} = %clang_cuda --config=%config --offload-arch=sm_90 -O3 -S %s -o -
// RUN: %{ptx} | FileCheck %s
// RUN: %{ptx} -include carrylane/simd.h | FileCheck %s
// RUN: nvcc -Werror all-warnings -I%root/llvm-plugin/include -c %s -o %t.o

#include <carrylane/simd.h>

// Both spellings are one operation.
// CHECK-NOT: ld.global
// CHECK: {{st.global.b32 \[.*\]|mov.b32.*}}, 0;
__global__ void same(unsigned *P) {
  P[0] = __vaddss4(P[1], P[2]) ^ carrylane_vaddss4(P[1], P[2]);
}

unsigned onHost(unsigned A) { return carrylane_vabs2(A); }
