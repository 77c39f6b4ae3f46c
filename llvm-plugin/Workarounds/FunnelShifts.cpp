//===- FunnelShifts.cpp - Rotations of wide, odd widths -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Remarks.h"
#include "Workarounds/BackEnds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace carrylane;

/// \p Count modulo its width, in 64 bits, by long division.
static Value *reduceShiftCount(IRBuilderBase &B, Value *Count) {
  unsigned Width = Count->getType()->getScalarSizeInBits();
  Type *Long = Count->getType()->getWithNewBitWidth(64);
  Value *Rest = Constant::getNullValue(Long);
  for (uint64_t Word : reverse(seq<uint64_t>(divideCeil(Width, 32)))) {
    Value *Digit = B.CreateAnd(
        B.CreateTrunc(B.CreateLShr(Count, 32 * Word), Long), UINT32_MAX);
    Rest = B.CreateURem(B.CreateOr(Digit, B.CreateShl(Rest, 32)),
                        ConstantInt::get(Long, Width));
  }
  return Rest;
}

static Value *expandFunnelShift(IntrinsicInst &Shift) {
  IRBuilder<> B(&Shift);
  Type *Ty = Shift.getType();
  Value *High = Shift.getArgOperand(0), *Low = Shift.getArgOperand(1);
  Value *Left = reduceShiftCount(B, Shift.getArgOperand(2));
  Value *Right = B.CreateSub(
      ConstantInt::get(Left->getType(), Ty->getScalarSizeInBits() - 1), Left);
  // One bit is shifted apart, so that no count reaches the width.
  if (Shift.getIntrinsicID() == Intrinsic::fshl) {
    Low = B.CreateLShr(Low, 1);
  } else {
    High = B.CreateShl(High, 1);
    std::swap(Left, Right);
  }
  High = B.CreateShl(High, B.CreateZExt(Left, Ty));
  return B.CreateOr(High, B.CreateLShr(Low, B.CreateZExt(Right, Ty)));
}

bool carrylane::expandOddFunnelShifts(Function &F) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Shift = dyn_cast<IntrinsicInst>(&I);
    unsigned Width = I.getType()->getScalarSizeInBits();
    if (!Shift || Width <= 64 || isPowerOf2_32(Width) ||
        !is_contained({Intrinsic::fshl, Intrinsic::fshr},
                      Shift->getIntrinsicID()) ||
        isa<Constant>(Shift->getArgOperand(2)))
      continue;
    remarkRewritten(I, "Workaround",
                    "expanded a funnel shift of " + Twine(Width) + " bits");
    I.replaceAllUsesWith(expandFunnelShift(*Shift));
    I.eraseFromParent();
    Changed = true;
  }
  return Changed;
}
