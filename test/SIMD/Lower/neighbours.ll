; What a recipe does with known operands and with the operations around it.
; RUN: %opt -passes=carrylane %sm_80 -S %s | FileCheck %s --check-prefixes=CHECK,SM80
; RUN: %opt -passes=carrylane %sm_90 -S %s | FileCheck %s --check-prefixes=CHECK,SM90
; RUN: %opt -passes=carrylane %sm_80 %s | carrylane-prove %s
; RUN: %opt -passes=carrylane %sm_90 %s | carrylane-prove %s

define i32 @constants_fold(i32 %a) {
; CHECK-LABEL: @constants_fold(
; CHECK-NEXT:   ret i32 65791
  %set = call i32 @carrylane.vseteq2(i32 u0x12345678, i32 u0x12340000)
  %r = call i32 @carrylane.vsub4(i32 %set, i32 1)
  ret i32 %r
}

define i32 @clear_top_bits(i32 %a, i32 %b) {
; CHECK-LABEL: @clear_top_bits(
; CHECK-NEXT:   %x = and i32 %a, 252645135
; CHECK-NEXT:   %y = and i32 %b, 252645135
; CHECK-NEXT:   %r = add i32 %x, %y
; CHECK-NEXT:   ret i32 %r
  %x = and i32 %a, u0x0f0f0f0f
  %y = and i32 %b, u0x0f0f0f0f
  %r = call i32 @carrylane.vadd4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @set_against_constant(i32 %a) {
; CHECK-LABEL: @set_against_constant(
; CHECK-NEXT:   %1 = and i32 %a, 2139062143
; CHECK-NEXT:   %2 = add i32 %1, 2139062143
; CHECK-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x54;", "=r,r,r,r"(i32 %2, i32 %a, i32 2139062143)
; CHECK-NEXT:   %r = lshr i32 %3, 7
; CHECK-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetne4(i32 %a, i32 0)
  ret i32 %r
}

define i32 @max_with_zero(i32 %a) {
; CHECK-LABEL: @max_with_zero(
; CHECK-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %a, i32 0, i32 47768)
; CHECK-NEXT:   %2 = xor i32 %1, -1
; CHECK-NEXT:   %r = and i32 %a, %2
; CHECK-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vmaxs4(i32 %a, i32 0)
  ret i32 %r
}

define i32 @max_from_compare(i32 %a, i32 %b) {
; SM80-LABEL: @max_from_compare(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   %6 = and i32 %a, %5
; SM80-NEXT:   %7 = xor i32 %5, -1
; SM80-NEXT:   %8 = and i32 %b, %7
; SM80-NEXT:   %9 = or i32 %6, %8
; SM80-NEXT:   %r = add i32 %9, %5
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @max_from_compare(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %b, i32 %a, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %9 = and i32 %a, %8
; SM90-NEXT:   %10 = xor i32 %8, -1
; SM90-NEXT:   %11 = and i32 %b, %10
; SM90-NEXT:   %12 = or i32 %9, %11
; SM90-NEXT:   %r = add i32 %12, %8
; SM90-NEXT:   ret i32 %r
  %max = call i32 @carrylane.vmaxs4(i32 %a, i32 %b)
  %mask = call i32 @carrylane.vcmples4(i32 %b, i32 %a)
  %r = add i32 %max, %mask
  ret i32 %r
}

define i32 @min_from_max(i32 %a, i32 %b) {
; SM80-LABEL: @min_from_max(
; SM80-NEXT:   %1 = sub i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM80-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM80-NEXT:   %4 = and i32 %b, %3
; SM80-NEXT:   %5 = xor i32 %3, -1
; SM80-NEXT:   %6 = and i32 %a, %5
; SM80-NEXT:   %max = or i32 %4, %6
; SM80-NEXT:   %7 = xor i32 %b, %a
; SM80-NEXT:   %8 = xor i32 %7, %max
; SM80-NEXT:   %r = mul i32 %max, %8
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @min_from_max(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = shl i32 %a, 8
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = shl i32 %b, 8
; SM90-NEXT:   %8 = bitcast i32 %7 to <2 x i16>
; SM90-NEXT:   %9 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %6, <2 x i16> %8)
; SM90-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; SM90-NEXT:   %max = call i32 @llvm.nvvm.prmt(i32 %4, i32 %10, i32 14101)
; SM90-NEXT:   %11 = xor i32 %b, %a
; SM90-NEXT:   %12 = xor i32 %11, %max
; SM90-NEXT:   %r = mul i32 %max, %12
; SM90-NEXT:   ret i32 %r
  %max = call i32 @carrylane.vmaxu4(i32 %a, i32 %b)
  %min = call i32 @carrylane.vminu4(i32 %b, i32 %a)
  %r = mul i32 %max, %min
  ret i32 %r
}

; Neither min nor max may come from a compare of other lanes or other words.
define i32 @unrelated_compares(i32 %a, i32 %b, i32 %c) {
; SM80-LABEL: @unrelated_compares(
; SM80-NEXT:   %1 = sub i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM80-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM80-NEXT:   %max = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xe2;", "=r,r,r,r"(i32 %b, i32 %3, i32 %a)
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2147450879, i32 %b)
; SM80-NEXT:   %5 = add i32 %a, %4
; SM80-NEXT:   %6 = sub i32 %5, -2147450880
; SM80-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM80-NEXT:   %halves = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 48025)
; SM80-NEXT:   %8 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %c)
; SM80-NEXT:   %9 = add i32 %a, %8
; SM80-NEXT:   %10 = sub i32 %9, -2139062144
; SM80-NEXT:   %11 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %c, i32 %10)
; SM80-NEXT:   %other = call i32 @llvm.nvvm.prmt(i32 %11, i32 0, i32 47768)
; SM80-NEXT:   %both = xor i32 %halves, %other
; SM80-NEXT:   %r = xor i32 %max, %both
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @unrelated_compares(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = shl i32 %a, 8
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = shl i32 %b, 8
; SM90-NEXT:   %8 = bitcast i32 %7 to <2 x i16>
; SM90-NEXT:   %9 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %6, <2 x i16> %8)
; SM90-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; SM90-NEXT:   %max = call i32 @llvm.nvvm.prmt(i32 %4, i32 %10, i32 14101)
; SM90-NEXT:   %11 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %b)
; SM90-NEXT:   %12 = bitcast i32 %11 to <2 x i16>
; SM90-NEXT:   %13 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %12, <2 x i16> splat (i16 1))
; SM90-NEXT:   %14 = bitcast <2 x i16> %13 to i32
; SM90-NEXT:   %halves = mul i32 %14, 65535
; SM90-NEXT:   %15 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %16 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %c)
; SM90-NEXT:   %17 = bitcast i32 %16 to <2 x i16>
; SM90-NEXT:   %18 = add <2 x i16> %15, %17
; SM90-NEXT:   %19 = add <2 x i16> %18, splat (i16 32640)
; SM90-NEXT:   %20 = bitcast <2 x i16> %19 to i32
; SM90-NEXT:   %21 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %c, i32 %20)
; SM90-NEXT:   %other = call i32 @llvm.nvvm.prmt(i32 %21, i32 0, i32 47768)
; SM90-NEXT:   %both = xor i32 %halves, %other
; SM90-NEXT:   %r = xor i32 %max, %both
; SM90-NEXT:   ret i32 %r
  %max = call i32 @carrylane.vmaxs4(i32 %a, i32 %b)
  %halves = call i32 @carrylane.vcmpgts2(i32 %a, i32 %b)
  %other = call i32 @carrylane.vcmpgts4(i32 %a, i32 %c)
  %both = xor i32 %halves, %other
  %r = xor i32 %max, %both
  ret i32 %r
}

