; Which limbs the guards hide, and which code they leave alone.
; LLVM 23 has none of these bugs.
; UNSUPPORTED: clang-23
; RUN: %opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=carrylane-amdgpu-guard -S %s -o %t.ll
; RUN: FileCheck %s --implicit-check-not=asm < %t.ll
; RUN: llc -verify-machineinstrs %t.ll -o /dev/null

; A second run adds nothing, and other targets need nothing.
; RUN: %opt -passes=carrylane-amdgpu-guard -S %t.ll | FileCheck %s --implicit-check-not=asm
; RUN: %opt -mtriple=nvptx64 -passes=carrylane-amdgpu-guard -S %s | not grep asm

; CHECK-LABEL: @sum_then_carry(
; CHECK: [[SUM:%.*]] = call i32 asm "", "=v,0"(i32 %sum)
; CHECK: @llvm.uadd.with.overflow.i32(i32 [[SUM]], i32 %carry)
define {i32, i1} @sum_then_carry(i32 %x, i32 %y, i1 %c) {
  %sum = add i32 %x, %y
  %carry = zext i1 %c to i32
  %r = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %sum, i32 %carry)
  ret {i32, i1} %r
}

; CHECK-LABEL: @unsimplified_carry(
; CHECK: [[SUM:%.*]] = call i32 asm "", "=v,0"(i32 %sum)
; CHECK: @llvm.uadd.with.overflow.i32(i32 [[SUM]], i32 %again)
define {i32, i1} @unsimplified_carry(i32 %x, i32 %y, i1 %c) {
  %sum = add i32 %x, %y
  %carry = zext i1 %c to i32
  %less = sub i32 %x, %carry
  %again = sub i32 %x, %less
  %r = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %sum, i32 %again)
  ret {i32, i1} %r
}

; Once the two carries are joined, only the second one's other use is left.
; CHECK-LABEL: @second_carry_used_again(
; CHECK: [[SUM:%.*]] = call i32 asm "", "=v,0"(i32 %sum)
; CHECK: @llvm.uadd.with.overflow.i32(i32 [[SUM]], i32 %carry)
define i1 @second_carry_used_again(i32 %x, i32 %y, i1 %c, ptr %p) {
  %first = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %x, i32 %y)
  %sum = extractvalue {i32, i1} %first, 0
  %first.flag = extractvalue {i32, i1} %first, 1
  %carry = zext i1 %c to i32
  %second = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %sum, i32 %carry)
  %second.flag = extractvalue {i32, i1} %second, 1
  store i1 %second.flag, ptr %p
  %either = or i1 %first.flag, %second.flag
  ret i1 %either
}

