//===- Clamp.cpp - Keep an add saturating on GFX8 -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// On GFX8 a saturating 32-bit add is the add with carry-out, and a clamp bit.
// Several passes rewrite that add into its short form, which has no such bit.
// So this spells saturation another way, also in the 64-bit counts of zeros
// that expand to it.
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

static bool needsClamp(const Instruction &I) {
  unsigned Width = I.getType()->getScalarSizeInBits();
  if (const auto *Call = dyn_cast<SaturatingInst>(&I))
    return !Call->isSigned() && Width > 16 && Width <= LimbBits;
  return Width > LimbBits &&
         (match(&I, m_Intrinsic<Intrinsic::ctlz>(m_Value(), m_Zero())) ||
          match(&I, m_Intrinsic<Intrinsic::cttz>(m_Value(), m_Zero())));
}

/// The hidden part keeps the optimiser from finding the old form again.
static Value *emitWithoutClamp(IntrinsicInst &Call, bool PerThread) {
  IRBuilder<> B(&Call);
  auto Hidden = [&](Intrinsic::ID ID, Value *X, Value *Y) {
    return hideValue(B.CreateIntrinsic(Call.getType(), ID, {X, Y}), PerThread,
                     Call);
  };
  Value *X = Call.getOperand(0), *Y = Call.getOperand(1);
  switch (Call.getIntrinsicID()) {
  case Intrinsic::uadd_sat:
    return B.CreateAdd(Hidden(Intrinsic::umin, X, B.CreateNot(Y)), Y);
  case Intrinsic::usub_sat:
    return B.CreateSub(Hidden(Intrinsic::umax, X, Y), Y);
  default: {
    Value *Count = Hidden(Call.getIntrinsicID(), X, B.getTrue());
    Type *Ty = Call.getType();
    return B.CreateSelect(B.CreateIsNull(X),
                          ConstantInt::get(Ty, Ty->getScalarSizeInBits()),
                          Count);
  }
  }
}

bool carrylane::avoidLostClamps(Function &F, const UniformityInfo &UI) {
  if (GPUInfo(F).GFX > 8)
    return false;
  SmallVector<IntrinsicInst *> Calls;
  for (Instruction &I : instructions(F))
    if (needsClamp(I))
      Calls.push_back(cast<IntrinsicInst>(&I));
  for (IntrinsicInst *Call : Calls) {
    remarkRewritten(*Call, "LostClamp",
                    "spelled out a saturation, since the AMDGPU back end would "
                    "drop its clamp");
    Call->replaceAllUsesWith(emitWithoutClamp(*Call, isDivergent(UI, Call)));
    Call->eraseFromParent();
  }
  return !Calls.empty();
}
