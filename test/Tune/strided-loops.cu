// An unrolled loop with a variable stride keeps its one counter.
// RUN: %nvptx -O3 %with_plugin -S -emit-llvm %s -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: %nvptx -O1 -S -emit-llvm %s -o %t.stock.ll
// RUN: carrylane-evaluate %t.stock.ll %t.ll --trials=10

#include "prelude.h"

// CHECK-LABEL: @variable(
// CHECK:       asm "mov.b64 $0, $1;"
KERNEL variable(u32 *P, u32 Stride) {
  u64 Step = Stride % 4 + 1;
#pragma unroll 4
  for (u64 I = 0; I < 20; I += Step)
    P[I] += P[I + 20];
}

// CHECK-LABEL: @constant(
// CHECK-NOT:   asm
KERNEL constant(u32 *P, u32 Count) {
#pragma unroll 4
  for (u64 I = 0; I < Count % 20; I += 3)
    P[I] += P[I + 20];
}
