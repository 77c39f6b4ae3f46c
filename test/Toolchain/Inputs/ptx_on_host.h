//===- ptx_on_host.h - What the output of ptx_to_cpp.py calls ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TEST_TOOLCHAIN_INPUTS_PTX_ON_HOST_H
#define CARRYLANE_TEST_TOOLCHAIN_INPUTS_PTX_ON_HOST_H

#include <stdint.h>
#include <string.h>

// The caller offsets the buffer instead.
constexpr uint64_t tid_x = 0, ctaid_x = 0;
static bool Flag;

struct BFloat {
  uint16_t Bits;
  BFloat() = default;
  /// Rounds once. The test kernels' subnormal numbers need no rounding.
  BFloat(long double X) {
    int Exponent;
    long double Scaled = __builtin_frexpl(X, &Exponent) * 256;
    float Rounded = __builtin_ldexpl(__builtin_rintl(Scaled), Exponent - 8);
    Bits = __builtin_bit_cast(uint32_t, Rounded) >> 16;
  }
  operator float() const { return __builtin_bit_cast(float, Bits << 16); }
};

template <typename T, bool FTZ> uint64_t flush(uint64_t Bits) {
  if (FTZ && __is_same(T, float) && !(Bits & 0x7f800000))
    return Bits & 0x80000000;
  return Bits;
}

template <typename T, bool FTZ> T read(uint64_t Bits) {
  Bits = __is_same(T, bool) ? Bits & 1 : flush<T, FTZ>(Bits);
  T Value;
  memcpy(&Value, &Bits, sizeof(T));
  return Value;
}

template <typename T, bool FTZ> uint64_t write(T Value) {
  if constexpr (__is_integral(T))
    return Value;
  uint64_t Bits = 0;
  memcpy(&Bits, &Value, sizeof(T));
  return flush<T, FTZ>(Bits);
}

template <typename T> struct Place {
  uint64_t Address;
  unsigned Index;

  void *pointer() const { return (char *)Address + Index * sizeof(T); }
  void store(uint64_t Bits) const { memcpy(pointer(), &Bits, sizeof(T)); }
  uint64_t load() const {
    T Value;
    memcpy(&Value, pointer(), sizeof(T));
    return write<T, false>(Value);
  }
};

template <typename T> auto wide(T A) {
  if constexpr (T(-1) < 0)
    return __int128(A);
  else
    return __uint128_t(A);
}

template <typename T> T complement(T A) { return __is_same(T, bool) ? !A : ~A; }
template <typename T> T magnitude(T A) { return __builtin_elementwise_abs(A); }
template <typename T> T fused(T A, T B, T C) {
  return __builtin_elementwise_fma(A, B, C);
}
template <typename T> T leadingZeros(T A) {
  return __builtin_clzg(A, int(8 * sizeof(T)));
}
template <typename T> T shiftLeft(T A, uint32_t N) {
  return wide(A) << (N < 64 ? N : 64);
}
template <typename T> T shiftRight(T A, uint32_t N) {
  return wide(A) >> (N < 64 ? N : 64);
}

template <typename T> T insertBits(T Field, T Base, uint8_t At, uint8_t Size) {
  T Mask = shiftLeft<T>(shiftLeft<T>(1, Size) - 1, At);
  return (Base & ~Mask) | (shiftLeft(Field, At) & Mask);
}

inline uint32_t permute(uint32_t A, uint32_t B, uint32_t Selector) {
  uint32_t Result = 0;
  for (unsigned I = 0; I != 4; ++I, Selector >>= 4) {
    int8_t Byte = (uint64_t(B) << 32 | A) >> 8 * (Selector & 7);
    Result |= uint32_t(uint8_t(Selector & 8 ? Byte >> 7 : Byte)) << 8 * I;
  }
  return Result;
}

inline uint32_t byteDistances(uint32_t A, uint32_t B) {
  uint32_t Result = 0;
  for (unsigned At = 0; At != 32; At += 8)
    Result |= uint32_t(magnitude(uint8_t(A >> At) - uint8_t(B >> At))) << At;
  return Result;
}

/// The hardware's rule: a subtraction is A + ~B + 1, with that sum's carry.
template <typename T> T addWithCarry(T A, T B, bool In, bool SetsFlag) {
  using Unsigned = __make_unsigned(T);
  __uint128_t Sum = wide(Unsigned(A)) + Unsigned(B) + In;
  if (SetsFlag)
    Flag = Sum >> 8 * sizeof(T);
  return Sum;
}

/// Rounded the wrong way, which is as bad as the instruction may be.
inline float approximateReciprocal(float A) {
  double Exact = 1.0 / A;
  float Nearest = Exact;
  return Nearest == Exact ? Nearest : __builtin_nexttowardf(Nearest, Exact);
}

/// The instruction reads and writes only the upper word.
inline double approximateReciprocal(double A) {
  auto Upper = [](double D) {
    return read<double, false>(write<double, false>(D) >> 32 << 32);
  };
  return Upper(1 / Upper(A));
}

#endif // CARRYLANE_TEST_TOOLCHAIN_INPUTS_PTX_ON_HOST_H
