//===- Shifts.h - Shifts that NVPTX combines wrongly ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_NVPTX_SHIFTS_H
#define CARRYLANE_WORKAROUNDS_NVPTX_SHIFTS_H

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

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_NVPTX_SHIFTS_H
