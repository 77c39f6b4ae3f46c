//===- Passes.h - Keep users' PTX chains whole ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_PROTECT_PASSES_H
#define CARRYLANE_ASM_PROTECT_PASSES_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Keeps the optimiser from breaking users' PTX chains. It must come first.
struct ProtectChainsPass : llvm::PassInfoMixin<ProtectChainsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

/// Once all is inlined, diagnoses those chains, deletes their dead links, and
/// saves their flag round library chains. It comes before the carry rewrite.
struct CheckChainsPass : llvm::PassInfoMixin<CheckChainsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

/// Keeps the back end and the link from losing the flag of any chain, the
/// user's or the carry rewrite's.
struct PreserveFlagPass : llvm::PassInfoMixin<PreserveFlagPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_ASM_PROTECT_PASSES_H
