//===- Opaque.cpp - Hide a value from the back end ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds/AMDGPU/Opaque.h"
#include "IR/InlineAsm.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

/// \p V must fill one register or two.
static Value *emitOpaqueCopy(IRBuilderBase &B, Value *V, bool PerThread,
                             Instruction::BinaryOps Join, StringRef Comment) {
  Type *Ty = V->getType();
  if (PerThread)
    return emitPureAsm(B, Ty, Comment, "=v,0", V);
  if (isa<Constant>(V))
    return emitPureAsm(B, Ty, Comment, "=s,0", V);
  return B.CreateBinOp(
      Join, V, emitPureAsm(B, Ty, Comment, "=s,0", Constant::getNullValue(Ty)));
}

static Value *hideLimb(IRBuilderBase &B, Value *V, unsigned Offset,
                       unsigned Size, bool PerThread) {
  Type *Ty = V->getType();
  Value *Limb = B.CreateZExtOrTrunc(Offset ? B.CreateLShr(V, Offset) : V,
                                    B.getIntNTy(Size));
  Limb = emitOpaqueCopy(B, Limb, PerThread, Instruction::Or, "");
  Limb = B.CreateZExtOrTrunc(Limb, Ty);
  unsigned Width = Ty->getIntegerBitWidth();
  if (Width <= Size)
    return Limb;
  Value *Rest = B.CreateAnd(
      V, ~APInt::getBitsSet(Width, Offset, std::min(Offset + Size, Width)));
  return B.CreateOr(Offset ? B.CreateShl(Limb, Offset) : Limb, Rest);
}

Value *carrylane::hideLimbs(Value *V, ArrayRef<unsigned> Offsets,
                            bool PerThread, Instruction &Before,
                            unsigned Size) {
  IRBuilder<> B(&Before);
  if (auto *Ty = dyn_cast<FixedVectorType>(V->getType())) {
    Value *Hidden = PoisonValue::get(Ty);
    for (unsigned I = 0; I != Ty->getNumElements(); ++I)
      Hidden =
          B.CreateInsertElement(Hidden,
                                hideLimbs(B.CreateExtractElement(V, I), Offsets,
                                          PerThread, Before, Size),
                                I);
    return Hidden;
  }
  for (unsigned Offset : Offsets)
    V = hideLimb(B, V, Offset, Size, PerThread);
  return V;
}

Value *carrylane::hideValue(Value *V, bool PerThread, Instruction &Before,
                            Instruction::BinaryOps Join, StringRef Comment) {
  IRBuilder<> B(&Before);
  Type *Ty = V->getType();
  unsigned Width = Ty->getPrimitiveSizeInBits();
  Value *Bits = B.CreateBitCast(V, B.getIntNTy(Width));
  if (Width <= 2 * LimbBits) {
    Value *Padded = B.CreateZExt(Bits, B.getIntNTy(alignTo(Width, LimbBits)));
    Padded = emitOpaqueCopy(B, Padded, PerThread, Join, Comment);
    return B.CreateBitCast(B.CreateTrunc(Padded, Bits->getType()), Ty);
  }
  unsigned Count = divideCeil(Width, LimbBits);
  Type *PaddedTy = B.getIntNTy(Count * LimbBits);
  Value *Limbs = B.CreateBitCast(B.CreateZExt(Bits, PaddedTy),
                                 FixedVectorType::get(B.getInt32Ty(), Count));
  Value *Hidden = PoisonValue::get(Limbs->getType());
  for (unsigned I = 0; I != Count; ++I)
    Hidden = B.CreateInsertElement(
        Hidden,
        emitOpaqueCopy(B, B.CreateExtractElement(Limbs, I), PerThread, Join,
                       Comment),
        I);
  return B.CreateBitCast(
      B.CreateTrunc(B.CreateBitCast(Hidden, PaddedTy), Bits->getType()), Ty);
}

Value *carrylane::pinInLoop(Instruction &I) {
  Instruction &Next = *I.getNextNode();
  Value *Pinned = hideValue(&I, /*PerThread=*/true, Next);
  for (Instruction &New :
       make_range(std::next(I.getIterator()), Next.getIterator()))
    if (auto *Copy = dyn_cast<CallInst>(&New))
      Copy->setConvergent();
  return Pinned;
}

bool carrylane::isHidden(const Value *V, StringRef Comment) {
  auto IsAsm = [&](const Value *X) {
    const InlineAsm *Asm = asmIn(*X);
    return Asm && (Comment.empty() || Asm->getAsmString() == Comment);
  };
  const auto *Join = dyn_cast<BinaryOperator>(V);
  return IsAsm(V) || (Join && Join->getOpcode() == Instruction::Xor &&
                      any_of(Join->operand_values(), IsAsm));
}

bool carrylane::mayBeForwarded(const LoadInst &Load) {
  return Load.isSimple() && !Load.getFunction()->hasOptNone() &&
         isa<AllocaInst>(getUnderlyingObject(Load.getPointerOperand()));
}
