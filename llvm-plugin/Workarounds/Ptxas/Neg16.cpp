//===- Neg16.cpp - Negation of -32768 -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ptxas takes the 16-bit negation or absolute value of a sign-extended number
// to be sign-extended, which is false for -32768. So whatever may become such
// an instruction is computed in 32 bits, as the hardware does anyway.
//
//===----------------------------------------------------------------------===//

#include "IR/InlineAsm.h"
#include "Support/Remarks.h"
#include "Workarounds/Ptxas/Asm.h"
#include "Workarounds/Ptxas/Values.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

static bool hasShortLanes(Type *Ty) {
  return Ty->isIntOrIntVectorTy(16) && !isa<ScalableVectorType>(Ty);
}

static bool anyLaneIs(Value *V, function_ref<bool(const APInt &)> Holds) {
  auto *C = dyn_cast<Constant>(V);
  auto *Vector = dyn_cast<FixedVectorType>(V->getType());
  for (unsigned I = 0; C && I != (Vector ? Vector->getNumElements() : 1); ++I)
    if (auto *Lane = dyn_cast_or_null<ConstantInt>(
            Vector ? C->getAggregateElement(I) : C);
        Lane && Holds(Lane->getValue()))
      return true;
  return false;
}

static bool mayBeZeroToPtxas(Value *V) {
  if (isa<Constant>(V))
    return anyLaneIs(V, [](const APInt &N) { return N.isZero(); });
  return ptxas::mayFold(V);
}

/// x * -2^n is -(x << n).
static bool mayNegateAsFactor(Value *V) {
  if (isa<Constant>(V))
    return anyLaneIs(V, [](const APInt &N) { return N.isNegatedPowerOf2(); });
  return ptxas::mayFold(V);
}

static bool mayBeLowestShort(Value *V, const DataLayout &DL) {
  return computeKnownBits(V, DL).getSignedMinValue().isMinSignedValue() &&
         ComputeNumSignBits(V, DL) == 1;
}

/// Whether the back end or ptxas may make a negation of \p I, at its width.
static bool mayBecomeNegation(Instruction &I) {
  if (I.getOpcode() == Instruction::Sub)
    return mayBeZeroToPtxas(I.getOperand(0));
  if (I.getOpcode() == Instruction::Mul)
    return any_of(I.operands(), mayNegateAsFactor);
  // Unoptimised code may spell it ~x + 1 or ~(x - 1).
  return match(&I, m_c_Add(m_Not(m_Value()), m_One())) ||
         match(&I, m_Not(m_c_Add(m_Value(), m_AllOnes())));
}

static bool needsWidening(Instruction &I) {
  const DataLayout &DL = I.getModule()->getDataLayout();
  if (auto *Call = dyn_cast<IntrinsicInst>(&I)) {
    if (Call->arg_empty() || !hasShortLanes(I.getOperand(0)->getType()))
      return false;
    switch (Call->getIntrinsicID()) {
    case Intrinsic::abs:
      return match(I.getOperand(1), m_Zero()) &&
             mayBeLowestShort(I.getOperand(0), DL);
    case Intrinsic::ssub_sat:
    case Intrinsic::ssub_with_overflow:
    case Intrinsic::usub_with_overflow:
      return mayBeZeroToPtxas(I.getOperand(0)) &&
             mayBeLowestShort(I.getOperand(1), DL);
    default:
      return false;
    }
  }
  if (!hasShortLanes(I.getType()))
    return false;
  // The back end may move a truncation ahead of a constant's operation.
  if (isa<TruncInst>(I))
    return isa<BinaryOperator>(I.getOperand(0)) &&
           any_of(cast<User>(I.getOperand(0))->operands(), IsaPred<Constant>) &&
           mayBecomeNegation(*cast<Instruction>(I.getOperand(0))) &&
           mayBeLowestShort(&I, DL);
  if (isa<OverflowingBinaryOperator>(I) && I.hasNoSignedWrap())
    return false;
  return mayBecomeNegation(I) &&
         mayBeLowestShort(
             I.getOpcode() == Instruction::Sub ? I.getOperand(1) : &I, DL);
}

/// Truncates where the back end cannot see it, and so cannot undo the widening.
static Value *narrowUnseen(IRBuilderBase &Builder, Value *Wide) {
  if (auto *Vector = dyn_cast<FixedVectorType>(Wide->getType())) {
    Value *Result = PoisonValue::get(Vector->getWithNewBitWidth(16));
    for (unsigned Lane = 0; Lane != Vector->getNumElements(); ++Lane)
      Result = Builder.CreateInsertElement(
          Result,
          narrowUnseen(Builder, Builder.CreateExtractElement(Wide, Lane)),
          Lane);
    return Result;
  }
  CallInst *Asm =
      emitPureAsm(Builder, Builder.getInt16Ty(), "cvt.u16.u32 $0, $1;", "=h,r",
                  Builder.CreateZExtOrTrunc(Wide, Builder.getInt32Ty()));
  setLoweredAsm(*Asm);
  return Asm;
}

