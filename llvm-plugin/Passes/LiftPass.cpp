//===- LiftPass.cpp - Into the vocabulary ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Protect/FlagCalls.h"
#include "Asm/Semantics/WarpSize.h"
#include "Asm/Translate/Statement.h"
#include "Asm/Translate/TranslateModule.h"
#include "IR/GPU.h"
#include "Passes/Passes.h"
#include "SIMD/Lift/HeaderFunctions.h"
#include "Support/Families.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

static bool liftVideoAsm(Module &M, bool IsPTX) {
  bool Changed = false;
  for (Function &F : M)
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (auto *Call = dyn_cast<CallBase>(&I); Call && Call->isInlineAsm())
        Changed |= liftInlineAsm(*Call, IsPTX);
  return Changed;
}

PreservedAnalyses LiftPass::run(Module &M, ModuleAnalysisManager &) {
  bool Changed = isAMDGCN(M) && isEnabled(Family::PTX, M) && liftAllPTX(M);
  Changed |= dropWarpSizeHint(M);
  if (isEnabled(Family::Simd, M)) {
    if (!isAMDGCN(M))
      Changed |= liftVideoAsm(M, isNVPTX(M));
    // Ordinary host code is best left to the vectoriser, which a marker stops.
    if (isNVPTX(M) || Changed)
      Changed |= liftHelpers(M);
    if (isGPU(M))
      Changed |= liftHeaderFunctions(M);
  }
  if (isNVPTX(M) && isEnabled(Family::Chains, M))
    Changed |= carry::markLibraryChains(M);
  Changed |= recordDisabledFamilies(M);
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
