; A table that threads index apart leaves constant memory.
; RUN: %opt %sm_90 -passes=carrylane -pass-remarks-missed=carrylane %s -S -o %t.ll 2> %t.err
; RUN: FileCheck %s < %t.ll
; RUN: carrylane-evaluate %s %t.ll
; RUN: grep -c 'its address escapes' %t.err | grep -x 1
; RUN: llc -mcpu=sm_90 %t.ll -o - | FileCheck %s --check-prefix=PTX
; RUN: %opt %sm_90 -passes=carrylane -carrylane-disable=tables %s -S | not grep 'addrspace(1)'

; CHECK: @grid = internal unnamed_addr addrspace(1) constant [4 x i32] [i32 3, i32 5, i32 9, i32 17], align 8
; CHECK: @together = internal addrspace(4)
; CHECK: @escapes = internal addrspace(4)
; CHECK: @from_host = internal addrspace(4)
; CHECK: @exported = addrspace(4)
@grid = internal unnamed_addr addrspace(4) constant [4 x i32] [i32 3, i32 5, i32 9, i32 17], align 8
@together = internal addrspace(4) constant [2 x i32] [i32 3, i32 5]
@escapes = internal addrspace(4) constant [2 x i32] [i32 3, i32 5]
@from_host = internal addrspace(4) externally_initialized constant [2 x i32] zeroinitializer
@exported = addrspace(4) constant [2 x i32] [i32 3, i32 5]

; PTX-LABEL:   .func {{.*}}look_up(
; PTX:         ld.global
; PTX-COUNT-3: ld.const
define void @look_up(ptr %out, i32 %any) {
  %n = and i32 %any, 1
  %at.a = getelementptr i32, ptr addrspacecast (ptr addrspace(4) @grid to ptr), i32 %n
  %a = load i32, ptr %at.a
  %to.a = getelementptr i32, ptr %out, i32 1
  store i32 %a, ptr %to.a
  %b = load i32, ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(4) @grid to ptr), i64 4)
  %to.b = getelementptr i32, ptr %out, i32 2
  store i32 %b, ptr %to.b
  %at.c = getelementptr i32, ptr addrspacecast (ptr addrspace(4) @escapes to ptr), i32 %n
  %c = load i32, ptr %at.c
  call void asm sideeffect "// $0", "l,~{memory}"(ptr %at.c)
  store volatile i32 %c, ptr %out
  %at.d = getelementptr i32, ptr addrspacecast (ptr addrspace(4) @from_host to ptr), i32 %n
  %d = load i32, ptr %at.d
  store volatile i32 %d, ptr %out
  %at.e = getelementptr i32, ptr addrspacecast (ptr addrspace(4) @exported to ptr), i32 %n
  %e = load i32, ptr %at.e
  store volatile i32 %e, ptr %out
  ret void
}

; CHECK-LABEL: @halves(
; CHECK:       load i32, ptr %at.low, align 8
; CHECK:       load i32, ptr %at.high, align 4
; PTX-LABEL:   .func {{.*}}halves(
; PTX:         ld.global{{(.nc)?}}.{{v2|b64}}
define i32 @halves(i32 %any) {
  %n = and i32 %any, 1
  %at.low = getelementptr inbounds i64, ptr addrspacecast (ptr addrspace(4) @grid to ptr), i32 %n
  %at.high = getelementptr inbounds i8, ptr %at.low, i64 4
  %low = load i32, ptr %at.low, align 4
  %high = load i32, ptr %at.high, align 4
  %both = xor i32 %low, %high
  ret i32 %both
}

define ptx_kernel void @same_entry(ptr %out, i32 %any) {
  %n = and i32 %any, 1
  %at = getelementptr i32, ptr addrspacecast (ptr addrspace(4) @together to ptr), i32 %n
  %x = load i32, ptr %at
  store i32 %x, ptr %out
  ret void
}

; Both halves of a word choose bytes from a table in registers.
; CHECK-LABEL: @nibbles(
; CHECK-NEXT:  [[BOTH:%.*]] = and i32 %word, 1985247095
; CHECK-NEXT:  [[HIGH:%.*]] = lshr i32 [[BOTH]], 16
; CHECK-NEXT:  @llvm.nvvm.prmt(i32 %a, i32 %b, i32 [[BOTH]])
; CHECK-NEXT:  @llvm.nvvm.prmt(i32 %first, i32 %b, i32 [[HIGH]])
define i32 @nibbles(i32 %a, i32 %b, i32 %word) {
  %low = and i32 %word, u0x7777
  %first = call i32 @llvm.nvvm.prmt(i32 %a, i32 %b, i32 %low)
  %shifted = lshr i32 %word, 16
  %high = and i32 %shifted, u0x7654
  %second = call i32 @llvm.nvvm.prmt(i32 %first, i32 %b, i32 %high)
  ret i32 %second
}

; CHECK-LABEL: @selector_as_data(
; CHECK-NEXT:  %low = and
define i32 @selector_as_data(i32 %a, i32 %word) {
  %low = and i32 %word, u0x7777
  %first = call i32 @llvm.nvvm.prmt(i32 %a, i32 %low, i32 %low)
  %shifted = lshr i32 %word, 16
  %high = and i32 %shifted, u0x7777
  %second = call i32 @llvm.nvvm.prmt(i32 %first, i32 %a, i32 %high)
  ret i32 %second
}
