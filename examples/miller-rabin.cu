// Miller and Rabin's test on 64-bit numbers, with the products written as plain
// `%`. Each thread has a modulus of its own. The host repeats every test.
#include "timing.h"

typedef unsigned long long Number;

__host__ __device__ static Number multiply(Number A, Number B, Number Modulus) {
  return (unsigned __int128)A * B % Modulus;
}

/// Whether the odd number \p N is a strong probable prime to \p Base.
__host__ __device__ static bool passes(Number N, Number Base) {
  Number Exponent = N - 1, X = 1;
  unsigned Twos = 0;
  for (; Exponent % 2 == 0; Exponent /= 2)
    ++Twos;
  for (; Exponent; Exponent /= 2) {
    if (Exponent % 2)
      X = multiply(X, Base, N);
    Base = multiply(Base, Base, N);
  }
  if (X == 1)
    return true;
  while (X != N - 1 && --Twos)
    X = multiply(X, X, N);
  return X == N - 1;
}

/// The first twelve primes decide every odd number from 39 to 2^64.
__host__ __device__ static bool isPrime(Number N) {
  const unsigned char Bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  for (Number Base : Bases)
    if (!passes(N, Base))
      return false;
  return true;
}

extern "C" __global__ void test(Number First, unsigned char *IsPrime) {
  unsigned I = blockIdx.x * blockDim.x + threadIdx.x;
  IsPrime[I] = isPrime(First + 2 * Number(I));
}

int main() {
  constexpr Number First = 10000000000000000001ULL;
  constexpr unsigned Count = 1 << 19, Block = 256;
  std::vector<unsigned char> IsPrime(Count);
  unsigned char *Results = upload(IsPrime);
  float Time =
      bestTime([&] { test<<<Count / Block, Block>>>(First, Results); });
  download(IsPrime, Results);

  unsigned Primes = 0, Wrong = 0;
  for (unsigned I = 0; I != Count; ++I) {
    Primes += IsPrime[I];
    Wrong += IsPrime[I] != isPrime(First + 2 * Number(I));
  }
  std::printf("%u primes among %u odd numbers in %.3f ms, %u wrong\n", Primes,
              Count, Time, Wrong);
  return Wrong != 0;
}
