// A project's own functions and macros of CUDA's names keep their meaning,
// whether they come before the header or after it.
// RUN: clang++ --config=%config -Wall -Werror %s -o %t && %t | FileCheck %s
// RUN: g++ -I%root/llvm-plugin/include -std=c++11 -Wall -Werror %s -o %t && %t | FileCheck %s
// RUN: clang++ --config=%config -x hip -nogpuinc -nogpulib --offload-arch=gfx942 -fsyntax-only %s

#include <cstdio>

static unsigned __vcmpeq4(unsigned, unsigned) { return 1; }
#define __vmaxs2(a, b) 2
#define __vmins2 not_a_name::at_all
#define max(a, b) unusable
#define min(a, b) unusable

extern "C" {
#include <carrylane/simd.h>
}

static int __vsub4(int, int) { return 3; }

struct Proxy {
  operator unsigned() { return 0x01020304; }
};

int main() {
  unsigned (*Pointer)(unsigned, unsigned) = __vadd4;
  // CHECK: 1 2 3 3 3
  std::printf("%u %d %d %d %d\n", __vcmpeq4(0, 0), __vmaxs2(0, 0),
              __vsub4(0, 0), __vsub4(0u, 0), __vsub4(0u, 0u));
  // CHECK-NEXT: ff 10000 2040608 ffff0000 5
  std::printf("%x %x %x %x %x\n", carrylane_vsub4(0, 1),
              __vseteq2(0x12345678, 0x12340000), __vadd4(Proxy(), Proxy()),
              Pointer(0xff0000ff, 0x00ff0001), __vimax3_s16x2(1, 5, 0x8000));
}
