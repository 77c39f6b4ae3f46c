/*===- simd_cuda_names.h - CUDA's names for simd.h ----------------*- C -*-===*\
 *
 * SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 *
 *===----------------------------------------------------------------------===*
 *
 * Part of <carrylane/simd.h>. A name that is a macro is left to the project.
 *
\*===----------------------------------------------------------------------===*/

#ifndef CARRYLANE_SIMD_H
#error "include <carrylane/simd.h> instead"
#endif

#ifdef __cplusplus
extern "C++" {
/* Converting to a class ranks below any other conversion, so a call goes to the
 * project's own function of the same name whenever that can take it. */
template <class T> struct carrylane_simd_argument {
  T value;
  CARRYLANE_SIDES CARRYLANE_INLINE carrylane_simd_argument(T from)
      : value(from) {}
  template <class Class, int Class::* = nullptr>
  CARRYLANE_SIDES CARRYLANE_INLINE carrylane_simd_argument(Class &from)
      : value(from) {}
  template <class Class, int Class::* = nullptr>
  CARRYLANE_SIDES CARRYLANE_INLINE carrylane_simd_argument(Class &&from)
      : value(from) {}
  CARRYLANE_SIDES CARRYLANE_INLINE operator T() const { return value; }
};
}

/* No call can deduce the template, which is there to have its address taken. */
#define CARRYLANE_SIMD_NAME(type, name, parameters, arguments)                 \
  extern "C++" {                                                               \
  CARRYLANE_FN type __##name parameters(carrylane_simd_argument<type>) {       \
    return carrylane_##name arguments;                                         \
  }                                                                            \
  template <class Result> CARRYLANE_FN Result __##name parameters(type) {      \
    return carrylane_##name arguments;                                         \
  }                                                                            \
  }
#else
#define CARRYLANE_SIMD_NAME(type, name, parameters, arguments)                 \
  CARRYLANE_FN type __##name parameters(type) {                                \
    return carrylane_##name arguments;                                         \
  }
#endif

#define CARRYLANE_SIMD_A(T) (T a)
#define CARRYLANE_SIMD_AB(T) (T a, T b)
#define CARRYLANE_SIMD_ABC(T) (T a, T b, T c)
#define CARRYLANE_SIMD_ABP(T) (T a, T b, CARRYLANE_SIMD_BOOL * p)
#define CARRYLANE_SIMD_ABPQ(T)                                                 \
  (T a, T b, CARRYLANE_SIMD_BOOL * p, CARRYLANE_SIMD_BOOL * q)

#define CARRYLANE_SIMD_NAME1(type, name)                                       \
  CARRYLANE_SIMD_NAME(type, name, CARRYLANE_SIMD_A, (a))
#define CARRYLANE_SIMD_NAME2(type, name)                                       \
  CARRYLANE_SIMD_NAME(type, name, CARRYLANE_SIMD_AB, (a, b))
#define CARRYLANE_SIMD_NAME3(type, name)                                       \
  CARRYLANE_SIMD_NAME(type, name, CARRYLANE_SIMD_ABC, (a, b, c))
#define CARRYLANE_SIMD_NAME_FLAG(type, name)                                   \
  CARRYLANE_SIMD_NAME(type, name, CARRYLANE_SIMD_ABP, (a, b, p))
#define CARRYLANE_SIMD_NAME_FLAGS(type, name)                                  \
  CARRYLANE_SIMD_NAME(type, name, CARRYLANE_SIMD_ABPQ, (a, b, p, q))

