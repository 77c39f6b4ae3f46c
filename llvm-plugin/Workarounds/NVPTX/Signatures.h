//===- Signatures.h - Types that NVPTX cannot pass --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_NVPTX_SIGNATURES_H
#define CARRYLANE_WORKAROUNDS_NVPTX_SIGNATURES_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Gives arguments and results types of the same size that the back end can
/// pass. It runs late, since the optimiser makes up signatures too.
struct NVPTXSignaturesPass : llvm::PassInfoMixin<NVPTXSignaturesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_NVPTX_SIGNATURES_H
