//===- FindDivisions.cpp - Wide divisions and their ranges ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Division/FindDivisions.h"
#include "Division/Words.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LazyValueInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;
using namespace carrylane::division;

static bool dividesSigned(const Instruction &I) {
  return is_contained({Instruction::SDiv, Instruction::SRem}, I.getOpcode());
}

void Operand::include(const Operand &Other) {
  // Bounds from divisions of different types differ in width.
  unsigned Width = std::max(Max.getBitWidth(), Other.Max.getBitWidth());
  Min = APIntOps::umin(Min.zext(Width), Other.Min.zext(Width));
  Max = APIntOps::umax(Max.zext(Width), Other.Max.zext(Width));
  Bits = std::max(Bits, Other.Bits);
}

bool division::isWideDivision(const Instruction &I) {
  if (!I.isIntDivRem() || I.getType()->getScalarSizeInBits() <= wordBits() ||
      isa<ScalableVectorType>(I.getType()))
    return false;
  const APInt *D = nullptr;
  return !match(I.getOperand(1), m_APInt(D)) ||
         !(D->isZero() || (dividesSigned(I) ? D->abs() : *D).isPowerOf2());
}

bool division::scalarizeDivisions(Function &F) {
  // A lane is taken where its vector is made, so that it is as invariant.
  DenseMap<std::pair<Value *, unsigned>, WeakTrackingVH> Lanes;
  auto LaneOf = [&](Value *Vector, unsigned Index, Instruction &User) {
    if (Value *Known = findScalarElement(Vector, Index))
      return Known;
    auto *Def = dyn_cast<Instruction>(Vector);
    if (isa<Constant>(Vector) || (Def && Def->isTerminator()))
      return IRBuilder<>(&User).CreateExtractElement(Vector, Index);
    WeakTrackingVH &Lane = Lanes[{Vector, Index}];
    if (!Lane)
      Lane = IRBuilder<>(Def ? &**Def->getInsertionPointAfterDef()
                             : &*F.front().getFirstInsertionPt())
                 .CreateExtractElement(Vector, Index);
    return &*Lane;
  };

  SmallVector<Instruction *> Found;
  for (Instruction &I : instructions(F))
    if (I.getType()->isVectorTy() && isWideDivision(I))
      Found.push_back(&I);
  for (Instruction *I : Found) {
    IRBuilder<> IR(I);
    auto *Ty = cast<FixedVectorType>(I->getType());
    Value *Whole = PoisonValue::get(Ty);
    for (unsigned Index = 0; Index != Ty->getNumElements(); ++Index) {
      Value *N = LaneOf(I->getOperand(0), Index, *I);
      Value *D = LaneOf(I->getOperand(1), Index, *I);
      Whole = IR.CreateInsertElement(
          Whole, IR.CreateBinOp(cast<BinaryOperator>(I)->getOpcode(), N, D),
          Index);
    }
    I->replaceAllUsesWith(Whole);
  }
  for (Instruction *I : Found)
    I->eraseFromParent();
  return !Found.empty();
}

/// Where a target has no instruction for both, LLVM has made the remainder
/// N - N / D * D, and has frozen N and D for it.
static SmallVector<Instruction *, 1> expandedRemainders(Instruction &Quotient) {
  SmallVector<Instruction *, 1> Found;
  for (User *Product : Quotient.users())
    if (match(Product, m_c_Mul(m_Specific(&Quotient),
                               m_Specific(Quotient.getOperand(1)))))
      for (User *U : Product->users())
        if (match(U, m_Sub(m_Specific(Quotient.getOperand(0)),
                           m_Specific(Product))))
          Found.push_back(cast<Instruction>(U));
  return Found;
}

namespace {
class OperandReader {
public:
  OperandReader(Function &F, FunctionAnalysisManager &FAM)
      : DT(FAM.getResult<DominatorTreeAnalysis>(F)),
        AC(FAM.getResult<AssumptionAnalysis>(F)),
        LVI(FAM.getResult<LazyValueAnalysis>(F)) {}

  Operand dividend(Instruction &I, unsigned NumRemainders);
  Operand divisor(Instruction &I, unsigned NumRemainders);

private:
  ConstantRange rangeOf(Value *V, Instruction &I);

  DominatorTree &DT;
  AssumptionCache &AC;
  LazyValueInfo &LVI;
};
} // namespace

ConstantRange OperandReader::rangeOf(Value *V, Instruction &I) {
  bool IsSigned = dividesSigned(I);
  unsigned Width = V->getType()->getIntegerBitWidth();
  SimplifyQuery Query(I.getDataLayout(), &DT, &AC, &I);
  auto Kind = IsSigned ? ConstantRange::Signed : ConstantRange::Unsigned;
  ConstantRange Range =
      ConstantRange::fromKnownBits(
          WithCache<const Value *>(V).getKnownBits(Query), IsSigned)
          .intersectWith(LVI.getConstantRange(V, &I, /*UndefAllowed=*/false),
                         Kind);
  unsigned Bits = ComputeMaxSignificantBits(V, Query.DL);
  Range = Range.intersectWith(ConstantRange::getFull(Bits).sextOrTrunc(Width),
                              Kind);
  return Range.isEmptySet() ? ConstantRange::getFull(Width) : Range;
}

