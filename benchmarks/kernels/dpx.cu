// One kernel for each of the 36 DPX intrinsics.
#include "prelude.h"

#define DPX(name, ...)                                                                             \
  KERNEL name(u32 *p) {                                                                            \
    p += THREAD * 8;                                                                               \
    [[maybe_unused]] u32 a = p[1], b = p[2], c = p[3];                                             \
    [[maybe_unused]] bool high = false, low = false;                                               \
    p[0] = __##name(__VA_ARGS__);                                                                  \
    p[4] = high;                                                                                   \
    p[5] = low;                                                                                    \
  }
#define THREE(name) DPX(name, a, b, c) DPX(name##_relu, a, b, c)

// clang-format off
#define FAMILY(op)                                                             \
  DPX(vi##op##_s32_relu, a, b) DPX(vi##op##_s16x2_relu, a, b)                  \
  THREE(vi##op##3_s32) DPX(vi##op##3_u32, a, b, c)                             \
  THREE(vi##op##3_s16x2) DPX(vi##op##3_u16x2, a, b, c)                         \
  THREE(viadd##op##_s32) DPX(viadd##op##_u32, a, b, c)                         \
  THREE(viadd##op##_s16x2) DPX(viadd##op##_u16x2, a, b, c)                     \
  DPX(vib##op##_s32, a, b, &low) DPX(vib##op##_u32, a, b, &low)                \
  DPX(vib##op##_s16x2, a, b, &high, &low) DPX(vib##op##_u16x2, a, b, &high, &low)
FAMILY(max) FAMILY(min)
