; Every operation on every set of recipes. test/SIMD/Prove shows that they are right.
; RUN: %opt -passes=carrylane -S %s | FileCheck %s --check-prefixes=GENERIC
; RUN: %opt -passes=carrylane %sm_80 -S %s | FileCheck %s --check-prefixes=NVPTX,SM80-90,SM80
; RUN: %opt -passes=carrylane %sm_90 -S %s | FileCheck %s --check-prefixes=NVPTX,SM80-90,SM90-120,SM90
; RUN: %opt -passes=carrylane %sm_120 -S %s | FileCheck %s --check-prefixes=NVPTX,SM90-120,SM120
; RUN: %opt -passes=carrylane %gfx803 -S %s | FileCheck %s --check-prefixes=GENERIC
; RUN: %opt -passes=carrylane %gfx90a -S %s | FileCheck %s --check-prefixes=AMD,DOT1
; RUN: %opt -passes=carrylane %gfx942 -S %s | FileCheck %s --check-prefixes=AMD,DOT1
; RUN: %opt -passes=carrylane %gfx950 -S %s | FileCheck %s --check-prefixes=AMD,DOT1
; RUN: %opt -passes=carrylane %gfx1030 -S %s | FileCheck %s --check-prefixes=AMD,DOT1
; RUN: %opt -passes=carrylane %gfx1100 -S %s | FileCheck %s --check-prefixes=AMD,DOT8
; RUN: %opt -passes=carrylane %gfx1201 -S %s | FileCheck %s --check-prefixes=AMD,DOT8
; RUN: carrylane-ops | cut -d' ' -f1 > %t.ops
; RUN: sed -n 's/^define i32 @\(.*\)(.*/\1/p' %s | diff %t.ops -

define i32 @vabs2(i32 %a) {
; GENERIC-LABEL: @vabs2(
; GENERIC-NEXT:   %1 = and i32 %a, -2147450880
; GENERIC-NEXT:   %2 = lshr i32 %1, 15
; GENERIC-NEXT:   %3 = mul i32 %2, 65535
; GENERIC-NEXT:   %4 = xor i32 %a, %3
; GENERIC-NEXT:   %r = add i32 %4, %2
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vabs2(
; SM80-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %a, i32 0, i32 48025)
; SM80-NEXT:   %2 = xor i32 %a, %1
; SM80-NEXT:   %3 = mul i32 %1, -65537
; SM80-NEXT:   %r = add i32 %2, %3
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vabs2(
; SM90-NEXT:   %1 = xor i32 %a, -1
; SM90-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; SM90-NEXT:   %3 = add <2 x i16> %2, splat (i16 1)
; SM90-NEXT:   %4 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %5 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %3, <2 x i16> %4)
; SM90-NEXT:   %r = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vabs2(
; SM120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 0, i32 %a)
; SM120-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; SM120-NEXT:   %3 = bitcast i32 %a to <2 x i16>
; SM120-NEXT:   %4 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %2, <2 x i16> %3)
; SM120-NEXT:   %r = bitcast <2 x i16> %4 to i32
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vabs2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = sub <2 x i16> zeroinitializer, %1
; AMD-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vabs2(i32 %a)
  ret i32 %r
}

define i32 @vabs4(i32 %a) {
; GENERIC-LABEL: @vabs4(
; GENERIC-NEXT:   %1 = and i32 %a, -2139062144
; GENERIC-NEXT:   %2 = lshr i32 %1, 7
; GENERIC-NEXT:   %3 = mul i32 %2, 255
; GENERIC-NEXT:   %4 = xor i32 %a, %3
; GENERIC-NEXT:   %r = add i32 %4, %2
; GENERIC-NEXT:   ret i32 %r
; SM80-90-LABEL: @vabs4(
; SM80-90-NEXT:   %r = call i32 asm "vabsdiff4.u32.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 0, i32 0)
; SM80-90-NEXT:   ret i32 %r
; SM120-LABEL: @vabs4(
; SM120-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %a, i32 0, i32 47768)
; SM120-NEXT:   %2 = xor i32 %a, %1
; SM120-NEXT:   %3 = mul i32 %1, -16843009
; SM120-NEXT:   %r = add i32 %2, %3
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vabs4(
; AMD-NEXT:   %1 = and i32 %a, -2139062144
; AMD-NEXT:   %2 = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %1)
; AMD-NEXT:   %3 = xor i32 %a, %2
; AMD-NEXT:   %4 = lshr i32 %1, 7
; AMD-NEXT:   %r = add i32 %3, %4
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vabs4(i32 %a)
  ret i32 %r
}

define i32 @vabsss2(i32 %a) {
; GENERIC-LABEL: @vabsss2(
; GENERIC-NEXT:   %1 = and i32 %a, -2147450880
; GENERIC-NEXT:   %2 = lshr i32 %1, 15
; GENERIC-NEXT:   %3 = mul i32 %2, 65535
; GENERIC-NEXT:   %4 = xor i32 %a, %3
; GENERIC-NEXT:   %5 = add i32 %4, %2
; GENERIC-NEXT:   %6 = and i32 %5, -2147450880
; GENERIC-NEXT:   %7 = lshr i32 %6, 15
; GENERIC-NEXT:   %r = sub i32 %5, %7
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vabsss2(
; SM80-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %a, i32 0, i32 48025)
; SM80-NEXT:   %2 = xor i32 %a, %1
; SM80-NEXT:   %3 = mul i32 %1, -65537
; SM80-NEXT:   %4 = add i32 %2, %3
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   %6 = mul i32 %5, -65537
; SM80-NEXT:   %r = sub i32 %4, %6
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vabsss2(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = add <2 x i16> %1, %1
; SM90-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %2, <2 x i16> splat (i16 1))
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %4)
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> %1)
; SM90-NEXT:   %r = bitcast <2 x i16> %7 to i32
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vabsss2(
; SM120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 0, i32 %a)
; SM120-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; SM120-NEXT:   %3 = bitcast i32 %a to <2 x i16>
; SM120-NEXT:   %4 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %2, <2 x i16> %3)
; SM120-NEXT:   %5 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %4, <2 x i16> splat (i16 32767))
; SM120-NEXT:   %r = bitcast <2 x i16> %5 to i32
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vabsss2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> zeroinitializer, <2 x i16> %1)
; AMD-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vabsss2(i32 %a)
  ret i32 %r
}

define i32 @vabsss4(i32 %a) {
; GENERIC-LABEL: @vabsss4(
; GENERIC-NEXT:   %1 = and i32 %a, -2139062144
; GENERIC-NEXT:   %2 = lshr i32 %1, 7
; GENERIC-NEXT:   %3 = mul i32 %2, 255
; GENERIC-NEXT:   %4 = xor i32 %a, %3
; GENERIC-NEXT:   %5 = add i32 %4, %2
; GENERIC-NEXT:   %6 = and i32 %5, -2139062144
; GENERIC-NEXT:   %7 = lshr i32 %6, 7
; GENERIC-NEXT:   %r = sub i32 %5, %7
; GENERIC-NEXT:   ret i32 %r
; SM80-90-LABEL: @vabsss4(
; SM80-90-NEXT:   %1 = call i32 asm "vabsdiff4.u32.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 0, i32 0)
; SM80-90-NEXT:   %2 = call i32 @llvm.nvvm.prmt(i32 %1, i32 0, i32 47768)
; SM80-90-NEXT:   %3 = mul i32 %2, -16843009
; SM80-90-NEXT:   %r = sub i32 %1, %3
; SM80-90-NEXT:   ret i32 %r
; SM120-LABEL: @vabsss4(
; SM120-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %a, i32 0, i32 47768)
; SM120-NEXT:   %2 = xor i32 %a, %1
; SM120-NEXT:   %3 = mul i32 %1, -16843009
; SM120-NEXT:   %4 = add i32 %2, %3
; SM120-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   %6 = mul i32 %5, -16843009
; SM120-NEXT:   %r = sub i32 %4, %6
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vabsss4(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; AMD-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> splat (i16 255), <2 x i16> %2)
; AMD-NEXT:   %4 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %2, <2 x i16> %3)
; AMD-NEXT:   %5 = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   %6 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> splat (i16 255), <2 x i16> %1)
; AMD-NEXT:   %7 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %6)
; AMD-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 %5, i32 %8, i32 50790661)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vabsss4(i32 %a)
  ret i32 %r
}

