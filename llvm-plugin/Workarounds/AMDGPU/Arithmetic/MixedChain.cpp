//===- MixedChain.cpp - Keep a wide add on one unit -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The back end splits an add or subtract of more than 64 bits into 64-bit parts
// joined by an implicit carry, then picks the scalar or the vector unit for
// each part alone. A uniform part leaves its carry in SCC, and a divergent part
// above it reads VCC. This makes every part that could start a chain divergent.
//
//===----------------------------------------------------------------------===//

#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

static constexpr unsigned PartBits = 64;

namespace {
/// Finds the bits of a value that stay divergent however the back end splits
/// and simplifies it. UniformityInfo speaks only of whole values.
class DivergentBits {
public:
  DivergentBits(const UniformityInfo &UI, const DataLayout &DL)
      : UI(UI), DL(DL) {}
  APInt of(const Value *V);

private:
  APInt compute(const Instruction &I);
  APInt ofArithmetic(unsigned Opcode, const Value *A, const Value *B);
  bool isSource(const Instruction &I) const;

  const UniformityInfo &UI;
  const DataLayout &DL;
  DenseMap<const Value *, APInt> Cache;
  unsigned Depth = 0;
};

struct Summand {
  Use *Operand;
  /// Its DivergentBits.
  APInt Safe;
  KnownBits Known;
  bool MayBeNegated;
  SmallVector<unsigned, 2> Hidden = {};
};
} // namespace

APInt DivergentBits::of(const Value *V) {
  constexpr unsigned MaxDepth = 64;
  unsigned Width = V->getType()->getScalarSizeInBits();
  if (auto It = Cache.find(V); It != Cache.end())
    return It->second;
  if (!V->getType()->isIntOrIntVectorTy() || !isDivergent(UI, V) ||
      Depth == MaxDepth)
    return APInt::getZero(Width);
  const auto *I = dyn_cast<Instruction>(V);
  ++Depth;
  APInt Bits = !I || isSource(*I) ? APInt::getAllOnes(Width) : compute(*I);
  --Depth;
  KnownBits Known = computeKnownBits(V, DL);
  return Cache[V] = Bits & ~(Known.Zero | Known.One);
}

/// Whether the back end cannot look into the divergent instruction \p I.
bool DivergentBits::isSource(const Instruction &I) const {
  // A flat load from a uniform address is uniform once its space is inferred.
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return I.getFunction()->hasOptNone() ||
           (!mayBeForwarded(*Load) &&
            isDivergent(UI, Load->getPointerOperand()));
  if (const auto *Phi = dyn_cast<PHINode>(&I))
    return !Phi->hasConstantOrUndefValue();
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return Call->getIntrinsicID() == Intrinsic::amdgcn_workitem_id_x;
  if (isa<ExtractElementInst, BitCastInst>(I))
    if (const auto *From = dyn_cast<LoadInst>(I.getOperand(0)))
      return isSource(*From);
  return isa<CallInst>(I);
}

APInt DivergentBits::ofArithmetic(unsigned Opcode, const Value *A,
                                  const Value *B) {
  if (Opcode != Instruction::Mul)
    return A == B ? APInt::getZero(A->getType()->getScalarSizeInBits())
                  : of(A) | of(B);
  // A product's bits depend on all the lower bits of its factors, unless the
  // other factor is a constant that makes it a shift.
  auto Spread = [&](const Value *Factor, const Value *Other) {
    APInt Bits = of(Factor);
    if (!isa<Constant>(Other))
      Bits.setBitsFrom(Bits.countr_zero());
    return Bits.shl(computeKnownBits(Other, DL).countMinTrailingZeros());
  };
  return Spread(A, B) | Spread(B, A);
}

