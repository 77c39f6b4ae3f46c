; RUN: %opt -passes=carrylane-lift %sm_90 -S %s | FileCheck %s

; An inner declaration hides an outer one only until its brace.
define i32 @shadowing(i32 noundef %a, i32 noundef %b) {
; CHECK-LABEL: @shadowing(
; CHECK-NEXT:   %1 = call i32 @carrylane.vsub2(i32 %b, i32 %a)
; CHECK-NEXT:   %2 = call i32 @carrylane.vmaxu2(i32 %1, i32 %a)
; CHECK-NEXT:   ret i32 %2
  %r = call i32 asm "{ .reg .b32 t; mov.b32 t, $1; { .reg .b32 t; mov.b32 t, $2; vsub2.u32.u32.u32 $0, t, $1, t; } vmax2.u32.u32.u32 $0, $0, t, t; }", "=&r,r,r"(i32 %a, i32 %b)
  ret i32 %r
}

; Registers are made when they are used, however many are declared.
define i32 @many_registers(i32 noundef %a) {
; CHECK-LABEL: @many_registers(
; CHECK-NEXT:   %1 = call i32 @carrylane.vadd2(i32 %a, i32 %a)
; CHECK-NEXT:   ret i32 %1
  %r = call i32 asm "{ .reg .b32 t<1048576>; vadd2.u32.u32.u32 t1048575, $1, $1, $1; mov.b32 $0, t1048575; }", "=r,r"(i32 %a)
  ret i32 %r
}

; Plain integer instructions beside a video instruction are lifted with it.
define i32 @with_integer_instructions(i32 noundef %a, i32 noundef %b) {
; CHECK-LABEL: @with_integer_instructions(
; CHECK-NEXT:   %1 = icmp slt i32 %a, 0
; CHECK-NEXT:   %2 = xor i32 %a, -1
; CHECK-NEXT:   %3 = call i32 @carrylane.vadd4(i32 %2, i32 %b)
; CHECK-NEXT:   %4 = select i1 %1, i32 %3, i32 %2
; CHECK-NEXT:   ret i32 %4
  %r = call i32 asm "{ .reg .pred p; setp.lt.s32 p, $1, 0; not.b32 $0, $1; @p vadd4.u32.u32.u32 $0, $0, $2, $0; }", "=&r,r,r"(i32 %a, i32 %b)
  ret i32 %r
}
