; LLVM 23 has an attribute of its own for denormals.
; RUN: sed '%if clang-23 %{s/"denormal-fp-math-f32"="preserve-sign"/denormal_fpenv(float: preservesign)/%}' %s > %t.in.ll
; RUN: %opt %sm_90 -passes=carrylane -pass-remarks-missed=carrylane -S %t.in.ll -o %t.ll 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REMARK --implicit-check-not=remark
; RUN: FileCheck %s --check-prefixes=CHECK,NVPTX < %t.ll
; RUN: %opt -passes=carrylane -disable-output -pass-remarks=carrylane %t.ll 2>&1 | count 0
; RUN: llc %sm_90 %t.ll -o - | FileCheck %s --check-prefix=PTX
; RUN: %opt %sm_90 -O2 %t.in.ll | llc %sm_90 | FileCheck %s --check-prefix=PTX
; RUN: %opt %sm_90 -passes=carrylane -carrylane-disable=remainder -pass-remarks=carrylane \
; RUN:   -disable-output %s 2>&1 | count 0
; RUN: %opt %gfx942 -passes=carrylane -S %s -o %t.ll
; RUN: FileCheck %s --check-prefixes=CHECK,AMD < %t.ll
; RUN: llc %gfx942 -verify-machineinstrs %t.ll -o /dev/null
; RUN: %opt %gfx1100 -passes='lto<O2>' -S %s | FileCheck %s --check-prefix=LTO
; LTO-NOT: {{frem (float|half)|@carrylane\.}}

declare float @remquof(float, float, ptr)
declare float @__carrylane_divf(float, float)
declare double @__carrylane_sqrt(double)

; CHECK-LABEL: define float @near(
; CHECK:       [[X:%.*]] = call float @llvm.fabs.f32(
; CHECK-NEXT:  [[Y:%.*]] = call float @llvm.fabs.f32(
; NVPTX:       [[INVERSE:%.*]] = call float @llvm.nvvm.rcp.approx.ftz.f(float [[Y]])
; AMD:         [[INVERSE:%.*]] = call float @llvm.amdgcn.rcp.f32(float [[Y]])
; CHECK-NEXT:  call float @llvm.fma.f32(float [[X]], float [[INVERSE]], float {{0x4168000000000000|f0x4B400000}})
; CHECK:       br i1 {{.*}}, label %rem.far.end, label %rem.far
; CHECK:       {{^}}rem.loop:
; CHECK-NEXT:  [[OLD:%.*]] = phi float
; CHECK-NEXT:  [[LOW:%.*]] = fmul float [[OLD]],
; CHECK-NEXT:  [[Q:%.*]] = call float @llvm.fma.f32(float [[OLD]], float {{.*}}, float [[LOW]])
; CHECK-NEXT:  [[MINUS:%.*]] = fneg float [[Q]]
; CHECK-NEXT:  call float @llvm.fma.f32(float [[MINUS]], float {{.*}}, float [[OLD]])
; CHECK-NEXT:  @llvm.fabs.f32
; CHECK-NEXT:  fcmp ogt
; CHECK-NEXT:  br i1 {{.*}}, label %rem.loop, label %rem.loop.end
; CHECK-NOT:   {{fdiv|frem|fpmath|arcp}}
; CHECK:       ret float
; PTX-LABEL:   near(
; PTX-NOT:     div.
define float @near(float %x, float %y) {
  %r = frem arcp contract reassoc float %x, %y, !fpmath !{float 2.5}
  ret float %r
}

; CHECK-LABEL: define void @late_alloca(
; CHECK-NEXT:  alloca float
define void @late_alloca(float %x) {
  %r = frem float %x, 3.0
  %slot = alloca float, addrspace(5)
  store volatile float %r, ptr addrspace(5) %slot
  ret void
}

; CHECK-LABEL: define half @half_has_no_branch(
; CHECK-NOT:   {{br |frem}}
; CHECK:       ret half
; PTX-LABEL:   half_has_no_branch(
; PTX-NOT:     abs.ftz.f16
define half @half_has_no_branch(half %x, half %y) "denormal-fp-math-f32"="preserve-sign" {
  %r = frem half %x, %y
  ret half %r
}

; CHECK-LABEL: define double @power_of_two(
; CHECK-NOT:   br
; CHECK:       fmul double {{.*}}, 2.500000e-01
; CHECK-NEXT:  @llvm.trunc.f64
; CHECK-NOT:   br
; CHECK:       ret double
define double @power_of_two(double %x) {
  %r = frem double %x, -4.0
  ret double %r
}

; 10^10 = 3333333333 * 3 + 1, and 3333333333 is 85 modulo 128.
; CHECK-LABEL: define float @folded(
; CHECK-NEXT:  extractvalue { float, i32 } { float 1.000000e+00, i32 -85 }, 1
define float @folded(ptr %quotient) {
  %r = call float @remquof(float 1.0e10, float -3.0, ptr %quotient)
  ret float %r
}

; CHECK-LABEL: define float @approximate(
; CHECK-NEXT:  frem afn float
; REMARK:      remark: {{.*}} frem left to the back end: afn allows an approximation
define float @approximate(float %x, float %y) {
  %r = frem afn float %x, %y
  ret float %r
}

; CHECK-LABEL: define float @division(
; CHECK-SAME:  [[NOT_RELAXED:#[0-9]+]]
; AMD-NEXT:    [[Q:%.*]] = fdiv float %x, %y{{$}}
; AMD-NEXT:    [[BITS:%.*]] = bitcast float [[Q]] to i32
; AMD-NEXT:    asm "", "=v,0"(i32 [[BITS]])
; PTX-LABEL:   division(
; PTX:         div.rn.ftz.f32
define float @division(float %x, float %y) "unsafe-fp-math"="true" "denormal-fp-math-f32"="preserve-sign" {
  %r = call fast float @__carrylane_divf(float %x, float %y), !fpmath !{float 2.5}
  ret float %r
}

; CHECK-LABEL: define double @root(
; AMD-NEXT:    call double @llvm.sqrt.f64(double %x){{$}}
; PTX-LABEL:   root(
; PTX:         sqrt.rn.f64
define double @root(double %x) {
  %r = call fast double @__carrylane_sqrt(double %x)
  ret double %r
}

; CHECK-LABEL: define float @strict(
; AMD-NEXT:    [[MODE:%.*]] = call i32 @llvm.get.rounding()
; AMD-NEXT:    call void @llvm.set.rounding(i32 1)
; CHECK-NEXT:  call float @__carrylane_strict_fmod{{.*}}(float %x, float %y)
; AMD:         call void @llvm.set.rounding(i32 [[MODE]])
define float @strict(float %x, float %y) strictfp {
  %r = call float @llvm.experimental.constrained.frem.f32(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret float %r
}

; CHECK:     attributes [[NOT_RELAXED]] = {
; CHECK-NOT: unsafe-fp-math
; CHECK-SAME: }
