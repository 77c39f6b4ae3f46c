; An int index into shared memory needs no workaround, but a narrower one does.
; RUN: %opt %sm_80 -passes=carrylane-nvptx-guard -S %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc %sm_80 %t.ll -o - | FileCheck %s --check-prefix=PTX

@tile = addrspace(3) global [1024 x i32] undef

; CHECK-LABEL: @word(
; CHECK-NOT:   or disjoint
; PTX-LABEL:   .func {{.*}} word(
; PTX:         ld.shared.{{.*}}+20];
define i32 @word(i32 %x) {
  %next = add i32 %x, 5
  %wide = sext i32 %next to i64
  %a = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %wide
  %r = load i32, ptr %a
  ret i32 %r
}

; CHECK-LABEL: @byte(
; CHECK:       or disjoint
define i32 @byte(ptr addrspace(3) %middle, i8 %x) {
  %next = add i8 %x, 5
  %wide = sext i8 %next to i64
  %a = getelementptr inbounds i32, ptr addrspace(3) %middle, i64 %wide
  %r = load i32, ptr addrspace(3) %a
  ret i32 %r
}

; CHECK-LABEL: @escapes(
; CHECK:       or disjoint
define ptr @escapes(i32 %x) {
  %next = add i32 %x, 5
  %wide = sext i32 %next to i64
  %a = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %wide
  ret ptr %a
}
