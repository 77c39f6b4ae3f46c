//===- carry.h - Multi-limb arithmetic --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Everything here is plain C++17, so it gives the same results on the host, on
// a GPU, and with or without the plugin, which turns it into carry chains.
//
// A limb is an unsigned integer of 32 or 64 bits. A number is an array of
// limbs, lowest first. A result may be the same array as an operand.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_CARRY_H
#define CARRYLANE_CARRY_H

#if defined(__CUDACC__) || defined(__CUDA__) || defined(__HIP__)
#define CARRYLANE_CARRY_FUNCTION                                               \
  __attribute__((host, device, always_inline)) inline constexpr
#else
#define CARRYLANE_CARRY_FUNCTION __attribute__((always_inline)) inline constexpr
#endif

#if defined(__clang__) || defined(__CUDA_ARCH__)
#define CARRYLANE_UNROLL _Pragma("unroll")
#else
#define CARRYLANE_UNROLL
#endif

namespace carrylane {

/// Set if an addition exceeded its limbs. The next limb gets one more.
enum class Carry : bool { Clear, Set };

/// Set if a subtraction went below zero. The next limb gets one less. This is
/// the opposite of what PTX's `sub.cc` leaves in the flag.
enum class Borrow : bool { Clear, Set };

namespace detail {
template <typename T, int Bytes = T(-1) < T(1) ? 0 : sizeof(T)> struct Limb {
  static_assert(Bytes < 0, "a limb is an unsigned integer of 32 or 64 bits");
};
template <typename T> struct Limb<T, 4> {
  using Type = T;
  using Wide = unsigned long long;
};
template <typename T> struct Limb<T, 8> {
  using Type = T;
  using Wide = __uint128_t;
};

/// T, where it is not to be deduced, so that a literal will do.
template <typename T> using Same = typename Limb<T>::Type;
template <typename T> using Wide = typename Limb<T>::Wide;
template <typename T> constexpr int Bits = 8 * sizeof(T);
} // namespace detail

/// The low limb of A + B + C. C becomes the carry out.
template <typename T>
CARRYLANE_CARRY_FUNCTION T addCarry(T A, detail::Same<T> B, Carry &C) {
  detail::Wide<T> Sum = detail::Wide<T>(A) + B + T(C);
  C = Carry(Sum >> detail::Bits<T>);
  return T(Sum);
}

/// The low limb of A - B - C. C becomes the borrow out.
template <typename T>
CARRYLANE_CARRY_FUNCTION T subBorrow(T A, detail::Same<T> B, Borrow &C) {
  detail::Wide<T> Difference = detail::Wide<T>(A) - B - T(C);
  C = Borrow(Difference >> (2 * detail::Bits<T> - 1));
  return T(Difference);
}

/// The low limb of A * B + Addend + High. High becomes the high limb; the sum
/// always fits the two.
template <typename T>
CARRYLANE_CARRY_FUNCTION T mulAdd(detail::Same<T> A, detail::Same<T> B,
                                  detail::Same<T> Addend, T &High) {
  detail::Wide<T> Sum = detail::Wide<T>(A) * B + Addend + High;
  High = T(Sum >> detail::Bits<T>);
  return T(Sum);
}

/// Sum = A + B + C, and returns the carry out.
template <typename T, int N>
CARRYLANE_CARRY_FUNCTION Carry add(T (&Sum)[N], const T (&A)[N],
                                   const T (&B)[N], Carry C = Carry::Clear) {
  CARRYLANE_UNROLL
  for (int I = 0; I != N; ++I)
    Sum[I] = addCarry(A[I], B[I], C);
  return C;
}

/// Difference = A - B - C, and returns the borrow out.
template <typename T, int N>
CARRYLANE_CARRY_FUNCTION Borrow sub(T (&Difference)[N], const T (&A)[N],
                                    const T (&B)[N], Borrow C = Borrow::Clear) {
  CARRYLANE_UNROLL
  for (int I = 0; I != N; ++I)
    Difference[I] = subBorrow(A[I], B[I], C);
  return C;
}

/// -1, 0 or 1 as A is less than, equal to or greater than B.
template <typename T, int N>
CARRYLANE_CARRY_FUNCTION int compare(const T (&A)[N], const T (&B)[N]) {
  T Unused[N] = {};
  return int(sub(Unused, B, A)) - int(sub(Unused, A, B));
}

/// Product = the lowest K limbs of A * B. M + N limbs hold all of it.
template <typename T, int K, int M, int N>
CARRYLANE_CARRY_FUNCTION void mul(T (&Product)[K], const T (&A)[M],
                                  const T (&B)[N]) {
  T Sum[M + N] = {};
  CARRYLANE_UNROLL
  for (int I = 0; I != N; ++I) {
    CARRYLANE_UNROLL
    for (int J = 0; J != M; ++J)
      Sum[I + J] = mulAdd(A[J], B[I], Sum[I + J], Sum[I + M]);
  }
  CARRYLANE_UNROLL
  for (int I = 0; I != K; ++I)
    Product[I] = I < M + N ? Sum[I] : 0;
}

} // namespace carrylane

#undef CARRYLANE_CARRY_FUNCTION
#undef CARRYLANE_UNROLL

#endif // CARRYLANE_CARRY_H
