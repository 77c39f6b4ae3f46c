// The dialect belongs to the target, not to CUDA.
// RUN: clang --target=nvptx64 -march=sm_80 %dialect -S %s -o - | FileCheck %s
// RUN: clang --target=nvptx64 -march=sm_80 %dialect -x cl -cl-no-stdinc -S %s \
// RUN:   -o - | FileCheck %s

// CHECK: file scope %%a %b
__asm__("// file scope %%a %b");

unsigned lane(void) {
  unsigned R;
  // CHECK: mov.u32 %r{{[0-9]+}}, %laneid;
  __asm__("mov.u32 %0, %laneid;" : "=r"(R));
  return R;
}
