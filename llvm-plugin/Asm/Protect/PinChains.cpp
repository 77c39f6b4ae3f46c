//===- PinChains.cpp - Users' chains across asm statements ----------------===//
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

#include "Asm/Protect/PinChains.h"
#include "Asm/Protect/FlagCalls.h"
#include "Asm/Protect/RecursiveChains.h"
#include "Asm/Protect/Scopes.h"
#include "IR/CarryFlag.h"
#include "IR/FlagFlow.h"
#include "IR/Linking.h"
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
  explicit ChainFinder(Module &M);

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
  return Call && !keepsFlag(I) ? Call->getCalledFunction() : nullptr;
}

ChainFinder::ChainFinder(Module &M) : Touching(functionsTouchingFlag(M)) {
  for (Function *F : Touching)
    for (Instruction &I : instructions(*F))
      if (flagEffect(I).Reads && !isOwnChain(I))
        followBack(I);
}

bool ChainFinder::kills(Instruction &I) {
  Function *Callee = calleeOf(I);
  return Touching.contains(Callee) ? alwaysSets(*Callee)
                                   : flagEffect(I).Kills && !isOwnChain(I);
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
        if (keepsFlag(*Call))
          continue;
        Crossed.insert(I->getFunction());
        Worklist.push_back({Call, false});
      }
    }
  }
}

/// An earlier run saved the flag around each call to another file. Now that the
/// callee is here, the flag may have to pass.
static void reopenJoinedCalls(Module &M) {
  FlagFlow Flow(M);
  for (Function *F : Flow.touching())
    for (CallBase *Call : callsTo(*F)) {
      auto [Save, Restore] = findSaveAround(*Call);
      if (!Save || keepsFlag(*Call))
        continue;
      Restore->eraseFromParent();
      Save->eraseFromParent();
      if (!Flow.takes(*F) && !Flow.leaves(*F))
        setKeepsFlag(*Call);
    }
}

/// Notes the functions that may share the flag with a caller in another file,
/// and finds their callers through pointers in this one.
static void noteSharingFunctions(Module &M) {
  FlagFlow Direct(M);
  SetVector<Function *> Sharing;
  for (Function *F : Direct.touching())
    if (Direct.takes(*F) || Direct.leaves(*F))
      Sharing.insert(F);
  addCallers(Sharing);
  classifyCalls(M);
  FlagFlow Flow(M);
  for (Function *F :
       make_filter_range(Sharing, [](auto *F) { return isExported(*F); })) {
    if (Flow.leaves(*F))
      setLeavesFlag(*F);
    if (Flow.takes(*F) || Flow.leaves(*F))
      setNeedsLinkPasses(*F);
  }
}

static void forceInlining(Function &F) {
  // The linker may replace a weak function, so it is like one in another file.
  if (F.isInterposable())
    return;
  F.removeFnAttr(Attribute::OptimizeNone);
  F.removeFnAttr(Attribute::NoInline);
  F.addFnAttr(Attribute::AlwaysInline);
  for (CallBase *Call : callsTo(F))
    if (!keepsFlag(*Call))
      Call->removeFnAttr(Attribute::NoInline);
}

bool carry::protectSplitChains(Module &M) {
  // These go first, since they are needed for more than their flag.
  bool Changed = protectSplitScopes(M);
  Changed |= awaitsLink(M) && markCallsToOtherFiles(M);
  SmallVector<CallInst *> Statements;
  // The other end of a chain may be in a file that the link will add.
  bool IsSplit = awaitsLink(M);
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (ptx::FlagEffect Effect = flagEffect(I);
          Effect.touches() && isa<CallInst>(I) && !isOwnChain(I)) {
        Statements.push_back(cast<CallInst>(&I));
        IsSplit |= Effect.Reads;
      }
  if (Statements.empty())
    return Changed;
  if (IsSplit)
    for (CallInst *Call : Statements)
      pinFlagAsm(*Call);
  reopenJoinedCalls(M);
  noteSharingFunctions(M);
  if (!IsSplit)
    return true;

  for (Function *F : functionsTouchingFlag(M)) {
    admitFlagAccess(*F);
    for (CallBase *Call : callsTo(*F))
      admitFlagAccess(*Call);
  }
  SetVector<Function *> Crossed = ChainFinder(M).Crossed;
  if (passFlagInRegisters(Crossed.getArrayRef()))
    Crossed = ChainFinder(M).Crossed;
  for (Function *F : Crossed)
    forceInlining(*F);
  return true;
}
