//===- InlineAsm.cpp - Reading and changing a call's inline asm -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/InlineAsm.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace carrylane;

static constexpr StringLiteral LoweredAttribute = "carrylane-lowered";

const InlineAsm &carrylane::asmOf(const CallBase &Call) {
  return *cast<InlineAsm>(Call.getCalledOperand());
}

StringRef carrylane::asmText(const CallBase &Call) {
  return asmOf(Call).getAsmString();
}

static void rebuildAsm(CallBase &Call, StringRef Text, StringRef Constraints,
                       bool AddsSideEffects = false) {
  const InlineAsm &Old = asmOf(Call);
  Call.setCalledOperand(InlineAsm::get(Old.getFunctionType(), Text, Constraints,
                                       Old.hasSideEffects() || AddsSideEffects,
                                       Old.isAlignStack(), Old.getDialect(),
                                       Old.canThrow()));
}

void carrylane::setAsmText(CallBase &Call, StringRef Text) {
  rebuildAsm(Call, Text, asmOf(Call).getConstraintString());
}

void carrylane::setAsmConstraints(CallBase &Call, StringRef Constraints) {
  rebuildAsm(Call, asmText(Call), Constraints);
}

void carrylane::setAsmHasSideEffects(CallBase &Call) {
  rebuildAsm(Call, asmText(Call), asmOf(Call).getConstraintString(),
             /*AddsSideEffects=*/true);
}

bool carrylane::keepAsmInOrder(CallBase &Call) {
  if (asmOf(Call).hasSideEffects())
    return false;
  setAsmHasSideEffects(Call);
  // Unlike volatile, this still lets loads and stores move past.
  Call.setMemoryEffects(Call.getMemoryEffects() |
                        MemoryEffects::inaccessibleMemOnly());
  return true;
}

bool carrylane::clobbersMemory(const CallBase &Call) {
  return StringRef(asmOf(Call).getConstraintString()).contains("~{memory}");
}

void carrylane::setLoweredAsm(CallBase &Call) {
  Call.addFnAttr(Attribute::get(Call.getContext(), LoweredAttribute));
}

bool carrylane::isLoweredAsm(const CallBase &Call) {
  return Call.hasFnAttr(LoweredAttribute);
}

CallInst *carrylane::emitPureAsm(IRBuilderBase &Builder, Type *ResultTy,
                                 const Twine &Template, StringRef Constraints,
                                 ArrayRef<Value *> Inputs) {
  auto Types = map_to_vector(Inputs, [](Value *V) { return V->getType(); });
  CallInst *Call = Builder.CreateCall(
      InlineAsm::get(FunctionType::get(ResultTy, Types, /*isVarArg=*/false),
                     Template.str(), Constraints,
                     /*hasSideEffects=*/false),
      Inputs);
  Call->setDoesNotAccessMemory();
  Call->setDoesNotThrow();
  Call->addFnAttr(Attribute::WillReturn);
  return Call;
}

CallInst *carrylane::emitOrderedCopy(IRBuilderBase &Builder, StringRef Template,
                                     StringRef Constraints, Value *V) {
  Type *Ty = V->getType();
  CallInst *Call = Builder.CreateCall(
      InlineAsm::get(FunctionType::get(Ty, Ty, /*isVarArg=*/false), Template,
                     Constraints, /*hasSideEffects=*/true),
      V);
  Call->setOnlyAccessesInaccessibleMemory();
  Call->setDoesNotThrow();
  return Call;
}
