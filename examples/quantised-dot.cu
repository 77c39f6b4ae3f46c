// Multiplies a matrix of 3-bit weights by a vector of signed bytes, one matrix
// row to a thread.
//
// A block of 128 weights is 8 words of their low two bits, 4 words of their
// high bit, and a word with a 12-bit scale. A weight is its three bits less 4.
#include "harness.h"

constexpr unsigned Blocks = 32, LowWords = 8, HighWords = 4;
constexpr unsigned BlockWords = LowWords + HighWords + 1, Groups = 32;
const Shape Sizes = {Blocks * BlockWords, Blocks *Groups, 1};

__global__ void example(const unsigned *In, const unsigned *Vector,
                        unsigned *Out, unsigned Width) {
  unsigned X = blockIdx.x * blockDim.x + threadIdx.x;
  int Total = 0;
#pragma unroll 1
  for (unsigned B = 0; B != Blocks; ++B) {
    const unsigned *Block = In + B * BlockWords * Width + X;
    const unsigned *Inputs = Vector + B * Groups;
    int Sum = 0;
#pragma unroll
    for (unsigned G = 0; G != Groups; ++G) {
      unsigned Low = Block[G / 4 * Width] >> G % 4 * 2 & 0x03030303;
      unsigned High = Block[(LowWords + G / 8) * Width] >> G % 8 & 0x01010101;
      int Weights = __vsubss4(Low | High << 2, 0x04040404);
      Sum = __dp4a(Weights, int(Inputs[G]), Sum);
    }
    Total += Sum * int(Block[(BlockWords - 1) * Width] & 0xfff) >> 8;
  }
  Out[X] = Total;
}

unsigned expected(const unsigned *In, const unsigned *Vector, unsigned Width,
                  unsigned X, unsigned) {
  int Total = 0;
  for (unsigned B = 0; B != Blocks; ++B) {
    auto Word = [&](unsigned I) {
      return In[(B * BlockWords + I) * Width + X];
    };
    int Sum = 0;
    for (unsigned I = 0; I != 4 * Groups; ++I) {
      unsigned G = I / 4, Byte = I % 4 * 8;
      int Low = Word(G / 4) >> (Byte + G % 4 * 2) & 3;
      int High = Word(LowWords + G / 8) >> (Byte + G % 8) & 1;
      Sum += (Low + 4 * High - 4) *
             static_cast<signed char>(Vector[B * Groups + G] >> Byte);
    }
    Total += Sum * int(Word(BlockWords - 1) & 0xfff) >> 8;
  }
  return Total;
}
