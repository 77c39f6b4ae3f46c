// Long runs of dependent Montgomery products, in plain C and in hand-written PTX.
#include "spellings.h"

#ifdef HANDWRITTEN
#include "handwritten.cu"
#else
#include "portable.cu"
#endif

#define REPEAT_KERNEL(name, Number, ...)                                                           \
  KERNEL name(Number *out, const Number *as, const Number *bs, u32 count) {                        \
    u32 thread = THREAD;                                                                           \
    Number a = as[thread], b = bs[thread];                                                         \
    _Pragma("unroll 1") for (u32 i = 0; i < count; ++i) { __VA_ARGS__; }                           \
    out[thread] = a;                                                                               \
  }

// The base field of BLS12-381.
typedef Num<12> U384;
DEVICE U384 modulus384() {
  return {{0xffffaaab, 0xb9feffff, 0xb153ffff, 0x1eabfffe, 0xf6b0f624, 0x6730d2a0, 0xf38512bf,
           0x64774b84, 0x434bacd7, 0x4b1ba7b6, 0x397fe69a, 0x1a0111ea}};
}
constexpr u32 NegInverse384 = 0xfffcfffd;

#ifdef HANDWRITTEN
REPEAT_KERNEL(mont256_repeated, U256, a = montgomeryPtx(a, b))
REPEAT_KERNEL(mont384_repeated, U384, a = montgomeryPtx(a, b, modulus384(), NegInverse384))
#else
REPEAT_KERNEL(mont256_repeated, U256, a = montgomery(a, b))
REPEAT_KERNEL(mont384_repeated, U384,
              interleaved<false>(a.limb, a.limb, b.limb, modulus384().limb, NegInverse384))
REPEAT_KERNEL(mont256_full_repeated, U256,
              interleaved<true>(a.limb, a.limb, b.limb, modulus().limb, NegInverse))
REPEAT_KERNEL(mont384_full_repeated, U384,
              interleaved<true>(a.limb, a.limb, b.limb, modulus384().limb, NegInverse384))
#endif
