//===- CarryFlag.cpp - PTX's carry flag in IR -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/CarryFlag.h"
#include "IR/InlineAsm.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::carry;

static constexpr StringLiteral ScheduledTag = "carrylane.scheduled";
static constexpr StringLiteral PinnedTag = "carrylane-pinned";
static constexpr StringLiteral LeavesFlagTag = "carrylane-leaves-flag";
static constexpr StringLiteral RestoreText =
    "{ .reg .u32 unused; add.cc.u32 unused, $0, -1; }";

void carry::setScheduled(Instruction &I) {
  I.setMetadata(ScheduledTag, MDNode::get(I.getContext(), {}));
}

bool carry::isScheduled(const Instruction &I) {
  return I.hasMetadataOtherThanDebugLoc() && I.hasMetadata(ScheduledTag);
}

ptx::FlagEffect carry::flagEffect(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call || !Call->isInlineAsm())
    return {};
  return ptx::flagEffect(asmText(*Call));
}

bool carry::isOwnChain(const Instruction &I) {
  return flagEffect(I).touches() && isLoweredAsm(cast<CallBase>(I));
}

bool carry::isChainLink(const Instruction &I) {
  const auto *Link = dyn_cast<WithOverflowInst>(&I);
  if (Link ? Link->isSigned() || Link->getBinaryOp() == Instruction::Mul
           : !flagEffect(I).touches())
    return false;
  Triple Machine(I.getModule()->getTargetTriple());
  return Link ? Machine.isAMDGCN() : Machine.isNVPTX();
}

bool carry::mayClobberFlag(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallBase>(&I); Call && !isa<IntrinsicInst>(I))
    return !Call->isInlineAsm();
  // At -O0, ptxas divides in a routine that does not keep the flag.
  if (I.isIntDivRem() && I.getType()->getScalarSizeInBits() > 32 &&
      (!isa<Constant>(I.getOperand(1)) || I.getFunction()->hasMinSize()))
    return true;
  auto IsWide = [](const Value *V) {
    return V->getType()->isIntOrIntVectorTy() &&
           V->getType()->getScalarSizeInBits() > 64;
  };
  bool Computes = (I.isBinaryOp() && !I.isShift() && !I.isBitwiseLogicOp()) ||
                  isa<IntrinsicInst, AtomicRMWInst, FPToSIInst, FPToUIInst,
                      SIToFPInst, UIToFPInst>(I);
  return Computes && (IsWide(&I) || any_of(I.operand_values(), IsWide));
}

bool carry::pinFlagAsm(CallInst &Call) {
  if (!keepAsmInOrder(Call))
    return false;
  Call.addFnAttr(Attribute::get(Call.getContext(), PinnedTag));
  return true;
}

bool carry::isPinned(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && Call->hasFnAttr(PinnedTag);
}

static CallInst *emitFlagCopy(IRBuilderBase &Builder, Type *ResultTy,
                              StringRef Text, StringRef Constraints,
                              ArrayRef<Value *> Inputs) {
  SmallVector<Type *, 1> Types(Inputs.size(), Builder.getInt32Ty());
  CallInst *Call = Builder.CreateCall(
      InlineAsm::get(FunctionType::get(ResultTy, Types, /*isVarArg=*/false),
                     Text, Constraints, /*hasSideEffects=*/true),
      Inputs);
  Call->setDoesNotThrow();
  return Call;
}

CallInst *carry::emitFlagSave(IRBuilderBase &Builder) {
  CallInst *Save = emitFlagCopy(Builder, Builder.getInt32Ty(),
                                "addc.u32 $0, 0, 0;", "=r", {});
  setScheduled(*Save);
  return Save;
}

CallInst *carry::emitFlagRestore(IRBuilderBase &Builder, Value *Saved) {
  return emitFlagCopy(Builder, Builder.getVoidTy(), RestoreText, "r", Saved);
}

std::pair<CallInst *, CallInst *> carry::findSaveAround(CallBase &Call) {
  Instruction *Next = Call.getNextNode();
  while (Next && !flagEffect(*Next).touches() && !mayClobberFlag(*Next))
    Next = Next->getNextNode();
  auto *Restore = dyn_cast_or_null<CallInst>(Next);
  if (!Restore || !isScheduled(*Restore) || !Restore->isInlineAsm() ||
      asmText(*Restore) != RestoreText)
    return {};
  auto *Save = dyn_cast<CallInst>(Restore->getArgOperand(0));
  if (!Save || Save->getParent() != Call.getParent() ||
      !Save->comesBefore(&Call))
    return {};
  return {Save, Restore};
}

void carry::admitFlagAccess(Function &F) {
  if (F.hasFnAttribute(Attribute::Memory))
    F.setMemoryEffects(F.getMemoryEffects() |
                       MemoryEffects::inaccessibleMemOnly());
}

void carry::admitFlagAccess(CallBase &Call) {
  if (Call.getAttributes().hasFnAttr(Attribute::Memory))
    Call.setMemoryEffects(Call.getAttributes().getMemoryEffects() |
                          MemoryEffects::inaccessibleMemOnly());
}

void carry::setLeavesFlag(Function &F) { F.addFnAttr(LeavesFlagTag); }

bool carry::leavesFlag(const Function &F) {
  return F.hasFnAttribute(LeavesFlagTag);
}

FlagLiveness::FlagLiveness(const Function &F, bool UsersOnly) {
  auto EffectOf = [&](const Instruction &I) {
    return UsersOnly && isOwnChain(I) ? ptx::FlagEffect() : flagEffect(I);
  };
  SmallVector<const Instruction *> Worklist;
  for (const Instruction &I : instructions(F))
    if (EffectOf(I).Reads)
      Worklist.push_back(&I);
  while (!Worklist.empty()) {
    const Instruction *I = Worklist.pop_back_val();
    if (!LiveBefore.insert(I).second)
      continue;
    if (const Instruction *Previous = I->getPrevNode()) {
      if (!EffectOf(*Previous).Kills)
        Worklist.push_back(Previous);
      continue;
    }
    for (const BasicBlock *Before : predecessors(I->getParent()))
      Worklist.push_back(Before->getTerminator());
  }
}
