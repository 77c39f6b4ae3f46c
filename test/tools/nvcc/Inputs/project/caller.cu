#include "callee.h"
#include <cstdio>

static __global__ void add(unsigned *Word) { *Word = addBytes(*Word); }

void launch() {
  unsigned Word = 0x01ff0203, Ones = 0x01010101, *OnDevice = nullptr;
  cudaMalloc(&OnDevice, sizeof(Word));
  cudaMemcpy(OnDevice, &Word, sizeof(Word), cudaMemcpyHostToDevice);
  cudaMemcpyToSymbol(Addend, &Ones, sizeof(Ones));
  add<<<1, 1>>>(OnDevice);
  doubleWord<<<1, 1>>>(OnDevice);
  cudaMemcpy(&Word, OnDevice, sizeof(Word), cudaMemcpyDeviceToHost);
#ifdef GREETING
  std::puts(GREETING);
#endif
  std::printf("word %08x\n", Word);
}
