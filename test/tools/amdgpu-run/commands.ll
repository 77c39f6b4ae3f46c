; RUN: llc -mcpu=gfx1100 -verify-machineinstrs %s -o %t.s
; RUN: carrylane-amdgpu-run %t.s --group-size=2 -e 'x = [1 2 3 ffffffff 5] # data' \
; RUN:   -e 'add 5 [0*5] in:x 10' -e 'add 3 x x -1' -e 'add 0 x [] 0' \
; RUN:   -e 'wide 1 [0*4] 0x100000002000000030' -e 'wide 1 [0*4] -256' | FileCheck %s

; CHECK:      add: [0000000b 0000000c 0000000d 00000009 0000000f]{{$}}
; CHECK-NEXT: add: [00000000 00000001 00000002 ffffffff 00000005] [00000001 00000002 00000003 ffffffff 00000005]
; CHECK-NEXT: add: [00000001 00000002 00000003 ffffffff 00000005] []
; CHECK-NEXT: wide: [00000030 00000020 00000010 00000000]
; CHECK-NEXT: wide: [ffffff00 ffffffff ffffffff ffffffff]

; RUN: not carrylane-amdgpu-run %t.s -e 'sub 1' 2>&1 | grep "no kernel 'sub'"
; RUN: not carrylane-amdgpu-run %t.s -e 'add 1 [0]' 2>&1 | grep "'add' takes 3 arguments"
; RUN: not carrylane-amdgpu-run %t.s -e 'add 1 [0] y 1' 2>&1 | grep "unknown argument 'y'"
; RUN: not carrylane-amdgpu-run %t.s -e 'add 1 [0] [g] 1' 2>&1 | grep "expected a hexadecimal word"
; RUN: not carrylane-amdgpu-run %t.s -e 'add 1 [0] [0] 0x100000000' 2>&1 | grep "holds only 4 bytes"
; RUN: not carrylane-amdgpu-run /dev/null -e 'add 1' 2>&1 | grep "no .amdgcn_target"

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @add(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %field = getelementptr i8, ptr addrspace(4) %hidden, i64 12
  %short = load i16, ptr addrspace(4) %field
  %size = zext i16 %short to i32
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %first = mul i32 %group, %size
  %id = add i32 %first, %item
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %x = load i32, ptr addrspace(1) %from
  %sum = add i32 %x, %n
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

define amdgpu_kernel void @wide(ptr addrspace(1) %out, i128 %n) {
  store i128 %n, ptr addrspace(1) %out
  ret void
}
