// With HIP's real headers, in either order, and across a -fgpu-rdc link.
// REQUIRES: hip
// DEFINE: %{hip} = %clang_hip --config=%config -O2 --offload-arch=gfx1100
// RUN: %{hip} -fgpu-rdc --cuda-device-only -S -emit-llvm %s -DCALLEE -o - | FileCheck %s --check-prefix=IR
// RUN: %{hip} --cuda-host-only -fsyntax-only %s -include carrylane/simd.h
// RUN: %{hip} -fgpu-rdc --cuda-device-only --no-gpu-bundle-output -c %s -DCALLEE -o %t.callee.bc
// RUN: %{hip} -fgpu-rdc --cuda-device-only --no-gpu-bundle-output -c %s -o %t.caller.bc
// RUN: ld.lld --lto-partitions=1 -shared --no-undefined --lto-emit-asm -plugin-opt=mcpu=gfx1100 \
// RUN:   --load-pass-plugin=%plugin -mllvm -verify-machineinstrs %t.callee.bc %t.caller.bc -o %t
// RUN: FileCheck %s < %t.lto.s
// RUN: carrylane-amdgpu-run %t.lto.s -e 'caller 1 [ff017f00 ff038001]' | FileCheck %s --check-prefix=VALUE
// RUN: %{hip} -fgpu-rdc %s -### 2>&1 | FileCheck %s --check-prefix=LINK

// LINK: --load-pass-plugin={{.*}}Carrylane.so
// IR: @llvm.amdgcn.lerp
// CHECK: v_lerp_u8
// VALUE: caller: [01000100 ff038001]

#include <hip/hip_runtime.h>

#include <carrylane/simd.h>

__host__ __device__ unsigned mean(unsigned A, unsigned B);

#ifdef CALLEE
__host__ __device__ unsigned mean(unsigned A, unsigned B) {
  return __vavgu4(A, B);
}
#else
extern "C" __global__ void caller(unsigned *P) {
  P[0] = __vsetgtu4(mean(P[0], P[1]), 0x7f7f7f7f);
}
#endif
