// Little-endian multi-limb numbers, and the BN254 base field.
#pragma once
#include "prelude.h"

template <int N> struct alignas(16) Num {
  u32 limb[N];
};
typedef Num<8> U256;
typedef Num<16> U512;

DEVICE U256 modulus() {
  return {{0xd87cfd47, 0x3c208c16, 0x6871ca8d, 0x97816a91, 0x8181585d, 0xb85045b6, 0xe131a029,
           0x30644e72}};
}
constexpr u32 NegInverse = 0xe4866389; // -1/modulus mod 2^32

#define BINARY_KERNEL(name, Out, function)                                                         \
  KERNEL name(Out *out, const U256 *a, const U256 *b) {                                            \
    u32 i = THREAD;                                                                                \
    out[i] = function(a[i], b[i]);                                                                 \
  }
