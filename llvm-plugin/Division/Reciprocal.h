//===- Reciprocal.h - The reciprocal of a variable --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_DIVISION_RECIPROCAL_H
#define CARRYLANE_DIVISION_RECIPROCAL_H

#include "Division/Barrett.h"

namespace carrylane::division {

/// The reciprocal of \p D, whose top bit is set. It is close enough to estimate
/// a quotient of \p DigitWords words to within one, and strictly too small.
/// Nothing traps or branches, whatever \p D holds.
Reciprocal approximateReciprocal(WordBuilder &WB, const Words &D,
                                 unsigned DigitWords);

} // namespace carrylane::division

#endif // CARRYLANE_DIVISION_RECIPROCAL_H
