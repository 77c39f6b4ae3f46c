; What one division knows of its operands must not leak into another.
; RUN: %opt %sm_90 -passes=carrylane-lower-division -S %s -o %t.ll
; RUN: FileCheck %s --implicit-check-not='{{= [us](div|rem) i128}}' < %t.ll
; RUN: carrylane-evaluate %t.ll --call='flagged 0,0,0 ffffffff,ffffffff' \
; RUN:   --call='extended 0,0,0,0,0,0 fffffff9,ffffffff,2,0' | FileCheck %s --check-prefix=VALUE

; The first quotient is poison for a large dividend, but the second is not.
; VALUE: flagged: 1,0,0
define void @flagged(ptr %out, ptr %in) {
  %x = load i64, ptr %in
  %small = zext nneg i64 %x to i96
  %first = udiv i96 %small, 10000000000000000000
  %any = zext i64 %x to i96
  %second = udiv i96 %any, 10000000000000000000
  %is.small = icmp sge i64 %x, 0
  %q = select i1 %is.small, i96 %first, i96 %second
  store i96 %q, ptr %out
  ret void
}

; The quotient could stay as it is, but not the wide remainder that shares it.
; VALUE: extended: ffffffff,ffffffff,ffffffff,ffffffff,fffffffd,ffffffff
; CHECK-LABEL: @extended(
; CHECK:         udiv i64
define void @extended(ptr %out, ptr %in) {
  %n = load i64, ptr %in
  %at = getelementptr i8, ptr %in, i64 8
  %d = load i64, ptr %at
  %q = sdiv i64 %n, %d
  %wide.n = sext i64 %n to i128
  %wide.d = sext i64 %d to i128
  %r = srem i128 %wide.n, %wide.d
  store i128 %r, ptr %out
  %next = getelementptr i8, ptr %out, i64 16
  store i64 %q, ptr %next
  ret void
}

; The test has seen the frozen divisor, so the division must use the same value.
; CHECK-LABEL: @tested(
; CHECK:         %d = freeze i96 %maybe
; CHECK-NOT:     %maybe
; CHECK:         ret i96
define i96 @tested(i96 noundef %n, i96 %maybe) {
entry:
  %d = freeze i96 %maybe
  %is.zero = icmp eq i96 %d, 0
  br i1 %is.zero, label %exit, label %divide
divide:
  %q = udiv i96 %n, %d
  br label %exit
exit:
  %result = phi i96 [ 0, %entry ], [ %q, %divide ]
  ret i96 %result
}
