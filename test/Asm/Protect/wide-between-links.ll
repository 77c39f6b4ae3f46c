; Wide code that the back end does with the flag stays out of a user's chain.
; RUN: %opt %sm_90 -passes=carrylane -carrylane-disable=division %s -S -o %t.ll
; RUN: llc %sm_90 < %t.ll | FileCheck %s
; RUN: opt -passes='lto<O3>' %t.ll | llc %sm_90 | FileCheck %s
; RUN: grep ' asm ' %t.ll > %t.once
; RUN: %opt -passes=carrylane -S %t.ll | grep ' asm ' | diff %t.once -
; RUN: FileCheck %s --check-prefix=IR < %t.ll
; RUN: carrylane-evaluate %t.ll --call='hoisted 9,9,9,9 fffffffe,ffffffff,ffffffff,ffffffff ffffffff 1' \
; RUN:   --call='overflow 9,9,9,9,9,9 ffffffff,ffffffff,ffffffff,7fffffff 1,0,0,0 ffffffff' \
; RUN:   --call='two_tests 9,9 0,0,1,0 ffffffff' --call='divides 9,9,9,9 f,0 2,0 ffffffff' \
; RUN:   | FileCheck %s --check-prefix=VALUE

; VALUE:       hoisted: i32 1 2,0,0,0
; CHECK-LABEL: hoisted(
; CHECK:         add.cc.u32
; CHECK-NOT:     .cc
; CHECK:         addc.u32 [[SAVED:%r[0-9]+]], 0, 0;
; CHECK:         sub.cc.s64
; CHECK:         add.cc.u32 unused, [[SAVED]], -1;
; CHECK-NOT:     .cc
; CHECK:         ret;
define i32 @hoisted(ptr %p, i128 %x, i32 %a, i1 %c) {
  %low = call i32 asm "add.cc.u32 $0, $1, 1;", "=r,r"(i32 %a)
  br i1 %c, label %then, label %exit
then:
  %size = call i128 @llvm.abs.i128(i128 %x, i1 false)
  store i128 %size, ptr %p
  br label %exit
exit:
  %carry = call i32 asm "addc.u32 $0, 0, 0;", "=r"()
  ret i32 %carry
}

; The flag is not needed where the absolute value is, but it is before the loop.
; CHECK-LABEL: invariant(
; CHECK:         add.cc.u32
; CHECK-NOT:     .cc
; CHECK:         addc.u32
; CHECK:         sub.cc.s64
define void @invariant(ptr %p, i128 %x, i32 %a) {
entry:
  %low = call i32 asm "add.cc.u32 $0, $1, 1;", "=r,r"(i32 %a)
  br label %loop
loop:
  %carry = call i32 asm "addc.u32 $0, 0, 0;", "=r"()
  %size = call i128 @llvm.abs.i128(i128 %x, i1 false)
  store volatile i128 %size, ptr %p
  %sum = call i32 asm "add.cc.u32 $0, $1, 2;", "=r,r"(i32 %a)
  %again = icmp ne i32 %carry, 0
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; VALUE: overflow: i32 1 0,0,0,80000000,1,9
define i32 @overflow(ptr %p, i128 %x, i128 %y, i32 %a) {
  %low = call i32 asm "add.cc.u32 $0, $1, 1;", "=r,r"(i32 %a)
  %pair = call {i128, i1} @llvm.sadd.with.overflow.i128(i128 %x, i128 %y)
  %sum = extractvalue {i128, i1} %pair, 0
  %overflows = extractvalue {i128, i1} %pair, 1
  %word = zext i1 %overflows to i32
  %next = getelementptr i128, ptr %p, i64 1
  store i128 %sum, ptr %p
  store i32 %word, ptr %next
  %carry = call i32 asm "addc.u32 $0, 0, 0;", "=r"()
  ret i32 %carry
}

; VALUE:       two_tests: i32 1 1,9
; CHECK-LABEL: two_tests(
; CHECK:         add.cc.u32
; CHECK-NOT:     .cc
; CHECK:         ret;
define i32 @two_tests(ptr %p, i128 %x, i32 %a) {
  %low = call i32 asm "add.cc.u32 $0, $1, 1;", "=r,r"(i32 %a)
  %some = icmp ne i128 %x, 0
  %not.all = icmp ne i128 %x, -1
  %mixed = and i1 %some, %not.all
  %word = zext i1 %mixed to i32
  store i32 %word, ptr %p
  %carry = call i32 asm "addc.u32 $0, 0, 0;", "=r"()
  ret i32 %carry
}

; CHECK-LABEL: cases(
; CHECK:         add.cc.u32
; CHECK-NOT:     .cc
; CHECK:         ret;
; IR-LABEL:    @cases(
; IR:            [[FIVE:%.*]] = icmp eq i128 {{.*}}, 5
; IR-NEXT:       select i1 [[FIVE]], i32 0, i32 4
; IR:            i32 2, label %near
; IR-NEXT:       i32 3, label %far
define i32 @cases(ptr %p, i128 %x, i32 %a) {
  %low = call i32 asm "add.cc.u32 $0, $1, 1;", "=r,r"(i32 %a)
  switch i128 %x, label %exit [ i128 5, label %near
                                i128 6, label %near
                                i128 7, label %near
                                i128 20, label %far ]
near:
  store volatile i32 1, ptr %p
  br label %exit
far:
  store volatile i64 2, ptr %p
  br label %exit
exit:
  %carry = call i32 asm "addc.u32 $0, 0, 0;", "=r"()
  ret i32 %carry
}

; ptxas -O0 loses the flag in a 64-bit division. One by a constant is a product.
; VALUE:       divides: i32 1 7,0,1,0
; CHECK-LABEL: divides(
; CHECK:         add.cc.u32
; CHECK:         addc.u32 [[SAVED:%r[0-9]+]], 0, 0;
; CHECK-DAG:     div.u64
; CHECK-DAG:     add.cc.u32 unused, [[SAVED]], -1;
; CHECK-NOT:     unused
; CHECK-LABEL: elsewhere(
define i32 @divides(ptr %p, i64 %x, i64 %y, i32 %a) {
  %low = call i32 asm "add.cc.u32 $0, $1, 1;", "=r,r"(i32 %a)
  %quotient = udiv i64 %x, %y
  %rest = urem i64 %x, 7
  %next = getelementptr i64, ptr %p, i64 1
  store i64 %quotient, ptr %p
  store i64 %rest, ptr %next
  %carry = call i32 asm "addc.u32 $0, 0, 0;", "=r"()
  ret i32 %carry
}

; A link without the plugin could inline the callee, and move its adds.
; IR-LABEL: @elsewhere(
; IR:         call void @unknown() [[KEPT:#[0-9]+]]
; IR:       attributes [[KEPT]] = { noinline }
define i32 @elsewhere(i32 %a) {
  %low = call i32 asm "add.cc.u32 $0, $1, 1;", "=r,r"(i32 %a)
  call void @unknown()
  %carry = call i32 asm "addc.u32 $0, 0, 0;", "=r"()
  ret i32 %carry
}

declare void @unknown()
