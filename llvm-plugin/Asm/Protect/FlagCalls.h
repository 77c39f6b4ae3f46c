//===- FlagCalls.h - Which calls pass the carry flag ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_PROTECT_FLAGCALLS_H
#define CARRYLANE_ASM_PROTECT_FLAGCALLS_H

#include "llvm/ADT/SetVector.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace carrylane::carry {

/// Marks libdevice's chains as the compiler's own. nvcc's math functions leave
/// the flag alone, so no user's chain ends in one.
bool markLibraryChains(llvm::Module &M);

/// Adds every caller to \p Functions. An indirect call that may reach one of
/// them, as in `(first ? add_cc : addc)(a, b)`, gets a direct call to it.
void addPossibleCallers(llvm::SetVector<llvm::Function *> &Functions);

/// Finds the calls that must keep a pending flag from the callee's own chains.
/// Reports those that would have to pass it through a weak function.
void classifyCalls(llvm::Module &M);

} // namespace carrylane::carry

#endif // CARRYLANE_ASM_PROTECT_FLAGCALLS_H
