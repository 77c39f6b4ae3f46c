//===- Routines.h - Functions that divisions share --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_DIVISION_ROUTINES_H
#define CARRYLANE_DIVISION_ROUTINES_H

#include "Division/Words.h"
#include <map>

namespace carrylane::division {

/// The internal functions that keep code small. Each is made on its first use.
/// Operands and results are unsigned integers, and the quotient comes first.
class Routines {
public:
  using Results = std::pair<llvm::Value *, llvm::Value *>;

  /// Calls the unrolled division for these lengths, which takes registers.
  Results callUnrolled(llvm::IRBuilderBase &IR, llvm::Value *N,
                       unsigned DividendWords, llvm::Value *D,
                       unsigned DivisorWords);

  /// Calls the loop that divides numbers of any length in memory.
  Results callLoop(llvm::IRBuilderBase &IR, llvm::Value *N,
                   unsigned DividendWords, llvm::Value *D,
                   unsigned DivisorWords);

private:
  llvm::CallInst *call(llvm::IRBuilderBase &IR, const llvm::Twine &Name,
                       llvm::Type *ResultTy, const Words &Arguments,
                       llvm::function_ref<void(llvm::IRBuilderBase &)> Define);

  /// Keyed by the name and by the attributes that describe the target.
  std::map<std::pair<std::string, std::string>, llvm::Function *> Made;
  /// The loop's memory, for each caller and size.
  llvm::DenseMap<std::pair<llvm::Function *, unsigned>, llvm::Value *> Buffers;
};

} // namespace carrylane::division

#endif // CARRYLANE_DIVISION_ROUTINES_H
