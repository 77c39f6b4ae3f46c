; Conversions between floating point and integers of more than 64 bits are
; expanded, without a branch or a carry.
; RUN: %opt %sm_90 -passes=carrylane-nvptx-guard -pass-remarks=carrylane -S %s -o %t.ll 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REMARK
; RUN: FileCheck %s < %t.ll
; RUN: %opt -passes=carrylane-nvptx-guard -disable-output -pass-remarks=carrylane %t.ll 2>&1 | count 0
; REMARK: expanded a conversion between floating point and a 128-bit integer

; DEFINE: %{conversions} = python3 %S/Inputs/conversions.py 65,128,190,1100
; RUN: %{conversions} --write=ptx_kernel | %opt %sm_80 -passes=carrylane | llc %sm_80 -o %t.ptx
; RUN: not grep -E 'bra|call|\.cc' %t.ptx
; RUN: %{conversions} --check=%t.ptx
; RUN: %if gpu %{ %{conversions} --check=%t.ptx --gpu %}
; RUN: %{conversions} --write=amdgpu_kernel | %opt %gfx942 -passes=carrylane | llc %gfx942 -o %t.s
; RUN: %{conversions} --check=%t.s --count=40

; The workaround can go when the back ends alone get all of those right.
; RUN: %if !clang-23 %{ not --crash llc %sm_90 %s -o /dev/null %}
; RUN: %{conversions} --only=uitofp_128_bfloat --write=amdgpu_kernel | llc %gfx942 -o %t.stock.s
; RUN: not %{conversions} --only=uitofp_128_bfloat --check=%t.stock.s | grep '1 of 1 kernels are wrong'

; CHECK-LABEL: @to_double(
; CHECK:       [[SPARE:%.*]] = call i64 @llvm.ctlz.i64(i64 [[HIGH:%.*]], i1 false)
; CHECK:       call i64 @llvm.fshl.i64(i64 [[HIGH]], i64 {{%.*}}, i64 [[SPARE]])
; CHECK:       [[ROUNDED:%.*]] = uitofp i64 {{%.*}} to double
; CHECK:       [[R:%.*]] = fmul double [[ROUNDED]],
; CHECK-NEXT:  ret double [[R]]
define double @to_double(i128 %x) {
  %r = uitofp i128 %x to double
  ret double %r
}

; CHECK-LABEL:   @from_floats(
; CHECK-COUNT-2: fptosi float {{%.*}} to i32
; CHECK-NOT:     fptosi
; CHECK:         store <2 x i128>
define void @from_floats(<2 x float> %x, ptr %p) {
  %r = fptosi <2 x float> %x to <2 x i128>
  store <2 x i128> %r, ptr %p
  ret void
}

; CHECK-LABEL: @native(
; CHECK-NEXT:  sitofp i64 %x to double
define double @native(i64 %x) {
  %r = sitofp i64 %x to double
  ret double %r
}
