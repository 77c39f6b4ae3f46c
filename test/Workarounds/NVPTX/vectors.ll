; Vector operations that the back end cannot select are done lane by lane.
; DEFINE: %{run} = python3 %root/test/Workarounds/Inputs/run_kernels.py %s
; RUN: %opt %sm_80 -passes=carrylane-nvptx-guard -pass-remarks=carrylane -S %s -o %t.ll 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REMARK
; RUN: FileCheck %s < %t.ll
; RUN: %opt -passes=carrylane-nvptx-guard -disable-output -pass-remarks=carrylane %t.ll 2>&1 | count 0
; RUN: llc %sm_80 %t.ll -o %t.ptx
; RUN: %{run} %t.ptx | FileCheck %s --check-prefix=VALUE
; RUN: %if gpu %{ %{run} %t.ptx --gpu | FileCheck %s --check-prefix=VALUE %}
; REMARK: split a vector operation

; RUN: %if clang-22 %{ llc %sm_120 %t.ll -o /dev/null %}

; The workarounds can go when the back end alone compiles this file.
; RUN: %if clang-22 %{ not --crash llc %sm_120 %s -o /dev/null %}
; RUN: %if llvm-19 %{ not --crash llc %sm_80 %s -o /dev/null %}

; CALL:  swap 11223344 55667788
; VALUE: swap: 44332211 88776655
; CHECK-LABEL:   @swap(
; CHECK-COUNT-2: call i32 @llvm.bswap.i32(
define ptx_kernel void @swap(ptr %p) {
  %x = load <2 x i32>, ptr %p
  %r = call <2 x i32> @llvm.bswap.v2i32(<2 x i32> %x)
  store <2 x i32> %r, ptr %p
  ret void
}

; CALL:  masks 90002
; VALUE: masks: ffff{{$}}
; RUN: %if llvm-19 %{ FileCheck %s --check-prefix=MASKS < %t.ll %}
; MASKS-COUNT-2: sext i1 {{%.*}} to i16
define ptx_kernel void @masks(ptr %p) {
  %x = load <2 x i16>, ptr %p
  %less = icmp slt <2 x i16> %x, <i16 5, i16 7>
  %r = sext <2 x i1> %less to <2 x i16>
  store <2 x i16> %r, ptr %p
  ret void
}
