//===- ArrayLoops.cpp - Unroll loops that index arrays --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tune/ArrayLoops.h"
#include "Support/Remarks.h"
#include "Support/Rewrite.h"
#include "Tune/ArrayUses.h"
#include "Tune/IndexSlice.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/LCSSA.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/UnrollLoop.h"

using namespace llvm;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-tune"

CARRYLANE_REWRITE(UnrolledForArray, "unroll-for-arrays",
                  "Loops unrolled to free a local array");

/// A nest may always reach the first length, in instructions of IR, which is
/// somewhat above nvcc's. It may reach the second if it is dense in accesses.
static constexpr uint64_t ShortNest = 2560, LongestNest = 12288;
static constexpr uint64_t InstructionsPerAccess = 16;

namespace {
class ArrayUnroller {
public:
  ArrayUnroller(Function &F, FunctionAnalysisManager &FAM, uint64_t Limit)
      : F(F), FAM(FAM), Loops(FAM.getResult<LoopAnalysis>(F)),
        Dominators(FAM.getResult<DominatorTreeAnalysis>(F)),
        SE(FAM.getResult<ScalarEvolutionAnalysis>(F)),
        Assumptions(FAM.getResult<AssumptionAnalysis>(F)), Limit(Limit) {}

  bool run();

private:
  void measure();
  uint64_t estimateTrips(Loop &L, uint64_t ArraySize);
  void plan(AllocaInst &Array, uint64_t ArraySize);
  bool unroll(Loop &L);

  Function &F;
  FunctionAnalysisManager &FAM;
  LoopInfo &Loops;
  DominatorTree &Dominators;
  ScalarEvolution &SE;
  AssumptionCache &Assumptions;
  uint64_t Limit;

  /// For each loop, without those inside it: the instructions that would be
  /// left of a trip, and how many now access a local array.
  DenseMap<Loop *, std::pair<uint64_t, uint64_t>> Bodies;
  /// The loops to unroll, each with its estimated trips.
  DenseMap<Loop *, uint64_t> Planned;
  uint64_t Size = 0, PlannedSize = 0;
};
} // namespace

void ArrayUnroller::measure() {
  for (BasicBlock &BB : F) {
    auto &[Length, Accesses] = Bodies[Loops.getLoopFor(&BB)];
    for (Instruction &I : BB) {
      Value *Address = getLoadStorePointerOperand(&I);
      bool IsLocal = Address && isa<AllocaInst>(getUnderlyingObject(Address));
      bool Stays = !IsLocal && !isa<PHINode, GetElementPtrInst, CastInst>(I) &&
                   !isAssumeLikeIntrinsic(&I);
      Accesses += IsLocal;
      Length += Stays;
      Size += Stays;
    }
  }
  PlannedSize = Size;
}

uint64_t ArrayUnroller::estimateTrips(Loop &L, uint64_t ArraySize) {
  unsigned Most = SE.getSmallConstantMaxTripCount(&L);
  if (Most && Most <= MaxUnrolledTrips &&
      (L.isOutermost() || SE.getSmallConstantTripCount(&L)))
    return Most;
  // It is likely to be a side of a triangle, over the array's words.
  uint64_t Words = divideCeil(ArraySize, 4);
  return divideCeil(Most ? std::min<uint64_t>(Most, Words) : Words, 2);
}

