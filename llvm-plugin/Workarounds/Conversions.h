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

/// Expands the conversions between floating point and integers of more than 64
/// bits. Returns whether there were any.
bool expandWideConversions(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_CONVERSIONS_H
