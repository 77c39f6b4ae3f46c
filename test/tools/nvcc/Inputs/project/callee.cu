#include "callee.h"

__device__ unsigned Addend;
__device__ unsigned addBytes(unsigned Word) { return __vadd4(Word, Addend); }
__global__ void doubleWord(unsigned *Word) { *Word *= 2; }
