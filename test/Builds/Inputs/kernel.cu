// Has something for each family of rewrites, and needs no vendor's headers.
#include "prelude.h"
#include <carrylane/simd.h>

typedef unsigned char Bytes __attribute__((ext_vector_type(4)));

KERNEL simd(u32 *P) { P[THREAD] = carrylane_vsetgtu4(P[THREAD], P[256]); }

KERNEL vectors(Bytes *P) {
  P[THREAD] = __builtin_elementwise_add_sat(P[THREAD], P[256]);
}

KERNEL carry(u32 *P) {
  P += 16 * THREAD;
  u64 Sum = 0;
  UNROLL for (int I = 0; I != 8; ++I) {
    Sum += (u64)P[I] + P[8 + I];
    P[I] = Sum;
    Sum >>= 32;
  }
}

#ifndef WITHOUT_ASM
#define CARRYLANE_WARP_SIZE 32
KERNEL ptx(u32 *P) {
  u32 Low = P[THREAD], High;
  asm("add.cc.u32 %0, %0, %laneid;" : "+r"(Low));
  asm("addc.u32 %0, %1, 0;" : "=r"(High) : "r"(P[256]));
  P[THREAD] = High;
}
#endif
