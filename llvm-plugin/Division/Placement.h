//===- Placement.h - Where reciprocals are computed -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A reciprocal is computed only where a division by it is sure to follow, so no
// path gets longer by more than a test. That is ahead of each loop that leaves
// the divisor alone and always divides. Where such a place can be reached twice
// with one divisor, the first visit leaves the reciprocal for the later ones.
// That includes a divisor that is loaded again because a store may have changed
// it. Then the later visits compare it with the one that they find.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_DIVISION_PLACEMENT_H
#define CARRYLANE_DIVISION_PLACEMENT_H

#include "Division/FindDivisions.h"

namespace llvm {
class DominatorTree;
class LoopInfo;
} // namespace llvm

namespace carrylane::division {

/// A division that needs a reciprocal.
struct Request {
  const Division *Div = nullptr;
  /// It has a short path that needs none, unless one is at hand anyway.
  bool HasShortPath = false;

  // These are the answer.
  /// The request whose reciprocal it uses, which may be itself.
  Request *Provider = nullptr;
  /// Where a provider without a short path computes it.
  llvm::Instruction *Place = nullptr;
  /// Whether a loop comes back to that place with the same divisor.
  bool IsRepeated = false;
};

/// The requests for one reciprocal.
struct RequestGroup {
  llvm::SmallVector<Request, 1> Requests;
  /// Whether the providers look for an earlier visit's reciprocal.
  bool IsCached = false;
  /// Whether the divisor is loaded more than once, and so may change.
  bool IsReloaded = false;
};

/// Answers all requests. This may give loops a preheader.
void placeReciprocals(llvm::ArrayRef<RequestGroup *> Groups,
                      llvm::DominatorTree &DT, llvm::LoopInfo &Loops);

} // namespace carrylane::division

#endif // CARRYLANE_DIVISION_PLACEMENT_H
