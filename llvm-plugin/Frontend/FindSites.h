//===- FindSites.h - What the plugin looks for in the AST -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_FRONTEND_FINDSITES_H
#define CARRYLANE_FRONTEND_FINDSITES_H

#include "llvm/ADT/SmallVector.h"

namespace clang {
class Decl;
class FunctionDecl;
class GCCAsmStmt;

class VarDecl;
} // namespace clang

namespace carrylane {

struct AsmSite {
  clang::GCCAsmStmt *Stmt;
  /// The innermost function or lambda. Null in a block at file scope.
  clang::FunctionDecl *Function;
};

/// Each list is in source order.
struct Sites {
  llvm::SmallVector<AsmSite> Asm;
  llvm::SmallVector<clang::FunctionDecl *> Kernels;
  llvm::SmallVector<clang::VarDecl *> Globals;
  /// The globals that host code refers to, other than as a template argument.
  llvm::SmallVector<clang::VarDecl *> NamedByHost;
};

/// Whether CUDA compiles \p Function for the host alone.
bool isHostOnly(const clang::FunctionDecl &Function);

/// Does not go from a template to its instantiations.
Sites findSites(clang::Decl *D);

} // namespace carrylane

#endif // CARRYLANE_FRONTEND_FINDSITES_H
