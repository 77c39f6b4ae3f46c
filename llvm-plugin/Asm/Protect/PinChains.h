//===- PinChains.h - Users' chains across asm statements --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_PROTECT_PINCHAINS_H
#define CARRYLANE_ASM_PROTECT_PINCHAINS_H

namespace llvm {
class Module;
} // namespace llvm

namespace carrylane::carry {

/// If some asm in \p M reads a flag that it did not set, shields all asm that
/// touches the flag from the optimiser, and has the functions that take or
/// leave a flag inlined: PTX does not keep it across a call. Statements that
/// share a scope are shielded too.
bool protectSplitChains(llvm::Module &M);

} // namespace carrylane::carry

#endif // CARRYLANE_ASM_PROTECT_PINCHAINS_H
