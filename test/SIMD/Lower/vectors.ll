; RUN: %opt -passes=carrylane %sm_90 -S %s | FileCheck %s --check-prefixes=CHECK,SM90
; RUN: %opt -passes=carrylane %gfx942 -S %s | FileCheck %s --check-prefixes=CHECK,GFX942
; RUN: %opt -passes=carrylane %sm_80 %s | carrylane-prove %s
; RUN: %opt -passes=carrylane %sm_90 %s | carrylane-prove %s
; RUN: %opt -passes=carrylane %gfx942 %s | carrylane-prove %s

; Other back ends have vector instructions of their own.
; RUN: opt -mtriple=x86_64 -S %s -o %t.ll
; RUN: %opt -passes=carrylane -mtriple=x86_64 -S %s | diff %t.ll -

define i32 @add(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @add(
; SM90-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; SM90-NEXT:   %2 = and i32 %y, -16711936
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = bitcast <2 x i16> %4 to i32
; SM90-NEXT:   %6 = bitcast i32 %y to <2 x i16>
; SM90-NEXT:   %7 = add <2 x i16> %1, %6
; SM90-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-NEXT:   %9 = call i32 @llvm.nvvm.prmt(i32 %5, i32 %8, i32 13844)
; SM90-NEXT:   %10 = bitcast i32 %9 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %10 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @add(
; GFX942-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; GFX942-NEXT:   %2 = bitcast i32 %y to <2 x i16>
; GFX942-NEXT:   %3 = add <2 x i16> %1, %2
; GFX942-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; GFX942-NEXT:   %5 = and i32 %y, -16711936
; GFX942-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; GFX942-NEXT:   %7 = add <2 x i16> %1, %6
; GFX942-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; GFX942-NEXT:   %9 = call i32 @llvm.amdgcn.perm(i32 %4, i32 %8, i32 50725124)
; GFX942-NEXT:   %10 = bitcast i32 %9 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %10 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %r = add <4 x i8> %a, %b
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

; One instruction already.
define i32 @native_add(i32 noundef %x, i32 noundef %y) {
; CHECK-LABEL: @native_add(
; CHECK-NEXT:   %a = bitcast i32 %x to <2 x i16>
; CHECK-NEXT:   %b = bitcast i32 %y to <2 x i16>
; CHECK-NEXT:   %r = add <2 x i16> %a, %b
; CHECK-NEXT:   %word = bitcast <2 x i16> %r to i32
; CHECK-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <2 x i16>
  %b = bitcast i32 %y to <2 x i16>
  %r = add <2 x i16> %a, %b
  %word = bitcast <2 x i16> %r to i32
  ret i32 %word
}

define i32 @negate(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @negate(
; SM90-NEXT:   %b = bitcast i32 %y to <4 x i8>
; SM90-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; SM90-NEXT:   %2 = add <2 x i16> %1, splat (i16 -1)
; SM90-NEXT:   %3 = bitcast <2 x i16> %2 to i32
; SM90-NEXT:   %4 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x82;", "=r,r,r,r"(i32 %x, i32 %3, i32 16843009)
; SM90-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %x)
; SM90-NEXT:   %6 = bitcast i32 %5 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %6 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @negate(
; GFX942-NEXT:   %b = bitcast i32 %y to <4 x i8>
; GFX942-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; GFX942-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; GFX942-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> splat (i16 256))
; GFX942-NEXT:   %4 = sub <2 x i16> %3, %1
; GFX942-NEXT:   %5 = bitcast <2 x i16> %4 to i32
; GFX942-NEXT:   %6 = bitcast i32 %5 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %6 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %r = sub <4 x i8> zeroinitializer, %a
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @abs(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @abs(
; SM90-NEXT:   %b = bitcast i32 %y to <4 x i8>
; SM90-NEXT:   %1 = call i32 asm "vabsdiff4.u32.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %x, i32 0, i32 0)
; SM90-NEXT:   %2 = bitcast i32 %1 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %2 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @abs(
; GFX942-NEXT:   %b = bitcast i32 %y to <4 x i8>
; GFX942-NEXT:   %1 = and i32 %x, -2139062144
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %1)
; GFX942-NEXT:   %3 = xor i32 %x, %2
; GFX942-NEXT:   %4 = lshr i32 %1, 7
; GFX942-NEXT:   %5 = add i32 %3, %4
; GFX942-NEXT:   %6 = bitcast i32 %5 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %6 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %r = call <4 x i8> @llvm.abs.v4i8(<4 x i8> %a, i1 false)
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @smax(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @smax(
; SM90-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %y to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = shl i32 %x, 8
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = shl i32 %y, 8
; SM90-NEXT:   %8 = bitcast i32 %7 to <2 x i16>
; SM90-NEXT:   %9 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %6, <2 x i16> %8)
; SM90-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; SM90-NEXT:   %11 = call i32 @llvm.nvvm.prmt(i32 %4, i32 %10, i32 14101)
; SM90-NEXT:   %12 = bitcast i32 %11 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %12 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @smax(
; GFX942-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; GFX942-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; GFX942-NEXT:   %3 = bitcast i32 %y to <2 x i16>
; GFX942-NEXT:   %4 = shl <2 x i16> %3, splat (i16 8)
; GFX942-NEXT:   %5 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %2, <2 x i16> %4)
; GFX942-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; GFX942-NEXT:   %7 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %3)
; GFX942-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; GFX942-NEXT:   %9 = call i32 @llvm.amdgcn.perm(i32 %6, i32 %8, i32 50790661)
; GFX942-NEXT:   %10 = bitcast i32 %9 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %10 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %r = call <4 x i8> @llvm.smax.v4i8(<4 x i8> %a, <4 x i8> %b)
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @umax(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @umax(
; SM90-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %y to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = shl i32 %x, 8
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = shl i32 %y, 8
; SM90-NEXT:   %8 = bitcast i32 %7 to <2 x i16>
; SM90-NEXT:   %9 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %6, <2 x i16> %8)
; SM90-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; SM90-NEXT:   %11 = call i32 @llvm.nvvm.prmt(i32 %4, i32 %10, i32 14101)
; SM90-NEXT:   %12 = bitcast i32 %11 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %12 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @umax(
; GFX942-NEXT:   %1 = and i32 %y, -16711936
; GFX942-NEXT:   %2 = and i32 %x, 16711935
; GFX942-NEXT:   %3 = or i32 %1, %2
; GFX942-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; GFX942-NEXT:   %5 = bitcast i32 %y to <2 x i16>
; GFX942-NEXT:   %6 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %4, <2 x i16> %5)
; GFX942-NEXT:   %7 = bitcast <2 x i16> %6 to i32
; GFX942-NEXT:   %8 = bitcast i32 %x to <2 x i16>
; GFX942-NEXT:   %9 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %8, <2 x i16> %5)
; GFX942-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; GFX942-NEXT:   %11 = call i32 @llvm.amdgcn.perm(i32 %7, i32 %10, i32 50725124)
; GFX942-NEXT:   %12 = bitcast i32 %11 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %12 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %r = call <4 x i8> @llvm.umax.v4i8(<4 x i8> %a, <4 x i8> %b)
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @smin(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @smin(
; SM90-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %y to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = shl i32 %x, 8
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = shl i32 %y, 8
; SM90-NEXT:   %8 = bitcast i32 %7 to <2 x i16>
; SM90-NEXT:   %9 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %6, <2 x i16> %8)
; SM90-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; SM90-NEXT:   %11 = call i32 @llvm.nvvm.prmt(i32 %4, i32 %10, i32 14101)
; SM90-NEXT:   %12 = bitcast i32 %11 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %12 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @smin(
; GFX942-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; GFX942-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; GFX942-NEXT:   %3 = bitcast i32 %y to <2 x i16>
; GFX942-NEXT:   %4 = shl <2 x i16> %3, splat (i16 8)
; GFX942-NEXT:   %5 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %2, <2 x i16> %4)
; GFX942-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; GFX942-NEXT:   %7 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %1, <2 x i16> %3)
; GFX942-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; GFX942-NEXT:   %9 = call i32 @llvm.amdgcn.perm(i32 %6, i32 %8, i32 50790661)
; GFX942-NEXT:   %10 = bitcast i32 %9 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %10 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %r = call <4 x i8> @llvm.smin.v4i8(<4 x i8> %a, <4 x i8> %b)
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @umin(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @umin(
; SM90-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %y to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = shl i32 %x, 8
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = shl i32 %y, 8
; SM90-NEXT:   %8 = bitcast i32 %7 to <2 x i16>
; SM90-NEXT:   %9 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> %8)
; SM90-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; SM90-NEXT:   %11 = call i32 @llvm.nvvm.prmt(i32 %4, i32 %10, i32 14101)
; SM90-NEXT:   %12 = bitcast i32 %11 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %12 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @umin(
; GFX942-NEXT:   %1 = and i32 %y, -16711936
; GFX942-NEXT:   %2 = and i32 %x, 16711935
; GFX942-NEXT:   %3 = or i32 %1, %2
; GFX942-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; GFX942-NEXT:   %5 = bitcast i32 %y to <2 x i16>
; GFX942-NEXT:   %6 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %4, <2 x i16> %5)
; GFX942-NEXT:   %7 = bitcast <2 x i16> %6 to i32
; GFX942-NEXT:   %8 = bitcast i32 %x to <2 x i16>
; GFX942-NEXT:   %9 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %8, <2 x i16> %5)
; GFX942-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; GFX942-NEXT:   %11 = call i32 @llvm.amdgcn.perm(i32 %7, i32 %10, i32 50725124)
; GFX942-NEXT:   %12 = bitcast i32 %11 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %12 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %r = call <4 x i8> @llvm.umin.v4i8(<4 x i8> %a, <4 x i8> %b)
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @sadd_sat(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @sadd_sat(
; SM90-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %x, i32 0, i32 47768)
; SM90-NEXT:   %2 = bitcast i32 %x to <2 x i16>
; SM90-NEXT:   %3 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x8b;", "=r,r,r,r"(i32 %x, i32 2139062143, i32 %y)
; SM90-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; SM90-NEXT:   %5 = add <2 x i16> %2, %4
; SM90-NEXT:   %6 = add <2 x i16> %5, splat (i16 32640)
; SM90-NEXT:   %7 = bitcast <2 x i16> %6 to i32
; SM90-NEXT:   %8 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x42;", "=r,r,r,r"(i32 %x, i32 %y, i32 %7)
; SM90-NEXT:   %9 = call i32 @llvm.nvvm.prmt(i32 %8, i32 0, i32 47768)
; SM90-NEXT:   %10 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x2e;", "=r,r,r,r"(i32 %1, i32 %9, i32 %7)
; SM90-NEXT:   %11 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x7e;", "=r,r,r,r"(i32 %x, i32 %y, i32 %7)
; SM90-NEXT:   %12 = and i32 %11, -2139062144
; SM90-NEXT:   %13 = xor i32 %10, %12
; SM90-NEXT:   %14 = bitcast i32 %13 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %14 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @sadd_sat(
; GFX942-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; GFX942-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; GFX942-NEXT:   %3 = bitcast i32 %y to <2 x i16>
; GFX942-NEXT:   %4 = shl <2 x i16> %3, splat (i16 8)
; GFX942-NEXT:   %5 = call <2 x i16> @llvm.sadd.sat.v2i16(<2 x i16> %2, <2 x i16> %4)
; GFX942-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; GFX942-NEXT:   %7 = and i32 %y, -16711936
; GFX942-NEXT:   %8 = bitcast i32 %7 to <2 x i16>
; GFX942-NEXT:   %9 = call <2 x i16> @llvm.sadd.sat.v2i16(<2 x i16> %1, <2 x i16> %8)
; GFX942-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; GFX942-NEXT:   %11 = call i32 @llvm.amdgcn.perm(i32 %6, i32 %10, i32 50790661)
; GFX942-NEXT:   %12 = bitcast i32 %11 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %12 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %r = call <4 x i8> @llvm.sadd.sat.v4i8(<4 x i8> %a, <4 x i8> %b)
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @uadd_sat(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @uadd_sat(
; SM90-NEXT:   %1 = add i32 %x, %y
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xd4;", "=r,r,r,r"(i32 %x, i32 %y, i32 %1)
; SM90-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM90-NEXT:   %4 = sub i32 %1, %3
; SM90-NEXT:   %5 = or i32 %4, %3
; SM90-NEXT:   %6 = bitcast i32 %5 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %6 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @uadd_sat(
; GFX942-NEXT:   %1 = call i32 @llvm.amdgcn.lerp(i32 %x, i32 %y, i32 0)
; GFX942-NEXT:   %2 = and i32 %1, -2139062144
; GFX942-NEXT:   %3 = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %2)
; GFX942-NEXT:   %4 = xor i32 %x, %3
; GFX942-NEXT:   %5 = and i32 %x, %3
; GFX942-NEXT:   %6 = xor i32 %3, -1
; GFX942-NEXT:   %7 = and i32 %y, %6
; GFX942-NEXT:   %8 = or i32 %5, %7
; GFX942-NEXT:   %9 = add i32 %4, %8
; GFX942-NEXT:   %10 = bitcast i32 %9 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %10 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %r = call <4 x i8> @llvm.uadd.sat.v4i8(<4 x i8> %a, <4 x i8> %b)
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @ssub_sat(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @ssub_sat(
; SM90-NEXT:   %1 = call i32 @llvm.nvvm.prmt(i32 %x, i32 0, i32 47768)
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb8;", "=r,r,r,r"(i32 %x, i32 2139062143, i32 %y)
; SM90-NEXT:   %3 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %x, i32 %2)
; SM90-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 -32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x18;", "=r,r,r,r"(i32 %x, i32 %y, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %9 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x2e;", "=r,r,r,r"(i32 %1, i32 %8, i32 %6)
; SM90-NEXT:   %10 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xdb;", "=r,r,r,r"(i32 %x, i32 %y, i32 %6)
; SM90-NEXT:   %11 = and i32 %10, -2139062144
; SM90-NEXT:   %12 = xor i32 %9, %11
; SM90-NEXT:   %13 = bitcast i32 %12 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %13 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @ssub_sat(
; GFX942-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; GFX942-NEXT:   %2 = shl <2 x i16> %1, splat (i16 8)
; GFX942-NEXT:   %3 = bitcast i32 %y to <2 x i16>
; GFX942-NEXT:   %4 = shl <2 x i16> %3, splat (i16 8)
; GFX942-NEXT:   %5 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %2, <2 x i16> %4)
; GFX942-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; GFX942-NEXT:   %7 = and i32 %y, -16711936
; GFX942-NEXT:   %8 = bitcast i32 %7 to <2 x i16>
; GFX942-NEXT:   %9 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> %8)
; GFX942-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; GFX942-NEXT:   %11 = call i32 @llvm.amdgcn.perm(i32 %6, i32 %10, i32 50790661)
; GFX942-NEXT:   %12 = bitcast i32 %11 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %12 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %r = call <4 x i8> @llvm.ssub.sat.v4i8(<4 x i8> %a, <4 x i8> %b)
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @usub_sat(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @usub_sat(
; SM90-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb8;", "=r,r,r,r"(i32 %y, i32 16711935, i32 %x)
; SM90-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; SM90-NEXT:   %3 = bitcast i32 %x to <2 x i16>
; SM90-NEXT:   %4 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %2, <2 x i16> %3)
; SM90-NEXT:   %5 = bitcast <2 x i16> %4 to i32
; SM90-NEXT:   %6 = bitcast i32 %y to <2 x i16>
; SM90-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> %6)
; SM90-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; SM90-NEXT:   %9 = sub i32 %5, %8
; SM90-NEXT:   %10 = bitcast i32 %9 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %10 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @usub_sat(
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
; GFX942-NEXT:   %11 = sub i32 %7, %10
; GFX942-NEXT:   %12 = bitcast i32 %11 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %12 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %r = call <4 x i8> @llvm.usub.sat.v4i8(<4 x i8> %a, <4 x i8> %b)
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @mask(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @mask(
; SM90-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %y to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %4, i32 %y)
; SM90-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; SM90-NEXT:   %7 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %6, <2 x i16> splat (i16 1))
; SM90-NEXT:   %8 = add <2 x i16> %7, splat (i16 -1)
; SM90-NEXT:   %9 = bitcast <2 x i16> %8 to i32
; SM90-NEXT:   %10 = bitcast i32 %9 to <2 x i16>
; SM90-NEXT:   %word = bitcast <2 x i16> %10 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @mask(
; GFX942-NEXT:   %1 = bitcast i32 %y to <2 x i16>
; GFX942-NEXT:   %2 = bitcast i32 %x to <2 x i16>
; GFX942-NEXT:   %3 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %1, <2 x i16> %2)
; GFX942-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; GFX942-NEXT:   %5 = xor i32 %4, -1
; GFX942-NEXT:   %6 = bitcast i32 %5 to <2 x i16>
; GFX942-NEXT:   %7 = ashr <2 x i16> %6, splat (i16 15)
; GFX942-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; GFX942-NEXT:   %9 = bitcast i32 %8 to <2 x i16>
; GFX942-NEXT:   %word = bitcast <2 x i16> %9 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <2 x i16>
  %b = bitcast i32 %y to <2 x i16>
  %c = icmp sle <2 x i16> %a, %b
  %r = sext <2 x i1> %c to <2 x i16>
  %word = bitcast <2 x i16> %r to i32
  ret i32 %word
}

define i32 @set(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @set(
; SM90-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x47;", "=r,r,r,r"(i32 %x, i32 2139062143, i32 %y)
; SM90-NEXT:   %3 = bitcast i32 %2 to <2 x i16>
; SM90-NEXT:   %4 = add <2 x i16> %1, %3
; SM90-NEXT:   %5 = add <2 x i16> %4, splat (i16 32640)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xb2;", "=r,r,r,r"(i32 %x, i32 %y, i32 %6)
; SM90-NEXT:   %8 = call i32 @llvm.nvvm.prmt(i32 %7, i32 0, i32 47768)
; SM90-NEXT:   %9 = mul i32 %8, -16843009
; SM90-NEXT:   %10 = bitcast i32 %9 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %10 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @set(
; GFX942-NEXT:   %1 = xor i32 %y, -1
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.lerp(i32 %x, i32 %1, i32 0)
; GFX942-NEXT:   %3 = and i32 %2, -2139062144
; GFX942-NEXT:   %4 = lshr i32 %3, 7
; GFX942-NEXT:   %5 = bitcast i32 %4 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %5 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %c = icmp ugt <4 x i8> %a, %b
  %r = zext <4 x i1> %c to <4 x i8>
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @select(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @select(
; SM90-NEXT:   %1 = xor i32 %x, -2021161081
; SM90-NEXT:   %2 = call i32 asm "vabsdiff4.u32.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %1, i32 0, i32 0)
; SM90-NEXT:   %3 = call i32 @llvm.nvvm.prmt(i32 %2, i32 0, i32 47768)
; SM90-NEXT:   %4 = and i32 %y, %3
; SM90-NEXT:   %5 = xor i32 %3, -1
; SM90-NEXT:   %6 = and i32 %x, %5
; SM90-NEXT:   %7 = or i32 %4, %6
; SM90-NEXT:   %8 = bitcast i32 %7 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %8 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @select(
; GFX942-NEXT:   %1 = xor i32 %x, 185273099
; GFX942-NEXT:   %2 = call i32 @llvm.amdgcn.perm(i32 -1, i32 -1, i32 %1)
; GFX942-NEXT:   %3 = xor i32 %2, -1
; GFX942-NEXT:   %4 = and i32 %y, %3
; GFX942-NEXT:   %5 = and i32 %x, %2
; GFX942-NEXT:   %6 = or i32 %4, %5
; GFX942-NEXT:   %7 = bitcast i32 %6 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %7 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %c = icmp eq <4 x i8> %a, splat (i8 7)
  %r = select <4 x i1> %c, <4 x i8> %b, <4 x i8> %a
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @spread(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @spread(
; SM90-NEXT:   %1 = call i32 asm "vabsdiff4.u32.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %x, i32 %y, i32 0)
; SM90-NEXT:   %2 = bitcast i32 %1 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %2 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @spread(
; GFX942-NEXT:   %1 = xor i32 %x, -2139062144
; GFX942-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; GFX942-NEXT:   %3 = xor i32 %y, -2139062144
; GFX942-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; GFX942-NEXT:   %5 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %2, <2 x i16> %4)
; GFX942-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; GFX942-NEXT:   %7 = and i32 %6, -16711936
; GFX942-NEXT:   %8 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> %4)
; GFX942-NEXT:   %9 = bitcast <2 x i16> %8 to i32
; GFX942-NEXT:   %10 = and i32 %9, 16711935
; GFX942-NEXT:   %11 = or i32 %7, %10
; GFX942-NEXT:   %12 = bitcast i32 %11 to <2 x i16>
; GFX942-NEXT:   %13 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %12, <2 x i16> %5)
; GFX942-NEXT:   %14 = bitcast <2 x i16> %13 to i32
; GFX942-NEXT:   %15 = shl i32 %14, 1
; GFX942-NEXT:   %16 = add i32 %15, %6
; GFX942-NEXT:   %17 = sub i32 %16, %9
; GFX942-NEXT:   %18 = bitcast i32 %17 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %18 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %h = call <4 x i8> @llvm.smax.v4i8(<4 x i8> %a, <4 x i8> %b)
  %l = call <4 x i8> @llvm.smin.v4i8(<4 x i8> %b, <4 x i8> %a)
  %r = sub <4 x i8> %h, %l
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @distance(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @distance(
; SM90-NEXT:   %1 = call i32 asm "vabsdiff4.u32.s32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %x, i32 %y, i32 0)
; SM90-NEXT:   %2 = bitcast i32 %1 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %2 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @distance(
; GFX942-NEXT:   %1 = xor i32 %x, -2139062144
; GFX942-NEXT:   %2 = bitcast i32 %1 to <2 x i16>
; GFX942-NEXT:   %3 = xor i32 %y, -2139062144
; GFX942-NEXT:   %4 = bitcast i32 %3 to <2 x i16>
; GFX942-NEXT:   %5 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %2, <2 x i16> %4)
; GFX942-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; GFX942-NEXT:   %7 = and i32 %6, -16711936
; GFX942-NEXT:   %8 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %2, <2 x i16> %4)
; GFX942-NEXT:   %9 = bitcast <2 x i16> %8 to i32
; GFX942-NEXT:   %10 = and i32 %9, 16711935
; GFX942-NEXT:   %11 = or i32 %7, %10
; GFX942-NEXT:   %12 = bitcast i32 %11 to <2 x i16>
; GFX942-NEXT:   %13 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %12, <2 x i16> %5)
; GFX942-NEXT:   %14 = bitcast <2 x i16> %13 to i32
; GFX942-NEXT:   %15 = shl i32 %14, 1
; GFX942-NEXT:   %16 = add i32 %15, %6
; GFX942-NEXT:   %17 = sub i32 %16, %9
; GFX942-NEXT:   %18 = bitcast i32 %17 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %18 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %wa = sext <4 x i8> %a to <4 x i32>
  %wb = sext <4 x i8> %b to <4 x i32>
  %d = sub <4 x i32> %wa, %wb
  %m = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %d, i1 false)
  %r = trunc <4 x i32> %m to <4 x i8>
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @sum_of_distances(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @sum_of_distances(
; SM90-NEXT:   %1 = bitcast i32 %x to <2 x i16>
; SM90-NEXT:   %2 = bitcast i32 %y to <2 x i16>
; SM90-NEXT:   %3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %4 = bitcast <2 x i16> %3 to i32
; SM90-NEXT:   %5 = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %1, <2 x i16> %2)
; SM90-NEXT:   %6 = bitcast <2 x i16> %5 to i32
; SM90-NEXT:   %7 = sub i32 %4, %6
; SM90-NEXT:   %8 = call i32 asm "dp2a.lo.u32.s32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %7, i32 257, i32 0)
; SM90-NEXT:   ret i32 %8
; GFX942-LABEL: @sum_of_distances(
; GFX942-NEXT:   %1 = call i32 @llvm.amdgcn.sad.u16(i32 %x, i32 %y, i32 0)
; GFX942-NEXT:   ret i32 %1
  %a = bitcast i32 %x to <2 x i16>
  %b = bitcast i32 %y to <2 x i16>
  %wa = zext <2 x i16> %a to <2 x i32>
  %wb = zext <2 x i16> %b to <2 x i32>
  %d = sub <2 x i32> %wa, %wb
  %m = call <2 x i32> @llvm.abs.v2i32(<2 x i32> %d, i1 false)
  %r = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %m)
  ret i32 %r
}

define i32 @sum_of_narrow_distances(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @sum_of_narrow_distances(
; SM90-NEXT:   %1 = call i32 asm "vabsdiff4.u32.u32.u32.add $0, $1, $2, $3;", "=r,r,r,r"(i32 %x, i32 %y, i32 0)
; SM90-NEXT:   ret i32 %1
; GFX942-LABEL: @sum_of_narrow_distances(
; GFX942-NEXT:   %1 = call i32 @llvm.amdgcn.sad.u8(i32 %x, i32 %y, i32 0)
; GFX942-NEXT:   ret i32 %1
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %wa = zext <4 x i8> %a to <4 x i32>
  %wb = zext <4 x i8> %b to <4 x i32>
  %d = sub <4 x i32> %wa, %wb
  %m = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %d, i1 false)
  %n = trunc <4 x i32> %m to <4 x i8>
  %z = zext <4 x i8> %n to <4 x i32>
  %r = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %z)
  ret i32 %r
}

define i32 @average(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @average(
; SM90-NEXT:   %1 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xe8;", "=r,r,r,r"(i32 %x, i32 %y, i32 16843009)
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x14;", "=r,r,r,r"(i32 %x, i32 %y, i32 16843009)
; SM90-NEXT:   %3 = lshr i32 %2, 1
; SM90-NEXT:   %4 = add i32 %1, %3
; SM90-NEXT:   %5 = bitcast i32 %4 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %5 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @average(
; GFX942-NEXT:   %1 = call i32 @llvm.amdgcn.lerp(i32 %x, i32 %y, i32 16843009)
; GFX942-NEXT:   %2 = bitcast i32 %1 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %2 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %wa = zext <4 x i8> %a to <4 x i32>
  %wb = zext <4 x i8> %b to <4 x i32>
  %p = add <4 x i32> %wa, splat (i32 1)
  %s = add <4 x i32> %p, %wb
  %h = lshr <4 x i32> %s, splat (i32 1)
  %r = trunc <4 x i32> %h to <4 x i8>
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @halve(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @halve(
; SM90-NEXT:   %1 = and i32 %x, %y
; SM90-NEXT:   %2 = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x14;", "=r,r,r,r"(i32 %x, i32 %y, i32 16843009)
; SM90-NEXT:   %3 = lshr i32 %2, 1
; SM90-NEXT:   %4 = add i32 %1, %3
; SM90-NEXT:   %5 = bitcast i32 %4 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %5 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @halve(
; GFX942-NEXT:   %1 = call i32 @llvm.amdgcn.lerp(i32 %x, i32 %y, i32 0)
; GFX942-NEXT:   %2 = bitcast i32 %1 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %2 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %wa = zext <4 x i8> %a to <4 x i32>
  %wb = zext <4 x i8> %b to <4 x i32>
  %s = add <4 x i32> %wa, %wb
  %h = lshr <4 x i32> %s, splat (i32 1)
  %r = trunc <4 x i32> %h to <4 x i8>
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

define i32 @shifts_and_logic(i32 noundef %x, i32 noundef %y) {
; SM90-LABEL: @shifts_and_logic(
; SM90-NEXT:   %1 = lshr i32 %x, 4
; SM90-NEXT:   %2 = and i32 %1, 252645135
; SM90-NEXT:   %3 = shl i32 %y, 3
; SM90-NEXT:   %4 = and i32 %3, -117901064
; SM90-NEXT:   %5 = xor i32 %2, %4
; SM90-NEXT:   %t = icmp ult i32 %x, %y
; SM90-NEXT:   %6 = select i1 %t, i32 %5, i32 %x
; SM90-NEXT:   %7 = and i32 %y, -16711936
; SM90-NEXT:   %8 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %6, i32 %7)
; SM90-NEXT:   %9 = call i32 asm "{ .reg .b16 lo, hi; .reg .b32 t; mov.b32 {lo, hi}, $2; neg.s16 lo, lo; neg.s16 hi, hi; mov.b32 t, {lo, hi}; add.s16x2 $0, $1, t; }", "=r,r,r"(i32 %6, i32 %y)
; SM90-NEXT:   %10 = call i32 @llvm.nvvm.prmt(i32 %8, i32 %9, i32 13844)
; SM90-NEXT:   %11 = bitcast i32 %10 to <4 x i8>
; SM90-NEXT:   %word = bitcast <4 x i8> %11 to i32
; SM90-NEXT:   ret i32 %word
; GFX942-LABEL: @shifts_and_logic(
; GFX942-NEXT:   %1 = lshr i32 %x, 4
; GFX942-NEXT:   %2 = and i32 %1, 252645135
; GFX942-NEXT:   %3 = shl i32 %y, 3
; GFX942-NEXT:   %4 = and i32 %3, -117901064
; GFX942-NEXT:   %5 = xor i32 %2, %4
; GFX942-NEXT:   %t = icmp ult i32 %x, %y
; GFX942-NEXT:   %6 = select i1 %t, i32 %5, i32 %x
; GFX942-NEXT:   %7 = bitcast i32 %6 to <2 x i16>
; GFX942-NEXT:   %8 = bitcast i32 %y to <2 x i16>
; GFX942-NEXT:   %9 = sub <2 x i16> %7, %8
; GFX942-NEXT:   %10 = bitcast <2 x i16> %9 to i32
; GFX942-NEXT:   %11 = and i32 %y, -16711936
; GFX942-NEXT:   %12 = bitcast i32 %11 to <2 x i16>
; GFX942-NEXT:   %13 = sub <2 x i16> %7, %12
; GFX942-NEXT:   %14 = bitcast <2 x i16> %13 to i32
; GFX942-NEXT:   %15 = call i32 @llvm.amdgcn.perm(i32 %10, i32 %14, i32 50725124)
; GFX942-NEXT:   %16 = bitcast i32 %15 to <4 x i8>
; GFX942-NEXT:   %word = bitcast <4 x i8> %16 to i32
; GFX942-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %h = lshr <4 x i8> %a, splat (i8 4)
  %l = shl <4 x i8> %b, splat (i8 3)
  %o = xor <4 x i8> %h, %l
  %t = icmp ult i32 %x, %y
  %s = select i1 %t, <4 x i8> %o, <4 x i8> %a
  %r = sub <4 x i8> %s, %b
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

; This is no operation of ours.
define i32 @mixed_extensions(i32 noundef %x, i32 noundef %y) {
; CHECK-LABEL: @mixed_extensions(
; CHECK-NEXT:   %a = bitcast i32 %x to <4 x i8>
; CHECK-NEXT:   %b = bitcast i32 %y to <4 x i8>
; CHECK-NEXT:   %wa = zext <4 x i8> %a to <4 x i32>
; CHECK-NEXT:   %wb = sext <4 x i8> %b to <4 x i32>
; CHECK-NEXT:   %d = sub <4 x i32> %wa, %wb
; CHECK-NEXT:   %m = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %d, i1 false)
; CHECK-NEXT:   %r = trunc <4 x i32> %m to <4 x i8>
; CHECK-NEXT:   %word = bitcast <4 x i8> %r to i32
; CHECK-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %wa = zext <4 x i8> %a to <4 x i32>
  %wb = sext <4 x i8> %b to <4 x i32>
  %d = sub <4 x i32> %wa, %wb
  %m = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %d, i1 false)
  %r = trunc <4 x i32> %m to <4 x i8>
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}

; The back end has the lanes apart here anyway.
define i32 @beside_a_product(i32 noundef %x, i32 noundef %y) {
; CHECK-LABEL: @beside_a_product(
; CHECK-NEXT:   %a = bitcast i32 %x to <4 x i8>
; CHECK-NEXT:   %b = bitcast i32 %y to <4 x i8>
; CHECK-NEXT:   %p = mul <4 x i8> %a, splat (i8 3)
; CHECK-NEXT:   %r = add <4 x i8> %p, %b
; CHECK-NEXT:   %word = bitcast <4 x i8> %r to i32
; CHECK-NEXT:   ret i32 %word
  %a = bitcast i32 %x to <4 x i8>
  %b = bitcast i32 %y to <4 x i8>
  %p = mul <4 x i8> %a, splat (i8 3)
  %r = add <4 x i8> %p, %b
  %word = bitcast <4 x i8> %r to i32
  ret i32 %word
}
