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

/// ptxas sees that `subc 0, 0` equals 0 or -1 only in a signed comparison, and
/// LLVM's has no type. This writes such tests as asm.
bool testFlagsAsSigned(llvm::Function &F);

} // namespace carrylane::carry

#endif // CARRYLANE_ASM_PROTECT_PRESERVEFLAG_H
