; Which instructions in asm are respelled for ptxas, and which stay.
; RUN: %opt %sm_90 -passes=carrylane-nvptx-guard -S %s -o %t.ll -pass-remarks=carrylane 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REMARK
; RUN: FileCheck %s < %t.ll
; RUN: %opt -passes=carrylane-nvptx-guard -disable-output -pass-remarks=carrylane %t.ll 2>&1 | count 0
; RUN: %if cuda %{ llc %sm_90 %t.ll -o %t.ptx && ptxas -c -arch=sm_90 %t.ptx -o %t.cubin %}

; REMARK-DAG: split a 64-bit madc.hi
; REMARK-DAG: cut a bit field off at the end of the word
; REMARK-DAG: spelled a lop3 as plain logic
; REMARK-DAG: widened a 16-bit negation
; REMARK-DAG: kept a product apart from the sub.cc
; REMARK-DAG: kept the result of a sub.cc apart from a shift
; REMARK-DAG: kept a 16-bit min or max apart from its test
; REMARK-DAG: hid a constant operand of a packed min or max

; CHECK-LABEL: @high_product(
; CHECK: "{ .reg .pred p; setp.ne.u64 p, $1, 0; { .reg .b64 [[T:[a-z_]+]]<8>;
; CHECK-SAME: mul.hi.s64 [[T]]0, $1 /* a, b; */ , $2; @!p\09addc.cc.u64 $0, [[T]]0, 7 // c\0D\0A; } }"
; CHECK: "madc.hi.u32 $0, $1, $1, $1;"
define ptx_kernel void @high_product(ptr %p, i64 %a, i64 %b, i32 %c) {
  %r = call i64 asm sideeffect "{ .reg .pred p; setp.ne.u64 p, $1, 0; @!p\09madc .hi .cc.s64\0D\0A$0, $1 /* a, b; */ , $2,7 // c\0D\0A; }", "=l,l,l"(i64 %a, i64 %b)
  %s = call i32 asm sideeffect "madc.hi.u32 $0, $1, $1, $1;", "=r,r"(i32 %c)
  ret void
}

; CHECK-LABEL: @fields(
; CHECK-NEXT: and.b32 [[T]]0, $2, 255; min.u32 [[T]]0, [[T]]0, 31; bfe.s32 $0, $1, [[T]]0, 8;
; CHECK-NEXT: max.s32 [[T]]1, [[T]]1, 0; bfi.b32 $0, $1, $1, 8, [[T]]1;
; CHECK-NEXT: "bfe.s32 $0, $1, 31, 8;"
; CHECK-NEXT: "bfe.s32 $0, $1, $1, 8;"
; CHECK-NEXT: "bfe.u32 $0, $1, 70, 8;"
; CHECK-NEXT: "bfi.b32 $0, $1, $1, 8, 31;"
define ptx_kernel void @fields(i32 %a) {
  call i32 asm sideeffect "bfe.s32 $0, $1, $2, 8;", "=r,r,r"(i32 %a, i32 70)
  call i32 asm sideeffect "bfi.b32 $0, $1, $1, 8, 32;", "=r,r"(i32 %a)
  call i32 asm sideeffect "bfe.s32 $0, $1, 31, 8;", "=r,r"(i32 %a)
  call i32 asm sideeffect "bfe.s32 $0, $1, $1, 8;", "=r,r"(i32 %a)
  call i32 asm sideeffect "bfe.u32 $0, $1, 70, 8;", "=r,r"(i32 %a)
  call i32 asm sideeffect "bfi.b32 $0, $1, $1, 8, 31;", "=r,r"(i32 %a)
  ret void
}

; CHECK-LABEL: @tables(
; CHECK: %twice = {{.*}} xor.b32 [[T]]0, {{.*}}; xor.b32 [[T]]1, {{.*}}; mov.b32 $0, [[T]]1; }"
; CHECK: %loads = {{.*}} and.b32 [[T]]0, {{.*}}; or.b32 [[T]]1, {{.*}}; mov.b32 $0, [[T]]1; }"
; CHECK: %tested = {{.*}} mov.b32 $0, [[T]]1; }"
; CHECK: %distinct = call i32 asm "lop3.b32
; CHECK: %constants = call i32 asm "lop3.b32
define ptx_kernel void @tables(ptr %p, i32 %a, i32 %b) {
  %x = load volatile i32, ptr %p
  %again = load volatile i32, ptr %p
  %next = getelementptr i32, ptr %p, i32 1
  %y = load i32, ptr %next
  %twice = call i32 asm "lop3.b32 $0, $0, $2, $3, 0x96;", "=r,0,r,r"(i32 %a, i32 %b, i32 %a)
  %loads = call i32 asm "lop3.b32 $0, $1, $2, $3, ($4 & 0xcc) | 0xaa;", "=r,r,r,r,n"(i32 %x, i32 %again, i32 %a, i32 240)
  %tested = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x96;", "=r,r,r,r"(i32 %x, i32 %y, i32 %a)
  %distinct = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x96;", "=r,r,r,r"(i32 %x, i32 %y, i32 %b)
  %constants = call i32 asm "lop3.b32 $0, $1, $2, $3, 0xea;", "=r,r,n,n"(i32 %x, i32 15, i32 15)
  %zero = icmp eq i32 %tested, 0
  store i1 %zero, ptr %p
  ret void
}

