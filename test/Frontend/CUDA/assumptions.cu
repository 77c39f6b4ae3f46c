// Kernels rely on what nvcc's optimiser does not assume.
// REQUIRES: cuda
// RUN: %clang_cuda --config=%config --offload-arch=sm_90 -w -S %s -o - | FileCheck %s
// RUN: %if gpu %{ %clang_program --config=%config --offload-arch=sm_90 -w %s -o %t && %t | FileCheck %s --check-prefix=VALUE %}

#define KERNEL extern "C" __global__ void

// CHECK-LABEL: .entry broadcast(
// CHECK:       %tid.x
// CHECK:       bra
// CHECK:       atom
// CHECK:       shfl.sync
KERNEL broadcast(int *P) {
  int Base;
  if (threadIdx.x == 0)
    Base = atomicAdd(P, 1);
  P[1] = __shfl_sync(~0U, Base, 0);
}

static __device__ bool claim(int *P) {
  bool IsFirst;
  if (threadIdx.x == 0)
    IsFirst = atomicAdd(P, 1) == 0;
  return IsFirst;
}

// CHECK-LABEL: .entry returned(
// CHECK:       %tid.x
// CHECK:       bra
// CHECK:       atom
KERNEL returned(int *P) { P[1] = __shfl_sync(~0U, claim(P), 0); }

static __device__ void claimInto(int &Base, int *P) {
  if (threadIdx.x == 0)
    Base = atomicAdd(P, 1);
}
static __device__ int share(int X) { return __shfl_sync(~0U, X, 0); }
static __device__ __noinline__ int shareApart(int X) { return share(X); }

// CHECK-LABEL: .entry helped(
// CHECK:       bra
// CHECK:       atom
// CHECK:       bra
// CHECK:       atom
KERNEL helped(int *P) {
  int First, Second;
  claimInto(First, P);
  P[1] = share(First);
  claimInto(Second, P + 2);
  P[3] = shareApart(Second);
}

static __device__ int shareAtLength(int X) {
  X = share(X);
#pragma unroll
  for (int I = 0; I != 400; ++I)
    X = (X + I) ^ X >> 3;
  return X;
}

// Other calls stay too: of a long helper, and through a pointer.
// CHECK-LABEL: .entry called(
// CHECK:       bra
// CHECK:       atom
// CHECK:       shareAtLength
// CHECK:       bra
// CHECK:       atom
KERNEL called(int *P, int (*Share)(int)) {
  int First, Second;
  claimInto(First, P);
  P[1] = shareAtLength(First) + shareAtLength(P[4]);
  claimInto(Second, P + 2);
  P[3] = Share(Second);
}

// CHECK-LABEL: .entry punned(
// CHECK:       st.global.{{.}}64
// CHECK:       ld.global.{{.}}32
KERNEL punned(int *P, int I) {
  P[0] = 1;
  reinterpret_cast<long long *>(P)[I] = 7;
  P[2] = P[0];
}

static __device__ int set(int *P) { *P = 3; }

// CHECK-LABEL:   .entry unreturned(
// CHECK-COUNT-2: st.global
KERNEL unreturned(int *P) {
  set(P);
  P[2] = 4;
}

// CHECK-LABEL: .entry power(
// CHECK:       cvt.f64.f32
// CHECK:       mul.rn.f64
KERNEL power(int *P, float X) {
  static_assert(sizeof(pow(X, 3)) == 8 && sizeof(std::pow(X, 3)) == 8 &&
                sizeof(pow(X, X)) == 4);
  *P = pow(X, 2);
}

static __device__ int either(const int &X, bool IsThere) {
  return IsThere ? X : 0;
}

// CHECK-LABEL: .entry guarded(
// CHECK:       bra
// CHECK:       ld.global
KERNEL guarded(int *P, unsigned N) {
  P[1] = either(P[threadIdx.x * (1L << 40)], threadIdx.x < N);
}

static __device__ __forceinline__ int &slot(int *P, int Flip) {
  return P[threadIdx.x ^ Flip];
}

#define EXCHANGE(P)                                                            \
  slot(P, 0) = threadIdx.x + 5;                                                \
  __syncwarp();                                                                \
  int Other = slot(P, 1);                                                      \
  __syncwarp();                                                                \
  slot(P, 0) = Other

// What is only read still goes through the read-only cache.
// CHECK-LABEL: .entry exchanged(
// CHECK:       st.global
// CHECK:       bar.warp.sync
// CHECK:       ld.global.nc
KERNEL exchanged(int *__restrict__ P, const int *__restrict__ In) {
  EXCHANGE(P);
  P[2] = *In;
}

static __device__ __forceinline__ void exchange(int *__restrict__ P) {
  EXCHANGE(P);
}

// CHECK-LABEL: .entry inlined(
// CHECK:       st.global
// CHECK:       bar.warp.sync
KERNEL inlined(int *P) { exchange(P); }

// CHECK-LABEL: .entry overwritten(
// CHECK:       bar.sync
// CHECK:       ld.global
KERNEL overwritten(int *__restrict__ P, int *Out, int X) {
  P += threadIdx.x;
  P[0] = X;
  __syncthreads();
  P[1] = 7;
  __syncthreads();
  Out[threadIdx.x] = P[0];
}

// CHECK-LABEL: .entry counted(
// CHECK:       ld.global
// CHECK:       atom
// CHECK:       ld.global
KERNEL counted(int *__restrict__ P, int *Out) {
  P += threadIdx.x;
  int Before = *P;
  __syncthreads();
  __atomic_fetch_add(P + 1, 1, __ATOMIC_RELAXED);
  __syncthreads();
  Out[threadIdx.x] = *P - Before;
}

// CHECK-LABEL: .entry captured(
// CHECK:       ld.global
// CHECK:       bar.sync
// CHECK:       ld.global
KERNEL captured(int *__restrict__ P, int *Out) {
  auto At = [&](int I) -> int & { return P[I]; };
  int Before = At(0);
  __syncthreads();
  if (threadIdx.x == 0) {
    At(0) = 5;
    __syncwarp();
  } else {
    __syncwarp();
    Out[threadIdx.x] = At(0) - Before;
  }
}

static __device__ __noinline__ void setApart(int *P) { *P = threadIdx.y; }

// CHECK-LABEL:   .entry delegated(
// CHECK-COUNT-2: ld.global
KERNEL delegated(int *__restrict__ P, int *Out) {
  int Before = *P;
  __syncwarp();
  if (threadIdx.x == 0) {
    setApart(P);
    __syncwarp();
  } else {
    __syncwarp();
    Out[threadIdx.x] = *P - Before;
  }
}

// VALUE: 1 1 7 4 16785409 6 6
int main() {
  int *P;
  cudaMallocManaged(&P, 128);
  cudaMemset(P, 0, 128);
  broadcast<<<1, 32>>>(P);
  returned<<<1, 32>>>(P + 2);
  punned<<<1, 1>>>(P + 4, 0);
  unreturned<<<1, 1>>>(P + 8);
  power<<<1, 1>>>(P + 12, 4097);
  guarded<<<1, 2>>>(P + 14, 1);
  exchanged<<<1, 2>>>(P + 16, P);
  inlined<<<1, 2>>>(P + 20);
  cudaDeviceSynchronize();
  __builtin_printf("%d %d %d %d %d %d %d\n", P[0], P[2], P[6], P[10], P[12],
                   P[16], P[20]);
}
