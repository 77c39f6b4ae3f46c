// Host code is left exactly as it was, and draws no remark.
// RUN: clang -I%root/llvm-plugin/include -O2 -S -emit-llvm %s -o %t.ll
// RUN: clang -I%root/llvm-plugin/include -O2 -S -emit-llvm -fpass-plugin=%plugin %s -o - | diff %t.ll -
// RUN: clang -I%root/llvm-plugin/include -O2 -c -fpass-plugin=%plugin -Rpass=carrylane -Rpass-missed=carrylane \
// RUN:   -Xclang -verify %s -o %t.o
// expected-no-diagnostics

#include <carrylane/simd.h>

static inline __attribute__((always_inline)) unsigned mean(unsigned A,
                                                           unsigned B) {
  return (((A ^ B) >> 1) & 0x7f7f7f7f) + (A & B);
}

void blend(unsigned *restrict Out, const unsigned *In, int Count) {
  for (int I = 0; I < Count; ++I)
    Out[I] = __vadd2(mean(Out[I], In[I]), In[I]);
  __asm__ volatile("" : : "r"(Out));
}
