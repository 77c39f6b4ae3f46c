//===- Batch.h - Instructions on eight words at once ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_SUPEROPT_BATCH_H
#define CARRYLANE_TOOLS_SUPEROPT_BATCH_H

#include "llvm/ADT/bit.h"
#include <cstdint>
#include <type_traits>

namespace carrylane::superopt {

constexpr unsigned BatchSize = 8;
using Batch = uint32_t __attribute__((vector_size(4 * BatchSize)));

inline Batch splat(uint32_t Bits) { return Batch{} + Bits; }

using WordPairs = uint64_t __attribute__((vector_size(sizeof(Batch))));

inline bool same(Batch X, Batch Y) {
  auto Off = WordPairs(X ^ Y);
  return !(Off[0] | Off[1] | Off[2] | Off[3]);
}

inline int countOnes(Batch X) {
  auto Pairs = WordPairs(X);
  return llvm::popcount(Pairs[0]) + llvm::popcount(Pairs[1]) +
         llvm::popcount(Pairs[2]) + llvm::popcount(Pairs[3]);
}

/// Says how an instruction divides its words.
template <typename T> struct Element {
  // GCC would drop the attribute from an alias.
  typedef T Vector __attribute__((vector_size(sizeof(Batch))));
  static constexpr unsigned Bits = 8 * sizeof(T);
  static Vector split(Batch X) { return Vector(X); }

  /// One element of each word, extended.
  static Batch field(Batch X, unsigned Index) {
    using Wide = std::conditional_t<std::is_signed_v<T>, int32_t, uint32_t>;
    return Batch(Element<Wide>::split(X << (32 - Bits * (Index + 1))) >>
                 (32 - Bits));
  }
};
constexpr Element<uint8_t> U8;
constexpr Element<int8_t> S8;
constexpr Element<uint16_t> U16;
constexpr Element<int16_t> S16;
constexpr Element<uint32_t> U32;
constexpr Element<int32_t> S32;

namespace batch {

template <typename E> Batch add(E, Batch X, Batch Y) {
  return Batch(E::split(X) + E::split(Y));
}
template <typename E> Batch sub(E, Batch X, Batch Y) {
  return Batch(E::split(X) - E::split(Y));
}
template <typename E> Batch mul(E, Batch X, Batch Y) {
  return Batch(E::split(X) * E::split(Y));
}
template <typename E> Batch shl(E, Batch X, unsigned N) {
  return Batch(E::split(X) << N);
}
template <typename E> Batch shr(E, Batch X, unsigned N) {
  return Batch(E::split(X) >> N);
}
template <typename E> Batch min(E, Batch X, Batch Y) {
  auto A = E::split(X), B = E::split(Y);
  return Batch(A < B ? A : B);
}
template <typename E> Batch max(E, Batch X, Batch Y) {
  auto A = E::split(X), B = E::split(Y);
  return Batch(A > B ? A : B);
}

inline Batch blend(Batch Mask, Batch X, Batch Y) {
  return Y ^ ((X ^ Y) & Mask);
}
inline Batch subHalves(Batch X, Batch Y) { return sub(U16, X, Y); }
inline Batch relu(Batch X) { return max(S16, X, Batch{}); }
inline Batch funnel(Batch Low, Batch High, unsigned N) {
  return Low >> N | High << (32 - N);
}

inline Batch addSat(Element<uint16_t>, Batch X, Batch Y) {
  return min(U16, X, ~Y) + Y;
}
inline Batch subSat(Element<uint16_t>, Batch X, Batch Y) {
  return max(U16, X, Y) - Y;
}
inline Batch clampSum(Batch Wrapped, Batch X, Batch Y) {
  return min(U16, max(U16, Wrapped, X & Y & 0x80008000), X | Y | 0x7fff7fff);
}
inline Batch addSat(Element<int16_t>, Batch X, Batch Y) {
  return clampSum(add(U16, X, Y), X, Y);
}
inline Batch subSat(Element<int16_t>, Batch X, Batch Y) {
  return clampSum(sub(U16, X, Y), X, ~Y);
}

template <typename T> Batch absDiff(Element<T> E, Batch X, Batch Y) {
  return sub(Element<std::make_unsigned_t<T>>(), max(E, X, Y), min(E, X, Y));
}

template <typename T> Batch sad(Element<T> E, Batch X, Batch Y, Batch Sum) {
  Batch Distances = absDiff(E, X, Y);
#pragma GCC unroll 4
  for (unsigned I = 0; I != 4 / sizeof(T); ++I)
    Sum += Element<std::make_unsigned_t<T>>::field(Distances, I);
  return Sum;
}

template <typename E> Batch dot(E, Batch X, Batch Weights, Batch Sum) {
#pragma GCC unroll 4
  for (unsigned I = 0; I != 32 / E::Bits; ++I)
    Sum += E::field(X, I) * Element<int8_t>::field(Weights, I);
  return Sum;
}

inline Batch lerp(Batch X, Batch Y, Batch Round) {
  return (X & Y) + ((X ^ Y) >> 1 & 0x7f7f7f7f) + ((X ^ Y) & Round & 0x01010101);
}

inline Batch logic(Batch X, Batch Y, Batch Z, unsigned Table) {
  auto Row = [&](unsigned I) {
    return blend(Z, splat(-(Table >> (I + 1) & 1)), splat(-(Table >> I & 1)));
  };
  return blend(X, blend(Y, Row(6), Row(4)), blend(Y, Row(2), Row(0)));
}

/// With PRMT's selectors.
inline Batch permute(Batch X, Batch Y, unsigned Selector) {
  Batch Result{};
#pragma GCC unroll 4
  for (unsigned I = 0; I != 4; ++I, Selector >>= 4) {
    Batch OnTop = (Selector & 4 ? Y : X) << (24 - 8 * (Selector & 3));
    Result |= (shr(S32, OnTop, Selector & 8 ? 31 : 24) & 0xff) << 8 * I;
  }
  return Result;
}

/// v_perm_b32 with selectors that vary.
inline Batch lookUp(Batch High, Batch Low, Batch Selectors) {
  auto Bytes = Element<uint8_t>::split(Selectors);
  Batch IsSign = Batch(Bytes > 7);
  Batch Indices = blend(IsSign, Selectors << 1 | 0x01010101, Selectors);
  Batch Picked{};
#pragma GCC unroll 4
  for (unsigned I = 0; I != 4; ++I) {
    Batch Index = Indices >> 8 * I;
    Batch Source = blend(Batch((Index & 4) == 0), Low, High);
    Picked |= (Source >> (Index & 3) * 8 & 0xff) << 8 * I;
  }
  Picked = blend(IsSign, Batch(Element<int8_t>::split(Picked) < 0), Picked);
  return (Picked | Batch(Bytes > 12)) & Batch(Bytes != 12);
}

} // namespace batch
} // namespace carrylane::superopt

#endif // CARRYLANE_TOOLS_SUPEROPT_BATCH_H
