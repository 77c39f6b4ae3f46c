; The order of inlining decides which calls fit under the limit on growth. It
; follows the kernel's own calls, and not those of a neighbour.
; RUN: %opt %sm_90 -passes=carrylane-promote-arrays -pass-remarks=carrylane -disable-output %s 2>&1 \
; RUN:   | FileCheck %s

; CHECK:      inlined 'second'
; CHECK-NEXT: inlined 'first'
; CHECK-NEXT: inlined 'first'
; CHECK-NEXT: inlined 'second'

define internal void @first(ptr %p) {
  store volatile i32 1, ptr %p
  ret void
}

define internal void @second(ptr %p) {
  store volatile i32 2, ptr %p
  ret void
}

define ptx_kernel void @forwards(ptr %p) {
  call void @first(ptr %p)
  call void @second(ptr %p)
  ret void
}

define ptx_kernel void @backwards(ptr %p) {
  call void @second(ptr %p)
  call void @first(ptr %p)
  ret void
}
