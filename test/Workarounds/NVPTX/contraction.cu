// A product is fused only if all its users are adds, as with nvcc.
// REQUIRES: cuda
// RUN: %clang_cuda --config=%config --offload-arch=sm_90 -O3 -S %s -o - | FileCheck %s
// RUN: %clang_cuda --offload-arch=sm_90 -O3 -S %s -o - | FileCheck %s --check-prefix=STOCK
// RUN: %if gpu %{ %clang_program --config=%config -O3 --offload-arch=sm_90 %s -lm -o %t \
// RUN:   && %t | FileCheck %s --check-prefix=VALUE %}

#include <cmath>
#include <cstdio>

// CHECK-LABEL: .entry shared(
// CHECK-NOT:   fma
// CHECK:       ret;
// STOCK-LABEL: .entry shared(
// STOCK:       fma.rn.f32
// STOCK-LABEL: .entry added(
extern "C" __global__ void shared(float *P) {
  float Product = P[0] * P[1];
  P[3] = P[2] - Product;
  P[4] = Product;
}

// CHECK-LABEL:   .entry added(
// CHECK-COUNT-2: fma.rn.f64
// CHECK-LABEL:   .entry powers(
extern "C" __global__ void added(double *P) {
  double Product = P[0] * P[1];
  P[4] = P[2] + Product;
  P[5] = P[3] - Product;
}

extern "C" __global__ void powers(float *P) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
  P[I] = powf(P[I], 90.5f);
}

int main() {
  constexpr int Count = 1 << 16;
  float *P;
  cudaMallocManaged(&P, Count * sizeof(float));
  P[0] = P[1] = 1 + 0x1p-20f;
  P[2] = 1 + 0x1p-19f;
  shared<<<1, 1>>>(P);
  cudaDeviceSynchronize();
  // VALUE: difference 0{{$}}
  printf("difference %g\n", P[3]);

  auto Base = [](int I) { return 0.5f + I * (1.5f / Count); };
  for (int I = 0; I != Count; ++I)
    P[I] = Base(I);
  powers<<<Count / 256, 256>>>(P);
  cudaDeviceSynchronize();
  int Outside = 0;
  for (int I = 0; I != Count; ++I) {
    double Exact = pow(double(Base(I)), 90.5);
    Outside += fabs(P[I] - Exact) > 4 * ldexp(1.0, ilogb(Exact) - 23);
  }
  // VALUE: {{^}}0 powers are off by more than 4 ulp
  printf("%d powers are off by more than 4 ulp\n", Outside);
}
