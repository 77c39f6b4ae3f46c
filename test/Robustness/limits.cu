// Past each limit there is a located refusal, in little time and memory.
// DEFINE: %{capped} = prlimit --cpu=20 --as=1000000000 --stack=1000000 clang++ --cuda-device-only -nogpuinc \
// DEFINE:   -nogpulib -Wno-unknown-cuda-version -I%root/benchmarks/kernels -S -o %t.s
// DEFINE: %{amd} = %{capped} -x hip --offload-arch=gfx942 %s
// DEFINE: %{nvidia} = %{capped} -x cuda --offload-arch=sm_90 %s

// RUN: %{amd} %dialect -Xclang -verify=amd
// RUN: %{amd} %dialect -DDIALECT -Xclang -verify=dialect,dialect-amd
// RUN: %{nvidia} %dialect -DDIALECT -Xclang -verify=dialect,dialect-nvidia

// The passes leave NVIDIA's asm as it is.
// RUN: %{nvidia} -fpass-plugin=%plugin -Rpass-missed=carrylane -Xclang -verify=nvidia
// RUN: FileCheck %s < %t.s
// CHECK-COUNT-5: vadd4.u32.u32.u32
// CHECK-NOT:     vadd4

#include "prelude.h"

#define X4(x) x x x x
#define X16(x) X4(X4(x))
#define X256(x) X16(X16(x))
#define X1024(x) X4(X256(x))
#define MEBIBYTE                                                               \
  X1024(X16(                                                                   \
      "/* Sixty-four bytes of text that a compiler need not care for. */"))
#define VIDEO "vadd4.u32.u32.u32 %0, %0, %0, %0;"

// clang-format off
#ifdef DIALECT
KERNEL frontEnd(u32 *P) {
  // dialect-error@+1 {{the asm template is longer than 1048576 bytes}}
  asm volatile("mov.u32 %0, %laneid;" MEBIBYTE : "=r"(*P));
  // dialect-amd-error@+1 {{the asm template is longer than 1048576 bytes}}
  asm volatile(VIDEO MEBIBYTE : "+r"(*P));
  // dialect-nvidia-error@+1 {{'%r' declares more than 1048576 registers}}
  asm volatile("{ .reg .b32 %r<4000000000>; }" : "+r"(*P));
  // dialect-nvidia-error@+1 {{'u' declares more than 1048576 registers}}
  asm volatile("{ .reg .b32 t<1048576>, u < 0x100001U >; }");
  asm volatile("{ /* .reg .b32 %%r<4000000000>; */ }" : "+r"(*P));
}

// The look-ahead for statements within statements does not exhaust the stack.
#define OPEN8 asm(asm(asm(asm(asm(asm(asm(asm(
#define OPEN64 OPEN8 OPEN8 OPEN8 OPEN8 OPEN8 OPEN8 OPEN8 OPEN8
#define OPEN512 OPEN64 OPEN64 OPEN64 OPEN64 OPEN64 OPEN64 OPEN64 OPEN64
// dialect-error@+1 1+ {{expected}} dialect-note@+1 0+ {{to match}}
KERNEL nested() { OPEN512 OPEN512 OPEN512 OPEN512; }
#else
KERNEL length(u32 *P) {
  // amd-error@+2 {{the asm template is longer than 1048576 bytes}}
  // nvidia-remark@+1 {{left as written: the asm template is longer than 1048576 bytes}}
  asm volatile("vadd4.u32.u32.u32 t, t, t, t;" MEBIBYTE);
}

KERNEL registers(u32 *P) {
  // amd-error@+2 {{'%r' declares more than 1048576 registers}}
  // nvidia-remark@+1 {{left as written: '%asm__r' declares more than 1048576 registers}}
  asm volatile("{ .reg .b32 %%r<4000000000>;" VIDEO "}" : "+r"(*P));
}

KERNEL registersByOperand(u32 *P) {
  // amd-error@+2 {{'t' declares more than 1048576 registers}}
  // nvidia-remark@+1 {{left as written: 't' declares more than 1048576 registers}}
  asm volatile("{ .reg .b32 t<%1>;" VIDEO "}" : "+r"(*P) : "n"(1048577));
}

KERNEL braces(u32 *P) {
  // amd-error@+2 {{braces are nested more than 1024 deep}}
  // nvidia-remark@+1 {{left as written: braces are nested more than 1024 deep}}
  asm volatile(X16(X1024("{")) VIDEO X16(X1024("}")) : "+r"(*P));
}

KERNEL expression(u32 *P) {
  // amd-error@+2 {{the expression is nested more than 256 deep}}
  // nvidia-remark@+1 {{left as written: the expression is nested more than 256 deep}}
  asm volatile("add.u32 %0, %0," X256(X256("(")) "1;" VIDEO : "+r"(*P));
  // amd-error@+2 {{the expression is nested more than 256 deep}}
  // nvidia-remark@+1 {{left as written: it has no SIMD video instruction}}
  asm volatile("add.u32 %0, %0," X256(X256("0 ? 1 : ")) "1;" : "+r"(*P));
}

#ifdef __HIP__
KERNEL bracesOfSeveralStatements(u32 *P) {
  asm volatile(X1024("{"));
  asm volatile("{"); // amd-error {{braces are nested more than 1024 deep}}
  asm volatile("}" X1024("}"));
}
#endif

KERNEL atTheLimits(u32 *P) {
  asm volatile(X1024("{") ".reg .b32 t<1048576>; mov.b32 t1048575," X16(X4("~-~")) "1;"
               "vadd4.u32.u32.u32 %0, %0, t1048575, %0;" X1024("}") : "+r"(*P));
}
#endif
