// A variable is folded only if the host cannot write to it.
// RUN: %nvptx -O3 --config=%config -S -emit-llvm %s -o %t.ll
// RUN: FileCheck %s --implicit-check-not=carrylane.const < %t.ll \
// RUN:   --check-prefixes=CHECK%if !clang-23 %{,LOADED%}
// RUN: %nvptx -O3 -fgpu-rdc --config=%config -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --check-prefixes=CHECK%if !clang-23 %{,LOADED%}

using u32 = unsigned;
#define CONSTANT __attribute__((device, constant))
#define KERNEL extern "C" __attribute__((global)) void

// The user's own annotations stay.
// CHECK: c"mine\00"
// CHECK: @llvm.global.annotations = appending global [1 x
__attribute__((annotate("mine"))) CONSTANT u32 Tunable = 77;

static CONSTANT const u32 Modulus[2] = {12345, 67890};
static CONSTANT const u32 Written[2] = {1, 2};
extern CONSTANT const u32 Exported[2] = {3, 4};
extern CONSTANT const u32 Placeholder[2] = {};
static CONSTANT u32 Hidden = 4242;
struct Counter {
  mutable u32 Count;
};
extern CONSTANT const Counter Mutable = {99};

void upload(const void *);
template <const u32 *Limbs> struct Field {
  static __attribute__((device)) u32 top() { return Limbs[1]; }
  static void replace() { upload(Limbs); }
};
using Fixed = Field<Modulus>;
using Replaced = Field<Written>;
void setUp() { Replaced::replace(); }

// Clang 23 itself folds a const variable at a fixed place, as nvcc does.
// CHECK-LABEL: @constants(
// CHECK:       store i32 67890
// CHECK:       load {{.*}}Hidden
// CHECK:       load {{.*}}@Tunable
// LOADED:      load {{.*}}@Placeholder
// LOADED:      load {{.*}}@Exported
// LOADED:      load {{.*}}Written
// CHECK:       load {{.*}}@Mutable
KERNEL constants(u32 *P, volatile u32 *Q) {
  P[0] = Fixed::top();
  Q[0] = Hidden;
  Q[1] = Tunable;
  const u32 *Limbs = Placeholder;
  Q[2] = Limbs[1];
  Limbs = Exported;
  Q[3] = Limbs[1];
  Q[4] = Replaced::top();
  Q[5] = Mutable.Count;
}
