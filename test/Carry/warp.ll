; ptxas does well with what passes between threads. An unused shuffle does not
; make it check again that they are together.
; REQUIRES: cuda
; RUN: %opt %sm_90 -passes=carrylane,carrylane %s -S -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc -mcpu=sm_90 -mattr=+ptx80 %t.ll -o %t.ptx && ptxas -arch=sm_90 %t.ptx -o %t.cubin
; RUN: cuobjdump -sass %t.cubin | grep MATCH | count 1

; CHECK:      %idle = call
; CHECK-NEXT: @never st.shared.u32 [$0], $1; }", "r,r"(i32 %mask, i32 %idle)
; CHECK-NOT:  @never
define ptx_kernel void @kernel(ptr %p) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %group = and i32 %thread, 24
  %mask = shl i32 255, %group
  %a = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %mask, i32 %thread, i32 0, i32 6175)
  %b = call i32 asm sideeffect "add.cc.u32 $0, $1, $1;", "=r,r"(i32 %a)
  %idle = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %mask, i32 %b, i32 1, i32 6175)
  %c = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %mask, i32 %b, i32 2, i32 6175)
  %whole = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %c, i32 3, i32 31)
  store i32 %c, ptr %p
  ret void
}

; A borrow goes to the ballot as a predicate, with no detour through a register.
; RUN: cuobjdump -sass -fun borrows %t.cubin | not grep ISETP
; CHECK-LABEL: @borrows(
; CHECK:       "setp.eq.s32 $0, $1, -1;", "=b,r"(i32 %borrow)
define ptx_kernel void @borrows(ptr %p, i32 %b) {
  %a = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %difference = call i32 asm sideeffect "sub.cc.u32 $0, $1, $2;", "=r,r,r"(i32 %a, i32 %b)
  %borrow = call i32 asm sideeffect "subc.u32 $0, 0, 0;", "=r"()
  %borrowed = icmp eq i32 %borrow, -1
  %votes = call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 %borrowed)
  store i32 %votes, ptr %p
  ret void
}
