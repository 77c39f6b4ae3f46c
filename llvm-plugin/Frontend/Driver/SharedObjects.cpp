//===- SharedObjects.cpp - __shared__ objects with constructors -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SharedObjects.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Scope.h"
#include "clang/Sema/Sema.h"

using namespace clang;
using namespace carrylane;

/// \p D, if it is a local __shared__ variable with no written initializer.
static VarDecl *asPlainShared(Decl *D) {
  auto *Variable = dyn_cast<VarDecl>(D);
  if (!Variable || !Variable->hasAttr<CUDASharedAttr>() ||
      !Variable->isStaticLocal())
    return nullptr;
  const Expr *Init = Variable->getInit();
  const auto *Call =
      Init ? dyn_cast<CXXConstructExpr>(Init->IgnoreImplicit()) : nullptr;
  bool IsImplied = Call && Variable->getInitStyle() == VarDecl::CallInit &&
                   Call->getParenOrBraceRange().isInvalid();
  return !Init || IsImplied ? Variable : nullptr;
}

bool SharedObjects::forgive(const Diagnostic &Error) {
  Sema &S = CI.getSema();
  if (Error.getID() != diag::err_shared_var_init || S.inTemplateInstantiation())
    return false;
  for (Decl *D : S.getCurScope()->decls())
    if (D->getLocation() == Error.getLocation())
      Refused = asPlainShared(D);
  return Refused;
}

void SharedObjects::see(const Token &Tok) {
  if (VarDecl *Variable = std::exchange(Refused, nullptr))
    Variable->setInvalidDecl(false);
  if (std::exchange(FollowsSharedDeclaration, false))
    spareInstances();
  if (Tok.is(tok::identifier) && Tok.getIdentifierInfo()->isStr("shared"))
    InSharedDeclaration = true;
  else if (Tok.is(tok::semi))
    FollowsSharedDeclaration = std::exchange(InSharedDeclaration, false);
}

// An instantiation reads no tokens, so there the refusal must be prevented.
// Sema gives no initializer to an instance of a range-for's variable.
void SharedObjects::spareInstances() {
  Sema &S = CI.getSema();
  if (!S.CurContext->isDependentContext() || isLambdaCallOperator(S.CurContext))
    return;
  for (Decl *D : S.getCurScope()->decls())
    if (VarDecl *Variable = asPlainShared(D)) {
      Variable->setInit(nullptr);
      Variable->setCXXForRangeDecl(true);
    }
}

// The initializer would have completed the type.
void SharedObjects::finish(const FunctionDecl &F) {
  for (Decl *D : F.decls())
    if (VarDecl *Variable = asPlainShared(D);
        Variable && Variable->isCXXForRangeDecl()) {
      Variable->setCXXForRangeDecl(false);
      CI.getSema().RequireCompleteType(
          Variable->getLocation(), Variable->getType(),
          diag::err_typecheck_decl_incomplete_type);
    }
}
