//===- FoldPass.h - Fold and simplify markers -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PASSES_FOLDPASS_H
#define CARRYLANE_PASSES_FOLDPASS_H

#include "llvm/IR/Instruction.h"
#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Replaces each marker that is a constant or an identity by its value, so that
/// the rest of the optimiser can go on from there.
struct FoldPass : llvm::PassInfoMixin<FoldPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

} // namespace carrylane

#endif // CARRYLANE_PASSES_FOLDPASS_H
