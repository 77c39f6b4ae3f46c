//===- ScalarAsm.cpp - Give asm the scalar that it asks for ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The back end passes a divergent value to asm in a vector register, even where
// the constraint is "s". The plugin's own copies through vector registers make
// uniform values look divergent, so this reads such a value from the first
// thread.
//
//===----------------------------------------------------------------------===//

#include "IR/InlineAsm.h"
#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;
using namespace carrylane;

/// Whether \p I is asm with no instruction, whose result is its input.
static bool isVectorCopy(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  const auto *Asm = Call ? asmIn(*Call) : nullptr;
  if (!Asm || Asm->getConstraintString() != "=v,0")
    return false;
  StringRef Text = StringRef(Asm->getAsmString()).trim();
  return Text.empty() || (Text.starts_with(";") && !Text.contains('\n'));
}

/// Whether \p Root is the same in all threads, but for copies.
static bool isUniformThroughCopies(Value *Root, const UniformityInfo &UI) {
  SmallSetVector<Value *, 16> Inputs;
  Inputs.insert(Root);
  for (unsigned N = 0; N != Inputs.size(); ++N) {
    auto *I = dyn_cast<Instruction>(Inputs[N]);
    if (!I || isa<PHINode>(I) || (I->mayReadFromMemory() && !isVectorCopy(*I)))
      return false;
    auto *Call = dyn_cast<CallInst>(I);
    if (Call && !isVectorCopy(*I) &&
        (!Call->getIntrinsicID() ||
         Call->getCalledFunction()->isTargetIntrinsic()))
      return false;
    for (Use &U : I->operands()) {
      if (isDivergent(UI, U.get()))
        Inputs.insert(U);
      else if (isDivergentUse(UI, U))
        return false;
    }
  }
  return true;
}

bool carrylane::avoidVectorsInScalarAsm(Function &F, const UniformityInfo &UI) {
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    auto *Call = dyn_cast<CallInst>(&I);
    if (!Call || !Call->isInlineAsm())
      continue;
    InlineAsm::ConstraintInfoVector Constraints =
        asmOf(*Call).ParseConstraints();
    unsigned Next = 0;
    for (const InlineAsm::ConstraintInfo &C : Constraints) {
      if (!C.hasArg())
        continue;
      Use &Input = Call->getArgOperandUse(Next++);
      StringRef Code = C.Codes.front();
      if (unsigned Tied; !Code.getAsInteger(10, Tied))
        Code = Constraints[Tied].Codes.front();
      if (Code != "s" || !isDivergent(UI, Input.get()) ||
          !isUniformThroughCopies(Input, UI))
        continue;
      remarkRewritten(
          I, "ScalarAsm",
          "moved a uniform operand of asm back to a scalar register");
      Input.set(IRBuilder<>(&I).CreateIntrinsic(
          Input->getType(), Intrinsic::amdgcn_readfirstlane, {Input.get()}));
      Changed = true;
    }
  }
  return Changed;
}