APInt DivergentBits::compute(const Instruction &I) {
  unsigned Width = I.getType()->getScalarSizeInBits();
  auto Operand = [&](unsigned N) { return of(I.getOperand(N)); };
  // Of a vector, the bits that are divergent in every element.
  if (isa<InsertElementInst>(I))
    return isa<PoisonValue>(I.getOperand(0)) ? Operand(1)
                                             : Operand(0) & Operand(1);
  if (I.getType()->isVectorTy())
    return APInt::getZero(Width);
  const APInt *Amount;
  switch (I.getOpcode()) {
  case Instruction::ZExt:
  case Instruction::Trunc:
    return Operand(0).zextOrTrunc(Width);
  case Instruction::SExt:
    return Operand(0).sext(Width);
  case Instruction::Freeze:
    return Operand(0);
  case Instruction::Shl:
  case Instruction::LShr:
  case Instruction::AShr:
    if (!match(I.getOperand(1), m_APInt(Amount)))
      break;
    return I.getOpcode() == Instruction::Shl    ? Operand(0).shl(*Amount)
           : I.getOpcode() == Instruction::LShr ? Operand(0).lshr(*Amount)
                                                : Operand(0).ashr(*Amount);
  case Instruction::And:
  case Instruction::Or:
  case Instruction::Xor:
  case Instruction::Add:
  case Instruction::Sub:
  case Instruction::Mul:
    return ofArithmetic(I.getOpcode(), I.getOperand(0), I.getOperand(1));
  case Instruction::Select:
    return Operand(1) & Operand(2);
  case Instruction::ExtractValue:
    if (const auto *Call = dyn_cast<WithOverflowInst>(I.getOperand(0));
        Call && Width != 1)
      return ofArithmetic(Call->getBinaryOp(), Call->getLHS(), Call->getRHS());
    break;
  default:
    break;
  }
  return APInt::getZero(Width);
}

static APInt part(const APInt &Bits, unsigned Offset) {
  return Bits.extractBits(std::min(PartBits, Bits.getBitWidth() - Offset),
                          Offset);
}

static bool hideParts(Use &Operand, ArrayRef<unsigned> Offsets) {
  if (Offsets.empty())
    return false;
  auto &I = *cast<Instruction>(Operand.getUser());
  remarkRewritten(
      I, "MixedChain",
      "moved part of a wide operand to a vector register, since the "
      "AMDGPU back end loses a carry out of a uniform part");
  // Half a part would do, but the back end can drop a constant other half of
  // all ones when it joins the two.
  Operand.set(hideLimbs(Operand, Offsets, /*PerThread=*/true, I, PartBits));
  return true;
}

/// Whether \p V is an add or subtract that serves only a larger one.
static bool isInnerSum(const Value &V) {
  auto IsSum = [](const Value *X) {
    return match(X, m_CombineOr(m_Add(m_Value(), m_Value()),
                                m_Sub(m_Value(), m_Value())));
  };
  return isa<Instruction>(V) && IsSum(&V) && V.hasOneUse() &&
         IsSum(V.user_back());
}

static SmallVector<Summand> collectTerms(Instruction &Root, bool IsAdd,
                                         DivergentBits &Divergent) {
  SmallVector<Summand> Terms;
  SmallVector<std::pair<Use *, bool>> Pending = {
      {&Root.getOperandUse(0), false}, {&Root.getOperandUse(1), !IsAdd}};
  while (!Pending.empty()) {
    auto [U, Negated] = Pending.pop_back_val();
    auto *I = dyn_cast<Instruction>(U->get());
    if (I && isInnerSum(*I)) {
      Pending.emplace_back(&I->getOperandUse(0), Negated);
      Pending.emplace_back(&I->getOperandUse(1),
                           Negated || I->getOpcode() == Instruction::Sub);
      continue;
    }
    // The back end finds subtractions in the likes of x + (-y << n).
    Negated |= I && !isa<LoadInst, ZExtInst, PHINode>(I);
    Terms.push_back({U, Divergent.of(*U),
                     computeKnownBits(*U, Root.getDataLayout()), Negated});
  }
  return Terms;
}

