//===- NarrowInputs.cpp - Fill an input's whole register ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NarrowInputs.h"
#include "AsmStatement.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;
using namespace carrylane;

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
