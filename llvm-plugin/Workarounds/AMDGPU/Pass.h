//===- Pass.h - Avoid AMDGPU miscompiles ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_AMDGPU_PASS_H
#define CARRYLANE_WORKAROUNDS_AMDGPU_PASS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Steers round the back end's bugs that docs/internals/workarounds-amdgpu.md
/// describes. It runs after all other lowering, so that it covers that code
/// too.
struct AMDGPUWorkaroundsPass : llvm::PassInfoMixin<AMDGPUWorkaroundsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_AMDGPU_PASS_H
