// Smith-Waterman local alignment with affine gaps. A thread scores one DNA
// query against two sequences, one in each half of a word, a letter of theirs a
// step. A letter is the low two bits of its half, or of a word of the query.
#include "harness.h"

constexpr unsigned QueryLength = 16, Length = 128;
constexpr int Match = 2, Mismatch = -3, GapOpen = 5, GapExtend = 2;
const Shape Sizes = {Length, QueryLength, 1};

__device__ static unsigned both(int Score) {
  return (Score & 0xffffu) * 0x10001;
}

__global__ void example(const unsigned *Sequences, const unsigned *Letters,
                        unsigned *Out, unsigned Width) {
  unsigned X = blockIdx.x * blockDim.x + threadIdx.x;
  // The best scores that end in each cell, and those that end in a gap there.
  unsigned Query[QueryLength], H[QueryLength] = {}, E[QueryLength] = {};
#pragma unroll
  for (unsigned J = 0; J != QueryLength; ++J)
    Query[J] = both(Letters[J] & 3);

  unsigned Best = 0;
#pragma unroll 1
  for (unsigned I = 0; I != Length; ++I) {
    unsigned Pair = Sequences[I * Width + X] & both(3), Diagonal = 0, F = 0;
#pragma unroll
    for (unsigned J = 0; J != QueryLength; ++J) {
      unsigned Same = __vcmpeq2(Pair, Query[J]);
      unsigned Score = (both(Match) & Same) | (both(Mismatch) & ~Same);
      unsigned Cell =
          __vmaxs2(__vmaxs2(__vaddss2(Diagonal, Score), 0), __vmaxs2(E[J], F));
      unsigned Opened = __vsubss2(Cell, both(GapOpen));
      E[J] = __vmaxs2(__vsubss2(E[J], both(GapExtend)), Opened);
      F = __vmaxs2(__vsubss2(F, both(GapExtend)), Opened);
      Diagonal = H[J];
      H[J] = Cell;
      Best = __vmaxs2(Best, Cell);
    }
  }
  Out[X] = Best;
}

unsigned expected(const unsigned *Sequences, const unsigned *Letters,
                  unsigned Width, unsigned X, unsigned) {
  unsigned Result = 0;
  for (unsigned Half : {0, 16}) {
    int H[QueryLength] = {}, E[QueryLength] = {}, Best = 0;
    for (unsigned I = 0; I != Length; ++I) {
      unsigned Letter = Sequences[I * Width + X] >> Half & 3;
      int Diagonal = 0, F = 0;
      for (unsigned J = 0; J != QueryLength; ++J) {
        int Score = Letter == (Letters[J] & 3) ? Match : Mismatch;
        int Cell = std::max({0, Diagonal + Score, E[J], F});
        E[J] = std::max(E[J] - GapExtend, Cell - GapOpen);
        F = std::max(F - GapExtend, Cell - GapOpen);
        Diagonal = H[J];
        H[J] = Cell;
        Best = std::max(Best, Cell);
      }
    }
    Result |= Best << Half;
  }
  return Result;
}
