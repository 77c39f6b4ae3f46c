//===- FoldPass.cpp - Fold markers of constants ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ops/FoldPass.h"
#include "Ops/Marker.h"
#include "Remarks.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace carrylane;

bool carrylane::foldMarker(Instruction &I) {
  std::optional<Application> Marker = matchMarker(&I);
  Constant *Result = Marker ? Marker->fold() : nullptr;
  if (!Result)
    return false;
  remarkRewritten(I, "Folded", "folded " + Marker->O.name() + " to a constant");
  I.replaceAllUsesWith(Result);
  I.eraseFromParent();
  return true;
}

PreservedAnalyses FoldPass::run(Function &F, FunctionAnalysisManager &) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F)))
    Changed |= foldMarker(I);
  return Changed ? PreservedAnalyses::allInSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}
