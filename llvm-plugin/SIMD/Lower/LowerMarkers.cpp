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

#include "SIMD/Lower/LowerMarkers.h"
#include "IR/GPU.h"
#include "IR/InlineAsm.h"
#include "SIMD/Analysis/DemandedLanes.h"
#include "SIMD/Analysis/KnownLanes.h"
#include "SIMD/Lower/CombineMarkers.h"
#include "SIMD/Lower/CompareUsers.h"
#include "SIMD/Lower/MatchByOrder.h"
#include "SIMD/Lower/ScalarizeLane.h"
#include "SIMD/Ops/Fold.h"
#include "SIMD/Ops/Marker.h"
#include "Support/Debug.h"
#include "Support/Families.h"
#include "Support/Remarks.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Debug.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-lower"

STATISTIC(NumMarkersLowered, "Number of SIMD markers lowered");
STATISTIC(NumShortened, "Number of sequences shortened by their context");
STATISTIC(NumByOrder,
          "Number of sequences found to be one operation on a pair");
STATISTIC(NumFromTest, "Number of values made straight from a compare");

// These two only offer candidates, so their remark is the winner's.
static cl::opt<bool> MatchesByOrder(
    "carrylane-match-by-order", cl::Hidden, cl::init(true),
    cl::desc(
        "Find the one operation that several on a pair of words amount to"));
static cl::opt<bool> FusesCompareUsers(
    "carrylane-compare-users", cl::Hidden, cl::init(true),
    cl::desc("Make what depends on a compare without its mask"));

namespace {
/// An instruction, and all that it is known to compute.
struct Site {
  WeakVH Root;
  uint32_t Used = UINT32_MAX;
  std::optional<PlannedOp> Marker = {}, ByOrder = {};
  std::optional<Outcomes> Table = {};
  std::optional<std::pair<LaneRead, PlannedOp>> OneLane = {};
};

class MarkerLowering {
public:
  MarkerLowering(Function &F, ContextRules::RecipeSet RecipesFor,
                 WordBuilder &Builder, FunctionAnalysisManager &FAM)
      : F(F), RecipesFor(RecipesFor), Builder(Builder), FAM(FAM),
        UsesContext(isEnabled(Family::Context, *F.getParent())) {}

  void run();

private:
  SmallVector<Instruction *> prepare();
  void findMarkers(ArrayRef<Instruction *> Code);
  void findSites(ArrayRef<Instruction *> Code);
  void hideBackEdges(ArrayRef<Instruction *> Code);
  Word choose(const Site &S, Instruction &I, const CostModel &Code);

  Function &F;
  ContextRules::RecipeSet RecipesFor;
  WordBuilder &Builder;
  FunctionAnalysisManager &FAM;
  const bool UsesContext;
  /// Mins and maxes that now come from a neighbour, and should stay so.
  SmallPtrSet<Value *, 8> Shared;
  /// The bits that lowering will leave as they are, where that is not all.
  DenseMap<const Value *, uint32_t> Kept;
  /// Opaque copies that last as long as the lowering.
  SmallVector<WeakVH> Screens;
  LaneTests Tests;
  std::deque<Site> Sites;
};
} // namespace

/// Rewrites markers as others, and returns the reachable code, operands first.
SmallVector<Instruction *> MarkerLowering::prepare() {
  SmallVector<Instruction *> Code;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F)) {
    for (Instruction &I : make_early_inc_range(*BB))
      foldMarker(I);
    if (UsesContext &&
        any_of(*BB, [](Instruction &I) { return matchMarker(&I); }) &&
        shouldRewrite(BB->back(), "CombineMarkers")) {
      shareMinMax(*BB, Shared,
                  [&](Lanes L) { return RecipesFor(L).minMaxStyle(); });
      absorbAdds(*BB);
    }
    append_range(Code, make_pointer_range(*BB));
  }
  return Code;
}

static PlannedOp planMarker(Instruction &I,
                            function_ref<LaneFacts(const Use &)> FactsAt) {
  PlannedOp Plan{matchMarker(&I)->O, {}};
  for (const Use &U : cast<CallInst>(I).args())
    Plan.Operands.emplace_back(U.get(), FactsAt(U));
  return Plan;
}

void MarkerLowering::findMarkers(ArrayRef<Instruction *> Code) {
  for (Instruction *I : Code)
    if (matchMarker(I))
      Sites.push_back({I, UINT32_MAX, planMarker(*I, [](const Use &) {
                         return LaneFacts();
                       })});
}

void MarkerLowering::findSites(ArrayRef<Instruction *> Code) {
  KnownLanes Known(F, Code, FAM);
  UsedBits Used(Code);
  auto FactsAt = [&](const Use &U) {
    return Kept.contains(U) ? Known.at(U).only(Kept.at(U)) : Known.at(U);
  };

  for (Instruction *I : Code) {
    Site S{I, Used.of(*I)};
    S.Table = Tests.add(*I);
    if (matchMarker(I)) {
      S.Marker = planMarker(*I, FactsAt);
      if (S.Marker->O.isCompare() && !S.Table)
        Tests.addCompare(*I, *S.Marker);
    }
    if (std::optional<OrderedOp> Same = matchByOrder(*I);
        Same && !Shared.contains(I))
      S.ByOrder = {Same->O,
                   {{Same->A->get(), FactsAt(*Same->A)},
                    {Same->B->get(), FactsAt(*Same->B)}}};
    if (std::optional<LaneRead> Read = matchLaneRead(*I))
      S.OneLane = {*Read, planMarker(*Read->Marker, FactsAt)};

    bool IsSite = S.Marker || S.ByOrder || S.Table || S.OneLane;
    if (S.Used != UINT32_MAX && (IsSite || isa<PHINode>(I) ||
                                 any_of(I->operand_values(), [&](Value *V) {
                                   return Kept.contains(V);
                                 })))
      Kept[I] = S.Used;
    if (IsSite)
      Sites.push_back(std::move(S));
  }
  hideBackEdges(Code);
}

