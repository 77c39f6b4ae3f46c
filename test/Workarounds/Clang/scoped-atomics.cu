// The unsigned minimum and maximum stay unsigned with a scope.
// REQUIRES: cuda
// DEFINE: %{ptx} = %clang_cuda --offload-arch=sm_80 -S %s -o -
// RUN: %{ptx} --config=%config -O3 -Rpass=carrylane 2> %t.remarks | FileCheck %s
// RUN: %if !clang-23 %{ grep 'made an atomic unsigned' %t.remarks %}
// RUN: %{ptx} -fpass-plugin=%plugin -O0 -g | FileCheck %s
// RUN: %if gpu %{ %clang_program --config=%config -O3 --offload-arch=sm_90 %s -o %t && %t | FileCheck %s --check-prefix=VALUE %}

// From Clang 23 on the instructions are unsigned without the workaround.
// RUN: %if !clang-23 %{ %{ptx} -O3 | not grep -E 'atom.*(min|max)\.u' %}

#include <cstdio>

// CHECK-DAG: atom{{.*}}.cta{{.*}}.max.u32
// CHECK-DAG: atom{{.*}}.sys{{.*}}.min.u32
// CHECK-DAG: atom{{.*}}.cta{{.*}}.min.u64
// CHECK-DAG: atom{{.*}}.sys{{.*}}.max.u64
// CHECK-DAG: atom{{.*}}.cta{{.*}}.max.s32
__global__ void update(unsigned *Words, unsigned long long *Longs,
                       int *Signed) {
  atomicMax_block(&Words[0], 0x80000000u);
  atomicMin_system(&Words[1], 0x80000000u);
  atomicMin_block(&Longs[0], 1ull << 63);
  atomicMax_system(&Longs[1], 1ull << 63);
  atomicMax_block(Signed, -1);
}

struct Cells {
  unsigned Words[2] = {1, 1};
  unsigned long long Longs[2] = {1, 1};
  int Signed = 1;
};

// VALUE: 80000000 1 1 8000000000000000 1
int main() {
  Cells Host, *Device;
  cudaMalloc(&Device, sizeof Host);
  cudaMemcpy(Device, &Host, sizeof Host, cudaMemcpyHostToDevice);
  update<<<1, 1>>>(Device->Words, Device->Longs, &Device->Signed);
  cudaMemcpy(&Host, Device, sizeof Host, cudaMemcpyDeviceToHost);
  printf("%x %x %llx %llx %d\n", Host.Words[0], Host.Words[1], Host.Longs[0],
         Host.Longs[1], Host.Signed);
}
