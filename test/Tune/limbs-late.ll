; Copies are wide and small arrays need no memory.
; RUN: %opt %sm_90 -passes=carrylane %s -S -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: carrylane-evaluate %s %t.ll
; RUN: llc -mcpu=sm_90 %t.ll -o - | FileCheck %s --check-prefix=PTX

; CHECK-LABEL:   @copy(
; CHECK-COUNT-8: load <4 x i32>
; CHECK-COUNT-8: store <4 x i32>
; CHECK:         load <4 x i32>
; CHECK:         store <4 x i32>
; CHECK-NEXT:    ret
define void @copy(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 32 %to, ptr align 16 %from, i64 144, i1 false)
  ret void
}

; A long one is a loop, and then the odd pieces.
; CHECK-LABEL:   @fill(
; CHECK:         phi i64
; CHECK-COUNT-8: store <2 x i32>
; CHECK:         br i1
; CHECK:         store <2 x i32>
; CHECK-NEXT:    ret
define void @fill(ptr %to, i8 %byte) {
  call void @llvm.memset.p0.i64(ptr align 16 %to, i8 %byte, i64 136, i1 false)
  ret void
}

; An array that is only copied to and from needs no memory either.
; CHECK-LABEL:   @short_copies(
; CHECK-COUNT-4: load <4 x i32>
; PTX-LABEL:     {{^}}.visible .func short_copies(
; PTX-NOT:       .local
; PTX:           ret;
define void @short_copies(ptr %to, ptr %from) {
  %element = alloca [8 x i32], align 32
  call void @llvm.memcpy.p0.p0.i64(ptr align 32 %element, ptr align 32 %from, i64 32, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 32 %to, ptr align 32 %element, i64 32, i1 false)
  ret void
}

; CHECK-LABEL:   @other_copies(
; CHECK-COUNT-2: call void @llvm.memcpy
define void @other_copies(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %to, ptr align 1 %from, i64 128, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %to, ptr align 16 %from, i64 128, i1 true)
  ret void
}

; One index is a select, one has an unknown bit, and one comes from the array.
; CHECK-LABEL: @choose(
; CHECK-NOT:   getelementptr {{.*}} i{{32|64}} %
; PTX-LABEL:   {{^}}.visible .func choose(
; PTX-NOT:     .local
; PTX:         ret;
define void @choose(ptr %p, i1 %c, i32 %n) {
  %array = alloca [8 x i32], align 4
  %old = load <8 x i32>, ptr %p, align 4
  store <8 x i32> %old, ptr %array, align 4
  %offset = select i1 %c, i64 24, i64 4
  %first = getelementptr inbounds i8, ptr %array, i64 %offset
  %x = load i32, ptr %first, align 4
  %top = getelementptr inbounds i8, ptr %array, i64 28
  %back = or i32 %x, -2
  %second = getelementptr inbounds i32, ptr %top, i32 %back
  store i32 %n, ptr %second, align 4
  %row = and i32 %n, 1
  %third = getelementptr inbounds [2 x [4 x i32]], ptr %array, i32 0, i32 %row, i32 1
  %y = load i32, ptr %third, align 4
  store i32 %y, ptr %array, align 4
  %new = load <8 x i32>, ptr %array, align 4
  store <8 x i32> %new, ptr %p, align 4
  ret void
}

; CHECK-LABEL: @many_choices(
; CHECK-NOT:   select
; CHECK:       ret
define i32 @many_choices(ptr %p, i32 %n) {
  %array = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %array, ptr align 4 %p, i64 32, i1 false)
  %few = and i32 %n, 1
  %first = getelementptr inbounds i32, ptr %array, i32 %few
  store i32 %n, ptr %first, align 4
  %any = lshr i32 %n, 29
  %second = getelementptr inbounds i32, ptr %array, i32 %any
  store i32 0, ptr %second, align 4
  %x = load i32, ptr %array, align 4
  ret i32 %x
}

; Dynamic shared memory starts at a multiple of 16 bytes, as with nvcc.
@exchange = external addrspace(3) global [0 x i32], align 4
; RUN: grep '^@exchange = .* align 16' %t.ll

; CHECK-LABEL: @lane_bit(
; CHECK:       [[MASK:%.*]] = shl i32 1, %lane
; CHECK:       loop:
; CHECK:       and i32 %carries, [[MASK]]
; CHECK-NOT:   lshr
define i32 @lane_bit(i32 %thread, i32 %step) {
entry:
  %lane = and i32 %thread, 31
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %step, %entry ], [ %new, %loop ]
  %carries = xor i32 %sum, %thread
  %shifted = lshr i32 %carries, %lane
  %bit = and i32 %shifted, 1
  %scaled = mul i32 %sum, 77777
  %new = add i32 %scaled, %bit
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %new
}