#ifndef __vabs2
CARRYLANE_SIMD_NAME1(unsigned, vabs2)
#endif
#ifndef __vabs4
CARRYLANE_SIMD_NAME1(unsigned, vabs4)
#endif
#ifndef __vabsss2
CARRYLANE_SIMD_NAME1(unsigned, vabsss2)
#endif
#ifndef __vabsss4
CARRYLANE_SIMD_NAME1(unsigned, vabsss4)
#endif
#ifndef __vneg2
CARRYLANE_SIMD_NAME1(unsigned, vneg2)
#endif
#ifndef __vneg4
CARRYLANE_SIMD_NAME1(unsigned, vneg4)
#endif
#ifndef __vnegss2
CARRYLANE_SIMD_NAME1(unsigned, vnegss2)
#endif
#ifndef __vnegss4
CARRYLANE_SIMD_NAME1(unsigned, vnegss4)
#endif
#ifndef __vabsdiffs2
CARRYLANE_SIMD_NAME2(unsigned, vabsdiffs2)
#endif
#ifndef __vabsdiffs4
CARRYLANE_SIMD_NAME2(unsigned, vabsdiffs4)
#endif
#ifndef __vabsdiffu2
CARRYLANE_SIMD_NAME2(unsigned, vabsdiffu2)
#endif
#ifndef __vabsdiffu4
CARRYLANE_SIMD_NAME2(unsigned, vabsdiffu4)
#endif
#ifndef __vadd2
CARRYLANE_SIMD_NAME2(unsigned, vadd2)
#endif
#ifndef __vadd4
CARRYLANE_SIMD_NAME2(unsigned, vadd4)
#endif
#ifndef __vaddss2
CARRYLANE_SIMD_NAME2(unsigned, vaddss2)
#endif
#ifndef __vaddss4
CARRYLANE_SIMD_NAME2(unsigned, vaddss4)
#endif
#ifndef __vaddus2
CARRYLANE_SIMD_NAME2(unsigned, vaddus2)
#endif
#ifndef __vaddus4
CARRYLANE_SIMD_NAME2(unsigned, vaddus4)
#endif
#ifndef __vavgs2
CARRYLANE_SIMD_NAME2(unsigned, vavgs2)
#endif
#ifndef __vavgs4
CARRYLANE_SIMD_NAME2(unsigned, vavgs4)
#endif
#ifndef __vavgu2
CARRYLANE_SIMD_NAME2(unsigned, vavgu2)
#endif
#ifndef __vavgu4
CARRYLANE_SIMD_NAME2(unsigned, vavgu4)
#endif
#ifndef __vhaddu2
CARRYLANE_SIMD_NAME2(unsigned, vhaddu2)
#endif
#ifndef __vhaddu4
CARRYLANE_SIMD_NAME2(unsigned, vhaddu4)
#endif
#ifndef __vmaxs2
CARRYLANE_SIMD_NAME2(unsigned, vmaxs2)
#endif
#ifndef __vmaxs4
CARRYLANE_SIMD_NAME2(unsigned, vmaxs4)
#endif
#ifndef __vmaxu2
CARRYLANE_SIMD_NAME2(unsigned, vmaxu2)
#endif
#ifndef __vmaxu4
CARRYLANE_SIMD_NAME2(unsigned, vmaxu4)
#endif
#ifndef __vmins2
CARRYLANE_SIMD_NAME2(unsigned, vmins2)
#endif
#ifndef __vmins4
CARRYLANE_SIMD_NAME2(unsigned, vmins4)
#endif
#ifndef __vminu2
CARRYLANE_SIMD_NAME2(unsigned, vminu2)
#endif
#ifndef __vminu4
CARRYLANE_SIMD_NAME2(unsigned, vminu4)
#endif
#ifndef __vsads2
CARRYLANE_SIMD_NAME2(unsigned, vsads2)
#endif
#ifndef __vsads4
CARRYLANE_SIMD_NAME2(unsigned, vsads4)
#endif
#ifndef __vsadu2
CARRYLANE_SIMD_NAME2(unsigned, vsadu2)
#endif
#ifndef __vsadu4
CARRYLANE_SIMD_NAME2(unsigned, vsadu4)
#endif
#ifndef __vsub2
CARRYLANE_SIMD_NAME2(unsigned, vsub2)
#endif
#ifndef __vsub4
CARRYLANE_SIMD_NAME2(unsigned, vsub4)
#endif
#ifndef __vsubss2
CARRYLANE_SIMD_NAME2(unsigned, vsubss2)
#endif
#ifndef __vsubss4
CARRYLANE_SIMD_NAME2(unsigned, vsubss4)
#endif
#ifndef __vsubus2
CARRYLANE_SIMD_NAME2(unsigned, vsubus2)
#endif
#ifndef __vsubus4
CARRYLANE_SIMD_NAME2(unsigned, vsubus4)
#endif
#ifndef __vseteq2
CARRYLANE_SIMD_NAME2(unsigned, vseteq2)
#endif
#ifndef __vseteq4
CARRYLANE_SIMD_NAME2(unsigned, vseteq4)
#endif
#ifndef __vsetne2
CARRYLANE_SIMD_NAME2(unsigned, vsetne2)
#endif
#ifndef __vsetne4
CARRYLANE_SIMD_NAME2(unsigned, vsetne4)
#endif
#ifndef __vsetges2
CARRYLANE_SIMD_NAME2(unsigned, vsetges2)
#endif
#ifndef __vsetges4
CARRYLANE_SIMD_NAME2(unsigned, vsetges4)
#endif
#ifndef __vsetgeu2
CARRYLANE_SIMD_NAME2(unsigned, vsetgeu2)
#endif
#ifndef __vsetgeu4
CARRYLANE_SIMD_NAME2(unsigned, vsetgeu4)
#endif
#ifndef __vsetgts2
CARRYLANE_SIMD_NAME2(unsigned, vsetgts2)
#endif
#ifndef __vsetgts4
CARRYLANE_SIMD_NAME2(unsigned, vsetgts4)
#endif
#ifndef __vsetgtu2
CARRYLANE_SIMD_NAME2(unsigned, vsetgtu2)
#endif
#ifndef __vsetgtu4
CARRYLANE_SIMD_NAME2(unsigned, vsetgtu4)
#endif
#ifndef __vsetles2
CARRYLANE_SIMD_NAME2(unsigned, vsetles2)
#endif
#ifndef __vsetles4
CARRYLANE_SIMD_NAME2(unsigned, vsetles4)
#endif
#ifndef __vsetleu2
CARRYLANE_SIMD_NAME2(unsigned, vsetleu2)
#endif
#ifndef __vsetleu4
CARRYLANE_SIMD_NAME2(unsigned, vsetleu4)
#endif
#ifndef __vsetlts2
CARRYLANE_SIMD_NAME2(unsigned, vsetlts2)
#endif
#ifndef __vsetlts4
CARRYLANE_SIMD_NAME2(unsigned, vsetlts4)
#endif
#ifndef __vsetltu2
CARRYLANE_SIMD_NAME2(unsigned, vsetltu2)
#endif
#ifndef __vsetltu4
CARRYLANE_SIMD_NAME2(unsigned, vsetltu4)
#endif
#ifndef __vcmpeq2
CARRYLANE_SIMD_NAME2(unsigned, vcmpeq2)
#endif
#ifndef __vcmpeq4
CARRYLANE_SIMD_NAME2(unsigned, vcmpeq4)
#endif
#ifndef __vcmpne2
CARRYLANE_SIMD_NAME2(unsigned, vcmpne2)
#endif
#ifndef __vcmpne4
CARRYLANE_SIMD_NAME2(unsigned, vcmpne4)
#endif
#ifndef __vcmpges2
CARRYLANE_SIMD_NAME2(unsigned, vcmpges2)
#endif
#ifndef __vcmpges4
CARRYLANE_SIMD_NAME2(unsigned, vcmpges4)
#endif
#ifndef __vcmpgeu2
CARRYLANE_SIMD_NAME2(unsigned, vcmpgeu2)
#endif
#ifndef __vcmpgeu4
CARRYLANE_SIMD_NAME2(unsigned, vcmpgeu4)
#endif
#ifndef __vcmpgts2
CARRYLANE_SIMD_NAME2(unsigned, vcmpgts2)
#endif
#ifndef __vcmpgts4
CARRYLANE_SIMD_NAME2(unsigned, vcmpgts4)
#endif
#ifndef __vcmpgtu2
CARRYLANE_SIMD_NAME2(unsigned, vcmpgtu2)
#endif
#ifndef __vcmpgtu4
CARRYLANE_SIMD_NAME2(unsigned, vcmpgtu4)
#endif
#ifndef __vcmples2
CARRYLANE_SIMD_NAME2(unsigned, vcmples2)
#endif
#ifndef __vcmples4
CARRYLANE_SIMD_NAME2(unsigned, vcmples4)
#endif
#ifndef __vcmpleu2
CARRYLANE_SIMD_NAME2(unsigned, vcmpleu2)
#endif
#ifndef __vcmpleu4
CARRYLANE_SIMD_NAME2(unsigned, vcmpleu4)
#endif
#ifndef __vcmplts2
CARRYLANE_SIMD_NAME2(unsigned, vcmplts2)
#endif
#ifndef __vcmplts4
CARRYLANE_SIMD_NAME2(unsigned, vcmplts4)
#endif
#ifndef __vcmpltu2
CARRYLANE_SIMD_NAME2(unsigned, vcmpltu2)
#endif
#ifndef __vcmpltu4
CARRYLANE_SIMD_NAME2(unsigned, vcmpltu4)
#endif
#ifndef __vimax_s32_relu
CARRYLANE_SIMD_NAME2(int, vimax_s32_relu)
#endif
#ifndef __vimax3_s32
CARRYLANE_SIMD_NAME3(int, vimax3_s32)
#endif
#ifndef __vimax3_s32_relu
CARRYLANE_SIMD_NAME3(int, vimax3_s32_relu)
#endif
#ifndef __viaddmax_s32
CARRYLANE_SIMD_NAME3(int, viaddmax_s32)
#endif
#ifndef __viaddmax_s32_relu
CARRYLANE_SIMD_NAME3(int, viaddmax_s32_relu)
#endif
#ifndef __vibmax_s32
CARRYLANE_SIMD_NAME_FLAG(int, vibmax_s32)
#endif
#ifndef __vimax3_u32
CARRYLANE_SIMD_NAME3(unsigned, vimax3_u32)
#endif
#ifndef __viaddmax_u32
CARRYLANE_SIMD_NAME3(unsigned, viaddmax_u32)
#endif
#ifndef __vibmax_u32
CARRYLANE_SIMD_NAME_FLAG(unsigned, vibmax_u32)
#endif
#ifndef __vimax_s16x2_relu
CARRYLANE_SIMD_NAME2(unsigned, vimax_s16x2_relu)
#endif
#ifndef __vimax3_s16x2
CARRYLANE_SIMD_NAME3(unsigned, vimax3_s16x2)
#endif
#ifndef __vimax3_s16x2_relu
CARRYLANE_SIMD_NAME3(unsigned, vimax3_s16x2_relu)
#endif
#ifndef __viaddmax_s16x2
CARRYLANE_SIMD_NAME3(unsigned, viaddmax_s16x2)
#endif
#ifndef __viaddmax_s16x2_relu
CARRYLANE_SIMD_NAME3(unsigned, viaddmax_s16x2_relu)
#endif
#ifndef __vibmax_s16x2
CARRYLANE_SIMD_NAME_FLAGS(unsigned, vibmax_s16x2)
#endif
#ifndef __vimax3_u16x2
CARRYLANE_SIMD_NAME3(unsigned, vimax3_u16x2)
#endif
#ifndef __viaddmax_u16x2
CARRYLANE_SIMD_NAME3(unsigned, viaddmax_u16x2)
#endif
#ifndef __vibmax_u16x2
CARRYLANE_SIMD_NAME_FLAGS(unsigned, vibmax_u16x2)
#endif
#ifndef __vimin_s32_relu
CARRYLANE_SIMD_NAME2(int, vimin_s32_relu)
#endif
#ifndef __vimin3_s32
CARRYLANE_SIMD_NAME3(int, vimin3_s32)
#endif
#ifndef __vimin3_s32_relu
CARRYLANE_SIMD_NAME3(int, vimin3_s32_relu)
#endif
#ifndef __viaddmin_s32
CARRYLANE_SIMD_NAME3(int, viaddmin_s32)
#endif
#ifndef __viaddmin_s32_relu
CARRYLANE_SIMD_NAME3(int, viaddmin_s32_relu)
#endif
#ifndef __vibmin_s32
CARRYLANE_SIMD_NAME_FLAG(int, vibmin_s32)
#endif
#ifndef __vimin3_u32
CARRYLANE_SIMD_NAME3(unsigned, vimin3_u32)
#endif
#ifndef __viaddmin_u32
CARRYLANE_SIMD_NAME3(unsigned, viaddmin_u32)
#endif
#ifndef __vibmin_u32
CARRYLANE_SIMD_NAME_FLAG(unsigned, vibmin_u32)
#endif
#ifndef __vimin_s16x2_relu
CARRYLANE_SIMD_NAME2(unsigned, vimin_s16x2_relu)
#endif
#ifndef __vimin3_s16x2
CARRYLANE_SIMD_NAME3(unsigned, vimin3_s16x2)
#endif
#ifndef __vimin3_s16x2_relu
CARRYLANE_SIMD_NAME3(unsigned, vimin3_s16x2_relu)
#endif
#ifndef __viaddmin_s16x2
CARRYLANE_SIMD_NAME3(unsigned, viaddmin_s16x2)
#endif
#ifndef __viaddmin_s16x2_relu
CARRYLANE_SIMD_NAME3(unsigned, viaddmin_s16x2_relu)
#endif
#ifndef __vibmin_s16x2
CARRYLANE_SIMD_NAME_FLAGS(unsigned, vibmin_s16x2)
#endif
#ifndef __vimin3_u16x2
CARRYLANE_SIMD_NAME3(unsigned, vimin3_u16x2)
#endif
#ifndef __viaddmin_u16x2
CARRYLANE_SIMD_NAME3(unsigned, viaddmin_u16x2)
#endif
#ifndef __vibmin_u16x2
CARRYLANE_SIMD_NAME_FLAGS(unsigned, vibmin_u16x2)
#endif
