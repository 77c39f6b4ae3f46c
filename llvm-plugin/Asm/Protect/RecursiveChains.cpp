//===- RecursiveChains.cpp - The flag where no inlining helps -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Protect/RecursiveChains.h"
#include "Asm/Translate/ThreadCarryFlag.h"
#include "IR/Calls.h"
#include "IR/CarryFlag.h"
#include "IR/FlagFlow.h"
#include "IR/Linking.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::carry;

static void storeFlagBefore(Instruction &I, bool IsLive, SharedCarry &Carry) {
  AllocaInst *Variable = Carry.variable(*I.getFunction());
  IRBuilder<> Builder(&I);
  Builder.CreateStore(IsLive ? Builder.CreateIsNotNull(emitFlagSave(Builder))
                             : Builder.getFalse(),
                      Variable);
}

static void loadFlagBefore(Instruction &I, SharedCarry &Carry) {
  AllocaInst *Variable = Carry.variable(*I.getFunction());
  IRBuilder<> Builder(&I);
  Value *Bit = Builder.CreateLoad(Builder.getInt1Ty(), Variable);
  emitFlagRestore(Builder, Builder.CreateZExt(Bit, Builder.getInt32Ty()));
}

/// A copy takes the direct calls, and \p F stays for other files and pointers.
static Function *makeLocalCopy(Function &F) {
  ValueToValueMapTy Map;
  Function *Copy = CloneFunction(&F, Map);
  Copy->setLinkage(GlobalValue::InternalLinkage);
  Copy->removeFnAttr(Attribute::AlwaysInline);
  for (CallBase *Call : callsTo(F))
    if (!keepsFlag(*Call))
      Call->setCalledFunction(Copy);
  return Copy;
}

bool carry::passFlagInRegisters(ArrayRef<Function *> Crossed) {
  if (Crossed.empty())
    return false;
  Module &M = *Crossed.front()->getParent();
  SmallVector<Function *> Stuck;
  FlagFlow Before(M);
  for (Function *F : Crossed)
    if (!F->isInterposable() &&
        (Before.isRecursive(*F) || !isInlineViable(*F).isSuccess()))
      Stuck.push_back(F);
  if (Stuck.empty())
    return false;
  for (Function *&F : Stuck)
    if (isExported(*F))
      F = makeLocalCopy(*F);
    else
      F->removeFnAttr(Attribute::AlwaysInline);

  FlagFlow Flow(M);
  SharedCarry Carry;
  for (Function *F : Stuck) {
    for (CallBase *Call : callsTo(*F)) {
      if (keepsFlag(*Call))
        continue;
      // At the link, a caller in another file may turn out to need its flag.
      storeFlagBefore(*Call, Flow.isLiveBefore(*Call) || awaitsLink(M), Carry);
      loadFlagBefore(*Call->getNextNode(), Carry);
    }
    for (BasicBlock &BB : *F)
      if (isa<ReturnInst>(BB.getTerminator()))
        storeFlagBefore(*BB.getTerminator(), /*IsLive=*/true, Carry);
    loadFlagBefore(*Carry.variable(*F)->getNextNode(), Carry);
  }
  Carry.connect({});
  return true;
}
