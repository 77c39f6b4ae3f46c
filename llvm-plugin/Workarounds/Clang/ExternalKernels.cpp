//===- ExternalKernels.cpp - Kernels of other files -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With relocatable code, Clang 19 to 23 list the kernels that the host launches
// and that another file defines. They declare each as a plain function, and
// nvlink refuses to join that to a kernel.
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Clang/Workarounds.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;

bool carrylane::declareExternalKernels(Module &M) {
  GlobalVariable *List = M.getNamedGlobal("__clang_gpu_used_external");
  if (!List || !List->hasInitializer())
    return false;
  bool Changed = false;
  for (Value *Entry : List->getInitializer()->operand_values())
    if (auto *F = dyn_cast<Function>(Entry->stripPointerCasts());
        F && F->isDeclaration() &&
        F->getCallingConv() != CallingConv::PTX_Kernel) {
      F->setCallingConv(CallingConv::PTX_Kernel);
      Changed = true;
    }
  return Changed;
}
