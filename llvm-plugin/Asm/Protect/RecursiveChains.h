//===- RecursiveChains.h - The flag where no inlining helps -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_PROTECT_RECURSIVECHAINS_H
#define CARRYLANE_ASM_PROTECT_RECURSIVECHAINS_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class Function;
} // namespace llvm

namespace carrylane::carry {

/// On NVPTX, makes the flag an argument and a result of each of \p Crossed that
/// cannot be inlined. Returns whether there was one.
bool passFlagInRegisters(llvm::ArrayRef<llvm::Function *> Crossed);

} // namespace carrylane::carry

#endif // CARRYLANE_ASM_PROTECT_RECURSIVECHAINS_H
