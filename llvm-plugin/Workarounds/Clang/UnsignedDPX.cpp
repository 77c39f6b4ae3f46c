//===- UnsignedDPX.cpp - DPX intrinsics that compare as signed ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Before sm_90, NVIDIA's header writes the DPX intrinsics with min and max.
// Clang 19 to 23 include it at a point where those take only int. That changes
// the result of the six functions that pass whole unsigned words. A release
// that picks the right overload has no such call to mend.
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Clang/Workarounds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

StringRef carrylane::withoutUniqueSuffix(const Function &F) {
  return F.getName().split('.').first;
}

static bool isUnsignedDPX(const Function &F) {
  static constexpr StringLiteral Names[] = {
      "_ZL12__vimax3_u32jjj",   "_ZL12__vimin3_u32jjj",
      "_ZL14__viaddmax_u32jjj", "_ZL14__viaddmin_u32jjj",
      "_ZL12__vibmax_u32jjPb",  "_ZL12__vibmin_u32jjPb"};
  return is_contained(Names, withoutUniqueSuffix(F));
}

static bool compareAsUnsigned(Instruction &I) {
  auto *Call = dyn_cast<CallInst>(&I);
  Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  StringRef Name = Callee ? withoutUniqueSuffix(*Callee) : "";
  bool IsMax = Name == "_ZL3maxii";
  if (!IsMax && Name != "_ZL3minii")
    return false;
  Call->replaceAllUsesWith(IRBuilder<>(Call).CreateBinaryIntrinsic(
      IsMax ? Intrinsic::umax : Intrinsic::umin, Call->getArgOperand(0),
      Call->getArgOperand(1)));
  Call->eraseFromParent();
  return true;
}

bool carrylane::mendUnsignedDPX(Module &M) {
  bool Changed = false;
  for (Function &F : M)
    if (isUnsignedDPX(F))
      for (Instruction &I : make_early_inc_range(instructions(F)))
        Changed |= compareAsUnsigned(I);
  return Changed;
}
