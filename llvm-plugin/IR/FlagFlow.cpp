//===- FlagFlow.cpp - The carry flag from function to function ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/FlagFlow.h"
#include "IR/Calls.h"
#include "IR/CarryFlag.h"
#include "IR/Linking.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::carry;

using Points = SetVector<const Instruction *>;

SetVector<Function *> carry::functionsTouchingFlag(Module &M) {
  SetVector<Function *> Touching;
  for (Function &F : M)
    if (any_of(instructions(F), [](Instruction &I) {
          return flagEffect(I).touches() && !isOwnChain(I);
        }))
      Touching.insert(&F);
  addCallers(Touching);
  return Touching;
}

FlagStep carry::asmStep(const Instruction &I) {
  ptx::FlagEffect Effect = flagEffect(I);
  return {Effect.Reads != ptx::NoSense, !Effect.Kills, !Effect.touches(),
          Effect.SetsLast};
}

FlagStep carry::usersAsmStep(const Instruction &I) {
  return isOwnChain(I) ? FlagStep() : asmStep(I);
}

static void addNext(Points &Into, const Instruction &I) {
  if (!I.isTerminator())
    Into.insert(I.getNextNode());
  else
    for (const BasicBlock *Successor : successors(&I))
      Into.insert(&Successor->front());
}

/// Extends \p Reached over the instructions that \p Passes accepts. Returns
/// whether that comes to a return.
static bool flowForward(Points &Reached,
                        function_ref<bool(const Instruction &)> Passes) {
  for (size_t Next = 0; Next != Reached.size(); ++Next)
    if (const Instruction &I = *Reached[Next]; Passes(I))
      addNext(Reached, I);
  return any_of(Reached, IsaPred<ReturnInst>);
}

const Function *FlagFlow::touchingCallee(const Instruction &I) const {
  const auto *Call = dyn_cast<CallBase>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Summaries.contains(Callee) && !keepsFlag(I) &&
                 (FollowsWeakCallees || !Callee->isInterposable())
             ? Callee
             : nullptr;
}

bool FlagFlow::callsPrivateChain(const Instruction &I) const {
  const Function *Callee = touchingCallee(I);
  if (!Callee || takes(*Callee) || leaves(*Callee))
    return false;
  const auto &Call = cast<CallBase>(I);
  return Call.isNoInline() || wasIndirect(Call) || crossesFiles(Call);
}

FlagStep FlagFlow::stepOf(const Instruction &I) const {
  const Function *Callee = touchingCallee(I);
  if (!Callee)
    return Statements.lookup(&I);
  FlagStep Whole = Summaries.lookup(Callee);
  if (callsPrivateChain(I)) {
    Whole.Ignores = true;
    Whole.Keeps |= crossesFiles(cast<CallBase>(I));
  }
  return Whole;
}

FlagStep FlagFlow::summarise(const Function &F) const {
  Points Kept, Ignored, Opened;
  Kept.insert(&F.front().front());
  Ignored.insert(&F.front().front());
  for (const Instruction &I : instructions(F))
    if (stepOf(I).Opens)
      addNext(Opened, I);
  auto Ignores = [&](const Instruction &I) { return stepOf(I).Ignores; };
  FlagStep Whole;
  Whole.Keeps =
      flowForward(Kept, [&](const Instruction &I) { return stepOf(I).Keeps; });
  Whole.Reads = any_of(Kept, [&](auto *I) { return stepOf(*I).Reads; });
  Whole.Ignores = flowForward(Ignored, Ignores);
  Whole.Opens = flowForward(Opened, Ignores);
  return Whole;
}

void FlagFlow::describe(const Function &F, Steps StepOf) {
  for (const Instruction &I : instructions(F))
    if (FlagStep S = StepOf(I); S.Reads || !S.Keeps || !S.Ignores || S.Opens)
      Statements[&I] = S;
}

