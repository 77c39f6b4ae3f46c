; The intrinsics that wrap lose their false promise, and other code keeps its own.
; RUN: %opt %sm_90 -passes=carrylane -S %s -pass-remarks=carrylane 2>&1 | FileCheck %s
; CHECK: let the arithmetic of an intrinsic wrap

; CHECK-LABEL: @__nv_mul24(
; CHECK-NEXT: mul i32
define i32 @__nv_mul24(i32 %x, i32 %y) {
  %r = mul nsw i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: @_ZL14__viaddmax_s32iii(
; CHECK-NEXT: add i32
define i32 @_ZL14__viaddmax_s32iii(i32 %a, i32 %b, i32 %c) {
  %sum = add nsw i32 %a, %b
  %r = call i32 @llvm.smax.i32(i32 %sum, i32 %c)
  ret i32 %r
}

; CHECK-LABEL: @other(
; CHECK-NEXT: mul nsw i32
define i32 @other(i32 %x, i32 %y) {
  %r = mul nsw i32 %x, %y
  ret i32 %r
}
