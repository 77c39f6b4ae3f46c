// What a gfx942 wave runs for a 128-bit dividend, in its slowest case.
// RUN: %amdgpu --config=%config --offload-arch=gfx942 -O3 -S %s -o %t.s
// DEFINE: %{run} = carrylane-amdgpu-run %t.s --count
// DEFINE: %{operands} = 1 in:[0*8] in:[ffffffff*3 7fffffff 3 0 0 0]
// DEFINE: %{at_most} = awk -F'vector=' '{ n = $2 + 0 } END { exit !(n && n <= most) }'
// RUN: %{run} -e 'goldilocks %{operands} 1' | %{at_most} most=60
// RUN: %{run} -e 'ten %{operands} 1' | %{at_most} most=90
// RUN: %{run} -e 'constant %{operands} 1' | %{at_most} most=130
// RUN: %{run} -e 'variable %{operands} 1' | %{at_most} most=350

// A loop that runs once costs no more than the division alone, and one that
// never divides pays nothing for its divisor of zero.
// RUN: %{run} -e 'variable %{operands} 1' -e 'loop %{operands} 1' \
// RUN:   | awk -F'vector=' '{ n[NR] = $2 + 0 } END { exit !(n[2] && n[2] <= n[1] + 8) }'
// RUN: %{run} -e 'loop 1 in:[0*8] in:[0*8] 0' | grep 'vector=0 '
#include "prelude.h"

#define DIVIDE(name, Type, divisor, trips)                                     \
  KERNEL name(Type *out, const Type *in, int n) {                              \
    Type d = divisor;                                                          \
    _Pragma("unroll 1") for (int i = 0; i < trips; ++i) {                      \
      Type x = in[THREAD + i];                                                 \
      out[THREAD] = x / d;                                                     \
      out[THREAD + 1] = x % d;                                                 \
    }                                                                          \
  }
DIVIDE(goldilocks, unsigned __int128, 0xffffffff00000001, 1)
DIVIDE(ten, unsigned __int128, 10, 1)
DIVIDE(constant, __int128, 0x35297a4d3f84d5b5, 1)
DIVIDE(variable, __int128, in[THREAD + 1], 1)
DIVIDE(loop, __int128, in[THREAD + 1], n)
