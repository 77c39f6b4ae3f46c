//===- ScalarizeLane.h - Results of which one lane is read ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_LOWER_SCALARIZELANE_H
#define CARRYLANE_SIMD_LOWER_SCALARIZELANE_H

#include "SIMD/Lower/Rules.h"

namespace carrylane {

/// A lane of a marker, extended to a word and shifted left by Position.
struct LaneRead {
  llvm::Instruction *Marker;
  unsigned Lane;
  Sign Extension;
  unsigned Position;
};

/// Matches the shifts, masks and casts that take one lane from a marker.
std::optional<LaneRead> matchLaneRead(llvm::Instruction &I);

/// Scalar code for a lane of \p O, as LaneRead has it. Without \p Extension,
/// the bits beside the lane may be anything.
Word scalarLane(Op O, llvm::ArrayRef<Term> In, unsigned Lane,
                std::optional<Sign> Extension, unsigned Position);

/// Offers that, and ways to do without extracting the lane.
void offerScalar(Candidates &C, Op O, llvm::ArrayRef<Term> In, unsigned Lane,
                 std::optional<Sign> Extension, unsigned Position);

} // namespace carrylane

#endif // CARRYLANE_SIMD_LOWER_SCALARIZELANE_H
