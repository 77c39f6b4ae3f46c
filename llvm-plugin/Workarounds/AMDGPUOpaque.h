//===- AMDGPUOpaque.h - One guard for each miscompile -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each bug needs instruction selection to know something about a 32-bit limb.
// A guard finds the limbs where it might, and hides them.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_AMDGPUOPAQUE_H
#define CARRYLANE_WORKAROUNDS_AMDGPUOPAQUE_H

#include "llvm/ADT/APInt.h"
#include "llvm/Analysis/UniformityAnalysis.h"

namespace llvm {
class LoadInst;
} // namespace llvm

namespace carrylane {

// These return whether they changed the function.
bool guardCarryFolds(llvm::Function &F, const llvm::UniformityInfo &UI);
bool guardMixedChains(llvm::Function &F, const llvm::UniformityInfo &UI);
bool guardShortProducts(llvm::Function &F, const llvm::UniformityInfo &UI);

constexpr unsigned LimbBits = 32;

/// Returns \p V again, computed ahead of \p Before so that the back end knows
/// nothing of the limbs of \p Size bits that start at \p Offsets. With \p
/// PerLane they also count as divergent; otherwise a uniform value stays so.
llvm::Value *hideLimbs(llvm::Value *V, llvm::ArrayRef<unsigned> Offsets,
                       bool PerLane, llvm::Instruction &Before,
                       unsigned Size = LimbBits);

/// Whether the back end, which promotes stack slots to registers, might replace
/// \p Load with a value that was stored.
bool mayBeForwarded(const llvm::LoadInst &Load);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_AMDGPUOPAQUE_H
