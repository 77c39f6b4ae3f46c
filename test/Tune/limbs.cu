// Limbs stay in registers in code that was written for nvcc.
// RUN: %nvptx -O3 %with_plugin -Werror -S %s -o - | FileCheck %s
// RUN: %nvptx -O3 %with_plugin -S -emit-llvm %s -o %t.ll
// RUN: FileCheck %s --check-prefix=IR < %t.ll
// RUN: %nvptx -O3 --config=%config -Xclang -mllvm -Xclang -carrylane-disable=limbs \
// RUN:   -S -emit-llvm %s -o %t.off.ll
// RUN: FileCheck %s --check-prefix=OFF < %t.off.ll
// RUN: carrylane-evaluate %t.off.ll %t.ll --trials=5

using u32 = unsigned;
#define DEVICE __attribute__((device)) inline
#define KERNEL extern "C" __attribute__((global)) void

DEVICE __attribute__((always_inline)) void addProduct(u32 &Low, u32 &High,
                                                      const u32 &A, u32 B) {
  asm volatile("mad.lo.cc.u32 %0, %1, %2, %0;" : "+r"(Low) : "r"(A), "r"(B));
  asm volatile("madc.hi.u32 %0, %1, %2, %0;" : "+r"(High) : "r"(A), "r"(B));
}

// Volatile asm does not make an operand load again.
// CHECK-LABEL: .entry by_reference
// CHECK:       ld.global
// CHECK-NOT:   ld.global
// CHECK:       ret;
// OFF-LABEL:   @by_reference(
// OFF-COUNT-2: load i32
KERNEL by_reference(u32 *P, u32 B) {
  u32 Low = 1, High = 2;
  addProduct(Low, High, P[0], B);
  P[1] = Low ^ High;
}

// CHECK-LABEL:   .entry barriers
// CHECK-COUNT-3: ld.global
KERNEL barriers(u32 *P) {
  u32 X = P[0];
  asm volatile("");
  X ^= P[0] << 1;
  asm volatile("add.u32 %0, %0, 1;" : "+r"(X) : : "memory");
  P[1] = X + P[0];
}

struct Pair {
  u32 Low, High;
};
DEVICE __attribute__((noinline)) Pair outOfLine(Pair X) {
  addProduct(X.Low, X.High, X.Low, 3);
  return X;
}

// IR-LABEL:  @by_value(
// IR-NOT:    alloca
// IR:        define internal {{.*}}outOfLine{{.*}}(i32 {{.*}}, i32
// OFF:       define linkonce_odr {{.*}}outOfLine{{.*}} byval
KERNEL by_value(Pair *P) { *P = outOfLine(*P); }

template <int Name> DEVICE void tooLongToInline(Pair &X) {
#pragma unroll
  for (u32 I = 0; I != 400; ++I)
    addProduct(X.Low, X.High, X.Low, I);
}

// IR-LABEL:   @called_once(
// IR-NOT:     call {{.*}}tooLongToInline
// IR-LABEL:   @called_twice(
// IR-COUNT-2: call {{.*}}tooLongToInline
// OFF-LABEL:  @called_once(
// OFF-NOT:    ret void
// OFF:        call {{.*}}tooLongToInline
KERNEL called_once(Pair *P) { tooLongToInline<1>(*P); }
KERNEL called_twice(Pair *P) {
  tooLongToInline<2>(P[0]);
  tooLongToInline<2>(P[1]);
}

DEVICE __attribute__((always_inline)) void row(Pair &X, u32 B) {
#pragma unroll
  for (u32 I = 0; I != 25; ++I)
    addProduct(X.Low, X.High, X.High, B);
}

#define ROUNDS _Pragma("unroll 1") for (u32 Round = 0; Round != 2; ++Round)

// IR-LABEL:    @few_rows(
// IR-COUNT-1:  br i1
// IR-NOT:      br i1
// IR-LABEL:    @many_rows(
// IR-COUNT-2:  br i1
// IR-LABEL:    @rolled_by_request(
// IR-COUNT-2:  br i1
// IR-LABEL:    @rows_once(
// IR:          br i1
// OFF-LABEL:   @few_rows(
// OFF-COUNT-2: br i1
// OFF-LABEL:   @many_rows(
KERNEL few_rows(Pair *P, u32 *B) {
  Pair X = *P;
  ROUNDS for (u32 I = 0; I != 8; ++I) row(X, B[I]);
  *P = X;
}
KERNEL many_rows(Pair *P, u32 *B) {
  Pair X = *P;
  ROUNDS for (u32 I = 0; I != 32; ++I) row(X, B[I]);
  *P = X;
}
KERNEL rolled_by_request(Pair *P, u32 *B) {
  Pair X = *P;
  ROUNDS _Pragma("unroll 1") for (u32 I = 0; I != 8; ++I) row(X, B[I]);
  *P = X;
}
KERNEL rows_once(Pair *P, u32 *B) {
  Pair X = *P;
  for (u32 I = 0; I != 8; ++I)
    row(X, B[I]);
  *P = X;
}

// Limbs that are chosen by an index reach registers while the optimiser can
// still flatten the branches that store to them.
// IR-LABEL: @rotated(
// IR-NOT:   {{alloca|br i1}}
// IR:       ret void
KERNEL rotated(u32 *P, u32 Count) {
  u32 Limbs[2] = {P[0], P[1]};
  u32 First = Limbs[Count & 1];
  if (Count & 2)
    Limbs[1] = First + 1;
  P[0] = Limbs[Count >> 31];
}
