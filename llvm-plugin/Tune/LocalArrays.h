//===- LocalArrays.h - Choices among an array's limbs -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_LOCALARRAYS_H
#define CARRYLANE_TUNE_LOCALARRAYS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Turns each choice among a few elements of a local array into selects, if the
/// back end can then keep the whole array in registers.
bool selectArrayElements(llvm::Function &F, llvm::FunctionAnalysisManager &FAM);

/// Does that alone, for `opt`.
struct SelectElementsPass : llvm::PassInfoMixin<SelectElementsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace carrylane

#endif // CARRYLANE_TUNE_LOCALARRAYS_H
