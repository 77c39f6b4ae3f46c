// A product whose halves come from two operations is one multiply-add again, also where
// InstCombine has folded the low half's constants together.
// RUN: %nvptx -O3 -S -emit-llvm %s -o %t.stock.ll
// RUN: %nvptx -O3 %with_plugin -S -emit-llvm %s -o %t.ll
// RUN: FileCheck %s --implicit-check-not='call{{.*}}mulhi' < %t.ll
// RUN: carrylane-evaluate %t.stock.ll %t.ll --trials=300
#include "spellings.h"

DEVICE u32 highHalf(u32 a, u32 b) { return __nvvm_mulhi_ui(a, b); }
DEVICE u64 highHalf(u64 a, u64 b) { return __nvvm_mulhi_ull(a, b); }

struct ByHalves {
  template <class T> DEVICE T step(T a, T b, T t, T &c) {
    T first = 0, second = 0;
    T low = addc(addc(a * b, t, first), c, second);
    c = highHalf(a, b) + first + second;
    return low;
  }
};

// CHECK-LABEL: @wide_limbs(
// CHECK: madc.hi.cc.u32
LIMB_KERNEL(wide_limbs, u64, 2, 4, byRows<ByHalves>(r, a, b))

// CHECK-LABEL: @reduction(
// CHECK: mul {{.*}}, 1000003
// CHECK-NOT: = mul
// CHECK: ret void
LIMB_KERNEL(reduction, u32, 4, 4, T m = a[0] * 1000003, c = 0;
            EACH(i, 0, 4) r[i] = ByHalves::step(m, 0x9e3779b9u + i, b[i], c))
