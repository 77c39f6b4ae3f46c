; Which words get a barrier before ptxas can take them apart.
; RUN: %opt %sm_90 -passes=carrylane-nvptx-guard -S %s -o %t.ll -pass-remarks=carrylane 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REMARK
; RUN: cat %t.ll | FileCheck %s --implicit-check-not=asm -DPRMT='asm "prmt.b32 $0, $1, 0, 0x3210;", "=r,r"'
; RUN: %opt -passes=carrylane-nvptx-guard -disable-output -pass-remarks=carrylane %t.ll 2>&1 | count 0
; RUN: llc %sm_90 %t.ll -o /dev/null

; Only ptxas 13.2 and later take PTX 9.2, and they keep addends and floats' bits.
; RUN: sed 's/\(^define .*)\) {/\1 "target-cpu"="sm_90" "target-features"="+ptx92" {/' %s \
; RUN:   | %opt -mtriple=nvptx64 -passes=carrylane-nvptx-guard -S 2>/dev/null \
; RUN:   | FileCheck %s --check-prefix=NEWER

; REMARK-DAG: kept an extended load in one piece
; REMARK-DAG: kept a packed result in one piece
; REMARK-DAG: kept vector arithmetic at its width
; REMARK-DAG: moved a float's bits to a register of their own
; REMARK-DAG: kept a 16-bit min or max apart from its test

