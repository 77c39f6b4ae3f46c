; Every pass has a name, so opt can read back the pipeline that it prints.
; RUN: %opt -passes='default<O3>' -print-pipeline-passes -disable-output %s | FileCheck %s --check-prefix=O3
; O3: carrylane-begin-link,{{.*}}carrylane-fold{{.*}}carrylane-settle{{.*}}carrylane-rewrite-carries{{.*}}carrylane-require-link
; RUN: %opt -passes='lto<O3>' -print-pipeline-passes -disable-output %s | FileCheck %s --check-prefix=LTO
; LTO: carrylane-lift,{{.*}}carrylane-nvptx-signatures

; RUN: %opt -passes=carrylane-carry -print-pipeline-passes -disable-output %s | FileCheck %s --check-prefix=CARRY
; CARRY: carrylane-check-chains,carrylane-rewrite-carries,carrylane-preserve-flag

; RUN: %opt %sm_90 -passes='carrylane<lift>' -S %s | FileCheck %s --check-prefix=LIFTED
; LIFTED: call i32 @carrylane.vaddus2(
; RUN: %opt %sm_90 -S %s -passes='carrylane<lift>,carrylane<simplify>,carrylane<tune>,carrylane<after-inlining>,carrylane<lower>,carrylane<workarounds>' \
; RUN:   | FileCheck %s --implicit-check-not=@carrylane --implicit-check-not=vadd2
; CHECK: @llvm.umin.v2i16

; From LLVM 23 on, the triple alone can name the chip.
; RUN: %if clang-23 %{ %opt -mtriple=amdgpu9.42-amd-amdhsa -passes=carrylane -S %s | FileCheck %s --check-prefix=PACKED %}
; RUN: %opt %gfx942 -passes=carrylane -S %s | FileCheck %s --check-prefix=PACKED
; PACKED: @llvm.uadd.sat.v2i16

define i32 @sum(i32 %a, i32 %b) {
  %r = call i32 asm "vadd2.u32.u32.u32.sat $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 0)
  ret i32 %r
}
