// DEFINE: %{clang} = %clang_bare %dialect -O0 -I%root/test/Frontend/Inputs
// RUN: %{clang} -S %s -o - -Xclang -verify=device,both | FileCheck %s
// RUN: %{clang} --cuda-host-only -S %s -o %t.s -Xclang -verify=both
// RUN: %{clang} -S %s -o %t.s -Werror -Wno-inline-asm

// Host code needs its commas, as it does with nvcc.
// RUN: %{clang} -fsyntax-only -DHOST %s -Xclang -verify=device,both,host
// RUN: %{clang} -fsyntax-only -DHOST %s -Xclang -verify=both,host \
// RUN:   --cuda-host-only

// With the fix-its applied, the file needs no plugin.
// RUN: cp %s %t.cu
// RUN: %{clang} -fsyntax-only -DNO_MACRO -Xclang -fixit %t.cu
// RUN: %clang_bare -I%root/test/Frontend/Inputs -DNO_MACRO -Werror -S %t.cu \
// RUN:   -o - | FileCheck %s

#include "cuda.h"

// clang-format off
__device__ void operands(int A, int B) {
  // CHECK: inputs 1 2 3
  // device-warning@+1 2 {{missing ',' between asm operands}}
  asm volatile("inputs %0 %1 %2" :: "n"(1) "n"(2)[last] "n"(3));
  // CHECK: outputs %r{{[0-9]+}} %r{{[0-9]+}} 4
  asm volatile("outputs %0 %1 %2"
               : "=r"(A) // device-warning {{missing ','}}
                 "=" "r"(B)
               : "n"(sizeof("a" "bc")) : "mem" "ory");
}

// One warning, however many instantiations.
template <int N> __device__ void dependent() {
  asm volatile("template %0 %1" :: "n"(N) "n"(-N)); // device-warning {{missing ','}}
}
// CHECK: template 5 -5
template __device__ void dependent<5>();
// CHECK: template 6 -6
template __device__ void dependent<6>();

struct Member {
  __host__ __device__ void unused(int A) {
    asm("" :: "r"(A) "r"(A)); // both-warning {{missing ','}}
  }
};

#ifndef NO_MACRO
#define TWO(A, B) asm("" :: "r"(A) "r"(B))
__device__ void macro(int A) { TWO(A, A); } // device-warning {{missing ','}}
#endif

#ifdef HOST
void host(int A) { asm("" :: "r"(A) "r"(A)); } // host-error {{missing ','}}
#endif
