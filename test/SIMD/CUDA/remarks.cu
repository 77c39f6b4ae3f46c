// A remark on an intrinsic points at the user's line, not into Clang's header.
// REQUIRES: cuda
// RUN: %clang_cuda --offload-arch=sm_90 -O2 -fpass-plugin=%plugin -Rpass=carrylane \
// RUN:   -Rpass-missed=carrylane -c %s -o %t.o 2>&1 | grep remarks.cu: | FileCheck %s

__global__ void kernel(unsigned *P) {
  // CHECK-DAG: remarks.cu:[[#@LINE+1]]:10: remark: lowered vcmpgtu4 with the NVPTX recipes
  P[0] = __vcmpgtu4(P[1], P[2]);
  // CHECK-DAG: remarks.cu:[[#@LINE+1]]:10: remark: folded vseteq2 to a constant
  P[3] = __vseteq2(0x12345678, 0x12340000) + __vseteq2(P[1], 1);
  // CHECK-DAG: remarks.cu:[[#@LINE+1]]:10: remark: lowered vmaxu4 from its neighbour's result
  P[4] = __vmaxu4(P[1], P[2]);
  // CHECK-DAG: remarks.cu:[[#@LINE+1]]:3: remark: lifted vadd2.u32.u32.u32.sat
  asm("vadd2.u32.u32.u32.sat %0, %0, %1, %1;" : "+r"(P[5]) : "r"(P[6]));
  // CHECK-DAG: remarks.cu:[[#@LINE+1]]:3: remark: asm left as written: it has no SIMD video
  asm("brev.b32 %0, %0;" : "+r"(P[7]));
}
