; Which method each division gets, and the instructions that tell them apart.
; RUN: %opt %sm_90 -passes=carrylane-lower-division -S %s -o %t.ll -pass-remarks=carrylane \
; RUN:   -pass-remarks-missed=carrylane 2>&1 | FileCheck %s --check-prefix=REMARK
; RUN: FileCheck %s --implicit-check-not='{{= [us](div|rem) }}' < %t.ll
; RUN: %opt %sm_90 -passes=carrylane,carrylane-nvptx-signatures -S %s | llc %sm_90 -o /dev/null
; RUN: %opt %gfx942 -passes=carrylane -S %s | llc %gfx942 -verify-machineinstrs -o /dev/null

; A second run, as at a link, finds nothing more to do.
; RUN: %opt -passes=carrylane-lower-division -disable-output -pass-remarks=carrylane %t.ll 2>&1 | count 0

; RUN: %opt %sm_90 -passes=carrylane-lower-division -carrylane-disable=division -S %s \
; RUN:   | FileCheck %s --check-prefix=OFF
; RUN: %opt -mtriple=x86_64 -passes=carrylane-lower-division -S %s | FileCheck %s --check-prefix=OFF
; OFF: urem i128 %n, 2305843009213693951

; REMARK: lowered a division of 128 bits by 61 by folding
; CHECK-LABEL: @mersenne(
; CHECK-NOT:     br
; CHECK:         and i32 {{.*}}, 536870911
; CHECK-NOT:     br
; CHECK:         ret i128
define i128 @mersenne(i128 %n) {
  %r = urem i128 %n, 2305843009213693951
  ret i128 %r
}

; A quotient and its remainder are one division, also as LLVM respells them.
; REMARK-NEXT: lowered a division of 128 bits by 4 with the constant's reciprocal
; REMARK-NEXT: lowered a division of 128 bits by 64 by words
; CHECK-LABEL: @both(
; CHECK-COUNT-1: call float @llvm.nvvm.rcp.approx.ftz.f
; CHECK-NOT:     rcp
; CHECK:         ret void
define void @both(ptr %p, i128 %n, i64 %m) {
  %q = udiv i128 %n, 10
  %r = urem i128 %n, 10
  store volatile i128 %q, ptr %p
  store volatile i128 %r, ptr %p
  %d = zext i64 %m to i128
  %n.fr = freeze i128 %n
  %d.fr = freeze i128 %d
  %q2 = udiv i128 %n.fr, %d.fr
  %product = mul i128 %q2, %d.fr
  %r2 = sub i128 %n.fr, %product
  store volatile i128 %q2, ptr %p
  store volatile i128 %r2, ptr %p
  ret void
}

; The sum of two residues needs one subtraction and no product.
; REMARK-NEXT: lowered a division of 65 bits by 64
; CHECK-LABEL: @sum_of_residues(
; CHECK-NOT:     mul
; CHECK:         select
; CHECK-NOT:     mul
; CHECK:         ret i128
define i128 @sum_of_residues(i128 %n) {
  %small = icmp ult i128 %n, 26000000000000000000
  call void @llvm.assume(i1 %small)
  %r = urem i128 %n, 13000000000000000001
  ret i128 %r
}

; REMARK-NEXT: lowered a division of 32 bits by 32 as one of 32 bits
; CHECK-LABEL: @narrow(
; CHECK:         udiv i32
define i128 @narrow(i32 %a, i32 %b) {
  %n = sext i32 %a to i128
  %d = sext i32 %b to i128
  %q = sdiv i128 %n, %d
  ret i128 %q
}

; REMARK-NEXT: division left to the back end: its own code is as good
; REMARK-NEXT: division left to the back end: its own code is as good
; CHECK-LABEL: @kept(
; CHECK:         udiv i64 %n, %d
; CHECK:         udiv i64 %q, 10
; CHECK:         sdiv i128 %wide, -8
; CHECK:         urem i128 %shifted, 0
define i128 @kept(i64 %n, i64 %d) {
  %q = udiv i64 %n, %d
  %tenth = udiv i64 %q, 10
  %wide = sext i64 %tenth to i128
  %shifted = sdiv i128 %wide, -8
  %undefined = urem i128 %shifted, 0
  ret i128 %undefined
}

; REMARK-NEXT: lowered a division of 96 bits by 3
; REMARK-NEXT: lowered a division of 96 bits by 4
; CHECK-LABEL: @lanes(
; CHECK:         insertelement <2 x i96>
define <2 x i96> @lanes(<2 x i96> %n) {
  %r = urem <2 x i96> %n, <i96 7, i96 11>
  ret <2 x i96> %r
}

; The dividend decides a branch, so poison must not reach it.
; REMARK-NEXT: lowered a division of 128 bits by 128 by words
; CHECK-LABEL: @may_be_poison(
; CHECK:         freeze i128 %n
; CHECK-NOT:     %n
; CHECK:         ret i128
define i128 @may_be_poison(i128 %n, i128 noundef %d) {
  %q = udiv i128 %n, %d
  ret i128 %q
}

; REMARK-NEXT: by words
; CHECK-LABEL: @strict(
; CHECK:         call float @llvm.nvvm.rcp.approx.ftz.f({{.*}}) [[STRICT:#[0-9]+]]
define i96 @strict(i96 %n, i96 %d) strictfp {
  %q = udiv i96 %n, %d
  ret i96 %q
}

; REMARK-NEXT: as a call, to save space
; REMARK-NEXT: as a call, to save space
; REMARK-NEXT: by folding
; CHECK-LABEL: @small(
; CHECK-COUNT-2: call [8 x i32] @__carrylane_divide_128_by_128(
; CHECK-NOT:     @__carrylane
; CHECK:         ret i128
define i128 @small(i128 %n, i128 %d, i128 %e) optsize {
  %q = udiv i128 %n, %d
  %r = urem i128 %q, %e
  %s = urem i128 %r, 2305843009213693951
  ret i128 %s
}

; REMARK-NEXT: lowered a division of 2048 bits by 2048 as a call to a loop
; CHECK-LABEL: @huge(
; CHECK-NEXT:    alloca [204 x i32], align 16
; CHECK:         call void @__carrylane_divide_loop(ptr {{.*}}, i32 64, i32 64)
define void @huge(ptr %p, ptr %m) {
  %n = load i2048, ptr %p
  %d = load i2048, ptr %m
  %r = urem i2048 %n, %d
  store i2048 %r, ptr %p
  ret void
}

; CHECK: define internal [8 x i32] @__carrylane_divide_128_by_128(
; CHECK: define internal void @__carrylane_divide_loop(
; CHECK: attributes [[STRICT]] = { strictfp }
