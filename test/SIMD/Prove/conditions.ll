; Each condition of the context rules just fails here. A rule that fired all the
; same would be shorter than the recipe, be chosen, and be wrong.
; RUN: %opt -passes=carrylane %sm_90 %s | carrylane-prove %s
; RUN: %opt -passes=carrylane %gfx942 %s | carrylane-prove %s
; RUN: %opt -passes=carrylane %s | carrylane-prove %s
; RUN: %opt -passes=carrylane %sm_90 %s -pass-remarks=carrylane -disable-output 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not="cannot saturate"
; CHECK: lowered vadd4 with the NVPTX recipes{{$}}

define i32 @one_carry(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, u0x80808080
  %y = and i32 %b, u0x80808080
  %r = call i32 @carrylane.vadd4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @difference_too_wide(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, u0x80808080
  %y = and i32 %b, u0x01010101
  %r = call i32 @carrylane.vsub4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @one_lane_carries(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, u0x7f7fff7f
  %y = and i32 %b, u0x7f7f7f7f
  %r = call i32 @carrylane.vadd4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @just_saturates(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, u0x40404040
  %y = and i32 %b, u0x40404040
  %r = call i32 @carrylane.vaddss4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @saturates_at_both_ends(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, u0x7f7f7f7f
  %y = call i32 @carrylane.vmaxs4(i32 %b, i32 u0xffffffff)
  %r = call i32 @carrylane.vaddss4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @unsigned_difference_too_wide(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, u0x80808080
  %y = and i32 %b, u0x7f7f7f7f
  %r = call i32 @carrylane.vsubus4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @sign_differs_by_lane(i32 %a, i32 %b, i32 %c) {
  %r = call i32 @carrylane.vaddss2(i32 %a, i32 u0xffff0005)
  ret i32 %r
}

define i32 @order_just_unknown(i32 %a, i32 %b, i32 %c) {
  %x = or i32 %a, u0x40404040
  %y = and i32 %b, u0x41414141
  %r = call i32 @carrylane.vmaxu4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @result_just_unknown(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, u0x3f3f3f3f
  %r = call i32 @carrylane.vcmpgtu4(i32 %x, i32 u0x3e3e3e3e)
  ret i32 %r
}

define i32 @signs_differ(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, u0x7fff7fff
  %y = and i32 %b, u0x7fffffff
  %r = call i32 @carrylane.vabsdiffs2(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @compare_too_wide(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, u0x81818181
  %r = call i32 @carrylane.vcmpne4(i32 %x, i32 0)
  ret i32 %r
}

define i32 @two_bits_decide(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, u0x3f3f3f3f
  %r = call i32 @carrylane.vsetgeu4(i32 %x, i32 u0x21212121)
  ret i32 %r
}

define i32 @average_overflows(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, u0x80808080
  %y = and i32 %b, u0x7f7f7f7f
  %r = call i32 @carrylane.vavgu4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @minimum_possible(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, u0x80808080
  %r = call i32 @carrylane.vabsss4(i32 %x)
  ret i32 %r
}

define i32 @not_a_mask(i32 %a, i32 %b, i32 %c) {
  %m = call i32 @carrylane.vcmplts4(i32 %b, i32 0)
  %y = and i32 %m, u0xfffffffe
  %x = and i32 %a, u0x0f0f0f0f
  %r = call i32 @carrylane.vsub4(i32 %x, i32 %y)
  ret i32 %r
}

define i32 @zero_in_table(i32 %a, i32 %b, i32 %c) {
  %i = and i32 %a, 1
  %p = getelementptr i32, ptr @with_zero, i32 %i
  %x = load i32, ptr %p
  %m = call i32 @carrylane.vcmplts4(i32 %b, i32 0)
  %y = xor i32 %x, %m
  %r = call i32 @carrylane.vsub4(i32 %y, i32 %m)
  ret i32 %r
}

define i32 @table_can_change(i32 %a, i32 %b, i32 %c) {
  %i = and i32 %a, 1
  %p = getelementptr i32, ptr @variable, i32 %i
  %x = load i32, ptr %p
  %r = call i32 @carrylane.vaddus4(i32 %x, i32 u0x01010101)
  ret i32 %r
}

define i32 @table_read_at_any_byte(i32 %a, i32 %b, i32 %c) {
  %i = and i32 %a, 3
  %p = getelementptr i8, ptr @uneven, i32 %i
  %x = load i32, ptr %p, align 1
  %r = call i32 @carrylane.vaddus4(i32 %x, i32 u0x01010100)
  ret i32 %r
}

define i32 @lookup_spreads_signs(i32 %a, i32 %b, i32 %c) {
  %i = and i32 %a, u0x8888
  %x = call i32 @llvm.nvvm.prmt(i32 u0x80808080, i32 0, i32 %i)
  %r = call i32 @carrylane.vaddus4(i32 %x, i32 u0x01010101)
  ret i32 %r
}

define i32 @amd_lookup_gives_ones(i32 %a, i32 %b, i32 %c) {
  %i = and i32 %a, u0x10101010
  %x = call i32 @llvm.amdgcn.perm(i32 0, i32 0, i32 %i)
  %r = call i32 @carrylane.vaddus4(i32 %x, i32 u0x01010101)
  ret i32 %r
}

define i32 @assumed_on_another_path(i32 %a, i32 %b, i32 %c) {
  %tops = and i32 %a, u0x80808080
  %clear = icmp eq i32 %tops, 0
  %r = call i32 @carrylane.vaddus4(i32 %a, i32 u0x80808080)
  %odd = trunc i32 %b to i1
  br i1 %odd, label %assuming, label %exit
assuming:
  call void @llvm.assume(i1 %clear)
  br label %exit
exit:
  ret i32 %r
}

define i32 @condition_fails(i32 %a, i32 %b, i32 %c) {
  %tops = and i32 %a, u0x80808080
  %clear = icmp eq i32 %tops, 0
  br i1 %clear, label %ascii, label %other
ascii:
  ret i32 0
other:
  %r = call i32 @carrylane.vaddus4(i32 %a, i32 u0x80808080)
  ret i32 %r
}

; It saturates only in the twentieth step.
define i32 @grows_in_loop(i32 %a, i32 %b, i32 %c) {
entry:
  %start = and i32 %a, u0x01010101
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %start, %entry ], [ %r, %loop ]
  %r = call i32 @carrylane.vaddus4(i32 %sum, i32 u0x0d0d0d0d)
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 20
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %r
}

; The first sum's low lane is small, but only while it is computed.
define i32 @unused_lane_changes(i32 %a, i32 %b, i32 %c) {
  %x = and i32 %a, u0xffffff0f
  %small = call i32 @carrylane.vminu4(i32 %x, i32 %b)
  %y = and i32 %c, u0xffffff0f
  %sum = call i32 @carrylane.vadd4(i32 %small, i32 %y)
  %r = and i32 %sum, u0xff00
  ret i32 %r
}

; Each step brings down one more lane.
define i32 @used_through_loop(i32 %a, i32 %b, i32 %c) {
entry:
  %start = call i32 @carrylane.vadd4(i32 %a, i32 %b)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %word = phi i32 [ %start, %entry ], [ %rest, %loop ]
  %rest = lshr i32 %word, 8
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 4
  br i1 %done, label %exit, label %loop
exit:
  %r = and i32 %word, 255
  ret i32 %r
}

define i32 @second_reader(i32 %a, i32 %b, i32 %c) {
  %s = call i32 @carrylane.vadd4(i32 %a, i32 %b)
  %low = and i32 %s, u0xff
  %high = lshr i32 %s, 24
  %r = xor i32 %low, %high
  ret i32 %r
}

define i32 @carry_from_unused_lane(i32 %a, i32 %b, i32 %c) {
  %s = call i32 @carrylane.vmaxu4(i32 %a, i32 %b)
  %t = add i32 %s, %c
  %r = and i32 %t, u0xff00
  ret i32 %r
}

define i32 @sign_of_top_lane(i32 %a, i32 %b, i32 %c) {
  %s = call i32 @carrylane.vadd4(i32 %a, i32 %b)
  %t = ashr i32 %s, 25
  %r = and i32 %t, u0xff00
  ret i32 %r
}

define i32 @mask_of_other_sign(i32 %a, i32 %b, i32 %c) {
  %m = call i32 @carrylane.vcmpgtu2(i32 %a, i32 %b)
  %x = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  %r = and i32 %x, %m
  ret i32 %r
}

define i32 @mask_of_other_width(i32 %a, i32 %b, i32 %c) {
  %m = call i32 @carrylane.vcmpgtu4(i32 %a, i32 %b)
  %d = call i32 @carrylane.vsub2(i32 %a, i32 %b)
  %r = and i32 %d, %m
  ret i32 %r
}

define i32 @mask_selects_other_constant(i32 %a, i32 %b, i32 %c) {
  %m = call i32 @carrylane.vcmpgts2(i32 %a, i32 u0x00050005)
  %differ = xor i32 %a, u0x00050006
  %change = and i32 %differ, %m
  %r = xor i32 %change, u0x00050006
  ret i32 %r
}

define i32 @signed_spread_borrows(i32 %a, i32 %b, i32 %c) {
  %max = call i32 @carrylane.vmaxs2(i32 %a, i32 %b)
  %min = call i32 @carrylane.vmins2(i32 %a, i32 %b)
  %r = sub i32 %max, %min
  ret i32 %r
}

define i32 @sum_of_answers_carries(i32 %a, i32 %b, i32 %c) {
  %m = call i32 @carrylane.vcmpgtu4(i32 %a, i32 %b)
  %bits = and i32 %m, u0x50505050
  %all = mul i32 %bits, u0x01010101
  %r = lshr i32 %all, 24
  ret i32 %r
}

define i32 @exactly_two_lanes(i32 %a, i32 %b, i32 %c) {
  %s = call i32 @carrylane.vsetgtu4(i32 %a, i32 %b)
  %count = call i32 @llvm.ctpop.i32(i32 %s)
  %two = icmp eq i32 %count, 2
  %r = zext i1 %two to i32
  ret i32 %r
}

define i32 @sum_with_addend_tested(i32 %a, i32 %b, i32 %c) {
  %d = call i32 @carrylane.vsadu2(i32 %a, i32 0, i32 %c)
  %any = icmp ne i32 %d, 0
  %r = zext i1 %any to i32
  ret i32 %r
}

@with_zero = constant [2 x i32] [i32 u0x08080808, i32 u0x19190019]
@variable = global [2 x i32] [i32 1, i32 2]
@uneven = constant [2 x i32] [i32 u0x010101ff, i32 u0x010101ff]

declare i32 @llvm.amdgcn.perm(i32, i32, i32)
declare i32 @llvm.ctpop.i32(i32)
declare i32 @llvm.nvvm.prmt(i32, i32, i32)
declare void @llvm.assume(i1)
declare i32 @carrylane.vabsdiffs2(i32, i32)
declare i32 @carrylane.vabsss4(i32)
declare i32 @carrylane.vadd4(i32, i32)
declare i32 @carrylane.vaddss2(i32, i32)
declare i32 @carrylane.vaddss4(i32, i32)
declare i32 @carrylane.vaddus4(i32, i32)
declare i32 @carrylane.vavgu4(i32, i32)
declare i32 @carrylane.vcmpgts2(i32, i32)
declare i32 @carrylane.vcmpgtu2(i32, i32)
declare i32 @carrylane.vcmpgtu4(i32, i32)
declare i32 @carrylane.vcmplts4(i32, i32)
declare i32 @carrylane.vcmpne4(i32, i32)
declare i32 @carrylane.vmaxs2(i32, i32)
declare i32 @carrylane.vmaxs4(i32, i32)
declare i32 @carrylane.vmaxu4(i32, i32)
declare i32 @carrylane.vmins2(i32, i32)
declare i32 @carrylane.vminu4(i32, i32)
declare i32 @carrylane.vsadu2(i32, i32, i32)
declare i32 @carrylane.vsetgeu4(i32, i32)
declare i32 @carrylane.vsetgtu4(i32, i32)
declare i32 @carrylane.vsub2(i32, i32)
declare i32 @carrylane.vsub4(i32, i32)
declare i32 @carrylane.vsubus4(i32, i32)