; CHECK-LABEL: @table_spellings(
; CHECK-NEXT: xor.b32 [[T]]0, {{.*}}; mov.b32 $0, [[T]]0; }"
; CHECK-NEXT: xor.b32 [[T]]0, -1, $1; mov.b32 $0, [[T]]0; }"
; CHECK-NEXT: and.b32 [[T]]0, {{.*}}; @q mov.b32 $0, [[T]]0; @q setp.ne.or.b32 q, [[T]]0, 0, !q; } }"
; CHECK-NEXT: <8>; setp.ne.and.b32 q, $0, 0, 1; } }"
define ptx_kernel void @table_spellings(i32 %a, i32 %b) {
  call i32 asm sideeffect "lop3.b32 $0, $1, $2, $1, $3;", "=r,r,r,n"(i32 %a, i32 %b, i8 60)
  call i32 asm sideeffect "lop3.b32 $0, $1, $2, $1, ~0xf0;", "=r,r,r"(i32 %a, i32 %b)
  call i32 asm sideeffect "{ .reg .pred q; @q lop3.or.b32 $0|q, $1, $2, 5, 0xc0, !q; }", "=r,r,r"(i32 %a, i32 %b)
  call void asm sideeffect "{ .reg .pred q; lop3.and.b32 _|q, $0, $1, 5, 0xf0, 1; }", "r,r"(i32 %a, i32 %b)
  ret void
}

