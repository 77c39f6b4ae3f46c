; Conversions of one bit get the right value, and those to bfloat round once.
; RUN: %opt %sm_80 -passes=carrylane-nvptx-guard -pass-remarks=carrylane -S %s -o %t.ll 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REMARK -DBITS=%if clang-23 %{32%} %else %{1%}
; RUN: FileCheck %s --check-prefixes=CHECK%if !clang-23 %{,BIT%} < %t.ll
; RUN: %opt %sm_90 -passes=carrylane-nvptx-guard -S %s | grep 'uitofp i32 %x to bfloat'
; REMARK: expanded a conversion between floating point and a [[BITS]]-bit integer

; DEFINE: %{conversions} = python3 %S/Inputs/conversions.py 1,32,64
; RUN: %{conversions} --write=ptx_kernel > %t.all.ll
; RUN: %opt %sm_80 -passes=carrylane %t.all.ll | llc %sm_80 -o %t.ptx
; RUN: %{conversions} --check=%t.ptx
; RUN: %if gpu %{ %{conversions} --check=%t.ptx --gpu %}
; RUN: %{conversions} --write=amdgpu_kernel | %opt %gfx942 -passes=carrylane | llc %gfx942 -o %t.s
; RUN: %{conversions} --check=%t.s --count=40

; The workarounds can go when the back end alone gets these right, as LLVM 23 does for one bit.
; RUN: llc %sm_80 %t.all.ll -o %t.stock.ptx
; RUN: not %{conversions} --check=%t.stock.ptx \
; RUN:   | FileCheck %s --check-prefixes=STOCK%if !clang-23 %{,STOCK-BIT%}
; RUN: %{conversions} --only=fptoui_sat_64_half --write=amdgpu_kernel | llc %gfx942 -o %t.stock.s
; RUN: %if clang-23 %{ not %} %{conversions} --only=fptoui_sat_64_half --check=%t.stock.s
; STOCK: uitofp_32_bfloat(
; STOCK-BIT: fptoui_1_float(

; CHECK-LABEL: @to_bit(
; BIT-NEXT:    fcmp oge float %x, 1.0
define i1 @to_bit(float %x) {
  %r = fptoui float %x to i1
  ret i1 %r
}

; CHECK-LABEL: @from_bit(
; BIT-NEXT:    select i1 %x, bfloat 0xRBF80, bfloat 0xR0000
define bfloat @from_bit(i1 %x) {
  %r = sitofp i1 %x to bfloat
  ret bfloat %r
}

; CHECK-LABEL: @to_bfloat(
; CHECK:       [[EXACT:%.*]] = uitofp i64 {{%.*}} to float
; CHECK-NEXT:  fptrunc float [[EXACT]] to bfloat
define bfloat @to_bfloat(i32 %x) {
  %r = uitofp i32 %x to bfloat
  ret bfloat %r
}
