// Video instructions in inline PTX.

// Counts the bytes of A that exceed B's.
extern "C" __global__ void count_greater(const unsigned *A, const unsigned *B,
                                         unsigned *Count) {
  unsigned I = threadIdx.x;
  asm("vset4.u32.u32.gt.add %0, %1, %2, %0;"
      : "+r"(Count[I])
      : "r"(A[I]), "r"(B[I]));
}

// Mixes two stereo streams, with the second one's channels swapped.
extern "C" __global__ void mix_swapped(const unsigned *A, const unsigned *B,
                                       unsigned *Out) {
  unsigned I = threadIdx.x;
  asm("vadd2.s32.s32.s32.sat %0, %1, %2.h23, %3;"
      : "=r"(Out[I])
      : "r"(A[I]), "r"(B[I]), "r"(0));
}
