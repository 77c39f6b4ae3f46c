; Lifted code keeps LLVM's rules for poison, attributes and linkage.
; RUN: %opt -passes=carrylane-lift %gfx942 -S %s | FileCheck %s

; CHECK-LABEL: @unread_poison(
; CHECK:         [[HIGH:%.*]] = freeze i32 poison
; CHECK:         zext i32 [[HIGH]] to i64
define i64 @unread_poison(i32 %a) {
  %r = call i64 asm "mov.b64 $0, {$1, $2};", "=v,r,r"(i32 %a, i32 poison)
  ret i64 %r
}

; CHECK-LABEL: @tied_to_another_size(
; CHECK-NEXT:    call i64 asm {{.*}} #[[REFUSED:[0-9]+]]
define i64 @tied_to_another_size(float %a) {
  %r = call i64 asm "not.b64 $0, $0;", "=v,0"(float %a)
  ret i64 %r
}

; What was inferred while the read was still asm no longer holds.
; CHECK: define i32 @reads_the_grid() #[[PLAIN:[0-9]+]]
define i32 @reads_the_grid() #0 {
  %r = call i32 asm "mov.u32 $0, %tid.y;", "=r"()
  ret i32 %r
}

; CHECK: define i32 @its_caller() #[[PLAIN]]
define i32 @its_caller() #0 {
  %r = call i32 @reads_the_grid()
  ret i32 %r
}

; The linker may choose another body, so the call must stay a call to this name.
define weak i32 @replaceable(i1 %first) {
  br i1 %first, label %set, label %use
set:
  call i32 asm "add.cc.u32 $0, 1, -1;", "=r"()
  br label %use
use:
  %r = call i32 asm "addc.u32 $0, 0, 0;", "=r"()
  ret i32 %r
}

; CHECK-LABEL: @calls_replaceable(
; CHECK-NEXT:    call i32 @replaceable(i1 true)
define i32 @calls_replaceable() {
  %r = call i32 @replaceable(i1 true)
  ret i32 %r
}

; CHECK-LABEL: define internal { i1, i32 } @ends_in_a_tail_call.carry(
; CHECK:         = call i32 @elsewhere(
define internal i32 @ends_in_a_tail_call(i32 %a) {
  %sum = call i32 asm "addc.u32 $0, $1, 0;", "=r,r"(i32 %a)
  %r = musttail call i32 @elsewhere(i32 %sum)
  ret i32 %r
}

define i32 @sets_the_flag(i32 %a) {
  %low = call i32 asm "add.cc.u32 $0, $1, $1;", "=r,r"(i32 %a)
  %r = call i32 @ends_in_a_tail_call(i32 %low)
  ret i32 %r
}

declare i32 @elsewhere(i32)

; CHECK-DAG: attributes #[[PLAIN]] = { nounwind "target-cpu"="gfx942" }
; CHECK-DAG: attributes #[[REFUSED]] = {{.*}} operand 1 has another size than its output
attributes #0 = { nounwind "amdgpu-no-workitem-id-y" "amdgpu-no-implicitarg-ptr" }