/// Returns whether \p Old has grown.
static bool addFacts(FlagStep &Old, FlagStep New) {
  bool Grew = false;
  for (bool FlagStep::*Fact : {&FlagStep::Reads, &FlagStep::Keeps,
                               &FlagStep::Ignores, &FlagStep::Opens})
    Grew |= New.*Fact && !std::exchange(Old.*Fact, true);
  return Grew;
}

void FlagFlow::summariseAll(Steps StepOf) {
  if (Touching.empty())
    return;
  for (Function *F : Touching)
    describe(*F, StepOf);
  CallGraph Calls(*Touching.front()->getParent());
  // The walk starts from outside, and must also reach what nothing there calls.
  for (Function *F : Touching)
    Calls.getExternalCallingNode()->addCalledFunction(nullptr, Calls[F]);
  for (auto Cycle = scc_begin(&Calls); !Cycle.isAtEnd(); ++Cycle) {
    SetVector<Function *> Worklist;
    for (CallGraphNode *Node : *Cycle)
      if (Function *F = Node->getFunction(); Touching.contains(F)) {
        Summaries[F] = {false, false, false, false};
        Worklist.insert(F);
      }
    DenseSet<Function *> Members(Worklist.begin(), Worklist.end());
    if (Cycle.hasCycle())
      Recursive.insert(Members.begin(), Members.end());
    // In rounds, a function with many callees is not read again for each one.
    while (!Worklist.empty()) {
      auto Round = Worklist.takeVector();
      for (Function *F : reverse(Round)) {
        if (!addFacts(Summaries[F], summarise(*F)))
          continue;
        for (CallBase *Call : callsTo(*F))
          if (Members.contains(Call->getFunction()))
            Worklist.insert(Call->getFunction());
      }
    }
  }
}

void FlagFlow::setLiveAtReturn(const Function &F) {
  if (ReadAfter.insert(&F).second)
    for (const BasicBlock &BB : F)
      if (isa<ReturnInst>(BB.getTerminator()))
        Live.insert(BB.getTerminator());
}

void FlagFlow::solve(ArrayRef<const Function *> Functions) {
  for (const Function *F : Functions)
    for (const Instruction &I : instructions(*F)) {
      FlagStep S = stepOf(I);
      if (S.Opens)
        addNext(Pending, I);
      if (S.Reads)
        Live.insert(&I);
    }
  flowForward(Pending, [&](const Instruction &I) {
    if (const Function *Callee = touchingCallee(I))
      Pending.insert(&Callee->front().front());
    return stepOf(I).Ignores;
  });

  for (size_t Next = 0; Next != Live.size(); ++Next) {
    const Instruction *I = Live[Next], *Previous = I->getPrevNode();
    if (!Previous) {
      for (const BasicBlock *Before : predecessors(I->getParent()))
        Live.insert(Before->getTerminator());
      continue;
    }
    if (const Function *Callee = touchingCallee(*Previous))
      setLiveAtReturn(*Callee);
    if (stepOf(*Previous).Keeps)
      Live.insert(Previous);
  }
}

FlagFlow::FlagFlow(const Function &F, Steps StepOf) {
  describe(F, StepOf);
  if (!Statements.empty())
    solve(&F);
}

FlagFlow::FlagFlow(Module &M, bool CountsOtherFiles)
    : Touching(functionsTouchingFlag(M)) {
  summariseAll(usersAsmStep);
  for (Function *F : Touching)
    if (CountsOtherFiles && leaves(*F) && awaitsLink(M) && isExported(*F))
      setLiveAtReturn(*F);
  solve(Touching.getArrayRef());
}

FlagFlow::FlagFlow(ArrayRef<Function *> Functions, Steps StepOf,
                   ArrayRef<Function *> ReadOutside)
    : Touching(Functions.begin(), Functions.end()), FollowsWeakCallees(false) {
  summariseAll(StepOf);
  for (Function *F : ReadOutside)
    setLiveAtReturn(*F);
  solve(Functions);
}
