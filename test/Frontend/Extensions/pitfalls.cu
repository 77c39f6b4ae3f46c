// DEFINE: %{clang} = %clang_bare %dialect -I%root/test/Frontend/Inputs
// RUN: %{clang} -fsyntax-only %s -Xclang -verify
// RUN: not %{clang} -fsyntax-only %s -Wno-inline-asm 2>&1 | not grep warning
// RUN: %{clang} -fsyntax-only %s -Werror --cuda-host-only

// The fix-its silence every diagnostic and give what was meant, also with CRLF.
// RUN: sed 's/$/\r/' %s > %t.cu
// RUN: not %{clang} -fsyntax-only -Xclang -fixit %t.cu
// RUN: %{clang} -Werror -S %t.cu -o - | FileCheck %s

#include "cuda.h"

// clang-format off
__global__ void registers(unsigned X) {
  // CHECK: { .reg .u32 %asm__r1; mov.u32 %asm__r1, %laneid; }
  // expected-error@+1 2 {{'%r1' is operand 1 with the modifier 'r', not the declared register; write '%%r1' or rename it}}
  asm volatile("{ .reg .u32 %r1; mov.u32 %r1, %laneid; }" : "=r"(X) : "r"(X));

  // A declaration can be in another statement, and can declare a family.
  asm volatile("{ .reg .pred %q, %p<2>;");
  // CHECK:      @%q
  // CHECK-NEXT: @%asm__p1 }
  // expected-error@+3 {{'%p1' is operand 1}}
  asm volatile(R"(
    @%q
    @%p1 })" : "=r"(X) : "r"(X));

  // One whose scope has closed is no concern.
  asm volatile("{ .reg .u32 %c1; }");
  // CHECK: modifiers %r{{[0-9]+}} -5 5 %asm__p1
  asm volatile("modifiers %r0 %n1 %c1 %%p1" : "=r"(X) : "n"(5));
}

// A helper can come before the declaration that it relies on.
__device__ void helper(unsigned X) {
  // CHECK: helper %r0_a
  asm volatile("helper %r0_a" :: "r"(X)); // expected-error {{write '%%r0_a'}}
}
__global__ void caller() { asm volatile(".reg .u32 %r0_a;" ::: "memory"); }

__global__ void braces(unsigned X) {
  // CHECK: { braces }
  // expected-warning@+2 {{nvcc drops '%{' but Clang prints the brace}}
  // expected-warning@+1 {{nvcc drops '%}' but Clang prints the brace}}
  asm volatile("%{ braces %}" : "=r"(X));
}

// Host asm is not PTX, so its modifiers name no register.
void host(unsigned X) { asm volatile("# %p1" : "=r"(X) : "r"(X)); }
