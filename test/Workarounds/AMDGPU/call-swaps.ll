; A call destroys the register of %a, and LLVM 23 swaps the result into it to get %a back.
; RUN: %opt %gfx1100 -passes=carrylane -S %s -o %t.ll
; RUN: FileCheck %s --check-prefix=%if clang-23 %{PADDED%} %else %{PLAIN%} < %t.ll
; RUN: %opt %gfx1100 -passes=carrylane -pass-remarks=carrylane -disable-output %t.ll 2>&1 | count 0
; DEFINE: %{run} = carrylane-amdgpu-run %t.s -e 'kernel 1 [0 0 0 0 5 7]'
; RUN: llc %gfx1100 -verify-machineinstrs %t.ll -o %t.s && %{run} | FileCheck %s --check-prefix=VALUE
; VALUE: kernel: [0000000c 00000019 0000000c 0000000c

; The workaround can go when this fails.
; RUN: %if clang-23 %{ llc %gfx1100 %s -o %t.s && %{run} | not FileCheck %s --check-prefix=VALUE %}

; PLAIN-NOT: sideeffect

; PADDED-LABEL:    @both(
; PADDED:          call i32 @sum_in_v2(
; PADDED-COUNT-15: call void asm sideeffect "", ""()
; PADDED-NEXT:     call void asm sideeffect "", "~{v0},
; PADDED-NEXT:     call i32 @square(
define void @both(ptr addrspace(1) %out, i32 %a, i32 %b) noinline {
  %w = call i32 @sum_in_v2(i32 %a, i32 %b)
  %x = call i32 @square(i32 %a)
  %y = call i32 @sum(i32 %a, i32 %b)
  %z = call i32 @sum(i32 %a, i32 %b)
  %v0 = insertelement <4 x i32> poison, i32 %w, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %x, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %y, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %z, i32 3
  store <4 x i32> %v3, ptr addrspace(1) %out, align 4
  ret void
}

; PADDED-LABEL: @tail_call(
; PADDED-NOT:   sideeffect
define i32 @tail_call(i32 %a) {
  %x = tail call i32 @square(i32 %a)
  ret i32 %x
}

define internal i32 @sum_in_v2(i32 %a, i32 %b) noinline norecurse {
  %t = call i32 asm "v_add_nc_u32 $0, $1, $2", "={v2},v,v"(i32 %a, i32 %b)
  ret i32 %t
}

define internal i32 @sum(i32 %a, i32 %b) noinline norecurse {
  %x = add i32 %a, %b
  ret i32 %x
}

define internal i32 @square(i32 %a) noinline norecurse {
  %x = mul i32 %a, %a
  ret i32 %x
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %p) {
  %pa = getelementptr i32, ptr addrspace(1) %p, i32 4
  %pb = getelementptr i32, ptr addrspace(1) %p, i32 5
  %a = load i32, ptr addrspace(1) %pa
  %b = load i32, ptr addrspace(1) %pb
  call void @both(ptr addrspace(1) %p, i32 %a, i32 %b)
  ret void
}
