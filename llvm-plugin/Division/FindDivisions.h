//===- FindDivisions.h - Wide divisions and their ranges --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_DIVISION_FINDDIVISIONS_H
#define CARRYLANE_DIVISION_FINDDIVISIONS_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/PassManager.h"
#include <vector>

namespace llvm {
class Instruction;
class Value;
} // namespace llvm

namespace carrylane::division {

/// An operand as an integer, whatever type it has been extended to.
struct Operand {
  /// The integer is the lowest Bits bits of Root.
  llvm::Value *Root = nullptr;
  unsigned Bits = 0;
  /// Those bits are read as signed.
  bool MayBeNegative = false;
  /// The bounds of its magnitude, each with a bit to spare.
  llvm::APInt Min, Max;

  std::pair<llvm::Value *, unsigned> key() const {
    return {Root, MayBeNegative};
  }
  /// Widens the bounds, so that they hold for \p Other as well.
  void include(const Operand &Other);
};

/// The instructions that divide the same two integers.
struct Division {
  /// The one that dominates the others.
  llvm::Instruction *At = nullptr;
  Operand Dividend, Divisor;
  llvm::SmallVector<llvm::Instruction *, 1> Quotients = {}, Remainders = {};
};

/// Splits each wide division of vectors into its lanes.
bool scalarizeDivisions(llvm::Function &F);

/// Whether \p I divides more than a word, and not by a power of two.
bool isWideDivision(const llvm::Instruction &I);

/// The wide divisions of scalars. Those of one block are in their order.
std::vector<Division> findDivisions(llvm::Function &F,
                                    llvm::FunctionAnalysisManager &FAM);

} // namespace carrylane::division

#endif // CARRYLANE_DIVISION_FINDDIVISIONS_H
