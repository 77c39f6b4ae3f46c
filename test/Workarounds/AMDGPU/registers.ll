; Values that the back end puts in the wrong kind of register, or instruction.
; RUN: rm -rf %t && split-file %s %t
; DEFINE: %{llc} = llc %gfx942 -verify-machineinstrs -disable-symbolication
; DEFINE: %{fix} = %opt %gfx942 -passes=carrylane-amdgpu-guard -pass-remarks=carrylane -S

; RUN: %{fix} %t/loop.ll -o %t/fixed.ll 2>&1 | FileCheck %s --check-prefix=LOOP-REMARK
; RUN: FileCheck %s --check-prefix=LOOP < %t/fixed.ll
; RUN: %{fix} %t/fixed.ll -disable-output 2>&1 | count 0
; DEFINE: %{loop} = carrylane-amdgpu-run %t/k.s -e 'loop 3 [0*3] 8'
; RUN: %{llc} -O3 %t/fixed.ll -o %t/k.s && %{loop} | FileCheck %s --check-prefix=LOOP-RIGHT
; RUN: %{llc} -O0 %t/fixed.ll -o %t/k.s && %{loop} | FileCheck %s --check-prefix=LOOP-RIGHT
; RUN: %opt %gfx1100 -passes=carrylane-amdgpu-guard %t/loop.ll -o %t/wave32.bc
; RUN: llc %gfx1100 -O3 %t/wave32.bc -o %t/k.s && %{loop} | FileCheck %s --check-prefix=LOOP-RIGHT
; RUN: llc %gfx1100 -O0 %t/wave32.bc -o %t/k.s && %{loop} | FileCheck %s --check-prefix=LOOP-RIGHT
; RUN: %if llvm-22 %{ %{llc} %t/loop.ll -o %t/k.s && %{loop} | FileCheck %s --check-prefix=LOOP-STOCK %}
; LOOP-REMARK: kept a loop's result in a vector register
; LOOP:        asm "", "=v,0"(i32 %mixed)
; LOOP:        br i1
; LOOP-RIGHT:  [00000011 00000012 00000013]
; LOOP-STOCK:  [00000013 00000013 00000013]

; RUN: %{fix} %t/mask.ll -o %t/fixed.ll 2>&1 | FileCheck %s --check-prefix=MASK-REMARK
; RUN: FileCheck %s --check-prefix=MASK < %t/fixed.ll
; RUN: %{fix} %t/fixed.ll -disable-output 2>&1 | count 0
; DEFINE: %{mask} = carrylane-amdgpu-run %t/k.s -e 'mask 66 [0*64 0 1]'
; RUN: %{llc} -O3 %t/fixed.ll -o %t/k.s && %{mask} | FileCheck %s --check-prefix=MASK-RIGHT
; RUN: %{llc} -O0 %t/fixed.ll -o %t/k.s && %{mask} | FileCheck %s --check-prefix=MASK-RIGHT
; RUN: %opt %gfx1100 -passes=carrylane-amdgpu-guard %t/mask.ll -o %t/wave32.bc
; RUN: llc %gfx1100 -O3 %t/wave32.bc -o %t/k.s && %{mask} | FileCheck %s --check-prefix=MASK-RIGHT
; RUN: llc %gfx1100 -O0 %t/wave32.bc -o %t/k.s && %{mask} | FileCheck %s --check-prefix=MASK-RIGHT
; RUN: %{llc} %t/mask.ll -o %t/k.s && %{mask} | FileCheck %s --check-prefix=MASK-STOCK
; MASK-REMARK: hid the thread's index
; MASK:        [[ID:%.*]] = call i32 asm "", "=v,0"(i32 %id)
; MASK:        and i32 [[ID]], %mask
; MASK-RIGHT:  00000000 00000007]
; MASK-STOCK:  00000000 00000001]

; RUN: %{fix} %t/fence.ll -o %t/fixed.ll 2>&1 | FileCheck %s --check-prefix=FENCE-REMARK
; RUN: FileCheck %s --check-prefix=FENCE < %t/fixed.ll
; RUN: %{llc} %t/fixed.ll -o /dev/null
; RUN: not llc %gfx942 %t/fence.ll -o /dev/null 2>&1 | FileCheck %s --check-prefix=FENCE-STOCK
; FENCE-REMARK: replaced a fence
; FENCE:        [[ZERO:%.*]] = call i32 asm "", "=s,0"(i32 0)
; FENCE-NEXT:   xor i32 {{%.*}}, [[ZERO]]
; FENCE-STOCK:  illegal VGPR to SGPR copy

; RUN: %{fix} %t/literal.ll -o %t/fixed.ll 2>&1 | FileCheck %s --check-prefix=LITERAL-REMARK
; RUN: FileCheck %s --check-prefix=LITERAL < %t/fixed.ll
; RUN: %{llc} %t/fixed.ll -o /dev/null
; RUN: %if llvm-22 %{ not --crash %{llc} %t/literal.ll -o /dev/null 2>&1 \
; RUN:   | FileCheck %s --check-prefix=LITERAL-STOCK %}
; LITERAL-REMARK: hid a constant factor
; LITERAL:        call i64 asm "", "=s,0"(i64 4613937818241073152)
; LITERAL-STOCK:  VOP3 instruction uses literal

