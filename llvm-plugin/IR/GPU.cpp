//===- GPU.cpp - One description of the target ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "Support/Compat.h"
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

bool carrylane::isNVPTX(const Module &M) {
  return Triple(M.getTargetTriple()).isNVPTX();
}

bool carrylane::isAMDGCN(const Module &M) {
  return Triple(M.getTargetTriple()).isAMDGCN();
}

GPUInfo::GPUInfo(const Function &F)
    : Chip(F.getFnAttribute("target-cpu").getValueAsString()) {
  StringRef List = F.getFnAttribute("target-features").getValueAsString();
  Triple Machine(F.getParent()->getTargetTriple());
  if (Machine.isAMDGCN()) {
    if (Chip.empty())
      Chip = chipInTriple(Machine);
    GFX = AMDGPU::getIsaVersion(Chip).Major;
    WaveSize = GFX >= 10 && !List.contains("+wavefrontsize64") ? 32 : 64;
    HasLogicTables = Chip == "gfx950";
  }
  if (!Machine.isNVPTX())
    return;
  SM =
      Chip.empty() ? highestVersion(List, "+sm_") : highestVersion(Chip, "sm_");
  PTX = highestVersion(List, "+ptx");
  // Packed halves came with PTX 8.0, which every GPU after sm_90 implies.
  bool CanNamePacked = SM > 90 || Chip == "sm_90a" || PTX >= 80;
  bool IsThor = SM == 101 || SM == 110;
  HasLogicTables = isVoltaOrLater();
  HasPackedHalves = SM >= 90 && !IsThor && CanNamePacked;
  HasPackedNegate = SM >= 120;
  HasByteAbsDiff = isVoltaOrLater() && SM < 120;
  HasParallelPackedAdd = HasFusedMinMax = HasPackedHalves && SM < 120;
}

bool GPUInfo::has(StringRef Feature) const {
  StringMap<bool> Features;
  if (GFX)
    AMDGPU::fillAMDGPUFeatureMap(Chip, Triple("amdgcn-amd-amdhsa"), Features);
  return Features.lookup(Feature);
}
