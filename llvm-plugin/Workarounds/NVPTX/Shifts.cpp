//===- Shifts.cpp - Shifts that NVPTX combines wrongly --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Remarks.h"
#include "Workarounds/NVPTX/Workarounds.h"
#include "Workarounds/OpaqueOperand.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

/// The back end extends indices, arguments and results on its own, and finds
/// constants in vectors, so neither a sext nor a constant is asked for.
static bool mayShiftToTopBit(Instruction &I) {
  unsigned Width = I.getType()->getScalarSizeInBits();
  if (I.getOpcode() != Instruction::Shl || !I.hasNoSignedWrap() ||
      (Width != 16 && Width != 32))
    return false;
  const DataLayout &DL = I.getModule()->getDataLayout();
  // The zeros of an earlier shift count, since the two may be merged.
  unsigned Zeros =
      computeKnownBits(I.getOperand(0), DL).countMinTrailingZeros();
  return computeKnownBits(I.getOperand(1), DL)
      .getMaxValue()
      .uge(Width - 1 - std::min(Zeros, Width - 1));
}

bool carrylane::avoidTopBitProducts(Function &F) {
  bool Changed = false;
  for (Instruction &I : instructions(F))
    if (mayShiftToTopBit(I)) {
      remarkRewritten(I, "Workaround",
                      "dropped nsw from a shift into the top bit, which the "
                      "back end widens with the wrong sign");
      I.setHasNoSignedWrap(false);
      Changed = true;
    }
  return Changed;
}

/// Whether some lane of \p V may be an operand's, or part of it, as it is.
static bool mayPassOperandOn(Value *V) {
  return isa<CastInst, FreezeInst, ExtractElementInst, ShuffleVectorInst,
             InsertElementInst>(V) ||
         (isa<BinaryOperator>(V) && V->getType()->isVectorTy() &&
          any_of(cast<User>(V)->operands(), IsaPred<Constant>));
}

/// Whether the low half of \p Amount may be that of a number of over 32 bits.
static bool mayBeCutShort(Value *Amount, const DataLayout &DL,
                          unsigned Depth = 0) {
  if (isa<Constant>(Amount))
    return false;
  if (Depth == MaxAnalysisRecursionDepth ||
      computeKnownBits(Amount, DL).countMaxActiveBits() > 32)
    return true;
  Value *Source;
  const APInt *Mask;
  if (match(Amount, m_And(m_Value(Source), m_APInt(Mask))))
    return Mask->countr_one() >= 32 && mayBeCutShort(Source, DL, Depth + 1);
  return mayPassOperandOn(Amount) &&
         any_of(cast<User>(Amount)->operands(), [&](Value *Part) {
           return Part->getType()->isIntOrIntVectorTy() &&
                  mayBeCutShort(Part, DL, Depth + 1);
         });
}

/// Whether \p V may be replaced with zero, by a select or by a mask.
static bool mayBeSelected(Value *V, unsigned Depth = 0) {
  return Depth == MaxAnalysisRecursionDepth || any_of(V->users(), [&](User *U) {
           if (mayPassOperandOn(U) || match(U, m_And(m_Value(), m_Constant())))
             return mayBeSelected(U, Depth + 1);
           return isa<SelectInst>(U) || match(U, m_And(m_Value(), m_Value()));
         });
}

bool carrylane::avoidClampedShifts(Function &F) {
  bool Changed = false;
  for (Instruction &I : instructions(F))
    if (I.isLogicalShift() && !isOpaqueOperand(I.getOperandUse(1)) &&
        mayBeCutShort(I.getOperand(1), F.getParent()->getDataLayout()) &&
        mayBeSelected(&I)) {
      remarkRewritten(I, "Workaround",
                      "hid a 64-bit shift count, whose range check the back "
                      "end may drop");
      makeOperandOpaque(I.getOperandUse(1));
      Changed = true;
    }
  return Changed;
}
