//===- SharedRestrict.h - __restrict__ across barriers ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_NVCC_SHAREDRESTRICT_H
#define CARRYLANE_NVCC_SHAREDRESTRICT_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Lets threads exchange data through a __restrict__ pointer.
struct SharedRestrictPass : llvm::PassInfoMixin<SharedRestrictPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace carrylane

#endif // CARRYLANE_NVCC_SHAREDRESTRICT_H
