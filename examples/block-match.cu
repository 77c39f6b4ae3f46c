// Motion search. A thread finds where a block of 8 by 8 pixels fits best in a
// window of 16 by 16, by the sum of absolute differences (SAD). Its column
// holds the block and then the window, four 8-bit pixels to a word.
//
// The result is the SAD times 256, plus 16 times the row, plus the column.
#include "harness.h"

constexpr unsigned Side = 8, WindowSide = 16, Offsets = 8;
constexpr unsigned BlockWords = Side * Side / 4, Pitch = WindowSide / 4;
const Shape Sizes = {BlockWords + WindowSide * Pitch, 1, 1};

__global__ void example(const unsigned *In, const unsigned *, unsigned *Out,
                        unsigned Width) {
  unsigned X = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned Block[BlockWords];
#pragma unroll
  for (unsigned I = 0; I != BlockWords; ++I)
    Block[I] = In[I * Width + X];
  const unsigned *Window = In + BlockWords * Width + X;

  unsigned Best = ~0u;
#pragma unroll
  for (unsigned Left = 0; Left != Offsets; ++Left)
#pragma unroll
    for (unsigned Top = 0; Top != Offsets; ++Top) {
      unsigned Sum = 0;
#pragma unroll
      for (unsigned I = 0; I != BlockWords; ++I) {
        unsigned At = (Top + I / 2) * Pitch + Left / 4 + I % 2;
        unsigned Pixels =
            __byte_perm(Window[At * Width], Window[(At + 1) * Width],
                        0x3210 + Left % 4 * 0x1111);
        Sum += __vsadu4(Block[I], Pixels);
      }
      Best = min(Best, Sum << 8 | Top << 4 | Left);
    }
  Out[X] = Best;
}

unsigned expected(const unsigned *In, const unsigned *, unsigned Width,
                  unsigned X, unsigned) {
  auto Pixel = [&](unsigned I) -> int {
    return In[I / 4 * Width + X] >> I % 4 * 8 & 0xff;
  };
  unsigned Best = ~0u;
  for (unsigned Top = 0; Top != Offsets; ++Top)
    for (unsigned Left = 0; Left != Offsets; ++Left) {
      unsigned Sum = 0, Corner = Side * Side + Top * WindowSide + Left;
      for (unsigned I = 0; I != Side * Side; ++I)
        Sum += std::abs(Pixel(I) -
                        Pixel(Corner + I / Side * WindowSide + I % Side));
      Best = std::min(Best, Sum << 8 | Top << 4 | Left);
    }
  return Best;
}
