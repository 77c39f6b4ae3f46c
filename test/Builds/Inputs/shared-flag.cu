// Files that hand the carry flag to each other. ONLY=N keeps one kernel.
#include "prelude.h"

#define HELPER __attribute__((device))
HELPER u32 step(u32 a, u32 b, bool first);
HELPER u32 start(u32 a);
HELPER u32 finish();
HELPER u32 whole(u32 a, int n);
HELPER void ripple(u32 *p, u32 n);
HELPER u32 (*pick())();
HELPER u32 startElsewhere(u32 a);
HELPER u32 wholeElsewhere(u32 a);

#ifdef MIDDLE
static __attribute__((noinline)) HELPER u32 inner(u32 a) { return start(a); }
HELPER u32 startElsewhere(u32 a) { return a ? inner(a) + 1 : 0; }
HELPER u32 wholeElsewhere(u32 a) { return whole(a, 1) + 1; }
#elif defined(LIBRARY)
HELPER u32 step(u32 a, u32 b, bool first) {
  if (first)
    asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  else
    asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}
HELPER u32 start(u32 a) {
  asm("add.cc.u32 %0, %0, 1;" : "+r"(a));
  return 0;
}
HELPER u32 finish() {
  u32 r;
  asm("addc.u32 %0, 0, 0;" : "=r"(r));
  return r;
}
HELPER u32 whole(u32 a, int n) {
  asm("add.cc.u32 %0, %0, 1;" : "+r"(a));
  for (int i = 0; i < n; ++i)
    asm("addc.cc.u32 %0, %0, 0;" : "+r"(a));
  return a + finish();
}
HELPER void ripple(u32 *p, u32 n) {
  if (n == 0)
    return;
  ripple(p, n - 1);
  asm("addc.cc.u32 %0, %0, 0;" : "+r"(p[n]));
}
HELPER u32 (*pick())() { return finish; }
#else
#define ADD(x) asm("add.cc.u32 %0, %0, 1;" : "+r"(x))
#define CARRY(x) asm("addc.u32 %0, 0, 0;" : "=r"(x))

#if !ONLY || ONLY == 1
KERNEL both_ends(u32 *p) {
  p[0] = step(p[0], p[2], true);
  p[1] = step(p[1], p[3], false);
}
#endif
#if !ONLY || ONLY == 2
KERNEL into(u32 *p) {
  u32 unused = p[0];
  ADD(unused);
  p[1] = finish();
}
#endif
#if !ONLY || ONLY == 3
static __attribute__((noinline)) HELPER void relay(u32 a) { start(a); }
KERNEL out_of(u32 *p) {
  ADD(p[1]);
  relay(p[0]);
  CARRY(p[1]);
}
#endif
#if !ONLY || ONLY == 4
KERNEL around(u32 *p) {
  ADD(p[0]);
  p[1] = whole(p[1], 1);
  CARRY(p[0]);
}
#endif
#if !ONLY || ONLY == 5
KERNEL through(u32 *p) {
  ADD(p[0]);
  ripple(p, p[3]);
  CARRY(p[3]);
}
#endif
#if !ONLY || ONLY == 6
KERNEL pointer(u32 *p) {
  u32 (*volatile chosen)() = pick();
  ADD(p[0]);
  p[1] = chosen();
}
#endif
#if !ONLY
KERNEL without_asm(u32 *p) {
  start(p[0]);
  p[1] = whole(p[1], 1);
  p[1] = whole(p[1], 1);
  p[0] = finish();
}
#endif
#ifdef THIRD
KERNEL third(u32 *p) {
  ADD(p[1]);
  p[0] = THIRD(p[0]);
  CARRY(p[1]);
}
#endif
#if ONLY == 7
KERNEL unset(u32 *p) { *p = finish(); }
#endif

#ifdef PROGRAM
#include "../../Carry/Inputs/launch.h"

int main() {
  LAUNCH(both_ends, ~0u, 0, 1, 0);
  LAUNCH(into, ~0u, 7);
  LAUNCH(out_of, ~0u, 7);
  LAUNCH(around, ~0u, 7);
  LAUNCH(through, ~0u, ~0u, ~0u, 2);
  LAUNCH(pointer, ~0u, 7);
  LAUNCH(without_asm, ~0u, 7);
}
#endif
#endif
