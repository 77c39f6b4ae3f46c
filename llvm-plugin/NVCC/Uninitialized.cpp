//===- Uninitialized.cpp - Arguments that hold no value -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Kernels often set a variable in one thread, and pass it to a shuffle in all:
//
//   int Base;
//   if (Lane == 0)
//     Base = atomicAdd(Count, 32);
//   Base = __shfl_sync(Mask, Base, 0);
//
// Clang marks each argument noundef. LLVM then concludes that the test always
// holds, and every thread does the addition. Range analysis needs the
// attribute, so such an argument is frozen instead, once SROA has shown it.
//
// Likewise, kernels pass a reference past an array's end beside the test that
// guards it. If that is marked dereferenceable, LLVM loads before the test.
//
//===----------------------------------------------------------------------===//

#include "NVCC/Uninitialized.h"
#include "IR/Calls.h"
#include "IR/GPU.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

/// A kernel, or a function that only other files call, gets whole values.
static bool isCalledHelper(const Function &F) {
  return !F.isIntrinsic() && !isKernel(F) && !F.use_empty();
}

template <typename T> static void allowUnsetArguments(T &Holder) {
  for (unsigned I = 0, N = Holder.arg_size(); I != N; ++I)
    Holder.removeParamAttr(I, Attribute::NoUndef);
}

template <typename T> static void dropPromises(T &Holder, bool StaysACall) {
  AttributeMask Promises;
  Promises.addAttribute(Attribute::Dereferenceable);
  if (StaysACall)
    Promises.addAttribute(Attribute::NoUndef);
  Holder.removeRetAttrs(Promises);
  for (unsigned I = 0, N = Holder.arg_size(); I != N; ++I)
    Holder.removeParamAttrs(I, Promises);
}

static bool mustBeDefined(const Use &U) {
  if (const auto *Call = dyn_cast<CallBase>(U.getUser()))
    return Call->isArgOperand(&U) &&
           Call->paramHasAttr(Call->getArgOperandNo(&U), Attribute::NoUndef);
  const auto *Return = dyn_cast<ReturnInst>(U.getUser());
  return Return && Return->getFunction()->hasRetAttribute(Attribute::NoUndef);
}

static void freezeUnsetValues(Function &F) {
  SetVector<Use *> Unset;
  for (Instruction &I : instructions(F))
    for (Use &U : I.operands())
      if (isa<UndefValue>(U) && !isa<PoisonValue>(U))
        Unset.insert(&U);
  SmallPtrSet<const Instruction *, 16> Seen;
  for (size_t Next = 0; Next != Unset.size(); ++Next) {
    Use &U = *Unset[Next];
    auto *Reader = cast<Instruction>(U.getUser());
    if (mustBeDefined(U))
      U.set(IRBuilder<>(Reader).CreateFreeze(U));
    else if (!isa<FreezeInst, LoadInst, CallBase>(Reader) &&
             Seen.insert(Reader).second)
      for (Use &Further : Reader->uses())
        Unset.insert(&Further);
  }
}

PreservedAnalyses AllowUninitializedPass::run(Module &M,
                                              ModuleAnalysisManager &) {
  if (!isGPU(M))
    return PreservedAnalyses::all();
  for (Function &F : M) {
    if (isCalledHelper(F)) {
      dropPromises(F, F.hasFnAttribute(Attribute::NoInline));
      if (F.isDeclaration())
        allowUnsetArguments(F);
    }
    if (F.hasOptNone())
      continue;
    for (Instruction &I : instructions(F)) {
      // Clang also promises a value where it reads a bool.
      if (isa<LoadInst>(I) && I.hasMetadata(LLVMContext::MD_range))
        I.setMetadata(LLVMContext::MD_noundef, nullptr);
      if (auto *Call = dyn_cast<CallBase>(&I);
          Call && !isa<IntrinsicInst>(Call)) {
        dropPromises(*Call, Call->isNoInline());
        allowUnsetArguments(*Call);
      }
    }
    freezeUnsetValues(F);
  }
  return PreservedAnalyses::none();
}

PreservedAnalyses AllowUnsetArgumentsPass::run(Function &F,
                                               FunctionAnalysisManager &) {
  if (!isGPU(*F.getParent()) || !isCalledHelper(F))
    return PreservedAnalyses::all();
  allowUnsetArguments(F);
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}
