#ifndef __global__
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#endif
