; A carry inside a rebuilt structure still leaves its loop in a legal register.
; RUN: %opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -passes=carrylane-amdgpu-guard -S %s -o %t.ll
; RUN: FileCheck %s --implicit-check-not=insertvalue < %t.ll
; RUN: llc -mcpu=gfx1100 -verify-machineinstrs %t.ll -o /dev/null

; CHECK: phi i1 [ %borrow, %latch ]
; CHECK: store i64
define amdgpu_kernel void @rebuilt(ptr addrspace(1) %p, i32 %n) {
entry:
  br label %loop

loop:
  %in = phi i1 [ %out, %latch ], [ false, %entry ]
  %count = phi i32 [ %next, %latch ], [ 0, %entry ]
  %next = add i32 %count, 1
  %carry = zext i1 %in to i32
  %word = call i32 asm "", "=v,0"(i32 %carry)
  %low = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %word, i32 1)
  %below = extractvalue { i32, i1 } %low, 1
  %bit = zext i1 %below to i32
  %high = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 0, i32 %bit)
  %borrow = extractvalue { i32, i1 } %high, 1
  %rest = extractvalue { i32, i1 } %low, 0
  %first = insertelement <2 x i32> poison, i32 %rest, i64 0
  %limbs = insertelement <2 x i32> %first, i32 %bit, i64 1
  %wide = bitcast <2 x i32> %limbs to i64
  %part = insertvalue { i64, i1 } poison, i64 %wide, 0
  %whole = insertvalue { i64, i1 } %part, i1 %borrow, 1
  %done = icmp eq i32 %count, %n
  br i1 %done, label %exit, label %latch

latch:
  %out = extractvalue { i64, i1 } %whole, 1
  br label %loop

exit:
  %result = extractvalue { i64, i1 } %whole, 0
  store i64 %result, ptr addrspace(1) %p
  ret void
}
