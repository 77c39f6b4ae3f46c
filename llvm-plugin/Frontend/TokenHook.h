//===- TokenHook.h - Edit asm tokens ahead of the parser --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_TOKENHOOK_H
#define CARRYLANE_FRONTEND_TOKENHOOK_H

#include "llvm/ADT/FunctionExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace clang {
class Preprocessor;
class Token;
} // namespace clang

namespace carrylane {

/// Receives an asm keyword and the macro-expanded tokens that follow it, up to
/// the closing parenthesis. The parser reads whatever it leaves in their place.
using AsmTokenEditor = llvm::unique_function<void(
    const clang::Token &Asm, llvm::SmallVectorImpl<clang::Token> &Toks)>;

void addAsmTokenEditor(clang::Preprocessor &PP, AsmTokenEditor Edit);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_TOKENHOOK_H
