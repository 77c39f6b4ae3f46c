// Multi-limb arithmetic in the many ways that people write it, for any limb type and length.
#pragma once
#include "prelude.h"

template <class T, int N> struct alignas(N * sizeof(T) % 16 ? sizeof(T) : 16) Limbs {
  T v[N];
};
template <class T> struct Double {
  typedef u64 Unsigned;
  typedef long long Signed;
};
template <> struct Double<u64> {
  typedef unsigned __int128 Unsigned;
  typedef __int128 Signed;
};
#define BITS (8 * sizeof(T))
#define WIDE typename Double<T>::Unsigned
#define EACH(i, from, to)                                                                          \
  UNROLL                                                                                           \
  for (int i = from; i < (to); ++i)

// One limb of a sum or difference: returns the digit and updates the carry or borrow c.
#define STEP(name, ...)                                                                            \
  struct name {                                                                                    \
    template <class T> DEVICE T step(T a, T b, T &c) {                                             \
      T r;                                                                                         \
      __VA_ARGS__;                                                                                 \
      return r;                                                                                    \
    }                                                                                              \
  }
STEP(add_widening, WIDE s = (WIDE)a + b + c; r = s; c = s >> BITS);
STEP(add_exceeding, WIDE s = (WIDE)a + b + c; r = s; c = s > (T)-1);
STEP(add_comparing, T p = a + b; r = p + c; c = (p < a) | (r < p));
STEP(add_counting, T p = a + c; c = p < c; r = p + b; c += r < b);
STEP(add_either, T p = a + b; r = p + c; c = p < b || r < c);
STEP(add_choosing, r = a + b + c; c = c ? r <= a : r < a);
STEP(add_tying, r = a + b + c; c = r < a || (c && r == a));
STEP(add_saturated, T p = a + b; r = p + c; c = (p < a) | (c & (p == (T)-1)));
STEP(sub_widening, WIDE d = (WIDE)a - b - c; r = d; c = (d >> BITS) & 1);
STEP(sub_top_bit, WIDE d = (WIDE)a - b - c; r = d; c = d >> (2 * BITS - 1));
STEP(sub_signed, auto d = (typename Double<T>::Signed)a - b - c; r = d; c = d < 0);
STEP(sub_shifting, auto d = (typename Double<T>::Signed)a - b - c; r = d; c = -(d >> BITS));
STEP(sub_comparing, T p = a - b; r = p - c; c = (a < b) | (p < c));
STEP(sub_wrapping, T p = a - c; r = p - b; c = (p > a) + (r > p));
STEP(sub_choosing, r = a - b - c; c = c ? a <= b : a < b);
STEP(sub_tying, r = a - b - c; c = a < b || (a == b && c));
STEP(sub_keeping, r = a - b - c; c = a == b ? c : a < b);
STEP(sub_complementing, WIDE s = (WIDE)a + (T)~b + (1 - c); r = s; c = 1 - (T)(s >> BITS));
#ifdef __clang__
DEVICE u32 addc(u32 a, u32 b, u32 &c) { return __builtin_addc(a, b, c, &c); }
DEVICE u64 addc(u64 a, u64 b, u64 &c) { return __builtin_addcll(a, b, c, &c); }
DEVICE u32 subc(u32 a, u32 b, u32 &c) { return __builtin_subc(a, b, c, &c); }
DEVICE u64 subc(u64 a, u64 b, u64 &c) { return __builtin_subcll(a, b, c, &c); }
STEP(add_builtin, r = addc(a, b, c));
STEP(sub_builtin, r = subc(a, b, c));
STEP(add_overflow, bool o = __builtin_add_overflow(a, b, &r);
     c = o | __builtin_add_overflow(r, c, &r));
STEP(sub_overflow, bool o = __builtin_sub_overflow(a, b, &r);
     c = o + __builtin_sub_overflow(r, c, &r));
#endif

template <class Step, class T, int N> DEVICE T chain(T (&r)[N], const T (&a)[N], const T (&b)[N]) {
  T c = 0;
  EACH (i, 0, N)
    r[i] = Step::step(a[i], b[i], c);
  return c;
}

// The low limb of a * b + t + c; c becomes the high one.
struct mac_widening {
  template <class T> DEVICE T step(T a, T b, T t, T &c) {
    WIDE s = (WIDE)a * b + t + c;
    c = s >> BITS;
    return s;
  }
};
struct mac_comparing {
  template <class T> DEVICE T step(T a, T b, T t, T &c) {
    T low = a * b, high = (WIDE)a * b >> BITS;
    low += t;
    high += low < t;
    low += c;
    c = high + (low < c);
    return low;
  }
};

