; An unsigned distance of over half the range is not taken for a negative one.
; DEFINE: %{run} = python3 %S/Inputs/run_kernels.py %s
; RUN: %opt %sm_80 -passes=carrylane-nvptx-guard -pass-remarks=carrylane -S %s -o %t.ll 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REMARK
; RUN: FileCheck %s < %t.ll
; RUN: %opt -passes=carrylane-nvptx-guard -disable-output -pass-remarks=carrylane %t.ll 2>&1 | count 0
; RUN: llc %sm_80 %t.ll -o %t.ptx
; RUN: %{run} %t.ptx | FileCheck %s --check-prefix=VALUE
; RUN: %if gpu %{ %{run} %t.ptx --gpu | FileCheck %s --check-prefix=VALUE %}
; RUN: sed s/ptx_kernel/amdgpu_kernel/ %s > %t.amd.ll
; RUN: %opt %gfx942 -passes=carrylane-amdgpu-guard %t.amd.ll | llc %gfx942 -o %t.s
; RUN: %{run} %t.s | FileCheck %s --check-prefix=VALUE
; REMARK: hid an unsigned distance

; The workaround can go when the back ends alone get these right.
; RUN: llc %sm_80 %s -o %t.stock.ptx
; RUN: llc %gfx942 %t.amd.ll -o %t.stock.s
; RUN: %if clang-22 %{ %{run} %t.stock.ptx | FileCheck %s --check-prefix=STOCK %}
; RUN: %if clang-22 %{ %{run} %t.stock.s | FileCheck %s --check-prefix=STOCK %}
; STOCK: wide: 1 0 0 0

; CALL:  bytes 1 fefefe00
; VALUE: bytes: ff fefefe00
; CHECK-LABEL: @bytes(
; CHECK:       [[HIDDEN:%.*]] = or <4 x i32> %d, %
; CHECK-NEXT:  call <4 x i32> @llvm.abs.v4i32(<4 x i32> [[HIDDEN]], i1 true)
define ptx_kernel void @bytes(ptr %p) {
  %q = getelementptr i32, ptr %p, i64 1
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %high = or i32 %x, u0xfefefefe
  %low = and i32 %y, u0xfefefefe
  %a = bitcast i32 %high to <4 x i8>
  %b = bitcast i32 %low to <4 x i8>
  %wide.a = zext <4 x i8> %a to <4 x i32>
  %wide.b = zext <4 x i8> %b to <4 x i32>
  %d = sub nsw <4 x i32> %wide.a, %wide.b
  %abs = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %d, i1 true)
  %r = trunc <4 x i32> %abs to <4 x i8>
  store <4 x i8> %r, ptr %p
  ret void
}

; CALL:  wide ffffffff ffffffff ffffffff ffffffff 0 0 0 0
; VALUE: wide: ffffffff ffffffff ffffffff ffffffff
; CHECK-LABEL: @wide(
; CHECK:       [[HIDDEN:%.*]] = or i128 %min, %
; CHECK-NEXT:  sub i128 %max, [[HIDDEN]]
define ptx_kernel void @wide(ptr %p) {
  %q = getelementptr i128, ptr %p, i64 1
  %x = load i128, ptr %p
  %y = load i128, ptr %q
  %a = or i128 %x, -256
  %b = lshr i128 %y, 1
  %max = call i128 @llvm.umax.i128(i128 %a, i128 %b)
  %min = call i128 @llvm.umin.i128(i128 %a, i128 %b)
  %r = sub i128 %max, %min
  store i128 %r, ptr %p
  ret void
}

; Only the upper half of the result is read.
; CALL:  chosen ffffffff ffffffff ffffffff ffffffff 0 0 0 0
; VALUE: chosen: ffffffff ffffffff 0 0
define ptx_kernel void @chosen(ptr %p) {
  %q = getelementptr i128, ptr %p, i64 1
  %x = load i128, ptr %p
  %y = load i128, ptr %q
  %a = or i128 %x, -256
  %b = lshr i128 %y, 1
  %above = icmp ugt i128 %a, %b
  %down = sub i128 %a, %b
  %up = sub i128 %b, %a
  %d = select i1 %above, i128 %down, i128 %up
  %r = lshr i128 %d, 64
  store i128 %r, ptr %p
  ret void
}

; CHECK-LABEL: @unknown(
; CHECK-NOT:   asm
define <4 x i8> @unknown(<4 x i8> %a, <4 x i8> %b) {
  %max = call <4 x i8> @llvm.umax.v4i8(<4 x i8> %a, <4 x i8> %b)
  %min = call <4 x i8> @llvm.umin.v4i8(<4 x i8> %a, <4 x i8> %b)
  %r = sub <4 x i8> %max, %min
  ret <4 x i8> %r
}
