// Statements that share a scope stay in order, and within it, if not volatile.
// RUN: %nvptx -O3 %with_plugin -S %s -o %t.ptx
// RUN: FileCheck %s < %t.ptx
// RUN: %if cuda %{ ptxas -arch=sm_90 %t.ptx -o %t.cubin %}
#include "prelude.h"

DEVICE void test(u32 a) { asm("setp.eq.u32 zero, %0, 0;" ::"r"(a)); }
DEVICE u32 outcome() {
  u32 r;
  asm("selp.u32 %0, 1, 0, zero;" : "=r"(r));
  return r;
}

// CHECK-LABEL: .entry twice
// CHECK: setp.eq.u32 zero
// CHECK: selp.u32 [[FIRST:%r[0-9]+]], 1, 0, zero;
// CHECK: setp.eq.u32 zero
// CHECK: selp.u32 [[SECOND:%r[0-9]+]], 1, 0, zero;
// CHECK-DAG: st.{{.*}}], [[FIRST]];
// CHECK-DAG: st.{{.*}}], [[SECOND]];
KERNEL twice(u32 *out, u32 a, u32 b) {
  asm("{ .reg .pred zero;");
  test(a);
  u32 first = outcome();
  test(b);
  u32 second = outcome();
  asm("}");
  out[0] = first;
  out[2] = second;
}

// Its output is unused, but its register is not.
// CHECK-LABEL: .entry side_result
// CHECK: mov.u32 kept1
KERNEL side_result(u32 *out, u32 a) {
  u32 unused;
  asm("{ .reg .u32 kept<2>;");
  asm("add.cc.u32 %0, %1, 1; mov.u32 kept1, %0;" : "=r"(unused) : "r"(a));
  asm("mov.u32 %0, kept1; }" : "=r"(*out));
}

// CHECK-LABEL: .entry own_register
// CHECK-COUNT-1: not.b32
// CHECK-NOT: not.b32
KERNEL own_register(u32 *out, u32 a) {
  for (int i = 0; i < 2; ++i)
    asm("{ .reg .b32 t; not.b32 t, %1; mov.b32 %0, t; }"
        : "=r"(out[i])
        : "r"(a));
}

// The back end makes branches of a division and of a copy.
// CHECK-LABEL: .entry divides
// CHECK: .reg .pred scope1_1_zero;
// CHECK-LABEL: .entry copies
// CHECK: .reg .pred scope1_1_zero;
#define AROUND(name, work)                                                     \
  KERNEL name(u64 *out, u32 count) {                                           \
    _Pragma("nounroll") for (u32 i = 0; i < count; ++i) {                      \
      asm("{ .reg .pred zero;");                                               \
      test(i);                                                                 \
      work;                                                                    \
      out[i] = outcome();                                                      \
      asm("}");                                                                \
    }                                                                          \
  }
AROUND(divides, out[0] = out[1] / out[2])
AROUND(copies, __builtin_memcpy(out, out + 99, count))
