//===- IndexMasks.h - Remainders of small indices ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LIFT_INDEXMASKS_H
#define CARRYLANE_SIMD_LIFT_INDEXMASKS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// In a function with SIMD operations, makes the remainder of a small index by
/// a power of two a mask again. InstCombine must follow.
struct IndexMasksPass : llvm::PassInfoMixin<IndexMasksPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

} // namespace carrylane

#endif // CARRYLANE_SIMD_LIFT_INDEXMASKS_H
