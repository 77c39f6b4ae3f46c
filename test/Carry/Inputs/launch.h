// Runs one thread of a kernel on some words, and prints them as
// carrylane-evaluate does.
#include <algorithm>
#include <cstdio>
#include <initializer_list>

inline void launch(const char *Name, void (*Kernel)(unsigned *),
                   std::initializer_list<unsigned> Words) {
  unsigned *P;
  cudaMallocManaged(&P, 4 * Words.size());
  std::copy(Words.begin(), Words.end(), P);
  Kernel<<<1, 1>>>(P);
  if (cudaError_t Error = cudaDeviceSynchronize())
    std::puts(cudaGetErrorString(Error));
  std::printf("%s:", Name);
  for (size_t I = 0; I != Words.size(); ++I)
    std::printf("%c%x", I ? ',' : ' ', P[I]);
  std::puts("");
}

#define LAUNCH(Kernel, ...) launch(#Kernel, Kernel, {__VA_ARGS__})
