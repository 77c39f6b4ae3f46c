//===- AMDGPUPass.cpp - Avoid AMDGPU miscompiles --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds/AMDGPUPass.h"
#include "Families.h"
#include "Workarounds/AMDGPUOpaque.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace carrylane;

PreservedAnalyses AMDGPUGuardPass::run(Module &M, ModuleAnalysisManager &MAM) {
  if (!Triple(M.getTargetTriple()).isAMDGCN() || !isEnabled(Family::Guards, M))
    return PreservedAnalyses::all();

  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  bool Changed = false;
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    for (auto *Guard : {guardShortProducts, guardCarryFolds, guardMixedChains})
      if (Guard(F, FAM.getResult<UniformityInfoAnalysis>(F))) {
        FAM.invalidate(F, PreservedAnalyses::none());
        Changed = true;
      }
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
