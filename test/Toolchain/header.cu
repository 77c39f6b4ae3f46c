// The patched CUDA header gives each intrinsic its specified value.
// DEFINE: %{clang} = %clang_bare --cuda-feature=+ptx80 -I%root/benchmarks/kernels \
// DEFINE:   -include device_functions.h -S -emit-llvm -o - %s
// RUN: %generate intrinsics > %t.spec.ll

// Only folding is run: the optimiser adds flags that the prover refuses.
// DEFINE: %{fold} = early-cse,simplifycfg
// DEFINE: %{prove} = carrylane-prove %t.spec.ll | FileCheck %s
// DEFINE: %{prove-source} = -O1 -Xclang -disable-llvm-passes \
// DEFINE:   | opt -passes='always-inline,function(sroa,%{fold},%{fold},%{fold})' | %{prove}
// RUN: %{clang} --offload-arch=sm_80 %{prove-source}
// RUN: %{clang} --offload-arch=sm_90 %{prove-source}
// Clang 19 does not know sm_120.
// RUN: %{clang} --offload-arch=sm_90 -U__CUDA_ARCH__ -D__CUDA_ARCH__=1200 %{prove-source}
// CHECK: 82 proved, 0 wrong

// The plugin lifts each as the operation of its name.
// DEFINE: %{plugin} = --config=%toolchain/plugins/carrylane.cfg --offload-arch=sm_90
// RUN: %{clang} %{plugin} -O2 | %{prove}
// RUN: sed -n 's/^define i32 @\(.*\)(.*/\1/p' %t.spec.ll | sort > %t.names
// RUN: %{clang} %{plugin} -O0 -Rpass=carrylane 2>&1 \
// RUN:   | sed -n 's/.*remark: lowered \(v[a-z0-9]*\) .*/\1/p' | sort -u | diff %t.names -

#define BINARY(name, value)                                                    \
  extern "C" __device__ u32 name(u32 a, u32 b, u32) { return value; }
#define UNARY BINARY
#include "simd.cu"
