//===- Vectors.h - Vectors that NVPTX cannot select -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_NVPTX_VECTORS_H
#define CARRYLANE_WORKAROUNDS_NVPTX_VECTORS_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

// These work lane by lane instead, and return whether they changed anything.

/// Byte swaps of 32-bit lanes, which are packed in pairs from sm_100 on.
bool splitWordSwaps(llvm::Function &F);

/// A pair of conditions that is extended to 16-bit masks.
bool splitShortMasks(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_NVPTX_VECTORS_H
