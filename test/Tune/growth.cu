// The code grows in step with the source, however its calls are arranged.
// RUN: %nvptx -O3 %with_plugin -Rpass-missed=carrylane -S -emit-llvm %s -o %t.ll 2> %t.err
// RUN: FileCheck %s < %t.ll
// RUN: grep "is not inlined: its caller would have over" %t.err
// RUN: awk 'END { exit NR > 60000 }' %t.ll

#include "prelude.h"

#define HELPER __attribute__((device))

template <int N> HELPER void line(u32 *S) {
  S[N % 4] = (S[N % 4] ^ S[(N + 1) % 4] >> 3) - (S[(N + 2) % 4] | N);
  if constexpr (N != 0)
    line<N - 1>(S);
}

// CHECK-LABEL: define {{.*}}@in_a_line(
// CHECK-NOT:   {{alloca|call }}
// CHECK:       ret void
KERNEL in_a_line(u32 *P) {
  u32 S[4] = {P[0], P[1], P[2], P[3]};
  line<300>(S);
  *P = S[0];
}

template <int N> HELPER void tree(u32 *S) {
  if constexpr (N != 0)
    tree<N - 1>(S), tree<N - 1>(S);
  S[N % 4] = (S[N % 4] ^ S[(N + 1) % 4] >> 3) - (S[(N + 2) % 4] | N);
}

// CHECK-LABEL: define {{.*}}@in_a_tree(
// CHECK:       call {{.*}}tree
KERNEL in_a_tree(u32 *P) {
  u32 S[4] = {P[0], P[1], P[2], P[3]};
  tree<70>(S);
  *P = S[0];
}
