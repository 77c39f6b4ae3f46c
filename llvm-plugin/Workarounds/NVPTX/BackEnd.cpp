//===- BackEnd.cpp - Avoid the NVPTX back end's bugs ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds/NVPTX/BackEnd.h"
#include "Support/Compat.h"
#include "Workarounds/Conversions.h"
#include "Workarounds/Distance.h"
#include "Workarounds/FunnelShifts.h"
#include "Workarounds/NVPTX/Shifts.h"
#include "Workarounds/NVPTX/Vectors.h"
#include "Workarounds/SignedIndices.h"

using namespace llvm;
using namespace carrylane;

namespace {
struct NVPTXWorkaround {
  bool (*Apply)(Function &);
  /// The first release of LLVM that is known to be free of the bug.
  unsigned FixedIn;
};
} // namespace

static constexpr unsigned NoRelease = ~0U;

static constexpr NVPTXWorkaround NVPTXWorkarounds[] = {
    {expandWideConversions, NoRelease}, {expandBFloatConversions, NoRelease},
    {expandBitConversions, 23},         {expandOddFunnelShifts, NoRelease},
    {splitWordSwaps, NoRelease},        {splitShortMasks, 22},
    {avoidTopBitProducts, 23},          {avoidClampedShifts, 23},
    {avoidSignedDistances, NoRelease},  {avoidUnwrappedIndices, NoRelease},
};

bool carrylane::avoidNVPTXBackEndBugs(Function &F) {
  bool Changed = false;
  for (auto [Apply, FixedIn] : NVPTXWorkarounds)
    if (isBeforeLLVMRelease(FixedIn))
      Changed |= Apply(F);
  return Changed;
}
