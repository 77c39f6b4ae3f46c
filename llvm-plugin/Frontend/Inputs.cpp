//===- Inputs.cpp - Converting asm inputs ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Inputs.h"
#include "AsmStatement.h"
#include "clang/AST/ASTContext.h"
#include "clang/Sema/Initialization.h"
#include "clang/Sema/Sema.h"

using namespace clang;
using namespace carrylane;

/// The one scalar type that \p Type converts to, or else null.
static QualType findScalarConversion(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition())
    return {};
  QualType Found;
  for (const NamedDecl *D : Class->getVisibleConversionFunctions()) {
    const auto *Conversion =
        dyn_cast<CXXConversionDecl>(D->getUnderlyingDecl());
    if (!Conversion || Conversion->isExplicit() || isHostOnly(*Conversion))
      continue;
    QualType To = Conversion->getConversionType()
                      .getNonReferenceType()
                      .getCanonicalType()
                      .getUnqualifiedType();
    if (!To->isScalarType())
      continue;
    if (!Found.isNull() && Found != To)
      return {};
    Found = To;
  }
  return Found;
}

void carrylane::convertClassInputs(AsmStatement &Asm) {
  if (!Asm.function() || isHostOnly(*Asm.function()))
    return;
  GCCAsmStmt &Stmt = Asm.stmt();
  for (unsigned I = 0, N = Stmt.getNumInputs(); I != N; ++I) {
    Expr *Input = Stmt.getInputExpr(I);
    QualType To = findScalarConversion(Input->getType());
    if (To.isNull() || StringRef(Stmt.getInputConstraint(I)).contains('m'))
      continue;
    Sema &S = Asm.sema();
    Sema::SynthesizedFunctionScope InFunction(S, Asm.function());
    ExprResult Converted = S.PerformCopyInitialization(
        InitializedEntity::InitializeTemporary(To), Input->getExprLoc(), Input);
    if (Converted.isUsable())
      Stmt.setInputExpr(I, S.MaybeCreateExprWithCleanups(Converted.get()));
  }
}

void carrylane::extendNarrowInputs(AsmStatement &Asm) {
  ASTContext &Context = Asm.context();
  GCCAsmStmt &Stmt = Asm.stmt();
  for (unsigned I = 0, N = Stmt.getNumInputs(); I != N; ++I) {
    unsigned Width = llvm::StringSwitch<unsigned>(Stmt.getInputConstraint(I))
                         .Case("c", 16)
                         .Case("h", 16)
                         .Case("r", 32)
                         .Case("l", 64)
                         .Default(0);
    Expr *Input = Stmt.getInputExpr(I);
    QualType Type = Input->getType();
    if (!Input->isPRValue() || !Type->isIntegralOrEnumerationType() ||
        Context.getIntWidth(Type) >= Width)
      continue;
    Stmt.setInputExpr(
        I, ImplicitCastExpr::Create(
               Context, Context.getIntTypeForBitwidth(Width, /*Signed=*/false),
               CK_IntegralCast, Input, /*BasePath=*/nullptr, VK_PRValue,
               FPOptionsOverride()));
  }
}
