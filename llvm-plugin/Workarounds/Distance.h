//===- Distance.h - Unsigned absolute differences ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_DISTANCE_H
#define CARRYLANE_WORKAROUNDS_DISTANCE_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// Keeps instruction selection from recognising the absolute differences that
/// it may expand wrongly, on either vendor's GPUs. Returns whether it found
/// any.
bool avoidSignedDistances(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_DISTANCE_H
