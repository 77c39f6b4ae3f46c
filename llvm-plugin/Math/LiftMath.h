//===- LiftMath.h - Library remainders into markers -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_MATH_LIFTMATH_H
#define CARRYLANE_MATH_LIFTMATH_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Replaces calls of the libraries' fmod, remainder and remquo, and of the
/// functions of <carrylane/math.h>, by markers. It must run before the inliner
/// reaches a library that is already linked.
struct LiftMathPass : llvm::PassInfoMixin<LiftMathPass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_MATH_LIFTMATH_H
