/*===- math.h - Exact remainders, division and square root --------*- C -*-===*\
 *
 * SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 *
 *===----------------------------------------------------------------------===*
 *
 * For HIP, CUDA, OpenCL C, C99 and C++11. For double, with the suffix f for
 * float, and under Clang with f16 for _Float16:
 *
 *   carrylane_fmod(x, y)           exact
 *   carrylane_remainder(x, y)      exact
 *   carrylane_remquo(x, y, &quo)   exact; quo gets a sign and seven bits
 *   carrylane_div(x, y)            rounded to nearest, ties to even
 *   carrylane_sqrt(x)              rounded to nearest
 *
 * They compute with integers, so no option or attribute can relax them. On a
 * GPU the plugin replaces them by faster code. Where subnormals are flushed,
 * such an operand counts as zero and such a result becomes zero.
 *
\*===----------------------------------------------------------------------===*/

#ifndef CARRYLANE_MATH_H
#define CARRYLANE_MATH_H

#include "function.h"

#ifdef __OPENCL_C_VERSION__
#define CARRYLANE_MATH_BITS unsigned long
#else
#define CARRYLANE_MATH_BITS unsigned long long
#endif

/* These take and give a number's bits. It has `f` bits of fraction and `e` of
 * exponent. */
#define CARRYLANE_MATH_ONE ((CARRYLANE_MATH_BITS)1 << f)
#define CARRYLANE_MATH_SIGN (CARRYLANE_MATH_ONE << e)
#define CARRYLANE_MATH_INF (CARRYLANE_MATH_SIGN - CARRYLANE_MATH_ONE)
#define CARRYLANE_MATH_NAN (CARRYLANE_MATH_INF | CARRYLANE_MATH_ONE >> 1)
#define CARRYLANE_MATH_BIAS ((1 << (e - 1)) - 1)

/* Makes a positive number its significand, with bit f set, and returns its
 * biased exponent. */
CARRYLANE_FN int carrylane_math_unpack(CARRYLANE_MATH_BITS *x, int f) {
  int exponent = (int)(*x >> f);
  if (exponent) {
    *x = (*x & (CARRYLANE_MATH_ONE - 1)) | CARRYLANE_MATH_ONE;
    return exponent;
  }
  for (exponent = 1; *x < CARRYLANE_MATH_ONE; --exponent)
    *x <<= 1;
  return exponent;
}

/* The reverse, with rounding. `x` has two more bits at the bottom, the lower
 * of which says whether anything was lost, and may have too few at the top. */
CARRYLANE_FN CARRYLANE_MATH_BITS carrylane_math_pack(CARRYLANE_MATH_BITS x,
                                                     int exponent, int f,
                                                     int e) {
  if (!x)
    return 0;
  for (; x < CARRYLANE_MATH_ONE << 2; --exponent)
    x <<= 1;
  if (exponent > 2 * CARRYLANE_MATH_BIAS)
    return CARRYLANE_MATH_INF;
  for (; exponent < 1 && x > 1; ++exponent)
    x = x >> 1 | (x & 1);
  if (exponent < 1)
    return 0;
  /* The leading bit adds one to the exponent, as does a carry. */
  return ((CARRYLANE_MATH_BITS)(exponent - 1) << f) +
         ((x + 1 + (x >> 2 & 1)) >> 2);
}

/* Divides x * 2^shift by y, which both have at most f + 2 bits. Leaves the rest
 * in x, and returns the quotient's low 64 bits. */
CARRYLANE_FN CARRYLANE_MATH_BITS carrylane_math_divide(CARRYLANE_MATH_BITS *x,
                                                       CARRYLANE_MATH_BITS y,
                                                       int shift, int f) {
  CARRYLANE_MATH_BITS quotient = 0;
  do {
    int step = shift < 62 - f ? shift : 62 - f;
    quotient = (quotient << step) + (*x << step) / y;
    *x = (*x << step) % y;
    shift -= step;
  } while (shift);
  return quotient;
}

CARRYLANE_FN CARRYLANE_MATH_BITS carrylane_math_rem(CARRYLANE_MATH_BITS x,
                                                    CARRYLANE_MATH_BITS y,
                                                    int to_nearest, int *quo,
                                                    int f, int e) {
  CARRYLANE_MATH_BITS sign = x & CARRYLANE_MATH_SIGN;
  CARRYLANE_MATH_BITS a = x ^ sign, b = y & ~CARRYLANE_MATH_SIGN;
  *quo = 0;
  if (a >= CARRYLANE_MATH_INF || b > CARRYLANE_MATH_INF || !b)
    return CARRYLANE_MATH_NAN;
  if (!a || b == CARRYLANE_MATH_INF)
    return x;
  /* Counting in halves of y's last bit lets x have an exponent one lower. */
  int exponent = carrylane_math_unpack(&b, f) - 1;
  int shift = carrylane_math_unpack(&a, f) - exponent;
  if (shift < 0)
    return x;
  b <<= 1;
  int quotient = (int)(carrylane_math_divide(&a, b, shift, f) & 127);
  if (to_nearest && 2 * a + (unsigned)(quotient & 1) > b) {
    a = b - a;
    sign ^= CARRYLANE_MATH_SIGN;
    quotient = (quotient + 1) & 127;
  }
  *quo = (x ^ y) & CARRYLANE_MATH_SIGN ? -quotient : quotient;
  return sign | carrylane_math_pack(a << 1, exponent + 1, f, e);
}

