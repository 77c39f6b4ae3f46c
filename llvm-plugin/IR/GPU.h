//===- GPU.h - What an NVIDIA GPU does well ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ptxas accepts more than the hardware has, and expands the rest at length. A
// feature here means that the SASS is one instruction.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_IR_GPU_H
#define CARRYLANE_IR_GPU_H

#include <optional>

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

struct NVPTXFeatures {
  /// Such as 90 for sm_90, and 88 for PTX 8.8. The latter is 0 if not given.
  unsigned SM = 0, PTX = 0;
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

  /// The features of \p F, unless it is for a target that has no tuned recipes.
  static std::optional<NVPTXFeatures> of(const llvm::Function &F);
};

} // namespace carrylane

#endif // CARRYLANE_IR_GPU_H
