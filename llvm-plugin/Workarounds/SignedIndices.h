//===- SignedIndices.h - Narrow indices that wrap ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_WORKAROUNDS_SIGNEDINDICES_H
#define CARRYLANE_WORKAROUNDS_SIGNEDINDICES_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane {

/// Keeps both back ends from treating a sign-extended index as if it could not
/// wrap in its own type. Returns whether it changed \p F.
bool avoidUnwrappedIndices(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_WORKAROUNDS_SIGNEDINDICES_H
