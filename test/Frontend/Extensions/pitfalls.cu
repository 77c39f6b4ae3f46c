// DEFINE: %{clang} = %clang_bare %dialect -I%root/test/Frontend/Inputs
// RUN: %{clang} -fsyntax-only %s -Xclang -verify
// RUN: %{clang} -fsyntax-only %s -Werror -Wno-inline-asm
// RUN: %{clang} -fsyntax-only %s -Werror --cuda-host-only

// The fix-its silence every warning and give what was meant, also with CRLF.
// RUN: sed 's/$/\r/' %s > %t.cu
// RUN: %{clang} -fsyntax-only -Xclang -fixit %t.cu
// RUN: %{clang} -Werror -S %t.cu -o - | FileCheck %s

#include "cuda.h"

// clang-format off
__global__ void registers(unsigned X) {
  // CHECK: { .reg .u32 %r1; mov.u32 %r1, %laneid; }
  // expected-warning@+1 2 {{'%r1' is operand 1 with the modifier 'r', not the declared register; write '%%r1' or rename it}}
  asm volatile("{ .reg .u32 %r1; mov.u32 %r1, %laneid; }" : "=r"(X) : "r"(X));

  // A declaration can be in another statement, and can declare a family.
  asm volatile("{ .reg .pred %q, %p<2>;");
  // CHECK:      @%q
  // CHECK-NEXT: @%p1 }
  // expected-warning@+3 {{'%p1' is operand 1}}
  asm volatile(R"(
    @%q
    @%p1 })" : "=r"(X) : "r"(X));

  // CHECK: modifiers %r{{[0-9]+}} -5 5 %p1
  asm volatile("modifiers %r0 %n1 %c1 %%p1" : "=r"(X) : "n"(5));
}

// A helper can come before the declaration that it relies on.
__device__ void helper(unsigned X) {
  // CHECK: helper %r0_a
  asm volatile("helper %r0_a" :: "r"(X)); // expected-warning {{write '%%r0_a'}}
}
__global__ void caller() { asm volatile(".reg .u32 %r0_a;" ::: "memory"); }

__global__ void braces(unsigned X) {
  // CHECK: { braces }
  // expected-warning@+2 {{nvcc drops '%{' but Clang prints the brace}}
  // expected-warning@+1 {{nvcc drops '%}' but Clang prints the brace}}
  asm volatile("%{ braces %}" : "=r"(X));
}

__global__ void booleans() {
  // CHECK: booleans 1 1 0 1
  // expected-warning@+1 2 {{Clang prints a true 'bool' immediate as -1 but nvcc prints 1}}
  asm volatile("booleans %0 %1 %2 %3" :: "n"(true), "n"(1 < 2), "n"(false), "n"(+true));
}

template <bool Flag, typename> __device__ void dependent() {
  asm volatile("flag %0" :: "n"(Flag)); // expected-warning {{true 'bool' immediate}}
}
// CHECK: flag 0
template __device__ void dependent<false, int>();
// CHECK-COUNT-2: flag 1
template __device__ void dependent<true, int>(); // expected-note {{in instantiation}}
template __device__ void dependent<true, char>();

#pragma clang diagnostic ignored "-Winline-asm"
// CHECK: silenced -1
__global__ void silenced() { asm volatile("silenced %0" :: "n"(true)); }
