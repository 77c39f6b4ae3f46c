//===- PromoteArrays.h - Keep local arrays in registers ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_PROMOTEARRAYS_H
#define CARRYLANE_TUNE_PROMOTEARRAYS_H

#include "llvm/IR/PassManager.h"
#include "llvm/Passes/OptimizationLevel.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace carrylane {

/// Takes each kernel, and each function that is still called, through rounds of
/// inlining, unrolling and LLVM's own simplification, until no array is left
/// that they could move to registers.
class PromoteArraysPass : public llvm::PassInfoMixin<PromoteArraysPass> {
public:
  PromoteArraysPass(llvm::PassBuilder &PB, llvm::OptimizationLevel Level);
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);

private:
  llvm::FunctionPassManager Simplify;
};

} // namespace carrylane

#endif // CARRYLANE_TUNE_PROMOTEARRAYS_H
