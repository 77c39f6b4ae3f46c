; A wide add that stays as written cannot move between two of the plugin's own
; chains, which pass the flag to each other.
; RUN: %opt %sm_90 -passes=carrylane -S %s -o %t.ll
; RUN: FileCheck %s --check-prefix=FENCED < %t.ll
; RUN: llc %sm_90 < %t.ll | FileCheck %s

; FENCED: asm sideeffect "", "=l,0"
; FENCED: add i96
; FENCED: asm sideeffect "", "=l,0"
; FENCED: asm sideeffect "add.cc.u32

; CHECK:      add.cc.s64
; CHECK:      add.cc.u32
; CHECK-NOT:  .cc.s64
; CHECK:      addc.cc.u32
define void @joined(ptr %p, ptr %q, i32 %a, i32 %b, i32 %c, i32 %d) {
  %less = icmp uge i32 %d, %b
  %not = xor i32 %a, -1
  %low = zext i32 %a to i96
  %step = sext i1 %less to i96
  %top = zext i32 %not to i96
  %high = shl nuw i96 %top, 64
  %wide = or disjoint i96 %high, %low
  %sum = add i96 %wide, %step
  %more = add i32 %b, 1
  %negate = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 0, i32 %more)
  %nonzero = extractvalue { i32, i1 } %negate, 1
  %negated = extractvalue { i32, i1 } %negate, 0
  %first = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %negated, i32 1)
  %zero = extractvalue { i32, i1 } %first, 1
  %borrow = or i1 %nonzero, %zero
  %in = zext i1 %borrow to i32
  %rest = extractvalue { i32, i1 } %first, 0
  %limb = sub i32 -8388608, %rest
  %second = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %limb, i32 %in)
  %borrow2 = extractvalue { i32, i1 } %second, 1
  %rest2 = extractvalue { i32, i1 } %second, 0
  %in2 = zext i1 %borrow2 to i32
  %masked = and i32 %rest2, 16777215
  %limb2 = sub i32 %masked, %c
  %third = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %limb2, i32 %in2)
  %borrow3 = extractvalue { i32, i1 } %third, 1
  %rest3 = extractvalue { i32, i1 } %third, 0
  %out = zext i1 %borrow3 to i32
  %shifted = lshr i96 %sum, 64
  %result = trunc i96 %shifted to i64
  store i64 %result, ptr %p
  store i32 %out, ptr %q
  %next = getelementptr i32, ptr %q, i64 1
  store i32 %rest3, ptr %next
  ret void
}
