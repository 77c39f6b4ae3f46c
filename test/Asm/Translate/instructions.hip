// The instructions that common PTX becomes. gpu-values.test checks the values.
// Older back ends spend more on a last borrow and on a distance.
// REQUIRES: clang-21
// RUN: %hip_ptx --cuda-device-only --offload-arch=gfx942 -O3 -S %s -o - \
// RUN:   | FileCheck %s --implicit-check-not='{{^[[:space:]]v_}}'

#include "prelude.h"

#define LIFT(name, text)                                                       \
  extern "C" __attribute__((device, used)) u32 name(u32 A, u32 B, u32 C) {     \
    asm(text : "+r"(A) : "r"(B), "r"(C));                                      \
    return A;                                                                  \
  }

// CHECK-LABEL: {{^}}chain:
// CHECK:       v_add_co_u32
// CHECK:       v_addc_co_u32
LIFT(chain, "add.cc.u32 %0, %0, %1; addc.u32 %0, %2, %1;")

// CHECK-LABEL: {{^}}borrow:
// CHECK:       v_sub_co_u32
// CHECK:       v_subb_co_u32
LIFT(borrow, "sub.cc.u32 %0, %0, %1; subc.u32 %0, %2, %0;")

// CHECK-LABEL: {{^}}high:
// CHECK:       v_mul_hi_i32
LIFT(high, "mul.hi.s32 %0, %0, %1;")

// CHECK-LABEL: {{^}}short24:
// CHECK:       v_mad_u32_u24
LIFT(short24, "mad24.lo.u32 %0, %0, %1, %2;")

// CHECK-LABEL: {{^}}distance:
// CHECK:       v_sad_u32
LIFT(distance, "vabsdiff.u32.u32.u32.add %0, %0, %1, %2;")

// CHECK-LABEL: {{^}}dot:
// CHECK:       v_dot4_u32_u8
LIFT(dot, "dp4a.u32.u32 %0, %0, %1, %2;")

// CHECK-LABEL: {{^}}packed:
// CHECK:       v_pk_max_i16
LIFT(packed, "max.s16x2 %0, %0, %1;")

// CHECK-LABEL: {{^}}permute:
// CHECK:       v_perm_b32
LIFT(permute, "prmt.b32 %0, %0, %1, 0x5140;")

// CHECK-LABEL: {{^}}funnel:
// CHECK:       v_alignbit_b32 v0, v1, v0, 25
LIFT(funnel, "shf.l.clamp.b32 %0, %0, %1, 7;")

// CHECK-LABEL: {{^}}field:
// CHECK:       v_bfe_i32 v0, v0, 5, 9
LIFT(field, "bfe.s32 %0, %0, 5, 9;")

// CHECK-LABEL: {{^}}choose:
// CHECK:       v_bfi_b32
LIFT(choose, "lop3.b32 %0, %0, %1, %2, 0xca;")

// CHECK-LABEL: {{^}}predicated:
// CHECK:       v_cmp_
// CHECK:       v_cndmask_b32
LIFT(predicated, "{ .reg .pred p; setp.lt.s32 p, %1, %2; @!p mov.b32 %0, %1; }")

// CHECK-LABEL: {{^}}folded:
// CHECK:       v_mov_b32_e32 v0, 1
LIFT(folded, "sub.cc.u32 %0, %1, %1; addc.u32 %0, %0, 0;")

// CHECK-LABEL: {{^}}trapping:
// CHECK:       s_trap 2
LIFT(trapping, "trap;")