; The two rounds are joined once, at the end.
define i32 @chain_of_halves(i32 %a, i32 %b, i32 %c) {
; SM80-LABEL: @chain_of_halves(
; SM80-NEXT:   %1 = and i32 %b, -65536
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = add i32 %a, %b
; SM80-NEXT:   %4 = call i32 @llvm.smax.i32(i32 %2, i32 %c)
; SM80-NEXT:   %5 = shl i32 %3, 16
; SM80-NEXT:   %6 = shl i32 %c, 16
; SM80-NEXT:   %7 = call i32 @llvm.smax.i32(i32 %5, i32 %6)
; SM80-NEXT:   %8 = call i32 @llvm.smin.i32(i32 %4, i32 %a)
; SM80-NEXT:   %9 = shl i32 %a, 16
; SM80-NEXT:   %10 = call i32 @llvm.smin.i32(i32 %7, i32 %9)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %8, i32 %10, i32 12918)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @chain_of_halves(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = add <2 x i16> %1, %2
; SM90-NEXT:   %4 = bitcast i32 %c to <2 x i16>
; SM90-NEXT:   %5 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %3, <2 x i16> %4)
; SM90-NEXT:   %6 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %5, <2 x i16> %1)
; SM90-NEXT:   %r = bitcast <2 x i16> %6 to i32
; SM90-NEXT:   ret i32 %r
  %sum = call i32 @carrylane.vadd2(i32 %a, i32 %b)
  %max = call i32 @carrylane.vmaxs2(i32 %sum, i32 %c)
  %r = call i32 @carrylane.vmins2(i32 %max, i32 %a)
  ret i32 %r
}

