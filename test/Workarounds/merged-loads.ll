; Loads that are merged into more bits than their integer has are truncated.
; REQUIRES: llvm-22
; RUN: %opt %gfx942 -passes='aggressive-instcombine,carrylane-merged-loads' -pass-remarks=carrylane -S %s 2>&1 \
; RUN:   | FileCheck %s
; RUN: %opt %gfx942 -O3 -pass-remarks=carrylane -S %s 2>&1 | FileCheck %s
; CHECK: truncated a merged load
; CHECK: [[BOTH:%.*]] = load i64
; CHECK-NEXT: trunc i64 [[BOTH]] to i33

; Once a release fails this, the pass can go.
; RUN: not --crash opt %gfx942 -passes=aggressive-instcombine -disable-symbolication -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=STOCK
; STOCK: too small for ZExt

define i33 @two_words(ptr addrspace(1) %p) {
  %low = load i32, ptr addrspace(1) %p, align 8
  %q = getelementptr i8, ptr addrspace(1) %p, i64 4
  %high = load i32, ptr addrspace(1) %q
  %low.wide = zext i32 %low to i33
  %high.wide = zext i32 %high to i33
  %top = shl i33 %high.wide, 32
  %r = or i33 %low.wide, %top
  ret i33 %r
}
