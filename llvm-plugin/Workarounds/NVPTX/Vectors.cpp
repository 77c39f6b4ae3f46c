//===- Vectors.cpp - Vectors that NVPTX cannot select ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Remarks.h"
#include "Workarounds/NVPTX/Workarounds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

/// Replaces each vector operation that \p Matches with \p EmitLane on the lanes
/// of its first operand.
static bool
splitIntoLanes(Function &F,
               function_ref<bool(Instruction &, FixedVectorType &)> Matches,
               function_ref<Value *(IRBuilderBase &, Value *)> EmitLane) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Ty = dyn_cast<FixedVectorType>(I.getType());
    if (!Ty || !Matches(I, *Ty))
      continue;
    remarkRewritten(I, "Workaround",
                    "split a vector operation that the back end cannot select");
    IRBuilder<> B(&I);
    Value *Result = PoisonValue::get(Ty);
    for (unsigned Lane : seq(Ty->getNumElements()))
      Result = B.CreateInsertElement(
          Result, EmitLane(B, B.CreateExtractElement(I.getOperand(0), Lane)),
          Lane);
    I.replaceAllUsesWith(Result);
    I.eraseFromParent();
    Changed = true;
  }
  return Changed;
}

bool carrylane::splitWordSwaps(Function &F) {
  return splitIntoLanes(
      F,
      [](Instruction &I, FixedVectorType &Ty) {
        return Ty.isIntOrIntVectorTy(32) && match(&I, m_BSwap(m_Value()));
      },
      [](IRBuilderBase &B, Value *Lane) {
        return B.CreateUnaryIntrinsic(Intrinsic::bswap, Lane);
      });
}

bool carrylane::splitShortMasks(Function &F) {
  return splitIntoLanes(
      F,
      [](Instruction &I, FixedVectorType &Ty) {
        return isa<SExtInst>(I) && Ty.getNumElements() == 2 &&
               Ty.isIntOrIntVectorTy(16) &&
               I.getOperand(0)->getType()->isIntOrIntVectorTy(1);
      },
      [](IRBuilderBase &B, Value *Lane) {
        return B.CreateSExt(Lane, B.getInt16Ty());
      });
}
