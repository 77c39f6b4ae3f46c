// A whole CUDA compile. The toolkit's own asm comes out as without the plugin.
// REQUIRES: cuda
// DEFINE: %{clang} = %clang_cuda --cuda-gpu-arch=sm_90 -O2 -Wall -Werror %s
// RUN: %{clang} %dialect --offload-host-device -DLANE='"%%laneid"' -c -o %t.o
// RUN: %{clang} -DLANE='"%%%%laneid"' -S -o %t.stock.ptx
// RUN: %{clang} -fplugin=%frontend -DLANE='"%%laneid"' -S -o %t.ptx
// RUN: diff %t.stock.ptx %t.ptx

#include <cuda_fp16.h>

__global__ void kernel(__half2 *Halves) {
  unsigned Lane;
  asm("mov.u32 %0, " LANE ";" : "=r"(Lane));
  Halves[Lane] = h2exp(__hfma2(Halves[0], Halves[1], Halves[2]));
}

void launch(__half2 *Halves) { kernel<<<1, 32>>>(Halves); }
