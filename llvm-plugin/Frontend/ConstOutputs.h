//===- ConstOutputs.h - Asm outputs that are const --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// nvcc lets asm write a const object, and Sema drops such a statement. So the
// output gets a const_cast while it is still tokens. Its type is not known
// then, and a bit-field or a vector's element could not take the cast, so only
// an output that starts with a name declared const gets one.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_CONSTOUTPUTS_H
#define CARRYLANE_FRONTEND_CONSTOUTPUTS_H

#include "clang/Lex/Token.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

namespace clang {
class Expr;
class Preprocessor;
} // namespace clang

namespace carrylane {

/// The names in scope that look as if they were declared const. Sema cannot
/// say, since it parses a method long after its tokens have gone by.
class ConstNames {
public:
  void see(const clang::Token &Tok);
  /// \p Output has its parentheses.
  bool mayBeConst(llvm::ArrayRef<clang::Token> Output) const;

private:
  void closeScopes();

  /// Each name with the depth of braces at which it lives, innermost last.
  llvm::SmallVector<std::pair<const clang::IdentifierInfo *, int>> Declared;
  llvm::DenseMap<const clang::IdentifierInfo *, unsigned> Counts;
  const clang::IdentifierInfo *PreviousName = nullptr;
  bool FollowsStar = false, SawConst = false;
  int Braces = 0, Parens = 0;
};

/// Appends \p Output, which has its parentheses, under a const_cast.
void appendWithoutConst(llvm::ArrayRef<clang::Token> Output,
                        llvm::SmallVectorImpl<clang::Token> &Toks,
                        clang::Preprocessor &PP);

/// Whether \p Output is such a cast, and needed it.
bool hadConstRemoved(const clang::Expr &Output);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_CONSTOUTPUTS_H
