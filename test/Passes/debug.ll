; A debug counter leaves out all rewrites but the first, and names those it skips.
; Before LLVM 22 a counter needs assertions.
; RUN: %if asserts || clang-22 %{ %opt %sm_90 -passes=carrylane-lift -debug-counter=carrylane-rewrite=0 \
; RUN:   -pass-remarks-missed=carrylane -S %s 2>&1 | FileCheck %s --check-prefixes=CHECK,FIRST %}
; FIRST: the debug counter skips LiftedAsm in second
; CHECK: call i32 @carrylane.vadd2(
; FIRST: asm "vsub2
; RUN: %opt %sm_90 -passes=carrylane-lift -S %s | FileCheck %s --check-prefixes=CHECK,BOTH
; BOTH: call i32 @carrylane.vsub2(

; RUN: %if asserts %{ %opt %sm_90 -passes=carrylane,carrylane-print-stats -stats -disable-output %s \
; RUN:   -carrylane-debug-only=carrylane-lower 2>&1 | FileCheck %s --check-prefix=DEBUG %}
; DEBUG-NOT: Lifting
; DEBUG:     Candidates for {{.*}} @carrylane.vadd2(
; DEBUG:     2 carrylane-lift {{.*}} asm statements lifted

define i32 @first(i32 %a, i32 %b) {
  %r = call i32 asm "vadd2.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 0)
  ret i32 %r
}

define i32 @second(i32 %a, i32 %b) {
  %r = call i32 asm "vsub2.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 0)
  ret i32 %r
}

; Each rewrite of carrylane-limbs counts on its own.
; RUN: %if asserts || clang-22 %{ %opt %sm_90 -passes=carrylane-limbs -debug-counter=carrylane-rewrite=0 \
; RUN:   -pass-remarks-missed=carrylane -disable-output %s 2>&1 | FileCheck %s --check-prefix=LIMBS %}
; LIMBS-NOT: skips
; LIMBS:     the debug counter skips WidenedCopy in fills
; LIMBS-NOT: skips
define void @fills(ptr %p, ptr %q) {
  call void @llvm.memset.p0.i64(ptr align 16 %p, i8 0, i64 32, i1 false)
  call void @llvm.memset.p0.i64(ptr align 16 %q, i8 0, i64 32, i1 false)
  ret void
}
