// Device code is checked only where nvcc checks it.
// REQUIRES: cuda
// RUN: carrylane-nvcc -c -Xcompiler -Wall,-Wextra -Werror all-warnings %s -o %t.o
// RUN: llvm-nm -C %t.o | FileCheck %s
// RUN: not carrylane-nvcc -ptx "-DUSE=Wide<int>().member()" %s -o %t.ptx 2>&1 | FileCheck %s --check-prefix=USED
// RUN: not carrylane-nvcc -ptx "-DUSE=corrected<int>()" %s -o %t.ptx 2>&1 | FileCheck %s --check-prefix=LAMBDA
// RUN: %if gpu %{ carrylane-nvcc %t.o -o %t && %t | FileCheck %s --check-prefix=VALUE %}

#include <cstdio>

struct Field {
  int Value;
#ifdef __CUDA_ARCH__
  __device__ void square() { Value *= Value; }
#endif
};

struct Empty {
  __device__ Empty() {}
};
__device__ Empty Initialised;

static const int Step = 1;
static __device__ int step() { return Step; }

// CHECK-DAG: {{[tW]}} void inner::square<Field>(Field*)
namespace inner {
template <class T> __global__ void square(T *P) { P->square(); }
} // namespace inner

// CHECK-DAG: T plain(Field*)
__global__ void plain(Field *P) {
  P->square();
  P->Value += step();
}

template <class T> struct Wide {
  // USED: [[#@LINE+1]]:{{.*}} error: use of undeclared identifier 'Misspelt'
  __device__ int member() { return Misspelt; }
  __device__ int right() { return 1; }
};

// Clang would go on as if this named `step`.
template <class T> __device__ int corrected() {
  // LAMBDA: [[#@LINE+1]]:{{.*}} error: use of undeclared identifier 'stepp'
  return [] { return stepp(); }();
}

__global__ void use(int *P) {
  *P = Wide<int>().right();
#ifdef USE
  *P += USE;
#endif
}

int main() {
  Field F{3}, *P = nullptr;
  cudaMalloc(&P, sizeof(F));
  cudaMemcpy(P, &F, sizeof(F), cudaMemcpyHostToDevice);
  inner::square<<<1, 1>>>(P);
  plain<<<1, 1>>>(P);
  cudaMemcpy(&F, P, sizeof(F), cudaMemcpyDeviceToHost);
  // VALUE: 82
  std::printf("%d\n", F.Value);
}
