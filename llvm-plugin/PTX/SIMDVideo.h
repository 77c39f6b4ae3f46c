//===- SIMDVideo.h - The SIMD video instructions ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// vadd2 to vset4: lanes are chosen from the operands a and b, extended, and
// combined exactly. The results are then clamped, truncated or summed, and
// merged with the operand c.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PTX_SIMDVIDEO_H
#define CARRYLANE_PTX_SIMDVIDEO_H

#include "PTX/Syntax.h"

namespace carrylane::ptx {

enum class VideoOp { Add, Sub, Average, AbsDiff, Min, Max, Set };

enum class Comparison { Eq, Ne, Lt, Le, Gt, Ge };

/// Where one side of a video instruction gets its lanes.
struct VideoSource {
  bool IsSigned = false;
  /// For each lane, lowest first, its index among a's lanes and then b's.
  llvm::SmallVector<unsigned, 4> Selector;
};

struct VideoForm {
  VideoOp Op = VideoOp::Add;
  unsigned LaneCount = 0;
  VideoSource Left, Right;
  /// What Set tests.
  Comparison Test = Comparison::Eq;
  /// `.sat` clamps each lane, to the signed range if ResultIsSigned.
  bool Saturates = false;
  bool ResultIsSigned = false;
  /// `.add` adds the lanes to c, neither clamped nor truncated.
  bool Accumulates = false;
  /// Bit i is set if lane i is computed. Other lanes are c's, or add nothing.
  unsigned Mask = 0;

  bool computes(unsigned Lane) const { return Mask >> Lane & 1; }
  bool computesAllLanes() const { return Mask + 1 == 1u << LaneCount; }
  bool readsC() const { return Accumulates || !computesAllLanes(); }
};

bool isVideoOpcode(llvm::StringRef Opcode);

/// Whether any word of \p Text is such an opcode, be it in a comment.
bool mayHaveVideoOpcode(llvm::StringRef Text);

/// Checks the modifiers and selectors of a video instruction as ptxas does. On
/// success its operands are the registers d, a, b and c.
llvm::Expected<VideoForm> decodeVideo(const Instruction &I);

} // namespace carrylane::ptx

#endif // CARRYLANE_PTX_SIMDVIDEO_H