define i32 @chain_of_bytes(i32 %a, i32 %b, i32 %c) {
; SM80-LABEL: @chain_of_bytes(
; SM80-NEXT:   %1 = sub i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM80-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM80-NEXT:   %max = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xe2;", "=r,r,r,r"(i32 %b, i32 %3, i32 %a)
; SM80-NEXT:   %4 = sub i32 %max, %c
; SM80-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %max, i32 %c, i32 %4)
; SM80-NEXT:   %6 = call i32 @llvm.nvvm.prmt(i32 %5, i32 0, i32 47768)
; SM80-NEXT:   %7 = and i32 %max, %6
; SM80-NEXT:   %8 = xor i32 %6, -1
; SM80-NEXT:   %9 = and i32 %c, %8
; SM80-NEXT:   %r = or i32 %7, %9
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @chain_of_bytes(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = shl i32 %a, 8
; SM90-NEXT:   %5 = bitcast i32 %4 to <2 x i16>
; SM90-NEXT:   %6 = shl i32 %b, 8
; SM90-NEXT:   %7 = bitcast i32 %6 to <2 x i16>
; SM90-NEXT:   %8 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %5, <2 x i16> %7)
; SM90-NEXT:   %9 = bitcast i32 %c to <2 x i16>
; SM90-NEXT:   %10 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %3, <2 x i16> %9)
; SM90-NEXT:   %11 = bitcast <2 x i16> %10 to i32
; SM90-NEXT:   %12 = shl i32 %c, 8
; SM90-NEXT:   %13 = bitcast i32 %12 to <2 x i16>
; SM90-NEXT:   %14 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %8, <2 x i16> %13)
; SM90-NEXT:   %15 = bitcast <2 x i16> %14 to i32
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %11, i32 %15, i32 14101)
; SM90-NEXT:   ret i32 %r
  %max = call i32 @carrylane.vmaxs4(i32 %a, i32 %b)
  %r = call i32 @carrylane.vmins4(i32 %max, i32 %c)
  ret i32 %r
}

; Both compares need a's low bits, so that mask is not fused away.
define i32 @shared_mask(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @shared_mask(
; CHECK-NEXT:   %1 = and i32 %a, 2139062143
; CHECK-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x0c;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 0)
; CHECK-NEXT:   %3 = add i32 %1, %2
; CHECK-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; CHECK-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x0c;", "=r,r,r,r"(i32 %c, i32 2139062143, i32 0)
; CHECK-NEXT:   %6 = add i32 %1, %5
; CHECK-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %c, i32 %6)
; CHECK-NEXT:   %8 = and i32 %4, %7
; CHECK-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %8, i32 0, i32 47768)
; CHECK-NEXT:   ret i32 %r
  %x = call i32 @carrylane.vcmpgtu4(i32 %a, i32 %b)
  %y = call i32 @carrylane.vcmpgtu4(i32 %a, i32 %c)
  %r = and i32 %x, %y
  ret i32 %r
}

