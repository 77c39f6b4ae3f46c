// The link inlines one file into the other, which exposes a bug of the back end
// and an undefined input. So it runs the passes, or fails and names the flag.
// DEFINE: %{flags} = --no-offload-new-driver
// DEFINE: %{clang} = clang++ -O3 -nogpulib --offload-arch=gfx942 -fgpu-rdc %{flags}
// DEFINE: %{compile} = %{clang} -nogpuinc -fpass-plugin=%plugin -c %s
// DEFINE: %{link} = %{clang} --hip-link -no-hip-rt -shared kernel.o -L. -lhelper -o linked.so
// DEFINE: %{passes} = --config=%config
// DEFINE: %{check} = %{compile} -fPIC -DHELPER -o helper.o && %{compile} -fPIC -o kernel.o && \
// DEFINE:   llvm-ar rc libhelper.a helper.o && %{link} %{passes} && \
// DEFINE:   not %{link} -fpass-plugin=%plugin 2>&1 | FileCheck %s --check-prefix=NO-PASSES
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %{check}
// REDEFINE: %{flags} = --no-offload-new-driver -foffload-lto=thin
// RUN: %{check}
// REDEFINE: %{flags} = --offload-new-driver
// REDEFINE: %{passes} = %passes_in_wrapper
// RUN: %{check}
// NO-PASSES: error: {{.*}}passes must also run at the link. Link with --config={{.*}}--load-pass-plugin=

// REDEFINE: %{flags} = --cuda-device-only -emit-llvm
// DEFINE: %{lld} = ld.lld -m elf64_amdgpu -shared -plugin-opt=mcpu=gfx942 --lto-emit-asm
// RUN: %{compile} -DHELPER -o helper.bc && %{compile} -o kernel.bc
// RUN: %{lld} --load-pass-plugin=%plugin helper.bc kernel.bc -o joined && cat joined* > all.s
// RUN: not grep carrylane_link all.s
// RUN: carrylane-amdgpu-run all.s -e 'chain 1 [ffffffff 1 0 0]' \
// RUN:   -e 'undefined_argument 1 [7 0]' -e 'undefined_result 1 [7 0]' | FileCheck %s
// CHECK: chain: [00000000 00000000 00000000 00000000]
// CHECK: undefined_argument: [00000005 00000000]
// CHECK: undefined_result: [00000005 00000000]

// The option that hides CUDA's flag from the old driver must not reach AMD's link.
// RUN: clang++ --config=%config --offload-new-driver --hip-link helper.o -### 2>&1 \
// RUN:   | not grep -E 'amdgcn-amd-amdhsa=--plugin'

// One file's bitcode can be compiled without the passes, and several can go
// straight to a back end. They cannot be optimised together.
// DEFINE: %{optimise} = clang --target=amdgcn-amd-amdhsa -mcpu=gfx942 -nogpulib -O3 -S -o alone.s
// RUN: llc -O0 helper.bc -o /dev/null && %{optimise} helper.bc && not grep lacks_plugin alone.s
// RUN: llvm-link helper.bc kernel.bc -o both.bc && llc -O3 both.bc -o /dev/null
// RUN: opt -O3 both.bc | not llc -o /dev/null 2>&1 | FileCheck %s --check-prefix=NO-PASSES
// RUN: %{optimise} both.bc -fpass-plugin=%plugin && not grep lacks_plugin alone.s

// Clang 22's new driver links even without -fgpu-rdc.
// DEFINE: %{whole} = %{clang} -nogpuinc -fno-gpu-rdc --no-offload-new-driver -DWHOLE -c %s -o whole.o
// REDEFINE: %{flags} =
// RUN: %{whole} -fpass-plugin=%plugin -save-temps
// RUN: %{whole} --offload-new-driver --config=%config
// RUN: %{whole} --offload-new-driver -fpass-plugin=%plugin -O0
// RUN: %if clang-22 %{ not %{whole} --offload-new-driver -fpass-plugin=%plugin 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NO-PASSES %}

// A link needs no passes if the workarounds are off.
// REDEFINE: %{flags} = --cuda-device-only -emit-llvm
// RUN: %{compile} -fplugin=%plugin -Xclang -mllvm -Xclang -carrylane-disable=guards -DHELPER -o off.bc
// RUN: %{lld} off.bc -o off

#define HELPER_FUNCTION __attribute__((device))
#define KERNEL extern "C" __attribute__((global)) void
typedef unsigned u32;

HELPER_FUNCTION u32 step(u32 A, u32 B, u32 *Carry);
HELPER_FUNCTION u32 masked(u32 A, u32 Mask);

#if defined(HELPER) || defined(WHOLE)
HELPER_FUNCTION u32 step(u32 A, u32 B, u32 *Carry) {
  return __builtin_addc(A, B, *Carry, Carry);
}

HELPER_FUNCTION u32 masked(u32 A, u32 Mask) {
  asm("and.b32 %0, %0, %1; add.u32 %0, %0, 5;" : "+r"(A) : "r"(Mask));
  return A;
}

HELPER_FUNCTION u32 shifted(u32 A, u32 Count) { return A << Count; }
#endif

#ifndef HELPER
HELPER_FUNCTION u32 shifted(u32 A, u32 Count);

// What the host side needs of HIP's headers.
struct dim3 {
  u32 X, Y, Z;
};
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long,
                               void *);

KERNEL chain(u32 *P) {
  P += 4 * __builtin_amdgcn_workitem_id_x();
  u32 Carry;
  __builtin_addc(P[2], P[3], 0, &Carry);
  P[0] = step(P[0] + P[1], 0, &Carry);
  P[1] = Carry;
}

KERNEL undefined_argument(u32 *P) { P[0] = masked(shifted(P[0], 40), P[1]); }

KERNEL undefined_result(u32 *P) {
  asm("and.b32 %0, %1, %2; add.u32 %0, %0, 5;"
      : "=r"(P[0])
      : "r"(shifted(P[0], 40)), "r"(P[1]));
}
#endif
