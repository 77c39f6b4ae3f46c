; Beside a SIMD operation, the remainder of a small index is a mask.
; RUN: %opt %sm_90 -passes='carrylane-lift,function(carrylane-index-masks)' %s -S | FileCheck %s
; RUN: %opt %sm_90 -passes='carrylane-lift,function(carrylane-index-masks),carrylane-lower' \
; RUN:   %s -S -o %t.ll
; RUN: carrylane-prove %s %t.ll
; RUN: %opt %sm_90 -passes='default<O2>' %s -S | FileCheck %s --check-prefix=O2

; CHECK-LABEL: @small(
; CHECK:       and i32 %index, 7
; CHECK-NOT:   select
; O2-LABEL:    @small(
; O2-NOT:      select
; O2:          ret
define i32 @small(i32 %a, i32 %b) {
  %index = and i32 %a, 15
  %below = icmp ult i32 %index, 8
  %less = add i32 %index, -8
  %remainder = select i1 %below, i32 %index, i32 %less
  %sum = call i32 asm "vadd4.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %remainder, i32 %b, i32 0)
  ret i32 %sum
}

; CHECK-LABEL:   @no_remainders(
; CHECK-COUNT-3: select
define i32 @no_remainders(i32 %a, i32 %b) {
  %large = and i32 %a, 31
  %below = icmp ult i32 %large, 8
  %less = add i32 %large, -8
  %x = select i1 %below, i32 %large, i32 %less
  %index = and i32 %b, 7
  %below.6 = icmp ult i32 %index, 6
  %less.6 = add i32 %index, -6
  %y = select i1 %below.6, i32 %index, i32 %less.6
  %below.4 = icmp ult i32 %index, 4
  %z = select i1 %below.4, i32 %index, i32 %less.6
  %sum = call i32 asm "vadd4.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %x, i32 %y, i32 0)
  %all = add i32 %sum, %z
  ret i32 %all
}

; CHECK-LABEL: @no_simd(
; CHECK:       select
define i32 @no_simd(i32 %a) {
  %index = and i32 %a, 15
  %below = icmp ult i32 %index, 8
  %less = add i32 %index, -8
  %remainder = select i1 %below, i32 %index, i32 %less
  ret i32 %remainder
}
