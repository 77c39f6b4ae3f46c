//===- Pass.cpp - Avoid miscompiles for NVIDIA ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds/NVPTX/Pass.h"
#include "Support/Families.h"
#include "Workarounds/NVPTX/BackEnd.h"
#include "Workarounds/NVPTX/EarlyClobbers.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace carrylane;

PreservedAnalyses NVPTXWorkaroundsPass::run(Module &M,
                                            ModuleAnalysisManager &MAM) {
  if (!Triple(M.getTargetTriple()).isNVPTX() ||
      !isEnabled(Family::Workarounds, M))
    return PreservedAnalyses::all();
  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  bool Changed = false;
  for (Function &F : M)
    for (auto *Avoid : {avoidNVPTXBackEndBugs, ptxas::widenNegations,
                        ptxas::splitHighProducts, ptxas::clampBitFields,
                        ptxas::saveFlagInDivisions, ptxas::expandLogicTables})
      if (Avoid(F)) {
        FAM.invalidate(F, PreservedAnalyses::none());
        Changed = true;
      }
  Changed |= ptxas::keepBorrowsApart(M, FAM);
  Changed |= ptxas::keepHighProductsApart(M, FAM);
  Changed |= ptxas::keepCarriedProductsApart(M, FAM);
  Changed |= ptxas::preventRegrouping(M, FAM);
  Changed |= ptxas::hideSigns(M, FAM);
  Changed |= ptxas::hideShortWinners(M, FAM);
  Changed |= ptxas::moveFloatBits(M, FAM);
  Changed |= ptxas::keepNarrowLoadsWhole(M, FAM);
  Changed |= ptxas::keepPackedResultsWhole(M, FAM);
  for (Function &F : M) {
    Changed |= !F.isDeclaration() && ptxas::separateSelects(F);
    Changed |= separateAsmOutputs(F);
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
