// What wide _BitInt asks of a back end. Each kernel works on its thread's 32 words.
#include "prelude.h"

#define NOINLINE static __attribute__((device, noinline))

template <int Bits> struct Wide {
  typedef unsigned _BitInt(Bits) U;
  typedef _BitInt(Bits) S;
  struct Tagged {
    U number[2];
    u32 tag;
  };

  // A _BitInt's padding is not specified, so whole words are read and written.
  DEVICE U load(const u32 *p) {
    unsigned _BitInt(256) words;
    __builtin_memcpy(&words, p, 32);
    return U(words);
  }
  DEVICE void store(u32 *p, unsigned _BitInt(256) words) { __builtin_memcpy(p, &words, 32); }

  DEVICE void arithmetic(u32 *p) {
    U a = load(p), b = load(p + 8), c = load(p + 16), sum;
    p[24] = __builtin_add_overflow(a, b, &sum);
    p[25] = __builtin_sub_overflow(sum, c, &sum);
    p[26] = S(a) < S(b);
    store(p, sum);
    store(p + 8, a * b - c);
    store(p + 16, (a << p[27] % Bits) + U(S(b) >> p[28] % Bits));
  }

  DEVICE void division(u32 *p) {
    U a = load(p), b = load(p + 8) >> (1 + p[24] % (Bits - 1)) | 1;
    store(p, a / b);
    store(p + 8, U(S(a) % S(b)));
  }

  DEVICE void conversions(u32 *p) {
    U a = load(p) >> (1 + p[24] % (Bits - 1));
    S b = S(load(p + 8)) >> (Bits - 127);
    double wide = a;
    float narrow = b;
    store(p, U(wide));
    store(p + 8, U(S(narrow)));
    __builtin_memcpy(p + 16, &wide, 8);
    __builtin_memcpy(p + 18, &narrow, 4);
  }

  NOINLINE U subtract(U a, u32 tag, U b) { return a - b + tag; }
  NOINLINE Tagged swap(Tagged t) { return {{t.number[1], t.number[0]}, ~t.tag}; }

  DEVICE void calls(u32 *p) {
    Tagged t = swap({{subtract(load(p), p[24], load(p + 8)), load(p + 16)}, p[25]});
    store(p, t.number[0]);
    store(p + 8, t.number[1]);
    p[25] = t.tag;
  }
};

#define WIDE_KERNEL(name, bits)                                                                    \
  KERNEL name##bits(u32 *p) { Wide<bits>::name(p + THREAD * 32); }
#define WIDE_KERNELS(bits)                                                                         \
  WIDE_KERNEL(arithmetic, bits)                                                                    \
  WIDE_KERNEL(division, bits)                                                                      \
  WIDE_KERNEL(conversions, bits) WIDE_KERNEL(calls, bits)

WIDE_KERNELS(128)
WIDE_KERNELS(190)
WIDE_KERNELS(256)
