; The carry pass expects these shapes: an overflow intrinsic for each term, and
; one wide product for both halves.
; RUN: %opt -passes=carrylane-lift,carrylane-settle %gfx942 -S %s | FileCheck %s

define i32 @multiply_add(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
; CHECK-LABEL: @multiply_add(
; CHECK-NEXT:   %1 = zext i32 %a to i64
; CHECK-NEXT:   %2 = zext i32 %b to i64
; CHECK-NEXT:   %3 = mul i64 %1, %2
; CHECK-NEXT:   %4 = trunc i64 %3 to i32
; CHECK-NEXT:   %5 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %4, i32 %c)
; CHECK-NEXT:   %6 = extractvalue { i32, i1 } %5, 0
; CHECK-NEXT:   %7 = extractvalue { i32, i1 } %5, 1
; CHECK-NEXT:   %8 = zext i32 %a to i64
; CHECK-NEXT:   %9 = zext i32 %b to i64
; CHECK-NEXT:   %10 = mul i64 %8, %9
; CHECK-NEXT:   %11 = lshr i64 %10, 32
; CHECK-NEXT:   %12 = trunc i64 %11 to i32
; CHECK-NEXT:   %13 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %12, i32 %6)
; CHECK-NEXT:   %14 = extractvalue { i32, i1 } %13, 0
; CHECK-NEXT:   %15 = zext i1 %7 to i32
; CHECK-NEXT:   %16 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %14, i32 %15)
; CHECK-NEXT:   %17 = extractvalue { i32, i1 } %16, 0
; CHECK-NEXT:   ret i32 %17
  %r = call i32 asm "mad.lo.cc.u32 $0, $1, $2, $3; madc.hi.u32 $0, $1, $2, $0;", "=&r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @borrows(i32 noundef %a, i32 noundef %b) {
; CHECK-LABEL: @borrows(
; CHECK-NEXT:   %1 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %a, i32 %b)
; CHECK-NEXT:   %2 = extractvalue { i32, i1 } %1, 0
; CHECK-NEXT:   %3 = extractvalue { i32, i1 } %1, 1
; CHECK-NEXT:   %4 = xor i1 %3, true
; CHECK-NEXT:   %5 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %2, i32 0)
; CHECK-NEXT:   %6 = extractvalue { i32, i1 } %5, 0
; CHECK-NEXT:   %7 = extractvalue { i32, i1 } %5, 1
; CHECK-NEXT:   %8 = xor i1 %4, true
; CHECK-NEXT:   %9 = zext i1 %8 to i32
; CHECK-NEXT:   %10 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %6, i32 %9)
; CHECK-NEXT:   %11 = extractvalue { i32, i1 } %10, 0
; CHECK-NEXT:   %12 = extractvalue { i32, i1 } %10, 1
; CHECK-NEXT:   %13 = or i1 %7, %12
; CHECK-NEXT:   %14 = xor i1 %13, true
; CHECK-NEXT:   %15 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %11, i32 0)
; CHECK-NEXT:   %16 = extractvalue { i32, i1 } %15, 0
; CHECK-NEXT:   %17 = zext i1 %14 to i32
; CHECK-NEXT:   %18 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %16, i32 %17)
; CHECK-NEXT:   %19 = extractvalue { i32, i1 } %18, 0
; CHECK-NEXT:   ret i32 %19
  %low = call i32 asm "sub.cc.u32 $0, $1, $2;", "=r,r,r"(i32 %a, i32 %b)
  %middle = call i32 asm "subc.cc.u32 $0, $1, 0;", "=r,r"(i32 %low)
  %r = call i32 asm "addc.u32 $0, $1, 0;", "=r,r"(i32 %middle)
  ret i32 %r
}
