// A variable that nvcc loads is loaded, whatever else is in the file.
// REQUIRES: cuda
// DEFINE: %{ptx} = %clang_cuda --config=%config --offload-arch=sm_90 -O3 -S %s -o -
// RUN: nvcc -w -arch=sm_90 -ptx %s -o %t.ptx
// RUN: FileCheck %s < %t.ptx
// RUN: %{ptx} | FileCheck %s
// RUN: %{ptx} -DCHAIN | FileCheck %s
// RUN: %if gpu %{ %clang_program --config=%config -O3 --offload-arch=sm_90 %s -o %t && %t | FileCheck %s --check-prefix=VALUE %}
// RUN: %if gpu %{ %clang_program --config=%config -O3 --offload-arch=sm_90 -DCHAIN %s -o %t && %t | FileCheck %s --check-prefix=VALUE %}

#include <cstdio>

struct Pair {
  int First, Second;
};
__constant__ const int Weights[4] = {1, 1, 1, 1};
__constant__ const Pair Pairs[2] = {{1, 2}, {1, 3}};
__device__ const Pair GlobalPairs[2] = {{1, 2}, {1, 3}};
__constant__ const int Limbs[2] = {12345, 67890};
__constant__ constexpr int Fixed[2] = {1, 1};
// A device compile does not see the host write to these.
__constant__ const int Unseen[2] = {1, 1};
static __constant__ float Scale = 1;
static __constant__ Pair Both = {1, 1};
static __device__ int Unset[2];

// CHECK-LABEL: .entry loaded(
// CHECK-DAG:   Weights
// CHECK-DAG:   {{[^l]}}Pairs
// CHECK-DAG:   GlobalPairs
// CHECK-DAG:   Unseen
// CHECK-DAG:   Scale
// CHECK-DAG:   Both
// CHECK-DAG:   Unset{{[]+;]}}
// CHECK-DAG:   Fixed;
// CHECK:       ret;
extern "C" __global__ void loaded(int *P, int I) {
  P[0] = Weights[I & 3];
  P[1] = Pairs[I & 1].First;
  P[2] = GlobalPairs[I & 1].First;
  P[3] = Unseen[I & 1];
  P[4] = Scale;
  P[5] = Both.Second;
  P[6] = Unset[1];
  P[7] = Fixed[I & 1];
}

// CHECK-LABEL: .entry fixed(
// CHECK:       80238
extern "C" __global__ void fixed(int *P) {
  int Sum = 3;
  for (int I = 0; I != 2; ++I)
    Sum += Limbs[I];
  *P = Sum;
}

__global__ void sine(float *F, double *D) { *F = sinf(*F), *D = cos(*D); }

#ifdef CHAIN
__global__ void chain(unsigned *P) {
  asm("add.cc.u32 %0, %0, %0; addc.u32 %0, %0, 0;" : "+r"(*P));
}
#endif

// VALUE: 6 7 7 6 9 6 6 6
int main() {
  int New[4] = {5, 6, 7, 8}, *P;
  cudaMemcpyToSymbol(Weights, New, sizeof(Weights));
  cudaMemcpyToSymbol(Pairs, New, sizeof(Pairs));
  cudaMemcpyToSymbol(GlobalPairs, New, sizeof(GlobalPairs));
  cudaMemcpyToSymbol(Fixed, New, sizeof(Fixed));
#ifndef __CUDA_ARCH__
  float Nine = 9;
  cudaMemcpyToSymbol(Unseen, New, sizeof(Unseen));
  cudaMemcpyToSymbol(Scale, &Nine, sizeof(Scale));
  cudaMemcpyToSymbol(Both, New, sizeof(Both));
  cudaMemcpyToSymbol(Unset, New, sizeof(Unset));
#endif
  cudaMallocManaged(&P, 8 * sizeof(int));
  loaded<<<1, 1>>>(P, 1);
  cudaDeviceSynchronize();
  for (int I = 0; I != 8; ++I)
    printf("%d ", P[I]);
}
