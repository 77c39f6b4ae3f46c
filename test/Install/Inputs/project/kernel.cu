#include <carrylane/simd.h>

// Stock Clang rejects the single '%'.
__global__ void kernel(unsigned *P) {
  unsigned Lane;
  asm("mov.u32 %0, %laneid;" : "=r"(Lane));
  P[Lane] = __vsetgtu4(P[Lane], P[32]);
}
