// Marks the pixels that changed between two 8-bit frames, and sharpens them,
// four pixels to a word. This is ordinary CUDA, and builds with nvcc too.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

constexpr int Threshold = 24;
constexpr unsigned Words = 1 << 20, Block = 256;

extern "C" __global__ void highlight(const unsigned *Old, const unsigned *New,
                                     unsigned *Out) {
  unsigned I = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned A = Old[I], B = New[I];
  unsigned Moved = __vcmpgtu4(__vabsdiffu4(A, B), Threshold * 0x01010101u);
  unsigned Sharp = __vsubus4(__vaddus4(B, __vsubus4(B, A)), __vsubus4(A, B));
  Out[I] = (Sharp & Moved) | (__vavgu4(A, B) & ~Moved);
}

static int highlightOne(int A, int B) {
  return std::abs(A - B) > Threshold ? std::clamp(2 * B - A, 0, 255)
                                     : (A + B + 1) / 2;
}

static void check(cudaError_t Status) {
  if (Status == cudaSuccess)
    return;
  std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(Status));
  std::exit(1);
}

int main() {
  unsigned *Old, *New, *Out;
  for (unsigned **Frame : {&Old, &New, &Out})
    check(cudaMallocHost(Frame, Words * sizeof(unsigned)));
  for (unsigned I = 0; I != Words; ++I) {
    Old[I] = I * 0x9e3779b1u;
    New[I] = Old[I] + I * I;
  }
  highlight<<<Words / Block, Block>>>(Old, New, Out);
  check(cudaGetLastError());
  check(cudaDeviceSynchronize());

  auto Pixel = [](const unsigned *Frame, unsigned I) -> int {
    return Frame[I / 4] >> (I % 4 * 8) & 0xff;
  };
  unsigned Wrong = 0;
  for (unsigned I = 0; I != 4 * Words; ++I)
    Wrong += Pixel(Out, I) != highlightOne(Pixel(Old, I), Pixel(New, I));
  std::printf("%u of %u pixels differ from the scalar code's\n", Wrong,
              4 * Words);
  return Wrong != 0;
}
