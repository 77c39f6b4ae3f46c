//===- GPU.h - One description of the target --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_IR_GPU_H
#define CARRYLANE_IR_GPU_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace carrylane {

bool isNVPTX(const llvm::Module &M);
bool isAMDGCN(const llvm::Module &M);
inline bool isGPU(const llvm::Module &M) { return isNVPTX(M) || isAMDGCN(M); }

/// What a function is compiled for. The other vendor's numbers are 0, and so
/// are those that the IR does not give.
struct GPUInfo {
  explicit GPUInfo(const llvm::Function &F);

  /// Such as "sm_90a" or "gfx942".
  llvm::StringRef Chip;
  /// Such as 90 for sm_90, and 88 for PTX 8.8.
  unsigned SM = 0, PTX = 0;
  /// 9 for gfx942, and 11 for gfx1100.
  unsigned GFX = 0;
  /// The threads of a warp, or on AMD of a wave.
  unsigned WaveSize = 32;
  /// Any logic of three inputs is one instruction.
  bool HasLogicTables = false;

  // ptxas accepts more than the hardware has, and expands the rest at length.
  // Each of these means that the SASS is one instruction.

  /// Add, min and max on two 16-bit lanes.
  bool HasPackedHalves = false;
  /// A packed subtraction stays one instruction if its left side is constant.
  bool HasPackedNegate = false;
  /// VABSDIFF4.
  bool HasByteAbsDiff = false;
  /// Packed adds issue beside logic, while IADD3 competes with it.
  bool HasParallelPackedAdd = false;
  /// VIADDMNMX: a packed add and a min or max in one instruction.
  bool HasFusedMinMax = false;

  /// Whether this is one of the NVIDIA GPUs that the recipes are tuned for.
  bool isVoltaOrLater() const { return SM >= 70; }
  /// Whether an AMD chip has \p Feature, such as "dot7-insts".
  bool has(llvm::StringRef Feature) const;
  /// The same, or the chip is not known yet.
  bool mayHave(llvm::StringRef Feature) const { return !GFX || has(Feature); }
};

} // namespace carrylane

#endif // CARRYLANE_IR_GPU_H
