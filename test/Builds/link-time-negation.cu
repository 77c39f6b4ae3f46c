// Only the link makes a neg.s16 of this, so the workaround must run there.
// REQUIRES: cuda
// DEFINE: %{clang} = clang++ --cuda-path=%cuda_home \
// DEFINE:   -Wno-unknown-cuda-version -O3 --offload-arch=sm_90 --offload-new-driver -fgpu-rdc \
// DEFINE:   -foffload-lto
// DEFINE: %{link} = %{clang} --offload-link helper.o kernel.o -shared -o linked.so
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %{clang} -fpass-plugin=%plugin -fPIC -c %s -DHELPER -o helper.o
// RUN: %{clang} -fpass-plugin=%plugin -fPIC -c %s -o kernel.o

// RUN: not %{link} -fpass-plugin=%plugin 2>&1 | FileCheck %s --check-prefix=NO-PASSES
// NO-PASSES: error: {{.*}}passes must also run at the link. Link with {{.*}}-load-pass-plugin=

// RUN: %{link} %passes_in_wrapper -save-temps
// RUN: cat *.s | FileCheck %s --implicit-check-not=neg.s16 --implicit-check-not=carrylane_link
// CHECK: .entry negate

// RUN: %if gpu %{ %clang_program %passes_in_wrapper --offload-link -foffload-lto helper.o kernel.o \
// RUN:   -o program && ./program | FileCheck %s --check-prefix=VALUE %}
// VALUE: negate: 8000,ffff8000

__device__ short difference(short A, short B);

#ifdef HELPER
__device__ short difference(short A, short B) { return A - B; }
#else
#include "../Carry/Inputs/launch.h"

extern "C" __global__ void negate(unsigned *P) {
  short Least;
  __builtin_memcpy(&Least, P, 2);
  P[1] = difference(0, Least);
}

int main() { LAUNCH(negate, 0x8000, 0); }
#endif
