/*===- simd.h - CUDA's SIMD and DPX intrinsics, anywhere ----------*- C -*-===*\
 *
 * SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 *
 *===----------------------------------------------------------------------===*
 *
 * For HIP, CUDA, OpenCL C, C99 and C++11. carrylane_vadd4 gives the same bits
 * as CUDA's __vadd4, and so on. Outside CUDA they have CUDA's names too.
 *
\*===----------------------------------------------------------------------===*/

#ifndef CARRYLANE_SIMD_H
#define CARRYLANE_SIMD_H

#include "function.h"

#if !defined(__cplusplus) && !defined(__OPENCL_C_VERSION__)
#define CARRYLANE_SIMD_BOOL _Bool
#else
#define CARRYLANE_SIMD_BOOL bool
#endif

/* The lane at bit `at`. `bias` is half its range if it is signed, and else 0.
 */
CARRYLANE_FN int carrylane_simd_lane(unsigned word, int at, int bits,
                                     int bias) {
  return ((int)((word >> at) & ((1u << bits) - 1)) ^ bias) - bias;
}

CARRYLANE_FN int carrylane_simd_clamp(int value, int bits, int bias) {
  int high = (1 << bits) - 1 - bias;
  return value < -bias ? -bias : value > high ? high : value;
}

/* `term` is what the lanes a and b add to the result. */
#define CARRYLANE_SIMD_DEFINE(name, parameters, second, width, is_signed,      \
                              term)                                            \
  CARRYLANE_FN unsigned carrylane_##name parameters CARRYLANE_SYMBOL(name);    \
  CARRYLANE_FN unsigned carrylane_##name parameters {                          \
    const int bits = (width), bias = (is_signed) << (bits - 1);                \
    unsigned result = 0;                                                       \
    for (int at = 0; at != 32; at += bits) {                                   \
      int a = carrylane_simd_lane(x, at, bits, bias);                          \
      int b = carrylane_simd_lane(second, at, bits, bias);                     \
      (void)b;                                                                 \
      result += (term);                                                        \
    }                                                                          \
    return result;                                                             \
  }
