// The flag passes through calls that cannot simply be inlined, and stays out of
// helpers that keep their chains to themselves.
// DEFINE: %{level} = -O0
// DEFINE: %{check} = \
// DEFINE:   %nvptx %{level} %with_plugin -Werror -S -emit-llvm %s -o %t.ll && \
// DEFINE:   carrylane-evaluate %t.ll --call='recursive ffffffff,ffffffff,5,3' \
// DEFINE:     --call='mutual ffffffff,ffffffff,5,3' --call='from_the_depths ffffffff,2' \
// DEFINE:     --call='pointer ffffffff,7,1' --call='private_chain ffffffff,7' \
// DEFINE:     --call='inlined_chain ffffffff,7' | FileCheck %s && \
// DEFINE:   %nvptx %{level} %with_plugin -S %s -o - | FileCheck %s --check-prefix=PTX && \
// DEFINE:   %amdgpu %{level} %with_plugin --offload-arch=gfx942 -S %s -o %t.s && \
// DEFINE:   carrylane-amdgpu-run %t.s -e 'recursive 1 [ffffffff ffffffff 5 3]' \
// DEFINE:     -e 'mutual 1 [ffffffff ffffffff 5 3]' -e 'from_the_depths 1 [ffffffff 2]' \
// DEFINE:     -e 'pointer 1 [ffffffff 7 1]' -e 'private_chain 1 [ffffffff 7]' \
// DEFINE:     -e 'inlined_chain 1 [ffffffff 7]' -e 'virtuals 1 [ffffffff 7]' \
// DEFINE:     | FileCheck %s --check-prefix=AMD
// RUN: %{check}
// REDEFINE: %{level} = -O1 -g
// RUN: %{check}
// REDEFINE: %{level} = -O3
// RUN: %{check}
// RUN: not %nvptx %with_plugin -DWEAK -S %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=WEAK
// RUN: not %amdgpu %with_plugin -DWEAK --offload-arch=gfx942 -S %s -o /dev/null 2>&1 \
// RUN:   | FileCheck %s --check-prefix=WEAK
// RUN: %if gpu %{ %clang_program --config=%config -O0 --offload-arch=sm_90 -DPROGRAM \
// RUN:   -I%kernels %s -o %t && %t | FileCheck %s --check-prefixes=CHECK,GPU %}
// RUN: %if gpu %{ %clang_program --config=%config -O3 --offload-arch=sm_90 -DPROGRAM \
// RUN:   -I%kernels %s -o %t && %t | FileCheck %s --check-prefixes=CHECK,GPU %}
#include "prelude.h"

#define HELPER __attribute__((device))

HELPER void start(u32 *p) { asm("add.cc.u32 %0, %0, 1;" : "+r"(*p)); }
HELPER void next(u32 *p) { asm("addc.cc.u32 %0, %0, 0;" : "+r"(*p)); }
HELPER void last(u32 *p) { asm("addc.u32 %0, 0, 0;" : "=r"(*p)); }

HELPER void ripple(u32 *p, u32 n) {
  if (n == 0)
    return;
  ripple(p, n - 1);
  next(p + n);
}

// CHECK: recursive: 0,0,6,0
// AMD: recursive: [00000000 00000000 00000006 00000000]
KERNEL recursive(u32 *p) {
  start(p);
  ripple(p, p[3] - 1);
  last(p + 3);
}

static HELPER void odd(u32 *p, u32 n);
static HELPER void even(u32 *p, u32 n) {
  next(p);
  if (n)
    odd(p + 1, n - 1);
}
static HELPER void odd(u32 *p, u32 n) {
  next(p);
  if (n)
    even(p + 1, n - 1);
}

// CHECK: mutual: 0,0,6,0
// AMD: mutual: [00000000 00000000 00000006 00000000]
KERNEL mutual(u32 *p) {
  start(p);
  even(p + 1, p[3] - 2);
  last(p + 3);
}

HELPER void descend(u32 *p, u32 n) { n ? descend(p, n - 1) : start(p); }

// CHECK: from_the_depths: 0,1
// AMD: from_the_depths: [00000000 00000001]
KERNEL from_the_depths(u32 *p) {
  descend(p, p[1]);
  last(p + 1);
}

// CHECK: pointer: 0,8,0
// AMD: pointer: [00000000 00000008 00000000]
KERNEL pointer(u32 *p) {
  void (*volatile first)(u32 *) = p[2] ? start : next;
  void (*volatile second)(u32 *) = p[2] ? next : start;
  first(p);
  second(p + 1);
  last(p + 2);
}

DEVICE u32 whole(u32 a) {
  u32 high;
  asm("add.cc.u32 %0, %0, 1; addc.u32 %1, 0, 0;" : "+r"(a), "=r"(high));
  return a + high;
}
__attribute__((noinline)) HELPER u32 apart(u32 a) { return whole(a); }

// nvcc keeps the caller's flag across such a call.
// CHECK: private_chain: 1,9
// AMD: private_chain: [00000001 00000009]
// PTX-LABEL: .entry private_chain
// PTX: addc.u32 {{%r[0-9]+}}, 0, 0;
// PTX: call
// PTX: add.cc.u32 unused
KERNEL private_chain(u32 *p) {
  start(p);
  p[1] = apart(apart(p[1]));
  last(p);
}

// Where nvcc inlines the helper, there is one flag.
// CHECK: inlined_chain: 0,8
// AMD: inlined_chain: [00000000 00000008]
KERNEL inlined_chain(u32 *p) {
  start(p);
  p[1] = whole(p[1]);
  last(p);
}

struct First {
  virtual HELPER void run(u32 *p) { start(p); }
};
struct Second : First {
  HELPER void run(u32 *p) override { next(p); }
};

// GPU: virtuals: 0,8
// AMD: virtuals: [00000000 00000008]
// PTX-LABEL: .entry virtuals
// PTX: add.cc.u32
KERNEL virtuals(u32 *p) {
  First first;
  Second second;
  First *volatile links[] = {&first, &second};
  links[0]->run(p);
  links[1]->run(p + 1);
}

#ifdef WEAK
__attribute__((weak)) HELPER void replaceable(u32 *p) { start(p); }

// WEAK: .cu:[[@LINE+1]]:{{.*}} error: {{.*}}cannot pass through the call to 'replaceable(
KERNEL weak(u32 *p) {
  replaceable(p);
  last(p);
}
#endif

#ifdef PROGRAM
#include "../../Carry/Inputs/launch.h"

int main() {
  LAUNCH(recursive, ~0u, ~0u, 5, 3);
  LAUNCH(mutual, ~0u, ~0u, 5, 3);
  LAUNCH(from_the_depths, ~0u, 2);
  LAUNCH(pointer, ~0u, 7, 1);
  LAUNCH(private_chain, ~0u, 7);
  LAUNCH(inlined_chain, ~0u, 7);
  LAUNCH(virtuals, ~0u, 7);
}
#endif
