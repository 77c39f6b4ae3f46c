//===- IndexMasks.cpp - Remainders of small indices -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Once inlining shows that `int i` is below 16, LLVM turns `i % 8` into
// `i < 8 ? i : i - 8`. That hides the sign of every index made from it, whose
// divisions then stay signed, and shrink to 8 bits, which a GPU must emulate.
//
//===----------------------------------------------------------------------===//

#include "SIMD/Lift/IndexMasks.h"
#include "SIMD/Ops/Marker.h"
#include "Support/Families.h"
#include "Support/Rewrite.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-tune"

CARRYLANE_REWRITE(MaskedIndex, "index-masks",
                  "Remainders of indices taken by a mask");

/// If \p Choice is the remainder of its true value by a power of two, returns
/// that power.
static const APInt *matchIndexRemainder(SelectInst &Choice) {
  Value *Index = Choice.getTrueValue();
  auto *Test = dyn_cast<ICmpInst>(Choice.getCondition());
  const APInt *Divisor = nullptr;
  if (!Test || Test->getPredicate() != ICmpInst::ICMP_ULT ||
      Test->getOperand(0) != Index ||
      !match(Test->getOperand(1), m_Power2(Divisor)) ||
      !match(Choice.getFalseValue(),
             m_Add(m_Specific(Index), m_SpecificInt(-*Divisor))))
    return nullptr;
  KnownBits Known = computeKnownBits(Index, Choice.getDataLayout());
  return Known.countMaxActiveBits() <= Divisor->getActiveBits() ? Divisor
                                                                : nullptr;
}

PreservedAnalyses IndexMasksPass::run(Function &F, FunctionAnalysisManager &) {
  if (!hasMarker(F) || !isEnabled(Family::Context, *F.getParent()))
    return PreservedAnalyses::all();
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Choice = dyn_cast<SelectInst>(&I);
    const APInt *Divisor = Choice ? matchIndexRemainder(*Choice) : nullptr;
    if (!Divisor ||
        !MaskedIndex.begin(I, "took an index's remainder with a mask"))
      continue;
    I.replaceAllUsesWith(IRBuilder<>(&I).CreateAnd(
        Choice->getTrueValue(), ConstantInt::get(I.getType(), *Divisor - 1)));
    I.eraseFromParent();
    Changed = true;
  }
  return Changed ? PreservedAnalyses::allInSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}