CARRYLANE_FN CARRYLANE_MATH_BITS carrylane_math_div(CARRYLANE_MATH_BITS x,
                                                    CARRYLANE_MATH_BITS y,
                                                    int f, int e) {
  CARRYLANE_MATH_BITS sign = (x ^ y) & CARRYLANE_MATH_SIGN;
  CARRYLANE_MATH_BITS a = x & ~CARRYLANE_MATH_SIGN;
  CARRYLANE_MATH_BITS b = y & ~CARRYLANE_MATH_SIGN;
  if (a > CARRYLANE_MATH_INF || b > CARRYLANE_MATH_INF ||
      (a == b && (!a || a == CARRYLANE_MATH_INF)))
    return CARRYLANE_MATH_NAN;
  if (a == CARRYLANE_MATH_INF || !b)
    return sign | CARRYLANE_MATH_INF;
  if (b == CARRYLANE_MATH_INF || !a)
    return sign;
  int exponent = carrylane_math_unpack(&a, f) - carrylane_math_unpack(&b, f);
  int below_one = a < b;
  CARRYLANE_MATH_BITS quotient =
      carrylane_math_divide(&a, b, f + 2 + below_one, f);
  return sign | carrylane_math_pack(quotient | (a != 0),
                                    exponent - below_one + CARRYLANE_MATH_BIAS,
                                    f, e);
}

CARRYLANE_FN CARRYLANE_MATH_BITS carrylane_math_sqrt(CARRYLANE_MATH_BITS x,
                                                     int f, int e) {
  if (!(x & ~CARRYLANE_MATH_SIGN) || x == CARRYLANE_MATH_INF)
    return x;
  if (x > CARRYLANE_MATH_INF)
    return CARRYLANE_MATH_NAN;
  int exponent = carrylane_math_unpack(&x, f) + CARRYLANE_MATH_BIAS;
  /* A bit of the root at a time; x is what its square lacks, scaled. */
  CARRYLANE_MATH_BITS root = 0;
  x <<= 2 + (exponent & 1);
  for (CARRYLANE_MATH_BITS bit = CARRYLANE_MATH_ONE << 2; bit; bit >>= 1) {
    if (x >= 2 * root + bit) {
      x -= 2 * root + bit;
      root += bit;
    }
    x <<= 1;
  }
  return carrylane_math_pack(root | (x != 0), exponent / 2, f, e);
}

#define CARRYLANE_MATH_FN(type, name, parameters)                              \
  CARRYLANE_FN type carrylane_##name parameters CARRYLANE_SYMBOL(name);        \
  CARRYLANE_FN type carrylane_##name parameters

/* Comparing with zero follows the flush mode, even one set at run time. */
#define CARRYLANE_MATH_DEFINE(s, type, word, f, e)                             \
  CARRYLANE_FN CARRYLANE_MATH_BITS carrylane_math_bits##s(type x) {            \
    union {                                                                    \
      type number;                                                             \
      word bits;                                                               \
    } both = {x};                                                              \
    return !(both.bits >> (f) & ((1 << (e)) - 1)) && x >= 0 && x <= 0          \
               ? both.bits & (CARRYLANE_MATH_BITS)1 << ((f) + (e))             \
               : both.bits;                                                    \
  }                                                                            \
  CARRYLANE_FN type carrylane_math_number##s(CARRYLANE_MATH_BITS bits) {       \
    union {                                                                    \
      word bits;                                                               \
      type number;                                                             \
    } both = {(word)bits};                                                     \
    both.bits = (word)carrylane_math_bits##s(both.number);                     \
    return both.number;                                                        \
  }                                                                            \
  CARRYLANE_FN type carrylane_math_reduce##s(type x, type y, int to_nearest,   \
                                             int *quo) {                       \
    return carrylane_math_number##s(                                           \
        carrylane_math_rem(carrylane_math_bits##s(x),                          \
                           carrylane_math_bits##s(y), to_nearest, quo, f, e)); \
  }                                                                            \
  CARRYLANE_MATH_FN(type, fmod##s, (type x, type y)) {                         \
    int quo;                                                                   \
    return carrylane_math_reduce##s(x, y, 0, &quo);                            \
  }                                                                            \
  CARRYLANE_MATH_FN(type, remainder##s, (type x, type y)) {                    \
    int quo;                                                                   \
    return carrylane_math_reduce##s(x, y, 1, &quo);                            \
  }                                                                            \
  CARRYLANE_MATH_FN(type, remquo##s, (type x, type y, int *quo)) {             \
    return carrylane_math_reduce##s(x, y, 1, quo);                             \
  }                                                                            \
  CARRYLANE_MATH_FN(type, div##s, (type x, type y)) {                          \
    return carrylane_math_number##s(carrylane_math_div(                        \
        carrylane_math_bits##s(x), carrylane_math_bits##s(y), f, e));          \
  }                                                                            \
  CARRYLANE_MATH_FN(type, sqrt##s, (type x)) {                                 \
    return carrylane_math_number##s(                                           \
        carrylane_math_sqrt(carrylane_math_bits##s(x), f, e));                 \
  }

CARRYLANE_MATH_DEFINE(f, float, unsigned, 23, 8)
#if !defined(__OPENCL_C_VERSION__) || defined(cl_khr_fp64)
CARRYLANE_MATH_DEFINE(, double, CARRYLANE_MATH_BITS, 52, 11)
#endif
#if defined(__clang__) && !defined(__NVCC__) &&                                \
    (defined(__FLT16_MANT_DIG__) || defined(__CUDA__) || defined(__HIP__))
CARRYLANE_MATH_DEFINE(f16, _Float16, unsigned short, 10, 5)
#endif

#endif /* CARRYLANE_MATH_H */
