//===- LowerPass.cpp - Out of the vocabulary ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lower/LowerPass.h"
#include "Lower/NVPTXFuse.h"
#include "Lower/NVPTXLogic.h"
#include "Lower/NVPTXSimd.h"
#include "Lower/ShareMinMax.h"
#include "Ops/FoldPass.h"
#include "Ops/Marker.h"
#include "Remarks.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace carrylane;

static std::unique_ptr<GenericSimd>
createRecipes(Lanes L, std::optional<NVPTXFeatures> NVPTX) {
  if (!NVPTX)
    return std::make_unique<GenericSimd>(L);
  return L == Bytes ? createNVPTXBytes(*NVPTX) : createNVPTXHalves(*NVPTX);
}

static void lowerMarker(Instruction &I, const Application &Marker,
                        WordBuilder &Builder,
                        std::optional<NVPTXFeatures> NVPTX) {
  remarkRewritten(I, "Lowered",
                  "lowered " + Marker.O.name() + " with the " +
                      (NVPTX ? "NVPTX" : "generic") + " recipes");
  auto Operands = map_to_vector(Marker.Operands,
                                [&](Value *V) { return Word(Builder, V); });
  Builder.replace(I, [&] {
    return createRecipes(Marker.O.L, NVPTX)->lower(Marker.O, Operands);
  });
}

static void eraseUnused(const WordBuilder &Builder) {
  SmallVector<Instruction *> Emitted = Builder.emitted();
  SmallVector<WeakTrackingVH> Candidates(Emitted.begin(), Emitted.end());
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Candidates);
}

/// No LICM follows, and the steps that do take a block for their unit of cost.
static void hoistInvariants(const WordBuilder &Builder, const LoopInfo &Loops) {
  for (Instruction *I : Builder.emitted())
    for (Loop *L = Loops.getLoopFor(I->getParent());
         L && L->getLoopPredecessor() && L->hasLoopInvariantOperands(I);
         L = L->getParentLoop()) {
      BasicBlock &Before = *L->getLoopPredecessor();
      I->moveBefore(Before, Before.getTerminator()->getIterator());
      I->updateLocationAfterHoist();
    }
}

static void lowerFunction(Function &F, FunctionAnalysisManager &FAM) {
  std::optional<NVPTXFeatures> NVPTX = NVPTXFeatures::of(F);
  WordBuilder Builder(F);
  // Operands go first, so that constants fold and known bits show.
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F)) {
    shareMinMax(
        *BB, [&](Lanes L) { return createRecipes(L, NVPTX)->minMaxStyle(); });
    Builder.forgetValues();
    for (Instruction &I : make_early_inc_range(*BB))
      if (std::optional<Application> Marker = matchMarker(&I);
          Marker && !foldMarker(I))
        lowerMarker(I, Marker->canonical(), Builder, NVPTX);
  }
  eraseUnused(Builder);
  if (!NVPTX)
    return;
  hoistInvariants(Builder, FAM.getResult<LoopAnalysis>(F));
  fuseMaskedSums(Builder, *NVPTX);
  eraseUnused(Builder);
  coverLogic(Builder);
}

PreservedAnalyses LowerPass::run(Module &M, ModuleAnalysisManager &MAM) {
  SmallVector<Function *> Markers;
  SmallPtrSet<Function *, 16> Callers;
  for (Function &F : M) {
    if (!getMarkerOp(F))
      continue;
    Markers.push_back(&F);
    for (User *U : F.users())
      if (matchMarker(U))
        Callers.insert(cast<Instruction>(U)->getFunction());
  }
  if (Markers.empty())
    return PreservedAnalyses::all();

  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  for (Function &F : M)
    if (Callers.contains(&F))
      lowerFunction(F, FAM);

  for (Function *Marker : Markers) {
    // Only calls in unreachable blocks are left.
    for (User *U : make_early_inc_range(Marker->users()))
      if (matchMarker(U)) {
        U->replaceAllUsesWith(PoisonValue::get(U->getType()));
        cast<Instruction>(U)->eraseFromParent();
      }
    if (Marker->use_empty())
      Marker->eraseFromParent();
  }
  return PreservedAnalyses::none();
}
