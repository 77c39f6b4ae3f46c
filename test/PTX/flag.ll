; The carry pass expects these shapes: an overflow intrinsic for each term, and
; one wide product for both halves.
; RUN: %opt -passes=carrylane-lift %gfx942 -S %s | FileCheck %s

define i32 @multiply_add(i32 noundef %a, i32 noundef %b, i32 noundef %c) {
  %r = call i32 asm "mad.lo.cc.u32 $0, $1, $2, $3; madc.hi.u32 $0, $1, $2, $0;", "=&r,r,r,r"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @borrows(i32 noundef %a, i32 noundef %b) {
  %low = call i32 asm "sub.cc.u32 $0, $1, $2;", "=r,r,r"(i32 %a, i32 %b)
  %middle = call i32 asm "subc.cc.u32 $0, $1, 0;", "=r,r"(i32 %low)
  %r = call i32 asm "addc.u32 $0, $1, 0;", "=r,r"(i32 %middle)
  ret i32 %r
}
