// The carry flag, names and braces pass between statements, loops and functions.
// RUN: python3 %S/Inputs/check_kernels.py %s %t gfx942,-O0,-g gfx1100,-O0 gfx90a,-O1 \
// RUN:   gfx1201,-O2,-g gfx942,-O3 | FileCheck %s
// CHECK-COUNT-5: 16 kernels, 0 wrong

#include "bignum.h"

typedef Num<4> U128;
#define HELPER static __attribute__((device))
#define OUT_OF_LINE static __attribute__((device, noinline))
#define TEST(name)                                                             \
  DEVICE void name##Body(u32 *R, const u32 *A, const u32 *B);                  \
  KERNEL name(U128 *R, const U128 *A, const U128 *B) {                         \
    name##Body(R[THREAD].limb, A[THREAD].limb, B[THREAD].limb);                \
  }                                                                            \
  DEVICE void name##Body(u32 *R, const u32 *A, const u32 *B)
#define BINARY(linkage, name, op)                                              \
  linkage u32 name(u32 A, u32 B) {                                             \
    asm(op " %0, %0, %1;" : "+r"(A) : "r"(B));                                 \
    return A;                                                                  \
  }

BINARY(HELPER, addFirst, "add.cc.u32")
BINARY(HELPER, addNext, "addc.cc.u32")
BINARY(OUT_OF_LINE, subFirst, "sub.cc.u32")
BINARY(OUT_OF_LINE, subNext, "subc.cc.u32")
BINARY(__attribute__((device)), externalFirst, "add.cc.u32")
BINARY(__attribute__((device)), externalNext, "addc.cc.u32")

TEST(rolledLoop) {
  R[0] = addFirst(A[0], B[0]);
#pragma nounroll
  for (int I = 1; I < 4; ++I)
    R[I] = addNext(A[I], B[I]);
}

TEST(realCalls) {
  for (int I = 0; I < 4; ++I)
    R[I] = I ? subNext(A[I], B[I]) : subFirst(A[I], B[I]);
}

TEST(externalHelpers) {
  for (int I = 0; I < 4; ++I)
    R[I] = (I ? externalNext : externalFirst)(A[I], B[I]);
}

OUT_OF_LINE u32 apply(u32 (*Step)(u32, u32), u32 A, u32 B) {
  return Step(A, B);
}
TEST(functionPointers) {
  for (int I = 0; I < 4; ++I)
    R[I] = apply(I ? addNext : addFirst, A[I], B[I]);
}

HELPER void addFrom(int I, u32 *R, const u32 *A, const u32 *B) {
  if (I == 4)
    return;
  R[I] = addNext(A[I], B[I]);
  addFrom(I + 1, R, A, B);
}
TEST(recursion) {
  R[0] = addFirst(A[0], B[0]);
  addFrom(1, R, A, B);
}

// The result is too large for registers.
OUT_OF_LINE Num<32> addLow(const u32 *A, const u32 *B) {
  Num<32> Sum;
  Sum.limb[0] = addFirst(A[0], B[0]);
  return Sum;
}
TEST(resultInMemory) {
  R[0] = addLow(A, B).limb[0];
  addFrom(1, R, A, B);
}

// Each lane has its own flag, whichever way it went.
TEST(divergent) {
  if (A[3] & 1)
    addFirst(A[0], B[0]);
  else
    subFirst(A[0], B[0]);
  R[0] = addNext(0, 0);
}

TEST(unusedResults) {
  addFirst(A[0], B[0]);
  R[0] = addNext(0, 0);
  addFirst(A[1], B[1]);
  R[1] = addNext(0, 0);
}

HELPER void begin(bool Take) {
  asm("{ .reg.pred %take; setp.ne.u32 %take, %0, 0;" ::"r"(+Take));
}
OUT_OF_LINE void moveIf(u32 &To, u32 From) {
  asm("@%take mov.b32 %0, %1;" : "+r"(To) : "r"(From));
}
HELPER void end() { asm("}"); }
TEST(scopeInHelpers) {
  begin(A[0] < B[0]);
  for (int I = 0; I < 4; ++I) {
    R[I] = A[I];
    moveIf(R[I], B[I]);
  }
  end();
}

struct Taking {
  __attribute__((device)) explicit Taking(bool Take);
  __attribute__((device)) ~Taking() { end(); }
};
__attribute__((device)) Taking::Taking(bool Take) { begin(Take); }
TEST(shadowing) {
  Taking Outer(A[0] & 1);
  {
    Taking Inner(A[0] & 2);
    moveIf(R[0], 1);
  }
  moveIf(R[1], 1);
}

HELPER void moveUnlessOdd(u32 &To, u32 Test) {
  begin(true);
  if (Test & 1)
    return;
  moveIf(To, 1);
  end();
}
TEST(earlyReturn) {
  begin(A[0] & 2);
  moveUnlessOdd(R[0], A[0]);
  moveIf(R[1], 1);
  end();
}

TEST(openedOnBothSides) {
  if (A[0] & 1)
    asm volatile("{ .reg .b32 t; mov.b32 t, %0;" ::"r"(A[1]));
  else
    asm volatile("{ .reg .b32 t; not.b32 t, %0;" ::"r"(B[1]));
  asm volatile("mov.b32 %0, t; }" : "=r"(R[0]));
}

HELPER void declareSum() { asm(".reg .u64 %sum<2>; mov.u64 %sum1, 0;"); }
TEST(registerInLoop) {
  declareSum();
  for (u32 I = 0; I <= (B[0] & 3); ++I)
    asm volatile("mad.wide.u32 %%sum1, %0, 3, %sum1;" ::"r"(A[I]));
  asm volatile("mov.b64 {%0, %1}, %sum1;" : "=r"(R[0]), "=r"(R[1]));
}

// On NVIDIA a real call has names of its own.
OUT_OF_LINE u32 twice(u32 X) {
  asm(".reg .b32 own; mov.b32 own, %0; add.u32 %0, own, own;" : "+r"(X));
  return X;
}
TEST(sameNameInCallee) {
  asm volatile(".reg .b32 own; mov.b32 own, %0;" ::"r"(A[0]));
  R[0] = twice(B[0]);
  asm volatile("mov.b32 %0, own;" : "=r"(R[1]));
}

DEVICE u32 logic(u32 A, u32 B, u32 C, int Table) {
  asm("lop3.b32 %0, %0, %1, %2, %3;" : "+r"(A) : "r"(B), "r"(C), "n"(Table));
  return A;
}
TEST(narrowHidden) {
  unsigned char Byte = A[0];
  signed char Signed = A[1];
  bool Bit = A[2] & 1;
  asm("" : "+r"(Byte));
  asm volatile("" : "+r"(Signed), "+r"(Bit) : "r"(Byte));
  R[0] = Byte, R[1] = Signed, R[2] = Bit;
}
TEST(operands) {
  u32 Unset, Hidden = A[0];
  asm("" : "+r"(Hidden));
  asm("@%2 sub.u32 %0, %1, %1; shl.b32 %0, %0, 32 - %3;"
      : "=&r"(R[0])
      : "r"(Unset), "n"(true), "n"(1));
  R[1] = Hidden;
  R[2] = logic(A[0], A[1], A[2], 0xd2);
  const u32 *Pointer = B;
  float Bits;
  asm("add.u64 %0, %0, %2; mov.b32 %1, %3;"
      : "+l"(Pointer), "=f"(Bits)
      : "n"(4), "r"(A[3]));
  R[3] = *Pointer ^ __builtin_bit_cast(u32, Bits);
}
