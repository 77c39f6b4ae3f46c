; libdevice's __mul24 loses its false promise, and other code keeps its own.
; RUN: %opt %sm_90 -passes=carrylane -S %s -pass-remarks=carrylane 2>&1 | FileCheck %s
; CHECK: let the product of __mul24 wrap

; CHECK-LABEL: @__nv_mul24(
; CHECK-NEXT: mul i32
define i32 @__nv_mul24(i32 %x, i32 %y) {
  %r = mul nsw i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: @other(
; CHECK-NEXT: mul nsw i32
define i32 @other(i32 %x, i32 %y) {
  %r = mul nsw i32 %x, %y
  ret i32 %r
}
