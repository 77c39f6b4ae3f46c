//===- FlagFlow.cpp - The carry flag from function to function ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/FlagFlow.h"
#include "IR/CarryFlag.h"
#include "IR/Linking.h"
#include "IR/Markers.h"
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

static constexpr StringLiteral KeepsFlagAttribute = "carrylane-keeps-flag";
static constexpr StringLiteral WasIndirectAttribute = "carrylane-was-indirect";
static constexpr StringLiteral CrossesFilesAttribute =
    "carrylane-crosses-files";

SmallVector<CallBase *> carry::callsTo(Function &F) {
  SmallVector<CallBase *> Calls;
  for (Use &U : F.uses())
    if (auto *Call = dyn_cast<CallBase>(U.getUser());
        Call && Call->isCallee(&U) && Call->getCalledFunction())
      Calls.push_back(Call);
  return Calls;
}

SetVector<Function *> carry::functionsTouchingFlag(Module &M) {
  SetVector<Function *> Touching;
  for (Function &F : M)
    if (any_of(instructions(F), [](Instruction &I) {
          return flagEffect(I).touches() && !isOwnChain(I);
        }))
      Touching.insert(&F);
  for (size_t I = 0; I != Touching.size(); ++I)
    for (CallBase *Call : callsTo(*Touching[I]))
      Touching.insert(Call->getFunction());
  return Touching;
}

bool carry::isOpaqueCall(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || Call->isInlineAsm())
    return false;
  const Function *Callee = Call->getCalledFunction();
  if (!Callee || Callee->isInterposable())
    return true;
  // The driver supplies these, and none hands the flag on.
  static constexpr StringLiteral SystemCalls[] = {
      "vprintf", "malloc", "free", "__assertfail", "__nvvm_reflect"};
  return Callee->isDeclaration() && !Callee->isIntrinsic() &&
         !Callee->getName().starts_with(MarkerPrefix) &&
         !is_contained(SystemCalls, Callee->getName());
}

void carry::setKeepsFlag(CallBase &Call) {
  Call.addFnAttr(Attribute::get(Call.getContext(), KeepsFlagAttribute));
}

bool carry::keepsFlag(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && Call->hasFnAttr(KeepsFlagAttribute);
}

void carry::setWasIndirect(CallBase &Call) {
  Call.addFnAttr(Attribute::get(Call.getContext(), WasIndirectAttribute));
}

bool carry::wasIndirect(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && Call->hasFnAttr(WasIndirectAttribute);
}

bool carry::markCallsToOtherFiles(Module &M) {
  bool Changed = false;
  for (Function &F : M)
    if (F.isDeclaration())
      for (CallBase *Call : callsTo(F))
        if (isOpaqueCall(*Call)) {
          Call->addFnAttr(
              Attribute::get(M.getContext(), CrossesFilesAttribute));
          Changed = true;
        }
  return Changed;
}

bool carry::crossesFiles(const CallBase &Call) {
  return Call.hasFnAttr(CrossesFilesAttribute);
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
  return Summaries.contains(Callee) && !keepsFlag(I) ? Callee : nullptr;
}

bool FlagFlow::callsPrivateChain(const Instruction &I) const {
  const Function *Callee = touchingCallee(I);
  if (!Callee || takes(*Callee) || leaves(*Callee))
    return false;
  const auto &Call = cast<CallBase>(I);
  return Call.isNoInline() || wasIndirect(Call) || crossesFiles(Call);
}

FlagFlow::Step FlagFlow::stepOf(const Instruction &I) const {
  const Function *Callee = touchingCallee(I);
  if (!Callee)
    return Statements.lookup(&I);
  Step Whole = Summaries.lookup(Callee);
  if (callsPrivateChain(I)) {
    Whole.Ignores = true;
    Whole.Keeps |= crossesFiles(cast<CallBase>(I));
  }
  return Whole;
}

FlagFlow::Step FlagFlow::summarise(const Function &F) const {
  Points Kept, Ignored, Opened;
  Kept.insert(&F.front().front());
  Ignored.insert(&F.front().front());
  for (const Instruction &I : instructions(F))
    if (stepOf(I).Opens)
      addNext(Opened, I);
  auto Ignores = [&](const Instruction &I) { return stepOf(I).Ignores; };
  Step Whole;
  Whole.Keeps =
      flowForward(Kept, [&](const Instruction &I) { return stepOf(I).Keeps; });
  Whole.Reads = any_of(Kept, [&](auto *I) { return stepOf(*I).Reads; });
  Whole.Ignores = flowForward(Ignored, Ignores);
  Whole.Opens = flowForward(Opened, Ignores);
  return Whole;
}

void FlagFlow::summariseAll(Module &M) {
  CallGraph Calls(M);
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
    while (!Worklist.empty()) {
      Function *F = Worklist.pop_back_val();
      Step New = summarise(*F), &Old = Summaries[F];
      bool Grew = false;
      for (bool Step::*Fact :
           {&Step::Reads, &Step::Keeps, &Step::Ignores, &Step::Opens})
        Grew |= New.*Fact && !std::exchange(Old.*Fact, true);
      if (Grew)
        for (CallBase *Call : callsTo(*F))
          if (Members.contains(Call->getFunction()))
            Worklist.insert(Call->getFunction());
    }
  }
}

void FlagFlow::findPending() {
  for (Function *F : Touching)
    for (Instruction &I : instructions(*F))
      if (stepOf(I).Opens)
        addNext(Pending, I);
  flowForward(Pending, [&](const Instruction &I) {
    if (const Function *Callee = touchingCallee(I))
      Pending.insert(&Callee->front().front());
    return stepOf(I).Ignores;
  });
}

void FlagFlow::findLive() {
  DenseSet<const Function *> ReadAfter;
  auto LiveAtReturn = [&](const Function &F) {
    if (ReadAfter.insert(&F).second)
      for (const BasicBlock &BB : F)
        if (isa<ReturnInst>(BB.getTerminator()))
          Live.insert(BB.getTerminator());
  };
  for (Function *F : Touching) {
    if (leaves(*F) && awaitsLink(*F->getParent()) && isExported(*F))
      LiveAtReturn(*F);
    for (Instruction &I : instructions(*F))
      if (stepOf(I).Reads)
        Live.insert(&I);
  }
  for (size_t Next = 0; Next != Live.size(); ++Next) {
    const Instruction *I = Live[Next], *Previous = I->getPrevNode();
    if (!Previous) {
      for (const BasicBlock *Before : predecessors(I->getParent()))
        Live.insert(Before->getTerminator());
      continue;
    }
    if (const Function *Callee = touchingCallee(*Previous))
      LiveAtReturn(*Callee);
    if (stepOf(*Previous).Keeps)
      Live.insert(Previous);
  }
}

FlagFlow::FlagFlow(Module &M) : Touching(functionsTouchingFlag(M)) {
  if (Touching.empty())
    return;
  for (Function *F : Touching)
    for (Instruction &I : instructions(*F))
      if (ptx::FlagEffect Effect = flagEffect(I);
          Effect.touches() && !isOwnChain(I))
        Statements[&I] = {Effect.Reads != ptx::NoSense, !Effect.Kills,
                          /*Ignores=*/false, Effect.SetsLast};
  summariseAll(M);
  findPending();
  findLive();
}
