//===- PreserveFlag.h - Keeping the carry flag intact -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_PROTECT_PRESERVEFLAG_H
#define CARRYLANE_ASM_PROTECT_PRESERVEFLAG_H

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane::carry {

/// Warns of asm that reads a flag which nothing set, and explains asm that
/// hands the flag between an add and a subtract.
void diagnoseFlagUse(llvm::Function &F);

/// Deletes pinned asm whose results and flag are both unused.
bool eraseDeadLinks(llvm::Function &F);

/// Saves a user's flag around chains that have been inlined into it: those of
/// libdevice, and at a link those that were emitted in another function.
bool preserveFlagOverInlinedChains(llvm::Function &F);

/// If \p F holds the flag between statements, keeps all asm that touches it in
/// order, and saves it around whatever else would change it.
bool preserveFlag(llvm::Function &F);

/// ptxas sees that `subc 0, 0` equals 0 or -1 only in a signed comparison, and
/// LLVM's has no type. This writes such tests as asm.
bool testFlagsAsSigned(llvm::Function &F);

} // namespace carrylane::carry

#endif // CARRYLANE_ASM_PROTECT_PRESERVEFLAG_H
