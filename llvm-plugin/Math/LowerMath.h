//===- LowerMath.h - Lower exact floating-point operations ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_MATH_LOWERMATH_H
#define CARRYLANE_MATH_LOWERMATH_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Expands frem and the markers of Math/MathOps.h. The code has no fast-math
/// flags, so the optimiser may follow.
struct LowerMathPass : llvm::PassInfoMixin<LowerMathPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_MATH_LOWERMATH_H
