; RUN: %opt -passes=carrylane-lift %sm_90 -S %s | FileCheck %s
; RUN: %opt -passes=carrylane-lift %sm_90 %s | carrylane-prove -allow-markers %s

define i32 @plain(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @plain(
; CHECK-NEXT:   %1 = call i32 @carrylane.vadd2(i32 %a, i32 %b)
; CHECK-NEXT:   ret i32 %1
  %r = call i32 asm "vadd2.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @saturating(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @saturating(
; CHECK-NEXT:   %1 = call i32 @carrylane.vsubss4(i32 %a, i32 %b)
; CHECK-NEXT:   ret i32 %1
  %r = call i32 asm "vsub4.s32.s32.s32.sat $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @saturating_to_other_sign(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @saturating_to_other_sign(
; CHECK-NEXT:   %1 = call i32 @carrylane.vmaxs4(i32 %a, i32 %b)
; CHECK-NEXT:   %2 = call i32 @carrylane.vmaxs4(i32 %1, i32 0)
; CHECK-NEXT:   ret i32 %2
  %r = call i32 asm "vmax4.u32.s32.s32.sat $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @mixed_signs(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @mixed_signs(
; CHECK-NEXT:   %1 = xor i32 %a, -2139062144
; CHECK-NEXT:   %2 = call i32 @carrylane.vaddss4(i32 %1, i32 %b)
; CHECK-NEXT:   %3 = xor i32 %2, -2139062144
; CHECK-NEXT:   ret i32 %3
  %r = call i32 asm "vadd4.u32.u32.s32.sat $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @mixed_compare(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @mixed_compare(
; CHECK-NEXT:   %1 = call i32 @carrylane.vsetltu2(i32 %a, i32 %b)
; CHECK-NEXT:   %2 = call i32 @carrylane.vsetlts2(i32 %a, i32 0)
; CHECK-NEXT:   %3 = or i32 %1, %2
; CHECK-NEXT:   ret i32 %3
  %r = call i32 asm "vset2.s32.u32.lt $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @mixed_average(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @mixed_average(
; CHECK-NEXT:   %1 = lshr i32 %a, 0
; CHECK-NEXT:   %2 = trunc i32 %1 to i16
; CHECK-NEXT:   %3 = zext i16 %2 to i32
; CHECK-NEXT:   %4 = lshr i32 %b, 0
; CHECK-NEXT:   %5 = trunc i32 %4 to i16
; CHECK-NEXT:   %6 = sext i16 %5 to i32
; CHECK-NEXT:   %7 = add i32 %3, %6
; CHECK-NEXT:   %8 = add i32 %7, 1
; CHECK-NEXT:   %9 = ashr i32 %7, 31
; CHECK-NEXT:   %10 = add i32 %8, %9
; CHECK-NEXT:   %11 = ashr i32 %10, 1
; CHECK-NEXT:   %12 = and i32 %11, 65535
; CHECK-NEXT:   %13 = shl i32 %12, 0
; CHECK-NEXT:   %14 = or i32 %13, 0
; CHECK-NEXT:   %15 = lshr i32 %a, 16
; CHECK-NEXT:   %16 = trunc i32 %15 to i16
; CHECK-NEXT:   %17 = zext i16 %16 to i32
; CHECK-NEXT:   %18 = lshr i32 %b, 16
; CHECK-NEXT:   %19 = trunc i32 %18 to i16
; CHECK-NEXT:   %20 = sext i16 %19 to i32
; CHECK-NEXT:   %21 = add i32 %17, %20
; CHECK-NEXT:   %22 = add i32 %21, 1
; CHECK-NEXT:   %23 = ashr i32 %21, 31
; CHECK-NEXT:   %24 = add i32 %22, %23
; CHECK-NEXT:   %25 = ashr i32 %24, 1
; CHECK-NEXT:   %26 = and i32 %25, 65535
; CHECK-NEXT:   %27 = shl i32 %26, 16
; CHECK-NEXT:   %28 = or i32 %27, %14
; CHECK-NEXT:   %29 = and i32 %28, -65536
; CHECK-NEXT:   %30 = and i32 %c, 65535
; CHECK-NEXT:   %31 = or i32 %29, %30
; CHECK-NEXT:   ret i32 %31
  %r = call i32 asm "vavrg2.s32.u32.s32 $0.h1, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @sum_of_differences(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @sum_of_differences(
; CHECK-NEXT:   %1 = call i32 @carrylane.vsads4(i32 %a, i32 %b, i32 %c)
; CHECK-NEXT:   ret i32 %1
  %r = call i32 asm "vabsdiff4.s32.s32.s32.add $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @masked_sum(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @masked_sum(
; CHECK-NEXT:   %1 = call i32 @carrylane.vdotu4(i32 %a, i32 16777472, i32 %c)
; CHECK-NEXT:   %2 = call i32 @carrylane.vdots4(i32 %b, i32 -16711936, i32 %1)
; CHECK-NEXT:   ret i32 %2
  %r = call i32 asm "vsub4.u32.u32.s32.add $0.b31, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @count(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @count(
; CHECK-NEXT:   %1 = call i32 @carrylane.vsetgtu4(i32 %a, i32 %b)
; CHECK-NEXT:   %2 = call i32 @carrylane.vdotu4(i32 %1, i32 16843009, i32 %c)
; CHECK-NEXT:   ret i32 %2
  %r = call i32 asm "vset4.u32.u32.gt.add $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @mask(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @mask(
; CHECK-NEXT:   %1 = call i32 @carrylane.vminu4(i32 %a, i32 %b)
; CHECK-NEXT:   %2 = and i32 %1, 16711935
; CHECK-NEXT:   %3 = and i32 %c, -16711936
; CHECK-NEXT:   %4 = or i32 %2, %3
; CHECK-NEXT:   ret i32 %4
  %r = call i32 asm "vmin4.u32.u32.u32 $0.b20, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @selectors(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @selectors(
; CHECK-NEXT:   %1 = bitcast i32 %a to <4 x i8>
; CHECK-NEXT:   %2 = bitcast i32 %b to <4 x i8>
; CHECK-NEXT:   %3 = shufflevector <4 x i8> %1, <4 x i8> %2, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
; CHECK-NEXT:   %4 = bitcast <4 x i8> %3 to i32
; CHECK-NEXT:   %5 = bitcast i32 %a to <4 x i8>
; CHECK-NEXT:   %6 = bitcast i32 %b to <4 x i8>
; CHECK-NEXT:   %7 = shufflevector <4 x i8> %5, <4 x i8> %6, <4 x i32> <i32 0, i32 7, i32 0, i32 7>
; CHECK-NEXT:   %8 = bitcast <4 x i8> %7 to i32
; CHECK-NEXT:   %9 = call i32 @carrylane.vadd4(i32 %4, i32 %8)
; CHECK-NEXT:   ret i32 %9
  %r = call i32 asm "vadd4.u32.u32.u32 $0, $1.b0123, $2.b7070, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @swapped_operands(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @swapped_operands(
; CHECK-NEXT:   %1 = call i32 @carrylane.vsub2(i32 %b, i32 %a)
; CHECK-NEXT:   ret i32 %1
  %r = call i32 asm "vsub2.u32.u32.u32 $0, $1.h32, $2.h10, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @modifier_order(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @modifier_order(
; CHECK-NEXT:   %1 = call i32 @carrylane.vsetgtu4(i32 %a, i32 %b)
; CHECK-NEXT:   %2 = call i32 @carrylane.vsetlts4(i32 %b, i32 0)
; CHECK-NEXT:   %3 = or i32 %1, %2
; CHECK-NEXT:   %4 = call i32 @carrylane.vdotu4(i32 %3, i32 16843009, i32 %c)
; CHECK-NEXT:   ret i32 %4
  %r = call i32 asm "vset4.add.gt.u32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @tied(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @tied(
; CHECK-NEXT:   %1 = call i32 @carrylane.vsadu4(i32 %a, i32 %b, i32 %c)
; CHECK-NEXT:   ret i32 %1
  %r = call i32 asm "vabsdiff4.u32.u32.u32.add $0, $1, $2, $0;", "=r,r,r,0"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @tied_by_number(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @tied_by_number(
; CHECK-NEXT:   %1 = call i32 @carrylane.vsadu4(i32 %a, i32 %b, i32 %c)
; CHECK-NEXT:   ret i32 %1
  %r = call i32 asm "vabsdiff4.u32.u32.u32.add $0, $1, $2, $3;", "=&r,r,r,0"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @unset_and_unread(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @unset_and_unread(
; CHECK-NEXT:   %1 = call i32 @carrylane.vadd4(i32 %a, i32 %b)
; CHECK-NEXT:   ret i32 %1
  %r = call i32 asm "vadd4.u32.u32.u32 $0, $1, $2, $0;", "=r,r,r"(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @volatile(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @volatile(
; CHECK-NEXT:   %1 = call i32 @carrylane.vadd4(i32 %a, i32 %b)
; CHECK-NEXT:   ret i32 %1
  %r = call i32 asm sideeffect "vadd4.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r,~{cc}"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @absolute(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @absolute(
; CHECK-NEXT:   %1 = call i32 @carrylane.vabsss2(i32 %a)
; CHECK-NEXT:   ret i32 %1
  %r = call i32 asm "vabsdiff2.s32.s32.s32.sat $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 0, i32 0)
  ret i32 %r
}

define i32 @negate(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @negate(
; CHECK-NEXT:   %1 = call i32 @carrylane.vneg4(i32 %b)
; CHECK-NEXT:   ret i32 %1
  %r = call i32 asm "vsub4.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 0, i32 %b, i32 0)
  ret i32 %r
}

define i32 @registers(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @registers(
; CHECK-NEXT:   %1 = call i32 @carrylane.vmaxu4(i32 %a, i32 16843009)
; CHECK-NEXT:   %2 = call i32 @carrylane.vadd4(i32 %1, i32 %b)
; CHECK-NEXT:   %3 = and i32 %2, 65535
; CHECK-NEXT:   %4 = or i32 %3, -65536
; CHECK-NEXT:   ret i32 %4
  %r = call i32 asm "{ .reg .b32 t<2>; .reg .u32 %k; mov.u32 %k, 0x01010101; mov.b32 t1, $3; vmax4.u32.u32.u32 t0, $1, %k, t1; vadd4.u32.u32.u32 $0.b10, t0, $2, t1; }", "=r,r,r,n"(i32 %a, i32 %b, i32 -7)
  ret i32 %r
}

define i32 @spacing(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @spacing(
; CHECK-NEXT:   %1 = call i32 @carrylane.vaddus2(i32 %a, i32 %b)
; CHECK-NEXT:   ret i32 %1
  %r = call i32 asm "\09// first\0D\0A vadd2 .u32 /* a */ .u32\09.u32.sat\0D\0A ${0} .h10 ,$1,\09$2 , $3 ; // vsub2 $0\0D\0A", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @two_outputs(i32 noundef %a, i32 noundef %b) {
; CHECK-LABEL: @two_outputs(
; CHECK-NEXT:   %1 = call i32 @carrylane.vminu4(i32 %a, i32 %b)
; CHECK-NEXT:   %2 = call i32 @carrylane.vsub4(i32 %a, i32 %1)
; CHECK-NEXT:   %3 = insertvalue { i32, i32 } poison, i32 %1, 0
; CHECK-NEXT:   %4 = insertvalue { i32, i32 } %3, i32 %2, 1
; CHECK-NEXT:   %min = extractvalue { i32, i32 } %4, 0
; CHECK-NEXT:   %rest = extractvalue { i32, i32 } %4, 1
; CHECK-NEXT:   %r = xor i32 %min, %rest
; CHECK-NEXT:   ret i32 %r
  %pair = call { i32, i32 } asm "vmin4.u32.u32.u32 $0, $2, $3, $2; vsub4.u32.u32.u32 $1, $2, $0, $2;", "=&r,=r,r,r"(i32 %a, i32 %b)
  %min = extractvalue { i32, i32 } %pair, 0
  %rest = extractvalue { i32, i32 } %pair, 1
  %r = xor i32 %min, %rest
  ret i32 %r
}

; Asm turns poison into some value, and so must what replaces it.
define i32 @may_be_poison(i32 %a, i32 %b) {
; CHECK-LABEL: @may_be_poison(
; CHECK-NEXT:   %1 = freeze i32 %a
; CHECK-NEXT:   %2 = freeze i32 %b
; CHECK-NEXT:   %3 = call i32 @carrylane.vadd2(i32 %1, i32 %1)
; CHECK-NEXT:   %4 = and i32 %3, 65535
; CHECK-NEXT:   %5 = and i32 %2, -65536
; CHECK-NEXT:   %6 = or i32 %4, %5
; CHECK-NEXT:   ret i32 %6
  %r = call i32 asm "vadd2.u32.u32.u32 $0.h0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %a, i32 %b)
  ret i32 %r
}