static Operand describeOperand(Value *V, const ConstantRange &Range,
                               bool IsSigned) {
  Operand Op;
  Op.MayBeNegative = IsSigned && !Range.isAllNonNegative();
  unsigned Width = Range.getBitWidth() + 1;
  ConstantRange Size =
      IsSigned ? Range.signExtend(Width).abs() : Range.zeroExtend(Width);
  Op.Min = Size.getUnsignedMin();
  Op.Max = Size.getUnsignedMax();
  while (Op.MayBeNegative ? isa<SExtInst>(V) : isa<ZExtInst>(V))
    V = cast<Instruction>(V)->getOperand(0);
  Op.Root = V;
  Op.Bits =
      std::min(V->getType()->getIntegerBitWidth(),
               wordsFor(Op.Max.getActiveBits() + Op.MayBeNegative + !Op.Max) *
                   wordBits());
  return Op;
}

/// What \p V freezes, if only one division and its remainders see the result.
static Value *lookThroughFreeze(Value *V, unsigned NumRemainders) {
  auto *Frozen = dyn_cast<FreezeInst>(V);
  return Frozen && Frozen->hasNUses(NumRemainders + 1) ? Frozen->getOperand(0)
                                                       : V;
}

Operand OperandReader::dividend(Instruction &I, unsigned NumRemainders) {
  Value *V = I.getOperand(0), *Unfrozen = lookThroughFreeze(V, NumRemainders);
  bool IsSigned = dividesSigned(I);
  ConstantRange Range = rangeOf(Unfrozen, I);
  if (Unfrozen == V)
    return describeOperand(V, Range, IsSigned);
  // Frozen poison may be out of range. As no one else sees it, we may choose
  // its value, and do so by reading only the bits that the range needs.
  unsigned Width = Range.getBitWidth();
  bool Extends = IsSigned && !Range.isAllNonNegative();
  unsigned Bits =
      std::max(1U, Extends ? Range.getMinSignedBits() : Range.getActiveBits());
  Range = ConstantRange::getFull(Bits);
  Operand Op = describeOperand(
      V, Extends ? Range.sextOrTrunc(Width) : Range.zextOrTrunc(Width),
      IsSigned);
  Op.Bits = Bits;
  return Op;
}

/// A frozen divisor that no one else sees may be taken as zero if it is poison,
/// and the division is then undefined.
Operand OperandReader::divisor(Instruction &I, unsigned NumRemainders) {
  Value *V = lookThroughFreeze(I.getOperand(1), NumRemainders);
  Operand Op = describeOperand(V, rangeOf(V, I), dividesSigned(I));
  for (APInt *Bound : {&Op.Min, &Op.Max})
    if (Bound->isZero())
      *Bound = 1;
  return Op;
}

std::vector<Division> division::findDivisions(Function &F,
                                              FunctionAnalysisManager &FAM) {
  DominatorTree &DT = FAM.getResult<DominatorTreeAnalysis>(F);
  OperandReader Reader(F, FAM);
  std::vector<Division> Found;
  // In this order, only the latest division of two integers can dominate.
  using Key = std::pair<Value *, unsigned>;
  DenseMap<std::pair<Key, Key>, unsigned> Latest;
  for (DomTreeNode *Node : depth_first(DT.getRootNode()))
    for (Instruction &I : *Node->getBlock()) {
      if (!isWideDivision(I))
        continue;
      bool IsQuotient =
          is_contained({Instruction::UDiv, Instruction::SDiv}, I.getOpcode());
      SmallVector<Instruction *, 1> Remainders = {&I};
      if (IsQuotient)
        Remainders = expandedRemainders(I);
      unsigned NumExpanded = IsQuotient ? Remainders.size() : 0;
      Division New{&I, Reader.dividend(I, NumExpanded),
                   Reader.divisor(I, NumExpanded)};
      auto [It, IsNew] =
          Latest.try_emplace({New.Dividend.key(), New.Divisor.key()});
      if (IsNew || !DT.dominates(Found[It->second].At, &I)) {
        It->second = Found.size();
        Found.push_back(New);
      }
      Division &Shared = Found[It->second];
      // The first one's bounds may rest on a flag, such as that of `zext nneg`,
      // which makes only its own result poison.
      Shared.Dividend.include(New.Dividend);
      append_range(Shared.Remainders, Remainders);
      // The quotient may serve only its remainders.
      auto IsForRemainder = [&](User *Product) {
        return !Product->user_empty() && all_of(Product->users(), [&](User *U) {
          return is_contained(Remainders, U);
        }) && match(Product, m_Mul(m_Value(), m_Value()));
      };
      if (IsQuotient && (I.use_empty() || !all_of(I.users(), IsForRemainder)))
        Shared.Quotients.push_back(&I);
    }
  return Found;
}