void ArrayUnroller::plan(AllocaInst &Array, uint64_t ArraySize) {
  std::optional Accesses = findAccesses(Array);
  if (!Accesses)
    return;
  IndexSlice Slice(Loops, Dominators, SE);
  for (Use *Address : *Accesses)
    if (!Slice.addAccess(*Address, ArraySize))
      return remarkDeclined(*cast<Instruction>(Address->getUser()), "KeptArray",
                            "a local array stays in memory: no unrolling makes "
                            "this index constant");

  // A nest is a needed loop that is inside no other.
  DenseMap<Loop *, uint64_t> Added;
  for (Loop *L : Slice.neededLoops())
    if (!Planned.contains(L))
      Added[L] = estimateTrips(*L, ArraySize);
  auto TripsOf = [&](Loop *L) { return Planned.lookup(L) + Added.lookup(L); };
  SmallSetVector<Loop *, 8> Nests;
  for (Loop *L : make_first_range(Added)) {
    Loop *Nest = L;
    for (; L; L = L->getParentLoop())
      if (TripsOf(L))
        Nest = L;
    Nests.insert(Nest);
  }

  uint64_t NewSize = PlannedSize;
  bool Fits = true;
  for (Loop *Nest : Nests) {
    // How many copies of each body there will be, with and without this array.
    DenseMap<Loop *, std::pair<uint64_t, uint64_t>> Copies = {
        {Nest->getParentLoop(), {1, 1}}};
    uint64_t Length = 0, Unasked = 0, Freed = 0;
    for (Loop *L : Nest->getLoopsInPreorder()) {
      auto [With, Without] = Copies[L->getParentLoop()];
      With = std::min(With * std::max<uint64_t>(TripsOf(L), 1), Limit);
      Without =
          std::min(Without * std::max<uint64_t>(Planned.lookup(L), 1), Limit);
      Copies[L] = {With, Without};
      auto [Body, Accessing] = Bodies.lookup(L);
      NewSize += (With - Without) * Body;
      Length += With * Body;
      Freed += With * Accessing;
      Unasked += TripsOf(L) && hasUnrollTransformation(L) != TM_ForcedByUser;
    }
    Fits &= !Unasked || Length <= std::clamp(Freed * InstructionsPerAccess,
                                             ShortNest, LongestNest);
  }
  if (!Added.empty() && (!Fits || NewSize > Limit))
    return remarkDeclined(
        *cast<Instruction>(Accesses->front()->getUser()), "KeptArray",
        "a local array stays in memory: its loops are too long to unroll");
  Planned.insert(Added.begin(), Added.end());
  PlannedSize = NewSize;
}

bool ArrayUnroller::unroll(Loop &L) {
  // Unrolling a loop round this one may show that it has fewer trips.
  unsigned Trips = SE.getSmallConstantMaxTripCount(&L);
  if (Trips != SE.getSmallConstantTripCount(&L))
    for (Loop *Outer = L.getParentLoop(); Outer; Outer = Outer->getParentLoop())
      if (Planned.contains(Outer))
        return false;
  uint64_t Length = 0;
  for (Loop *Inner : L.getLoopsInPreorder())
    Length += Bodies.lookup(Inner).first;
  if (!Trips || Trips > MaxUnrolledTrips ||
      Size + (Trips - 1) * Length > Limit ||
      !UnrolledForArray.begin(*L.getLoopLatch()->getTerminator(),
                              "unrolled a loop of " + Twine(Trips) +
                                  " trips to keep an array in registers"))
    return false;

  // The new loops are charged to the parent, since they have no entries.
  uint64_t Growth = (Trips - 1) * Length;
  Size += Growth;
  Bodies[L.getParentLoop()].first += Growth + Bodies.lookup(&L).first;
  UnrollLoopOptions Options{};
  Options.Count = Trips;
  OptimizationRemarkEmitter Remarks(&F, /*BFI=*/nullptr);
  return UnrollLoop(&L, Options, &Loops, &SE, &Dominators, &Assumptions,
                    &FAM.getResult<TargetIRAnalysis>(F), &Remarks,
                    /*PreserveLCSSA=*/true) != LoopUnrollResult::Unmodified;
}

bool ArrayUnroller::run() {
  measure();
  for (Instruction &I : F.getEntryBlock())
    if (auto *Array = dyn_cast<AllocaInst>(&I))
      if (std::optional<uint64_t> ArraySize = sizeInRegisters(*Array))
        plan(*Array, *ArraySize);

  // Inner loops go first, so that each is unrolled once and not once a copy.
  bool Changed = false;
  SmallVector<Loop *, 4> OuterFirst = Loops.getLoopsInPreorder();
  for (Loop *L : reverse(OuterFirst))
    Changed |= Planned.contains(L) && unroll(*L);
  return Changed;
}

bool carrylane::unrollArrayLoops(Function &F, FunctionAnalysisManager &FAM,
                                 uint64_t Limit) {
  if (!UnrolledForArray.isOn() ||
      none_of(F.getEntryBlock(), IsaPred<AllocaInst>))
    return false;
  FunctionPassManager Prepare;
  Prepare.addPass(LoopSimplifyPass());
  Prepare.addPass(LCSSAPass());
  Prepare.run(F, FAM);
  return ArrayUnroller(F, FAM, Limit).run();
}
