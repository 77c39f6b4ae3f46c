//===- FunnelShifts.h - Rotations of wide, odd widths -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_FUNNELSHIFTS_H
#define CARRYLANE_WORKAROUNDS_FUNNELSHIFTS_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// The back ends reduce the count of a funnel shift with a remainder, which at
/// over 64 bits is a call to a library that GPUs lack. This expands those
/// shifts, and returns whether there were any.
bool expandOddFunnelShifts(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_FUNNELSHIFTS_H
