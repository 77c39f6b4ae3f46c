// RUN: %nvptx -O2 %with_plugin -S %s -o /dev/null -Xclang -verify
// RUN: %nvptx -O0 %with_plugin -S %s -o /dev/null -Xclang -verify
// RUN: %nvptx -O2 %with_plugin -S %s -o /dev/null -Rpass-missed=carrylane 2>&1 \
// RUN:   | grep flag.of | FileCheck %s --implicit-check-not=remark
// RUN: %nvptx -O2 %with_plugin -S -emit-llvm -w %s -o - \
// RUN:   | carrylane-evaluate - --call='subtract_then_add 9' --call='add_then_subtract 9' \
// RUN:   | FileCheck %s --check-prefix=VALUE
#include "prelude.h"

KERNEL unset(u32 *p) {
  // expected-warning@+1 {{asm reads the carry flag, but nothing before it sets the flag}}
  asm("addc.u32 %0, %0, 0;" : "+r"(*p));
}

KERNEL set_on_one_path(u32 *p) {
  if (p[1])
    asm("add.cc.u32 %0, %0, 1;" : "+r"(p[2]));
  if (p[1])
    asm("addc.u32 %0, %0, 0;" : "+r"(*p));
}

KERNEL only_in_a_comment(u32 *p) {
  asm("add.u32 %0, %0, 1; /* addc.u32 */" : "+r"(*p));
}

// It is visible outside, but has its flag from the caller.
__attribute__((device)) void finish(u32 *p) {
  asm("addc.u32 %0, %0, 0;" : "+r"(*p));
}
KERNEL set_by_the_caller(u32 *p) {
  asm("add.cc.u32 %0, %0, 1;" : "+r"(p[1]));
  finish(p);
}

// VALUE: subtract_then_add: 0
KERNEL subtract_then_add(u32 *p) {
  asm("sub.cc.u32 %0, 0, 1;" : "=r"(*p));
  // CHECK: .cu:[[@LINE+1]]:3: remark: an add reads the flag of a subtract, which is set when there is no borrow: 'sub.cc 0, 1' then 'addc 0, 0' gives 0
  asm("addc.u32 %0, 0, 0;" : "=r"(*p));
}

// VALUE: add_then_subtract: ffffffff
KERNEL add_then_subtract(u32 *p) {
  // CHECK: .cu:[[@LINE+1]]:3: remark: a subtract reads the flag of an add
  asm("add.cc.u32 %0, 0, 1; subc.u32 %0, 0, 0;" : "=r"(*p));
}
