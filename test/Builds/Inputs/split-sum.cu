// A number whose limbs meet only at the link.
#include "prelude.h"

__attribute__((device)) u64 addLimb(u32 A, u32 B, u64 Before);

#ifdef LIBRARY
__attribute__((device)) u64 addLimb(u32 A, u32 B, u64 Before) {
  return (Before >> 32) + A + B;
}
#else
KERNEL sum(u32 *P) {
  P += 8 * THREAD;
  u64 Sum = 0;
  UNROLL for (int I = 0; I != 4; ++I) P[I] = Sum = addLimb(P[I], P[4 + I], Sum);
}
#endif
