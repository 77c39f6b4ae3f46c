; Rules on what is known of the operands, each at the edge of its guard.
; conditions.ll has the same one step further.
; RUN: %opt -passes=carrylane %sm_90 -S %s | FileCheck %s --check-prefixes=CHECK,SM90
; RUN: %opt -passes=carrylane %gfx942 -S %s | FileCheck %s --check-prefixes=CHECK,GFX942
; RUN: %opt -passes=carrylane %sm_90 %s | carrylane-prove %s
; RUN: %opt -passes=carrylane %gfx942 %s | carrylane-prove %s

define i32 @no_carry(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @no_carry(
; CHECK-NEXT:   %x = and i32 %a, -2122219135
; CHECK-NEXT:   %y = and i32 %b, 2122219134
; CHECK-NEXT:   %r = add i32 %x, %y
; CHECK-NEXT:   ret i32 %r
  %x = and i32 %a, u0x81818181
  %y = and i32 %b, u0x7e7e7e7e
  %r = call i32 @carrylane.vadd4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @one_lane_varies(i32 %a, i32 %b, i32 %c) {
; GFX942-LABEL: @one_lane_varies(
; GFX942:        %r = call i32 @llvm.umax.i32(
; GFX942-NEXT:   ret i32 %r
  %x = and i32 %a, u0xffff
  %y = and i32 %b, u0xffff
  %r = call i32 @carrylane.vmaxu2(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @two_bytes_vary(i32 %a, i32 %b, i32 %c) {
; GFX942-LABEL: @two_bytes_vary(
; GFX942-COUNT-2: call i32 @llvm.umin.i32({{.*}}, i32 255)
; GFX942:        ret i32
  %x = and i32 %a, u0x00ff00ff
  %y = and i32 %b, u0x00ff00ff
  %r = call i32 @carrylane.vaddus4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @magnitude_of_one_lane(i32 %a, i32 %b, i32 %c) {
; GFX942-LABEL: @magnitude_of_one_lane(
; GFX942:        %r = call i32 @llvm.smax.i32(
; GFX942-NEXT:   ret i32 %r
  %x = and i32 %a, u0xffff
  %r = call i32 @carrylane.vabs2(i32 %x)
  ret i32 %r
}

define i32 @always_borrows(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @always_borrows(
; CHECK-NEXT:   %x = and i32 %a, 1061109567
; CHECK-NEXT:   %y = or i32 %b, 1077952576
; CHECK-NEXT:   %1 = sub i32 %x, %y
; CHECK-NEXT:   %r = add i32 %1, 16843008
; CHECK-NEXT:   ret i32 %r
  %x = and i32 %a, u0x3f3f3f3f
  %y = or i32 %b, u0x40404040
  %r = call i32 @carrylane.vsub4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @difference_fits_signed(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @difference_fits_signed(
; SM90-NEXT:   %x = and i32 %a, 50529027
; SM90-NEXT:   %y = and i32 %b, 67372036
; SM90-NEXT:   %1 = sub i32 %x, %y
; SM90-NEXT:   %2 = add i32 %1, -2139062144
; SM90-NEXT:   %r = xor i32 %2, -2139062144
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @difference_fits_signed(
; GFX942-NEXT:   %x = and i32 %a, 50529027
; GFX942-NEXT:   %y = and i32 %b, 67372036
; GFX942-NEXT:   %1 = or i32 %x, -2139062144
; GFX942-NEXT:   %2 = sub i32 %1, %y
; GFX942-NEXT:   %r = xor i32 %2, -2139062144
; GFX942-NEXT:   ret i32 %r
  %x = and i32 %a, u0x03030303
  %y = and i32 %b, u0x04040404
  %r = call i32 @carrylane.vsub4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @cannot_saturate(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @cannot_saturate(
; SM90-NEXT:   %x = and i32 %a, 1061109567
; SM90-NEXT:   %y = and i32 %b, 1077952576
; SM90-NEXT:   %r = add i32 %x, %y
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @cannot_saturate(
; GFX942-NEXT:   %x = and i32 %a, 1061109567
; GFX942-NEXT:   %y = and i32 %b, 1077952576
; GFX942-NEXT:   %r = add i32 %y, %x
; GFX942-NEXT:   ret i32 %r
  %x = and i32 %a, u0x3f3f3f3f
  %y = and i32 %b, u0x40404040
  %r = call i32 @carrylane.vaddss4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @offset_weights(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @offset_weights(
; CHECK-NEXT:   %x = and i32 %a, 1061109567
; CHECK-NEXT:   %1 = add i32 %x, 1616928864
; CHECK-NEXT:   %r = xor i32 %1, -2139062144
; CHECK-NEXT:   ret i32 %r
  %x = and i32 %a, u0x3f3f3f3f
  %r = call i32 @carrylane.vsubss4(i32 %x, i32 u0x20202020)
  ret i32 %r
}

define i32 @saturates_upwards(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @saturates_upwards(
; SM90-NEXT:   %x = and i32 %a, 2139062143
; SM90-NEXT:   %y = and i32 %b, 2139062143
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8b;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 @llvm.nvvm.prmt(i32 %6, i32 0, i32 47768)
; SM90-NEXT:   %8 = xor i32 %7, -1
; SM90-NEXT:   %9 = and i32 %6, %8
; SM90-NEXT:   %10 = or i32 %7, %9
; SM90-NEXT:   %11 = and i32 %6, -2139062144
; SM90-NEXT:   %r = xor i32 %10, %11
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @saturates_upwards(
; GFX942-NEXT:   %x = and i32 %a, 2139062143
; GFX942-NEXT:   %y = and i32 %b, 2139062143
; GFX942-NEXT:   %1 = add i32 %y, %x
; GFX942-NEXT:   %2 = and i32 %1, -2139062144
; GFX942-NEXT:   %3 = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %2)
; GFX942-NEXT:   %4 = and i32 %3, 2139062143
; GFX942-NEXT:   %5 = xor i32 %3, -1
; GFX942-NEXT:   %6 = and i32 %1, %5
; GFX942-NEXT:   %r = or i32 %4, %6
; GFX942-NEXT:   ret i32 %r
  %x = and i32 %a, u0x7f7f7f7f
  %y = and i32 %b, u0x7f7f7f7f
  %r = call i32 @carrylane.vaddss4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @saturates_downwards(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @saturates_downwards(
; SM90-NEXT:   %y = and i32 %b, 2139062143
; SM90-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb8;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %2 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %1)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %3, splat (i16 -32640)
; SM90-NEXT:   %5 = bitcast <2 x i16> %4 to i32
; SM90-NEXT:   %6 = xor i32 %5, -2139062144
; SM90-NEXT:   %7 = call i32 @llvm.nvvm.prmt(i32 %5, i32 0, i32 47768)
; SM90-NEXT:   %r = and i32 %6, %7
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @saturates_downwards(
; GFX942-NEXT:   %x = and i32 %a, 2139062143
; GFX942-NEXT:   %y = and i32 %b, 2139062143
; GFX942-NEXT:   %1 = and i32 %y, -16711936
; GFX942-NEXT:   %2 = and i32 %x, 16711935
; GFX942-NEXT:   %3 = or i32 %1, %2
; GFX942-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; GFX942-NEXT:   %5 = bitcast i32 %x to <2 x i16>
; GFX942-NEXT:   %6 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %4, <2 x i16> %5)
; GFX942-NEXT:   %7 = bitcast <2 x i16> %6 to i32
; GFX942-NEXT:   %8 = bitcast i32 %y to <2 x i16>
; GFX942-NEXT:   %9 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %4, <2 x i16> %8)
; GFX942-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; GFX942-NEXT:   %r = sub i32 %7, %10
; GFX942-NEXT:   ret i32 %r
  %x = and i32 %a, u0x7f7f7f7f
  %y = and i32 %b, u0x7f7f7f7f
  %r = call i32 @carrylane.vsubus4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @clamps_beforehand(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @clamps_beforehand(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = add <2 x i16> %1, splat (i16 -5)
; SM90-NEXT:   %3 = and i32 %a, -2147450880
; SM90-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; SM90-NEXT:   %5 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %2, <2 x i16> %4)
; SM90-NEXT:   %r = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @clamps_beforehand(
; GFX942-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; GFX942-NEXT:   %2 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> splat (i16 5))
; GFX942-NEXT:   %r = bitcast <2 x i16> %2 to i32
; GFX942-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsubss2(i32 %a, i32 u0x00050005)
  ret i32 %r
}

define i32 @known_order(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @known_order(
; CHECK-NEXT:   %x = or i32 %a, 1077952576
; CHECK-NEXT:   ret i32 %x
  %x = or i32 %a, u0x40404040
  %y = and i32 %b, u0x40404040
  %r = call i32 @carrylane.vmaxu4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @known_order_distance(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @known_order_distance(
; SM90-NEXT:   %x = or i32 %a, 1073758208
; SM90-NEXT:   %y = and i32 %b, 1073758208
; SM90-NEXT:   %r = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %x, i32 %y)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @known_order_distance(
; GFX942-NEXT:   %x = or i32 %a, 1073758208
; GFX942-NEXT:   %y = and i32 %b, 1073758208
; GFX942-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; GFX942-NEXT:   %2 = bitcast i32 %y to <2 x i16>
; GFX942-NEXT:   %3 = sub <2 x i16> %1, %2
; GFX942-NEXT:   %r = bitcast <2 x i16> %3 to i32
; GFX942-NEXT:   ret i32 %r
  %x = or i32 %a, u0x40004000
  %y = and i32 %b, u0x40004000
  %r = call i32 @carrylane.vabsdiffu2(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @known_order_sum(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @known_order_sum(
; SM90-NEXT:   %r = call i32 asm "dp2a.lo.u32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 257, i32 %c)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @known_order_sum(
; GFX942-NEXT:   %r = call i32 @llvm.amdgcn.sad.u16(i32 %a, i32 0, i32 %c)
; GFX942-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsadu2(i32 %a, i32 0, i32 %c)
  ret i32 %r
}

define i32 @known_result(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @known_result(
; CHECK-NEXT:   ret i32 0
  %x = and i32 %a, u0x3f3f3f3f
  %r = call i32 @carrylane.vcmpgtu4(i32 %x, i32 u0x3f3f3f3f)
  ret i32 %r
}

define i32 @known_lanes(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @known_lanes(
; CHECK-NEXT:   %1 = and i32 %a, 255
; CHECK-NEXT:   %2 = and i32 %b, 255
; CHECK-NEXT:   %3 = add i32 %1, %2
; CHECK-NEXT:   %r = call i32 @llvm.umin.i32(i32 %3, i32 255)
; CHECK-NEXT:   ret i32 %r
  %x = and i32 %a, u0xff
  %y = and i32 %b, u0xff
  %r = call i32 @carrylane.vaddus4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @signs_agree(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @signs_agree(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> zeroinitializer)
; SM90-NEXT:   %3 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %4 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %3, <2 x i16> zeroinitializer)
; SM90-NEXT:   %5 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %2, <2 x i16> %4)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %2, <2 x i16> %4)
; SM90-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-NEXT:   %9 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %6, i32 %8)
; SM90-NEXT:   %r = call i32 asm "dp2a.lo.u32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %9, i32 257, i32 %c)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @signs_agree(
; GFX942-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; GFX942-NEXT:   %2 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> zeroinitializer)
; GFX942-NEXT:   %x = bitcast <2 x i16> %2 to i32
; GFX942-NEXT:   %3 = bitcast i32 %b to <2 x i16>
; GFX942-NEXT:   %4 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %3, <2 x i16> zeroinitializer)
; GFX942-NEXT:   %y = bitcast <2 x i16> %4 to i32
; GFX942-NEXT:   %r = call i32 @llvm.amdgcn.sad.u16(i32 %x, i32 %y, i32 %c)
; GFX942-NEXT:   ret i32 %r
  %x = call i32 @carrylane.vmaxs2(i32 %a, i32 0)
  %y = call i32 @carrylane.vmaxs2(i32 %b, i32 0)
  %r = call i32 @carrylane.vsads2(i32 %x, i32 %y, i32 %c)
  ret i32 %r
}

define i32 @compare_by_difference(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @compare_by_difference(
; SM90-NEXT:   %x = and i32 %a, -2143281136
; SM90-NEXT:   %1 = add i32 %x, 2139062143
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %1, i32 0, i32 47768)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @compare_by_difference(
; GFX942-NEXT:   %x = and i32 %a, -2143281136
; GFX942-NEXT:   %1 = xor i32 %x, 202116108
; GFX942-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 -1, i32 -1, i32 %1)
; GFX942-NEXT:   ret i32 %r
  %x = and i32 %a, u0x80402010
  %r = call i32 @carrylane.vcmpne4(i32 %x, i32 0)
  ret i32 %r
}

define i32 @compare_by_bit(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @compare_by_bit(
; SM90-NEXT:   %1 = shl i32 %a, 2
; SM90-NEXT:   %2 = call i32 @llvm.nvvm.prmt(i32 %1, i32 0, i32 47768)
; SM90-NEXT:   %r = mul i32 %2, -16843009
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @compare_by_bit(
; GFX942-NEXT:   %1 = shl i32 %a, 2
; GFX942-NEXT:   %2 = lshr i32 %1, 7
; GFX942-NEXT:   %r = and i32 %2, 16843009
; GFX942-NEXT:   ret i32 %r
  %x = and i32 %a, u0x3f3f3f3f
  %r = call i32 @carrylane.vsetgeu4(i32 %x, i32 u0x20202020)
  ret i32 %r
}

define i32 @max_by_difference(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @max_by_difference(
; SM90-NEXT:   %x = and i32 %a, 2139062143
; SM90-NEXT:   %y = and i32 %b, 2139062143
; SM90-NEXT:   %1 = sub i32 %x, %y
; SM90-NEXT:   %2 = add i32 %1, -2139062144
; SM90-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM90-NEXT:   %4 = and i32 %x, %3
; SM90-NEXT:   %5 = xor i32 %3, -1
; SM90-NEXT:   %6 = and i32 %y, %5
; SM90-NEXT:   %r = or i32 %4, %6
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @max_by_difference(
; GFX942-NEXT:   %x = and i32 %a, 2139062143
; GFX942-NEXT:   %y = and i32 %b, 2139062143
; GFX942-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; GFX942-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; GFX942-NEXT:   %3 = bitcast i32 %y to <2 x i16>
; GFX942-NEXT:   %4 = shl <2 x i16> %3, splat (i16 8)
; GFX942-NEXT:   %5 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %2, <2 x i16> %4)
; GFX942-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; GFX942-NEXT:   %7 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %3)
; GFX942-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; GFX942-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 %6, i32 %8, i32 50790661)
; GFX942-NEXT:   ret i32 %r
  %x = and i32 %a, u0x7f7f7f7f
  %y = and i32 %b, u0x7f7f7f7f
  %r = call i32 @carrylane.vmaxs4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @average_fits(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @average_fits(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> zeroinitializer)
; SM90-NEXT:   %x = bitcast <2 x i16> %2 to i32
; SM90-NEXT:   %3 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %4 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %3, <2 x i16> zeroinitializer)
; SM90-NEXT:   %y = bitcast <2 x i16> %4 to i32
; SM90-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xe8;", "=r,r,r,r"(i32 %x, i32 %y, i32 65537)
; SM90-NEXT:   %6 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x14;", "=r,r,r,r"(i32 %x, i32 %y, i32 65537)
; SM90-NEXT:   %7 = lshr i32 %6, 1
; SM90-NEXT:   %r = add i32 %5, %7
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @average_fits(
; GFX942-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; GFX942-NEXT:   %2 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> zeroinitializer)
; GFX942-NEXT:   %x = bitcast <2 x i16> %2 to i32
; GFX942-NEXT:   %3 = bitcast i32 %b to <2 x i16>
; GFX942-NEXT:   %4 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %3, <2 x i16> zeroinitializer)
; GFX942-NEXT:   %y = bitcast <2 x i16> %4 to i32
; GFX942-NEXT:   %5 = add i32 %x, %y
; GFX942-NEXT:   %6 = add i32 %5, 65537
; GFX942-NEXT:   %7 = bitcast i32 %6 to <2 x i16>
; GFX942-NEXT:   %8 = lshr <2 x i16> %7, splat (i16 1)
; GFX942-NEXT:   %r = bitcast <2 x i16> %8 to i32
; GFX942-NEXT:   ret i32 %r
  %x = call i32 @carrylane.vmaxs2(i32 %a, i32 0)
  %y = call i32 @carrylane.vmaxs2(i32 %b, i32 0)
  %r = call i32 @carrylane.vavgs2(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @magnitude_fits(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @magnitude_fits(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> splat (i16 -32383))
; SM90-NEXT:   %3 = bitcast <2 x i16> %2 to i32
; SM90-NEXT:   %4 = shl i32 %a, 8
; SM90-NEXT:   %5 = bitcast i32 %4 to <2 x i16>
; SM90-NEXT:   %6 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %5, <2 x i16> <i16 -32512, i16 -32383>)
; SM90-NEXT:   %7 = bitcast <2 x i16> %6 to i32
; SM90-NEXT:   %x = call i32 @llvm.nvvm.prmt(i32 %3, i32 %7, i32 14101)
; SM90-NEXT:   %r = call i32 asm "vabsdiff4.u32.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %x, i32 0, i32 0)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @magnitude_fits(
; GFX942-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; GFX942-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; GFX942-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %2, <2 x i16> splat (i16 -32512))
; GFX942-NEXT:   %4 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> splat (i16 -32383))
; GFX942-NEXT:   %5 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> splat (i16 255), <2 x i16> %3)
; GFX942-NEXT:   %6 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %3, <2 x i16> %5)
; GFX942-NEXT:   %7 = bitcast <2 x i16> %6 to i32
; GFX942-NEXT:   %8 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> splat (i16 255), <2 x i16> %4)
; GFX942-NEXT:   %9 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %4, <2 x i16> %8)
; GFX942-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; GFX942-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 %7, i32 %10, i32 50790661)
; GFX942-NEXT:   ret i32 %r
  %x = call i32 @carrylane.vmaxs4(i32 %a, i32 u0x81818181)
  %r = call i32 @carrylane.vabsss4(i32 %x)
  ret i32 %r
}

; No entry is zero, so adding 1 to its complement never carries.
define i32 @signs_on_table(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @signs_on_table(
; SM90-NEXT:   %i = and i32 %a, 3
; SM90-NEXT:   %p = getelementptr i64, ptr @magnitudes, i32 %i
; SM90-NEXT:   %x = load i32, ptr %p, align 4
; SM90-NEXT:   %m = call i32 @llvm.nvvm.prmt(i32 %b, i32 0, i32 47768)
; SM90-NEXT:   %y = xor i32 %x, %m
; SM90-NEXT:   %1 = mul i32 %m, -16843009
; SM90-NEXT:   %r = add i32 %y, %1
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @signs_on_table(
; GFX942-NEXT:   %i = and i32 %a, 3
; GFX942-NEXT:   %p = getelementptr i64, ptr @magnitudes, i32 %i
; GFX942-NEXT:   %x = load i32, ptr %p, align 4
; GFX942-NEXT:   %1 = and i32 %b, -2139062144
; GFX942-NEXT:   %m = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %1)
; GFX942-NEXT:   %y = xor i32 %x, %m
; GFX942-NEXT:   %2 = and i32 %m, 16843009
; GFX942-NEXT:   %r = add i32 %y, %2
; GFX942-NEXT:   ret i32 %r
  %i = and i32 %a, 3
  %p = getelementptr i64, ptr @magnitudes, i32 %i
  %x = load i32, ptr %p
  %m = call i32 @carrylane.vcmplts4(i32 %b, i32 0)
  %y = xor i32 %x, %m
  %r = call i32 @carrylane.vsub4(i32 %y, i32 %m)
  ret i32 %r
}

define i32 @through_wide_table(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @through_wide_table(
; CHECK-NEXT:   %i = and i32 %a, 3
; CHECK-NEXT:   %p = getelementptr i64, ptr @magnitudes, i32 %i
; CHECK-NEXT:   %both = load i64, ptr %p, align 8
; CHECK-NEXT:   %high = lshr i64 %both, 32
; CHECK-NEXT:   %x = trunc i64 %high to i32
; CHECK-NEXT:   %r = add i32 %x, -724249388
; CHECK-NEXT:   ret i32 %r
  %i = and i32 %a, 3
  %p = getelementptr i64, ptr @magnitudes, i32 %i
  %both = load i64, ptr %p
  %high = lshr i64 %both, 32
  %x = trunc i64 %high to i32
  %r = call i32 @carrylane.vaddus4(i32 %x, i32 u0xd4d4d4d4)
  ret i32 %r
}

define i32 @through_markers(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @through_markers(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> splat (i16 1000))
; SM90-NEXT:   %x = bitcast <2 x i16> %2 to i32
; SM90-NEXT:   %r = add i32 %x, -65537001
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @through_markers(
; GFX942-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; GFX942-NEXT:   %2 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> splat (i16 1000))
; GFX942-NEXT:   %3 = call <2 x i16> @llvm.uadd.sat.v2i16(<2 x i16> %2, <2 x i16> splat (i16 -1001))
; GFX942-NEXT:   %r = bitcast <2 x i16> %3 to i32
; GFX942-NEXT:   ret i32 %r
  %x = call i32 @carrylane.vminu2(i32 %a, i32 u0x03e803e8)
  %r = call i32 @carrylane.vaddus2(i32 %x, i32 u0xfc17fc17)
  ret i32 %r
}

define i32 @through_shifts(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @through_shifts(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> splat (i16 1000))
; SM90-NEXT:   %x = bitcast <2 x i16> %2 to i32
; SM90-NEXT:   %3 = call i32 asm "prmt.b32 $0, $1, 0, 0x3210;", "=r,r"(i32 %x)
; SM90-NEXT:   %y = lshr i32 %3, 16
; SM90-NEXT:   %4 = bitcast i32 %y to <2 x i16>
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 -1001)
; SM90-NEXT:   %r = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @through_shifts(
; GFX942-NEXT:   %1 = lshr i32 %a, 16
; GFX942-NEXT:   %y = call i32 @llvm.umin.i32(i32 %1, i32 1000)
; GFX942-NEXT:   %2 = bitcast i32 %y to <2 x i16>
; GFX942-NEXT:   %3 = call <2 x i16> @llvm.uadd.sat.v2i16(<2 x i16> %2, <2 x i16> splat (i16 -1001))
; GFX942-NEXT:   %r = bitcast <2 x i16> %3 to i32
; GFX942-NEXT:   ret i32 %r
  %x = call i32 @carrylane.vminu2(i32 %a, i32 u0x03e803e8)
  %y = lshr i32 %x, 16
  %r = call i32 @carrylane.vaddus2(i32 %y, i32 u0xfc17fc17)
  ret i32 %r
}

define i32 @through_funnel_shift(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @through_funnel_shift(
; CHECK-NEXT:   %x = and i32 %a, 252645135
; CHECK-NEXT:   %y = call i32 @llvm.fshl.i32(i32 %x, i32 269488144, i32 8)
; CHECK-NEXT:   %r = add i32 %y, -269488145
; CHECK-NEXT:   ret i32 %r
  %x = and i32 %a, u0x0f0f0f0f
  %y = call i32 @llvm.fshl.i32(i32 %x, i32 u0x10101010, i32 8)
  %r = call i32 @carrylane.vaddus4(i32 %y, i32 u0xefefefef)
  ret i32 %r
}

define i32 @through_lookup(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @through_lookup(
; CHECK-NEXT:   %i = and i32 %a, 30583
; CHECK-NEXT:   %x = call i32 @llvm.nvvm.prmt(i32 151388929, i32 1681006612, i32 %i)
; CHECK-NEXT:   %r = add i32 %x, -1684300901
; CHECK-NEXT:   ret i32 %r
  %i = and i32 %a, u0x7777
  %x = call i32 @llvm.nvvm.prmt(i32 u0x09060301, i32 u0x64322014, i32 %i)
  %r = call i32 @carrylane.vaddus4(i32 %x, i32 u0x9b9b9b9b)
  ret i32 %r
}

define i32 @through_amd_lookup(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @through_amd_lookup(
; CHECK-NEXT:   %i = and i32 %a, 50529027
; CHECK-NEXT:   %x = call i32 @llvm.amdgcn.perm(i32 %b, i32 1681006612, i32 %i)
; CHECK-NEXT:   %r = add i32 %x, -1684300901
; CHECK-NEXT:   ret i32 %r
  %i = and i32 %a, u0x03030303
  %x = call i32 @llvm.amdgcn.perm(i32 %b, i32 u0x64322014, i32 %i)
  %r = call i32 @carrylane.vaddus4(i32 %x, i32 u0x9b9b9b9b)
  ret i32 %r
}

define i32 @through_broadcast(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @through_broadcast(
; CHECK-NEXT:   %byte = and i32 %a, 100
; CHECK-NEXT:   %x = mul i32 %byte, 16843009
; CHECK-NEXT:   %r = add i32 %x, -1684300901
; CHECK-NEXT:   ret i32 %r
  %byte = and i32 %a, 100
  %x = mul i32 %byte, u0x01010101
  %r = call i32 @carrylane.vaddus4(i32 %x, i32 u0x9b9b9b9b)
  ret i32 %r
}

define i32 @through_blend(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @through_blend(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %b)
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-NEXT:   %9 = mul i32 %8, 92
; SM90-NEXT:   %r = add i32 %9, -6029405
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @through_blend(
; GFX942-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; GFX942-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; GFX942-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; GFX942-NEXT:   %4 = ashr <2 x i16> %3, splat (i16 15)
; GFX942-NEXT:   %m = bitcast <2 x i16> %4 to i32
; GFX942-NEXT:   %picked = and i32 %m, 6553700
; GFX942-NEXT:   %x = xor i32 %picked, 458759
; GFX942-NEXT:   %5 = bitcast i32 %x to <2 x i16>
; GFX942-NEXT:   %6 = call <2 x i16> @llvm.uadd.sat.v2i16(<2 x i16> %5, <2 x i16> splat (i16 -100))
; GFX942-NEXT:   %r = bitcast <2 x i16> %6 to i32
; GFX942-NEXT:   ret i32 %r
  %m = call i32 @carrylane.vcmpgts2(i32 %a, i32 %b)
  %picked = and i32 %m, u0x00640064
  %x = xor i32 %picked, u0x00070007
  %r = call i32 @carrylane.vaddus2(i32 %x, i32 u0xff9cff9c)
  ret i32 %r
}

define i32 @through_assume(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @through_assume(
; SM90-NEXT:   %tops = and i32 %a, -2139062144
; SM90-NEXT:   %clear = icmp eq i32 %tops, 0
; SM90-NEXT:   call void @llvm.assume(i1 %clear)
; SM90-NEXT:   %r = add i32 %a, -2139062144
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @through_assume(
; GFX942-NEXT:   %tops = and i32 %a, -2139062144
; GFX942-NEXT:   %clear = icmp eq i32 %tops, 0
; GFX942-NEXT:   call void @llvm.assume(i1 %clear)
; GFX942-NEXT:   %r = xor i32 %a, -2139062144
; GFX942-NEXT:   ret i32 %r
  %tops = and i32 %a, u0x80808080
  %clear = icmp eq i32 %tops, 0
  call void @llvm.assume(i1 %clear)
  %r = call i32 @carrylane.vaddus4(i32 %a, i32 u0x80808080)
  ret i32 %r
}

define i32 @through_condition(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @through_condition(
; SM90-NEXT:   %tops = and i32 %a, -2139062144
; SM90-NEXT:   %clear = icmp eq i32 %tops, 0
; SM90-NEXT:   br i1 %clear, label %ascii, label %other
; SM90-EMPTY:
; SM90-NEXT: ascii:
; SM90-NEXT:   %r = add i32 %a, -2139062144
; SM90-NEXT:   ret i32 %r
; SM90-EMPTY:
; SM90-NEXT: other:
; SM90-NEXT:   ret i32 0
; GFX942-LABEL: @through_condition(
; GFX942-NEXT:   %tops = and i32 %a, -2139062144
; GFX942-NEXT:   %clear = icmp eq i32 %tops, 0
; GFX942-NEXT:   br i1 %clear, label %ascii, label %other
; GFX942-EMPTY:
; GFX942-NEXT: ascii:
; GFX942-NEXT:   %r = xor i32 %a, -2139062144
; GFX942-NEXT:   ret i32 %r
; GFX942-EMPTY:
; GFX942-NEXT: other:
; GFX942-NEXT:   ret i32 0
  %tops = and i32 %a, u0x80808080
  %clear = icmp eq i32 %tops, 0
  br i1 %clear, label %ascii, label %other
ascii:
  %r = call i32 @carrylane.vaddus4(i32 %a, i32 u0x80808080)
  ret i32 %r
other:
  ret i32 0
}

; The score never falls below -5, whatever the number of steps.
define i32 @through_loop(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @through_loop(
; SM90-NEXT: entry:
; SM90-NEXT:   %h = and i32 %a, 2147450879
; SM90-NEXT:   %0 = bitcast i32 %h to <2 x i16>
; SM90-NEXT:   %1 = add <2 x i16> %0, splat (i16 -5)
; SM90-NEXT:   br label %loop
; SM90-EMPTY:
; SM90-NEXT: loop:
; SM90-NEXT:   %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; SM90-NEXT:   %e = phi i32 [ 0, %entry ], [ %r, %loop ]
; SM90-NEXT:   %2 = bitcast i32 %e to <2 x i16>
; SM90-NEXT:   %3 = add <2 x i16> %2, splat (i16 -2)
; SM90-NEXT:   %4 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %3, <2 x i16> %1)
; SM90-NEXT:   %r = bitcast <2 x i16> %4 to i32
; SM90-NEXT:   %next = add i32 %i, 1
; SM90-NEXT:   %done = icmp eq i32 %next, 3
; SM90-NEXT:   br i1 %done, label %exit, label %loop
; SM90-EMPTY:
; SM90-NEXT: exit:
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @through_loop(
; GFX942-NEXT: entry:
; GFX942-NEXT:   %h = and i32 %a, 2147450879
; GFX942-NEXT:   %0 = bitcast i32 %h to <2 x i16>
; GFX942-NEXT:   %1 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %0, <2 x i16> splat (i16 5))
; GFX942-NEXT:   br label %loop
; GFX942-EMPTY:
; GFX942-NEXT: loop:
; GFX942-NEXT:   %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; GFX942-NEXT:   %e = phi i32 [ 0, %entry ], [ %r, %loop ]
; GFX942-NEXT:   %2 = bitcast i32 %e to <2 x i16>
; GFX942-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %2, <2 x i16> splat (i16 2))
; GFX942-NEXT:   %4 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %3, <2 x i16> %1)
; GFX942-NEXT:   %r = bitcast <2 x i16> %4 to i32
; GFX942-NEXT:   %next = add i32 %i, 1
; GFX942-NEXT:   %done = icmp eq i32 %next, 3
; GFX942-NEXT:   br i1 %done, label %exit, label %loop
; GFX942-EMPTY:
; GFX942-NEXT: exit:
; GFX942-NEXT:   ret i32 %r
entry:
  %h = and i32 %a, u0x7fff7fff
  %opened = call i32 @carrylane.vsubss2(i32 %h, i32 u0x00050005)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %e = phi i32 [ 0, %entry ], [ %r, %loop ]
  %extended = call i32 @carrylane.vsubss2(i32 %e, i32 u0x00020002)
  %r = call i32 @carrylane.vmaxs2(i32 %extended, i32 %opened)
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 3
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %r
}

@magnitudes = constant [4 x i64] [i64 u0x0808080808080808, i64 u0x2b1908192b190801,
                                  i64 u0x082b2b19082b2b19, i64 u0x1919082b19c8082b]

declare i32 @llvm.amdgcn.perm(i32, i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.nvvm.prmt(i32, i32, i32)
declare void @llvm.assume(i1)
declare i32 @carrylane.vabsdiffu2(i32, i32)
declare i32 @carrylane.vabsss4(i32)
declare i32 @carrylane.vadd4(i32, i32)
declare i32 @carrylane.vaddss4(i32, i32)
declare i32 @carrylane.vaddus2(i32, i32)
declare i32 @carrylane.vaddus4(i32, i32)
declare i32 @carrylane.vavgs2(i32, i32)
declare i32 @carrylane.vcmpgts2(i32, i32)
declare i32 @carrylane.vcmpgtu4(i32, i32)
declare i32 @carrylane.vcmplts4(i32, i32)
declare i32 @carrylane.vcmpne4(i32, i32)
declare i32 @carrylane.vmaxs2(i32, i32)
declare i32 @carrylane.vmaxs4(i32, i32)
declare i32 @carrylane.vmaxu4(i32, i32)
declare i32 @carrylane.vminu2(i32, i32)
declare i32 @carrylane.vsads2(i32, i32, i32)
declare i32 @carrylane.vsadu2(i32, i32, i32)
declare i32 @carrylane.vsetgeu4(i32, i32)
declare i32 @carrylane.vsub4(i32, i32)
declare i32 @carrylane.vsubss2(i32, i32)
declare i32 @carrylane.vsubss4(i32, i32)
declare i32 @carrylane.vsubus4(i32, i32)
declare i32 @carrylane.vmaxu2(i32, i32)
declare i32 @carrylane.vabs2(i32)
