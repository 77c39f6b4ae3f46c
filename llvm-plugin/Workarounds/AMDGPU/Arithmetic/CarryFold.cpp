//===- CarryFold.cpp - Keep a sum out of a carry --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The back end folds
//
//   uaddo_carry (add x, y), 0, c  ->  uaddo_carry x, y, c
//
// and likewise for a borrow, even if the carry-out is used. That is then wrong
// whenever x + y wraps. Such nodes come from any add or subtract whose carry is
// used, one for each limb; so where one operand's limb may be just a carry or
// zero, this hides that the other's is a sum.
//
//===----------------------------------------------------------------------===//

#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

namespace {
/// An unsigned add or subtract whose carry-out is used.
struct Link {
  /// Reads both operands, unless it is the not in `~a < b`.
  Instruction *Math;
  Value *Operands[2];
  bool IsAdd;
  /// The comparisons that spell the carry, if no intrinsic does.
  SmallVector<Instruction *, 1> Compares = {};
};
} // namespace

static bool spellsCarry(const ICmpInst &Compare, const Instruction &Math) {
  Value *A = Math.getOperand(0), *B = Math.getOperand(1);
  if (Compare.isUnsigned())
    return is_contained(Compare.operands(), &Math) &&
           (is_contained(Compare.operands(), A) ||
            is_contained(Compare.operands(), B));
  // a + 1 == 0, or a == -1 beside a + 1.
  return Compare.isEquality() && match(B, m_One()) &&
         (Compare.getOperand(0) == &Math
              ? match(Compare.getOperand(1), m_Zero())
              : match(Compare.getOperand(1), m_AllOnes()));
}

static bool usesFlag(const WithOverflowInst &Call) {
  return any_of(Call.users(), [](const User *U) {
    return !match(U, m_ExtractValue<0>(m_Value())) &&
           !(isa<ExtractValueInst>(U) && U->use_empty());
  });
}

static std::optional<Link> matchLink(Instruction &I) {
  if (auto *Call = dyn_cast<BinaryOpIntrinsic>(&I)) {
    auto *Checked = dyn_cast<WithOverflowInst>(Call);
    if (Call->isSigned() || Call->getBinaryOp() == Instruction::Mul ||
        (Checked && !usesFlag(*Checked)))
      return std::nullopt;
    return Link{&I,
                {Call->getLHS(), Call->getRHS()},
                Call->getBinaryOp() == Instruction::Add};
  }

  Value *A, *B;
  if (auto *Compare = dyn_cast<ICmpInst>(&I)) {
    unsigned Less = Compare->getPredicate() == ICmpInst::ICMP_UGT;
    auto *Not = dyn_cast<Instruction>(I.getOperand(Less));
    if (!Compare->isUnsigned() || !Compare->isStrictPredicate() || !Not ||
        !match(Not, m_Not(m_Value(A))))
      return std::nullopt;
    return Link{Not, {A, I.getOperand(!Less)}, true, {&I}};
  }

  bool IsAdd = match(&I, m_Add(m_Value(A), m_Value(B)));
  if (!IsAdd && !match(&I, m_Sub(m_Value(A), m_Value(B))))
    return std::nullopt;
  Link L{&I, {A, B}, IsAdd};
  auto Collect = [&](Value &Compared) {
    for (User *U : Compared.users())
      if (auto *Compare = dyn_cast<ICmpInst>(U);
          Compare && spellsCarry(*Compare, I))
        L.Compares.push_back(Compare);
  };
  Collect(I);
  if (match(B, m_One()) && !isa<Constant>(A))
    Collect(*A);
  return L.Compares.empty() ? std::nullopt : std::optional(L);
}

