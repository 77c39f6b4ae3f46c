//===- CompareUsers.h - Code that only reads a compare ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LOWER_COMPAREUSERS_H
#define CARRYLANE_SIMD_LOWER_COMPAREUSERS_H

#include "SIMD/Lower/Rules.h"
#include <deque>

namespace carrylane {

/// A yes or no in each lane: a compare, or a gate on two other tests.
struct LaneTest {
  Lanes L;
  std::optional<PlannedOp> Compare;
  llvm::Instruction::BinaryOps Gate = llvm::Instruction::And;
  /// Each with whether it is inverted.
  std::array<std::pair<const LaneTest *, bool>, 2> Inputs = {};
  unsigned NumCompares = 1;
};

/// A value that depends on one test alone, and so has at most 16 outcomes.
struct Outcomes {
  const LaneTest *Test;
  /// Bit i of the index is the answer in lane i.
  llvm::SmallVector<llvm::ConstantInt *, 16> Values;
  /// A word that is added to those, if HasAddend.
  llvm::WeakTrackingVH Addend = nullptr;
  bool HasAddend = false;
  /// Some outcomes may really be poison, which a freeze makes any value.
  bool MayBePoison = false;
};

/// Finds such values by folding each instruction for every outcome. Whatever
/// way the source tests, counts or sums a compare, the table is the same.
class LaneTests {
public:
  /// Instructions come operands first, before any is lowered.
  void addCompare(llvm::Instruction &I, const PlannedOp &Compare);
  /// Returns the outcomes of \p I, if it has few.
  std::optional<Outcomes> add(llvm::Instruction &I);

private:
  std::optional<Outcomes> fold(llvm::Instruction &I) const;
  std::optional<Outcomes> combine(llvm::Instruction &I);

  std::deque<LaneTest> Tests;
  llvm::DenseMap<const llvm::Value *, Outcomes> Tables;
};

/// Offers the ways to get \p Table from its test without a mask in between.
void offerFromTest(Candidates &C, const Outcomes &Table,
                   const ContextRules &Rules, WordBuilder &Builder);

} // namespace carrylane

#endif // CARRYLANE_SIMD_LOWER_COMPAREUSERS_H
