// A number whose limbs meet only at the link becomes one chain there.
// DEFINE: %{flags} = --config=%config --offload-arch=gfx942 -fgpu-rdc -O2
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %amdgpu %{flags} --gpu-bundle-output -c %s -DLIBRARY -o library.o
// RUN: %amdgpu %{flags} --gpu-bundle-output -c %s -o kernel.o
// RUN: clang++ %{flags} -nogpulib --hip-link --cuda-device-only --no-gpu-bundle-output \
// RUN:   library.o kernel.o -o linked -Xoffload-linker --lto-emit-asm \
// RUN:   -Xoffload-linker --plugin-opt=opt-remarks-filename=remarks
// RUN: cat remarks* | grep ScheduledCarries
// RUN: cat linked* > all.s
// RUN: carrylane-amdgpu-run all.s -e 'sum 1 [ffffffff*3 1 1 0 0 1]' | FileCheck %s
// CHECK: sum: [00000000 00000000 00000000 00000003

#include "prelude.h"

__attribute__((device)) u64 addLimb(u32 A, u32 B, u64 Before);

#ifdef LIBRARY
__attribute__((device)) u64 addLimb(u32 A, u32 B, u64 Before) {
  return (Before >> 32) + A + B;
}
#else
KERNEL sum(u32 *P) {
  P += 8 * THREAD;
  u64 Sum = 0;
  UNROLL for (int I = 0; I != 4; ++I) P[I] = Sum = addLimb(P[I], P[4 + I], Sum);
}
#endif
