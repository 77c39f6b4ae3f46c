// Each instruction is the one that nvcc 13.0 gives.
// DEFINE: %{ptx} = carrylane-nvcc -arch=sm_90 -ptx %s -o -
// RUN: %{ptx} -Xcompiler -ffast-math | FileCheck %s --check-prefixes=CHECK,EXACT
// RUN: %{ptx} -prec-div=false -prec-sqrt=false -fmad=false | FileCheck %s --check-prefixes=CHECK,LOOSE
// RUN: %{ptx} --use_fast_math | FileCheck %s --check-prefixes=CHECK,FAST
// RUN: %{ptx} --use_fast_math -prec-div=true -ftz=false | FileCheck %s --check-prefixes=CHECK,MIXED

#define KERNEL(NAME, VALUE)                                                    \
  extern "C" __global__ void NAME(float *P, float A, float B) { *P = VALUE; }

// CHECK-LABEL: .entry quotient(
// EXACT: div.rn.f32
// LOOSE: div.full.f32
// FAST:  div.approx.ftz.f32
// MIXED: div.rn.f32
KERNEL(quotient, A / B)

// CHECK-LABEL: .entry root(
// EXACT: sqrt.rn.f32
// LOOSE: sqrt.approx.f32
// FAST:  sqrt.approx.ftz.f32
// MIXED: sqrt.approx.f32
KERNEL(root, sqrtf(A))

// CHECK-LABEL: .entry fused(
// EXACT: fma.rn.f32
// LOOSE: mul.rn.f32
// LOOSE: add.rn.f32
// FAST:  fma.rn.ftz.f32
KERNEL(fused, A *B + 1)

// CHECK-LABEL: .entry power(
// EXACT:     fma.rn.f32
// FAST:      lg2.approx.ftz.f32
// FAST-NOT:  fma
// FAST:      ex2.approx.ftz.f32
KERNEL(power, std::pow(A, B))

// Fast math neither regroups sums nor rules out NaNs.
// CHECK-LABEL: .entry ordered(
// CHECK: add
// CHECK: sub
// CHECK: setp.nan
KERNEL(ordered, isnan((A + B) - B))
