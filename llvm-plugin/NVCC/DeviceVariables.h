//===- DeviceVariables.h - Fold variables only as nvcc does -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_NVCC_DEVICEVARIABLES_H
#define CARRYLANE_NVCC_DEVICEVARIABLES_H

#include "NVCC/Annotations.h"
#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Hides from LLVM the initializers that the host may overwrite, going by the
/// front end's \p Hints.
void limitVariableFolding(llvm::ArrayRef<Annotation> Hints);

/// Folds the loads that nvcc does: those at a fixed place in a const variable.
struct FoldConstLoadsPass : llvm::PassInfoMixin<FoldConstLoadsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

} // namespace carrylane

#endif // CARRYLANE_NVCC_DEVICEVARIABLES_H
