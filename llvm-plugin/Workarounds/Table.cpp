//===- Table.cpp - A list of workarounds ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds/Table.h"
#include "Support/Compat.h"
#include "Support/Debug.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Debug.h"

using namespace llvm;
using namespace carrylane;

#define DEBUG_TYPE "carrylane-workarounds"

STATISTIC(NumWorkarounds, "Number of times a workaround changed a function");

bool carrylane::applyWorkarounds(Module &M, ArrayRef<Workaround> Table,
                                 FunctionAnalysisManager &FAM) {
  bool Changed = false;
  for (Function &F : M)
    for (const Workaround &Row : Table)
      if (mayBeFromLLVMRelease(Row.Since) && isBeforeLLVMRelease(Row.FixedIn) &&
          shouldRewrite(F, Row.Name) && Row.Apply(F, FAM)) {
        LLVM_DEBUG(dbgs() << Row.Name << " changed " << F.getName() << '\n');
        ++NumWorkarounds;
        FAM.invalidate(F, PreservedAnalyses::none());
        Changed = true;
      }
  return Changed;
}
