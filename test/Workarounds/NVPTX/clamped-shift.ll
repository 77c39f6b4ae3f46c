; The range check of a 64-bit shift count looks at all of it.
; DEFINE: %{run} = python3 %root/test/Workarounds/Inputs/run_kernels.py %s
; RUN: %opt %sm_80 -passes=carrylane-nvptx-guard -pass-remarks=carrylane -S %s -o %t.ll 2>&1 \
; RUN:   | %if clang-23 %{ count 0 %} %else %{ FileCheck %s --check-prefix=REMARK %}
; RUN: %if !clang-23 %{ FileCheck %s < %t.ll %}
; RUN: %opt -passes=carrylane-nvptx-guard -disable-output -pass-remarks=carrylane %t.ll 2>&1 | count 0
; RUN: llc %sm_80 %t.ll -o %t.ptx
; RUN: %{run} %t.ptx | FileCheck %s --check-prefix=VALUE
; RUN: %if gpu %{ %{run} %t.ptx --gpu | FileCheck %s --check-prefix=VALUE %}
; REMARK: hid a 64-bit shift count

; From LLVM 23 on the back end alone gets this right, and the workaround is off.
; RUN: llc %sm_80 %s -o %t.stock.ptx
; RUN: %if llvm-22 %{ %{run} %t.stock.ptx | FileCheck %s --check-prefix=STOCK %}
; STOCK: left: 1 1 6 0

; CALL:  left 1 1 3 0
; CALL:  left 1 0 3 0
; VALUE: left: 1 1 0 0
; VALUE: left: 1 0 6 0
; CHECK-LABEL: @left(
; CHECK:       [[COPY:%.*]] = call i32 asm "", "=r,0"(i32 0)
; CHECK-NEXT:  [[ZERO:%.*]] = sext i32 [[COPY]] to i64
; CHECK-NEXT:  [[N:%.*]] = or i64 %n, [[ZERO]]
; CHECK-NEXT:  shl i64 %x, [[N]]
define ptx_kernel void @left(ptr %p) {
  %n = load i64, ptr %p
  %q = getelementptr i64, ptr %p, i64 1
  %x = load i64, ptr %q
  %fits = icmp ult i64 %n, 64
  %s = shl i64 %x, %n
  %r = select i1 %fits, i64 %s, i64 0
  store i64 %r, ptr %q
  ret void
}

; CALL:  narrow 1 1 6
; VALUE: narrow: 1 1 0
define ptx_kernel void @narrow(ptr %p) {
  %n = load i64, ptr %p
  %q = getelementptr i64, ptr %p, i64 1
  %x = load i32, ptr %q
  %over = icmp ugt i64 %n, 31
  %count = trunc i64 %n to i32
  %s = lshr i32 %x, %count
  %r = select i1 %over, i32 0, i32 %s
  store i32 %r, ptr %q
  ret void
}

; CALL:  masked 1 1 3 0
; VALUE: masked: 1 1 0 0
define ptx_kernel void @masked(ptr %p) {
  %n = load i64, ptr %p
  %q = getelementptr i64, ptr %p, i64 1
  %x = load i64, ptr %q
  %fits = icmp ult i64 %n, 64
  %count = and i64 %n, 4294967295
  %s = shl i64 %x, %count
  %mask = sext i1 %fits to i64
  %r = and i64 %s, %mask
  store i64 %r, ptr %q
  ret void
}

; CHECK-LABEL: @short_count(
; CHECK-NOT:   asm
; CHECK:       ret i32
define i32 @short_count(i32 %x, i32 %n) {
  %fits = icmp ult i32 %n, 32
  %s = shl i32 %x, %n
  %r = select i1 %fits, i32 %s, i32 0
  ret i32 %r
}

; The mask leaves the first lane as it is.
; CALL:  lanes 1 1 1 0 3 3
; VALUE: lanes: 1 1 1 0 0 4
define ptx_kernel void @lanes(ptr %p) {
  %n = load <2 x i64>, ptr %p
  %q = getelementptr i64, ptr %p, i64 2
  %x = load <2 x i32>, ptr %q
  %fits = icmp ult <2 x i64> %n, <i64 32, i64 32>
  %count = trunc <2 x i64> %n to <2 x i32>
  %s = shl <2 x i32> %x, %count
  %masked = and <2 x i32> %s, <i32 -1, i32 4>
  %r = select <2 x i1> %fits, <2 x i32> %masked, <2 x i32> zeroinitializer
  store <2 x i32> %r, ptr %q
  ret void
}
