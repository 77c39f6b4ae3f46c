//===- FoldKnownResults.h - Markers that context makes constant -*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_ANALYSIS_FOLDKNOWNRESULTS_H
#define CARRYLANE_SIMD_ANALYSIS_FOLDKNOWNRESULTS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Replaces each marker whose used bits are known by a constant, while the
/// optimiser can still remove the branches and loops that this makes idle.
struct KnownResultsPass : llvm::PassInfoMixin<KnownResultsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace carrylane

#endif // CARRYLANE_SIMD_ANALYSIS_FOLDKNOWNRESULTS_H
