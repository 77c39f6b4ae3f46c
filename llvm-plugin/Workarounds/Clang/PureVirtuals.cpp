//===- PureVirtuals.cpp - Abstract classes on the device ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang fills an abstract class's table with a function of the C++ runtime,
// which the device does not have. The program then fails to link.
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Clang/Workarounds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

bool carrylane::definePureVirtuals(Module &M) {
  bool Changed = false;
  for (StringRef Name : {"__cxa_pure_virtual", "__cxa_deleted_virtual"}) {
    Function *F = M.getFunction(Name);
    if (!F || !F->isDeclaration())
      continue;
    // A definition in another file still wins.
    F->setLinkage(GlobalValue::LinkOnceAnyLinkage);
    IRBuilder<> Builder(BasicBlock::Create(M.getContext(), "", F));
    Builder.CreateIntrinsic(Intrinsic::trap, ArrayRef<Type *>(),
                            ArrayRef<Value *>());
    Builder.CreateUnreachable();
    Changed = true;
  }
  return Changed;
}
