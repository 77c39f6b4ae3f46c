//===- KernelBodies.cpp - OpenCL kernels that do nothing ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang 21 moves an OpenCL kernel's body into a function, marks that as a
// kernel too, and calls it as an ordinary one. The optimiser deletes such a
// call. No other release emits this, so there is nothing to mend in their IR.
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Clang/Workarounds.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

bool carrylane::mendOpenCLKernelBodies(Module &M) {
  bool Changed = false;
  for (Function &F : M)
    if (F.getCallingConv() == CallingConv::PTX_Kernel &&
        F.getName().starts_with("__clang_ocl_kern_imp_")) {
      F.setCallingConv(CallingConv::C);
      Changed = true;
    }
  return Changed;
}
