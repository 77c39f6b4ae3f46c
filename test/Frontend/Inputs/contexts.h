// Every place that can hold an asm statement. Each READ prints its own number.
#include "cuda.h"

#define READ(N)                                                                \
  unsigned R;                                                                  \
  asm volatile("place %1 %0, %laneid;" : "=r"(R) : "n"(N));                    \
  return R

namespace outer {
extern "C" {
inline __device__ unsigned nested() { READ(1); }
}
} // namespace outer

struct Members {
  __device__ unsigned inlineMember() { READ(2); }
  __device__ unsigned outOfLine();
  friend __device__ unsigned inlineFriend(Members) { READ(4); }
  unsigned Field = [] { READ(5); }();
};
inline __device__ unsigned Members::outOfLine() { READ(3); }

template <int N> __device__ unsigned dependent() { READ(N); }

// Instantiations share a statement that depends on nothing.
template <typename> __device__ void shared() {
  asm volatile("place 8 , %laneid;" ::"n"(0));
}

template <int N> struct Class {
  __device__ unsigned member() { READ(N); }
  unsigned Field = [] { READ(N + 1); }();
  friend __device__ unsigned templateFriend(Class) { READ(N + 2); }
};

template <int N>
__device__ unsigned defaultArgument(unsigned X = [] { READ(N); }()) {
  return X;
}

template <int N> constexpr auto Variable = [] { READ(N); };

template <int N> __device__ unsigned localClass() {
  struct Local {
    static __device__ unsigned get() { READ(N); }
  };
  return Local::get();
}

template <int... Ns> __device__ unsigned fold() {
  return ([Unused = Ns] { READ(Ns); }() + ...);
}

template <bool Taken> __device__ unsigned branch() {
  if constexpr (Taken) {
    READ(17);
  } else {
    READ(99);
  }
}

template <typename T> __device__ T neverInstantiated() { READ(99); }
inline __device__ unsigned neverCalled() { READ(99); }
inline __host__ __device__ unsigned hostDevice() { READ(18); }

inline __device__ unsigned lambdas() {
  auto Generic = [](auto X) { READ(sizeof X + 18); };
  unsigned (*Pointer)() = [] { READ(21); };
  // The parser reads this twice, to see whether it is a declaration.
  unsigned(Tentative)(unsigned([] { READ(22); }()));
  return Generic('a') + Generic(short()) + Pointer() + Tentative;
}