/// Through a phi, LLVM's analyses would see code that is yet to be lowered, and
/// a recipe would rely on a mask that is then dropped as unused.
void MarkerLowering::hideBackEdges(ArrayRef<Instruction *> Code) {
  SmallPtrSet<BasicBlock *, 16> Passed;
  for (Instruction *I : Code) {
    if (I->isTerminator())
      Passed.insert(I->getParent());
    auto *Phi = dyn_cast<PHINode>(I);
    if (!Phi)
      continue;
    for (auto [U, From] : zip_equal(Phi->incoming_values(), Phi->blocks()))
      if (!Passed.contains(From) && Kept.contains(U)) {
        IRBuilder<> AtEnd(From->getTerminator());
        U = Screens.emplace_back(
            emitPureAsm(AtEnd, U->getType(), "", "=r,0", U.get()));
      }
  }
}

static bool feedsLogic(Instruction &I) {
  return any_of(I.users(), [](User *U) {
    return isa<ICmpInst>(U) || cast<Instruction>(U)->isBitwiseLogicOp();
  });
}

Word MarkerLowering::choose(const Site &S, Instruction &I,
                            const CostModel &Code) {
  LLVM_DEBUG(dbgs() << "Candidates for" << I << '\n');
  ContextRules Rules(RecipesFor, Code);
  Candidates C(Code, S.Used, /*IsForRoot=*/true);
  if (S.Marker) {
    Op O = S.Marker->O;
    SmallVector<Term, 3> In = S.Marker->terms(Builder);
    // The next link of such a chain needs neither the join nor a split.
    bool IsLink = O.isMinMax() && feedsMinMax(I) && S.Used == UINT32_MAX &&
                  RecipesFor(O.L).minMaxStyle() ==
                      GenericSimd::MinMaxStyle::CheapInChains;
    unsigned LaterSaving = IsLink ? 2 * CostModel::InstructionCost : 0;
    // Even known bits can cost more than they save, by ending some sharing.
    auto Bare =
        map_to_vector<3>(In, [](const Term &X) { return Term{X.W, {}}; });
    C.offer(Rules.recipe(O, Bare, feedsLogic(I)), "", LaterSaving);
    if (UsesContext && shouldRewrite(I, "ContextRules")) {
      if (any_of(In, [](const Term &X) { return X.Facts.knownMask(); }))
        C.offer(Rules.recipe(O, In, feedsLogic(I)),
                "some bits of its operands are known", LaterSaving);
      Rules.offerRules(C, O, In);
    }
  } else {
    C.offer({Builder, &I});
  }
  if (S.ByOrder && MatchesByOrder && shouldRewrite(I, "MatchByOrder"))
    if (SmallVector<Term, 3> In = S.ByOrder->terms(Builder); !In.empty()) {
      StringRef Why = "it is one operation on a pair of words";
      // This wins a tie, since a mask dies once its last reader has let go.
      C.offer(Rules.best(S.ByOrder->O, In, S.Used).W, Why,
              /*LaterSaving=*/!S.Marker);
      NumByOrder += C.reason() == Why;
    }
  if (S.OneLane && shouldRewrite(I, "ScalarizeLane")) {
    const auto &[Read, Source] = *S.OneLane;
    if (SmallVector<Term, 3> In = Source.terms(Builder); !In.empty())
      offerScalar(C, Source.O, In, Read.Lane, Read.Extension, Read.Position);
  }
  if (S.Table && FusesCompareUsers && shouldRewrite(I, "CompareUsers")) {
    Value *Before = C.best().value();
    offerFromTest(C, *S.Table, Rules, Builder);
    NumFromTest += C.best().value() != Before;
  }

  NumMarkersLowered += S.Marker.has_value();
  NumShortened += !C.reason().empty();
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

void MarkerLowering::run() {
  if (UsesContext)
    findSites(prepare());
  else
    findMarkers(prepare());

  GPUInfo Target(F);
  const LoopInfo &Loops = FAM.getResult<LoopAnalysis>(F);
  BasicBlock *Current = nullptr;
  for (const Site &S : Sites) {
    auto *I = cast_if_present<Instruction>(S.Root);
    if (!I)
      continue;
    if (std::exchange(Current, I->getParent()) != I->getParent())
      Builder.forgetValues();
    SmallVector<WeakTrackingVH> Operands(I->operand_values());
    CostModel Around(*I, Builder, Target, Loops.getLoopFor(Current));
    Builder.replace(*I, [&] { return choose(S, *I, Around); });
    // Dead code would look to later choices as if it were there for free.
    RecursivelyDeleteTriviallyDeadInstructionsPermissive(Operands);
  }
  for (Value *Screen : Screens)
    if (auto *Copy = cast_if_present<Instruction>(Screen)) {
      Copy->replaceAllUsesWith(Copy->getOperand(0));
      Copy->eraseFromParent();
    }
}

void carrylane::lowerMarkers(Function &F, ContextRules::RecipeSet RecipesFor,
                             WordBuilder &Builder,
                             FunctionAnalysisManager &FAM) {
  MarkerLowering(F, RecipesFor, Builder, FAM).run();
}
