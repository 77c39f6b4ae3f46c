//===- Selects.cpp - Barriers beside a select -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ptxas may compute a select in the register of one of its arms. When it then
// merges a barrier on that arm with a later mask, it reads the register after
// the select has changed it. So the select gets a copy of its own.
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Ptxas/Barriers.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace carrylane;
using namespace carrylane::ptxas;

/// The value whose registers \p V is in.
static Value *registersOf(Value *V) {
  while (isa<BitCastInst, FreezeInst>(V))
    V = cast<Instruction>(V)->getOperand(0);
  return V;
}

bool ptxas::separateSelects(Function &F) {
  SmallPtrSet<Value *, 8> Protected;
  SmallVector<SelectInst *> Selects;
  for (BasicBlock *BB : depth_first(&F))
    for (Instruction &I : *BB) {
      if (isPermuteBarrier(&I) && isa<Instruction>(I.getOperand(0)))
        Protected.insert(registersOf(I.getOperand(0)));
      if (auto *Select = dyn_cast<SelectInst>(&I))
        Selects.push_back(Select);
    }
  bool Changed = false;
  for (SelectInst *Select : Selects)
    for (Use &Arm : drop_begin(Select->operands()))
      if (Protected.contains(registersOf(Arm)) &&
          !isPermuteBarrier(registersOf(Arm))) {
        protectUse(Arm, Barrier::Permute,
                   {"SelectedWord", "gave a select its own copy of a word, "
                                    "since ptxas would read it too late"});
        Changed = true;
      }
  return Changed;
}