define i32 @accumulated(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @accumulated(
; CHECK-NEXT:   %1 = call i32 asm "vabsdiff4.u32.u32.u32.add $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
; CHECK-NEXT:   ret i32 %1
  %sad = call i32 @carrylane.vsadu4(i32 %a, i32 %b, i32 0)
  %r = add i32 %c, %sad
  ret i32 %r
}

define i32 @chain_of_sums(i32 %a, i32 %b, i32 %c) {
; SM80-LABEL: @chain_of_sums(
; SM80-NEXT:   %1 = add i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 16843009)
; SM80-NEXT:   %3 = sub i32 %1, %2
; SM80-NEXT:   %sum = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xba;", "=r,r,r,r"(i32 %3, i32 16843009, i32 %2)
; SM80-NEXT:   %4 = sub i32 %c, %sum
; SM80-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x82;", "=r,r,r,r"(i32 %c, i32 %2, i32 16843009)
; SM80-NEXT:   %6 = add i32 %4, %5
; SM80-NEXT:   %7 = or i32 %6, 16843009
; SM80-NEXT:   %r = xor i32 %7, %5
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @chain_of_sums(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = and i32 %b, -16711936
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = bitcast <2 x i16> %4 to i32
; SM90-NEXT:   %6 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %7 = add <2 x i16> %1, %6
; SM90-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-NEXT:   %9 = and i32 %5, -16711936
; SM90-NEXT:   %10 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %c, i32 %9)
; SM90-NEXT:   %11 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %c, i32 %8)
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %10, i32 %11, i32 13844)
; SM90-NEXT:   ret i32 %r
  %sum = call i32 @carrylane.vadd4(i32 %a, i32 %b)
  %r = call i32 @carrylane.vsub4(i32 %c, i32 %sum)
  ret i32 %r
}