; CHECK-LABEL: @uniform_difference(
; CHECK: [[ZERO:%.*]] = call i32 asm "", "=s,0"(i32 0)
; CHECK: [[LEFT:%.*]] = or i32 %difference, [[ZERO]]
; CHECK: @llvm.usub.with.overflow.i32(i32 [[LEFT]], i32 0)
define {i32, i1} @uniform_difference(i32 inreg %x, i32 inreg %y) {
  %difference = sub i32 %x, %y
  %r = call {i32, i1} @llvm.usub.with.overflow.i32(i32 %difference, i32 0)
  ret {i32, i1} %r
}

; The high limb of the product is a sum, and that of the addend is zero.
; CHECK-LABEL: @high_limb(
; CHECK: lshr i64 %product, 32
; CHECK: call i32 asm "", "=v,0"
; CHECK: %sum = add i64 [[PRODUCT:%[0-9]+]], %wide
; CHECK: icmp ult i64 %sum, [[PRODUCT]]
define i1 @high_limb(i64 %x, i64 %y, i32 %z) {
  %product = mul i64 %x, %y
  %wide = zext i32 %z to i64
  %sum = add i64 %product, %wide
  %carry = icmp ult i64 %sum, %product
  ret i1 %carry
}

; CHECK-LABEL: @vector(
; CHECK-COUNT-2: call i32 asm "", "=v,0"
define <2 x i64> @vector(<2 x i64> %x, <2 x i64> %y) {
  %product = mul <2 x i64> %x, %y
  %r = call <2 x i64> @llvm.uadd.sat.v2i64(<2 x i64> %product, <2 x i64> <i64 5, i64 -5>)
  ret <2 x i64> %r
}

; CHECK-LABEL: @unused_carry(
define i32 @unused_carry(i32 %x, i32 %y, i1 %c) {
  %sum = add i32 %x, %y
  %carry = zext i1 %c to i32
  %pair = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %sum, i32 %carry)
  %r = extractvalue {i32, i1} %pair, 0
  ret i32 %r
}

; CHECK-LABEL: @ordinary_link(
define i1 @ordinary_link(i32 %x, i32 %y, i1 %c) {
  %partial = add i32 %x, %y
  %first = icmp ult i32 %partial, %y
  %carry = zext i1 %c to i32
  %sum = add i32 %partial, %carry
  %second = icmp ult i32 %sum, %partial
  %r = or i1 %first, %second
  ret i1 %r
}

; The back end makes x * y + y of this product.
; CHECK-LABEL: @distributed_product(
; CHECK: call i32 asm "", "=v,0"(i32 %product)
define {i32, i1} @distributed_product(i32 %x, i32 %y, i1 %c) {
  %next = add i32 %x, 1
  %product = mul i32 %next, %y
  %carry = zext i1 %c to i32
  %r = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %product, i32 %carry)
  ret {i32, i1} %r
}

; CHECK-LABEL: @single_product(
define {i64, i1} @single_product(i32 %x, i32 %y, i32 %z) {
  %a = zext i32 %x to i64
  %b = zext i32 %y to i64
  %c = zext i32 %z to i64
  %product = mul i64 %a, %b
  %r = call {i64, i1} @llvm.uadd.with.overflow.i64(i64 %product, i64 %c)
  ret {i64, i1} %r
}

; CHECK-LABEL: @uniform_low_part(
; CHECK: trunc i128 %a to i64
; CHECK: call i64 asm "", "=v,0"
; CHECK: add i128 %{{[0-9]+}}, %b
define i128 @uniform_low_part(i64 inreg %low, i64 %high, i128 inreg %b) {
  %l = zext i64 %low to i128
  %h = zext i64 %high to i128
  %shifted = shl i128 %h, 64
  %a = or i128 %shifted, %l
  %sum = add i128 %a, %b
  ret i128 %sum
}

; A zero gives no carry, but it gives a borrow.
; CHECK-LABEL: @zero_low_part(
; CHECK: %sum = add i128 %a, %b
; CHECK: call i64 asm "", "=v,0"
; CHECK: %difference = sub i128 %{{[0-9]+}}, %b
define i128 @zero_low_part(i128 %x, i128 inreg %b) {
  %a = shl i128 %x, 64
  %sum = add i128 %a, %b
  %difference = sub i128 %a, %b
  %r = xor i128 %sum, %difference
  ret i128 %r
}

; Neither add is at risk as it stands, but the back end may add %u to %mixed first.
; CHECK-LABEL: @regrouped(
; CHECK: call i64 asm "", "=v,0"
; CHECK: %inner = add i128 %x, %{{[0-9]+}}
define i128 @regrouped(i128 %x, i128 %y, i128 inreg %u) {
  %high = shl i128 %y, 64
  %mixed = or i128 %high, 5
  %inner = add i128 %x, %mixed
  %sum = add i128 %inner, %u
  ret i128 %sum
}

; CHECK-LABEL: @expands_to_wide_sums(
; CHECK: call i64 asm "", "=v,0"
; CHECK: sdiv i128 %{{[0-9]+}}, %u
define i128 @expands_to_wide_sums(i128 %x, i128 inreg %u) {
  %high = shl i128 %x, 64
  %mixed = or i128 %high, 5
  %quotient = sdiv i128 %mixed, %u
  ret i128 %quotient
}

; CHECK-LABEL: @wide_vector(
; CHECK-COUNT-2: call i64 asm "", "=v,0"
define <2 x i128> @wide_vector(<2 x i128> %x, <2 x i128> inreg %b) {
  %a = and <2 x i128> %x, <i128 -1, i128 -18446744073709551616>
  %difference = sub <2 x i128> %a, %b
  ret <2 x i128> %difference
}

; CHECK-LABEL: @doubled_carries(
; CHECK-COUNT-2: call i32 asm "", "=v,0"
define <2 x i32> @doubled_carries(<2 x i32> %a, <2 x i32> %b) {
  %less = icmp ult <2 x i32> %a, %b
  %bits = zext <2 x i1> %less to <2 x i32>
  %r = call <2 x i32> @llvm.uadd.sat.v2i32(<2 x i32> %bits, <2 x i32> %bits)
  ret <2 x i32> %r
}

; CHECK-LABEL: @unreachable_cycle(
define <2 x i32> @unreachable_cycle(i32 %a) {
  ret <2 x i32> zeroinitializer
dead:
  %v = insertelement <2 x i32> %v, i32 %a, i32 0
  %r = call <2 x i32> @llvm.uadd.sat.v2i32(<2 x i32> %v, <2 x i32> <i32 0, i32 5>)
  ret <2 x i32> %r
}

; CHECK-LABEL: @ordinary_wide_sums(
define i256 @ordinary_wide_sums(i256 %x, i256 inreg %u, i256 inreg %v) {
  %uniform = add i256 %u, %v
  %product = mul i256 %x, %uniform
  %sum = add i256 %product, %u
  ret i256 %sum
}

; CHECK-LABEL: @short_product(
; CHECK: call i32 asm "", "=v,0"
; CHECK: mul i64 %{{[0-9]+}}, %b
define i64 @short_product(i24 %x, i16 %y, i64 %z) {
  %a = zext i24 %x to i64
  %b = zext i16 %y to i64
  %product = mul i64 %a, %b
  %sum = add i64 %product, %z
  ret i64 %sum
}

; CHECK-LABEL: @short_product_alone(
define i64 @short_product_alone(i24 %x, i16 %y) {
  %a = zext i24 %x to i64
  %b = zext i16 %y to i64
  %product = mul i64 %a, %b
  ret i64 %product
}
