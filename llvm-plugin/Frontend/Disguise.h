//===- Disguise.h - What Sema sees in place of nvcc's dialect ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Disguise.cpp puts these into a statement's tokens, and Reveal.cpp takes them
// out of its AST.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_DISGUISE_H
#define CARRYLANE_FRONTEND_DISGUISE_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace clang {
class Preprocessor;
class Token;
} // namespace clang

namespace carrylane {

class AsmStatement;
class ConstNames;
class MissingCommas;

/// Stands for "C". To Clang it is "n" and a comment, so the back end would
/// reject an operand that was never revealed.
constexpr llvm::StringLiteral DisguisedStringConstraint = "n#C";

/// Edits the tokens that follow the watched \p Asm so that stock Clang accepts
/// them. Returns whether the statement may need reveal().
bool disguise(const clang::Token &Asm, clang::Preprocessor &PP,
              MissingCommas &Commas, const ConstNames &Consts);

/// Gives \p Asm the template that code generation needs.
void reveal(AsmStatement &Asm, clang::Preprocessor &PP);

/// Whether reveal() has already replaced the template of \p Asm, perhaps while
/// a precompiled header was built.
bool isRevealed(const AsmStatement &Asm);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_DISGUISE_H
