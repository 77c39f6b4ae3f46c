//===- Pass.cpp - Avoid AMDGPU miscompiles --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds/AMDGPU/Pass.h"
#include "Support/Compat.h"
#include "Support/Families.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "Workarounds/Conversions.h"
#include "Workarounds/Distance.h"
#include "Workarounds/FunnelShifts.h"
#include "Workarounds/OverlappingAccesses.h"
#include "Workarounds/SignedIndices.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace carrylane;

namespace {
struct AMDGPUBug {
  AMDGPUWorkaround *Avoid;
  /// The first release of LLVM that is known to be free of it.
  unsigned FixedIn;
  /// The release that brought it, if that is one of ours.
  unsigned Since = 0;
};
} // namespace

static constexpr unsigned NotYet = ~0U;

/// Makes a row of a workaround that needs no analysis.
template <bool (*Avoid)(Function &)>
static bool ignoringUniformity(Function &F, const UniformityInfo &) {
  return Avoid(F);
}

/// Each workaround comes after those whose code could meet its bug.
static constexpr AMDGPUBug AMDGPUBugs[] = {
    // clang-format off
    {ignoringUniformity<expandWideConversions>, NotYet},
    {ignoringUniformity<expandBFloatConversions>, NotYet},
    {ignoringUniformity<expandHalfSaturations>, NotYet, 23},
    {ignoringUniformity<expandBitConversions>, NotYet},
    {ignoringUniformity<expandOddFunnelShifts>, NotYet},
    {ignoringUniformity<avoidSignedDistances>, NotYet},
    {ignoringUniformity<avoidSkewedChains>, NotYet},
    {avoidMergedReads, NotYet},
    {avoidUniformThreadMasks, NotYet},
    {avoidUniformFences, NotYet},
    {avoidFusedLiterals, NotYet},
    {avoidLostClamps, NotYet},
    {avoidSharedTests, NotYet},
    {avoidWideByteSwaps, NotYet},
    {avoidNarrowedDivisions, NotYet},
    {avoidDotMatching, NotYet},
    {avoidShortProducts, 23},
    {avoidPermutedSigns, 23},
    {avoidExtendedByteSigns, 23},
    {avoidSwappedSubwords, 20},
    {avoidSharedLogic, 23},
    {exposeInsertedMasks, NotYet},
    {avoidLeavingMasks, NotYet},
    {avoidNegatedCarries, NotYet},
    {avoidCarryFolds, 23},
    {avoidMixedChains, 23},
    {avoidAllOnesOr, 23},
    {avoidScalarLoopResults, NotYet},
    {avoidVectorsInScalarAsm, 23},
    {ignoringUniformity<avoidUnwrappedIndices>, NotYet},
    {avoidNullApertures, NotYet},
    {avoidSwapsOverCalls, NotYet, 23},
    {avoidHalfRegisters, NotYet, 23},
    // clang-format on
};

PreservedAnalyses AMDGPUWorkaroundsPass::run(Module &M,
                                             ModuleAnalysisManager &MAM) {
  if (!Triple(M.getTargetTriple()).isAMDGCN() ||
      !isEnabled(Family::Workarounds, M))
    return PreservedAnalyses::all();

  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  bool Changed = false;
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    for (auto *Avoid : {avoidSpilledMasks, avoidHoistedValues})
      if (isBeforeLLVMRelease(23) && Avoid(F, FAM)) {
        FAM.invalidate(F, PreservedAnalyses::none());
        Changed = true;
      }
    for (auto [Avoid, FixedIn, Since] : AMDGPUBugs)
      if (mayBeFromLLVMRelease(Since) && isBeforeLLVMRelease(FixedIn) &&
          Avoid(F, FAM.getResult<UniformityInfoAnalysis>(F))) {
        FAM.invalidate(F, PreservedAnalyses::none());
        Changed = true;
      }
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
