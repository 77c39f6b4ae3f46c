// The host and the device would lay these parameters out differently.
// RUN: %clang_bare --config=%config --target=x86_64-linux-gnu -fsyntax-only -Xclang -verify \
// RUN:   -Xclang -verify-ignore-unexpected=note %s

#define __global__ __attribute__((global))

struct Base {
  long double Values[2];
};
struct Derived : Base {
  int Count;
};
struct Opaque;
struct Handle {
  Derived *OnHost;
};

// expected-error@+1 {{involves 'long double'}}
__global__ void byValue(long double X) {}
// expected-error@+1 {{involves 'long double'}}
__global__ void byPointer(const Derived *P) {}
__global__ void fine(Handle H, Opaque *P, double *Out) { *Out = 1.0L; }

// expected-error@+1 {{involves 'long double'}}
template <class T> __global__ void generic(T *P) {}
template __global__ void generic(float *);
template __global__ void generic(Base *);
