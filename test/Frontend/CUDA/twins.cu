// Either side may call what is __device__ only in the device pass.
// DEFINE: %{clang} = clang++ %dialect -Wno-unknown-cuda-version -nogpuinc -nogpulib --offload-arch=sm_80 %s
// RUN: %{clang} -Werror -fsyntax-only
// RUN: %{clang} --cuda-device-only -S -o - | FileCheck %s
// RUN: %{clang} --cuda-device-only -fsyntax-only -DWRONG -Xclang -verify -Xclang -verify-ignore-unexpected=note

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 500
#define ON_DEVICE 1
#endif
#if ON_DEVICE
#define EITHER __device__
#else
#define EITHER
#endif

#ifdef __CUDA_ARCH__
__device__
#endif
    inline int twice(int X) {
  return 2 * X;
}

namespace field {
template <class T> struct Element {
  T Value;
  EITHER Element(T V) : Value(V) {}
  EITHER Element square() const;
  EITHER Element operator+(Element E) const { return Value + E.Value; }
  friend EITHER bool operator==(Element A, Element B) {
    return A.Value == B.Value;
  }
  T onHost() const { return square().Value; }
};
template <class T> EITHER Element<T> Element<T>::square() const {
  return Value * Value;
}
template <class T> EITHER T half(T X) { return X / 2; }
template <> EITHER char half<char>(char) { return 0; }
} // namespace field

struct Plain {
  int onHost() { return get(); }
  EITHER int get() { return 4; }
};

field::Element<int> Global = twice(1);
template <class T> T later(T X) { return field::half(X) + twice(X); }
int host() {
  field::Element<long> E = 3;
  return (E + E == E) + E.onHost() + later(1) + Plain().get() +
         field::half('a');
}

// Redeclarations and overloads by side are as in stock Clang.
__device__ int side();
#ifdef __CUDA_ARCH__
__device__ int side() { return 100; }
__device__ int declared();
__device__ int operator-(Plain);
#endif
int side() { return 200; }
int operator-(Plain);
__device__ int declared() { return 1000; }

// CHECK-LABEL: .entry kernel(
// CHECK: 1118;
extern "C" __global__ void kernel(int *P) {
  *P = twice(field::Element<int>(3).square().Value) + side() + declared();
}

// An override stays one, which a function of other sides would not.
struct Base {
  virtual EITHER int id() { return 0; }
};
template <class T> struct Derived : T {
  EITHER int id() override { return 1; }
};
template struct Derived<Base>;

#ifdef WRONG
__device__ int always();
int wrong() { return always(); } // expected-error {{no matching function}}
#endif
