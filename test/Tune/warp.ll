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
