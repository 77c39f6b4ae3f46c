// Cheap values hold no register through a long loop of chains.
// RUN: %nvptx --cuda-feature=+ptx80 -O3 %with_plugin -S -emit-llvm %s -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: %nvptx --cuda-feature=+ptx80 -O3 -S -emit-llvm %s -o %t.stock.ll
// RUN: carrylane-evaluate %t.stock.ll %t.ll --trials=10

// The back end does not hoist them again, and a second run adds nothing.
// RUN: llc -mcpu=sm_90 %t.ll -o - | FileCheck %s --check-prefix=PTX
// RUN: %opt -passes=carrylane-limbs -pass-remarks=carrylane -disable-output %t.ll 2>&1 | count 0

using u32 = unsigned;
#define DEVICE __attribute__((device, always_inline)) inline
#define KERNEL extern "C" __attribute__((global)) void

template <int Links> DEVICE u32 stir(u32 X, u32 Y) {
#pragma unroll
  for (int I = 0; I != Links; ++I)
    asm volatile("add.cc.u32 %0, %0, %1; addc.u32 %0, %0, %0;"
                 : "+r"(X)
                 : "r"(Y));
  return X;
}

template <int Links> DEVICE void rounds(u32 *P, u32 Shift) {
  u32 X = P[0];
#pragma unroll 1
  for (u32 Round = 0; Round != 3; ++Round) {
    X = stir<Links>(X, Shift / 32);
    X = stir<1>(X, Shift % 32 + 5);
    X = stir<1>(X, Shift == 1 ? X : Round);
  }
  P[0] = X;
}

// CHECK-LABEL: @long_loop(
// CHECK:       phi
// CHECK:       lshr i32 {{.*}}, 5
// CHECK:       and i32 {{.*}}, 31
// CHECK:       icmp eq i32 {{.*}}, 1
// PTX-LABEL:   .entry long_loop(
// PTX:         {{^\$L__BB}}
// PTX:         shr.u32
// PTX:         and.b32
// PTX:         bra
KERNEL long_loop(u32 *P, u32 Shift) { rounds<520>(P, Shift); }

// CHECK-LABEL: @short_loop(
// CHECK-NOT:   mov.b32
KERNEL short_loop(u32 *P, u32 Shift) { rounds<20>(P, Shift); }

// Here the source would take the place of the value.
// CHECK-LABEL: @only_value(
// CHECK-NOT:   mov.b32
KERNEL only_value(u32 *P, u32 Shift) {
#pragma unroll 1
  for (u32 Round = 0; Round != 3; ++Round)
    P[Round] = stir<520>(P[Round], Shift / 32);
}

// A second register for a mask would be a second check of the threads.
// CHECK-LABEL: @mask(
// CHECK:       shl {{.*}}i32 255
// CHECK:       phi
// CHECK-NOT:   shl {{.*}}i32 255
KERNEL mask(u32 *P, u32 Thread) {
  u32 Group = Thread & 24;
#pragma unroll 1
  for (u32 Round = 0; Round != 3; ++Round)
    P[Round] = __nvvm_shfl_sync_idx_i32(255 << Group,
                                        stir<520>(P[Round], Group), 0, 7);
}
