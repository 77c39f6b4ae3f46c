//===- LimbsPass.h - Limbs in registers -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PASSES_LIMBSPASS_H
#define CARRYLANE_PASSES_LIMBSPASS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Tunes the code round carry chains, users' and our own, where the back end or
/// ptxas does badly with what the optimiser left. It follows the carry rewrite.
struct LimbsPass : llvm::PassInfoMixin<LimbsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
};

} // namespace carrylane

#endif // CARRYLANE_PASSES_LIMBSPASS_H
