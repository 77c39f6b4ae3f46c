//===- Rules.h - Shorter ways, given what is known --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LOWER_RULES_H
#define CARRYLANE_SIMD_LOWER_RULES_H

#include "SIMD/Analysis/LaneFacts.h"
#include "SIMD/Lower/CostModel.h"
#include "SIMD/Recipes/Generic.h"

namespace carrylane {

/// A word, and what is known of it.
struct Term {
  Word W;
  LaneFacts Facts;
};

/// An operation as it was before anything was lowered. Its operands follow
/// their replacements.
struct PlannedOp {
  Op O;
  llvm::SmallVector<std::pair<llvm::WeakTrackingVH, LaneFacts>, 3> Operands;

  /// Empty if an operand is gone.
  llvm::SmallVector<Term, 3> terms(WordBuilder &Builder) const;
};

/// Offers each way to compute an operation whose condition holds. A rule is
/// written in other operations, which are chosen in the same way, so it serves
/// every target and builds on the other rules.
class ContextRules {
public:
  using RecipeSet = llvm::function_ref<const GenericSimd &(Lanes)>;
  ContextRules(RecipeSet RecipesFor, const CostModel &Code)
      : RecipesFor(RecipesFor), Code(Code) {}

  /// The target's recipe, which uses known bits only to drop masks.
  Word recipe(Op O, llvm::ArrayRef<Term> In, bool FeedsLogic = false) const;
  /// Offers the recipe, for the reason \p Why, and the rules.
  void offer(Candidates &C, Op O, llvm::ArrayRef<Term> In,
             llvm::StringRef Why) const;
  void offerRules(Candidates &C, Op O, llvm::ArrayRef<Term> In) const;
  /// The best offer, which is right in the bits \p Used.
  Term best(Op O, llvm::ArrayRef<Term> In, uint32_t Used = UINT32_MAX) const;

  /// A compare's answer in the top bit of each lane that has a bit in \p Used.
  Word signBits(Op Compare, const Term &A, const Term &B, uint32_t Used) const;
  /// Offers \p Weight in the lanes whose top bit \p Signs has, and else zero.
  void offerWeighted(Candidates &C, Lanes L, Word Signs, uint32_t Weight,
                     llvm::StringRef Why) const;
  Word spread(Lanes L, Word Signs) const {
    return RecipesFor(L).spreadSigns(Signs);
  }

private:
  class Instance;

  RecipeSet RecipesFor;
  const CostModel &Code;
};

} // namespace carrylane

#endif // CARRYLANE_SIMD_LOWER_RULES_H
