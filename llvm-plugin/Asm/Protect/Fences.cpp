//===- Fences.cpp - Holding wide arithmetic in place ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// To LLVM, wide arithmetic has no side effects, so the back end or a link-time
// optimiser may move it to where asm holds the flag. It cannot if the operands
// come from volatile asm, and the result goes to more. That asm is empty.
//
//===----------------------------------------------------------------------===//

#include "Asm/Protect/Fences.h"
#include "IR/CarryFlag.h"
#include "IR/InlineAsm.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::carry;

/// \p V, after each 64 bits of it have passed through asm.
static Value *fenceValue(IRBuilderBase &Builder, Value *V) {
  Type *Ty = V->getType();
  if (auto *Fields = dyn_cast<StructType>(Ty)) {
    Value *Whole = PoisonValue::get(Ty);
    for (unsigned Index = 0; Index != Fields->getNumElements(); ++Index)
      Whole = Builder.CreateInsertValue(
          Whole, fenceValue(Builder, Builder.CreateExtractValue(V, Index)),
          Index);
    return Whole;
  }
  if (isa<Constant>(V) || !(Ty->isIntOrIntVectorTy() || Ty->isFPOrFPVectorTy()))
    return V;
  unsigned Bits = Ty->getPrimitiveSizeInBits(), Count = divideCeil(Bits, 64);
  Type *Exact = Builder.getIntNTy(Bits),
       *Padded = Builder.getIntNTy(64 * Count);
  Value *Old = Builder.CreateBitCast(
      Builder.CreateZExt(Builder.CreateBitCast(V, Exact), Padded),
      FixedVectorType::get(Builder.getInt64Ty(), Count));
  Value *New = PoisonValue::get(Old->getType());
  for (unsigned Index = 0; Index != Count; ++Index)
    New = Builder.CreateInsertElement(
        New,
        emitOrderedCopy(Builder, "", "=l,0",
                        Builder.CreateExtractElement(Old, Index)),
        Index);
  return Builder.CreateBitCast(
      Builder.CreateTrunc(Builder.CreateBitCast(New, Padded), Exact), Ty);
}

static void fenceOperands(Instruction &I) {
  IRBuilder<> Builder(&I);
  for (Use &Operand : I.operands())
    Operand = fenceValue(Builder, Operand);
  setScheduled(I);
}

void carry::fenceClobber(Instruction &I) {
  // Whatever a link would inline here could move too.
  if (auto *Call = dyn_cast<CallBase>(&I); Call && !isa<IntrinsicInst>(I)) {
    Call->removeFnAttr(Attribute::AlwaysInline);
    Call->setIsNoInline();
    return;
  }
  fenceOperands(I);
  SmallVector<Use *> Uses(make_pointer_range(I.uses()));
  IRBuilder<> Builder(I.getNextNode());
  Value *Result = fenceValue(Builder, &I);
  for (Use *U : Uses)
    U->set(Result);
}

static bool isWideNumber(const Value *V) {
  return !isa<Constant>(V) && V->getType()->getScalarSizeInBits() > 64;
}

/// Neighbouring cases would become a test of a range, so this switches on the
/// number of the case.
static void numberCases(SwitchInst &Switch) {
  IRBuilder<> Builder(&Switch);
  Value *Number = Builder.getInt32(Switch.getNumCases());
  for (auto Case : Switch.cases()) {
    ConstantInt *Index = Builder.getInt32(Case.getCaseIndex());
    Number = Builder.CreateSelect(
        Builder.CreateICmpEQ(Switch.getCondition(), Case.getCaseValue()), Index,
        Number);
    Case.setValue(Index);
  }
  Switch.setCondition(Number);
}

void carry::separateWideTests(Function &F) {
  for (BasicBlock &BB : F)
    if (auto *Switch = dyn_cast<SwitchInst>(BB.getTerminator());
        Switch && isWideNumber(Switch->getCondition()))
      numberCases(*Switch);
  // x != 0 && x != -1 would become x + 1 > 1.
  for (Instruction &I : instructions(F))
    if (auto *Test = dyn_cast<ICmpInst>(&I);
        Test && Test->isEquality() && !isScheduled(I) &&
        any_of(I.operand_values(), isWideNumber) &&
        any_of(I.operand_values(), IsaPred<Constant>))
      fenceOperands(I);
}
