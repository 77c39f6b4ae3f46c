//===- NVPTXFlagSymbols.h - Refusing a flag between objects -----*- C++ -*-===//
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
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_LOWER_NVPTXFLAGSYMBOLS_H
#define CARRYLANE_LOWER_NVPTXFLAGSYMBOLS_H

namespace llvm {
class Module;
} // namespace llvm

namespace carrylane::carry {

/// Makes it an error in nvlink if the flag would have to pass through
/// a call to another file.
bool refuseFlagBetweenObjects(llvm::Module &M);

} // namespace carrylane::carry

#endif // CARRYLANE_LOWER_NVPTXFLAGSYMBOLS_H
