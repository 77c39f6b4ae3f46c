// C code is known by what it computes, and never by its name.
// RUN: %clang_bare --offload-arch=sm_90 -O2 -Xclang -disable-llvm-passes -S -emit-llvm %s -o %t.ll
// RUN: %opt -passes=carrylane-lift -S %t.ll | FileCheck %s --implicit-check-not='call i32 @carrylane'

#define HELPER extern "C" __attribute__((device, always_inline)) unsigned

// CHECK-LABEL: define {{.*}} @greater(
// CHECK: call i32 @carrylane.vsetgtu4
HELPER greater(unsigned A, unsigned B) {
  unsigned R;
  asm("vset4.u32.u32.gt %0, %1, %2, %1;" : "=r"(R) : "r"(A), "r"(B));
  return R;
}

// CHECK-LABEL: define {{.*}} @less_mask(i32 noundef %0, i32 noundef %1)
// CHECK-NEXT: call i32 @carrylane.vcmpgtu4(i32 %1, i32 %0)
// CHECK-NEXT: ret
HELPER less_mask(unsigned A, unsigned B) {
  unsigned Set = greater(B, A);
  return (Set << 8) - Set;
}

// CHECK-LABEL: define {{.*}} @larger(i32 noundef %0, i32 noundef %1)
// CHECK-NEXT: call i32 @carrylane.vmaxu4(i32 %1, i32 %0)
// CHECK-NEXT: ret
HELPER larger(unsigned A, unsigned B) {
  unsigned Mask = less_mask(A, B);
  return (B & Mask) | (A & ~Mask);
}

// CHECK-LABEL: define {{.*}} @mean(i32 noundef %0, i32 noundef %1)
// CHECK-NEXT: call i32 @carrylane.vhaddu2(i32 %0, i32 %1)
// CHECK-NEXT: ret
HELPER mean(unsigned A, unsigned B) {
  return (A & B) + (((A ^ B) >> 1) & 0x7fff7fff);
}

// None of the rest is an operation.

// CHECK-LABEL: define {{.*}} @__vadd4(
// CHECK: mul i32
HELPER __vadd4(unsigned A, unsigned B) { return A * B; }

// CHECK-LABEL: define {{.*}} @__vhaddu4(
// CHECK: or i32
HELPER __vhaddu4(unsigned A, unsigned B) {
  return (A | B) + (((A ^ B) >> 1) & 0x7f7f7f7f);
}

// CHECK-LABEL: define {{.*}} @__vcmpgtu4(
// CHECK: shl i32 {{.*}}, 16
HELPER __vcmpgtu4(unsigned A, unsigned B) {
  unsigned Set = greater(A, B);
  return (Set << 16) - Set;
}

// CHECK-LABEL: define {{.*}} @counts_its_calls(
// CHECK: store {{.*}} @Calls
__attribute__((device)) unsigned Calls;
HELPER counts_its_calls(unsigned A, unsigned B) {
  ++Calls;
  return greater(A, B);
}

// CHECK-LABEL: define {{.*}} @paths_differ(
// CHECK: phi i32
HELPER paths_differ(unsigned A, unsigned B) {
  return A & 1 ? greater(A, B) : greater(B, A);
}

// CHECK-LABEL: define {{.*}} @blends_others(
// CHECK: or i32
HELPER blends_others(unsigned A, unsigned B, unsigned C) {
  unsigned Mask = less_mask(A, B);
  return (C & Mask) | (A & ~Mask);
}
