//===- Registers.cpp - Keep values in the right registers -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These bugs put a value in a scalar register that belongs in a vector
// register.
//
//===----------------------------------------------------------------------===//

#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Divergence.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

/// A uniform fence ties a scalar register to its operand, which as a float is
/// mostly in a vector register. The compile then fails.
bool carrylane::avoidUniformFences(Function &F, const UniformityInfo &UI) {
  LastingDivergence Lasting(F, UI);
  // A link may inline any other function where its arguments are uniform.
  bool IsKernel = F.getCallingConv() == CallingConv::AMDGPU_KERNEL;
  SmallVector<Instruction *> Fences;
  for (Instruction &I : instructions(F))
    if (match(&I, m_Intrinsic<Intrinsic::arithmetic_fence>()) &&
        (!IsKernel || Lasting.mayBeUniform(&I)))
      Fences.push_back(&I);
  for (Instruction *Fence : Fences) {
    remarkRewritten(*Fence, "UniformFence",
                    "replaced a fence, which the AMDGPU back end cannot select "
                    "on a uniform value");
    Fence->replaceAllUsesWith(
        hideValue(Fence->getOperand(0), isDivergent(UI, Fence), *Fence));
    Fence->eraseFromParent();
  }
  return !Fences.empty();
}

/// In a one-dimensional work-group, `id & mask` counts as uniform if the mask
/// clears the thread's bits, even if the mask itself is divergent.
bool carrylane::avoidUniformThreadMasks(Function &F, const UniformityInfo &UI) {
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    Value *Mask;
    if (!match(&I, m_c_And(m_Intrinsic<Intrinsic::amdgcn_workitem_id_x>(),
                           m_Value(Mask))) ||
        isDivergent(UI, &I) || !isDivergent(UI, Mask))
      continue;
    remarkRewritten(I, "ThreadMask",
                    "hid the thread's index, since the AMDGPU back end would "
                    "take its masked value for uniform");
    Use &Index = I.getOperandUse(I.getOperand(0) == Mask);
    Index.set(hideValue(Index, /*PerThread=*/true, I));
    Changed = true;
  }
  return Changed;
}

/// Threads leave a divergent loop at different times, so what they take along
/// must be in a vector register. A value that only instruction selection finds
/// uniform is copied there too late, after the loop.
bool carrylane::avoidScalarLoopResults(Function &F, const UniformityInfo &UI) {
  LastingDivergence Lasting(F, UI);
  CycleInfo Cycles;
  Cycles.compute(F);
  SmallVector<Instruction *> Results;
  for (Instruction &I : instructions(F)) {
    const Cycle *Loop = Cycles.getCycle(I.getParent());
    Type *Ty = I.getType();
    if (Loop && (Ty->isIntOrIntVectorTy() || Ty->isFPOrFPVectorTy()) &&
        !Ty->isIntOrIntVectorTy(1) && isDivergent(UI, &I) &&
        Lasting.mayBeUniform(&I) && any_of(I.users(), [&](User *U) {
          return !Loop->contains(cast<Instruction>(U)->getParent());
        }))
      Results.push_back(&I);
  }
  for (Instruction *I : Results) {
    remarkRewritten(*I, "LoopResult",
                    "kept a loop's result in a vector register, since the "
                    "AMDGPU back end would share it between threads");
    SmallVector<Use *> Uses(make_pointer_range(I->uses()));
    Value *Hidden = pinInLoop(*I);
    for (Use *U : Uses)
      U->set(Hidden);
  }
  return !Results.empty();
}
