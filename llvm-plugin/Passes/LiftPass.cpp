//===- LiftPass.cpp - Into the vocabulary ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Passes/LiftPass.h"
#include "Asm/Protect/FlagCalls.h"
#include "Asm/Semantics/WarpSize.h"
#include "Asm/Translate/Statement.h"
#include "Asm/Translate/TranslateModule.h"
#include "SIMD/Lift/HeaderFunctions.h"
#include "Support/Families.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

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
  Triple Machine(M.getTargetTriple());
  bool Changed =
      Machine.isAMDGCN() && isEnabled(Family::PTX, M) && liftAllPTX(M);
  Changed |= dropWarpSizeHint(M);
  if (isEnabled(Family::Simd, M)) {
    if (!Machine.isAMDGCN())
      Changed |= liftVideoAsm(M, Machine.isNVPTX());
    // Ordinary host code is best left to the vectoriser, which a marker stops.
    if (Machine.isNVPTX() || Changed)
      Changed |= liftHelpers(M);
    if (Machine.isNVPTX() || Machine.isAMDGCN())
      Changed |= liftHeaderFunctions(M);
  }
  if (Machine.isNVPTX() && isEnabled(Family::Chains, M))
    Changed |= carry::markLibraryChains(M);
  Changed |= recordDisabledFamilies(M);
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
