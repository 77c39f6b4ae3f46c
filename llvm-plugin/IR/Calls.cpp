//===- Calls.cpp - Who calls a function -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/Calls.h"
#include "IR/Markers.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

SmallVector<CallBase *> carrylane::callsTo(const Function &F) {
  SmallVector<CallBase *> Calls;
  for (const Use &U : F.uses())
    if (auto *Call = dyn_cast<CallBase>(U.getUser());
        Call && Call->isCallee(&U) && Call->getCalledFunction())
      Calls.push_back(Call);
  return Calls;
}

void carrylane::addCallers(SetVector<Function *> &Functions) {
  for (size_t Next = 0; Next != Functions.size(); ++Next)
    for (CallBase *Call : callsTo(*Functions[Next]))
      Functions.insert(Call->getFunction());
}

/// Before LLVM 21, what NVPTX needs to know of a kernel is in metadata.
static bool hasNote(const Function &F, StringRef Prefix) {
  const NamedMDNode *Notes =
      F.getParent()->getNamedMetadata("nvvm.annotations");
  return Notes && F.isUsedByMetadata() &&
         any_of(Notes->operands(), [&](const MDNode *Note) {
           return Note->getNumOperands() > 1 &&
                  mdconst::dyn_extract_or_null<Function>(Note->getOperand(0)) ==
                      &F &&
                  any_of(Note->operands(), [&](const MDOperand &Field) {
                    auto *Key = dyn_cast_or_null<MDString>(Field);
                    return Key && Key->getString().starts_with(Prefix);
                  });
         });
}

bool carrylane::isKernel(const Function &F) {
  return F.getCallingConv() == CallingConv::AMDGPU_KERNEL ||
         F.getCallingConv() == CallingConv::PTX_Kernel || hasNote(F, "kernel");
}

bool carrylane::hasLaunchBounds(const Function &F) {
  return any_of(
      ArrayRef<StringRef>{"maxntid", "maxnreg", "minctasm", "reqntid"},
      [&](StringRef Bound) {
        return F.hasFnAttribute(("nvvm." + Bound).str()) || hasNote(F, Bound);
      });
}

bool carrylane::isExported(const Function &F) {
  return !F.isDeclaration() && !isKernel(F) &&
         (!F.isDiscardableIfUnused() || F.hasAddressTaken());
}

bool carrylane::isOpaqueCall(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || Call->isInlineAsm())
    return false;
  const Function *Callee = Call->getCalledFunction();
  if (!Callee || Callee->isInterposable())
    return true;
  // The driver supplies these, and none hands the flag on.
  static constexpr StringLiteral SystemCalls[] = {
      "vprintf", "malloc", "free", "__assertfail", "__nvvm_reflect"};
  return Callee->isDeclaration() && !Callee->isIntrinsic() &&
         !Callee->getName().starts_with(MarkerPrefix) &&
         !is_contained(SystemCalls, Callee->getName());
}
