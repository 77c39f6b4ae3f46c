// The plugin's own sequences stay clear of two bugs of ptxas: a table whose
// inputs only ptxas finds equal, and a short parameter in a packed operation.
// REQUIRES: cuda
// RUN: %clang_cuda --offload-arch=sm_90 --config=%config -O3 -S %s -o - | FileCheck %s
// RUN: %if gpu %{ %clang_program --offload-arch=sm_90 --config=%config -O3 %s -o %t \
// RUN:   && %t | FileCheck %s --check-prefix=VALUE %}

#include <cstdio>

// CHECK-LABEL: .entry table(
// CHECK-NOT:   lop3
extern "C" __global__ void table(unsigned *P) {
  unsigned X = __vneg2(P[0]), Sum = 0;
  for (int I = 0; I != 3; ++I) {
    Sum = __dp4a(P[2 + I], 0x01010101u, Sum);
    X ^= P[1];
  }
  P[0] = X, P[1] = Sum;
}

// CHECK-LABEL: .entry search(
// CHECK:       prmt.b32 [[KEY:%r[0-9]+]], {{%r[0-9]+}}, 0, 0x3210;
// CHECK:       max.u16x2 {{.*}}[[KEY]]
extern "C" __global__ void search(unsigned *P, unsigned short Before,
                                  unsigned short Key, unsigned short After) {
  P[0] = __vcmpeq2(P[0], Key);
  P[1] = __vabsdiffu2(P[1], Key);
}

// VALUE: ff0f ffffffff 0
int main() {
  unsigned Host[7] = {1, 0xf0, 0, 0, 0, 7, 7}, *Device;
  cudaMalloc(&Device, sizeof Host);
  cudaMemcpy(Device, Host, sizeof Host, cudaMemcpyHostToDevice);
  table<<<1, 1>>>(Device);
  search<<<1, 1>>>(Device + 5, 1, 7, 9);
  cudaMemcpy(Host, Device, sizeof Host, cudaMemcpyDeviceToHost);
  printf("%x %x %x\n", Host[0], Host[5], Host[6]);
}