; A rotation is no copy, unless it may be by zero.
; CHECK-LABEL: @rotations(
; CHECK: %apart = call i32 asm "lop3.b32
; CHECK: %alike = {{.*}} xor.b32
define ptx_kernel void @rotations(i32 %a, i32 %b) {
  %x = call i32 asm "shf.r.wrap.b32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %a, i32 7)
  %y = call i32 asm "shf.r.wrap.b32 $0, $1, $1, 18;", "=r,r"(i32 %a)
  %z = call i32 asm "shf.r.wrap.b32 $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %a, i32 32)
  %apart = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x96;", "=r,r,r,r"(i32 %x, i32 %y, i32 %a)
  %alike = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x96;", "=r,r,r,r"(i32 %z, i32 %b, i32 %a)
  ret void
}

; CHECK-LABEL: @elements(
; CHECK: %apart = call i32 asm "lop3.b32
; CHECK: %alike = {{.*}} xor.b32
define ptx_kernel void @elements(ptr %p, i64 %i, i64 %other, i32 %c) {
  %j = add i64 %i, 32
  %at.i = getelementptr i32, ptr %p, i64 %i
  %at.j = getelementptr i32, ptr %p, i64 %j
  %at.other = getelementptr i32, ptr %p, i64 %other
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %z = load i32, ptr %at.other
  %apart = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x96;", "=r,r,r,r"(i32 %x, i32 %y, i32 %c)
  %alike = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x96;", "=r,r,r,r"(i32 %x, i32 %z, i32 %c)
  ret void
}

; Two values of a loop that start alike are one in a peeled trip.
; CHECK-LABEL: @loops(
; CHECK: %alike = {{.*}} xor.b32
; CHECK: %apart = call i32 asm "lop3.b32
define ptx_kernel void @loops(ptr %p, i32 %a, i32 %b, i32 %c, i1 %again) {
entry:
  br label %loop
loop:
  %x = phi i32 [ %a, %entry ], [ %x.next, %loop ]
  %y = phi i32 [ %a, %entry ], [ %y.next, %loop ]
  %z = phi i32 [ %b, %entry ], [ %z.next, %loop ]
  %alike = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x96;", "=r,r,r,r"(i32 %x, i32 %y, i32 %c)
  %apart = call i32 asm "lop3.b32 $0, $1, $2, $3, 0x96;", "=r,r,r,r"(i32 %x, i32 %z, i32 %c)
  %x.next = add i32 %x, 1
  %y.next = add i32 %y, 2
  %z.next = add i32 %z, 1
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @shorts(
; CHECK-NEXT: cvt.s32.s16 [[T]]1, $1; abs.s32 [[T]]0, [[T]]1; cvt.u16.u32 $0, [[T]]0;
; CHECK-NEXT: cvt.u32.u16 [[T]]2, $1; sub.u32 [[T]]0, [[T]]1, [[T]]2;
; CHECK-NEXT: mul.lo.s32 [[T]]0, [[T]]1, [[T]]2;
; CHECK-NEXT: min.u32 [[T]]0, [[T]]1, [[T]]2;
; CHECK-NEXT: "sub.s16 $0, $1, $2;"
; CHECK-NEXT: "mul.lo.s16 $0, $1, 3;"
; CHECK-NEXT: "min.u16 $0, $1, $2;"
define ptx_kernel void @shorts(i16 %a, i16 %b) {
  call i16 asm sideeffect "abs.s16 $0, $1;", "=h,h"(i16 %a)
  call i16 asm sideeffect "sub.u16 $0, 0, $1;", "=h,h"(i16 %a)
  call i16 asm sideeffect "mul.lo.s16 $0, $1, -1;", "=h,h"(i16 %a)
  call i16 asm sideeffect "min.u16 $0, $1, 255;", "=h,h"(i16 %a)
  call i16 asm sideeffect "sub.s16 $0, $1, $2;", "=h,h,h"(i16 %a, i16 %b)
  call i16 asm sideeffect "mul.lo.s16 $0, $1, 3;", "=h,h"(i16 %a)
  call i16 asm sideeffect "min.u16 $0, $1, $2;", "=h,h,h"(i16 %a, i16 %b)
  ret void
}

; CHECK-LABEL: @borrows(
; CHECK: prmt.b32 [[T]]1, $1, 0, 0x3210; sub.cc.u32 $0, [[T]]1, $2;
; CHECK-NEXT: prmt.b32 [[T]]2, $1, 0, 0x3210; sub.cc.u32 $0, -1, [[T]]2;
; CHECK-NEXT: "sub.cc.u32 $0, $2, $1;"
; CHECK-NEXT: %negated = {{.*}} "sub.cc.u32 $0, 0, $1;"
; CHECK-NEXT: [[WHOLE:%.*]] = call i32 asm "prmt.b32 $0, $1, 0, 0x3210;", "=r,r"(i32 %negated)
; CHECK-NEXT: lshr i32 [[WHOLE]], 4
; CHECK-NEXT: shl i32 %{{[0-9]+}}, 4
; CHECK-NEXT: "sub.cc.u32 $0, 0, $1; prmt.b32 $0, $0, 0, 0x3210; shr.u32 $0, $0, 4;"
define ptx_kernel void @borrows(i32 %a, i32 %b) {
  %product = mul i32 %a, %b
  call i32 asm sideeffect "sub.cc.u32 $0, $1, $2;", "=r,r,r"(i32 %product, i32 %b)
  call i32 asm sideeffect "sub.cc.u32 $0, -1, $1;", "=r,r"(i32 %product)
  call i32 asm sideeffect "sub.cc.u32 $0, $2, $1;", "=r,r,r"(i32 %product, i32 %b)
  %negated = call i32 asm sideeffect "sub.cc.u32 $0, 0, $1;", "=r,r"(i32 %a)
  %right = lshr i32 %negated, 4
  %left = shl i32 %negated, 4
  call i32 asm sideeffect "sub.cc.u32 $0, 0, $1; shr.u32 $0, $0, 4;", "=r,r"(i32 %a)
  ret void
}

; CHECK-LABEL: @within_statements(
; CHECK-NEXT: ld.u16 w, [$1]; { .reg .b32 [[T]]<8>; prmt.b32 [[T]]1, w, 0, 0x3210; max.u16x2 $0, [[T]]1, $2; } }"
; CHECK-NEXT: add.s16x2 w, $1, $2; prmt.b32 w, w, 0, 0x3210; cvt.u16.u32 $0, w; }"
; CHECK-NEXT: [[HIDDEN:%.*]] = call i32 asm "prmt.b32 $0, $1, 0, 0x3210;", "=r,r"(i32 5)
; CHECK-NEXT: max.s16x2 w, $1, $2; cvt.u16.u32 $0, w; }", "=&h,r,r"(i32 [[HIDDEN]], i32 %a)
; CHECK-NEXT: "{ .reg .b32 w; add.s16x2 w, $1, $2; max.s16x2 $0, w, $1; }"
define ptx_kernel void @within_statements(ptr %p, i32 %a) {
  call i32 asm sideeffect "{ .reg .b32 w; ld.u16 w, [$1]; max.u16x2 $0, w, $2; }", "=r,l,r"(ptr %p, i32 %a)
  call i16 asm sideeffect "{ .reg .b32 w; add.s16x2 w, $1, $2; cvt.u16.u32 $0, w; }", "=h,r,r"(i32 %a, i32 5)
  call i16 asm sideeffect "{ .reg .b32 w; max.s16x2 w, $1, $2; cvt.u16.u32 $0, w; }", "=h,r,r"(i32 5, i32 %a)
  call i32 asm sideeffect "{ .reg .b32 w; add.s16x2 w, $1, $2; max.s16x2 $0, w, $1; }", "=r,r,r"(i32 %a, i32 5)
  ret void
}

; CHECK-LABEL: @other_readers_of_halves(
; CHECK-NEXT: prmt.b32 [[T]]1, w, 0, 0x3210; setp.eq.and.f16x2 p|q, [[T]]1, $1, p; } }"
; CHECK-NEXT: prmt.b32 [[T]]1, w, 0, 0x3210; ex2.approx.f16x2 $0, [[T]]1; } }"
; CHECK-NEXT: mov.b32 [[T]]1, %clock; prmt.b32 [[T]]1, [[T]]1, 0, 0x3210; mov.b32 {$0, _}, [[T]]1; }"
define ptx_kernel void @other_readers_of_halves(ptr %p, i32 %a) {
  call void asm sideeffect "{ .reg .b32 w; .reg .pred p, q; ld.u16 w, [$0]; setp.eq.and.f16x2 p|q, w, $1, p; }", "l,r"(ptr %p, i32 %a)
  call i32 asm sideeffect "{ .reg .b32 w; ld.u16 w, [$1]; ex2.approx.f16x2 $0, w; }", "=r,l"(ptr %p)
  call i16 asm sideeffect "mov.b32 {$0, _}, %clock;", "=h"()
  ret void
}

