// A kernel that another file defines is declared as a kernel.
// REQUIRES: cuda
// DEFINE: %{ptx} = %clang_cuda --offload-arch=sm_90 -fgpu-rdc -S %s -o -
// RUN: %{ptx} -fpass-plugin=%plugin | FileCheck %s
// RUN: %{ptx} | FileCheck %s --check-prefix=STOCK

// CHECK: .extern .entry _Z9elsewherev
// STOCK: .extern .func _Z9elsewherev
__global__ void elsewhere();

void launch() { elsewhere<<<1, 1>>>(); }
