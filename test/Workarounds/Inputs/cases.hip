// The known miscompiles, with kernels that call those that are functions.
#include "../../Inputs/cases/amdgpu-carry-fold.hip"
#ifndef ONLY_VERIFIABLE
#include "../../Inputs/cases/amdgpu-uniform-low-half.hip"
#endif
#include "../../Inputs/cases/amdgpu-short-product.hip"

#define CALLERS(name)                                                          \
  KERNEL name##_per_lane(u64 *out, const u32 *in) {                            \
    in += 4 * THREAD;                                                          \
    out[THREAD] = name##_case(in[0], in[1], in[2], in[3]);                     \
  }                                                                            \
  KERNEL name##_uniform(u64 *out, u32 x, u32 y, u32 p, u32 q) {                \
    *out = name##_case(x, y, p, q);                                            \
  }
CALLERS(add) CALLERS(sub) CALLERS(chain)
