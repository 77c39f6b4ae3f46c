// ptxas makes one DPX instruction of each of these, once the saturation or the
// mask is gone.
// REQUIRES: cuda
// RUN: %clang_cuda -fpass-plugin=%plugin --offload-arch=sm_90 -O3 -c %s -o %t.cubin
// RUN: cuobjdump -sass %t.cubin | grep -E 'Function|16x2|PRMT' > %t.sass
// RUN: FileCheck %s --check-prefix=ADD < %t.sass
// RUN: FileCheck %s --check-prefix=RELU < %t.sass
// RUN: FileCheck %s --check-prefix=THREE < %t.sass

// ADD-LABEL: Function : add_max
// ADD-NEXT: VIADDMNMX.S16x2 R
extern "C" __global__ void add_max(unsigned *P) {
  P += threadIdx.x;
  P[0] = __vmaxs2(__vaddss2(P[1] & 0x3fff3fff, P[2] & 0x3fff3fff), P[3]);
}

// RELU-LABEL: Function : sub_max_relu
// RELU-NEXT: VIADDMNMX.S16x2.RELU
extern "C" __global__ void sub_max_relu(unsigned *P) {
  P += threadIdx.x;
  P[0] = __vmaxs2(__vmaxs2(__vsubss2(P[1] & 0x7fff7fff, 0x00050005), P[2]), 0);
}

// THREE-LABEL: Function : selected_twice
// THREE-NEXT: VIMNMX3.U16x2
extern "C" __global__ void selected_twice(unsigned *P) {
  auto Larger = [](unsigned A, unsigned B) {
    unsigned Mask = __vcmpgtu2(A, B);
    return (A & Mask) | (B & ~Mask);
  };
  P += threadIdx.x;
  P[0] = Larger(Larger(P[1], P[2]), P[3]);
}
