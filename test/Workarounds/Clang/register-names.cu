// A name that asm declares hides none of the back end's registers.
// REQUIRES: cuda
// DEFINE: %{clang} = %clang_cuda --offload-arch=sm_90 %s
// RUN: %{clang} -O3 -fpass-plugin=%plugin -S -o %t.ptx && FileCheck %s < %t.ptx
// RUN: ptxas -arch=sm_90 %t.ptx -o %t.cubin
// RUN: %{clang} -O0 --config=%config -Werror -S -o %t.ptx && FileCheck %s < %t.ptx
// RUN: ptxas -arch=sm_90 %t.ptx -o %t.cubin
// RUN: %{clang} -O3 -fpass-plugin=%plugin -S -emit-llvm -o - | %opt -passes=carrylane -S \
// RUN:   | not grep asm__asm
// RUN: %if gpu %{ %clang_program --config=%config -O3 --offload-arch=sm_90 %s -o %t && %t | FileCheck %s --check-prefix=VALUE %}
// RUN: %if gpu %{ %clang_program -fpass-plugin=%plugin -O0 --offload-arch=sm_90 %s -o %t && %t | FileCheck %s --check-prefix=VALUE %}

// The workaround can go when this fails.
// RUN: %{clang} -O3 -S -o - | grep -E 'reg .b32 %r<99>; add.u32 %r1, %r[0-9]+, 1;'

#include <cstdio>

// clang-format off
// CHECK-LABEL: .entry sign(
// CHECK: .reg .b32 %asm__r1, %asm__r2; mov.b32 %asm__r1, %{{[rf][0-9]+}};
extern "C" __global__ void sign(float *P) {
  asm("{ .reg .b32 %%r1, %%r2; mov.b32 %%r1, %1; mov.b32 %%r2, %2;"
      "  and.b32 %%r2, %%r2, 0x80000000; xor.b32 %0, %%r1, %%r2; }"
      : "=f"(P[2]) : "f"(P[0]), "f"(P[1]));
}

// CHECK-LABEL: .entry classes(
// CHECK: .reg .b32 %asm__r<99>; add.u32 %asm__r1, %r{{[0-9]+}}, 1;
// CHECK: { .reg .b32 %asm__r1; mov.u32 %asm__r1, 0; } mov.u32 %r{{[0-9]+}}, %asm__r01;
// CHECK: .reg.b64 %asm__rd<9>, %asm__SP; .reg .b16 %asm__rs1; /* %rs1 */
// CHECK: .reg .f32 %asm__f1; .reg .f64 %asm__fd1; .reg .b128 %asm__rq1;
// CHECK: .reg .b32 %asm__r{{[0-9]+}}, %asm__r777, %r1x, %tmp1;
extern "C" __global__ void classes(unsigned *P) {
  asm volatile("{ .reg .b32 %%r<99>; add.u32 %%r1, %0, 1;\n"
               "{ .reg .b32 %%r1; mov.u32 %%r1, 0; } mov.u32 %0, %%r01; }" : "+r"(P[0]));
  asm volatile("{ .reg.b64 %%rd<9>, %%SP; .reg .b16 %%rs1; /* %%rs1 */\r\n"
               ".reg .f32 %%f1; .reg .f64 %%fd1; .reg .b128 %%rq1;\n"
               ".reg .b32 %%r%=, %%r%1, %%r1x, %%tmp1; st.u32 [%0], 5; }"
               :: "l"(P + 1), "n"(777) : "memory");
}

__device__ __forceinline__ void accumulate(unsigned X) {
  asm volatile("@%%p1 add.u32 %%r3, %%r3, %0;" :: "r"(X));
}

// The compiler's own code lies within this scope too.
// CHECK-LABEL: .entry spanning(
// CHECK: { .reg .b32 %asm__r<40>; .reg .pred %asm__p<4>;
// CHECK: @%asm__p1 add.u32 %asm__r3, %asm__r3, %r{{[0-9]+}};
// CHECK: mov.u32 %r{{[0-9]+}}, %asm__r3; }
extern "C" __global__ void spanning(unsigned *P) {
  unsigned X = P[0];
  asm volatile("{ .reg .b32 %r<40>; .reg .pred %p<4>;");
  asm volatile("mov.u32 %%r3, 100; setp.ne.u32 %%p1, %0, 0;" :: "r"(X));
  accumulate(X * X + 3);
  asm volatile("mov.u32 %0, %%r3; }" : "=r"(P[2]));
}

// VALUE: -3 8 5 167
int main() {
  float *F;
  unsigned *U;
  cudaMallocManaged(&F, 12);
  cudaMallocManaged(&U, 12);
  F[0] = 3, F[1] = -1, U[0] = 7;
  sign<<<1, 1>>>(F);
  classes<<<1, 1>>>(U);
  spanning<<<1, 1>>>(U);
  cudaDeviceSynchronize();
  printf("%g %u %u %u\n", F[2], U[0], U[1], U[2]);
}
