; RUN: %opt -passes=carrylane %gfx942 -S %s | FileCheck %s
; RUN: %opt -passes=carrylane %gfx942 -pass-remarks-missed=carrylane %s 2>&1 >%t.bc \
; RUN:   | FileCheck %s --check-prefix=REMARK
; RUN: llc %gfx942 -verify-machineinstrs %t.bc -o %t.s
; RUN: carrylane-amdgpu-run %t.s -e 'running_sum 1 [f0010203 20fe0101 01010101] 3' \
; RUN:   | FileCheck %s --check-prefix=VALUE
; VALUE: running_sum: [ffff0405 20fe0101 01010101]

define amdgpu_kernel void @running_sum(ptr addrspace(1) %p, i32 %count) {
; CHECK-LABEL: @running_sum(
; CHECK-NEXT: entry:
; CHECK-NEXT:   br label %loop
; CHECK-EMPTY:
; CHECK-NEXT: loop:
; CHECK-NEXT:   %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK-NEXT:   %0 = phi i32 [ 0, %entry ], [ %11, %loop ]
; CHECK-NEXT:   %at = getelementptr <4 x i8>, ptr addrspace(1) %p, i32 %i
; CHECK-NEXT:   %v = load <4 x i8>, ptr addrspace(1) %at, align 4
; CHECK-NEXT:   %1 = freeze <4 x i8> %v
; CHECK-NEXT:   %2 = bitcast <4 x i8> %1 to i32
; CHECK-NEXT:   %3 = call i32 @llvm.amdgcn.lerp(i32 %0, i32 %2, i32 0)
; CHECK-NEXT:   %4 = and i32 %3, -2139062144
; CHECK-NEXT:   %5 = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %4)
; CHECK-NEXT:   %6 = xor i32 %0, %5
; CHECK-NEXT:   %7 = and i32 %0, %5
; CHECK-NEXT:   %8 = xor i32 %5, -1
; CHECK-NEXT:   %9 = and i32 %2, %8
; CHECK-NEXT:   %10 = or i32 %7, %9
; CHECK-NEXT:   %11 = add i32 %6, %10
; CHECK-NEXT:   %12 = bitcast i32 %11 to <4 x i8>
; CHECK-NEXT:   %next = add i32 %i, 1
; CHECK-NEXT:   %done = icmp eq i32 %next, %count
; CHECK-NEXT:   br i1 %done, label %exit, label %loop
; CHECK-EMPTY:
; CHECK-NEXT: exit:
; CHECK-NEXT:   store <4 x i8> %12, ptr addrspace(1) %p, align 4
; CHECK-NEXT:   ret void
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <4 x i8> [ zeroinitializer, %entry ], [ %added, %loop ]
  %at = getelementptr <4 x i8>, ptr addrspace(1) %p, i32 %i
  %v = load <4 x i8>, ptr addrspace(1) %at
  %added = call <4 x i8> @llvm.uadd.sat.v4i8(<4 x i8> %sum, <4 x i8> %v)
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %exit, label %loop
exit:
  store <4 x i8> %added, ptr addrspace(1) %p
  ret void
}

; One poison lane must not spoil the others.
define void @poison_lane(ptr %p) {
; CHECK-LABEL: @poison_lane(
; CHECK-NEXT:   %1 = freeze <4 x i8> <i8 1, i8 2, i8 3, i8 poison>
; CHECK-NEXT:   %2 = bitcast <4 x i8> %1 to i32
; CHECK-NEXT:   %v = load <4 x i8>, ptr %p, align 4
; CHECK-NEXT:   %3 = freeze <4 x i8> %v
; CHECK-NEXT:   %4 = bitcast <4 x i8> %3 to i32
; CHECK-NEXT:   %5 = bitcast i32 %4 to <2 x i16>
; CHECK-NEXT:   %6 = bitcast i32 %2 to <2 x i16>
; CHECK-NEXT:   %7 = add <2 x i16> %5, %6
; CHECK-NEXT:   %8 = bitcast <2 x i16> %7 to i32
; CHECK-NEXT:   %9 = and i32 %2, -16711936
; CHECK-NEXT:   %10 = bitcast i32 %9 to <2 x i16>
; CHECK-NEXT:   %11 = add <2 x i16> %5, %10
; CHECK-NEXT:   %12 = bitcast <2 x i16> %11 to i32
; CHECK-NEXT:   %13 = call i32 @llvm.amdgcn.perm(i32 %8, i32 %12, i32 50725124)
; CHECK-NEXT:   %14 = bitcast i32 %13 to <4 x i8>
; CHECK-NEXT:   store <4 x i8> %14, ptr %p, align 4
; CHECK-NEXT:   ret void
  %v = load <4 x i8>, ptr %p
  %r = add <4 x i8> %v, <i8 1, i8 2, i8 3, i8 poison>
  store <4 x i8> %r, ptr %p
  ret void
}

; REMARK: vector code left as it is: its lanes are also used one by one
define <4 x i8> @passed_in_four_registers(<4 x i8> %a, <4 x i8> %b) {
; CHECK-LABEL: @passed_in_four_registers(
; CHECK-NEXT:   %r = add <4 x i8> %a, %b
; CHECK-NEXT:   ret <4 x i8> %r
  %r = add <4 x i8> %a, %b
  ret <4 x i8> %r
}
