//===- FlagCalls.cpp - Which calls pass the carry flag --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Protect/FlagCalls.h"
#include "IR/Calls.h"
#include "IR/CarryFlag.h"
#include "IR/FlagFlow.h"
#include "IR/InlineAsm.h"
#include "IR/Linking.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/CallPromotionUtils.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::carry;

bool carry::markLibraryChains(Module &M) {
  bool Changed = false;
  for (Function &F : M) {
    if (!F.getName().starts_with("__nv_") &&
        !F.getName().starts_with("__internal_"))
      continue;
    for (Instruction &I : instructions(F))
      if (ptx::FlagEffect Effect = flagEffect(I);
          Effect.Writes && !Effect.Reads && !Effect.SetsLast) {
        setLoweredAsm(cast<CallBase>(I));
        Changed = true;
      }
  }
  return Changed;
}

static void addDirectCall(CallBase &Indirect, Function &Callee) {
  // On AMDGPU a virtual table holds pointers of another address space.
  Indirect.setCalledOperand(IRBuilder<>(&Indirect).CreateAddrSpaceCast(
      Indirect.getCalledOperand(), Callee.getType()));
  setWasIndirect(promoteCallWithIfThenElse(Indirect, &Callee));
}

void carry::addPossibleCallers(SetVector<Function *> &Functions) {
  if (Functions.empty())
    return;
  SmallVector<CallBase *> IndirectCalls;
  for (Function &F : *Functions.front()->getParent())
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I); Call && Call->isIndirectCall())
        IndirectCalls.push_back(Call);
  for (size_t Next = 0; Next != Functions.size(); ++Next) {
    Function &F = *Functions[Next];
    // A constructor can go by a second name.
    for (User *U : to_vector(F.users()))
      if (auto *Alias = dyn_cast<GlobalAlias>(U))
        Alias->replaceUsesWithIf(
            &F, [](Use &Of) { return isa<Instruction>(Of.getUser()); });
    if (F.hasAddressTaken(nullptr, /*IgnoreCallbackUses=*/false,
                          /*IgnoreAssumeLikeCalls=*/true,
                          /*IngoreLLVMUsed=*/true))
      for (CallBase *Call : IndirectCalls)
        if (Call->getFunctionType() == F.getFunctionType() &&
            Call->getCallingConv() == F.getCallingConv())
          addDirectCall(*Call, F);
    for (CallBase *Call : callsTo(F))
      Functions.insert(Call->getFunction());
  }
}

static void reportIfWeak(CallBase &Call, const FlagFlow &Flow) {
  Function &Callee = *Call.getCalledFunction();
  if (!Callee.isInterposable() || awaitsLink(*Call.getModule()))
    return;
  if ((Flow.takes(Callee) && Flow.isPendingBefore(Call)) ||
      (Flow.leaves(Callee) && Flow.isLiveAfter(Call)))
    Call.getContext().diagnose(DiagnosticInfoUnsupported(
        *Call.getFunction(),
        "the carry flag cannot pass through the call to '" +
            demangle(Callee.getName()) +
            "', since the linker may replace a weak function",
        Call.getDebugLoc()));
}

void carry::classifyCalls(Module &M) {
  FlagFlow Flow(M);
  for (Function *F : Flow.touching())
    for (CallBase *Call : callsTo(*F)) {
      reportIfWeak(*Call, Flow);
      // Where nothing reads the flag afterwards, the link is free to inline.
      if (crossesFiles(*Call) && !Call->isTerminator() &&
          !Flow.isLiveAfter(*Call))
        continue;
      if (Flow.isPendingBefore(*Call) && Flow.callsPrivateChain(*Call)) {
        setKeepsFlag(*Call);
        Call->setIsNoInline();
      }
    }
}
