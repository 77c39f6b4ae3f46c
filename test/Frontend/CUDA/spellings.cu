// Tokens that only nvcc's parser takes.
// DEFINE: %{clang} = clang++ %dialect -Wno-unknown-cuda-version -nogpuinc -nogpulib --offload-arch=sm_80 %s
// RUN: %{clang} --cuda-device-only -S -o - 2>%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning: < %t
// RUN: %{clang} --cuda-host-only -Werror -S -emit-llvm -o - | FileCheck %s --check-prefix=HOST

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
struct dim3 {
  dim3(unsigned);
};
extern "C" int cudaConfigureCall(dim3, dim3);
extern "C" int __cudaPushCallConfiguration(dim3, dim3);
extern "C" int cudaLaunchKernel(const void *, dim3, dim3, void **,
                                unsigned long, void *);
template <class T> __global__ void kernel(T) {}
template <class T> struct Box {
  static const int Size = 7;
};
struct Result {
  Result(int);
};

// clang-format off
#define LAUNCH(Blocks) << < \
  Blocks, 1 >> >
template <class T> int operator<<(Box<T>, int);
struct Launcher {
  friend int operator<< <int>(Box<int>, int);
  void method() { kernel << <5, 1 >> > (0); }
};

// HOST-LABEL: define {{.*}}launch
// HOST-COUNT-6: call {{.*}}__device_stub__kernel
void launch(int N) {
  kernel << <1, 1 >> >(0);
  kernel<int> << < N >> 1, N << 1 >> /* threads */ > (0);
  kernel<<<Box<Box<Box<int>> >::Size, 1 >> >(0);
  kernel LAUNCH(4)(0);
  // This is first parsed as a declaration.
  Result(([] { kernel << <2, 1 >> >(0); return 0; })()), kernel << <3, 1 >> >(0);
  kernel << <1, 1>>>(0);
}

// CHECK-LABEL: .entry spaces(
// CHECK-COUNT-2: .shared {{.*}}[256]
extern "C" __global__ void spaces(int *P) {
  __device__ __shared__ int First[64];
  __shared__ __device__ int Second[64];
  First[P[0]] = Second[P[1]] = 1;
  P[2] = First[P[3]] + Second[P[4]];
}

// CHECK-LABEL: .entry stray(
// CHECK: .pragma "nounroll"
extern "C" __global__ void stray(volatile int *P) {
  // WARN: [[@LINE+2]]:1: warning: ignoring '#pragma unroll', which no loop follows
  if (P[0])
#pragma unroll
    P[1] = 1;
  // WARN: [[@LINE+1]]:1: warning: ignoring '#pragma unroll'
#pragma unroll
#pragma unroll 1
  for (int I = 0; I < 4; ++I)
    P[I] = 0;
  // WARN: [[@LINE+1]]:1: warning: ignoring '#pragma unroll'
#pragma unroll 4
}
// clang-format on
