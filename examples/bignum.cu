// Multiplies modulo 2^255 - 19 in plain C++, and checks the GPU against the
// host. Build it with --config=carrylane.cfg, which finds the header.
#include <carrylane/carry.h>
#include <cstdio>
#include <cstring>

using namespace carrylane;

struct alignas(16) Element {
  unsigned Limbs[8];
};

/// The product, reduced to 256 bits by 2^256 = 38.
__host__ __device__ static Element multiply(Element A, Element B) {
  unsigned Product[16], High = 0;
  mul(Product, A.Limbs, B.Limbs);
  Element Result;
  for (int I = 0; I != 8; ++I)
    Result.Limbs[I] = mulAdd(Product[8 + I], 38, Product[I], High);
  const unsigned Folded[8] = {High * 38};
  if (add(Result.Limbs, Result.Limbs, Folded) == Carry::Set)
    Result.Limbs[0] += 38;
  return Result;
}

extern "C" __global__ void cube(Element *Values) {
  Element X = Values[threadIdx.x];
  Values[threadIdx.x] = multiply(multiply(X, X), X);
}

int main() {
  constexpr unsigned Count = 256;
  static Element Wanted[Count];
  Element *Values = nullptr;
  if (cudaMallocManaged(&Values, sizeof Wanted) != cudaSuccess) {
    std::puts("this needs an NVIDIA GPU");
    return 1;
  }
  for (unsigned I = 0; I != Count; ++I) {
    for (unsigned J = 0; J != 8; ++J)
      Values[I].Limbs[J] = ~(I * (J + 1) * 0x9e3779b9);
    Wanted[I] = multiply(multiply(Values[I], Values[I]), Values[I]);
  }
  cube<<<1, Count>>>(Values);
  bool IsRight = cudaDeviceSynchronize() == cudaSuccess &&
                 !std::memcmp(Values, Wanted, sizeof Wanted);
  std::puts(IsRight ? "the GPU agrees with the host" : "the GPU is WRONG");
  return !IsRight;
}
