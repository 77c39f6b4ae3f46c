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

/// A block transforms one row, and a thread does one butterfly in each stage.
/// Powers holds those of a root of unity of order Size.
extern "C" __global__ void transform(const Residue *In, const Residue *Powers,
                                     Residue *Out) {
  __shared__ Residue Row[Size];
  unsigned Thread = threadIdx.x, First = blockIdx.x * Size;
  for (unsigned I : {Thread, Thread + Size / 2})
    Row[__brev(I) >> (32 - LogSize)] = In[First + I];
  __syncthreads();
#pragma unroll
  for (unsigned Half = 1; Half != Size; Half *= 2) {
    unsigned Offset = Thread % Half, I = 2 * Thread - Offset;
    Residue A = Row[I];
    Residue B = multiply(Row[I + Half], Powers[Offset * (Size / 2 / Half)]);
    Row[I] = add(A, B);
    Row[I + Half] = subtract(A, B);
    __syncthreads();
  }
  for (unsigned I : {Thread, Thread + Size / 2})
    Out[First + I] = Row[I];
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
    transform<<<Rows, Size / 2>>>(DeviceIn, DevicePowers, DeviceOut);
  });
  download(Out, DeviceOut);

  // Each output depends on its whole row, so this takes one from every row.
  unsigned Wrong = 0;
  for (unsigned R = 0; R != Rows; ++R) {
    Residue Sum = 0;
    for (unsigned I = 0; I != Size; ++I)
      Sum = add(Sum, multiply(In[R * Size + I], Powers[I * R % Size]));
    Wrong += Sum != Out[R * Size + R % Size];
  }
  std::printf("%u transforms of %u points in %.3f ms, %u wrong\n", Rows, Size,
              Time, Wrong);
  return Wrong != 0;
}
