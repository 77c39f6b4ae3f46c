; Selectors count from the least significant byte on any target.
; RUN: %opt -passes=carrylane %s | carrylane-prove %s

target datalayout = "E"

define i32 @selectors(i32 %a, i32 %b) {
  %r = call i32 asm "vadd4.u32.u32.u32 $0, $1.b0526, $2.b7130, $1;", "=r,r,r"(i32 %a, i32 %b)
  ret i32 %r
}
