; The upper half of a constant reaches the instruction that reads it.
; DEFINE: %{run} = carrylane-amdgpu-run %t.s -e 'k 1 [0]'
; RUN: %opt %gfx1100 -passes=carrylane -S %s -o %t.ll
; RUN: %if !clang-23 %{ not %} grep -e -real-true16 %t.ll
; RUN: llc %gfx1100 %t.ll -o %t.s && %{run} | FileCheck %s
; RUN: %opt %gfx1201 -passes=carrylane %s | llc %gfx1201 -o %t.s && %{run} | FileCheck %s
; RUN: %opt %gfx942 -passes=carrylane -S %s | not grep real-true16
; CHECK: k: [00010000]

; The workaround can go when the back end alone gets this right.
; RUN: %if clang-23 %{ llc %gfx1100 %s -o %t.s && %{run} | not FileCheck %s %}

define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr i32, ptr addrspace(1) %p, i32 %i
  %a = load <4 x i8>, ptr addrspace(1) %q
  %b = shl <4 x i8> %a, splat (i8 4)
  %c = bitcast <4 x i8> %b to <2 x i16>
  %d = or disjoint <2 x i16> %c, <i16 0, i16 1>
  %e = udiv <2 x i16> %d, <i16 61, i16 1>
  store <2 x i16> %e, ptr addrspace(1) %q
  ret void
}
