//===- FindSites.cpp - What the plugin looks for in the AST ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "FindSites.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace carrylane;

namespace {

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): CRTP overrides.
struct SiteFinder : RecursiveASTVisitor<SiteFinder> {
  // This reaches a lambda's body by way of its call operator.
  bool shouldVisitImplicitCode() const { return true; }

  bool TraverseDecl(Decl *D) {
    auto *Inner = dyn_cast_if_present<FunctionDecl>(D);
    llvm::SaveAndRestore Scope(Function, Inner ? Inner : Function);
    return RecursiveASTVisitor::TraverseDecl(D);
  }

  // If the template's host code uses its argument, its instantiation shows
  // that.
  bool TraverseTemplateArgumentLoc(const TemplateArgumentLoc &Argument) {
    llvm::SaveAndRestore Scope(InTemplateArgument, true);
    return RecursiveASTVisitor::TraverseTemplateArgumentLoc(Argument);
  }

  bool VisitGCCAsmStmt(GCCAsmStmt *Stmt) {
    Found.Asm.push_back({Stmt, Function});
    return true;
  }

  bool VisitFunctionDecl(FunctionDecl *D) {
    if (D->hasAttr<CUDAGlobalAttr>() && D->isThisDeclarationADefinition())
      Found.Kernels.push_back(D);
    return true;
  }

  bool VisitVarDecl(VarDecl *D) {
    if (D->hasGlobalStorage())
      Found.Globals.push_back(D);
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *Reference) {
    auto *D = dyn_cast<VarDecl>(Reference->getDecl());
    if (D && D->hasGlobalStorage() && !Reference->isNonOdrUse() &&
        !InTemplateArgument && (!Function || isHostOnly(*Function)))
      Found.NamedByHost.push_back(D);
    return true;
  }

  FunctionDecl *Function = nullptr;
  bool InTemplateArgument = false;
  Sites Found;
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

} // namespace

bool carrylane::isHostOnly(const FunctionDecl &Function) {
  return Function.getLangOpts().CUDA && !Function.hasAttr<CUDADeviceAttr>() &&
         !Function.hasAttr<CUDAGlobalAttr>();
}

Sites carrylane::findSites(Decl *D) {
  SiteFinder Finder;
  Finder.TraverseDecl(D);
  return std::move(Finder.Found);
}
