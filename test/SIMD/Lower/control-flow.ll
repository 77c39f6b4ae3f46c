; RUN: %opt -passes=carrylane %sm_90 -S %s | FileCheck %s --implicit-check-not=@carrylane

; The invariant's mask leaves the loop, so the sum in it is not fused.
define i32 @loop(i32 %a, i32 %limit) {
; CHECK-LABEL: @loop(
; CHECK-NEXT: entry:
; CHECK-NEXT:   %0 = xor i32 %limit, -1
; CHECK-NEXT:   %1 = and i32 %0, 2139062143
; CHECK-NEXT:   br label %loop
; CHECK-EMPTY:
; CHECK-NEXT: loop:
; CHECK-NEXT:   %x = phi i32 [ %a, %entry ], [ %next, %loop ]
; CHECK-NEXT:   %2 = and i32 %x, 2139062143
; CHECK-NEXT:   %3 = add i32 %2, %1
; CHECK-NEXT:   %next = add i32 %x, 1
; CHECK-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x17;", "=r,r,r,r"(i32 %x, i32 %0, i32 %3)
; CHECK-NEXT:   %5 = and i32 %4, -2139062144
; CHECK-NEXT:   %done = icmp eq i32 %5, 0
; CHECK-NEXT:   br i1 %done, label %exit, label %loop
; CHECK-EMPTY:
; CHECK-NEXT: exit:
; CHECK-NEXT:   ret i32 %x
entry:
  br label %loop
loop:
  %x = phi i32 [ %a, %entry ], [ %next, %loop ]
  %mask = call i32 @carrylane.vcmpgtu4(i32 %x, i32 %limit)
  %next = add i32 %x, 1
  %done = icmp eq i32 %mask, -1
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %x
}

; Neither arm dominates the other, so they share nothing.
define i32 @two_arms(i1 %which, i32 %a, i32 %b) {
; CHECK-LABEL: @two_arms(
; CHECK-NEXT:   br i1 %which, label %one, label %other
; CHECK-EMPTY:
; CHECK-NEXT: one:
; CHECK-NEXT:   %1 = and i32 %a, %b
; CHECK-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x14;", "=r,r,r,r"(i32 %a, i32 %b, i32 16843009)
; CHECK-NEXT:   %3 = lshr i32 %2, 1
; CHECK-NEXT:   %x = add i32 %1, %3
; CHECK-NEXT:   ret i32 %x
; CHECK-EMPTY:
; CHECK-NEXT: other:
; CHECK-NEXT:   %4 = and i32 %a, %b
; CHECK-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x14;", "=r,r,r,r"(i32 %a, i32 %b, i32 16843009)
; CHECK-NEXT:   %6 = lshr i32 %5, 1
; CHECK-NEXT:   %y = add i32 %4, %6
; CHECK-NEXT:   ret i32 %y
  br i1 %which, label %one, label %other
one:
  %x = call i32 @carrylane.vhaddu4(i32 %a, i32 %b)
  ret i32 %x
other:
  %y = call i32 @carrylane.vhaddu4(i32 %a, i32 %b)
  ret i32 %y
}

define i32 @unreachable_cycle() {
; CHECK-LABEL: @unreachable_cycle(
; CHECK-NEXT:   ret i32 0
; CHECK-EMPTY:
; CHECK-NEXT: dead:                                             ; No predecessors!
; CHECK-NEXT:   ret i32 poison
  ret i32 0
dead:
  %x = call i32 @carrylane.vhaddu4(i32 %x, i32 %x)
  ret i32 %x
}

define i32 @optnone(i32 %a, i32 %b) noinline optnone {
; CHECK-LABEL: @optnone(
; CHECK-NEXT:   %r = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; CHECK-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsub2(i32 %a, i32 %b)
  ret i32 %r
}

; ptxas cannot fold the negation when a parameter takes the second slot.
define ptx_kernel void @from_parameter(ptr %p, i32 %a) {
; CHECK-LABEL: @from_parameter(
; CHECK-NEXT:   %b = load i32, ptr %p, align 4
; CHECK-NEXT:   %1 = xor i32 %b, -1
; CHECK-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; CHECK-NEXT:   %3 = bitcast i32 %a to <2 x i16>
; CHECK-NEXT:   %4 = add <2 x i16> %3, splat (i16 1)
; CHECK-NEXT:   %5 = add <2 x i16> %2, %4
; CHECK-NEXT:   %r = bitcast <2 x i16> %5 to i32
; CHECK-NEXT:   store i32 %r, ptr %p, align 4
; CHECK-NEXT:   ret void
  %b = load i32, ptr %p
  %r = call i32 @carrylane.vsub2(i32 %a, i32 %b)
  store i32 %r, ptr %p
  ret void
}

declare i32 @carrylane.vcmpgtu4(i32, i32)
declare i32 @carrylane.vhaddu4(i32, i32)
declare i32 @carrylane.vsub2(i32, i32)
