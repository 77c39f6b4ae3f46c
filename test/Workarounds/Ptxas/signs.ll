; Which values are hidden from ptxas, and what it makes of them.
; RUN: %opt %sm_90 -passes=carrylane-nvptx-guard -S %s -o %t.ll
; RUN: FileCheck %s --implicit-check-not=prmt < %t.ll
; RUN: %opt -passes=carrylane-nvptx-guard -disable-output -pass-remarks=carrylane %t.ll 2>&1 | count 0
; DEFINE: %{sass} = ptxas -arch=sm_90 %t.ptx -o %t.cubin && cuobjdump -sass %t.cubin \
; DEFINE:   | python3 %root/test/Workarounds/Inputs/sort_kernels.py
; RUN: %if cuda %{ llc %sm_90 %t.ll -o %t.ptx && %{sass} | FileCheck %s --check-prefix=SASS %}

; A workaround can go when no supported ptxas gives its STOCK lines.
; RUN: %if cuda && llvm-22 %{ llc %sm_90 %s -o %t.ptx && %{sass} | FileCheck %s --check-prefix=STOCK %}

; CHECK-LABEL: @doubled_negation(
; CHECK: [[APART:%.*]] = call i32 asm "prmt.b32 {{.*}}(i32 %negated)
; CHECK-NEXT: shl i32 [[APART]], 1
; SASS-LABEL: doubled_negation
; SASS-NOT: LEA {{.*}}-R
; STOCK-LABEL: doubled_negation
; STOCK: LEA RZ, P{{.}}, -R
define ptx_kernel void @doubled_negation(ptr %p) {
  %a = load i32, ptr %p
  %both = call {i32, i32} asm "sub.cc.u32 $0, 0, $2; subc.u32 $1, $2, 7;", "=&r,=&r,r"(i32 %a)
  %negated = extractvalue {i32, i32} %both, 0
  %upper = extractvalue {i32, i32} %both, 1
  %twice = shl i32 %negated, 1
  %r = call i32 asm "add.cc.u32 $0, $1, 128; addc.u32 $0, $2, 0;", "=&r,r,r"(i32 %twice, i32 %upper)
  store i32 %r, ptr %p
  ret void
}

; CHECK-LABEL: @field_in_wide_register(
; CHECK: cvt.u32.u32 {{.*}}, w; prmt.b32
; SASS-LABEL: field_in_wide_register
; SASS: I2FP.F32.U32
define ptx_kernel void @field_in_wide_register(ptr %p, i32 %a) {
  %r = call float asm "{ .reg .s32 t; .reg .b64 w; bfe.s32 t, $1, 8, 8; cvt.u64.u32 w, t; cvt.rn.f32.u32 $0, w; }", "=f,r"(i32 %a)
  store float %r, ptr %p
  ret void
}

; CHECK-LABEL: @field_to_float(
; CHECK: [[HIDDEN:%.*]] = call i32 asm "prmt.b32 {{.*}}(i32 %field)
; CHECK-NEXT: uitofp i32 [[HIDDEN]]
; SASS-LABEL: field_to_float
; SASS: I2FP.F32.U32
; STOCK-LABEL: field_to_float
; STOCK: I2F.S8
define ptx_kernel void @field_to_float(ptr %p) {
  %a = load i32, ptr %p
  %field = call i32 asm "bfe.s32 $0, $1, 8, 8;", "=r,r"(i32 %a)
  %r = uitofp i32 %field to float
  store float %r, ptr %p
  ret void
}

; CHECK-LABEL: @fields_in_c(
; CHECK: [[HIDDEN:%.*]] = call i32 asm "prmt.b32 {{.*}}(i32 %field)
; CHECK-NEXT: uitofp i32 [[HIDDEN]]
; CHECK-NEXT: sitofp i32 %field
; SASS-LABEL: fields_in_c
; SASS: I2FP.F32.U32
define ptx_kernel void @fields_in_c(ptr %p) {
  %a = load i32, ptr %p
  %up = shl i32 %a, 16
  %field = ashr i32 %up, 24
  %unsigned = uitofp i32 %field to float
  %signed = sitofp i32 %field to float
  %r = fadd float %unsigned, %signed
  store float %r, ptr %p
  ret void
}

; CHECK-LABEL: @lowest_magnitude(
; CHECK: [[HIDDEN:%.*]] = call i32 asm "prmt.b32 {{.*}}(i32 %wrapping)
; CHECK-NEXT: icmp slt i32 [[HIDDEN]], 0
; CHECK: icmp slt i32 %defined, 9
; SASS-LABEL: lowest_magnitude
; SASS: ISETP.{{GE|LT}}.AND {{.*}}, RZ, PT
define ptx_kernel void @lowest_magnitude(ptr %p, i32 %b) {
  %a = load i32, ptr %p
  %wrapping = call i32 @llvm.abs.i32(i32 %a, i1 false)
  %negative = icmp slt i32 %wrapping, 0
  %defined = call i32 @llvm.abs.i32(i32 %b, i1 true)
  %small = icmp slt i32 %defined, 9
  %both = and i1 %negative, %small
  %r = select i1 %both, i32 %b, i32 7
  store i32 %r, ptr %p
  ret void
}

; CHECK-LABEL: @magnitude_in_asm(
; CHECK: abs.s32 {{.*}}prmt.b32 {{.*}}set.lt
; SASS-LABEL: magnitude_in_asm
; SASS: IABS
; SASS: ISETP
define ptx_kernel void @magnitude_in_asm(ptr %p) {
  %a = load i32, ptr %p
  %r = call i32 asm "abs.s32 $0, $1; set.lt.u32.s32 $0, $0, 0;", "=&r,r"(i32 %a)
  store i32 %r, ptr %p
  ret void
}

; CHECK-LABEL: @saturated_half(
; CHECK: asm "prmt.b32
; CHECK: @llvm.ssub.sat.v2i16(<2 x i16> %a, <2 x i16> %{{[0-9]+}})
; SASS-LABEL: saturated_half
; SASS-NOT: VIADD.16x2 {{.*}}, 0x0
define ptx_kernel void @saturated_half(ptr %p) {
  %a = load <2 x i16>, ptr %p
  %r = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %a, <2 x i16> <i16 4096, i16 0>)
  store <2 x i16> %r, ptr %p
  ret void
}

; CHECK-LABEL: @selected_word(
; CHECK: asm "prmt.b32 {{.*}}(i32 %word)
; CHECK: [[COPY:%.*]] = call i32 asm "prmt.b32 {{.*}}(i32 %word)
; CHECK-NEXT: select i1 %small, i32 [[COPY]], i32 %b
; SASS-LABEL: selected_word
define ptx_kernel void @selected_word(ptr %p, ptr %q, i32 %b) {
  %a = load i32, ptr %p
  %word = call i32 @llvm.abs.i32(i32 %a, i1 false)
  %small = icmp slt i32 %word, %b
  %r = select i1 %small, i32 %word, i32 %b
  store i32 %r, ptr %q
  ret void
}
