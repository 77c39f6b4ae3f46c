// The device lays out each _BitInt as its host does.
// DEFINE: %{compare} = bash -c 'set -eo pipefail; \
// DEFINE:   layout() { clang++ -w -nogpuinc -nogpulib -S -emit-llvm -o - "$@" \
// DEFINE:     | grep "^@Layout" | grep -o "\[i32.*\]"; }; \
// DEFINE:   for host in $0; do layout --target=$host --cuda-host-only "$@" > %t.host; \
// DEFINE:     layout --target=$host --cuda-device-only "$@" | diff %t.host -; done'
// DEFINE: %{hosts} = 'x86_64-linux-gnu x86_64-windows-msvc i386-linux-gnu aarch64-linux-gnu \
// DEFINE:   aarch64-windows-msvc arm64-apple-macos armv7-linux-gnueabihf powerpc64le-linux-gnu \
// DEFINE:   riscv64-linux-gnu loongarch64-linux-gnu'
// RUN: %{compare} %{hosts} --config=%config -x cuda --offload-arch=sm_90 %s
// RUN: %{compare} %{hosts} --config=%config -x hip --offload-arch=gfx942 %s

// RUN: %clang_bare --config=%config --target=aarch64-linux-gnu --offload-arch=sm_90 -O2 -S %s -o - \
// RUN:   | FileCheck %s

// The workaround can go when this fails.
// RUN: not %{compare} aarch64-linux-gnu -Xclang -fexperimental-max-bitint-width=1024 \
// RUN:   -x cuda --offload-arch=sm_90 %s | grep '^> .i32'

template <int Bits> struct Member {
  char Before;
  unsigned _BitInt(Bits) Value;
};
#define LAYOUT(N) sizeof(_BitInt(N)), alignof(_BitInt(N)), sizeof(Member<N>)

extern "C" {
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
__attribute__((device))
#endif
int Layout[] = {LAYOUT(7),  LAYOUT(9),   LAYOUT(17),  LAYOUT(33),  LAYOUT(64),
                LAYOUT(65), LAYOUT(128), LAYOUT(129), LAYOUT(192), LAYOUT(521)};
}

#ifdef __CUDA_ARCH__
// CHECK: .param .align 16 .b8 by_value_param_1[48]
// CHECK: .param .align {{16|32}} .b8 by_value_param_2[32]
// CHECK: st.global.{{.*}}+32]
extern "C" __attribute__((global)) void
by_value(unsigned _BitInt(192) * Out, Member<192> M, unsigned _BitInt(192) N) {
  Out[1] = M.Value + N;
}
#endif
