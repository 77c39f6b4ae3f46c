//===- FindAsm.cpp - Find the asm statements of a declaration -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "FindAsm.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace carrylane;

namespace {

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): CRTP overrides.
struct AsmFinder : RecursiveASTVisitor<AsmFinder> {
  // This reaches a lambda's body by way of its call operator.
  bool shouldVisitImplicitCode() const { return true; }

  bool TraverseDecl(Decl *D) {
    auto *Inner = dyn_cast_if_present<FunctionDecl>(D);
    llvm::SaveAndRestore Scope(Function, Inner ? Inner : Function);
    return RecursiveASTVisitor::TraverseDecl(D);
  }

  bool VisitGCCAsmStmt(GCCAsmStmt *Stmt) {
    Sites.push_back({Stmt, Function});
    return true;
  }

  FunctionDecl *Function = nullptr;
  SmallVector<AsmSite> Sites;
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

} // namespace

SmallVector<AsmSite> carrylane::findAsm(Decl *D) {
  AsmFinder Finder;
  Finder.TraverseDecl(D);
  return std::move(Finder.Sites);
}
