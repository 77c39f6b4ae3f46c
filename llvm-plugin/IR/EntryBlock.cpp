//===- EntryBlock.cpp - Make an entry block safe to split -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/EntryBlock.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

void carrylane::hoistAllocasAbove(Instruction &I) {
  BasicBlock &BB = *I.getParent();
  if (!BB.isEntryBlock())
    return;
  for (Instruction &Later :
       make_early_inc_range(make_range(I.getIterator(), BB.end())))
    if (auto *Alloca = dyn_cast<AllocaInst>(&Later);
        Alloca && Alloca->isStaticAlloca())
      Alloca->moveBefore(BB, I.getIterator());
}
