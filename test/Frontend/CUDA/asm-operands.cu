// Asm that nvcc takes, and asm that writes what it should not.
// DEFINE: %{clang} = clang++ %dialect -Wno-unknown-cuda-version -nogpuinc -nogpulib -fno-caret-diagnostics
// RUN: %{clang} --offload-arch=sm_80 --cuda-device-only %s -S -o - 2>%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning: < %t
// RUN: %{clang} --offload-arch=sm_80 --cuda-host-only -fsyntax-only %s
// RUN: %{clang} -x hip --offload-arch=gfx942 --cuda-device-only %s -S -o %t.s 2>%t
// RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning: < %t
// RUN: carrylane-amdgpu-run %t.s -e 'values 1 [5 0 0 0 0 0 0]' | FileCheck %s --check-prefix=VALUE

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))

template <int N> struct Count {
  __device__ constexpr operator int() const { return N; }
};
struct Offset {
  unsigned Value;
  __device__ operator unsigned() const { return Value + 0x70; }
};
template <int N> __device__ unsigned shift(unsigned X, Count<N> By) {
  asm("shl.b32 %0, %0, %1;" : "+r"(X) : "n"(By));
  return X;
}

struct Limbs {
  // WARN-DAG: [[@LINE+2]]:{{[0-9]+}}: warning: this asm output is const
  static __device__ void set(const unsigned *To) {
    asm("mov.u32 %0, 9;" : "=r"(To[0]));
  }
};

// CHECK-LABEL: .entry values(
// CHECK:       shl.b32 [[X:%r[0-9]+]], [[X]], 3;
// CHECK:       add.s32 [[SUM:%r[0-9]+]], {{.*}}, 112;
// CHECK:       mov.u32 {{.*}}, [[SUM]];
// CHECK:       add.u32 [[CONST:%r[0-9]+]], {{.*}}, 1;
// CHECK:       st.global.{{.}}32 {{.*}}+12], [[CONST]];
// CHECK:       mov.u32 [[NINE:%r[0-9]+]], 9;
// CHECK:       st.global.{{.}}32 {{.*}}+16], [[NINE]];
// CHECK:       rem.u32 {{.*}}, 3; /* x % 3 */ // 100%
// VALUE: 00000005 00000028 00000075 00000006 00000009 00000002 00000007
extern "C" __global__ void values(unsigned *P) {
  unsigned In = P[0];
  P[1] = shift(In, Count<3>{});
  asm("mov.u32 %0, %1;" : "=r"(P[2]) : "r"(Offset{In}));
  {
    const unsigned X = In;
    // WARN-DAG: [[@LINE+1]]:{{[0-9]+}}: warning: this asm output is const
    asm("add.u32 %0, %1, 1;" : "=r"(X) : "r"(In));
    P[3] = X;
  }
  Limbs::set(P + 4);
  // clang-format off
  // WARN-DAG: [[@LINE+2]]:7: warning: ignoring the asm qualifier 'const'
  // WARN-DAG: [[@LINE+1]]:22: warning: ignoring the asm qualifier 'volatile'
  asm const volatile volatile("rem.u32 %0, %1, 3; /* x % 3 */ // 100%\n" : "=r"(P[5]) : "r"(In));
  // clang-format on
  // That const X is out of scope, and a vector's element could take no cast.
  typedef int Pair __attribute__((ext_vector_type(2)));
  Pair X;
  asm("add.u32 %0, %1, 2;" : "=r"(X.y) : "r"(In));
  P[6] = X.y;
}

// clang-format off
template <class T> __device__ void writes(T X, T Y, T *P) {
  // WARN-DAG: [[@LINE+1]]:16: warning: 'shr' writes the input '%1', whose register other code may still read
  asm("shr.u32 %1, %0, 3; add.u32 %1, %0, %1;" : "+r"(X) : "r"(Y));
  // WARN-DAG: [[@LINE+1]]:{{[0-9]+}}: warning: 'mov' writes the input '%[high]'
  asm("{ .reg .b64 %%t; mov.b64 {%0, %[high]}, %%t; }" : "=r"(X) : [high] "r"(Y));
  // WARN-DAG: [[@LINE+1]]:{{[0-9]+}}: warning: 'mov' writes the input '%0'
  asm volatile("{ .reg .pred %p; @!%p mov.u32 %0, %laneid; }" : : "r"(Y));

  asm volatile("st.global.u32 [%0], %1; bar.sync %1; nanosleep.u32 %1;" : : "l"(P), "r"(Y));
  asm("add.u32 %1, %1, 1; /* mov.u32 %2, 0; */" : "=r"(X) : "0"(X), "r"(Y));
}
// clang-format on
inline __device__ void unused() {
  writes<int>(0, 0, nullptr);
  writes<unsigned>(0, 0, nullptr);
}
