// With -fgpu-rdc, device code that comes before the host's first use of a static
// variable uses the same one.
// DEFINE: %{flags} = -nogpuinc -nogpulib -fgpu-rdc --cuda-device-only -S -emit-llvm %s -o -
// RUN: clang++ -w %with_plugin -x cuda --offload-arch=sm_80 %{flags} | FileCheck %s
// RUN: clang++ -w %with_plugin -x hip --offload-arch=gfx942 -O2 %{flags} | FileCheck %s
// RUN: clang++ -w -x cuda --offload-arch=sm_80 %{flags} | FileCheck %s --check-prefix=STOCK
// RUN: %if cuda && clang-22 %{ %clang_program --config=%config -fgpu-rdc --offload-arch=sm_90 -DPROGRAM %s -o %t %}
// RUN: %if gpu && clang-22 %{ %t | FileCheck %s --check-prefix=VALUE %}

// STOCK: @_ZL5Table = external
#define DEVICE __attribute__((device))
static __attribute__((constant)) int Table[2];
static DEVICE __attribute__((used)) int Kept;
namespace {
DEVICE int Hidden;
}
static DEVICE int Target;
// CHECK: @Pointer = {{.*}}@_ZL6Target{{..?}}static
DEVICE int *Pointer = &Target;

// CHECK-LABEL: define {{.*}}sum
// CHECK-DAG: load {{.*}}@_ZL5Table{{..?}}static
// CHECK-DAG: load {{.*}}@_ZL4Kept{{..?}}static
// CHECK-DAG: load {{.*}}6HiddenE{{..?}}static
DEVICE int sum() { return Table[1] + Kept + Hidden + *Pointer; }

void *Symbols[] = {Table, &Kept, &Hidden, &Target};

#ifdef PROGRAM
#include <stdio.h>
__global__ void print() { printf("sum %d\n", sum()); }
int main() {
  for (int I = 0, Value = 1; I < 4; ++I, Value *= 10)
    cudaMemcpyToSymbol((const void *)Symbols[I], &Value, 4, I ? 0 : 4);
  // VALUE: sum 1111
  print<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
#endif
