//===- Barrett.h - Division by way of a reciprocal --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The one step that every division here is made of: multiply by a reciprocal
// that is a little too small, subtract that many divisors, and correct.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_DIVISION_BARRETT_H
#define CARRYLANE_DIVISION_BARRETT_H

#include "Division/Words.h"

namespace carrylane::division {

/// An approximation with 0 <= 2^Shift / D - Multiplier <= Slack.
struct Reciprocal {
  Number Multiplier;
  unsigned Shift = 0;
  llvm::APInt Slack;
};

/// A divisor D of m words, as D or as B^m - D. With the latter, the products of
/// a remainder are added, and a GPU does that for nothing.
struct Subtrahend {
  Words Digits;
  bool IsNegated = false;
  /// The bound of D.
  llvm::APInt Max;
};

/// A quotient that is too small by at most Error.
struct Estimate {
  Words Quotient;
  unsigned Error = 0;
};

struct QuotientAndRemainder {
  /// Empty if it was not asked for.
  Words Quotient;
  Words Remainder;
};

/// What is known and wanted of one step.
struct StepOptions {
  llvm::APInt MaxQuotient;
  bool WantsQuotient = true;
  /// Products are left out while the estimate stays this close.
  unsigned Tolerance = 1;
};

/// The estimate of \p N / D. Only its lowest \p Count words are computed.
Estimate estimateQuotient(WordBuilder &WB, const Number &N, const Reciprocal &R,
                          const StepOptions &Options, unsigned Count);

/// The exact results, from an estimate.
QuotientAndRemainder correctEstimate(WordBuilder &WB, const Number &N,
                                     const Subtrahend &D, const Estimate &Guess,
                                     bool WantsQuotient);

/// Both of those.
QuotientAndRemainder divideByReciprocal(WordBuilder &WB, const Number &N,
                                        const Subtrahend &D,
                                        const Reciprocal &R,
                                        const StepOptions &Options);

} // namespace carrylane::division

#endif // CARRYLANE_DIVISION_BARRETT_H
