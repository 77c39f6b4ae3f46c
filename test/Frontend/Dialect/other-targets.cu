// Host code and other targets keep their own rules.
// DEFINE: %{flags} = %dialect -I%root/test/Frontend/Inputs -fsyntax-only %s
// DEFINE: %{x86} = --target=x86_64-linux-gnu
// RUN: %clang_bare %{x86} %{flags} -Xclang -verify=device
// RUN: %clang_bare %{x86} --cuda-host-only %{flags} -Xclang -verify=host
// RUN: clang++ -x hip --cuda-device-only --offload-arch=gfx90a -nogpuinc \
// RUN:   -nogpulib %{flags} -Xclang -verify=amd
// RUN: clang++ -x c++ %{x86} -w %{flags} -Xclang -verify=host,amd

// device-no-diagnostics

#include "cuda.h"

__device__ void device(unsigned R) {
  asm("v_mov_b32 %0, %vcc_lo" : "=r"(R)); // amd-error {{invalid % escape}}
}

void host(unsigned R) {
  asm("movl %eax, %0" : "=r"(R)); // host-error {{invalid % escape}}
  asm("vmovaps %%zmm0, %%zmm1 %{%%k1%}; lea %a0, %%rax" : "+r"(R));
}

int renamed() asm("%name");
