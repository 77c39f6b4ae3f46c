//===- Placement.cpp - Where reciprocals are computed ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Division/Placement.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::division;

/// A reciprocal that only wide operands need may never be used, and still holds
/// its registers. So a function keeps only a few of them.
static constexpr unsigned MaxIdleReciprocals = 4;

/// The loops round \p R that do not change its divisor, from the inside out.
static SmallVector<Loop *> invariantLoops(const Request &R, LoopInfo &Loops) {
  SmallVector<Loop *> Found;
  for (Loop *L = Loops.getLoopFor(R.Div->At->getParent());
       L && !R.HasShortPath && L->isLoopInvariant(R.Div->Divisor.Root);
       L = L->getParentLoop())
    Found.push_back(L);
  return Found;
}

static bool isReloaded(const RequestGroup &Group, const LoopInfo &Loops) {
  auto *Load = dyn_cast<LoadInst>(Group.Requests.front().Div->Divisor.Root);
  if (!Load || !Load->isSimple())
    return false;
  const Loop *L = Loops.getLoopFor(Load->getParent());
  return (L && L->isLoopInvariant(Load->getPointerOperand())) ||
         any_of(Group.Requests,
                [&](const Request &R) { return R.Div->Divisor.Root != Load; });
}

/// Finds each request's provider, and returns the providers.
static SmallVector<Request *> chooseProviders(RequestGroup &Group,
                                              const DominatorTree &DT) {
  SmallVector<Request *> Order(make_pointer_range(Group.Requests)), Providers;
  stable_sort(Order, [&](const Request *A, const Request *B) {
    BasicBlock *X = A->Place->getParent(), *Y = B->Place->getParent();
    return X == Y ? A->Place != B->Place && A->Place->comesBefore(B->Place)
                  : DT[X]->getDFSNumIn() < DT[Y]->getDFSNumIn();
  });
  // In this order, only the latest provider for a divisor can dominate.
  SmallDenseMap<Value *, Request *> LatestFor;
  for (Request *R : Order) {
    Request *&Latest = LatestFor[R->Div->Divisor.Root];
    if (Latest &&
        DT.dominates(Latest->Place->getParent(), R->Place->getParent())) {
      R->Provider = Latest;
      R->HasShortPath = false;
      continue;
    }
    R->Provider = Providers.emplace_back(R);
    if (!R->HasShortPath)
      Latest = R;
  }
  return Providers;
}

void division::placeReciprocals(ArrayRef<RequestGroup *> Groups,
                                DominatorTree &DT, LoopInfo &Loops) {
  for (RequestGroup *Group : Groups)
    for (const Request &R : Group->Requests)
      for (Loop *L : invariantLoops(R, Loops))
        if (!L->getLoopPreheader())
          InsertPreheaderForLoop(L, &DT, &Loops, nullptr,
                                 /*PreserveLCSSA=*/false);
  PostDominatorTree PDT(*DT.getRoot()->getParent());
  DT.updateDFSNumbers();

  unsigned NumIdle = 0;
  for (RequestGroup *Group : Groups) {
    for (Request &R : Group->Requests) {
      R.Place = R.Div->At;
      for (Loop *L : invariantLoops(R, Loops)) {
        BasicBlock *Preheader = L->getLoopPreheader();
        if (!Preheader || !PDT.dominates(R.Place->getParent(), Preheader))
          break;
        R.Place = Preheader->getTerminator();
      }
      const Loop *L = Loops.getLoopFor(R.Place->getParent());
      R.IsRepeated = L && L->isLoopInvariant(R.Div->Divisor.Root);
    }
    SmallVector<Request *> Providers = chooseProviders(*Group, DT);
    Group->IsReloaded = isReloaded(*Group, Loops);
    Group->IsCached = Group->IsReloaded || Providers.size() > 1 ||
                      Providers.front()->IsRepeated;
    if (Group->IsCached &&
        all_of(Providers, [](const Request *R) { return R->HasShortPath; }))
      Group->IsCached = ++NumIdle <= MaxIdleReciprocals;
  }
}