; A statement that reads and sets a register may still share it with others.
; CHECK-LABEL: @across_statements(
; CHECK-NEXT: ".reg .b32 sum;"
; CHECK-NEXT: prmt.b32 [[T]]1, sum, 0, 0x3210; add.s16x2 sum, [[T]]1, $0; prmt.b32 sum, sum, 0, 0x3210; }"
; CHECK-NEXT: "{ .reg .b32 t<2>; add.s16x2 t1, $1, $1; add.s16x2 t1, t1, $1; mov.b32 $0, t1; }"
define ptx_kernel void @across_statements(i32 %a) {
  call void asm sideeffect ".reg .b32 sum;", ""()
  call void asm sideeffect "add.s16x2 sum, sum, $0;", "r"(i32 5)
  call i32 asm sideeffect "{ .reg .b32 t<2>; add.s16x2 t1, $1, $1; add.s16x2 t1, t1, $1; mov.b32 $0, t1; }", "=r,r"(i32 %a)
  ret void
}

; CHECK-LABEL: @outputs(
; CHECK-NEXT: "=&r,=&r,r,1,~{memory}"
; CHECK-NEXT: "=r,r"
define ptx_kernel void @outputs(i32 %a) {
  call { i32, i32 } asm "mul.lo.u32 $0, $2, $2; add.u32 $1, $1, $2;", "=r,=&r,r,1,~{memory}"(i32 %a, i32 %a)
  call i32 asm "mul.lo.u32 $0, $1, $1;", "=r,r"(i32 %a)
  ret void
}
