// Inlining, unrolling and selects keep local arrays in registers.
// RUN: %nvptx -O3 %with_plugin -Werror -Rpass=carrylane -S -emit-llvm %s -o %t.ll 2> %t.err
// RUN: FileCheck %s --implicit-check-not=alloca < %t.ll
// RUN: FileCheck %s --check-prefix=REMARK < %t.err
// RUN: %nvptx -O1 -S -emit-llvm %s -o %t.stock.ll
// RUN: carrylane-evaluate %t.stock.ll %t.ll --trials=3
// RUN: %nvptx -O2 -g %with_plugin -S -emit-llvm %s -o - | FileCheck %s --implicit-check-not='= alloca'

// RUN: %nvptx -O3 %with_plugin -Rpass-missed=carrylane -DKEPT -S -emit-llvm %s -o %t.kept.ll 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MISSED
// RUN: FileCheck %s --check-prefix=KEPT < %t.kept.ll

// REMARK-DAG: inlined 'mix{{.*}}', since it is passed a local variable
// REMARK-DAG: unrolled a loop of 32 trips to keep an array in registers
// REMARK-DAG: chose among a local array's elements with selects
// REMARK-DAG: read a by-value parameter in place

#include "prelude.h"

#define HELPER __attribute__((device))
#define FOR(I, Count) for (int I = 0; I < (Count); ++I)
#define ON_WORDS(Name, Count, ...)                                             \
  KERNEL Name(u32 *P) {                                                        \
    u32 W[Count];                                                              \
    FOR(I, Count) W[I] = P[I];                                                 \
    __VA_ARGS__;                                                               \
    FOR(I, Count) P[I] = W[I];                                                 \
  }

DEVICE u32 stir(u32 A, u32 B) {
  UNROLL FOR(I, 4) A = (A + B) ^ (A >> 3) ^ (B << I);
  return A;
}
HELPER void mix(u32 *S) {
  UNROLL FOR(I, 48) S[I % 4] ^= stir(S[(I + 1) % 4], S[(I + 3) % 4]);
}

#ifndef KEPT
// CHECK-LABEL: define {{.*}}@ring(
ON_WORDS(ring, 32, FOR(I, 32) W[I] ^= stir(W[(I + 5) % 32], I))

// CHECK-LABEL: define {{.*}}@triangle(
ON_WORDS(triangle, 9, FOR(I, 9) FOR(J, I) W[I] ^= stir(W[J], W[I - J]))

// CHECK-LABEL: define {{.*}}@doubling(
ON_WORDS(doubling, 16,
         for (int H = 1; H < 16; H *= 2) for (int At = 0; At < 16; At += 2 * H)
             FOR(J, H) W[At + J] ^= stir(W[At + J + H], H))

// CHECK-LABEL: define {{.*}}@early_exit(
ON_WORDS(early_exit, 20,
         FOR(I, 20) if (!((W[I] ^= stir(W[19 - I], I)) % 8)) break)

static HELPER const char Order[12] = {7, 4, 9, 0, 11, 2, 10, 1, 3, 6, 5, 8};
// CHECK-LABEL: define {{.*}}@table(
ON_WORDS(table, 12, FOR(I, 24) W[+Order[I % 12]] ^= stir(W[I / 2], I))

// CHECK-LABEL: define {{.*}}@bytes(
ON_WORDS(bytes, 6, auto *B = (unsigned char *)W;
         FOR(I, 24) B[I] ^= stir(B[23 - I], I))

// CHECK-LABEL: define {{.*}}@either_half(
ON_WORDS(either_half, 24, u32 *Half = W + (W[0] & 1) * 12;
         FOR(I, 12) Half[I] ^= stir(stir(W[23 - I], I), I))

// CHECK-LABEL: define {{.*}}@counters(
ON_WORDS(counters, 4, FOR(I, 3) W[W[I] % 4] += I)

// CHECK-LABEL: define {{.*}}@one_read(
ON_WORDS(one_read, 8, W[0] = W[7 - W[1] % 8])

struct View {
  u32 *Data;
  int Size;
};
static HELPER void mixView(const View &V) {
  mix(V.Data);
  FOR(I, V.Size) V.Data[I] ^= stir(V.Data[V.Size - 1 - I], I);
}
// CHECK-LABEL: define {{.*}}@calls(
// CHECK-NOT:   call {{.*}}mix
ON_WORDS(calls, 20, mixView({W, 20}), mixView({W + 4, 6}))

struct Weights {
  u32 Of[2][16];
};
DEVICE u32 pick(Weights Ws, u32 I) { return Ws.Of[I & 1][I >> 28]; }
// CHECK-LABEL: define {{.*}}@parameter(
KERNEL parameter(Weights Ws, u32 *P) { *P = pick(Ws, *P); }

// CHECK-LABEL: define {{.*}}@bounded(
// CHECK-NOT:   call {{.*}}mix
KERNEL __attribute__((launch_bounds(1024))) bounded(u32 *P) {
  mix(P), mix(P + 2);
}
#else
// Nothing is gained here, or the source says otherwise.
// KEPT-LABEL:   @global_words(
// KEPT-COUNT-2: call {{.*}}mix
KERNEL global_words(u32 *P) { mix(P), mix(P + 2); }

// KEPT-LABEL: @scattered(
// KEPT:       br i1
// MISSED:     stays in memory: no unrolling makes this index constant
ON_WORDS(scattered, 32, FOR(I, 32) W[stir(W[I], I) % 32] += I)

// KEPT-LABEL: @rolled(
// KEPT:       alloca
ON_WORDS(rolled, 32, _Pragma("unroll 1") FOR(I, 32) W[I] ^= stir(W[31 - I], I))

// KEPT-LABEL: @long_loop(
// KEPT:       alloca
ON_WORDS(long_loop, 32, FOR(I, 1000) W[I % 32] ^= stir(W[(I + 1) % 32], I))

static HELPER __attribute__((noinline)) void apart(u32 *S) {
  S[0] ^= S[1] * S[2];
}
// KEPT-LABEL: @not_inlined(
// KEPT:       call {{.*}}apart
ON_WORDS(not_inlined, 4, apart(W))

struct Words {
  u32 Of[32];
};
DEVICE u32 bump(Words Ws, u32 I) { return ++Ws.Of[I % 32] + Ws.Of[I >> 27]; }
// KEPT-LABEL: @written_copy(
// KEPT:       alloca
KERNEL written_copy(Words Ws, u32 *P) { *P = bump(Ws, *P) + Ws.Of[P[1] % 32]; }

DEVICE u32 sumOriginal(const Words &Original, Words Copy, const u32 *P) {
  u32 Sum = 0;
  for (const Words *From = &Original; *P; From = *P++ % 2 ? &Copy : From)
    Sum += From == &Original ? From->Of[*P % 32] : 1;
  return Sum;
}
// KEPT-LABEL: @compared_copy(
// KEPT:       alloca
KERNEL compared_copy(Words Ws, u32 *P) { *P = sumOriginal(Ws, Ws, P); }
#endif
