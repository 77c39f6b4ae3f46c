//===- Division.cpp - Keep a narrowed division exact ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Where both operands are short, the back end divides in float, or in 32 bits
// in place of 64. That goes wrong in three ways:
//
// - Float is one off for some magnitudes of more than 22 bits.
// - The quotient is cut to the operands' width, which the least value divided
//   by -1 exceeds.
// - An unsigned operand counts as short if its top bits are all ones.
//
// The back end may know more about the operands than this pass does. So a
// division stays only if it is right however short they turn out. Any other
// gets the width that it needs here, and a dividend of which nothing more is
// known.
//
//===----------------------------------------------------------------------===//

#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

/// The bits of a magnitude for which the division in float is exact.
static constexpr unsigned ExactFloatBits = 22;

static constexpr StringLiteral SpareBitComment = "; dividend with a spare bit";

namespace {
class DivisionFixer {
public:
  explicit DivisionFixer(Function &F)
      : DL(F.getDataLayout()),
        HasAssumptions(any_of(instructions(F), [](Instruction &I) {
          return isa<AssumeInst>(I);
        })) {}

  bool isSafe(const BinaryOperator &Div) const;
  void fix(BinaryOperator &Div, bool PerThread);

private:
  unsigned bitsNeeded(const BinaryOperator &Div) const;
  bool staysLong(const Value *V) const;
  Value *divide(IRBuilderBase &B, Instruction::BinaryOps Opcode, Value *X,
                Value *Y, bool PerThread);
  Value *rewrite(BinaryOperator &Div, bool PerThread);

  const DataLayout &DL;
  bool HasAssumptions;
};
} // namespace

static bool isSignedDivision(const BinaryOperator &Div) {
  return Div.getOpcode() == Instruction::SDiv ||
         Div.getOpcode() == Instruction::SRem;
}

unsigned DivisionFixer::bitsNeeded(const BinaryOperator &Div) const {
  auto Bits = [&](const Value *V) {
    return isSignedDivision(Div) ? ComputeMaxSignificantBits(V, DL)
                                 : computeKnownBits(V, DL).countMaxActiveBits();
  };
  return std::max(Bits(Div.getOperand(0)), Bits(Div.getOperand(1)));
}

/// Whether the back end cannot find \p V shorter than its type.
bool DivisionFixer::staysLong(const Value *V) const {
  if (isHidden(V))
    return true;
  if (ComputeNumSignBits(V, DL) > 1)
    return false;
  if (const auto *Load = dyn_cast<LoadInst>(V))
    return !HasAssumptions && !mayBeForwarded(*Load);
  if (const auto *Arg = dyn_cast<Argument>(V))
    return !HasAssumptions &&
           Arg->getParent()->getCallingConv() == CallingConv::AMDGPU_KERNEL;
  return isa<ConstantInt>(V);
}

bool DivisionFixer::isSafe(const BinaryOperator &Div) const {
  Value *X = Div.getOperand(0), *Y = Div.getOperand(1), *Hidden;
  unsigned Width = Div.getType()->getScalarSizeInBits();
  // These become a loop, a shift or a product.
  if (Width > 2 * LimbBits || match(Y, m_Power2()) ||
      (isa<Constant>(Y) && Width <= LimbBits &&
       !Div.getFunction()->hasMinSize()))
    return true;
  bool IsLong = staysLong(X) || staysLong(Y);
  if (bitsNeeded(Div) > ExactFloatBits + isSignedDivision(Div))
    return IsLong && Width % LimbBits == 0;
  if (Div.getOpcode() != Instruction::SDiv || IsLong ||
      computeKnownBits(X, DL).isNonNegative() ||
      !computeKnownBits(Y, DL).Zero.isZero())
    return true;
  return match(X, m_CombineOr(m_AShr(m_Shl(m_Value(Hidden), m_Constant()),
                                     m_Constant()),
                              m_SExt(m_Trunc(m_Value(Hidden))))) &&
         isHidden(Hidden, SpareBitComment);
}

