// Only the driver has `#pragma nounroll` ignored.
// DEFINE: %{ir} = %nvptx -O3 --config=%config -S -emit-llvm %s -o -
// RUN: %{ir} -fplugin-arg-nvcc-pragmas | FileCheck %s --check-prefixes=CHECK,IGNORED
// RUN: %{ir} | FileCheck %s --check-prefixes=CHECK,OBEYED
// RUN: %{ir} -fplugin-arg-nvcc-pragmas -Wall 2>&1 | FileCheck %s --check-prefix=KNOWN
// KNOWN-NOT: nv_diag
// RUN: not %{ir} -fplugin-arg-nvcc-pragma 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: error: unknown argument '-fplugin-arg-nvcc-pragma'

#define KERNEL extern "C" __attribute__((global)) void
#define LOOP                                                                   \
  for (int I = 0; I != 4; ++I)                                                 \
  P[I] += I
#pragma nv_diag_suppress 177

template <class T> __attribute__((device)) inline void inTemplate(T *P) {
#pragma /* Clang would keep this loop. */ nounroll
  LOOP;
}

// CHECK-LABEL: @directive(
// IGNORED-NOT: phi
// OBEYED:      phi
KERNEL directive(int *P) { inTemplate(P); }

// CHECK-LABEL: @inMacro(
// IGNORED-NOT: phi
// OBEYED:      phi
KERNEL inMacro(int *P) { _Pragma("nounroll") LOOP; }

// CHECK-LABEL: @unrollOnce(
// CHECK:       phi
KERNEL unrollOnce(int *P) {
#pragma unroll 1
  LOOP;
}
