// A kernel's code depends on what it calls, and on nothing else in the file.
// DEFINE: %{own} = sed -n '/^[^/]*subject[(:]/,/End function/p' | sed -E 's/(BB|depot|end)[0-9]+/\1/g'
// RUN: %nvptx -O3 --config=%config -S %s -o - | %{own} > %t.alone
// RUN: %nvptx -O3 --config=%config -S %s -o - -DOTHERS | %{own} | diff %t.alone -
// RUN: FileCheck %s < %t.alone
// RUN: %hip_ptx --cuda-device-only --offload-arch=gfx942 -O3 -S %s -o - | %{own} > %t.amd
// RUN: %hip_ptx --cuda-device-only --offload-arch=gfx942 -O3 -S %s -o - -DOTHERS | %{own} | diff %t.amd -
// RUN: grep s_endpgm %t.amd

#include "prelude.h"

struct alignas(16) Block {
  u32 Words[64];
};

// LLVM alone would inline and specialise these only for a single caller.
static __attribute__((device)) u32 longHelper(u32 X, u32 Y) {
  UNROLL for (int I = 0; I != 250; ++I) X = (X + Y) ^ X >> 3;
  return X;
}
static __attribute__((device)) u32 otherHelper(u32 X, u32 Y) {
  UNROLL for (int I = 0; I != 250; ++I) X = (X ^ Y) - (X >> 5);
  return X;
}

// CHECK:     .entry subject(
// CHECK:     ld.global.{{v4.b32|v4.u32|v2.b64}}
// CHECK-NOT: longHelper
KERNEL subject(Block *To, const Block *From, u32 *P) {
  *To = *From;
  P[0] = longHelper(P[1], 7);
  P[1] = otherHelper(otherHelper(P[2], 9), 9);
}

#ifdef OTHERS
KERNEL chain(u32 *P) {
  asm("add.cc.u32 %0, %0, 1; addc.u32 %1, %1, 0;" : "+r"(P[0]), "+r"(P[1]));
}
KERNEL wide(unsigned __int128 *P) { P[0] *= P[1]; }
KERNEL sharing(u32 *P) {
  P[0] = longHelper(P[1], P[2]) + otherHelper(P[3], P[4]);
}
#endif
