//===- StridedLoops.h - Unrolled loops with a variable stride ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TUNE_STRIDEDLOOPS_H
#define CARRYLANE_TUNE_STRIDEDLOOPS_H

namespace llvm {
class LoopInfo;
} // namespace llvm

namespace carrylane {

/// Hides the counter of each such loop from the back end's strength reduction.
bool hideStridedCounters(const llvm::LoopInfo &Loops);

} // namespace carrylane

#endif // CARRYLANE_TUNE_STRIDEDLOOPS_H
