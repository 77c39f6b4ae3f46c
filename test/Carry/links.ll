; Each spelling of a carry becomes one chain, and Z3 proves that it may.
; RUN: %opt %sm_90 -passes=carrylane %s -S -o %t.ptx.ll
; RUN: sed 's/\\0A\\09/ /g; s/\.u32//g' %t.ptx.ll | FileCheck %s
; RUN: carrylane-prove %s %t.ptx.ll
; RUN: %opt %gfx942 -passes=carrylane %s -S -o %t.amd.ll
; RUN: llc -mcpu=gfx942 -verify-machineinstrs %t.amd.ll -o - | FileCheck %s \
; RUN:   --check-prefixes=AMD%if clang-21 %{,LAST-LINK%}
; RUN: carrylane-prove %s %t.amd.ll

; CHECK-LABEL: @builtin(
; CHECK: "add.cc $0, $3, $4; addc.cc $1, $5, $6; addc $2, 0, 0;"
define i96 @builtin(i32 %a0, i32 %a1, i32 %b0, i32 %b1) {
  %low = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %a0, i32 %b0)
  %s0 = extractvalue {i32, i1} %low, 0
  %c0 = extractvalue {i32, i1} %low, 1
  %in = zext i1 %c0 to i32
  %first = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %a1, i32 %b1)
  %partial = extractvalue {i32, i1} %first, 0
  %c1 = extractvalue {i32, i1} %first, 1
  %second = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %partial, i32 %in)
  %s1 = extractvalue {i32, i1} %second, 0
  %c2 = extractvalue {i32, i1} %second, 1
  %c = or i1 %c1, %c2
  %s2 = zext i1 %c to i32
  %v0 = insertelement <3 x i32> poison, i32 %s0, i32 0
  %v1 = insertelement <3 x i32> %v0, i32 %s1, i32 1
  %v2 = insertelement <3 x i32> %v1, i32 %s2, i32 2
  %r = bitcast <3 x i32> %v2 to i96
  ret i96 %r
}

; The digit and the borrow are computed in different orders.
; CHECK-LABEL: @tie(
; CHECK: "sub.cc $0, $3, $4; subc.cc $1, $5, $6; subc $2, 0, 0;"
define i64 @tie(i32 %a0, i32 %a1, i32 %b0, i32 %b1) {
  %c0 = icmp ult i32 %a0, %b0
  %in = sext i1 %c0 to i32
  %partial = add i32 %a1, %in
  %d1 = sub i32 %partial, %b1
  %less = icmp ult i32 %a1, %b1
  %same = icmp eq i32 %a1, %b1
  %c = select i1 %same, i1 %c0, i1 %less
  %mask = sext i1 %c to i64
  %high = shl i64 %mask, 32
  %low = zext i32 %d1 to i64
  %r = or i64 %high, %low
  ret i64 %r
}

; CHECK-LABEL: @signed_with_constants(
; CHECK: "add.cc $0, $3, 4294967289; addc.cc $1, $4, 4294967286; addc $2, 0, 0;"
; AMD-LABEL: signed_with_constants:
; AMD: v_add_co_u32
; AMD: v_addc_co_u32
; AMD-NOT: v_ashr
define i64 @signed_with_constants(i32 %a0, i32 %a1) {
  %x0 = zext i32 %a0 to i64
  %x1 = zext i32 %a1 to i64
  %d0 = sub i64 %x0, 7
  %borrow = ashr i64 %d0, 32
  %partial = add i64 %x1, -9
  %d1 = add i64 %partial, %borrow
  ret i64 %d1
}

; CHECK-LABEL: @carry_in(
; CHECK: "{ .reg unused; add.cc unused, $2, -1; } addc.cc $0, $3, $4; addc $1, $5, $6;"
; AMD-LABEL: carry_in:
; AMD: v_addc_co_u32
; LAST-LINK: v_addc_co_u32
define i64 @carry_in(i64 %a, i64 %b, i1 %c) {
  %x = zext i64 %a to i128
  %y = zext i64 %b to i128
  %in = zext i1 %c to i128
  %partial = add i128 %x, %y
  %sum = add i128 %partial, %in
  %r = trunc i128 %sum to i64
  ret i64 %r
}

; CHECK-LABEL: @odd_width(
; CHECK: "sub.cc $0, $5, $6; subc.cc $1, $7, $8; subc.cc $2, $9, $10; subc.cc $3, $11, $12; subc $4, $13, $14;"
; CHECK: and i32 %{{.*}}, 3
; AMD-LABEL: odd_width:
define i160 @odd_width(i130 %a, i130 %b) {
  %d = sub i130 %a, %b
  %r = zext i130 %d to i160
  ret i160 %r
}

; Both carries can be set when the third addend is a whole limb.
; CHECK-LABEL: @not_exclusive(
; CHECK: or i1
define i32 @not_exclusive(i32 %a, i32 %b, i32 %c, i32 %d) {
  %partial = add i32 %a, %b
  %c1 = icmp ult i32 %partial, %a
  %sum = add i32 %partial, %c
  %c2 = icmp ult i32 %sum, %c
  %either = or i1 %c1, %c2
  %in = zext i1 %either to i32
  %r = add i32 %d, %in
  ret i32 %r
}

; A common slip: with a carry in, the sum may equal an addend and yet have
; wrapped. The program's own meaning is kept.
; CHECK-LABEL: @lossy_test(
; CHECK: icmp ult
define i32 @lossy_test(i32 %a, i32 %b, i1 %c, i32 %d) {
  %in = zext i1 %c to i32
  %partial = add i32 %a, %b
  %sum = add i32 %partial, %in
  %wrapped = icmp ult i32 %sum, %a
  %out = zext i1 %wrapped to i32
  %r = add i32 %d, %out
  ret i32 %r
}
