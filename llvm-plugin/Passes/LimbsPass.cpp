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
#include "Support/Families.h"
#include "Tune/LocalArrays.h"
#include "Tune/Rematerialize.h"
#include "Tune/Shuffles.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

static bool tuneChains(Function &F, FunctionAnalysisManager &FAM) {
  bool Changed = zeroUnsetLimbs(F);
  Changed |= carry::testFlagsAsSigned(F);
  const LoopInfo &Loops = FAM.getResult<LoopAnalysis>(F);
  Changed |= tuneWarpExchanges(F, Loops);
  Changed |= rematerializeCheapValues(F, Loops);
  return Changed;
}

static bool tuneForNVPTX(Function &F, FunctionAnalysisManager &FAM) {
  bool Changed =
      any_of(instructions(F), carry::isChainLink) && tuneChains(F, FAM);
  Changed |= widenNVPTXCopies(F);
  for (Instruction &I : instructions(F))
    Changed |= alignToVariable(I);
  return Changed;
}

PreservedAnalyses LimbsPass::run(Module &M, ModuleAnalysisManager &MAM) {
  if (!isGPU(M) || !isEnabled(Family::Limbs, M))
    return PreservedAnalyses::all();
  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  bool Changed = false;
  for (Function &F : M)
    if (!F.empty() && !F.hasOptNone()) {
      Changed |= selectArrayElements(F, FAM);
      Changed |= isNVPTX(M) && tuneForNVPTX(F, FAM);
    }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
