// REQUIRES: cuda
// DEFINE: %{compile} = carrylane-nvcc -arch=sm_90 -static-global-template-stub=true -c %s

// Each object launches its own instance of a template, as with nvcc 13.
// RUN: %{compile} -DENTRY=first -DVALUE=1 -o %t.1.o
// RUN: llvm-nm -p %t.1.o | FileCheck %s --implicit-check-not=__device_stub__
// RUN: cuobjdump -ptx %t.1.o | FileCheck %s --check-prefix=PTX --implicit-check-not=unused
// RUN: %if gpu %{ %{compile} -DENTRY=second -DVALUE=2 -o %t.2.o && carrylane-nvcc %t.1.o %t.2.o -o %t %}
// RUN: %if gpu %{ %t | FileCheck %s --check-prefix=VALUE %}

// Relocatable objects from one source have different IDs, and the halves of each agree on its own.
// RUN: echo 'static __global__ void own() {} void f() { own<<<1, 1>>>(); }' > %t.cu
// RUN: carrylane-nvcc -dc -no-compress %t.cu -o %t.a.o && carrylane-nvcc -dc %t.cu -o %t.b.o
// RUN: llvm-nm %t.a.o %t.b.o | grep -o '__fatbinwrap.*' | sort -u | count 2
// RUN: llvm-strings %t.a.o | grep -oE 'ownv__intern__[0-9a-f]+' | sort -u | count 1

#include <cstdio>

static __device__ int Own = VALUE;

// CHECK-DAG: t _ZN2v14readIiEEvPT_
namespace v1 {
template <class T> __global__ void read(T *P) { *P = Own; }
} // namespace v1

int ENTRY() {
  int Value = 0, *P = nullptr;
  cudaMalloc(&P, sizeof(int));
  v1::read<<<1, 1>>>(P);
  cudaMemcpy(&Value, P, sizeof(int), cudaMemcpyDeviceToHost);
  return Value;
}

#if VALUE == 1
// CHECK-DAG: T plain
// PTX: .visible .entry plain
extern "C" __global__ void plain() {}

// Nothing calls this, so what it calls need not exist.
__device__ int undefined();
__device__ int unused() { return undefined(); }

int second();
// VALUE: 1 2
int main() { std::printf("%d %d\n", first(), second()); }
#endif
