//===- MissingCommas.cpp - Commas supplied between operands ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MissingCommas.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using namespace carrylane;

void MissingCommas::report(SourceLocation Asm, const FunctionDecl *Function,
                           ASTContext &Context) {
  auto Found = Pending.find(Asm);
  if (Found == Pending.end())
    return;
  SmallVector<SourceLocation> PreviousTokens = std::move(Found->second);
  Pending.erase(Found);

  const LangOptions &Options = Context.getLangOpts();
  bool IsHostOnly = false;
  if (Options.CUDA && Function) {
    IsHostOnly = !Function->hasAttr<CUDADeviceAttr>() &&
                 !Function->hasAttr<CUDAGlobalAttr>();
    // The device compile gives the warning for device-only code.
    if (!Options.CUDAIsDevice && !IsHostOnly &&
        !Function->hasAttr<CUDAHostAttr>())
      return;
  }

  for (SourceLocation Previous : PreviousTokens) {
    // Inside a macro there is no place that a fix-it could name.
    SourceLocation Gap = Lexer::getLocForEndOfToken(
        Previous, 0, Context.getSourceManager(), Options);
    Context.getDiagnostics().Report(Gap.isValid() ? Gap : Previous,
                                    IsHostOnly ? diag::err_fe_inline_asm
                                               : diag::warn_fe_inline_asm)
        << "missing ',' between asm operands"
        << FixItHint::CreateInsertion(Gap, ",");
  }
}

void MissingCommas::reportRemaining(ASTContext &Context) {
  while (!Pending.empty())
    report(Pending.begin()->first, nullptr, Context);
}
