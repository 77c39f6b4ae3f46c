//===- AllOnes.cpp - Keep an or with all ones -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SIFoldOperands folds a 32-bit `x | -1` to x. Instruction selection leaves one
// behind when it splits a wider or, of which an operand is not a plain constant
// but has a limb of all ones. This hides such limbs.
//
//===----------------------------------------------------------------------===//

#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

/// The bits of \p V that are known to be set, with its elements side by side.
static APInt knownOnes(const Value *V, const DataLayout &DL) {
  auto *Ty = dyn_cast<FixedVectorType>(V->getType());
  if (!Ty)
    return computeKnownBits(V, DL).One;
  APInt Ones(Ty->getPrimitiveSizeInBits(), 0);
  for (unsigned I = 0, E = Ty->getNumElements(); I != E; ++I)
    Ones.insertBits(computeKnownBits(V, APInt::getOneBitSet(E, I), DL).One,
                    I * Ty->getScalarSizeInBits());
  return Ones;
}

static bool hideAllOnes(Use &Operand) {
  auto &I = *cast<Instruction>(Operand.getUser());
  if (isa<ConstantInt>(Operand) && !I.getType()->isVectorTy())
    return false;
  APInt Ones = knownOnes(Operand, I.getDataLayout());
  unsigned Width = Ones.getBitWidth();
  // The padding of an odd width may be anything.
  Ones = ~(~Ones).zext(alignTo(Width, LimbBits));
  SmallVector<unsigned> Limbs;
  for (unsigned N = 0; N * LimbBits < Width; ++N)
    if (Ones.extractBits(LimbBits, N * LimbBits).isAllOnes())
      Limbs.push_back(N);
  if (Limbs.empty())
    return false;

  remarkRewritten(I, "AllOnesOr",
                  "hid a limb of all ones, since the AMDGPU back end would "
                  "drop it from an or");
  IRBuilder<> B(&I);
  Type *Exact = B.getIntNTy(Width), *Padded = B.getIntNTy(Ones.getBitWidth());
  Value *Hidden = hideValue(B.getInt32(~0U), /*PerThread=*/false, I);
  Value *V = B.CreateBitCast(
      B.CreateZExt(B.CreateBitCast(Operand, Exact), Padded),
      FixedVectorType::get(B.getInt32Ty(), Ones.getBitWidth() / LimbBits));
  for (unsigned N : Limbs)
    V = B.CreateInsertElement(V, Hidden, N);
  Operand.set(B.CreateBitCast(B.CreateTrunc(B.CreateBitCast(V, Padded), Exact),
                              I.getType()));
  return true;
}

/// Whether \p I is or becomes an or of its first two operands.
static bool joinsBits(Instruction &I) {
  return I.getOpcode() == Instruction::Or ||
         match(&I, m_FShl(m_Value(), m_Value(), m_Value())) ||
         match(&I, m_FShr(m_Value(), m_Value(), m_Value()));
}

bool carrylane::avoidAllOnesOr(Function &F, const UniformityInfo &) {
  bool Changed = false;
  for (Instruction &I : instructions(F))
    if (joinsBits(I) && I.getType()->getScalarSizeInBits() > 1 &&
        I.getType()->getPrimitiveSizeInBits() > LimbBits)
      for (unsigned N : {0, 1})
        Changed |= hideAllOnes(I.getOperandUse(N));
  return Changed;
}
