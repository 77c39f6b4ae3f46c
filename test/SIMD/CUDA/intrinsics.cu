// All 82 intrinsics, as Clang's own header defines them.
// REQUIRES: cuda
// DEFINE: %{clang} = %clang_cuda -fpass-plugin=%plugin -I%root/benchmarks/kernels %s

// What comes out of the whole pipeline is proved against the specification.
// RUN: %generate intrinsics > %t.spec.ll
// RUN: %{clang} --offload-arch=sm_90 -O2 -S -emit-llvm -o - \
// RUN:   | carrylane-prove %t.spec.ll | FileCheck %s --check-prefix=PROVED
// PROVED: 82 proved, 0 wrong

// In every mode each is lifted as the operation of its name, and ptxas takes it.
// DEFINE: %{remarks} = -Rpass=carrylane -c -o %t.o 2>&1 \
// DEFINE:   | sed -n 's/.*remark: lowered \(v[a-z0-9]*\) .*/\1/p' | sort -u | diff %t.names -
// RUN: sed -n 's/^define i32 @\(.*\)(.*/\1/p' %t.spec.ll | sort > %t.names
// RUN: %{clang} --offload-arch=sm_75 -O0 -g %{remarks}
// RUN: %{clang} --offload-arch=sm_89 -O1 -fgpu-rdc %{remarks}
// RUN: %{clang} --offload-arch=%if clang-20 %{sm_100%} %else %{sm_90a%} -O3 -g %{remarks}
// RUN: %{clang} --offload-arch=%if clang-20 %{sm_120%} %else %{sm_86%} -O2 \
// RUN:   -DATTRIBUTE=optnone,noinline %{remarks}

#ifndef ATTRIBUTE
#define ATTRIBUTE
#endif

#define BINARY(name, value)                                                    \
  extern "C" __device__ __attribute__((ATTRIBUTE)) u32 name(u32 a, u32 b,      \
                                                            u32) {             \
    return value;                                                              \
  }
#define UNARY BINARY
#include "simd.cu"
