; Each function's own target chooses its recipes.
; RUN: %opt -passes=carrylane -S %s | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: @no_target(
; CHECK-NOT: call
; CHECK: ret i32
define i32 @no_target(i32 %a, i32 %b) {
  %r = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @sm_61(
; CHECK-NOT: call
; CHECK: ret i32
define i32 @sm_61(i32 %a, i32 %b) "target-cpu"="sm_61" {
  %r = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @sm_75(
; CHECK: @llvm.nvvm.prmt
define i32 @sm_75(i32 %a, i32 %b) "target-cpu"="sm_75" {
  %r = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @sm_89(
; CHECK: @llvm.nvvm.prmt
define i32 @sm_89(i32 %a, i32 %b) "target-cpu"="sm_89" "target-features"="+ptx87" {
  %r = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @sm_90_old_ptx(
; CHECK: @llvm.nvvm.prmt
define i32 @sm_90_old_ptx(i32 %a, i32 %b) "target-cpu"="sm_90" "target-features"="+ptx78" {
  %r = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @sm_90(
; CHECK: @llvm.smax.v2i16
define i32 @sm_90(i32 %a, i32 %b) "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" {
  %r = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @sm_90a(
; CHECK: @llvm.smax.v2i16
define i32 @sm_90a(i32 %a, i32 %b) "target-cpu"="sm_90a" {
  %r = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @features_alone(
; CHECK: @llvm.smax.v2i16
define i32 @features_alone(i32 %a, i32 %b) "target-features"="+sm_90,+ptx80" {
  %r = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @sm_100f(
; CHECK: @llvm.smax.v2i16
define i32 @sm_100f(i32 %a, i32 %b) "target-cpu"="sm_100f" {
  %r = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @sm_110(
; CHECK: @llvm.nvvm.prmt
define i32 @sm_110(i32 %a, i32 %b) "target-cpu"="sm_110" {
  %r = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @sm_121(
; CHECK: @llvm.smax.v2i16
define i32 @sm_121(i32 %a, i32 %b) "target-cpu"="sm_121" {
  %r = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  ret i32 %r
}

declare i32 @carrylane.vmaxs2(i32, i32)
