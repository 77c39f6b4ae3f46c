//===- LinkedCarryFlag.cpp - The carry flag between files on AMDGPU -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Asm/Translate/LinkedCarryFlag.h"
#include "Asm/Translate/DeferredError.h"
#include "Asm/Translate/ThreadCarryFlag.h"
#include "IR/Calls.h"
#include "IR/CarryFlag.h"
#include "IR/FlagFlow.h"
#include "IR/InlineAsm.h"
#include "IR/Linking.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::carry;

static constexpr StringLiteral LinkedFlagAttribute = "carrylane-linked-flag";
static constexpr StringLiteral NeededImport = "needed";

static CallInst *emitLinkedFlag(IRBuilderBase &Builder, Type *ResultTy,
                                StringRef Constraints, Value *Flag,
                                ModRefInfo Access, StringRef Kind = "") {
  CallInst *Call = emitPureAsm(Builder, ResultTy, "", Constraints,
                               Builder.CreateZExt(Flag, Builder.getInt32Ty()));
  Call->setMemoryEffects(MemoryEffects::inaccessibleMemOnly(Access));
  Call->addFnAttr(
      Attribute::get(Call->getContext(), LinkedFlagAttribute, Kind));
  setLoweredAsm(*Call);
  return Call;
}

void carrylane::emitFlagExport(IRBuilderBase &Builder, Value *Flag) {
  emitLinkedFlag(Builder, Builder.getVoidTy(), "v", Flag, ModRefInfo::ModRef);
}

Value *carrylane::emitFlagImport(IRBuilderBase &Builder, Value *Default,
                                 bool IsNeeded) {
  return Builder.CreateIsNotNull(
      emitLinkedFlag(Builder, Builder.getInt32Ty(), "=v,0", Default,
                     ModRefInfo::Ref, IsNeeded ? NeededImport : ""));
}

bool carrylane::isLinkedFlag(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && Call->isInlineAsm() && Call->hasFnAttr(LinkedFlagAttribute);
}

/// The functions without a flag of their own that may call into another file.
static SetVector<Function *> findGateways(Module &M, const FlagFlow &Flow) {
  SetVector<Function *> Gateways;
  auto Add = [&](Function *F) {
    if (!Flow.touching().contains(F))
      Gateways.insert(F);
  };
  for (Function &F : M)
    if (any_of(instructions(F), isOpaqueCall))
      Add(&F);
  for (size_t Next = 0; Next != Gateways.size(); ++Next)
    for (CallBase *Call : callsTo(*Gateways[Next]))
      Add(Call->getFunction());
  return Gateways;
}

static void exposeAround(CallInst &Call, bool Exports, SharedCarry &Carry) {
  admitFlagAccess(Call);
  AllocaInst *Variable = Carry.variable(*Call.getFunction());
  IRBuilder<> Builder(&Call);
  Value *Flag = Builder.getFalse();
  if (Exports) {
    Flag = Builder.CreateLoad(Builder.getInt1Ty(), Variable);
    emitFlagExport(Builder, Flag);
  }
  Builder.SetInsertPoint(Call.getNextNode());
  Builder.CreateStore(emitFlagImport(Builder, Flag), Variable);
}

void carrylane::exposeFlag(Module &M, SharedCarry &Carry) {
  FlagFlow Flow(M);
  SetVector<Function *> Gateways = findGateways(M, Flow);
  for (Function *F : Flow.touching()) {
    if (isExported(*F) && (Flow.takes(*F) || Flow.leaves(*F)))
      Carry.exportFunction(*F, Flow.leaves(*F));
    SmallVector<std::pair<CallInst *, bool>> Calls;
    for (Instruction &I : instructions(*F))
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && !Call->isMustTailCall() && !keepsFlag(I) &&
          (isOpaqueCall(I) || Gateways.contains(Call->getCalledFunction())))
        Calls.push_back({Call, Flow.isPendingBefore(I) || Flow.isLiveAfter(I)});
    for (auto [Call, Exports] : Calls)
      exposeAround(*Call, Exports, Carry);
  }
}

void carrylane::joinFlag(Function &F, SharedCarry &Carry) {
  // Bitcode that is compiled again may still meet more files.
  bool IsFinal = !awaitsLink(*F.getParent());
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (!isLinkedFlag(I))
      continue;
    AllocaInst *Variable = Carry.variable(F);
    IRBuilder<> Builder(&I);
    if (I.getType()->isVoidTy()) {
      Builder.CreateStore(
          Builder.CreateTrunc(I.getOperand(0), Builder.getInt1Ty()), Variable);
    } else if (!I.use_empty()) {
      LoadInst *Flag = Builder.CreateLoad(Builder.getInt1Ty(), Variable);
      I.setOperand(0, Builder.CreateZExt(Flag, I.getType()));
      StringRef Kind =
          cast<CallInst>(I).getFnAttr(LinkedFlagAttribute).getValueAsString();
      if (IsFinal && Kind == NeededImport)
        Carry.noteRead(*Flag,
                       {"the inline PTX of '" + demangle(F.getName()) +
                        "' reads the carry flag, which nothing has set"});
    }
    if (!IsFinal)
      continue;
    if (!I.use_empty())
      I.replaceAllUsesWith(I.getOperand(0));
    I.eraseFromParent();
  }
}
