; Recursion through a pointer is inlined once in each round, and not up to the
; limit on growth. LLVM 23 marks the inner call, and so stops after one round.
; RUN: %opt %sm_90 -passes=carrylane-promote-arrays -S %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,%if clang-23 %{ONCE%} %else %{EACH%}

define internal void @again(ptr %p, ptr %next) {
  %more = load volatile i1, ptr %p
  br i1 %more, label %recurse, label %done
recurse:
  call void %next(ptr %p, ptr %next)
  store volatile i8 0, ptr %p
  br label %done
done:
  ret void
}

; CHECK-LABEL:   @kernel(
; EACH-COUNT-8:  load volatile
; ONCE:          load volatile
; CHECK-NOT:     load volatile
define ptx_kernel void @kernel(ptr %p) {
  call void @again(ptr %p, ptr @again)
  ret void
}
