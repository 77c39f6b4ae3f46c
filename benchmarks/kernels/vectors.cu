// Ordinary vector arithmetic on 32-bit words, for Clang only.
#include "prelude.h"

template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));
#define WIDE(x) __builtin_convertvector(x, Vector<int, N>)
#define NARROW(x) __builtin_convertvector(x, V)
#define MAX __builtin_elementwise_max
#define MIN __builtin_elementwise_min

#define TYPED(name, T, lanes, ...)                                                                 \
  KERNEL name(Vector<T, lanes> *p) {                                                               \
    constexpr int N = lanes;                                                                       \
    using V = Vector<T, N>;                                                                        \
    p += THREAD * 4;                                                                               \
    [[maybe_unused]] V a = p[1], b = p[2], c = p[3];                                               \
    p[0] = __builtin_bit_cast(V, __VA_ARGS__);                                                     \
  }
#define UNSIGNED(name, ...)                                                                        \
  TYPED(name##_u2, unsigned short, 2, __VA_ARGS__) TYPED(name##_u4, unsigned char, 4, __VA_ARGS__)
#define SIGNED(name, ...)                                                                          \
  TYPED(name##_s2, short, 2, __VA_ARGS__) TYPED(name##_s4, signed char, 4, __VA_ARGS__)
#define BOTH(...) UNSIGNED(__VA_ARGS__) SIGNED(__VA_ARGS__)

// clang-format off
UNSIGNED(add, a + b) UNSIGNED(sub, a - b) UNSIGNED(neg, -a) SIGNED(abs, __builtin_elementwise_abs(a))
BOTH(max, MAX(a, b)) BOTH(min, MIN(a, b)) BOTH(clamp, MIN(MAX(a, b), c))
BOTH(addsat, __builtin_elementwise_add_sat(a, b)) BOTH(subsat, __builtin_elementwise_sub_sat(a, b))
UNSIGNED(eq, a == b) UNSIGNED(ne, a != b) BOTH(gt, a > b) BOTH(le, a <= b) BOTH(set, (a < b) & 1)
BOTH(select, a > b ? c : a) BOTH(spread, MAX(a, b) - MIN(a, b))
BOTH(distance, NARROW(__builtin_elementwise_abs(WIDE(a) - WIDE(b))))
BOTH(sad, __builtin_reduce_add(__builtin_elementwise_abs(WIDE(a) - WIDE(b))))
UNSIGNED(average, NARROW((WIDE(a) + WIDE(b) + 1) >> 1)) UNSIGNED(halve, NARROW((WIDE(a) + WIDE(b)) >> 1))
UNSIGNED(nibbles, ((a >> 4) | (b << 4)) - c) UNSIGNED(offset, (a & 15) - 8) UNSIGNED(product, a * b + c)
UNSIGNED(sums, a + b + c + (a ^ c)) UNSIGNED(reversed, a + __builtin_shufflevector(b, b, 1, 0, 0, 1)[0])
