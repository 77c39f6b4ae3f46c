// The C library's remainders: kernels that give their values, and kernels to time.
#include "prelude.h"

#define VALUES(name, T, Int, fmod, remainder, remquo)                                              \
  KERNEL name(const T *pairs, T *results) {                                                        \
    T x = pairs[2 * THREAD], y = pairs[2 * THREAD + 1], *out = results + 4 * THREAD;               \
    int quotient;                                                                                  \
    out[0] = fmod(x, y);                                                                           \
    out[1] = remainder(x, y);                                                                      \
    out[2] = remquo(x, y, &quotient);                                                              \
    ((Int *)out)[3] = quotient;                                                                    \
  }
VALUES(values_float, float, int, fmodf, remainderf, remquof)
VALUES(values_double, double, long long, fmod, remainder, remquo)
#ifdef HEADER
#include <carrylane/math.h>
VALUES(values_half, _Float16, short, __builtin_fmodf16, carrylane_remainderf16, carrylane_remquof16)
#endif

// Every warp reads all 4096 pairs, which stay in the cache.
#define TIMED(name, T, Pair, result)                                                               \
  KERNEL name(const Pair *pairs, T *results, u32 rounds) {                                         \
    T sum = 0;                                                                                     \
    int quotient, quotients = 0;                                                                   \
    for (u32 round = 0; round != rounds; ++round) {                                                \
      const Pair *pair = pairs + (THREAD + round) % 32;                                            \
      _Pragma("unroll 1") for (int i = 0; i != 4096; i += 32) {                                    \
        Pair both = pair[i];                                                                       \
        T x = both.x, y = both.y;                                                                  \
        quotient = 0;                                                                              \
        sum += result;                                                                             \
        quotients ^= quotient;                                                                     \
      }                                                                                            \
    }                                                                                              \
    results[THREAD] = sum + quotients;                                                             \
  }
TIMED(fmod_float, float, float2, fmodf(x, y))
TIMED(remainder_float, float, float2, remainderf(x, y))
TIMED(remquo_float, float, float2, remquof(x, y, &quotient))
TIMED(fmod_double, double, double2, fmod(x, y))
TIMED(remainder_double, double, double2, remainder(x, y))
TIMED(remquo_double, double, double2, remquo(x, y, &quotient))
