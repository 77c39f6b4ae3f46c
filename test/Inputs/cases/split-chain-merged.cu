// Not volatile: stock Clang merges the two addc statements and stores the first carry twice.
// Right for a = ~0, b = 1, c = d = 0: {0, 1, 0, 0}.
#include "../kernels/prelude.h"

DEVICE u32 add(u32 a, u32 b) {
  asm("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}
DEVICE u32 carry() {
  u32 r;
  asm("addc.u32 %0, 0, 0;" : "=r"(r));
  return r;
}
KERNEL twice(u32 *out, u32 a, u32 b, u32 c, u32 d) {
  out[0] = add(a, b);
  out[1] = carry();
  out[2] = add(c, d);
  out[3] = carry();
}
