extern __device__ unsigned Addend;
__device__ unsigned addBytes(unsigned Word);
__global__ void doubleWord(unsigned *Word);
