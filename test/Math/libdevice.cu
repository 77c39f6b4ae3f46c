// The toolkit's headers and libdevice, which is linked before the passes run.
// REQUIRES: cuda, clang-22
// RUN: %build_libm
// RUN: %check_math %t.ll libm --flush -- %clang_cuda --offload-arch=sm_90 -S -emit-llvm \
// RUN:   --config=%config -O2 -ffast-math -fgpu-flush-denormals-to-zero
// RUN: %clang_cuda --offload-arch=sm_90 --config=%config -O2 -c %s -o %t.cubin \
// RUN:   -Rpass=carrylane 2>&1 | FileCheck %s
// RUN: nvcc -c %headers %s -o %t.o
#include <carrylane/math.h>

__global__ void kernel(float *f, double *d, int *quotient) {
  // CHECK: libdevice.cu:[[@LINE+1]]:10: remark: lowered fmod exactly
  f[0] = fmodf(f[0], f[1]);
  // CHECK: libdevice.cu:[[@LINE+1]]:10: remark: lowered remquo exactly
  d[0] = remquo(d[0], d[1], quotient);
  // CHECK: libdevice.cu:[[@LINE+1]]:10: remark: lowered div exactly
  f[2] = carrylane_divf(f[2], f[3]);
  // CHECK: libdevice.cu:[[@LINE+1]]:10: remark: lowered sqrt exactly
  d[2] = carrylane_sqrt(d[2]);
}