define i32 @vneg2(i32 %a) {
; GENERIC-LABEL: @vneg2(
; GENERIC-NEXT:   %1 = and i32 %a, 2147450879
; GENERIC-NEXT:   %2 = sub i32 -2147450880, %1
; GENERIC-NEXT:   %3 = xor i32 %a, -1
; GENERIC-NEXT:   %4 = and i32 %3, -2147450880
; GENERIC-NEXT:   %r = xor i32 %2, %4
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vneg2(
; SM80-NEXT:   %1 = and i32 %a, 2147450879
; SM80-NEXT:   %2 = sub i32 -2147450880, %1
; SM80-NEXT:   %3 = xor i32 %a, -1
; SM80-NEXT:   %4 = and i32 %3, -2147450880
; SM80-NEXT:   %r = xor i32 %2, %4
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vneg2(
; SM90-NEXT:   %1 = xor i32 %a, -1
; SM90-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; SM90-NEXT:   %3 = add <2 x i16> %2, splat (i16 1)
; SM90-NEXT:   %r = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vneg2(
; SM120-NEXT:   %r = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 0, i32 %a)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vneg2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = sub <2 x i16> zeroinitializer, %1
; AMD-NEXT:   %r = bitcast <2 x i16> %2 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vneg2(i32 %a)
  ret i32 %r
}

define i32 @vneg4(i32 %a) {
; GENERIC-LABEL: @vneg4(
; GENERIC-NEXT:   %1 = and i32 %a, 2139062143
; GENERIC-NEXT:   %2 = sub i32 -2139062144, %1
; GENERIC-NEXT:   %3 = xor i32 %a, -1
; GENERIC-NEXT:   %4 = and i32 %3, -2139062144
; GENERIC-NEXT:   %r = xor i32 %2, %4
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vneg4(
; SM80-NEXT:   %1 = and i32 %a, 2139062143
; SM80-NEXT:   %2 = sub i32 -2139062144, %1
; SM80-NEXT:   %3 = xor i32 %a, -1
; SM80-NEXT:   %4 = and i32 %3, -2139062144
; SM80-NEXT:   %r = xor i32 %2, %4
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vneg4(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = add <2 x i16> %1, splat (i16 -1)
; SM90-NEXT:   %3 = bitcast <2 x i16> %2 to i32
; SM90-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x82;", "=r,r,r,r"(i32 %a, i32 %3, i32 16843009)
; SM90-NEXT:   %r = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %a)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vneg4(
; SM120-NEXT:   %1 = and i32 %a, 2139062143
; SM120-NEXT:   %2 = sub i32 -2139062144, %1
; SM120-NEXT:   %3 = xor i32 %a, -1
; SM120-NEXT:   %4 = and i32 %3, -2139062144
; SM120-NEXT:   %r = xor i32 %2, %4
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vneg4(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; AMD-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> splat (i16 256))
; AMD-NEXT:   %4 = sub <2 x i16> %3, %1
; AMD-NEXT:   %r = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vneg4(i32 %a)
  ret i32 %r
}

define i32 @vnegss2(i32 %a) {
; GENERIC-LABEL: @vnegss2(
; GENERIC-NEXT:   %1 = and i32 %a, 2147450879
; GENERIC-NEXT:   %2 = add i32 %1, 2147450879
; GENERIC-NEXT:   %3 = xor i32 %2, -1
; GENERIC-NEXT:   %4 = and i32 %3, %a
; GENERIC-NEXT:   %5 = and i32 %4, -2147450880
; GENERIC-NEXT:   %6 = lshr i32 %5, 15
; GENERIC-NEXT:   %7 = add i32 %2, %6
; GENERIC-NEXT:   %8 = or i32 %a, 2147450879
; GENERIC-NEXT:   %r = xor i32 %7, %8
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vnegss2(
; SM80-NEXT:   %1 = and i32 %a, 2147450879
; SM80-NEXT:   %2 = add i32 %1, 2147450879
; SM80-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x04;", "=r,r,r,r"(i32 %2, i32 %a, i32 2147450879)
; SM80-NEXT:   %4 = lshr i32 %3, 15
; SM80-NEXT:   %5 = add i32 %2, %4
; SM80-NEXT:   %6 = or i32 %a, 2147450879
; SM80-NEXT:   %r = xor i32 %5, %6
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vnegss2(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = add <2 x i16> %1, splat (i16 -1)
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %2, <2 x i16> %1)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %r = xor i32 %4, -1
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vnegss2(
; SM120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM120-NEXT:   %2 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> splat (i16 -32767))
; SM120-NEXT:   %3 = bitcast <2 x i16> %2 to i32
; SM120-NEXT:   %r = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 0, i32 %3)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vnegss2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> zeroinitializer, <2 x i16> %1)
; AMD-NEXT:   %r = bitcast <2 x i16> %2 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vnegss2(i32 %a)
  ret i32 %r
}

define i32 @vnegss4(i32 %a) {
; GENERIC-LABEL: @vnegss4(
; GENERIC-NEXT:   %1 = and i32 %a, 2139062143
; GENERIC-NEXT:   %2 = add i32 %1, 2139062143
; GENERIC-NEXT:   %3 = xor i32 %2, -1
; GENERIC-NEXT:   %4 = and i32 %3, %a
; GENERIC-NEXT:   %5 = and i32 %4, -2139062144
; GENERIC-NEXT:   %6 = lshr i32 %5, 7
; GENERIC-NEXT:   %7 = add i32 %2, %6
; GENERIC-NEXT:   %8 = or i32 %a, 2139062143
; GENERIC-NEXT:   %r = xor i32 %7, %8
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vnegss4(
; NVPTX-NEXT:   %1 = and i32 %a, 2139062143
; NVPTX-NEXT:   %2 = add i32 %1, 2139062143
; NVPTX-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x04;", "=r,r,r,r"(i32 %2, i32 %a, i32 2139062143)
; NVPTX-NEXT:   %4 = lshr i32 %3, 7
; NVPTX-NEXT:   %5 = add i32 %2, %4
; NVPTX-NEXT:   %6 = or i32 %a, 2139062143
; NVPTX-NEXT:   %r = xor i32 %5, %6
; NVPTX-NEXT:   ret i32 %r
; AMD-LABEL: @vnegss4(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; AMD-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> splat (i16 255), <2 x i16> %2)
; AMD-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   %5 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> splat (i16 255), <2 x i16> %1)
; AMD-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 %4, i32 %6, i32 50790661)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vnegss4(i32 %a)
  ret i32 %r
}

define i32 @vabsdiffs2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vabsdiffs2(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = sub i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2147450880
; GENERIC-NEXT:   %8 = lshr i32 %7, 15
; GENERIC-NEXT:   %9 = mul i32 %8, 65535
; GENERIC-NEXT:   %10 = xor i32 %9, -2147450880
; GENERIC-NEXT:   %11 = xor i32 %a, %10
; GENERIC-NEXT:   %12 = xor i32 %b, %10
; GENERIC-NEXT:   %r = sub i32 %11, %12
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vabsdiffs2(
; SM80-NEXT:   %1 = xor i32 %b, -2147450880
; SM80-NEXT:   %2 = xor i32 %a, -2147450880
; SM80-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb8;", "=r,r,r,r"(i32 %1, i32 65535, i32 %2)
; SM80-NEXT:   %4 = call i32 @llvm.nvvm.sad.ui(i32 %3, i32 %1, i32 0)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.sad.ui(i32 %3, i32 %2, i32 %4)
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vabsdiffs2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %5 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-120-NEXT:   %r = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %6)
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vabsdiffs2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %5 = sub <2 x i16> %3, %4
; AMD-NEXT:   %r = bitcast <2 x i16> %5 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vabsdiffs2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vabsdiffs4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vabsdiffs4(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = sub i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2139062144
; GENERIC-NEXT:   %8 = lshr i32 %7, 7
; GENERIC-NEXT:   %9 = mul i32 %8, 255
; GENERIC-NEXT:   %10 = xor i32 %9, -2139062144
; GENERIC-NEXT:   %11 = xor i32 %a, %10
; GENERIC-NEXT:   %12 = xor i32 %b, %10
; GENERIC-NEXT:   %r = sub i32 %11, %12
; GENERIC-NEXT:   ret i32 %r
; SM80-90-LABEL: @vabsdiffs4(
; SM80-90-NEXT:   %r = call i32 asm "vabsdiff4.u32.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 0)
; SM80-90-NEXT:   ret i32 %r
; SM120-LABEL: @vabsdiffs4(
; SM120-NEXT:   %1 = xor i32 %a, -2139062144
; SM120-NEXT:   %2 = xor i32 %b, -2139062144
; SM120-NEXT:   %r = call i32 asm "vabsdiff4.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %1, i32 %2, i32 0)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vabsdiffs4(
; AMD-NEXT:   %1 = xor i32 %a, -2139062144
; AMD-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; AMD-NEXT:   %3 = xor i32 %b, -2139062144
; AMD-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; AMD-NEXT:   %5 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %2, <2 x i16> %4)
; AMD-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; AMD-NEXT:   %7 = and i32 %6, -16711936
; AMD-NEXT:   %8 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> %4)
; AMD-NEXT:   %9 = bitcast <2 x i16> %8 to i32
; AMD-NEXT:   %10 = and i32 %9, 16711935
; AMD-NEXT:   %11 = or i32 %7, %10
; AMD-NEXT:   %12 = bitcast i32 %11 to <2 x i16>
; AMD-NEXT:   %13 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %12, <2 x i16> %5)
; AMD-NEXT:   %14 = bitcast <2 x i16> %13 to i32
; AMD-NEXT:   %15 = shl i32 %14, 1
; AMD-NEXT:   %16 = add i32 %15, %6
; AMD-NEXT:   %r = sub i32 %16, %9
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vabsdiffs4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vabsdiffu2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vabsdiffu2(
; GENERIC-NEXT:   %1 = sub i32 %a, %b
; GENERIC-NEXT:   %2 = xor i32 %a, -1
; GENERIC-NEXT:   %3 = and i32 %2, %b
; GENERIC-NEXT:   %4 = or i32 %2, %b
; GENERIC-NEXT:   %5 = and i32 %4, %1
; GENERIC-NEXT:   %6 = or i32 %3, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2147450880
; GENERIC-NEXT:   %8 = lshr i32 %7, 15
; GENERIC-NEXT:   %9 = mul i32 %8, 65535
; GENERIC-NEXT:   %10 = add i32 %1, %9
; GENERIC-NEXT:   %r = xor i32 %10, %9
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vabsdiffu2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb8;", "=r,r,r,r"(i32 %b, i32 65535, i32 %a)
; SM80-NEXT:   %2 = call i32 @llvm.nvvm.sad.ui(i32 %1, i32 %b, i32 0)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.sad.ui(i32 %1, i32 %a, i32 %2)
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vabsdiffu2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %5 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-120-NEXT:   %r = sub i32 %4, %6
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vabsdiffu2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %5 = sub <2 x i16> %3, %4
; AMD-NEXT:   %r = bitcast <2 x i16> %5 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vabsdiffu2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vabsdiffu4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vabsdiffu4(
; GENERIC-NEXT:   %1 = sub i32 %a, %b
; GENERIC-NEXT:   %2 = xor i32 %a, -1
; GENERIC-NEXT:   %3 = and i32 %2, %b
; GENERIC-NEXT:   %4 = or i32 %2, %b
; GENERIC-NEXT:   %5 = and i32 %4, %1
; GENERIC-NEXT:   %6 = or i32 %3, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2139062144
; GENERIC-NEXT:   %8 = lshr i32 %7, 7
; GENERIC-NEXT:   %9 = mul i32 %8, 255
; GENERIC-NEXT:   %10 = add i32 %1, %9
; GENERIC-NEXT:   %r = xor i32 %10, %9
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vabsdiffu4(
; NVPTX-NEXT:   %r = call i32 asm "vabsdiff4.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 0)
; NVPTX-NEXT:   ret i32 %r
; AMD-LABEL: @vabsdiffu4(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   %5 = and i32 %4, -16711936
; AMD-NEXT:   %6 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %7 = bitcast <2 x i16> %6 to i32
; AMD-NEXT:   %8 = and i32 %7, 16711935
; AMD-NEXT:   %9 = or i32 %5, %8
; AMD-NEXT:   %10 = bitcast i32 %9 to <2 x i16>
; AMD-NEXT:   %11 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %10, <2 x i16> %3)
; AMD-NEXT:   %12 = bitcast <2 x i16> %11 to i32
; AMD-NEXT:   %13 = shl i32 %12, 1
; AMD-NEXT:   %14 = add i32 %13, %4
; AMD-NEXT:   %r = sub i32 %14, %7
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vabsdiffu4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vadd2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vadd2(
; GENERIC-NEXT:   %1 = and i32 %a, 2147450879
; GENERIC-NEXT:   %2 = and i32 %b, 2147450879
; GENERIC-NEXT:   %3 = add i32 %1, %2
; GENERIC-NEXT:   %4 = xor i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %4, -2147450880
; GENERIC-NEXT:   %r = xor i32 %3, %5
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vadd2(
; SM80-NEXT:   %1 = and i32 %b, -65536
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = add i32 %a, %b
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %2, i32 %3, i32 12884)
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vadd2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = add <2 x i16> %1, %2
; SM90-120-NEXT:   %r = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vadd2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = add <2 x i16> %1, %2
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vadd2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vadd4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vadd4(
; GENERIC-NEXT:   %1 = and i32 %a, 2139062143
; GENERIC-NEXT:   %2 = and i32 %b, 2139062143
; GENERIC-NEXT:   %3 = add i32 %1, %2
; GENERIC-NEXT:   %4 = xor i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %4, -2139062144
; GENERIC-NEXT:   %r = xor i32 %3, %5
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vadd4(
; SM80-NEXT:   %1 = add i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 16843009)
; SM80-NEXT:   %3 = sub i32 %1, %2
; SM80-NEXT:   %4 = and i32 %3, -16843010
; SM80-NEXT:   %r = or i32 %4, %2
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vadd4(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = and i32 %b, -16711936
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = bitcast <2 x i16> %4 to i32
; SM90-NEXT:   %6 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %7 = add <2 x i16> %1, %6
; SM90-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %5, i32 %8, i32 13844)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vadd4(
; SM120-NEXT:   %1 = add i32 %a, %b
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 16843009)
; SM120-NEXT:   %3 = sub i32 %1, %2
; SM120-NEXT:   %4 = and i32 %3, -16843010
; SM120-NEXT:   %r = or i32 %4, %2
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vadd4(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = add <2 x i16> %1, %2
; AMD-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   %5 = and i32 %b, -16711936
; AMD-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; AMD-NEXT:   %7 = add <2 x i16> %1, %6
; AMD-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 %4, i32 %8, i32 50725124)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vadd4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vaddss2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vaddss2(
; GENERIC-NEXT:   %1 = and i32 %a, -2147450880
; GENERIC-NEXT:   %2 = lshr i32 %1, 15
; GENERIC-NEXT:   %3 = mul i32 %2, 65535
; GENERIC-NEXT:   %4 = xor i32 %3, -1
; GENERIC-NEXT:   %5 = xor i32 %a, %b
; GENERIC-NEXT:   %6 = xor i32 %5, -1
; GENERIC-NEXT:   %7 = and i32 %a, 2147450879
; GENERIC-NEXT:   %8 = and i32 %b, 2147450879
; GENERIC-NEXT:   %9 = add i32 %7, %8
; GENERIC-NEXT:   %10 = xor i32 %a, %9
; GENERIC-NEXT:   %11 = and i32 %6, %10
; GENERIC-NEXT:   %12 = and i32 %11, -2147450880
; GENERIC-NEXT:   %13 = lshr i32 %12, 15
; GENERIC-NEXT:   %14 = mul i32 %13, 65535
; GENERIC-NEXT:   %15 = and i32 %4, %14
; GENERIC-NEXT:   %16 = xor i32 %14, -1
; GENERIC-NEXT:   %17 = and i32 %9, %16
; GENERIC-NEXT:   %18 = or i32 %15, %17
; GENERIC-NEXT:   %19 = or i32 %5, %10
; GENERIC-NEXT:   %20 = and i32 %19, -2147450880
; GENERIC-NEXT:   %r = xor i32 %18, %20
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vaddss2(
; SM80-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %a, i32 0, i32 48025)
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8b;", "=r,r,r,r"(i32 %a, i32 2147450879, i32 %b)
; SM80-NEXT:   %3 = add i32 %a, %2
; SM80-NEXT:   %4 = sub i32 %3, -2147450880
; SM80-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x42;", "=r,r,r,r"(i32 %a, i32 %b, i32 %4)
; SM80-NEXT:   %6 = call i32 @llvm.nvvm.prmt(i32 %5, i32 0, i32 48025)
; SM80-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x2e;", "=r,r,r,r"(i32 %1, i32 %6, i32 %4)
; SM80-NEXT:   %8 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x7e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %4)
; SM80-NEXT:   %9 = and i32 %8, -2147450880
; SM80-NEXT:   %r = xor i32 %7, %9
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vaddss2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = add <2 x i16> %1, %2
; SM90-120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x40;", "=r,r,r,r"(i32 %a, i32 %b, i32 2147450879)
; SM90-120-NEXT:   %5 = bitcast i32 %4 to <2 x i16>
; SM90-120-NEXT:   %6 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %3, <2 x i16> %5)
; SM90-120-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xfe;", "=r,r,r,r"(i32 %a, i32 %b, i32 2147450879)
; SM90-120-NEXT:   %8 = bitcast i32 %7 to <2 x i16>
; SM90-120-NEXT:   %9 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> %8)
; SM90-120-NEXT:   %r = bitcast <2 x i16> %9 to i32
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vaddss2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.sadd.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vaddss2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vaddss4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vaddss4(
; GENERIC-NEXT:   %1 = and i32 %a, -2139062144
; GENERIC-NEXT:   %2 = lshr i32 %1, 7
; GENERIC-NEXT:   %3 = mul i32 %2, 255
; GENERIC-NEXT:   %4 = xor i32 %3, -1
; GENERIC-NEXT:   %5 = xor i32 %a, %b
; GENERIC-NEXT:   %6 = xor i32 %5, -1
; GENERIC-NEXT:   %7 = and i32 %a, 2139062143
; GENERIC-NEXT:   %8 = and i32 %b, 2139062143
; GENERIC-NEXT:   %9 = add i32 %7, %8
; GENERIC-NEXT:   %10 = xor i32 %a, %9
; GENERIC-NEXT:   %11 = and i32 %6, %10
; GENERIC-NEXT:   %12 = and i32 %11, -2139062144
; GENERIC-NEXT:   %13 = lshr i32 %12, 7
; GENERIC-NEXT:   %14 = mul i32 %13, 255
; GENERIC-NEXT:   %15 = and i32 %4, %14
; GENERIC-NEXT:   %16 = xor i32 %14, -1
; GENERIC-NEXT:   %17 = and i32 %9, %16
; GENERIC-NEXT:   %18 = or i32 %15, %17
; GENERIC-NEXT:   %19 = or i32 %5, %10
; GENERIC-NEXT:   %20 = and i32 %19, -2139062144
; GENERIC-NEXT:   %r = xor i32 %18, %20
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vaddss4(
; SM80-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %a, i32 0, i32 47768)
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8b;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM80-NEXT:   %3 = add i32 %a, %2
; SM80-NEXT:   %4 = sub i32 %3, -2139062144
; SM80-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x42;", "=r,r,r,r"(i32 %a, i32 %b, i32 %4)
; SM80-NEXT:   %6 = call i32 @llvm.nvvm.prmt(i32 %5, i32 0, i32 47768)
; SM80-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x2e;", "=r,r,r,r"(i32 %1, i32 %6, i32 %4)
; SM80-NEXT:   %8 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x7e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %4)
; SM80-NEXT:   %9 = and i32 %8, -2139062144
; SM80-NEXT:   %r = xor i32 %7, %9
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vaddss4(
; SM90-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %a, i32 0, i32 47768)
; SM90-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8b;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; SM90-NEXT:   %5 = add <2 x i16> %2, %4
; SM90-NEXT:   %6 = add <2 x i16> %5, splat (i16 32640)
; SM90-NEXT:   %7 = bitcast <2 x i16> %6 to i32
; SM90-NEXT:   %8 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x42;", "=r,r,r,r"(i32 %a, i32 %b, i32 %7)
; SM90-NEXT:   %9 = call i32 @llvm.nvvm.prmt(i32 %8, i32 0, i32 47768)
; SM90-NEXT:   %10 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x2e;", "=r,r,r,r"(i32 %1, i32 %9, i32 %7)
; SM90-NEXT:   %11 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x7e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %7)
; SM90-NEXT:   %12 = and i32 %11, -2139062144
; SM90-NEXT:   %r = xor i32 %10, %12
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vaddss4(
; SM120-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %a, i32 0, i32 47768)
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8b;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM120-NEXT:   %3 = add i32 %a, %2
; SM120-NEXT:   %4 = sub i32 %3, -2139062144
; SM120-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x42;", "=r,r,r,r"(i32 %a, i32 %b, i32 %4)
; SM120-NEXT:   %6 = call i32 @llvm.nvvm.prmt(i32 %5, i32 0, i32 47768)
; SM120-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x2e;", "=r,r,r,r"(i32 %1, i32 %6, i32 %4)
; SM120-NEXT:   %8 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x7e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %4)
; SM120-NEXT:   %9 = and i32 %8, -2139062144
; SM120-NEXT:   %r = xor i32 %7, %9
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vaddss4(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; AMD-NEXT:   %3 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %4 = shl <2 x i16> %3, splat (i16 8)
; AMD-NEXT:   %5 = call <2 x i16> @llvm.sadd.sat.v2i16(<2 x i16> %2, <2 x i16> %4)
; AMD-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; AMD-NEXT:   %7 = and i32 %b, -16711936
; AMD-NEXT:   %8 = bitcast i32 %7 to <2 x i16>
; AMD-NEXT:   %9 = call <2 x i16> @llvm.sadd.sat.v2i16(<2 x i16> %1, <2 x i16> %8)
; AMD-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 %6, i32 %10, i32 50790661)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vaddss4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vaddus2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vaddus2(
; GENERIC-NEXT:   %1 = add i32 %a, %b
; GENERIC-NEXT:   %2 = and i32 %a, %b
; GENERIC-NEXT:   %3 = or i32 %a, %b
; GENERIC-NEXT:   %4 = xor i32 %1, -1
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2147450880
; GENERIC-NEXT:   %8 = lshr i32 %7, 15
; GENERIC-NEXT:   %9 = mul i32 %8, 65535
; GENERIC-NEXT:   %10 = sub i32 %1, %9
; GENERIC-NEXT:   %r = or i32 %10, %9
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vaddus2(
; SM80-NEXT:   %1 = add i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xd4;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM80-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 48025)
; SM80-NEXT:   %4 = sub i32 %1, %3
; SM80-NEXT:   %r = or i32 %4, %3
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vaddus2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = xor i32 %b, -1
; SM90-120-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-120-NEXT:   %4 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> %3)
; SM90-120-NEXT:   %5 = bitcast <2 x i16> %4 to i32
; SM90-120-NEXT:   %r = add i32 %5, %b
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vaddus2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.uadd.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vaddus2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vaddus4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vaddus4(
; GENERIC-NEXT:   %1 = add i32 %a, %b
; GENERIC-NEXT:   %2 = and i32 %a, %b
; GENERIC-NEXT:   %3 = or i32 %a, %b
; GENERIC-NEXT:   %4 = xor i32 %1, -1
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2139062144
; GENERIC-NEXT:   %8 = lshr i32 %7, 7
; GENERIC-NEXT:   %9 = mul i32 %8, 255
; GENERIC-NEXT:   %10 = sub i32 %1, %9
; GENERIC-NEXT:   %r = or i32 %10, %9
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vaddus4(
; NVPTX-NEXT:   %1 = add i32 %a, %b
; NVPTX-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xd4;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; NVPTX-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; NVPTX-NEXT:   %4 = sub i32 %1, %3
; NVPTX-NEXT:   %r = or i32 %4, %3
; NVPTX-NEXT:   ret i32 %r
; AMD-LABEL: @vaddus4(
; AMD-NEXT:   %1 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %b, i32 0)
; AMD-NEXT:   %2 = and i32 %1, -2139062144
; AMD-NEXT:   %3 = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %2)
; AMD-NEXT:   %4 = xor i32 %a, %3
; AMD-NEXT:   %5 = and i32 %a, %3
; AMD-NEXT:   %6 = xor i32 %3, -1
; AMD-NEXT:   %7 = and i32 %b, %6
; AMD-NEXT:   %8 = or i32 %5, %7
; AMD-NEXT:   %r = add i32 %4, %8
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vaddus4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsub2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsub2(
; GENERIC-NEXT:   %1 = or i32 %a, -2147450880
; GENERIC-NEXT:   %2 = and i32 %b, 2147450879
; GENERIC-NEXT:   %3 = sub i32 %1, %2
; GENERIC-NEXT:   %4 = xor i32 %a, %b
; GENERIC-NEXT:   %5 = xor i32 %4, -1
; GENERIC-NEXT:   %6 = and i32 %5, -2147450880
; GENERIC-NEXT:   %r = xor i32 %3, %6
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsub2(
; SM80-NEXT:   %1 = and i32 %b, -65536
; SM80-NEXT:   %2 = sub i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %a, %b
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %2, i32 %3, i32 12884)
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsub2(
; SM90-120-NEXT:   %r = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsub2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = sub <2 x i16> %1, %2
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsub2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsub4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsub4(
; GENERIC-NEXT:   %1 = or i32 %a, -2139062144
; GENERIC-NEXT:   %2 = and i32 %b, 2139062143
; GENERIC-NEXT:   %3 = sub i32 %1, %2
; GENERIC-NEXT:   %4 = xor i32 %a, %b
; GENERIC-NEXT:   %5 = xor i32 %4, -1
; GENERIC-NEXT:   %6 = and i32 %5, -2139062144
; GENERIC-NEXT:   %r = xor i32 %3, %6
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsub4(
; SM80-NEXT:   %1 = sub i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x82;", "=r,r,r,r"(i32 %a, i32 %b, i32 16843009)
; SM80-NEXT:   %3 = add i32 %1, %2
; SM80-NEXT:   %4 = or i32 %3, 16843009
; SM80-NEXT:   %r = xor i32 %4, %2
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vsub4(
; SM90-NEXT:   %1 = and i32 %b, -16711936
; SM90-NEXT:   %2 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %1)
; SM90-NEXT:   %3 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %2, i32 %3, i32 13844)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vsub4(
; SM120-NEXT:   %1 = sub i32 %a, %b
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x82;", "=r,r,r,r"(i32 %a, i32 %b, i32 16843009)
; SM120-NEXT:   %3 = add i32 %1, %2
; SM120-NEXT:   %4 = or i32 %3, 16843009
; SM120-NEXT:   %r = xor i32 %4, %2
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vsub4(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = sub <2 x i16> %1, %2
; AMD-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   %5 = and i32 %b, -16711936
; AMD-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; AMD-NEXT:   %7 = sub <2 x i16> %1, %6
; AMD-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 %4, i32 %8, i32 50725124)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsub4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsubss2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsubss2(
; GENERIC-NEXT:   %1 = and i32 %a, -2147450880
; GENERIC-NEXT:   %2 = lshr i32 %1, 15
; GENERIC-NEXT:   %3 = mul i32 %2, 65535
; GENERIC-NEXT:   %4 = xor i32 %3, -1
; GENERIC-NEXT:   %5 = xor i32 %b, -1
; GENERIC-NEXT:   %6 = xor i32 %a, %5
; GENERIC-NEXT:   %7 = xor i32 %6, -1
; GENERIC-NEXT:   %8 = or i32 %a, -2147450880
; GENERIC-NEXT:   %9 = and i32 %b, 2147450879
; GENERIC-NEXT:   %10 = sub i32 %8, %9
; GENERIC-NEXT:   %11 = xor i32 %a, %10
; GENERIC-NEXT:   %12 = and i32 %7, %11
; GENERIC-NEXT:   %13 = and i32 %12, -2147450880
; GENERIC-NEXT:   %14 = lshr i32 %13, 15
; GENERIC-NEXT:   %15 = mul i32 %14, 65535
; GENERIC-NEXT:   %16 = and i32 %4, %15
; GENERIC-NEXT:   %17 = xor i32 %15, -1
; GENERIC-NEXT:   %18 = and i32 %10, %17
; GENERIC-NEXT:   %19 = or i32 %16, %18
; GENERIC-NEXT:   %20 = or i32 %6, %11
; GENERIC-NEXT:   %21 = and i32 %20, -2147450880
; GENERIC-NEXT:   %r = xor i32 %19, %21
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsubss2(
; SM80-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %a, i32 0, i32 48025)
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb8;", "=r,r,r,r"(i32 %a, i32 2147450879, i32 %b)
; SM80-NEXT:   %3 = sub i32 %a, %2
; SM80-NEXT:   %4 = add i32 %3, -2147450880
; SM80-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x18;", "=r,r,r,r"(i32 %a, i32 %b, i32 %4)
; SM80-NEXT:   %6 = call i32 @llvm.nvvm.prmt(i32 %5, i32 0, i32 48025)
; SM80-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x2e;", "=r,r,r,r"(i32 %1, i32 %6, i32 %4)
; SM80-NEXT:   %8 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xdb;", "=r,r,r,r"(i32 %a, i32 %b, i32 %4)
; SM80-NEXT:   %9 = and i32 %8, -2147450880
; SM80-NEXT:   %r = xor i32 %7, %9
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsubss2(
; SM90-120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; SM90-120-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; SM90-120-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x10;", "=r,r,r,r"(i32 %a, i32 %b, i32 2147450879)
; SM90-120-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; SM90-120-NEXT:   %5 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %2, <2 x i16> %4)
; SM90-120-NEXT:   %6 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xfb;", "=r,r,r,r"(i32 %a, i32 %b, i32 2147450879)
; SM90-120-NEXT:   %7 = bitcast i32 %6 to <2 x i16>
; SM90-120-NEXT:   %8 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %5, <2 x i16> %7)
; SM90-120-NEXT:   %r = bitcast <2 x i16> %8 to i32
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsubss2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsubss2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsubss4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsubss4(
; GENERIC-NEXT:   %1 = and i32 %a, -2139062144
; GENERIC-NEXT:   %2 = lshr i32 %1, 7
; GENERIC-NEXT:   %3 = mul i32 %2, 255
; GENERIC-NEXT:   %4 = xor i32 %3, -1
; GENERIC-NEXT:   %5 = xor i32 %b, -1
; GENERIC-NEXT:   %6 = xor i32 %a, %5
; GENERIC-NEXT:   %7 = xor i32 %6, -1
; GENERIC-NEXT:   %8 = or i32 %a, -2139062144
; GENERIC-NEXT:   %9 = and i32 %b, 2139062143
; GENERIC-NEXT:   %10 = sub i32 %8, %9
; GENERIC-NEXT:   %11 = xor i32 %a, %10
; GENERIC-NEXT:   %12 = and i32 %7, %11
; GENERIC-NEXT:   %13 = and i32 %12, -2139062144
; GENERIC-NEXT:   %14 = lshr i32 %13, 7
; GENERIC-NEXT:   %15 = mul i32 %14, 255
; GENERIC-NEXT:   %16 = and i32 %4, %15
; GENERIC-NEXT:   %17 = xor i32 %15, -1
; GENERIC-NEXT:   %18 = and i32 %10, %17
; GENERIC-NEXT:   %19 = or i32 %16, %18
; GENERIC-NEXT:   %20 = or i32 %6, %11
; GENERIC-NEXT:   %21 = and i32 %20, -2139062144
; GENERIC-NEXT:   %r = xor i32 %19, %21
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsubss4(
; SM80-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %a, i32 0, i32 47768)
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb8;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM80-NEXT:   %3 = sub i32 %a, %2
; SM80-NEXT:   %4 = add i32 %3, -2139062144
; SM80-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x18;", "=r,r,r,r"(i32 %a, i32 %b, i32 %4)
; SM80-NEXT:   %6 = call i32 @llvm.nvvm.prmt(i32 %5, i32 0, i32 47768)
; SM80-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x2e;", "=r,r,r,r"(i32 %1, i32 %6, i32 %4)
; SM80-NEXT:   %8 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xdb;", "=r,r,r,r"(i32 %a, i32 %b, i32 %4)
; SM80-NEXT:   %9 = and i32 %8, -2139062144
; SM80-NEXT:   %r = xor i32 %7, %9
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vsubss4(
; SM90-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %a, i32 0, i32 47768)
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb8;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %2)
; SM90-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 -32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x18;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %9 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x2e;", "=r,r,r,r"(i32 %1, i32 %8, i32 %6)
; SM90-NEXT:   %10 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xdb;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %11 = and i32 %10, -2139062144
; SM90-NEXT:   %r = xor i32 %9, %11
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vsubss4(
; SM120-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %a, i32 0, i32 47768)
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb8;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM120-NEXT:   %3 = sub i32 %a, %2
; SM120-NEXT:   %4 = add i32 %3, -2139062144
; SM120-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x18;", "=r,r,r,r"(i32 %a, i32 %b, i32 %4)
; SM120-NEXT:   %6 = call i32 @llvm.nvvm.prmt(i32 %5, i32 0, i32 47768)
; SM120-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x2e;", "=r,r,r,r"(i32 %1, i32 %6, i32 %4)
; SM120-NEXT:   %8 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xdb;", "=r,r,r,r"(i32 %a, i32 %b, i32 %4)
; SM120-NEXT:   %9 = and i32 %8, -2139062144
; SM120-NEXT:   %r = xor i32 %7, %9
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vsubss4(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; AMD-NEXT:   %3 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %4 = shl <2 x i16> %3, splat (i16 8)
; AMD-NEXT:   %5 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %2, <2 x i16> %4)
; AMD-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; AMD-NEXT:   %7 = and i32 %b, -16711936
; AMD-NEXT:   %8 = bitcast i32 %7 to <2 x i16>
; AMD-NEXT:   %9 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> %8)
; AMD-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 %6, i32 %10, i32 50790661)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsubss4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsubus2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsubus2(
; GENERIC-NEXT:   %1 = sub i32 %a, %b
; GENERIC-NEXT:   %2 = xor i32 %a, -1
; GENERIC-NEXT:   %3 = and i32 %2, %b
; GENERIC-NEXT:   %4 = or i32 %2, %b
; GENERIC-NEXT:   %5 = and i32 %4, %1
; GENERIC-NEXT:   %6 = or i32 %3, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2147450880
; GENERIC-NEXT:   %8 = lshr i32 %7, 15
; GENERIC-NEXT:   %9 = mul i32 %8, 65535
; GENERIC-NEXT:   %10 = add i32 %1, %9
; GENERIC-NEXT:   %11 = xor i32 %9, -1
; GENERIC-NEXT:   %r = and i32 %10, %11
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsubus2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb8;", "=r,r,r,r"(i32 %b, i32 65535, i32 %a)
; SM80-NEXT:   %2 = call i32 @llvm.umax.i32(i32 %1, i32 %a)
; SM80-NEXT:   %3 = call i32 @llvm.umin.i32(i32 %1, i32 %b)
; SM80-NEXT:   %r = sub i32 %2, %3
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsubus2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %r = sub i32 %4, %b
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsubus2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsubus2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsubus4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsubus4(
; GENERIC-NEXT:   %1 = sub i32 %a, %b
; GENERIC-NEXT:   %2 = xor i32 %a, -1
; GENERIC-NEXT:   %3 = and i32 %2, %b
; GENERIC-NEXT:   %4 = or i32 %2, %b
; GENERIC-NEXT:   %5 = and i32 %4, %1
; GENERIC-NEXT:   %6 = or i32 %3, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2139062144
; GENERIC-NEXT:   %8 = lshr i32 %7, 7
; GENERIC-NEXT:   %9 = mul i32 %8, 255
; GENERIC-NEXT:   %10 = add i32 %1, %9
; GENERIC-NEXT:   %11 = xor i32 %9, -1
; GENERIC-NEXT:   %r = and i32 %10, %11
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsubus4(
; SM80-NEXT:   %1 = call i32 asm "vabsdiff4.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 0)
; SM80-NEXT:   %2 = add i32 %1, %a
; SM80-NEXT:   %3 = sub i32 %2, %b
; SM80-NEXT:   %4 = lshr i32 %3, 1
; SM80-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x40;", "=r,r,r,r"(i32 %1, i32 %a, i32 2147483647)
; SM80-NEXT:   %r = add i32 %4, %5
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsubus4(
; SM90-120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb8;", "=r,r,r,r"(i32 %b, i32 16711935, i32 %a)
; SM90-120-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; SM90-120-NEXT:   %3 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %4 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %2, <2 x i16> %3)
; SM90-120-NEXT:   %5 = bitcast <2 x i16> %4 to i32
; SM90-120-NEXT:   %6 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> %6)
; SM90-120-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-120-NEXT:   %r = sub i32 %5, %8
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsubus4(
; AMD-NEXT:   %1 = and i32 %b, -16711936
; AMD-NEXT:   %2 = and i32 %a, 16711935
; AMD-NEXT:   %3 = or i32 %1, %2
; AMD-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; AMD-NEXT:   %5 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %6 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %4, <2 x i16> %5)
; AMD-NEXT:   %7 = bitcast <2 x i16> %6 to i32
; AMD-NEXT:   %8 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %9 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %4, <2 x i16> %8)
; AMD-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; AMD-NEXT:   %r = sub i32 %7, %10
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsubus4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vavgs2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vavgs2(
; GENERIC-NEXT:   %1 = xor i32 %a, -2147450880
; GENERIC-NEXT:   %2 = xor i32 %b, -2147450880
; GENERIC-NEXT:   %3 = and i32 %1, %2
; GENERIC-NEXT:   %4 = xor i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %4, -65538
; GENERIC-NEXT:   %6 = lshr i32 %5, 1
; GENERIC-NEXT:   %7 = add i32 %3, %6
; GENERIC-NEXT:   %8 = and i32 %7, -2147450880
; GENERIC-NEXT:   %9 = lshr i32 %8, 15
; GENERIC-NEXT:   %10 = mul i32 %9, 65535
; GENERIC-NEXT:   %11 = and i32 %4, 65537
; GENERIC-NEXT:   %12 = and i32 %10, %11
; GENERIC-NEXT:   %13 = add i32 %7, %12
; GENERIC-NEXT:   %r = xor i32 %13, -2147450880
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vavgs2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x81;", "=r,r,r,r"(i32 %a, i32 2147450879, i32 %b)
; SM80-NEXT:   %2 = xor i32 %a, %b
; SM80-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x14;", "=r,r,r,r"(i32 %a, i32 %b, i32 65537)
; SM80-NEXT:   %4 = lshr i32 %3, 1
; SM80-NEXT:   %5 = add i32 %1, %4
; SM80-NEXT:   %6 = call i32 @llvm.nvvm.prmt(i32 %5, i32 0, i32 48025)
; SM80-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x80;", "=r,r,r,r"(i32 %6, i32 %2, i32 65537)
; SM80-NEXT:   %8 = add i32 %5, %7
; SM80-NEXT:   %r = xor i32 %8, -2147450880
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vavgs2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = add <2 x i16> %1, %2
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %5 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xe8;", "=r,r,r,r"(i32 %a, i32 %b, i32 %4)
; SM90-120-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-120-NEXT:   %7 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-120-NEXT:   %8 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %7, <2 x i16> zeroinitializer)
; SM90-120-NEXT:   %9 = add <2 x i16> %3, %8
; SM90-120-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; SM90-120-NEXT:   %11 = lshr i32 %10, 1
; SM90-120-NEXT:   %12 = xor i32 %11, %5
; SM90-120-NEXT:   %13 = and i32 %12, -2147450880
; SM90-120-NEXT:   %r = xor i32 %11, %13
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vavgs2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.sadd.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = lshr <2 x i16> %3, splat (i16 15)
; AMD-NEXT:   %5 = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   %6 = xor i32 %5, 65537
; AMD-NEXT:   %7 = add <2 x i16> %1, %2
; AMD-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; AMD-NEXT:   %9 = add i32 %6, %8
; AMD-NEXT:   %10 = bitcast i32 %9 to <2 x i16>
; AMD-NEXT:   %11 = lshr <2 x i16> %10, splat (i16 1)
; AMD-NEXT:   %12 = bitcast <2 x i16> %11 to i32
; AMD-NEXT:   %13 = shl i32 %5, 15
; AMD-NEXT:   %r = or i32 %12, %13
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vavgs2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vavgs4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vavgs4(
; GENERIC-NEXT:   %1 = xor i32 %a, -2139062144
; GENERIC-NEXT:   %2 = xor i32 %b, -2139062144
; GENERIC-NEXT:   %3 = and i32 %1, %2
; GENERIC-NEXT:   %4 = xor i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %4, -16843010
; GENERIC-NEXT:   %6 = lshr i32 %5, 1
; GENERIC-NEXT:   %7 = add i32 %3, %6
; GENERIC-NEXT:   %8 = and i32 %7, -2139062144
; GENERIC-NEXT:   %9 = lshr i32 %8, 7
; GENERIC-NEXT:   %10 = mul i32 %9, 255
; GENERIC-NEXT:   %11 = and i32 %4, 16843009
; GENERIC-NEXT:   %12 = and i32 %10, %11
; GENERIC-NEXT:   %13 = add i32 %7, %12
; GENERIC-NEXT:   %r = xor i32 %13, -2139062144
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vavgs4(
; NVPTX-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x81;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; NVPTX-NEXT:   %2 = xor i32 %a, %b
; NVPTX-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x14;", "=r,r,r,r"(i32 %a, i32 %b, i32 16843009)
; NVPTX-NEXT:   %4 = lshr i32 %3, 1
; NVPTX-NEXT:   %5 = add i32 %1, %4
; NVPTX-NEXT:   %6 = call i32 @llvm.nvvm.prmt(i32 %5, i32 0, i32 47768)
; NVPTX-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x80;", "=r,r,r,r"(i32 %6, i32 %2, i32 16843009)
; NVPTX-NEXT:   %8 = add i32 %5, %7
; NVPTX-NEXT:   %r = xor i32 %8, -2139062144
; NVPTX-NEXT:   ret i32 %r
; AMD-LABEL: @vavgs4(
; AMD-NEXT:   %1 = xor i32 %a, -2139062144
; AMD-NEXT:   %2 = xor i32 %b, -2139062144
; AMD-NEXT:   %3 = call i32 @llvm.amdgcn.lerp(i32 %1, i32 %2, i32 0)
; AMD-NEXT:   %4 = lshr i32 %3, 7
; AMD-NEXT:   %5 = call i32 @llvm.amdgcn.lerp(i32 %1, i32 %2, i32 %4)
; AMD-NEXT:   %r = xor i32 %5, -2139062144
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vavgs4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vavgu2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vavgu2(
; GENERIC-NEXT:   %1 = or i32 %a, %b
; GENERIC-NEXT:   %2 = xor i32 %a, %b
; GENERIC-NEXT:   %3 = and i32 %2, -65538
; GENERIC-NEXT:   %4 = lshr i32 %3, 1
; GENERIC-NEXT:   %r = sub i32 %1, %4
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vavgu2(
; NVPTX-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xe8;", "=r,r,r,r"(i32 %a, i32 %b, i32 65537)
; NVPTX-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x14;", "=r,r,r,r"(i32 %a, i32 %b, i32 65537)
; NVPTX-NEXT:   %3 = lshr i32 %2, 1
; NVPTX-NEXT:   %r = add i32 %1, %3
; NVPTX-NEXT:   ret i32 %r
; AMD-LABEL: @vavgu2(
; AMD-NEXT:   %1 = or i32 %a, %b
; AMD-NEXT:   %2 = xor i32 %a, %b
; AMD-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; AMD-NEXT:   %4 = lshr <2 x i16> %3, splat (i16 1)
; AMD-NEXT:   %5 = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   %r = sub i32 %1, %5
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vavgu2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vavgu4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vavgu4(
; GENERIC-NEXT:   %1 = or i32 %a, %b
; GENERIC-NEXT:   %2 = xor i32 %a, %b
; GENERIC-NEXT:   %3 = and i32 %2, -16843010
; GENERIC-NEXT:   %4 = lshr i32 %3, 1
; GENERIC-NEXT:   %r = sub i32 %1, %4
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vavgu4(
; NVPTX-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xe8;", "=r,r,r,r"(i32 %a, i32 %b, i32 16843009)
; NVPTX-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x14;", "=r,r,r,r"(i32 %a, i32 %b, i32 16843009)
; NVPTX-NEXT:   %3 = lshr i32 %2, 1
; NVPTX-NEXT:   %r = add i32 %1, %3
; NVPTX-NEXT:   ret i32 %r
; AMD-LABEL: @vavgu4(
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %b, i32 16843009)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vavgu4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vhaddu2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vhaddu2(
; GENERIC-NEXT:   %1 = and i32 %a, %b
; GENERIC-NEXT:   %2 = xor i32 %a, %b
; GENERIC-NEXT:   %3 = and i32 %2, -65538
; GENERIC-NEXT:   %4 = lshr i32 %3, 1
; GENERIC-NEXT:   %r = add i32 %1, %4
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vhaddu2(
; NVPTX-NEXT:   %1 = and i32 %a, %b
; NVPTX-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x14;", "=r,r,r,r"(i32 %a, i32 %b, i32 65537)
; NVPTX-NEXT:   %3 = lshr i32 %2, 1
; NVPTX-NEXT:   %r = add i32 %1, %3
; NVPTX-NEXT:   ret i32 %r
; AMD-LABEL: @vhaddu2(
; AMD-NEXT:   %1 = and i32 %a, %b
; AMD-NEXT:   %2 = xor i32 %a, %b
; AMD-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; AMD-NEXT:   %4 = lshr <2 x i16> %3, splat (i16 1)
; AMD-NEXT:   %5 = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   %r = add i32 %1, %5
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vhaddu2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vhaddu4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vhaddu4(
; GENERIC-NEXT:   %1 = and i32 %a, %b
; GENERIC-NEXT:   %2 = xor i32 %a, %b
; GENERIC-NEXT:   %3 = and i32 %2, -16843010
; GENERIC-NEXT:   %4 = lshr i32 %3, 1
; GENERIC-NEXT:   %r = add i32 %1, %4
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vhaddu4(
; NVPTX-NEXT:   %1 = and i32 %a, %b
; NVPTX-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x14;", "=r,r,r,r"(i32 %a, i32 %b, i32 16843009)
; NVPTX-NEXT:   %3 = lshr i32 %2, 1
; NVPTX-NEXT:   %r = add i32 %1, %3
; NVPTX-NEXT:   ret i32 %r
; AMD-LABEL: @vhaddu4(
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %b, i32 0)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vhaddu4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vmaxs2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vmaxs2(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = sub i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2147450880
; GENERIC-NEXT:   %8 = lshr i32 %7, 15
; GENERIC-NEXT:   %9 = mul i32 %8, 65535
; GENERIC-NEXT:   %10 = and i32 %b, %9
; GENERIC-NEXT:   %11 = xor i32 %9, -1
; GENERIC-NEXT:   %12 = and i32 %a, %11
; GENERIC-NEXT:   %r = or i32 %10, %12
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vmaxs2(
; SM80-NEXT:   %1 = sub i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM80-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 48025)
; SM80-NEXT:   %4 = and i32 %b, %3
; SM80-NEXT:   %5 = xor i32 %3, -1
; SM80-NEXT:   %6 = and i32 %a, %5
; SM80-NEXT:   %r = or i32 %4, %6
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vmaxs2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %r = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vmaxs2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vmaxs4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vmaxs4(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = sub i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2139062144
; GENERIC-NEXT:   %8 = lshr i32 %7, 7
; GENERIC-NEXT:   %9 = mul i32 %8, 255
; GENERIC-NEXT:   %10 = and i32 %b, %9
; GENERIC-NEXT:   %11 = xor i32 %9, -1
; GENERIC-NEXT:   %12 = and i32 %a, %11
; GENERIC-NEXT:   %r = or i32 %10, %12
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vmaxs4(
; SM80-NEXT:   %1 = sub i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM80-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM80-NEXT:   %4 = and i32 %b, %3
; SM80-NEXT:   %5 = xor i32 %3, -1
; SM80-NEXT:   %6 = and i32 %a, %5
; SM80-NEXT:   %r = or i32 %4, %6
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vmaxs4(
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
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 %10, i32 14101)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vmaxs4(
; SM120-NEXT:   %1 = sub i32 %a, %b
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM120-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM120-NEXT:   %4 = and i32 %b, %3
; SM120-NEXT:   %5 = xor i32 %3, -1
; SM120-NEXT:   %6 = and i32 %a, %5
; SM120-NEXT:   %r = or i32 %4, %6
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vmaxs4(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; AMD-NEXT:   %3 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %4 = shl <2 x i16> %3, splat (i16 8)
; AMD-NEXT:   %5 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %2, <2 x i16> %4)
; AMD-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; AMD-NEXT:   %7 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %3)
; AMD-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 %6, i32 %8, i32 50790661)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vmaxs4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vmaxu2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vmaxu2(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %1, %b
; GENERIC-NEXT:   %3 = or i32 %1, %b
; GENERIC-NEXT:   %4 = sub i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2147450880
; GENERIC-NEXT:   %8 = lshr i32 %7, 15
; GENERIC-NEXT:   %9 = mul i32 %8, 65535
; GENERIC-NEXT:   %10 = and i32 %b, %9
; GENERIC-NEXT:   %11 = xor i32 %9, -1
; GENERIC-NEXT:   %12 = and i32 %a, %11
; GENERIC-NEXT:   %r = or i32 %10, %12
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vmaxu2(
; SM80-NEXT:   %1 = sub i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM80-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 48025)
; SM80-NEXT:   %4 = and i32 %b, %3
; SM80-NEXT:   %5 = xor i32 %3, -1
; SM80-NEXT:   %6 = and i32 %a, %5
; SM80-NEXT:   %r = or i32 %4, %6
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vmaxu2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %r = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vmaxu2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vmaxu2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vmaxu4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vmaxu4(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %1, %b
; GENERIC-NEXT:   %3 = or i32 %1, %b
; GENERIC-NEXT:   %4 = sub i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2139062144
; GENERIC-NEXT:   %8 = lshr i32 %7, 7
; GENERIC-NEXT:   %9 = mul i32 %8, 255
; GENERIC-NEXT:   %10 = and i32 %b, %9
; GENERIC-NEXT:   %11 = xor i32 %9, -1
; GENERIC-NEXT:   %12 = and i32 %a, %11
; GENERIC-NEXT:   %r = or i32 %10, %12
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vmaxu4(
; SM80-NEXT:   %1 = sub i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM80-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM80-NEXT:   %4 = and i32 %b, %3
; SM80-NEXT:   %5 = xor i32 %3, -1
; SM80-NEXT:   %6 = and i32 %a, %5
; SM80-NEXT:   %r = or i32 %4, %6
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vmaxu4(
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
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 %10, i32 14101)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vmaxu4(
; SM120-NEXT:   %1 = sub i32 %a, %b
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM120-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM120-NEXT:   %4 = and i32 %b, %3
; SM120-NEXT:   %5 = xor i32 %3, -1
; SM120-NEXT:   %6 = and i32 %a, %5
; SM120-NEXT:   %r = or i32 %4, %6
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vmaxu4(
; AMD-NEXT:   %1 = and i32 %b, -16711936
; AMD-NEXT:   %2 = and i32 %a, 16711935
; AMD-NEXT:   %3 = or i32 %1, %2
; AMD-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; AMD-NEXT:   %5 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %6 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %4, <2 x i16> %5)
; AMD-NEXT:   %7 = bitcast <2 x i16> %6 to i32
; AMD-NEXT:   %8 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %9 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %8, <2 x i16> %5)
; AMD-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 %7, i32 %10, i32 50725124)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vmaxu4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vmins2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vmins2(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = sub i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2147450880
; GENERIC-NEXT:   %8 = lshr i32 %7, 15
; GENERIC-NEXT:   %9 = mul i32 %8, 65535
; GENERIC-NEXT:   %10 = and i32 %a, %9
; GENERIC-NEXT:   %11 = xor i32 %9, -1
; GENERIC-NEXT:   %12 = and i32 %b, %11
; GENERIC-NEXT:   %r = or i32 %10, %12
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vmins2(
; SM80-NEXT:   %1 = sub i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM80-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 48025)
; SM80-NEXT:   %4 = and i32 %a, %3
; SM80-NEXT:   %5 = xor i32 %3, -1
; SM80-NEXT:   %6 = and i32 %b, %5
; SM80-NEXT:   %r = or i32 %4, %6
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vmins2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %r = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vmins2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vmins2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vmins4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vmins4(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = sub i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2139062144
; GENERIC-NEXT:   %8 = lshr i32 %7, 7
; GENERIC-NEXT:   %9 = mul i32 %8, 255
; GENERIC-NEXT:   %10 = and i32 %a, %9
; GENERIC-NEXT:   %11 = xor i32 %9, -1
; GENERIC-NEXT:   %12 = and i32 %b, %11
; GENERIC-NEXT:   %r = or i32 %10, %12
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vmins4(
; SM80-NEXT:   %1 = sub i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM80-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM80-NEXT:   %4 = and i32 %a, %3
; SM80-NEXT:   %5 = xor i32 %3, -1
; SM80-NEXT:   %6 = and i32 %b, %5
; SM80-NEXT:   %r = or i32 %4, %6
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vmins4(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = shl i32 %a, 8
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = shl i32 %b, 8
; SM90-NEXT:   %8 = bitcast i32 %7 to <2 x i16>
; SM90-NEXT:   %9 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %6, <2 x i16> %8)
; SM90-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 %10, i32 14101)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vmins4(
; SM120-NEXT:   %1 = sub i32 %a, %b
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM120-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM120-NEXT:   %4 = and i32 %a, %3
; SM120-NEXT:   %5 = xor i32 %3, -1
; SM120-NEXT:   %6 = and i32 %b, %5
; SM120-NEXT:   %r = or i32 %4, %6
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vmins4(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; AMD-NEXT:   %3 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %4 = shl <2 x i16> %3, splat (i16 8)
; AMD-NEXT:   %5 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %2, <2 x i16> %4)
; AMD-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; AMD-NEXT:   %7 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %1, <2 x i16> %3)
; AMD-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 %6, i32 %8, i32 50790661)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vmins4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vminu2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vminu2(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %1, %b
; GENERIC-NEXT:   %3 = or i32 %1, %b
; GENERIC-NEXT:   %4 = sub i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2147450880
; GENERIC-NEXT:   %8 = lshr i32 %7, 15
; GENERIC-NEXT:   %9 = mul i32 %8, 65535
; GENERIC-NEXT:   %10 = and i32 %a, %9
; GENERIC-NEXT:   %11 = xor i32 %9, -1
; GENERIC-NEXT:   %12 = and i32 %b, %11
; GENERIC-NEXT:   %r = or i32 %10, %12
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vminu2(
; SM80-NEXT:   %1 = sub i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM80-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 48025)
; SM80-NEXT:   %4 = and i32 %a, %3
; SM80-NEXT:   %5 = xor i32 %3, -1
; SM80-NEXT:   %6 = and i32 %b, %5
; SM80-NEXT:   %r = or i32 %4, %6
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vminu2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %r = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vminu2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vminu2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vminu4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vminu4(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %1, %b
; GENERIC-NEXT:   %3 = or i32 %1, %b
; GENERIC-NEXT:   %4 = sub i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2139062144
; GENERIC-NEXT:   %8 = lshr i32 %7, 7
; GENERIC-NEXT:   %9 = mul i32 %8, 255
; GENERIC-NEXT:   %10 = and i32 %a, %9
; GENERIC-NEXT:   %11 = xor i32 %9, -1
; GENERIC-NEXT:   %12 = and i32 %b, %11
; GENERIC-NEXT:   %r = or i32 %10, %12
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vminu4(
; SM80-NEXT:   %1 = sub i32 %a, %b
; SM80-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM80-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM80-NEXT:   %4 = and i32 %a, %3
; SM80-NEXT:   %5 = xor i32 %3, -1
; SM80-NEXT:   %6 = and i32 %b, %5
; SM80-NEXT:   %r = or i32 %4, %6
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vminu4(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = shl i32 %a, 8
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = shl i32 %b, 8
; SM90-NEXT:   %8 = bitcast i32 %7 to <2 x i16>
; SM90-NEXT:   %9 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> %8)
; SM90-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 %10, i32 14101)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vminu4(
; SM120-NEXT:   %1 = sub i32 %a, %b
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM120-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM120-NEXT:   %4 = and i32 %a, %3
; SM120-NEXT:   %5 = xor i32 %3, -1
; SM120-NEXT:   %6 = and i32 %b, %5
; SM120-NEXT:   %r = or i32 %4, %6
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vminu4(
; AMD-NEXT:   %1 = and i32 %b, -16711936
; AMD-NEXT:   %2 = and i32 %a, 16711935
; AMD-NEXT:   %3 = or i32 %1, %2
; AMD-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; AMD-NEXT:   %5 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %6 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %4, <2 x i16> %5)
; AMD-NEXT:   %7 = bitcast <2 x i16> %6 to i32
; AMD-NEXT:   %8 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %9 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %8, <2 x i16> %5)
; AMD-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 %7, i32 %10, i32 50725124)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vminu4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsads2(i32 %a, i32 %b, i32 %c) {
; GENERIC-LABEL: @vsads2(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = sub i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2147450880
; GENERIC-NEXT:   %8 = lshr i32 %7, 15
; GENERIC-NEXT:   %9 = mul i32 %8, 65535
; GENERIC-NEXT:   %10 = xor i32 %9, -2147450880
; GENERIC-NEXT:   %11 = xor i32 %a, %10
; GENERIC-NEXT:   %12 = xor i32 %b, %10
; GENERIC-NEXT:   %13 = sub i32 %11, %12
; GENERIC-NEXT:   %14 = and i32 %13, 65535
; GENERIC-NEXT:   %15 = add i32 %c, %14
; GENERIC-NEXT:   %16 = lshr i32 %13, 16
; GENERIC-NEXT:   %r = add i32 %15, %16
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsads2(
; SM80-NEXT:   %1 = ashr i32 %a, 16
; SM80-NEXT:   %2 = ashr i32 %b, 16
; SM80-NEXT:   %3 = shl i32 %a, 16
; SM80-NEXT:   %4 = ashr i32 %3, 16
; SM80-NEXT:   %5 = shl i32 %b, 16
; SM80-NEXT:   %6 = ashr i32 %5, 16
; SM80-NEXT:   %7 = call i32 @llvm.nvvm.sad.i(i32 %4, i32 %6, i32 %c)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.sad.i(i32 %1, i32 %2, i32 %7)
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsads2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %5 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-120-NEXT:   %7 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %6)
; SM90-120-NEXT:   %r = call i32 asm "dp2a.lo.u32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %7, i32 257, i32 %c)
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsads2(
; AMD-NEXT:   %1 = xor i32 %a, -2147450880
; AMD-NEXT:   %2 = xor i32 %b, -2147450880
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.sad.u16(i32 %1, i32 %2, i32 %c)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsads2(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @vsads4(i32 %a, i32 %b, i32 %c) {
; GENERIC-LABEL: @vsads4(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = sub i32 %a, %b
; GENERIC-NEXT:   %5 = and i32 %3, %4
; GENERIC-NEXT:   %6 = or i32 %2, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2139062144
; GENERIC-NEXT:   %8 = lshr i32 %7, 7
; GENERIC-NEXT:   %9 = mul i32 %8, 255
; GENERIC-NEXT:   %10 = xor i32 %9, -2139062144
; GENERIC-NEXT:   %11 = xor i32 %a, %10
; GENERIC-NEXT:   %12 = xor i32 %b, %10
; GENERIC-NEXT:   %13 = sub i32 %11, %12
; GENERIC-NEXT:   %14 = and i32 %13, 255
; GENERIC-NEXT:   %15 = add i32 %c, %14
; GENERIC-NEXT:   %16 = lshr i32 %13, 8
; GENERIC-NEXT:   %17 = and i32 %16, 255
; GENERIC-NEXT:   %18 = add i32 %15, %17
; GENERIC-NEXT:   %19 = lshr i32 %13, 16
; GENERIC-NEXT:   %20 = and i32 %19, 255
; GENERIC-NEXT:   %21 = add i32 %18, %20
; GENERIC-NEXT:   %22 = lshr i32 %13, 24
; GENERIC-NEXT:   %r = add i32 %21, %22
; GENERIC-NEXT:   ret i32 %r
; SM80-90-LABEL: @vsads4(
; SM80-90-NEXT:   %r = call i32 asm "vabsdiff4.u32.s32.s32.add $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
; SM80-90-NEXT:   ret i32 %r
; SM120-LABEL: @vsads4(
; SM120-NEXT:   %1 = xor i32 %a, -2139062144
; SM120-NEXT:   %2 = xor i32 %b, -2139062144
; SM120-NEXT:   %3 = call i32 asm "vabsdiff4.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %1, i32 %2, i32 0)
; SM120-NEXT:   %r = call i32 asm "dp4a.u32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %3, i32 16843009, i32 %c)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vsads4(
; AMD-NEXT:   %1 = xor i32 %a, -2139062144
; AMD-NEXT:   %2 = xor i32 %b, -2139062144
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.sad.u8(i32 %1, i32 %2, i32 %c)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsads4(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @vsadu2(i32 %a, i32 %b, i32 %c) {
; GENERIC-LABEL: @vsadu2(
; GENERIC-NEXT:   %1 = sub i32 %a, %b
; GENERIC-NEXT:   %2 = xor i32 %a, -1
; GENERIC-NEXT:   %3 = and i32 %2, %b
; GENERIC-NEXT:   %4 = or i32 %2, %b
; GENERIC-NEXT:   %5 = and i32 %4, %1
; GENERIC-NEXT:   %6 = or i32 %3, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2147450880
; GENERIC-NEXT:   %8 = lshr i32 %7, 15
; GENERIC-NEXT:   %9 = mul i32 %8, 65535
; GENERIC-NEXT:   %10 = add i32 %1, %9
; GENERIC-NEXT:   %11 = xor i32 %10, %9
; GENERIC-NEXT:   %12 = and i32 %11, 65535
; GENERIC-NEXT:   %13 = add i32 %c, %12
; GENERIC-NEXT:   %14 = lshr i32 %11, 16
; GENERIC-NEXT:   %r = add i32 %13, %14
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsadu2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb8;", "=r,r,r,r"(i32 %b, i32 65535, i32 %a)
; SM80-NEXT:   %2 = call i32 @llvm.nvvm.sad.ui(i32 %1, i32 %b, i32 %c)
; SM80-NEXT:   %3 = call i32 @llvm.nvvm.sad.ui(i32 %1, i32 %a, i32 0)
; SM80-NEXT:   %4 = lshr i32 %3, 16
; SM80-NEXT:   %r = add i32 %2, %4
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsadu2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %5 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-120-NEXT:   %7 = sub i32 %4, %6
; SM90-120-NEXT:   %r = call i32 asm "dp2a.lo.u32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %7, i32 257, i32 %c)
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsadu2(
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.sad.u16(i32 %a, i32 %b, i32 %c)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsadu2(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @vsadu4(i32 %a, i32 %b, i32 %c) {
; GENERIC-LABEL: @vsadu4(
; GENERIC-NEXT:   %1 = sub i32 %a, %b
; GENERIC-NEXT:   %2 = xor i32 %a, -1
; GENERIC-NEXT:   %3 = and i32 %2, %b
; GENERIC-NEXT:   %4 = or i32 %2, %b
; GENERIC-NEXT:   %5 = and i32 %4, %1
; GENERIC-NEXT:   %6 = or i32 %3, %5
; GENERIC-NEXT:   %7 = and i32 %6, -2139062144
; GENERIC-NEXT:   %8 = lshr i32 %7, 7
; GENERIC-NEXT:   %9 = mul i32 %8, 255
; GENERIC-NEXT:   %10 = add i32 %1, %9
; GENERIC-NEXT:   %11 = xor i32 %10, %9
; GENERIC-NEXT:   %12 = and i32 %11, 255
; GENERIC-NEXT:   %13 = add i32 %c, %12
; GENERIC-NEXT:   %14 = lshr i32 %11, 8
; GENERIC-NEXT:   %15 = and i32 %14, 255
; GENERIC-NEXT:   %16 = add i32 %13, %15
; GENERIC-NEXT:   %17 = lshr i32 %11, 16
; GENERIC-NEXT:   %18 = and i32 %17, 255
; GENERIC-NEXT:   %19 = add i32 %16, %18
; GENERIC-NEXT:   %20 = lshr i32 %11, 24
; GENERIC-NEXT:   %r = add i32 %19, %20
; GENERIC-NEXT:   ret i32 %r
; SM80-90-LABEL: @vsadu4(
; SM80-90-NEXT:   %r = call i32 asm "vabsdiff4.u32.u32.u32.add $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
; SM80-90-NEXT:   ret i32 %r
; SM120-LABEL: @vsadu4(
; SM120-NEXT:   %1 = call i32 asm "vabsdiff4.u32.u32.u32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 0)
; SM120-NEXT:   %r = call i32 asm "dp4a.u32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %1, i32 16843009, i32 %c)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vsadu4(
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.sad.u8(i32 %a, i32 %b, i32 %c)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsadu4(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @vdots2(i32 %a, i32 %b, i32 %c) {
; GENERIC-LABEL: @vdots2(
; GENERIC-NEXT:   %1 = shl i32 %a, 16
; GENERIC-NEXT:   %2 = ashr i32 %1, 16
; GENERIC-NEXT:   %3 = shl i32 %b, 24
; GENERIC-NEXT:   %4 = ashr i32 %3, 24
; GENERIC-NEXT:   %5 = mul i32 %2, %4
; GENERIC-NEXT:   %6 = add i32 %c, %5
; GENERIC-NEXT:   %7 = ashr i32 %a, 16
; GENERIC-NEXT:   %8 = shl i32 %b, 16
; GENERIC-NEXT:   %9 = ashr i32 %8, 24
; GENERIC-NEXT:   %10 = mul i32 %7, %9
; GENERIC-NEXT:   %r = add i32 %6, %10
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vdots2(
; NVPTX-NEXT:   %r = call i32 asm "dp2a.lo.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
; NVPTX-NEXT:   ret i32 %r
; AMD-LABEL: @vdots2(
; AMD-NEXT:   %1 = shl i32 %a, 16
; AMD-NEXT:   %2 = ashr i32 %1, 16
; AMD-NEXT:   %3 = shl i32 %b, 24
; AMD-NEXT:   %4 = ashr i32 %3, 24
; AMD-NEXT:   %5 = mul i32 %2, %4
; AMD-NEXT:   %6 = add i32 %c, %5
; AMD-NEXT:   %7 = ashr i32 %a, 16
; AMD-NEXT:   %8 = shl i32 %b, 16
; AMD-NEXT:   %9 = ashr i32 %8, 24
; AMD-NEXT:   %10 = mul i32 %7, %9
; AMD-NEXT:   %r = add i32 %6, %10
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vdots2(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @vdots4(i32 %a, i32 %b, i32 %c) {
; GENERIC-LABEL: @vdots4(
; GENERIC-NEXT:   %1 = shl i32 %a, 24
; GENERIC-NEXT:   %2 = ashr i32 %1, 24
; GENERIC-NEXT:   %3 = shl i32 %b, 24
; GENERIC-NEXT:   %4 = ashr i32 %3, 24
; GENERIC-NEXT:   %5 = mul i32 %2, %4
; GENERIC-NEXT:   %6 = add i32 %c, %5
; GENERIC-NEXT:   %7 = shl i32 %a, 16
; GENERIC-NEXT:   %8 = ashr i32 %7, 24
; GENERIC-NEXT:   %9 = shl i32 %b, 16
; GENERIC-NEXT:   %10 = ashr i32 %9, 24
; GENERIC-NEXT:   %11 = mul i32 %8, %10
; GENERIC-NEXT:   %12 = add i32 %6, %11
; GENERIC-NEXT:   %13 = shl i32 %a, 8
; GENERIC-NEXT:   %14 = ashr i32 %13, 24
; GENERIC-NEXT:   %15 = shl i32 %b, 8
; GENERIC-NEXT:   %16 = ashr i32 %15, 24
; GENERIC-NEXT:   %17 = mul i32 %14, %16
; GENERIC-NEXT:   %18 = add i32 %12, %17
; GENERIC-NEXT:   %19 = ashr i32 %a, 24
; GENERIC-NEXT:   %20 = ashr i32 %b, 24
; GENERIC-NEXT:   %21 = mul i32 %19, %20
; GENERIC-NEXT:   %r = add i32 %18, %21
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vdots4(
; NVPTX-NEXT:   %r = call i32 asm "dp4a.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
; NVPTX-NEXT:   ret i32 %r
; DOT1-LABEL: @vdots4(
; DOT1-NEXT:   %r = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 %c, i1 false)
; DOT1-NEXT:   ret i32 %r
; DOT8-LABEL: @vdots4(
; DOT8-NEXT:   %r = call i32 @llvm.amdgcn.sudot4(i1 true, i32 %a, i1 true, i32 %b, i32 %c, i1 false)
; DOT8-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vdots4(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @vdotu2(i32 %a, i32 %b, i32 %c) {
; GENERIC-LABEL: @vdotu2(
; GENERIC-NEXT:   %1 = and i32 %a, 65535
; GENERIC-NEXT:   %2 = shl i32 %b, 24
; GENERIC-NEXT:   %3 = ashr i32 %2, 24
; GENERIC-NEXT:   %4 = mul i32 %1, %3
; GENERIC-NEXT:   %5 = add i32 %c, %4
; GENERIC-NEXT:   %6 = lshr i32 %a, 16
; GENERIC-NEXT:   %7 = shl i32 %b, 16
; GENERIC-NEXT:   %8 = ashr i32 %7, 24
; GENERIC-NEXT:   %9 = mul i32 %6, %8
; GENERIC-NEXT:   %r = add i32 %5, %9
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vdotu2(
; NVPTX-NEXT:   %r = call i32 asm "dp2a.lo.u32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
; NVPTX-NEXT:   ret i32 %r
; AMD-LABEL: @vdotu2(
; AMD-NEXT:   %1 = and i32 %a, 65535
; AMD-NEXT:   %2 = shl i32 %b, 24
; AMD-NEXT:   %3 = ashr i32 %2, 24
; AMD-NEXT:   %4 = mul i32 %1, %3
; AMD-NEXT:   %5 = add i32 %c, %4
; AMD-NEXT:   %6 = lshr i32 %a, 16
; AMD-NEXT:   %7 = shl i32 %b, 16
; AMD-NEXT:   %8 = ashr i32 %7, 24
; AMD-NEXT:   %9 = mul i32 %6, %8
; AMD-NEXT:   %r = add i32 %5, %9
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vdotu2(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @vdotu4(i32 %a, i32 %b, i32 %c) {
; GENERIC-LABEL: @vdotu4(
; GENERIC-NEXT:   %1 = and i32 %a, 255
; GENERIC-NEXT:   %2 = shl i32 %b, 24
; GENERIC-NEXT:   %3 = ashr i32 %2, 24
; GENERIC-NEXT:   %4 = mul i32 %1, %3
; GENERIC-NEXT:   %5 = add i32 %c, %4
; GENERIC-NEXT:   %6 = lshr i32 %a, 8
; GENERIC-NEXT:   %7 = and i32 %6, 255
; GENERIC-NEXT:   %8 = shl i32 %b, 16
; GENERIC-NEXT:   %9 = ashr i32 %8, 24
; GENERIC-NEXT:   %10 = mul i32 %7, %9
; GENERIC-NEXT:   %11 = add i32 %5, %10
; GENERIC-NEXT:   %12 = lshr i32 %a, 16
; GENERIC-NEXT:   %13 = and i32 %12, 255
; GENERIC-NEXT:   %14 = shl i32 %b, 8
; GENERIC-NEXT:   %15 = ashr i32 %14, 24
; GENERIC-NEXT:   %16 = mul i32 %13, %15
; GENERIC-NEXT:   %17 = add i32 %11, %16
; GENERIC-NEXT:   %18 = lshr i32 %a, 24
; GENERIC-NEXT:   %19 = ashr i32 %b, 24
; GENERIC-NEXT:   %20 = mul i32 %18, %19
; GENERIC-NEXT:   %r = add i32 %17, %20
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vdotu4(
; NVPTX-NEXT:   %r = call i32 asm "dp4a.u32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 %c)
; NVPTX-NEXT:   ret i32 %r
; DOT1-LABEL: @vdotu4(
; DOT1-NEXT:   %1 = and i32 %a, 255
; DOT1-NEXT:   %2 = shl i32 %b, 24
; DOT1-NEXT:   %3 = ashr i32 %2, 24
; DOT1-NEXT:   %4 = mul i32 %1, %3
; DOT1-NEXT:   %5 = add i32 %c, %4
; DOT1-NEXT:   %6 = lshr i32 %a, 8
; DOT1-NEXT:   %7 = and i32 %6, 255
; DOT1-NEXT:   %8 = shl i32 %b, 16
; DOT1-NEXT:   %9 = ashr i32 %8, 24
; DOT1-NEXT:   %10 = mul i32 %7, %9
; DOT1-NEXT:   %11 = add i32 %5, %10
; DOT1-NEXT:   %12 = lshr i32 %a, 16
; DOT1-NEXT:   %13 = and i32 %12, 255
; DOT1-NEXT:   %14 = shl i32 %b, 8
; DOT1-NEXT:   %15 = ashr i32 %14, 24
; DOT1-NEXT:   %16 = mul i32 %13, %15
; DOT1-NEXT:   %17 = add i32 %11, %16
; DOT1-NEXT:   %18 = lshr i32 %a, 24
; DOT1-NEXT:   %19 = ashr i32 %b, 24
; DOT1-NEXT:   %20 = mul i32 %18, %19
; DOT1-NEXT:   %r = add i32 %17, %20
; DOT1-NEXT:   ret i32 %r
; DOT8-LABEL: @vdotu4(
; DOT8-NEXT:   %r = call i32 @llvm.amdgcn.sudot4(i1 false, i32 %a, i1 true, i32 %b, i32 %c, i1 false)
; DOT8-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vdotu4(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @vseteq2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vseteq2(
; GENERIC-NEXT:   %1 = xor i32 %a, %b
; GENERIC-NEXT:   %2 = and i32 %1, 2147450879
; GENERIC-NEXT:   %3 = add i32 %2, 2147450879
; GENERIC-NEXT:   %4 = or i32 %3, %1
; GENERIC-NEXT:   %5 = xor i32 %4, -1
; GENERIC-NEXT:   %6 = and i32 %5, -2147450880
; GENERIC-NEXT:   %r = lshr i32 %6, 15
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vseteq2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 2147450879)
; SM80-NEXT:   %2 = add i32 %1, 2147450879
; SM80-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x09;", "=r,r,r,r"(i32 %2, i32 %a, i32 %b)
; SM80-NEXT:   %4 = call i32 @llvm.nvvm.prmt(i32 %3, i32 0, i32 48025)
; SM80-NEXT:   %r = mul i32 %4, -65537
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vseteq2(
; SM90-120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; SM90-120-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> splat (i16 1))
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %r = sub i32 65537, %4
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vseteq2(
; AMD-NEXT:   %1 = xor i32 %a, %b
; AMD-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> splat (i16 1), <2 x i16> %2)
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vseteq2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vseteq4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vseteq4(
; GENERIC-NEXT:   %1 = xor i32 %a, %b
; GENERIC-NEXT:   %2 = and i32 %1, 2139062143
; GENERIC-NEXT:   %3 = add i32 %2, 2139062143
; GENERIC-NEXT:   %4 = or i32 %3, %1
; GENERIC-NEXT:   %5 = xor i32 %4, -1
; GENERIC-NEXT:   %6 = and i32 %5, -2139062144
; GENERIC-NEXT:   %r = lshr i32 %6, 7
; GENERIC-NEXT:   ret i32 %r
; SM80-90-LABEL: @vseteq4(
; SM80-90-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x69;", "=r,r,r,r"(i32 %a, i32 %b, i32 2139062143)
; SM80-90-NEXT:   %2 = call i32 asm "vabsdiff4.u32.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %1, i32 0, i32 0)
; SM80-90-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM80-90-NEXT:   %r = mul i32 %3, -16843009
; SM80-90-NEXT:   ret i32 %r
; SM120-LABEL: @vseteq4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 2139062143)
; SM120-NEXT:   %2 = add i32 %1, 2139062143
; SM120-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x09;", "=r,r,r,r"(i32 %2, i32 %a, i32 %b)
; SM120-NEXT:   %4 = call i32 @llvm.nvvm.prmt(i32 %3, i32 0, i32 47768)
; SM120-NEXT:   %r = mul i32 %4, -16843009
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vseteq4(
; AMD-NEXT:   %1 = xor i32 %b, 202116108
; AMD-NEXT:   %2 = xor i32 %a, %1
; AMD-NEXT:   %3 = call i32 @llvm.amdgcn.perm(i32 -1, i32 -1, i32 %2)
; AMD-NEXT:   %4 = xor i32 %3, -1
; AMD-NEXT:   %r = and i32 %4, 16843009
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vseteq4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpeq2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpeq2(
; GENERIC-NEXT:   %1 = xor i32 %a, %b
; GENERIC-NEXT:   %2 = and i32 %1, 2147450879
; GENERIC-NEXT:   %3 = add i32 %2, 2147450879
; GENERIC-NEXT:   %4 = or i32 %3, %1
; GENERIC-NEXT:   %5 = xor i32 %4, -1
; GENERIC-NEXT:   %6 = and i32 %5, -2147450880
; GENERIC-NEXT:   %7 = lshr i32 %6, 15
; GENERIC-NEXT:   %r = mul i32 %7, 65535
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpeq2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 2147450879)
; SM80-NEXT:   %2 = add i32 %1, 2147450879
; SM80-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x09;", "=r,r,r,r"(i32 %2, i32 %a, i32 %b)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %3, i32 0, i32 48025)
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vcmpeq2(
; SM90-120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; SM90-120-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> splat (i16 1))
; SM90-120-NEXT:   %4 = add <2 x i16> %3, splat (i16 -1)
; SM90-120-NEXT:   %r = bitcast <2 x i16> %4 to i32
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpeq2(
; AMD-NEXT:   %1 = xor i32 %a, %b
; AMD-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> splat (i16 1), <2 x i16> %2)
; AMD-NEXT:   %4 = sub <2 x i16> zeroinitializer, %3
; AMD-NEXT:   %r = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpeq2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpeq4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpeq4(
; GENERIC-NEXT:   %1 = xor i32 %a, %b
; GENERIC-NEXT:   %2 = and i32 %1, 2139062143
; GENERIC-NEXT:   %3 = add i32 %2, 2139062143
; GENERIC-NEXT:   %4 = or i32 %3, %1
; GENERIC-NEXT:   %5 = xor i32 %4, -1
; GENERIC-NEXT:   %6 = and i32 %5, -2139062144
; GENERIC-NEXT:   %7 = lshr i32 %6, 7
; GENERIC-NEXT:   %r = mul i32 %7, 255
; GENERIC-NEXT:   ret i32 %r
; SM80-90-LABEL: @vcmpeq4(
; SM80-90-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x69;", "=r,r,r,r"(i32 %a, i32 %b, i32 2139062143)
; SM80-90-NEXT:   %2 = call i32 asm "vabsdiff4.u32.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %1, i32 0, i32 0)
; SM80-90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM80-90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmpeq4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 2139062143)
; SM120-NEXT:   %2 = add i32 %1, 2139062143
; SM120-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x09;", "=r,r,r,r"(i32 %2, i32 %a, i32 %b)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %3, i32 0, i32 47768)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpeq4(
; AMD-NEXT:   %1 = xor i32 %b, 202116108
; AMD-NEXT:   %2 = xor i32 %a, %1
; AMD-NEXT:   %3 = call i32 @llvm.amdgcn.perm(i32 -1, i32 -1, i32 %2)
; AMD-NEXT:   %r = xor i32 %3, -1
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpeq4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetne2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetne2(
; GENERIC-NEXT:   %1 = xor i32 %a, %b
; GENERIC-NEXT:   %2 = and i32 %1, 2147450879
; GENERIC-NEXT:   %3 = add i32 %2, 2147450879
; GENERIC-NEXT:   %4 = or i32 %3, %1
; GENERIC-NEXT:   %5 = and i32 %4, -2147450880
; GENERIC-NEXT:   %r = lshr i32 %5, 15
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetne2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 2147450879)
; SM80-NEXT:   %2 = add i32 %1, 2147450879
; SM80-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xf6;", "=r,r,r,r"(i32 %2, i32 %a, i32 %b)
; SM80-NEXT:   %4 = call i32 @llvm.nvvm.prmt(i32 %3, i32 0, i32 48025)
; SM80-NEXT:   %r = mul i32 %4, -65537
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsetne2(
; SM90-120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; SM90-120-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> splat (i16 1))
; SM90-120-NEXT:   %r = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetne2(
; AMD-NEXT:   %1 = xor i32 %a, %b
; AMD-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> splat (i16 1))
; AMD-NEXT:   %r = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetne2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetne4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetne4(
; GENERIC-NEXT:   %1 = xor i32 %a, %b
; GENERIC-NEXT:   %2 = and i32 %1, 2139062143
; GENERIC-NEXT:   %3 = add i32 %2, 2139062143
; GENERIC-NEXT:   %4 = or i32 %3, %1
; GENERIC-NEXT:   %5 = and i32 %4, -2139062144
; GENERIC-NEXT:   %r = lshr i32 %5, 7
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vsetne4(
; NVPTX-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 2139062143)
; NVPTX-NEXT:   %2 = add i32 %1, 2139062143
; NVPTX-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xf6;", "=r,r,r,r"(i32 %2, i32 %a, i32 %b)
; NVPTX-NEXT:   %4 = call i32 @llvm.nvvm.prmt(i32 %3, i32 0, i32 47768)
; NVPTX-NEXT:   %r = mul i32 %4, -16843009
; NVPTX-NEXT:   ret i32 %r
; AMD-LABEL: @vsetne4(
; AMD-NEXT:   %1 = xor i32 %b, 202116108
; AMD-NEXT:   %2 = xor i32 %a, %1
; AMD-NEXT:   %3 = call i32 @llvm.amdgcn.perm(i32 -1, i32 -1, i32 %2)
; AMD-NEXT:   %r = and i32 %3, 16843009
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetne4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpne2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpne2(
; GENERIC-NEXT:   %1 = xor i32 %a, %b
; GENERIC-NEXT:   %2 = and i32 %1, 2147450879
; GENERIC-NEXT:   %3 = add i32 %2, 2147450879
; GENERIC-NEXT:   %4 = or i32 %3, %1
; GENERIC-NEXT:   %5 = and i32 %4, -2147450880
; GENERIC-NEXT:   %6 = lshr i32 %5, 15
; GENERIC-NEXT:   %r = mul i32 %6, 65535
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpne2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 2147450879)
; SM80-NEXT:   %2 = add i32 %1, 2147450879
; SM80-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xf6;", "=r,r,r,r"(i32 %2, i32 %a, i32 %b)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %3, i32 0, i32 48025)
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vcmpne2(
; SM90-120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; SM90-120-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> splat (i16 1))
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %r = mul i32 %4, 65535
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpne2(
; AMD-NEXT:   %1 = xor i32 %a, %b
; AMD-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> splat (i16 1))
; AMD-NEXT:   %4 = sub <2 x i16> zeroinitializer, %3
; AMD-NEXT:   %r = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpne2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpne4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpne4(
; GENERIC-NEXT:   %1 = xor i32 %a, %b
; GENERIC-NEXT:   %2 = and i32 %1, 2139062143
; GENERIC-NEXT:   %3 = add i32 %2, 2139062143
; GENERIC-NEXT:   %4 = or i32 %3, %1
; GENERIC-NEXT:   %5 = and i32 %4, -2139062144
; GENERIC-NEXT:   %6 = lshr i32 %5, 7
; GENERIC-NEXT:   %r = mul i32 %6, 255
; GENERIC-NEXT:   ret i32 %r
; NVPTX-LABEL: @vcmpne4(
; NVPTX-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x28;", "=r,r,r,r"(i32 %a, i32 %b, i32 2139062143)
; NVPTX-NEXT:   %2 = add i32 %1, 2139062143
; NVPTX-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xf6;", "=r,r,r,r"(i32 %2, i32 %a, i32 %b)
; NVPTX-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %3, i32 0, i32 47768)
; NVPTX-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpne4(
; AMD-NEXT:   %1 = xor i32 %b, 202116108
; AMD-NEXT:   %2 = xor i32 %a, %1
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 -1, i32 -1, i32 %2)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpne4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetges2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetges2(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %1, %a
; GENERIC-NEXT:   %3 = or i32 %1, %a
; GENERIC-NEXT:   %4 = and i32 %b, 2147450879
; GENERIC-NEXT:   %5 = xor i32 %a, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2147450879
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = xor i32 %9, -1
; GENERIC-NEXT:   %11 = and i32 %10, -2147450880
; GENERIC-NEXT:   %r = lshr i32 %11, 15
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetges2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2147450879, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   %r = mul i32 %5, -65537
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsetges2(
; SM90-120-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %a)
; SM90-120-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-120-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-120-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-120-NEXT:   %r = sub i32 65537, %8
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetges2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   %5 = xor i32 %4, -1
; AMD-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; AMD-NEXT:   %7 = lshr <2 x i16> %6, splat (i16 15)
; AMD-NEXT:   %r = bitcast <2 x i16> %7 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetges2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetges4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetges4(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %1, %a
; GENERIC-NEXT:   %3 = or i32 %1, %a
; GENERIC-NEXT:   %4 = and i32 %b, 2139062143
; GENERIC-NEXT:   %5 = xor i32 %a, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2139062143
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = xor i32 %9, -1
; GENERIC-NEXT:   %11 = and i32 %10, -2139062144
; GENERIC-NEXT:   %r = lshr i32 %11, 7
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetges4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   %r = mul i32 %5, -16843009
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vsetges4(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %b, i32 %a, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %r = mul i32 %8, -16843009
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vsetges4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM120-NEXT:   %2 = add i32 %b, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM120-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   %r = mul i32 %5, -16843009
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetges4(
; AMD-NEXT:   %1 = xor i32 %a, -2139062144
; AMD-NEXT:   %2 = xor i32 %b, 2139062143
; AMD-NEXT:   %3 = call i32 @llvm.amdgcn.lerp(i32 %1, i32 %2, i32 16843009)
; AMD-NEXT:   %4 = and i32 %3, -2139062144
; AMD-NEXT:   %r = lshr i32 %4, 7
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetges4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpges2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpges2(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %1, %a
; GENERIC-NEXT:   %3 = or i32 %1, %a
; GENERIC-NEXT:   %4 = and i32 %b, 2147450879
; GENERIC-NEXT:   %5 = xor i32 %a, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2147450879
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = xor i32 %9, -1
; GENERIC-NEXT:   %11 = and i32 %10, -2147450880
; GENERIC-NEXT:   %12 = lshr i32 %11, 15
; GENERIC-NEXT:   %r = mul i32 %12, 65535
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpges2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2147450879, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmpges2(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %a)
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-NEXT:   %8 = add <2 x i16> %7, splat (i16 -1)
; SM90-NEXT:   %r = bitcast <2 x i16> %8 to i32
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmpges2(
; SM120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 48025)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpges2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   %5 = xor i32 %4, -1
; AMD-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; AMD-NEXT:   %7 = ashr <2 x i16> %6, splat (i16 15)
; AMD-NEXT:   %r = bitcast <2 x i16> %7 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpges2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpges4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpges4(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %1, %a
; GENERIC-NEXT:   %3 = or i32 %1, %a
; GENERIC-NEXT:   %4 = and i32 %b, 2139062143
; GENERIC-NEXT:   %5 = xor i32 %a, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2139062143
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = xor i32 %9, -1
; GENERIC-NEXT:   %11 = and i32 %10, -2139062144
; GENERIC-NEXT:   %12 = lshr i32 %11, 7
; GENERIC-NEXT:   %r = mul i32 %12, 255
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpges4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmpges4(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %b, i32 %a, i32 %6)
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmpges4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM120-NEXT:   %2 = add i32 %b, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpges4(
; AMD-NEXT:   %1 = xor i32 %a, -2139062144
; AMD-NEXT:   %2 = xor i32 %b, 2139062143
; AMD-NEXT:   %3 = call i32 @llvm.amdgcn.lerp(i32 %1, i32 %2, i32 16843009)
; AMD-NEXT:   %4 = and i32 %3, -2139062144
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %4)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpges4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetgeu2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetgeu2(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %b, %1
; GENERIC-NEXT:   %3 = or i32 %b, %1
; GENERIC-NEXT:   %4 = and i32 %b, 2147450879
; GENERIC-NEXT:   %5 = and i32 %1, 2147450879
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = xor i32 %8, -1
; GENERIC-NEXT:   %10 = and i32 %9, -2147450880
; GENERIC-NEXT:   %r = lshr i32 %10, 15
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetgeu2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2147450879, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   %r = mul i32 %5, -65537
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsetgeu2(
; SM90-120-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %a)
; SM90-120-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-120-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-120-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-120-NEXT:   %r = sub i32 65537, %8
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetgeu2(
; AMD-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> splat (i16 1), <2 x i16> %3)
; AMD-NEXT:   %r = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetgeu2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetgeu4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetgeu4(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %b, %1
; GENERIC-NEXT:   %3 = or i32 %b, %1
; GENERIC-NEXT:   %4 = and i32 %b, 2139062143
; GENERIC-NEXT:   %5 = and i32 %1, 2139062143
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = xor i32 %8, -1
; GENERIC-NEXT:   %10 = and i32 %9, -2139062144
; GENERIC-NEXT:   %r = lshr i32 %10, 7
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetgeu4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   %r = mul i32 %5, -16843009
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vsetgeu4(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %b, i32 %a, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %r = mul i32 %8, -16843009
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vsetgeu4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM120-NEXT:   %2 = add i32 %b, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM120-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   %r = mul i32 %5, -16843009
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetgeu4(
; AMD-NEXT:   %1 = xor i32 %b, -1
; AMD-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 16843009)
; AMD-NEXT:   %3 = and i32 %2, -2139062144
; AMD-NEXT:   %r = lshr i32 %3, 7
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetgeu4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpgeu2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpgeu2(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %b, %1
; GENERIC-NEXT:   %3 = or i32 %b, %1
; GENERIC-NEXT:   %4 = and i32 %b, 2147450879
; GENERIC-NEXT:   %5 = and i32 %1, 2147450879
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = xor i32 %8, -1
; GENERIC-NEXT:   %10 = and i32 %9, -2147450880
; GENERIC-NEXT:   %11 = lshr i32 %10, 15
; GENERIC-NEXT:   %r = mul i32 %11, 65535
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpgeu2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2147450879, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmpgeu2(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %a)
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-NEXT:   %8 = add <2 x i16> %7, splat (i16 -1)
; SM90-NEXT:   %r = bitcast <2 x i16> %8 to i32
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmpgeu2(
; SM120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 48025)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpgeu2(
; AMD-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> splat (i16 1), <2 x i16> %3)
; AMD-NEXT:   %5 = sub <2 x i16> zeroinitializer, %4
; AMD-NEXT:   %r = bitcast <2 x i16> %5 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpgeu2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpgeu4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpgeu4(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %b, %1
; GENERIC-NEXT:   %3 = or i32 %b, %1
; GENERIC-NEXT:   %4 = and i32 %b, 2139062143
; GENERIC-NEXT:   %5 = and i32 %1, 2139062143
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = xor i32 %8, -1
; GENERIC-NEXT:   %10 = and i32 %9, -2139062144
; GENERIC-NEXT:   %11 = lshr i32 %10, 7
; GENERIC-NEXT:   %r = mul i32 %11, 255
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpgeu4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmpgeu4(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %b, i32 %a, i32 %6)
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmpgeu4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM120-NEXT:   %2 = add i32 %b, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpgeu4(
; AMD-NEXT:   %1 = xor i32 %b, -1
; AMD-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 16843009)
; AMD-NEXT:   %3 = and i32 %2, -2139062144
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %3)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpgeu4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetgts2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetgts2(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %1, %b
; GENERIC-NEXT:   %3 = or i32 %1, %b
; GENERIC-NEXT:   %4 = and i32 %a, 2147450879
; GENERIC-NEXT:   %5 = xor i32 %b, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2147450879
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = and i32 %9, -2147450880
; GENERIC-NEXT:   %r = lshr i32 %10, 15
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetgts2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2147450879, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   %r = mul i32 %5, -65537
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsetgts2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %b)
; SM90-120-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-120-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-120-NEXT:   %r = bitcast <2 x i16> %7 to i32
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetgts2(
; AMD-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = lshr <2 x i16> %3, splat (i16 15)
; AMD-NEXT:   %r = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetgts2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetgts4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetgts4(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %1, %b
; GENERIC-NEXT:   %3 = or i32 %1, %b
; GENERIC-NEXT:   %4 = and i32 %a, 2139062143
; GENERIC-NEXT:   %5 = xor i32 %b, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2139062143
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = and i32 %9, -2139062144
; GENERIC-NEXT:   %r = lshr i32 %10, 7
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetgts4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   %r = mul i32 %5, -16843009
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vsetgts4(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %r = mul i32 %8, -16843009
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vsetgts4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM120-NEXT:   %2 = add i32 %a, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM120-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   %r = mul i32 %5, -16843009
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetgts4(
; AMD-NEXT:   %1 = xor i32 %a, -2139062144
; AMD-NEXT:   %2 = xor i32 %b, 2139062143
; AMD-NEXT:   %3 = call i32 @llvm.amdgcn.lerp(i32 %1, i32 %2, i32 0)
; AMD-NEXT:   %4 = and i32 %3, -2139062144
; AMD-NEXT:   %r = lshr i32 %4, 7
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetgts4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpgts2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpgts2(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %1, %b
; GENERIC-NEXT:   %3 = or i32 %1, %b
; GENERIC-NEXT:   %4 = and i32 %a, 2147450879
; GENERIC-NEXT:   %5 = xor i32 %b, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2147450879
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = and i32 %9, -2147450880
; GENERIC-NEXT:   %11 = lshr i32 %10, 15
; GENERIC-NEXT:   %r = mul i32 %11, 65535
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpgts2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2147450879, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmpgts2(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %b)
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-NEXT:   %r = mul i32 %8, 65535
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmpgts2(
; SM120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %b, i32 %a)
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %b, i32 %a, i32 %1)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 48025)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpgts2(
; AMD-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = ashr <2 x i16> %3, splat (i16 15)
; AMD-NEXT:   %r = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpgts2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpgts4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpgts4(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %1, %b
; GENERIC-NEXT:   %3 = or i32 %1, %b
; GENERIC-NEXT:   %4 = and i32 %a, 2139062143
; GENERIC-NEXT:   %5 = xor i32 %b, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2139062143
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = and i32 %9, -2139062144
; GENERIC-NEXT:   %11 = lshr i32 %10, 7
; GENERIC-NEXT:   %r = mul i32 %11, 255
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpgts4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmpgts4(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmpgts4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM120-NEXT:   %2 = add i32 %a, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpgts4(
; AMD-NEXT:   %1 = xor i32 %a, -2139062144
; AMD-NEXT:   %2 = xor i32 %b, 2139062143
; AMD-NEXT:   %3 = call i32 @llvm.amdgcn.lerp(i32 %1, i32 %2, i32 0)
; AMD-NEXT:   %4 = and i32 %3, -2139062144
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %4)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpgts4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetgtu2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetgtu2(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = and i32 %a, 2147450879
; GENERIC-NEXT:   %5 = and i32 %1, 2147450879
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = and i32 %8, -2147450880
; GENERIC-NEXT:   %r = lshr i32 %9, 15
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetgtu2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2147450879, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   %r = mul i32 %5, -65537
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsetgtu2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %b)
; SM90-120-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-120-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-120-NEXT:   %r = bitcast <2 x i16> %7 to i32
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetgtu2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %3, <2 x i16> splat (i16 1))
; AMD-NEXT:   %r = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetgtu2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetgtu4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetgtu4(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = and i32 %a, 2139062143
; GENERIC-NEXT:   %5 = and i32 %1, 2139062143
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = and i32 %8, -2139062144
; GENERIC-NEXT:   %r = lshr i32 %9, 7
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetgtu4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   %r = mul i32 %5, -16843009
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vsetgtu4(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %r = mul i32 %8, -16843009
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vsetgtu4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM120-NEXT:   %2 = add i32 %a, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM120-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   %r = mul i32 %5, -16843009
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetgtu4(
; AMD-NEXT:   %1 = xor i32 %b, -1
; AMD-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 0)
; AMD-NEXT:   %3 = and i32 %2, -2139062144
; AMD-NEXT:   %r = lshr i32 %3, 7
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetgtu4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpgtu2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpgtu2(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = and i32 %a, 2147450879
; GENERIC-NEXT:   %5 = and i32 %1, 2147450879
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = and i32 %8, -2147450880
; GENERIC-NEXT:   %10 = lshr i32 %9, 15
; GENERIC-NEXT:   %r = mul i32 %10, 65535
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpgtu2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2147450879, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmpgtu2(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %b)
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-NEXT:   %r = mul i32 %8, 65535
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmpgtu2(
; SM120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %b, i32 %a)
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %b, i32 %a, i32 %1)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 48025)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpgtu2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %3, <2 x i16> splat (i16 1))
; AMD-NEXT:   %5 = sub <2 x i16> zeroinitializer, %4
; AMD-NEXT:   %r = bitcast <2 x i16> %5 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpgtu2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpgtu4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpgtu4(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = and i32 %a, 2139062143
; GENERIC-NEXT:   %5 = and i32 %1, 2139062143
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = and i32 %8, -2139062144
; GENERIC-NEXT:   %10 = lshr i32 %9, 7
; GENERIC-NEXT:   %r = mul i32 %10, 255
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpgtu4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmpgtu4(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmpgtu4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM120-NEXT:   %2 = add i32 %a, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpgtu4(
; AMD-NEXT:   %1 = xor i32 %b, -1
; AMD-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %a, i32 %1, i32 0)
; AMD-NEXT:   %3 = and i32 %2, -2139062144
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %3)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpgtu4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetles2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetles2(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %1, %b
; GENERIC-NEXT:   %3 = or i32 %1, %b
; GENERIC-NEXT:   %4 = and i32 %a, 2147450879
; GENERIC-NEXT:   %5 = xor i32 %b, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2147450879
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = xor i32 %9, -1
; GENERIC-NEXT:   %11 = and i32 %10, -2147450880
; GENERIC-NEXT:   %r = lshr i32 %11, 15
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetles2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2147450879, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   %r = mul i32 %5, -65537
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsetles2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %b)
; SM90-120-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-120-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-120-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-120-NEXT:   %r = sub i32 65537, %8
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetles2(
; AMD-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   %5 = xor i32 %4, -1
; AMD-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; AMD-NEXT:   %7 = lshr <2 x i16> %6, splat (i16 15)
; AMD-NEXT:   %r = bitcast <2 x i16> %7 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetles2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetles4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetles4(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %1, %b
; GENERIC-NEXT:   %3 = or i32 %1, %b
; GENERIC-NEXT:   %4 = and i32 %a, 2139062143
; GENERIC-NEXT:   %5 = xor i32 %b, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2139062143
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = xor i32 %9, -1
; GENERIC-NEXT:   %11 = and i32 %10, -2139062144
; GENERIC-NEXT:   %r = lshr i32 %11, 7
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetles4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   %r = mul i32 %5, -16843009
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vsetles4(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %r = mul i32 %8, -16843009
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vsetles4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM120-NEXT:   %2 = add i32 %a, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM120-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   %r = mul i32 %5, -16843009
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetles4(
; AMD-NEXT:   %1 = xor i32 %b, -2139062144
; AMD-NEXT:   %2 = xor i32 %a, 2139062143
; AMD-NEXT:   %3 = call i32 @llvm.amdgcn.lerp(i32 %1, i32 %2, i32 16843009)
; AMD-NEXT:   %4 = and i32 %3, -2139062144
; AMD-NEXT:   %r = lshr i32 %4, 7
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetles4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmples2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmples2(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %1, %b
; GENERIC-NEXT:   %3 = or i32 %1, %b
; GENERIC-NEXT:   %4 = and i32 %a, 2147450879
; GENERIC-NEXT:   %5 = xor i32 %b, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2147450879
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = xor i32 %9, -1
; GENERIC-NEXT:   %11 = and i32 %10, -2147450880
; GENERIC-NEXT:   %12 = lshr i32 %11, 15
; GENERIC-NEXT:   %r = mul i32 %12, 65535
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmples2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2147450879, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmples2(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %b)
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-NEXT:   %8 = add <2 x i16> %7, splat (i16 -1)
; SM90-NEXT:   %r = bitcast <2 x i16> %8 to i32
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmples2(
; SM120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %b, i32 %a)
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %b, i32 %a, i32 %1)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 48025)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmples2(
; AMD-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; AMD-NEXT:   %5 = xor i32 %4, -1
; AMD-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; AMD-NEXT:   %7 = ashr <2 x i16> %6, splat (i16 15)
; AMD-NEXT:   %r = bitcast <2 x i16> %7 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmples2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmples4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmples4(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %1, %b
; GENERIC-NEXT:   %3 = or i32 %1, %b
; GENERIC-NEXT:   %4 = and i32 %a, 2139062143
; GENERIC-NEXT:   %5 = xor i32 %b, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2139062143
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = xor i32 %9, -1
; GENERIC-NEXT:   %11 = and i32 %10, -2139062144
; GENERIC-NEXT:   %12 = lshr i32 %11, 7
; GENERIC-NEXT:   %r = mul i32 %12, 255
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmples4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmples4(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmples4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM120-NEXT:   %2 = add i32 %a, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmples4(
; AMD-NEXT:   %1 = xor i32 %b, -2139062144
; AMD-NEXT:   %2 = xor i32 %a, 2139062143
; AMD-NEXT:   %3 = call i32 @llvm.amdgcn.lerp(i32 %1, i32 %2, i32 16843009)
; AMD-NEXT:   %4 = and i32 %3, -2139062144
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %4)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmples4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetleu2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetleu2(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = and i32 %a, 2147450879
; GENERIC-NEXT:   %5 = and i32 %1, 2147450879
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = xor i32 %8, -1
; GENERIC-NEXT:   %10 = and i32 %9, -2147450880
; GENERIC-NEXT:   %r = lshr i32 %10, 15
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetleu2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2147450879, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   %r = mul i32 %5, -65537
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsetleu2(
; SM90-120-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %b)
; SM90-120-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-120-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-120-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-120-NEXT:   %r = sub i32 65537, %8
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetleu2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> splat (i16 1), <2 x i16> %3)
; AMD-NEXT:   %r = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetleu2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetleu4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetleu4(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = and i32 %a, 2139062143
; GENERIC-NEXT:   %5 = and i32 %1, 2139062143
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = xor i32 %8, -1
; GENERIC-NEXT:   %10 = and i32 %9, -2139062144
; GENERIC-NEXT:   %r = lshr i32 %10, 7
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetleu4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   %r = mul i32 %5, -16843009
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vsetleu4(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %r = mul i32 %8, -16843009
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vsetleu4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM120-NEXT:   %2 = add i32 %a, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM120-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   %r = mul i32 %5, -16843009
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetleu4(
; AMD-NEXT:   %1 = xor i32 %a, -1
; AMD-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %b, i32 %1, i32 16843009)
; AMD-NEXT:   %3 = and i32 %2, -2139062144
; AMD-NEXT:   %r = lshr i32 %3, 7
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetleu4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpleu2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpleu2(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = and i32 %a, 2147450879
; GENERIC-NEXT:   %5 = and i32 %1, 2147450879
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = xor i32 %8, -1
; GENERIC-NEXT:   %10 = and i32 %9, -2147450880
; GENERIC-NEXT:   %11 = lshr i32 %10, 15
; GENERIC-NEXT:   %r = mul i32 %11, 65535
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpleu2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2147450879, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmpleu2(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %b)
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-NEXT:   %8 = add <2 x i16> %7, splat (i16 -1)
; SM90-NEXT:   %r = bitcast <2 x i16> %8 to i32
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmpleu2(
; SM120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %b, i32 %a)
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x71;", "=r,r,r,r"(i32 %b, i32 %a, i32 %1)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 48025)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpleu2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> splat (i16 1), <2 x i16> %3)
; AMD-NEXT:   %5 = sub <2 x i16> zeroinitializer, %4
; AMD-NEXT:   %r = bitcast <2 x i16> %5 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpleu2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpleu4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpleu4(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %a, %1
; GENERIC-NEXT:   %3 = or i32 %a, %1
; GENERIC-NEXT:   %4 = and i32 %a, 2139062143
; GENERIC-NEXT:   %5 = and i32 %1, 2139062143
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = xor i32 %8, -1
; GENERIC-NEXT:   %10 = and i32 %9, -2139062144
; GENERIC-NEXT:   %11 = lshr i32 %10, 7
; GENERIC-NEXT:   %r = mul i32 %11, 255
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpleu4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM80-NEXT:   %2 = add i32 %a, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmpleu4(
; SM90-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %a, i32 %b, i32 %6)
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmpleu4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %a, i32 2139062143, i32 %b)
; SM120-NEXT:   %2 = add i32 %a, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x4d;", "=r,r,r,r"(i32 %a, i32 %b, i32 %3)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpleu4(
; AMD-NEXT:   %1 = xor i32 %a, -1
; AMD-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %b, i32 %1, i32 16843009)
; AMD-NEXT:   %3 = and i32 %2, -2139062144
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %3)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpleu4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetlts2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetlts2(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %1, %a
; GENERIC-NEXT:   %3 = or i32 %1, %a
; GENERIC-NEXT:   %4 = and i32 %b, 2147450879
; GENERIC-NEXT:   %5 = xor i32 %a, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2147450879
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = and i32 %9, -2147450880
; GENERIC-NEXT:   %r = lshr i32 %10, 15
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetlts2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2147450879, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   %r = mul i32 %5, -65537
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsetlts2(
; SM90-120-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %a)
; SM90-120-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-120-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-120-NEXT:   %r = bitcast <2 x i16> %7 to i32
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetlts2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = lshr <2 x i16> %3, splat (i16 15)
; AMD-NEXT:   %r = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetlts2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetlts4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetlts4(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %1, %a
; GENERIC-NEXT:   %3 = or i32 %1, %a
; GENERIC-NEXT:   %4 = and i32 %b, 2139062143
; GENERIC-NEXT:   %5 = xor i32 %a, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2139062143
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = and i32 %9, -2139062144
; GENERIC-NEXT:   %r = lshr i32 %10, 7
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetlts4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   %r = mul i32 %5, -16843009
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vsetlts4(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %b, i32 %a, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %r = mul i32 %8, -16843009
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vsetlts4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM120-NEXT:   %2 = add i32 %b, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM120-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   %r = mul i32 %5, -16843009
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetlts4(
; AMD-NEXT:   %1 = xor i32 %b, -2139062144
; AMD-NEXT:   %2 = xor i32 %a, 2139062143
; AMD-NEXT:   %3 = call i32 @llvm.amdgcn.lerp(i32 %1, i32 %2, i32 0)
; AMD-NEXT:   %4 = and i32 %3, -2139062144
; AMD-NEXT:   %r = lshr i32 %4, 7
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetlts4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmplts2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmplts2(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %1, %a
; GENERIC-NEXT:   %3 = or i32 %1, %a
; GENERIC-NEXT:   %4 = and i32 %b, 2147450879
; GENERIC-NEXT:   %5 = xor i32 %a, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2147450879
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = and i32 %9, -2147450880
; GENERIC-NEXT:   %11 = lshr i32 %10, 15
; GENERIC-NEXT:   %r = mul i32 %11, 65535
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmplts2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2147450879, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmplts2(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %a)
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-NEXT:   %r = mul i32 %8, 65535
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmplts2(
; SM120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 48025)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmplts2(
; AMD-NEXT:   %1 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = ashr <2 x i16> %3, splat (i16 15)
; AMD-NEXT:   %r = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmplts2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmplts4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmplts4(
; GENERIC-NEXT:   %1 = xor i32 %b, -1
; GENERIC-NEXT:   %2 = and i32 %1, %a
; GENERIC-NEXT:   %3 = or i32 %1, %a
; GENERIC-NEXT:   %4 = and i32 %b, 2139062143
; GENERIC-NEXT:   %5 = xor i32 %a, -1
; GENERIC-NEXT:   %6 = and i32 %5, 2139062143
; GENERIC-NEXT:   %7 = add i32 %4, %6
; GENERIC-NEXT:   %8 = and i32 %3, %7
; GENERIC-NEXT:   %9 = or i32 %2, %8
; GENERIC-NEXT:   %10 = and i32 %9, -2139062144
; GENERIC-NEXT:   %11 = lshr i32 %10, 7
; GENERIC-NEXT:   %r = mul i32 %11, 255
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmplts4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmplts4(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %b, i32 %a, i32 %6)
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmplts4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM120-NEXT:   %2 = add i32 %b, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmplts4(
; AMD-NEXT:   %1 = xor i32 %b, -2139062144
; AMD-NEXT:   %2 = xor i32 %a, 2139062143
; AMD-NEXT:   %3 = call i32 @llvm.amdgcn.lerp(i32 %1, i32 %2, i32 0)
; AMD-NEXT:   %4 = and i32 %3, -2139062144
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %4)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmplts4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetltu2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetltu2(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %b, %1
; GENERIC-NEXT:   %3 = or i32 %b, %1
; GENERIC-NEXT:   %4 = and i32 %b, 2147450879
; GENERIC-NEXT:   %5 = and i32 %1, 2147450879
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = and i32 %8, -2147450880
; GENERIC-NEXT:   %r = lshr i32 %9, 15
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetltu2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2147450879, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   %r = mul i32 %5, -65537
; SM80-NEXT:   ret i32 %r
; SM90-120-LABEL: @vsetltu2(
; SM90-120-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-120-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; SM90-120-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-120-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-120-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %a)
; SM90-120-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-120-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-120-NEXT:   %r = bitcast <2 x i16> %7 to i32
; SM90-120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetltu2(
; AMD-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %3, <2 x i16> splat (i16 1))
; AMD-NEXT:   %r = bitcast <2 x i16> %4 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetltu2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vsetltu4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vsetltu4(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %b, %1
; GENERIC-NEXT:   %3 = or i32 %b, %1
; GENERIC-NEXT:   %4 = and i32 %b, 2139062143
; GENERIC-NEXT:   %5 = and i32 %1, 2139062143
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = and i32 %8, -2139062144
; GENERIC-NEXT:   %r = lshr i32 %9, 7
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vsetltu4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   %r = mul i32 %5, -16843009
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vsetltu4(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %b, i32 %a, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %r = mul i32 %8, -16843009
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vsetltu4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM120-NEXT:   %2 = add i32 %b, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM120-NEXT:   %5 = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   %r = mul i32 %5, -16843009
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vsetltu4(
; AMD-NEXT:   %1 = xor i32 %a, -1
; AMD-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %b, i32 %1, i32 0)
; AMD-NEXT:   %3 = and i32 %2, -2139062144
; AMD-NEXT:   %r = lshr i32 %3, 7
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vsetltu4(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpltu2(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpltu2(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %b, %1
; GENERIC-NEXT:   %3 = or i32 %b, %1
; GENERIC-NEXT:   %4 = and i32 %b, 2147450879
; GENERIC-NEXT:   %5 = and i32 %1, 2147450879
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = and i32 %8, -2147450880
; GENERIC-NEXT:   %10 = lshr i32 %9, 15
; GENERIC-NEXT:   %r = mul i32 %10, 65535
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpltu2(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2147450879, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2147450880
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 48025)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmpltu2(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %a)
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-NEXT:   %r = mul i32 %8, 65535
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmpltu2(
; SM120-NEXT:   %1 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %a, i32 %b)
; SM120-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8e;", "=r,r,r,r"(i32 %a, i32 %b, i32 %1)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 48025)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpltu2(
; AMD-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; AMD-NEXT:   %2 = bitcast i32 %a to <2 x i16>
; AMD-NEXT:   %3 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; AMD-NEXT:   %4 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %3, <2 x i16> splat (i16 1))
; AMD-NEXT:   %5 = sub <2 x i16> zeroinitializer, %4
; AMD-NEXT:   %r = bitcast <2 x i16> %5 to i32
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpltu2(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @vcmpltu4(i32 %a, i32 %b) {
; GENERIC-LABEL: @vcmpltu4(
; GENERIC-NEXT:   %1 = xor i32 %a, -1
; GENERIC-NEXT:   %2 = and i32 %b, %1
; GENERIC-NEXT:   %3 = or i32 %b, %1
; GENERIC-NEXT:   %4 = and i32 %b, 2139062143
; GENERIC-NEXT:   %5 = and i32 %1, 2139062143
; GENERIC-NEXT:   %6 = add i32 %4, %5
; GENERIC-NEXT:   %7 = and i32 %3, %6
; GENERIC-NEXT:   %8 = or i32 %2, %7
; GENERIC-NEXT:   %9 = and i32 %8, -2139062144
; GENERIC-NEXT:   %10 = lshr i32 %9, 7
; GENERIC-NEXT:   %r = mul i32 %10, 255
; GENERIC-NEXT:   ret i32 %r
; SM80-LABEL: @vcmpltu4(
; SM80-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM80-NEXT:   %2 = add i32 %b, %1
; SM80-NEXT:   %3 = sub i32 %2, -2139062144
; SM80-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM80-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM80-NEXT:   ret i32 %r
; SM90-LABEL: @vcmpltu4(
; SM90-NEXT:   %1 = bitcast i32 %b to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %b, i32 %a, i32 %6)
; SM90-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   ret i32 %r
; SM120-LABEL: @vcmpltu4(
; SM120-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %b, i32 2139062143, i32 %a)
; SM120-NEXT:   %2 = add i32 %b, %1
; SM120-NEXT:   %3 = sub i32 %2, -2139062144
; SM120-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %b, i32 %a, i32 %3)
; SM120-NEXT:   %r = call i32 @llvm.nvvm.prmt(i32 %4, i32 0, i32 47768)
; SM120-NEXT:   ret i32 %r
; AMD-LABEL: @vcmpltu4(
; AMD-NEXT:   %1 = xor i32 %a, -1
; AMD-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %b, i32 %1, i32 0)
; AMD-NEXT:   %3 = and i32 %2, -2139062144
; AMD-NEXT:   %r = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %3)
; AMD-NEXT:   ret i32 %r
  %r = call i32 @carrylane.vcmpltu4(i32 %a, i32 %b)
  ret i32 %r
}

declare i32 @carrylane.vabs2(i32)
declare i32 @carrylane.vabs4(i32)
declare i32 @carrylane.vabsss2(i32)
declare i32 @carrylane.vabsss4(i32)
declare i32 @carrylane.vneg2(i32)
declare i32 @carrylane.vneg4(i32)
declare i32 @carrylane.vnegss2(i32)
declare i32 @carrylane.vnegss4(i32)
declare i32 @carrylane.vabsdiffs2(i32, i32)
declare i32 @carrylane.vabsdiffs4(i32, i32)
declare i32 @carrylane.vabsdiffu2(i32, i32)
declare i32 @carrylane.vabsdiffu4(i32, i32)
declare i32 @carrylane.vadd2(i32, i32)
declare i32 @carrylane.vadd4(i32, i32)
declare i32 @carrylane.vaddss2(i32, i32)
declare i32 @carrylane.vaddss4(i32, i32)
declare i32 @carrylane.vaddus2(i32, i32)
declare i32 @carrylane.vaddus4(i32, i32)
declare i32 @carrylane.vsub2(i32, i32)
declare i32 @carrylane.vsub4(i32, i32)
declare i32 @carrylane.vsubss2(i32, i32)
declare i32 @carrylane.vsubss4(i32, i32)
declare i32 @carrylane.vsubus2(i32, i32)
declare i32 @carrylane.vsubus4(i32, i32)
declare i32 @carrylane.vavgs2(i32, i32)
declare i32 @carrylane.vavgs4(i32, i32)
declare i32 @carrylane.vavgu2(i32, i32)
declare i32 @carrylane.vavgu4(i32, i32)
declare i32 @carrylane.vhaddu2(i32, i32)
declare i32 @carrylane.vhaddu4(i32, i32)
declare i32 @carrylane.vmaxs2(i32, i32)
declare i32 @carrylane.vmaxs4(i32, i32)
declare i32 @carrylane.vmaxu2(i32, i32)
declare i32 @carrylane.vmaxu4(i32, i32)
declare i32 @carrylane.vmins2(i32, i32)
declare i32 @carrylane.vmins4(i32, i32)
declare i32 @carrylane.vminu2(i32, i32)
declare i32 @carrylane.vminu4(i32, i32)
declare i32 @carrylane.vsads2(i32, i32, i32)
declare i32 @carrylane.vsads4(i32, i32, i32)
declare i32 @carrylane.vsadu2(i32, i32, i32)
declare i32 @carrylane.vsadu4(i32, i32, i32)
declare i32 @carrylane.vdots2(i32, i32, i32)
declare i32 @carrylane.vdots4(i32, i32, i32)
declare i32 @carrylane.vdotu2(i32, i32, i32)
declare i32 @carrylane.vdotu4(i32, i32, i32)
declare i32 @carrylane.vseteq2(i32, i32)
declare i32 @carrylane.vseteq4(i32, i32)
declare i32 @carrylane.vcmpeq2(i32, i32)
declare i32 @carrylane.vcmpeq4(i32, i32)
declare i32 @carrylane.vsetne2(i32, i32)
declare i32 @carrylane.vsetne4(i32, i32)
declare i32 @carrylane.vcmpne2(i32, i32)
declare i32 @carrylane.vcmpne4(i32, i32)
declare i32 @carrylane.vsetges2(i32, i32)
declare i32 @carrylane.vsetges4(i32, i32)
declare i32 @carrylane.vcmpges2(i32, i32)
declare i32 @carrylane.vcmpges4(i32, i32)
declare i32 @carrylane.vsetgeu2(i32, i32)
declare i32 @carrylane.vsetgeu4(i32, i32)
declare i32 @carrylane.vcmpgeu2(i32, i32)
declare i32 @carrylane.vcmpgeu4(i32, i32)
declare i32 @carrylane.vsetgts2(i32, i32)
declare i32 @carrylane.vsetgts4(i32, i32)
declare i32 @carrylane.vcmpgts2(i32, i32)
declare i32 @carrylane.vcmpgts4(i32, i32)
declare i32 @carrylane.vsetgtu2(i32, i32)
declare i32 @carrylane.vsetgtu4(i32, i32)
declare i32 @carrylane.vcmpgtu2(i32, i32)
declare i32 @carrylane.vcmpgtu4(i32, i32)
declare i32 @carrylane.vsetles2(i32, i32)
declare i32 @carrylane.vsetles4(i32, i32)
declare i32 @carrylane.vcmples2(i32, i32)
declare i32 @carrylane.vcmples4(i32, i32)
declare i32 @carrylane.vsetleu2(i32, i32)
declare i32 @carrylane.vsetleu4(i32, i32)
declare i32 @carrylane.vcmpleu2(i32, i32)
declare i32 @carrylane.vcmpleu4(i32, i32)
declare i32 @carrylane.vsetlts2(i32, i32)
declare i32 @carrylane.vsetlts4(i32, i32)
declare i32 @carrylane.vcmplts2(i32, i32)
declare i32 @carrylane.vcmplts4(i32, i32)
declare i32 @carrylane.vsetltu2(i32, i32)
declare i32 @carrylane.vsetltu4(i32, i32)
declare i32 @carrylane.vcmpltu2(i32, i32)
declare i32 @carrylane.vcmpltu4(i32, i32)