define i32 @identities(i32 %a, i32 %b) {
; CHECK-LABEL: @identities(
; CHECK-NEXT:   %1 = xor i32 %a, -2139062144
; CHECK-NEXT:   ret i32 %1
  %same = call i32 @carrylane.vmaxs4(i32 %a, i32 %a)
  %zero = call i32 @carrylane.vsub4(i32 %b, i32 %b)
  %kept = call i32 @carrylane.vadd4(i32 %zero, i32 %same)
  %r = call i32 @carrylane.vsub4(i32 %kept, i32 u0x80808080)
  ret i32 %r
}

define i32 @any_lane_differs(i32 %a, i32 %b) {
; CHECK-LABEL: @any_lane_differs(
; CHECK-NEXT:   %any = icmp ne i32 %a, %b
; CHECK-NEXT:   %r = zext i1 %any to i32
; CHECK-NEXT:   ret i32 %r
  %set = call i32 @carrylane.vsetne4(i32 %a, i32 %b)
  %any = icmp ne i32 %set, 0
  %r = zext i1 %any to i32
  ret i32 %r
}

; This one does depend on the lanes.
define i32 @any_lane_equal(i32 %a, i32 %b) {
; SM80-LABEL: @any_lane_equal(
; SM80-NEXT:   %1 = xor i32 %a, %b
; SM80-NEXT:   %2 = sub i32 %1, 65537
; SM80-NEXT:   %3 = xor i32 %1, -1
; SM80-NEXT:   %4 = and i32 %3, -2147450880
; SM80-NEXT:   %5 = and i32 %2, %4
; SM80-NEXT:   %any = icmp ne i32 %5, 0
; SM80-NEXT:   %r = zext i1 %any to i32
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @any_lane_equal(
; SM90-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; SM90-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> splat (i16 1))
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %set = sub i32 65537, %4
; SM90-NEXT:   %any = icmp ne i32 %set, 0
; SM90-NEXT:   %r = zext i1 %any to i32
; SM90-NEXT:   ret i32 %r
  %set = call i32 @carrylane.vseteq2(i32 %a, i32 %b)
  %any = icmp ne i32 %set, 0
  %r = zext i1 %any to i32
  ret i32 %r
}

; Counts this small cannot carry, so their sums are plain.
define i32 @counting(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @counting(
; CHECK-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 2139062143)
; CHECK-NEXT:   %2 = add i32 %1, 2139062143
; CHECK-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xf6;", "=r,r,r,r"(i32 %2, i32 %a, i32 %b)
; CHECK-NEXT:   %4 = call i32 @llvm.nvvm.prmt(i32 %3, i32 0, i32 47768)
; CHECK-NEXT:   %x = mul i32 %4, -16843009
; CHECK-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %c, i32 2139062143)
; CHECK-NEXT:   %6 = add i32 %5, 2139062143
; CHECK-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xf6;", "=r,r,r,r"(i32 %6, i32 %a, i32 %c)
; CHECK-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; CHECK-NEXT:   %y = mul i32 %8, -16843009
; CHECK-NEXT:   %two = add i32 %x, %y
; CHECK-NEXT:   %r = add i32 %two, %x
; CHECK-NEXT:   ret i32 %r
  %x = call i32 @carrylane.vsetne4(i32 %a, i32 %b)
  %y = call i32 @carrylane.vsetne4(i32 %a, i32 %c)
  %two = call i32 @carrylane.vadd4(i32 %x, i32 %y)
  %r = call i32 @carrylane.vadd4(i32 %two, i32 %x)
  ret i32 %r
}

define i32 @set_into_logic(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @set_into_logic(
; CHECK-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 2139062143)
; CHECK-NEXT:   %2 = add i32 %1, 2139062143
; CHECK-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xf6;", "=r,r,r,r"(i32 %2, i32 %a, i32 %b)
; CHECK-NEXT:   %4 = lshr i32 %3, 7
; CHECK-NEXT:   %set = and i32 %4, 16843009
; CHECK-NEXT:   %r = or i32 %set, %c
; CHECK-NEXT:   ret i32 %r
  %set = call i32 @carrylane.vsetne4(i32 %a, i32 %b)
  %r = or i32 %set, %c
  ret i32 %r
}

define i32 @conditional_negate(i32 %a, i32 %mask) {
; CHECK-LABEL: @conditional_negate(
; CHECK-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x7d;", "=r,r,r,r"(i32 %a, i32 %mask, i32 2139062143)
; CHECK-NEXT:   %2 = and i32 %mask, 2139062143
; CHECK-NEXT:   %3 = sub i32 %1, %2
; CHECK-NEXT:   %4 = xor i32 %a, -1
; CHECK-NEXT:   %5 = and i32 %4, -2139062144
; CHECK-NEXT:   %r = xor i32 %3, %5
; CHECK-NEXT:   ret i32 %r
  %flipped = xor i32 %a, %mask
  %r = call i32 @carrylane.vsub4(i32 %flipped, i32 %mask)
  ret i32 %r
}

declare i32 @carrylane.vsadu4(i32, i32, i32)
declare i32 @carrylane.vadd2(i32, i32)
declare i32 @carrylane.vadd4(i32, i32)
declare i32 @carrylane.vcmpgts2(i32, i32)
declare i32 @carrylane.vcmpgts4(i32, i32)
declare i32 @carrylane.vcmpgtu4(i32, i32)
declare i32 @carrylane.vcmples4(i32, i32)
declare i32 @carrylane.vmaxs2(i32, i32)
declare i32 @carrylane.vmaxs4(i32, i32)
declare i32 @carrylane.vmaxu4(i32, i32)
declare i32 @carrylane.vmins2(i32, i32)
declare i32 @carrylane.vmins4(i32, i32)
declare i32 @carrylane.vminu4(i32, i32)
declare i32 @carrylane.vseteq2(i32, i32)
declare i32 @carrylane.vsetne4(i32, i32)
declare i32 @carrylane.vsub4(i32, i32)
