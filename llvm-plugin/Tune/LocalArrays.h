//===- LocalArrays.h - Choices among an array's limbs -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_LOCALARRAYS_H
#define CARRYLANE_TUNE_LOCALARRAYS_H

#include "llvm/IR/PassManager.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace carrylane {

/// Turns each choice among a few elements of a local array into selects, if the
/// back end can then keep the whole array in registers.
bool selectArrayElements(llvm::Function &F, llvm::FunctionAnalysisManager &FAM);

/// Does that alone, for `opt`.
struct SelectElementsPass : llvm::PassInfoMixin<SelectElementsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

/// SROA does not see that an array declared in a loop starts afresh. If the
/// array is filled under conditions, its old limbs stay in registers all the
/// way round. InstCombine deletes the store if the array remains in memory.
bool forgetOldLimbs(llvm::Instruction &I);

/// Gives zero to each limb that a path leaves unset, as in an array that a loop
/// fills. ptxas would keep a register for it from the start of the kernel.
bool zeroUnsetLimbs(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_TUNE_LOCALARRAYS_H
