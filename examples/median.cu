// A 3 by 3 median filter on 8-bit pixels. A thread walks down a strip that is
// four pixels wide. Each result belongs to the top left corner of its window,
// and the image's rows follow one another in memory.
#include "harness.h"

constexpr unsigned Rows = 16;
const Shape Sizes = {Rows + 3, 1, Rows};

struct Sorted {
  unsigned Low, Middle, High;
};

__device__ static void order(unsigned &A, unsigned &B) {
  unsigned Smaller = __vminu4(A, B);
  B = __vmaxu4(A, B);
  A = Smaller;
}

__device__ static unsigned median(unsigned A, unsigned B, unsigned C) {
  return __vmaxu4(__vminu4(A, B), __vminu4(__vmaxu4(A, B), C));
}

/// Each of four pixels with the two to its right.
__device__ static Sorted sortedRow(const unsigned *Pixels) {
  unsigned A = Pixels[0], B = __byte_perm(A, Pixels[1], 0x4321),
           C = __byte_perm(A, Pixels[1], 0x5432);
  order(A, B);
  order(B, C);
  order(A, B);
  return {A, B, C};
}

__global__ void example(const unsigned *Image, const unsigned *, unsigned *Out,
                        unsigned Width) {
  unsigned X = blockIdx.x * blockDim.x + threadIdx.x;
  Sorted A = sortedRow(Image + X), B = sortedRow(Image + Width + X);
#pragma unroll
  for (unsigned Y = 0; Y != Rows; ++Y) {
    Sorted C = sortedRow(Image + (Y + 2) * Width + X);
    Out[Y * Width + X] = median(__vmaxu4(__vmaxu4(A.Low, B.Low), C.Low),
                                median(A.Middle, B.Middle, C.Middle),
                                __vminu4(__vminu4(A.High, B.High), C.High));
    A = B;
    B = C;
  }
}

unsigned expected(const unsigned *Image, const unsigned *, unsigned Width,
                  unsigned X, unsigned Y) {
  unsigned Result = 0;
  for (unsigned Lane = 0; Lane != 4; ++Lane) {
    unsigned Window[9];
    for (unsigned I = 0; I != 9; ++I) {
      unsigned Pixel = 4 * ((Y + I / 3) * Width + X) + Lane + I % 3;
      Window[I] = Image[Pixel / 4] >> Pixel % 4 * 8 & 0xff;
    }
    std::nth_element(Window, Window + 4, Window + 9);
    Result |= Window[4] << 8 * Lane;
  }
  return Result;
}
