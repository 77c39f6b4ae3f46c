//===- KnownLanes.h - Following facts about lanes ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_ANALYSIS_KNOWNLANES_H
#define CARRYLANE_SIMD_ANALYSIS_KNOWNLANES_H

#include "SIMD/Analysis/LaneFacts.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Analysis/DomConditionCache.h"
#include "llvm/Analysis/SimplifyQuery.h"
#include "llvm/IR/PassManager.h"

namespace carrylane {

/// The facts about every word that a marker depends on.
class KnownLanes {
public:
  /// \p Code is the reachable instructions of \p F, operands first.
  KnownLanes(llvm::Function &F, llvm::ArrayRef<llvm::Instruction *> Code,
             llvm::FunctionAnalysisManager &FAM);

  /// Of an i32 operand, with the assumptions and conditions that hold there.
  LaneFacts at(const llvm::Use &U) const;

private:
  void solve(llvm::ArrayRef<llvm::Instruction *> Words);
  LaneFacts compute(llvm::Instruction &I);
  LaneFacts ofPhi(llvm::PHINode &Phi) const;
  LaneFacts ofBlend(llvm::Instruction &Gate) const;
  LaneFacts given(const llvm::Use &U, llvm::Value *Mask, uint32_t Fill,
                  unsigned Depth) const;
  LaneFacts ofLeaf(llvm::Value *V, const llvm::Instruction &Where) const;
  LaneFacts ofTable(llvm::Instruction &I);

  llvm::DomConditionCache Conditions;
  llvm::SimplifyQuery Query;
  llvm::DenseMap<const llvm::Value *, LaneFacts> Facts;
  /// By table, stride, offset and size of the loaded piece.
  llvm::DenseMap<std::tuple<llvm::Value *, uint64_t, uint64_t, unsigned>,
                 LaneFacts>
      Tables;
};

} // namespace carrylane

#endif // CARRYLANE_SIMD_ANALYSIS_KNOWNLANES_H
