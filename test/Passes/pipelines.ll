; No marker survives any pipeline, and constants fold early enough to be used.
; DEFINE: %{check} = FileCheck %s --implicit-check-not=@carrylane --implicit-check-not=vset
; RUN: %opt %sm_90 -passes='default<O0>' -S %s | %{check}
; RUN: %opt %sm_90 -passes='default<O1>' -S %s | %{check} --check-prefixes=CHECK,OPT
; RUN: %opt %sm_90 -passes='default<O3>' -S %s | %{check} --check-prefixes=CHECK,OPT
; RUN: %if !clang-23 %{ %opt %sm_90 -passes='default<Oz>' -S %s | %{check} --check-prefixes=CHECK,OPT %}
; RUN: %opt %sm_90 -passes='lto-pre-link<O2>' -S %s | %{check} --check-prefixes=CHECK,OPT
; RUN: %opt %sm_90 -passes='thinlto-pre-link<O2>' -S %s | %{check} --check-prefixes=CHECK,OPT
; RUN: %opt %sm_90 -passes='lto<O0>' -S %s | %{check}
; RUN: %opt %sm_90 -passes='lto<O2>' -S %s | %{check}
; RUN: %opt %sm_90 -passes='carrylane-lift,function(carrylane-fold),carrylane-lower' -S %s | %{check}

; A second run changes nothing, not even the recipes' own video asm.
; RUN: %generate ops > %t.ll
; RUN: %opt %sm_90 -passes=carrylane -S %t.ll -o %t.once.ll
; RUN: %opt %sm_90 -passes=carrylane,carrylane -S %t.ll | diff %t.once.ll -

define internal i32 @equal(i32 %a, i32 %b) {
  %r = call i32 asm "vset2.u32.u32.eq $0, $1, $2, $3;", "=r,r,r,r"(i32 %a, i32 %b, i32 0)
  ret i32 %r
}

; CHECK-LABEL: @folds(
; OPT-NEXT: ret i32 1
define i32 @folds() {
  %set = call i32 @equal(i32 u0x12345678, i32 u0x12340000)
  %r = call i32 @llvm.ctpop.i32(i32 %set)
  ret i32 %r
}

; CHECK-LABEL: @repeated(
; OPT-NEXT: ret i32 0
define i32 @repeated(i32 noundef %a, i32 noundef %b) {
  %x = call i32 @equal(i32 %a, i32 %b)
  %y = call i32 @equal(i32 %a, i32 %b)
  %r = xor i32 %x, %y
  ret i32 %r
}
