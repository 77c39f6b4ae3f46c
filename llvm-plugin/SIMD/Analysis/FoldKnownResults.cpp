//===- FoldKnownResults.cpp - Markers that context makes constant ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Analysis/FoldKnownResults.h"
#include "SIMD/Analysis/DemandedLanes.h"
#include "SIMD/Analysis/KnownLanes.h"
#include "SIMD/Ops/Marker.h"
#include "Support/Debug.h"
#include "Support/Families.h"
#include "Support/Remarks.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace carrylane;

PreservedAnalyses KnownResultsPass::run(Function &F,
                                        FunctionAnalysisManager &FAM) {
  if (!hasMarker(F) || !isEnabled(Family::Context, *F.getParent()))
    return PreservedAnalyses::all();
  SmallVector<Instruction *> Code;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    append_range(Code, make_pointer_range(*BB));

  KnownLanes Known(F, Code, FAM);
  UsedBits::Masks KnownMasks;
  SmallVector<std::pair<Instruction *, uint32_t>> KnownOnes;
  for (Instruction *I : Code)
    if (std::optional<MarkerCall> Marker = matchMarker(I)) {
      LaneFacts Result = LaneFacts::apply(
          Marker->O, map_to_vector<3>(cast<CallInst>(I)->args(),
                                      [&](Use &U) { return Known.at(U); }));
      KnownMasks[I] = Result.knownMask();
      KnownOnes.emplace_back(I, Result.knownOnes());
    }

  UsedBits Used(Code, KnownMasks);
  SmallVector<WeakTrackingVH> Dead;
  for (auto [I, Ones] : KnownOnes) {
    if ((Used.of(*I) & ~KnownMasks.at(I)) || !shouldRewrite(*I, "KnownResult"))
      continue;
    remarkRewritten(
        *I, "Folded",
        "folded " + matchMarker(I)->O.name() +
            " to a constant, since all that is read of it is known");
    I->replaceAllUsesWith(ConstantInt::get(I->getType(), Ones));
    Dead.push_back(I);
  }
  if (Dead.empty())
    return PreservedAnalyses::all();
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Dead);
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}