// The lowest K limbs of the product.
template <class Mac, class T, int K, int N>
DEVICE void byRows(T (&r)[K], const T (&a)[N], const T (&b)[N]) {
  T t[2 * N] = {};
  EACH (i, 0, N)
    EACH (j, 0, N)
      t[i + j] = Mac::step(a[j], b[i], t[i + j], t[i + N]);
  EACH (i, 0, K)
    r[i] = t[i];
}

template <class T, int N> DEVICE void byColumns(T (&r)[2 * N], const T (&a)[N], const T (&b)[N]) {
  WIDE sum = 0;
  EACH (k, 0, 2 * N) {
    T top = 0;
    EACH (i, 0, N)
      if (k >= i && k - i < N) {
        WIDE product = (WIDE)a[i] * b[k - i];
        sum += product;
        top += sum < product;
      }
    r[k] = sum;
    sum = sum >> BITS | (WIDE)top << BITS;
  }
}

// Each product off the diagonal once, then doubled.
template <class T, int N> DEVICE void square(T (&r)[2 * N], const T (&a)[N]) {
  T t[2 * N] = {}, c = 0;
  EACH (i, 0, N)
    EACH (j, i + 1, N)
      t[i + j] = mac_widening::step(a[j], a[i], t[i + j], t[i + N]);
  EACH (i, 0, 2 * N)
    r[i] = t[i] << 1 | (i ? t[i - 1] >> (BITS - 1) : 0);
  EACH (i, 0, N) {
    r[2 * i] = mac_widening::step(a[i], a[i], r[2 * i], c);
    r[2 * i + 1] = add_widening::step(r[2 * i + 1], (T)0, c);
  }
}

// r = t - p, unless that is negative. t has the further limb `top`.
template <class T, int N> DEVICE void reduce(T (&r)[N], const T (&t)[N], T top, const T (&p)[N]) {
  T less[N];
  bool keep = chain<sub_widening>(less, t, p) > top;
  EACH (i, 0, N)
    r[i] = keep ? t[i] : less[i];
}

template <class T, int N>
DEVICE void addModulo(T (&r)[N], const T (&a)[N], const T (&b)[N], const T (&p)[N]) {
  T sum[N];
  T top = chain<add_comparing>(sum, a, b);
  reduce(r, sum, top, p);
}

template <class T, int N>
DEVICE void subModulo(T (&r)[N], const T (&a)[N], const T (&b)[N], const T (&p)[N]) {
  T difference[N], fix[N];
  T mask = -chain<sub_comparing>(difference, a, b);
  EACH (i, 0, N)
    fix[i] = p[i] & mask;
  chain<add_widening>(r, difference, fix);
}

// Montgomery's product, with the reduction interleaved. Unless it is Full, the modulus must leave
// its top bit clear, and the carry out of the top limb is dropped.
template <bool Full, class T, int N>
DEVICE void interleaved(T (&r)[N], const T (&a)[N], const T (&b)[N], const T (&p)[N], T inverse) {
  T t[N] = {}, top = 0;
  EACH (i, 0, N) {
    T first = 0, second = 0;
    EACH (j, 0, N)
      t[j] = mac_widening::step(a[j], b[i], t[j], first);
    T m = t[0] * inverse;
    mac_widening::step(m, p[0], t[0], second);
    EACH (j, 1, N)
      t[j - 1] = mac_widening::step(m, p[j], t[j], second);
    t[N - 1] = Full ? add_widening::step(first, second, top) : first + second;
  }
  reduce(r, t, top, p);
}

// Montgomery's product, with the reduction afterwards.
template <class T, int N>
DEVICE void separated(T (&r)[N], const T (&a)[N], const T (&b)[N], const T (&p)[N], T inverse) {
  T t[2 * N], upper[N], top = 0;
  byRows<mac_widening>(t, a, b);
  EACH (i, 0, N) {
    T m = t[i] * inverse, c = 0;
    EACH (j, 0, N)
      t[i + j] = mac_widening::step(m, p[j], t[i + j], c);
    t[i + N] = add_widening::step(t[i + N], c, top);
  }
  EACH (i, 0, N)
    upper[i] = t[N + i];
  reduce(r, upper, top, p);
}

// A kernel whose body sets r from a and b. The operands have N limbs, the result K.
#define LIMB_KERNEL(name, Limb, N, K, ...)                                                         \
  KERNEL name(Limbs<Limb, K> *out, const Limbs<Limb, N> *as, const Limbs<Limb, N> *bs) {           \
    typedef Limb T;                                                                                \
    u32 thread = THREAD;                                                                           \
    Limbs<T, N> first = as[thread], second = bs[thread];                                           \
    Limbs<T, K> result;                                                                            \
    auto &a = first.v, &b = second.v;                                                              \
    auto &r = result.v;                                                                            \
    __VA_ARGS__;                                                                                   \
    out[thread] = result;                                                                          \
  }
