//===- Scopes.h - Users' braces across basic blocks -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_PROTECT_SCOPES_H
#define CARRYLANE_ASM_PROTECT_SCOPES_H

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace carrylane {

/// Shields from the optimiser all asm that shares a brace or a register with
/// another statement.
bool protectSplitScopes(llvm::Module &M);

/// If a brace in \p F's asm is open across a branch, closes each brace in its
/// own statement, and makes the registers that they share the function's.
bool closeSplitScopes(llvm::Function &F);

} // namespace carrylane

#endif // CARRYLANE_ASM_PROTECT_SCOPES_H