/// Of a vector, gives the bits that are zero or one in any element.
static KnownBits knownLimb(const Value *V, unsigned Offset,
                           const DataLayout &DL) {
  KnownBits Known = computeKnownBits(V, DL);
  if (auto *Ty = dyn_cast<FixedVectorType>(V->getType()))
    for (unsigned I = 0, E = Ty->getNumElements(); I != E; ++I)
      Known.Zero |= computeKnownBits(V, APInt::getOneBitSet(E, I), DL).Zero;
  return Known.zext(Known.getBitWidth() + LimbBits)
      .extractBits(LimbBits, Offset);
}

static bool mayBeCarryOrZero(Value *V, unsigned Offset, const DataLayout &DL) {
  // Rewritten chains come here unsimplified, and the back end sees c in the
  // likes of x - (x - c).
  if (auto *I = dyn_cast<Instruction>(V))
    if (Value *Simpler = simplifyInstruction(I, DL))
      V = Simpler;
  KnownBits Known = knownLimb(V, Offset, DL);
  // Adding 0 or -1 becomes subtracting a carry.
  return (Known.countMaxActiveBits() <= 1 && !Known.One[0]) ||
         (!isa<Constant>(V) && ComputeMaxSignificantBits(V, DL) == 1);
}

static unsigned countCarryUses(const Link &L) {
  unsigned Uses = 0;
  for (Instruction *Compare : L.Compares)
    Uses += Compare->getNumUses();
  if (isa<WithOverflowInst>(L.Math))
    for (User *U : L.Math->users())
      if (!match(U, m_ExtractValue<0>(m_Value())))
        Uses += isa<ExtractValueInst>(U) ? U->getNumUses() : 2;
  return Uses;
}

/// Whether \p Sum is the first half of an add with carry-in, of which \p Next
/// is the second. It then keeps its own carry, and so is no plain add.
static bool isFirstHalf(Instruction &Sum, const Link &Next) {
  auto *Math = &Sum;
  if (!isa<BinaryOperator>(Sum) &&
      !match(&Sum, m_ExtractValue<0>(m_Instruction(Math))))
    return false;
  std::optional<Link> First = matchLink(*Math);
  if (!First || isa<SaturatingInst>(Math) ||
      Math->getParent() != Next.Math->getParent())
    return false;
  // Joining the two carries takes the first one's use away, and if the second
  // is still needed, what remains is a plain add ahead of a carry.
  if (countCarryUses(Next) > 1)
    return false;
  // With no low limb to add, a wide sum is a plain add of the high ones.
  for (Value *Operand : First->Operands)
    if (knownLimb(Operand, 0, Sum.getDataLayout()).isZero())
      return false;
  // CodeGenPrepare makes an intrinsic of only these comparisons.
  if (!First->Compares.empty() && Sum.getType()->isIntegerTy(LimbBits) &&
      none_of(First->Compares, [&](Instruction *Compare) {
        Value *A, *B;
        return Compare->getParent() == Sum.getParent() &&
               match(Compare, m_UAddWithOverflow(m_Value(A), m_Value(B),
                                                 m_Specific(&Sum)));
      }))
    return false;
  return all_of(Sum.users(), [&](User *U) {
    return U == Next.Math || is_contained(Next.Compares, U) ||
           is_contained(First->Compares, U);
  });
}

