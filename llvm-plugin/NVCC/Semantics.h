//===- Semantics.h - What code written for nvcc relies on -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_NVCC_SEMANTICS_H
#define CARRYLANE_NVCC_SEMANTICS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Has the optimiser treat volatile asm, inline functions and variables as
/// nvcc's does, and removes the front end's hints.
struct NVCCRulesPass : llvm::PassInfoMixin<NVCCRulesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_NVCC_SEMANTICS_H
