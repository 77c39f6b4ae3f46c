//===- OverlappingAccesses.h - Accesses that overlap askew ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_OVERLAPPINGACCESSES_H
#define CARRYLANE_WORKAROUNDS_OVERLAPPINGACCESSES_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// When an access starts within an element of a vector access, the load-store
/// vectorizer takes it to reach the vector's end, and joins it to what follows.
/// This makes such a vector access volatile, which that pass leaves alone.
/// Returns whether there was any.
bool avoidSkewedChains(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_OVERLAPPINGACCESSES_H
