//===- LimbsPass.cpp - Limbs in registers ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Protect/PreserveFlag.h"
#include "IR/CarryFlag.h"
#include "IR/GPU.h"
#include "NVCC/InferAlignment.h"
#include "NVCC/WidenCopies.h"
#include "Passes/Passes.h"
#include "Support/Debug.h"
#include "Support/Families.h"
#include "Support/SourceHints.h"
#include "Tune/LocalArrays.h"
#include "Tune/Rematerialize.h"
#include "Tune/Shuffles.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

static bool tuneLimbs(Function &F, FunctionAnalysisManager &FAM, bool IsPTX) {
  bool Changed =
      shouldRewrite(F, "selectArrayElements") && selectArrayElements(F, FAM);
  if (IsPTX) {
    Changed |= shouldRewrite(F, "zeroUnsetLimbs") && zeroUnsetLimbs(F);
    Changed |= shouldRewrite(F, "widenNVPTXCopies") && widenNVPTXCopies(F);
    if (shouldRewrite(F, "alignToVariable"))
      for (Instruction &I : instructions(F))
        Changed |= alignToVariable(I);
    Changed |=
        shouldRewrite(F, "testFlagsAsSigned") && carry::testFlagsAsSigned(F);
    const LoopInfo &Loops = FAM.getResult<LoopAnalysis>(F);
    Changed |=
        shouldRewrite(F, "tuneWarpExchanges") && tuneWarpExchanges(F, Loops);
    Changed |= shouldRewrite(F, "rematerializeCheapValues") &&
               rematerializeCheapValues(F, Loops);
  }
  return Changed;
}

PreservedAnalyses LimbsPass::run(Module &M, ModuleAnalysisManager &MAM) {
  if (!isGPU(M) || !isEnabled(Family::Limbs, M))
    return PreservedAnalyses::all();
  auto Optimised = make_filter_range(
      M, [](Function &F) { return !F.empty() && !F.hasOptNone(); });
  // Files without a carry chain are not this plugin's to tune.
  if (!M.getModuleFlag(hint::Chains) && none_of(Optimised, [](Function &F) {
        return any_of(instructions(F), carry::isChainLink);
      }))
    return PreservedAnalyses::all();

  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  bool Changed = false;
  for (Function &F : Optimised)
    Changed |= tuneLimbs(F, FAM, isNVPTX(M));
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
