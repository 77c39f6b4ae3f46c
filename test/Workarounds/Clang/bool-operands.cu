// A true bool reaches asm as 1, and other immediates print as they do in nvcc.
// REQUIRES: cuda
// DEFINE: %{ptx} = %clang_cuda --offload-arch=sm_90 -S %s -o -
// RUN: %{ptx} -O0 -fpass-plugin=%plugin | FileCheck %s
// RUN: %{ptx} -O3 -fpass-plugin=%plugin | FileCheck %s --check-prefixes=CHECK,BOOL
// RUN: %{ptx} -O3 --config=%config -Werror | FileCheck %s --check-prefixes=CHECK,BOOL,NARROW
// RUN: nvcc -arch=sm_90 -ptx %s -o %t.ptx && FileCheck %s < %t.ptx
// RUN: %if gpu %{ %clang_program --config=%config -O3 --offload-arch=sm_90 %s -o %t && %t | FileCheck %s --check-prefix=VALUE %}

// The workaround can go when this fails.
// RUN: %{ptx} -O3 | grep 'bools -1 0 -1'

#include <cstdio>

template <bool Up> __device__ __forceinline__ unsigned bump(unsigned X) {
  asm volatile("add.u32 %0, %0, %1;" : "+r"(X) : "n"(Up));
  return X;
}

// CHECK: // bools 1 0 1
// CHECK: // signed -56 -5536 -2147483647 4294967295 -9223372036854775807
// CHECK: add.u32 %r{{[0-9]+}}, %r{{[0-9]+}}, 1;
__global__ void immediates(unsigned *P) {
  asm volatile("// bools %0 %1 %2" ::"n"(true), "n"(false), "n"(1 < 2));
  asm volatile("// signed %0 %1 %2 %3 %4" ::"n"((unsigned char)200),
               "n"((unsigned short)60000), "n"(0x80000001u), "n"(0xffffffffull),
               "n"(0x8000000000000001ull));
  *P = bump<true>(*P);
}

// nvcc rejects the operands from here on.
#ifdef __clang__
enum Answer : bool { No, Yes };

// BOOL-LABEL: .entry others(
// BOOL:       // constants 1 1
// BOOL-DAG:   selp.{{.}}32 [[WORD:%r[0-9]+]], 1, 0,
// BOOL:       mov.u32 %r{{[0-9]+}}, [[WORD]];
// NARROW:     ld.global.s8 [[BYTE:%r[0-9]+]],
// NARROW:     mov.u32 %r{{[0-9]+}}, [[BYTE]];
extern "C" __global__ void others(unsigned *P, signed char *Byte) {
  asm volatile("// constants %0 %1" ::"n"(Yes), "i"(true));
  asm volatile("mov.u32 %0, %1;" : "=r"(P[1]) : "r"(P[0] > 3));
  asm volatile("mov.u32 %0, %1;" : "=r"(P[2]) : "r"(*Byte));
  bool Tied = P[0] > 4;
  asm volatile("mov.u32 %1, %0;" : "+r"(Tied), "=r"(P[3]));
}

// VALUE: 11 1 -3 1
int main() {
  unsigned *P;
  cudaMallocManaged(&P, 20);
  P[0] = 10;
  P[4] = 0xfd;
  immediates<<<1, 1>>>(P);
  others<<<1, 1>>>(P, (signed char *)&P[4]);
  cudaDeviceSynchronize();
  printf("%d %d %d %d\n", P[0], P[1], P[2], P[3]);
}
#endif
