; A funnel shift of a wide type that is no power of two needs no library call.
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
; REMARK: expanded a funnel shift of 190 bits

; The workaround can go when the back ends alone compile this file.
; RUN: not --crash llc %sm_80 %s -o /dev/null
; RUN: not --crash llc %gfx942 %t.amd.ll -o /dev/null

; CALL:  fshl b 0 0 0 0 20000000 0 0 0 0 0 0 0 0
; VALUE: fshl: b 0 0 0 0 20000000
; CALL:  fshl b 0 0 0 0 20000000 0 0 bd 0 0 0 2f800000 0
; VALUE: fshl: fffffffa ffffffff ffffffff ffffffff ffffffff 2fffffff
; CHECK-LABEL: @fshl(
; CHECK:       urem i64 {{%.*}}, 190
; CHECK-NOT:   call
; CHECK:       ret void
define ptx_kernel void @fshl(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 32
  %x = load i190, ptr %p
  %n = load i190, ptr %q
  %y = xor i190 %x, -1
  %s = call i190 @llvm.fshl.i190(i190 %x, i190 %y, i190 %n)
  %r = zext i190 %s to i192
  store i192 %r, ptr %p
  ret void
}

; CALL:  fshr b 0 0 0 0 20000000 0 0 0 0 0 0 0 0
; VALUE: fshr: fffffff4 ffffffff ffffffff ffffffff ffffffff 1fffffff
; CALL:  fshr b 0 0 0 0 20000000 0 0 bd 0 0 0 2f800000 0
; VALUE: fshr: 16 0 0 0 0 0
; CHECK-LABEL: @fshr(
; CHECK:       urem i64 {{%.*}}, 190
; CHECK-NOT:   call
; CHECK:       ret void
define ptx_kernel void @fshr(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 32
  %x = load i190, ptr %p
  %n = load i190, ptr %q
  %y = xor i190 %x, -1
  %s = call i190 @llvm.fshr.i190(i190 %x, i190 %y, i190 %n)
  %r = zext i190 %s to i192
  store i192 %r, ptr %p
  ret void
}
