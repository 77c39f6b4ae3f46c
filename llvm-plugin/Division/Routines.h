//===- Routines.h - Functions that divisions share --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_DIVISION_ROUTINES_H
#define CARRYLANE_DIVISION_ROUTINES_H

#include "Division/ByConstant.h"
#include <map>

namespace carrylane::division {

/// The internal functions that keep code small. Each is made on its first use.
/// Operands and results are unsigned integers, and the quotient comes first.
class Routines {
public:
  using Results = std::pair<llvm::Value *, llvm::Value *>;

  /// Calls the division of a number of at most \p Max by the constant \p D.
  Results callByConstant(llvm::IRBuilderBase &IR, llvm::Value *N,
                         const llvm::APInt &Max, const llvm::APInt &D,
                         const ConstantPlan &Plan, bool WantsQuotient);
  /// Calls the unrolled division for these lengths, which takes registers.
  Results callUnrolled(llvm::IRBuilderBase &IR, llvm::Value *N,
                       unsigned DividendWords, llvm::Value *D,
                       unsigned DivisorWords);

  /// Calls the loop that divides numbers of any length in memory.
  Results callLoop(llvm::IRBuilderBase &IR, llvm::Value *N,
                   unsigned DividendWords, llvm::Value *D,
                   unsigned DivisorWords);

private:
  /// A function's name, and the plan that it follows if it has one.
  using Kind = std::pair<std::string, const ConstantPlan *>;

  llvm::CallInst *call(llvm::IRBuilderBase &IR, const Kind &Which,
                       llvm::Type *ResultTy, const Words &Arguments,
                       llvm::function_ref<void(llvm::IRBuilderBase &)> Define);
  Results callInRegisters(
      WordBuilder &WB, const Kind &Which, const Words &Arguments,
      unsigned QuotientWords, unsigned RemainderWords,
      llvm::function_ref<QuotientAndRemainder(const Words &)> Divide);

  /// Keyed also by the attributes that describe the target.
  std::map<std::pair<Kind, std::string>, llvm::Function *> Made;
  /// The loop's memory, for each caller and size.
  llvm::DenseMap<std::pair<llvm::Function *, unsigned>, llvm::Value *> Buffers;
};

} // namespace carrylane::division

#endif // CARRYLANE_DIVISION_ROUTINES_H
