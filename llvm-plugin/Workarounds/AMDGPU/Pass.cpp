//===- Pass.cpp - Avoid AMDGPU miscompiles --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "Support/Compat.h"
#include "Support/Families.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "Workarounds/BackEnds.h"
#include "Workarounds/Passes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

namespace {
struct AMDGPUBug {
  AMDGPUWorkaround *Avoid;
  Releases In;
};
} // namespace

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
    {ignoringUniformity<expandHalfSaturations>, {NotYet.FixedIn, 23}},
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
    {avoidShortProducts, {23}},
    {avoidPermutedSigns, {23}},
    {avoidExtendedByteSigns, {23}},
    {avoidSwappedSubwords, {20}},
    {avoidSharedLogic, {23}},
    {exposeInsertedMasks, NotYet},
    {avoidLeavingMasks, NotYet},
    {avoidNegatedCarries, NotYet},
    {avoidCarryFolds, {23}},
    {avoidMixedChains, {23}},
    {avoidAllOnesOr, {23}},
    {avoidScalarLoopResults, NotYet},
    {avoidVectorsInScalarAsm, {23}},
    {ignoringUniformity<avoidUnwrappedIndices>, NotYet},
    {avoidNullApertures, NotYet},
    {avoidSwapsOverCalls, {NotYet.FixedIn, 23}},
    {avoidHalfRegisters, {NotYet.FixedIn, 23}},
    // clang-format on
};

PreservedAnalyses AMDGPUWorkaroundsPass::run(Module &M,
                                             ModuleAnalysisManager &MAM) {
  if (!isAMDGCN(M) || !isEnabled(Family::Workarounds, M))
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
    for (auto [Avoid, In] : AMDGPUBugs)
      if (In.includeThisOne() &&
          Avoid(F, FAM.getResult<UniformityInfoAnalysis>(F))) {
        FAM.invalidate(F, PreservedAnalyses::none());
        Changed = true;
      }
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
