//===- Pass.cpp - Avoid miscompiles for NVIDIA ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "Support/Families.h"
#include "Workarounds/BackEnds.h"
#include "Workarounds/NVPTX/Workarounds.h"
#include "Workarounds/Passes.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

/// The back end's bugs, and then those of ptxas that lie within a function.
static constexpr std::pair<bool (*)(Function &), Releases> NVPTXBugs[] = {
    // clang-format off
    {expandWideConversions, NotYet},
    {expandBFloatConversions, NotYet},
    {expandBitConversions, {23}},
    {expandOddFunnelShifts, NotYet},
    {splitWordSwaps, NotYet},
    {splitShortMasks, {22}},
    {avoidTopBitProducts, {23}},
    {avoidClampedShifts, {23}},
    {avoidSignedDistances, NotYet},
    {avoidUnwrappedIndices, NotYet},
    {ptxas::widenNegations, NotYet},
    {ptxas::splitHighProducts, NotYet},
    {ptxas::clampBitFields, NotYet},
    {ptxas::saveFlagInDivisions, NotYet},
    {ptxas::expandLogicTables, NotYet},
    // clang-format on
};

PreservedAnalyses NVPTXWorkaroundsPass::run(Module &M,
                                            ModuleAnalysisManager &MAM) {
  if (!isNVPTX(M) || !isEnabled(Family::Workarounds, M))
    return PreservedAnalyses::all();
  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  bool Changed = false;
  for (Function &F : M)
    for (auto [Avoid, In] : NVPTXBugs)
      if (In.includeThisOne() && Avoid(F)) {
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
