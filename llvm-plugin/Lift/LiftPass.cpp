//===- LiftPass.cpp - Into the vocabulary ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lift/LiftPass.h"
#include "Lift/Helpers.h"
#include "Lift/InlineAsm.h"
#include "Lift/PTXOnAMDGPU.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace carrylane;

PreservedAnalyses LiftPass::run(Module &M, ModuleAnalysisManager &) {
  bool IsPTX = Triple(M.getTargetTriple()).isNVPTX();
  bool Changed = false;
  if (Triple(M.getTargetTriple()).isAMDGCN())
    Changed = liftAllPTX(M);
  else
    for (Function &F : M)
      for (Instruction &I : make_early_inc_range(instructions(F)))
        if (auto *Call = dyn_cast<CallBase>(&I); Call && Call->isInlineAsm())
          Changed |= liftInlineAsm(*Call, IsPTX);
  // Ordinary host code is best left to the vectoriser, which a marker stops.
  if (IsPTX || Changed)
    Changed |= liftHelpers(M);
  if (IsPTX || Triple(M.getTargetTriple()).isAMDGCN())
    Changed |= liftHeaderFunctions(M);
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
