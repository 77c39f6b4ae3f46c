//===- MergedReads.cpp - Keep unoptimised code as it reads ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The other workarounds judge the IR as it stands. Without optimisation, each
// use of a variable is a load of its own, but instruction selection merges
// those of a block, and then finds that `x - x` is zero or that two expressions
// are one. This keeps the reads apart.
//
//===----------------------------------------------------------------------===//

#include "Support/Compat.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace carrylane;

bool carrylane::avoidMergedReads(Function &F, const UniformityInfo &UI) {
  if (!F.hasOptNone())
    return false;
  bool Changed = false;
  unsigned Count = 0;
  for (BasicBlock &BB : F) {
    SmallPtrSet<const Value *, 8> Read;
    for (Instruction &I : BB) {
      auto *Load = dyn_cast<LoadInst>(&I);
      auto *Call = dyn_cast<IntrinsicInst>(&I);
      if (Load && Load->isSimple()) {
        if (Read.insert(getUnderlyingObject(Load->getPointerOperand())).second)
          continue;
        Load->setVolatile(true);
      } else if (Call && Call->arg_empty() && Call->doesNotAccessMemory() &&
                 Call->getType()->isIntegerTy(LimbBits)) {
        if (Read.insert(Call->getCalledFunction()).second ||
            all_of(Call->users(), [](User *U) { return isHidden(U); }))
          continue;
        SmallVector<Use *> Uses(make_pointer_range(Call->uses()));
        // The comment keeps two hidden copies apart.
        Value *Hidden =
            hideValue(Call, isDivergent(UI, Call), *Call->getNextNode(),
                      Instruction::Xor, "; read " + utostr(Count++));
        for (Use *U : Uses)
          U->set(Hidden);
      } else {
        // No load is merged across a store that may change it.
        if (auto *Store = dyn_cast<StoreInst>(&I))
          Read.erase(Store->getPointerOperand());
        continue;
      }
      remarkRewritten(I, "RepeatedRead",
                      "kept a second read apart from the first, so that the "
                      "AMDGPU back end compiles it as written");
      Changed = true;
    }
  }
  return Changed;
}
