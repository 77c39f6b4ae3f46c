// With the config file, wide _BitInt compiles for both vendors, in the layout of x86-64.
// RUN: clang++ -x cuda --cuda-host-only -nogpuinc -nogpulib --config=%config -fsyntax-only \
// RUN:   -Wno-unknown-cuda-version -I%kernels -DLAYOUT_ONLY %s
// RUN: %nvptx --config=%config -O0 -S %s -o - | FileCheck %s --check-prefix=PTX
// RUN: %nvptx --config=%config -O2 -S %s -o - | FileCheck %s --check-prefix=PTX
// RUN: %amdgpu --config=%config --offload-arch=gfx942 -O0 -S %s -o %t.0.s
// RUN: %amdgpu --config=%config --offload-arch=gfx942 -O2 -S %s -o %t.2.s
// DEFINE: %{launch} = -e 'by_value 1 [0*6] 2 0x10000000000000000000000000000000100000003'
// RUN: carrylane-amdgpu-run %t.0.s %{launch} | FileCheck %s
// RUN: carrylane-amdgpu-run %t.2.s %{launch} | FileCheck %s
#include "prelude.h"

template <int Bits> struct Member {
  char Before;
  unsigned _BitInt(Bits) Value;
};
template <int Bits> constexpr bool hasHostLayout() {
  constexpr unsigned Size = (Bits + 63) / 64 * 8;
  return sizeof(_BitInt(Bits)[3]) == 3 * Size && alignof(_BitInt(Bits)) == 8 &&
         __builtin_offsetof(Member<Bits>, Value) == 8 &&
         sizeof(Member<Bits>) == Size + 8;
}
static_assert(hasHostLayout<128>() && hasHostLayout<129>() &&
              hasHostLayout<192>() && hasHostLayout<256>() &&
              hasHostLayout<381>() && hasHostLayout<4096>());

#ifndef LAYOUT_ONLY
// PTX: .param .align {{[0-9]+}} .b8 by_value_param_2[24]
// CHECK: by_value: [00000006 00000002 00000000 00000000 00000000 00000002]
KERNEL by_value(unsigned _BitInt(192) * out, u32 factor,
                unsigned _BitInt(192) n) {
  out[THREAD] = n * (factor + THREAD);
}
#endif