/// Emits a division, and makes it safe in turn.
Value *DivisionFixer::divide(IRBuilderBase &B, Instruction::BinaryOps Opcode,
                             Value *X, Value *Y, bool PerThread) {
  Value *Result = B.CreateBinOp(Opcode, X, Y);
  auto *Div = dyn_cast<BinaryOperator>(Result);
  if (!Div || isSafe(*Div))
    return Result;
  Result = rewrite(*Div, PerThread);
  if (Result != Div)
    Div->eraseFromParent();
  return Result;
}

/// Returns what replaces \p Div, which may be \p Div with a new dividend.
Value *DivisionFixer::rewrite(BinaryOperator &Div, bool PerThread) {
  IRBuilder<> B(&Div);
  Value *X = Div.getOperand(0), *Y = Div.getOperand(1);
  Instruction::BinaryOps Opcode = Div.getOpcode();
  Type *Ty = Div.getType();
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty)) {
    Value *Result = PoisonValue::get(Ty);
    for (unsigned I = 0; I != Vector->getNumElements(); ++I) {
      Value *Dividend = B.CreateExtractElement(X, I);
      Value *Divisor = B.CreateExtractElement(Y, I);
      Result = B.CreateInsertElement(
          Result, divide(B, Opcode, Dividend, Divisor, PerThread), I);
    }
    return Result;
  }

  bool IsSigned = isSignedDivision(Div);
  unsigned Bits = bitsNeeded(Div);
  Type *Best = B.getIntNTy(Bits <= LimbBits ? LimbBits : 2 * LimbBits);
  if (Ty == Best) {
    if (Bits <= ExactFloatBits) {
      // With one bit more the quotient fits, and float is still exact.
      unsigned Shift = LimbBits - Bits - 1;
      X = hideValue(X, PerThread, Div, Instruction::Xor, SpareBitComment);
      X = B.CreateAShr(B.CreateShl(X, Shift), Shift);
    } else {
      X = hideValue(X, PerThread, Div);
    }
    Div.setOperand(0, X);
    return &Div;
  }

  Value *NewX = B.CreateIntCast(X, Best, IsSigned);
  Value *NewY = B.CreateIntCast(Y, Best, IsSigned);
  if (!IsSigned || Bits != LimbBits)
    return B.CreateIntCast(divide(B, Opcode, NewX, NewY, PerThread), Ty,
                           IsSigned);

  // A quotient of 2^31 fits only as a magnitude.
  bool IsQuotient = Opcode == Instruction::SDiv;
  Value *Sign =
      B.CreateAShr(IsQuotient ? B.CreateXor(NewX, NewY) : NewX, LimbBits - 1);
  Sign = B.CreateSExt(Sign, Ty);
  NewX = B.CreateBinaryIntrinsic(Intrinsic::abs, NewX, B.getFalse());
  NewY = B.CreateBinaryIntrinsic(Intrinsic::abs, NewY, B.getFalse());
  Value *Size = divide(B, IsQuotient ? Instruction::UDiv : Instruction::URem,
                       NewX, NewY, PerThread);
  return B.CreateSub(B.CreateXor(B.CreateZExt(Size, Ty), Sign), Sign);
}

void DivisionFixer::fix(BinaryOperator &Div, bool PerThread) {
  remarkRewritten(Div, "NarrowedDivision",
                  "hid the range of a dividend, since the AMDGPU back end "
                  "narrows divisions wrongly");
  if (Value *Result = rewrite(Div, PerThread); Result != &Div) {
    Div.replaceAllUsesWith(Result);
    Div.eraseFromParent();
  }
}

bool carrylane::avoidNarrowedDivisions(Function &F, const UniformityInfo &UI) {
  SmallVector<std::pair<BinaryOperator *, bool>> Divisions;
  for (Instruction &I : instructions(F))
    if (I.isIntDivRem())
      Divisions.emplace_back(cast<BinaryOperator>(&I), isDivergent(UI, &I));
  DivisionFixer Fixer(F);
  bool Changed = false;
  // One that is fixed may hide the range of the next one's operand.
  for (auto [Div, PerThread] : Divisions)
    if (!Fixer.isSafe(*Div)) {
      Fixer.fix(*Div, PerThread);
      Changed = true;
    }
  return Changed;
}
