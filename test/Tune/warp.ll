; An unused shuffle does not make ptxas check again that the threads are together.
; REQUIRES: cuda
; RUN: %opt %sm_90 -passes=carrylane,carrylane %s -S -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: carrylane-evaluate %s %t.ll
; RUN: llc -mcpu=sm_90 -mattr=+ptx80 %t.ll -o %t.ptx && ptxas -arch=sm_90 %t.ptx -o %t.cubin
; RUN: cuobjdump -sass -fun kernel %t.cubin | grep MATCH | count 1

; CHECK:      %idle = call
; CHECK-NEXT: @never st.shared.u32 [$0], $1; }", "r,r"(i32 %mask, i32 %idle)
; CHECK-NOT:  @never
define ptx_kernel void @kernel(ptr %p, i32 %x) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %group = and i32 %thread, 24
  %mask = shl i32 255, %group
  %a = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %mask, i32 %x, i32 0, i32 6175)
  %b = call i32 asm sideeffect "add.cc.u32 $0, $1, $1;", "=r,r"(i32 %a)
  %idle = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %mask, i32 %b, i32 1, i32 6175)
  %c = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %mask, i32 %b, i32 2, i32 6175)
  %whole = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %c, i32 3, i32 31)
  store i32 %c, ptr %p
  ret void
}

; With no shuffle after it, there is no run to keep.
; CHECK-LABEL: @alone(
; CHECK-NOT:   @never
define void @alone(i32 %lanes, i32 %x) {
  %mask = or i32 %lanes, 1
  %idle = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %mask, i32 %x, i32 1, i32 31)
  ret void
}

; A borrow goes to the ballot as a predicate, with no detour through a register.
; RUN: cuobjdump -sass -fun borrows %t.cubin | not grep ISETP
; CHECK-LABEL: @borrows(
; CHECK:       "setp.eq.s32 $0, $1, -1;", "=b,r"(i32 %borrow)
; CHECK:       "setp.ne.s32 $0, $1, 0;", "=b,r"(i32 %second)
define ptx_kernel void @borrows(ptr %p, i32 %b) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %at = getelementptr i32, ptr %p, i32 %thread
  %a = load i32, ptr %at
  %difference = call i32 asm sideeffect "sub.cc.u32 $0, $1, $2;", "=r,r,r"(i32 %a, i32 %b)
  %borrow = call i32 asm sideeffect "subc.u32 $0, 0, 0;", "=r"()
  %borrowed = icmp eq i32 %borrow, -1
  %votes = call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 %borrowed)
  %reverse = call i32 asm sideeffect "sub.cc.u32 $0, $1, $2;", "=r,r,r"(i32 %b, i32 %a)
  %second = call i32 asm sideeffect "subc.u32 $0, 0, 0;", "=r"()
  %again = icmp ne i32 %second, 0
  %more = call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 %again)
  %both = xor i32 %votes, %more
  store i32 %both, ptr %at
  ret void
}
