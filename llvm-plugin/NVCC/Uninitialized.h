//===- Uninitialized.h - Arguments that hold no value -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_NVCC_UNINITIALIZED_H
#define CARRYLANE_NVCC_UNINITIALIZED_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Lets a function take or return an uninitialised value, or a reference to
/// nothing, as nvcc does.
struct AllowUninitializedPass : llvm::PassInfoMixin<AllowUninitializedPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

} // namespace carrylane

#endif // CARRYLANE_NVCC_UNINITIALIZED_H
