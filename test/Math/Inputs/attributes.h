// HINT is an attribute of every function here. A thread has 8 operands and 22 results.
#include "language.h"
#include <carrylane/simd.h>
#ifdef __cplusplus
#include <carrylane/carry.h>
#define BITS(type, value) __builtin_bit_cast(type, value)
#define LIBRARY(name) __builtin_##name##f
#else
#define BITS(type, value) __builtin_astype(value, type)
#define LIBRARY(name) name
#endif
#define HELPER static DEVICE __attribute__((HINT))

HELPER unsigned video(unsigned a, unsigned b) {
  unsigned d;
  __asm__("vset4.u32.u32.gt %0, %1, %2, %3;"
          : "=r"(d)
          : "r"(a), "r"(b), "r"(0));
  return d;
}

HELPER void simd(GLOBAL unsigned *out, unsigned a, unsigned b) {
  out[0] = carrylane_vaddus4(a, b);
  out[1] = __vnegss2(a);
  out[2] = carrylane_vsadu4(a, b);
  out[3] = video(a, b);
}

HELPER unsigned addFirst(unsigned a, unsigned b) {
  __asm__("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

HELPER unsigned addNext(unsigned a, unsigned b) {
  __asm__("addc.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

HELPER unsigned addInC(unsigned a, unsigned b, unsigned *carry) {
  return __builtin_addc(a, b, *carry, carry);
}

HELPER void multiply(GLOBAL unsigned *out, GLOBAL unsigned *in) {
  unsigned a[2] = {in[0], in[1]}, b[2] = {in[4], in[5]}, product[4] = {0};
#ifdef __cplusplus
  carrylane::mul(product, a, b);
#else
  for (int i = 0; i != 2; ++i)
    for (int j = 0; j != 2; ++j) {
      unsigned long sum =
          (unsigned long)a[j] * b[i] + product[i + j] + product[i + 2];
      product[i + j] = sum;
      product[i + 2] = sum >> 32;
    }
#endif
  for (int i = 0; i != 4; ++i)
    out[i] = product[i];
}

HELPER float libraryRemainder(float x, float y) {
  return LIBRARY(remainder)(x, y);
}

HELPER void remainders(GLOBAL unsigned *out, float x, float y) {
  int quotient;
  out[0] = BITS(unsigned, LIBRARY(fmod)(x, y));
  out[1] = BITS(unsigned, LIBRARY(remquo)(x, y, &quotient));
  out[2] = quotient;
  out[3] = BITS(unsigned, carrylane_fmodf(x, y));
  out[4] = BITS(unsigned, (float)carrylane_remainder(x, y));
}

KERNEL __attribute__((HINT)) matrix(GLOBAL unsigned *in, GLOBAL unsigned *out) {
  in += 8 * THREAD;
  out += 22 * THREAD;
  float x = BITS(float, in[3] & 0xfeffffff),
        y = BITS(float, (in[7] & 0xfeffffff) | 1);
  simd(out, in[0], in[4]);

  // The flag must outlive whatever stands between the links.
  out[4] = addFirst(in[0], in[4]);
  out[16] = BITS(unsigned, libraryRemainder(x, y));
  out[5] = addNext(in[1], in[5]);
  multiply(out + 12, in);
  out[6] = addNext(in[2], in[6]);
  remainders(out + 17, x, y);
  out[7] = addNext(in[3], in[7]);

  unsigned carry = 0;
  for (int i = 0; i != 4; ++i)
    out[8 + i] = addInC(in[i], in[4 + i], &carry);
}
