//===- MergedLoads.h - Mend a load that was merged too wide -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_MERGEDLOADS_H
#define CARRYLANE_WORKAROUNDS_MERGEDLOADS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// AggressiveInstCombine merges the loads that make up an integer, and extends
/// the result. Where the integer ends within the last load, as a _BitInt(33)
/// does, that is a zext to a shorter type, which later passes fold to anything.
/// This runs straight after it, on every target, and makes that a trunc.
struct MergedLoadsPass : llvm::PassInfoMixin<MergedLoadsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_MERGEDLOADS_H
