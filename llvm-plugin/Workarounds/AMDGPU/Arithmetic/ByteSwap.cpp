//===- ByteSwap.cpp - Swap the bytes of whole limbs -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// On chips with 16-bit registers, the pattern for a 64-bit byte swap copies
// each limb through one of them. Unless a later pass folds the copies, the
// upper half of the limb is lost. This swaps each limb alone.
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

static Value *emitSwapOfLimbs(Value *V, bool PerThread, Instruction &Before) {
  IRBuilder<> B(&Before);
  Type *Ty = V->getType();
  unsigned Width = Ty->getScalarSizeInBits(), Padded = alignTo(Width, LimbBits);
  V = B.CreateZExt(V, Ty->getWithNewBitWidth(Padded));
  Type *LimbTy = Ty->getWithNewBitWidth(LimbBits);
  Value *Result = Constant::getNullValue(V->getType());
  for (unsigned Offset = 0; Offset != Padded; Offset += LimbBits) {
    Value *Limb = B.CreateTrunc(B.CreateLShr(V, Offset), LimbTy);
    // Hidden, it is not joined with its neighbours again.
    Limb = hideValue(B.CreateUnaryIntrinsic(Intrinsic::bswap, Limb), PerThread,
                     Before);
    Result = B.CreateOr(B.CreateShl(Result, LimbBits),
                        B.CreateZExt(Limb, V->getType()));
  }
  return B.CreateTrunc(B.CreateLShr(Result, Padded - Width), Ty);
}

bool carrylane::avoidWideByteSwaps(Function &F, const UniformityInfo &UI) {
  if (!GPUInfo(F).mayHave("gfx11-insts"))
    return false;
  SmallVector<Instruction *> Swaps;
  for (Instruction &I : instructions(F))
    if (match(&I, m_BSwap(m_Value())) &&
        I.getType()->getScalarSizeInBits() > LimbBits)
      Swaps.push_back(&I);
  for (Instruction *Swap : Swaps) {
    remarkRewritten(*Swap, "WideByteSwap",
                    "swapped the bytes of each limb alone, since the AMDGPU "
                    "back end would lose half of them");
    Swap->replaceAllUsesWith(
        emitSwapOfLimbs(Swap->getOperand(0), isDivergent(UI, Swap), *Swap));
    Swap->eraseFromParent();
  }
  return !Swaps.empty();
}
