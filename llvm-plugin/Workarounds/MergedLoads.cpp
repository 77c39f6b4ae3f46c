//===- MergedLoads.cpp - Mend a load that was merged too wide -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Compat.h"
#include "Support/Families.h"
#include "Support/Remarks.h"
#include "Workarounds/Passes.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace carrylane;

PreservedAnalyses MergedLoadsPass::run(Function &F, FunctionAnalysisManager &) {
  if (!isBeforeLLVMRelease(23) ||
      !isEnabled(Family::Workarounds, *F.getParent()))
    return PreservedAnalyses::all();
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (!isa<ZExtInst>(I) ||
        CastInst::castIsValid(Instruction::ZExt, I.getOperand(0), I.getType()))
      continue;
    remarkRewritten(
        I, "MergedLoad",
        "truncated a merged load that LLVM had extended to a shorter type");
    I.replaceAllUsesWith(
        IRBuilder<>(&I).CreateTrunc(I.getOperand(0), I.getType()));
    I.eraseFromParent();
    Changed = true;
  }
  return Changed ? PreservedAnalyses::allInSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}
