// Integers of any width can be arguments and results, alone or in a structure.
// DEFINE: %{ptx} = %clang_bare --offload-arch=sm_80 -S %s
// DEFINE: %{run} = python3 %root/test/Workarounds/Inputs/run_kernels.py %s %t.ptx
// RUN: %{ptx} --config=%config -O0 -g -o %t.ptx
// RUN: %if cuda %{ ptxas -arch=sm_80 %t.ptx -o %t.cubin %}
// RUN: %{ptx} --config=%config -O3 -Rpass=carrylane -o %t.ptx 2>&1 | grep 'changed the types'
// RUN: FileCheck %s < %t.ptx
// RUN: %{run} | FileCheck %s --check-prefix=VALUE
// RUN: %if gpu %{ %{run} --gpu | FileCheck %s --check-prefix=VALUE %}

// The workaround can go when the back end alone declares types that PTX has.
// RUN: %{ptx} -DKERNEL_ONLY -o - | grep '.param .u33'

#define DEVICE extern "C" __attribute__((device, noinline))
#define KERNEL extern "C" __attribute__((global))

// CHECK:      .entry narrow(
// CHECK-NEXT: .param .u8
// CHECK-NEXT: .param .u32
// CHECK-NEXT: .param .u64
KERNEL void narrow(_BitInt(3) A, _BitInt(24) B, _BitInt(33) C, long *P) {
  *P = A + B + C;
}

#ifndef KERNEL_ONLY
typedef unsigned _BitInt(96) U96;
typedef unsigned _BitInt(190) U190;
typedef char Bytes __attribute__((ext_vector_type(2)));
struct Pair {
  unsigned __int128 Parts[2];
};

// CHECK:      .entry wide(
// CHECK-NEXT: .param .align 16 .b8 wide_param_0[16]
// CHECK-NEXT: .param .align 8 .b8 wide_param_1[24]
KERNEL void wide(U96 A, U190 B, U190 *P) { *P = A + B; }

DEVICE U190 widen(U96 X, unsigned Count) { return U190(X) << Count; }
DEVICE U96 top(U190 X) { return X >> 94; }
DEVICE Pair exchange(Pair X) { return {{X.Parts[1], X.Parts[0]}}; }
DEVICE Bytes flip(Bytes X) { return X.yx; }

// CALL:  integers 1 2 3 0 5f
// VALUE: integers: 2 4 6
KERNEL void integers(unsigned *P) { *(U96 *)P = top(widen(*(U96 *)P, P[4])); }

// CALL:  structure 1 2 3 4 5 6 7 8
// VALUE: structure: 5 6 7 8 1 2 3 4
KERNEL void structure(Pair *P) { *P = exchange(*P); }

// CALL:  vector 1234
// VALUE: vector: 3412
KERNEL void vector(Bytes *P) { *P = flip(*P); }
#endif
