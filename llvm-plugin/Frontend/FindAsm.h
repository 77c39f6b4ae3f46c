//===- FindAsm.h - Find the asm statements of a declaration -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_FINDASM_H
#define CARRYLANE_FRONTEND_FINDASM_H

#include "llvm/ADT/SmallVector.h"

namespace clang {
class Decl;
class FunctionDecl;
class GCCAsmStmt;
} // namespace clang

namespace carrylane {

struct AsmSite {
  clang::GCCAsmStmt *Stmt;
  /// The innermost function or lambda. Null in a block at file scope.
  clang::FunctionDecl *Function;
};

/// In source order. Does not go from a template to its instantiations.
llvm::SmallVector<AsmSite> findAsm(clang::Decl *D);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_FINDASM_H
