; A load that starts within an element of a vector load is not joined to the
; load that follows the vector.
; DEFINE: %{run} = python3 %S/Inputs/run_kernels.py %s
; RUN: %opt %gfx942 -passes=carrylane-amdgpu-guard -pass-remarks=carrylane -S %s -o %t.ll 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REMARK
; RUN: FileCheck %s < %t.ll
; RUN: llc %gfx942 %t.ll -o %t.s
; RUN: %{run} %t.s | FileCheck %s --check-prefix=VALUE
; REMARK: kept a vector access apart from one that overlaps it askew

; The workaround can go when the back end alone gets this right.
; RUN: llc %gfx942 %s -o %t.stock.s
; RUN: %if clang-22 %{ %{run} %t.stock.s | FileCheck %s --check-prefix=STOCK %}
; STOCK: skewed: 13121110 17161514 16151413 1a191817

; CALL:  skewed 13121110 17161514 1b1a1918 0
; VALUE: skewed: 13121110 17161514 16151413 1b1a1918
; CHECK-LABEL: @skewed(
; CHECK:       load volatile <2 x i32>
define amdgpu_kernel void @skewed(ptr %p) {
  %within = getelementptr i8, ptr %p, i64 3
  %after = getelementptr i8, ptr %p, i64 8
  %last = getelementptr i8, ptr %p, i64 12
  %v = load <2 x i32>, ptr %p
  %x = load i32, ptr %within, align 1
  %y = load i32, ptr %after
  store volatile <2 x i32> %v, ptr %p
  store volatile i32 %x, ptr %after
  store volatile i32 %y, ptr %last
  ret void
}

; CHECK-LABEL: @in_step(
; CHECK-NOT:   volatile
define i32 @in_step(ptr %p) {
  %second = getelementptr i8, ptr %p, i64 4
  %v = load <2 x i32>, ptr %p
  %x = load i32, ptr %second
  %first = extractelement <2 x i32> %v, i64 0
  %r = add i32 %first, %x
  ret i32 %r
}
