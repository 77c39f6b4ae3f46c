// A timing loop for each SIMD intrinsic. The one add in each step keeps both operands fresh, so
// that no work can be hoisted, shared between steps, or dropped for known bits.
#define BINARY(name, value)                                                                        \
  KERNEL name(u32 *p, u32 rounds) {                                                                \
    constexpr int Chains = 4, Steps = 16;                                                          \
    p += THREAD * 2 * Chains;                                                                      \
    u32 x[2 * Chains];                                                                             \
    UNROLL                                                                                         \
    for (int i = 0; i < 2 * Chains; ++i)                                                           \
      x[i] = p[i];                                                                                 \
    _Pragma("unroll 1") while (rounds--) {                                                         \
      UNROLL                                                                                       \
      for (int i = 0; i < Chains * Steps; ++i) {                                                   \
        u32 &a = x[i % Chains * 2], &b = x[i % Chains * 2 + 1];                                    \
        b = (value);                                                                               \
        asm volatile("" : "+r"(b));                                                                \
        a += b;                                                                                    \
      }                                                                                            \
    }                                                                                              \
    UNROLL                                                                                         \
    for (int i = 0; i < 2 * Chains; ++i)                                                           \
      p[i] = x[i];                                                                                 \
  }
#define UNARY BINARY
#include "simd.cu"
