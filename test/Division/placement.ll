; A reciprocal is computed once, and only where a division is sure to follow.
; RUN: %opt %gfx942 -passes=carrylane-lower-division -S %s -pass-remarks=carrylane 2>%t \
; RUN:   | FileCheck %s --implicit-check-not='call float'
; RUN: FileCheck %s --check-prefix=REMARK < %t

; It comes after the test that skips the loop.
; REMARK: with a reciprocal computed before the loop
; CHECK-LABEL: @hoisted(
; CHECK:         br i1 %none, label %exit, label %loop.preheader
; CHECK:       loop.preheader:
; CHECK:         call float @llvm.amdgcn.rcp
; CHECK:       loop:
define i128 @hoisted(i128 %start, i64 %m, i32 %trips) {
entry:
  %none = icmp eq i32 %trips, 0
  br i1 %none, label %exit, label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i128 [ %start, %entry ], [ %r, %loop ]
  %square = mul i128 %x, %x
  %d = zext i64 %m to i128
  %r = urem i128 %square, %d
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %trips
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i128 [ 0, %entry ], [ %r, %loop ]
  ret i128 %result
}

; This loop may never divide, and then its divisor may be zero.
; REMARK-NEXT: with a reciprocal kept from its first use
; CHECK-LABEL: @conditional(
; CHECK:       loop:
; CHECK:         [[FULL:%.*]] = phi i1 [ false, %entry ]
; CHECK:       divide:
; CHECK-NEXT:    br i1 [[FULL]],
; CHECK:         call float @llvm.amdgcn.rcp
define void @conditional(ptr %p, i128 %d) {
entry:
  br label %loop
loop:
  %n = load volatile i128, ptr %p
  %odd = trunc i128 %n to i1
  br i1 %odd, label %divide, label %latch
divide:
  %q = udiv i128 %n, %d
  store volatile i128 %q, ptr %p
  br label %latch
latch:
  %more = icmp ne i128 %n, 0
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Operands that turn out to fit a word have one of their own, from the second trip.
; REMARK-NEXT: with a reciprocal kept from its first use
; CHECK-LABEL: @indices(
; CHECK:       loop:
; CHECK-DAG:     udiv i32 -1,
; CHECK-DAG:     udiv i32 %
; CHECK:         call float @llvm.amdgcn.rcp
define void @indices(ptr %p, i64 %width) {
entry:
  br label %loop
loop:
  %index = load volatile i64, ptr %p
  %row = udiv i64 %index, %width
  %more = icmp ne i64 %row, 0
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The outer loop changes the divisor, and so empties the cache.
; REMARK-NEXT: with a reciprocal kept from its first use
; CHECK-LABEL: @nested(
; CHECK:       inner:
; CHECK:         phi i1 [ false, %outer ]
; CHECK:         call float @llvm.amdgcn.rcp
define void @nested(ptr %p) {
entry:
  br label %outer
outer:
  %d = load volatile i96, ptr %p
  br label %inner
inner:
  %n = load volatile i96, ptr %p
  %odd = trunc i96 %n to i1
  br i1 %odd, label %divide, label %latch
divide:
  %q = udiv i96 %n, %d
  store volatile i96 %q, ptr %p
  br label %latch
latch:
  %more = icmp ne i96 %n, 0
  br i1 %more, label %inner, label %again
again:
  %done = icmp eq i96 %d, 1
  br i1 %done, label %exit, label %outer
exit:
  ret void
}

; REMARK-NEXT: by words
; REMARK-NEXT: with a reciprocal shared with another division
; REMARK-NEXT: with a reciprocal shared with another division
; CHECK-LABEL: @shared(
; CHECK:         call float @llvm.amdgcn.rcp
define <2 x i128> @shared(<2 x i128> %v, i192 %n, i128 %d, ptr %p) {
  %one = insertelement <2 x i128> poison, i128 %d, i32 0
  %all = shufflevector <2 x i128> %one, <2 x i128> poison, <2 x i32> zeroinitializer
  %r = urem <2 x i128> %v, %all
  %wide = zext i128 %d to i192
  %q = udiv i192 %n, %wide
  store i192 %q, ptr %p
  ret <2 x i128> %r
}

; The store may change the modulus, so it is compared with the last one.
; REMARK-NEXT: with a reciprocal kept from its first use
; CHECK-LABEL: @reloaded(
; CHECK:       loop:
; CHECK:         [[LAST:%.*]] = phi i64 [ 0, %entry ]
; CHECK:         [[SAME:%.*]] = icmp eq i64 [[LAST]], %m
; CHECK-NEXT:    br i1 [[SAME]],
; CHECK:         call float @llvm.amdgcn.rcp
define void @reloaded(ptr %p, ptr %modulus) {
entry:
  br label %loop
loop:
  %n = load volatile i128, ptr %p
  %m = load i64, ptr %modulus, !noundef !{}
  %d = zext i64 %m to i128
  %r = urem i128 %n, %d
  store i128 %r, ptr %p
  %more = icmp ne i128 %r, 0
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
