//===- Pass.h - Avoid a miscompile in ptxas ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_NVPTX_PASS_H
#define CARRYLANE_WORKAROUNDS_NVPTX_PASS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Steers round the bug that docs/internals/workarounds-ptxas.md describes. It
/// runs after all other lowering, so that it covers that code too.
struct NVPTXWorkaroundsPass : llvm::PassInfoMixin<NVPTXWorkaroundsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_NVPTX_PASS_H
