//===- SplitChains.cpp - Users' chains across asm statements --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Which statement feeds which shows only after inlining and unrolling, and by
// then the optimiser would have deleted or merged some. So all are pinned here,
// and the ones that prove dead are deleted at the end.
//
//===----------------------------------------------------------------------===//

#include "Lift/SplitChains.h"
#include "Lift/SplitScopes.h"
#include "Ops/CarryFlag.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::carry;

namespace {
class ChainFinder {
public:
  explicit ChainFinder(ArrayRef<CallInst *> Statements);

  SetVector<Function *> Touching;
  /// The functions through whose entry or return a flag may pass on its way.
  SetVector<Function *> Crossed;

private:
  void followBack(Instruction &Reader);
  bool alwaysSets(Function &F);
  bool kills(Instruction &I);

  DenseSet<Instruction *> Visited;
  DenseMap<Function *, bool> Sets;
  DenseSet<Function *> Entered;
};
} // namespace

static Function *calleeOf(Instruction &I) {
  auto *Call = dyn_cast<CallBase>(&I);
  return Call ? Call->getCalledFunction() : nullptr;
}

SmallVector<CallBase *> carry::callsTo(Function &F) {
  SmallVector<CallBase *> Calls;
  for (User *U : F.users())
    if (auto *Call = dyn_cast<CallBase>(U); Call && calleeOf(*Call) == &F)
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

ChainFinder::ChainFinder(ArrayRef<CallInst *> Statements)
    : Touching(functionsTouchingFlag(*Statements.front()->getModule())) {
  for (CallInst *Call : Statements)
    if (flagEffect(*Call).Reads)
      followBack(*Call);
}

bool ChainFinder::kills(Instruction &I) {
  Function *Callee = calleeOf(I);
  return Touching.contains(Callee) ? alwaysSets(*Callee) : flagEffect(I).Kills;
}

/// Whether the flag that \p F returns with is never the one it was called with.
bool ChainFinder::alwaysSets(Function &F) {
  if (auto [It, IsNew] = Sets.try_emplace(&F, false); !IsNew)
    return It->second;
  SetVector<BasicBlock *> Reached;
  Reached.insert(&F.getEntryBlock());
  for (size_t Index = 0; Index != Reached.size(); ++Index) {
    BasicBlock *BB = Reached[Index];
    if (any_of(*BB, [&](Instruction &I) { return kills(I); }))
      continue;
    if (isa<ReturnInst>(BB->getTerminator()))
      return false;
    Reached.insert(succ_begin(BB), succ_end(BB));
  }
  return Sets[&F] = true;
}

/// Walks back from \p Reader to every writer that may feed it.
void ChainFinder::followBack(Instruction &Reader) {
  // The flag is live before each of these. If the walk came in through a
  // return, it goes on at that call alone.
  SmallVector<std::pair<Instruction *, bool>> Worklist{{&Reader, false}};
  DenseSet<Instruction *> VisitedFromReturn;
  while (!Worklist.empty()) {
    auto [I, FromReturn] = Worklist.pop_back_val();
    if (!(FromReturn ? VisitedFromReturn : Visited).insert(I).second)
      continue;
    if (Instruction *Previous = I->getPrevNode()) {
      if (Function *Callee = calleeOf(*Previous);
          Touching.contains(Callee) && Entered.insert(Callee).second) {
        Crossed.insert(Callee);
        for (BasicBlock &BB : *Callee)
          if (isa<ReturnInst>(BB.getTerminator()))
            Worklist.push_back({BB.getTerminator(), true});
      }
      if (!kills(*Previous))
        Worklist.push_back({Previous, FromReturn});
    } else if (!I->getParent()->isEntryBlock()) {
      for (BasicBlock *Before : predecessors(I->getParent()))
        Worklist.push_back({Before->getTerminator(), FromReturn});
    } else if (!FromReturn) {
      for (CallBase *Call : callsTo(*I->getFunction())) {
        Crossed.insert(I->getFunction());
        Worklist.push_back({Call, false});
      }
    }
  }
}

/// Takes back a promise such as __attribute__((const)), which the flag breaks.
template <typename T> static void admitFlagAccess(T &FunctionOrCall) {
  if (FunctionOrCall.getAttributes().hasFnAttr(Attribute::Memory))
    FunctionOrCall.setMemoryEffects(FunctionOrCall.getMemoryEffects() |
                                    MemoryEffects::inaccessibleMemOnly());
}

bool carry::protectSplitChains(Module &M) {
  // These go first, since they are needed for more than their flag.
  bool SharesScopes = protectSplitScopes(M);
  SmallVector<CallInst *> Statements;
  bool IsSplit = false;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (ptx::FlagEffect Effect = flagEffect(I);
          Effect.touches() && isa<CallInst>(I) && !isOwnChain(I)) {
        Statements.push_back(cast<CallInst>(&I));
        IsSplit |= Effect.Reads;
      }
  if (!IsSplit)
    return SharesScopes;

  for (CallInst *Call : Statements)
    pinFlagAsm(*Call);
  ChainFinder Chains(Statements);
  for (Function *F : Chains.Touching) {
    admitFlagAccess(*F);
    for (CallBase *Call : callsTo(*F))
      admitFlagAccess(*Call);
  }
  for (Function *F : Chains.Crossed) {
    // The linker may replace a weak function, so it is like one in another
    // file.
    if (F->isInterposable())
      continue;
    F->removeFnAttr(Attribute::OptimizeNone);
    F->removeFnAttr(Attribute::NoInline);
    F->addFnAttr(Attribute::AlwaysInline);
    for (CallBase *Call : callsTo(*F))
      Call->removeFnAttr(Attribute::NoInline);
  }
  return true;
}
