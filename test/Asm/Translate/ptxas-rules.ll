; Where the manual is silent, names and text mean what they do to ptxas 13.0.
; RUN: %opt -passes=carrylane-lift,instsimplify %gfx942 -S %s | FileCheck %s

; All the last digits of a name are its index in a family.
; CHECK-LABEL: @family_with_a_digit(
; CHECK-NEXT:    ret i32 9
define i32 @family_with_a_digit() {
  %r = call i32 asm "{ .reg .b32 t<20>; mov.b32 t12, 1; { .reg .b32 t1<5>; mov.b32 t12, 9; } mov.b32 $0, t12; }", "=r"()
  ret i32 %r
}

; CHECK-LABEL: @leading_zero(
; CHECK-NEXT:    ret i32 8
define i32 @leading_zero() {
  %r = call i32 asm "{ .reg .b32 t<20>; mov.b32 t10, 7; mov.b32 t010, 8; mov.b32 $0, t10; }", "=r"()
  ret i32 %r
}

; CHECK-LABEL: @one_predicate_twice(
; CHECK-NEXT:    ret i32 5
define i32 @one_predicate_twice() {
  %r = call i32 asm "{ .reg .pred p; setp.eq.u32 p|p, 1, 1; selp.u32 $0, 5, 6, p; }", "=r"()
  ret i32 %r
}

; CHECK-LABEL: @comment_in_a_string(
; CHECK-NEXT:    ret i32 3
define i32 @comment_in_a_string() {
  %r = call i32 asm ".pragma \22a//b\22, \22c;\22;\0A mov.b32 $0, 3;", "=r"()
  ret i32 %r
}

; AMD's assembler would take all of this for a comment.
; CHECK-LABEL: @empty_statement_first(
; CHECK-NEXT:    call void asm sideeffect "; loop.begin"
; CHECK-NEXT:    ret i32 4
define i32 @empty_statement_first() {
  call void asm sideeffect "; loop.begin", ""()
  %r = call i32 asm "; mov.b32 $0, 4;", "=r"()
  ret i32 %r
}
