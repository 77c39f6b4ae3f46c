; A shift into the top bit keeps its sign when it is widened.
; DEFINE: %{run} = python3 %root/test/Workarounds/Inputs/run_kernels.py %s
; RUN: %opt %sm_80 -passes=carrylane-nvptx-guard -pass-remarks=carrylane -S %s -o %t.ll 2>&1 \
; RUN:   | %if clang-23 %{ count 0 %} %else %{ FileCheck %s --check-prefix=REMARK %}
; RUN: %if !clang-23 %{ FileCheck %s < %t.ll %}
; RUN: %opt -passes=carrylane-nvptx-guard -disable-output -pass-remarks=carrylane %t.ll 2>&1 | count 0
; RUN: llc %sm_80 %t.ll -o %t.ptx
; RUN: %{run} %t.ptx | FileCheck %s --check-prefix=VALUE
; RUN: %if gpu %{ %{run} %t.ptx --gpu | FileCheck %s --check-prefix=VALUE %}
; REMARK: dropped nsw from a shift into the top bit

; From LLVM 23 on the back end alone gets these right, and the workaround is off.
; RUN: llc %sm_80 %s -o %t.stock.ptx
; RUN: %if llvm-22 %{ %{run} %t.stock.ptx | FileCheck %s --check-prefix=STOCK %}
; STOCK:      word: 80000000 0
; STOCK-NEXT: half: 8000{{$}}

; CALL:  word ffffffff 0
; VALUE: word: 80000000 ffffffff
; CHECK-LABEL: @word(
; CHECK:       shl i32 %x, 31
define ptx_kernel void @word(ptr %p) {
  %x = load i32, ptr %p
  %s = shl nsw i32 %x, 31
  %r = sext i32 %s to i64
  store i64 %r, ptr %p
  ret void
}

; CALL:  half ffff
; VALUE: half: ffff8000
; CHECK-LABEL: @half(
; CHECK:       shl i16 %x, 15
define ptx_kernel void @half(ptr %p) {
  %x = load i16, ptr %p
  %s = shl nsw i16 %x, 15
  %r = sext i16 %s to i32
  store i32 %r, ptr %p
  ret void
}

; CALL:  lanes ffffffff ffffffff 0 0
; VALUE: lanes: fffffffe ffffffff 80000000 ffffffff
; CHECK-LABEL: @lanes(
; CHECK:       shl <2 x i32> %x
define ptx_kernel void @lanes(ptr %p) {
  %x = load <2 x i32>, ptr %p
  %s = shl nsw <2 x i32> %x, <i32 1, i32 31>
  %r = sext <2 x i32> %s to <2 x i64>
  store <2 x i64> %r, ptr %p
  ret void
}

; An index is extended without a sext.
; CALL:  address ffffffff 0
; VALUE: address: 80000000 ffffffff
define ptx_kernel void @address(ptr %p) {
  %x = load i32, ptr %p
  %a = shl nsw i32 %x, 15
  %s = shl nsw i32 %a, 16
  %r = getelementptr i8, ptr null, i32 %s
  store ptr %r, ptr %p
  ret void
}

; The other ways to mul.wide are right as they are.
; CALL:  no_sign 1 0
; VALUE: no_sign: 80000000 0
; CHECK-LABEL: @no_sign(
; CHECK:       shl nuw i32 %x, 31
define ptx_kernel void @no_sign(ptr %p) {
  %x = load i32, ptr %p
  %s = shl nuw i32 %x, 31
  %r = zext i32 %s to i64
  store i64 %r, ptr %p
  ret void
}

; CALL:  product 1 0
; VALUE: product: 80000000 ffffffff
define ptx_kernel void @product(ptr %p) {
  %x = load i32, ptr %p
  %s = mul nsw i32 %x, -2147483648
  %r = sext i32 %s to i64
  store i64 %r, ptr %p
  ret void
}

; CALL:  lower ffffffff 0
; VALUE: lower: c0000000 ffffffff
; CHECK-LABEL: @lower(
; CHECK:       shl nsw i32 %x, 30
define ptx_kernel void @lower(ptr %p) {
  %x = load i32, ptr %p
  %s = shl nsw i32 %x, 30
  %r = sext i32 %s to i64
  store i64 %r, ptr %p
  ret void
}
