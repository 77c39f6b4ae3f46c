; Which products are kept apart from a carry, and which divisions save it.
; RUN: %opt %sm_90 -passes=carrylane-nvptx-guard -S %s -o %t.ll -pass-remarks=carrylane 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REMARK
; RUN: FileCheck %s --implicit-check-not=prmt < %t.ll
; RUN: %opt -passes=carrylane-nvptx-guard -disable-output -pass-remarks=carrylane %t.ll 2>&1 | count 0
; RUN: %if cuda %{ llc %sm_90 %t.ll -o %t.ptx && ptxas -arch=sm_90 %t.ptx -o %t.cubin %}

; REMARK-DAG: kept a high product apart from a wide subtraction
; REMARK-DAG: kept a product apart from the addc that reads it
; REMARK-DAG: kept the upper word of a product apart
; REMARK-DAG: kept an addc apart from its negation
; REMARK-DAG: kept an absolute value apart
; REMARK-DAG: saved the carry flag round a 64-bit division

; CHECK-LABEL: @wide_difference(
; CHECK: asm "prmt.b32
; CHECK: %from = sub i64 %{{[0-9]+}}, %c
; CHECK-NEXT: %taken = sub i64 %c, %wide
define ptx_kernel void @wide_difference(ptr %p, i32 %a, i32 %b, i64 %c) {
  %high = call i32 @llvm.nvvm.mulhi.ui(i32 %a, i32 %b)
  %wide = zext i32 %high to i64
  %from = sub i64 %wide, %c
  %taken = sub i64 %c, %wide
  %both = xor i64 %from, %taken
  store i64 %both, ptr %p
  ret void
}

; CHECK-LABEL: @disjoint_difference(
; CHECK: asm "prmt.b32
; CHECK: %from = or disjoint i64 %{{[0-9]+}}, %negated
define ptx_kernel void @disjoint_difference(ptr %p, i32 %a, i32 %b, i64 %c) {
  %high = call i32 @llvm.nvvm.mulhi.ui(i32 %a, i32 %b)
  %wide = zext i32 %high to i64
  %negated = mul i64 %c, -4294967296
  %from = or disjoint i64 %wide, %negated
  store i64 %from, ptr %p
  ret void
}

; CHECK-LABEL: @signed_high_product(
; CHECK: asm "prmt.b32
; CHECK: %from = add i64 %{{[0-9]+}}, %flipped
define ptx_kernel void @signed_high_product(ptr %p, i32 %a, i32 %b, i64 %c) {
  %high = call i32 asm "mul.hi.s32 $0, $1, $2;", "=r,r,r"(i32 %a, i32 %b)
  %wide = zext i32 %high to i64
  %flipped = xor i64 %c, -1
  %from = add i64 %wide, %flipped
  store i64 %from, ptr %p
  ret void
}

; Asm is never padded as a vector is.
; CHECK-LABEL: @byte_pair_from_asm(
; CHECK: call <2 x i8> asm {{.*}}add.s16x2 {{.*}}prmt
define ptx_kernel void @byte_pair_from_asm(ptr %p, i32 %a) {
  %r = call <2 x i8> asm "{ .reg .b32 t, u; mov.b32 u, 0x10002; add.s16x2 t, $1, u; cvt.u16.u32 $0, t; }", "=h,r"(i32 %a)
  store <2 x i8> %r, ptr %p
  ret void
}

; CHECK-LABEL: @carry_from_comparison(
; CHECK: [[APART:%.*]] = call i32 asm "prmt.b32 {{.*}}(i32 %product)
; CHECK-NEXT: addc.u32 {{.*}}(i32 %bit, i32 [[APART]], i32 %b)
define ptx_kernel void @carry_from_comparison(ptr %p, i32 %a, i32 %b) {
  %less = icmp ult i32 %a, 7
  %bit = zext i1 %less to i32
  %product = mul i32 %a, %b
  %r = call i32 asm "add.cc.u32 $0, $1, -1; addc.u32 $0, $2, $3;", "=&r,r,r,r"(i32 %bit, i32 %product, i32 %b)
  store i32 %r, ptr %p
  ret void
}

; CHECK-LABEL: @masked_product(
; CHECK: [[APART:%.*]] = call i32 asm "prmt.b32 {{.*}}(i32 %even)
; CHECK-NEXT: addc.u32 {{.*}}(i32 %bit, i32 [[APART]], i32 %b)
define ptx_kernel void @masked_product(ptr %p, i32 %a, i32 %b) {
  %less = icmp ult i32 %a, 7
  %bit = zext i1 %less to i32
  %twice = add i32 %a, %a
  %even = and i32 %twice, -2
  %r = call i32 asm "add.cc.u32 $0, $1, -1; addc.u32 $0, $2, $3;", "=&r,r,r,r"(i32 %bit, i32 %even, i32 %b)
  store i32 %r, ptr %p
  ret void
}

; CHECK-LABEL: @carry_from_sum(
define ptx_kernel void @carry_from_sum(ptr %p, i32 %a, i32 %b) {
  %product = mul i32 %a, %b
  %r = call i32 asm "add.cc.u32 $0, $1, -1; addc.u32 $0, $2, $3;", "=&r,r,r,r"(i32 %a, i32 %product, i32 %b)
  store i32 %r, ptr %p
  ret void
}

; CHECK-LABEL: @upper_words(
; CHECK: [[APART:%.*]] = call i32 asm "prmt.b32 {{.*}}(i32 %upper)
; CHECK-NEXT: mul i32 [[APART]], 77
; CHECK: mul i32 %safe, 77
define ptx_kernel void @upper_words(ptr %p, i64 %a, i32 %b) {
  %x = zext i32 %b to i64
  %long = mul i64 %x, %a
  %shifted = lshr i64 %long, 32
  %upper = trunc i64 %shifted to i32
  %first = mul i32 %upper, 77
  %wide = mul i64 %x, 12345
  %high = lshr i64 %wide, 32
  %safe = trunc i64 %high to i32
  %second = mul i32 %safe, 77
  %both = xor i32 %first, %second
  store i32 %both, ptr %p
  ret void
}

; CHECK-LABEL: @negated_sums(
; CHECK: [[APART:%.*]] = call i32 asm "prmt.b32 {{.*}}(i32 %sum)
; CHECK-NEXT: %addend = sub i32 0, [[APART]]
; CHECK: %mask = sub i32 0, %next
define ptx_kernel void @negated_sums(ptr %p, i32 %a, i32 %b) {
  %sum = call i32 asm "add.cc.u32 $0, $1, $2; addc.u32 $0, $1, 5;", "=&r,r,r"(i32 %a, i32 %b)
  %addend = sub i32 0, %sum
  %next = call i32 asm "add.cc.u32 $0, $1, $1; addc.u32 $0, $2, 5;", "=&r,r,r"(i32 %a, i32 %addend)
  %mask = sub i32 0, %next
  store i32 %mask, ptr %p
  ret void
}

; CHECK-LABEL: @magnitudes(
; CHECK-COUNT-2: asm "prmt.b32
; CHECK: %far = sub i128 %b, %{{[0-9]+}}
; CHECK-NEXT: %near = sub i64 %a, %size
define ptx_kernel void @magnitudes(ptr %p, ptr %q, i64 %a, i128 %b) {
  %size = call i64 @llvm.abs.i64(i64 %a, i1 false)
  %wide = zext i64 %size to i128
  %far = sub i128 %b, %wide
  %near = sub i64 %a, %size
  store i128 %far, ptr %p
  store i64 %near, ptr %q
  ret void
}

; CHECK-LABEL: @division_in_chain(
; CHECK: addc.u64 [[T:[a-z_]+]]0, 0, 0; rem.s64 [[T]]1, $1, $1; mov.b64 $0, [[T]]1; add.cc.u64 [[T]]0, [[T]]0, -1;
; CHECK: "div.u32 $0, $1, $1;"
define ptx_kernel void @division_in_chain(i32 %a, i64 %b) {
  call i32 asm sideeffect "add.cc.u32 $0, $1, $1;", "=r,r"(i32 %a)
  call i64 asm sideeffect "rem.s64 $0, $1, $1;", "=l,l"(i64 %b)
  call i32 asm sideeffect "div.u32 $0, $1, $1;", "=r,r"(i32 %a)
  call i32 asm sideeffect "addc.u32 $0, 0, 0;", "=r"()
  ret void
}

; CHECK-LABEL: @division_alone(
; CHECK: "rem.s64 $0, $1, $1;"
define ptx_kernel void @division_alone(i64 %b) {
  call i64 asm sideeffect "rem.s64 $0, $1, $1;", "=l,l"(i64 %b)
  ret void
}
