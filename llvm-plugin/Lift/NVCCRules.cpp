//===- NVCCRules.cpp - What code written for nvcc relies on ---------------===//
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

#include "Lift/NVCCRules.h"
#include "Lift/InlineAsm.h"
#include "Lift/SplitChains.h"
#include "Ops/CarryFlag.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

/// Code that reads a counter may count on volatile to keep loads in place.
static bool isCounter(const ptx::Operand &O) {
  return O.Kind == ptx::OperandKind::Name &&
         any_of(std::array{"%clock", "%globaltimer", "%pm"},
                [&](StringRef Prefix) { return O.Text.starts_with(Prefix); });
}

static bool staysInRegisters(const ptx::Statement &S) {
  if (const auto *I = std::get_if<ptx::Instruction>(&S))
    return isLiftable(*I) && I->Opcode != "trap" &&
           none_of(I->Operands, isCounter);
  return !std::holds_alternative<ptx::Label>(S);
}

/// The statement keeps its place among others, but loads and stores pass it.
static bool releaseMemory(CallInst &Call) {
  const auto *Asm = dyn_cast<InlineAsm>(Call.getCalledOperand());
  if (!Asm || carry::isScheduled(Call) ||
      Call.onlyAccessesInaccessibleMemory() || clobbersMemory(Call) ||
      StringRef(Asm->getConstraintString()).contains('*'))
    return false;
  // An empty statement is there to be a barrier.
  std::optional Statements = expectedToOptional(parseAsm(Call));
  if (!Statements || Statements->empty() ||
      !all_of(*Statements, staysInRegisters))
    return false;
  Call.setOnlyAccessesInaccessibleMemory();
  return true;
}

/// The optimiser neither trusts nor changes the body of an inline function,
/// since the linker may choose another file's copy. Each file can keep its own.
static bool keepOwnCopy(Function &F) {
  if (!F.hasLinkOnceODRLinkage() || F.use_empty() || F.hasAddressTaken())
    return false;
  F.setLinkage(GlobalValue::InternalLinkage);
  F.setComdat(nullptr);
  return true;
}

/// Whether inlining \p F would give no function two copies of it. That saves
/// passing the limbs through memory, and more copies would crowd the cache.
static bool isCalledOnceEach(Function &F) {
  SmallPtrSet<Function *, 8> Reached = {&F};
  SmallVector<Function *> Worklist = {&F};
  while (!Worklist.empty())
    for (CallBase *Call : carry::callsTo(*Worklist.pop_back_val())) {
      Function *Caller = Call->getFunction();
      if (!Reached.insert(Caller).second)
        return false;
      if (Caller->hasFnAttribute(Attribute::AlwaysInline))
        Worklist.push_back(Caller);
    }
  return Reached.size() > 1;
}

bool carrylane::adoptNVCCRules(Module &M) {
  bool Changed = false;
  SetVector<Function *> Touching = carry::functionsTouchingFlag(M);
  for (Function *F : reverse(Touching))
    if (!F->hasFnAttribute(Attribute::NoInline) && !F->hasOptSize() &&
        !F->isInterposable() && isCalledOnceEach(*F)) {
      F->addFnAttr(Attribute::AlwaysInline);
      Changed = true;
    }
  for (Function &F : M) {
    Changed |= keepOwnCopy(F);
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallInst>(&I))
        Changed |= releaseMemory(*Call);
  }
  return Changed;
}
