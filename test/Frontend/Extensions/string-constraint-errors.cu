// RUN: %clang_bare %dialect -std=c++17 -I%root/test/Frontend/Inputs -S %s \
// RUN:   -o %t.s -Xclang -verify -Xclang -verify-ignore-unexpected=note

#include "cuda.h"

constexpr char Text[] = "12";
constexpr int Numbers[] = {1, 2};
__device__ char Mutable[] = "a";
extern __device__ const char Elsewhere[];

// clang-format off
__device__ void operands(const char *Pointer, int R) {
  asm("%0" :: "C"(Pointer));   // expected-error {{constraint 'C' needs a constant expression}}
  asm("%0" :: "C"("literal")); // expected-error {{needs the address of a variable with static storage}}
  asm("%0" :: "C"(5));         // expected-error {{needs the address of a variable}}
  asm("%0" :: "C"(Numbers));   // expected-error {{needs an array of 'const char', but 'Numbers' is 'const int[2]'}}
  asm("%0" :: "C"(Mutable));   // expected-error {{but 'Mutable' is 'char[2]'}}
  asm("%0" :: "C"(Elsewhere)); // expected-error {{needs a constant initializer for 'Elsewhere'}}
  asm("%0" :: "C"(Text + 1));  // expected-error {{needs the start of 'Text'}}
  asm("%0" :: "C"(Missing));   // expected-error {{undeclared identifier}}
  asm("%0" : "=C"(R));         // expected-error {{invalid output constraint '=C'}}
  asm("%p0" :: "C"(Text));     // expected-error {{'%p0' applies a modifier to a 'C' operand}}
  asm("%0%1" :: "r"(R), "C"(Text)); // expected-error {{a digit cannot directly follow the operand '%0'}}
}

// Only code that is compiled for the device is judged.
void host(const char *Pointer) { asm("%0" :: "C"(Pointer)); }
inline __host__ __device__ void unused(const char *Pointer) { asm("%0" :: "C"(Pointer)); }
inline __host__ __device__ void used(const char *Pointer) {
  asm("%0" :: "C"(Pointer)); // expected-error {{needs a constant expression}}
}
__global__ void kernel() { used(Text); }
