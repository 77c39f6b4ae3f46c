; Results of which a part is used, and code that only reads markers.
; RUN: %opt -passes=carrylane %sm_90 -S %s | FileCheck %s --check-prefixes=CHECK,SM90
; RUN: %opt -passes=carrylane %gfx942 -S %s | FileCheck %s --check-prefixes=CHECK,GFX942
; RUN: %opt -passes=carrylane %sm_90 %s | carrylane-prove %s
; RUN: %opt -passes=carrylane %gfx942 %s | carrylane-prove %s

define i32 @top_bits_of_mask(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @top_bits_of_mask(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %m = and i32 %7, -2139062144
; SM90-NEXT:   %r = and i32 %m, -2139062144
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @top_bits_of_mask(
; GFX942-NEXT:   %1 = xor i32 %b, -1
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 0)
; GFX942-NEXT:   %m = and i32 %2, -2139062144
; GFX942-NEXT:   ret i32 %m
  %m = call i32 @carrylane.vcmpgtu4(i32 %a, i32 %b)
  %r = and i32 %m, u0x80808080
  ret i32 %r
}

define i32 @top_bits_of_max(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @top_bits_of_max(
; CHECK-NEXT:   %m = and i32 %a, %b
; CHECK-NEXT:   %r = and i32 %m, -2139062144
; CHECK-NEXT:   ret i32 %r
  %m = call i32 @carrylane.vmaxs4(i32 %a, i32 %b)
  %r = and i32 %m, u0x80808080
  ret i32 %r
}

define i32 @odd_bytes(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @odd_bytes(
; CHECK-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; CHECK-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; CHECK-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; CHECK-NEXT:   %m = bitcast <2 x i16> %3 to i32
; CHECK-NEXT:   %r = and i32 %m, -16711936
; CHECK-NEXT:   ret i32 %r
  %m = call i32 @carrylane.vmaxs4(i32 %a, i32 %b)
  %r = and i32 %m, u0xff00ff00
  ret i32 %r
}

define i32 @low_lane_of_sum(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @low_lane_of_sum(
; CHECK-NEXT:   %s = add i32 %a, %b
; CHECK-NEXT:   %r = and i32 %s, 255
; CHECK-NEXT:   ret i32 %r
  %s = call i32 @carrylane.vadd4(i32 %a, i32 %b)
  %r = and i32 %s, u0xff
  ret i32 %r
}

define i32 @low_lane_through_marker(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @low_lane_through_marker(
; CHECK-NEXT:   %s = sub i32 %a, %b
; CHECK-NEXT:   %t = add i32 %s, %c
; CHECK-NEXT:   %r = and i32 %t, 255
; CHECK-NEXT:   ret i32 %r
  %s = call i32 @carrylane.vsub4(i32 %a, i32 %b)
  %t = call i32 @carrylane.vadd4(i32 %s, i32 %c)
  %r = and i32 %t, u0xff
  ret i32 %r
}

define i32 @low_lane_through_loop(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @low_lane_through_loop(
; CHECK-NEXT: entry:
; CHECK-NEXT:   br label %loop
; CHECK-EMPTY:
; CHECK-NEXT: loop:
; CHECK-NEXT:   %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK-NEXT:   %sum = phi i32 [ %a, %entry ], [ %more, %loop ]
; CHECK-NEXT:   %more = add i32 %sum, %b
; CHECK-NEXT:   %next = add i32 %i, 1
; CHECK-NEXT:   %done = icmp eq i32 %next, 3
; CHECK-NEXT:   br i1 %done, label %exit, label %loop
; CHECK-EMPTY:
; CHECK-NEXT: exit:
; CHECK-NEXT:   %r = and i32 %more, 255
; CHECK-NEXT:   ret i32 %r
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %a, %entry ], [ %more, %loop ]
  %more = call i32 @carrylane.vadd4(i32 %sum, i32 %b)
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 3
  br i1 %done, label %exit, label %loop
exit:
  %r = and i32 %more, 255
  ret i32 %r
}

define i32 @one_lane(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @one_lane(
; SM90-NEXT:   %1 = lshr i32 %a, 8
; SM90-NEXT:   %2 = and i32 %1, 255
; SM90-NEXT:   %3 = lshr i32 %b, 8
; SM90-NEXT:   %4 = and i32 %3, 255
; SM90-NEXT:   %5 = add i32 %2, %4
; SM90-NEXT:   %r = call i32 @llvm.umin.i32(i32 %5, i32 255)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @one_lane(
; GFX942-NEXT:   %1 = lshr i32 %a, 8
; GFX942-NEXT:   %2 = and i32 %1, 255
; GFX942-NEXT:   %3 = lshr i32 %b, 8
; GFX942-NEXT:   %4 = and i32 %3, 255
; GFX942-NEXT:   %5 = add i32 %2, %4
; GFX942-NEXT:   %6 = call i32 @llvm.umin.i32(i32 %5, i32 255)
; GFX942-NEXT:   ret i32 %6
  %s = call i32 @carrylane.vaddus4(i32 %a, i32 %b)
  %t = lshr i32 %s, 8
  %r = and i32 %t, u0xff
  ret i32 %r
}

define i32 @one_signed_lane(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @one_signed_lane(
; CHECK-NEXT:   %1 = ashr i32 %a, 24
; CHECK-NEXT:   %2 = ashr i32 %b, 24
; CHECK-NEXT:   %3 = sub i32 %1, %2
; CHECK-NEXT:   %4 = call i32 @llvm.smax.i32(i32 %3, i32 -128)
; CHECK-NEXT:   %r = call i32 @llvm.smin.i32(i32 %4, i32 127)
; CHECK-NEXT:   ret i32 %r
  %s = call i32 @carrylane.vsubss4(i32 %a, i32 %b)
  %r = ashr i32 %s, 24
  ret i32 %r
}

define i32 @mask_selects_max(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @mask_selects_max(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   ret i32 %4
; GFX942-LABEL: @mask_selects_max(
; GFX942-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; GFX942-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; GFX942-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %2, <2 x i16> %1)
; GFX942-NEXT:   %r = bitcast <2 x i16> %3 to i32
; GFX942-NEXT:   ret i32 %r
  %m = call i32 @carrylane.vcmpgts2(i32 %a, i32 %b)
  %differ = xor i32 %a, %b
  %change = and i32 %differ, %m
  %r = xor i32 %change, %b
  ret i32 %r
}

define i32 @mask_sorts(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @mask_sorts(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %min = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %r = mul i32 %4, %min
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @mask_sorts(
; GFX942-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; GFX942-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; GFX942-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %2, <2 x i16> %1)
; GFX942-NEXT:   %max = bitcast <2 x i16> %3 to i32
; GFX942-NEXT:   %4 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %2, <2 x i16> %1)
; GFX942-NEXT:   %min = bitcast <2 x i16> %4 to i32
; GFX942-NEXT:   %r = mul i32 %max, %min
; GFX942-NEXT:   ret i32 %r
  %m = call i32 @carrylane.vcmpgts2(i32 %a, i32 %b)
  %differ = xor i32 %a, %b
  %change = and i32 %differ, %m
  %max = xor i32 %change, %b
  %min = xor i32 %change, %a
  %r = mul i32 %max, %min
  ret i32 %r
}

define i32 @two_masks_select_min(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @two_masks_select_min(
; CHECK-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; CHECK-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; CHECK-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> %1)
; CHECK-NEXT:   %r = bitcast <2 x i16> %3 to i32
; CHECK-NEXT:   ret i32 %r
  %below = call i32 @carrylane.vcmpltu2(i32 %a, i32 %b)
  %other = call i32 @carrylane.vcmpleu2(i32 %b, i32 %a)
  %x = and i32 %a, %below
  %y = and i32 %b, %other
  %r = or i32 %x, %y
  ret i32 %r
}

define i32 @mask_selects_relu(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @mask_selects_relu(
; CHECK-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; CHECK-NEXT:   %2 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> zeroinitializer)
; CHECK-NEXT:   %r = bitcast <2 x i16> %2 to i32
; CHECK-NEXT:   ret i32 %r
  %m = call i32 @carrylane.vcmpgts2(i32 %a, i32 0)
  %r = and i32 %a, %m
  ret i32 %r
}

define i32 @mask_selects_difference(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @mask_selects_difference(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %r = sub i32 %4, %b
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @mask_selects_difference(
; GFX942-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; GFX942-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; GFX942-NEXT:   %3 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; GFX942-NEXT:   %r = bitcast <2 x i16> %3 to i32
; GFX942-NEXT:   ret i32 %r
  %m = call i32 @carrylane.vcmpgtu2(i32 %a, i32 %b)
  %d = call i32 @carrylane.vsub2(i32 %a, i32 %b)
  %r = and i32 %d, %m
  ret i32 %r
}

define i32 @distance_from_both_sides(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @distance_from_both_sides(
; SM90-NEXT:   %r = call i32 asm "vabsdiff4.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 0)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @distance_from_both_sides(
; GFX942-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; GFX942-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; GFX942-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; GFX942-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; GFX942-NEXT:   %5 = and i32 %4, -16711936
; GFX942-NEXT:   %6 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> %2)
; GFX942-NEXT:   %7 = bitcast <2 x i16> %6 to i32
; GFX942-NEXT:   %8 = and i32 %7, 16711935
; GFX942-NEXT:   %9 = or i32 %5, %8
; GFX942-NEXT:   %10 = bitcast i32 %9 to <2 x i16>
; GFX942-NEXT:   %11 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %10, <2 x i16> %3)
; GFX942-NEXT:   %12 = bitcast <2 x i16> %11 to i32
; GFX942-NEXT:   %13 = shl i32 %12, 1
; GFX942-NEXT:   %14 = add i32 %13, %4
; GFX942-NEXT:   %r = sub i32 %14, %7
; GFX942-NEXT:   ret i32 %r
  %x = call i32 @carrylane.vsubus4(i32 %a, i32 %b)
  %y = call i32 @carrylane.vsubus4(i32 %b, i32 %a)
  %r = or i32 %x, %y
  ret i32 %r
}

define i32 @two_compares_are_one(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @two_compares_are_one(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %b, i32 %a, i32 %6)
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @two_compares_are_one(
; GFX942-NEXT:   %1 = xor i32 %b, -1
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 16843009)
; GFX942-NEXT:   %3 = and i32 %2, -2139062144
; GFX942-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %3)
; GFX942-NEXT:   ret i32 %r
  %above = call i32 @carrylane.vcmpgtu4(i32 %a, i32 %b)
  %equal = call i32 @carrylane.vcmpeq4(i32 %a, i32 %b)
  %r = or i32 %above, %equal
  ret i32 %r
}

define i32 @masks_are_spread_once(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @masks_are_spread_once(
; SM90-NEXT:   %1 = and i32 %a, 2139062143
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x0c;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 0)
; SM90-NEXT:   %3 = add i32 %1, %2
; SM90-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM90-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x0c;", "=r,r,r,r"(i32 %c, i32 2139062143, i32 0)
; SM90-NEXT:   %6 = add i32 %1, %5
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %c, i32 %6)
; SM90-NEXT:   %8 = and i32 %4, %7
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %8, i32 0, i32 47768)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @masks_are_spread_once(
; GFX942-NEXT:   %1 = xor i32 %b, -1
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 0)
; GFX942-NEXT:   %3 = xor i32 %c, -1
; GFX942-NEXT:   %4 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %3, i32 0)
; GFX942-NEXT:   %5 = and i32 %2, %4
; GFX942-NEXT:   %6 = and i32 %5, -2139062144
; GFX942-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %6)
; GFX942-NEXT:   ret i32 %r
  %x = call i32 @carrylane.vcmpgtu4(i32 %a, i32 %b)
  %y = call i32 @carrylane.vcmpgtu4(i32 %a, i32 %c)
  %r = and i32 %x, %y
  ret i32 %r
}

define i32 @mask_selects_constants(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @mask_selects_constants(
; SM90-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; SM90-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> splat (i16 1))
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = mul i32 %4, -2
; SM90-NEXT:   %r = add i32 %5, 327685
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @mask_selects_constants(
; GFX942-NEXT:   %1 = xor i32 %a, %b
; GFX942-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; GFX942-NEXT:   %3 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> splat (i16 1), <2 x i16> %2)
; GFX942-NEXT:   %4 = sub <2 x i16> zeroinitializer, %3
; GFX942-NEXT:   %m = bitcast <2 x i16> %4 to i32
; GFX942-NEXT:   %few = and i32 %m, 393222
; GFX942-NEXT:   %r = xor i32 %few, 196611
; GFX942-NEXT:   ret i32 %r
  %m = call i32 @carrylane.vcmpeq2(i32 %a, i32 %b)
  %few = and i32 %m, u0x00060006
  %r = xor i32 %few, u0x00030003
  ret i32 %r
}

define i32 @any_zero_byte(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @any_zero_byte(
; SM90-NEXT:   %1 = sub i32 %a, 16843009
; SM90-NEXT:   %2 = xor i32 %a, -1
; SM90-NEXT:   %3 = and i32 %2, -2139062144
; SM90-NEXT:   %4 = and i32 %1, %3
; SM90-NEXT:   %any = icmp ne i32 %4, 0
; SM90-NEXT:   %r = zext i1 %any to i32
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @any_zero_byte(
; GFX942-NEXT:   %1 = xor i32 %a, 202116108
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.perm(i32 -1, i32 -1, i32 %1)
; GFX942-NEXT:   %m = xor i32 %2, -1
; GFX942-NEXT:   %any = icmp ne i32 %m, 0
; GFX942-NEXT:   %r = zext i1 %any to i32
; GFX942-NEXT:   ret i32 %r
  %m = call i32 @carrylane.vcmpeq4(i32 %a, i32 0)
  %any = icmp ne i32 %m, 0
  %r = zext i1 %any to i32
  ret i32 %r
}

define i32 @any_above(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @any_above(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %any = icmp ne i32 %4, %b
; SM90-NEXT:   %r = zext i1 %any to i32
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @any_above(
; GFX942-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; GFX942-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; GFX942-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %2, <2 x i16> %1)
; GFX942-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; GFX942-NEXT:   %any = icmp ne i32 %4, %b
; GFX942-NEXT:   %r = zext i1 %any to i32
; GFX942-NEXT:   ret i32 %r
  %m = call i32 @carrylane.vsetgts2(i32 %a, i32 %b)
  %any = icmp ne i32 %m, 0
  %r = zext i1 %any to i32
  ret i32 %r
}

define i32 @any_of_two(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @any_of_two(
; SM90-NEXT:   %1 = and i32 %a, 2139062143
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x0c;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 0)
; SM90-NEXT:   %3 = add i32 %1, %2
; SM90-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM90-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x0c;", "=r,r,r,r"(i32 %c, i32 2139062143, i32 0)
; SM90-NEXT:   %6 = add i32 %1, %5
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %c, i32 %6)
; SM90-NEXT:   %8 = or i32 %4, %7
; SM90-NEXT:   %9 = and i32 %8, -2139062144
; SM90-NEXT:   %any = icmp ne i32 %9, 0
; SM90-NEXT:   %r = zext i1 %any to i32
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @any_of_two(
; GFX942-NEXT:   %1 = xor i32 %b, -1
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 0)
; GFX942-NEXT:   %3 = xor i32 %c, -1
; GFX942-NEXT:   %4 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %3, i32 0)
; GFX942-NEXT:   %5 = or i32 %2, %4
; GFX942-NEXT:   %6 = and i32 %5, -2139062144
; GFX942-NEXT:   %any = icmp ne i32 %6, 0
; GFX942-NEXT:   %r = zext i1 %any to i32
; GFX942-NEXT:   ret i32 %r
  %x = call i32 @carrylane.vsetgtu4(i32 %a, i32 %b)
  %y = call i32 @carrylane.vsetgtu4(i32 %a, i32 %c)
  %either = or i32 %x, %y
  %any = icmp ne i32 %either, 0
  %r = zext i1 %any to i32
  ret i32 %r
}

define i32 @any_distance(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @any_distance(
; CHECK-NEXT:   %any = icmp ne i32 %a, %b
; CHECK-NEXT:   %r = zext i1 %any to i32
; CHECK-NEXT:   ret i32 %r
  %d = call i32 @carrylane.vabsdiffu2(i32 %a, i32 %b)
  %any = icmp ne i32 %d, 0
  %r = zext i1 %any to i32
  ret i32 %r
}

define i32 @any_sum(i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: @any_sum(
; CHECK-NEXT:   %1 = or i32 %a, %b
; CHECK-NEXT:   %any = icmp ne i32 %1, 0
; CHECK-NEXT:   %r = zext i1 %any to i32
; CHECK-NEXT:   ret i32 %r
  %d = call i32 @carrylane.vaddus4(i32 %a, i32 %b)
  %any = icmp ne i32 %d, 0
  %r = zext i1 %any to i32
  ret i32 %r
}

define i32 @counted(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @counted(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %8 = and i32 %7, -2139062144
; SM90-NEXT:   %r = call i32 @llvm.ctpop.i32(i32 %8)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @counted(
; GFX942-NEXT:   %1 = xor i32 %b, -1
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 0)
; GFX942-NEXT:   %3 = and i32 %2, -2139062144
; GFX942-NEXT:   %4 = call i32 @llvm.ctpop.i32(i32 %3)
; GFX942-NEXT:   ret i32 %4
  %m = call i32 @carrylane.vcmpgtu4(i32 %a, i32 %b)
  %bits = call i32 @llvm.ctpop.i32(i32 %m)
  %r = lshr i32 %bits, 3
  ret i32 %r
}

define i32 @summed_by_multiply(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @summed_by_multiply(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %8 = and i32 %7, -2139062144
; SM90-NEXT:   %r = call i32 @llvm.ctpop.i32(i32 %8)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @summed_by_multiply(
; GFX942-NEXT:   %1 = xor i32 %b, -1
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 0)
; GFX942-NEXT:   %3 = and i32 %2, -2139062144
; GFX942-NEXT:   %r = call i32 @llvm.ctpop.i32(i32 %3)
; GFX942-NEXT:   ret i32 %r
  %s = call i32 @carrylane.vsetgtu4(i32 %a, i32 %b)
  %all = mul i32 %s, u0x01010101
  %r = lshr i32 %all, 24
  ret i32 %r
}

define i32 @summed_by_sad(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @summed_by_sad(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %s = mul i32 %8, -16843009
; SM90-NEXT:   %r = call i32 asm "vabsdiff4.u32.u32.u32.add $0, $1, $2, $3;", "=r,r,r,r"(i32 %s, i32 0, i32 %c)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @summed_by_sad(
; GFX942-NEXT:   %1 = xor i32 %b, -1
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 0)
; GFX942-NEXT:   %3 = and i32 %2, -2139062144
; GFX942-NEXT:   %4 = call i32 @llvm.ctpop.i32(i32 %3)
; GFX942-NEXT:   %r = add i32 %4, %c
; GFX942-NEXT:   ret i32 %r
  %s = call i32 @carrylane.vsetgtu4(i32 %a, i32 %b)
  %r = call i32 @carrylane.vsadu4(i32 %s, i32 0, i32 %c)
  ret i32 %r
}

define i32 @summed_by_dp4a(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @summed_by_dp4a(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %r = call i32 asm "dp4a.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %8, i32 -1, i32 %c)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @summed_by_dp4a(
; GFX942-NEXT:   %1 = xor i32 %b, -1
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 0)
; GFX942-NEXT:   %3 = and i32 %2, -2139062144
; GFX942-NEXT:   %4 = call i32 @llvm.ctpop.i32(i32 %3)
; GFX942-NEXT:   %5 = add i32 %4, %c
; GFX942-NEXT:   ret i32 %5
  %s = call i32 @carrylane.vsetgtu4(i32 %a, i32 %b)
  %r = call i32 asm sideeffect "dp4a.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %s, i32 u0x01010101, i32 %c)
  ret i32 %r
}

define i32 @summed_by_v_dot4(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @summed_by_v_dot4(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %s = mul i32 %8, -16843009
; SM90-NEXT:   %r = call i32 @llvm.amdgcn.sdot4(i32 %s, i32 16843009, i32 %c, i1 false)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @summed_by_v_dot4(
; GFX942-NEXT:   %1 = xor i32 %b, -1
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 0)
; GFX942-NEXT:   %3 = and i32 %2, -2139062144
; GFX942-NEXT:   %4 = call i32 @llvm.ctpop.i32(i32 %3)
; GFX942-NEXT:   %r = add i32 %4, %c
; GFX942-NEXT:   ret i32 %r
  %s = call i32 @carrylane.vsetgtu4(i32 %a, i32 %b)
  %r = call i32 @llvm.amdgcn.sdot4(i32 %s, i32 u0x01010101, i32 %c, i1 false)
  ret i32 %r
}

define i32 @gathered(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @gathered(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %m = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %r = call i32 asm "dp4a.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %m, i32 -117637377, i32 0)
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @gathered(
; GFX942-NEXT:   %1 = xor i32 %b, -1
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 0)
; GFX942-NEXT:   %3 = and i32 %2, -2139062144
; GFX942-NEXT:   %m = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %3)
; GFX942-NEXT:   %r = call i32 @llvm.amdgcn.sdot4(i32 %m, i32 -117637377, i32 0, i1 false)
; GFX942-NEXT:   ret i32 %r
  %m = call i32 @carrylane.vcmpgtu4(i32 %a, i32 %b)
  %bits = and i32 %m, u0x08040201
  %all = mul i32 %bits, u0x01010101
  %r = lshr i32 %all, 24
  ret i32 %r
}

define i32 @shifted(i32 %a, i32 %b, i32 %c) {
; SM90-LABEL: @shifted(
; SM90-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 2139062143)
; SM90-NEXT:   %2 = add i32 %1, 2139062143
; SM90-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xf6;", "=r,r,r,r"(i32 %2, i32 %a, i32 %b)
; SM90-NEXT:   %4 = call i32 @llvm.nvvm.prmt(i32 %3, i32 0, i32 47768)
; SM90-NEXT:   %r = and i32 %4, 134744072
; SM90-NEXT:   ret i32 %r
; GFX942-LABEL: @shifted(
; GFX942-NEXT:   %1 = xor i32 %b, 202116108
; GFX942-NEXT:   %2 = xor i32 %a, %1
; GFX942-NEXT:   %3 = call i32 @llvm.amdgcn.perm(i32 -1, i32 -1, i32 %2)
; GFX942-NEXT:   %r = and i32 %3, 134744072
; GFX942-NEXT:   ret i32 %r
  %s = call i32 @carrylane.vsetne4(i32 %a, i32 %b)
  %r = shl i32 %s, 3
  ret i32 %r
}

declare i32 @llvm.amdgcn.sdot4(i32, i32, i32, i1)
declare i32 @llvm.ctpop.i32(i32)
declare i32 @carrylane.vabsdiffu2(i32, i32)
declare i32 @carrylane.vadd4(i32, i32)
declare i32 @carrylane.vaddus4(i32, i32)
declare i32 @carrylane.vcmpeq2(i32, i32)
declare i32 @carrylane.vcmpeq4(i32, i32)
declare i32 @carrylane.vcmpgts2(i32, i32)
declare i32 @carrylane.vcmpgtu2(i32, i32)
declare i32 @carrylane.vcmpgtu4(i32, i32)
declare i32 @carrylane.vcmpleu2(i32, i32)
declare i32 @carrylane.vcmpltu2(i32, i32)
declare i32 @carrylane.vmaxs4(i32, i32)
declare i32 @carrylane.vsadu4(i32, i32, i32)
declare i32 @carrylane.vsetgts2(i32, i32)
declare i32 @carrylane.vsetgtu4(i32, i32)
declare i32 @carrylane.vsetne4(i32, i32)
declare i32 @carrylane.vsub2(i32, i32)
declare i32 @carrylane.vsub4(i32, i32)
declare i32 @carrylane.vsubss4(i32, i32)
declare i32 @carrylane.vsubus4(i32, i32)
