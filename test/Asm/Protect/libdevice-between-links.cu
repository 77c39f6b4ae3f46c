// libdevice reduces a large angle with carry chains of its own, which must not
// change the flag of the user's.
// REQUIRES: cuda
// DEFINE: %{build} = %clang_cuda -fpass-plugin=%plugin --offload-arch=sm_90 -S %s -o -
// RUN: %{build} -O0 | FileCheck %s --check-prefixes=CHECK,CALLED
// RUN: %{build} -O1 -g | FileCheck %s --check-prefixes=CHECK,INLINED
// RUN: %{build} -O3 | FileCheck %s --check-prefixes=CHECK,INLINED
// RUN: %if gpu %{ %clang_program --config=%config -O0 --offload-arch=sm_90 %s -o %t \
// RUN:   && %t | FileCheck %s --check-prefix=VALUE %}
// RUN: %if gpu %{ %clang_program --config=%config -O3 --offload-arch=sm_90 %s -o %t \
// RUN:   && %t | FileCheck %s --check-prefix=VALUE %}
#include "../../Carry/Inputs/launch.h"

// Between the links of two chains: one carries, and one does not.
#define AROUND(Name, Call)                                                     \
  extern "C" __global__ void Name(unsigned *P) {                               \
    _Pragma("unroll") for (int I = 0; I != 2; ++I) {                           \
      volatile float X = P[2];                                                 \
      asm volatile("add.cc.u32 %0, %0, 1;" : "+r"(P[I]));                      \
      X = Call;                                                                \
      asm volatile("addc.u32 %0, 0, 0;" : "=r"(P[I]));                         \
    }                                                                          \
  }

// CHECK-LABEL: .entry sine
// CHECK: add.cc.u32
// CHECK: addc.u32 {{%r[0-9]+}}, 0, 0;
// CHECK: mad.lo.cc.u32
// CHECK: add.cc.u32 unused
AROUND(sine, sinf(X))

// CHECK-LABEL: .entry double_cosine
// CHECK: add.cc.u32
// CHECK: addc.u32 {{%r[0-9]+}}, 0, 0;
// CHECK: __internal_trig_reduction_slowpathd
// CHECK: add.cc.u32 unused
AROUND(double_cosine, cos(X * 1e10))

inline __device__ float tangent(float X) { return tanf(X); }

// CHECK-LABEL: .entry in_helper
// CHECK: add.cc.u32
// CHECK: addc.u32 {{%r[0-9]+}}, 0, 0;
// CALLED: call
// INLINED: mad.lo.cc.u32
// CHECK: add.cc.u32 unused
AROUND(in_helper, tangent(X))

// VALUE: sine: 1,0,
// VALUE: double_cosine: 1,0,
// VALUE: in_helper: 1,0,
int main() {
  LAUNCH(sine, ~0u, 5, 1012345);
  LAUNCH(double_cosine, ~0u, 5, 1012345);
  LAUNCH(in_helper, ~0u, 5, 1012345);
}
