; No 16-bit negation or absolute value of what may be -32768 reaches ptxas.
; RUN: %opt %sm_90 -passes=carrylane-nvptx-guard -S %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: %opt -passes=carrylane-nvptx-guard -disable-output -pass-remarks=carrylane %t.ll 2>&1 | count 0
; RUN: %opt %sm_90 -passes=carrylane -carrylane-disable=guards -S %s | not grep 'i16 asm'
; RUN: llc %sm_90 %t.ll -o - | FileCheck %s --check-prefix=PTX
; RUN: carrylane-evaluate %s %t.ll --trials=100 --call='saturated 8000' \
; RUN:   | FileCheck %s --check-prefix=VALUE
; PTX-NOT: {{(neg|abs)\.s16}}
; PTX:     .func {{.*}} safe(
; VALUE:   saturated: i16 32767
; VALUE:   0 wrong

; CHECK-LABEL: @saturated(
; CHECK-NEXT:  [[X:%.*]] = sext i16 %x to i32
; CHECK-NEXT:  [[EXACT:%.*]] = sub i32 0, [[X]]
; CHECK-NEXT:  [[CLAMPED:%.*]] = call i32 @llvm.smin.i32(i32 [[EXACT]], i32 32767)
; CHECK-NEXT:  %r = call i16 asm "cvt.u16.u32 $0, $1;", "=h,r"(i32 [[CLAMPED]])
define i16 @saturated(i16 %x) {
  %r = call i16 @llvm.ssub.sat.i16(i16 0, i16 %x)
  ret i16 %r
}

; The high half of a word is often 0x8000 in the trials.
define <8 x i16> @spellings(i32 %word) {
  %high = lshr i32 %word, 16
  %x = trunc i32 %high to i16
  %a = sub i16 0, %x
  %b = call i16 @llvm.abs.i16(i16 %x, i1 false)
  %c = mul i16 %x, -4
  %not = xor i16 %x, -1
  %d = add i16 %not, 1
  %wide = sub i32 0, %high
  %e = trunc i32 %wide to i16
  %both = call {i16, i1} @llvm.ssub.with.overflow.i16(i16 0, i16 %x)
  %f = extractvalue {i16, i1} %both, 0
  %overflows = extractvalue {i16, i1} %both, 1
  %g = zext i1 %overflows to i16
  %v0 = insertelement <8 x i16> zeroinitializer, i16 %a, i32 0
  %v1 = insertelement <8 x i16> %v0, i16 %b, i32 1
  %v2 = insertelement <8 x i16> %v1, i16 %c, i32 2
  %v3 = insertelement <8 x i16> %v2, i16 %d, i32 3
  %v4 = insertelement <8 x i16> %v3, i16 %e, i32 4
  %v5 = insertelement <8 x i16> %v4, i16 %f, i32 5
  %v6 = insertelement <8 x i16> %v5, i16 %g, i32 6
  ret <8 x i16> %v6
}

define <2 x i16> @one_lane(<2 x i16> %x) {
  %r = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> <i16 -5, i16 0>, <2 x i16> %x)
  ret <2 x i16> %r
}

; ptxas may peel the first trip.
; CHECK-LABEL: @loop(
; CHECK:       %next = call i16 asm "cvt.u16.u32
define i16 @loop(i16 %x) {
entry:
  br label %loop
loop:
  %sum = phi i16 [ 0, %entry ], [ %next, %loop ]
  %first = phi i1 [ true, %entry ], [ false, %loop ]
  %next = sub i16 %sum, %x
  br i1 %first, label %loop, label %exit
exit:
  ret i16 %next
}

; CHECK-LABEL: @safe(
; CHECK-NOT:   asm
; CHECK:       ret i16
define i16 @safe(i16 %x, i16 %y, i8 %byte) {
  %a = sub i16 %x, %y
  %b = sub i16 7, %a
  %small = sext i8 %byte to i16
  %c = sub i16 0, %small
  %d = call i16 @llvm.ssub.sat.i16(i16 %b, i16 %c)
  ret i16 %d
}
