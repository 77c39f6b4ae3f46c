//===- GPU.cpp - What an NVIDIA GPU does well -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace carrylane;

/// The largest number that follows \p Prefix in a comma-separated list.
static unsigned highestVersion(StringRef List, StringRef Prefix) {
  unsigned Highest = 0;
  for (StringRef Item : split(List, ','))
    if (unsigned Version = 0;
        Item.consume_front(Prefix) && !Item.consumeInteger(10, Version))
      Highest = std::max(Highest, Version);
  return Highest;
}

std::optional<NVPTXFeatures> NVPTXFeatures::of(const Function &F) {
  StringRef CPU = F.getFnAttribute("target-cpu").getValueAsString();
  StringRef List = F.getFnAttribute("target-features").getValueAsString();
  unsigned SM =
      CPU.empty() ? highestVersion(List, "+sm_") : highestVersion(CPU, "sm_");
  if (!Triple(F.getParent()->getTargetTriple()).isNVPTX() || SM < 70)
    return std::nullopt;

  NVPTXFeatures Features;
  Features.SM = SM;
  Features.PTX = highestVersion(List, "+ptx");
  // Packed halves came with PTX 8.0, which every GPU after sm_90 implies.
  bool CanNamePacked = SM > 90 || CPU == "sm_90a" || Features.PTX >= 80;
  bool IsThor = SM == 101 || SM == 110;
  Features.HasPackedHalves = SM >= 90 && !IsThor && CanNamePacked;
  Features.HasPackedNegate = SM >= 120;
  Features.HasByteAbsDiff = SM < 120;
  Features.HasParallelPackedAdd = Features.HasPackedHalves && SM < 120;
  Features.HasFusedMinMax = Features.HasPackedHalves && SM < 120;
  return Features;
}
