// A flag or a scope that has no other end.
// DEFINE: %{build} = %hip_ptx --cuda-device-only --offload-arch=gfx942 -S %s -o -
// RUN: %{build} -O0 -Xclang -verify
// RUN: %{build} -O2 -Xclang -verify
// RUN: %{build} -O2 -fgpu-rdc -DEXPORT | FileCheck %s

#include "prelude.h"

// A call from another file gets its flag at the link, or fails there.
// CHECK: define {{.*}} @_Z7carryInv() {{.*}}#[[ATTRIBUTES:[0-9]+]]
// CHECK: attributes #[[ATTRIBUTES]] = {{.*}} "dontcall-error"="this code was compiled with Carrylane
__attribute__((device)) u32 carryIn() {
  u32 R;
  // expected-error@+1 {{'addc.u32' reads the carry flag, which nothing has set}}
  asm volatile("addc.u32 %0, 0, 0;" : "=r"(R));
  return R;
}

#ifndef EXPORT
KERNEL unset(u32 *P) { *P = carryIn(); }

KERNEL leftOpen() {
  asm volatile("{ .reg .pred p;"); // expected-error {{is never closed}}
  asm volatile("{ }");
}
#endif
