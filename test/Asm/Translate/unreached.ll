; The flag is also followed among functions that nothing outside can call.
; RUN: %opt -passes=carrylane-lift %gfx942 -S %s | FileCheck %s --implicit-check-not=dontcall-error

; CHECK-LABEL: define internal i32 @again(
; CHECK:         call { i1, i32 } @consume.carry(
define internal i32 @again(i32 %a) {
  %low = call i32 asm "add.cc.u32 $0, $1, -1;", "=r,r"(i32 %a)
  %high = call i32 @consume(i32 %low)
  %r = call i32 @again(i32 %high)
  ret i32 %r
}

define internal i32 @consume(i32 %a) {
  %r = call i32 asm "addc.u32 $0, $1, 0;", "=r,r"(i32 %a)
  ret i32 %r
}
