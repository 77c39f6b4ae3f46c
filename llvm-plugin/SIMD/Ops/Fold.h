//===- Fold.h - Identities of the operations --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_SIMD_OPS_FOLD_H
#define CARRYLANE_SIMD_OPS_FOLD_H

namespace llvm {
class Instruction;
} // namespace llvm

namespace carrylane {

/// Folds and erases \p I if it is a marker that is a constant or an identity.
bool foldMarker(llvm::Instruction &I);

} // namespace carrylane

#endif // CARRYLANE_SIMD_OPS_FOLD_H
