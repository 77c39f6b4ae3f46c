//===- Conversions.h - Integers to and from floating point ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_CONVERSIONS_H
#define CARRYLANE_WORKAROUNDS_CONVERSIONS_H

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

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_CONVERSIONS_H