; CHECK-LABEL: @short_parameter(
; CHECK: call i32 [[PRMT]]
; CHECK: @llvm.umax.v2i16
; NEWER-LABEL: @short_parameter(
; NEWER: asm
define ptx_kernel void @short_parameter(ptr %p, i16 %key, <2 x i16> %other) {
  %word = zext i16 %key to i32
  %halves = bitcast i32 %word to <2 x i16>
  %r = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %halves, <2 x i16> %other)
  store <2 x i16> %r, ptr %p
  ret void
}

; What is made from the protected word needs no barrier of its own.
; CHECK-LABEL: @beyond_a_barrier(
; CHECK: call i32 [[PRMT]]
; CHECK: asm "max.s16x2
; CHECK-NEXT: asm "min.s16x2
define ptx_kernel void @beyond_a_barrier(ptr %p, i16 %key, i32 %other) {
  %word = zext i16 %key to i32
  %most = call i32 asm "max.s16x2 $0, $1, $2;", "=r,r,r"(i32 %word, i32 %other)
  %least = call i32 asm "min.s16x2 $0, $1, $2;", "=r,r,r"(i32 %most, i32 %other)
  store i32 %least, ptr %p
  ret void
}

; CHECK-LABEL: @through_phi_and_call(
; CHECK-LABEL: define internal i16 @upper(
; CHECK-NEXT: [[WHOLE:%.*]] = call i32 [[PRMT]](i32 %word)
; CHECK-NEXT: lshr i32 [[WHOLE]], 16
define ptx_kernel void @through_phi_and_call(ptr %p, i32 %other, i1 %which) {
entry:
  br i1 %which, label %load, label %join
load:
  %byte = load i8, ptr %p
  %extended = sext i8 %byte to i32
  br label %join
join:
  %word = phi i32 [ %extended, %load ], [ %other, %entry ]
  %r = call i16 @upper(i32 %word)
  %low = trunc i32 %word to i16
  %sum = add i16 %r, %low
  store i16 %sum, ptr %p
  ret void
}

define internal i16 @upper(i32 %word) noinline {
  %shifted = lshr i32 %word, 16
  %r = trunc i32 %shifted to i16
  ret i16 %r
}

; A short value that was computed is no load.
; CHECK-LABEL: @computed(
define ptx_kernel void @computed(ptr %p, i16 %a, i16 %b, <2 x i16> %other) {
  %sum = add i16 %a, %b
  %word = zext i16 %sum to i32
  %halves = bitcast i32 %word to <2 x i16>
  %r = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %halves, <2 x i16> %other)
  store <2 x i16> %r, ptr %p
  ret void
}

; One barrier serves both readers, after the last packed instruction.
; CHECK-LABEL: @half_of_sum(
; CHECK:      [[WHOLE:%.*]] = call i32 [[PRMT]](i32 %word)
; CHECK-NEXT: trunc i32 [[WHOLE]] to i16
; CHECK-NEXT: and i32 [[WHOLE]], 255
; NEWER-LABEL: @half_of_sum(
; NEWER-NOT: asm
; NEWER: ret
define ptx_kernel void @half_of_sum(ptr %p, ptr %q, <2 x i16> %a, <2 x i16> %b) {
  %sum = add <2 x i16> %a, <i16 5, i16 7>
  %larger = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %sum, <2 x i16> %b)
  %word = bitcast <2 x i16> %larger to i32
  %low = trunc i32 %word to i16
  %byte = and i32 %word, 255
  store i16 %low, ptr %p
  store i32 %byte, ptr %q
  ret void
}

; CHECK-LABEL: @whole_or_varying(
define ptx_kernel void @whole_or_varying(ptr %p, ptr %q, <2 x i16> %a, <2 x i16> %b) {
  %constant = add <2 x i16> %a, <i16 5, i16 7>
  store <2 x i16> %constant, ptr %p
  %varying = add <2 x i16> %a, %b
  %low = extractelement <2 x i16> %varying, i32 0
  store i16 %low, ptr %q
  ret void
}

; The third element would be half of a packed sum, even when all are stored.
; CHECK-LABEL: @odd_vector(
; CHECK: add <4 x i16>
; CHECK-COUNT-2: call i32 [[PRMT]]
; CHECK: %sum = shufflevector <4 x i16>
define ptx_kernel void @odd_vector(ptr %p) {
  %a = load <3 x i16>, ptr %p
  %sum = add <3 x i16> %a, <i16 1, i16 2, i16 3>
  store <3 x i16> %sum, ptr %p
  ret void
}

; CHECK-LABEL: @wide_vector(
; CHECK-COUNT-2: call i32 asm "mov.b32 $0, $1;"
; CHECK: %narrow = trunc
define ptx_kernel void @wide_vector(ptr %p) {
  %a = load <2 x i32>, ptr %p
  %sum = add <2 x i32> %a, <i32 1, i32 2>
  %narrow = trunc <2 x i32> %sum to <2 x i16>
  store <2 x i16> %narrow, ptr %p
  ret void
}

; CHECK-LABEL: @float_bits(
; CHECK:      [[MOVED:%.*]] = call i32 asm "mov.b32 $0, $1;", "=r,r"(i32 %bits)
; CHECK-NEXT: trunc i32 [[MOVED]] to i8
; CHECK:      and i32 %bits, 2147483647
; NEWER-LABEL: @float_bits(
; NEWER-NOT: asm
; NEWER: ret
define ptx_kernel void @float_bits(ptr %p, ptr %q, float %x) {
  %rounded = fadd float %x, 12582912.0
  %bits = bitcast float %rounded to i32
  %byte = trunc i32 %bits to i8
  store i8 %byte, ptr %p
  %magnitude = and i32 %bits, 2147483647
  store i32 %magnitude, ptr %q
  ret void
}

; CHECK-LABEL: @saturated(
; CHECK: call i32 [[PRMT]]
; CHECK: icmp eq i8 %{{[0-9]+}}, -1
; CHECK: icmp eq i8 %next, %y
define ptx_kernel void @saturated(ptr %p, ptr %q, i8 %x, i8 %y) {
  %next = call i8 @llvm.uadd.sat.i8(i8 %x, i8 1)
  %full = icmp eq i8 %next, -1
  %same = icmp eq i8 %next, %y
  store i1 %full, ptr %p
  store i1 %same, ptr %q
  ret void
}

; Only a mask that clears a whole element can become a narrow load.
; CHECK-LABEL: @masks(
; CHECK: call i32 [[PRMT]]
; CHECK: %first = add <2 x i16> %{{[0-9]+}}, %y
; CHECK: %second = add <2 x i16> %nibbles, %y
define ptx_kernel void @masks(ptr %p, ptr %q, <2 x i16> %x, <2 x i16> %y) {
  %low = and <2 x i16> %x, <i16 -1, i16 0>
  %nibbles = and <2 x i16> %x, <i16 15, i16 15>
  %first = add <2 x i16> %low, %y
  %second = add <2 x i16> %nibbles, %y
  store <2 x i16> %first, ptr %p
  store <2 x i16> %second, ptr %q
  ret void
}
