//===- SharedTest.cpp - Keep a select's SCC -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The scalar unit cannot order 64-bit integers or floats. So a uniform branch
// and a uniform select each take such a test from the vector unit through an
// s_and, which sets both VCC and SCC. MachineCSE merges the two, and
// SIPreEmitPeephole then deletes the one that is left, since the branch does
// not need it.
//
// This gives the branch a comparison of its own.
//
//===----------------------------------------------------------------------===//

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

using OperandPair = std::pair<const Value *, const Value *>;

/// The back end may swap the operands, invert the test and adjust a constant.
static OperandPair comparedValues(const Instruction &I) {
  auto Variable = [&](unsigned N) -> const Value * {
    return isa<Constant>(I.getOperand(N)) ? nullptr : I.getOperand(N);
  };
  return std::minmax({Variable(0), Variable(1)});
}

static bool onlyBranches(const User *U) {
  return isBranch(U) || (isa<FreezeInst>(U) && all_of(U->users(), isBranch));
}

/// Whether \p I may become a comparison that a select reads.
static bool maySelect(const Instruction &I) {
  if (isa<MinMaxIntrinsic, SaturatingInst>(I) ||
      match(&I, m_Intrinsic<Intrinsic::abs>()))
    return true;
  return isa<CmpInst>(I) && !all_of(I.users(), onlyBranches);
}

static bool needsVectorUnit(const CmpInst &Compare) {
  Type *Ty = Compare.getOperand(0)->getType();
  return isa<FCmpInst>(Compare) ||
         (!Compare.isEquality() &&
          Compare.getDataLayout().getTypeSizeInBits(Ty) > LimbBits);
}

bool carrylane::avoidSharedTests(Function &F, const UniformityInfo &UI) {
  DenseSet<OperandPair> Selecting;
  for (Instruction &I : instructions(F))
    if (maySelect(I))
      Selecting.insert(comparedValues(I));

  bool Changed = false;
  for (BasicBlock &BB : F) {
    auto *Branch = asConditionalBranch(BB.getTerminator());
    if (!Branch)
      continue;
    Value *Test = Branch->getCondition();
    bool IsFrozen = match(Test, m_Freeze(m_Value(Test)));
    Value *Inner;
    bool IsInverted = match(Test, m_Not(m_Value(Inner)));
    auto *Compare = dyn_cast<CmpInst>(IsInverted ? Inner : Test);
    if (!Compare || isDivergent(UI, Compare) || !needsVectorUnit(*Compare) ||
        !Selecting.contains(comparedValues(*Compare)))
      continue;

    remarkRewritten(*Branch, "SharedTest",
                    "gave a branch its own comparison, since the AMDGPU back "
                    "end would lose that of a select");
    IRBuilder<> B(Branch);
    Value *Sides[] = {Compare->getOperand(0), Compare->getOperand(1)};
    for (Value *&Side : Sides)
      if (Side->getType()->isPointerTy())
        Side = B.CreatePtrToInt(
            Side, F.getDataLayout().getIntPtrType(Side->getType()));
    Value *&Variable = Sides[isa<Constant>(Sides[0])];
    Variable = hideValue(Variable, /*PerThread=*/false, *Branch);
    Value *Own = B.CreateCmp(IsInverted ? Compare->getInversePredicate()
                                        : Compare->getPredicate(),
                             Sides[0], Sides[1]);
    Branch->setCondition(IsFrozen ? B.CreateFreeze(Own) : Own);
    Changed = true;
  }
  return Changed;
}
