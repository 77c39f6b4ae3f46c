; A store at a chosen index rewrites the elements that it misses. That would
; destroy the bits that its own type lacks.
; RUN: %opt -passes=carrylane %gfx942 -S %s | FileCheck %s

; CHECK-LABEL: @whole_bytes(
; CHECK-NOT:     alloca
; CHECK:         select i1
define i8 @whole_bytes(i1 %c, i8 %v) {
  %array = alloca [2 x i8], addrspace(5)
  store i16 u0x2244, ptr addrspace(5) %array
  %index = zext i1 %c to i32
  %at = getelementptr inbounds i8, ptr addrspace(5) %array, i32 %index
  store i8 %v, ptr addrspace(5) %at
  %r = load i8, ptr addrspace(5) %array
  ret i8 %r
}

; CHECK-LABEL: @one_bit(
; CHECK:         store i1 %v, ptr addrspace(5) %at
define i8 @one_bit(i1 %c, i1 %v) {
  %array = alloca [2 x i8], addrspace(5)
  store i16 u0x2244, ptr addrspace(5) %array
  %index = zext i1 %c to i32
  %at = getelementptr inbounds i8, ptr addrspace(5) %array, i32 %index
  store i1 %v, ptr addrspace(5) %at
  %r = load i8, ptr addrspace(5) %array
  ret i8 %r
}

; Without inbounds, only a narrow index cannot wrap round.
; CHECK-LABEL: @narrow_index(
; CHECK-NOT:     alloca
; CHECK:         select i1
define i32 @narrow_index(i16 %n, <2 x i32> %v) {
  %array = alloca [2 x i32], align 8, addrspace(5)
  store <2 x i32> %v, ptr addrspace(5) %array
  %index = sext i16 %n to i32
  %at = getelementptr i32, ptr addrspace(5) %array, i32 %index
  %r = load i32, ptr addrspace(5) %at
  ret i32 %r
}

; CHECK-LABEL: @wide_index(
; CHECK:         load i32, ptr addrspace(5) %at
define i32 @wide_index(i32 %index, <2 x i32> %v) {
  %array = alloca [2 x i32], align 8, addrspace(5)
  store <2 x i32> %v, ptr addrspace(5) %array
  %at = getelementptr i32, ptr addrspace(5) %array, i32 %index
  %r = load i32, ptr addrspace(5) %at
  ret i32 %r
}
