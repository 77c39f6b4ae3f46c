// Beside a carry chain, constants mean what they do to nvcc.
// RUN: %nvptx -O3 --config=%config -S -emit-llvm %s -o %t.ll
// RUN: FileCheck %s --implicit-check-not=carrylane.const < %t.ll \
// RUN:   --check-prefixes=CHECK%if !clang-23 %{,ZEROS%}
// RUN: %nvptx -O3 --config=%config -Xclang -mllvm -Xclang -carrylane-disable=limbs \
// RUN:   -S -emit-llvm %s -o %t.off.ll
// RUN: FileCheck %s --implicit-check-not=carrylane.const < %t.off.ll \
// RUN:   --check-prefixes=OFF%if !clang-23 %{,OFF-CONST%}
// RUN: carrylane-evaluate %t.off.ll %t.ll --trials=10

// RUN: sed 's/\.cc//; s/addc/add/' %s | %nvptx -O3 --config=%config -S -emit-llvm - -o - \
// RUN:   | FileCheck %s --check-prefix=OFF --implicit-check-not=carrylane.

// A chain in a function that is not used counts too.
// RUN: %nvptx -O3 --config=%config -DUNUSED -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --check-prefix=UNUSED
// UNUSED-NOT: asm
// UNUSED:     !"carrylane.chains"

using u32 = unsigned;
#define CONSTANT __attribute__((device, constant))
#define DEVICE __attribute__((device, always_inline)) inline
#define KERNEL extern "C" __attribute__((global)) void

DEVICE u32 addAround(u32 A, u32 B) {
  asm("add.cc.u32 %0, %0, %1; addc.u32 %0, %0, 0;" : "+r"(A) : "r"(B));
  return A;
}

// The user's own annotations stay.
// CHECK: c"mine\00"
// CHECK: @llvm.global.annotations = appending global [1 x
// OFF:   @llvm.global.annotations = appending global [1 x
__attribute__((annotate("mine"))) CONSTANT u32 Tunable = 77;

extern CONSTANT const u32 Modulus[2] = {12345, 67890};
extern CONSTANT const u32 Placeholder[2] = {};
static CONSTANT u32 Hidden = 4242;
struct Counter {
  mutable u32 Count;
};
extern CONSTANT const Counter Mutable = {99};

// Clang 23 itself folds a const variable at a fixed place, as nvcc does.
// CHECK-LABEL: @constants(
// CHECK:       store i32 67890
// CHECK:       load {{.*}}Hidden
// CHECK:       load {{.*}}@Tunable
// ZEROS:       load {{.*}}@Placeholder
// CHECK:       load {{.*}}@Mutable
// OFF-LABEL:   @constants(
// OFF-CONST:   load {{.*}}@Modulus
// OFF:         load {{.*}}Hidden
KERNEL constants(u32 *P, volatile u32 *Q) {
  const u32 *Limbs = Modulus;
  P[0] = Limbs[1];
  Q[0] = Hidden;
  Q[1] = Tunable;
  Limbs = Placeholder;
  Q[2] = Limbs[1];
  Q[3] = Mutable.Count;
}

#ifndef UNUSED
KERNEL chain(u32 *P) { P[0] = addAround(P[0], P[1]); }
#endif
