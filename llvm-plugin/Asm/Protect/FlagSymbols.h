//===- FlagSymbols.h - Refusing a flag between objects ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without LTO, nvlink joins machine code, in which no call passes the flag. No
// one file knows whether a call would have to, but nvlink refuses two weak
// variables of one name and different sizes. So the caller's file defines one
// byte, and the callee's two, under a name that serves as the error message.
//
// A flag may also come back through files that know nothing of it. So a
// function that would hand it on has an empty shadow, which calls the shadows
// of its callees. The reader's file adds a kernel that calls the first of them
// and nearly fills shared memory, and the shadow of a function that leaves the
// flag takes more than is left. nvlink then refuses that kernel by name. An
// undefined symbol would not do, as ptxas refuses one even in dead code.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_ASM_PROTECT_FLAGSYMBOLS_H
#define CARRYLANE_ASM_PROTECT_FLAGSYMBOLS_H

namespace llvm {
class Module;
} // namespace llvm

namespace carrylane::carry {

/// Makes it an error in nvlink if the flag would have to pass through
/// a call to another file.
bool forbidFlagBetweenObjects(llvm::Module &M);

} // namespace carrylane::carry

#endif // CARRYLANE_ASM_PROTECT_FLAGSYMBOLS_H
