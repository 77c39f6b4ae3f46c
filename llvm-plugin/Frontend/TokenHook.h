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

using TokenWatcher = llvm::unique_function<void(const clang::Token &)>;

/// Shows \p Watch each macro-expanded token on its way to the parser, once.
void watchTokens(clang::Preprocessor &PP, TokenWatcher Watch);

/// For a watcher that is being shown \p First. \p Edit gets it in a list, to
/// which it may add what it reads from \p PP. The parser reads what it leaves
/// there, which must be at least one token.
void editTokens(
    const clang::Token &First, clang::Preprocessor &PP,
    llvm::function_ref<void(llvm::SmallVectorImpl<clang::Token> &)> Edit);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_TOKENHOOK_H
