//===- CarryPass.cpp - Carries and products -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Carry/Lift/FindRegions.h"
#include "Carry/Lower/ChainEmitter.h"
#include "Carry/Lower/Scheduler.h"
#include "IR/CarryFlag.h"
#include "IR/FlagFlow.h"
#include "IR/GPU.h"
#include "Passes/Passes.h"
#include "Support/Compat.h"
#include "Support/Debug.h"
#include "Support/Families.h"
#include "Support/Remarks.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/TargetFolder.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Debug.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::carry;

#define DEBUG_TYPE "carrylane-carry"

STATISTIC(NumRegionsRewritten,
          "Number of regions of multi-limb arithmetic rewritten");
STATISTIC(NumRegionsKept, "Number of such regions left as written");

/// A multiplier issues at half the rate of an adder, or less.
static constexpr unsigned ProductWeight = 2;

namespace {
/// New code that is to take a region's place.
struct RegionRewrite {
  Region Old;
  std::vector<Value *> Results;
  std::vector<Instruction *> Emitted;
};

class FunctionRewriter {
public:
  FunctionRewriter(Function &F, FunctionAnalysisManager &FAM) : F(F), FAM(FAM) {
    if (isNVPTX(*F.getParent()))
      Flag.emplace(F, carry::asmStep);
  }

  bool run();

private:
  void plan(const Graph &G, Region &R, const Positions &Order);
  bool isUniform(const Region &R);
  bool meetsLiveFlag(const Region &R) const;

  Function &F;
  FunctionAnalysisManager &FAM;
  /// Present on NVPTX.
  std::optional<FlagFlow> Flag;
  std::vector<RegionRewrite> Rewrites;
};
} // namespace

bool FunctionRewriter::isUniform(const Region &R) {
  UniformityInfo &Uniformity = FAM.getResult<UniformityInfoAnalysis>(F);
  return none_of(R.Members,
                 [&](Instruction *I) { return isDivergent(Uniformity, I); });
}

bool FunctionRewriter::meetsLiveFlag(const Region &R) const {
  return any_of(R.Results, [&](const Result &Needed) {
    return Flag->isLiveBefore(*Needed.NeededAt);
  });
}

void FunctionRewriter::plan(const Graph &G, Region &R, const Positions &Order) {
  auto Decline = [&](const Twine &Why) {
    ++NumRegionsKept;
    remarkDeclined(*R.Anchor, "KeptCarries",
                   "arithmetic left as written: " + Why);
  };
  // The back end would add wide integers with the flag, wherever it likes.
  bool IsForced = Flag && Flag->isEverLive() &&
                  any_of(R.Members, [](auto *I) { return mayClobberFlag(*I); });
  if ((F.hasOptNone() && !IsForced) ||
      !shouldRewrite(*R.Anchor, "ScheduledCarries"))
    return;
  if (!Flag && isUniform(R))
    return Decline("it is the same in all threads, and fits the scalar unit");
  bool AvoidsFlag = Flag && meetsLiveFlag(R);
  if (AvoidsFlag && !IsForced)
    return Decline("inline asm holds the carry flag here");
  std::unique_ptr<ChainEmitter> T = !Flag ? createAMDGPUChainEmitter()
                                    : AvoidsFlag
                                        ? std::make_unique<ChainEmitter>()
                                        : createNVPTXChainEmitter();

  std::vector<Instruction *> Emitted;
  IRBuilder<TargetFolder, IRBuilderCallbackInserter> Builder(
      F.getContext(), TargetFolder(F.getDataLayout()),
      IRBuilderCallbackInserter([&](Instruction *I) { Emitted.push_back(I); }));
  Cost New;
  std::vector<Value *> Results = schedule(G, R, Order, *T, Builder, New);
  // Some comparisons come with their add, and AMD's adds take a bit as it is.
  unsigned Before = ProductWeight * R.Products + R.Adds + R.Compares / 2 +
                    (Flag ? R.Conversions : 0);
  LLVM_DEBUG(dbgs() << "Region of" << *R.Anchor << " costs " << Before
                    << ", and as chains " << New.Products << " products and "
                    << New.Others << " others\n");
  if (ProductWeight * New.Products + New.Others >= Before && !IsForced) {
    for (Instruction *I : reverse(Emitted))
      I->eraseFromParent();
    return Decline("carry chains would be no shorter");
  }
  remarkRewritten(*R.Anchor, "ScheduledCarries",
                  "rewrote multi-limb arithmetic as " + Twine(New.Products) +
                      " products and " + Twine(New.Others) +
                      " other operations");
  ++NumRegionsRewritten;
  Rewrites.push_back({std::move(R), std::move(Results), std::move(Emitted)});
}

static void replaceResults(RegionRewrite &New,
                           SmallVectorImpl<WeakTrackingVH> &Dead) {
  DenseSet<User *> Members(New.Old.Members.begin(), New.Old.Members.end());
  for (auto [Needed, V] : zip_equal(New.Old.Results, New.Results)) {
    if (auto *I = dyn_cast<Instruction>(V); I && !I->hasName())
      I->takeName(Needed.Old);
    Needed.Old->replaceUsesWithIf(
        V, [&](Use &U) { return !Members.contains(U.getUser()); });
  }
  for (Instruction *I : New.Old.PartialUsers)
    I->dropPoisonGeneratingFlags();
  append_range(Dead, New.Old.Members);
  for (Instruction *I : New.Emitted) {
    setScheduled(*I);
    Dead.push_back(I);
  }
}

/// Takes limbs straight from where another block had extended them, and
/// straight to memory: ptxas does not see through their packing.
static void skipConversion(Instruction &I) {
  if (isa<TruncInst>(I)) {
    if (Value *Simpler = simplifyInstruction(&I, I.getDataLayout()))
      I.replaceAllUsesWith(Simpler);
  } else if (isa<BitCastInst>(I) && I.getType()->getScalarSizeInBits() > 64) {
    I.replaceUsesWithIf(I.getOperand(0), [](Use &U) {
      auto *Store = dyn_cast<StoreInst>(U.getUser());
      return Store && Store->isSimple();
    });
  }
}

bool FunctionRewriter::run() {
  for (BasicBlock *BB : depth_first(&F)) {
    if (none_of(*BB, suggestsCarry))
      continue;
    Positions Order;
    for (Instruction &I : *BB)
      Order.try_emplace(&I, Order.size() + 1);
    Graph G;
    for (Region &R : findRegions(*BB, G))
      plan(G, R, Order);
  }

  // The analyses hold only for the old code, so it stays until all is planned.
  // A result may be a value of an earlier block, which is so replaced in turn.
  SmallVector<WeakTrackingVH> Dead;
  for (RegionRewrite &New : reverse(Rewrites))
    replaceResults(New, Dead);
  for (RegionRewrite &New : Rewrites)
    for (Instruction *I : New.Emitted)
      skipConversion(*I);
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Dead);
  return !Rewrites.empty();
}

PreservedAnalyses CarryPass::run(Module &M, ModuleAnalysisManager &MAM) {
  if (!isGPU(M) || !isEnabled(Family::Carry, M))
    return PreservedAnalyses::all();
  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  bool Changed = false;
  for (Function &F : M) {
    if (none_of(instructions(F), suggestsCarry) ||
        !FunctionRewriter(F, FAM).run())
      continue;
    Changed = true;
    if (isNVPTX(M))
      joinNVPTXChains(F);
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
