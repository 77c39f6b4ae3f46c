#include "cuda.h"

template <bool Up> struct Rounding {
  static constexpr char Suffix[] = ".rm";
};
template <> struct Rounding<true> {
  static constexpr char Suffix[] = ".rp";
};

template <bool Up> __device__ float add(float X) {
  asm("add%1.f32 %0, %0, %0; // %laneid" : "+f"(X) : "C"(Rounding<Up>::Suffix));
  return X;
}

constexpr char Percent[] = "%0 %%";
template <typename> __device__ void shared() {
  asm volatile("shared %0 %1" ::"C"(Percent), "n"(1));
}
inline __device__ void early() { shared<int>(); }
