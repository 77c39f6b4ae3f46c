//===- AsmCall.cpp - Reading and changing a call's inline asm -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ops/AsmCall.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace carrylane;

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
