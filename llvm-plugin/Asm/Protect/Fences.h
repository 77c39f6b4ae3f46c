//===- Fences.h - Holding wide arithmetic in place --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_PROTECT_FENCES_H
#define CARRYLANE_ASM_PROTECT_FENCES_H

namespace llvm {
class Function;
class Instruction;
} // namespace llvm

namespace carrylane::carry {

/// Keeps the code for \p I, which may clobber the flag, between the volatile
/// statements on its two sides.
void fenceClobber(llvm::Instruction &I);

/// Keeps the back end from making a subtraction of several tests of one wide
/// integer.
void separateWideTests(llvm::Function &F);

} // namespace carrylane::carry

#endif // CARRYLANE_ASM_PROTECT_FENCES_H
