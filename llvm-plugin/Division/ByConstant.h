//===- ByConstant.h - Division by a constant --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_DIVISION_BYCONSTANT_H
#define CARRYLANE_DIVISION_BYCONSTANT_H

#include "Division/Barrett.h"

namespace carrylane::division {

/// Replaces the bits of a dividend from Position on by a shorter number that is
/// congruent to them.
struct Fold {
  unsigned Position = 0;
  /// Each word gets a residue of its own. Otherwise they share one.
  bool ByWords = false;
  /// Residues, or some of their words, may be negative.
  bool MaySubtract = false;
};

/// How to divide: some folds, and then steps with the reciprocal.
struct ConstantPlan {
  llvm::SmallVector<Fold, 4> Folds;
  /// How many words of the quotient a step yields.
  unsigned DigitWords = 0;
  unsigned Tolerance = 1;
  /// The multiplier is scaled to fill its top word, at the price of a shift.
  bool FillsWords = false;
  unsigned Cost = UINT_MAX;
};

/// The cheapest way to divide a number of at most \p Max by \p D.
ConstantPlan planConstantDivision(const WordBuilder &WB, const llvm::APInt &Max,
                                  const llvm::APInt &D, bool WantsQuotient);

/// What the back ends' own product costs, for a dividend of two words.
unsigned costOfMagicProduct(const WordBuilder &WB, const llvm::APInt &Max,
                            const llvm::APInt &D, bool WantsRemainder);

QuotientAndRemainder divideByConstant(WordBuilder &WB, Number N,
                                      const llvm::APInt &D,
                                      const ConstantPlan &Plan,
                                      bool WantsQuotient);

} // namespace carrylane::division

#endif // CARRYLANE_DIVISION_BYCONSTANT_H