#define CARRYLANE_SIMD_BOTH(stem, parameters, second, is_signed, term)         \
  CARRYLANE_SIMD_DEFINE(stem##2, parameters, second, 16, is_signed, term)      \
  CARRYLANE_SIMD_DEFINE(stem##4, parameters, second, 8, is_signed, term)
#define CARRYLANE_SIMD_PLACE(value)                                            \
  (((unsigned)(value) & ((1u << bits) - 1)) << at)
#define CARRYLANE_SIMD_SAT(value) carrylane_simd_clamp(value, bits, bias)
/* For AMD, Clang 19 can take b - a for a - b when it meets both. */
#if defined(__clang_major__) && __clang_major__ < 20
#define CARRYLANE_SIMD_DISTANCE (a + b - 2 * (a < b ? a : b))
#else
#define CARRYLANE_SIMD_DISTANCE (a < b ? b - a : a - b)
#endif

#define CARRYLANE_SIMD_UNARY(stem, value)                                      \
  CARRYLANE_SIMD_BOTH(stem, (unsigned x), x, 1, CARRYLANE_SIMD_PLACE(value))
#define CARRYLANE_SIMD_SUM(stem, is_signed, value)                             \
  CARRYLANE_SIMD_BOTH(stem, (unsigned x, unsigned y), y, is_signed,            \
                      (unsigned)(value))
#define CARRYLANE_SIMD_BINARY(stem, is_signed, value)                          \
  CARRYLANE_SIMD_BOTH(stem, (unsigned x, unsigned y), y, is_signed,            \
                      CARRYLANE_SIMD_PLACE(value))
#define CARRYLANE_SIMD_COMPARE(test, is_signed, holds)                         \
  CARRYLANE_SIMD_BINARY(vset##test, is_signed, (holds) ? 1 : 0)                \
  CARRYLANE_SIMD_BINARY(vcmp##test, is_signed, (holds) ? -1 : 0)

/* clang-format off */
CARRYLANE_SIMD_UNARY(vabs, a < 0 ? -a : a)
CARRYLANE_SIMD_UNARY(vabsss, CARRYLANE_SIMD_SAT(a < 0 ? -a : a))
CARRYLANE_SIMD_UNARY(vneg, -a)
CARRYLANE_SIMD_UNARY(vnegss, CARRYLANE_SIMD_SAT(-a))
CARRYLANE_SIMD_BINARY(vabsdiffs, 1, CARRYLANE_SIMD_DISTANCE)
CARRYLANE_SIMD_BINARY(vabsdiffu, 0, CARRYLANE_SIMD_DISTANCE)
CARRYLANE_SIMD_BINARY(vadd, 0, a + b)
CARRYLANE_SIMD_BINARY(vaddss, 1, CARRYLANE_SIMD_SAT(a + b))
CARRYLANE_SIMD_BINARY(vaddus, 0, CARRYLANE_SIMD_SAT(a + b))
CARRYLANE_SIMD_BINARY(vsub, 0, a - b)
CARRYLANE_SIMD_BINARY(vsubss, 1, CARRYLANE_SIMD_SAT(a - b))
CARRYLANE_SIMD_BINARY(vsubus, 0, CARRYLANE_SIMD_SAT(a - b))
CARRYLANE_SIMD_BINARY(vavgs, 1, (a + b) / 2 + (a + b) % 2)
CARRYLANE_SIMD_BINARY(vavgu, 0, (a + b + 1) / 2)
CARRYLANE_SIMD_BINARY(vhaddu, 0, (a + b) / 2)
CARRYLANE_SIMD_BINARY(vmaxs, 1, a > b ? a : b)
CARRYLANE_SIMD_BINARY(vmaxu, 0, a > b ? a : b)
CARRYLANE_SIMD_BINARY(vmins, 1, a < b ? a : b)
CARRYLANE_SIMD_BINARY(vminu, 0, a < b ? a : b)
CARRYLANE_SIMD_SUM(vsads, 1, CARRYLANE_SIMD_DISTANCE)
CARRYLANE_SIMD_SUM(vsadu, 0, CARRYLANE_SIMD_DISTANCE)
CARRYLANE_SIMD_COMPARE(eq, 0, a == b)
CARRYLANE_SIMD_COMPARE(ne, 0, a != b)
CARRYLANE_SIMD_COMPARE(ges, 1, a >= b)
CARRYLANE_SIMD_COMPARE(geu, 0, a >= b)
CARRYLANE_SIMD_COMPARE(gts, 1, a > b)
CARRYLANE_SIMD_COMPARE(gtu, 0, a > b)
CARRYLANE_SIMD_COMPARE(les, 1, a <= b)
CARRYLANE_SIMD_COMPARE(leu, 0, a <= b)
CARRYLANE_SIMD_COMPARE(lts, 1, a < b)
CARRYLANE_SIMD_COMPARE(ltu, 0, a < b)
/* clang-format on */

/* DPX: `op` is max or min, `pick` computes it, and `add` wraps. */
#define CARRYLANE_SIMD_DPX(op, kind, type, pick, add)                          \
  CARRYLANE_FN type carrylane_vi##op##3_##kind(type a, type b, type c) {       \
    return pick(pick(a, b), c);                                                \
  }                                                                            \
  CARRYLANE_FN type carrylane_viadd##op##_##kind(type a, type b, type c) {     \
    return pick(add(a, b), c);                                                 \
  }
#define CARRYLANE_SIMD_DPX_RELU(op, kind, type, pick, larger)                  \
  CARRYLANE_FN type carrylane_vi##op##_##kind##_relu(type a, type b) {         \
    return larger(pick(a, b), 0);                                              \
  }                                                                            \
  CARRYLANE_FN type carrylane_vi##op##3_##kind##_relu(type a, type b,          \
                                                      type c) {                \
    return larger(carrylane_vi##op##3_##kind(a, b, c), 0);                     \
  }                                                                            \
  CARRYLANE_FN type carrylane_viadd##op##_##kind##_relu(type a, type b,        \
                                                        type c) {              \
    return larger(carrylane_viadd##op##_##kind(a, b, c), 0);                   \
  }
#define CARRYLANE_SIMD_DPX_WORD(op, kind, type, wins)                          \
  CARRYLANE_FN type carrylane_simd_##op##_##kind(type a, type b) {             \
    return a wins b ? a : b;                                                   \
  }                                                                            \
  CARRYLANE_FN type carrylane_vib##op##_##kind(type a, type b,                 \
                                               CARRYLANE_SIMD_BOOL *first) {   \
    *first = a wins b;                                                         \
    return carrylane_simd_##op##_##kind(a, b);                                 \
  }                                                                            \
  CARRYLANE_SIMD_DPX(op, kind, type, carrylane_simd_##op##_##kind,             \
                     carrylane_simd_add_##kind)
#define CARRYLANE_SIMD_DPX_HALVES(op, kind, pick)                              \
  CARRYLANE_FN unsigned carrylane_vib##op##_##kind(unsigned a, unsigned b,     \
                                                   CARRYLANE_SIMD_BOOL *high,  \
                                                   CARRYLANE_SIMD_BOOL *low) { \
    unsigned result = pick(a, b);                                              \
    *high = result >> 16 == a >> 16;                                           \
    *low = (result & 0xffff) == (a & 0xffff);                                  \
    return result;                                                             \
  }                                                                            \
  CARRYLANE_SIMD_DPX(op, kind, unsigned, pick, carrylane_vadd2)
#define CARRYLANE_SIMD_DPX_FAMILY(op, wins)                                    \
  CARRYLANE_SIMD_DPX_WORD(op, s32, int, wins)                                  \
  CARRYLANE_SIMD_DPX_WORD(op, u32, unsigned, wins)                             \
  CARRYLANE_SIMD_DPX_HALVES(op, s16x2, carrylane_v##op##s2)                    \
  CARRYLANE_SIMD_DPX_HALVES(op, u16x2, carrylane_v##op##u2)                    \
  CARRYLANE_SIMD_DPX_RELU(op, s32, int, carrylane_simd_##op##_s32,             \
                          carrylane_simd_max_s32)                              \
  CARRYLANE_SIMD_DPX_RELU(op, s16x2, unsigned, carrylane_v##op##s2,            \
                          carrylane_vmaxs2)

CARRYLANE_FN unsigned carrylane_simd_add_u32(unsigned a, unsigned b) {
  return a + b;
}
CARRYLANE_FN int carrylane_simd_add_s32(int a, int b) {
  return (int)((unsigned)a + (unsigned)b);
}

CARRYLANE_SIMD_DPX_FAMILY(max, >=)
CARRYLANE_SIMD_DPX_FAMILY(min, <=)

/* CUDA has its own functions of these names. */
#if !defined(__CUDACC__) && !defined(CARRYLANE_NO_CUDA_NAMES)
#include "simd_cuda_names.h"
#endif

#endif /* CARRYLANE_SIMD_H */
