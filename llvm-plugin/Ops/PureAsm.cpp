//===- PureAsm.cpp - Inline asm that only computes ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ops/PureAsm.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"

using namespace llvm;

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
