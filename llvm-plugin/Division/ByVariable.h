//===- ByVariable.h - Division by a variable --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A division has two parts: one that depends on the divisor alone, and the
// rest. They are the same whether or not the first is shared or hoisted, so
// hoisting never adds work to a loop that divides once.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_DIVISION_BYVARIABLE_H
#define CARRYLANE_DIVISION_BYVARIABLE_H

#include "Division/Barrett.h"

namespace carrylane::division {

/// A shift by a variable number of bits.
struct VariableShift {
  /// Element I says whether to move by 2^I words.
  Words ByWords;
  /// Less than a word. Null if it is known to be zero.
  llvm::Value *ByBits = nullptr;
};

/// What the divisions by one divisor have in common.
struct PreparedDivisor {
  Reciprocal Inverse;
  // The rest is only for long division.
  /// What moves the divisor's top bit to the top of its top word.
  VariableShift Shift;
  Subtrahend Normalized;
  unsigned DigitWords = 0;

  /// The places of all its values, in a fixed order.
  llvm::SmallVector<llvm::Value **> values();
};

/// For operands of at most two words. Neither this nor prepareLong traps or
/// branches, even if the divisor is zero or poison.
PreparedDivisor prepareShort(WordBuilder &WB, const Number &D);

QuotientAndRemainder divideShort(WordBuilder &WB, const Number &N,
                                 const Number &D, const llvm::APInt &MinDivisor,
                                 const PreparedDivisor &Prepared,
                                 bool WantsQuotient);

/// For any operands. \p MaxDividend bounds all that will be divided.
PreparedDivisor prepareLong(WordBuilder &WB, const Number &D,
                            const llvm::APInt &MinDivisor,
                            const llvm::APInt &MaxDividend);

QuotientAndRemainder divideLong(WordBuilder &WB, const Number &N,
                                const Number &D, const llvm::APInt &MinDivisor,
                                const PreparedDivisor &Prepared,
                                bool WantsQuotient);

} // namespace carrylane::division

#endif // CARRYLANE_DIVISION_BYVARIABLE_H
