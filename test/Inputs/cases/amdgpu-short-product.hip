// Stock LLVM 19 and 22 drop the masks, then select v_mad_u64_u32, which reads all 32 bits.
// Right for a = b = 0x01000002, c = 1: 5.
#include "../kernels/prelude.h"

KERNEL short_product(u64 *io) {
  io += 3 * THREAD;
  io[0] = (io[0] & 0xffffff) * (io[1] & 0xffffff) + io[2];
}
