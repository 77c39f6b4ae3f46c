//===- InlineAsm.cpp - Reading and changing a call's inline asm -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/InlineAsm.h"
#include "PTX/Parser.h"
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

const InlineAsm *carrylane::asmIn(const Value &V) {
  const auto *Call = dyn_cast<CallBase>(&V);
  return Call ? dyn_cast<InlineAsm>(Call->getCalledOperand()) : nullptr;
}

static void rebuildAsm(CallBase &Call, StringRef Text, StringRef Constraints,
                       bool AddsSideEffects = false,
                       FunctionType *Ty = nullptr) {
  const InlineAsm &Old = asmOf(Call);
  Ty = Ty ? Ty : Old.getFunctionType();
  Call.setCalledFunction(
      Ty, InlineAsm::get(Ty, Text, Constraints,
                         Old.hasSideEffects() || AddsSideEffects,
                         Old.isAlignStack(), Old.getDialect(), Old.canThrow()));
}

void carrylane::setAsmType(CallBase &Call, FunctionType *Ty) {
  rebuildAsm(Call, asmText(Call), asmOf(Call).getConstraintString(),
             /*AddsSideEffects=*/false, Ty);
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

CallInst *carrylane::emitAsm(IRBuilderBase &Builder, Type *ResultTy,
                             const Twine &Template, StringRef Constraints,
                             ArrayRef<Value *> Inputs, bool IsVolatile) {
  auto Types = map_to_vector(Inputs, [](Value *V) { return V->getType(); });
  CallInst *Call = Builder.CreateCall(
      InlineAsm::get(FunctionType::get(ResultTy, Types, /*isVarArg=*/false),
                     Template.str(), Constraints, IsVolatile),
      Inputs);
  Call->setDoesNotThrow();
  return Call;
}

CallInst *carrylane::emitPureAsm(IRBuilderBase &Builder, Type *ResultTy,
                                 const Twine &Template, StringRef Constraints,
                                 ArrayRef<Value *> Inputs) {
  CallInst *Call = emitAsm(Builder, ResultTy, Template, Constraints, Inputs,
                           /*IsVolatile=*/false);
  Call->setDoesNotAccessMemory();
  Call->addFnAttr(Attribute::WillReturn);
  return Call;
}

CallInst *carrylane::emitOrderedCopy(IRBuilderBase &Builder, StringRef Template,
                                     StringRef Constraints, Value *V) {
  CallInst *Call = emitAsm(Builder, V->getType(), Template, Constraints, V);
  Call->setOnlyAccessesInaccessibleMemory();
  return Call;
}

bool carrylane::isImmediate(const InlineAsm::ConstraintInfo &Constraint) {
  return Constraint.Codes.size() == 1 &&
         is_contained({"n", "i"}, StringRef(Constraint.Codes[0]));
}

bool carrylane::printsAsSigned(Value *V) {
  return !V->getType()->isIntegerTy(1);
}

SmallVector<std::optional<uint64_t>>
carrylane::immediatesOf(const CallBase &Call) {
  SmallVector<std::optional<uint64_t>> Result;
  unsigned NextArgument = 0;
  for (const InlineAsm::ConstraintInfo &Constraint :
       asmOf(Call).ParseConstraints()) {
    Result.emplace_back();
    if (!Constraint.hasArg())
      continue;
    auto *C = dyn_cast<ConstantInt>(Call.getArgOperand(NextArgument++));
    if (C && C->getBitWidth() <= 64 && isImmediate(Constraint))
      Result.back() = printsAsSigned(C) ? C->getSExtValue() : C->getZExtValue();
  }
  return Result;
}

Expected<std::vector<ptx::Statement>>
carrylane::parseAsm(const CallBase &Call) {
  return ptx::parse(asmText(Call), immediatesOf(Call));
}
