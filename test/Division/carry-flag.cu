// A user's carry flag survives each kind of division between two links.
// RUN: %nvptx --config=%config -O3 -S -emit-llvm %s -o %t.ll
// DEFINE: %{operands} = 9,9,9,9,9 ffffffff,5,6,7,3,0,1,0
// RUN: carrylane-evaluate %t.ll --call='constant %{operands}' \
// RUN:   --call='variable %{operands}' --call='call %{operands}' | FileCheck %s
// RUN: %amdgpu --config=%config --offload-arch=gfx942 -O3 -S %s -o %t.s
// RUN: carrylane-amdgpu-run %t.s -e 'variable 1 [9*5] in:[ffffffff 5 6 7 3 0 1 0]' \
// RUN:   | FileCheck %s --check-prefix=AMD
#include "prelude.h"

typedef unsigned __int128 u128;

#define BETWEEN_LINKS(name, result, ...)                                       \
  KERNEL __VA_ARGS__ name(u32 *out, const u32 *in) {                           \
    u32 low;                                                                   \
    asm volatile("add.cc.u32 %0, %1, 1;" : "=r"(low) : "r"(in[0]) : "memory"); \
    u128 both[2];                                                              \
    __builtin_memcpy(both, in, sizeof both);                                   \
    u128 n = both[0], d = both[1], value = result;                             \
    __builtin_memcpy(out, &value, sizeof value);                               \
    asm volatile("addc.u32 %0, %1, 0;" : "=r"(out[4]) : "r"(low) : "memory");  \
  }

// CHECK: constant: 2e6800b4,ae4e6939,7570,0,1
BETWEEN_LINKS(constant, n / 1000003)
// CHECK: variable: fffffff0,fffffff0,0,0,1
// AMD: variable: [fffffff0 fffffff0 00000000 00000000 00000001]
BETWEEN_LINKS(variable, n % d)
// CHECK: call: fffffff0,fffffff0,0,0,1
BETWEEN_LINKS(call, n % d, __attribute__((minsize)))
