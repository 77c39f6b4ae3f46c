//===- JoinPhis.h - Carry a small struct as one word ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_JOINPHIS_H
#define CARRYLANE_TUNE_JOINPHIS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Carries the members of a struct such as short2 or char4 round a loop in one
/// register, if they are only taken apart to be joined again.
struct JoinPhisPass : llvm::PassInfoMixin<JoinPhisPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace carrylane

#endif // CARRYLANE_TUNE_JOINPHIS_H
