//===- LowerMarkers.cpp - Choosing each marker's code ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Everything is learnt first, while the markers still say what the code means.
// Lowering then goes operands first, so that each choice sees the real code of
// its operands.
//
//===----------------------------------------------------------------------===//

#include "Lower/LowerMarkers.h"
#include "Lower/KnownLanes.h"
#include "Lower/LaneTests.h"
#include "Lower/Neighbours.h"
#include "Lower/OneLane.h"
#include "Lower/OrderCases.h"
#include "Lower/UsedBits.h"
#include "Ops/FoldPass.h"
#include "Ops/Marker.h"
#include "Remarks.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace carrylane;

namespace {
/// An instruction, and all that it is known to compute.
struct Site {
  WeakVH Root;
  uint32_t Used;
  std::optional<PlannedOp> Marker = {}, ByOrder = {};
  std::optional<Outcomes> Table = {};
  std::optional<std::pair<LaneRead, PlannedOp>> OneLane = {};
};
} // namespace

static std::deque<Site> findSites(Function &F, ArrayRef<Instruction *> Code,
                                  LaneTests &Tests,
                                  FunctionAnalysisManager &FAM) {
  KnownLanes Known(F, Code, FAM);
  UsedBits Used(Code);
  // The bits that lowering will leave as they are, where that is not all.
  DenseMap<const Value *, uint32_t> Kept;
  auto Plan = [&](Op O, ArrayRef<const Use *> Operands) {
    PlannedOp Result{O, {}};
    for (const Use *U : Operands) {
      LaneFacts Facts = Known.at(*U);
      Result.Operands.emplace_back(
          U->get(), Kept.contains(*U) ? Facts.only(Kept.at(*U)) : Facts);
    }
    return Result;
  };

  auto PlanMarker = [&](const Instruction &Marker) {
    const auto &Call = cast<CallInst>(Marker);
    return Plan(*getMarkerOp(*Call.getCalledFunction()),
                to_vector(make_pointer_range(Call.args())));
  };

  std::deque<Site> Sites;
  for (Instruction *I : Code) {
    Site S{I, Used.of(*I)};
    S.Table = Tests.add(*I);
    if (matchMarker(I)) {
      S.Marker = PlanMarker(*I);
      if (S.Marker->O.isCompare() && !S.Table)
        Tests.addCompare(*I, *S.Marker);
    }
    if (std::optional<OrderedOp> Same = matchByOrder(*I))
      S.ByOrder = Plan(Same->O, {Same->A, Same->B});
    if (std::optional<LaneRead> Read = matchLaneRead(*I))
      S.OneLane = {*Read, PlanMarker(*Read->Marker)};
    bool IsSite = S.Marker || S.ByOrder || S.Table || S.OneLane;
    if (S.Used != UINT32_MAX &&
        (IsSite || any_of(I->operand_values(),
                          [&](Value *V) { return Kept.contains(V); })))
      Kept[I] = S.Used;
    if (IsSite)
      Sites.push_back(std::move(S));
  }
  return Sites;
}

static bool feedsLogic(Instruction &I) {
  return any_of(I.users(), [](User *U) {
    return isa<ICmpInst>(U) || cast<Instruction>(U)->isBitwiseLogicOp();
  });
}

static Word choose(const Site &S, Instruction &I, const Window &Code,
                   ContextRules::RecipeSet RecipesFor, WordBuilder &Builder) {
  ContextRules Rules(RecipesFor, Code);
  Choice C(Code, S.Used, /*IsForRoot=*/true);
  if (S.Marker) {
    Op O = S.Marker->O;
    SmallVector<Term, 3> In = S.Marker->terms(Builder);
    // The next link of such a chain needs neither the join nor a split.
    bool IsLink = O.isMinMax() && feedsMinMax(I) && S.Used == UINT32_MAX &&
                  RecipesFor(O.L).minMaxStyle() ==
                      GenericSimd::MinMaxStyle::CheapInChains;
    C.offer(Rules.recipe(O, In, feedsLogic(I)), "", IsLink ? 2 : 0);
    Rules.offerRules(C, O, In);
  } else {
    C.offer({Builder, &I});
  }
  if (S.ByOrder)
    if (SmallVector<Term, 3> In = S.ByOrder->terms(Builder); !In.empty())
      Rules.offer(C, S.ByOrder->O, In,
                  "it is one operation on a pair of words");
  if (S.OneLane) {
    const auto &[Read, Source] = *S.OneLane;
    if (SmallVector<Term, 3> In = Source.terms(Builder); !In.empty())
      offerScalar(C, Source.O, In, Read.Lane, Read.Extension, Read.Position);
  }
  if (S.Table)
    offerFromTest(C, *S.Table, Rules, Builder);

  if (S.Marker)
    remarkRewritten(I, "Lowered",
                    "lowered " + S.Marker->O.name() + " with the " +
                        RecipesFor(S.Marker->O.L).name() + " recipes" +
                        (C.reason().empty() ? "" : ", shortened because ") +
                        C.reason());
  else if (C.best().value() != &I)
    remarkRewritten(I, "Fused",
                    Twine("shortened this ") + I.getOpcodeName() + " because " +
                        C.reason());
  return C.best();
}

void carrylane::lowerMarkers(Function &F, ContextRules::RecipeSet RecipesFor,
                             WordBuilder &Builder,
                             FunctionAnalysisManager &FAM) {
  ReversePostOrderTraversal<Function *> Blocks(&F);
  for (BasicBlock *BB : Blocks) {
    for (Instruction &I : make_early_inc_range(*BB))
      foldMarker(I);
    shareMinMax(*BB, [&](Lanes L) { return RecipesFor(L).minMaxStyle(); });
    absorbAdds(*BB);
  }
  SmallVector<Instruction *> Code;
  for (BasicBlock *BB : Blocks)
    append_range(Code, make_pointer_range(*BB));

  Fusions Target(F);
  const LoopInfo &Loops = FAM.getResult<LoopAnalysis>(F);
  LaneTests Tests;
  BasicBlock *Current = nullptr;
  for (const Site &S : findSites(F, Code, Tests, FAM)) {
    auto *I = cast_if_present<Instruction>(S.Root);
    if (!I)
      continue;
    if (std::exchange(Current, I->getParent()) != I->getParent())
      Builder.forgetValues();
    SmallVector<WeakTrackingVH> Operands(I->operand_values());
    Window Around(*I, Builder, Target, Loops.getLoopFor(Current));
    Builder.replace(*I,
                    [&] { return choose(S, *I, Around, RecipesFor, Builder); });
    // Dead code would look to later choices as if it were there for free.
    RecursivelyDeleteTriviallyDeadInstructionsPermissive(Operands);
  }
}