; RUN: %{fix} %t/scalar.ll -o %t/fixed.ll 2>&1 \
; RUN:   | %if clang-23 %{ count 0 %} %else %{ FileCheck %s --check-prefix=SCALAR-REMARK %}
; RUN: %{fix} %t/fixed.ll -disable-output 2>&1 | count 0
; RUN: %{llc} %t/fixed.ll -o %t/k.s
; RUN: carrylane-amdgpu-run %t/k.s -e 'scalar 1 [0] 5' | FileCheck %s --check-prefix=SCALAR-RIGHT
; RUN: %if !clang-23 %{ %{llc} %t/scalar.ll -o - | FileCheck %s --check-prefix=SCALAR-STOCK %}
; SCALAR-REMARK: moved a uniform operand of asm back to a scalar register
; SCALAR-RIGHT:  [00000010]
; SCALAR-STOCK:  s_add_u32 s{{[0-9]+}}, v{{[0-9]+}}, 1

; RUN: %{fix} %t/exit.ll -o %t/fixed.ll 2>&1 | FileCheck %s --check-prefix=EXIT-REMARK
; RUN: FileCheck %s --check-prefix=EXIT < %t/fixed.ll
; RUN: %{fix} %t/fixed.ll -disable-output 2>&1 | count 0
; DEFINE: %{exit} = carrylane-amdgpu-run %t/k.s -e 'sum 2 [1 ffffffff] 2' -e 'borrow 2 [0 2] 2' \
; DEFINE:   | FileCheck %s --check-prefix=EXIT-RIGHT
; RUN: %{llc} %t/fixed.ll -o %t/k.s && %{exit}
; RUN: %opt %gfx1100 -passes=carrylane-amdgpu-guard %t/exit.ll -o %t/wave32.bc
; RUN: llc %gfx1100 -verify-machineinstrs %t/wave32.bc -o %t/k.s && %{exit}
; RUN: not --crash %{llc} %t/exit.ll -o /dev/null 2>&1 | FileCheck %s --check-prefix=EXIT-STOCK
; EXIT-REMARK-COUNT-2: passed a value out of a loop in a vector register
; EXIT:       call i32 asm "", "=v,0"(i32 %sum)
; EXIT:       [[WIDE:%.*]] = zext i1 %borrow to i32
; EXIT-NEXT:  call i32 asm "", "=v,0"(i32 [[WIDE]])
; EXIT-RIGHT: sum: [00000004 00000003]
; EXIT-RIGHT: borrow: [00000007 00000003]
; EXIT-STOCK: Illegal virtual register for instruction

; RUN: %{fix} %t/spill.ll -o %t/fixed.ll 2>&1 \
; RUN:   | %if clang-23 %{ count 0 %} %else %{ FileCheck %s --check-prefix=SPILL-REMARK %}
; RUN: %if !clang-23 %{ FileCheck %s --check-prefix=SPILL --implicit-check-not='phi i1' < %t/fixed.ll %}
; RUN: %{fix} %t/fixed.ll -disable-output 2>&1 | count 0
; SPILL-REMARK: passed a condition out of a loop through the stack
; SPILL:        [[SLOT:%.*]] = alloca i1
; SPILL:        loop.exit.guard:
; SPILL-NEXT:   load i1, ptr addrspace(5) [[SLOT]]

; RUN: %{fix} %t/paths.ll -o %t/fixed.ll 2> %t/remarks
; RUN: %if llvm-22 %{ FileCheck %s --check-prefix=PATHS-REMARK < %t/remarks %}
; RUN: %if llvm-22 %{ FileCheck %s --check-prefix=PATHS < %t/fixed.ll %}
; RUN: %{fix} %t/fixed.ll -disable-output 2>&1 | count 0
; DEFINE: %{paths} = carrylane-amdgpu-run %t/k.s -e 'paths 3 [0 1 2] 3'
; RUN: %{llc} %t/fixed.ll -o %t/k.s && %{paths} | FileCheck %s --check-prefix=PATHS-RIGHT
; RUN: %if llvm-22 %{ %{llc} %t/paths.ll -o %t/k.s && %{paths} | FileCheck %s --check-prefix=PATHS-STOCK %}
; PATHS-REMARK: hid a value that only one path has
; PATHS:        [[HIDDEN:%.*]] = xor i32 %sum,
; PATHS:        phi i32 {{.*}} [ [[HIDDEN]], %add ]
; PATHS-RIGHT:  paths: [00000000 00000001 00000006]
; PATHS-STOCK:  paths: [00000000 00000001 00000002]

;--- paths.ll
define amdgpu_kernel void @paths(ptr addrspace(1) %out, i32 %n) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %x = load i32, ptr addrspace(1) %p
  %both = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %n, i32 %n)
  %carry = extractvalue { i32, i1 } %both, 1
  %enters = icmp ne i32 %x, 0
  %stays = icmp ne i32 %x, 1
  br i1 %enters, label %first, label %merge
