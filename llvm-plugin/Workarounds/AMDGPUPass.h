//===- AMDGPUPass.h - Avoid AMDGPU miscompiles ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_AMDGPUPASS_H
#define CARRYLANE_WORKAROUNDS_AMDGPUPASS_H

#include "llvm/IR/PassManager.h"

namespace carrylane {

/// Steers round the back end's bugs that docs/amdgpu-miscompiles.md describes.
/// It runs after all other lowering, so that it covers that code too.
struct AMDGPUGuardPass : llvm::PassInfoMixin<AMDGPUGuardPass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }
};

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_AMDGPUPASS_H
