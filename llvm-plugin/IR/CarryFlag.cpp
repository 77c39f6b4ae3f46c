//===- CarryFlag.cpp - PTX's carry flag in IR -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/CarryFlag.h"
#include "IR/Calls.h"
#include "IR/GPU.h"
#include "IR/InlineAsm.h"
#include "PTX/Summary.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::carry;

static constexpr StringLiteral ScheduledTag = "carrylane.scheduled";
static constexpr StringLiteral PinnedTag = "carrylane-pinned";
static constexpr StringLiteral LeavesFlagTag = "carrylane-leaves-flag";
static constexpr StringLiteral KeepsFlagAttribute = "carrylane-keeps-flag";
static constexpr StringLiteral WasIndirectAttribute = "carrylane-was-indirect";
static constexpr StringLiteral CrossesFilesAttribute =
    "carrylane-crosses-files";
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
  return ptx::summarize(asmText(*Call)).Flag;
}

bool carry::isOwnChain(const Instruction &I) {
  return flagEffect(I).touches() && isLoweredAsm(cast<CallBase>(I));
}

bool carry::isChainLink(const Instruction &I) {
  const auto *Link = dyn_cast<WithOverflowInst>(&I);
  if (Link ? Link->isSigned() || Link->getBinaryOp() == Instruction::Mul
           : !flagEffect(I).touches())
    return false;
  return Link ? isAMDGCN(*I.getModule()) : isNVPTX(*I.getModule());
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

CallInst *carry::emitFlagSave(IRBuilderBase &Builder) {
  CallInst *Save =
      emitAsm(Builder, Builder.getInt32Ty(), "addc.u32 $0, 0, 0;", "=r");
  setScheduled(*Save);
  return Save;
}

CallInst *carry::emitFlagRestore(IRBuilderBase &Builder, Value *Saved) {
  return emitAsm(Builder, Builder.getVoidTy(), RestoreText, "r", Saved);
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
