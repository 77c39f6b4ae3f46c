; Facts that seem to hold, but do not.
; RUN: %opt -passes=carrylane %sm_90 -S %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: %opt -passes=carrylane %gfx942 -S %s -o %t.amd.ll
; RUN: FileCheck %s < %t.amd.ll
; RUN: carrylane-evaluate %s %t.ll
; RUN: carrylane-evaluate %s %t.amd.ll

; Nothing reads the upper bytes of %y, so its mask goes. The code for %sum comes
; first, and must not rely on that mask.
; CHECK-LABEL: @mask_on_back_edge(
; CHECK-NOT:     asm ""
; CHECK:         ret
define i8 @mask_on_back_edge(i32 %a, i32 %b, i32 %c) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ 0, %entry ], [ %y, %loop ]
  %step = mul i32 %i, %b
  %addend = xor i32 %step, %a
  %sum = call i32 @carrylane.vaddus4(i32 %x, i32 %addend)
  %more = call i32 @carrylane.vadd4(i32 %sum, i32 %c)
  %y = and i32 %more, 255
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %exit
exit:
  %r = trunc i32 %y to i8
  ret i8 %r
}

@pairs = constant [2 x <2 x i32>] [<2 x i32> <i32 1, i32 -1>, <2 x i32> <i32 2, i32 -1>]

; Only the first element of each pair is small.
; CHECK-LABEL: @any_element(
; CHECK-NOT:     %r = add i32 %x
; CHECK:         ret
define internal i32 @any_element(i64 %i, i32 %j) {
  %p = getelementptr <2 x i32>, ptr @pairs, i64 %i
  %pair = load <2 x i32>, ptr %p
  %x = extractelement <2 x i32> %pair, i32 %j
  %r = call i32 @carrylane.vaddus4(i32 %x, i32 u0x01010101)
  ret i32 %r
}

; CHECK-LABEL: @first_element(
; CHECK:         %r = add i32 %x, 16843009
define internal i32 @first_element(i64 %i) {
  %p = getelementptr <2 x i32>, ptr @pairs, i64 %i
  %pair = load <2 x i32>, ptr %p
  %x = extractelement <2 x i32> %pair, i32 0
  %r = call i32 @carrylane.vaddus4(i32 %x, i32 u0x01010101)
  ret i32 %r
}

; Where the shift is poison, the compare's answers do not say what %frozen is.
; CHECK-LABEL: @frozen_answers(
; CHECK:         %r = icmp eq i32 %frozen, 0
define internal i1 @frozen_answers(i32 %a, i32 %b) {
  %mask = call i32 @carrylane.vcmpne4(i32 %a, i32 %b)
  %shifted = shl nuw i32 %mask, 1
  %frozen = freeze i32 %shifted
  %r = icmp eq i32 %frozen, 0
  ret i1 %r
}

; This is not a dot product, though it has "dp" in its name.
; CHECK-LABEL: @other_asm(
; CHECK:         v_mov_b32_dpp
define internal i32 @other_asm(i32 %a, i32 %b) {
  %x = call i32 asm "v_mov_b32_dpp $0, $1 row_shr:1", "=v,v"(i32 %a) memory(none)
  %y = and i32 %b, u0x0f0f0f0f
  %r = call i32 @carrylane.vcmpgtu4(i32 %x, i32 %y)
  ret i32 %r
}

declare i32 @carrylane.vadd4(i32, i32)
declare i32 @carrylane.vaddus4(i32, i32)
declare i32 @carrylane.vcmpgtu4(i32, i32)
declare i32 @carrylane.vcmpne4(i32, i32)