static Value *computeWidely(Instruction &I) {
  IRBuilder<> Builder(&I);
  if (isa<TruncInst>(I))
    return narrowUnseen(Builder, I.getOperand(0));
  Type *Short = I.getOperand(0)->getType();
  Type *Wide = Short->getWithNewBitWidth(32);
  auto Extend = [&](unsigned N, bool IsSigned) {
    return Builder.CreateIntCast(I.getOperand(N), Wide, IsSigned);
  };
  if (auto *Binary = dyn_cast<BinaryOperator>(&I)) {
    Value *A = Extend(0, /*IsSigned=*/false),
          *B = Extend(1, /*IsSigned=*/false);
    return narrowUnseen(Builder,
                        Builder.CreateBinOp(Binary->getOpcode(), A, B));
  }

  Intrinsic::ID ID = cast<IntrinsicInst>(I).getIntrinsicID();
  bool IsSigned = ID != Intrinsic::usub_with_overflow;
  Value *A = Extend(0, IsSigned);
  if (ID == Intrinsic::abs)
    return narrowUnseen(
        Builder, Builder.CreateBinaryIntrinsic(ID, A, Builder.getFalse()));
  Value *Exact = Builder.CreateSub(A, Extend(1, IsSigned));
  if (ID == Intrinsic::ssub_sat) {
    Value *Clamped = Builder.CreateBinaryIntrinsic(
        Intrinsic::smin, Exact, ConstantInt::get(Wide, INT16_MAX));
    if (!match(A, m_Zero()))
      Clamped = Builder.CreateBinaryIntrinsic(
          Intrinsic::smax, Clamped, ConstantInt::getSigned(Wide, INT16_MIN));
    return narrowUnseen(Builder, Clamped);
  }
  Value *Wrapped = narrowUnseen(Builder, Exact);
  Value *Overflows = Builder.CreateICmpNE(
      Builder.CreateIntCast(Wrapped, Wide, IsSigned), Exact);
  Value *Pair =
      Builder.CreateInsertValue(PoisonValue::get(I.getType()), Wrapped, 0);
  return Builder.CreateInsertValue(Pair, Overflows, 1);
}

/// Whether ptxas may make a 16-bit negation of the instruction \p I in asm.
static bool mayNegate(const ptxas::AsmStatement &Statement,
                      const ptx::SpelledInstruction &I) {
  auto Source = [&](unsigned N, bool (*MayBeSpecial)(Value *)) {
    Value *V = Statement.valueOf(I.Operands[N]);
    // A literal is a 64-bit number, of which the instruction reads 16 bits.
    if (auto *Number = dyn_cast_or_null<ConstantInt>(V))
      V = ConstantInt::get(V->getContext(), Number->getValue().zextOrTrunc(16));
    return !V || MayBeSpecial(V);
  };
  size_t Sources = I.Operands.size() - 1;
  if (I.Opcode == "sub")
    return Sources == 2 && Source(1, mayBeZeroToPtxas);
  if (I.Opcode == "mul" || I.Opcode == "mad")
    return I.hasModifier("lo") && Sources == (I.Opcode == "mul" ? 2 : 3) &&
           (Source(1, mayNegateAsFactor) || Source(2, mayNegateAsFactor));
  if (I.Opcode == "sad")
    return Sources == 3;
  return Sources == 1 && (I.Opcode == "neg" || I.Opcode == "abs");
}

static std::optional<std::string>
widenInAsm(const ptxas::AsmStatement &Statement,
           const ptx::SpelledInstruction &I) {
  // A recipe negates halves only for a packed add, which is kept whole.
  if (!(I.hasModifier("s16") || I.hasModifier("u16")) ||
      isLoweredAsm(Statement.call()) || !mayNegate(Statement, I))
    return std::nullopt;
  return ptxas::spellWidely(I);
}

bool ptxas::widenNegations(Function &F) {
  constexpr Reason Why = {
      "Negation",
      "widened a 16-bit negation, which ptxas gets wrong for -32768"};
  SmallVector<Instruction *> Found;
  for (Instruction &I : instructions(F))
    if (needsWidening(I))
      Found.push_back(&I);
  bool Respelled = respellAsm(F, "16", widenInAsm, Why);
  for (Instruction *I : Found) {
    remarkRewritten(*I, Why.Name, Why.Remark);
    Value *Result = computeWidely(*I);
    Result->takeName(I);
    I->replaceAllUsesWith(Result);
    I->eraseFromParent();
  }
  return Respelled || !Found.empty();
}
