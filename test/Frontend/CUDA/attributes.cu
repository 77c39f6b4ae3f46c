// __managed__ and __maxnreg__, which stock Clang ignores.
// REQUIRES: cuda
// DEFINE: %{clang} = %clang_cuda %dialect --offload-arch=sm_90 %s
// RUN: %{clang} -Werror -S -o - | FileCheck %s %if clang-22 %{ --check-prefixes=CHECK,LIMIT %}
// RUN: %{clang} -Werror --offload-host-device -g -c -o %t.o
// RUN: llvm-nm %t.o | FileCheck %s --check-prefix=HOST --implicit-check-not=__cudaRegisterVar --implicit-check-not='{{ }}Total{{$}}'
// RUN: not %{clang} --offload-host-device -DADDRESS -c -o %t.o 2>&1 | FileCheck %s --check-prefix=ADDRESS
// RUN: not %{clang} -DBLOCK -fsyntax-only 2>&1 | FileCheck %s --check-prefix=BLOCK
// RUN: %if gpu %{ %clang_program %dialect --offload-arch=sm_90 %s -o %t && %t | FileCheck %s --check-prefix=VALUE %}
// RUN: %if gpu %{ %clang_program %dialect -O2 --offload-arch=sm_90 %s -o %t && %t | FileCheck %s --check-prefix=VALUE %}

// Another file's variable is reached through that file's function.
// RUN: %{clang} --cuda-host-only -fgpu-rdc --no-offload-new-driver -DEXTERN -S -emit-llvm -o - | FileCheck %s --check-prefix=EXTERN
#ifdef EXTERN
extern __managed__ int Total;
// EXTERN: call ptr @Total.address()
int get() { return Total; }
#else
#include <stdio.h>

// CHECK-DAG: .attribute(.managed) {{.*}} Total = 5;
// CHECK-DAG: .attribute(.managed) {{.*}}Table
// HOST-DAG: Total.address
// HOST-DAG: __cudaRegisterManagedVar
__managed__ int Total = 5;
static __device__ __managed__ int Table[4] = {1, 2, 3, 4};

// CHECK: .entry {{.*}}add
// LIMIT: .maxnreg 40
template <int N> __global__ void __maxnreg__(2 * N) add() {
  atomicAdd(&Total, Table[threadIdx.x]++);
}

__device__ __inline_hint__ __nv_pure__ int hinted(int X) { return X; }

#ifdef ADDRESS
// ADDRESS: error: the __managed__ variable 'Total' has no address until run time
int *Address = &Total;
#endif
#ifdef BLOCK
// BLOCK: [[@LINE+1]]:{{[0-9]+}}: error: Clang has no __block_size__
__global__ void __block_size__((32, 1, 1)) sized() {}
#endif

int main(int Count, char **) {
  // VALUE: first 5
  printf("first %d\n", Total);
  *(Count > 1 ? &Total : &Table[2]) = 30;
  int Value = 100;
  cudaMemcpyToSymbol(Total, &Value, sizeof Value);
  add<20><<<1, 4>>>();
  const char *Status = cudaGetErrorString(cudaDeviceSynchronize());
  // VALUE: no error 137 31
  printf("%s %d %d\n", Status, Total, Table[2]);
}
#endif
