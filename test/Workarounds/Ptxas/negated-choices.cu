// A min or max of three loses the negation of an operand.
// REQUIRES: cuda
// DEFINE: %{sass} = %clang_cuda --offload-arch=sm_90 -O3 -c %s -o %t.cubin
// RUN: %{sass} --config=%config && cuobjdump -sass %t.cubin | FileCheck %s
// RUN: %{sass} && cuobjdump -sass -fun nested %t.cubin | FileCheck %s --check-prefix=STOCK
// RUN: %if gpu %{ %clang_program --config=%config -O3 --offload-arch=sm_90 %s -o %t \
// RUN:   && %t | FileCheck %s --check-prefix=VALUE %}

// STOCK-NOT: -{{U?R[0-9]}}
// STOCK:     VIMNMX3
// STOCK-NOT: -{{U?R[0-9]}}

#include <cstdio>

#define KERNEL(name) extern "C" __global__ void name(int *P)

// cuobjdump lists the kernels in reverse.
// CHECK-LABEL: Function : clamped
// CHECK-NOT:   PRMT
// CHECK-LABEL: Function : in_asm
// CHECK:       -R{{[0-9]}}
// CHECK:       PRMT
// CHECK-LABEL: Function : intrinsic
// CHECK:       -R{{[0-9]}}
// CHECK:       PRMT
// CHECK-LABEL: Function : nested
// CHECK:       -R{{[0-9]}}
// CHECK:       PRMT
KERNEL(nested) { P[3] = min(min(P[0], -P[1]), P[2]); }
KERNEL(intrinsic) { P[4] = __vimax3_s32(P[0], -P[1], P[2]); }
KERNEL(in_asm) {
  asm("{ .reg .s32 t; sub.s32 t, 0, %2; min.s32 t, %1, t; min.s32 %0, t, %3; }"
      : "=r"(P[5])
      : "r"(P[0]), "r"(P[1]), "r"(P[2]));
}
KERNEL(clamped) { P[6] = min(max(P[0], -P[1]), P[2]); }

int main() {
  int *P;
  cudaMallocManaged(&P, 7 * sizeof(int));
  P[0] = 3, P[1] = 7, P[2] = 5;
  for (auto *Kernel : {nested, intrinsic, in_asm, clamped})
    Kernel<<<1, 1>>>(P);
  cudaDeviceSynchronize();
  // VALUE: -7 5 -7 3
  printf("%d %d %d %d\n", P[3], P[4], P[5], P[6]);
}
