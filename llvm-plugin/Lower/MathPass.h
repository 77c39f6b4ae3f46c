//===- MathPass.h - Lower exact floating-point operations -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_LOWER_MATHPASS_H
#define CARRYLANE_LOWER_MATHPASS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Expands frem and the markers of Ops/ExactMath.h. The code has no fast-math
/// flags, so the optimiser may follow.
struct LowerMathPass : llvm::PassInfoMixin<LowerMathPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_LOWER_MATHPASS_H
