// Number-theoretic transforms modulo Goldilocks's prime, with the products
// written as plain `%`. The host checks them against the definition.
#include "timing.h"
#include <random>

typedef unsigned long long Residue;

constexpr Residue Prime = 0xffffffff00000001, Generator = 7;
constexpr unsigned LogSize = 10, Size = 1 << LogSize;

__host__ __device__ static Residue multiply(Residue A, Residue B) {
  return (unsigned __int128)A * B % Prime;
}

__host__ __device__ static Residue subtract(Residue A, Residue B) {
  return A < B ? A - B + Prime : A - B;
}

__host__ __device__ static Residue add(Residue A, Residue B) {
  return subtract(A, Prime - B);
}

__device__ static void butterfly(Residue &A, Residue &B, Residue Twiddle) {
  Residue Difference = subtract(A, B);
  A = add(A, B);
  B = multiply(Difference, Twiddle);
}

/// A block transforms one row, and leaves it in bit-reversed order. A thread
/// takes four points through two stages at a time. Powers holds those of a root
/// of unity of order Size.
extern "C" __global__ void transform(const Residue *In, const Residue *Powers,
                                     Residue *Out) {
  __shared__ Residue Row[Size];
  In += blockIdx.x * Size;
  Out += blockIdx.x * Size;
#pragma unroll
  for (unsigned Step = Size / 4; Step; Step /= 4) {
    unsigned Offset = threadIdx.x % Step, First = 4 * threadIdx.x - 3 * Offset;
    unsigned Exponent = Offset * (Size / 4 / Step);
    Residue X[4];
    for (unsigned I = 0; I != 4; ++I)
      X[I] = (Step == Size / 4 ? In : Row)[First + I * Step];
    butterfly(X[0], X[2], Powers[Exponent]);
    butterfly(X[1], X[3], Powers[Exponent + Size / 4]);
    butterfly(X[0], X[1], Powers[2 * Exponent]);
    butterfly(X[2], X[3], Powers[2 * Exponent]);
    for (unsigned I = 0; I != 4; ++I)
      (Step == 1 ? Out : Row)[First + I * Step] = X[I];
    __syncthreads();
  }
}

static unsigned reverseBits(unsigned Index) {
  unsigned Reversed = 0;
  for (unsigned Bit = 0; Bit != LogSize; ++Bit)
    Reversed = 2 * Reversed + (Index >> Bit) % 2;
  return Reversed;
}

static Residue power(Residue Base, Residue Exponent) {
  Residue Result = 1;
  for (; Exponent; Exponent /= 2, Base = multiply(Base, Base))
    if (Exponent % 2)
      Result = multiply(Result, Base);
  return Result;
}

int main() {
  constexpr unsigned Rows = 8192;
  std::vector<Residue> In(Rows * Size), Out(In.size()), Powers(Size);
  std::mt19937_64 Random;
  for (Residue &X : In)
    X = Random() % Prime;
  for (unsigned I = 0; I != Size; ++I)
    Powers[I] = power(Generator, (Prime - 1) / Size * I);

  Residue *DeviceIn = upload(In), *DevicePowers = upload(Powers);
  Residue *DeviceOut = upload(Out);
  float Time = bestTime([&] {
    transform<<<Rows, Size / 4>>>(DeviceIn, DevicePowers, DeviceOut);
  });
  download(Out, DeviceOut);

  // Each output depends on its whole row, so this takes one from every row.
  unsigned Wrong = 0;
  for (unsigned R = 0; R != Rows; ++R) {
    Residue Sum = 0;
    for (unsigned I = 0; I != Size; ++I)
      Sum = add(Sum, multiply(In[R * Size + I], Powers[I * R % Size]));
    Wrong += Sum != Out[R * Size + reverseBits(R)];
  }
  std::printf("%u transforms of %u points in %.3f ms, %u wrong\n", Rows, Size,
              Time, Wrong);
  return Wrong != 0;
}
