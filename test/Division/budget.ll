; Past a function's budget, divisions become calls. Those in loops come first.
; RUN: %opt %sm_90 -passes=carrylane-lower-division -carrylane-division-budget=120 -S %s \
; RUN:   | FileCheck %s --implicit-check-not='call {{.*}}@__carrylane'

; CHECK-LABEL: @long(
; CHECK-COUNT-2: call [2 x i32] @__carrylane_divide_128_by_constant(
; CHECK:         call [8 x i32] @__carrylane_divide_128_by_128(
; CHECK:         call float @llvm.nvvm.rcp
; CHECK:       loop:
define void @long(ptr %p, i128 %a, i128 %b, i128 %d, i64 %m) {
entry:
  %a.rest = urem i128 %a, 18446744069414584321
  store volatile i128 %a.rest, ptr %p
  %b.rest = urem i128 %b, 18446744069414584321
  store volatile i128 %b.rest, ptr %p
  %q = udiv i128 %a, %d
  store volatile i128 %q, ptr %p
  %wide = zext i64 %m to i128
  br label %loop
loop:
  %n = load volatile i128, ptr %p
  %r = urem i128 %n, %wide
  %more = icmp ne i128 %r, 0
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Each function has a budget of its own.
; CHECK-LABEL: @short(
define i128 @short(i128 %n) {
  %r = urem i128 %n, 18446744069414584321
  ret i128 %r
}
