//===- NVPTXBackEnd.cpp - Avoid the NVPTX back end's bugs -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds/NVPTXBackEnd.h"
#include "Compat.h"
#include "Workarounds/Conversions.h"

using namespace llvm;
using namespace carrylane;

namespace {
struct NVPTXWorkaround {
  bool (*Apply)(Function &);
  /// The first release of LLVM that is known to be free of the bug.
  unsigned FixedIn;
};
} // namespace

static constexpr NVPTXWorkaround NVPTXWorkarounds[] = {
    {expandWideConversions, 23},
};

bool carrylane::avoidNVPTXBackEndBugs(Function &F) {
  bool Changed = false;
  for (auto [Apply, FixedIn] : NVPTXWorkarounds)
    if (isBeforeLLVMRelease(FixedIn))
      Changed |= Apply(F);
  return Changed;
}
