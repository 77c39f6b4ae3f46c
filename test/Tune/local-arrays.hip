// Limbs that are rotated under a condition stay in registers.
// Older optimisers make no index of the choice.
// REQUIRES: clang-22
// RUN: %hip_ptx --cuda-device-only --offload-arch=gfx942 -O3 -Rpass=carrylane -S %s -o %t.s 2>&1 \
// RUN:   | grep "local array's elements"
// RUN: not grep -E 'scratch_(load|store)|ds_(read|write)' %t.s
// RUN: %hip_ptx --cuda-device-only --offload-arch=gfx942 -O3 -S -emit-llvm %s -o - | not grep ' = alloca'
// RUN: carrylane-amdgpu-run %t.s -e 'rotate 2 [1 2 3 ffffffff 5 6 7 8] 4' | FileCheck %s

#include "prelude.h"

// CHECK: rotate: [00000005 00000002 00000003 ffffffff 0000000a 00000007 00000008 00000005]
KERNEL rotate(u32 *P, u32 Addend) {
  u32 Limbs[4], Thread = THREAD;
  P += 4 * Thread;
  UNROLL for (int I = 0; I != 4; ++I) Limbs[I] = P[I];
  u32 First = Limbs[0];
  UNROLL for (int I = 0; I != 3; ++I) Limbs[I] =
      Thread & 1 ? Limbs[I + 1] : Limbs[I];
  Limbs[3] = Thread & 1 ? First : Limbs[3];
  asm("add.cc.u32 %0, %0, %2; addc.u32 %1, %1, 0;"
      : "+r"(Limbs[0]), "+r"(Limbs[1])
      : "r"(Addend));
  UNROLL for (int I = 0; I != 4; ++I) P[I] = Limbs[I];
}
