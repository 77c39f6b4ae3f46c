// Both sides of a build with HIP's headers take the same source.
// REQUIRES: hip
// RUN: %clang_hip --config=%config --offload-arch=gfx1100 -fgpu-rdc -O2 -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --implicit-check-not=' asm '

#include <hip/hip_runtime.h>

__device__ __forceinline__ uint64_t addLane(uint64_t X) {
  asm("{ .reg .u64 %wide; cvt.u64.u32 %wide, %laneid; add.u64 %0, %0, %wide; }"
      : "+l"(X));
  return X;
}

// CHECK: define {{.*}} amdgpu_kernel void @_Z6kernelPm(
// CHECK: @llvm.amdgcn.mbcnt.lo
// CHECK: define {{.*}} @_Z21__device_stub__kernelPm(
__global__ void kernel(uint64_t *P) { *P = addLane(*P); }
