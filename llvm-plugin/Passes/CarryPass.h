//===- CarryPass.h - Carries and products -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PASSES_CARRYPASS_H
#define CARRYLANE_PASSES_CARRYPASS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Keeps the optimiser from breaking users' PTX chains. It must come first.
struct ProtectChainsPass : llvm::PassInfoMixin<ProtectChainsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

/// Lifts multi-limb arithmetic and lowers it again for a GPU. It needs loops
/// unrolled and helpers inlined, so it belongs at the optimiser's end.
struct CarryPass : llvm::PassInfoMixin<CarryPass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_PASSES_CARRYPASS_H
