//===- ChainLoops.h - Loops round carry chains ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_CHAINLOOPS_H
#define CARRYLANE_TUNE_CHAINLOOPS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Marks short loops of PTX chains for the unroller.
struct UnrollChainsPass : llvm::PassInfoMixin<UnrollChainsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace carrylane

#endif // CARRYLANE_TUNE_CHAINLOOPS_H
