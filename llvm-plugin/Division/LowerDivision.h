//===- LowerDivision.h - Lower wide divisions -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_DIVISION_LOWERDIVISION_H
#define CARRYLANE_DIVISION_LOWERDIVISION_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Expands each division and remainder of more than 32 bits into products. It
/// needs loops unrolled, so that it sees which divisors are constant or shared,
/// and the carry rewrite must follow it.
struct LowerDivisionPass : llvm::PassInfoMixin<LowerDivisionPass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_DIVISION_LOWERDIVISION_H
