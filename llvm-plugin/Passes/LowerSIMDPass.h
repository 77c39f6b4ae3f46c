//===- LowerSIMDPass.h - Out of the vocabulary ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PASSES_LOWERSIMDPASS_H
#define CARRYLANE_PASSES_LOWERSIMDPASS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Replaces every marker by the best recipe for its function's target.
/// InstCombine would undo the recipes, so this belongs after it.
struct LowerSIMDPass : llvm::PassInfoMixin<LowerSIMDPass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }
};

/// The same for one AMDGPU function. The target's attributor runs ahead of
/// LowerSIMDPass, and would take a marker for a call that needs every implicit
/// input.
struct AMDGPUEarlyLowerPass : llvm::PassInfoMixin<AMDGPUEarlyLowerPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace carrylane

#endif // CARRYLANE_PASSES_LOWERSIMDPASS_H
