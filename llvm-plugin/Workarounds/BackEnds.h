//===- BackEnds.h - Bugs that both back ends have ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_BACKENDS_H
#define CARRYLANE_WORKAROUNDS_BACKENDS_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

// Each expands some conversions between integers and floating point, and
// returns whether there were any.

/// Those of more than 64 bits, which the back ends crash on or round wrongly.
bool expandWideConversions(llvm::Function &F);

/// Those that saturate a 16-bit format to more than 32 bits, where AMDGPU
/// saturates to 32.
bool expandHalfSaturations(llvm::Function &F);

/// Those of one bit that NVPTX gets wrong, or AMDGPU cannot select.
bool expandBitConversions(llvm::Function &F);

/// Those to bfloat that the back ends round twice, first to float.
bool expandBFloatConversions(llvm::Function &F);

/// Keeps instruction selection from recognising the absolute differences that
/// it may expand wrongly, on either vendor's GPUs. Returns whether it found
/// any.
bool avoidSignedDistances(llvm::Function &F);

/// The back ends reduce the count of a funnel shift with a remainder, which at
/// over 64 bits is a call to a library that GPUs lack. This expands those
/// shifts, and returns whether there were any.
bool expandOddFunnelShifts(llvm::Function &F);

/// When an access starts within an element of a vector access, the load-store
/// vectorizer takes it to reach the vector's end, and joins it to what follows.
/// This makes such a vector access volatile, which that pass leaves alone.
/// Returns whether there was any.
bool avoidSkewedChains(llvm::Function &F);

/// Keeps both back ends from treating a sign-extended index as if it could not
/// wrap in its own type. Returns whether it changed \p F.
bool avoidUnwrappedIndices(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_BACKENDS_H
