// An input that C leaves undefined is some value to asm, and harms no result
// that does not depend on it.
// DEFINE: %{run} = carrylane-amdgpu-run %t.s --garbage=0xdeadbeef -e 'k 1 [0*16] 0x12345678 40' \
// DEFINE:   | tr ' ' '\n' | FileCheck %s
// RUN: %hip_ptx --cuda-device-only --offload-arch=gfx942 -w -O3 -S %s -o %t.s && %{run}
// RUN: %hip_ptx --cuda-device-only --offload-arch=gfx1100 -w -O1 -S %s -o %t.s && %{run}
// RUN: %hip_ptx --cuda-device-only --offload-arch=gfx90a -w -O0 -S %s -o %t.s && %{run}

#include "prelude.h"

#define PTX(text, b)                                                           \
  ({                                                                           \
    u32 Result;                                                                \
    asm(text : "=r"(Result) : "r"(A), "r"(b));                                 \
    Result;                                                                    \
  })

typedef unsigned char Bytes __attribute__((vector_size(4)));

static __attribute__((device)) u32 lowHalves(const u32 &A, const u32 &B) {
  return PTX("prmt.b32 %0, %1, %2, 0x1010;", B);
}

KERNEL k(u32 *Out, u32 A, u32 Count) {
  u32 Unset, Forty = 40, Limbs[4];

  // A shift that goes too far.
  // CHECK:      k:
  // CHECK-NEXT: 00005678
  *Out++ = PTX("{ .reg .b64 t; mov.b64 t, {%1, %2}; cvt.u32.u16 %0, t; }",
               A << Forty);
  // CHECK-NEXT: 12345678
  *Out++ = PTX("mad.lo.u32 %0, %2, 0, %1;", A << Forty);
  // CHECK-NEXT: 12345678
  *Out++ = PTX("shf.r.wrap.b32 %0, %1, %2, 0;", A >> Forty);
  // CHECK-NEXT: 00000078
  *Out++ = PTX("bfi.b32 %0, %1, %2, 0, 8;", A >> Forty) & 0xff;
  // CHECK-NEXT: 12345678
  *Out++ = A + (PTX("add.u32 %0, %1, %2;", A >> Forty) & (Forty - 40));
  // CHECK-NEXT: 00000114
  *Out++ = PTX("dp4a.u32.u32 %0, %1, 0x01010101, %2;", 0) +
           PTX("dp4a.u32.u32 %0, %2, 0, 0;", A >> Forty);

  // It shows to go too far only in the caller, or once a loop is unrolled.
  // CHECK-NEXT: 56785678
  *Out++ = lowHalves(A, A << Forty);
  // CHECK-NEXT: 48d159e0
  for (u32 I = 0; I != 4; ++I)
    Limbs[I] = A << 16 * I;
  u32 Sum = 0;
  for (u32 I = 0; I != 4; ++I)
    Sum += PTX("lop3.b32 %0, %1, %2, 0, 0xf8;", Limbs[I]);
  *Out++ = Sum;

  // A shift that may go too far is no promise that it does not.
  // CHECK-NEXT: 00000001
  *Out++ = PTX("or.b32 %0, %2, 1;", A << Count) & 1 ? Count > 31 : 7;

  // A vector with a lane to spare.
  // CHECK-NEXT: 00000056
  Bytes Lanes = (Bytes)A;
  *Out++ = PTX("bfe.u32 %0, %2, 0, 8;",
               (u32)__builtin_shufflevector(Lanes, Lanes, 1, -1, -1, -1));

  // A variable without a value has the same one wherever it is read.
  // CHECK-NEXT: 12345678
  *Out++ = PTX("lop3.b32 %0, %1, %1, %2, 0xe8;", Unset);
  // CHECK-NEXT: 12345678
  *Out++ = PTX("xor.b32 %0, %1, %2; xor.b32 %0, %0, %2;", Unset);
  // CHECK-NEXT: 12345678
  *Out++ = PTX("add.u32 %0, %1, %2; sub.u32 %0, %0, %2;", Unset);
  // CHECK-NEXT: 12345678
  *Out++ = PTX("sad.u32 %0, %2, %2, %1;", Unset);
  // CHECK-NEXT: ffffffff
  *Out++ = PTX("sub.cc.u32 %0, 0, %1; subc.u32 %0, %2, %2;", Unset);
  // CHECK-NEXT: 12345678
  u32 Copy = PTX("mov.b32 %0, %2;", Unset);
  *Out++ = A ^ Copy ^ Copy;
}
