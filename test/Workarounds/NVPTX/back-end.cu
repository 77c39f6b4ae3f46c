// The workarounds hold for source as Clang emits it, optimised or not.
// DEFINE: %{ptx} = %clang_bare --config=%config --offload-arch=sm_80 -S %s
// DEFINE: %{run} = python3 %root/test/Workarounds/Inputs/run_kernels.py %s
// RUN: %{ptx} -O0 -o %t.0.ptx
// RUN: %{ptx} -O3 -o %t.3.ptx
// RUN: %{run} %t.0.ptx | FileCheck %s
// RUN: %{run} %t.3.ptx | FileCheck %s
// RUN: %if gpu %{ %{run} %t.0.ptx --gpu | FileCheck %s %}
// RUN: %if gpu %{ %{run} %t.3.ptx --gpu | FileCheck %s %}

#define KERNEL extern "C" __attribute__((global)) void
typedef unsigned char Bytes __attribute__((ext_vector_type(4)));
typedef unsigned char GNUBytes __attribute__((vector_size(4)));
typedef int Words __attribute__((ext_vector_type(4)));
typedef unsigned long Longs __attribute__((vector_size(16)));

// CALL:  top_bit ffffffff 0
// CHECK: top_bit: 80000000 ffffffff
KERNEL top_bit(long *P) {
  int X = *P;
  __builtin_assume(X == 0 || X == -1);
  *P = X << 31;
}

// CALL:  clamped 1 1 3 0
// CHECK: clamped: 0 0 3 0
KERNEL clamped(unsigned long *P) {
  unsigned long Count = P[0], X = P[1];
  P[0] = Count < 64 ? X << Count : 0;
}

// CALL:  clamped_lanes 1 1 1 0 3 0 3 0
// CHECK: clamped_lanes: 0 0 6 0
KERNEL clamped_lanes(Longs *P) {
  P[0] = P[0] < 64 ? P[1] << P[0] : Longs{0, 0};
}

#define HIGH(Type) __builtin_bit_cast(Type, P[0] | 0xfefefefe)
#define LOW(Type) __builtin_bit_cast(Type, P[1] & 0xfefefefe)
#define WIDEN(X) __builtin_convertvector(X, Words)

// CALL:  sum_of_distances 1 fefefe00 0
// CHECK: sum_of_distances: ff fefefe00
KERNEL sum_of_distances(unsigned *P) {
  Bytes Distance = __builtin_convertvector(
      __builtin_elementwise_abs(WIDEN(HIGH(Bytes)) - WIDEN(LOW(Bytes))), Bytes);
  P[0] = __builtin_reduce_add(WIDEN(
      __builtin_elementwise_max(Distance, __builtin_bit_cast(Bytes, P[2]))));
}

// CALL:  extremes 1 fefefe00
// CHECK: extremes: ff fefefe00
KERNEL extremes(unsigned *P) {
  *(Bytes *)P = __builtin_elementwise_max(HIGH(Bytes), LOW(Bytes)) -
                __builtin_elementwise_min(HIGH(Bytes), LOW(Bytes));
}

// The upper lanes of one side are zero.
// CALL:  against_zero 0 0 0 ff000088
// CHECK: against_zero: 187 0
KERNEL against_zero(unsigned long *P) {
  typedef unsigned char Eight __attribute__((ext_vector_type(8)));
  typedef int Sums __attribute__((ext_vector_type(8)));
  Eight A = __builtin_bit_cast(Eight, P[0] >> 32),
        B = __builtin_bit_cast(Eight, P[1]);
  P[0] = __builtin_reduce_add(__builtin_elementwise_abs(
      __builtin_convertvector(A, Sums) - __builtin_convertvector(B, Sums)));
}

#define DISTANCE(A, B) (A > B ? A - B : B - A)

// CALL:  chosen 1 fefefe00
// CHECK: chosen: ff fefefe00
KERNEL chosen(unsigned *P) {
  *(GNUBytes *)P = DISTANCE(HIGH(GNUBytes), LOW(GNUBytes));
}

// CALL:  masked 1 fefefe00
// CHECK: masked: ff fefefe00
KERNEL masked(unsigned *P) { *(Bytes *)P = DISTANCE(HIGH(Bytes), LOW(Bytes)); }

// A conversion between two links leaves the carry flag alone.
// CALL:  between_links ffffffff 0 0 0 0 0 0 ffffffff
// CHECK: between_links: 0 1 ef800000
KERNEL between_links(unsigned *P) {
  asm("add.cc.u32 %0, %0, 1;" : "+r"(P[0]));
  *(float *)&P[2] = *(__int128 *)&P[4];
  asm("addc.u32 %0, %0, 0;" : "+r"(P[1]));
}
