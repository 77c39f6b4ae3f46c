//===- ChainLoops.cpp - Loops round carry chains --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tune/ChainLoops.h"
#include "IR/CarryFlag.h"
#include "IR/GPU.h"
#include "Support/Families.h"
#include "Support/Rewrite.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-tune"

CARRYLANE_REWRITE(UnrolledChains, "unroll-chains",
                  "Short loops of chains unrolled");

/// In instructions of IR. Longer loops ran slower unrolled, on an H200.
static constexpr unsigned LongestUnrolledLoop = 576;

static bool holdsChain(const Loop &L) {
  return any_of(L.blocks(),
                [](BasicBlock *BB) { return any_of(*BB, carry::isChainLink); });
}

/// A chain's first row adds to zeros and its last is often unused, so a few
/// rows gain more from unrolling than LLVM can see through the asm.
static void askToUnroll(Loop &L, ScalarEvolution &SE) {
  uint64_t Length = 0;
  for (BasicBlock *BB : L.blocks())
    for (Instruction &I : *BB) {
      // The unroller may decline a call, and then warns.
      if (auto *Call = dyn_cast<CallBase>(&I);
          Call && !Call->isInlineAsm() && !isa<IntrinsicInst>(Call))
        return;
      ++Length;
    }
  Length *= SE.getSmallConstantTripCount(&L);
  if (Length && Length <= LongestUnrolledLoop &&
      UnrolledChains.begin(*L.getHeader()->getTerminator(),
                           "marked a short loop of carry chains for unrolling"))
    addStringMetadataToLoop(&L, "llvm.loop.unroll.full", 1);
}

PreservedAnalyses UnrollChainsPass::run(Function &F,
                                        FunctionAnalysisManager &FAM) {
  const Module &M = *F.getParent();
  if (!isNVPTX(M) || F.hasOptSize() || !isEnabled(Family::Limbs, M))
    return PreservedAnalyses::all();
  // A loop that a kernel runs once gains too little for its length.
  for (Loop *L : FAM.getResult<LoopAnalysis>(F).getLoopsInPreorder())
    if (L->isInnermost() && (L->getParentLoop() || !F.use_empty()) &&
        hasUnrollTransformation(L) == TM_Unspecified && holdsChain(*L))
      askToUnroll(*L, FAM.getResult<ScalarEvolutionAnalysis>(F));
  // Only metadata has changed.
  return PreservedAnalyses::all();
}
