//===- Hints.cpp - Annotations for the passes -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Hints.h"
#include "FindSites.h"
#include "Support/SourceHints.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"

using namespace clang;
using namespace carrylane;

static void addHint(Decl &D, StringRef Hint) {
  if (!D.isTemplated() &&
      none_of(D.specific_attrs<AnnotateAttr>(), [&](const AnnotateAttr *Old) {
        return Old->getAnnotation() == Hint;
      }))
    D.addAttr(AnnotateAttr::CreateImplicit(D.getASTContext(), Hint,
                                           /*Args=*/nullptr, /*ArgsSize=*/0));
}

template <typename AttrT> static bool isWrittenWith(const VarDecl &Global) {
  return any_of(Global.specific_attrs<AttrT>(),
                [](const AttrT *A) { return !A->isImplicit(); });
}

static bool isDeviceVariable(const VarDecl &Global) {
  return (isWrittenWith<CUDAConstantAttr>(Global) ||
          isWrittenWith<CUDADeviceAttr>(Global)) &&
         !Global.hasAttr<CUDASharedAttr>() && !Global.isInvalidDecl() &&
         !Global.isTemplated() && Global.isThisDeclarationADefinition();
}

static bool isConstVariable(const VarDecl &Global) {
  return Global.getType().isConstantStorage(
      Global.getASTContext(), /*ExcludeCtor=*/true, /*ExcludeDtor=*/true);
}

static void hintAtVariable(VarDecl &Global) {
  if (!isDeviceVariable(Global))
    return;
  // From Clang 23 on, `const` lets LLVM fold even a variable that other files
  // can name, or that has a mutable member.
  if (isConstVariable(Global)) {
    addHint(Global, hint::Const);
    if (Global.isExternallyVisible() && !Global.isConstexpr())
      addHint(Global, hint::NamedByHost);
  } else if (!Global.isExternallyVisible() ||
             Global.getType().isConstQualified()) {
    addHint(Global, hint::Variable);
  }
}

void carrylane::addSourceHints(const Sites &Found) {
  for (VarDecl *Global : Found.Globals)
    hintAtVariable(*Global);
  for (VarDecl *Named : Found.NamedByHost)
    if (VarDecl *Global = Named->getDefinition();
        Global && isDeviceVariable(*Global) && isConstVariable(*Global))
      addHint(*Global, hint::NamedByHost);
}
