//===- LiftPass.h - Into the vocabulary -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PASSES_LIFTPASS_H
#define CARRYLANE_PASSES_LIFTPASS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Replaces video asm, and the C that Clang's CUDA header wraps around it, by
/// markers, and on AMDGPU all other PTX by plain IR. It expects IR that has not
/// been optimised yet.
struct LiftPass : llvm::PassInfoMixin<LiftPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_PASSES_LIFTPASS_H
