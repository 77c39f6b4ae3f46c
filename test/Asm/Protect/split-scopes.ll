; A scope that is open across a branch does not depend on the order of blocks.
; RUN: %opt %sm_90 -passes=carrylane,carrylane -pass-remarks-missed=carrylane %s -S -o %t.ll 2> %t.err
; RUN: FileCheck %s < %t.ll
; RUN: FileCheck %s --check-prefix=KEPT < %t.err
; RUN: %if cuda %{ llvm-extract -func=looped %t.ll | llc -mcpu=sm_90 -o %t.ptx && \
; RUN:   ptxas -arch=sm_90 %t.ptx -o %t.cubin %}

; The lifter for AMD gives the old and the new text their meaning.
; DEFINE: %{lift} = llvm-extract -func=looped -S | sed '/^target/d; /^attributes/d' \
; DEFINE:   | %opt %gfx942 -passes=carrylane-lift,carrylane-settle -S
; RUN: cat %s | %{lift} -o %t.old.ll
; RUN: cat %t.ll | %{lift} -o %t.new.ll
; RUN: carrylane-evaluate %t.old.ll %t.new.ll

; CHECK-LABEL: @looped(
; CHECK:       ".reg .pred %scope1_1_p;"
; CHECK:       ".reg .b32 scope1_32_t1;"
; CHECK:       ".reg .b32 scope2_32_t1;"
; CHECK:       "{ .reg .pred %p; .reg .u32 t<2>; mov.u32 scope1_32_t1, $0; // open\0A}"
; CHECK:       "{mov.u32 $0, scope1_32_t1; }"
; CHECK:       "{setp.lt.u32 %scope1_1_p, $0, 9; @!%scope1_1_p add.u32 scope1_32_t1, scope1_32_t1, $0;\0A}"
; CHECK:       "{{[{]}}{ .reg .u32 t1; mov.u32 t1, 7; } { .reg .u32 t1; mov.u32 scope2_32_t1, 5;\0A}\0A}"
define i32 @looped(i32 %a, i32 %b) {
entry:
  call void asm sideeffect "{ .reg .pred %p; .reg .u32 t<2>; mov.u32 t1, $0; // open", "r"(i32 %a)
  br label %loop
exit:
  %r = call i32 asm sideeffect "mov.u32 $0, t1; }", "=r"()
  ret i32 %r
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %x = phi i32 [ %b, %entry ], [ %y, %latch ]
  call void asm sideeffect "setp.lt.u32 %p, $0, 9; @!%p add.u32 t1, t1, $0;", "r"(i32 %x)
  call void asm sideeffect "{ .reg .u32 t1; mov.u32 t1, 7; } { .reg .u32 t1; mov.u32 t1, 5;", ""()
  br label %latch
latch:
  %y = call i32 asm sideeffect "add.u32 $0, $1, t1; }", "=r,r"(i32 %x)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %exit
}

; CHECK-LABEL: @in_one_block(
; CHECK:       "{ .reg .u32 t; mov.u32 t, 1;"
; CHECK:       "mov.u32 $0, t; }"
define i32 @in_one_block() {
  call void asm sideeffect "{ .reg .u32 t; mov.u32 t, 1;", ""()
  %r = call i32 asm sideeffect "mov.u32 $0, t; }", "=r"()
  br label %exit
exit:
  ret i32 %r
}

; KEPT:        asm scope left open across a branch: it has a label
; CHECK-LABEL: @labelled(
; CHECK:       "{ again:"
define void @labelled() {
  call void asm sideeffect "{ again:", ""()
  br label %exit
exit:
  call void asm sideeffect "bra again; }", ""()
  ret void
}

; KEPT:        a brace is open on some paths only
; CHECK-LABEL: @uneven(
; CHECK:       "{"
define void @uneven(i1 %c) {
  br i1 %c, label %open, label %exit
open:
  call void asm sideeffect "{", ""()
  br label %exit
exit:
  ret void
}

; Only statements that can see another's register become volatile.
; CHECK-LABEL: @own_names(
; CHECK-NEXT:  asm "{ .reg .u32 t;
; CHECK-NEXT:  asm "{ .reg .pred %p;
; CHECK-NEXT:  asm sideeffect "mov.u32 $0, t;"
; CHECK-NEXT:  asm sideeffect "{ .reg .u32 t; mov.u32 t, 1; } mov.b64
; CHECK-NEXT:  asm sideeffect "{ .reg .u32 t; @%p
; CHECK-NEXT:  asm sideeffect "{ .reg .u32 t<1>;
define void @own_names() {
  call i32 asm "{ .reg .u32 t; mov.u32 t, 1; { mov.u32 $0, t; } }", "=r"()
  call i32 asm "{ .reg .pred %p; setp.eq.u32 %p, 0, 0; @%p mov.u32 $0, 1; }", "=r"()
  call i32 asm "mov.u32 $0, t;", "=r"()
  call i64 asm "{ .reg .u32 t; mov.u32 t, 1; } mov.b64 $0, {t, t};", "=l"()
  call i32 asm "{ .reg .u32 t; @%p mov.u32 $0, t; }", "=r"()
  call i32 asm "{ .reg .u32 t<1>; mov.u32 $0, t1; }", "=r"()
  ret void
}
