// A launch goes to the same default stream as the runtime's functions, and a
// function may end without its result, as it may with GCC.
// RUN: carrylane-nvcc -w -c --default-stream per-thread %s -o %t.o
// RUN: nm %t.o | FileCheck %s
// RUN: g++ %t.o %cudart -o %t && %t

// CHECK-NOT: cudaLaunchKernel{{$}}
// CHECK:     U cudaLaunchKernel_ptsz
__global__ void kernel() {}

int Status = 1;
int succeed() { Status = 0; }

int main() {
  succeed();
  return Status;
}
