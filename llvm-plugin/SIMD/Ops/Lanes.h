//===- Lanes.h - How a word divides into lanes ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_OPS_LANES_H
#define CARRYLANE_SIMD_OPS_LANES_H

#include <cstdint>

namespace carrylane {

enum Sign { Unsigned, Signed };

/// The division of a 32-bit word into two or four lanes. Lane 0 is the least
/// significant.
struct Lanes {
  unsigned Count;

  constexpr unsigned bits() const { return 32 / Count; }
  constexpr uint32_t laneMask() const { return (1u << bits()) - 1; }

  constexpr int min(Sign S) const {
    return S == Signed ? -(1 << (bits() - 1)) : 0;
  }
  constexpr int max(Sign S) const { return min(S) + int(laneMask()); }

  /// A word with 1 in every lane.
  constexpr uint32_t ones() const { return UINT32_MAX / laneMask(); }
  /// The top bit of every lane.
  constexpr uint32_t topBits() const { return ones() << (bits() - 1); }
  /// Every bit but the top one of each lane.
  constexpr uint32_t lowBits() const { return ~topBits(); }

  constexpr int extract(uint32_t Word, unsigned Lane, Sign S) const {
    int Raw = (Word >> (Lane * bits())) & laneMask();
    return Raw > max(S) ? Raw - (1 << bits()) : Raw;
  }
  constexpr uint32_t place(int Value, unsigned Lane) const {
    return (Value & laneMask()) << (Lane * bits());
  }

  /// All bits of the lanes that have any of \p Bits.
  constexpr uint32_t wholeLanes(uint32_t Bits) const {
    uint32_t Signs = (((Bits & lowBits()) + lowBits()) | Bits) & topBits();
    return (Signs >> (bits() - 1)) * laneMask();
  }

  constexpr bool operator==(Lanes Other) const { return Count == Other.Count; }
};

inline constexpr Lanes Halves{2};
inline constexpr Lanes Bytes{4};

/// What a back end does in one instruction on a vector of some lanes.
enum class VectorSupport { None, AddMinMax, Arithmetic };

} // namespace carrylane

#endif // CARRYLANE_SIMD_OPS_LANES_H