/// The back end may regroup a sum, so any of its terms may meet.
static bool separateSum(Instruction &Root, bool IsAdd, const UniformityInfo &UI,
                        DivergentBits &Divergent) {
  if (isInnerSum(Root))
    return false;
  SmallVector<Summand> Terms = collectTerms(Root, IsAdd, Divergent);
  for (unsigned Offset = 0; Offset < Terms[0].Safe.getBitWidth();
       Offset += PartBits) {
    auto MayBeUniform = [&](const Summand &T) {
      return part(T.Safe, Offset).isZero();
    };
    auto MayCarry = [&](const Summand &T) {
      return MayBeUniform(T) && !part(T.Known.Zero, Offset).isAllOnes();
    };
    // A carry takes two terms that are not zero, and a borrow takes one.
    bool Carries = count_if(Terms, MayCarry) > 1;
    bool Borrows = any_of(
        Terms, [&](const Summand &T) { return T.MayBeNegated && MayCarry(T); });
    if (!(Carries || Borrows) ||
        (Terms.size() == 2 && !all_of(Terms, MayBeUniform)))
      continue;
    for (Summand &T : Terms)
      if (MayBeUniform(T) && isDivergent(UI, T.Operand->get()) &&
          (~(T.Known.Zero | T.Known.One)).getActiveBits() > Offset + PartBits)
        T.Hidden.push_back(Offset);
  }
  bool Changed = false;
  for (const Summand &T : Terms)
    Changed |= hideParts(*T.Operand, T.Hidden);
  return Changed;
}

/// For operations whose expansion has wide sums of the operands' parts.
static bool separateOperands(Instruction &I, unsigned Count,
                             const UniformityInfo &UI,
                             DivergentBits &Divergent) {
  bool Changed = false;
  for (unsigned N = 0; N != Count; ++N) {
    Value *V = I.getOperand(N);
    if (!isDivergent(UI, V))
      continue;
    APInt Safe = Divergent.of(V);
    APInt Zero = computeKnownBits(V, I.getDataLayout()).Zero;
    SmallVector<unsigned> Offsets;
    for (unsigned Offset = 0; Offset < (~Zero).getActiveBits();
         Offset += PartBits)
      if (part(Safe, Offset).isZero())
        Offsets.push_back(Offset);
    Changed |= hideParts(I.getOperandUse(N), Offsets);
  }
  return Changed;
}

static bool separateChain(Instruction &I, const UniformityInfo &UI,
                          DivergentBits &Divergent) {
  unsigned Opcode = I.getOpcode();
  auto *Call = dyn_cast<BinaryOpIntrinsic>(&I);
  if (Call)
    Opcode = Call->getBinaryOp();
  switch (Opcode) {
  case Instruction::Add:
  case Instruction::Sub:
    return separateSum(I, Opcode == Instruction::Add, UI, Divergent);
  case Instruction::Mul:
    // A product of two parts needs only 64-bit sums.
    if (!Call && I.getType()->getScalarSizeInBits() <= 2 * PartBits)
      return false;
    [[fallthrough]];
  case Instruction::UDiv:
  case Instruction::SDiv:
  case Instruction::URem:
  case Instruction::SRem:
    return separateOperands(I, 2, UI, Divergent);
  default:
    return (isa<SIToFPInst>(I) || match(&I, m_Intrinsic<Intrinsic::abs>())) &&
           separateOperands(I, 1, UI, Divergent);
  }
}

bool carrylane::avoidMixedChains(Function &F, const UniformityInfo &UI) {
  DivergentBits Divergent(UI, F.getDataLayout());
  bool Changed = false;
  for (Instruction &I : instructions(F))
    if (I.getNumOperands() && isDivergent(UI, &I) &&
        I.getOperand(0)->getType()->isIntOrIntVectorTy() &&
        I.getOperand(0)->getType()->getScalarSizeInBits() > PartBits)
      Changed |= separateChain(I, UI, Divergent);
  return Changed;
}
