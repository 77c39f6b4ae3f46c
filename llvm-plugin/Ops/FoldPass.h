//===- FoldPass.h - Fold and simplify markers -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_OPS_FOLDPASS_H
#define CARRYLANE_OPS_FOLDPASS_H

#include "llvm/IR/Instruction.h"
#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Replaces each marker that is a constant or an identity by its value, so that
/// the rest of the optimiser can go on from there.
struct FoldPass : llvm::PassInfoMixin<FoldPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

/// Folds and erases \p I if it is such a marker.
bool foldMarker(llvm::Instruction &I);

} // namespace carrylane

#endif // CARRYLANE_OPS_FOLDPASS_H
