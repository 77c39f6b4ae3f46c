// Exported functions that a kernel has inlined do not each get the rest of the line.
// RUN: python3 -c "for n in range(1, 21): print(f'STEP({n}, {n - 1})')" > %t.h
// RUN: %nvptx -O3 %with_plugin -Rpass=carrylane -DSTEPS='"%t.h"' -S -emit-llvm %s -o %t.ll 2>&1 \
// RUN:   | grep -c 'remark: inlined' | grep -x '[1-9]'
// RUN: FileCheck %s < %t.ll

#include "prelude.h"

#define STEP(N, Before)                                                        \
  __attribute__((device)) void step##N(u32 *S) {                               \
    UNROLL for (int I = 0; I != 40; ++I) S[I % 2] ^=                           \
        (S[~I & 1] >> 3) - (S[I % 2] | N);                                     \
    step##Before(S);                                                           \
  }
__attribute__((device)) void step0(u32 *) {}
#include STEPS

// CHECK-LABEL: @kernel(
// CHECK-NOT:   call {{.*}}step
KERNEL kernel(u32 *P) { step20(P); }
