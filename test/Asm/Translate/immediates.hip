// An "n" operand means what its signed decimal text would. The values of
// literals are in gpu-values.test.
// RUN: %hip_ptx --cuda-device-only --offload-arch=gfx942 -O1 -DCARRYLANE_WARP_SIZE=32 \
// RUN:   -S %s -o %t.s
// RUN: carrylane-amdgpu-run %t.s -e 'k 1 [0*7]' | tr ' ' '\n' | FileCheck %s

#include "prelude.h"

KERNEL k(u32 *Out) {
  // CHECK:      k:
  // CHECK-NEXT: fffffffd
  asm("mov.b32 %0, %1 / 2;" : "=r"(Out[0]) : "n"(-7));
  // CHECK-NEXT: ffffffff
  asm("mov.b32 %0, %1 >> 40;" : "=r"(Out[1]) : "n"(0x80000000u));
  // CHECK-NEXT: 00800000
  asm("mov.b32 %0, %1 >> 40;" : "=r"(Out[2]) : "n"(1ull << 63));
  // CHECK-NEXT: 00000005
  asm("mov.b32 %0, %1 ? %2 %% WARP_SZ : 9;"
      : "=r"(Out[3])
      : "n"(true), "n"(37));
  // CHECK-NEXT: fffffffb
  // CHECK-NEXT: 00000000
  asm("{ .reg .b128 t; mov.b128 t, %2; mov.b128 {%0, _, %1, _}, t; }"
      : "=r"(Out[4]), "=r"(Out[5])
      : "n"(-5));
  // CHECK-NEXT: 00000008
  asm("{ .reg .b16 t; shl.b16 t, 1, %1; cvt.u32.u16 %0, t; }"
      : "=r"(Out[6])
      : "n"(0x10003));
}