first:
  %once = icmp eq i32 %n, 1
  br i1 %once, label %add, label %ahead
ahead:
  br label %body
body:
  %i = phi i32 [ 1, %ahead ], [ %next, %latch ]
  br i1 %stays, label %latch, label %merge
latch:
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %add, label %body
add:
  %sum = extractvalue { i32, i1 } %both, 0
  br label %merge
merge:
  %over = phi i1 [ false, %entry ], [ %carry, %body ], [ %carry, %add ]
  %low = phi i32 [ %x, %entry ], [ %x, %body ], [ %sum, %add ]
  %result = select i1 %over, i32 -1, i32 %low
  store i32 %result, ptr addrspace(1) %p
  ret void
}

;--- spill.ll
define void @spill(ptr %p) noinline optnone {
entry:
  br label %body
body:
  %stop = load volatile i1, ptr %p
  br i1 %stop, label %stopped, label %latch
latch:
  %again = load volatile i1, ptr %p
  br i1 %again, label %body, label %exit
stopped:
  store i32 0, ptr %p
  br label %exit
exit:
  ret void
}

;--- exit.ll
define amdgpu_kernel void @sum(ptr addrspace(1) %out, i32 %count) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  br label %body
body:
  %i = phi i32 [ 1, %entry ], [ %next, %latch ]
  %x = load volatile i32, ptr addrspace(1) %p
  %both = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 %i)
  %carry = extractvalue { i32, i1 } %both, 1
  %bit = zext i1 %carry to i32
  %high = add i32 %x, %i
  %new = add i32 %high, %bit
  store volatile i32 %new, ptr addrspace(1) %p
  %done = icmp eq i32 %i, %count
  br i1 %done, label %last, label %latch
last:
  store volatile i32 0, ptr addrspace(1) %p
  br label %latch
latch:
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %count
  br i1 %again, label %body, label %exit
exit:
  %sum = extractvalue { i32, i1 } %both, 0
  %result = and i32 %sum, 255
  store i32 %result, ptr addrspace(1) %p
  ret void
}

define amdgpu_kernel void @borrow(ptr addrspace(1) %out, i32 %count) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  br label %body
body:
  %i = phi i32 [ 1, %entry ], [ %next, %latch ]
  %x = load volatile i32, ptr addrspace(1) %p
  %borrow = icmp ult i32 %x, %i
  %bit = zext i1 %borrow to i32
  %high = sub i32 %x, %id
  %new = sub i32 %high, %bit
  store volatile i32 %new, ptr addrspace(1) %p
  %done = icmp eq i32 %i, %count
  br i1 %done, label %last, label %latch
last:
  store volatile i32 0, ptr addrspace(1) %p
  br label %latch
latch:
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %count
  br i1 %again, label %body, label %exit
exit:
  %result = select i1 %borrow, i32 3, i32 7
  store i32 %result, ptr addrspace(1) %p
  ret void
}

;--- scalar.ll
define amdgpu_kernel void @scalar(ptr addrspace(1) %out, i32 %x) {
  %copy = call i32 asm "", "=v,0"(i32 %x)
  %triple = mul i32 %copy, 3
  %r = call i32 asm "s_add_u32 $0, $1, 1", "=s,s,~{scc}"(i32 %triple)
  store i32 %r, ptr addrspace(1) %out
  ret void
}

;--- loop.ll
define amdgpu_kernel void @loop(ptr addrspace(1) %out, i32 %base) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %last = phi i32 [ %id, %entry ], [ %mixed, %body ]
  %half = insertelement <2 x i32> poison, i32 %last, i32 0
  %both = insertelement <2 x i32> %half, i32 %base, i32 1
  %doubled = shl <2 x i32> %both, <i32 2, i32 1>
  %same = extractelement <2 x i32> %doubled, i32 1
  %mixed = xor i32 %same, %i
  %next = add i32 %i, 1
  %done = icmp eq i32 %i, %id
  br i1 %done, label %exit, label %body
exit:
  %result = add i32 %mixed, 1
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %p
  ret void
}

;--- mask.ll
define amdgpu_kernel void @mask(ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="256,256"
    !reqd_work_group_size !{i32 256, i32 1, i32 1} {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %x = load i32, ptr addrspace(1) %p
  %mask = shl i32 %x, 6
  %masked = and i32 %id, %mask
  %clear = icmp eq i32 %masked, 0
  br i1 %clear, label %exit, label %set
set:
  store i32 7, ptr addrspace(1) %p
  br label %exit
exit:
  ret void
}

;--- fence.ll
define amdgpu_kernel void @fence(ptr addrspace(1) %out, float %x, float %y) {
  %quotient = fdiv float %x, %y
  %fenced = call float @llvm.arithmetic.fence.f32(float %quotient)
  store float %fenced, ptr addrspace(1) %out
  ret void
}

;--- literal.ll
define amdgpu_kernel void @literal(ptr addrspace(1) %out, double %x) {
  %inverse = call double @llvm.amdgcn.rcp.f64(double %x)
  %rounded = call double @llvm.fma.f64(double %inverse, double 3.0, double 0x4338000000000000)
  store double %rounded, ptr addrspace(1) %out
  ret void
}
