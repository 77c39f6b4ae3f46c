; The carry passes keep LLVM's rules for poison and linkage.
; RUN: %opt -passes=carrylane %sm_90 -S %s | FileCheck %s

; The chain must not reach round the freeze to what may be poison.
; CHECK-LABEL: @frozen_operand(
; CHECK:         [[A:%.*]] = freeze i64 %a
; CHECK-NOT:     i64 %a
; CHECK:         add.cc.u32
; CHECK-NOT:     i64 %a
; CHECK:         ret
define i128 @frozen_operand(i64 %a, i128 noundef %b, i128 noundef %c) {
  %wide = zext i64 %a to i128
  %frozen = freeze i128 %wide
  %product = mul i128 %frozen, %b
  %sum = add i128 %product, %c
  ret i128 %sum
}

; The linker may choose another body, so this one must not be inlined.
; CHECK-NOT:   alwaysinline
; CHECK-LABEL: define weak i32 @replaceable(
define weak i32 @replaceable(i1 %first) {
  br i1 %first, label %set, label %use
set:
  call i32 asm "add.cc.u32 $0, 1, -1;", "=r"()
  br label %use
use:
  %r = call i32 asm "addc.u32 $0, 0, 0;", "=r"()
  ret i32 %r
}

define i32 @calls_replaceable() {
  %r = call i32 @replaceable(i1 true)
  ret i32 %r
}
