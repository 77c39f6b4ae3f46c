; A chain that was emitted in one module may be inlined, at link time, between
; the links of a user's chain. A further run changes nothing.
; RUN: split-file %s %t
; RUN: %opt %sm_90 -passes=carrylane %t/callee.ll -o %t/callee.bc
; RUN: llvm-link --suppress-warnings %t/user.ll %t/callee.bc \
; RUN:   | %opt %sm_90 -passes='cgscc(inline),carrylane' -S -o %t/linked.ll
; RUN: FileCheck %s < %t/linked.ll
; RUN: carrylane-evaluate %t/linked.ll --call='user 1,2,3,4,5,6,9 ffffffff' \
; RUN:   | FileCheck %s --check-prefix=VALUE
; RUN: %opt -passes=carrylane -S < %t/linked.ll | diff %t/linked.ll -

; VALUE: user: 2,4,6,8,a,c,1

; CHECK-LABEL: @user
; CHECK: "add.cc.u32 $0, $1, 1;"
; CHECK: [[SAVED:%.*]] = call i32 asm sideeffect "addc.u32 $0, 0, 0;"
; CHECK: asm sideeffect "add.cc.u32 $0, $6, $7;
; CHECK: add.cc.u32 unused, $0, -1; }", "r"(i32 [[SAVED]])

;--- callee.ll
define void @double(ptr %p) {
  %n = load i192, ptr %p, align 4
  %m = load volatile i192, ptr %p, align 4
  %sum = add i192 %n, %m
  store i192 %sum, ptr %p, align 4
  ret void
}

;--- user.ll
declare void @double(ptr)

define void @user(ptr %p, i32 %a) {
  %low = call i32 asm sideeffect "add.cc.u32 $0, $1, 1;", "=r,r"(i32 %a)
  call void @double(ptr %p)
  %carry = call i32 asm sideeffect "addc.u32 $0, 0, 0;", "=r"()
  %top = getelementptr i32, ptr %p, i64 6
  store i32 %carry, ptr %top
  ret void
}
