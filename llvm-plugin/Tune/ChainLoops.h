//===- ChainLoops.h - Loops round carry chains ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_CHAINLOOPS_H
#define CARRYLANE_TUNE_CHAINLOOPS_H

#include "llvm/Transforms/Scalar/LoopPassManager.h"

namespace carrylane {

/// Tells SROA that an array declared in a loop of carry chains starts afresh.
/// No InstCombine may come between the two.
struct FreshArraysPass : llvm::PassInfoMixin<FreshArraysPass> {
  llvm::PreservedAnalyses run(llvm::Loop &L, llvm::LoopAnalysisManager &,
                              llvm::LoopStandardAnalysisResults &Analyses,
                              llvm::LPMUpdater &);
};

/// Marks short loops of PTX chains for the unroller.
struct UnrollChainsPass : llvm::PassInfoMixin<UnrollChainsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace carrylane

#endif // CARRYLANE_TUNE_CHAINLOOPS_H