/// Whether the limb of \p V at \p Offset may become an add or a subtract that
/// wraps. Many operations can, so this lists those that cannot.
static bool mayBeSum(const Value *V, unsigned Offset, unsigned Depth = 0) {
  const auto *I = dyn_cast<Instruction>(V);
  if (!I || Offset >= I->getType()->getScalarSizeInBits())
    return false;
  const DataLayout &DL = I->getDataLayout();
  bool IsScalar = I->getType()->isIntegerTy();
  if (IsScalar && knownLimb(I, Offset, DL).countMaxActiveBits() <= 1)
    return false;
  if (Depth == MaxAnalysisRecursionDepth)
    return true;
  auto Operand = [&](unsigned N, unsigned At) {
    return mayBeSum(I->getOperand(N), At, Depth + 1);
  };
  const APInt *Amount;
  switch (I->getOpcode()) {
  case Instruction::Load:
    return mayBeForwarded(*cast<LoadInst>(I));
  case Instruction::PHI:
    return cast<PHINode>(I)->hasConstantOrUndefValue();
  case Instruction::Call:
    return isa<IntrinsicInst>(I);
  case Instruction::ZExt:
  case Instruction::SExt:
  case Instruction::Trunc:
  case Instruction::Freeze:
  case Instruction::ExtractElement:
    return Operand(0, Offset);
  case Instruction::InsertElement:
    return mayBeSum(I->getOperand(0), Offset, Depth) || Operand(1, Offset);
  case Instruction::And:
  case Instruction::Or:
  case Instruction::Xor: {
    // Logic stays logic, unless a constant limb reduces it to a copy or a not.
    auto IsTrivial = [&](unsigned N) {
      KnownBits Known = knownLimb(I->getOperand(N), Offset, DL);
      return Known.isZero() || Known.isAllOnes();
    };
    return !IsScalar || (IsTrivial(1) && Operand(0, Offset)) ||
           (IsTrivial(0) && Operand(1, Offset));
  }
  case Instruction::Mul:
    // Longer factors give partial products, and a product distributes.
    return any_of(I->operands(), [&](const Value *Factor) {
      return isa<Constant>(Factor) || mayBeSum(Factor, 0, Depth + 1) ||
             computeKnownBits(Factor, DL).countMaxActiveBits() > LimbBits;
    });
  case Instruction::LShr:
  case Instruction::AShr:
  case Instruction::Shl:
    if (!match(I->getOperand(1), m_APInt(Amount)) || Amount->urem(LimbBits))
      return true;
    if (I->getOpcode() != Instruction::Shl)
      return Operand(0, Offset + Amount->getLimitedValue());
    return Amount->ule(Offset) && Operand(0, Offset - Amount->getZExtValue());
  default:
    return true;
  }
}

static bool hideOperand(const Link &L, unsigned N, bool PerThread) {
  auto *Sum = dyn_cast<Instruction>(L.Operands[N]);
  if (!Sum)
    return false;
  SmallVector<unsigned> Offsets;
  for (unsigned Offset = 0; Offset < Sum->getType()->getScalarSizeInBits();
       Offset += LimbBits)
    if (mayBeCarryOrZero(L.Operands[!N], Offset, Sum->getDataLayout()) &&
        mayBeSum(Sum, Offset))
      Offsets.push_back(Offset);
  if (Offsets.empty() || isFirstHalf(*Sum, L))
    return false;

  remarkRewritten(*L.Math, "CarryFold",
                  "kept a sum apart from the carry that follows it, which the "
                  "AMDGPU back end would merge wrongly");
  Instruction &Reader =
      is_contained(L.Math->operands(), Sum) ? *L.Math : *L.Compares.front();
  Value *Hidden = hideLimbs(Sum, Offsets, PerThread, Reader);
  Reader.replaceUsesOfWith(Sum, Hidden);
  for (Instruction *Compare : L.Compares)
    if (is_contained(Compare->operands(), &Reader))
      Compare->replaceUsesOfWith(Sum, Hidden);
  return true;
}

bool carrylane::avoidCarryFolds(Function &F, const UniformityInfo &UI) {
  bool Changed = false;
  // In unreachable code an instruction can be its own operand.
  for (BasicBlock *BB : depth_first(&F))
    for (Instruction &I : *BB) {
      std::optional<Link> L = matchLink(I);
      if (!L || L->Operands[0]->getType()->getScalarSizeInBits() < LimbBits)
        continue;
      Changed |= hideOperand(*L, 0, isDivergent(UI, &I));
      if (L->IsAdd && L->Operands[0] != L->Operands[1])
        Changed |= hideOperand(*L, 1, isDivergent(UI, &I));
    }
  return Changed;
}
