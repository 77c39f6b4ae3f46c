//===- Attributes.h - Attributes that Clang ignores -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_NVCC_ATTRIBUTES_H
#define CARRYLANE_NVCC_ATTRIBUTES_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Gives __managed__ and __maxnreg__ their effect, on the device and the host.
/// It finds them by the marks that include/nvcc makes of them.
struct NVCCAttributesPass : llvm::PassInfoMixin<NVCCAttributesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_NVCC_ATTRIBUTES_H
