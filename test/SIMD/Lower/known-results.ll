; Markers whose used bits are known become constants inside the optimiser.
; RUN: %opt -passes=carrylane-known %sm_90 -S %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: carrylane-evaluate %s %t.ll
; RUN: %opt -O2 %gfx942 -S %s | FileCheck %s --check-prefix=O2
; RUN: %opt -passes=carrylane-known -carrylane-disable=context -S %s | FileCheck %s --check-prefix=OFF

; A sum of four bytes has no upper half, so nothing needs the loop.
; CHECK-LABEL: @idle_loop(
; CHECK-NOT:     call
; CHECK:         ret
; O2-LABEL: @idle_loop(
; O2-NEXT:  entry:
; O2-NEXT:    ret i32 771
; OFF: call i32 @carrylane.vsadu4
define i32 @idle_loop(i32 %a, i32 %b, i32 %c) {
entry:
  %last = and i32 %c, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %a, %entry ], [ %y, %loop ]
  %sum = call i32 @carrylane.vsadu4(i32 %x, i32 %b, i32 0)
  %y = call i32 @carrylane.vaddus4(i32 %sum, i32 u0x03030303)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %last
  br i1 %again, label %loop, label %exit
exit:
  %r = lshr i32 %y, 16
  ret i32 %r
}

; One bit more is read, which is not known.
; CHECK-LABEL: @one_bit_unknown(
; CHECK-NEXT:    call i32 @carrylane.vsadu4
define i32 @one_bit_unknown(i32 %a, i32 %b) {
  %sum = call i32 @carrylane.vsadu4(i32 %a, i32 %b, i32 0)
  %r = lshr i32 %sum, 9
  ret i32 %r
}

; The flag reads the bits that the shift drops.
; CHECK-LABEL: @flag_reads_all(
; CHECK-NEXT:    call i32 @carrylane.vminu2
define i32 @flag_reads_all(i32 %a) {
  %x = call i32 @carrylane.vminu2(i32 %a, i32 u0x000000ff)
  %r = lshr exact i32 %x, 16
  ret i32 %r
}

declare i32 @carrylane.vaddus4(i32, i32) #0
declare i32 @carrylane.vminu2(i32, i32) #0
declare i32 @carrylane.vsadu4(i32, i32, i32) #0

attributes #0 = { memory(none) nounwind speculatable willreturn }
