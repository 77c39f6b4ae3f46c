//===- Workarounds.h - Bugs of the NVPTX back end ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_NVPTX_WORKAROUNDS_H
#define CARRYLANE_WORKAROUNDS_NVPTX_WORKAROUNDS_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

// These return whether they changed the function.

/// sext(shl nsw x, 31) becomes a signed product with 1 << 31, which is
/// negative.
bool avoidTopBitProducts(llvm::Function &F);

/// `n < 64 ? x << n : 0` becomes PTX's clamping shift, which reads only the low
/// 32 bits of n.
bool avoidClampedShifts(llvm::Function &F);

// These work lane by lane instead, and return whether they changed anything.

/// Byte swaps of 32-bit lanes, which are packed in pairs from sm_100 on.
bool splitWordSwaps(llvm::Function &F);

/// A pair of conditions that is extended to 16-bit masks.
bool splitShortMasks(llvm::Function &F);

/// Keeps each output of PTX from sharing a register with an input that a later
/// instruction of the statement reads.
bool separateAsmOutputs(llvm::Function &F);

/// Keeps a floating-point product from being fused for only some of its users.
bool keepSharedProducts(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_NVPTX_WORKAROUNDS_H
