//===- Distance.cpp - Unsigned absolute differences -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SelectionDAG gathers the spellings of |a - b| into one node, ABDU. For a type
// without a minimum and maximum, and with a >= b known, it expands that to the
// signed abs(a - b), which is wrong when the top bit of the difference is set.
//
// It knows more about single lanes and limbs than the IR does, so this hides
// every such spelling, unless nothing at all can be known of its operands.
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "Support/Remarks.h"
#include "Workarounds/BackEnds.h"
#include "Workarounds/OpaqueOperand.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

/// Whether \p F's target has a minimum and maximum of \p Ty, or of a type that
/// it is promoted to.
static bool hasNativeMinMax(Type *Ty, const Function &F) {
  bool IsNVPTX = isNVPTX(*F.getParent());
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  if (!Vector)
    return Ty->getScalarSizeInBits() <= (IsNVPTX ? 64 : 32);
  if (Vector->getNumElements() != 2 || Ty->getScalarSizeInBits() != 16)
    return false;
  GPUInfo GPU(F);
  return GPU.HasPackedHalves || GPU.GFX >= 9;
}

/// Whether \p V is data from outside, of which no bit can be known.
static bool isUnknownData(Value *V) {
  match(V, m_ZExt(m_Value(V)));
  match(V, m_BitCast(m_Value(V)));
  if (auto *Load = dyn_cast<LoadInst>(V))
    return !Load->hasMetadata(LLVMContext::MD_range) &&
           isa<Argument>(getUnderlyingObject(Load->getPointerOperand()));
  auto *Parameter = dyn_cast<Argument>(V);
  return Parameter && !Parameter->hasAttribute(Attribute::Range);
}

static bool mayBeOrdered(Value *Pair) {
  return !isUnknownData(cast<User>(Pair)->getOperand(0)) ||
         !isUnknownData(cast<User>(Pair)->getOperand(1));
}

/// abs(a - b) becomes an ABDU of the type that both were extended from.
static bool isWidenedDistance(Value *Difference, const Function &F) {
  Value *A, *B;
  const DataLayout &DL = F.getParent()->getDataLayout();
  if (!match(Difference, m_Sub(m_Value(A), m_Value(B))))
    return false;
  KnownBits Either =
      computeKnownBits(A, DL).intersectWith(computeKnownBits(B, DL));
  Type *Narrow = A->getType()->getWithNewBitWidth(
      std::max(Either.countMaxActiveBits(), 1U));
  return Either.isNonNegative() && !hasNativeMinMax(Narrow, F) &&
         mayBeOrdered(Difference);
}

/// Whether \p X is a - b and \p Y may be b - a. Unoptimised code loads a and b
/// once for each, so the operands are not compared there.
static bool areOppositeDifferences(Value *X, Value *Y, const Function &F) {
  if (!match(X, m_Sub(m_Value(), m_Value())) || match(X, m_Neg(m_Value())) ||
      !mayBeOrdered(X))
    return false;
  Value *A;
  if (match(X, m_Sub(m_Constant(), m_Value(A))) &&
      match(Y, m_Add(m_Specific(A), m_Constant())))
    return true;
  return isKnownNegation(X, Y) ||
         (F.hasOptNone() && match(Y, m_Sub(m_Value(), m_Value())));
}

/// If \p I completes a distance that is at risk, the operand to hide.
static Use *findDistanceOperand(Instruction &I) {
  const Function &F = *I.getFunction();
  if (!I.getType()->isIntOrIntVectorTy())
    return nullptr;
  Value *X, *Y;
  if (match(&I, m_Intrinsic<Intrinsic::abs>(m_Value(X))))
    return isWidenedDistance(X, F) ? &I.getOperandUse(0) : nullptr;
  if (hasNativeMinMax(I.getType(), F))
    return nullptr;
  if (match(&I, m_Sub(m_Value(X), m_Value(Y))) && isa<MinMaxIntrinsic>(X) &&
      isa<MinMaxIntrinsic>(Y) && mayBeOrdered(X))
    return &I.getOperandUse(1);
  if (match(&I, m_Select(m_Value(), m_Value(X), m_Value(Y))) &&
      (areOppositeDifferences(X, Y, F) || areOppositeDifferences(Y, X, F)))
    return &I.getOperandUse(1);
  return nullptr;
}

bool carrylane::avoidSignedDistances(Function &F) {
  bool Changed = false;
  for (Instruction &I : instructions(F))
    if (Use *Operand = findDistanceOperand(I)) {
      remarkRewritten(I, "Workaround",
                      "hid an unsigned distance, which the back end may take "
                      "for a signed one");
      makeOperandOpaque(*Operand);
      Changed = true;
    }
  return Changed;
}
