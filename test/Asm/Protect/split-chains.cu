// Users' own PTX chains survive the optimiser, whatever lies between their links.
// DEFINE: %{level} = -O0
// DEFINE: %{check} = %nvptx %{level} %with_plugin -Werror -S -emit-llvm %s -o %t.ll && \
// DEFINE:   carrylane-evaluate %t.ll --call='twice 9,9,9,9 ffffffff 1 0 0' \
// DEFINE:     --call='top_only ffffffff,1,0,0 9' --call='helpers 9,9,9 ffffffff 1' \
// DEFINE:     --call='around_call 9,9 ffffffff 1' --call='looped ffffffff,ffffffff,5,9 3' \
// DEFINE:     --call='around_wide 9,9 1,2,3,4 ffffffff 1' \
// DEFINE:     --call='around_chain 9,9 ffffffff,1,1,1,1,1 ffffffff 1' | FileCheck %s
// RUN: %{check}
// REDEFINE: %{level} = -O1 -g
// RUN: %{check}
// REDEFINE: %{level} = -O3
// RUN: %{check}
// RUN: %nvptx -O3 %with_plugin -S %s -o - | FileCheck %s --check-prefix=PTX

// Stock Clang gets them wrong.
// RUN: %nvptx -O3 -S %s -o - | FileCheck %s --check-prefix=STOCK
// STOCK-LABEL: .entry top_only
// STOCK-NOT: add.cc
// STOCK: addc.u32

// CHECK: twice: 0,1,0,0
#include "../../Inputs/cases/split-chain-merged.cu"
// CHECK: top_only: ffffffff,1,0,0 1
// PTX-LABEL: .entry top_only
// PTX: add.cc.u32
// PTX: addc.u32
#include "../../Inputs/cases/split-chain-unused-low.cu"

#define OUT_OF_LINE static __attribute__((device, noinline))
OUT_OF_LINE __attribute__((const)) u32 first(u32 a, u32 b) { return add(a, b); }
OUT_OF_LINE u32 middle(u32 a) {
  asm("addc.cc.u32\t%0, %0, 0; // keeps .cc going\r\n" : "+r"(a));
  return a;
}
OUT_OF_LINE u32 last() { return carry(); }

// PTX does not keep the flag across a call, so these are inlined.
// CHECK: helpers: 9,0,1
// PTX-LABEL: .entry helpers
// PTX-NOT: call
// PTX: add.cc.u32
// PTX: addc.cc.u32
// PTX: addc.u32
// PTX-NOT: add{{c?}}.{{(cc.)?}}u32
KERNEL helpers(u32 *out, u32 a, u32 b) {
  (void)first(a, b);
  out[1] = middle(a);
  out[2] = last();
}

OUT_OF_LINE u32 ordinary(u32 a) { return a >> 4; }

// CHECK: around_call: fffffff,1
// PTX-LABEL: .entry around_call
// PTX: addc.u32 [[SAVED:%r[0-9]+]], 0, 0;
// PTX: call
// PTX: add.cc.u32 unused, [[SAVED]], -1;
KERNEL around_call(u32 *out, u32 a, u32 b) {
  add(a, b);
  out[0] = ordinary(a);
  out[1] = carry();
}

// CHECK: looped: 0,0,6,0
KERNEL looped(u32 *n, u32 count) {
  n[0] = add(n[0], 1);
  for (u32 i = 1; i < count; ++i)
    n[i] = middle(n[i]);
  n[count] = carry();
}

// The back end would add 128 bits with add.cc.
// CHECK: around_wide: 0,1 0,3,3,4
// PTX-LABEL: .entry around_wide
// PTX: add.cc.u32
// PTX-NOT: .cc
// PTX: addc.u32
KERNEL around_wide(u32 *out, unsigned __int128 *wide, u32 a, u32 b) {
  out[0] = add(a, b);
  *wide += a;
  out[1] = carry();
}

// CHECK: around_chain: 0,1 0,3,2,1,1,1
// PTX-LABEL: .entry around_chain
// PTX: add.cc.u32
// PTX-NOT: .cc
// PTX: addc.u32
KERNEL around_chain(u32 *out, u32 *n, u32 a, u32 b) {
  out[0] = add(a, b);
  u32 c = 0;
  UNROLL
  for (int i = 0; i < 3; ++i)
    n[i] = __builtin_addc(n[i], n[i + 3], c, &c);
  out[1] = carry();
}

// A chain that nothing needs still goes.
// PTX-LABEL: .entry unused
// PTX-NOT: add
// PTX: ret;
KERNEL unused(u32 a, u32 b) {
  add(a, b);
  carry();
}
