//===- Semantics.cpp - What code written for nvcc relies on ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Big-number libraries pass their limbs by reference and write each instruction
// as volatile asm. That costs nothing with nvcc. In Clang it keeps the limbs in
// memory, to be loaded again for every instruction.
//
//===----------------------------------------------------------------------===//

#include "NVCC/Semantics.h"
#include "IR/Calls.h"
#include "IR/CarryFlag.h"
#include "IR/FlagFlow.h"
#include "IR/GPU.h"
#include "IR/InlineAsm.h"
#include "NVCC/Annotations.h"
#include "NVCC/DeviceVariables.h"
#include "PTX/Instructions.h"
#include "Support/Families.h"
#include "Support/SourceHints.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

/// The statement keeps its place among others, but loads and stores pass it.
static void releaseMemory(CallInst &Call) {
  const InlineAsm *Asm = asmIn(Call);
  if (!Asm || carry::isScheduled(Call) ||
      Call.onlyAccessesInaccessibleMemory() || clobbersMemory(Call) ||
      StringRef(Asm->getConstraintString()).contains('*'))
    return;
  // An empty statement is there to be a barrier.
  std::optional Statements = expectedToOptional(parseAsm(Call));
  if (Statements && !Statements->empty() &&
      ptx::effectsOf(*Statements) == ptx::Pure)
    Call.setOnlyAccessesInaccessibleMemory();
}

/// The optimiser neither trusts nor changes the body of an inline function,
/// since the linker may choose another file's copy. Each file can keep its own.
static void keepOwnCopy(Function &F) {
  if (!F.hasLinkOnceODRLinkage() || F.use_empty() || F.hasAddressTaken())
    return;
  F.setLinkage(GlobalValue::InternalLinkage);
  F.setComdat(nullptr);
}

/// Whether inlining \p F would give no function two copies of it. That saves
/// passing the limbs through memory, and more copies would crowd the cache.
static bool isCalledOnceEach(Function &F) {
  SmallPtrSet<Function *, 8> Reached = {&F};
  SmallVector<Function *> Worklist = {&F};
  while (!Worklist.empty())
    for (CallBase *Call : callsTo(*Worklist.pop_back_val())) {
      Function *Caller = Call->getFunction();
      if (!Reached.insert(Caller).second)
        return false;
      if (Caller->hasFnAttribute(Attribute::AlwaysInline))
        Worklist.push_back(Caller);
    }
  return Reached.size() > 1;
}

/// nvcc asks for 16 bytes, whatever the type, so neighbouring accesses join.
static void alignDynamicShared(GlobalVariable &Variable) {
  static constexpr unsigned SharedSpace = 3;
  if (Variable.getAddressSpace() == SharedSpace && Variable.isDeclaration() &&
      Variable.getValueType()->isEmptyTy())
    Variable.setAlignment(
        std::max(Variable.getAlign().valueOrOne(), Align(16)));
}

/// libdevice has chains of its own, as in sinf, which say nothing of the file.
static bool hasUsersChain(Function &F) {
  return !F.getName().starts_with("__nv_") &&
         !F.getName().starts_with("__internal_") &&
         any_of(instructions(F), [](Instruction &I) {
           return carry::flagEffect(I).touches() && !carry::isOwnChain(I);
         });
}

static bool isTunedForChains(const SetVector<Function *> &Touching,
                             ArrayRef<Annotation> Hints) {
  auto IsOptimised = [](Value *V) {
    auto *F = dyn_cast<Function>(V);
    return F && !F->hasOptNone();
  };
  return (any_of(Touching, IsOptimised) &&
          any_of(make_pointee_range(Touching), hasUsersChain)) ||
         any_of(Hints, [&](Annotation Hint) {
           return Hint.Text == hint::Chains && IsOptimised(Hint.Subject);
         });
}

PreservedAnalyses NVCCRulesPass::run(Module &M, ModuleAnalysisManager &) {
  if (!isNVPTX(M))
    return PreservedAnalyses::all();
  SmallVector<Annotation> Hints = takeAnnotations(
      M, {hint::Chains, hint::Const, hint::Variable, hint::NamedByHost});
  SetVector<Function *> Touching = carry::functionsTouchingFlag(M);
  bool IsTuned =
      isEnabled(Family::Limbs, M) && isTunedForChains(Touching, Hints);
  limitVariableFolding(Hints, /*FoldMore=*/IsTuned);
  if (!IsTuned)
    return Hints.empty() ? PreservedAnalyses::all() : PreservedAnalyses::none();

  if (!M.getModuleFlag(hint::Chains))
    M.addModuleFlag(Module::Max, hint::Chains, 1);
  for (GlobalVariable &Variable : M.globals())
    alignDynamicShared(Variable);
  for (Function *F : reverse(Touching))
    if (!F->hasFnAttribute(Attribute::NoInline) && !F->hasOptSize() &&
        !F->isInterposable() && isCalledOnceEach(*F))
      F->addFnAttr(Attribute::AlwaysInline);
  for (Function &F : M) {
    keepOwnCopy(F);
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallInst>(&I))
        releaseMemory(*Call);
  }
  return PreservedAnalyses::none();
}
