; RUN: %opt %sm_90 -passes=carrylane %s -S -o %t.ptx.ll
; RUN: sed 's/\\0A\\09/ /g; s/\.u32//g' %t.ptx.ll | FileCheck %s
; RUN: carrylane-evaluate %s %t.ptx.ll --trials=300
; RUN: %opt %gfx942 -passes=carrylane %s -S -o %t.amd.ll
; RUN: llc -mcpu=gfx942 -verify-machineinstrs %t.amd.ll -o - | FileCheck %s --check-prefix=AMD
; RUN: carrylane-evaluate %s %t.amd.ll --trials=300

; A second run finds nothing to do, and the host's code is left alone.
; RUN: %opt -passes=carrylane -S < %t.ptx.ll | tail -n +2 > %t.again
; RUN: tail -n +2 %t.ptx.ll | diff - %t.again
; RUN: %opt -passes=carrylane -S < %t.amd.ll | tail -n +2 > %t.again
; RUN: tail -n +2 %t.amd.ll | diff - %t.again
; RUN: opt -mtriple=x86_64 -S %s -o %t.host
; RUN: %opt -mtriple=x86_64 -passes=carrylane -S %s | diff %t.host -

; RUN: %opt %gfx942 -passes=carrylane -pass-remarks=carrylane -pass-remarks-missed=carrylane %s \
; RUN:   -disable-output 2>&1 | FileCheck %s --check-prefix=REMARK

; The even products, then the odd ones.
; CHECK-LABEL: @row(
; CHECK: "mad.lo.cc {{[^;]*}}; madc.hi.cc {{[^;]*}}; madc.lo.cc {{[^;]*}}; madc.hi.cc {{[^;]*}}; addc $4, 0, 0;"
; CHECK: "mad.lo.cc {{[^;]*}}; madc.hi.cc {{[^;]*}}; madc.lo.cc {{[^;]*}}; madc.hi $3
; CHECK: "add.cc

define i160 @row(i128 %a, i32 %b, i128 %t) {
  %x = zext i128 %a to i160
  %y = zext i32 %b to i160
  %z = zext i128 %t to i160
  %product = mul i160 %x, %y
  %r = add i160 %product, %z
  ret i160 %r
}

; Each row after the first adds its words in the multiply, beside a kept zero.
; CHECK-LABEL: @rows(
; AMD-LABEL: rows:
; AMD-DAG: ; zero 1
; AMD-DAG: ; zero 4
; AMD-DAG: v_mad_u64_u32 {{.*}}, v[{{[0-9:]+}}]{{$}}
; REMARK: rewrote multi-limb arithmetic as 16 products
define i256 @rows(i128 %a, i128 %b) {
  %x = zext i128 %a to i256
  %y = zext i128 %b to i256
  %r = mul i256 %x, %y
  ret i256 %r
}

; The first sum wraps at 96 bits and the second does not, so they stay two.
; CHECK-LABEL: @dropped_carry(
; CHECK: addc $2,
; CHECK: addc.cc $2, {{[^;]*}}; addc $3, 0, 0;"
; AMD-LABEL: dropped_carry:
define i160 @dropped_carry(i96 %a, i96 %b, i96 %c) {
  %wrapped = add i96 %a, %b
  %x = zext i96 %wrapped to i160
  %y = zext i96 %c to i160
  %r = add i160 %x, %y
  ret i160 %r
}

; Each limb is stored before the next is loaded, so the flag outlives a statement.
; CHECK-LABEL: @in_memory(
; CHECK: asm sideeffect "add.cc $0, $2, $3;"
; CHECK: store
; CHECK: load
; CHECK: asm sideeffect "addc.cc $0, $3, $4; addc $1, 0, 0;"
define i32 @in_memory(ptr %a, ptr %b) {
  %a0 = load i32, ptr %a
  %b0 = load i32, ptr %b
  %x0 = zext i32 %a0 to i64
  %y0 = zext i32 %b0 to i64
  %s0 = add i64 %x0, %y0
  %r0 = trunc i64 %s0 to i32
  store i32 %r0, ptr %a
  %pa = getelementptr i32, ptr %a, i64 1
  %pb = getelementptr i32, ptr %b, i64 1
  %a1 = load i32, ptr %pa
  %b1 = load i32, ptr %pb
  %x1 = zext i32 %a1 to i64
  %y1 = zext i32 %b1 to i64
  %c0 = lshr i64 %s0, 32
  %partial = add i64 %x1, %y1
  %s1 = add i64 %partial, %c0
  %r1 = trunc i64 %s1 to i32
  store i32 %r1, ptr %pa
  %c1 = lshr i64 %s1, 32
  %r = trunc i64 %c1 to i32
  ret i32 %r
}

; AMD-LABEL: uniform:
; AMD: s_mul_hi_u32
; AMD-NOT: v_mad_u64_u32
; REMARK: arithmetic left as written: it is the same in all threads, and fits the scalar unit
define i256 @uniform(i256 inreg %a, i256 inreg %b) {
  %r = mul i256 %a, %b
  ret i256 %r
}

; CHECK-LABEL: @short(
; CHECK-NEXT: add i128
; AMD-LABEL: short:
; REMARK: arithmetic left as written: carry chains would be no shorter
define i128 @short(i128 %a, i128 %b) {
  %r = add i128 %a, %b
  ret i128 %r
}

; CHECK-LABEL: @not_optimised(
; CHECK-NEXT: mul i256
define i256 @not_optimised(i256 %a, i256 %b) noinline optnone {
  %r = mul i256 %a, %b
  ret i256 %r
}
