//===- LaneFacts.h - What is known of a word's lanes ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_ANALYSIS_LANEFACTS_H
#define CARRYLANE_SIMD_ANALYSIS_LANEFACTS_H

#include "SIMD/Ops/Ops.h"
#include "llvm/Support/KnownBits.h"
#include <array>

namespace carrylane {

/// The integers from Lo to Hi.
struct Interval {
  int Lo, Hi;

  Interval operator+(Interval X) const { return {Lo + X.Lo, Hi + X.Hi}; }
  Interval operator-(Interval X) const { return {Lo - X.Hi, Hi - X.Lo}; }
  Interval operator+(int X) const { return {Lo + X, Hi + X}; }
  Interval operator-(int X) const { return {Lo - X, Hi - X}; }
  bool operator==(Interval X) const { return Lo == X.Lo && Hi == X.Hi; }

  bool within(Interval X) const { return X.Lo <= Lo && Hi <= X.Hi; }
  Interval hull(Interval X) const {
    return {std::min(Lo, X.Lo), std::max(Hi, X.Hi)};
  }

  /// Every value of a lane.
  static Interval all(Lanes L, Sign S) { return {L.min(S), L.max(S)}; }
};

/// Bounds on the table's Meaning, given those of a lane of each operand.
Interval laneResults(Op O, Interval A, Interval B);

/// A word's known bits, and the bounds of each byte and half, read as unsigned
/// and as signed. Each of these is kept as tight as the others imply.
class LaneFacts {
public:
  /// Nothing is known.
  LaneFacts();
  explicit LaneFacts(const llvm::KnownBits &Bits);
  static LaneFacts of(uint32_t Constant);

  llvm::KnownBits bits() const;
  uint32_t knownMask() const { return Zero | One; }
  uint32_t knownOnes() const { return One; }
  Interval range(Lanes L, unsigned Lane, Sign S) const {
    return Ranges[slot(L, Lane)][S];
  }

  /// Adds that a lane holds the low bits of some number in \p Exact.
  void bound(Lanes L, unsigned Lane, Interval Exact);
  /// Adds that a lane is lane \p From of \p Source.
  void copy(Lanes L, unsigned Lane, const LaneFacts &Source, unsigned From);
  /// Adds all that \p Other knows.
  void refine(const LaneFacts &Other);

  /// What holds for a word that is this one or \p Other.
  LaneFacts either(const LaneFacts &Other) const;
  /// As either(), but gives up each bound that would have to move.
  LaneFacts widened(const LaneFacts &Other) const;
  /// What still holds if bits other than \p Kept may change.
  LaneFacts only(uint32_t Kept) const;

  /// Of an operation's result.
  static LaneFacts apply(Op O, llvm::ArrayRef<LaneFacts> Operands);
  /// Of the result of an i32 instruction, whatever its flags.
  static LaneFacts apply(llvm::Instruction::BinaryOps Opcode,
                         const LaneFacts &A, const LaneFacts &B);

  bool operator==(const LaneFacts &Other) const {
    return Zero == Other.Zero && One == Other.One && Ranges == Other.Ranges;
  }

private:
  static unsigned slot(Lanes L, unsigned Lane) { return L.Count - 2 + Lane; }
  void learnBits(uint32_t NewZero, uint32_t NewOne);
  void intersect(Lanes L, unsigned Lane, Sign S, Interval Bounds);
  void intersectWrapped(Lanes L, unsigned Lane, Interval Exact);
  void tighten();

  uint32_t Zero = 0, One = 0;
  /// The halves and then the bytes, by sign.
  std::array<std::array<Interval, 2>, 6> Ranges;
};

} // namespace carrylane

#endif // CARRYLANE_SIMD_ANALYSIS_LANEFACTS_H
