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

/// Inlining may show more uninitialised values, in the calls that are left. So
/// a helper keeps its arguments' promise only until it has been simplified.
struct AllowUnsetArgumentsPass : llvm::PassInfoMixin<AllowUnsetArgumentsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

} // namespace carrylane

#endif // CARRYLANE_NVCC_UNINITIALIZED_H
