; A signed index that wraps in its own type reaches the right element.
; DEFINE: %{run} = python3 %S/Inputs/run_kernels.py %s
; RUN: %opt %sm_80 -passes=carrylane-nvptx-guard -pass-remarks=carrylane -S %s -o %t.ll 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REMARK
; RUN: FileCheck %s < %t.ll
; RUN: %opt -passes=carrylane-nvptx-guard -disable-output -pass-remarks=carrylane %t.ll 2>&1 | count 0
; RUN: llc %sm_80 %t.ll -o %t.ptx
; RUN: %{run} %t.ptx | FileCheck %s --check-prefix=VALUE
; RUN: %if gpu %{ %{run} %t.ptx --gpu | FileCheck %s --check-prefix=VALUE %}
; RUN: sed s/ptx_kernel/amdgpu_kernel/ %s > %t.amd.ll
; RUN: %opt %gfx942 -passes=carrylane-amdgpu-guard %t.amd.ll | llc %gfx942 -o %t.s
; RUN: %{run} %t.s | FileCheck %s --check-prefix=VALUE
; RUN: FileCheck %s --check-prefix=PTX < %t.ptx
; REMARK: kept the back end from assuming that a narrow index does not wrap

; The workaround can go when the back ends alone get these right, as LLVM 23 does for these two.
; RUN: llc %sm_80 %s -o %t.stock.ptx
; RUN: %if !clang-23 %{ %{run} %t.stock.ptx | FileCheck %s --check-prefix=STOCK %}
; STOCK: alone: 1080 0
; RUN: llc %gfx942 %t.amd.ll -o %t.stock.s
; RUN: %if llvm-22 %{ %{run} %t.stock.s | FileCheck %s --check-prefix=AMD-STOCK %}
; AMD-STOCK: neighbours: 107f 0 1080 0

; Each kernel stores the addresses that it computes from a base and an index.
; CALL:  alone 1000 0 7f
; VALUE: alone: f80 0
; CHECK-LABEL: @alone(
; CHECK:       [[INDEX:%.*]] = or disjoint i64 %wide, 0
; CHECK-NEXT:  getelementptr inbounds i8, ptr %base, i64 [[INDEX]]
define ptx_kernel void @alone(ptr %p) {
  %base = load ptr, ptr %p
  %q = getelementptr i64, ptr %p, i64 1
  %x = load i8, ptr %q
  %next = add i8 %x, 1
  %wide = sext i8 %next to i64
  %a = getelementptr inbounds i8, ptr %base, i64 %wide
  store ptr %a, ptr %p
  ret void
}

; CALL:  neighbours 1000 0 7f 0
; VALUE: neighbours: 107f 0 f80 0
define ptx_kernel void @neighbours(ptr %p) {
  %base = load ptr, ptr %p
  %q = getelementptr i64, ptr %p, i64 1
  %x = load i8, ptr %q
  %next = add i8 %x, 1
  %a = getelementptr i8, ptr %base, i8 %x
  %b = getelementptr i8, ptr %base, i8 %next
  store ptr %a, ptr %p
  store ptr %b, ptr %q
  ret void
}

; CALL:  flipped 0 1 80000000 0
; VALUE: flipped: 80000000 0 0 1
define ptx_kernel void @flipped(ptr %p) {
  %base = load ptr, ptr %p
  %q = getelementptr i64, ptr %p, i64 1
  %x = load i32, ptr %q
  %y = xor i32 %x, u0x80000000
  %wide.x = sext i32 %x to i64
  %wide.y = sext i32 %y to i64
  %a = getelementptr i8, ptr %base, i64 %wide.x
  %b = getelementptr i8, ptr %base, i64 %wide.y
  store ptr %a, ptr %p
  store ptr %b, ptr %q
  ret void
}

; An exact stride leads from one address to the next.
; CALL:  strided 2 fffffffe 0 0 0 0 0
; VALUE: strided: 2 fffffffe 9 0 8 0 7
; CHECK-LABEL: @strided(
; CHECK:       sext i32 %stride to i64
; CHECK:       %b = getelementptr inbounds i32, ptr %a,
; CHECK:       sext i32 %stride to i64
; CHECK:       %c = getelementptr inbounds i32, ptr %b,
define ptx_kernel void @strided(ptr %p) {
  %i = load i32, ptr %p
  %second = getelementptr i32, ptr %p, i64 1
  %stride = load i32, ptr %second
  %base = getelementptr inbounds i32, ptr %p, i64 4
  %j = add nsw i32 %i, %stride
  %twice = shl nsw i32 %stride, 1
  %k = add nsw i32 %twice, %i
  %wide.i = sext i32 %i to i64
  %a = getelementptr inbounds i32, ptr %base, i64 %wide.i
  store i32 7, ptr %a
  %wide.j = sext i32 %j to i64
  %b = getelementptr inbounds i32, ptr %base, i64 %wide.j
  store i32 8, ptr %b
  %wide.k = sext i32 %k to i64
  %c = getelementptr inbounds i32, ptr %base, i64 %wide.k
  store i32 9, ptr %c
  ret void
}

; CHECK-LABEL: @strides_wrap(
; CHECK:       %b = getelementptr inbounds i32, ptr %base,
; CHECK:       %c = getelementptr inbounds i32, ptr %base,
define ptx_kernel void @strides_wrap(ptr %p) {
  %i = load i32, ptr %p
  %second = getelementptr i32, ptr %p, i64 1
  %stride = load i32, ptr %second
  %base = getelementptr inbounds i32, ptr %p, i64 4
  %j = add i32 %i, %stride
  %twice = shl i32 %stride, 1
  %k = add i32 %twice, %i
  %wide.i = sext i32 %i to i64
  %a = getelementptr inbounds i32, ptr %base, i64 %wide.i
  store i32 7, ptr %a
  %wide.j = sext i32 %j to i64
  %b = getelementptr inbounds i32, ptr %base, i64 %wide.j
  store i32 8, ptr %b
  %wide.k = sext i32 %k to i64
  %c = getelementptr inbounds i32, ptr %base, i64 %wide.k
  store i32 9, ptr %c
  ret void
}

; A sum that cannot wrap still becomes an offset.
; PTX-LABEL: .func {{.*}} exact(
; PTX-NOT:   or.b64
; PTX:       ld.{{.*}}+20];
define i32 @exact(ptr %base, i32 %x) {
  %y = add nsw i32 %x, 5
  %a = getelementptr inbounds i32, ptr %base, i32 %x
  %b = getelementptr inbounds i32, ptr %base, i32 %y
  %first = load i32, ptr %a
  %second = load i32, ptr %b
  %r = add i32 %first, %second
  ret i32 %r
}
