#include <carrylane/simd.h>
#include <cstdio>

int main() {
  std::printf("host %08x\n", carrylane_vaddus4(0xf0010203, 0x20202020));
}
