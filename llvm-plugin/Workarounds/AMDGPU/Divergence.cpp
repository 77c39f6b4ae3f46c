//===- Divergence.cpp - What stays divergent ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds/AMDGPU/Divergence.h"
#include "Support/Compat.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace carrylane;

LastingDivergence::LastingDivergence(Function &F, const UniformityInfo &UI) {
  for (Argument &Arg : F.args())
    if (isDivergent(UI, &Arg))
      Lasting.insert(&Arg);
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *BB) {
      // A use outside a divergent loop is divergent, with uniform operands.
      auto IsDivergentUse = [&](const Use &U) {
        return !isDivergent(UI, U.get()) && isDivergentUse(UI, U);
      };
      if (isDivergent(UI, &I) &&
          (lasts(I) || any_of(I.operands(), IsDivergentUse)))
        Lasting.insert(&I);
    }
}

bool LastingDivergence::lasts(const Instruction &I) const {
  auto Lasts = [&](const Value *V) { return Lasting.contains(V); };
  // A flat load from a uniform address is uniform once its space is inferred.
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return I.getFunction()->hasOptNone() ||
           (!mayBeForwarded(*Load) && Lasts(Load->getPointerOperand()));
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return Call->getCalledFunction()->isTargetIntrinsic() ||
           any_of(Call->args(), Lasts);
  if (isa<PHINode, CallBase, AtomicRMWInst, AtomicCmpXchgInst>(I))
    return true;
  auto Fills = [&](unsigned N) {
    return Lasts(I.getOperand(N)) || isa<UndefValue>(I.getOperand(N));
  };
  if (isa<InsertElementInst, InsertValueInst, ShuffleVectorInst>(I) ||
      (I.getOpcode() == Instruction::Or && !isa<Constant>(I.getOperand(1)) &&
       I.getType()->getScalarSizeInBits() > LimbBits))
    return Fills(0) && Fills(1);
  return any_of(I.operand_values(), Lasts);
}
