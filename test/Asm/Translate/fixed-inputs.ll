; Which inputs of lifted asm wait in a marker, and which end up frozen.
; unset-inputs.hip checks the values.
; RUN: %opt -passes='carrylane-lift,function(carrylane-fold)' %gfx942 -S %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,EARLY
; RUN: %opt -passes=carrylane-lift,carrylane-settle %gfx942 -S %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,LATE --implicit-check-not=carrylane.fixed
; RUN: %opt -passes=carrylane-lift,carrylane-lower %gfx942 -S %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,LATE --implicit-check-not=carrylane.fixed

; A caller may pass anything, but one link hides nothing from the next.
; CHECK-LABEL: @links(
; EARLY-NEXT:    [[A:%.*]] = call i32 @carrylane.fixed.i32(i32 %a)
; EARLY-NEXT:    [[NOT:%.*]] = xor i32 [[A]], -1
; LATE-NEXT:     [[NOT:%.*]] = xor i32 %a, -1
; CHECK-NEXT:    and i32 [[NOT]], 7
define i32 @links(i32 %a) {
  %not = call i32 asm "not.b32 $0, $1;", "=r,r"(i32 %a)
  %r = call i32 asm "and.b32 $0, $1, 7;", "=r,r"(i32 %not)
  ret i32 %r
}

; CHECK-LABEL: @from_outside(
; CHECK:         or i32 %shifted, %a
define amdgpu_kernel void @from_outside(ptr addrspace(1) %p, i32 %a) {
  %x = load i32, ptr addrspace(1) %p
  %count = and i32 %a, 31
  %shifted = shl nuw i32 %x, %count
  %r = call i32 asm "or.b32 $0, $1, $2;", "=r,r,r"(i32 %shifted, i32 %a)
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: @may_be_undefined(
; EARLY-COUNT-3: call i32 @carrylane.fixed.i32(
; LATE:          freeze i32 %sum
; LATE-NEXT:     freeze i32 %local
; LATE-NEXT:     freeze i32 %half_set
define i32 @may_be_undefined(i32 %a, i1 %c) {
  %array = alloca [4 x i32], addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %array, i32 %a
  %local = load i32, ptr addrspace(5) %at
  %shifted = shl i32 1, %a
  %sum = add i32 %shifted, 1
  %half_set = select i1 %c, i32 %a, i32 undef
  %r = call i32 asm "mad.lo.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %sum, i32 %local, i32 %half_set)
  ret i32 %r
}
